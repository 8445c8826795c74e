//! What is known about a tour, and what follows from it by two plain rules.
//!
//! An open tour is read as a loop through one more place, the *finish*, which is linked to the
//! start and to the last square. Then every place has exactly two links, and no links close a loop
//! that leaves a place out.

use std::collections::VecDeque;

use super::argument::Link;
use super::counting::end_colour;
use crate::knight::{Board, Square};

/// A square owns the links of these four moves, and its link to the finish.
const MOVES_DOWN: [(i64, i64); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const TO_FINISH: usize = 4;
pub(super) const SLOTS: usize = 5;

/// A link by number, and whether the tour has it.
pub(super) type Fact = (usize, bool);

/// Why a fact holds. The check does not need it, but a [story](super::story) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// The start is linked to the finish.
    Start,
    Supposed,
    /// This place has only two links left.
    Starved(u32),
    /// This place has its two links.
    Full(u32),
    /// The link would close a loop too early.
    Loop,
    /// This step of the proof is a case, and all else that it supposes holds.
    Case(u32),
    /// This step of the proof names every square that the tour may end on.
    EndsElsewhere(u32),
    /// The region at this place in the `using` of the case in hand.
    Region(u32),
}

/// No tour agrees with what is known.
#[derive(Clone, Copy)]
pub(super) enum Contradiction {
    /// The cause gives a fact that cannot be.
    Clash(Fact, Cause),
    /// What the cause asks for cannot be had.
    Unmet(Cause),
}

#[derive(Clone)]
enum Change {
    Link(u32, Cause),
    FarEnd { place: u32, was: u32 },
}

#[derive(Clone)]
pub(super) struct Deductions<'a> {
    board: &'a Board,
    pub(super) finish: usize,
    /// Links that do not exist are known to be absent.
    known: Vec<Option<bool>>,
    /// For each place, how many of its links are known to be present, and how many still may be.
    present: Vec<u8>,
    possible: Vec<u32>,
    /// For a place at one end of a chain of present links, the place at the other end.
    far_end: Vec<u32>,
    links_missing: u64,
    /// The squares, by index, among which are all that an open tour may still end on.
    last_squares: Vec<usize>,
    changes: Vec<Change>,
    to_revisit: VecDeque<usize>,
    /// How many links were looked at so far.
    pub(super) work: u64,
}

impl<'a> Deductions<'a> {
    /// Nothing is known yet. The board must have at least three free squares.
    pub(super) fn new(board: &'a Board, closed: bool) -> Self {
        let finish = board.area() as usize;
        let mut this = Self {
            board,
            finish,
            known: vec![Some(false); finish * SLOTS],
            present: vec![0; finish + 1],
            possible: vec![0; finish + 1],
            far_end: (0..=finish as u32).collect(),
            links_missing: board.free_squares() + u64::from(!closed),
            last_squares: Vec::new(),
            changes: Vec::new(),
            to_revisit: VecDeque::new(),
            work: 0,
        };
        for square in board.free() {
            let place = board.index(square);
            let below = board.neighbours(square).filter(|other| other.row > square.row);
            for other in below {
                this.allow(move_link(board, square, other).expect("neighbours are a move apart"));
            }
            if !closed && (square == board.start() || square.colour() == end_colour(board)) {
                this.allow(end_link(place));
                this.last_squares.extend((square != board.start()).then_some(place));
            }
            this.to_revisit.push_back(place);
        }
        if !closed {
            this.to_revisit.push_back(finish);
        }
        this
    }

    /// Learns what follows from the board alone.
    pub(super) fn begin(&mut self) -> Result<(), Contradiction> {
        let tie = end_link(self.board.index(self.board.start()));
        if self.known[tie].is_none() {
            self.learn((tie, true), Cause::Start)?;
        }
        self.draw_conclusions()
    }

    fn allow(&mut self, link: usize) {
        self.known[link] = None;
        for place in self.places(link) {
            self.possible[place] += 1;
        }
    }

    /// The number of a link that a proof names, if the board has such a link.
    pub(super) fn number(&self, link: Link) -> Option<usize> {
        let board = self.board;
        match link {
            Link::Move(a, b) if board.is_free(a) && board.is_free(b) => move_link(board, a, b),
            Link::End(last) if board.is_free(last) && last != board.start() => {
                Some(end_link(board.index(last)))
            }
            _ => None,
        }
    }

    /// The inverse of [`Self::number`].
    pub(super) fn link(&self, number: usize) -> Link {
        match self.places(number) {
            [last, finish] if finish == self.finish => Link::End(self.board.square_at(last)),
            [from, to] => Link::Move(self.board.square_at(from), self.board.square_at(to)),
        }
    }

    /// What was learned since the last call of [`Self::keep`], in order.
    pub(super) fn news(&self) -> impl Iterator<Item = (Fact, Cause)> {
        self.changes.iter().filter_map(|change| match *change {
            Change::Link(link, cause) => Some(((link as usize, self.known[link as usize]?), cause)),
            Change::FarEnd { .. } => None,
        })
    }

    /// How many links a place has or still may have.
    pub(super) fn possible(&self, place: usize) -> u32 {
        self.possible[place]
    }

    pub(super) fn known(&self, link: usize) -> Option<bool> {
        self.known[link]
    }

    /// On how many squares an open tour may still end.
    pub(super) fn possible_ends(&self) -> u32 {
        self.possible[self.finish].saturating_sub(1)
    }

    /// Learns that the tour does not end on any square that `is_excluded` picks by its index.
    pub(super) fn exclude_ends(
        &mut self,
        cause: Cause,
        is_excluded: impl Fn(usize) -> bool,
    ) -> Result<(), Contradiction> {
        self.work += self.last_squares.len() as u64;
        let excluded: Vec<_> =
            self.last_squares.iter().copied().filter(|&at| is_excluded(at)).collect();
        excluded.into_iter().try_for_each(|place| self.learn((end_link(place), false), cause))
    }

    pub(super) fn learn(&mut self, fact: Fact, cause: Cause) -> Result<(), Contradiction> {
        let (link, present) = fact;
        self.work += 1;
        if let Some(known) = self.known[link] {
            return if known == present { Ok(()) } else { Err(Contradiction::Clash(fact, cause)) };
        }
        let [a, b] = self.places(link);
        let closes_loop = self.far_end[a] as usize == b;
        let is_full = self.present[a] == 2 || self.present[b] == 2;
        if present && (is_full || (closes_loop && self.links_missing > 1)) {
            return Err(Contradiction::Clash(fact, cause));
        }
        self.known[link] = Some(present);
        self.changes.push(Change::Link(link as u32, cause));
        self.links_missing -= u64::from(present);
        for place in [a, b] {
            self.present[place] += u8::from(present);
            self.possible[place] -= u32::from(!present);
            if self.present[place] == 2 && present || self.possible[place] <= 2 && !present {
                self.to_revisit.push_back(place);
            }
        }
        if present && !closes_loop { self.join_chains(a, b) } else { Ok(()) }
    }

    fn join_chains(&mut self, a: usize, b: usize) -> Result<(), Contradiction> {
        let [first, last] = [a, b].map(|place| self.far_end[place] as usize);
        for (place, far_end) in [(first, last), (last, first)] {
            self.changes.push(Change::FarEnd { place: place as u32, was: self.far_end[place] });
            self.far_end[place] = far_end as u32;
        }
        let shortcut = match first.max(last) == self.finish {
            true => Some(end_link(first.min(last))),
            false => move_link(self.board, self.board.square_at(first), self.board.square_at(last)),
        };
        match shortcut {
            Some(link) if self.known[link].is_none() && self.links_missing > 1 => {
                self.learn((link, false), Cause::Loop)
            }
            _ => Ok(()),
        }
    }

    /// A place with two links has no others, and one with only two left has both.
    pub(super) fn draw_conclusions(&mut self) -> Result<(), Contradiction> {
        let mut links = Vec::new();
        while let Some(place) = self.to_revisit.pop_front() {
            let starved = Cause::Starved(place as u32);
            let (present, cause) = match (self.present[place], self.possible[place]) {
                (_, 0 | 1) => return Err(Contradiction::Unmet(starved)),
                (2, 3..) => (false, Cause::Full(place as u32)),
                (0 | 1, 2) => (true, starved),
                _ => continue,
            };
            links.clear();
            if place == self.finish {
                links.extend(self.last_squares.iter().copied().map(end_link));
            } else {
                links.extend(moves_from(self.board, self.board.square_at(place)).map(|to| to.0));
                links.push(end_link(place));
            }
            self.work += links.len() as u64;
            links.retain(|&link| self.known[link].is_none());
            links.iter().try_for_each(|&link| self.learn((link, present), cause))?;
        }
        Ok(())
    }

    /// Keeps all that is known, whatever is forgotten later.
    pub(super) fn keep(&mut self) {
        self.changes.clear();
        if self.last_squares.len() > 2 * self.possible_ends() as usize {
            self.last_squares.retain(|&place| self.known[end_link(place)] != Some(false));
        }
    }

    /// Forgets what was learned since the last call of [`Self::keep`].
    pub(super) fn forget(&mut self) {
        self.to_revisit.clear();
        while let Some(change) = self.changes.pop() {
            match change {
                Change::FarEnd { place, was } => self.far_end[place as usize] = was,
                Change::Link(link, _) => {
                    let link = link as usize;
                    let present = self.known[link].take() == Some(true);
                    self.links_missing += u64::from(present);
                    for place in self.places(link) {
                        self.present[place] -= u8::from(present);
                        self.possible[place] += u32::from(!present);
                    }
                }
            }
        }
    }

    pub(super) fn places(&self, link: usize) -> [usize; 2] {
        let owner = link / SLOTS;
        match MOVES_DOWN.get(link % SLOTS) {
            Some((down, right)) => {
                [owner, (owner as i64 + down * i64::from(self.board.cols()) + right) as usize]
            }
            None => [owner, self.finish],
        }
    }
}

pub(super) fn is_end_link(link: usize) -> bool {
    link % SLOTS == TO_FINISH
}

/// The link between the finish and the square with this index.
pub(super) fn end_link(place: usize) -> usize {
    place * SLOTS + TO_FINISH
}

/// The link of each move from `square`, and where it leads.
pub(super) fn moves_from(board: &Board, square: Square) -> impl Iterator<Item = (usize, Square)> {
    board.neighbours(square).filter_map(move |to| Some((move_link(board, square, to)?, to)))
}

fn move_link(board: &Board, a: Square, b: Square) -> Option<usize> {
    let (upper, lower) = (a.min(b), a.max(b));
    let step = (i64::from(lower.row - upper.row), i64::from(lower.col) - i64::from(upper.col));
    Some(board.index(upper) * SLOTS + MOVES_DOWN.iter().position(|&other| other == step)?)
}
