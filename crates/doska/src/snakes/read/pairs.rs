//! Counts and pairs of squares, among titles, comments and expected answers.

use super::header::{self, Header};
use super::{Format, against_rules};
use crate::snakes::{BoardError, MAX_JUMPS};
use crate::text::chars::{
    closer, has_word, is_bracket, is_delimiter, is_one_of, is_padding, offset, split_while,
};
use crate::text::{Fault, MAX_NESTING, Reading, fault, numbers, pieces, row};

/// Words that may head a part of the list, or stand beside a jump.
const KINDS: [&str; 14] = [
    "ladder",
    "ladders",
    "snake",
    "snakes",
    "chute",
    "chutes",
    "лестница",
    "лестницы",
    "лифт",
    "лифты",
    "змея",
    "змеи",
    "горка",
    "горки",
];

/// What people write between a jump's two squares, where an arrow would do.
const LINKS: [&str; 7] = ["to", "-", "–", "—", "на", "до", "в"];

/// More lines of words than a table has, so that a file of prose is refused quickly.
const MAX_TITLES: usize = 1000;

#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub(super) value: u64,
    pub(super) place: &'a str,
    pub(super) starts_line: bool,
}

/// A jump, and the text from its first number to its second.
pub(super) struct Jump<'a> {
    pub(super) squares: (u64, u64),
    pub(super) place: &'a str,
}

impl<'a> Jump<'a> {
    pub(super) fn target(&self) -> &'a str {
        let last = self.place.rsplit(is_separator).next().unwrap_or(self.place);
        let is_last = numbers::parse(last).is_ok_and(|last| last as u64 == self.squares.1);
        if is_last { last } else { split_word(self.place).0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Start,
    Title,
    Numbers,
    /// The expected answer and its explanation.
    Remarks,
}

pub(super) struct Numbers<'a> {
    text: &'a str,
    /// What is left of the current line, and the lines after it.
    line: &'a str,
    rest: &'a str,
    part: Part,
    /// The brackets that are yet to be closed.
    open: Vec<&'a str>,
    /// How many more lines of words are tried as a header.
    header_tries: usize,
    pub(super) header: Option<Header<'a>>,
    /// Where the jump leads whose start was the last number, if the header placed both.
    target: Option<&'a str>,
}

impl<'a> Numbers<'a> {
    pub(super) fn new(text: &'a str, format: Format) -> Self {
        Self {
            text,
            line: &text[..0],
            rest: text,
            part: Part::Start,
            open: Vec::new(),
            header_tries: if format == Format::Jumps { MAX_TITLES } else { 0 },
            header: None,
            target: None,
        }
    }

    pub(super) fn next(&mut self) -> Reading<'a, Option<Number<'a>>> {
        let mut starts_line = false;
        loop {
            let (place, rest) = split_word(self.line);
            if place.starts_with(char::is_alphabetic) && is_one_of(place, &KINDS) {
                self.line = rest.trim_start().strip_prefix('=').unwrap_or(rest);
                continue;
            }
            if !place.is_empty() {
                (self.line, self.part) = (rest, Part::Numbers);
                return Ok(Some(Number { value: square(place)?, place, starts_line }));
            }
            if self.rest.is_empty() {
                let unclosed = |open: &&'a str| Fault::unclosed(open).at(open);
                return self.open.first().map(unclosed).map_or(Ok(None), Err);
            }
            let line = self.next_line();
            if self.header.as_ref().is_some_and(|header| header.is_total(line)) {
                continue;
            }
            if let Some([place, target]) = self.table_row(line)? {
                (self.target, self.part) = (Some(target), Part::Numbers);
                return Ok(Some(Number { value: square(place)?, place, starts_line: true }));
            }
            self.line = self.numbers_in(line)?.unwrap_or(&line[..0]);
            starts_line = true;
        }
    }

    fn next_line(&mut self) -> &'a str {
        let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes());
        let (line, below) = self.rest.split_at(end.map_or(self.rest.len(), |end| end + 1));
        let overhang = self.header.as_ref().and_then(|header| header.overhang(line, below));
        let whole;
        (whole, self.rest) = self.rest.split_at(line.len() + overhang.unwrap_or(0));
        whole
    }

    /// The two ends of a jump, if `line` is a row under a header that says where they are.
    fn table_row(&self, line: &'a str) -> Reading<'a, Option<[&'a str; 2]>> {
        let Some(header) = &self.header else { return Ok(None) };
        let row = without_tail(line);
        if self.part == Part::Remarks || row.trim().is_empty() {
            return Ok(None);
        }
        // What looks like a comment may be a note in a cell.
        let cells = header.cells(line).or_else(|| header.cells(row::without_tail(line, true)));
        if cells.is_none() && pieces::remark(row).is_none() {
            header.check_stray(row)?;
        }
        Ok(cells)
    }

    /// Notes `line` if it is a header. Whether it is one that names both columns.
    fn take_header(&mut self, line: &'a str) -> bool {
        if self.header_tries == 0 || self.part == Part::Remarks || !header::is_words(line) {
            return false;
        }
        self.header_tries -= 1;
        let Some(header) = Header::read(line, self.rest) else { return false };
        let is_known = header.is_known;
        let is_first =
            self.part != Part::Numbers && self.header.as_ref().is_none_or(|it| !it.is_known);
        if is_known || is_first {
            self.header = Some(header);
        }
        is_known
    }

    /// The part of `line` that must be numbers.
    fn numbers_in(&mut self, line: &'a str) -> Reading<'a, Option<&'a str>> {
        let is_plain = line.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
        if is_plain && self.part != Part::Remarks {
            return Ok(Some(line));
        }
        let is_header = self.take_header(line);
        let line = without_name(without_tail(line));
        if self.part != Part::Remarks {
            self.match_brackets(line)?;
        }
        let is_pair = |words: &mut dyn Iterator<Item = &str>| {
            words.take(2).filter(|word| numbers::starts_as_number(word)).count() == 2
        };
        let starts_with_pair = is_pair(&mut words(line));
        match self.part {
            _ if row::is_rule(line) => {}
            Part::Numbers if is_header => {}
            // A title may hold numbers, but not so that it could be a mistyped jump.
            Part::Start | Part::Title => {
                let has_digit = line.contains(|c: char| c.is_ascii_digit());
                if has_digit
                    && (!has_word(line)
                        || starts_with_pair
                        || ends_in_pair(line)
                        || is_half_a_pair(line))
                {
                    return Ok(Some(line));
                } else if words(line).next().is_some() {
                    self.part = Part::Title;
                }
            }
            Part::Numbers if pieces::remark(line).is_some() => self.part = Part::Remarks,
            Part::Numbers => return Ok(Some(line)),
            Part::Remarks if starts_with_pair && !has_word(line) => {
                return Err(Fault::second_board().at(line.trim()));
            }
            Part::Remarks => {}
        }
        Ok(None)
    }

    /// Brackets only part the numbers, but one that stays open shows that the list was cut short.
    fn match_brackets(&mut self, line: &'a str) -> Reading<'a, ()> {
        for bracket in line.matches(is_bracket) {
            if !bracket.starts_with(|c| closer(c).is_some()) {
                self.open.pop();
            } else if self.open.len() == MAX_NESTING {
                return Err(Fault::too_deep().at(bracket));
            } else {
                self.open.push(bracket);
            }
        }
        Ok(())
    }

    pub(super) fn count(&mut self) -> Reading<'a, Number<'a>> {
        let end = self.text.trim_end().len();
        self.next()?.ok_or_else(|| fault!(Missing, no_count).at(&self.text[end..end]))
    }

    /// Reads as many jumps as `count` says.
    pub(super) fn counted(
        &mut self,
        count: Number<'a>,
        jumps: &mut Vec<Jump<'a>>,
    ) -> Reading<'a, ()> {
        let promised = count.value;
        if promised > (MAX_JUMPS - jumps.len()) as u64 {
            return Err(against_rules(BoardError::TooManyJumps).at(count.place));
        }
        for found in 0..promised {
            let fewer = || fault!(Shape, fewer_jumps, promised, found).at(count.place);
            let from = self.next()?.ok_or_else(fewer)?;
            jumps.push(self.jump_from(from)?);
        }
        Ok(())
    }

    /// Reads jumps to the end. Several may share a line if brackets or colons show the pairs.
    pub(super) fn pairs(&mut self, jumps: &mut Vec<Jump<'a>>) -> Reading<'a, ()> {
        while let Some(from) = self.next()? {
            let jump = self.jump_from(from)?;
            if let Some(before) = jumps.last().filter(|_| !from.starts_line) {
                let both = self.between(before.place, jump.place);
                let is_linked = |jump: &Jump| jump.place.contains([':', '>', '→']);
                if !(both.contains(is_bracket) || is_linked(before) && is_linked(&jump)) {
                    return Err(not_a_pair().at(both));
                }
            }
            if jumps.len() == MAX_JUMPS {
                return Err(against_rules(BoardError::TooManyJumps).at(jump.place));
            }
            jumps.push(jump);
        }
        if jumps.is_empty() && self.part == Part::Title {
            return Err(Fault::no_board().at(&self.text[..0]));
        }
        Ok(())
    }

    fn jump_from(&mut self, from: Number<'a>) -> Reading<'a, Jump<'a>> {
        if let Some(to) = self.target.take() {
            let mut ends = [from.place, to];
            ends.sort_by_key(|end| offset(self.text, end));
            let place = self.between(ends[0], ends[1]);
            return Ok(Jump { squares: (from.value, square(to)?), place });
        }
        let is_backwards = self.header.as_ref().is_some_and(Header::is_backwards);
        let to = self.next()?.filter(|to| !to.starts_line);
        to.map(|to| Jump {
            squares: if is_backwards { (to.value, from.value) } else { (from.value, to.value) },
            place: self.between(from.place, to.place),
        })
        .filter(|jump| !jump.place.contains(is_bracket) && !has_word(jump.place))
        .ok_or_else(|| not_a_pair().at(from.place))
    }

    pub(super) fn between(&self, first: &str, last: &str) -> &'a str {
        &self.text[offset(self.text, first)..offset(self.text, last) + last.len()]
    }
}

fn square(cell: &str) -> Reading<'_, u64> {
    let negative = |_| fault!(Rule, negative_square; matrix_hint).at(cell);
    u64::try_from(numbers::parse(cell)?).map_err(negative)
}

fn not_a_pair() -> Fault {
    fault!(Shape, not_a_pair; format_hint)
}

/// Whether `line` ends as `4 14` or `4 -> 14` does, or is like `ladder from 4 to 14`.
fn ends_in_pair(line: &str) -> bool {
    let last = words(line).fold([""; 3], |[_, one, other], word| [one, other, word]);
    let is_named = words(line).next().is_some_and(|first| is_one_of(first, &KINDS));
    match last.map(numbers::starts_as_number) {
        [_, true, true] => true,
        [true, false, true] => is_named && is_one_of(last[1], &LINKS),
        _ => false,
    }
}

/// Whether `line` is a number and a word as a jump would be, and not as in `Example 1`.
fn is_half_a_pair(line: &str) -> bool {
    let mut words = words(line);
    let (Some(first), Some(second), None) = (words.next(), words.next(), words.next()) else {
        return false;
    };
    let between = &line[offset(line, first) + first.len()..offset(line, second)];
    let is_set_apart = between.contains(|c| is_delimiter(c) || matches!(c, '>' | '→'));
    numbers::starts_as_number(first)
        || numbers::starts_as_number(second)
            && (is_set_apart || is_one_of(first, &["nan", "inf", "none", "null"]))
}

/// `line` without a comment, or an arrow that leads to the answer and not to a square.
fn without_tail(line: &str) -> &str {
    let hash = line.match_indices('#').map(|(at, _)| at).find(|&at| row::is_comment(&line[at..]));
    let line = &line[..hash.into_iter().chain(line.find("//")).min().unwrap_or(line.len())];
    let squares = |jumps| words(jumps).filter(|word| !is_one_of(word, &KINDS)).count();
    match line.rsplit_once('→') {
        Some((jumps, answer)) if words(answer).count() == 1 && squares(jumps) % 2 == 0 => jumps,
        _ => line,
    }
}

/// `jumps = …` without its name.
fn without_name(line: &str) -> &str {
    let (name, rest) = split_while(line.trim_start(), |c| c.is_alphabetic() || c == '_');
    match rest.trim_start().strip_prefix(['=', ':']) {
        Some(list) if !name.is_empty() && list.trim_start().starts_with(is_bracket) => list,
        _ => line,
    }
}

fn words(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word;
        (word, line) = split_word(line);
        Some(word).filter(|word| !word.is_empty())
    })
}

/// The next word of a line, and what follows it.
fn split_word(mut line: &str) -> (&str, &str) {
    loop {
        line = line.trim_start_matches(is_separator);
        match line.strip_prefix("->").or(line.strip_prefix("=>")) {
            Some(rest) => line = rest,
            None => break,
        }
    }
    let (word, rest) = split_while(line, |c| c.is_ascii_digit() || !is_separator(c));
    let arrow = usize::from(rest.starts_with('>') && word.ends_with(['-', '=']));
    line.split_at(word.len() - arrow)
}

fn is_separator(c: char) -> bool {
    is_padding(c) || is_delimiter(c) || is_bracket(c) || matches!(c, ':' | '>' | '→')
}
