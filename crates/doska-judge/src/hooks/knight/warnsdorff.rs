//! Warnsdorff's rule as learners write it, to decide which boards are fair to give them.
//!
//! It is apart from the engine's on purpose: which boards are admitted must not change when the
//! engine's tours do.

use doska_random::Random;

use super::field::{Field, MOVES};

const ATTEMPTS: usize = 32;

/// What breaks a tie between moves. What is still tied goes by the order of the moves.
///
/// The choice matters: from the middle of 100 × 100, half of the attempts by order succeed, and
/// almost none by lot.
#[derive(Clone, Copy)]
pub(crate) enum Ties {
    Order,
    Lot,
    /// Away from the centre, in a straight line.
    Distance,
    /// Away from the centre, in rows plus columns.
    Steps,
    /// The rule again, one move further on.
    NextExits,
}

/// Whether restarts with the moves shuffled soon find a tour, however ties are broken, so that a
/// right solution cannot be unlucky.
pub(crate) fn is_reliable(field: &Field) -> bool {
    let walker = Walker::new(field);
    let refined = [Ties::Distance, Ties::Steps, Ties::NextExits];
    walker.succeeds(Ties::Order, 13)
        && walker.succeeds(Ties::Lot, 10)
        && refined.into_iter().all(|ties| walker.succeeds(ties, 6))
}

/// The board inside a border two squares wide.
pub(crate) struct Walker {
    /// The moves left from each square. Negative where the knight may not land.
    exits: Vec<i8>,
    width: usize,
    start: usize,
    moves: usize,
}

impl Walker {
    pub(crate) fn new(field: &Field) -> Self {
        let width = field.cols + 4;
        let padded = |square| (square / field.cols + 2) * width + square % field.cols + 2;
        let mut exits = vec![-1; (field.rows + 4) * width];
        for square in (0..field.area()).filter(|&square| field.is_free[square]) {
            exits[padded(square)] = field.neighbours(square).count() as i8;
        }
        Self { exits, width, start: padded(field.start), moves: field.free_squares() - 1 }
    }

    /// Whether at least `needed` of 32 seeded attempts find a tour.
    pub(crate) fn succeeds(&self, ties: Ties, needed: usize) -> bool {
        let mut random = Random::new(0);
        let mut order = MOVES;
        let (mut successes, mut failures) = (0, 0);
        while successes < needed && failures <= ATTEMPTS - needed {
            random.shuffle(&mut order);
            *if self.walk(order, ties, &mut random) { &mut successes } else { &mut failures } += 1;
        }
        successes == needed
    }

    /// Whether one attempt finds a tour.
    pub(crate) fn walk(&self, order: [(isize, isize); 8], ties: Ties, random: &mut Random) -> bool {
        let steps = order.map(|(down, right)| down * self.width as isize + right);
        let around =
            |square: usize| steps.iter().map(move |&step| square.wrapping_add_signed(step));
        let mut exits = self.exits.clone();
        let mut square = self.start;
        for _ in 0..self.moves {
            exits[square] = -1;
            around(square).for_each(|to| exits[to] -= 1);
            let open = |from| around(from).filter(|&to| exits[to] >= 0);
            let Some(fewest) = open(square).map(|to| exits[to]).min() else { return false };
            let tied = open(square).filter(|&to| exits[to] == fewest);
            let best = tied.min_by_key(|&to| match ties {
                Ties::Order => 0,
                Ties::Lot => random.bits().cast_signed(),
                Ties::Distance => -self.offsets(to).map(|offset| offset * offset).sum::<i64>(),
                Ties::Steps => -self.offsets(to).sum::<i64>(),
                Ties::NextExits => open(to).map(|next| i64::from(exits[next])).sum(),
            });
            square = best.unwrap_or(square);
        }
        true
    }

    /// How far `square` is from the centre, in half rows and in half columns.
    fn offsets(&self, square: usize) -> impl Iterator<Item = i64> {
        let height = self.exits.len() / self.width;
        let axes = [(square / self.width, height), (square % self.width, self.width)];
        axes.into_iter().map(|(index, size)| (2 * index + 1).abs_diff(size) as i64)
    }
}
