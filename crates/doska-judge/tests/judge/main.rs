//! The judge, on a toy problem: the sum of a square of numbers.

mod compiled;
#[cfg(target_os = "linux")]
mod isolation;
mod java;
#[cfg(target_os = "linux")]
mod launcher;
mod limits;
mod puzzles;
mod python;
mod store;
mod submit;
mod toy;
