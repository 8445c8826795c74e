//! What can be wrong with a file of snakes and ladders.

use super::Format;
use crate::snakes::BoardError;
use crate::text::{self, Cause, ErrorKind};
use crate::{Lang, Message, tr};

#[derive(Debug)]
pub(super) enum Fault {
    Board(BoardError),
    NotSquare {
        rows: usize,
        cols: usize,
    },
    /// A spreadsheet's rows are too few for its width.
    ShortSheet {
        rows: usize,
        cols: usize,
    },
    SizeOrRow,
    StrayNumber,
    RowOutsideList,
    OtherFormat(Format),
    SquaresDiffer {
        option: u64,
        matrix: u64,
    },
    NotAPair,
    Negative,
    NoCount,
    FewerJumps {
        promised: u64,
        found: u64,
    },
    FewerBoards {
        promised: u64,
        found: u64,
    },
    PastTheCounts,
}

impl Cause for Fault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Board(
                BoardError::SideTooLong { .. }
                | BoardError::TooManySquares { .. }
                | BoardError::TooManyJumps,
            ) => ErrorKind::Limit,
            Self::Board(_) | Self::Negative => ErrorKind::Rule,
            Self::SizeOrRow | Self::StrayNumber => ErrorKind::Ambiguous,
            Self::SquaresDiffer { .. } => ErrorKind::Conflict,
            Self::NoCount => ErrorKind::Missing,
            _ => ErrorKind::Shape,
        }
    }

    fn words(&self, lang: Lang) -> String {
        match *self {
            Self::Board(ref error) => error.message(lang),
            Self::NotSquare { rows, cols } | Self::ShortSheet { rows, cols } => {
                let (rows, cells) = (text::Fault::rows(lang, rows), text::Fault::cells(lang, cols));
                tr!(
                    lang,
                    "the board must be square, but it has {rows} of {cells}",
                    "доска должна быть квадратной, но в ней {rows}, а в строке {cells}"
                )
            }
            Self::SizeOrRow => tr!(
                lang,
                "this line may be the board's size or its first row",
                "эта строка может быть и размером доски, и её первой строкой"
            ),
            Self::StrayNumber => tr!(
                lang,
                "this number follows the board and belongs to no other",
                "это число стоит после доски и ни к чему не относится"
            ),
            Self::RowOutsideList => tr!(
                lang,
                "these numbers look like a row, but stand outside the board's brackets",
                "эти числа похожи на строку доски, но стоят за её скобками"
            ),
            Self::OtherFormat(_) => tr!(
                lang,
                "this is not a square matrix; it looks like a list of jumps",
                "это не квадратная матрица; похоже на список переходов"
            ),
            Self::SquaresDiffer { option, matrix } => tr!(
                lang,
                "--squares is {option}, but the matrix has {matrix}",
                "в --squares указано {option}, а клеток в матрице — {matrix}"
            ),
            Self::NotAPair => tr!(
                lang,
                "a jump is a line of two numbers, FROM and TO",
                "переход — это строка из двух чисел: откуда и куда"
            ),
            Self::Negative => tr!(
                lang,
                "a list of jumps has no negative numbers",
                "в списке переходов не бывает отрицательных чисел"
            ),
            Self::NoCount => tr!(
                lang,
                "the input ends where a count is expected",
                "данные кончились, а здесь должно быть количество"
            ),
            Self::FewerJumps { promised, found } => tr!(
                lang,
                "the count of jumps is {promised}, but only {found} follow",
                "указано переходов: {promised}, а дальше их только {found}"
            ),
            Self::FewerBoards { promised, found } => tr!(
                lang,
                "the count of boards is {promised}, but only {found} follow",
                "указано досок: {promised}, а дальше их только {found}"
            ),
            Self::PastTheCounts => tr!(
                lang,
                "the input goes on past what its counts promise",
                "чисел больше, чем следует из указанных количеств"
            ),
        }
    }

    fn hint(&self, lang: Lang) -> Option<String> {
        let (en, ru) = match self {
            Self::OtherFormat(Format::Boj) => (
                "use --format boj, or --format jumps if the first line is a jump too",
                "укажите --format boj, а если первая строка — тоже переход, то --format jumps",
            ),
            Self::OtherFormat(Format::Hackerrank) => {
                ("use --format hackerrank", "укажите --format hackerrank")
            }
            Self::OtherFormat(_) => ("use --format jumps", "укажите --format jumps"),
            Self::ShortSheet { .. } => (
                "add the missing rows, or put the size n on a line above the board",
                "допишите недостающие строки или укажите размер n в строке над доской",
            ),
            Self::SizeOrRow => {
                ("delete the empty rows around the board", "удалите пустые строки вокруг доски")
            }
            Self::StrayNumber => (
                "if it is the expected answer, write `Output:` before it",
                "если это ожидаемый ответ, напишите перед ним `Ответ:`",
            ),
            Self::Negative => {
                ("for a matrix, use --format matrix", "для матрицы укажите --format matrix")
            }
            Self::NotAPair | Self::PastTheCounts => (
                "check --format: matrix, jumps, boj or hackerrank",
                "проверьте --format: matrix, jumps, boj или hackerrank",
            ),
            Self::Board(BoardError::JumpOnFirst { square: 1, .. }) => (
                "if the piece starts off the board, use --start 0",
                "если фишка начинает вне доски, укажите --start 0",
            ),
            Self::Board(BoardError::JumpOffBoard { square: 1.., .. }) => {
                ("--squares sets the number of squares", "число клеток задаёт --squares")
            }
            _ => return None,
        };
        Some(lang.pick(en, ru).into())
    }
}
