//! Tours as text.

use std::io::{self, Write};

use super::{Square, Tour};

pub(super) fn grid(tour: &Tour, out: &mut dyn Write) -> io::Result<()> {
    let width = tour.len().ilog10() as usize + 1;
    for row in 0..tour.rows() {
        for col in 0..tour.cols() {
            let end = if col + 1 == tour.cols() { '\n' } else { ' ' };
            write!(out, "{:width$}{end}", tour.number(Square::new(row, col)).unwrap_or(0))?;
        }
    }
    Ok(())
}

pub(super) fn path(tour: &Tour, out: &mut dyn Write) -> io::Result<()> {
    tour.path().try_for_each(|square| writeln!(out, "{square}"))
}

pub(super) fn json_path(tour: &Tour, out: &mut dyn Write) -> io::Result<()> {
    for (index, square) in tour.path().enumerate() {
        write!(out, "{}[{square}]", if index == 0 { '[' } else { ',' })?;
    }
    out.write_all(b"]")
}
