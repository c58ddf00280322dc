//! A board's exercises: its next step, its tree, and on a strip a sketch of where the piece is.

use crate::exercise::{Exercise, Form, MOST_STEPS, Recurrence, Sheet, Showing, Twig, Wanted};
use crate::markov::{Label, Measure, Model};
use crate::number::Fraction;
use crate::walk::model::{CROWD, OPEN, STANDING};
use crate::walk::question::Walk;
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

/// A chessboard, or a strip that can be read from the back of a room.
const LONGEST_SIDE: usize = 8;
const LONGEST_STRIP: usize = 13;
/// Each robot is a factor of a product.
const MOST_ROBOTS: u64 = 100;

impl Walk {
    fn step_sheet(&self, showing: Showing) -> Option<Sheet> {
        let (model, size) = (&self.model, self.model.size());
        let k = self.moves().filter(|k| (1..=MOST_STEPS).contains(k))?;
        (size.longer_side()
            <= if size.is_strip() {
                LONGEST_STRIP
            } else {
                LONGEST_SIDE
            })
        .then_some(())?;
        let recurrence = |measure| {
            let standing = (0..size.area()).filter(|&it| model.has(STANDING, it));
            Recurrence::of(
                model,
                measure,
                k,
                standing.collect(),
                self.is_in_decimals(self.start),
            )
        };
        let every = |_| Fraction::ONE;
        Some(match (self.measure(), showing) {
            (None, Showing::Empty) => recurrence(CROWD).emptiness().summed(true, &every, None),
            (None, Showing::Position) => recurrence(CROWD).sheet(None).summed(false, &every, None),
            (Some(time @ Measure::Total(_)), Showing::EachStart) => recurrence(time).sheet(None),
            (Some(chance), Showing::EachStart) => recurrence(chance).sheet(Some(1)),
            (Some(Measure::Chance(event)), _) => {
                let counts = |state| usize::from(model.has(event, state)).into();
                recurrence(model.position(self.start))
                    .sheet(Some(1))
                    .summed(true, &counts, Some(1))
            }
            _ => recurrence(model.position(self.start)).sheet(Some(1)),
        })
    }

    fn tree_sheet(&self) -> Option<Sheet> {
        let event: Label = self.measure()?.first_and_reward().0?;
        let fork = Twig::from(
            &self.model,
            self.start_state(),
            self.moves()?,
            (OPEN, event),
        )?;
        Sheet::tree(&fork, self.is_in_decimals(self.start), Some(1))
    }
}

impl WalkSolver {
    /// For robots, `EachStart` follows the one on the start.
    pub(crate) fn exercise(
        &mut self,
        walk: &Walk,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Progress<Exercise> {
        let (model, size) = (&walk.model, walk.model.size());
        // Only after one step does a square's chance of being empty follow from the board before.
        let is_product = || {
            walk.k == 1
                && size
                    .squares()
                    .map(|it| model.robots_on(it) as u64)
                    .sum::<u64>()
                    <= MOST_ROBOTS
        };
        let showing = match wanted.showing {
            Showing::Empty if !is_product() => Showing::Position,
            showing => showing,
        };
        let sketch =
            match size.height == 1 && walk.measure().is_some_and(|it| it != Measure::Return) {
                true => {
                    let values = self.values(walk, model.position(walk.start), budget)?;
                    Sheet::bars(&Vec::from_iter(
                        (0..size.width).map(|it| values.at(it).to_f64()),
                    ))
                }
                false => None,
            };
        let (step, tree) = (walk.step_sheet(showing), walk.tree_sheet());
        let slips = match step.is_some() || tree.is_some() {
            true => self.slips(walk, budget)?,
            false => Default::default(),
        };
        let sheets = vec![
            (Form::Step, step),
            (Form::Tree, tree),
            (Form::Sketch, sketch),
        ];
        Ok(Exercise::new(sheets, showing, &wanted, slips))
    }
}
