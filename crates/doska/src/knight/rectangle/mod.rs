//! Tours of rectangles without walls.

mod existence;

pub(super) use existence::refute;
