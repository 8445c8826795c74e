//! Tours as text, streamed in constant memory.

mod digits;
mod grid;
mod path;

pub(super) use grid::grid;
pub(super) use path::{json_path, path};

/// Squares turned into text at a time: long writes, from buffers that stay in the cache.
const BATCH: usize = 1 << 13;

/// The four digits of each number below 10,000.
static GROUPS: [[u8; 4]; 10_000] = {
    let mut groups = [[b'0'; 4]; 10_000];
    let mut number = 0;
    while number < groups.len() {
        let (high, low) = ((number / 100) as u8, (number % 100) as u8);
        groups[number] = [b'0' + high / 10, b'0' + high % 10, b'0' + low / 10, b'0' + low % 10];
        number += 1;
    }
    groups
};
