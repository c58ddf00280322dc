//! Problems small enough to work by hand, for worksheets on which neighbours get different numbers.

use super::problem::Problem;
use super::problem::Solvers;
use super::puzzle::Puzzle;
use crate::board::Size;
use crate::experiment::Dice;
use crate::work::finish;

/// Problems whose answers all differ, in an order set by the seed. The chase has none.
pub(crate) fn of(puzzle: Puzzle, seed: u32) -> Vec<Problem> {
    match puzzle {
        Puzzle::Knight => for_knight(seed),
        Puzzle::Robots => for_robots(seed),
        Puzzle::Chase => Vec::new(),
    }
}

/// Two moves on small boards, or three on 4 × 4: one problem for each answer that is neither 0 nor 1.
fn for_knight(seed: u32) -> Vec<Problem> {
    let starts = |(n, k)| {
        Size::n_by_n(n)
            .squares()
            .map(move |start| Problem::Knight { n, k, start })
    };
    let sizes = (4..=9).map(|n| (n, 2)).chain([(3, 2), (4, 3)]);
    let mut problems = shuffled(sizes.flat_map(starts).collect(), seed);
    let mut solver = Solvers::default();
    let mut answers = vec![Ok("0".to_owned()), Ok("1".to_owned())];
    problems.retain(|problem| {
        let answer = finish(|budget| problem.answer(&mut solver, budget));
        let is_new = !answers.contains(&answer);
        answers.push(answer);
        is_new
    });
    problems
}

/// One step leaves only a few kinds of square on any board, and so do two steps on 3 × 3.
fn for_robots(seed: u32) -> Vec<Problem> {
    let one_step = (2..=10).map(|n| Problem::Robots { n, k: 1 });
    shuffled(
        one_step.chain([Problem::Robots { n: 3, k: 2 }]).collect(),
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

    #[test]
    fn no_two_variants_have_the_same_answer() {
        let (knights, robots) = (for_knight(1), for_robots(1));
        let answer = |problem: &Problem| {
            finish(|budget| problem.answer(&mut Solvers::default(), budget)).unwrap()
        };
        let answers: HashSet<String> = knights.iter().chain(&robots).map(answer).collect();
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
