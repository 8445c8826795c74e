//! Boards on which nearly every throw is wasted, so that one wrong step changes the answer.
//!
//! A random board has many shortest routes, and a flawed search usually finds one of them. A maze
//! is built along a breadth-first search instead: when a throw first lands on a square, that square
//! becomes either a way on or a way back to where the piece has been. Squares that no throw lands
//! on become bait for solutions that bend the rules.

use doska_random::Random;

use super::layout::{DIE, Layout};

/// Where the wasted throws lead.
#[derive(Clone, Copy)]
enum Back {
    Start,
    Thrower,
    Anywhere,
}

/// What goes on the squares that no throw lands on.
#[derive(Clone, Copy)]
enum Bait {
    Nothing,
    Finish,
    Start,
    Anywhere,
}

struct Maze<'a> {
    random: &'a mut Random,
    layout: Layout,
    /// Where the piece can stand, in the order of the search.
    positions: Vec<usize>,
    is_position: Vec<bool>,
    /// Squares whose content is settled.
    is_landed: Vec<bool>,
    /// How often a way on is a plain square and not a jump, in percent.
    plain: usize,
    /// The longest jump.
    reach: usize,
}

/// A maze, in a style of its own. About one in six has no way to the finish.
pub(super) fn maze(side: usize, random: &mut Random) -> Layout {
    let last = side * side;
    let branching = random.one_of(&[0, 0, 5, 10, 20, 35, 50, 90]);
    let back = random.one_of(&[Back::Start, Back::Thrower, Back::Anywhere, Back::Anywhere]);
    let bait = random.one_of(&[Bait::Nothing, Bait::Finish, Bait::Start, Bait::Anywhere]);
    let length = if random.percent(60) { last } else { random.within(1..=last / 3) };
    let mut has_exit = random.percent(85);
    let mut maze = Maze {
        layout: Layout::empty(side),
        positions: Vec::new(),
        is_position: vec![false; last + 1],
        is_landed: vec![false; last + 1],
        plain: random.one_of(&[0, 20, 50, 80, 95]),
        reach: random.one_of(&[3, DIE, 2 * DIE, last, last]),
        random,
    };
    maze.add_position(1);

    // The last way on becomes the exit if the maze runs out of room first.
    let mut last_way_on = None;
    let mut next = 0;
    while let Some(&from) = maze.positions.get(next) {
        next += 1;
        let mut fresh: Vec<_> = maze.fresh_landings(from).collect();
        maze.random.shuffle(&mut fresh);
        fresh.iter().for_each(|&landing| maze.is_landed[landing] = true);
        for landing in fresh {
            let is_needed = !maze.positions[next..].iter().any(|&waiting| maze.has_room(waiting));
            let is_wanted = is_needed || maze.random.percent(branching);
            if is_wanted && maze.positions.len() <= length && maze.open(landing) {
                last_way_on = Some(landing);
            } else if is_needed && has_exit {
                maze.exit(landing);
                has_exit = false;
            } else {
                maze.close(landing, from, back);
            }
        }
    }
    if let (true, Some(landing)) = (has_exit, last_way_on) {
        maze.exit(landing);
    }
    maze.lay(bait);
    maze.layout
}

impl Maze<'_> {
    fn fresh_landings(&self, from: usize) -> impl Iterator<Item = usize> {
        (from + 1..=from + DIE).filter(|&to| to < self.layout.last() && !self.is_landed[to])
    }

    fn has_room(&self, from: usize) -> bool {
        self.fresh_landings(from).next().is_some()
    }

    fn add_position(&mut self, square: usize) {
        self.is_position[square] = true;
        self.positions.push(square);
    }

    /// Makes `landing` lead to a new position, out of reach of the finish. False if there is none.
    fn open(&mut self, landing: usize) -> bool {
        let last = self.layout.last();
        let near = landing.saturating_sub(self.reach).max(1)..=(landing + self.reach).min(last);
        for attempt in 0..24 {
            let to = match attempt {
                0 if self.random.percent(self.plain) => landing,
                0..12 => self.random.within(near.clone()),
                _ => self.random.within(1..=last),
            };
            if to + DIE < last && !self.is_position[to] && self.has_room(to) {
                let is_plain = to == landing && self.random.percent(90);
                self.layout.set(landing, (!is_plain).then_some(to));
                self.add_position(to);
                return true;
            }
        }
        false
    }

    /// Makes `landing` lead nowhere new.
    fn close(&mut self, landing: usize, from: usize, back: Back) {
        let to = match back {
            _ if self.is_position[landing] && self.random.percent(self.plain) => None,
            Back::Start => Some(1),
            Back::Thrower => Some(from),
            Back::Anywhere => Some(self.random.one_of(&self.positions)),
        };
        self.layout.set(landing, to);
    }

    /// Makes `landing` lead to the finish, or to within a throw of it.
    fn exit(&mut self, landing: usize) {
        let to =
            self.layout.last().saturating_sub(self.random.one_of(&[0, 0, 1, 2, 3, 4, 5, 6, 6]));
        self.layout.set(landing, (to != landing).then_some(to));
    }

    fn lay(&mut self, bait: Bait) {
        let last = self.layout.last();
        let share = self.random.one_of(&[15, 50, 100]);
        for square in 2..last {
            if !self.is_landed[square] && self.random.percent(share) {
                let to = match bait {
                    Bait::Nothing => None,
                    Bait::Finish => Some(last),
                    Bait::Start => Some(1),
                    Bait::Anywhere => Some(self.random.within(1..=last)),
                };
                self.layout.set(square, to);
            }
        }
    }
}
