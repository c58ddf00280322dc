//! A chain's rows, checked.

use std::cell::RefCell;
use std::rc::Rc;

use crate::error::{Cause, Quantity, excerpt};
use crate::input::link::items;
use crate::input::states::row_weights;
use crate::number::{Ratio, whole};

thread_local! {
    /// Every query reads its link again, and a drag changes one row of up to 40,000 chances.
    static LAST_READ: RefCell<Vec<Rc<Row>>> = const { RefCell::new(Vec::new()) };
}

/// The ways to go from one state, in the order of the faces of its die.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// As the link has it.
    pub(super) text: String,
    /// A packed row may have a state twice.
    pub(super) targets: Vec<usize>,
    /// None is 0.
    pub(super) weights: Vec<u64>,
    pub(super) sides: u64,
}

impl Row {
    fn read(text: &str, from: usize, states: usize) -> Result<Self, Cause> {
        let (is_packed, found) = (text.contains(':'), text.split(',').count());
        if !is_packed && found != states {
            return Err(Cause::RowLength {
                row: from + 1,
                expected: states,
                found,
            });
        }
        let (mut targets, mut chances) = (Vec::new(), Vec::new());
        for (place, cell) in text.split(',').enumerate().filter(|it| it.1 != "0") {
            let (to, chance) = match cell.split_once(':') {
                Some((to, chance)) => (read_state(to, states)?, chance),
                None if is_packed => {
                    return Err(Cause::NotInForm {
                        text: excerpt(cell),
                        form: "state:chance",
                    });
                }
                None => (place, cell),
            };
            let chance = Ratio::read(chance)?;
            if chance.ways > 0 {
                targets.push(to);
                chances.push(chance);
            }
        }
        let weights = row_weights(&chances, from)?;
        Ok(Self {
            text: text.trim().to_owned(),
            targets,
            sides: weights.iter().sum(),
            weights,
        })
    }

    pub(super) fn is_in_decimals(&self) -> bool {
        !self.text.contains('/')
    }
}

pub(super) fn read_state(text: &str, states: usize) -> Result<usize, Cause> {
    let (state, last) = (whole::read(text)? as usize, states - 1);
    (state <= last)
        .then_some(state)
        .ok_or(Cause::NoSuchState { state, last })
}

pub(super) fn read_rows(text: &str) -> Result<Rc<[Rc<Row>]>, Cause> {
    items(text).next().ok_or(Cause::NoChain)?;
    let states = Quantity::States.check(items(text).count())?;
    LAST_READ.with_borrow_mut(|last| {
        let row = |(from, text): (usize, &str)| match last.get(from) {
            Some(known) if last.len() == states && known.text == text => Ok(Rc::clone(known)),
            _ => Row::read(text, from, states).map(Rc::new),
        };
        *last = items(text).enumerate().map(row).collect::<Result<_, _>>()?;
        Ok(last.as_slice().into())
    })
}
