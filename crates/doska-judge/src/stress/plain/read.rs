//! Reading a text by a shape.

use std::ops::Range;

use super::number::{self, Number};
use super::shape::{Count, Field, Part, Shape, Slot};

/// Bytes of a text.
pub(super) type Span = Range<usize>;

/// With one space between words, and a line feed after every line.
pub(super) fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        for (index, word) in line.split_ascii_whitespace().enumerate() {
            tidy.extend((index > 0).then_some(' '));
            tidy.push_str(word);
        }
        tidy.push('\n');
    }
    tidy
}

/// A word or a number, and where it stands.
#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    pub(super) span: Span,
    pub(super) number: Option<Number>,
    pub(super) line: usize,
    /// The innermost list or repeat around it, and which of its items it is in.
    pub(super) item: Option<(usize, usize)>,
    /// Which of several cases it is in.
    pub(super) case: usize,
}

/// The items of a list, the letters of a word, or the rounds of a repeat.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) count: Count,
    /// The number that says how many.
    pub(super) counter: Option<Cell>,
    pub(super) items: Vec<Span>,
}

/// A text, taken apart.
#[derive(Clone, Debug, Default)]
pub(super) struct Input {
    pub(super) text: String,
    /// By slot, in the order of the text.
    pub(super) cells: Vec<Vec<Cell>>,
    pub(super) runs: Vec<Run>,
}

/// A tidy text, split once so that many shapes can be tried on it.
pub(super) struct Lines<'a> {
    pub(super) text: &'a str,
    /// Without the empty lines at the end.
    pub(super) words: Vec<Vec<Cell>>,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (mut words, mut starts, mut at) = (Vec::new(), vec![0], 0);
        for (line, content) in text.lines().enumerate() {
            let cell = |word: &str| {
                let span = at..at + word.len();
                at = span.end + 1;
                Cell { span, number: number::parse(word), line, ..Cell::default() }
            };
            words.push(content.split_ascii_whitespace().map(cell).collect::<Vec<_>>());
            at = starts[line] + content.len() + 1;
            starts.push(at);
        }
        while words.pop_if(|line| line.is_empty()).is_some() {}
        Self { text, words, starts }
    }

    pub(super) fn span(&self, lines: Range<usize>) -> Span {
        let start = |line| self.starts.get(line).copied().unwrap_or(self.text.len());
        start(lines.start)..start(lines.end)
    }

    pub(super) fn word(&self, cell: &Cell) -> &'a str {
        &self.text[cell.span.clone()]
    }

    pub(super) fn letters(&self, cell: &Cell) -> Vec<Span> {
        letters(self.text, cell)
    }
}

pub(super) fn letters(text: &str, cell: &Cell) -> Vec<Span> {
    let letters = text[cell.span.clone()].char_indices();
    letters.map(|(at, c)| cell.span.start + at..cell.span.start + at + c.len_utf8()).collect()
}

/// How far a text has been read.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    pub(super) lines: &'a Lines<'a>,
    pub(super) line: usize,
    /// By slot, the last single value.
    latest: Vec<Option<&'a Cell>>,
    item: Option<(usize, usize)>,
    case: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(lines: &'a Lines<'a>) -> Self {
        Self { lines, line: 0, latest: Vec::new(), item: None, case: 0 }
    }

    pub(super) fn is_done(&self) -> bool {
        self.line >= self.lines.words.len()
    }

    /// The words of the next line.
    pub(super) fn words(&self) -> &'a [Cell] {
        self.lines.words.get(self.line).map_or(&[], Vec::as_slice)
    }

    pub(super) fn size(&self, slot: Slot) -> Option<usize> {
        number::size(self.latest.get(slot).copied()??.number?)
    }

    /// Reads a part into `input`, if the text fits it.
    pub(super) fn take(&mut self, part: &Part, input: &mut Input) -> Option<()> {
        match part {
            Part::Line(fields) => self.line(fields, self.words(), input),
            Part::Choice(lines) => {
                let (first, rest) = self.words().split_first()?;
                let (_, fields) = lines.iter().find(|(tag, _)| tag == self.lines.word(first))?;
                self.line(fields, rest, input)
            }
            Part::Repeat(count, body) => self.repeat(*count, body, input),
        }
    }

    fn repeat(&mut self, count: Count, body: &[Part], input: &mut Input) -> Option<()> {
        let wanted = match count {
            Count::Free(_) => None,
            Count::Of { slot, .. } => Some(count.items(self.size(slot)?)?),
        };
        let (run, outer) = (self.open_run(count, Vec::new(), input), self.item);
        let mut index = 0;
        while wanted.map_or(!self.is_done(), |wanted| index < wanted) {
            (!self.is_done()).then_some(())?;
            let first = self.line;
            self.item = Some((run, index));
            self.case += usize::from(body.len() > 1);
            body.iter().try_for_each(|part| self.take(part, input))?;
            (self.line > first).then_some(())?;
            input.runs[run].items.push(self.lines.span(first..self.line));
            index += 1;
        }
        self.item = outer;
        self.note_free(count, index, input);
        Some(())
    }

    fn line(&mut self, fields: &[Field], mut words: &'a [Cell], input: &mut Input) -> Option<()> {
        for &field in fields {
            let length = match field.count() {
                Some(count @ Count::Of { slot, .. }) => count.items(self.size(slot)?)?,
                _ => words.len(),
            };
            if let Field::List(slot, count) = field {
                let items = words.split_off(..length)?;
                let spans = items.iter().map(|cell| cell.span.clone()).collect();
                let run = self.open_run(count, spans, input);
                for (index, cell) in items.iter().enumerate() {
                    input.add(
                        slot,
                        Cell { item: Some((run, index)), case: self.case, ..cell.clone() },
                    );
                }
                self.note_free(count, length, input);
                continue;
            }
            let cell = words.split_off_first()?;
            let mut kept = Cell { item: self.item, case: self.case, ..cell.clone() };
            if let Field::Letters(_, count) = field {
                let letters = Some(self.lines.letters(cell)).filter(|it| it.len() == length)?;
                self.open_run(count, letters, input);
                kept.number = None;
            } else {
                self.latest.resize(self.latest.len().max(field.slot() + 1), None);
                self.latest[field.slot()] = Some(cell);
            }
            input.add(field.slot(), kept);
        }
        self.line += 1;
        words.is_empty().then_some(())
    }

    fn open_run(&self, count: Count, items: Vec<Span>, input: &mut Input) -> usize {
        let counter = self.latest.get(count.slot()).copied().flatten().cloned();
        input.runs.push(Run { count, counter, items });
        input.runs.len() - 1
    }

    fn note_free(&self, count: Count, length: usize, input: &mut Input) {
        if let Count::Free(slot) = count {
            input.add(slot, Cell { number: Some(number::of_size(length)), ..Cell::default() });
        }
    }
}

impl Input {
    /// `text` must be tidy.
    pub(super) fn read(shape: &Shape, text: &str) -> Option<Self> {
        let lines = Lines::new(text.strip_suffix(shape.ending.as_deref().unwrap_or_default())?);
        let mut input = Self { cells: vec![Vec::new(); shape.places.len()], ..Self::default() };
        let mut cursor = Cursor::new(&lines);
        shape.parts.iter().try_for_each(|part| cursor.take(part, &mut input))?;
        cursor.is_done().then(|| Self { text: text.to_owned(), ..input })
    }

    pub(super) fn add(&mut self, slot: Slot, cell: Cell) {
        if self.cells.len() <= slot {
            self.cells.resize(slot + 1, Vec::new());
        }
        self.cells[slot].push(cell);
    }

    pub(super) fn word(&self, cell: &Cell) -> &str {
        &self.text[cell.span.clone()]
    }

    /// The value of `slot` that applies to `cell`: the last one up to its line.
    pub(super) fn governing(&self, slot: Slot, cell: &Cell) -> Option<&Cell> {
        let cells = &self.cells[slot];
        cells[..cells.partition_point(|other| other.line <= cell.line)].last()
    }

    /// A slot's values, a list or a column at a time.
    pub(super) fn columns(&self, slot: Slot) -> impl Iterator<Item = &[Cell]> {
        self.cells[slot].chunk_by(|a, b| a.item.map(|it| it.0) == b.item.map(|it| it.0))
    }

    /// A slot's values, a case at a time.
    pub(super) fn cases(&self, slot: Slot) -> impl Iterator<Item = &[Cell]> {
        self.cells[slot].chunk_by(|a, b| a.case == b.case)
    }
}
