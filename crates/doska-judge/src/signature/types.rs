//! The types of arguments and answers.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scalar {
    /// Of 32 bits.
    Int,
    Long,
    Double,
    Bool,
    Char,
    String,
}

/// A scalar in up to two levels of lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Type {
    pub scalar: Scalar,
    pub depth: u8,
}

impl Scalar {
    pub const ALL: [Self; 6] =
        [Self::Int, Self::Long, Self::Double, Self::Bool, Self::Char, Self::String];

    /// As `doska.yaml` writes it.
    pub fn name(self) -> &'static str {
        ["int", "long", "double", "bool", "char", "string"][self as usize]
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Char | Self::String)
    }
}

impl Type {
    /// Reads what `Display` writes, such as `int[][]`.
    pub fn parse(text: &str) -> Option<Self> {
        let name = text.trim_end_matches("[]");
        let scalar = Scalar::ALL.into_iter().find(|scalar| scalar.name() == name)?;
        let depth = (text.len() - name.len()) / 2;
        (depth <= 2).then_some(Self { scalar, depth: depth as u8 })
    }

    /// The type of a list's items.
    pub fn item(self) -> Option<Self> {
        Some(Self { depth: self.depth.checked_sub(1)?, ..self })
    }

    /// How many lengths a value has: those of its lists, and of its strings.
    pub fn levels(self) -> usize {
        usize::from(self.depth) + usize::from(self.scalar == Scalar::String)
    }

    /// `value` as one of this type. A string will do for a row of characters, and a whole number
    /// for a `double`. The error is the part that does not fit.
    pub fn fit(self, value: Value) -> Result<Value, Value> {
        use Scalar as S;
        let is_letters = self == Self { scalar: S::Char, depth: 1 };
        Ok(match (self.item(), self.scalar, value) {
            (Some(item), _, Value::List(items)) => {
                Value::List(items.into_iter().map(|it| item.fit(it)).collect::<Result<_, _>>()?)
            }
            (_, _, Value::Text(text)) if is_letters => text.chars().map(Value::Char).collect(),
            (_, _, letter @ Value::Char(_)) if is_letters => Value::List(vec![letter]),
            (None, S::Int, Value::Int(number)) if i32::try_from(number).is_ok() => {
                Value::Int(number)
            }
            (None, S::Double, Value::Int(number)) => Value::Double(number as f64),
            (None, S::String, Value::Char(letter)) => Value::Text(letter.into()),
            (None, S::Long, value @ Value::Int(_))
            | (None, S::Double, value @ Value::Double(_))
            | (None, S::Bool, value @ Value::Bool(_))
            | (None, S::Char, value @ Value::Char(_))
            | (None, S::String, value @ Value::Text(_)) => value,
            (_, _, misfit) => return Err(misfit),
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.scalar.name(), "[]".repeat(self.depth.into()))
    }
}
