//! Internal to doska: the practice judge.
//!
//! A [`Judge`] takes a [`Source`] through a [`problem::Problem`] and returns a [`Report`], which a
//! [`store::Store`] keeps.

pub mod browser;
mod catalogue;
mod error;
mod judge;
pub mod kattis;
mod language;
pub mod problem;
pub mod problems;
mod report;
mod sandbox;
mod solution;
mod source;
pub mod store;
mod toolchain;
mod verdict;

pub use catalogue::Catalogue;
pub use error::JudgeError;
pub use judge::{Judge, Progress};
pub use language::Language;
pub use report::{Case, NamedMistake, Origin, Report, Style, Text};
pub use sandbox::{Ending, Excess, Finished, Isolation, Layer, scratch_folder};
pub use solution::Program;
pub use source::{MAX_SOURCE_BYTES, Source};
pub use verdict::Verdict;
