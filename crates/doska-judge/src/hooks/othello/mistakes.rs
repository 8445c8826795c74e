//! Models of the mistakes that solutions to `othello` make.

use super::query::Cell::{self, Empty, Other, Own};
use super::query::{DIRECTIONS, Fold, Place, Query, step};
use crate::hooks::Model;

/// The walk along the lines, with a part to swap for each way to get it wrong.
#[derive(Clone)]
struct Walk {
    directions: Vec<Place>,
    /// The walk ends when this leads off the board.
    fold: Fold,
    /// Decides from the cells along one line.
    closes: fn(&[Cell]) -> bool,
}

impl Walk {
    fn right() -> Self {
        Self { directions: DIRECTIONS.to_vec(), fold: |place| place, closes }
    }

    fn is_legal(&self, query: &Query) -> bool {
        self.directions.iter().any(|&direction| {
            let places = (1..64).map(|steps| (self.fold)(step(query.square, direction, steps)));
            (self.closes)(&places.map_while(|place| query.get(place)).collect::<Vec<_>>())
        })
    }
}

/// The number of the other side's discs at the head of a line.
fn run(line: &[Cell]) -> usize {
    line.iter().take_while(|&&cell| cell == Other).count()
}

fn closes(line: &[Cell]) -> bool {
    run(line) > 0 && line.get(run(line)) == Some(&Own)
}

fn closes_without(skipped: Cell, line: &[Cell]) -> bool {
    closes(&line.iter().copied().filter(|&cell| cell != skipped).collect::<Vec<_>>())
}

fn before_gap(line: &[Cell]) -> &[Cell] {
    line.split(|&cell| cell == Empty).next().unwrap_or_default()
}

/// One model for each variant of a mistake.
fn models<Answer: Fn(&Query) -> bool + 'static>(
    id: &'static str,
    variants: impl IntoIterator<Item = Answer>,
) -> Vec<Model> {
    let model = |answer: Answer| Model {
        id,
        predict: Box::new(move |input| Ok(super::word(answer(&super::query(input))))),
    };
    variants.into_iter().map(model).collect()
}

pub(super) fn all() -> Vec<Model> {
    [about_a_line(), about_the_board()].into_iter().flatten().flatten().collect()
}

fn about_a_line() -> Vec<Vec<Model>> {
    let rule = |closes: fn(&[Cell]) -> bool| {
        let walk = Walk { closes, ..Walk::right() };
        move |query: &Query| walk.is_legal(query)
    };
    vec![
        models("line-of-two", [rule(|line| line.get(run(line)) == Some(&Own))]),
        models(
            "walks-over-gap",
            [
                rule(|line| closes_without(Empty, line)),
                rule(|line| run(line) > 0 && line.contains(&Own)),
                rule(|line| line.iter().position(|&cell| cell == Own).is_some_and(|at| at > 0)),
            ],
        ),
        models(
            "walks-past-own-disc",
            [
                rule(|line| before_gap(line).windows(2).any(|pair| pair == [Other, Own])),
                rule(|line| before_gap(line).iter().skip(1).any(|&cell| cell == Own)),
            ],
        ),
        models(
            "edge-closes-line",
            [rule(|line| run(line) > 0 && line.get(run(line)) != Some(&Empty))],
        ),
        models("gap-closes-line", [rule(|line| run(line) > 0 && run(line) < line.len())]),
        models("never-closes-line", [rule(|line| run(line) > 0)]),
        models("needs-two-discs", [rule(|line| closes(line) && run(line) > 1)]),
        models(
            "short-lines-only",
            (1..6).rev().map(|longest| {
                move |query: &Query| {
                    let line = |direction| {
                        (1..=longest + 1).map(move |n| step(query.square, direction, n))
                    };
                    let cells = |direction| line(direction).map_while(|place| query.get(place));
                    DIRECTIONS
                        .into_iter()
                        .any(|direction| closes(&cells(direction).collect::<Vec<_>>()))
                }
            }),
        ),
    ]
}

fn about_the_board() -> Vec<Vec<Model>> {
    let folded = |fold: Fold| {
        let walk = Walk { fold, ..Walk::right() };
        move |query: &Query| walk.is_legal(query)
    };
    let along = |directions: Vec<Place>| {
        let walk = Walk { directions, ..Walk::right() };
        move |query: &Query| walk.is_legal(query)
    };
    let except = |is_missing: &dyn Fn(Place) -> bool| {
        along(DIRECTIONS.into_iter().filter(|&direction| !is_missing(direction)).collect())
    };
    const OFF: Place = (-1, -1);
    vec![
        models(
            "negative-index",
            [
                folded(|(row, col)| (from_end(row), from_end(col))),
                folded(|(row, col)| (from_end(row), col)),
                folded(|(row, col)| (row, from_end(col))),
            ],
        ),
        models(
            "wraps-at-edge",
            [
                folded(|(row, col)| (row.rem_euclid(8), col.rem_euclid(8))),
                folded(|(row, col)| (row + col.div_euclid(8), col.rem_euclid(8))),
            ],
        ),
        models(
            "stops-before-edge",
            [
                folded(|(row, col)| if row == 0 || col == 0 { OFF } else { (row, col) }),
                folded(|(row, col)| if row == 7 || col == 7 { OFF } else { (row, col) }),
                folded(|(row, col)| if row == 0 { OFF } else { (row, col) }),
                folded(|(row, col)| if col == 0 { OFF } else { (row, col) }),
                folded(|(row, col)| if row == 7 { OFF } else { (row, col) }),
                folded(|(row, col)| if col == 7 { OFF } else { (row, col) }),
            ],
        ),
        models(
            "missing-direction",
            DIRECTIONS.map(|missing| except(&|direction| direction == missing)).into_iter().chain(
                [
                    except(&|(down, right)| down != 0 && right != 0),
                    except(&|(down, right)| down == 0 || right == 0),
                    except(&|(down, right)| down == right),
                    except(&|(down, right)| down == -right),
                ],
            ),
        ),
        models(
            "swaps-row-and-column",
            [|query: &Query| {
                let mut swapped = query.clone();
                swapped.square = (query.square.1, query.square.0);
                Walk::right().is_legal(&swapped)
            }],
        ),
    ]
}

/// The index that Python means.
fn from_end(index: i32) -> i32 {
    if index < 0 { index + 8 } else { index }
}
