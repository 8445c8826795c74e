//! The row, column and colour of a query, by name or by position.

use super::board;
use crate::othello::{Color, Square};
use crate::text::chars::{
    first_char, has_word, is_minus, is_one_of, is_padding, offset, split_while,
};
use crate::text::size::Written;
use crate::text::{Excerpt, Reading, fault, numbers, pieces, row};

/// The most words in a line that is a query.
const MAX_WORDS: usize = 64;

/// Words that may stand in a query and change nothing.
const FILLER: [&str; 9] = ["to", "move", "play", "turn", "s", "true", "false", "ход", "ходят"];

#[derive(Clone, Copy)]
pub(super) struct Given<'a, T> {
    pub(super) value: T,
    pub(super) place: &'a str,
}

/// A query, or a part of one.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    pub(super) row: Option<Given<'a, u8>>,
    pub(super) col: Option<Given<'a, u8>>,
    pub(super) color: Option<Given<'a, Color>>,
    /// Whether the text says what its values are, as `row=2` and `Black to move` do.
    pub(super) is_named: bool,
    /// What to point at if something is missing.
    pub(super) place: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Row,
    Col,
    Color,
    Square,
    Other,
}

/// A value, and the key that stands before it.
struct Word<'a> {
    key: Option<Key>,
    text: &'a str,
}

impl<'a> Fields<'a> {
    pub(super) fn empty(place: &'a str) -> Self {
        Self { row: None, col: None, color: None, is_named: false, place }
    }

    /// Reads a line. `None` if it is a title, or if it must name its values and does not.
    pub(super) fn read(line: &'a str, must_be_named: bool) -> Reading<'a, Option<Self>> {
        let line = row::without_tail(line, true);
        let (words, has_label) = words(line);
        let loose: Vec<&str> =
            words.iter().filter(|word| word.key.is_none()).map(|word| word.text).collect();
        let has_keys = words.iter().any(|word| word.key.is_some_and(|key| key != Key::Other));
        let names_turn = loose.len() > 1
            && loose.iter().all(|&word| is_one_of(word, &FILLER) || color(word).is_some());
        let loose: Vec<&str> = loose.into_iter().filter(|word| !is_one_of(word, &FILLER)).collect();
        let values = loose.iter().filter(|word| is_value(word)).count();
        let is_prose = loose.iter().any(|word| has_word(word) && !is_value(word))
            && 2 * values <= loose.len()
            && loose.first().is_none_or(|first| Written::name(first).is_none());
        let skips_loose = is_prose || (must_be_named && !has_keys && !names_turn);

        let mut fields = Self { is_named: has_keys || names_turn, ..Self::empty(line.trim()) };
        for word in &words {
            match word.key {
                Some(Key::Other) => {}
                Some(key) => fields.add(key, word.text)?,
                None if skips_loose || is_one_of(word.text, &FILLER) => {}
                None => fields.add(Key::Other, word.text)?,
            }
        }
        // After a label that we do not know, as in `Score: 2`, only a whole query counts.
        let parts = [fields.row.is_some(), fields.col.is_some(), fields.color.is_some()];
        Ok(if has_label && !has_keys { !parts.contains(&false) } else { parts.contains(&true) }
            .then_some(fields))
    }

    fn add(&mut self, key: Key, word: &'a str) -> Reading<'a, ()> {
        let index = || {
            let value = u8::try_from(numbers::parse(word)?).ok().filter(|&value| value < 8);
            value
                .map(|value| Some(Given { value, place: word }))
                .ok_or_else(|| fault!(Rule, move_off_board, found = Excerpt::new(word)).at(word))
        };
        let is_loose = matches!(key, Key::Square | Key::Other);
        let is_number = is_loose && numbers::starts_as_number(word);
        if self.row.is_none() && (key == Key::Row || is_number) {
            self.row = index()?;
        } else if self.col.is_none() && (key == Key::Col || is_number) {
            self.col = index()?;
        } else if let Some(name) =
            Written::name(word).filter(|_| is_loose && self.row.or(self.col).is_none())
        {
            let square = square(name, word)?;
            [self.row, self.col] =
                [square.row(), square.col()].map(|value| Some(Given { value, place: word }));
        } else if self.color.is_none()
            && (key == Key::Color || is_loose)
            && let Some(value) = color(word)
        {
            self.color = Some(Given { value, place: word });
        } else if is_value(word) && (key != Key::Color || self.color.is_some()) {
            return Err(fault!(Syntax, one_too_many, found = Excerpt::new(word)).at(word));
        } else if key == Key::Color || (self.col.is_some() && self.color.is_none()) {
            return Err(fault!(Syntax, not_a_color, found = Excerpt::new(word)).at(word));
        } else {
            return Err(fault!(Syntax, not_a_field, found = Excerpt::new(word)).at(word));
        }
        Ok(())
    }

    /// Takes in the parts that another line gives, unless it begins another query.
    pub(super) fn merge(&mut self, mut other: Self) -> bool {
        if !other.is_named && other.col.is_none() && self.row.is_some() && self.col.is_none() {
            other.col = other.row.take();
        }
        let colors_clash = self
            .color
            .zip(other.color)
            .is_some_and(|(one, two)| one.value != two.value || other.row.is_none());
        if self.row.and(other.row).or(self.col.and(other.col)).is_some() || colors_clash {
            return false;
        }
        (self.row, self.col) = (self.row.or(other.row), self.col.or(other.col));
        (self.color, self.place) = (other.color.or(self.color), other.place);
        true
    }

    pub(super) fn square(&self) -> Reading<'a, Option<Given<'a, Square>>> {
        match (self.row, self.col) {
            (Some(row), Some(col)) => {
                Ok(Square::new(row.value, col.value).map(|value| Given { value, place: row.place }))
            }
            (Some(half), None) | (None, Some(half)) => {
                Err(fault!(Missing, half_a_square).at(half.place))
            }
            (None, None) => Ok(None),
        }
    }
}

/// The words of a line up to its expected answer, and whether an unknown label was taken off.
fn words(line: &str) -> (Vec<Word<'_>>, bool) {
    let is_in_word =
        |c: char| c.is_alphanumeric() || is_minus(c) || matches!(c, '_' | '.' | '*' | '●' | '○');
    let (mut words, mut key, mut has_label) = (Vec::new(), None, false);
    let mut rest = line;
    while let Some(start) = rest.find(is_in_word).filter(|_| words.len() < MAX_WORDS) {
        let (word, after) = split_while(&rest[start..], is_in_word);
        let mark = after.trim_start_matches(is_padding);
        let is_key = mark.starts_with(['=', ':']) && !mark.starts_with("==");
        rest = after;
        if is_key
            && pieces::remark(word).is_some()
            && line[offset(line, word) + word.len()..].starts_with(':')
        {
            break;
        } else if is_key {
            let named = key_named(word);
            if named == Key::Other && after.starts_with(':') {
                words.retain(|word: &Word| word.key.is_some());
                (key, has_label) = (None, true);
            } else {
                key = Some(named);
            }
        } else if word.contains(|c: char| c != '.' && !is_minus(c)) {
            words.push(Word { key: key.take(), text: word.trim_end_matches('.') });
        }
    }
    (words, has_label)
}

fn key_named(word: &str) -> Key {
    let keys: [(Key, &[&str]); 4] = [
        (Key::Row, &["row", "r", "rmove", "r_move", "строка"]),
        (Key::Col, &["col", "c", "column", "cmove", "c_move", "столбец"]),
        (Key::Color, &["color", "colour", "player", "side", "turn", "цвет"]),
        (Key::Square, &["move", "square", "ход", "клетка"]),
    ];
    keys.iter().find(|(_, names)| is_one_of(word, names)).map_or(Key::Other, |&(key, _)| key)
}

fn is_value(word: &str) -> bool {
    numbers::starts_as_number(word) || Written::name(word).is_some() || color(word).is_some()
}

pub(super) fn color(word: &str) -> Option<Color> {
    if word == first_char(word) {
        board::cell(word.chars().next()?)?
    } else if is_one_of(word, &["black", "чёрные", "черные", "чёрных", "черных"])
    {
        Some(Color::Black)
    } else {
        is_one_of(word, &["white", "белые", "белых"]).then_some(Color::White)
    }
}

pub(super) fn square(written: Written, place: &str) -> Reading<'_, Square> {
    let (row, col) = match written {
        Written::Numbers { row, col } => (row, col),
        Written::Name { letter, number } => (number - 1, letter.into()),
    };
    let square = u8::try_from(row).ok().zip(u8::try_from(col).ok());
    square
        .and_then(|(row, col)| Square::new(row, col))
        .ok_or_else(|| fault!(Rule, move_off_board, found = Excerpt::new(place)).at(place))
}
