//! The distribution of the question's quantity, draw by draw.

use std::f64::consts::TAU;

use serde::Serialize;
use tsify::Tsify;

use super::answer::DrawsSolver;
use crate::board::{Size, SquareValues};
use crate::buffer::{Floats, Pixels};
use crate::draws::model::Drawing;
use crate::draws::statement::{Draws, Formula, Op, Value, Word};
use crate::error::Quantity;
use crate::heat::{Heatmap, NamedGrid, ScaleChoice};
use crate::markov::search::{Flow, Mass};
use crate::number::Scaled;
use crate::order::sort;
use crate::work::{Budget, Cached, Progress};

const MOST_COLUMNS: usize = 640;
const MOST_ROWS: usize = 128;
/// Every step's bars are kept until there are so many. After that, about so many for each step.
const BARS_KEPT: (usize, usize) = (200_000, 50);
/// With no limit on the draws, they are followed until this share of those that stop have yet to.
const UNFINISHED: f64 = 1e-12;
/// And then the last values are left out that have this chance together.
const TAIL: f64 = 0.005;
/// The answer waits for its picture, so that gets at most so much work: with a k, and without one.
const MOST_WORK: (u64, u64) = (3_000_000_000, 200_000_000);

/// A value, its chance given the condition, and the part of that in which the event happens.
#[derive(Clone)]
pub(crate) struct Bar {
    pub(crate) value: Value,
    pub(crate) chance: Scaled,
    pub(crate) counted: Scaled,
}

/// Where there are many values, a column stands for several.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DrawsSpread {
    /// Each column's first value.
    pub(crate) values: Vec<String>,
    span: usize,
    pub(crate) chances: Floats,
    pub(crate) counted: Floats,
    /// The chance of all that the columns leave out.
    rest: f64,
    /// The mean and the standard deviation, if every value is a number.
    pub(crate) moments: Option<(f64, f64)>,
    /// The columns of a normal distribution with those, if the values are evenly spaced.
    normal: Option<Floats>,
    /// A row for each of these steps, the first at the bottom. Each is coloured by its own tallest bar.
    steps: Vec<usize>,
    pixels: Option<Pixels>,
}

struct History {
    flow: Flow<Drawing, Mass<Scaled>>,
    rows: Vec<(usize, Vec<Bar>)>,
    /// How many the rows hold, but for a last row that is there only because it was asked for.
    bars: usize,
    has_extra_row: bool,
}

impl Cached for History {
    fn bytes(&self) -> usize {
        self.flow.bytes() + self.bars * size_of::<Bar>()
    }
}

impl History {
    fn new(draws: &Draws, subject: &Formula) -> Self {
        let flow = Flow::new(
            Drawing::of_subject(draws, subject.clone()),
            Quantity::ShownStates,
        );
        Self {
            flow,
            rows: Vec::new(),
            bars: 0,
            has_extra_row: false,
        }
    }

    /// In the order of their values, as shares of `whole`, or else of their own sum.
    fn bars(&self, masses: &[Mass<Scaled>], is_event: bool, whole: Option<Scaled>) -> Vec<Bar> {
        let outcomes = masses
            .iter()
            .enumerate()
            .map(|(at, it)| (self.flow.outcome(at), it.chance));
        let mut possible =
            Vec::from_iter(outcomes.filter(|it| it.0.is_given && it.1.mantissa > 0.0));
        sort(&mut possible, |a, b| a.0.subject.cmp(&b.0.subject));
        let whole = whole.unwrap_or_else(|| possible.iter().map(|it| it.1).sum());
        let alike = possible.chunk_by(|a, b| a.0.subject == b.0.subject);
        let bars = alike.map(|alike| {
            let counted = alike.iter().filter(|it| is_event && it.0.value.happens());
            Bar {
                value: alike[0].0.subject.clone(),
                chance: alike.iter().map(|it| it.1).sum::<Scaled>().over(whole),
                counted: counted.map(|it| it.1).sum::<Scaled>().over(whole),
            }
        });
        bars.collect()
    }

    fn step(&mut self, goal: usize, most_work: u64, budget: &mut Budget) -> Progress<()> {
        let values = self.flow.stopped().len();
        Quantity::ShownStates.check(if self.flow.work > most_work {
            usize::MAX
        } else {
            values
        })?;
        self.flow.step(goal, budget)
    }

    fn go_to(
        &mut self,
        k: usize,
        draws: &Draws,
        subject: &Formula,
        budget: &mut Budget,
    ) -> Progress<()> {
        if self.flow.steps > k && self.rows.iter().all(|it| it.0 != k) {
            *self = Self::new(draws, subject);
        }
        loop {
            let step = self.flow.steps;
            if self.rows.last().is_none_or(|it| it.0 < step) {
                self.rows
                    .pop_if(|_| std::mem::take(&mut self.has_extra_row));
                let is_due = self.bars < BARS_KEPT.0
                    || self
                        .rows
                        .last()
                        .is_some_and(|(then, bars)| (step - then) * BARS_KEPT.1 >= bars.len());
                if is_due || step == k {
                    let outcomes = self.flow.stopped().len();
                    let bars = self.bars(&self.flow.outcomes(), draws.ask.is_event(), None);
                    budget.charge(150 * outcomes as u64);
                    self.bars += if is_due { bars.len() } else { 0 };
                    self.has_extra_row = !is_due;
                    self.rows.push((step, bars));
                }
            }
            if step >= k {
                return Ok(());
            }
            self.step(k, MOST_WORK.0, budget)?;
        }
    }
}

/// The mean, and the second and fourth moments about it, if the bars are all numbers and all there is.
pub(super) fn moments(bars: &[Bar]) -> Option<[f64; 3]> {
    let each = bars
        .iter()
        .map(|it| Some((it.value.number()?.to_f64(), it.chance.to_f64())));
    let each: Vec<_> = each.collect::<Option<_>>()?;
    let moment = |about: f64, power| {
        each.iter()
            .map(|(x, chance)| chance * (x - about).powi(power))
            .sum::<f64>()
    };
    let mean = if let [(only, _)] = each[..] {
        only
    } else {
        moment(0.0, 1)
    };
    let moments = [mean, moment(mean, 2), moment(mean, 4)];
    ((moment(0.0, 0) - 1.0).abs() < 1e-9 && moments.iter().all(|it| it.is_finite()))
        .then_some(moments)
}

/// To know the largest matching group of many draws, a state must know the size of every group, and
/// those are too many. So where an event only compares it with numbers, one bar holds the rest.
fn top_of_alike(draws: &Draws) -> Option<usize> {
    let is_large = draws.k.is_none_or(|k| k > 12) && draws.bags.labels.len() > 3;
    let top = Drawing::of_answer(draws).cap_of(&Word::Alike)?.max(3);
    (is_large && draws.subject() == Formula::Word(Word::Alike) && top <= 20).then_some(top)
}

fn alike_up_to(top: usize) -> Formula {
    let reaches = |size: usize| {
        Formula::Apply(
            Op::AtLeast,
            vec![Formula::Word(Word::Alike), Formula::number(size.into())],
        )
    };
    (2..=top).fold(reaches(1), |sum, size| {
        Formula::Apply(Op::Plus, vec![sum, reaches(size)])
    })
}

impl DrawsSolver {
    pub(crate) fn bars(&mut self, draws: &Draws, budget: &mut Budget) -> Progress<Vec<Bar>> {
        self.bars_of(&draws.subject(), draws, budget)
    }

    fn history(&mut self, subject: &Formula, draws: &Draws) -> &mut History {
        let key = (draws.with_k(None), subject.clone());
        self.0.among(u32::from(draws.k.is_none()), 1, key, || {
            History::new(draws, subject)
        })
    }

    fn bars_of(
        &mut self,
        subject: &Formula,
        draws: &Draws,
        budget: &mut Budget,
    ) -> Progress<Vec<Bar>> {
        if let Some(k) = draws.k {
            let history = self.history(subject, draws);
            history.go_to(k, draws, subject, budget)?;
            return Ok(history.rows[history.rows.partition_point(|it| it.0 < k)]
                .1
                .clone());
        }
        let totals = self.totals(draws, budget)?;
        let (never, whole) = (totals.never.to_f64(), totals.given());
        let history = self.history(subject, draws);
        let going = |it: &History| it.flow.going().map(|it| it.chance).sum::<Scaled>().to_f64();
        while going(history) > never * (1.0 + UNFINISHED) + UNFINISHED * whole.to_f64() {
            Quantity::Draws.check(history.flow.steps + 1)?;
            history.step(history.flow.steps + 50, MOST_WORK.1, budget)?;
        }
        Ok(history.bars(history.flow.stopped(), draws.ask.is_event(), Some(whole)))
    }

    /// For programs: each value's chance, and the values.
    pub(crate) fn grid(&mut self, draws: &Draws, budget: &mut Budget) -> Progress<NamedGrid> {
        let bars = self.bars(draws, budget)?;
        let each = Vec::from_iter(bars.into_iter().map(|it| (it.value, it.chance)));
        let each = if each.is_empty() {
            vec![(Value::Missing, Scaled::ZERO)]
        } else {
            each
        };
        let grid = SquareValues::of_scaled(Size::new(each.len(), 1), |square| each[square.x].1);
        Ok(NamedGrid::new(
            grid,
            each.iter().map(|it| it.0.to_string()).collect(),
        ))
    }

    pub(super) fn spread(&mut self, draws: &Draws, budget: &mut Budget) -> Progress<DrawsSpread> {
        let top = top_of_alike(draws);
        let subject = top.map_or_else(|| draws.subject(), alike_up_to);
        let mut bars = self.bars_of(&subject, draws, budget)?;
        let moments = moments(&bars)
            .filter(|_| top.is_none())
            .map(|[mean, variance, _]| (mean, variance.sqrt()));
        let mut rows = Vec::new();
        if let Some(k) = draws.k {
            let kept = &self.history(&subject, draws).rows;
            let count = k.min(MOST_ROWS);
            let row =
                |at: usize| &kept[kept.partition_point(|it| it.0 <= at * k / count.max(1)) - 1];
            rows.extend((0..=count).map(row));
        } else if bars.len() > 12 {
            let mut tail = 0.0;
            while bars
                .pop_if(|it| {
                    tail += it.chance.to_f64();
                    tail < TAIL
                })
                .is_some()
            {}
        }
        // Fractions such as a mean differ from row to row, and would make no grid.
        let is_whole = |it: &Bar| it.value.number().is_none_or(|it| it.small().is_some());
        if bars.is_empty() || !rows.iter().all(|it| it.1.iter().all(is_whole)) {
            rows.clear();
        }
        let earlier = rows
            .iter()
            .flat_map(|it| &it.1)
            .filter(|it| it.value != Value::Missing);
        let mut values = Vec::from_iter(earlier.chain(&bars).map(|it| &it.value));
        sort(&mut values, Ord::cmp);
        values.dedup();
        let mut spread = DrawsSpread::new(&values, &bars, &rows, moments);
        if let Some(last) = spread
            .values
            .last_mut()
            .filter(|it| it.parse().ok() == top && top.is_some())
        {
            last.insert(0, '≥');
        }
        Ok(spread)
    }
}

impl DrawsSpread {
    fn new(
        values: &[&Value],
        bars: &[Bar],
        rows: &[&(usize, Vec<Bar>)],
        moments: Option<(f64, f64)>,
    ) -> Self {
        // An even number, so that a total that keeps its parity has no ragged columns.
        let span = if values.len() <= MOST_COLUMNS {
            1
        } else {
            2 * values.len().div_ceil(MOST_COLUMNS)
        };
        let width = values.len().div_ceil(span);
        let columns = |bars: &[Bar], part: fn(&Bar) -> Scaled| {
            let mut sums = vec![0.0; width];
            for bar in bars.iter().filter(|it| part(it).mantissa > 0.0) {
                if let Ok(place) = values.binary_search(&&bar.value) {
                    sums[place / span] += part(bar).to_f64().max(1e-300);
                }
            }
            sums
        };
        let shades = rows.iter().flat_map(|(_, bars)| {
            let row = columns(bars, |it| it.chance);
            let tallest = row.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
            row.into_iter().map(move |it| it / tallest)
        });
        let grid = SquareValues {
            size: Size::new(width, rows.len()),
            values: shades.collect(),
            exponent: 0,
        };
        let scale = ScaleChoice {
            fixed: true,
            log: false,
        };
        let chances = columns(bars, |it| it.chance);
        Self {
            values: values
                .iter()
                .step_by(span)
                .map(|it| it.to_string())
                .collect(),
            span,
            rest: (1.0 - chances.iter().sum::<f64>()).max(0.0),
            chances: Floats(chances),
            counted: Floats(columns(bars, |it| it.counted)),
            moments,
            normal: moments.and_then(|it| normal(values, span, bars, it)),
            steps: rows.iter().map(|it| it.0).collect(),
            pixels: (rows.len() > 1 && width > 1).then(|| Heatmap::new(grid, scale, 1.0).pixels),
        }
    }
}

fn normal(
    values: &[&Value],
    span: usize,
    bars: &[Bar],
    (mean, deviation): (f64, f64),
) -> Option<Floats> {
    let gap = |pair: &[Bar]| Some(pair[1].value.number()? - pair[0].value.number()?);
    let first = gap(bars.get(..2)?)?;
    let height = |column: &[&Value]| {
        let [low, high] =
            [column[0], column[column.len() - 1]].map(|it| it.number().map(|it| it.to_f64()));
        let (low, high) = low.zip(high)?;
        let width = first
            .to_f64()
            .max((high - low) * span as f64 / (span - 1).max(1) as f64);
        let distance = ((low + high) / 2.0 - mean) / deviation;
        Some(width * (-distance * distance / 2.0).exp() / (deviation * TAU.sqrt()))
    };
    let is_even = bars.windows(2).all(|it| gap(it).as_ref() == Some(&first)) && deviation > 0.0;
    values
        .chunks(span)
        .map(height)
        .collect::<Option<_>>()
        .filter(|_| is_even)
        .map(Floats)
}
