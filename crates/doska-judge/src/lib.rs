//! Internal to doska: the practice judge.

pub mod problem;
pub mod problems;
