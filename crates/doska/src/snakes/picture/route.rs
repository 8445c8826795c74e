//! The throws of a route, the piece and its goal.

use doska_words::say;

use super::{Picture, figures};
use crate::picture::colours::{BLUE, PAPER};
use crate::picture::shapes::{
    BOLD, circle, dashed, fill, font, group, path, stroke, text, through,
};
use crate::picture::{END, Point};
use crate::snakes::Throw;

/// A caption lists the rolls of a route up to this long.
const MAX_LISTED_ROLLS: usize = 10;

impl Picture<'_> {
    pub(super) fn route(&mut self, route: &[Throw]) {
        let (mut walks, mut rides) = (String::new(), String::new());
        let (mut stops, mut numbers) = (String::new(), String::new());
        let size = if route.len() < 100 { 11.0 } else { 8.0 };
        let mut square = self.board.start();
        for (number, throw) in (1..).zip(route) {
            let from_now = |markup: String| self.page.during(number..END, &markup);
            let (lands, ends) = (self.centre(throw.lands), self.centre(throw.ends));
            let cols = u64::from(self.cols);
            let passed = square + 1..throw.lands.min(self.board.squares());
            let corners = passed.filter(|square| square % cols <= 1);
            let walk = std::iter::once(square).chain(corners).chain([throw.lands]);
            walks += &from_now(path(&through(walk.map(|square| self.centre(square))), ""));
            if throw.ends != throw.lands {
                let [head, tail] = self.ends_of(throw.lands, throw.ends);
                rides += &from_now(path(&through([lands, head, tail, ends]), ""));
                stops += &from_now(circle(ends, 4.5, ""));
            }
            stops += &from_now(circle(lands, 9.5, ""));
            numbers += &from_now(text(lands, size, number));
            square = throw.ends;
        }
        let (line, disc) = (stroke(BLUE, 3.0), fill(BLUE) + &stroke(PAPER, 1.2));
        self.page.draw(&(group(&dashed(BLUE, 2.2), &rides) + &group(&line, &walks)));
        self.page.draw(&(group(&disc, &stops) + &group(&(font(size, PAPER) + BOLD), &numbers)));

        let (lang, count) = (self.lang, route.len());
        self.page.caption(if (1..=MAX_LISTED_ROLLS).contains(&count) {
            let rolls: Vec<_> = route.iter().map(|throw| throw.roll.to_string()).collect();
            say!(lang, caption_rolls, count, rolls = rolls.join(", "))
        } else {
            say!(lang, caption_throws, count)
        });
        if !route.is_empty() {
            let at = Point::new(6.0, 0.0);
            let number = group(&(font(16.0, PAPER) + BOLD), &text(at, 16.0, 1));
            let symbol = path("M-20 0H0", &stroke(BLUE, 4.5)) + &circle(at, 14.0, &disc) + &number;
            self.page.explain(symbol, say!(lang, key_throw));
        }
        if !rides.is_empty() {
            self.page.explain(path("M-18 0H18", &dashed(BLUE, 3.6)), say!(lang, key_jump));
        }
    }

    /// Beside a whole route, the piece stands on its start.
    pub(super) fn ends(&mut self, route: Option<&[Throw]>) {
        let throws = route.unwrap_or_default();
        let stops = [self.board.start()].into_iter().chain(throws.iter().map(|throw| throw.ends));
        for (frame, square) in stops.take(throws.len()).enumerate() {
            self.page
                .draw(&self.page.during(frame..frame + 1, &figures::pawn(self.centre(square))));
        }
        let (start, last) = (self.centre(self.board.start()), self.centre(self.board.squares()));
        let aside = if route.is_some() { Point::new(15.0, -10.0) } else { Point::new(3.0, 3.0) };
        self.page.draw(&self.page.during(throws.len()..END, &figures::pawn(start)));
        self.page.draw(&figures::flag(last + aside));
    }
}
