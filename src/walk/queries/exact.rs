//! The answer as whole numbers: how many of the equally likely rolls count, or for a number of moves,
//! their total over all the rolls. The die is rolled k times even after the piece has stopped.

use std::rc::Rc;

use num_bigint::BigUint;
use num_integer::Integer;
use serde::Serialize;
use tsify::Tsify;

use crate::board::{Square, eighth};
use crate::error::{Cause, Quantity};
use crate::walk::kernels::Tuned;
use crate::walk::{Chain, End, ExactEnd, MEGABYTE, Measure, Walk, WalkSolver};
use crate::work::{Budget, Progress, Recurrence, Timeline};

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

/// The count from each square. Where the rules are symmetric, an eighth stands for all.
#[derive(Clone)]
pub(in crate::walk) struct CountedRolls {
    die: Rc<CommonDie>,
    counts: Vec<BigUint>,
    rolls: BigUint,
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
    counts_a_move: bool,
}

fn is_symmetric(chain: &Chain, measure: Measure) -> bool {
    chain.is_symmetric() && !matches!(measure, Measure::Arrival(_))
}

/// Gives the place of a square's count.
fn placer(chain: &Chain, measure: Measure) -> impl Fn(Square) -> usize {
    let (size, is_symmetric) = (chain.size(), is_symmetric(chain, measure));
    move |square| match is_symmetric {
        true => eighth::index(square, size.width),
        false => size.index(square),
    }
}

impl CountedRolls {
    fn timeline(chain: &Chain, measure: Measure) -> Timeline<Self> {
        let squares: Vec<Square> = match is_symmetric(chain, measure) {
            true => eighth::squares(chain.size().width).collect(),
            false => chain.size().squares().collect(),
        };
        let place = placer(chain, measure);
        let row = |&square: &Square| {
            let branches = chain.row(square);
            CountedRow {
                factor: branches[0].chance.out_of.into(),
                landings: branches
                    .into_iter()
                    .filter_map(|branch| Some((place(branch.to?), branch.chance.ways)))
                    .collect(),
                counts_a_move: measure.counts_a_move(chain, square),
            }
        };
        // Until the common die is known, a row's factor holds the sides of its own.
        let mut rows: Vec<CountedRow> = squares.iter().map(row).collect();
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
        let first = Self {
            die: Rc::new(CommonDie { sides, rows }),
            counts: squares
                .iter()
                .map(|&it| measure.at_first(chain, Some(it)).into())
                .collect(),
            rolls: 1u8.into(),
        };
        Timeline::new(first, squares.len() * most_bits / 8, 4 * MEGABYTE)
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
            if row.counts_a_move {
                *count += &next.rolls;
            }
        }
    }

    fn cost(&self) -> u64 {
        let terms: usize = self.die.rows.iter().map(|row| row.landings.len() + 1).sum();
        terms as u64 * (20 + self.rolls.bits() / 32)
    }
}

impl Walk {
    /// The recurrence behind the answer, if that has an exact form within the limits.
    fn exact_measure(&self) -> Result<Measure, Cause> {
        let (measure, size) = (
            self.ask.measure().ok_or(Cause::NoExactForm)?,
            self.chain.size(),
        );
        if self.is_endless {
            Quantity::ExactEndSquares.check(size.area())?;
        } else if let Some(Tuned::Knight(n)) = Tuned::matching(&self.chain) {
            Quantity::ExactSize.check(n)?;
            Quantity::ExactMoves.check(self.k)?;
        } else {
            Quantity::OtherExactSquares.check(size.area())?;
            Quantity::OtherExactMoves.check(self.k)?;
        }
        Ok(measure)
    }

    pub(crate) fn check_exact(&self) -> Result<(), Cause> {
        self.exact_measure().map(drop)
    }
}

impl WalkSolver {
    pub(crate) fn exact(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<ExactChance> {
        let (measure, chain) = (walk.exact_measure()?, &walk.chain);
        if walk.is_endless {
            let (ends, start) = (
                self.end
                    .get(chain.clone(), || {
                        End::new(chain, self.transitions.of(chain))
                    })
                    .ends(),
                walk.start,
            );
            let exact = self.exact_end.get((chain.clone(), measure, start), || {
                ExactEnd::new(ends, measure, start)
            });
            let (top, bottom) =
                exact.finish(measure, !Measure::Time.counts_a_move(chain, start), budget)?;
            return Ok(ExactChance::new(&top, &bottom, &BigUint::ZERO));
        }
        let make = || CountedRolls::timeline(chain, measure);
        let timeline = self.rolls.get((chain.clone(), measure), make);
        let CountedRolls { die, counts, rolls } = timeline.at(walk.k, budget)?;
        let counted = &counts[placer(chain, measure)(walk.start)];
        Ok(ExactChance::new(counted, rolls, &die.sides))
    }
}

impl ExactChance {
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
