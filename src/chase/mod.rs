//! The chase: A and B race to each other's start.

/// What is remembered between queries about the chase.
#[derive(Default)]
pub(crate) struct ChaseSolver {}
