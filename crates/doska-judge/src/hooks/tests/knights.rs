use doska_random::Random;

use super::{find, fixed};
use crate::hooks::knight::field::{Field, MOVES};
use crate::hooks::knight::warnsdorff::{Ties, Walker, is_reliable};
use crate::hooks::knight_walls::search::easy_tour;

fn fields(id: &str) -> Vec<Field> {
    fixed(&find(id).unwrap()).iter().map(|test| Field::parse(&test.input).unwrap()).collect()
}

#[test]
fn restarts_solve_every_rectangle_that_is_given() {
    let unreliable = fields("knight").into_iter().filter(|field| !is_reliable(field));
    let unreliable = unreliable.map(|field| (field.rows, field.cols, field.place(field.start)));
    assert_eq!(unreliable.collect::<Vec<_>>(), []);
}

#[test]
fn starts_that_no_order_solves_are_not_admitted() {
    for (rows, cols, start) in [(3, 8, (0, 3)), (3, 12, (1, 2)), (5, 6, (2, 1)), (3, 100, (1, 2))] {
        assert!(!is_reliable(&Field::rectangle(rows, cols, start)));
    }
}

#[test]
fn every_fixed_order_of_moves_fails_a_test() {
    let tests = fields("knight");
    let walkers: Vec<_> = tests[6..].iter().map(Walker::new).collect();
    let mut random = Random::new(0);
    for mut code in 0..40_320 {
        let mut order = MOVES;
        for last in 1..order.len() {
            order.swap(last, code % (last + 1));
            code /= last + 1;
        }
        assert!(!walkers.iter().all(|walker| walker.walk(order, Ties::Order, &mut random)));
    }
}

#[test]
fn pruning_solves_every_board_with_walls_and_restarts_do_not() {
    let tests = fields("knight-walls");
    for field in &tests {
        assert!(easy_tour(field).is_some(), "{field}");
    }
    let defeats = tests.iter().filter(|field| !Walker::new(field).succeeds(Ties::Lot, 1));
    assert!(defeats.count() >= 24);
}

/// A reader of the editorial would take its picture for a counterexample, so it has to be one.
#[test]
fn the_board_in_the_editorial_is_a_test() {
    let editorial = find("knight-walls").unwrap().editorial(doska::Lang::En).unwrap();
    let picture =
        editorial.split("```").nth(1).unwrap().trim_start_matches("text\n").replace(' ', "");
    let field = Field::from_lines(&picture.lines().collect::<Vec<_>>()).unwrap();
    assert!(fields("knight-walls").contains(&field));
    assert!(!Walker::new(&field).succeeds(Ties::Lot, 1));
}
