//! From the chance of each outcome to the answer, in floats or in fractions.

use serde::Serialize;
use tsify::Tsify;

use crate::draws::model::Outcome;
use crate::draws::statement::{Draws, Formula, Value, Word};
use crate::markov::search::{Mass, Number, Weight};
use crate::number::{Decimal, Fraction, Quotient, Scaled};

/// Gains and losses that agree this closely differ only by rounding.
const ROUNDING: f64 = 2e-13;

/// Why the answer is `none`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum NoAnswer {
    /// The condition cannot happen.
    Impossible,
    /// The average takes in something that has no value.
    NoValue,
}

#[derive(Clone)]
pub(crate) struct Totals<N> {
    /// The two-way table: by whether the condition holds, and then by whether the event happens.
    pub(crate) table: [[N; 2]; 2],
    /// The chance that drawing never stops.
    pub(crate) never: N,
    /// Where the condition holds: the quantity's gains and losses, and whether it may have no value.
    sum: Mass<N>,
    has_no_value: bool,
}

impl<N: Number> Totals<N> {
    pub(super) fn new<'a>(
        draws: &Draws,
        outcomes: impl Iterator<Item = (&'a Outcome, &'a Mass<N>)>,
        never: Option<&N>,
    ) -> Self {
        let zero = || N::of(&Fraction::ZERO);
        let mut totals = Self {
            table: [[zero(), zero()], [zero(), zero()]],
            never: never.cloned().unwrap_or_else(zero),
            sum: Mass::nothing(),
            has_no_value: false,
        };
        let is_event = draws.ask.is_event();
        // No event happens unless drawing stops, so neither does a condition.
        totals.table[usize::from(draws.given.is_none())][0].add(&totals.never);
        for (
            Outcome {
                is_given, value, ..
            },
            mass,
        ) in outcomes.filter(|it| !it.1.chance.is_zero())
        {
            totals.table[usize::from(*is_given)][usize::from(is_event && value.happens())]
                .add(&mass.chance);
            match value {
                _ if !is_given => {}
                Value::Number(value) => totals.sum.add(&mass.then(&Mass::of_reward(value))),
                _ => totals.has_no_value = true,
            }
        }
        totals
    }

    pub(crate) fn given(&self) -> N {
        let mut sum = self.table[1][0].clone();
        sum.add(&self.table[1][1]);
        sum
    }

    /// The answer's gains and losses, or nothing if it is infinite.
    fn parts(&self, draws: &Draws) -> Result<Option<[N; 2]>, NoAnswer> {
        let is_endless = !self.never.is_zero() && draws.given.is_none() && !draws.ask.is_event();
        match self.given() {
            given if given.is_zero() => Err(NoAnswer::Impossible),
            _ if is_endless && draws.ask == Formula::Word(Word::Draws) => Ok(None),
            _ if is_endless || self.has_no_value => Err(NoAnswer::NoValue),
            given => Ok(Some([0, 1].map(|side| self.sum.rewards[side].over(&given)))),
        }
    }
}

impl Totals<Scaled> {
    pub(crate) fn answer(&self, draws: &Draws) -> Result<Decimal, NoAnswer> {
        let Some([gain, loss]) = self.parts(draws)? else {
            return Ok(f64::INFINITY.into());
        };
        if draws.ask.is_event() {
            return Ok(gain.beside(self.table[1][0]).into());
        }
        let size = gain + loss;
        let share = gain.over(size).to_f64() - loss.over(size).to_f64();
        let mut answer = Decimal::from(
            size * if share.abs() > ROUNDING {
                share.abs()
            } else {
                0.0
            },
        );
        // An average of 1 is no near certainty, and may be rounded to it.
        if (answer.mantissa - 1.0).abs() < ROUNDING {
            answer.mantissa = 1.0;
        }
        answer.mantissa *= if share < -ROUNDING { -1.0 } else { 1.0 };
        Ok(answer)
    }
}

impl Totals<Quotient> {
    pub(super) fn fraction(&self, draws: &Draws) -> String {
        match self.parts(draws) {
            Ok(Some([gain, loss])) => (&Fraction::from(gain) - &loss.into()).to_string(),
            Ok(None) => "inf".into(),
            Err(_) => "none".into(),
        }
    }
}
