//! Why a move is legal or not, as data and in words.

use doska_words::say;

use super::{Board, Color, Direction, Line, LineEnd, Square, SquareSet};
use crate::lang::display_in_english;
use crate::{Lang, Message};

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
        let Self { square, color, .. } = *self;
        let place = format!("{square} ({},{})", square.row(), square.col());
        match (self.board.get(square), self.flips().len()) {
            (Some(disc), _) => say!(lang, explain_occupied, color, place, disc),
            (None, 0) => say!(lang, explain_no_flips, color, place),
            (None, count) => say!(lang, explain_legal, color, place, count),
        }
    }

    /// What happens along one of its [lines](Self::lines), in words.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Square};
    /// let why = Board::initial().explain(Square::new(0, 0).unwrap(), Color::Black);
    /// assert_eq!(why.describe(&why.lines()[0], doska::Lang::En), "the board ends here");
    /// ```
    pub fn describe(&self, line: &Line, lang: Lang) -> String {
        let (disc, color, run) = (self.color, self.color.opponent(), self.outwards(line));
        match (line.run.is_empty(), line.end) {
            (true, LineEnd::Edge) => say!(lang, explain_edge),
            (true, LineEnd::Empty(next)) => say!(lang, explain_empty, next),
            (true, LineEnd::Own(next)) => say!(lang, explain_own, disc, next),
            (false, LineEnd::Edge) => say!(lang, explain_run_to_edge, color, run),
            (false, LineEnd::Empty(end)) => say!(lang, explain_run_to_empty, color, run, end),
            (false, LineEnd::Own(end)) => say!(lang, explain_run_closed, run, disc, end),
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
