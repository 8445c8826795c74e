//! Simpler boards that are likely to break a solution for the same reason.

use std::collections::HashSet;

use super::layout::{DIE, Layout};

/// Candidates, boldest first. Each is lower by [`complexity`].
pub(super) fn smaller(layout: &Layout) -> Vec<Layout> {
    let side = layout.side();
    let mut candidates = vec![without_idle_jumps(layout)];
    let mut sides = vec![3, 4, 5, 6, 8, side / 2, side.saturating_sub(2), side - 1];
    sides.retain(|smaller| (2..side).contains(smaller));
    sides.sort_unstable();
    sides.dedup();
    for smaller in sides {
        candidates.extend(squeezed(layout, smaller));
        let last = smaller * smaller;
        candidates.extend([last - 1, 1, last / 2].map(|kept| cut(layout, smaller, kept)));
    }
    candidates.extend(with_fewer_jumps(layout));
    if side <= 8 {
        candidates.extend(with_plainer_jumps(layout));
    }
    let mut seen = HashSet::new();
    let limit = complexity(layout);
    candidates.retain(|candidate| complexity(candidate) < limit && seen.insert(candidate.clone()));
    candidates
}

/// The side, the jumps, and those among them that lead to neither end of the board.
pub(super) fn complexity(layout: &Layout) -> (usize, usize, usize) {
    let inner = layout.jumps().filter(|&(_, to)| to != 1 && to != layout.last());
    (layout.side(), layout.jumps().count(), inner.count())
}

/// Drops the jumps that no throw lands on.
fn without_idle_jumps(layout: &Layout) -> Layout {
    let mut is_landed = vec![false; layout.last() + 1];
    let mut positions = vec![1];
    while let Some(from) = positions.pop() {
        for landing in layout.landings(from) {
            if !std::mem::replace(&mut is_landed[landing], true) {
                positions.push(layout.end(landing));
            }
        }
    }
    Layout::with_jumps(layout.side(), layout.jumps().filter(|&(from, _)| is_landed[from]))
}

/// Removes the squares that follow square `kept`, as many as it takes to fit `side`.
fn cut(layout: &Layout, side: usize, kept: usize) -> Layout {
    let gone = kept + 1..=kept + layout.last() - side * side;
    keeping(layout, side, |square| !gone.contains(&square))
}

/// Fits `side` by shortening the longest stretches where no jump starts or ends, a whole throw at
/// a time while they allow it. `None` if they are too short.
fn squeezed(layout: &Layout, side: usize) -> Option<Layout> {
    let ends = layout.jumps().flat_map(|(from, to)| [from, to]);
    let mut marks: Vec<_> = ends.chain([1, layout.last()]).collect();
    marks.sort_unstable();
    marks.dedup();
    let mut gaps: Vec<_> = marks.windows(2).map(|pair| pair[0] + 1..pair[1]).collect();
    let mut excess = layout.last() - side * side;
    while excess > 0 {
        let gap = gaps.iter_mut().max_by_key(|gap| gap.len()).filter(|gap| gap.start < gap.end)?;
        let step = if gap.len() > DIE && excess >= DIE { DIE } else { 1 };
        gap.end -= step;
        excess -= step;
    }
    let is_kept = |square| marks.contains(&square) || gaps.iter().any(|gap| gap.contains(&square));
    Some(keeping(layout, side, is_kept))
}

/// Renumbers the kept squares. A jump to a removed square goes to the kept one before it.
fn keeping(layout: &Layout, side: usize, is_kept: impl Fn(usize) -> bool) -> Layout {
    let mut number = vec![0; layout.last() + 1];
    for square in 1..=layout.last() {
        number[square] = number[square - 1] + usize::from(is_kept(square));
    }
    let jumps = layout.jumps().filter(|&(from, _)| is_kept(from));
    Layout::with_jumps(side, jumps.map(|(from, to)| (number[from], number[to])))
}

/// Drops halves of the jumps, then quarters, and so on down to single ones.
fn with_fewer_jumps(layout: &Layout) -> Vec<Layout> {
    let jumps: Vec<_> = layout.jumps().collect();
    let halving = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    let sizes = std::iter::successors(Some(jumps.len().max(1)), halving);
    let without = |dropped: &[(usize, usize)]| {
        let mut fewer = layout.clone();
        dropped.iter().for_each(|&(from, _)| fewer.set(from, None));
        fewer
    };
    sizes.flat_map(|size| jumps.chunks(size)).map(without).collect()
}

/// Sends one snake to the start, or one ladder to the finish.
fn with_plainer_jumps(layout: &Layout) -> impl Iterator<Item = Layout> {
    layout.jumps().map(|(from, to)| {
        let mut plainer = layout.clone();
        plainer.set(from, Some(if to <= from { 1 } else { layout.last() }));
        plainer
    })
}
