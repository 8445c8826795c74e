//! Rectangles for the extra round and for the shrinker. Only reliable ones come out.

use std::collections::HashSet;

use doska_random::Random;

use super::field::Field;
use super::warnsdorff::is_reliable;

const DRAWS: usize = 400;

/// Small and narrow boards, either way up: that is where the rule goes wrong the most.
pub(super) fn extra() -> Vec<Field> {
    let mut random = Random::new(4);
    let mut draw = || {
        let short = random.one_of(&[3, 3, 4, 5, 5, 5, 6, 6, 7, 7, 8, 9]);
        let long = random.within(short..=12);
        let (rows, cols) = random.one_of(&[(short, long), (long, short)]);
        Field::rectangle(rows, cols, (random.index(rows), random.index(cols)))
    };
    let mut seen = HashSet::new();
    let fields = (0..DRAWS).map(|_| draw()).filter(|field| seen.insert(field.clone()));
    fields.filter(is_admitted).collect()
}

/// A few starts on each of some smaller boards, the smallest first.
pub(super) fn smaller(field: &Field) -> Vec<Field> {
    const SIZES: [(usize, usize); 9] =
        [(3, 4), (4, 5), (3, 7), (5, 5), (5, 6), (6, 6), (5, 8), (7, 7), (8, 8)];
    let (row, col) = field.place(field.start);
    let sizes = SIZES.into_iter().flat_map(|(short, long)| [(short, long), (long, short)]);
    let mut candidates = Vec::new();
    for (rows, cols) in sizes.filter(|(rows, cols)| rows * cols < field.area()) {
        let nearest = (row.min(rows - 1), col.min(cols - 1));
        for start in [nearest, (0, cols - 1), (rows - 1, 0), (rows / 2, cols / 2)] {
            let candidate = Field::rectangle(rows, cols, start);
            if !candidates.contains(&candidate) && is_admitted(&candidate) {
                candidates.push(candidate);
            }
        }
    }
    candidates
}

/// The test of colours only saves time: such a start has no tour for the rule to find.
fn is_admitted(field: &Field) -> bool {
    (field.area().is_multiple_of(2) || field.start.is_multiple_of(2)) && is_reliable(field)
}
