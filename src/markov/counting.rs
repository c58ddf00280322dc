//! An answer as whole numbers: how many of the equally likely rolls count, or a reward's total over
//! all the rolls. One die serves every state, and is rolled k times whatever happens.

use std::rc::Rc;

use num_bigint::BigUint;
use num_integer::Integer;
use serde::Serialize;
use tsify::Tsify;

use super::chain::Chain;
use super::classes::Classes;
use super::end::ExactEnd;
use super::model::{Label, Measure, Model};
use crate::error::Quantity;
use crate::work::{Budget, MEGABYTE, Progress, Recurrence, Timeline};

const ROWS_IN_A_PART: usize = 16;

/// Whole numbers of any length, in decimal digits.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct ExactChance {
    /// The sides of the die, which are 0 in the end.
    sides: String,
    counted: String,
    rolls: String,
    /// In lowest terms: `51/1024`, or a whole number, or `inf`.
    pub(crate) fraction: String,
}

/// The count from each state. Of states that are alike by symmetry, one stands for all.
#[derive(Clone)]
struct CountedRolls {
    die: Rc<CommonDie>,
    counts: Vec<BigUint>,
    rolls: BigUint,
}

/// Its number of sides is a multiple of each state's own.
struct CommonDie {
    sides: BigUint,
    rows: Vec<CountedRow>,
    /// Each state's place among the rows and the counts.
    places: Vec<usize>,
}

struct CountedRow {
    /// Each landing's place among the counts, and its number of sides on the state's own die.
    landings: Vec<(usize, u64)>,
    /// The sides of the common die that stand for one of those.
    factor: BigUint,
    reward: u64,
}

impl CountedRolls {
    fn timeline(model: &dyn Model, measure: Measure) -> Timeline<Self> {
        let (first, reward) = measure.first_and_reward();
        let value = |label: Option<Label>, state| label.map_or(0, |it| model.value(it, state));
        let classes = model
            .symmetry_classes()
            .filter(|_| matches!(first.or(reward), Some(Label::Named(_))));
        let (mut places, mut states, mut of_class) =
            (Vec::new(), Vec::new(), vec![None; model.states()]);
        for state in 0..model.states() {
            let class = classes.as_ref().map_or(state, |it| it[state]);
            places.push(*of_class[class].get_or_insert_with(|| {
                states.push(state);
                states.len() - 1
            }));
        }
        let row = |&state: &usize| {
            let row = model.row(state);
            let landings = row.iter().map(|&(to, chance)| (places[to], chance.ways));
            CountedRow {
                factor: row[0].1.out_of.into(),
                landings: landings.collect(),
                reward: value(reward, state),
            }
        };
        // Until the common die is known, a row's factor holds the sides of its own.
        let mut rows: Vec<CountedRow> = states.iter().map(row).collect();
        let mut sides = BigUint::from(1u8);
        for row in &rows {
            if !sides.is_multiple_of(&row.factor) {
                sides = sides.lcm(&row.factor);
            }
        }
        for row in &mut rows {
            row.factor = &sides / &row.factor;
        }
        let most_bits =
            (&sides - 1u8).bits().max(1) as usize * Quantity::ExactMoves.limit().max as usize;
        let start = Self {
            die: Rc::new(CommonDie {
                sides,
                rows,
                places,
            }),
            counts: states.iter().map(|&it| value(first, it).into()).collect(),
            rolls: 1u8.into(),
        };
        Timeline::new(start, states.len() * most_bits / 8, 4 * MEGABYTE)
    }
}

impl Recurrence for CountedRolls {
    fn step_into(&self, next: &mut Self) {
        (0..self.parts()).for_each(|part| self.step_part_into(part, next));
    }

    fn parts(&self) -> usize {
        self.counts.len().div_ceil(ROWS_IN_A_PART)
    }

    fn step_part_into(&self, part: usize, next: &mut Self) {
        next.rolls = &self.rolls * &self.die.sides;
        let rows = self.die.rows.iter().zip(&mut next.counts);
        for (row, count) in rows.skip(part * ROWS_IN_A_PART).take(ROWS_IN_A_PART) {
            count.assign_from_slice(&[]);
            for &(landing, ways) in &row.landings {
                match ways {
                    1 => *count += &self.counts[landing],
                    _ => *count += &self.counts[landing] * ways,
                }
            }
            *count *= &row.factor;
            if row.reward > 0 {
                *count += &next.rolls * row.reward;
            }
        }
    }

    fn cost(&self) -> u64 {
        let terms: usize = self.die.rows.iter().map(|row| row.landings.len() + 1).sum();
        terms as u64 * (20 + self.rolls.bits() / 32)
    }
}

impl Chain {
    /// From one state, after k steps or in the end. The measure is a chance, a total or a return.
    pub(crate) fn exact(
        &mut self,
        measure: Measure,
        start: usize,
        k: Option<usize>,
        budget: &mut Budget,
    ) -> Progress<ExactChance> {
        let model = &*self.compiled.model;
        let Some(k) = k else {
            let classes = || Classes::new(&self.compiled.transitions());
            let make = || ExactEnd::new(model, &classes(), measure, start);
            let (top, bottom) = self.caches.get((measure, start), make).finish(budget)?;
            return Ok(ExactChance::new(&top, &bottom, &BigUint::ZERO));
        };
        let make = || CountedRolls::timeline(model, measure);
        let CountedRolls { die, counts, rolls } = self.caches.get(measure, make).at(k, budget)?;
        let counted = &counts[die.places[start]];
        Ok(ExactChance::new(counted, rolls, &die.sides))
    }

    /// Several answers, each a measure from a state. Those of one measure are best asked together.
    pub(crate) fn fractions(
        &mut self,
        asked: &[(Measure, usize)],
        k: Option<usize>,
        budget: &mut Budget,
    ) -> Progress<Vec<String>> {
        loop {
            let known = self
                .caches
                .among(0, 4, (asked.to_vec(), k), Vec::<String>::new);
            let Some(&(measure, start)) = asked.get(known.len()) else {
                return Ok(known.clone());
            };
            let next = self.exact(measure, start, k, budget)?.fraction;
            self.caches
                .among(0, 4, (asked.to_vec(), k), Vec::new)
                .push(next);
        }
    }
}

impl ExactChance {
    /// For an answer that was not found by counting rolls.
    pub(crate) fn of(fraction: String) -> Self {
        Self {
            sides: "0".into(),
            counted: String::new(),
            rolls: String::new(),
            fraction,
        }
    }

    fn new(counted: &BigUint, rolls: &BigUint, sides: &BigUint) -> Self {
        let common = counted.gcd(rolls);
        Self {
            sides: sides.to_string(),
            counted: counted.to_string(),
            rolls: rolls.to_string(),
            fraction: match rolls {
                _ if *rolls == BigUint::ZERO => "inf".into(),
                _ if *rolls == common => (counted / common).to_string(),
                _ => format!("{}/{}", counted / &common, rolls / &common),
            },
        }
    }
}
