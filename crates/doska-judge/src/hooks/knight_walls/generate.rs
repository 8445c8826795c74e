//! Boards for the extra round and for the shrinker. Only fair ones come out.

use std::collections::HashSet;

use doska_random::Random;

use super::search::easy_tour;
use crate::hooks::knight::field::Field;
use crate::hooks::knight::warnsdorff::{Ties, Walker};

const DRAWS: usize = 300;

/// Small boards, from a single square up. Those that Warnsdorff's rule fails on come first.
pub(super) fn extra() -> Vec<Field> {
    let mut random = Random::new(5);
    let mut seen = HashSet::new();
    let fields = (0..DRAWS).map(|_| planted(&mut random));
    let fair = fields.filter(|field| seen.insert(field.clone()) && easy_tour(field).is_some());
    let mut fields: Vec<_> = fair.collect();
    fields.sort_by_cached_key(|field| Walker::new(field).succeeds(Ties::Lot, 1));
    fields
}

/// A random walk, with walls wherever it did not go. So a tour exists.
fn planted(random: &mut Random) -> Field {
    let (rows, cols) = (random.within(2..=7), random.within(3..=7));
    let (rows, cols) = random.one_of(&[(rows, cols), (cols, rows)]);
    let mut field = Field::rectangle(rows, cols, (random.index(rows), random.index(cols)));
    let mut square = field.start;
    for _ in 0..random.one_of(&[4, 12, 24, 32, 32, 32]) {
        field.is_free[square] = false;
        let moves: Vec<_> = field.neighbours(square).collect();
        if moves.is_empty() {
            break;
        }
        square = random.one_of(&moves);
    }
    field.is_free.iter_mut().for_each(|is_free| *is_free = !*is_free);
    field
}

/// Stretches of a tour with the rest walled up, the shortest first.
pub(super) fn smaller(field: &Field) -> Vec<Field> {
    let Some(tour) = easy_tour(field) else { return Vec::new() };
    let all = tour.len();
    let mut lengths = vec![all / 4, all / 2, all * 3 / 4, all.saturating_sub(2), all - 1, all];
    lengths.sort_unstable();
    let stretches = lengths.into_iter().filter(|&length| length > 0).flat_map(|length| {
        [0, (all - length) / 2, all - length].map(|first| &tour[first..first + length])
    });
    let mut seen = HashSet::from([field.clone()]);
    let candidates = stretches.map(|stretch| around(field, stretch));
    candidates.filter(|field| seen.insert(field.clone()) && easy_tour(field).is_some()).collect()
}

/// The smallest board whose free squares are those of `walk`.
fn around(field: &Field, walk: &[usize]) -> Field {
    let (rows, cols): (Vec<_>, Vec<_>) = walk.iter().map(|&square| field.place(square)).unzip();
    let span = |lines: &[usize]| {
        let (first, last) = lines.iter().fold((usize::MAX, 0), |(a, b), &n| (a.min(n), b.max(n)));
        (first, last - first + 1)
    };
    let ((top, height), (left, width)) = (span(&rows), span(&cols));
    let mut cropped = Field::rectangle(height, width, (rows[0] - top, cols[0] - left));
    cropped.is_free.fill(false);
    for (row, col) in rows.iter().zip(&cols) {
        cropped.is_free[(row - top) * width + col - left] = true;
    }
    cropped
}
