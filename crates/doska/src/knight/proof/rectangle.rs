//! Why a rectangle without walls has no tour, and the check of each such reason.

use serde::{Deserialize, Serialize};

use crate::knight::{Board, Square};
use crate::{Lang, Message, tr};

/// The most squares on which the checker tries every path.
const MAX_EXHAUSTED_SQUARES: u64 = 24;

/// Why a board without walls has no tour. It names its board and its question, and is accepted for
/// no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RectangleReason {
    /// What stands in the way.
    pub kind: Obstacle,
    /// The rows of the board.
    pub rows: u32,
    /// The columns of the board.
    pub cols: u32,
    /// The knight's start.
    pub start: Square,
    /// Whether only closed tours are ruled out.
    pub closed: bool,
}

/// What can stand in the way of a tour on a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Obstacle {
    /// A side is 1 or 2, so the board falls apart.
    TooNarrow,
    /// No move leads to or from the centre of a 3×3 board.
    LoneCentre,
    /// Both sides are odd, so one colour has a square more. A tour must start on it and end on it.
    OddBoard,
    /// A side is 4, so a tour must start and end on an outer line.
    InnerLine,
    /// A side is 4, so no tour is closed.
    FourLines,
    /// The board is so small that every path can be tried, and none is a tour.
    SmallBoard,
}

impl RectangleReason {
    /// The values of `kind` in the JSON.
    pub(crate) const KINDS: [&str; 6] =
        ["too-narrow", "lone-centre", "odd-board", "inner-line", "four-lines", "small-board"];

    /// Whether this proves that `board` has no tour, or with `closed` no closed one.
    pub(crate) fn holds(&self, board: &Board, closed: bool) -> bool {
        let Self { rows, cols, start, .. } = *self;
        let same_board = (rows, cols, start) == (board.rows(), board.cols(), board.start());
        // A board without any tour has no closed one, but not the other way round.
        let answers_question = closed || !self.closed;
        let is_inner = |side, line| side == 4 && matches!(line, 1 | 2);
        same_board
            && !board.has_walls()
            && answers_question
            && match self.kind {
                Obstacle::TooNarrow => rows.min(cols) <= 2 && (board.area() > 1 || self.closed),
                Obstacle::LoneCentre => (rows, cols) == (3, 3),
                Obstacle::OddBoard => board.area() % 2 == 1 && (self.closed || start.colour() == 1),
                Obstacle::InnerLine => is_inner(rows, start.row) || is_inner(cols, start.col),
                Obstacle::FourLines => self.closed && (rows == 4 || cols == 4),
                Obstacle::SmallBoard => {
                    board.area() <= MAX_EXHAUSTED_SQUARES
                        && !extends_to_tour(board, &mut vec![start], self.closed)
                }
            }
    }

    fn too_narrow(&self, lang: Lang) -> String {
        let Self { rows, cols, .. } = self;
        if *rows.min(cols) == 1 || (rows, cols) == (&2, &2) {
            return tr!(
                lang,
                "a {rows}×{cols} board is too narrow for the knight to move at all",
                "доска {rows}×{cols} так узка, что конь не может сделать ни одного хода"
            );
        }
        let (step, next) = match rows {
            2 => lang.pick(("two columns", "column"), ("два столбца", "соседний столбец")),
            _ => lang.pick(("two rows", "row"), ("две строки", "соседнюю строку")),
        };
        tr!(
            lang,
            "a {rows}×{cols} board is too narrow: every move goes {step} along it, so the knight \
             never reaches the {next} next to its own",
            "доска {rows}×{cols} слишком узка: каждый ход сдвигает коня на {step}, и в {next} ему \
             не попасть"
        )
    }

    fn odd_board(&self, lang: Lang) -> String {
        let Self { rows, cols, start, .. } = *self;
        let fewer = u64::from(rows) * u64::from(cols) / 2;
        let more = fewer + 1;
        if self.closed {
            return tr!(
                lang,
                "every move changes colour, so a closed tour needs as many squares of one colour \
                 as of the other, but a {rows}×{cols} board has {more} and {fewer}",
                "каждый ход меняет цвет клетки, поэтому замкнутому обходу нужно поровну клеток \
                 двух цветов, а на доске {rows}×{cols} их {more} и {fewer}"
            );
        }
        tr!(
            lang,
            "every move changes colour, and a {rows}×{cols} board has {more} squares of the \
             corners' colour and {fewer} of the other, so a tour must start on the corners' \
             colour, which {start} does not have",
            "каждый ход меняет цвет клетки, а на доске {rows}×{cols} клеток цвета углов {more}, \
             других же {fewer}, поэтому обход должен начинаться с цвета углов, но {start} другого \
             цвета"
        )
    }

    /// Pósa's argument. Outer squares are half of all and never follow one another.
    fn four_lines(&self, lang: Lang) -> String {
        let start = self.start;
        let by_rows = self.rows == 4 && (self.cols != 4 || matches!(start.row, 1 | 2));
        let (lines, tour) = (
            lang.pick(["columns", "rows"], ["столбцов", "строк"])[usize::from(by_rows)],
            match self.kind {
                Obstacle::FourLines => tr!(lang, "a closed tour", "замкнутый обход"),
                _ => tr!(
                    lang,
                    "a tour from the inner square {start}",
                    "обход из средней клетки {start}"
                ),
            },
        );
        tr!(
            lang,
            "from the two outer {lines} the knight can only jump to the two inner ones, so {tour} \
             would have to go inner, outer, inner, outer; but colours alternate too, so it would \
             visit outer squares of one colour only",
            "из двух крайних {lines} конь может пойти только в середину, поэтому {tour} должен \
             чередовать средние и крайние клетки; но цвета тоже чередуются, и он прошёл бы крайние \
             клетки лишь одного цвета"
        )
    }
}

impl Message for RectangleReason {
    fn message(&self, lang: Lang) -> String {
        let Self { rows, cols, start, .. } = self;
        match self.kind {
            Obstacle::TooNarrow => self.too_narrow(lang),
            Obstacle::LoneCentre => tr!(
                lang,
                "no knight's move leads to or from the centre of a 3×3 board",
                "на доске 3×3 конь не может ни попасть в центр, ни уйти из него"
            ),
            Obstacle::OddBoard => self.odd_board(lang),
            Obstacle::InnerLine | Obstacle::FourLines => self.four_lines(lang),
            Obstacle::SmallBoard if self.closed => tr!(
                lang,
                "a {rows}×{cols} board is small enough to try every path from {start}, and none \
                 visits all squares and ends one move from the start",
                "доска {rows}×{cols} так мала, что можно перебрать все пути из {start}, и ни один \
                 не обходит все клетки, заканчиваясь в одном ходе от начала"
            ),
            Obstacle::SmallBoard => tr!(
                lang,
                "a {rows}×{cols} board is small enough to try every path from {start}, and each \
                 meets a dead end before it has visited all squares",
                "доска {rows}×{cols} так мала, что можно перебрать все пути из {start}, и каждый \
                 заходит в тупик, не обойдя всех клеток"
            ),
        }
    }
}

impl std::fmt::Display for RectangleReason {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

/// Plain backtracking: whether some continuation of `path` is a tour.
fn extends_to_tour(board: &Board, path: &mut Vec<Square>, closed: bool) -> bool {
    let last = path[path.len() - 1];
    if path.len() as u64 == board.area() {
        return !closed || board.neighbours(last).any(|next| next == board.start());
    }
    board.neighbours(last).any(|next| {
        if path.contains(&next) {
            return false;
        }
        path.push(next);
        let found = extends_to_tour(board, path, closed);
        path.pop();
        found
    })
}
