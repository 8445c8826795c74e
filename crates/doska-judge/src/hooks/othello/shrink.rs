//! Boards with fewer discs.

use std::collections::HashSet;

use super::query::{Cell, DIRECTIONS, Place, Query, ray};

/// Candidates, boldest first: one line alone, all lines, then ever smaller groups of discs removed.
pub(super) fn smaller(query: &Query) -> Vec<Query> {
    let discs: Vec<_> = query.discs().collect();
    let keeping = |is_kept: &dyn Fn(&Place) -> bool| {
        let mut fewer = query.clone();
        discs.iter().filter(|disc| !is_kept(disc)).for_each(|&disc| fewer.set(disc, Cell::Empty));
        fewer
    };
    let lines = DIRECTIONS.map(|direction| ray(query.square, direction).collect::<Vec<_>>());
    let mut candidates = vec![keeping(&|_| false)];
    candidates.extend(lines.iter().map(|line| keeping(&|disc| line.contains(disc))));
    candidates.push(keeping(&|disc| lines.iter().any(|line| line.contains(disc))));
    candidates.extend(lines.iter().map(|line| keeping(&|disc| !line.contains(disc))));
    for size in [32, 16, 8, 4, 2, 1] {
        candidates.extend(discs.chunks(size).map(|group| keeping(&|disc| !group.contains(disc))));
    }
    // Removing a disc from a line breaks it, so a line gets shorter by closing up instead.
    for line in &lines {
        for gone in 0..line.len() {
            let mut shorter = query.clone();
            for (index, &place) in line.iter().enumerate().skip(gone) {
                let next = line.get(index + 1).and_then(|&next| query.get(next));
                shorter.set(place, next.unwrap_or(Cell::Empty));
            }
            candidates.push(shorter);
        }
    }
    let mut seen = HashSet::new();
    candidates.retain(|fewer| fewer.discs().count() < discs.len() && seen.insert(fewer.clone()));
    candidates
}
