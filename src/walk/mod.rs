//! A random walk on a board. The knight's puzzle and the robots' are two questions about one.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! // Two of a cornered knight's eight jumps stay on the board.
//! assert_eq!(solve(Puzzle::Knight, b"n=8 k=1 x=0 y=0", Notation::Exact)?, "1/4\n");
//! // On 2 × 2 a square is empty if both neighbours step away: 4 × ½ × ½.
//! assert_eq!(solve(Puzzle::Robots, b"n=2 k=1", Notation::Contest)?, "1.000000\n");
//! # Ok::<(), boardwalk::Error>(())
//! ```
//!
//! [`Rules`] become a [`Chain`], whose `row` says where a move can lead. `transitions` has the two
//! recurrences of a lesson. `values` and `emptiness` repeat those steps, or pick a tuned kernel that
//! equals them. `end` solves for their limits. `queries` turn the numbers into what the page shows, and `simulator` checks them by
//! rolling dice. `statement` reads, writes and edits a question.

mod chain;
mod emptiness;
mod end;
mod far;
mod kernels;
pub(crate) mod queries;
mod question;
mod rules;
mod simulator;
pub(crate) mod statement;
mod teams;
#[cfg(test)]
mod tests;
mod transitions;
mod values;

use std::cell::LazyCell;
use std::rc::Rc;

pub(crate) use self::chain::Chain;
use self::emptiness::Emptiness;
use self::end::{End, ExactEnd, Settled};
use self::far::Far;
use self::kernels::{KnightLongRun, KnightSeries, RobotsEmptiness, Tuned, knight_leap};
use self::queries::{
    Aim, AnswerSeries, CountedRolls, HistoryKey, MixingSoFar, Power, StoppingSoFar,
};
pub(crate) use self::question::{Ask, Question, Walk};
pub(crate) use self::rules::Rules;
use self::simulator::{Simulator, StandIn};
use self::transitions::Transitions;
use self::values::{Measure, Numbers, Values};
use crate::board::{Size, Square};
use crate::error::{Cause, Quantity};
use crate::experiment::{Dice, Experiments, Walker};
use crate::heat::Heatmap;
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Latest, Progress, Timeline};

const MEGABYTE: usize = 1 << 20;

type Checkpoints = Latest<(Chain, Measure), Timeline<Values>>;

/// What is remembered between queries about walks.
#[derive(Default)]
pub(crate) struct WalkSolver {
    transitions: SharedTransitions,
    survival: Checkpoints,
    fall: Checkpoints,
    asked: Checkpoints,
    position: Checkpoints,
    crowd: Checkpoints,
    far_survival: Far,
    far_position: Far,
    emptiness: Latest<Chain, Emptiness>,
    /// As in [`Far`], neighbouring landings have a place each.
    far_emptiness: [Latest<(usize, usize), Emptiness>; 2],
    rolls: Latest<(Chain, Measure), Timeline<CountedRolls>>,
    series: Latest<(Chain, Measure, Square), AnswerSeries>,
    far_series: Latest<(usize, Square, usize), KnightSeries>,
    history: Latest<HistoryKey, Vec<Heatmap>>,
    long_run: Latest<usize, KnightLongRun>,
    end: Latest<Chain, End>,
    knights_end: Latest<(usize, Measure), Option<Settled>>,
    exact_end: Latest<(Chain, Measure, Square), ExactEnd>,
    stopping: Latest<(Chain, Square), StoppingSoFar>,
    mixing: Latest<(Chain, Square), MixingSoFar>,
    /// Without a k, the average of all the powers.
    power: Latest<(Chain, Option<usize>), Power>,
    aim: Latest<Walk, Option<Aim>>,
    experiments: Experiments<Simulator>,
    herd: Latest<(Simulator, u32), Vec<(Walker, Dice)>>,
}

/// A matrix that is built only if a step needs it.
type LazyTransitions = Rc<LazyCell<Rc<Transitions>, Box<dyn FnOnce() -> Rc<Transitions>>>>;

fn lazy_transitions(chain: &Chain) -> LazyTransitions {
    let chain = chain.clone();
    Rc::new(LazyCell::new(Box::new(move || {
        Rc::new(Transitions::new(&chain))
    })))
}

/// All the measures of one chain use one matrix.
#[derive(Default)]
struct SharedTransitions(Latest<Chain, LazyTransitions>);

impl SharedTransitions {
    fn lazily(&mut self, chain: &Chain) -> LazyTransitions {
        self.0
            .get(chain.clone(), || lazy_transitions(chain))
            .clone()
    }

    fn of(&mut self, chain: &Chain) -> Rc<Transitions> {
        Rc::clone(&self.lazily(chain))
    }
}

impl WalkSolver {
    /// The answer as the command prints it.
    pub(crate) fn printed(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<String> {
        Ok(walk.ask.print(self.answer(walk, budget)?))
    }

    pub(crate) fn answer(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Decimal> {
        Ok(Decimal::from(match walk.ask.measure() {
            Some(measure) => self.at_start(walk, measure, budget)?,
            None => self.emptiness(walk, budget)?.expected(walk.k),
        }))
    }

    fn at_start(&mut self, walk: &Walk, measure: Measure, budget: &mut Budget) -> Progress<Scaled> {
        if measure == Measure::Survival && !walk.chain.can_fall() {
            return Ok(Scaled::ONE);
        }
        Ok(self.numbers(walk, measure, budget)?.at(walk.start))
    }

    /// After the walk's k moves, or in its end.
    fn numbers(
        &mut self,
        walk: &Walk,
        measure: Measure,
        budget: &mut Budget,
    ) -> Progress<&dyn Numbers> {
        let chain = &walk.chain;
        let is_too_large = Quantity::EndSquares.check(chain.size().area()).is_err();
        Ok(match Tuned::matching(chain) {
            _ if !walk.is_endless => self.values(chain, measure, walk.k, budget)?,
            Some(Tuned::Knight(n)) if is_too_large => self.knights_end(n, measure, budget)?,
            _ => self.end(chain)?.settled(measure, budget)?,
        })
    }

    fn end(&mut self, chain: &Chain) -> Result<&mut End, Cause> {
        Quantity::EndSquares.check(chain.size().area())?;
        Ok(self.end.get(chain.clone(), || {
            End::new(chain, self.transitions.of(chain))
        }))
    }

    /// The knight is sure to fall, which settles all but how long that takes.
    fn knights_end(
        &mut self,
        n: usize,
        measure: Measure,
        budget: &mut Budget,
    ) -> Progress<&Settled> {
        let (size, known) = (Size::n_by_n(n), self.knights_end.get((n, measure), || None));
        let values = match (&*known, measure) {
            (Some(_), _) => Vec::new(),
            (_, Measure::Time) => {
                let long_run = self.long_run.get(n, || KnightLongRun::new(n));
                let lasts = |it| Ok(Scaled::ONE * long_run.lifetime(it, budget)?.expected_moves);
                size.squares().map(lasts).collect::<Progress<_>>()?
            }
            (_, Measure::Fall) => vec![Scaled::ONE; size.area()],
            (_, Measure::Return) => vec![Scaled::INFINITE; size.area()],
            _ => vec![Scaled::ZERO; size.area()],
        };
        Ok(known.get_or_insert(Settled { size, values }))
    }

    fn values(
        &mut self,
        chain: &Chain,
        measure: Measure,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<&Values> {
        if let Some(Tuned::Knight(n)) = Tuned::matching(chain)
            && let Some(landing) = knight_leap::landing(n, measure, k)
        {
            let far = match measure {
                Measure::Survival => &mut self.far_survival,
                _ => &mut self.far_position,
            };
            return far.at(n, measure, landing, k, budget);
        }
        let (checkpoints, memory) = match measure {
            Measure::Survival => (&mut self.survival, 16 * MEGABYTE),
            Measure::Fall => (&mut self.fall, 8 * MEGABYTE),
            Measure::Position(_) => (&mut self.position, 32 * MEGABYTE),
            Measure::Crowd => (&mut self.crowd, 2 * MEGABYTE),
            _ => (&mut self.asked, 16 * MEGABYTE),
        };
        let timeline = checkpoints.get((chain.clone(), measure), || {
            let first = Values::new(chain, measure, self.transitions.lazily(chain));
            let bytes = first.bytes();
            Timeline::new(first, bytes, memory)
        });
        timeline.at(k, budget)
    }

    /// Only the walk's own step can be read from it.
    fn emptiness(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<&Emptiness> {
        if let (Some(Tuned::Robots(n)), Ask::Empty) = (Tuned::matching(&walk.chain), walk.ask)
            && let Some(landing) = RobotsEmptiness::landing(n, walk.k)
        {
            let make = || Emptiness::Robots(RobotsEmptiness::new(n, landing));
            let place = &mut self.far_emptiness[landing / RobotsEmptiness::STRIDE % 2];
            return place.get((n, landing), make).work_to(walk.k, budget);
        }
        self.every_emptiness(walk, budget)
    }

    fn every_emptiness(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<&Emptiness> {
        let Walk { chain, k, .. } = walk;
        // Only a question about robots has been held to their limits.
        if walk.ask != Ask::Empty {
            return Err(Cause::MissingValue {
                name: "robots".into(),
            }
            .into());
        }
        let make = || Emptiness::new(chain, || self.transitions.of(chain));
        self.emptiness.get(chain.clone(), make).work_to(*k, budget)
    }
}
