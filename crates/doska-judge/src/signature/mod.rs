//! A function problem's types. Reading, printing, bounds, inputs and shrinking all follow from them.

mod bounds;
mod compare;
mod describe;
mod generate;
mod literal;
mod measure;
mod named;
mod program_text;
mod shrink;
#[cfg(test)]
mod tests;
mod types;
mod value;

use serde::{Deserialize, Serialize};

pub use bounds::{Span, Values};
pub use compare::TOLERANCE;
pub(crate) use compare::is_close;
pub(crate) use generate::Scale;
pub(crate) use measure::Measure;
pub(crate) use shrink::Edit;
pub use types::{Scalar, Type};
pub use value::Value;

use crate::Text;

/// A solution as a function: a method of `class Solution`, a plain function of that name, or `solve`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signature {
    pub function: String,
    pub params: Vec<Param>,
    /// The answer's type, whether it is returned or left in an argument.
    pub answer: Type,
    /// The index of the argument that holds the answer after the call. Nothing is then returned.
    pub changes: Option<usize>,
    /// Whether the answer's outer list may come in any order.
    pub any_order: bool,
}

/// One argument, and its bounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Param {
    pub name: String,
    pub kind: Type,
    /// For each of [`Type::levels`], from the outermost. `None` where the author states no bound.
    pub sizes: Vec<Option<Span>>,
    pub values: Option<Values>,
    /// Whether it has rows of one length: a `T[][]`, or a `string[]` that is given `rows` and `cols`.
    pub is_grid: bool,
    /// A grid with as many columns as rows.
    pub is_square: bool,
    /// The most cells of a grid.
    pub cells: Option<usize>,
    /// For a `[row, col]`: the index of the grid that it points into.
    pub square_of: Option<usize>,
}

/// Why a text is not an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misread {
    /// From 1.
    pub line: usize,
    pub cause: Text,
}

impl Param {
    /// An argument with no stated bounds.
    pub fn new(name: &str, kind: Type) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            sizes: vec![None; kind.levels()],
            values: None,
            is_grid: kind.depth == 2,
            is_square: false,
            cells: None,
            square_of: None,
        }
    }
}

impl Signature {
    /// A function that returns `answer`.
    pub fn new(function: &str, params: Vec<Param>, answer: Type) -> Self {
        Self { function: function.to_owned(), params, answer, changes: None, any_order: false }
    }
}

impl Misread {
    fn at(text: &str, offset: usize, cause: Text) -> Self {
        Self { line: text[..offset].matches('\n').count() + 1, cause }
    }
}
