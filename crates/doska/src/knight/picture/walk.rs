//! A tour, or as much of a walk as is right.

use doska_words::say;

use super::marks::Mark;
use super::{Picture, centre};
use crate::knight::{Answer, Board, Flaw, Square};
use crate::picture::colours::{BLUE, INK, PAPER, RED};
use crate::picture::shapes::{
    self, BOLD, circle, cross, dashed, fill, font, group, path, stroke, text, through,
};
use crate::picture::{CELL, END, Point};

/// The shades of a tour on an overview, from its first moves to its last.
const SHADES: [&str; 8] =
    ["#e39a1c", "#d97a2b", "#c75a3f", "#a94356", "#833669", "#583173", "#2f2b6b", "#121d47"];
const STOP_RADIUS: f64 = 12.0;

impl Picture<'_> {
    pub(super) fn tour(&mut self, tour: &[Square], first_number: i64, closed: bool) {
        if let (true, [first, .., last]) = (closed, tour) {
            let home = path(&through([centre(*last), centre(*first)]), &dashed(BLUE, 2.4));
            self.page.draw(&self.page.during(tour.len()..END, &home));
        }
        self.walk(tour, first_number);
        self.page.caption(say!(self.lang, caption_tour, closed, count = tour.len()));
    }

    pub(super) fn undecided(&mut self, dead_end: &[Square]) {
        let walk = right_part(self.board, dead_end);
        if walk.is_empty() {
            self.knight(self.board.start());
            self.page.caption(say!(self.lang, caption_undecided));
        } else {
            self.unfinished(&walk, 1);
        }
    }

    pub(super) fn answer(&mut self, answer: &Answer, verdict: Result<(), Flaw>, closed: bool) {
        let (walk, first_number) = match answer {
            Answer::Path(path) => (right_part(self.board, path), 1),
            Answer::Grid(grid) => follow_numbers(self.board, grid),
            Answer::NoTour(reason) if verdict.is_ok() => {
                self.proof(reason, closed);
                return self.knight(self.board.start());
            }
            Answer::NoTour(_) | Answer::Unproven(_) => {
                self.page.caption(say!(self.lang, caption_false_proof));
                return self.knight(self.board.start());
            }
        };
        match verdict {
            Ok(()) => self.tour(&walk, first_number, closed),
            Err(Flaw::Unvisited { .. } | Flaw::MissingNumber { .. }) if !walk.is_empty() => {
                self.unfinished(&walk, first_number);
            }
            Err(flaw) => self.fault(&walk, first_number, &flaw),
        }
    }

    fn unfinished(&mut self, walk: &[Square], first_number: i64) {
        let (lang, board) = (self.lang, self.board);
        let mut visited = walk.to_vec();
        visited.sort_unstable();
        let is_left = |square: &Square| visited.binary_search(square).is_err();
        let stuck = walk.last().is_some_and(|&last| !board.neighbours(last).any(|to| is_left(&to)));
        self.walk(walk, first_number);
        self.page.cue(walk.len()..END);
        self.mark(Mark::Cross, board.free().filter(is_left).collect(), say!(lang, key_unvisited));
        let (count, free) = (walk.len(), board.free_squares());
        self.page.caption(say!(lang, caption_unfinished, stuck, count, free));
    }

    fn fault(&mut self, walk: &[Square], first_number: i64, flaw: &Flaw) {
        let lang = self.lang;
        let (target, what) = match *flaw {
            Flaw::NotClosed { start, .. } => (Some(start), say!(lang, caption_not_closed)),
            Flaw::NotAKnightMove { to, .. } => (Some(to), say!(lang, caption_not_a_move)),
            Flaw::OnWall { square, .. } => (Some(square), say!(lang, caption_on_wall)),
            Flaw::Revisited { square, .. } => (Some(square), say!(lang, caption_revisited)),
            Flaw::OffBoard { .. } => (None, say!(lang, caption_off_board)),
            Flaw::WrongStart { .. } => (None, say!(lang, caption_wrong_start)),
            Flaw::RepeatedNumber { .. } => (None, say!(lang, caption_repeated_number)),
            _ => (None, say!(lang, caption_not_a_tour)),
        };
        if let (Some(&last), Some(target)) = (walk.last(), target) {
            self.page.draw(&path(&through([centre(last), centre(target)]), &dashed(RED, 3.0)));
        }
        match walk {
            [] => self.knight(self.board.start()),
            _ => self.walk(walk, first_number),
        }
        if let Some(square) = flaw.square().filter(|&square| self.board.contains(square)) {
            // A badge in the corner leaves the square's number readable.
            let badge = |at| {
                circle(at, 8.5, &(fill(RED) + &stroke(PAPER, 1.2)))
                    + &path(&cross(at, 3.2), &stroke(PAPER, 2.0))
            };
            self.page.draw(&shapes::square(centre(square), &stroke(RED, 3.0)));
            self.page.draw(&badge(centre(square).shifted(15.0, -15.0)));
            self.point_out(&[square]);
            let symbol = shapes::placed(Point::ORIGIN, 1.6, &badge(Point::ORIGIN));
            self.page.explain(symbol, say!(lang, key_first_fault));
        }
        self.page.caption(what);
    }

    fn walk(&mut self, walk: &[Square], first_number: i64) {
        let (Some(&first), Some(&last)) = (walk.first(), walk.last()) else { return };
        let plain = fill(PAPER) + &stroke(BLUE, 1.2);
        let start = |at| circle(at, STOP_RADIUS + 1.5, &(fill(BLUE) + &stroke(PAPER, 1.2)));
        let end = |at: Point| {
            let (corner, size) = (at.shifted(-13.0, -13.0), Point::new(26.0, 26.0));
            shapes::rectangle(corner, size, &(fill(INK) + &stroke(PAPER, 1.2)))
        };
        if self.is_overview() {
            let length = walk.len().div_ceil(SHADES.len());
            for (from, shade) in (0..walk.len()).step_by(length).zip(SHADES) {
                self.page.draw(&line(&walk[from..walk.len().min(from + length + 1)], shade));
            }
            let scale = 0.7 * self.shrink;
            self.page.draw(&shapes::placed(centre(last), scale, &end(Point::ORIGIN)));
            self.page.draw(&shapes::placed(centre(first), scale, &start(Point::ORIGIN)));
            let fade = [0, 3, 7].map(|shade| {
                path(&format!("M{} 0h12", shade * 4 - 20), &stroke(SHADES[shade as usize], 8.0))
            });
            self.page.explain(fade.concat(), say!(self.lang, key_later_is_darker));
        } else {
            let size = if walk.len() < 100 { 13.0 } else { 11.0 };
            let (mut moves, mut stops, mut numbers) = (String::new(), String::new(), String::new());
            for ((frame, number), &square) in (1..).zip(first_number..).zip(walk) {
                let (at, frames) = (centre(square), frame..END);
                let mut label = text(at, size, number);
                if square == first || square == last {
                    let sign = if square == first { start(at) } else { end(at) };
                    label = sign + &group(&(fill(PAPER) + BOLD), &label);
                }
                let step = through([centre(walk[frame.max(2) - 2]), at]);
                moves += &self.page.during(frames.clone(), &path(&step, ""));
                stops += &self.page.during(frames.clone(), &circle(at, STOP_RADIUS, ""));
                numbers += &self.page.during(frames, &label);
            }
            if self.board.has_walls() {
                // The pale edge shows a move where it crosses a wall.
                self.page.draw(&group(&stroke(PAPER, 3.6), &moves));
            }
            self.page.draw(&(group(&stroke(BLUE, 1.9), &moves) + &group(&plain, &stops)));
            self.page.draw(&group(&font(size, INK), &numbers));
        }
        self.page.explain(start(Point::ORIGIN), say!(self.lang, key_start));
        self.page.explain(end(Point::ORIGIN), say!(self.lang, key_end));
    }
}

/// A line through the squares, written as steps.
fn line(walk: &[Square], colour: &str) -> String {
    let mut data = format!("m{}.5 {}.5", walk[0].col, walk[0].row);
    for (from, to) in walk.iter().zip(&walk[1..]) {
        for step in
            [i64::from(to.col) - i64::from(from.col), i64::from(to.row) - i64::from(from.row)]
        {
            data += if step < 0 { "" } else { " " };
            data += itoa::Buffer::new().format(step);
        }
    }
    path(&data, &format!(r#" transform="scale({CELL})" stroke="{colour}" stroke-width="0.17""#))
}

/// The longest beginning of a path that keeps the rules.
fn right_part(board: &Board, path: &[Square]) -> Vec<Square> {
    follow(board, |index, square| path.get(index) == Some(&square))
}

/// The walk that a grid's numbers make as far as they keep the rules, and its first number.
fn follow_numbers(board: &Board, grid: &[Vec<i64>]) -> (Vec<Square>, i64) {
    let number = |square: Square| grid.get(square.row as usize)?.get(square.col as usize).copied();
    let first = i64::from(number(board.start()) != Some(0));
    (follow(board, |index, square| number(square) == Some(first + index as i64)), first)
}

/// Walks from the start for as long as some new square is accepted as the next.
fn follow(board: &Board, accepts: impl Fn(usize, Square) -> bool) -> Vec<Square> {
    let mut visited = vec![false; board.area() as usize];
    let mut walk = Vec::new();
    let mut next = Some(board.start()).filter(|&start| accepts(0, start));
    while let Some(square) = next {
        visited[board.index(square)] = true;
        walk.push(square);
        next = board
            .neighbours(square)
            .find(|&to| !visited[board.index(to)] && accepts(walk.len(), to));
    }
    walk
}
