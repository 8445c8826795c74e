//! One game, replayed up to its end or its first fault. Every format feeds its moves in here.

use super::Fault;
use crate::othello::{Color, IllegalMove, Position, Square};
use crate::simd::Simd;

/// A replayed game. Its message says where it is in the file and how it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) number: u64,
    pub(super) line: Option<u64>,
    start: Position,
    position: Position,
    moves: Vec<Square>,
    passes: u32,
    fault: Option<Fault>,
}

/// A move as a record writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ply {
    Place(Square),
    Pass,
}

impl Game {
    /// The game's number in its file, from 1.
    ///
    /// ```
    /// let game = doska::othello::replay(&b"f5d6\n\nf5f6"[..]).last().unwrap().unwrap();
    /// assert_eq!(game.number(), 2);
    /// ```
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The line on which the game starts, from 1. WTHOR has no lines.
    ///
    /// ```
    /// let game = doska::othello::replay(&b"f5d6\n\nf5f6"[..]).last().unwrap().unwrap();
    /// assert_eq!(game.line(), Some(3));
    /// ```
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The position before the first move.
    ///
    /// ```
    /// let game = doska::othello::replay(&b"f5d6"[..]).next().unwrap().unwrap();
    /// assert_eq!(game.start(), doska::othello::Position::initial());
    /// ```
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position after the last legal move, which is the one in which any fault was made.
    ///
    /// ```
    /// let game = doska::othello::replay(&b"f5a1"[..]).next().unwrap().unwrap();
    /// assert_eq!(game.position().moves().to_string(), "f4 d6 f6");
    /// ```
    pub fn position(&self) -> Position {
        self.position
    }

    /// The discs placed before any fault, in order.
    ///
    /// ```
    /// let game = doska::othello::replay(&b"f5d6a1"[..]).next().unwrap().unwrap();
    /// assert_eq!(format!("{:?}", game.moves()), "[f5, d6]");
    /// ```
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The passes, written or inferred. Any that are written after the end do not count.
    ///
    /// ```
    /// let game = doska::othello::replay(&b"d3c3b3b2f5a3a1c1e3"[..]).next().unwrap().unwrap();
    /// assert_eq!(game.passes(), 1);
    /// ```
    pub fn passes(&self) -> u32 {
        self.passes
    }

    /// What is wrong with the move after [`moves`](Self::moves). A legal game has no fault.
    ///
    /// ```
    /// let game = doska::othello::replay(&b"f5a1"[..]).next().unwrap().unwrap();
    /// assert_eq!(game.fault().unwrap().to_string(), "a1 flips no disc");
    /// ```
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub(super) fn new(start: Position) -> Self {
        let moves = Vec::with_capacity(60);
        Self { number: 0, line: None, start, position: start, moves, passes: 0, fault: None }
    }

    /// Makes a move for `mover` or, if the record names nobody, for the side that can move.
    #[inline]
    pub(super) fn play(&mut self, ply: Ply, mover: Option<Color>) {
        if self.fault.is_some() {
            return;
        }
        if let Ply::Place(square) = ply
            && mover.is_none_or(|mover| mover == self.position.turn())
            && self.place(square).is_ok()
        {
            return;
        }
        if let Err(reason) = self.play_with_passes(ply, mover) {
            let square = if let Ply::Place(square) = ply { Some(square) } else { None };
            self.fail(Fault::Illegal(square, reason));
        }
    }

    /// Like [`play`](Self::play) for each square, but faster.
    pub(super) fn play_all(&mut self, simd: Simd, mut squares: &[Square]) {
        while self.fault.is_none() {
            let played = simd.run_serial(
                #[inline(always)]
                || self.position.play_while_legal(squares),
            );
            self.moves.extend_from_slice(&squares[..played]);
            let Some((&after_pass, rest)) = squares[played..].split_first() else { return };
            self.play(Ply::Place(after_pass), None);
            squares = rest;
        }
    }

    /// Stops the game, unless it has stopped already.
    pub(super) fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    #[cold]
    fn play_with_passes(&mut self, ply: Ply, mover: Option<Color>) -> Result<(), IllegalMove> {
        if self.position.is_finished() {
            // Programs often close a record with passes.
            return if ply == Ply::Pass { Ok(()) } else { Err(IllegalMove::GameOver) };
        }
        let turn = self.position.turn();
        match mover {
            Some(mover) if mover != turn => self.pass().or(Err(IllegalMove::OutOfTurn(turn)))?,
            None if ply != Ply::Pass && self.position.moves().is_empty() => self.pass()?,
            _ => {}
        }
        match ply {
            Ply::Place(square) => self.place(square),
            Ply::Pass => self.pass(),
        }
    }

    #[inline]
    fn place(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position = self.position.play(square)?;
        self.moves.push(square);
        Ok(())
    }

    fn pass(&mut self) -> Result<(), IllegalMove> {
        self.position = self.position.pass()?;
        self.passes += 1;
        Ok(())
    }
}
