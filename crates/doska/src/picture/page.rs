//! The sheet that a board is drawn on, with its caption and key underneath.

use std::ops::Range;

use super::Point;
use super::colours::{INK, PAPER};
use super::film::{END, Entry, Note};
use super::point::tidy;
use super::shapes::{BOLD, fill, group, placed, text};

/// The width that the caption and the key are laid out for. They are then scaled to the board.
const FOOTER_WIDTH: f64 = 480.0;
const CAPTION_SIZE: f64 = 18.0;
const KEY_SIZE: f64 = 14.0;
const KEY_LINE: f64 = 26.0;
const SYMBOL_WIDTH: f64 = 30.0;

/// How everything is drawn unless it says otherwise.
pub(super) const PEN: &str = " fill=\"none\" font-family=\"Helvetica, Arial, sans-serif\" \
                              stroke-linecap=\"round\" stroke-linejoin=\"round\"";

pub(crate) struct Page {
    pub(super) board: Point,
    pub(super) margin: f64,
    pub(super) drawing: String,
    pub(super) key: Vec<Entry>,
    pub(super) notes: Vec<Note>,
    caption: String,
    is_film: bool,
    /// The frames of what is drawn, explained and noted next.
    frames: Range<usize>,
}

impl Page {
    /// A page for a board of this size, with its top left corner at the origin.
    pub(crate) fn new(board: Point, margin: f64) -> Self {
        let (drawing, key, notes, caption) = Default::default();
        Self { board, margin, drawing, key, notes, caption, is_film: false, frames: 0..END }
    }

    /// Keeps every frame from here on, for [`Self::into_film`].
    pub(crate) fn roll(&mut self) {
        self.is_film = true;
    }

    /// Puts what follows into these frames only.
    pub(crate) fn cue(&mut self, frames: Range<usize>) {
        self.frames = frames;
    }

    /// `markup`, for these frames only.
    pub(crate) fn during(&self, Range { start, end }: Range<usize>, markup: &str) -> String {
        match (self.is_film, start, end) {
            (false, _, END) | (true, 0, END) => markup.to_owned(),
            (false, ..) => String::new(),
            (true, ..) => group(&format!(r#" data-frames="{start} {end}""#), markup),
        }
    }

    /// Draws over what is there.
    pub(crate) fn draw(&mut self, markup: &str) {
        self.drawing += &self.during(self.frames.clone(), markup);
    }

    pub(crate) fn caption(&mut self, words: String) {
        self.caption = words;
    }

    /// Adds to the key. The symbol is drawn around the origin, as large as it is on the board.
    pub(crate) fn explain(&mut self, symbol: String, words: String) {
        self.key.push(Entry { svg: symbol, words, frames: self.frames.clone() });
    }

    /// Says what a film shows on a square, for a screen reader. The first note names the square.
    pub(crate) fn note(&mut self, square: impl Into<(u32, u32)>, words: impl FnOnce() -> String) {
        if self.is_film {
            let (square, frames) = (square.into(), self.frames.clone());
            self.notes.push(Note { square, words: words(), frames });
        }
    }

    /// The document. `subject` names the board for a screen reader, and `zoom` is the pixels to a
    /// unit, unless that would leave the picture too small to read.
    pub(crate) fn finish(self, subject: &str, zoom: f64) -> String {
        let Self { board, margin, .. } = self;
        // The footer follows the board's width, but is neither huge nor tiny under a long strip.
        let least = FOOTER_WIDTH / zoom;
        let footer_width =
            board.x.min((2.0 * board.y).clamp(least, 1.3 * least)).max((0.7 * board.y).min(least));
        let scale = footer_width / FOOTER_WIDTH;
        let (footer, footer_height) = self.footer();
        let inner = board.x.max(footer_width);
        let corner = Point::new((board.x - inner) / 2.0 - margin, -margin);
        let footer_top = board.y + if footer.is_empty() { margin } else { 0.6 * margin };
        let size = Point::new(inner + 2.0 * margin, margin + footer_top + footer_height * scale);
        let pixels = size * zoom.max(0.75 / scale);
        let label = [subject, &self.caption].join(". ");

        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.0}\" height=\"{:.0}\" \
             viewBox=\"{corner} {size}\" role=\"img\" aria-label=\"{}\"{PEN}>\n\
             <rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"{}\" fill=\"{PAPER}\"/>\n\
             {}{}</svg>\n",
            pixels.x,
            pixels.y,
            label.trim_end(),
            tidy(corner.x),
            tidy(corner.y),
            tidy(size.x),
            tidy(size.y),
            tidy(8.0 * scale),
            self.drawing,
            placed(Point::new(board.x / 2.0, footer_top), scale, &footer),
        )
    }

    /// The caption and the key, centred under the origin, and their height.
    fn footer(&self) -> (String, f64) {
        let mut markup = String::new();
        let mut y = 0.0;
        if !self.caption.is_empty() {
            let size = CAPTION_SIZE.min(FOOTER_WIDTH / (1.08 * text_width(&self.caption, 1.0)));
            let paint = super::shapes::font(size, INK) + BOLD;
            markup += &group(&paint, &text(Point::new(0.0, 16.0), size, &self.caption));
            y += 34.0;
        }
        let width = |entry: &Entry| SYMBOL_WIDTH + text_width(&entry.words, KEY_SIZE) + 14.0;
        let mut labels = String::new();
        let mut entries = self.key.iter().peekable();
        while let Some(first) = entries.next() {
            let (mut line, mut used) = (vec![first], width(first));
            while let Some(entry) = entries.next_if(|entry| used + width(entry) <= FOOTER_WIDTH) {
                used += width(entry);
                line.push(entry);
            }
            let mut at = Point::new(8.0 - used / 2.0, y + KEY_LINE / 2.0);
            for entry @ Entry { svg: symbol, words, .. } in line {
                markup += &placed(at.shifted(SYMBOL_WIDTH / 2.0 - 3.0, 0.0), 0.6, symbol);
                labels += &text(at.shifted(SYMBOL_WIDTH, 0.0), KEY_SIZE, words);
                at.x += width(entry);
            }
            y += KEY_LINE;
        }
        markup += &group(&(format!(r#" font-size="{KEY_SIZE}""#) + &fill(INK)), &labels);
        (markup, if y > 0.0 { y + 12.0 } else { 0.0 })
    }
}

/// A generous guess, since the reader's font is not known.
fn text_width(words: &str, size: f64) -> f64 {
    words.chars().map(|letter| if letter.is_ascii() { 0.52 } else { 0.6 }).sum::<f64>() * size
}
