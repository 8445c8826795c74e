//! Answers with their evidence, and the choice of solver.

use std::ops::RangeInclusive;

use doska_words::say;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::board::Jumps;
use super::{Board, MAX_ROUTE, dense, sparse};
use crate::lang::display_in_english;
use crate::{Lang, Message};

/// One throw of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Throw {
    /// What the die shows.
    pub roll: u64,
    /// The square that the roll leads to.
    pub lands: u64,
    /// Where the piece stands after any jump on that square.
    pub ends: u64,
}

/// An answer with its evidence. It serializes to the JSON of `doska snakes solve --route`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// A shortest route to the last square.
    Route(Vec<Throw>),
    /// There is no route. These are all the squares that the piece can stand on between throws,
    /// as ranges in rising order: every throw from one of them ends on one of them.
    Unreachable(Vec<RangeInclusive<u64>>),
}

impl Solution {
    /// The fewest throws, or `None` when the last square cannot be reached.
    ///
    /// ```
    /// let solution = doska::snakes::Board::from_rows(&[[-1; 4]; 4])?.solve()?;
    /// assert_eq!(solution.throws(), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn throws(&self) -> Option<u64> {
        self.route().map(|route| route.len() as u64)
    }

    /// A shortest route, if there is one.
    ///
    /// ```
    /// use doska::snakes::{Board, Throw};
    /// let solution = Board::from_jumps(100, 1, [(3, 100)])?.solve()?;
    /// assert_eq!(solution.route(), Some(&[Throw { roll: 2, lands: 3, ends: 100 }][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self) -> Option<&[Throw]> {
        match self {
            Self::Route(route) => Some(route),
            Self::Unreachable(_) => None,
        }
    }

    /// The squares that the piece can stand on, if there is no route.
    ///
    /// ```
    /// let board = doska::snakes::Board::from_jumps(100, 1, (11..=16).map(|square| (square, 5)))?;
    /// assert_eq!(board.solve()?.reachable(), Some(&[1..=10][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reachable(&self) -> Option<&[RangeInclusive<u64>]> {
        match self {
            Self::Route(_) => None,
            Self::Unreachable(ranges) => Some(ranges),
        }
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(Some(2))?;
        match self {
            Self::Route(route) => {
                object.serialize_entry("throws", &route.len())?;
                object.serialize_entry("route", route)?;
            }
            Self::Unreachable(ranges) => {
                let pairs: Vec<_> =
                    ranges.iter().map(|range| [range.start(), range.end()]).collect();
                object.serialize_entry("throws", &-1)?;
                object.serialize_entry("reachable", &pairs)?;
            }
        }
        object.end()
    }
}

/// The shortest route has more than [`MAX_ROUTE`] throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RouteTooLong {
    /// The fewest throws.
    pub throws: u64,
}

impl Message for RouteTooLong {
    fn message(&self, lang: Lang) -> String {
        say!(lang, snakes_route_too_long, throws = self.throws, limit = MAX_ROUTE)
    }
}

display_in_english!(RouteTooLong);

impl std::error::Error for RouteTooLong {}

/// What a solver needs besides the jumps.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) start: u64,
    pub(super) last: u64,
    /// No larger than the board, so that a square plus a roll cannot overflow.
    pub(super) die: u64,
}

impl Board {
    /// The fewest throws from the start to the last square, or `None` if it cannot be reached.
    ///
    /// With j jumps this takes O(j log j) time and O(j) memory, whatever the die and the number
    /// of squares. A board crowded with jumps is searched 64 squares at a time instead.
    ///
    /// ```
    /// let board = doska::snakes::Board::from_jumps(1_000_000_000_000, 1, [(7, 2)])?;
    /// assert_eq!(board.fewest_throws(), Some(166_666_666_667));
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn fewest_throws(&self) -> Option<u64> {
        match &self.jumps {
            Jumps::Dense(table) => dense::fewest_throws(table, self.rules()),
            Jumps::Sparse(list) => sparse::fewest_throws(list, self.rules()),
        }
    }

    /// A shortest route, or the squares that can be reached when there is none.
    ///
    /// Costs what [`Self::fewest_throws`] does, plus the length of the route. A route of more
    /// than [`MAX_ROUTE`] throws is refused.
    ///
    /// ```
    /// let board = doska::snakes::Board::from_jumps(30, 1, [(3, 22), (27, 1)])?;
    /// let solution = board.solve()?;
    /// assert_eq!(solution.throws(), Some(3));
    /// assert_eq!(solution.route().unwrap()[0].ends, 22);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Result<Solution, RouteTooLong> {
        match &self.jumps {
            Jumps::Dense(table) => dense::solve(table, self.rules()),
            Jumps::Sparse(list) => sparse::solve(list, self.rules()),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        Rules { start: self.start(), last: self.squares(), die: self.die().min(self.squares()) }
    }
}

/// Joins ranges that touch. They come in rising order.
pub(super) fn joined(
    ranges: impl Iterator<Item = RangeInclusive<u64>>,
) -> Vec<RangeInclusive<u64>> {
    let mut joined: Vec<RangeInclusive<u64>> = Vec::new();
    for range in ranges {
        match joined.last_mut() {
            Some(last) if last.end() + 1 == *range.start() => *last = *last.start()..=*range.end(),
            _ => joined.push(range),
        }
    }
    joined
}
