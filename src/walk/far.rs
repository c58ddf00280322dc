//! The knight's values at a far step: a leap most of the way, and plain steps from there.

use super::kernels::knight_leap::{KnightLeap, STRIDE};
use super::kernels::{KnightPosition, KnightSurvival};
use super::{MEGABYTE, Measure, Values};
use crate::work::{Budget, Latest, Progress, Timeline};

enum Stage {
    Survival(KnightLeap<KnightSurvival>),
    Position(KnightLeap<KnightPosition>),
    Landed(Timeline<Values>),
}

/// Neighbouring landings have a place each, since one query may need the steps on both sides of one.
#[derive(Default)]
pub(super) struct Far([Latest<(usize, Measure, usize), Stage>; 2]);

impl Far {
    pub(super) fn at(
        &mut self,
        n: usize,
        measure: Measure,
        landing: usize,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<&Values> {
        let stage = self.0[landing / STRIDE % 2].get((n, measure, landing), || match measure {
            Measure::Position(start) => {
                Stage::Position(KnightLeap::new(KnightPosition::new(n, start), n, landing))
            }
            _ => Stage::Survival(KnightLeap::new(KnightSurvival::new(n), n, landing)),
        });
        loop {
            let landed = match stage {
                Stage::Survival(leap) => Values::KnightSurvival(leap.land(budget)?),
                Stage::Position(leap) => Values::KnightPosition(leap.land(budget)?),
                Stage::Landed(timeline) => return timeline.at(k - landing, budget),
            };
            let bytes = landed.bytes();
            *stage = Stage::Landed(Timeline::new(landed, bytes, 12 * MEGABYTE));
        }
    }
}
