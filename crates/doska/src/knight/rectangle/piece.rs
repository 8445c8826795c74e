//! A path through one block, with the chains that are spliced into it.

use super::chain::Chain;
use super::frame::{Frame, Point};
use crate::knight::Square;

/// Positions count from 0 along the whole path, the squares of the chains included.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    rows: i32,
    cols: i32,
    /// The block's own squares, in order.
    path: Vec<Point>,
    /// The position of each square of the block, row by row. A half ear skips half of them.
    positions: Vec<Option<u64>>,
    /// In the order of the path.
    splices: Vec<Splice>,
    len: u64,
}

/// A chain in place of one edge of the path.
#[derive(Clone, Debug)]
struct Splice {
    /// How many of the block's own squares come before it.
    follows: usize,
    /// Its first position.
    begins: u64,
    /// Whether the path reaches the corner last, and so walks the chain backwards.
    reversed: bool,
    frame: Frame,
    chain: Chain,
}

impl Piece {
    /// `path` must use the hook of each chain's frame.
    pub(super) fn new(rows: i32, cols: i32, path: Vec<Point>, chains: Vec<(Frame, Chain)>) -> Self {
        let mut positions = vec![None; (rows * cols) as usize];
        let mut waiting = chains;
        let mut splices = Vec::new();
        let mut len = 0;
        for (index, &point) in path.iter().enumerate() {
            positions[(point.row * cols + point.col) as usize] = Some(len);
            len += 1;
            let Some(&next) = path.get(index + 1) else { break };
            let hangs_here = |(frame, _): &mut (Frame, Chain)| {
                frame.hook() == [point, next] || frame.hook() == [next, point]
            };
            if let Some((frame, chain)) = waiting.extract_if(.., hangs_here).next() {
                let (begins, reversed) = (len, frame.hook()[0] == next);
                len += chain.len();
                splices.push(Splice { follows: index + 1, begins, reversed, frame, chain });
            }
        }
        assert!(waiting.is_empty(), "the path skips a hook");
        Self { rows, cols, path, positions, splices, len }
    }

    pub(super) fn len(&self) -> u64 {
        self.len
    }

    /// The position of `point`, if this piece or one of its chains visits it.
    pub(super) fn position(&self, point: Point) -> Option<u64> {
        if (0..self.rows).contains(&point.row) && (0..self.cols).contains(&point.col) {
            return self.positions[(point.row * self.cols + point.col) as usize];
        }
        self.splices.iter().find_map(|splice| {
            let along = splice.chain.position(splice.frame.locate(point))?;
            Some(
                splice.begins
                    + if splice.reversed { splice.chain.len() - 1 - along } else { along },
            )
        })
    }

    /// Fills `out` with the squares from position `first` on, placed by `frame`.
    pub(super) fn trace(&self, first: u64, frame: Frame, out: &mut [Square]) {
        let mut window = Window { skip: first, out };
        let mut done = 0;
        for splice in &self.splices {
            trace_own(&self.path[done..splice.follows], frame, &mut window);
            done = splice.follows;

            let (chain, frame) = (&splice.chain, frame.nest(splice.frame));
            match window.take(chain.len()) {
                (_, []) => {}
                (first, out) if splice.reversed => {
                    chain.trace(chain.len() - first - out.len() as u64, frame, out);
                    out.reverse();
                }
                (first, out) => chain.trace(first, frame, out),
            }
        }
        trace_own(&self.path[done..], frame, &mut window);
    }
}

#[inline]
fn trace_own(points: &[Point], frame: Frame, window: &mut Window<'_>) {
    let (first, out) = window.take(points.len() as u64);
    for (square, &point) in out.iter_mut().zip(&points[first as usize..]) {
        let Point { row, col } = frame.place(point);
        *square = Square::new(row as u32, col as u32);
    }
}

/// The stretch of a path that is wanted, handed out to the path's parts in their order.
pub(super) struct Window<'a> {
    /// Positions before the stretch.
    pub(super) skip: u64,
    pub(super) out: &'a mut [Square],
}

impl<'a> Window<'a> {
    /// What the next part, of `len` squares, must fill, and its own position to begin from.
    #[inline]
    pub(super) fn take(&mut self, len: u64) -> (u64, &'a mut [Square]) {
        let first = self.skip.min(len);
        self.skip -= first;
        let count = (len - first).min(self.out.len() as u64) as usize;
        let (part, rest) = std::mem::take(&mut self.out).split_at_mut(count);
        self.out = rest;
        (first, part)
    }
}
