//! Models of the mistakes that solutions to `othello` make.

use super::query::Cell::{self, Empty, Other, Own};
use super::query::{DIRECTIONS, Fold, Place, Query, step};
use crate::problems::mistakes::{Behaviour, Model};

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
    english: &'static str,
    russian: &'static str,
    variants: impl IntoIterator<Item = Answer>,
) -> Vec<Model<Query>> {
    let model = |answer: Answer| {
        let behaviour = Behaviour::Answers(Box::new(move |query| super::word(answer(query))));
        Model { id, words: [english, russian], behaviour }
    };
    variants.into_iter().map(model).collect()
}

pub(super) fn all() -> Vec<Model<Query>> {
    [about_a_line(), about_the_board()].into_iter().flatten().flatten().collect()
}

fn about_a_line() -> Vec<Vec<Model<Query>>> {
    let rule = |closes: fn(&[Cell]) -> bool| {
        let walk = Walk { closes, ..Walk::right() };
        move |query: &Query| walk.is_legal(query)
    };
    vec![
        models(
            "line-of-two",
            "Your solution accepts your own disc right next to the move. At least one disc of the \
             other colour has to lie between them.",
            "Решение засчитывает свою фишку вплотную к ходу. Между ними должна лежать хотя бы одна \
             фишка соперника.",
            [rule(|line| line.get(run(line)) == Some(&Own))],
        ),
        models(
            "walks-over-gap",
            "Your solution walks on over an empty square. A gap ends the line.",
            "Решение идёт дальше через пустую клетку. На пустой клетке линия обрывается.",
            [
                rule(|line| closes_without(Empty, line)),
                rule(|line| run(line) > 0 && line.contains(&Own)),
                rule(|line| line.iter().position(|&cell| cell == Own).is_some_and(|at| at > 0)),
            ],
        ),
        models(
            "walks-past-own-disc",
            "Your solution walks on past your own disc. The first one ends the line, whether it \
             has captured anything or not.",
            "Решение идёт дальше своей фишки. Первая же своя фишка заканчивает линию, даже если \
             ничего не захвачено.",
            [
                rule(|line| before_gap(line).windows(2).any(|pair| pair == [Other, Own])),
                rule(|line| before_gap(line).iter().skip(1).any(|&cell| cell == Own)),
            ],
        ),
        models(
            "edge-closes-line",
            "Your solution lets the edge of the board close a line. Only your own disc closes it.",
            "Решение считает, что край доски замыкает линию. Замкнуть её может только своя фишка.",
            [rule(|line| run(line) > 0 && line.get(run(line)) != Some(&Empty))],
        ),
        models(
            "gap-closes-line",
            "Your solution lets an empty square close a line. Only your own disc closes it.",
            "Решение считает, что пустая клетка замыкает линию. Замкнуть её может только своя фишка.",
            [rule(|line| run(line) > 0 && run(line) < line.len())],
        ),
        models(
            "never-closes-line",
            "Your solution accepts any move next to a disc of the other colour. The line also has \
             to end in your own disc.",
            "Решение разрешает любой ход рядом с фишкой соперника. Линия должна ещё и заканчиваться \
             своей фишкой.",
            [rule(|line| run(line) > 0)],
        ),
        models(
            "needs-two-discs",
            "Your solution wants two discs of the other colour in a line. One is enough.",
            "Решение требует двух фишек соперника в линии. Достаточно одной.",
            [rule(|line| closes(line) && run(line) > 1)],
        ),
        models(
            "short-lines-only",
            "Your solution stops before the end of a long line. It can capture up to six discs.",
            "Решение не доходит до конца длинной линии. В ней бывает до шести фишек соперника.",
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

fn about_the_board() -> Vec<Vec<Model<Query>>> {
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
            "Your solution steps off the top or the left edge and comes back on the other side: \
             in Python, index -1 is the last item. Check that both indices are at least 0.",
            "Решение выходит за верхний или левый край и возвращается с другой стороны: в Python \
             индекс -1 — это последний элемент. Проверяйте, что оба индекса не меньше нуля.",
            [
                folded(|(row, col)| (from_end(row), from_end(col))),
                folded(|(row, col)| (from_end(row), col)),
                folded(|(row, col)| (row, from_end(col))),
            ],
        ),
        models(
            "wraps-at-edge",
            "Your solution carries a line over the edge of the board and on from the other side. \
             A line ends at the edge.",
            "Решение продолжает линию за краем доски, с другой её стороны. На краю линия кончается.",
            [
                folded(|(row, col)| (row.rem_euclid(8), col.rem_euclid(8))),
                folded(|(row, col)| (row + col.div_euclid(8), col.rem_euclid(8))),
            ],
        ),
        models(
            "stops-before-edge",
            "Your solution never looks at the squares along an edge. Indices run from 0 to 7, \
             both included.",
            "Решение не смотрит на клетки вдоль края доски. Индексы идут от 0 до 7 включительно.",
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
            "Your solution never looks in the direction of this line. There are eight: check \
             your list for one that is missing or written twice.",
            "Решение не смотрит в направлении этой линии. Всего направлений восемь: проверьте, \
             не пропущено ли одно и не записано ли какое-то дважды.",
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
            "Your solution mixes up the row and the column. The move is at board[row][col].",
            "Решение путает строку и столбец. Ход делается в клетку board[row][col].",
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
