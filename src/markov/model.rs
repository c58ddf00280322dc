//! What a problem compiles to, and what can be asked about it.

use crate::error::Cause;
use crate::number::Ratio;

/// Gives each state a whole number: 1 or 0 for a set of states, or else a reward or a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    /// 1 on this state alone.
    State(usize),
    /// One of the model's own.
    Named(u8),
}

/// A number for each state, after k steps or in the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// From each state, the chance of being in this set. In the end, the share of the time spent there.
    Chance(Label),
    /// From each state, the expected sum of this reward over the states that steps are taken from.
    Total(Label),
    /// How many walkers are expected in each state, if they start as this says.
    Distribution(Label),
    /// Only in the end: the expected steps until a walker is back in each state.
    Return,
    /// Only in the end: the expected steps to this state, from the others of its class.
    Hitting(usize),
}

pub(crate) trait Model {
    fn states(&self) -> usize;

    /// Each way that a step from this state can go. The chances share one denominator and add up to 1.
    /// Two ways may lead to the same state.
    fn row(&self, from: usize) -> Vec<(usize, Ratio)>;

    fn named(&self, label: u8, state: usize) -> u64;

    /// Where a state lies in a plane, so that steps lead to states nearby.
    fn position_of(&self, state: usize) -> [usize; 2] {
        [state, 0]
    }

    /// Numbers the states so that those alike under a symmetry of the rows and named labels share one.
    fn symmetry_classes(&self) -> Option<Vec<usize>> {
        None
    }

    /// Refuses a model that is too large to be solved for its end.
    fn check_end(&self) -> Result<(), Cause> {
        Ok(())
    }

    fn value(&self, label: Label, state: usize) -> u64 {
        match label {
            Label::State(only) => u64::from(state == only),
            Label::Named(label) => self.named(label, state),
        }
    }

    fn has(&self, label: Label, state: usize) -> bool {
        self.value(label, state) > 0
    }
}

impl Measure {
    /// In a chain's caches, a measure takes the place of the last one of its kind.
    pub(super) fn kind(self) -> u32 {
        match self {
            Self::Distribution(Label::State(_)) => 0,
            Self::Distribution(_) => 1,
            Self::Chance(Label::Named(label)) | Self::Total(Label::Named(label)) => {
                3 + u32::from(label)
            }
            _ => 2,
        }
    }

    /// The v₀ and the c of vₖ = c + P vₖ₋₁, or for a distribution, of vₖ = vₖ₋₁ P. Missing ones are 0.
    pub(crate) fn first_and_reward(self) -> (Option<Label>, Option<Label>) {
        match self {
            Self::Chance(label) | Self::Distribution(label) => (Some(label), None),
            Self::Total(label) => (None, Some(label)),
            Self::Return | Self::Hitting(_) => (None, None),
        }
    }
}
