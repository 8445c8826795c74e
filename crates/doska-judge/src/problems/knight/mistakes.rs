//! Mistakes in both knight problems. A wrong grid shows its own cause, so these recognise one and
//! predict nothing.

use super::field::Field;
use super::tour::numbers;
use crate::problems::mistakes::{Behaviour, Model};

fn model(
    id: &'static str,
    english: &'static str,
    russian: &'static str,
    has_trace: fn(&Field, Vec<i64>) -> bool,
) -> Model<Field> {
    let behaviour = Behaviour::Leaves(Box::new(move |field: &Field, output| {
        let grid = numbers(output).filter(|grid| grid.len() == field.area());
        grid.is_some_and(|grid| has_trace(field, grid))
    }));
    Model { id, words: [english, russian], behaviour }
}

pub(super) fn on_a_rectangle() -> Vec<Model<Field>> {
    with_those_of_form(model(
        "no-restarts",
        "Your knight follows Warnsdorff's rule into a dead end and stays there. The rule leaves \
         ties, and no one order of moves breaks them well everywhere: shuffle and start again.",
        "Конь идёт по правилу Варнсдорфа, заходит в тупик и там остаётся. Лучших ходов бывает \
         несколько, и ни один порядок не годится для всех досок: перемешайте ходы и начните заново.",
        is_warnsdorff_dead_end,
    ))
}

pub(crate) fn with_walls() -> Vec<Model<Field>> {
    with_those_of_form(model(
        "warnsdorff-alone",
        "Your knight follows Warnsdorff's rule into a dead end. On some boards every tour has to \
         break that rule, so restarts will not help: undo moves and try the others.",
        "Конь идёт по правилу Варнсдорфа и заходит в тупик. На некоторых досках любой обход \
         нарушает это правило, и перезапуски не помогут: нужно отменять ходы и пробовать другие.",
        is_warnsdorff_dead_end,
    ))
}

fn with_those_of_form(dead_end: Model<Field>) -> Vec<Model<Field>> {
    vec![
        dead_end,
        model(
            "counts-from-zero",
            "Your tour is right, but its moves are numbered from 0. The start is number 1.",
            "Обход верный, но ходы пронумерованы с нуля. На начальной клетке должна стоять 1.",
            |field, grid| {
                let raised = grid
                    .iter()
                    .zip(&field.is_free)
                    .map(|(&number, &is_free)| if is_free { number.saturating_add(1) } else { 0 });
                is_tour(field, &raised.collect::<Vec<_>>())
            },
        ),
        model(
            "marks-walls",
            "Your tour is right, but the walls hold a mark of your own. They should hold 0.",
            "Обход верный, но на стенках осталась ваша пометка. Там должен стоять 0.",
            |field, grid| {
                let pairs = grid.iter().zip(&field.is_free);
                let cleared = pairs.map(|(&number, &is_free)| if is_free { number } else { 0 });
                is_tour(field, &cleared.collect::<Vec<_>>())
            },
        ),
        model(
            "ignores-start",
            "Your grid is a tour, but from the wrong square. It has to start where the K is.",
            "Это обход, но не с той клетки. Он должен начинаться там, где стоит K.",
            |field, grid| {
                let start = grid.iter().position(|&number| number == 1);
                let start = start.filter(|&start| start != field.start);
                start.is_some_and(|start| is_tour(&Field { start, ..field.clone() }, &grid))
            },
        ),
    ]
}

/// The knight's moves that the grid numbers from the start, if it numbers nothing else.
fn walk(field: &Field, grid: &[i64]) -> Option<Vec<usize>> {
    let first = Some(field.start).filter(|&start| field.is_free[start] && grid[start] == 1);
    let next = |&from: &usize| field.neighbours(from).find(|&to| grid[to] == grid[from] + 1);
    let path: Vec<_> = std::iter::successors(first, next).collect();
    (path.len() == grid.iter().filter(|&&number| number > 0).count()).then_some(path)
}

fn is_tour(field: &Field, grid: &[i64]) -> bool {
    walk(field, grid).is_some_and(|path| path.len() == field.free_squares())
}

/// Whether every move goes to a square with the fewest exits, until none is left too soon.
fn is_warnsdorff_dead_end(field: &Field, grid: Vec<i64>) -> bool {
    let Some(path) = walk(field, &grid) else { return false };
    let mut left = field.clone();
    let obeys = path.iter().enumerate().all(|(index, &from)| {
        left.is_free[from] = false;
        let exits = |square| left.neighbours(square).count();
        path.get(index + 1).map(|&to| exits(to)) == left.neighbours(from).map(exits).min()
    });
    obeys && (2..field.free_squares()).contains(&path.len())
}
