//! A problem of dice and bags that has been checked.

use std::rc::Rc;

use super::bags::Bags;
use super::formula::{Formula, Word};
use crate::error::{Cause, Quantity};
use crate::input::link::{Link, steps};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draws {
    pub(crate) bags: Rc<Bags>,
    /// The most draws, unless there is no limit.
    pub(crate) k: Option<usize>,
    pub(crate) until: Option<Formula>,
    pub(crate) ask: Formula,
    pub(crate) given: Option<Formula>,
}

impl Draws {
    pub(crate) fn read(link: &Link) -> Result<Self, Cause> {
        let bags = Rc::new(Bags::read(link)?);
        let formula = |name| {
            let read = |text: &str| match text.trim() {
                "" => Ok(None),
                text => Formula::read(text, &bags, name == "ask").map(Some),
            };
            link.read(name, read).map(Option::flatten)
        };
        let (until, given) = (formula("until")?, formula("given")?);
        let ask = match formula("ask")? {
            Some(ask) => ask,
            None if until.is_some() => Formula::Word(Word::Draws),
            None if link.get("bag").is_none() => Formula::read("sum=7", &bags, true)?,
            None => Formula::Word(Word::Count(vec![0])),
        };
        let k = link.read("k", |it| steps(it, Quantity::Draws))?;
        let k = k.unwrap_or(until.is_none().then_some(2));
        Ok(Self {
            bags,
            k,
            until,
            ask,
            given,
        })
    }

    pub(crate) fn with_k(&self, k: Option<usize>) -> Self {
        Self { k, ..self.clone() }
    }

    /// Whether its caches are likely to take tens of megabytes.
    pub(crate) fn is_large(&self) -> bool {
        self.k.is_some_and(|k| k * self.bags.labels.len() > 10_000)
    }

    /// The quantity that pictures show.
    pub(crate) fn subject(&self) -> Formula {
        let fallback = match self.ask.is_event() && self.until.is_some() {
            true => &Formula::Word(Word::Draws),
            false => &self.ask,
        };
        self.ask.subject().unwrap_or(fallback).clone()
    }
}
