//! A board with the side to move: playing and passing.

use doska_words::say;

use super::{Board, Color, Square, SquareSet, rays};
use crate::lang::display_in_english;
use crate::{Lang, Message};

/// A board and the side to move. Every method takes constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Color,
}

/// Why a move or a pass is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square already holds a disc.
    Occupied(Square),
    /// A disc on this square would close no line. [`Board::explain`] has the details.
    NoFlips(Square),
    /// The side passed although it has these moves.
    MustMove(SquareSet),
    /// A record gives the move to one side when this side is to move, and can.
    OutOfTurn(Color),
    /// Neither side can move.
    GameOver,
}

impl Position {
    /// A board with `turn` to move.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Position};
    /// assert_eq!(Position::new(Board::initial(), Color::Black), Position::initial());
    /// ```
    #[inline]
    pub const fn new(board: Board, turn: Color) -> Self {
        Self { board, turn }
    }

    /// The start of a game, with Black to move.
    ///
    /// ```
    /// assert_eq!(doska::othello::Position::initial().moves().len(), 4);
    /// ```
    pub const fn initial() -> Self {
        Self::new(Board::initial(), Color::Black)
    }

    /// The discs.
    ///
    /// ```
    /// use doska::othello::{Board, Position};
    /// assert_eq!(Position::initial().board(), Board::initial());
    /// ```
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The side to move.
    ///
    /// ```
    /// use doska::othello::{Color, Position};
    /// assert_eq!(Position::initial().turn(), Color::Black);
    /// ```
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The legal moves of the side to move.
    ///
    /// ```
    /// assert_eq!(doska::othello::Position::initial().moves().to_string(), "d3 c4 f5 e6");
    /// ```
    #[inline]
    pub fn moves(&self) -> SquareSet {
        self.board.moves(self.turn)
    }

    /// Whether neither side can move.
    ///
    /// ```
    /// assert!(!doska::othello::Position::initial().is_finished());
    /// ```
    pub fn is_finished(&self) -> bool {
        self.moves().is_empty() && self.handed_over().moves().is_empty()
    }

    /// The position after a move. The turn goes to the other side even if that side must pass.
    ///
    /// # Errors
    /// When the square is occupied or the move flips nothing.
    ///
    /// ```
    /// use doska::othello::{Color, Position, Square};
    /// let next = Position::initial().play(Square::new(2, 3).unwrap())?;
    /// assert_eq!(next.board().discs(Color::Black).len(), 4);
    /// # Ok::<(), doska::othello::IllegalMove>(())
    /// ```
    #[inline]
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        let flips = self.board.flips(square, self.turn);
        if flips.is_empty() {
            return Err(match self.board.get(square) {
                Some(_) => IllegalMove::Occupied(square),
                None => IllegalMove::NoFlips(square),
            });
        }
        let (own, other) = self.board.sides(self.turn);
        let (own, other) = (own | flips.bits() | square.bit(), other ^ flips.bits());
        Ok(Self::new(Board::from_sides(own, other, self.turn), self.turn.opponent()))
    }

    /// The position after a pass.
    ///
    /// # Errors
    /// When the side to move has a move, or the game is over.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Position};
    /// let stuck = Position::new(Board::from_bits(0b01, 0b10)?, Color::White);
    /// assert_eq!(stuck.pass()?.turn(), Color::Black);
    /// assert!(Position::initial().pass().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pass(&self) -> Result<Self, IllegalMove> {
        let (moves, next) = (self.moves(), self.handed_over());
        if !moves.is_empty() {
            Err(IllegalMove::MustMove(moves))
        } else if next.moves().is_empty() {
            Err(IllegalMove::GameOver)
        } else {
            Ok(next)
        }
    }

    /// Plays `squares` by turns, up to the first that is illegal. Returns how many it played.
    #[inline(always)]
    pub(super) fn play_while_legal(&mut self, squares: &[Square]) -> usize {
        let (mut own, mut other) = self.board.sides(self.turn);
        let mut played = 0;
        for &square in squares {
            let flips = rays::flips(own, other, square);
            if flips == 0 {
                break;
            }
            (own, other) = (other ^ flips, own | flips | square.bit());
            played += 1;
        }
        let turn = if played % 2 == 0 { self.turn } else { self.turn.opponent() };
        *self = Self::new(Board::from_sides(own, other, turn), turn);
        played
    }

    /// The same board with the other side to move, whether or not the rules allow that.
    pub(super) const fn handed_over(&self) -> Self {
        Self::new(self.board, self.turn.opponent())
    }
}

impl Message for IllegalMove {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Occupied(square) => say!(lang, othello_occupied, square),
            Self::NoFlips(square) => say!(lang, othello_no_flips, square),
            Self::MustMove(moves) => say!(lang, othello_must_move, moves),
            Self::OutOfTurn(color) => say!(lang, othello_out_of_turn, color),
            Self::GameOver => say!(lang, othello_game_over),
        }
    }
}

display_in_english!(IllegalMove);

impl std::error::Error for IllegalMove {}
