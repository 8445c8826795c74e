//! The editorial's search, to decide which boards are fair to give.
//!
//! It is apart from the engine's on purpose: the engine solves boards that no learner could, and
//! which boards are admitted must not change when it does.

use doska_random::Random;

use crate::hooks::knight::field::Field;

/// How many orders of the moves have to succeed, each within this many steps for a free square.
const ORDERS: usize = 4;
const STEPS_PER_SQUARE: usize = 30;

/// A tour, if the search finds one soon whatever the order of its moves.
pub(crate) fn easy_tour(field: &Field) -> Option<Vec<usize>> {
    let mut random = Random::new(0);
    let neighbours = (0..field.area()).map(|square| field.neighbours(square).collect()).collect();
    let mut search = Search { neighbours, is_left: Vec::new(), path: Vec::new(), steps_left: 0 };
    for _ in 0..ORDERS {
        search.neighbours.iter_mut().for_each(|squares| random.shuffle(squares));
        search.is_left.clone_from(&field.is_free);
        search.path.clear();
        search.steps_left = STEPS_PER_SQUARE * field.free_squares();
        if !search.visit(field.start, field.free_squares() - 1) {
            return None;
        }
    }
    Some(search.path)
}

struct Search {
    neighbours: Vec<Vec<usize>>,
    is_left: Vec<bool>,
    path: Vec<usize>,
    steps_left: usize,
}

impl Search {
    /// Steps on `square`, after which `left` squares remain.
    fn visit(&mut self, square: usize, left: usize) -> bool {
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return false };
        self.steps_left = steps_left;
        self.is_left[square] = false;
        self.path.push(square);
        if left == 0 {
            return true;
        }
        if !self.is_hopeless(square, left) {
            let mut moves: Vec<_> = self.exits(square).collect();
            moves.sort_by_key(|&to| self.exits(to).count());
            if moves.into_iter().any(|to| self.visit(to, left - 1)) {
                return true;
            }
        }
        self.path.pop();
        self.is_left[square] = true;
        false
    }

    fn exits(&self, square: usize) -> impl Iterator<Item = usize> {
        self.neighbours[square].iter().copied().filter(|&to| self.is_left[to])
    }

    /// Whether a square is cut off, or two are dead ends.
    fn is_hopeless(&self, knight: usize, left: usize) -> bool {
        let mut is_new = self.is_left.clone();
        let mut reached = vec![knight];
        let (mut next, mut dead_ends) = (0, 0);
        while let Some(&square) = reached.get(next) {
            let mut links = 0;
            for &to in &self.neighbours[square] {
                links += usize::from(self.is_left[to] || to == knight);
                if std::mem::take(&mut is_new[to]) {
                    reached.push(to);
                }
            }
            dead_ends += usize::from(square != knight && links < 2);
            next += 1;
        }
        dead_ends > 1 || reached.len() <= left
    }
}
