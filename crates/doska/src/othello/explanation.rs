//! Why a move is legal or not, as data and in words.

use super::{Board, Color, Direction, Line, LineEnd, Square, SquareSet};
use crate::lang::{display_in_english, plural};
use crate::{Lang, Message, tr};

/// Why a move is legal or not. [`Board::explain`] makes it.
///
/// Its message is a verdict and then a line for each direction that matters: those that flip
/// for a legal move, and all eight for one that flips nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub(crate) board: Board,
    pub(crate) square: Square,
    pub(crate) color: Color,
    lines: Vec<Line>,
}

impl Explanation {
    pub(super) fn new(board: Board, square: Square, color: Color) -> Self {
        let walk = |direction| Line::walk(&board, square, color, direction);
        let lines = match board.get(square) {
            Some(_) => Vec::new(),
            None => Direction::ALL.map(walk).to_vec(),
        };
        Self { board, square, color, lines }
    }

    /// Whether the move is legal.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Square};
    /// assert!(!Board::initial().explain(Square::new(0, 0).unwrap(), Color::Black).is_legal());
    /// ```
    pub fn is_legal(&self) -> bool {
        !self.flips().is_empty()
    }

    /// The discs that flip, in all directions.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Square};
    /// let why = Board::initial().explain(Square::new(2, 3).unwrap(), Color::Black);
    /// assert_eq!(why.flips().to_string(), "d4");
    /// ```
    pub fn flips(&self) -> SquareSet {
        self.lines.iter().flat_map(Line::flips).collect()
    }

    /// The eight lines, clockwise from the top, or none if the square is occupied.
    ///
    /// ```
    /// use doska::othello::{Board, Color, LineEnd, Square};
    /// let why = Board::initial().explain(Square::new(0, 0).unwrap(), Color::Black);
    /// assert_eq!(why.lines()[0].end, LineEnd::Edge);
    /// ```
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    fn verdict(&self, lang: Lang) -> String {
        let (side, square) = (self.color.of_side(lang), self.square);
        let place = format!("{square} ({},{})", square.row(), square.col());
        if let Some(disc) = self.board.get(square) {
            let disc = disc.disc(lang);
            tr!(
                lang,
                "{side} may not play {place}: a {disc} is already there.",
                "Ход {side} на {place} невозможен: там уже стоит {disc}."
            )
        } else if self.is_legal() {
            let count = self.flips().len() as u64;
            let discs = plural(lang, count, ["disc", "discs"], ["фишку", "фишки", "фишек"]);
            tr!(
                lang,
                "{side} may play {place}: it flips {discs}.",
                "Ход {side} на {place} возможен: он переворачивает {discs}."
            )
        } else {
            tr!(
                lang,
                "{side} may not play {place}: it flips nothing in any direction.",
                "Ход {side} на {place} невозможен: он не замыкает ни одной линии."
            )
        }
    }

    fn describe(&self, line: &Line, lang: Lang) -> String {
        let (own, other) = (self.color.disc(lang), self.color.opponent());
        if line.run.is_empty() {
            return match line.end {
                LineEnd::Edge => tr!(lang, "the board ends here", "сразу край доски"),
                LineEnd::Empty(next) => tr!(lang, "{next} is empty", "клетка {next} пуста"),
                LineEnd::Own(next) => tr!(
                    lang,
                    "the {own} on {next} is adjacent, with nothing between to flip",
                    "{own} {next} стоит вплотную, переворачивать нечего"
                ),
            };
        }
        let (side, run) = (other.side(lang), self.outwards(line));
        match line.end {
            LineEnd::Own(end) => tr!(
                lang,
                "flips {run}, closed by the {own} on {end}",
                "переворачивает {run}, линию замыкает {own} {end}"
            ),
            LineEnd::Empty(end) => tr!(
                lang,
                "{side} on {run}, but then {end} is empty",
                "{side} на {run}, но дальше пустая клетка {end}"
            ),
            LineEnd::Edge => tr!(
                lang,
                "{side} on {run}, but then the board ends",
                "{side} на {run}, но дальше край доски"
            ),
        }
    }

    /// The names of a run's squares, from the move outwards.
    fn outwards(&self, line: &Line) -> String {
        let mut run: Vec<Square> = line.run.iter().collect();
        run.sort_by_key(|square| square.index().abs_diff(self.square.index()));
        run.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl Message for Explanation {
    fn message(&self, lang: Lang) -> String {
        let legal = self.is_legal();
        let shown: Vec<(String, String)> = (self.lines.iter())
            .filter(|line| !legal || !line.flips().is_empty())
            .map(|line| (line.direction.message(lang) + ":", self.describe(line, lang)))
            .collect();
        let width = shown.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
        let mut text = self.verdict(lang);
        text.extend(shown.iter().map(|(label, words)| format!("\n  {label:width$} {words}")));
        text
    }
}

display_in_english!(Explanation);
