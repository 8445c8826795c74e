//! The extra round.

use doska_random::Random;

use super::families::{crawl, descent, fan, fences, flood, relay, road, scatter, stairs};
use super::layout::{DIE, Layout};
use super::maze::maze;

const EXTRA_TESTS: usize = 4400;

type Family = fn(usize, &mut Random) -> Layout;

/// Mazes catch the most, so they come up the most.
const FAMILIES: [Family; 13] = [
    maze, long_road, relay, maze, fences, maze, scatter, long_road, maze, long_relay, maze,
    scatter, maze,
];

/// These two need some room before their snakes pay.
fn long_road(side: usize, random: &mut Random) -> Layout {
    road((side + 2).min(20), random)
}

fn long_relay(side: usize, random: &mut Random) -> Layout {
    relay((side + 3).min(20), random)
}

/// Seeded boards, mostly small because they are quick to solve and to read. The constructed ones
/// are spread among the first of them.
pub(super) fn extra() -> Vec<Layout> {
    let mut random = Random::new(2);
    let mut constructed = constructed(&mut random);
    random.shuffle(&mut constructed);
    let mut tests = Vec::new();
    for (index, family) in FAMILIES.iter().cycle().take(EXTRA_TESTS - constructed.len()).enumerate()
    {
        let side = match index % 10 {
            9 => random.within(9..=20),
            _ => random.one_of(&[4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8]),
        };
        tests.push(family(side, &mut random));
        if index % 4 == 3 {
            tests.extend(constructed.pop());
        }
    }
    let orders = [[1, 2, 3, 4, 5, 6], [6, 5, 4, 3, 2, 1]].repeat(4);
    let floods = orders.into_iter().map(|rolls| flood(20, rolls, &mut random));
    tests.splice(150..150, floods);
    tests.truncate(EXTRA_TESTS);
    tests
}

fn constructed(random: &mut Random) -> Vec<Layout> {
    let mut tests = Vec::new();
    for side in 2..=20 {
        tests.push(Layout::empty(side));
    }
    for side in 3..=20 {
        tests.extend([crawl, descent, fan, stairs, stairs].map(|family| family(side, random)));
    }
    // The largest boards again: arrays and counters that are a little too small show only there.
    for side in [19, 20, 20, 20].repeat(3) {
        tests.extend([crawl, descent, fan, fan, road, maze].map(|family| family(side, random)));
    }
    // Off-by-one errors gather at the finish.
    for side in [4, 5, 19, 20] {
        tests.extend((1..=DIE + 1).flat_map(|before_last| last_steps(side, before_last)));
    }
    // On the two smallest boards little can happen, and that is easy to get wrong.
    for to in 1..=4 {
        tests.extend(
            [[(2, to), (3, to)], [(2, to), (3, 2)]].map(|jumps| Layout::with_jumps(2, jumps)),
        );
    }
    for from in 2..9 {
        tests.extend((1..=9).map(|to| Layout::with_jumps(3, [(from, to)])));
    }
    for _ in 0..20 {
        tests.extend([maze, scatter, fences].map(|family| family(3, random)));
    }
    tests
}

/// Boards that turn on the square `before_last` short of the finish: as the end of a ladder, as
/// the foot of the only ladder past a fence, and as the end of a ladder into that fence.
fn last_steps(side: usize, before_last: usize) -> [Layout; 3] {
    let last = side * side;
    let square = last - before_last;
    let fence = || (last - DIE..last).map(|snake| (snake, 1));
    [
        Layout::with_jumps(side, [(2, square)]),
        Layout::with_jumps(side, fence().chain([(square, last)])),
        Layout::with_jumps(side, fence().chain([(2, square)])),
    ]
}
