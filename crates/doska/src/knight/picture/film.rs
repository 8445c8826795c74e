//! A walk move by move, or a proof step by step.

use doska_words::say;

use super::{MAX_NUMBERED_SQUARES, Picture, centre};
use crate::knight::{Board, Outcome, Reason, Square};
use crate::picture::colours::{INK, PAPER};
use crate::picture::shapes::{self, BOLD, dashed, fill, font, group, path, stroke, text, through};
use crate::picture::{END, Point};
use crate::{Film, Lang, PictureError};

/// The squares that Warnsdorff's rule chooses from.
const BROWN: &str = "#9a5b00";

/// Draws an outcome in frames, on a board of up to 900 squares. `closed` says what was asked for.
///
/// Frame `n` of a walk shows its first `n` squares, and what Warnsdorff's rule saw there if it
/// made the walk. Frame 0 of a proof shows it whole, and frame `n` step `n` of its
/// [story](Reason::story).
///
/// ```
/// use doska::knight::{Board, Options, Square, film, solve};
/// let board = Board::rectangle(3, 4, Square::new(0, 0))?;
/// let film = film(&board, &solve(&board, &Options::default()), false, doska::Lang::En)?;
/// assert_eq!(film.frames, 1..13);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn film(
    board: &Board,
    outcome: &Outcome,
    closed: bool,
    lang: Lang,
) -> Result<Film, PictureError> {
    PictureError::check(board.area(), MAX_NUMBERED_SQUARES)?;
    // The captions name squares by these labels, on a phone too.
    let mut picture = Picture::new(board, 16.0, lang);
    picture.page.roll();
    picture.squares();
    let (walk, is_by_rule) = match outcome {
        Outcome::Impossible(reason) => return Ok(picture.story(reason, closed)),
        Outcome::Found(tour) => {
            let walk: Vec<_> = tour.path().collect();
            picture.tour(&walk, 1, closed);
            (walk, tour.attempts().is_some())
        }
        Outcome::Undecided(undecided) => {
            picture.undecided(&undecided.dead_end);
            (undecided.dead_end.clone(), true)
        }
    };
    let mut captions = Vec::from_iter(is_by_rule.then(String::new));
    for frame in 1..=walk.len() {
        picture.page.cue(frame..frame + 1);
        let (so_far, next) = (&walk[..frame], walk.get(frame).copied());
        let is_finished = next.is_none() && outcome.tour().is_some();
        if is_by_rule {
            captions.push(match next {
                Some(next) => picture.choice(so_far, next, closed),
                None if is_finished => say!(lang, rule_finished),
                None => {
                    let left = board.free_squares() - frame as u64;
                    say!(lang, rule_stuck, here = walk[frame - 1], left)
                }
            });
        }
        picture.stand(if is_finished { board.start() } else { walk[frame - 1] });
    }
    for (number, &square) in (1..).zip(&walk) {
        picture.page.cue(number..END);
        picture.page.note(square, || say!(lang, note_move, number));
    }
    if is_by_rule && !walk.is_empty() {
        picture.page.cue(0..END);
        picture.page.explain(onward(Point::ORIGIN, 3, false), say!(lang, key_onward));
    }
    Ok(picture.page.into_film(walk.len().min(1)..walk.len() + 1, captions))
}

impl Picture<'_> {
    fn story(mut self, reason: &Reason, closed: bool) -> Film {
        let story = reason.story(self.board, self.lang).unwrap_or_default();
        self.page.cue(0..1);
        self.proof(reason, closed);
        for (frame, step) in (1..).zip(&story) {
            self.page.cue(frame..frame + 1);
            self.sketch(&step.sketch);
        }
        self.page.cue(0..END);
        self.knight(self.board.start());
        let mut captions = vec![say!(self.lang, caption_story, steps = story.len())];
        captions.extend(story.into_iter().map(|step| step.text));
        self.page.into_film(0..captions.len(), captions)
    }

    /// The knight on a square of its walk, in place of the number.
    fn stand(&mut self, square: Square) {
        let (corner, size) = (centre(square).shifted(-21.0, -21.0), Point::new(42.0, 42.0));
        self.page.draw(&shapes::rectangle(corner, size, &fill("#f5cf62")));
        self.knight(square);
    }

    /// Shows what the rule sees at the end of `walk`, and says why it goes to `next`.
    fn choice(&mut self, walk: &[Square], next: Square, closed: bool) -> String {
        let (board, lang, here) = (self.board, self.lang, walk[walk.len() - 1]);
        let is_new = |square: &Square| !walk.contains(square);
        // For a closed tour the way back to the start counts too.
        let counts = |square: &Square| is_new(square) || (closed && *square == board.start());
        let mut seen = Vec::new();
        for square in board.neighbours(here).filter(is_new) {
            let count = board.neighbours(square).filter(counts).count();
            self.page.draw(&path(&through([centre(here), centre(square)]), &dashed(BROWN, 2.0)));
            self.page.draw(&onward(centre(square), count, square == next));
            self.page.note(square, || say!(lang, note_onward, count));
            seen.push(count);
        }
        seen.sort_unstable();
        let counts = seen.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        match seen[..] {
            [fewest, second, ..] => {
                say!(lang, rule_chooses, here, counts, tie = fewest == second, next)
            }
            _ => say!(lang, rule_only_move, here, next),
        }
    }
}

fn onward(at: Point, count: usize, is_chosen: bool) -> String {
    let (ground, ink) = if is_chosen { (BROWN, PAPER) } else { (PAPER, INK) };
    let paint = fill(ground) + &stroke(BROWN, 1.3);
    shapes::rectangle(at.shifted(-13.0, -13.0), Point::new(26.0, 26.0), &paint)
        + &group(&(font(14.0, ink) + BOLD), &text(at, 14.0, count))
}
