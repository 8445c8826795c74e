//! Splits a file into lines and lists.

use super::Reading;
use super::chars::{is_delimiter, is_one_of, is_padding, is_space, offset, split_while};
use super::list::{self, Cells, List, Opening};

/// Words that may stand before a board or its first row, with `:` or `=`.
const LABELS: [&str; 6] = ["input", "board", "grid", "ввод", "вход", "доска"];

/// Words that open what a problem page prints after an example. Baekjoon's are in Korean.
const REMARKS: [&str; 15] = [
    "output",
    "expected",
    "answer",
    "result",
    "explanation",
    "constraints",
    "note",
    "вывод",
    "выход",
    "выходные",
    "ответ",
    "результат",
    "пояснение",
    "объяснение",
    "출력",
];

pub(crate) enum Piece<'a> {
    /// A whole line with no list in it.
    Line(&'a str),
    /// What stands before a list on its line.
    Before(&'a str),
    List(List<'a>),
    /// What follows a list on its line.
    After(&'a str),
}

/// Goes through a text once, in linear time.
pub(crate) struct Pieces<'a> {
    text: &'a str,
    cells: Cells,
    max_rows: usize,
    at: usize,
    /// Kept, since one line may hold any number of lists.
    line_end: Option<usize>,
    /// Brackets before this byte are known to open no list.
    searched: usize,
    after_list: bool,
}

impl<'a> Pieces<'a> {
    pub(crate) fn new(text: &'a str, cells: Cells, max_rows: usize) -> Self {
        Self { text, cells, max_rows, at: 0, line_end: None, searched: 0, after_list: false }
    }

    pub(crate) fn next(&mut self) -> Reading<'a, Option<Piece<'a>>> {
        if self.at >= self.text.len() {
            return Ok(None);
        }
        let (start, end) = (self.at, self.line_end());
        let after_list = std::mem::take(&mut self.after_list);
        let Some(open) = self.find_list(end)? else {
            self.leave_line(end);
            let line = &self.text[start..end];
            return Ok(Some(if after_list {
                Piece::After(line)
            } else {
                Piece::Line(without_label(line))
            }));
        };
        if open > start {
            self.at = open;
            let text = &self.text[start..open];
            return Ok(Some(if after_list { Piece::After(text) } else { Piece::Before(text) }));
        }
        let (list, rest) = list::read(&self.text[open..], self.max_rows)?;
        self.at = offset(self.text, rest);
        self.after_list = true;
        Ok(Some(Piece::List(list)))
    }

    /// The text after the last whole line, for a reader that has a faster way through it.
    pub(crate) fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    /// Skips whole lines at the start of [`Self::rest`].
    pub(crate) fn skip(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Skips the expected answer or the explanation that `piece` opens, if it opens one.
    pub(crate) fn skip_remark(&mut self, piece: &Piece<'a>) -> Reading<'a, bool> {
        let (Piece::Line(text) | Piece::Before(text) | Piece::After(text)) = *piece else {
            return Ok(false);
        };
        let Some(rest) = remark(text) else { return Ok(false) };
        if self.at == offset(self.text, text) + text.len() {
            // The remark runs on into a list, which is its own unless it is named as a board.
            if ends_with_label(rest) {
                return Ok(false);
            }
            while let Some(Piece::List(_)) = self.next()? {}
        } else if is_heading(text, rest) {
            self.skip_paragraph();
        }
        Ok(true)
    }

    /// Skips the line under a heading, and any lines of numbers right after it.
    fn skip_paragraph(&mut self) {
        let mut started = false;
        while self.at < self.text.len() {
            let end = self.line_end();
            let line = self.text[self.at..end].trim_matches(is_space);
            let is_numbers = line.starts_with(|c: char| c.is_ascii_digit());
            let has_label = without_label(line).len() < line.len();
            if has_label || (started && !is_numbers) {
                return;
            }
            started |= !line.is_empty();
            self.leave_line(end);
        }
    }

    fn line_end(&mut self) -> usize {
        let end = self.line_end.filter(|&end| end >= self.at).unwrap_or_else(|| {
            let rest = &self.text.as_bytes()[self.at..];
            self.at + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
        });
        *self.line_end.insert(end)
    }

    fn leave_line(&mut self, end: usize) {
        self.at = end + line_break(&self.text[end..]);
    }

    fn find_list(&mut self, end: usize) -> Reading<'a, Option<usize>> {
        self.searched = self.searched.max(self.at);
        while let Some(rest) = self.text.as_bytes().get(self.searched..end) {
            let Some(found) = memchr::memchr3(b'[', b'{', b'(', rest) else { break };
            self.searched += found;
            match list::classify(&self.text[self.searched..], self.cells)? {
                Opening::List => return Ok(Some(self.searched)),
                Opening::Other(skipped) => self.searched += skipped,
            }
        }
        Ok(None)
    }
}

/// The length of the line break that `text` starts with. Python's `csv` on Windows doubles the CR.
fn line_break(text: &str) -> usize {
    match text.as_bytes() {
        [b'\r', b'\r', b'\n', ..] => 3,
        [b'\r', b'\n', ..] => 2,
        _ => 1,
    }
}

fn without_label(mut line: &str) -> &str {
    loop {
        let (word, rest) = split_while(line.trim_start_matches(' '), char::is_alphabetic);
        match rest.trim_start_matches(is_space).strip_prefix([':', '=']) {
            Some(rest) if is_one_of(word, &LABELS) => line = rest,
            _ => return line,
        }
    }
}

fn ends_with_label(text: &str) -> bool {
    let name = text.trim_end_matches(is_space).strip_suffix([':', '=']).unwrap_or_default();
    let word = name.trim_end_matches(is_padding).rsplit(|c: char| !c.is_alphabetic()).next();
    word.is_some_and(|word| is_one_of(word, &LABELS))
}

/// What follows the opening word of a remark.
pub(crate) fn remark(text: &str) -> Option<&str> {
    let mut rest = text;
    loop {
        let is_decoration = |c| is_padding(c) || matches!(c, '*' | '#' | '/' | '>' | ',' | ';');
        let word;
        (word, rest) = split_while(rest.trim_start_matches(is_decoration), char::is_alphabetic);
        if !is_one_of(word, &["sample", "example", "пример", "예제"]) {
            return is_one_of(word, &REMARKS).then_some(rest);
        }
    }
}

/// Whether a remark has its value on the lines below, as `Output:` and `Sample Output 1` do.
fn is_heading(line: &str, rest: &str) -> bool {
    let is_blank = |c| is_padding(c) || is_delimiter(c) || c == '*';
    match rest.split_once([':', '=']) {
        Some((_, value)) => value.chars().all(is_blank),
        None if line.contains("ample") => true,
        None => !rest.contains(|c: char| c.is_ascii_digit()),
    }
}
