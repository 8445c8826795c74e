//! Kinds of boards other than mazes. Each takes a side of 3 or more.

use doska_random::Random;

use super::layout::{DIE, Layout};

/// Jumps at random: any density, near or far, mostly up or mostly down.
pub(super) fn scatter(side: usize, random: &mut Random) -> Layout {
    let mut layout = Layout::empty(side);
    let last = layout.last();
    let density = random.one_of(&[3, 8, 15, 30, 50, 70, 85, 100]);
    let reach = random.one_of(&[3, DIE, 2 * DIE, 3 * side, last]);
    let downwards = random.one_of(&[0, 50, 50, 70, 85, 95]);
    for square in 2..last {
        if random.percent(density) {
            let to = if random.percent(downwards) {
                square - random.within(1..=reach.min(square - 1))
            } else {
                square + random.within(0..=reach.min(last - square))
            };
            layout.set(square, Some(to));
        }
    }
    layout
}

/// A few jumps, each a throw or two after the end of the one before. Their route goes up and down,
/// and often beats walking.
pub(super) fn relay(side: usize, random: &mut Random) -> Layout {
    let mut layout = Layout::empty(side);
    let last = layout.last();
    let mut position = 1;
    for legs_left in (0..random.within(2..=side)).rev() {
        let longest = random.one_of(&[DIE, DIE, 2 * DIE]);
        let landing = position + random.within(1..=longest);
        position = match legs_left {
            0 => last - random.within(0..=DIE + 1),
            _ => random.within(2..=(last * 2 / 3).max(2)),
        };
        layout.set(landing, Some(position));
    }
    for _ in 0..random.index(3) {
        // A jump at the far end of another must not fire, yet it does when a throw lands on it.
        let landing = layout.end(random.within(2..=last - 1));
        let ends: Vec<_> = layout.jumps().map(|(_, to)| to).chain([landing]).collect();
        layout.set(random.one_of(&ends), Some(random.within(1..=last)));
    }
    layout
}

/// Runs of snakes that a throw can only just clear, or cannot, with a few jumps across them.
pub(super) fn fences(side: usize, random: &mut Random) -> Layout {
    let mut layout = Layout::empty(side);
    let last = layout.last();
    for _ in 0..random.within(1..=side / 2) {
        let length = random.one_of(&[1, 4, 5, 5, 5, 6, 6, 7, 11]);
        let first = match random.index(6) {
            0 => 2,
            1 => last.saturating_sub(length).max(2),
            _ => random.within(2..=last - 1),
        };
        let fall = random.one_of(&[1, DIE, last]);
        for square in first..first + length {
            layout.set(square, Some(first - random.within(1..=fall.min(first - 1))));
        }
    }
    for _ in 0..random.index(side) {
        layout.set(random.within(2..=last - 1), Some(random.within(1..=last)));
    }
    layout
}

/// About the longest game there is: a six gains one square, and no other throw gains any.
fn longest_game(side: usize) -> Layout {
    Layout::with_jumps(
        side,
        (2..side * side).map(|square| (square, square.saturating_sub(DIE - 1))),
    )
}

/// The longest game with a snake or two taken away.
pub(super) fn crawl(side: usize, random: &mut Random) -> Layout {
    let mut layout = longest_game(side);
    for _ in 0..random.index(3) {
        layout.set(random.within(2..=layout.last() - 1), None);
    }
    layout
}

/// A long game backwards: up a ladder to the top, then down a square a throw to the only way out.
pub(super) fn descent(side: usize, random: &mut Random) -> Layout {
    let last = side * side;
    let mut layout = all_snakes(side);
    let (bottom, top) = (DIE + 1, last.saturating_sub(DIE + 1));
    let stride = random.one_of(&[1, 1, 2, 5]);
    let mut landing = random.within(2..=DIE + 1);
    for position in (bottom..=top).rev().step_by(stride) {
        layout.set(landing, Some(position));
        landing = position + 1;
    }
    layout.set(landing, Some(last));
    layout
}

/// An open board on which a ladder, a flight of snakes and another ladder beat walking. A search
/// that stops once it has some route, or once a pass gains nothing, misses them.
pub(super) fn stairs(side: usize, random: &mut Random) -> Layout {
    let mut layout = Layout::empty(side);
    let last = layout.last();
    let mut landing = random.within(2..=DIE + 1);
    let positions = (1..=last * 2 / 3).rev().step_by(random.within(DIE + 1..=DIE + 3));
    for position in positions.take(random.within(3..=(side / 2).max(3))) {
        layout.set(landing, Some(position));
        landing = position + random.within(1..=2);
    }
    layout.set(landing, Some(last));
    layout
}

/// Stops that each have six squares of their own, strung in a random order on a two-way road with
/// shortcuts. Its many short cycles defeat recursion with a memo, and passes over the squares.
pub(super) fn road(side: usize, random: &mut Random) -> Layout {
    let last = side * side;
    let mut layout = all_snakes(side);
    let mut stops: Vec<_> = (1..last - DIE).step_by(DIE).collect();
    random.shuffle(&mut stops[1..]);
    let (shortcuts, returns) = (random.one_of(&[25, 40, 60]), random.one_of(&[60, 100]));
    for (index, &stop) in stops.iter().enumerate() {
        let ahead = |steps| stops.get(index + steps).copied();
        let behind = |steps| stops[index.saturating_sub(steps)];
        let mut ways = [
            ahead(1).or(Some(last)),
            ahead(2).filter(|_| random.percent(shortcuts)),
            ahead(3).filter(|_| random.percent(shortcuts / 2)),
            Some(behind(1)).filter(|_| random.percent(returns)),
            Some(behind(2)).filter(|_| random.percent(returns)),
            Some(behind(3)).filter(|_| random.percent(returns / 2)),
        ];
        random.shuffle(&mut ways);
        for (roll, way) in (1..).zip(ways) {
            layout.set(stop + roll, way.or(Some(stop)));
        }
    }
    layout
}

/// Every jump leads somewhere new, so the search grows as wide as it can. One leaf holds the exit.
pub(super) fn fan(side: usize, random: &mut Random) -> Layout {
    let last = side * side;
    let inner = last - DIE - 1;
    let mut layout = all_snakes(side);
    // The stops come first, a throw apart, and the squares between them fill the last rounds.
    let (mut ends, mut between): (Vec<_>, Vec<_>) = (2..=inner).partition(|end| end % DIE == 1);
    random.shuffle(&mut ends);
    random.shuffle(&mut between);
    let is_exit_deep = random.percent(50);
    let deep = ends.pop().filter(|_| is_exit_deep);
    let stops: Vec<_> = [1].into_iter().chain(ends.iter().copied()).collect();
    between.retain(|end| deep.is_none_or(|deep| end.abs_diff(deep) >= DIE));
    let landings: Vec<_> = stops.iter().flat_map(|stop| stop + 1..=stop + DIE).collect();
    for (&landing, &end) in landings.iter().zip(ends.iter().chain(&between)) {
        layout.set(landing, Some(end));
    }
    let leaf = random.one_of(&landings[landings.len() * 2 / 3..]);
    layout.set(leaf, Some(deep.unwrap_or(last)));
    if let Some(deep) = deep {
        layout.set(deep + random.within(1..=DIE), Some(last));
    }
    layout
}

/// A fan whose one way out is found while some 300 squares wait, so that a queue of 256 loses it,
/// whichever end it drops. That takes a board for each order of the throws.
pub(super) fn flood(side: usize, rolls: [usize; DIE], random: &mut Random) -> Layout {
    let (last, mut layout) = (side * side, all_snakes(side));
    let (mut stops, mut between): (Vec<_>, Vec<_>) = (1..last - DIE).partition(|it| it % DIE == 1);
    random.shuffle(&mut stops[1..]);
    let deep = stops.pop().unwrap_or(1);
    let gate = stops[stops.len() - random.within(1..=DIE)];
    between.retain(|end| end.abs_diff(gate) > 3 && end.abs_diff(deep) > 3);
    let landings = stops.iter().flat_map(|stop| rolls.map(|roll| stop + roll));
    for (landing, &end) in landings.zip(stops[1..].iter().chain(&between)) {
        layout.set(landing, Some(end));
    }
    layout.set(gate + 3, Some(deep));
    layout.set(deep + 3, Some(last));
    layout
}

fn all_snakes(side: usize) -> Layout {
    Layout::with_jumps(side, (2..side * side).map(|square| (square, 1)))
}
