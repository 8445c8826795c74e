//! A picture that changes from frame to frame, for a page to step through.

use std::ops::Range;

use serde::Serialize;

use super::page::Page;
use super::shapes::fill;
use super::{CELL, colours};

/// As the end of a range of frames: to the last one, which is all that a still picture shows.
pub(crate) const END: usize = u32::MAX as usize;

/// A board's picture in frames, as the playground shows it. It is meant to be serialised.
///
/// `svg` is the board without caption or key. An element in it with `data-frames="A B"` belongs to
/// the frames from A up to but not including B. The squares lie in `rows` and `cols` inside a
/// `margin`, which is measured in squares. Each entry of the `key` has an `svg`, `words` and
/// `frames`; each of the `notes`, which describe the picture, has a `square`, `words` and `frames`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Film {
    /// The frames to step through.
    pub frames: Range<usize>,
    /// What happens in each frame, from frame 0. It is empty if they need no words.
    pub captions: Vec<String>,
    svg: String,
    rows: u32,
    cols: u32,
    margin: f64,
    key: Vec<Entry>,
    notes: Vec<Note>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Entry {
    pub(super) svg: String,
    pub(super) words: String,
    pub(super) frames: Range<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Note {
    pub(super) square: (u32, u32),
    pub(super) words: String,
    pub(super) frames: Range<usize>,
}

impl Page {
    pub(crate) fn into_film(self, frames: Range<usize>, captions: Vec<String>) -> Film {
        let Self { board, margin, drawing, mut key, notes, .. } = self;
        let document = |corner: f64, width: f64, height: f64, content: &str| {
            format!(
                "<svg viewBox=\"{corner} {corner} {width} {height}\" aria-hidden=\"true\"{PEN}>\
                 <rect x=\"{corner}\" y=\"{corner}\" width=\"{width}\" height=\"{height}\"{}/>\
                 {content}</svg>",
                fill(colours::PAPER),
                PEN = super::page::PEN,
            )
        };
        key.iter_mut().for_each(|entry| entry.svg = document(-20.0, 40.0, 40.0, &entry.svg));
        Film {
            frames,
            captions,
            svg: document(-margin, board.x + 2.0 * margin, board.y + 2.0 * margin, &drawing),
            rows: (board.y / CELL) as u32,
            cols: (board.x / CELL) as u32,
            margin: margin / CELL,
            key,
            notes,
        }
    }
}
