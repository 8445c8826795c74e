//! Tours as text, streamed in constant memory.

mod grid;
mod path;

pub(super) use grid::grid;
pub(super) use path::{json_path, path};

/// Squares turned into text at a time: long writes, from buffers that stay in the cache.
const BATCH: usize = 1 << 13;
