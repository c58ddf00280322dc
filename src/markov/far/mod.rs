//! The ways to a far k that serve any chain: strides where it is small, and leaps where it is large.

mod leap;
mod stride;
