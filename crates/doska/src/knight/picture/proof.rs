//! The squares that a proof is about.

use serde::Serialize;

use super::marks::Mark;
use super::{Picture, free};
use crate::knight::proof::argument::{Argument, Crowded, DeadEnds};
use crate::knight::{Board, Obstacle, Reason, Square};
use crate::{Lang, tr};

/// Squares that share a sign.
#[derive(Debug, Serialize)]
struct Marking {
    mark: Mark,
    squares: Vec<Square>,
    meaning: String,
}

/// What to draw for a proof, here or on the practice site.
#[derive(Debug, Serialize)]
pub struct Diagram<'a> {
    #[serde(skip)]
    board: &'a Board,
    #[serde(skip)]
    lang: Lang,
    /// The proof in a few words.
    why: &'static str,
    /// The squares whose moves matter, in reading order.
    moves_from: Vec<Square>,
    markings: Vec<Marking>,
}

impl Picture<'_> {
    pub(super) fn proof(&mut self, reason: &Reason, closed: bool) {
        let lang = self.lang;
        let Diagram { why, moves_from, markings, .. } = Diagram::new(self.board, reason, lang);
        self.moves_from(&moves_from);
        for Marking { mark, squares, meaning } in markings {
            self.mark(mark, squares, meaning);
        }
        self.knight();
        let none = match closed {
            true => lang.pick("No closed tour", "Замкнутого обхода нет"),
            false => lang.pick("No tour", "Обхода нет"),
        };
        self.page.caption(format!("{none}: {why}"));
    }
}

impl<'a> Diagram<'a> {
    /// Takes time and memory in proportion to the board's area.
    pub fn new(board: &'a Board, reason: &Reason, lang: Lang) -> Self {
        let mut diagram =
            Self { board, lang, why: "", moves_from: Vec::new(), markings: Vec::new() };
        diagram.why = diagram.show(reason);
        diagram
    }

    fn show(&mut self, reason: &Reason) -> &'static str {
        let lang = self.lang;
        match reason {
            Reason::Rectangle(reason) => match reason.kind {
                Obstacle::TooNarrow | Obstacle::LoneCentre => self.out_of_reach(),
                Obstacle::OddBoard => self.colours(),
                Obstacle::InnerLine | Obstacle::FourLines => self.outer_lines(),
                Obstacle::SmallBoard => {
                    self.moves_from = free(self.board).collect();
                    lang.pick("every path along these moves fails", "ни один путь не подходит")
                }
            },
            Reason::Walls(walls) => match &walls.argument {
                Argument::Colours(_) => self.colours(),
                Argument::CutOff(_) => self.out_of_reach(),
                Argument::DeadEnds(DeadEnds { pockets }) => {
                    let gates = pockets.iter().take(2).map(|pocket| pocket.gate).collect();
                    self.dead_ends(reason.squares(self.board), gates)
                }
                Argument::Crowded(Crowded { need, have, .. }) => {
                    self.crowded(reason.squares(self.board), *need, *have)
                }
                Argument::Search(_) => self.cases(reason.squares(self.board)),
            },
        }
    }

    fn mark(&mut self, mark: Mark, squares: Vec<Square>, meaning: impl Into<String>) {
        self.markings.push(Marking { mark, squares, meaning: meaning.into() });
    }

    fn out_of_reach(&mut self) -> &'static str {
        let board = self.board;
        let mut reached = vec![false; board.area() as usize];
        let mut stack = vec![board.start()];
        while let Some(square) = stack.pop() {
            if !std::mem::replace(&mut reached[board.index(square)], true) {
                stack.extend(board.neighbours(square));
            }
        }
        let squares: Vec<_> =
            free(self.board).filter(|&square| !reached[board.index(square)]).collect();
        if squares.is_empty() {
            return self.lang.pick("the knight cannot move", "коню некуда пойти");
        }
        self.mark(Mark::Cross, squares, self.lang.pick("out of reach", "сюда не попасть"));
        self.lang.pick("some squares are cut off", "часть клеток отрезана")
    }

    fn colours(&mut self) -> &'static str {
        let lang = self.lang;
        let (same, other) = self.by_colour(free(self.board));
        let (count, other_count) = (same.len(), other.len());
        self.mark(
            Mark::Dot,
            same,
            tr!(lang, "the start's colour: {count}", "цвет начальной: {count}"),
        );
        self.mark(
            Mark::Ring,
            other,
            tr!(lang, "the other: {other_count}", "другой: {other_count}"),
        );
        lang.pick("the colours cannot alternate", "цвета не чередуются")
    }

    fn outer_lines(&mut self) -> &'static str {
        let (lang, board) = (self.lang, self.board);
        let by_rows =
            board.rows() == 4 && (board.cols() != 4 || matches!(board.start().row, 1 | 2));
        let is_outer =
            |square: &Square| matches!(if by_rows { square.row } else { square.col }, 0 | 3);
        let (same, other) = self.by_colour(free(self.board).filter(is_outer));
        let (visited, missed) =
            if is_outer(&board.start()) { (same, other) } else { (other, same) };
        self.mark(Mark::Ring, visited, lang.pick("every second move", "каждый второй ход"));
        self.mark(Mark::Cross, missed, lang.pick("never visited", "остаются пустыми"));
        lang.pick("half of the outer squares are missed", "половина крайних клеток пропущена")
    }

    fn dead_ends(&mut self, pockets: Vec<Square>, gates: Vec<Square>) -> &'static str {
        let lang = self.lang;
        self.moves_from.clone_from(&pockets);
        self.mark(Mark::Dot, pockets, lang.pick("dead end", "тупик"));
        let several = gates.len() > 1;
        self.mark(Mark::Diamond, gates, lang.pick("its only way in", "единственный вход"));
        match several {
            true => lang.pick("two dead ends", "два тупика"),
            false => lang.pick("a dead end", "тупик"),
        }
    }

    fn crowded(&mut self, squares: Vec<Square>, need: u64, have: u64) -> &'static str {
        let (lang, board) = (self.lang, self.board);
        let neighbours = squares.iter().flat_map(|&square| board.neighbours(square)).collect();
        self.moves_from.clone_from(&squares);
        self.mark(Mark::Dot, squares, tr!(lang, "moves needed: {need}", "нужно ходов: {need}"));
        self.mark(
            Mark::Diamond,
            neighbours,
            tr!(lang, "neighbours give: {have}", "соседи дают: {have}"),
        );
        lang.pick("too few neighbours", "не хватает соседей")
    }

    fn cases(&mut self, mut squares: Vec<Square>) -> &'static str {
        let (lang, board) = (self.lang, self.board);
        let mut meaning = lang.pick("the proof turns on these", "клетки доказательства");
        if squares.is_empty() {
            // A proof that never branches begins with the moves that these squares force.
            squares
                .extend(free(self.board).filter(|&square| board.neighbours(square).count() <= 2));
            meaning = lang.pick("two moves at most", "не больше двух ходов");
        }
        self.moves_from.clone_from(&squares);
        self.mark(Mark::Dot, squares, meaning);
        lang.pick("the forced moves always fail", "вынужденные ходы ведут в тупик")
    }

    /// Those of the start's colour, and the others.
    fn by_colour(&self, squares: impl Iterator<Item = Square>) -> (Vec<Square>, Vec<Square>) {
        squares.partition(|square| square.colour() == self.board.start().colour())
    }
}
