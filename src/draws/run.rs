//! One run of draws, made as a person would make them. It shares nothing with the Markov model.

use super::statement::{Draws, Formula, Value, Word};
use crate::experiment::Dice;
use crate::number::Fraction;

/// Of a very long run, so many of the first draws and of the last are kept. No formula looks at more.
const KEPT: usize = 10_000;

#[derive(Clone, PartialEq)]
pub(super) struct Run {
    /// The one whose turn it is.
    pub(super) bag: usize,
    /// The weight of each label of each bag.
    pub(super) left: Vec<Vec<u64>>,
    pub(super) draws: usize,
    pub(super) labels: Vec<usize>,
    /// For each label, how often it has come up, and its longest streak.
    times: Vec<usize>,
    streaks: Vec<usize>,
    streak: usize,
    /// The words that have to be kept up draw by draw, with their values.
    running: Vec<(Word, Value)>,
}

impl Run {
    pub(super) fn new(draws: &Draws, bag: usize) -> Self {
        let mut running = Vec::new();
        let formulas = draws.until.iter().chain(&draws.given).chain([&draws.ask]);
        for word in formulas.flat_map(Formula::words) {
            let first = match word {
                Word::Max | Word::Min => Value::Missing,
                Word::Product => 1.into(),
                Word::Sum | Word::Matches | Word::Seen(_) | Word::Different | Word::Alike => {
                    0.into()
                }
                _ => continue,
            };
            running.push((word.clone(), first));
        }
        let (bags, labels) = (&draws.bags.contents, draws.bags.labels.len());
        Self {
            bag,
            left: bags
                .iter()
                .map(|all| all.iter().map(|it| it.1.ways).collect())
                .collect(),
            draws: 0,
            labels: Vec::new(),
            times: vec![0; labels],
            streaks: vec![0; labels],
            streak: 0,
            running,
        }
    }

    /// With its bag picked at random, where one is picked.
    pub(super) fn begin(draws: &Draws, dice: &mut Dice) -> Self {
        Self::new(
            draws,
            dice.pick(&Vec::from_iter(draws.bags.pick.iter().map(|it| it.ways))),
        )
    }

    pub(super) fn is_over(&self, draws: &Draws) -> bool {
        Some(self.draws) == draws.k
            || self.left[self.bag].iter().all(|&it| it == 0)
            || self.draws > 0
                && draws
                    .until
                    .as_ref()
                    .is_some_and(|it| self.value(it, draws).happens())
    }

    pub(super) fn draw(&mut self, draws: &Draws, dice: &mut Dice) {
        self.take(dice.pick(&self.left[self.bag]), draws);
    }

    /// Draws the label that has this place in the bag whose turn it is.
    pub(super) fn take(&mut self, place: usize, Draws { bags, .. }: &Draws) {
        let label = bags.contents[self.bag][place].0;
        self.left[self.bag][place] += u64::from(bags.back);
        self.left[self.bag][place] -= 1;
        self.bag = bags.turn_after(self.bag);
        self.streak = if self.labels.last() == Some(&label) {
            self.streak + 1
        } else {
            1
        };
        self.streaks[label] = self.streaks[label].max(self.streak);
        self.times[label] += 1;
        self.draws += 1;
        self.labels.push(label);
        if self.labels.len() > 3 * KEPT {
            self.labels.drain(KEPT..2 * KEPT);
        }

        let (own, times) = (&bags.labels[label], self.times[label]);
        let number = own.number().unwrap_or(&Fraction::ZERO);
        for (word, value) in &mut self.running {
            let so_far = value.number().unwrap_or(number);
            let plus = |counts: bool| so_far + &usize::from(counts).into();
            *value = Value::Number(match word {
                Word::Sum => so_far + number,
                Word::Product => so_far * number,
                Word::Max => so_far.max(number).clone(),
                Word::Min => so_far.min(number).clone(),
                Word::Matches => plus(*own == self.draws.into()),
                Word::Different => plus(times == 1),
                Word::Seen(row) => plus(!value.happens() && self.labels.ends_with(row)),
                _ => so_far.clone().max(times.into()),
            });
        }
    }

    pub(super) fn value(&self, formula: &Formula, Draws { bags, .. }: &Draws) -> Value {
        let label = |it: Option<&usize>| it.map_or(Value::Missing, |&it| bags.labels[it].clone());
        formula.value(&|word| match word {
            Word::Draws => self.draws.into(),
            Word::Count(labels) => labels
                .iter()
                .map(|&it| self.times[it])
                .sum::<usize>()
                .into(),
            Word::Draw(place) => label(self.labels.get(place - 1)),
            Word::Last => label(self.labels.last()),
            Word::Streak(Some(only)) => self.streaks[*only].into(),
            Word::Streak(None) => self.streaks.iter().copied().max().unwrap_or(0).into(),
            Word::Bag => bags.names[self.bag].clone(),
            _ => self
                .running
                .iter()
                .find(|it| it.0 == *word)
                .map_or(Value::Missing, |it| it.1.clone()),
        })
    }

    pub(super) fn is_given(&self, draws: &Draws) -> bool {
        draws
            .given
            .as_ref()
            .is_none_or(|it| self.value(it, draws).happens())
    }

    /// Of one draw, in units of a budget.
    pub(super) fn cost(&self) -> u64 {
        let digits = self.running.iter().map(|it| match it.1.number() {
            Some(Fraction::Other(it)) => 500 + it.top.bits() + it.bottom.bits().pow(2) / 16,
            _ => 20,
        });
        100 + self.left[self.bag].len() as u64 + digits.sum::<u64>()
    }
}
