//! Which rows or columns of a tour's grid repeat, and with what period.

use std::ops::Range;

use super::cut::{Cut, EAR_DEPTH};

/// A line of indices in up to five parts: last ear, repeated ears, block, repeated ears, last ear.
pub(super) struct Axis {
    pub(super) parts: Vec<Part>,
}

/// Indices a `period` apart are of one kind. A part that does not repeat is a single period.
pub(super) struct Part {
    pub(super) span: Range<u64>,
    period: u64,
    first_kind: usize,
}

impl Part {
    pub(super) fn kinds(&self) -> Range<usize> {
        self.first_kind..self.first_kind + self.period as usize
    }
}

impl Axis {
    pub(super) fn single() -> Self {
        Self { parts: vec![Part { span: 0..1, period: 1, first_kind: 0 }] }
    }

    /// The axis of `cut`, with `scale` indices to each of its lines.
    pub(super) fn new(cut: Cut, scale: u64, period: u64) -> Self {
        let [before, after] = cut.margins();
        let once = |lines| (lines, u64::MAX);
        let repeated = |ears| (ears * EAR_DEPTH, period);
        let layout = [
            once(before.last),
            repeated(before.repeats),
            once(cut.block),
            repeated(after.repeats),
            once(after.last),
        ];
        let (mut start, mut first_kind) = (0, 0);
        let mut parts = Vec::new();
        for (lines, period) in layout.into_iter().filter(|&(lines, _)| lines > 0) {
            let len = u64::from(lines) * scale;
            let part = Part { span: start..start + len, period: period.min(len), first_kind };
            (start, first_kind) = (part.span.end, part.kinds().end);
            parts.push(part);
        }
        Self { parts }
    }

    pub(super) fn len(&self) -> u64 {
        self.parts.last().map_or(0, |part| part.span.end)
    }

    /// The first index of each kind, and the second if there is one.
    pub(super) fn kinds(&self) -> impl Iterator<Item = (u64, Option<u64>)> {
        self.parts.iter().flat_map(|Part { span, period, .. }| {
            (span.start..span.start + period)
                .map(move |index| (index, Some(index + period).filter(|next| span.contains(next))))
        })
    }

    /// The kind of `index`, and the whole periods before it.
    pub(super) fn classify(&self, index: u64) -> (usize, u64) {
        let part = &self.parts[self.parts.partition_point(|part| part.span.end <= index)];
        let offset = index - part.span.start;
        (part.first_kind + (offset % part.period) as usize, offset / part.period)
    }
}
