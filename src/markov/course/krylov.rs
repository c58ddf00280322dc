//! Many applications of a linear map, from a few. After a while a chain's values are a mix of a few
//! shapes that fade slowly. Arnoldi's method finds a basis for them, and a small matrix that does to
//! the mix what the map does to the values.
//!
//! Each number is measured against its own value at the start, so tiny ones keep their digits, and
//! those that are 0 take no part. The map has no negative coefficient, so a relative error never grows
//! under it: the error at the end is at most the sum of what each application leaves out.

use std::iter::successors;
use std::rc::Rc;

use crate::markov::dense::{add_rows, dot};
use crate::number::Scaled;
use crate::work::{Budget, Job, MEGABYTE, Progress};

/// A linear map with no negative coefficient. It is only ever given numbers that are not negative.
pub(in crate::markov) type Map = Rc<dyn Fn(Vec<Scaled>) -> Job<Vec<Scaled>>>;

const MOST_SHAPES: usize = 48;
const MOST_BYTES: usize = 64 * MEGABYTE;
const FARTHEST: usize = 1 << 16;
/// All that may be left out, beside the least number.
const MOST_LEFT_OUT: f64 = 1e-11;
/// No number may fall further behind a typical one than this, or it would lose too many digits.
const LEAST_SHARE: f64 = 1e-3;

/// So much of each shape, times `size`.
#[derive(Clone)]
struct Mix {
    shares: Vec<f64>,
    size: Scaled,
    left_out: f64,
}

/// The values after 1, 2, 3 and so on applications, as far as one basis can vouch for them.
pub(super) struct Krylov {
    pub(super) start: Vec<Scaled>,
    /// Those of the numbers that are above 0.
    places: Vec<usize>,
    /// After one application, as the map gave them.
    first: Vec<Scaled>,
    /// What a typical number is multiplied by in that one, and each number's factor in units of that.
    growth: Scaled,
    factors: Vec<f64>,
    /// Orthogonal, and of typical size 1. Each has the largest size of its numbers with it.
    shapes: Vec<(Vec<f64>, f64)>,
    /// What the map makes of each shape but the last, as a mix of them.
    images: Vec<Vec<f64>>,
    /// How many applications the first image vouches for, then the first two, and so on.
    reaches: Vec<usize>,
    is_over: bool,
    under_way: Option<Job<Vec<Scaled>>>,
}

fn above_zero(values: &[Scaled]) -> Vec<usize> {
    Vec::from_iter((0..values.len()).filter(|&it| values[it].mantissa > 0.0))
}

impl Krylov {
    pub(super) fn new(start: Vec<Scaled>) -> Self {
        let places = above_zero(&start);
        let mut basis = Self {
            shapes: vec![(vec![1.0; places.len()], 1.0)],
            start,
            places,
            first: Vec::new(),
            growth: Scaled::ONE,
            factors: Vec::new(),
            images: Vec::new(),
            reaches: Vec::new(),
            is_over: false,
            under_way: None,
        };
        // Zeros stay as they are for ever.
        if basis.places.is_empty() {
            basis.first.clone_from(&basis.start);
            basis.shapes.push((Vec::new(), 1.0));
            (basis.images, basis.reaches, basis.is_over) =
                (vec![vec![1.0, 0.0]], vec![FARTHEST], true);
        }
        basis
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.start.len() * size_of::<Scaled>() + (self.shapes.len() + 2) * 8 * self.places.len()
    }

    /// How many times the map has really been applied.
    pub(super) fn work(&self) -> usize {
        self.reaches.len()
    }

    /// Adds shapes until `goal` applications are within reach, or no shape can help. Gives those that are.
    pub(super) fn reach(&mut self, goal: usize, map: &Map, budget: &mut Budget) -> Progress<usize> {
        loop {
            let reach = self.reaches.last().copied().unwrap_or(0);
            if reach >= goal || self.is_over {
                return Ok(reach.min(goal));
            }
            let mut job = self.under_way.take().unwrap_or_else(|| map(self.probe()));
            let image = job(budget).inspect_err(|_| self.under_way = Some(job))?;
            budget.charge(((2 * self.shapes.len() + 40) * self.start.len()) as u64);
            let (reach, is_over) = match self.image_of_shape(image) {
                Some(image) => {
                    self.add_shape(image);
                    self.reach_beyond(reach)
                }
                None => (1, true),
            };
            self.reaches.push(reach);
            self.is_over = is_over || self.images.len() == MOST_SHAPES || self.bytes() > MOST_BYTES;
        }
    }

    /// The start, disturbed by the last shape too little to make any number negative.
    fn probe(&self) -> Vec<Scaled> {
        let mut values = self.start.clone();
        if let [_, .., (shape, peak)] = &self.shapes[..] {
            for (&place, &it) in self.places.iter().zip(shape) {
                values[place] = (values[place] * (1.0 + it / (2.0 * peak))).lifted();
            }
        }
        values
    }

    /// From the probe's image. There is none while the values change too unevenly for a basis to serve.
    fn image_of_shape(&mut self, image: Vec<Scaled>) -> Option<Vec<f64>> {
        let factors = self.places.iter().map(|&it| image[it].over(self.start[it]));
        if let [_, .., (_, peak)] = &self.shapes[..] {
            let change = |(now, first): (Scaled, &f64)| now.over(self.growth).to_f64() - first;
            let changes = factors.zip(&self.factors).map(change);
            return Some(changes.map(|it| 2.0 * peak * it).collect());
        }
        let count = self.places.len() as f64;
        self.growth = (factors.clone().sum::<Scaled>() * count.recip()).lifted();
        self.factors = factors.map(|it| it.over(self.growth).to_f64()).collect();
        self.first = image;
        let is_even = self.factors.iter().all(|it| it * it >= LEAST_SHARE);
        (is_even && above_zero(&self.first) == self.places).then(|| self.factors.clone())
    }

    fn add_shape(&mut self, mut rest: Vec<f64>) {
        let (count, mut image) = (rest.len() as f64, Vec::new());
        for (shape, _) in &self.shapes {
            let share = dot(&rest, shape) / count;
            add_rows(&mut rest, &[-share], shape, 0);
            image.push(share);
        }
        let size = (dot(&rest, &rest) / count).sqrt().max(f64::MIN_POSITIVE);
        rest.iter_mut().for_each(|it| *it /= size);
        let peak = rest.iter().fold(1.0, |peak, it| it.abs().max(peak));
        image.push(size);
        self.shapes.push((rest, peak));
        self.images.push(image);
    }

    /// How many applications the shapes now vouch for, and whether more shapes would add none.
    fn reach_beyond(&self, mut reach: usize) -> (usize, bool) {
        let mixes = (0..=FARTHEST)
            .zip(self.mixes(self.images.len()))
            .skip(reach + 1);
        let mut trusted = mixes.take_while(|it| it.1.left_out <= MOST_LEFT_OUT);
        // The shapes fade smoothly, so it is enough to look at the numbers now and then.
        while let Some((times, mix)) = trusted.by_ref().take(1 + reach / 4).last() {
            let least = self.ratios(&mix.shares).into_iter().fold(1.0, f64::min);
            if times > 1 && (least < LEAST_SHARE || mix.left_out > MOST_LEFT_OUT * least) {
                return (reach, least < LEAST_SHARE);
            }
            reach = times;
        }
        (reach, reach == FARTHEST)
    }

    /// The mixes after 0, 1, 2 and so on applications, if only so many images are known.
    fn mixes(&self, known: usize) -> impl Iterator<Item = Mix> {
        let start = Mix {
            shares: Vec::from_iter((0..=known).map(|it| f64::from(it == 0))),
            size: Scaled::ONE,
            left_out: 0.0,
        };
        successors(Some(start), move |mix| {
            let mut shares = vec![0.0; known + 1];
            for (image, &share) in self.images[..known].iter().zip(&mix.shares) {
                add_rows(&mut shares[..image.len()], &[share], image, 0);
            }
            let size = dot(&shares, &shares).sqrt();
            shares.iter_mut().for_each(|it| *it /= size);
            Some(Mix {
                shares,
                size: mix.size * (self.growth * size),
                left_out: mix.left_out + mix.shares[known].abs() * self.shapes[known].1,
            })
        })
    }

    /// Those after 1 to `last` applications. They are the same however far the basis has grown since.
    fn mixes_to(&self, last: usize) -> impl Iterator<Item = Mix> {
        let known = 1 + self.reaches.partition_point(|&it| it < last);
        self.mixes(known).skip(1).take(last)
    }

    /// Each number of a mix, beside its value at the start.
    fn ratios(&self, shares: &[f64]) -> Vec<f64> {
        let mut ratios = vec![0.0; self.places.len()];
        for (&share, (shape, _)) in shares.iter().zip(&self.shapes) {
            add_rows(&mut ratios, &[share], shape, 0);
        }
        ratios
    }

    fn values(&self, mix: &Mix) -> Vec<Scaled> {
        let mut values = self.start.clone();
        for (&place, ratio) in self.places.iter().zip(self.ratios(&mix.shares)) {
            values[place] = values[place] * (mix.size * ratio);
        }
        values
    }

    pub(super) fn after(&self, times: usize) -> Vec<Scaled> {
        match (times > 1).then(|| self.mixes_to(times).last()).flatten() {
            Some(mix) => self.values(&mix),
            None => self.first.clone(),
        }
    }

    /// The values after 1 to so many applications, added up. They must not grow.
    pub(super) fn sums(&self, times: usize) -> Vec<Scaled> {
        let add = |mut sum: Mix, mix: Mix| {
            let size = mix.size.over(sum.size).to_f64();
            add_rows(&mut sum.shares, &[size], &mix.shares, 0);
            sum
        };
        match (times > 1)
            .then(|| self.mixes_to(times).reduce(add))
            .flatten()
        {
            Some(sum) => self.values(&sum),
            None => self.first.clone(),
        }
    }

    /// The numbers from this place on, after each of 1 to so many applications.
    pub(super) fn tails(&self, from: usize, times: usize) -> Vec<Scaled> {
        if times == 1 {
            return self.first[from..].to_vec();
        }
        let skipped = self.places.partition_point(|&it| it < from);
        let tail = |mix: Mix| {
            let mut values = self.start[from..].to_vec();
            for (at, &place) in self.places.iter().enumerate().skip(skipped) {
                let terms = mix.shares.iter().zip(&self.shapes);
                let ratio = terms
                    .map(|(share, (shape, _))| share * shape[at])
                    .sum::<f64>();
                values[place - from] = self.start[place] * (mix.size * ratio);
            }
            values
        };
        self.mixes_to(times).flat_map(tail).collect()
    }
}
