//! The states of a drawing, and the ways from one to the next.

use std::rc::Rc;

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::rewards::Split;
use super::tracker::{Draw, Memory, Tracker};
use crate::draws::statement::{Bags, Draws, Formula, Value, Word};
use crate::markov::search::{Process, Way};
use crate::number::{Fraction, Quotient, Ratio};

/// Labels that the question does not tell apart.
pub(crate) struct Kind {
    pub(crate) labels: Vec<usize>,
    /// Where a repeat can be told from a new label, they weigh the same and are so many units.
    /// Otherwise they are all one.
    units: u16,
    /// Of a unit, in each bag.
    weights: Vec<u64>,
}

/// So many units of a kind have each come up so many times. The bag is 0 unless that matters.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Drawn {
    kind: u16,
    bag: u16,
    times: u32,
    units: u16,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// The one whose turn it is.
    pub(crate) bag: usize,
    /// One for each tracker.
    memories: Box<[Memory]>,
    /// Sorted, and empty where it does not matter.
    drawn: Box<[Drawn]>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Outcome {
    pub(crate) is_given: bool,
    /// Of the event, or of the part of the quantity that is no reward.
    pub(crate) value: Value,
    pub(crate) subject: Value,
}

/// The next draw is a unit of this kind that has come from this bag so many times.
#[derive(Clone, Copy)]
pub(crate) struct Branch {
    pub(crate) kind: usize,
    pub(crate) times: u32,
    pub(crate) chance: Ratio,
}

pub(crate) struct Drawing {
    bags: Rc<Bags>,
    until: Option<Formula>,
    given: Option<Formula>,
    asked: [Formula; 2],
    /// The first counts the draws.
    trackers: Vec<Tracker>,
    pub(crate) kinds: Vec<Kind>,
    /// For each bag and kind, or empty.
    rewards: Vec<Fraction>,
}

fn counts_repeats(tracker: &Tracker) -> bool {
    matches!(tracker.word, Word::Different | Word::Alike)
}

fn trackers(formulas: &[&Formula], draws: &Draws) -> Vec<Tracker> {
    let mut words = vec![Word::Draws];
    for word in formulas.iter().flat_map(|it| it.words()) {
        if !words.contains(word) {
            words.push(word.clone());
        }
    }
    // Other words need to know which draw it is, up to the last that they look at.
    let largest = draws.bags.labels.iter().filter_map(Value::number).max();
    let needed = words.iter().filter_map(|word| match *word {
        Word::Draw(place) => Some(place.into()),
        Word::Matches => largest.map(Fraction::floor),
        _ => draws.until.as_ref().map(|_| Fraction::ONE),
    });
    let needed = needed.max();
    let mut trackers = Vec::from_iter(
        words
            .into_iter()
            .map(|it| Tracker::new(it, formulas, &draws.bags)),
    );
    if let Some((fold, cap)) = trackers[0].fold.as_mut().zip(needed) {
        fold.tell_apart_below(cap);
    }
    trackers
}

/// For each label, its weight in each bag.
fn weights(bags: &Bags) -> Vec<Vec<u64>> {
    let mut weights = vec![vec![0; bags.contents.len()]; bags.labels.len()];
    for (bag, contents) in bags.contents.iter().enumerate() {
        contents
            .iter()
            .for_each(|(label, share)| weights[*label][bag] = share.ways);
    }
    weights
}

/// Whether several bags change as they take turns, so that it matters which one a label came from.
fn are_kept_apart(bags: &Bags) -> bool {
    bags.back != 1 && !bags.is_picked() && bags.contents.len() > 1
}

fn kinds(trackers: &[Tracker], bags: &Bags) -> Vec<Kind> {
    let has_units = trackers.iter().any(counts_repeats);
    let mut kinds = IndexMap::<Vec<u64>, Kind, FixedState>::default();
    for (label, weights) in weights(bags).into_iter().enumerate() {
        let mut told = Vec::from_iter(trackers.iter().map(|it| it.stand_ins[label] as u64));
        if has_units {
            told.extend(
                weights
                    .iter()
                    .copied()
                    .chain(are_kept_apart(bags).then_some(label as u64)),
            );
        }
        let kind = kinds.entry(told).or_insert_with(|| Kind {
            labels: Vec::new(),
            units: 0,
            weights: vec![0; weights.len()],
        });
        kind.labels.push(label);
        if has_units {
            (kind.units, kind.weights) = (kind.units + 1, weights);
        } else {
            kind.units = 1;
            kind.weights
                .iter_mut()
                .zip(weights)
                .for_each(|(sum, it)| *sum += it);
        }
    }
    kinds.into_values().collect()
}

/// Whatever has been drawn, a draw of a kind is each of its labels in proportion to their first weights.
fn mean_rewards(kinds: &[Kind], bags: &Bags, rewards: &[Fraction]) -> Vec<Fraction> {
    let weights = weights(bags);
    let mean = |bag: usize, kind: &Kind| {
        let (mut sum, mut total) = (Fraction::ZERO, Fraction::ZERO);
        for &label in &kind.labels {
            let weight = Quotient::new(weights[label][bag], 1).into();
            (sum, total) = (&sum + &(&rewards[label] * &weight), &total + &weight);
        }
        sum.over(&total).unwrap_or(Fraction::ZERO)
    };
    (0..bags.contents.len())
        .flat_map(|bag| kinds.iter().map(move |it| mean(bag, it)))
        .collect()
}

impl Drawing {
    /// The smallest that gives the answer.
    pub(crate) fn of_answer(draws: &Draws) -> Self {
        let nothing = Formula::Constant(Value::Missing);
        if draws.ask.is_event() {
            return Self::new(draws, [draws.ask.clone(), nothing]);
        }
        let Split { rewards, rest } = Split::of(&draws.ask, &draws.bags);
        let mut drawing = Self::new(draws, [rest, nothing]);
        if rewards.iter().any(|it| *it != Fraction::ZERO) {
            drawing.rewards = mean_rewards(&drawing.kinds, &draws.bags, &rewards);
        }
        drawing
    }

    /// One that also knows a quantity to show. It has no rewards.
    pub(crate) fn of_subject(draws: &Draws, subject: Formula) -> Self {
        Self::new(draws, [draws.ask.clone(), subject])
    }

    fn new(draws: &Draws, asked: [Formula; 2]) -> Self {
        let formulas = Vec::from_iter(asked.iter().chain(&draws.until).chain(&draws.given));
        let trackers = trackers(&formulas, draws);
        Self {
            bags: Rc::clone(&draws.bags),
            until: draws.until.clone(),
            given: draws.given.clone(),
            kinds: kinds(&trackers, &draws.bags),
            asked,
            trackers,
            rewards: Vec::new(),
        }
    }

    fn value(&self, formula: &Formula, state: &State) -> Value {
        formula.value(&|word| {
            let mut all = self.trackers.iter().zip(&state.memories);
            match all
                .find(|it| it.0.word == *word)
                .filter(|_| *word != Word::Bag)
            {
                Some((tracker, memory)) => tracker.value(memory, &self.bags),
                None => self.bags.names[state.bag].clone(),
            }
        })
    }

    /// The bag as `Drawn` has it.
    fn source(&self, state: &State) -> u16 {
        if are_kept_apart(&self.bags) {
            state.bag as u16
        } else {
            0
        }
    }

    fn left_in_bag(&self, state: &State) -> u64 {
        let own = state.drawn.iter().filter(|it| it.bag == self.source(state));
        let drawn: u64 = own
            .map(|it| u64::from(it.times) * u64::from(it.units))
            .sum();
        self.bags.total(state.bag) + drawn * u64::from(self.bags.back) - drawn
    }

    pub(crate) fn branches(&self, state: &State) -> Vec<Branch> {
        let (total, source, mut branches) =
            (self.left_in_bag(state), self.source(state), Vec::new());
        let mut groups = state.drawn.iter().filter(|it| it.bag == source).peekable();
        for (kind, Kind { units, weights, .. }) in self.kinds.iter().enumerate() {
            let mut add = |times: u32, units: u16| {
                let weight = weights[state.bag] + u64::from(times) * u64::from(self.bags.back)
                    - u64::from(times);
                let chance = Ratio::new(weight * u64::from(units), total);
                branches.extend((chance.ways > 0).then_some(Branch {
                    kind,
                    times,
                    chance,
                }));
            };
            let mut fresh = *units;
            while let Some(group) = groups.next_if(|it| usize::from(it.kind) == kind) {
                add(group.times, group.units);
                fresh -= group.units;
            }
            add(0, fresh);
        }
        branches
    }

    pub(crate) fn after(&self, state: &State, Branch { kind, times, .. }: Branch) -> State {
        let (bag, label) = (self.source(state), self.kinds[kind].labels[0]);
        let elsewhere = state
            .drawn
            .iter()
            .filter(|it| usize::from(it.kind) == kind && it.bag != bag);
        let draw = Draw {
            label,
            before: &state.memories[0].count,
            times: times + elsewhere.map(|it| it.times).sum::<u32>(),
        };
        let all = self.trackers.iter().zip(&state.memories);
        let memories: Box<[_]> = all
            .map(|(tracker, it)| tracker.after(it, &draw, &self.bags))
            .collect();
        let (kind, most) = (kind as u16, self.times_that_matter(&memories));
        let mut drawn = Vec::new();
        if most > 0 {
            drawn.reserve_exact(state.drawn.len() + 1);
            drawn.extend(state.drawn.iter().copied());
            let place = |drawn: &[Drawn], times| {
                drawn.binary_search_by_key(&(kind, bag, times), |it| (it.kind, it.bag, it.times))
            };
            if let Ok(at) = place(&drawn, times) {
                drawn[at].units -= 1;
                drawn.retain(|it| it.units > 0);
            }
            let times = (times + 1).min(most);
            match place(&drawn, times) {
                Ok(at) => drawn[at].units += 1,
                Err(at) => drawn.insert(
                    at,
                    Drawn {
                        kind,
                        bag,
                        times,
                        units: 1,
                    },
                ),
            }
        }
        State {
            bag: self.bags.turn_after(state.bag),
            memories,
            drawn: drawn.into(),
        }
    }

    /// Up to how many times it still matters how often a unit has come up.
    fn times_that_matter(&self, memories: &[Memory]) -> u32 {
        let all = self.trackers.iter().zip(memories);
        let open = all.filter(|(tracker, it)| counts_repeats(tracker) && !tracker.is_full(it));
        let most = open.map(|it| {
            if it.0.word == Word::Alike {
                u32::MAX
            } else {
                1
            }
        });
        if self.bags.back == 1 {
            most.max().unwrap_or(0)
        } else {
            u32::MAX
        }
    }

    /// The value from which the question does not tell a count's values apart, if there is one.
    pub(crate) fn cap_of(&self, word: &Word) -> Option<usize> {
        let fold = self
            .trackers
            .iter()
            .find(|it| it.word == *word)?
            .fold
            .as_ref()?;
        fold.cap.as_ref()?.small()?.try_into().ok()
    }

    /// Whether a branch's `times` tells a repeat from a new label.
    pub(crate) fn has_repeats(&self, kind: usize) -> bool {
        self.kinds[kind].units > 1
    }
}

impl Process for Drawing {
    type State = State;
    type Outcome = Outcome;

    fn starts(&self) -> Vec<(State, Ratio)> {
        let state = |bag| State {
            bag,
            memories: self.trackers.iter().map(Tracker::first).collect(),
            drawn: Box::default(),
        };
        self.bags
            .starts()
            .into_iter()
            .map(|(bag, chance)| (state(bag), chance))
            .collect()
    }

    fn stops(&self, state: &State) -> bool {
        let has_drawn = state.memories[0].count != Fraction::ZERO;
        has_drawn
            && self
                .until
                .as_ref()
                .is_some_and(|it| self.value(it, state).happens())
            || self.bags.back == 0 && self.left_in_bag(state) == 0
    }

    fn row(&self, from: &State) -> Vec<Way<State>> {
        let way = |branch: Branch| Way {
            to: self.after(from, branch),
            chance: branch.chance,
            reward: (from.bag * self.kinds.len() + branch.kind) as u32,
        };
        self.branches(from).into_iter().map(way).collect()
    }

    fn outcome(&self, state: &State) -> Outcome {
        Outcome {
            is_given: self
                .given
                .as_ref()
                .is_none_or(|it| self.value(it, state).happens()),
            value: self.value(&self.asked[0], state),
            subject: self.value(&self.asked[1], state),
        }
    }

    fn rewards(&self) -> &[Fraction] {
        &self.rewards
    }

    fn bytes(state: &State) -> usize {
        let digits = state.memories.iter().map(|it| match &it.count {
            Fraction::Whole(_) => 0,
            Fraction::Other(it) => 100 + (it.top.bits() + it.bottom.bits()) as usize / 8,
        });
        16 + size_of_val(&*state.memories) + size_of_val(&*state.drawn) + digits.sum::<usize>()
    }
}
