//! The line above a table of jumps that says which column is which.

use super::names::{FILLER, Name, TOTAL, is_in, name, names_both_ends};
use crate::text::chars::{is_bracket, is_padding};
use crate::text::{Excerpt, Fault, Reading, Refusal, fault, numbers, row};

/// The longest header, and how much under it is searched for a row as wide.
const SAMPLE_BYTES: usize = 4096;

pub(super) struct Header<'a> {
    place: &'a str,
    delimiter: Option<char>,
    /// The columns of a jump's two ends.
    columns: [usize; 2],
    /// The columns up to the last that has a name.
    width: usize,
    /// Whether it names other columns too.
    is_wide: bool,
    pub(super) is_known: bool,
}

impl<'a> Header<'a> {
    /// `None` if this line of words is a title. `below` is the text after it.
    pub(super) fn read(line: &'a str, below: &str) -> Option<Self> {
        let delimiter = row::delimiter(line).filter(|&delimiter| {
            fields(line, Some(delimiter)).filter(|field| !field.is_empty()).nth(1).is_some()
        });
        let after_label =
            line.split_once(':').map(|(_, rest)| rest).filter(|it| names_both_ends(it));
        let mut names = Vec::new();
        for field in fields(after_label.unwrap_or(line), delimiter) {
            // Between spaces, `From square` is one name.
            let follows_end =
                delimiter.is_none() && matches!(names.last(), Some(Name::From | Name::To));
            if !(follows_end && is_in(field, FILLER)) {
                names.push(name(field));
            }
        }
        let columns =
            |wanted| (0..names.len()).filter(|&at| names[at] == wanted).collect::<Vec<_>>();
        let [from, to, other] = [Name::From, Name::To, Name::Other].map(columns);
        let width = names.iter().rposition(|&name| name != Name::Blank)? + 1;
        let place = line.trim_matches(is_padding);
        let header = |columns, is_wide, is_known| {
            Some(Self { place, delimiter, columns, width, is_wide, is_known })
        };
        let is_comment = place.starts_with(['#', '/']);
        match (&from[..], &to[..], &other[..]) {
            (&[from], &[to], []) => header([from, to], false, true),
            (&[from], &[to], _) => header([from, to], true, true)
                .filter(|header| delimiter.is_some() || header.heads_a_row(below))
                .or(header([0, 1], false, false).filter(|_| to < from && !is_comment)),
            _ if is_comment || delimiter.is_none() && !is_two_names(place) => None,
            (&[from], [], &[to]) | ([], &[to], &[from])
                if delimiter.is_some() && is_two_names(place) =>
            {
                header([from, to], false, false)
            }
            _ => header([0, 1], false, false),
        }
    }

    /// Whether a jump's second number is where it starts.
    pub(super) fn is_backwards(&self) -> bool {
        self.columns[1] < self.columns[0]
    }

    /// How much of `below` belongs to the row that `line` begins, if a quoted cell has a line break.
    pub(super) fn overhang(&self, line: &str, below: &str) -> Option<usize> {
        let delimiter = self.delimiter.filter(|_| self.is_wide)?;
        let mut is_quoted = (line.matches('"').count() % 2 == 1).then_some(true)?;
        let is_end = |c| {
            is_quoted ^= c == '"';
            !is_quoted && (c == delimiter || c == '\n' || c == '\r')
        };
        let sample = &below[..below.floor_char_boundary(SAMPLE_BYTES)];
        let end = sample.find(is_end).unwrap_or(sample.len());
        let rest = sample[end..].find(['\n', '\r']).unwrap_or(sample.len() - end);
        sample[..end].ends_with('"').then_some(end + rest)
    }

    /// Whether `line` is the sums that a spreadsheet puts under its columns.
    pub(super) fn is_total(&self, line: &str) -> bool {
        let first = fields(line, self.delimiter).next().unwrap_or_default();
        self.is_wide && is_in(first.trim_end_matches(':'), TOTAL)
    }

    /// The two cells of a row that has numbers under both names.
    pub(super) fn cells<'t>(&self, line: &'t str) -> Option<[&'t str; 2]> {
        let cell = |column| fields(line, self.delimiter).nth(column);
        let cells = [cell(self.columns[0])?, cell(self.columns[1])?];
        let mut spare = fields(line, self.delimiter).skip(self.width);
        let fits = match self.delimiter {
            Some(_) => spare.all(str::is_empty),
            // A last column of words takes the rest of the line.
            None => {
                !is_list(line)
                    && spare.next().is_none_or(|_| !self.columns.contains(&(self.width - 1)))
            }
        };
        (self.is_known && fits && cells.into_iter().all(is_number)).then_some(cells)
    }

    /// Refuses a row that [`Self::cells`] does not take, if its other numbers could pass for a jump.
    pub(super) fn check_stray(&self, line: &'a str) -> Reading<'a, ()> {
        let cells = || fields(line, self.delimiter);
        let is_telling = |column| self.is_wide || !self.columns.contains(&column);
        let is_stray =
            cells().zip(0..self.width).any(|(cell, at)| is_telling(at) && is_number(cell));
        let is_row =
            self.delimiter.is_none_or(|delimiter| line.contains(delimiter)) && !is_list(line);
        if !(self.is_known && is_row && is_stray && (self.is_wide || cells().count() >= self.width))
        {
            return Ok(());
        }
        let end = &line[line.trim_end().len()..][..0];
        for column in self.columns {
            numbers::parse(cells().nth(column).unwrap_or(end))?;
        }
        Err(Fault::ragged(cells().count(), self.width).at(line.trim()))
    }

    /// What to tell the user if the columns had to be assumed.
    pub(super) fn warning(&self) -> Option<Refusal<'a>> {
        let found = Excerpt::new(self.place);
        let fault = match self.is_backwards() {
            true => fault!(Ambiguous, unknown_header_backwards, found; header_hint),
            false => fault!(Ambiguous, unknown_header, found; header_hint),
        };
        (!self.is_known).then(|| fault.at(self.place))
    }

    /// Tells `id from to` from a title such as `How to start`.
    fn heads_a_row(&self, below: &str) -> bool {
        let sample = &below[..below.floor_char_boundary(SAMPLE_BYTES)];
        let mut lines = sample.split(['\n', '\r']).map(|line| row::without_tail(line, true));
        lines.any(|line| fields(line, None).count() >= self.width && self.cells(line).is_some())
    }
}

/// Whether `line` is short words with no number among them, as a header is.
pub(super) fn is_words(line: &str) -> bool {
    line.len() <= SAMPLE_BYTES
        && line.contains(char::is_alphabetic)
        && !fields(line, row::delimiter(line)).any(is_number)
}

/// The cells of a line without their padding. As in CSV, one in double quotes may hold a delimiter.
fn fields(line: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let is_end = move |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && delimiter.map_or(is_gap(c), |delimiter| c == delimiter)
    };
    let all = line.split(is_end).map(|field| field.trim_matches(is_padding));
    all.filter(move |field| {
        delimiter.is_some() || field.contains(char::is_alphanumeric) || *field == "№"
    })
}

fn is_number(cell: &str) -> bool {
    numbers::parse(cell).is_ok()
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '>' | '→' | '/')
}

/// Whether brackets or arrows show the pairs in `line`.
fn is_list(line: &str) -> bool {
    line.contains(|c| is_bracket(c) || matches!(c, ':' | '>' | '→'))
}

/// Whether `line` is two names such as `a b` or `X,Y`, and no title such as `My board`.
fn is_two_names(line: &str) -> bool {
    let mut names = fields(line, None).flat_map(|it| it.split('|')).filter(|it| !it.is_empty());
    let is_capital = |name: &str| name.starts_with(char::is_uppercase);
    match (names.next(), names.next(), names.next()) {
        (Some(one), Some(other), None) => {
            is_capital(one) == is_capital(other) && other.starts_with(char::is_alphabetic)
        }
        _ => false,
    }
}
