//! The knight on boards with walls: against exhaustive search, known answers and the checker.

mod families;
mod limits;
mod proofs;
mod solving;
mod stories;
mod support;
