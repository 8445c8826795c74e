//! The arguments as a program reads them, and the answer as it prints it.
//!
//! A list or a grid comes after a line with its sizes, unless they are fixed. Numbers are parted
//! by spaces and characters are not. A grid has a row a line, and a list of strings a string a
//! line. So has a grid of strings, if they may be empty or hold spaces.

use std::fmt::Write;

use super::{Misread, Param, Scalar, Signature, Span, Type, Value, Values, literal};
use crate::Text;

impl Param {
    /// How many numbers stand on the line before it: 0, 1, or 2 for rows and columns.
    pub fn stated_sizes(&self) -> usize {
        let levels = if self.is_grid { 2 } else { usize::from(self.kind.depth) };
        let is_fixed = |size: &Option<Span>| size.is_some_and(|Span(least, most)| least == most);
        if self.sizes[..levels].iter().all(is_fixed) {
            0
        } else {
            levels - usize::from(self.is_square)
        }
    }

    /// Whether its text may be empty or hold spaces, so that it has to be read a line at a time.
    /// Everything else can be read as words.
    pub fn is_read_by_lines(&self) -> bool {
        let may_be_empty = matches!(self.sizes.last(), Some(Some(Span(0, _))));
        match &self.values {
            _ if !self.kind.scalar.is_text() => false,
            Some(Values::Letters(letters)) => may_be_empty || letters.contains(char::is_whitespace),
            _ => may_be_empty || (self.kind.scalar == Scalar::String && self.kind.depth < 2),
        }
    }
}

impl Signature {
    /// What a program reads.
    pub fn write_input(&self, arguments: &[Value]) -> String {
        let mut text = String::new();
        for (param, value) in self.params.iter().zip(arguments) {
            let (rows, cols) = value.shape();
            match param.stated_sizes() {
                0 => {}
                1 => text += &format!("{rows}\n"),
                _ => text += &format!("{rows} {cols}\n"),
            }
            if param.kind.levels() == 3 && param.is_read_by_lines() {
                value
                    .items()
                    .iter()
                    .flat_map(Value::items)
                    .for_each(|it| write_line(&mut text, it));
            } else {
                write_lines(&mut text, param.kind, value);
            }
        }
        text
    }

    /// Reads what a program reads. The bounds are not checked.
    pub fn read_input(&self, text: &str) -> Result<Vec<Value>, Misread> {
        let mut reader = Reader { rest: text, is_within_line: false, last: text.len() };
        let read = self.params.iter().map(|param| reader.argument(param)).collect::<Result<_, _>>();
        let read = read.and_then(|arguments| match reader.word() {
            Some(found) => Err(text!(input_too_long, found = quoted(found))),
            None => Ok(arguments),
        });
        read.map_err(|cause| Misread::at(text, text.len() - reader.last, cause))
    }

    /// What a program prints.
    pub fn write_answer(&self, answer: &Value) -> String {
        let mut text = String::new();
        write_lines(&mut text, self.answer, answer);
        text
    }

    /// Reads what a program printed. Empty lines, and spaces at a line's end, do not count.
    pub fn read_answer(&self, text: &str) -> Option<Value> {
        let Type { scalar, depth } = self.answer;
        let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
        let letters = |line: &str| line.chars().map(Value::Char).collect();
        let words = |line: &str| line.split_whitespace().map(|it| word(scalar, it)).collect();
        match (scalar, depth) {
            (Scalar::String, 0) => Some(Value::Text(text.trim_end().to_owned())),
            (Scalar::String, 1) => Some(lines.map(|line| Value::Text(line.to_owned())).collect()),
            (Scalar::Char, 0) if text.trim().is_empty() => Some(Value::Char(' ')),
            (Scalar::Char, 1) => Some(letters(text.trim_end())),
            (Scalar::Char, 2) => Some(lines.map(letters).collect()),
            (_, 0) => word(scalar, text.trim()),
            (_, 1) => words(text),
            _ => lines.map(words).collect(),
        }
    }
}

fn write_lines(text: &mut String, kind: Type, value: &Value) {
    match value {
        Value::List(rows) if kind.levels() >= 2 => rows.iter().for_each(|it| write_line(text, it)),
        _ => write_line(text, value),
    }
}

fn write_line(text: &mut String, value: &Value) {
    let items = if let Value::List(items) = value { items } else { std::slice::from_ref(value) };
    for (index, item) in items.iter().enumerate() {
        if index > 0 && !matches!(item, Value::Char(_)) {
            text.push(' ');
        }
        match item {
            Value::Char(letter) => text.push(*letter),
            Value::Text(string) => text.push_str(string),
            _ => write!(text, "{item}").expect("a string takes any text"),
        }
    }
    text.push('\n');
}

/// One word as a value of this type.
fn word(scalar: Scalar, word: &str) -> Option<Value> {
    match scalar {
        Scalar::String => Some(Value::Text(word.to_owned())),
        Scalar::Char => word.parse().ok().map(Value::Char),
        Scalar::Int if let Ok(number) = word.parse::<i32>() => Some(Value::Int(number.into())),
        _ => Type { scalar, depth: 0 }.fit(literal::scalar(word)?).ok(),
    }
}

/// The start of a text, for a message.
pub(super) fn quoted(text: &str) -> Value {
    Value::Text(text.chars().take(20).collect())
}

struct Reader<'a> {
    rest: &'a str,
    is_within_line: bool,
    /// How far from the text's end the last piece began.
    last: usize,
}

impl<'a> Reader<'a> {
    fn word(&mut self) -> Option<&'a str> {
        let rest = Some(self.rest.trim_start()).filter(|rest| !rest.is_empty())?;
        let (word, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        (self.last, self.rest, self.is_within_line) = (rest.len(), after, true);
        Some(word)
    }

    /// The next whole line. Past the end it is empty, since editors drop empty lines there.
    fn line(&mut self) -> &'a str {
        let split = |text: &'a str| text.split_once('\n').unwrap_or((text, ""));
        if std::mem::take(&mut self.is_within_line) {
            let (tail, next) = split(self.rest);
            self.rest = if tail.trim().is_empty() { next } else { self.rest.trim_start() };
        }
        let line;
        (self.last, (line, self.rest)) = (self.rest.len(), split(self.rest));
        line
    }

    fn argument(&mut self, param: &Param) -> Result<Value, Text> {
        let fixed = |level| param.sizes.get(level).copied().flatten().map_or(0, |it: Span| it.0);
        let (rows, cols) = match param.stated_sizes() {
            0 => (fixed(0), fixed(1)),
            1 => self.size(param).map(|size| (size, size))?,
            _ => (self.size(param)?, self.size(param)?),
        };
        match param.kind.depth {
            0 => self.scalar(param),
            1 => self.row(param, rows),
            _ => (0..rows).map(|_| self.row(param, cols)).collect(),
        }
    }

    fn size(&mut self, param: &Param) -> Result<usize, Text> {
        let name = &param.name;
        let found = self.word().ok_or_else(|| text!(input_too_short, name))?;
        // Each item takes a byte at least, which also keeps a false size from costing memory.
        let size = found.parse().map_err(|_| text!(input_bad_size, name, found = quoted(found)))?;
        let most = param.sizes.iter().flatten().map(|it| it.1).max().unwrap_or(0);
        if size > most.max(self.rest.len() + 1) {
            Err(text!(input_too_short, name))
        } else {
            Ok(size)
        }
    }

    fn row(&mut self, param: &Param, length: usize) -> Result<Value, Text> {
        if param.kind.scalar != Scalar::Char {
            let mut items = Vec::with_capacity(length.min(self.rest.len()));
            for _ in 0..length {
                items.push(self.scalar(param)?);
            }
            return Ok(Value::List(items));
        }
        let mut letters = Vec::new();
        if param.is_read_by_lines() {
            letters.extend(self.line().chars());
            // Editors drop the spaces at a line's end.
            letters.resize(letters.len().max(length), ' ');
        } else if length > 0 {
            letters.extend(self.word().unwrap_or_default().chars());
            // A row may be typed with spaces between its characters.
            while letters.len() < length && !self.rest.trim_start_matches(' ').starts_with('\n') {
                let Some(more) = self.word() else { break };
                letters.extend(more.chars());
            }
        }
        let (name, found) = (&param.name, letters.len());
        if found != length {
            return Err(text!(input_bad_row, name, found, length));
        }
        Ok(letters.into_iter().map(Value::Char).collect())
    }

    fn scalar(&mut self, param: &Param) -> Result<Value, Text> {
        let (name, scalar) = (&param.name, param.kind.scalar);
        let found = match param.is_read_by_lines().then(|| self.line()) {
            Some("") if scalar == Scalar::Char => " ",
            Some(line) => line,
            None => self.word().ok_or_else(|| text!(input_too_short, name))?,
        };
        let misfit = || text!(input_misfit, name, kind = param.kind, found = quoted(found));
        word(scalar, found).ok_or_else(misfit)
    }
}
