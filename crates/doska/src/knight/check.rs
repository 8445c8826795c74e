//! Checks an answer against the rules alone. Nothing here is shared with the code that builds tours.

use std::collections::HashSet;

use super::{Board, Flaw, ProofFlaw, Reason, Square, proof};

/// Someone's answer, to be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Rows of move numbers, from 1 or from 0. A wall holds 0 or -1.
    Grid(Vec<Vec<i64>>),
    /// The squares in move order. A closed tour may repeat its start at the end.
    Path(Vec<Square>),
    /// The claim that no tour exists, and why.
    NoTour(Reason),
    /// The same claim, with a reason that could not be read. It is never right.
    Unproven(ProofFlaw),
}

/// Checks that `answer` is right for `board`, and names the first wrong move if it is not. With
/// `closed`, the question is about tours that end one move from the start.
///
/// A tour takes time and memory in proportion to the answer.
///
/// ```
/// use doska::knight::{Answer, Board, Square, check};
/// let board = Board::rectangle(3, 4, Square::new(0, 0)).unwrap();
/// let grid = Answer::Grid(vec![vec![1, 4, 7, 10], vec![12, 9, 2, 5], vec![3, 6, 11, 8]]);
/// assert_eq!(check(&board, &grid, false), Ok(()));
/// assert!(check(&board, &grid, true).is_err());
/// ```
pub fn check(board: &Board, answer: &Answer, closed: bool) -> Result<(), Flaw> {
    match answer {
        Answer::Grid(grid) => check_grid(board, grid, closed),
        Answer::Path(path) => check_path(board, path, closed),
        Answer::Unproven(flaw) => Err(Flaw::Proof(flaw.clone())),
        Answer::NoTour(reason) => proof::verify(board, reason, closed).map_err(Flaw::Proof),
    }
}

fn check_path(board: &Board, path: &[Square], closed: bool) -> Result<(), Flaw> {
    let (path, closed) = match path {
        [tour @ .., last]
            if *last == board.start() && tour.len() as u64 == board.free_squares() =>
        {
            (tour, true)
        }
        _ => (path, closed),
    };
    let mut visited = Visited::new(board, path.len());
    let mut previous = None;
    for (number, &square) in (1..).zip(path) {
        check_move(board, number, previous, square)?;
        if !visited.insert(square) {
            let earlier = path.iter().take_while(|&&other| other != square).count() as u64 + 1;
            return Err(Flaw::Revisited { number, square, earlier });
        }
        previous = Some(square);
    }
    let mut all = (0..board.rows())
        .flat_map(|row| (0..board.cols()).map(move |col| Square::new(row, col)))
        .filter(|&square| board.is_free(square));
    if let Some(square) = all.find(|&square| visited.insert(square)) {
        let (visited, free) = (path.len() as u64, board.free_squares());
        return Err(Flaw::Unvisited { square, visited, free });
    }
    check_end(board, previous, closed)
}

fn check_grid(board: &Board, grid: &[Vec<i64>], closed: bool) -> Result<(), Flaw> {
    if grid.len() != board.rows() as usize {
        return Err(Flaw::RowCount { found: grid.len(), expected: board.rows() });
    }
    if let Some(row) = grid.iter().position(|row| row.len() != board.cols() as usize) {
        let (found, expected) = (grid[row].len(), board.cols());
        return Err(Flaw::RowLength { row: row as u32, found, expected });
    }
    let first = first_number(board, grid);

    // Where each move is written, and the first move that is written twice.
    let mut places = vec![None; board.free_squares() as usize];
    let mut repeated: Option<(u64, Square)> = None;
    let mut stray = None;
    for (square, value) in cells(grid) {
        if !board.is_free(square) && matches!(value, 0 | -1) {
            continue;
        }
        let index = u64::try_from(value).ok().and_then(|number| number.checked_sub(first));
        match index.and_then(|index| places.get_mut(usize::try_from(index).ok()?)) {
            Some(place @ None) => *place = Some(square),
            Some(Some(_)) if repeated.is_some_and(|(number, _)| number <= value as u64) => {}
            Some(Some(_)) => repeated = Some((value as u64, square)),
            None => stray = stray.or(Some((square, value))),
        }
    }

    let mut previous = None;
    for (number, place) in (first..).zip(places) {
        let square = place.ok_or(Flaw::MissingNumber { number, after: previous })?;
        if let Some((_, again)) = repeated.filter(|&(twice, _)| twice == number) {
            return Err(Flaw::RepeatedNumber { number, square, again });
        }
        check_move(board, number, previous, square)?;
        previous = Some(square);
    }
    // Every free square now has its move, so a number left over stands on a wall.
    if let Some((square, value)) = stray {
        return Err(Flaw::NumberedWall { square, value });
    }
    check_end(board, previous, closed)
}

fn cells(grid: &[Vec<i64>]) -> impl Iterator<Item = (Square, i64)> {
    (0..).zip(grid).flat_map(|(row, values)| {
        (0..).zip(values).map(move |(col, &value)| (Square::new(row, col), value))
    })
}

/// Whether the grid counts from 0 or from 1. In one that counts from 1, a 0 is a square not visited.
fn first_number(board: &Board, grid: &[Vec<i64>]) -> u64 {
    let start = board.start();
    let holding = |number: i64| {
        let found =
            cells(grid).filter(move |&(square, value)| value == number && board.is_free(square));
        found.map(|(square, _)| square)
    };
    let mut zeros = holding(0);
    let Some(zero) = zeros.next() else { return 1 };
    let is_alone = zeros.next().is_none();
    let leads_to_one = |from| holding(1).next().is_none_or(|one| is_knight_move(from, one));
    let is_from_zero = match grid[start.row as usize][start.col as usize] {
        0 => is_alone || leads_to_one(start),
        on_start => {
            let has_last = holding(board.free_squares() as i64).next().is_some();
            is_alone && !has_last && (on_start != 1 || leads_to_one(zero))
        }
    };
    u64::from(!is_from_zero)
}

fn check_move(board: &Board, number: u64, from: Option<Square>, to: Square) -> Result<(), Flaw> {
    match from {
        None if to != board.start() => Err(Flaw::WrongStart { square: to, start: board.start() }),
        _ if !board.contains(to) => Err(Flaw::OffBoard { number, square: to }),
        _ if !board.is_free(to) => Err(Flaw::OnWall { number, square: to }),
        Some(from) if !is_knight_move(from, to) => Err(Flaw::NotAKnightMove { number, from, to }),
        _ => Ok(()),
    }
}

fn check_end(board: &Board, last: Option<Square>, closed: bool) -> Result<(), Flaw> {
    let start = board.start();
    match last {
        Some(last) if closed && !is_knight_move(last, start) => {
            Err(Flaw::NotClosed { last, start })
        }
        _ => Ok(()),
    }
}

fn is_knight_move(from: Square, to: Square) -> bool {
    matches!((from.row.abs_diff(to.row), from.col.abs_diff(to.col)), (1, 2) | (2, 1))
}

/// A set of squares whose size follows the answer, since the board may have 10^18 of them.
enum Visited<'a> {
    Table(&'a Board, Vec<bool>),
    Few(HashSet<Square>),
}

impl<'a> Visited<'a> {
    fn new(board: &'a Board, moves: usize) -> Self {
        if board.area() <= 16 * moves as u64 {
            Self::Table(board, vec![false; board.area() as usize])
        } else {
            Self::Few(HashSet::new())
        }
    }

    /// Whether `square` is new.
    fn insert(&mut self, square: Square) -> bool {
        match self {
            Self::Table(board, seen) => !std::mem::replace(&mut seen[board.index(square)], true),
            Self::Few(seen) => seen.insert(square),
        }
    }
}
