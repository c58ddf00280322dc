//! Real knights rolling real dice. This follows the puzzle's wording and shares no code with the
//! exact solver, so that their agreement means something.

use serde::Deserialize;
use tsify::Tsify;

use super::KnightSolver;
use super::rules::Problem;
use crate::experiment::{Dice, Estimate, Film, Place, Plan, Repeats, Rules, Sample};
use crate::work::{Budget, Progress, Work};

impl Rules for Problem {
    fn size(&self) -> usize {
        self.n
    }

    fn steps(&self) -> usize {
        self.k
    }

    fn pieces(&self) -> usize {
        1
    }

    fn start(&self, _: usize) -> Place {
        (self.start.x as i32, self.start.y as i32)
    }

    /// Two squares along one axis and one along the other, each in either direction.
    fn step(&self, (x, y): Place, dice: &mut Dice) -> Place {
        let roll = dice.roll_bits(3);
        let across = 1 + (roll & 1);
        let sign = |bit: i32| 1 - 2 * (roll >> bit & 1);
        (x + across * sign(1), y + (3 - across) * sign(2))
    }

    /// A run scores 1 if the knight survives, and counts towards the square that it ends on.
    fn score(&self, occupied: &[usize], counts: &mut [u32]) -> usize {
        occupied.iter().for_each(|&square| counts[square] += 1);
        occupied.len()
    }

    fn estimate(&self, scores: &[u32]) -> Estimate {
        Estimate::of_chance(scores[1], scores[0] + scores[1])
    }
}

#[derive(Deserialize, Tsify)]
pub(crate) struct KnightSampleQuery {
    #[tsify(type = "KnightProblem")]
    pub(crate) problem: Problem,
    pub(crate) plan: Plan,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct KnightRepeatsQuery(pub(crate) KnightSampleQuery);

/// The run that follows those of the plan.
#[derive(Deserialize, Tsify)]
pub(crate) struct KnightFilmQuery(pub(crate) KnightSampleQuery);

impl Work<KnightSampleQuery> for KnightSolver {
    type Answer = Sample;

    fn advance(&mut self, query: &KnightSampleQuery, budget: &mut Budget) -> Progress<Sample> {
        let problem @ Problem { n, k, start } = query.problem.checked()?;
        let truth = self.survival(n, k, budget)?.at(start).into();
        self.lab.run(problem, query.plan, budget)?;
        let exact = self.position(problem, budget)?.grid();
        Ok(self
            .lab
            .run(problem, query.plan, budget)?
            .beside(exact, truth))
    }
}

impl Work<KnightRepeatsQuery> for KnightSolver {
    type Answer = Repeats;

    fn advance(&mut self, query: &KnightRepeatsQuery, budget: &mut Budget) -> Progress<Repeats> {
        let problem @ Problem { n, k, start } = query.0.problem.checked()?;
        let truth = self.survival(n, k, budget)?.at(start).into();
        self.lab.repeat(problem, query.0.plan, truth, budget)
    }
}

impl Work<KnightFilmQuery> for KnightSolver {
    type Answer = Film;

    fn advance(&mut self, query: &KnightFilmQuery, budget: &mut Budget) -> Progress<Film> {
        self.lab
            .film(query.0.problem.checked()?, query.0.plan, budget)
    }
}
