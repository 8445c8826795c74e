//! The faults that any file can have, and their words.

use super::{Cause, ErrorKind, Excerpt, MAX_DIGITS, MAX_NESTING, MAX_PUZZLES};
use crate::lang::plural;
use crate::{Lang, tr};

#[derive(Debug)]
pub(crate) enum Fault {
    NotText,
    OfficeFile,
    NoBoard,
    SecondBoard,
    TooDeep,
    TooManyDigits,
    TooManyRows { limit: usize },
    TooManyCells { limit: usize },
    TooManyPuzzles,
    Unclosed(Excerpt),
    NotARow(Excerpt),
    Elided,
    NotANumber(Excerpt),
    NotWhole(Excerpt),
    NumberTooLarge(Excerpt),
    EmptyCell,
    CrowdedCell,
    Ragged { cells: usize, expected: usize },
    SizeRows { promised: u64, found: usize },
    SizeCols { promised: u64, found: usize },
    SpareEmptyRows { spare: usize },
    NotASize(Excerpt),
    NotASquare(Excerpt),
}

impl Fault {
    pub(crate) fn rows(lang: Lang, count: usize) -> String {
        plural(lang, count as u64, ["row", "rows"], ["строка", "строки", "строк"])
    }

    pub(crate) fn cells(lang: Lang, count: usize) -> String {
        plural(lang, count as u64, ["cell", "cells"], ["клетка", "клетки", "клеток"])
    }
}

impl Cause for Fault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::NotText | Self::OfficeFile => ErrorKind::NotText,
            Self::NoBoard => ErrorKind::Missing,
            Self::TooDeep
            | Self::TooManyDigits
            | Self::NumberTooLarge(_)
            | Self::TooManyRows { .. }
            | Self::TooManyCells { .. }
            | Self::TooManyPuzzles => ErrorKind::Limit,
            Self::Ragged { .. } | Self::SizeRows { .. } | Self::SizeCols { .. } => ErrorKind::Shape,
            Self::SpareEmptyRows { .. } | Self::SecondBoard => ErrorKind::Ambiguous,
            _ => ErrorKind::Syntax,
        }
    }

    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NotText => tr!(lang, "the input is not text", "это не текст"),
            Self::OfficeFile => tr!(
                lang,
                "the input is a workbook, a document or an archive, not text",
                "это книга Excel, документ или архив, а не текст"
            ),
            Self::NoBoard => {
                tr!(lang, "there is no board in the input", "во входных данных нет доски")
            }
            Self::SecondBoard => tr!(
                lang,
                "a second board starts here, but only one is expected",
                "здесь начинается вторая доска, а нужна только одна"
            ),
            Self::TooDeep => tr!(
                lang,
                "brackets are nested deeper than the limit of {MAX_NESTING}",
                "скобки вложены слишком глубоко: предел — {MAX_NESTING}"
            ),
            Self::TooManyDigits => tr!(
                lang,
                "this number is longer than the limit of {MAX_DIGITS} digits",
                "число слишком длинное: предел — {MAX_DIGITS} цифр"
            ),
            Self::TooManyRows { limit } => tr!(
                lang,
                "there are more rows than the limit of {limit}",
                "слишком много строк: предел — {limit}"
            ),
            Self::TooManyCells { limit } => tr!(
                lang,
                "this row has more cells than the limit of {limit}",
                "в строке слишком много клеток: предел — {limit}"
            ),
            Self::TooManyPuzzles => tr!(
                lang,
                "the input has more puzzles than the limit of {MAX_PUZZLES}",
                "в одном файле слишком много задач: предел — {MAX_PUZZLES}"
            ),
            Self::Unclosed(open) => {
                tr!(lang, "this {open} is never closed", "для {open} нет закрывающей пары")
            }
            Self::NotARow(found) => tr!(
                lang,
                "expected a row or the end of the list, but found {found}",
                "здесь должна быть строка доски или конец списка, а не {found}"
            ),
            Self::Elided => tr!(
                lang,
                "part of the board is left out here",
                "здесь часть доски заменена многоточием"
            ),
            Self::NotANumber(found) => tr!(lang, "{found} is not a number", "{found} — не число"),
            Self::NotWhole(found) => {
                tr!(lang, "{found} is not an exact whole number", "{found} — не точное целое число")
            }
            Self::NumberTooLarge(found) => {
                tr!(lang, "the number {found} is too large", "число {found} слишком велико")
            }
            Self::EmptyCell => tr!(lang, "this cell is empty", "здесь пропущено значение"),
            Self::CrowdedCell => tr!(
                lang,
                "this cell holds more than one character",
                "в этой клетке больше одного символа"
            ),
            Self::Ragged { cells, expected } => {
                let cells = Self::cells(lang, *cells);
                tr!(
                    lang,
                    "this row has {cells}, but it should have {expected}",
                    "в этой строке {cells}, а должно быть {expected}"
                )
            }
            Self::SizeRows { promised, found } => {
                let found = Self::rows(lang, *found);
                tr!(
                    lang,
                    "the size line says {promised}, but the board has {found}",
                    "указан размер {promised}, а на доске {found}"
                )
            }
            Self::SizeCols { promised, found } => {
                let found = Self::cells(lang, *found);
                tr!(
                    lang,
                    "the size line says {promised}, but this row has {found}",
                    "указан размер {promised}, а в этой строке {found}"
                )
            }
            Self::SpareEmptyRows { spare } => tr!(
                lang,
                "it is unclear which rows of empty cells belong to the board: {spare} too many",
                "неясно, какие из пустых строк относятся к доске; лишних строк: {spare}"
            ),
            Self::NotASize(found) => tr!(
                lang,
                "{found} is not a size: write ROWSxCOLS, such as 8x8",
                "{found} — не размер: укажите число строк и столбцов, например 8x8"
            ),
            Self::NotASquare(found) => tr!(
                lang,
                "{found} is not a square: write ROW,COL from 0, such as 2,3, or a name such as d3",
                "{found} — не клетка: укажите строку и столбец от 0, например 2,3, или имя, например d3"
            ),
        }
    }

    fn hint(&self, lang: Lang) -> Option<String> {
        let (en, ru) = match self {
            Self::OfficeFile => {
                ("save it as CSV or plain text", "сохраните файл как CSV или текст")
            }
            Self::Elided => (
                "NumPy and pandas shorten large tables, so print `board.tolist()`",
                "NumPy и pandas сокращают большие таблицы: выведите `board.tolist()`",
            ),
            Self::SpareEmptyRows { .. } => {
                ("delete the empty rows around the board", "удалите пустые строки вокруг доски")
            }
            _ => return None,
        };
        Some(lang.pick(en, ru).into())
    }
}
