//! The boundary with JavaScript: thin adapters, and the one driver that reads the clock.
//!
//! Long work is a method of [`Engine`], which the page runs in a worker. Instant work (limits,
//! reading a field, editing a board) is a plain function, which the page calls directly.

#![allow(
    private_interfaces,
    reason = "only JavaScript can reach what this module exports"
)]

mod chain;
mod chase;
mod draws;
mod engine;
mod heat;
mod input;
mod js;
mod lessons;
mod programs;
mod queries;
mod rules;
mod self_check;
