//! A walk as a link to the chain's tab.

use num_integer::Integer;

use crate::board::Square;
use crate::error::{Cause, Quantity};
use crate::input::link::{Link, joined};
use crate::input::states::{write_names, write_row, write_start, write_states};
use crate::markov::Model;
use crate::number::Ratio;
use crate::order::sort;
use crate::walk::model::{BoardModel, FALLEN, FLAGS, OPEN, STANDING};
use crate::walk::question::{Ask, Question, Walk};
use crate::walk::rules::{Mover, Rules};

impl Question {
    /// A link that gives the knight a `matrix` is a chain's. This is that chain's own link.
    pub(crate) fn typed_chain(link: &Link) -> Result<Option<String>, Cause> {
        if !(link.is_to("knight") || link.is_to("")) || link.get("matrix").is_none() {
            return Ok(None);
        }
        let (question, walk) = Self::read(link)?;
        question.as_chain(&walk, "").map(Some)
    }

    /// Its states are the squares, and being off the board, which is called `off`.
    pub(crate) fn as_chain(&self, walk: &Walk, off: &str) -> Result<String, Cause> {
        let rest = self.rules.rest;
        let model = BoardModel::try_from(&Rules {
            rest: Ratio::NEVER,
            ..self.rules.clone()
        })?;
        let (area, is_typed) = (
            model.size().area(),
            matches!(self.rules.mover, Mover::Matrix(_)),
        );
        let squares = (0..area).filter(|&it| is_typed || !model.is_wall(it));
        let states = Vec::from_iter(squares.chain(model.can_fall_off().then_some(area)));
        let count = Quantity::States.check(states.len())?;
        let number = |state| states.partition_point(|&it| it < state);
        let those = |is_in: &dyn Fn(usize) -> bool| {
            write_states((0..count).filter(|&it| is_in(states[it])))
        };

        let row = |&from: &usize| {
            let ways = Vec::from_iter(model.row(from).into_iter().map(|it| (number(it.0), it.1)));
            let as_decimal = model.square(from).is_none_or(|it| walk.is_in_decimals(it));
            let ways = if is_typed {
                with_its_die(ways)
            } else {
                merged(ways)
            };
            write_row(&ways, count, as_decimal)
        };
        let name = |&state: &usize| match model.square(state) {
            Some(Square { x, .. }) if model.size().is_strip() => x.to_string(),
            Some(Square { x, y }) => format!("({x}, {y})"),
            None => off.to_owned(),
        };
        let names = if is_typed {
            self.names.clone()
        } else {
            states.iter().map(name).collect()
        };
        let (ask, to) = match self.ask {
            Ask::Survive => ("at", Some(those(&|it| model.has(STANDING, it)))),
            Ask::Flag => ("reach", Some(those(&|it| model.has(FLAGS, it)))),
            Ask::Time => ("time", Some(those(&|it| !model.has(OPEN, it)))),
            Ask::At(to) => ("at", Some(those(&|it| it == model.state(to)))),
            Ask::Return => ("return", None),
            Ask::Empty => return Err(Cause::MissingValue { name: "ask".into() }),
        };
        let k = if self.is_endless {
            "inf".into()
        } else {
            self.k.to_string()
        };
        let has_lost = is_typed && model.can_fall();
        Ok(joined(
            "chain",
            &[
                (
                    "matrix",
                    Some(Vec::from_iter(states.iter().map(row)).join(";")),
                ),
                ("names", write_names(&names)),
                ("rest", (rest.ways > 0).then(|| rest.to_string())),
                (
                    "start",
                    Some(write_start(number(walk.start_state()), count)),
                ),
                ("ask", Some(ask.into())),
                ("to", to),
                ("lost", has_lost.then(|| those(&|it| model.has(FALLEN, it)))),
                ("k", Some(k)),
            ],
        ))
    }
}

fn merged(mut ways: Vec<(usize, Ratio)>) -> Vec<(usize, Ratio)> {
    sort(&mut ways, |a, b| a.0.cmp(&b.0));
    ways.dedup_by(|next, kept| {
        kept.1.ways += if next.0 == kept.0 { next.1.ways } else { 0 };
        next.0 == kept.0
    });
    ways
}

/// A seed gives the same runs only with the same die. Where the chances would fit on a smaller
/// one, a face is set apart.
fn with_its_die(mut ways: Vec<(usize, Ratio)>) -> Vec<(usize, Ratio)> {
    if ways.iter().fold(0, |common, it| it.1.ways.gcd(&common)) > 1 {
        ways[0].1.ways -= 1;
        ways.insert(0, (ways[0].0, Ratio::new(1, ways[0].1.out_of)));
    }
    ways
}
