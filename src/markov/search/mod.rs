//! Chains whose states are found by search, and may differ from step to step.
//!
//! A [`Process`] says where each state leads. A [`Flow`] follows it forward, step by step, and a
//! [`Settling`] to its end. Both give the weight of each outcome, in floats or in fractions.

mod flow;
mod found;
mod settling;
mod weight;

pub(crate) use self::flow::Flow;
pub(crate) use self::found::{Process, Way};
pub(crate) use self::settling::Settling;
pub(crate) use self::weight::{Mass, Number, Paths, Product, Weight};
