//! Every outcome, as a grid: the first draws go across, and the later ones up.

use serde::Serialize;
use tsify::Tsify;

use crate::draws::run::Run;
use crate::draws::statement::{Bags, Draws};

const LONGEST_SIDE: usize = 36;
/// Up to so many balls, each has a row of its own, so that all outcomes are equally likely.
const MOST_BALLS: u64 = 12;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OutcomeCell {
    pub(crate) chance: f64,
    pub(crate) is_given: bool,
    pub(crate) happens: bool,
    subject: String,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OutcomeGrid {
    /// The labels of each column and of each row. Where a bag is picked, its name comes first.
    across: Vec<Vec<String>>,
    up: Vec<Vec<String>>,
    /// By rows from the bottom.
    pub(crate) cells: Vec<OutcomeCell>,
    /// Whether all that are possible are equally likely.
    pub(crate) is_even: bool,
}

/// What one draw may give: a label, and where balls are told apart, which of its balls.
type Choice = (usize, Option<u64>);

fn choices(bags: &Bags, draw: usize, has_balls: bool) -> Vec<Choice> {
    if bags.is_picked() {
        return (0..bags.labels.len()).map(|it| (it, None)).collect();
    }
    let contents = bags.contents[draw % bags.contents.len()].iter();
    let count = |ways: u64| if has_balls { ways } else { ways.min(1) };
    let balls = contents.flat_map(|(label, it)| {
        (0..count(it.ways)).map(|ball| (*label, has_balls.then_some(ball)))
    });
    balls.collect()
}

fn every_sequence(places: &[Vec<Choice>]) -> Option<Vec<Vec<Choice>>> {
    places
        .iter()
        .try_fold(vec![Vec::new()], |all: Vec<Vec<Choice>>, choices| {
            let longer = all
                .iter()
                .flat_map(|first| choices.iter().map(move |it| [&first[..], &[*it]].concat()));
            (all.len() * choices.len() <= LONGEST_SIDE).then(|| longer.collect())
        })
}

impl Draws {
    /// The sequences of the columns and of the rows, if they are few enough.
    pub(super) fn axes(&self) -> Option<[Vec<Vec<Choice>>; 2]> {
        let (bags, k) = (&*self.bags, self.k.filter(|it| (1..=10).contains(it))?);
        let are_few = (0..bags.contents.len()).all(|it| bags.total(it) <= MOST_BALLS);
        let with = |has_balls| {
            let pick = Vec::from_iter((0..bags.pick.len()).map(|it| (it, None)));
            let draws = (0..k).map(|draw| choices(bags, draw, has_balls));
            let places = Vec::from_iter(bags.is_picked().then_some(pick).into_iter().chain(draws));
            let (first, later) = places.split_at(places.len().div_ceil(2));
            Some([every_sequence(first)?, every_sequence(later)?])
        };
        let may_have_balls = are_few && bags.are_counts() && bags.back < 2;
        may_have_balls
            .then(|| with(true))
            .flatten()
            .or_else(|| with(false))
    }

    /// After a stop the draws go on unheeded, so that the outcomes stay equally likely.
    fn cell(&self, sequence: &[Choice]) -> OutcomeCell {
        let bags = &*self.bags;
        let (pick, draws) = sequence.split_at(usize::from(bags.is_picked()));
        let bag = pick.first().map_or(0, |it| it.0);
        let mut chance = bags
            .starts()
            .iter()
            .find(|it| it.0 == bag)
            .map_or(0.0, |it| it.1.to_f64());
        let (mut run, mut stopped, mut taken) = (Run::new(self, bag), None, Vec::new());
        for (draw, &choice) in draws.iter().enumerate() {
            if stopped.is_none() && run.is_over(self) {
                stopped = Some(run.clone());
            }
            let (left, (label, ball)) = (&run.left[run.bag], choice);
            let place = bags.contents[run.bag].iter().position(|it| it.0 == label);
            let is_gone = ball.is_some() && bags.back == 0 && taken.contains(&(run.bag, choice));
            match (
                place.filter(|&it| left[it] > 0 && !is_gone),
                left.iter().sum::<u64>(),
            ) {
                // An empty bag gives nothing, so its outcome goes in the first of the cells.
                (_, 0) => chance *= f64::from(choices(bags, draw, ball.is_some())[0] == choice),
                (None, _) => chance = 0.0,
                (Some(place), total) => {
                    chance *= ball.map_or(left[place], |_| 1) as f64 / total as f64;
                    taken.push((run.bag, choice));
                    run.take(place, self);
                }
            }
        }
        let run = stopped.unwrap_or(run);
        OutcomeCell {
            chance,
            is_given: run.is_given(self),
            happens: self.ask.is_event() && run.value(&self.ask, self).happens(),
            subject: run.value(&self.subject(), self).to_string(),
        }
    }

    pub(crate) fn outcomes(&self) -> Option<OutcomeGrid> {
        let [across, up] = self.axes()?;
        let sequences = up
            .iter()
            .flat_map(|later| across.iter().map(move |first| [&first[..], later].concat()));
        let cells = Vec::from_iter(sequences.map(|it| self.cell(&it)));
        let likeliest = cells.iter().map(|it| it.chance).fold(0.0, f64::max);
        let named = |axis: &[Vec<Choice>], has_pick: bool| {
            let name = |(at, &(place, _)): (usize, &Choice)| match has_pick && at == 0 {
                true => self.bags.names[place].to_string(),
                false => self.bags.labels[place].to_string(),
            };
            axis.iter()
                .map(|it| it.iter().enumerate().map(name).collect())
                .collect()
        };
        Some(OutcomeGrid {
            across: named(&across, self.bags.is_picked()),
            up: named(&up, false),
            is_even: cells
                .iter()
                .all(|it| it.chance == 0.0 || it.chance > likeliest * (1.0 - 1e-12)),
            cells,
        })
    }

    /// How many equally likely sequences there are, if they can be counted in a table.
    pub(super) fn sequences(&self) -> Option<u64> {
        let (bags, count) = (&*self.bags, self.bags.contents.len());
        let ways = |draw: usize| {
            let gone = if bags.back == 0 {
                (draw / count) as u64
            } else {
                0
            };
            bags.total(draw % count)
                .checked_sub(gone)
                .filter(|&it| it > 0)
        };
        let is_plain = !bags.is_picked() && bags.are_counts() && bags.back < 2;
        let mut draws = 0..self.k.filter(|_| is_plain)?;
        draws.try_fold(1u64, |all, draw| {
            all.checked_mul(ways(draw)?).filter(|&it| it <= 1_000_000)
        })
    }
}
