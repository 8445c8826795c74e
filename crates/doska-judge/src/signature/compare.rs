//! Whether two answers are the same.

use std::cmp::Ordering;

use super::{Signature, Value};

/// For a `double`, absolute or relative. Six digits, which C++ prints unasked, are within it.
pub const TOLERANCE: f64 = 1e-5;

impl Signature {
    pub(crate) fn is_same(&self, expected: &Value, given: &Value) -> bool {
        match (expected, given) {
            (Value::List(expected), Value::List(given)) if self.any_order => {
                are_close(sorted(expected), sorted(given))
            }
            _ => is_close(expected, given),
        }
    }
}

fn sorted(items: &[Value]) -> Vec<&Value> {
    let mut items = Vec::from_iter(items);
    items.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    items
}

fn are_close(expected: Vec<&Value>, given: Vec<&Value>) -> bool {
    expected.len() == given.len() && expected.iter().zip(given).all(|(a, b)| is_close(a, b))
}

pub(crate) fn is_close(expected: &Value, given: &Value) -> bool {
    match (expected, given) {
        (Value::Double(a), Value::Double(b)) => (a - b).abs() <= TOLERANCE * a.abs().max(1.0),
        (Value::List(a), Value::List(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_close(a, b))
        }
        _ => expected == given,
    }
}
