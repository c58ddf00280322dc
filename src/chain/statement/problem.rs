//! From a link to its problem, and back.

use serde::Serialize;
use tsify::Tsify;

use crate::chain::model::{ChainModel, OTHERS, TARGETS};
use crate::chain::table::{read_rows, read_state};
use crate::error::{Cause, Quantity, excerpt};
use crate::input::link::{Link, choice, joined, steps};
use crate::input::states::{read_names, write_names, write_start, write_states};
use crate::markov::Measure;
use crate::number::{Fraction, Ratio};

/// The Land of Oz, from Kemeny, Snell and Thompson.
const FIRST_CHAIN: &str = "1/2,1/4,1/4;1/2,0,1/2;1/4,1/4,1/2";
const FIRST_K: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ChainAsk {
    /// The chance of being in a target. In the end, the expected share of the time spent there.
    At,
    /// The chance of having been in one, the start included.
    Reach,
    /// The expected steps until it is in one.
    Time,
    /// The expected steps until it is back at its start. k has no effect on it.
    Return,
}

const ASKS: [(&str, ChainAsk); 4] = [
    ("at", ChainAsk::At),
    ("reach", ChainAsk::Reach),
    ("time", ChainAsk::Time),
    ("return", ChainAsk::Return),
];

/// Only `read` makes one, so it has an answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChainProblem {
    pub(in crate::chain) model: ChainModel,
    /// One for each state, which may be blank.
    pub(crate) names: Vec<String>,
    /// The start's weights as they were given.
    pub(in crate::chain) weights: Vec<Fraction>,
    pub(in crate::chain) ask: ChainAsk,
    /// None in the end.
    pub(in crate::chain) k: Option<usize>,
}

impl ChainProblem {
    pub(crate) fn read(link: &Link) -> Result<Self, Cause> {
        let rows = link
            .read("matrix", read_rows)?
            .map_or_else(|| read_rows(FIRST_CHAIN), Ok)?;
        let states = rows.len();
        let read_rest = |text: &str| {
            let rest = Ratio::read(text)?.reduced();
            let mut dice = rows
                .iter()
                .map(|it| Ratio::sides_of_both(it.sides, rest.out_of));
            dice.find(Result::is_err).transpose().map(|_| rest)
        };
        let start = link.read("start", |text| read_start(text, states))?;
        let (weights, start) =
            start.map_or_else(|| read_start(&write_start(0, states), states), Ok)?;
        let asked = link.read("ask", |text| choice(text, &ASKS))?;
        let ask = asked.unwrap_or(ChainAsk::At);
        let set = |name| link.read(name, |text| read_set(text, states));
        let mut model = ChainModel {
            rest: link.read("rest", read_rest)?.unwrap_or(Ratio::NEVER),
            lost: set("lost")?.unwrap_or(vec![false; states]),
            stops: matches!(ask, ChainAsk::Reach | ChainAsk::Time),
            targets: Vec::new(),
            rows,
            start,
        };
        let absorbing = Vec::from_iter((0..states).map(|it| model.is_absorbing(it)));
        model.targets = match set("to")? {
            _ if ask == ChainAsk::Return && model.origin().1 > 0 => {
                return Err(Cause::SeveralStarts.of_param("start"));
            }
            _ if ask == ChainAsk::Return => model.start.iter().map(|&it| it > 0).collect(),
            Some(targets) => targets,
            None if model.stops && absorbing.contains(&true) => absorbing,
            None if asked.is_none() => (0..states).map(|it| it == 1.min(states - 1)).collect(),
            None => return Err(Cause::MissingValue { name: "to".into() }),
        };
        let names = link.read("names", |text| read_names(text, states))?;
        Ok(Self {
            names: names.unwrap_or(vec![String::new(); states]),
            k: link
                .read("k", |text| steps(text, Quantity::ChainSteps))?
                .unwrap_or(Some(FIRST_K)),
            model,
            weights,
            ask,
        })
    }

    /// Its link without k, but with these rows.
    pub(super) fn link(&self, rows: &[String]) -> String {
        let Self {
            model,
            weights,
            ask,
            ..
        } = self;
        let those = |set: &[bool]| write_states((0..set.len()).filter(|&it| set[it]));
        let is_first =
            weights[0] == Fraction::ONE && weights[1..].iter().all(|it| *it == Fraction::ZERO);
        let start = Vec::from_iter(weights.iter().map(Fraction::written)).join(",");
        joined(
            "chain",
            &[
                ("matrix", Some(rows.join(";"))),
                ("names", write_names(&self.names)),
                (
                    "rest",
                    (model.rest.ways > 0).then(|| model.rest.to_string()),
                ),
                ("start", (!is_first).then_some(start)),
                (
                    "ask",
                    ASKS.iter().find(|it| it.1 == *ask).map(|it| it.0.into()),
                ),
                (
                    "to",
                    (*ask != ChainAsk::Return).then(|| those(&model.targets)),
                ),
                (
                    "lost",
                    model.lost.contains(&true).then(|| those(&model.lost)),
                ),
            ],
        )
    }

    pub(super) fn row_texts(&self) -> Vec<String> {
        self.model.rows.iter().map(|it| it.text.clone()).collect()
    }

    /// None in the end, which a return always asks about.
    pub(crate) fn steps(&self) -> Option<usize> {
        self.k.filter(|_| self.ask != ChainAsk::Return)
    }

    pub(crate) fn with_k(&self, k: Option<usize>) -> Self {
        Self { k, ..self.clone() }
    }

    /// The model's one start, and the steps from there.
    pub(in crate::chain) fn origin(&self) -> (usize, Option<usize>) {
        let (origin, lead) = self.model.origin();
        (origin, self.steps().map(|k| k + lead))
    }

    /// What gives the answer from every start.
    pub(in crate::chain) fn measure(&self) -> Measure {
        match self.ask {
            ChainAsk::At | ChainAsk::Reach => Measure::Chance(TARGETS),
            ChainAsk::Time => Measure::Total(OTHERS),
            ChainAsk::Return => Measure::Return,
        }
    }

    pub(in crate::chain) fn is_a_count(&self) -> bool {
        matches!(self.ask, ChainAsk::Time | ChainAsk::Return)
    }
}

/// The weights, and the same on the smallest die.
fn read_start(text: &str, expected: usize) -> Result<(Vec<Fraction>, Vec<u64>), Cause> {
    let found = text.split(',').count();
    if found != expected {
        return Err(Cause::StateCount { expected, found });
    }
    let weight = |text: &str| match text.trim() {
        "" | "0" => Ok(Fraction::ZERO),
        text => Fraction::read(text)
            .filter(|it| !it.is_negative())
            .ok_or_else(|| Cause::NotAWeight {
                text: excerpt(text),
            }),
    };
    let weights: Vec<Fraction> = text.split(',').map(weight).collect::<Result<_, _>>()?;
    weights
        .iter()
        .find(|it| **it != Fraction::ZERO)
        .ok_or(Cause::NoStart)?;
    let (die, _) = Ratio::on_one_die(&Fraction::shares(&weights).ok_or(Cause::TooFine)?)?;
    Ok((weights, die))
}

fn read_set(text: &str, states: usize) -> Result<Vec<bool>, Cause> {
    let mut set = vec![false; states];
    for state in text.split(',').filter(|_| text != "none") {
        set[read_state(state, states)?] = true;
    }
    Ok(set)
}
