//! What an argument may be.

use serde::{Deserialize, Serialize};

use super::{Param, Signature, Value};
use crate::Text;

/// The least and the most of a length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span(pub usize, pub usize);

/// What the numbers or the characters may be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Values {
    Whole(i64, i64),
    Real(f64, f64),
    /// The simplest first.
    Letters(String),
}

impl Signature {
    /// Holds arguments of the right types to their bounds.
    pub fn check_bounds(&self, arguments: &[Value]) -> Result<(), Text> {
        for (param, value) in self.params.iter().zip(arguments) {
            let name = &param.name;
            param.check(value, 0)?;
            param.check_grid(value)?;
            let Some(grid) = param.square_of else { continue };
            let (rows, cols) = arguments[grid].shape();
            if value.square().is_none_or(|(row, col)| row >= rows || col >= cols) {
                let grid = &self.params[grid].name;
                return Err(text!(bounds_square, name, value, grid, rows, cols));
            }
        }
        Ok(())
    }
}

impl Value {
    /// A `[row, col]`.
    pub fn square(&self) -> Option<(usize, usize)> {
        let [Self::Int(row), Self::Int(col)] = *self.items() else { return None };
        Some((row.try_into().ok()?, col.try_into().ok()?))
    }
}

impl Param {
    fn check(&self, value: &Value, level: usize) -> Result<(), Text> {
        let name = &self.name;
        if let Some(&Some(Span(least, most))) = self.sizes.get(level) {
            let found = value.length();
            if !(least..=most).contains(&found) {
                return Err(match (self.is_grid, level) {
                    (true, 0) => text!(bounds_rows, name, found, least, most),
                    (true, 1) => text!(bounds_cols, name, found, least, most),
                    (_, 0) => text!(bounds_length, name, found, least, most),
                    _ => text!(bounds_item_length, name, found, least, most),
                });
            }
        }
        match (value, &self.values) {
            (Value::List(items), _) => items.iter().try_for_each(|it| self.check(it, level + 1)),
            (Value::Text(text), _) => text.chars().try_for_each(|it| self.check_letter(it)),
            (&Value::Char(letter), _) => self.check_letter(letter),
            (Value::Int(it), &Some(Values::Whole(least, most))) if !(least..=most).contains(it) => {
                Err(text!(bounds_value, name, value, least, most))
            }
            (Value::Double(it), &Some(Values::Real(least, most)))
                if !(least..=most).contains(it) =>
            {
                Err(text!(bounds_value, name, value, least, most))
            }
            _ => Ok(()),
        }
    }

    fn check_letter(&self, letter: char) -> Result<(), Text> {
        let (name, value) = (&self.name, Value::Char(letter));
        match &self.values {
            Some(Values::Letters(allowed)) if !allowed.contains(letter) => {
                Err(text!(bounds_letter, name, value, allowed = Value::Text(allowed.clone())))
            }
            // A program's input could not hold it.
            None if letter.is_control() || (letter.is_whitespace() && !self.is_read_by_lines()) => {
                Err(text!(bounds_blank, name, value))
            }
            _ => Ok(()),
        }
    }

    fn check_grid(&self, value: &Value) -> Result<(), Text> {
        let (name, (rows, cols)) = (&self.name, value.shape());
        if !self.is_grid {
            return Ok(());
        }
        if let Some(row) = value.items().iter().position(|row| row.length() != cols) {
            let found = value.items()[row].length();
            return Err(text!(bounds_ragged, name, row, found, cols));
        }
        match self.cells {
            _ if self.is_square && rows != cols => Err(text!(bounds_not_square, name, rows, cols)),
            Some(most) if rows * cols > most => Err(text!(bounds_cells, name, rows, cols, most)),
            _ => Ok(()),
        }
    }
}
