//! The chase's queries.
