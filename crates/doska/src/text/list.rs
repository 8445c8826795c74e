//! Boards written as a list of rows, in any language's brackets.

use super::chars::{closer, first_char, is_quote, is_space, offset, split_while};
use super::{Excerpt, Fault, MAX_NESTING, Reading, fault};

/// What languages write before the bracket of a row.
const CONSTRUCTORS: [&str; 12] = [
    "vec!",
    "new int[]",
    "new char[]",
    "new[]",
    "List.of",
    "Arrays.asList",
    "listOf",
    "list",
    "arrayOf",
    "intArrayOf",
    "charArrayOf",
    "array",
];

/// What a board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cells {
    Numbers,
    /// A row may then be a string, and `#` may be a cell.
    Letters,
}

pub(crate) struct List<'a> {
    /// The opening bracket.
    pub(crate) open: &'a str,
    /// All that is between the brackets.
    pub(crate) inside: &'a str,
    /// What is inside each row's brackets or quotes.
    pub(crate) rows: Vec<&'a str>,
    /// Whether the rows are strings.
    pub(crate) quoted: bool,
}

impl List<'_> {
    /// Whether it is strings of one character each, as the cells of a row would be.
    pub(crate) fn is_one_row(&self) -> bool {
        self.quoted && !self.rows.iter().any(|row| is_long(row))
    }
}

/// What an opening bracket turns out to be.
pub(super) enum Opening {
    List,
    /// Something else. No list starts in this many bytes.
    Other(usize),
}

/// Looks past the bracket that `text` starts with. Of several nested lists, as in
/// `np.array([[…]])`, the board is the one whose items are rows.
pub(super) fn classify(text: &str, cells: Cells) -> Reading<'_, Opening> {
    let first = skip_to_item(&text[1..], cells);
    let mut inside = first;
    let mut depth = 1;
    while let Some(row) = bracketed(inside) {
        depth += 1;
        if depth > MAX_NESTING {
            return Err(Fault::too_deep().at(&row[..1]));
        }
        inside = skip_to_item(&row[1..], cells);
    }
    let string = split_string(inside);
    let is_key = string.is_some_and(|(_, after)| after.trim_start().starts_with(':'));
    let next = || split_string(skip_between_rows(string?.1));
    let holds_strings = cells == Cells::Letters
        && match depth {
            // Round brackets with one string in them are prose or a call.
            1 => string.is_some() && (!text.starts_with('(') || next().is_some()),
            _ => [string, next()].iter().all(|row| row.is_some_and(|(row, _)| is_long(row))),
        };
    let is_prose = text.starts_with('(') && inside.starts_with(char::is_alphabetic);
    let levels = depth + usize::from(holds_strings);
    Ok(if levels == 2 && !is_key && !is_prose {
        Opening::List
    } else {
        Opening::Other(offset(text, first))
    })
}

/// Reads the list that `text` starts with, and returns the text after it too.
pub(super) fn read(text: &str, max_rows: usize) -> Reading<'_, (List<'_>, &str)> {
    let (open, mut rest) = text.split_at(1);
    let close = open.chars().next().and_then(closer);
    let mut list = List { open, inside: rest, rows: Vec::new(), quoted: false };
    loop {
        rest = skip_between_rows(rest);
        let (row, after) = if rest.is_empty() {
            return Err(unclosed(open));
        } else if rest.chars().next() == close {
            list.inside = &text[1..offset(text, rest)];
            return Ok((list, &rest[1..]));
        } else if let Some(row) = bracketed(rest) {
            split_brackets(row).ok_or_else(|| unclosed(row))?
        } else if rest.starts_with(is_quote) {
            list.quoted = true;
            split_string(rest).ok_or_else(|| unclosed(rest))?
        } else if rest.starts_with("...") || rest.starts_with('…') {
            return Err(Fault::elided().at(split_while(rest, |c| matches!(c, '.' | '…')).0));
        } else {
            let found = first_char(rest);
            return Err(fault!(Syntax, not_a_row, found = Excerpt::new(found)).at(found));
        };
        if list.rows.len() == max_rows {
            return Err(Fault::too_many_rows(max_rows).at(row));
        }
        list.rows.push(row);
        rest = after.strip_prefix(".toCharArray()").unwrap_or(after);
    }
}

fn is_long(string: &str) -> bool {
    string.chars().nth(1).is_some()
}

fn unclosed(text: &str) -> super::Refusal<'_> {
    let open = first_char(text);
    Fault::unclosed(open).at(open)
}

/// `text` from its opening bracket on, if it starts with one or with a constructor.
fn bracketed(text: &str) -> Option<&str> {
    let opens = |text: &&str| text.starts_with(['[', '{', '(']);
    Some(text).filter(opens).or_else(|| {
        CONSTRUCTORS
            .iter()
            .find_map(|name| Some(text.strip_prefix(name)?.trim_start()).filter(opens))
    })
}

/// The inside of the brackets that `text` starts with, and what follows them.
fn split_brackets(text: &str) -> Option<(&str, &str)> {
    let open = text.as_bytes()[0];
    let close = closer(open.into())? as u8;
    let end = 1 + memchr::memchr2(open, close, &text.as_bytes()[1..])?;
    (text.as_bytes()[end] == close).then(|| (&text[1..end], &text[end + 1..]))
}

/// The inside of the quotes that `text` starts with, and what follows them.
fn split_string(text: &str) -> Option<(&str, &str)> {
    let (inside, rest) = split_while(text.strip_prefix(is_quote)?, |c| !is_quote(c) && c != '\n');
    Some((inside, rest.strip_prefix(is_quote)?))
}

/// Skips space and comments after an opening bracket.
fn skip_to_item(mut text: &str, cells: Cells) -> &str {
    loop {
        text = text.trim_start_matches(is_space);
        let is_cell = cells == Cells::Letters
            && text.strip_prefix('#').is_some_and(|comment| {
                !comment.trim_start_matches(' ').chars().take(2).all(char::is_alphabetic)
            });
        match skip_comment(text) {
            Some(rest) if !is_cell => text = rest,
            _ => return text,
        }
    }
}

fn skip_between_rows(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c| is_space(c) || matches!(c, ',' | ';'));
        match skip_comment(text) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

fn skip_comment(text: &str) -> Option<&str> {
    let end = if text.starts_with("/*") {
        text.find("*/").map(|at| at + 2)
    } else if text.starts_with("//") || text.starts_with('#') {
        memchr::memchr2(b'\n', b'\r', text.as_bytes())
    } else {
        return None;
    };
    Some(&text[end.unwrap_or(text.len())..])
}
