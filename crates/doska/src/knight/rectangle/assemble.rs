//! Which pieces a board needs, and where they hang.

use std::collections::HashMap;

use super::chain::Chain;
use super::cut::{Cut, EAR_DEPTH, Margin};
use super::existence::obstacle;
use super::frame::{Frame, Point};
use super::piece::Piece;
use super::search::{Task, is_inner};
use crate::knight::Square;

const NO_MARGIN: Margin = Margin { repeats: 0, last: 0 };

/// The start block, with the whole board hung on it.
pub(super) fn start_block(rows: Cut, cols: Cut, start: Point) -> Piece {
    let (height, width) = (rows.block as i32, cols.block as i32);
    let ([top, bottom], [left, right]) = (rows.margins(), cols.margins());
    let mut ears = Ears::default();
    let mut chains = Vec::new();
    for (side, margin) in
        [(Point::UP, top), (Point::DOWN, bottom), (Point::LEFT, left), (Point::RIGHT, right)]
    {
        // Only the spine has chains of its own. From its second corner it sees them mirrored.
        let (lanes, flanks) = match side.col {
            0 => (width, [[left, right], [right, left]]),
            _ => (height, [[NO_MARGIN; 2]; 2]),
        };
        let mut corners: Vec<_> =
            Frame::beside(height, width, side).into_iter().zip(flanks).collect();
        // Four lines need a chain of half ears on each corner. Elsewhere one corner is enough,
        // and the path is freer if its hook is away from the start.
        if lanes != 4 {
            let touches_start = corners[0].0.hook().contains(&start);
            corners.remove(if touches_start { 0 } else { 1 });
        }
        for (frame, flanks) in corners {
            chains.extend(ears.chain(lanes, margin, flanks).map(|chain| (frame, chain)));
        }
    }
    let hooks = chains.iter().map(|(frame, _)| frame.hook()).collect();
    Piece::new(height, width, start_path(height, width, start, hooks), chains)
}

/// A tour of the start block that uses every hook. It is closed if the block has a closed one.
fn start_path(rows: i32, cols: i32, start: Point, hooks: Vec<[Point; 2]>) -> Vec<Point> {
    let block = |start, end, edges| Task {
        rows,
        cols,
        covers: |_| true,
        start,
        end,
        edges,
        edges_are_directed: false,
    };
    if obstacle(rows as u32, cols as u32, Square::new(0, 0), true).is_some() {
        return block(start, None, hooks).solve();
    }
    // A cycle uses both edges of every corner, so one cycle serves all starts and all hooks.
    let mut path = block(Point::new(0, 0), Some(Point::new(1, 2)), Vec::new()).solve();
    let before_start = path.iter().take_while(|&&point| point != start).count();
    path.rotate_left(before_start);
    if hooks.contains(&[path[path.len() - 1], start]) {
        path[1..].reverse();
    }
    path
}

/// The paths of the ears found so far, by lanes and depth.
#[derive(Default)]
struct Ears(HashMap<(i32, i32), Vec<Point>>);

impl Ears {
    /// A chain over `margin`, whose ears cover the `flanks` above and below them too.
    fn chain(&mut self, lanes: i32, margin: Margin, flanks: [Margin; 2]) -> Option<Chain> {
        (margin.last > 0).then(|| Chain::new(margin, |depth| self.ear(lanes, depth as i32, flanks)))
    }

    fn ear(&mut self, lanes: i32, depth: i32, flanks: [Margin; 2]) -> Piece {
        // An ear with flanks does not end on a corner, so it uses both edges of each.
        let chains = [Point::UP, Point::DOWN]
            .into_iter()
            .zip(flanks)
            .filter_map(|(side, margin)| {
                let [frame, _] = Frame::beside(lanes, depth, side);
                Some((frame, self.chain(depth, margin, [NO_MARGIN; 2])?))
            })
            .collect();
        let path = self.0.entry((lanes, depth)).or_insert_with(|| ear_task(lanes, depth).solve());
        Piece::new(lanes, depth, path.clone(), chains)
    }
}

/// An ear begins one move from the corner of its hook, and ends one move from the hook's other end.
fn ear_task(lanes: i32, depth: i32) -> Task {
    let (covers, start, end): (fn(Point) -> bool, _, _) = match lanes {
        4 => (is_in_half_ear, Point::new(1, 1), Point::new(3, 0)),
        _ => (|_| true, Point::new(2, 0), Point::new(1, 0)),
    };
    // An ear that repeats walks the hook of the next one forwards, so that all ears run one way.
    let next = (depth == EAR_DEPTH as i32).then(|| Frame::at(Point::new(0, depth)).hook());
    let (end, edges) = (Some(end), Vec::from_iter(next));
    Task { rows: lanes, cols: depth, covers, start, end, edges, edges_are_directed: true }
}

/// On four lines, a tour crosses just once between this half and its mirror image: the outer
/// squares of one colour with the inner squares of the other.
fn is_in_half_ear(point: Point) -> bool {
    is_inner(point.row) == ((point.row + point.col) % 2 == 0)
}
