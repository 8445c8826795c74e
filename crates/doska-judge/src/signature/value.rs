//! An argument or an answer.

use std::fmt::{self, Write};

use serde::Serialize;

/// `Display` writes it as Python does, and `Serialize` as JSON.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize)]
#[serde(untagged)]
pub enum Value {
    Int(i64),
    /// Never infinite, and never NaN.
    Double(f64),
    Bool(bool),
    Char(char),
    Text(String),
    List(Vec<Value>),
}

impl Value {
    /// A list's items. Any other value has none.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// A list's items, or a string's characters.
    pub fn length(&self) -> usize {
        if let Self::Text(text) = self { text.chars().count() } else { self.items().len() }
    }

    /// A grid's rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.length(), self.items().first().map_or(0, Self::length))
    }
}

impl FromIterator<Self> for Value {
    fn from_iter<I: IntoIterator<Item = Self>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Double(number) => write_double(f, *number),
            Self::Bool(truth) => f.write_str(if *truth { "True" } else { "False" }),
            Self::Char(letter) => write_string(f, letter.encode_utf8(&mut [0; 4])),
            Self::Text(text) => write_string(f, text),
            Self::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    f.write_str(if index > 0 { ", " } else { "" })?;
                    item.fmt(f)?;
                }
                f.write_char(']')
            }
        }
    }
}

/// Rust turns to an exponent at the same sizes as Python, but writes it without a sign or a zero.
fn write_double(f: &mut fmt::Formatter<'_>, number: f64) -> fmt::Result {
    let text = format!("{number:?}");
    match text.split_once('e').map(|(digits, power)| (digits, power.parse::<i32>())) {
        Some((digits, Ok(power))) => write!(f, "{digits}e{power:+03}"),
        _ => f.write_str(&text),
    }
}

fn write_string(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    f.write_char(quote)?;
    for letter in text.chars() {
        match letter {
            '\n' => f.write_str("\\n"),
            '\r' => f.write_str("\\r"),
            '\t' => f.write_str("\\t"),
            _ if letter == quote || letter == '\\' => write!(f, "\\{letter}"),
            _ if letter.is_control() => write!(f, "\\x{:02x}", u32::from(letter)),
            _ => f.write_char(letter),
        }?;
    }
    f.write_char(quote)
}
