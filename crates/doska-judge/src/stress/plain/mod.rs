//! Inputs as plain text, with no signature to say what they mean. Nothing here runs a program.
//!
//! Real inputs give a [`shape::Shape`], which says what counts what, and then a [`model::Model`],
//! which adds the ranges and rules that they all keep. [`Like`] makes inputs from a model, and
//! [`shrink`] cuts one down within it.

mod describe;
mod generate;
mod graph;
mod infer;
mod like;
mod model;
mod number;
mod propose;
mod read;
mod rule;
mod shape;
mod shrink;

pub use like::Like;
pub(super) use shrink::is_simpler;
pub use shrink::shrink;
