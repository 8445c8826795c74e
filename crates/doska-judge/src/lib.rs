//! Internal to doska: the practice judge.
//!
//! A [`Judge`] takes a [`Source`] through a [`problem::Problem`] and returns a [`Report`], which a
//! [`store::Store`] keeps.

#[macro_use]
mod text;

pub mod browser;
mod cache;
mod catalogue;
pub mod course;
mod difference;
mod error;
mod exam;
mod hooks;
pub mod interrupt;
mod judge;
mod language;
pub mod package;
pub mod problem;
mod report;
mod sandbox;
mod scene;
mod scoring;
pub mod signature;
mod solution;
mod source;
pub mod store;
pub mod stress;
mod verdict;
mod verify;

doska_words::catalogue!();

pub use catalogue::Catalogue;
pub use difference::Difference;
pub use error::JudgeError;
pub use judge::{Judge, Progress};
pub use language::Language;
pub use report::{
    Case, GroupScore, NamedMistake, Origin, Report, Score, Secret, Style, points, points_of,
};
pub use sandbox::{
    Ending, Excess, Finished, Isolation, Job, Launcher, Layer, Scratch, Shortage, scratch_folder,
};
pub use solution::{Program, with_resident_compilers};
pub use source::{MAX_SOURCE_BYTES, Source};
pub use text::Text;
pub use verdict::Verdict;
pub use verify::Verification;
