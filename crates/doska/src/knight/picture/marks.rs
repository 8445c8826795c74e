//! Signs on sets of squares, and the moves between them.

use super::{Picture, centre, swatch};
use crate::knight::Square;
use crate::picture::colours::{BLUE, FAINT_INK, INK, PAPER, RED};
use crate::picture::shapes::{self, circle, cross, fill, font, group, path, stroke, text, through};
use crate::picture::{CELL, Point};

/// Past this many, squares are shaded and their moves left out, to keep the file small.
const MAX_SIGNS: usize = 1_000;
/// On an overview, up to this many squares are also circled, so that the eye finds them.
const MAX_CIRCLED: usize = 12;

#[derive(Clone, Copy, Debug)]
pub(in crate::knight) enum Mark {
    Dot,
    Ring,
    Cross,
    Diamond,
    /// The last square of a tour.
    End,
    /// Squares of one colour, which are counted off.
    Light,
    Dark,
}

impl Mark {
    fn shape(self, at: Point) -> String {
        match self {
            Self::Dot => circle(at, 9.5, ""),
            Self::Ring => circle(at, 8.0, ""),
            Self::Light | Self::Dark => circle(at, 13.0, ""),
            Self::End => shapes::rectangle(at.shifted(-13.0, -13.0), Point::new(26.0, 26.0), ""),
            Self::Cross => path(&cross(at, 8.0), ""),
            Self::Diamond => path(&format!("M{}l10 10-10 10-10-10z", at.shifted(0.0, -10.0)), ""),
        }
    }

    fn paint(self) -> String {
        match self {
            Self::Dot => fill(RED),
            Self::Ring | Self::Diamond => fill(PAPER) + &stroke(BLUE, 2.5),
            Self::Cross => stroke(RED, 4.5),
            Self::Light => fill(PAPER) + &stroke(INK, 1.2),
            Self::Dark | Self::End => fill(INK) + &stroke(PAPER, 1.2),
        }
    }

    fn shade(self) -> &'static str {
        match self {
            Self::Dot | Self::Cross | Self::Dark | Self::End => "#e58a63",
            Self::Ring | Self::Diamond | Self::Light => "#c9ddf7",
        }
    }
}

impl Picture<'_> {
    /// Marks the squares, and says in the key what the mark means.
    pub(super) fn mark(&mut self, mark: Mark, mut squares: Vec<Square>, meaning: String) {
        // The knight stands on the start, which counts as the first.
        let first = 1 + usize::from(squares.contains(&self.board.start()));
        squares.retain(|&square| self.board.contains(square) && square != self.board.start());
        squares.sort_unstable();
        squares.dedup();
        if squares.len() > MAX_SIGNS {
            self.page.draw(&shapes::shaded(squares.into_iter().map(Into::into), mark.shade()));
            self.page.explain(swatch(mark.shade()), meaning);
        } else if !squares.is_empty() {
            let signs: String = squares.iter().map(|&square| mark.shape(centre(square))).collect();
            self.page.draw(&group(&mark.paint(), &signs));
            if matches!(mark, Mark::Light | Mark::Dark) {
                let numbered = squares.iter().zip(first..);
                let numbers: String = numbered.map(|(&at, n)| text(centre(at), 13.0, n)).collect();
                let ink = if matches!(mark, Mark::Dark) { PAPER } else { INK };
                self.page.draw(&group(&font(13.0, ink), &numbers));
            }
            squares.iter().for_each(|&square| self.page.note(square, || meaning.clone()));
            if matches!(mark, Mark::Dot | Mark::Cross) {
                self.point_out(&squares);
            }
            let symbol = group(&mark.paint(), &mark.shape(Point::ORIGIN));
            self.page.explain(shapes::placed(Point::ORIGIN, 1.2, &symbol), meaning);
        }
    }

    pub(super) fn point_out(&mut self, squares: &[Square]) {
        if self.is_overview() && squares.len() <= MAX_CIRCLED {
            let radius = 0.4 * CELL * self.shrink;
            let rings: String = squares.iter().map(|&at| circle(centre(at), radius, "")).collect();
            self.page.draw(&group(&stroke(RED, 2.0 * self.shrink), &rings));
        }
    }

    /// Draws every move that the knight has from these squares, which are in reading order.
    pub(super) fn moves_from(&mut self, squares: &[Square]) {
        if squares.len() > MAX_SIGNS {
            return;
        }
        let mut lines = String::new();
        for &from in squares.iter().filter(|&&square| self.board.is_free(square)) {
            let not_yet_drawn = |to: &Square| *to > from || squares.binary_search(to).is_err();
            for to in self.board.neighbours(from).filter(not_yet_drawn) {
                lines += &through([centre(from), centre(to)]);
            }
        }
        // The pale edge shows a move where it crosses a wall.
        self.page
            .draw(&(path(&lines, &stroke(PAPER, 3.2)) + &path(&lines, &stroke(FAINT_INK, 1.6))));
    }
}
