//! The chance as whole numbers: how many of the equally likely rolls keep the piece on the board.
//! The die is rolled k times even after a fall.

use std::rc::Rc;

use num_bigint::BigUint;
use num_integer::Integer;
use serde::Serialize;
use tsify::Tsify;

use crate::board::{Square, eighth};
use crate::error::{Cause, Quantity};
use crate::walk::{Ask, Chain, MEGABYTE, Walk, WalkSolver};
use crate::work::{Budget, Progress, Recurrence, Timeline};

/// Whole numbers of any length, in decimal digits.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct ExactChance {
    /// The sides of the die.
    sides: String,
    surviving: String,
    rolls: String,
    /// In lowest terms: `51/1024`, or `0`, or `1`.
    pub(crate) fraction: String,
}

/// The surviving rolls from each square. Where the rules are symmetric, an eighth stands for all.
#[derive(Clone)]
pub(in crate::walk) struct CountedRolls {
    die: Rc<CommonDie>,
    counts: Vec<BigUint>,
}

/// One die for every square: its number of sides is a multiple of each square's own.
struct CommonDie {
    sides: BigUint,
    rows: Vec<CountedRow>,
}

struct CountedRow {
    /// Each landing's place among the counts, and its number of sides on the square's own die.
    landings: Vec<(usize, u64)>,
    /// The sides of the common die that stand for one of those.
    factor: BigUint,
}

/// Gives the place of a square's count.
fn placer(chain: &Chain) -> impl Fn(Square) -> usize {
    let (size, is_symmetric) = (chain.size(), chain.is_symmetric());
    move |square| match is_symmetric {
        true => eighth::index(square, size.width),
        false => size.index(square),
    }
}

impl CountedRolls {
    fn timeline(chain: &Chain) -> Timeline<Self> {
        let squares: Vec<Square> = match chain.is_symmetric() {
            true => eighth::squares(chain.size().width).collect(),
            false => chain.size().squares().collect(),
        };
        let own_sides = |square| {
            chain
                .row(square)
                .map(|branch| branch.chance.ways)
                .sum::<u64>()
        };
        let one = BigUint::from(1u8);
        let sides = squares.iter().fold(one.clone(), |sides, &square| {
            sides.lcm(&own_sides(square).into())
        });
        let place = placer(chain);
        let row = |&square: &Square| CountedRow {
            landings: chain
                .row(square)
                .filter_map(|branch| Some((place(branch.to?), branch.chance.ways)))
                .collect(),
            factor: &sides / own_sides(square),
        };
        let rows = squares.iter().map(row).collect();
        let most_bits =
            (&sides - 1u8).bits().max(1) as usize * Quantity::ExactMoves.limit().max as usize;
        let first = Self {
            die: Rc::new(CommonDie { sides, rows }),
            counts: vec![one; squares.len()],
        };
        Timeline::new(first, squares.len() * most_bits / 8, 4 * MEGABYTE)
    }
}

impl Recurrence for CountedRolls {
    fn step_into(&self, next: &mut Self) {
        for (row, count) in self.die.rows.iter().zip(&mut next.counts) {
            count.assign_from_slice(&[]);
            for &(landing, ways) in &row.landings {
                match ways {
                    1 => *count += &self.counts[landing],
                    _ => *count += &self.counts[landing] * ways,
                }
            }
            *count *= &row.factor;
        }
    }

    fn cost(&self) -> u64 {
        self.counts.iter().map(|count| 100 + count.bits() / 4).sum()
    }
}

impl Walk {
    /// The start, if the answer has an exact form that is within the limits.
    pub(crate) fn exact_start(&self) -> Result<Square, Cause> {
        let Ask::Survive { start } = self.ask else {
            return Err(Cause::NoExactForm);
        };
        Quantity::ExactSize.check(self.chain.size().longer_side())?;
        Quantity::ExactMoves.check(self.k)?;
        Ok(start)
    }
}

impl WalkSolver {
    pub(crate) fn exact(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<ExactChance> {
        let (start, chain) = (walk.exact_start()?, &walk.chain);
        let timeline = self
            .rolls
            .get(chain.clone(), || CountedRolls::timeline(chain));
        let CountedRolls { die, counts } = timeline.at(walk.k, budget)?;
        let (surviving, rolls) = (&counts[placer(chain)(start)], die.sides.pow(walk.k as u32));
        let common = surviving.gcd(&rolls);
        Ok(ExactChance {
            sides: die.sides.to_string(),
            surviving: surviving.to_string(),
            rolls: rolls.to_string(),
            fraction: match common == rolls {
                true => (surviving / common).to_string(),
                false => format!("{}/{}", surviving / &common, &rolls / &common),
            },
        })
    }
}
