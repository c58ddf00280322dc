//! Problems small enough to work by hand, for worksheets on which neighbours get different numbers.

use crate::board::Square;
use crate::experiment::Dice;
use crate::knight::KnightSolver;
use crate::work::Work;
use crate::{knight, robots};

/// Two moves on small boards, or three on 4 × 4: one problem for each answer that is neither 0 nor 1.
pub(crate) fn for_knight(seed: u32) -> Vec<knight::Problem> {
    let starts = |(n, k)| Square::all(n).map(move |start| knight::Problem { n, k, start });
    let sizes = (4..=9).map(|n| (n, 2)).chain([(3, 2), (4, 3)]);
    let mut problems = shuffled(sizes.flat_map(starts).collect(), seed);
    let mut solver = KnightSolver::default();
    let mut answers = vec![Ok("0".to_owned()), Ok("1".to_owned())];
    problems.retain(|problem| {
        let answer = solver.finish(problem);
        let is_new = !answers.contains(&answer);
        answers.push(answer);
        is_new
    });
    problems
}

/// One step leaves only a few kinds of square on any board, and so do two steps on 3 × 3.
pub(crate) fn for_robots(seed: u32) -> Vec<robots::Problem> {
    let one_step = (2..=10).map(|n| robots::Problem { n, k: 1 });
    shuffled(
        one_step.chain([robots::Problem { n: 3, k: 2 }]).collect(),
        seed,
    )
}

fn shuffled<T>(mut items: Vec<T>, seed: u32) -> Vec<T> {
    let mut dice = Dice::of_run(seed, 0, 0);
    for last in (1..items.len()).rev() {
        items.swap(last, dice.roll_bits(30) as usize % (last + 1));
    }
    items
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::robots::RobotsSolver;

    #[test]
    fn no_two_variants_have_the_same_answer() {
        let (knights, robots) = (for_knight(1), for_robots(1));
        let mut answers = HashSet::new();
        answers.extend(
            knights
                .iter()
                .map(|problem| KnightSolver::default().finish(problem).unwrap()),
        );
        answers.extend(
            robots
                .iter()
                .map(|problem| RobotsSolver::default().finish(problem).unwrap()),
        );
        assert_eq!(answers.len(), knights.len() + robots.len());
        assert!(knights.len() >= 20);
    }

    #[test]
    fn the_seed_sets_the_order() {
        assert_eq!(for_knight(7), for_knight(7));
        assert_ne!(for_knight(7), for_knight(8));
        assert_ne!(for_robots(7), for_robots(8));
    }
}
