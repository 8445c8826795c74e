//! Telling '.', 'B' and 'W' by their addresses, without a call into Python.
//!
//! CPython keeps one string for each ASCII character, and at most one more for its literal.

use doska::othello::Color;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

const SLOTS: usize = 256;
const BLACK: u16 = 1;
const WHITE: u16 = 1 << 8;

/// A hash table from those addresses. It holds the strings, so that no other object takes one.
pub(super) struct Letters {
    shift: u32,
    strings: [Option<Py<PyString>>; SLOTS],
    bits: [u16; SLOTS],
}

impl Letters {
    #[inline]
    pub(super) fn get(py: Python<'_>) -> &Self {
        static LETTERS: PyOnceLock<Letters> = PyOnceLock::new();
        LETTERS.get_or_init(py, || {
            // A string that loses its slot to another is still read, by the plain path.
            let tables = (3..12).map(|shift| Self::new(py, shift));
            tables.max_by_key(|table| table.strings.iter().flatten().count()).expect("not empty")
        })
    }

    fn new(py: Python<'_>, shift: u32) -> Self {
        let mut table = Self { shift, strings: [const { None }; SLOTS], bits: [0; SLOTS] };
        for (letter, bits) in [(".", 0), ("B", BLACK), ("W", WHITE)] {
            for string in [PyString::new(py, letter), PyString::intern(py, letter)] {
                let slot = table.slot(&string);
                (table.strings[slot], table.bits[slot]) = (Some(string.unbind()), bits);
            }
        }
        table
    }

    #[inline]
    pub(super) fn color(&self, name: &Bound<'_, PyAny>) -> Option<Color> {
        let bits = self.bits(name).filter(|&bits| bits != 0)?;
        Some(if bits == BLACK { Color::Black } else { Color::White })
    }

    /// The lowest bit of the low byte for black, and of the high byte for white.
    #[inline]
    pub(super) fn bits(&self, cell: &Bound<'_, PyAny>) -> Option<u16> {
        let slot = self.slot(cell);
        let known = self.strings[slot].as_ref().map_or(std::ptr::null_mut(), Py::as_ptr);
        (known == cell.as_ptr()).then_some(self.bits[slot])
    }

    #[inline]
    fn slot(&self, object: &Bound<'_, PyAny>) -> usize {
        (object.as_ptr().addr() >> self.shift) % SLOTS
    }
}
