//! What can be wrong with a knight's board or answer as it is written.

use crate::knight::{BoardError, MAX_SIDE, Square};
use crate::text::{Cause, ErrorKind, Excerpt};
use crate::{Lang, Message, tr};

#[derive(Debug)]
pub(super) enum Fault {
    Board(BoardError),
    UnknownCharacter(Excerpt),
    EmptyCell,
    NoStart,
    SecondStart {
        first: Square,
    },
    StartDiffers {
        marked: Square,
        option: Square,
    },
    TwoRoles(Excerpt),
    Reserved(Excerpt),
    OffBoard {
        name: Excerpt,
        rows: u32,
        cols: u32,
    },
    NameNeedsBoard(Excerpt),
    SideTooLong(Excerpt),
    NoAnswer,
    SecondAnswer,
    ReasonInWords,
    Undecided,
    /// What `serde_json` expected, in English.
    Json(String),
}

impl Cause for Fault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Board(BoardError::SideTooLong { .. } | BoardError::TooLargeForWalls { .. })
            | Self::SideTooLong(_) => ErrorKind::Limit,
            Self::Board(_) | Self::SecondStart { .. } | Self::OffBoard { .. } => ErrorKind::Rule,
            Self::UnknownCharacter(_) | Self::Json(_) => ErrorKind::Syntax,
            Self::EmptyCell | Self::NameNeedsBoard(_) | Self::SecondAnswer => ErrorKind::Ambiguous,
            Self::NoStart | Self::NoAnswer | Self::ReasonInWords | Self::Undecided => {
                ErrorKind::Missing
            }
            Self::StartDiffers { .. } | Self::TwoRoles(_) | Self::Reserved(_) => {
                ErrorKind::Conflict
            }
        }
    }

    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Board(error) => error.message(lang),
            Self::UnknownCharacter(found) => tr!(
                lang,
                "{found} is not a free square, a wall or the knight",
                "{found} — не свободная клетка, не стенка и не конь"
            ),
            Self::EmptyCell => tr!(
                lang,
                "this cell is empty, and may be a free square or a wall",
                "ячейка пуста: это может быть и свободная клетка, и стенка"
            ),
            Self::NoStart => tr!(
                lang,
                "the board has no K to mark the start",
                "на доске нет буквы K, которая отмечает старт"
            ),
            Self::SecondStart { first } => tr!(
                lang,
                "a second K: the knight already starts on {first}",
                "вторая буква K: конь уже стоит на клетке {first}"
            ),
            Self::StartDiffers { marked, option } => tr!(
                lang,
                "the knight stands on {marked}, but --start says {option}",
                "конь стоит на клетке {marked}, а в --start указана {option}"
            ),
            Self::TwoRoles(named) => tr!(
                lang,
                "{named} is named by two of --free, --wall and --knight",
                "символ {named} указан сразу в двух из флагов --free, --wall и --knight"
            ),
            Self::Reserved(named) => tr!(
                lang,
                "{named} stands between cells or around them, so it cannot be one",
                "символ {named} разделяет или окружает клетки и не может быть клеткой"
            ),
            Self::OffBoard { name, rows, cols } => tr!(
                lang,
                "{name} is off the {rows}×{cols} board; rows and columns count from 0",
                "клетка {name} вне доски {rows}×{cols}; строки и столбцы считаются от 0"
            ),
            Self::NameNeedsBoard(name) => tr!(
                lang,
                "where {name} is depends on the board, so write ROW,COL",
                "положение клетки {name} зависит от доски: укажите строку и столбец"
            ),
            Self::SideTooLong(size) => tr!(
                lang,
                "{size} is too large: the limit for a side is {MAX_SIDE}",
                "размер {size} слишком велик: предел для стороны — {MAX_SIDE}"
            ),
            Self::NoAnswer => tr!(
                lang,
                "there is no grid of numbers, path or JSON to check",
                "нечего проверять: нет ни таблицы чисел, ни пути, ни JSON"
            ),
            Self::SecondAnswer => tr!(
                lang,
                "a second answer starts here, but only one is expected",
                "здесь начинается второй ответ, а нужен только один"
            ),
            Self::ReasonInWords => tr!(
                lang,
                "a reason in words cannot be checked",
                "причину, записанную словами, проверить нельзя"
            ),
            Self::Undecided => tr!(
                lang,
                "the status is \"undecided\", so there is nothing to check",
                "статус — «undecided», поэтому проверять нечего"
            ),
            Self::Json(detail) => tr!(
                lang,
                "this is not the JSON of an answer: {detail}",
                "этот JSON не похож на ответ: {detail}"
            ),
        }
    }

    fn hint(&self, lang: Lang) -> Option<String> {
        let (en, ru) = match self {
            Self::UnknownCharacter(_) => (
                "name the board's characters with --free, --wall and --knight, as in --free 0 --wall .",
                "задайте символы доски флагами --free, --wall и --knight, например --free 0 --wall .",
            ),
            Self::EmptyCell => {
                ("say which with --free ' ' or --wall ' '", "укажите --free ' ' или --wall ' '")
            }
            Self::NoStart => (
                "give the square with --start, or its character with --knight; \
                 if x is free and . is a wall, add --free x --wall .",
                "укажите клетку в --start или её символ в --knight; \
                 если x — свободная клетка, а точка — стенка, добавьте --free x --wall .",
            ),
            Self::Board(BoardError::StartOnWall { .. }) => (
                "if that character is a free square, say so with --free and --wall",
                "если этот символ означает свободную клетку, задайте --free и --wall",
            ),
            Self::StartDiffers { .. } => {
                ("leave out --start, or take the K off the board", "уберите --start или букву K")
            }
            Self::ReasonInWords => (
                "save the proof with `doska knight tour --json`",
                "сохраните доказательство командой `doska knight tour --json`",
            ),
            _ => return None,
        };
        Some(lang.pick(en, ru).into())
    }
}
