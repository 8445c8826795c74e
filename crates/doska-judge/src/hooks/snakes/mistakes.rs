//! Models of the mistakes that solutions to `snakes` make.

use super::flawed::{self, Search};
use super::layout::Layout;
use crate::Verdict;
use crate::hooks::Model;

/// Limits on depth that people pick. Each may be meant as inclusive or not.
const DEPTH_LIMITS: [i64; 12] = [6, 10, 15, 20, 25, 30, 40, 50, 64, 100, 128, 200];

fn model(id: &'static str, answer: impl Fn(&Layout) -> i64 + 'static) -> Model {
    Model { id, predict: Box::new(move |input| Ok(answer(&super::layout(input)).to_string())) }
}

/// Follows jumps for as long as there are any, with or without a guard against a jump to itself.
fn endless_chains() -> [Model; 2] {
    [true, false].map(|is_guarded| Model {
        id: "chains-jumps",
        predict: Box::new(move |input| {
            let layout = super::layout(input);
            let next =
                |&square: &usize| layout.jump(square).filter(|&to| to != square || !is_guarded);
            let is_endless =
                |from| std::iter::successors(Some(from), next).nth(layout.last()).is_some();
            if layout.jumps().any(|(from, _)| is_endless(from)) {
                return Err(Verdict::TimeLimit);
            }
            Ok(Search { chain: usize::MAX, ..Search::RIGHT }.throws(&layout).to_string())
        }),
    })
}

pub(super) fn all() -> Vec<Model> {
    [about_the_rules(), about_the_numbering(), about_the_search()].into_iter().flatten().collect()
}

fn about_the_rules() -> Vec<Model> {
    const RIGHT: Search = Search::RIGHT;
    let without = |is_dropped: fn(usize, usize) -> bool| {
        move |layout: &Layout| {
            let kept = layout.jumps().filter(|&(from, to)| !is_dropped(from, to));
            RIGHT.throws(&Layout::with_jumps(layout.side(), kept))
        }
    };
    let mut models = Vec::from([2, usize::MAX].map(|chain| {
        model("chains-jumps", move |layout| Search { chain, ..RIGHT }.throws(layout))
    }));
    models.extend(endless_chains());
    models.extend([
        model("optional-jumps", |layout| Search { may_stay: true, ..RIGHT }.throws(layout)),
        model("ignores-snakes", without(|from, to| to < from)),
        model("ignores-jumps-to-start", without(|_, to| to == 1)),
        model("five-faces", |layout| Search { rolls: 1..=5, ..RIGHT }.throws(layout)),
        model("seven-faces", |layout| Search { rolls: 1..=7, ..RIGHT }.throws(layout)),
        model("throws-zero", |layout| Search { rolls: 0..=6, ..RIGHT }.throws(layout)),
        model("counts-squares", |layout| {
            Some(RIGHT.throws(layout)).filter(|&n| n > 0).map_or(-1, |n| n + 1)
        }),
        model("misses-last-throw", |layout| (RIGHT.throws(layout) - 1).max(-1)),
    ]);
    models
}

fn about_the_numbering() -> Vec<Model> {
    let misread = |place: fn(usize, usize, usize) -> (usize, usize)| {
        move |layout: &Layout| flawed::misread(layout, place)
    };
    vec![
        model(
            "direction-from-top",
            misread(|n, level, offset| flawed::place(n, level, offset, (n - level) % 2 == 0)),
        ),
        model(
            "direction-for-even-side",
            misread(|n, level, offset| flawed::place(n, level, offset, (n - level) % 2 == 1)),
        ),
        model("no-zigzag", misread(|n, level, offset| flawed::place(n, level, offset, false))),
        model(
            "mirrored",
            misread(|n, level, offset| flawed::place(n, level, offset, level % 2 == 0)),
        ),
        model(
            "upside-down",
            misread(|n, level, offset| flawed::place(n, n - 1 - level, offset, level % 2 == 1)),
        ),
    ]
}

fn about_the_search() -> Vec<Model> {
    use flawed::Seen::{Both, Destination, Landing};
    let mut models = vec![
        model("greedy", flawed::greedy),
        model("stack-for-queue", |layout| {
            Search { is_stack: true, ..Search::RIGHT }.throws(layout)
        }),
    ];
    let never_down = |layout: &Layout| Search { climbs_only: true, ..Search::RIGHT }.throws(layout);
    models.extend([never_down, flawed::single_pass].map(|answer| model("forward-only", answer)));
    models.extend(
        [[1, 2, 3, 4, 5, 6], [6, 5, 4, 3, 2, 1]]
            .map(|rolls| model("memoised-dfs", move |layout| flawed::memoised(layout, rolls))),
    );
    let mix_ups = [(Landing, Destination), (Destination, Landing), (Landing, Both)];
    models.extend(mix_ups.into_iter().chain([(Destination, Both), (Both, Both)]).map(|seen| {
        model("mixes-up-seen", move |layout| Search { seen, ..Search::RIGHT }.throws(layout))
    }));
    models.extend(DEPTH_LIMITS.into_iter().flat_map(|limit| [limit - 1, limit]).map(|limit| {
        model("depth-limit", move |layout| {
            Some(Search::RIGHT.throws(layout)).filter(|&n| n <= limit).unwrap_or(-1)
        })
    }));
    models
}
