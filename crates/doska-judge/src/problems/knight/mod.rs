//! `knight`: a knight's tour of a rectangle, by Warnsdorff's rule with restarts.

pub(super) mod field;
mod generate;
pub(super) mod mistakes;
pub(super) mod tour;
pub(super) mod warnsdorff;

use std::time::Duration;

use doska::{Lang, tr};

use super::folder::{Folder, folder};
use super::mistakes::Model;
use super::rules::Rules;
use crate::problem::{Check, Difficulty, Evidence, Limits};
use crate::signature::Signature;
use field::Field;
use warnsdorff::{Ties, Walker};

const MAX_SIDE: u32 = 100;

/// A learner's own board need only be one that the editorial solves, in this many attempts of 32.
const SUCCESSES_ON_OWN_BOARD: usize = 6;

pub(super) struct Knight;

impl Rules for Knight {
    type Input = Field;

    const FOLDER: Folder = folder!("knight");
    const PUZZLE: &str = "knight";
    const DIFFICULTY: Difficulty = Difficulty::Hard;
    const TOPICS: &[(&str, &str)] = &[
        ("Backtracking", "Перебор с возвратом"),
        ("Greedy algorithms", "Жадные алгоритмы"),
        ("Graphs", "Графы"),
    ];
    fn signature() -> Signature {
        tour::signature()
    }

    /// Room for dozens of attempts on 100 × 100 in Python, so that bad luck fails nobody.
    fn limits() -> Limits {
        Limits { cpu: Duration::from_secs(5), ..Limits::default() }
    }

    fn parse(text: &str) -> Option<Field> {
        Field::parse(text)
    }

    fn read(text: &str, lang: Lang) -> Result<Field, String> {
        let field = tour::read(text, MAX_SIDE, lang)?;
        if field.free_squares() < field.area() {
            return Err(tr!(
                lang,
                "this problem has no walls; for a board with walls, take `knight-walls`",
                "в этой задаче стенок нет; для доски со стенками есть задача `knight-walls`"
            ));
        }
        tour::require_tour(&field, lang)?;
        if !Walker::new(&field).succeeds(Ties::Order, SUCCESSES_ON_OWN_BOARD) {
            return Err(tr!(
                lang,
                "this board has a tour, but Warnsdorff's rule finds one from this start rarely or \
                 never, so the problem leaves it out; try another start",
                "у этой доски есть обход, но с этой клетки правило Варнсдорфа находит его редко \
                 или никогда, поэтому в задачу она не входит; попробуйте другую начальную клетку"
            ));
        }
        Ok(field)
    }

    fn tests() -> Vec<Field> {
        Self::FOLDER.listed().filter_map(generate::from_line).collect()
    }

    fn extra_tests() -> Vec<Field> {
        generate::extra()
    }

    fn solve(field: &Field) -> Option<String> {
        tour::solve(field)
    }

    fn check(field: &Field, output: &str, lang: Lang) -> Check {
        tour::check(field, output, lang)
    }

    fn smaller(field: &Field) -> Vec<Field> {
        generate::smaller(field)
    }

    fn is_small(field: &Field) -> bool {
        field.area() <= 64
    }

    fn outline(field: &Field, lang: Lang) -> String {
        tour::outline(field, lang)
    }

    fn illustrate(field: &Field, lang: Lang) -> Evidence {
        tour::illustrate(field, lang)
    }

    fn mistakes() -> Vec<Model<Field>> {
        mistakes::on_a_rectangle()
    }
}
