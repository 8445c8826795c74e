//! Finds the path through one small block.
//!
//! This is backtracking in Warnsdorff's order, restarted with other tie-breaks when it strays. Its
//! seed is fixed and the construction can set only finitely many tasks, so nothing is left to luck:
//! the tests run every task, within the same [`MAX_ATTEMPTS`].

use super::frame::Point;
use crate::knight::square::MOVES;
use doska_random::Random;

const MAX_ATTEMPTS: usize = 10;
/// An attempt may enter this many squares for each one in the block.
const STEPS_PER_SQUARE: usize = 4;

/// A path that is wanted through a block.
pub(super) struct Task {
    pub(super) rows: i32,
    pub(super) cols: i32,
    /// The squares to visit.
    pub(super) covers: fn(Point) -> bool,
    pub(super) start: Point,
    /// Where the path must end, if that matters.
    pub(super) end: Option<Point>,
    /// Edges that the path must use.
    pub(super) edges: Vec<[Point; 2]>,
    pub(super) edges_are_directed: bool,
}

/// Whether this is one of the two inner lines of four.
pub(super) fn is_inner(line: i32) -> bool {
    matches!(line, 1 | 2)
}

impl Task {
    pub(super) fn solve(&self) -> Vec<Point> {
        let mut search = Search::new(self);
        let start = self.index(self.start);
        let end = self.end.map(|end| self.index(end));
        for _ in 0..MAX_ATTEMPTS {
            search.steps_left = STEPS_PER_SQUARE * search.len;
            if search.visit(start, end) {
                return search.path.iter().map(|&index| search.cells[index].point).collect();
            }
        }
        unreachable!("no path through {}×{} from {:?}", self.rows, self.cols, self.start)
    }

    fn index(&self, point: Point) -> usize {
        (point.row * self.cols + point.col) as usize
    }

    fn contains(&self, point: Point) -> bool {
        (0..self.rows).contains(&point.row)
            && (0..self.cols).contains(&point.col)
            && (self.covers)(point)
    }

    fn cell(&self, point: Point) -> Cell {
        let mut cell = Cell {
            point,
            links: [0; 8],
            link_count: 0,
            onward: 0,
            visited: false,
            is_hooked: self.edges.iter().any(|edge| edge.contains(&point)),
            is_inner: (self.rows == 4 && self.cols > 4 && is_inner(point.row))
                || (self.cols == 4 && self.rows > 4 && is_inner(point.col)),
        };
        for (down, right) in MOVES {
            let next = Point::new(point.row + down, point.col + right);
            if self.contains(next) {
                cell.links[usize::from(cell.link_count)] = self.index(next) as u8;
                cell.link_count += 1;
            }
        }
        cell.onward = cell.link_count;
        cell
    }
}

#[derive(Clone, Copy)]
struct Cell {
    point: Point,
    links: [u8; 8],
    link_count: u8,
    /// Neighbours not yet visited.
    onward: u8,
    visited: bool,
    /// Whether one of the task's edges ends here.
    is_hooked: bool,
    /// Whether it is on an inner line of a block with four.
    is_inner: bool,
}

impl Cell {
    fn neighbours(self) -> impl Iterator<Item = usize> {
        self.links.into_iter().take(self.link_count.into()).map(usize::from)
    }
}

struct Search<'a> {
    task: &'a Task,
    cells: Vec<Cell>,
    len: usize,
    path: Vec<usize>,
    steps_left: usize,
    random: Random,
}

impl<'a> Search<'a> {
    fn new(task: &'a Task) -> Self {
        let points =
            (0..task.rows).flat_map(|row| (0..task.cols).map(move |col| Point::new(row, col)));
        let cells: Vec<_> = points.map(|point| task.cell(point)).collect();
        let len = cells.iter().filter(|cell| task.contains(cell.point)).count();
        Self {
            task,
            cells,
            len,
            path: Vec::with_capacity(len),
            steps_left: 0,
            random: Random::new(0),
        }
    }

    /// Steps on `here` and tries to finish, on `end` if that is settled. A failure leaves no trace.
    fn visit(&mut self, here: usize, end: Option<usize>) -> bool {
        self.path.push(here);
        if self.path.len() == self.len {
            return true;
        }
        if self.steps_left > 0 && end != Some(here) {
            self.steps_left -= 1;
            self.mark(here, true);
            if self.try_moves(here, end) {
                return true;
            }
            self.mark(here, false);
        }
        self.path.pop();
        false
    }

    fn mark(&mut self, here: usize, visited: bool) {
        self.cells[here].visited = visited;
        for next in self.cells[here].neighbours() {
            let onward = &mut self.cells[next].onward;
            *onward = if visited { *onward - 1 } else { *onward + 1 };
        }
    }

    fn try_moves(&mut self, here: usize, end: Option<usize>) -> bool {
        let mut ranked = [((0, 0), 0); 8];
        let mut count = 0;
        let tie_breaks = self.random.bits().to_le_bytes();
        for (next, tie_break) in self.cells[here].neighbours().zip(tie_breaks) {
            if !self.cells[next].visited {
                ranked[count] = ((self.cells[next].onward, tie_break), next);
                count += 1;
            }
        }
        let ranked = &mut ranked[..count];
        ranked.sort_unstable();
        ranked.iter().any(|&(_, next)| {
            let mut passed = ranked.iter().map(|&(_, other)| other).filter(|&other| other != next);
            self.steps_left > 0
                && self.may_move(here, next)
                && passed
                    .try_fold(end, |end, other| self.end_after_passing(other, end))
                    .is_some_and(|end| self.visit(next, end))
        })
    }

    fn may_move(&self, here: usize, next: usize) -> bool {
        let (from, to) = (&self.cells[here], &self.cells[next]);
        // On four lines, a tour moves from inner to inner exactly once, half way.
        if from.is_inner && to.is_inner != (2 * self.path.len() == self.cells.len()) {
            return false;
        }
        let is_open = |point| !self.cells[self.task.index(point)].visited;
        !(from.is_hooked || to.is_hooked)
            || self.task.edges.iter().all(|&[first, second]| {
                let skips = |a, b| from.point == a && is_open(b) && to.point != b;
                let is_early = self.task.edges_are_directed && to.point == second && is_open(first);
                !(skips(first, second) || skips(second, first) || is_early)
            })
    }

    /// A square that the path passes by needs a way in and a way out, unless it is the end.
    /// Returns what is then known of the end, or `None` if the square is lost.
    fn end_after_passing(&self, passed: usize, end: Option<usize>) -> Option<Option<usize>> {
        let Cell { point, onward, .. } = self.cells[passed];
        let start = self.task.start;
        let has_last_colour =
            || (point.row + point.col + start.row + start.col + self.len as i32) % 2 == 1;
        match onward {
            0 => None,
            1 => end.map_or_else(has_last_colour, |end| end == passed).then_some(Some(passed)),
            _ => Some(end),
        }
    }
}
