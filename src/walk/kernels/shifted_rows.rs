//! The backward recurrence for any jumping piece, tuned.
//!
//! A jump is the same shift on every square, so a step adds up shifted copies of the board. All that
//! walls, edges and resting do is in two factors a square, which are read from [`BoardModel::branches`]:
//!
//! next(s) = moving(s) · Σ weight · values(s + jump) + staying(s) · values(s)
//!
//! A wall holds 0, and so adds nothing to that sum. A margin round the board holds what being off it counts.

use std::array::from_fn;
use std::rc::Rc;

use crate::board::{Ground, Jump, Size, Square};
use crate::markov::{Measure, Model, Step, Values};
use crate::number::Scaled;
use crate::walk::model::{BoardModel, TIME};
use crate::work::Recurrence;

/// So many squares are summed at once, in registers.
const BLOCK: usize = 16;
/// Chances are kept near 2 to this power, which leaves most of a float's range for the small ones.
const TOP: i32 = 768;
/// No value that is possible may sink below 2 to this power.
const BOTTOM: f64 = -1000.0;

struct Layout {
    size: Size,
    measure: Measure,
    stride: usize,
    /// The place of (0, 0), and the number of places from there that a step works out.
    first: usize,
    span: usize,
    /// For each jump, the place that it reaches from (0, 0), and its weight.
    taps: Vec<(usize, f64)>,
    moving: Vec<f64>,
    staying: Vec<f64>,
    /// The places on which a move counts 1.
    counting: Vec<f64>,
    /// (to, from): on a board that wraps, the margin repeats the far side.
    copies: Vec<(usize, usize)>,
    /// The squares that are no walls, and being off the board if a piece can be.
    reachable: Vec<bool>,
    /// The most that one step can take off a value's power of two.
    steepest: f64,
}

#[derive(Clone)]
pub(crate) struct ShiftedRows {
    layout: Rc<Layout>,
    /// In units of 2^`exponent`.
    values: Vec<f64>,
    exponent: i32,
    off_the_board: Scaled,
    /// Where the event may fail to happen. Rounding cannot tell that, so it has a recurrence of its own,
    /// until a step no longer changes it.
    doubt: Rc<Vec<u8>>,
    is_doubt_settled: bool,
    /// The steps that can be taken before a value might sink out of range.
    safe_steps: usize,
}

impl Layout {
    fn place(&self, Square { x, y }: Square) -> usize {
        self.first + y * self.stride + x
    }

    fn new(model: &BoardModel, measure: Measure) -> Option<Self> {
        let (size, jumps) = (model.size(), model.plain_jumps()?);
        let reach =
            |along: fn(Jump) -> isize| jumps.iter().map(|it| along(it.0).unsigned_abs()).max();
        let (across, up) = (reach(|it| it.dx)?, reach(|it| it.dy)?);
        if across >= size.width || up >= size.height {
            return None;
        }
        let stride = size.width + 2 * across;
        let (first, span) = (
            up * stride + across,
            (size.height * stride).next_multiple_of(BLOCK),
        );
        let tap = |&(Jump { dx, dy }, weight): &(Jump, f64)| {
            (first.wrapping_add_signed(dy * stride as isize + dx), weight)
        };
        let mut layout = Self {
            size,
            measure,
            stride,
            first,
            span,
            taps: jumps.iter().map(tap).collect(),
            moving: vec![0.0; span],
            staying: vec![1.0; span],
            counting: Vec::new(),
            copies: Vec::new(),
            reachable: (0..size.area())
                .map(|it| !model.is_wall(it))
                .chain([model.can_fall_off()])
                .collect(),
            steepest: 0.0,
        };
        let mut least = 1f64;
        for from in size.squares() {
            let (row, at) = (model.branches(from), layout.place(from) - first);
            let chance = |is_wanted: &dyn Fn(Jump, Option<Square>) -> bool| -> f64 {
                row.iter()
                    .filter(|it| is_wanted(it.jump, it.to))
                    .map(|it| it.chance.to_f64())
                    .sum()
            };
            layout.staying[at] = chance(&|_, to| to == Some(from));
            if let Some(away) = row.iter().find(|it| it.to != Some(from)) {
                let (_, weight) = jumps.iter().find(|it| it.0 == away.jump)?;
                layout.moving[at] = chance(&|jump, _| jump == away.jump) / weight;
            }
            let factors = [layout.staying[at], layout.moving[at]];
            least = factors
                .into_iter()
                .filter(|&it| it > 0.0)
                .fold(least, f64::min);
            if measure == TIME && model.terrain().at(from) == Ground::Open {
                layout.counting.resize(span, 0.0);
                layout.counting[at] = 1.0;
            }
        }
        layout.steepest = (-least.log2()).max(1.0);
        if model.wraps() {
            let padded = Size::new(stride, size.height + 2 * up);
            let back = Jump::new(-(across as isize), -(up as isize));
            let copy = |it| (padded.index(it), layout.place(size.wrap(it, back)));
            layout.copies = padded
                .squares()
                .map(copy)
                .filter(|(to, from)| to != from)
                .collect();
        }
        Some(layout)
    }

    fn fill_copies<T: Copy>(&self, all: &mut [T]) {
        self.copies
            .iter()
            .for_each(|&(to, from)| all[to] = all[from]);
    }

    // Browsers optimise a wasm function only between calls, so a hot one must be called often.
    #[inline(never)]
    fn step(&self, values: &[f64], next: &mut [f64]) {
        let blocks = next[self.first..][..self.span].as_chunks_mut::<BLOCK>().0;
        let factors = self
            .moving
            .as_chunks::<BLOCK>()
            .0
            .iter()
            .zip(self.staying.as_chunks::<BLOCK>().0);
        for (block, (next, (moving, staying))) in blocks.iter_mut().zip(factors).enumerate() {
            let shifted = |to: usize| -> &[f64; BLOCK] {
                values[to + block * BLOCK..]
                    .first_chunk()
                    .expect("the margin is wide enough")
            };
            let mut sums = [0.0; BLOCK];
            for &(to, weight) in &self.taps {
                let landings = shifted(to);
                sums = from_fn(|at| sums[at] + weight * landings[at]);
            }
            let here = shifted(self.first);
            *next = from_fn(|at| moving[at] * sums[at] + staying[at] * here[at]);
        }
        for (next, counted) in next[self.first..].iter_mut().zip(&self.counting) {
            *next += counted;
        }
        self.fill_copies(next);
    }

    /// An event is in doubt from a square if it is from any place that a move can end in.
    fn spread(&self, doubt: &[u8]) -> Vec<u8> {
        let mut next = doubt.to_vec();
        let part = &mut next[self.first..][..self.span];
        part.fill(0);
        for &(to, _) in &self.taps {
            part.iter_mut()
                .zip(&doubt[to..])
                .for_each(|(next, there)| *next |= there);
        }
        let factors = self.moving.iter().zip(&self.staying);
        for ((next, here), (&moving, &staying)) in
            part.iter_mut().zip(&doubt[self.first..]).zip(factors)
        {
            *next = *next & u8::from(moving > 0.0) | here & u8::from(staying > 0.0);
        }
        self.fill_copies(&mut next);
        next
    }
}

impl ShiftedRows {
    /// None for rules that are not the same shifts on every square, and for a forward measure.
    pub(in crate::walk) fn new(model: &BoardModel, measure: Measure) -> Option<Self> {
        if matches!(measure, Measure::Distribution(_)) {
            return None;
        }
        let first = measure.first_and_reward().0;
        let happens = |state| Scaled::ONE * f64::from(first.is_some_and(|it| model.has(it, state)));
        let values = Vec::from_iter((0..model.states()).map(happens));
        Self::of(Rc::new(Layout::new(model, measure)?), &values)
    }

    /// None if the states' values differ too much to share one exponent.
    fn of(layout: Rc<Layout>, states: &[Scaled]) -> Option<Self> {
        let held = || {
            states
                .iter()
                .zip(&layout.reachable)
                .filter(|it| *it.1 && it.0.mantissa > 0.0)
        };
        let exponents = || held().map(|it| it.0.exponent);
        let (lowest, highest) = (
            exponents().min().unwrap_or(0),
            exponents().max().unwrap_or(0),
        );
        (highest - lowest <= TOP + 512).then_some(())?;
        let is_time = layout.measure == TIME;
        let exponent = if is_time { 0 } else { highest - TOP };
        let unit = 2f64.powi(highest - exponent);
        let start = |state: usize| match layout.reachable[state] {
            true if states[state].exponent == highest => (
                states[state].mantissa * unit,
                u8::from(states[state] != Scaled::ONE),
            ),
            true => (states[state].in_units_of_two_to(exponent), 1),
            false => (0.0, 0),
        };
        let (value, doubt) = start(layout.size.area());
        let places = 2 * layout.first + layout.span;
        let (mut values, mut doubt) = (vec![value; places], vec![doubt; places]);
        for (state, square) in layout.size.squares().enumerate() {
            let at = layout.place(square);
            (values[at], doubt[at]) = start(state);
        }
        layout.fill_copies(&mut values);
        layout.fill_copies(&mut doubt);
        Some(Self {
            off_the_board: states[layout.size.area()],
            layout,
            values,
            exponent,
            doubt: Rc::new(doubt),
            is_doubt_settled: is_time,
            // A number of moves is 0 or at least 1.
            safe_steps: if is_time { usize::MAX } else { 1 },
        })
    }

    fn rescale(&mut self) {
        let possible = self.values.iter().filter(|&&it| it > 0.0);
        let (low, high) = possible.fold((f64::MAX, 0f64), |(low, high), &it| {
            (low.min(it), high.max(it))
        });
        // In the strides of a `Scaled`, so that numbers of a usual size get an exponent of 0.
        let shift = (TOP - high.max(low).log2() as i32).max(0) / 256 * 256;
        let factor = 2f64.powi(shift);
        self.values.iter_mut().for_each(|it| *it *= factor);
        self.exponent -= shift;
        let room = ((low * factor).log2() - BOTTOM).min(f64::from(TOP - 256));
        self.safe_steps = (room / self.layout.steepest) as usize;
    }
}

impl Values for ShiftedRows {
    fn at(&self, state: usize) -> Scaled {
        let size = self.layout.size;
        if state == size.area() {
            return self.off_the_board;
        }
        let at = self.layout.place(Square::at(state, size.width));
        let value = Scaled::new(self.values[at], self.exponent).lifted();
        match self.layout.measure {
            TIME => value,
            _ if value.mantissa == 0.0 => value,
            _ => value.beside(Scaled::ONE * f64::from(self.doubt[at])),
        }
    }

    /// As many as the general step's, which may take over.
    fn bytes(&self) -> usize {
        self.layout.size.area() * size_of::<Scaled>()
    }

    /// The values have come to differ too much to share one exponent.
    fn is_spent(&self) -> bool {
        self.safe_steps == 0
    }

    fn holding(&self, values: &dyn Values) -> Option<Box<dyn Step>> {
        let values = Vec::from_iter((0..=self.layout.size.area()).map(|it| values.at(it)));
        Some(Box::new(Self::of(Rc::clone(&self.layout), &values)?))
    }
}

impl Recurrence for ShiftedRows {
    fn step_into(&self, next: &mut Self) {
        let layout = &self.layout;
        // The margin's first and last rows are never worked out, and must follow any change of scale.
        let end = layout.first + layout.span;
        next.values[..layout.first].copy_from_slice(&self.values[..layout.first]);
        next.values[end..].copy_from_slice(&self.values[end..]);
        layout.step(&self.values, &mut next.values);
        next.doubt = match self.is_doubt_settled {
            true => self.doubt.clone(),
            false => Rc::new(layout.spread(&self.doubt)),
        };
        next.is_doubt_settled = self.is_doubt_settled || next.doubt == self.doubt;
        next.off_the_board = self.off_the_board;
        (next.exponent, next.safe_steps) = (self.exponent, self.safe_steps - 1);
        if next.safe_steps == 0 {
            next.rescale();
        }
    }

    fn cost(&self) -> u64 {
        (self.layout.span * (self.layout.taps.len() + 4) / 8) as u64
    }
}
