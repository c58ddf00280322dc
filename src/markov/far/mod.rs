//! The ways to a far k that serve any chain: strides where it is small, and leaps where it is large.

mod course;
mod krylov;
mod leap;
mod stride;

pub(super) use self::course::Course;
pub(super) use self::krylov::Map;
pub(super) use self::leap::landing;
