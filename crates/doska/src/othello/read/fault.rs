//! What can be wrong with an Othello board or query as it is written.

use crate::text::{self, Cause, ErrorKind, Excerpt};
use crate::{Lang, tr};

#[derive(Debug)]
pub(super) enum Fault {
    Rows(usize),
    Cells(usize),
    CellsOnOneLine(usize),
    UnknownCharacter(Excerpt),
    TwoSymbols { one: Excerpt, other: Excerpt },
    LabelsOutOfOrder,
    OffBoard(Excerpt),
    NotAColor(Excerpt),
    NotAField(Excerpt),
    OneTooMany(Excerpt),
    QueriesBeforeBoard,
    HalfASquare,
    NoMove,
    NoColor,
    FlagDiffers { flag: &'static str, given_as: String, option: String },
}

impl Cause for Fault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Rows(_) | Self::Cells(_) | Self::CellsOnOneLine(_) => ErrorKind::Shape,
            Self::UnknownCharacter(_)
            | Self::NotAColor(_)
            | Self::NotAField(_)
            | Self::OneTooMany(_) => ErrorKind::Syntax,
            Self::TwoSymbols { .. } | Self::LabelsOutOfOrder | Self::QueriesBeforeBoard => {
                ErrorKind::Ambiguous
            }
            Self::OffBoard(_) => ErrorKind::Rule,
            Self::HalfASquare | Self::NoMove | Self::NoColor => ErrorKind::Missing,
            Self::FlagDiffers { .. } => ErrorKind::Conflict,
        }
    }

    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Rows(rows) => {
                let rows = text::Fault::rows(lang, *rows);
                tr!(
                    lang,
                    "the board must be 8×8, but it has {rows}",
                    "доска должна быть 8×8, а в ней {rows}"
                )
            }
            Self::Cells(cells) => {
                let cells = text::Fault::cells(lang, *cells);
                tr!(
                    lang,
                    "the board must be 8×8, but this row has {cells}",
                    "доска должна быть 8×8, а в этой строке {cells}"
                )
            }
            Self::CellsOnOneLine(cells) => tr!(
                lang,
                "a board on one line has 64 cells, but this one has {cells}",
                "в доске, записанной в одну строку, 64 клетки, а здесь их {cells}"
            ),
            Self::UnknownCharacter(found) => tr!(
                lang,
                "{found} is not a cell: write `.`, B and W, or `-`, X and O",
                "{found} — не клетка: пишите `.`, B и W или `-`, X и O"
            ),
            Self::TwoSymbols { one, other } => tr!(
                lang,
                "the board has both {one} and {other}, so one of them may be a mark and not a disc",
                "на доске есть и {one}, и {other}: один из этих знаков может быть пометкой, а не фишкой"
            ),
            Self::LabelsOutOfOrder => tr!(
                lang,
                "the rows must be numbered in order from the top, where a1 is",
                "строки должны быть пронумерованы по порядку сверху вниз: a1 находится вверху"
            ),
            Self::OffBoard(square) => tr!(
                lang,
                "{square} is off the board: rows and columns run from 0 to 7, names from a1 to h8",
                "{square} — вне доски: строки и столбцы считаются от 0 до 7, имена — от a1 до h8"
            ),
            Self::NotAColor(found) => tr!(
                lang,
                "{found} is not a colour: write B for black or W for white",
                "{found} — не цвет: B означает чёрные, W — белые"
            ),
            Self::NotAField(found) => tr!(
                lang,
                "{found} is not a row, a column or a colour: a query looks like `2 3 B`",
                "{found} — не строка, не столбец и не цвет: запрос выглядит так: `2 3 B`"
            ),
            Self::OneTooMany(found) => tr!(
                lang,
                "{found} is one value too many: a line holds one query, such as `2 3 B`",
                "значение {found} лишнее: в строке должен быть один запрос, например `2 3 B`"
            ),
            Self::QueriesBeforeBoard => tr!(
                lang,
                "it is unclear which board this is about: write each query under its board",
                "неясно, к какой доске это относится: пишите каждый запрос под его доской"
            ),
            Self::HalfASquare => {
                tr!(
                    lang,
                    "a move needs both a row and a column",
                    "для хода нужны и строка, и столбец"
                )
            }
            Self::NoMove => tr!(lang, "no move is given", "не указан ход"),
            Self::NoColor => tr!(lang, "the side to move is not given", "не указано, чей ход"),
            Self::FlagDiffers { flag, given_as, option } => tr!(
                lang,
                "the input says {given_as}, but {flag} says {option}",
                "во входных данных указано {given_as}, а в {flag} — {option}"
            ),
        }
    }

    fn hint(&self, lang: Lang) -> Option<String> {
        Some(match self {
            Self::NoMove => tr!(
                lang,
                "add a line such as `2 3 B` under the board, or use --move and --color",
                "добавьте под доской строку вида `2 3 B` или укажите --move и --color"
            ),
            Self::NoColor => {
                tr!(lang, "use --color B or --color W", "укажите --color B или --color W")
            }
            Self::FlagDiffers { flag, .. } => tr!(
                lang,
                "leave out {flag}, or take this out of the input",
                "уберите {flag} или удалите это значение из данных"
            ),
            _ => return None,
        })
    }
}
