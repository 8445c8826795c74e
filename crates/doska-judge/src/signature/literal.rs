//! Reading a value as Python or JSON writes it. Tuples are lists.

use super::Value;

/// Deeper than any type, and shallow enough for the stack.
const MAX_DEPTH: usize = 8;

impl Value {
    /// The one value in `text`. [`super::Type::fit`] then gives it its type.
    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Literals { rest: text };
        reader.value(0).filter(|_| reader.rest.trim().is_empty())
    }
}

/// After a failure, `rest` starts at the fault.
pub(super) struct Literals<'a> {
    pub(super) rest: &'a str,
}

impl<'a> Literals<'a> {
    /// Takes `sign` if it comes next.
    pub(super) fn take(&mut self, sign: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    /// The name or the number that comes next.
    pub(super) fn word(&self) -> &'a str {
        let is_part = |it: char| it.is_alphanumeric() || matches!(it, '-' | '.' | '+' | '_' | '−');
        &self.rest[..self.rest.find(|it| !is_part(it)).unwrap_or(self.rest.len())]
    }

    pub(super) fn value(&mut self, depth: usize) -> Option<Value> {
        self.rest = self.rest.trim_start();
        match self.rest.chars().next()? {
            '[' if depth < MAX_DEPTH => self.list(']', depth),
            '(' if depth < MAX_DEPTH => self.list(')', depth),
            quote @ ('\'' | '"') => self.string(quote, quote),
            // A word processor's.
            '“' => self.string('“', '”'),
            '‘' => self.string('‘', '’'),
            '«' => self.string('«', '»'),
            _ => {
                let word = self.word();
                scalar(word).inspect(|_| self.rest = &self.rest[word.len()..])
            }
        }
    }

    fn list(&mut self, closing: char, depth: usize) -> Option<Value> {
        self.rest = &self.rest[1..];
        let mut items = Vec::new();
        while !self.take(closing) {
            items.push(self.value(depth + 1)?);
            if !self.take(',') && !self.rest.starts_with(closing) {
                return None;
            }
        }
        Some(Value::List(items))
    }

    fn string(&mut self, opening: char, closing: char) -> Option<Value> {
        let mut letters = self.rest[opening.len_utf8()..].chars();
        let mut next = || match letters.next()? {
            '\\' => escaped(&mut letters).map(Some),
            letter => Some(Some(letter).filter(|&it| it != closing)),
        };
        // A grid has a string for every cell, so one of a single character is not allocated.
        let value = match next()? {
            None => Value::Text(String::new()),
            Some(first) => match next()? {
                None => Value::Char(first),
                Some(second) => {
                    let mut text = String::from_iter([first, second]);
                    while let Some(letter) = next()? {
                        text.push(letter);
                    }
                    Value::Text(text)
                }
            },
        };
        self.rest = letters.as_str();
        Some(value)
    }
}

/// A number or a truth value.
pub(super) fn scalar(word: &str) -> Option<Value> {
    if let Ok(number) = word.parse() {
        return Some(Value::Int(number));
    }
    if let Some(digits) = word.strip_prefix('−') {
        return scalar(&format!("-{digits}"));
    }
    let truth = || word.to_ascii_lowercase().parse().ok().map(Value::Bool);
    word.parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Double).or_else(truth)
}

fn escaped(letters: &mut std::str::Chars<'_>) -> Option<char> {
    let code = |letters: &mut std::str::Chars<'_>, digits| {
        (0..digits).try_fold(0, |code, _| Some(code << 4 | letters.next()?.to_digit(16)?))
    };
    match letters.next()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'x' => char::from_u32(code(letters, 2)?),
        'U' => char::from_u32(code(letters, 8)?),
        'u' => match code(letters, 4)? {
            high @ 0xd800..0xdc00 => {
                let low = letters.nth(1).and_then(|_| code(letters, 4))?;
                char::decode_utf16([high as u16, low as u16]).next()?.ok()
            }
            code => char::from_u32(code),
        },
        letter => Some(letter).filter(|it| !it.is_alphanumeric()),
    }
}
