//! `knight-walls`: a knight's tour among walls, by a search that prunes.

mod generate;
pub(super) mod search;

use doska::{Lang, tr};

use super::folder::{Folder, folder};
use super::knight::field::Field;
use super::knight::{mistakes, tour};
use super::mistakes::Model;
use super::rules::Rules;
use crate::problem::{Check, Difficulty, Evidence};
use crate::signature::Signature;

const MAX_SIDE: u32 = 20;
const MAX_FREE_SQUARES: usize = 100;

pub(super) struct KnightWalls;

impl Rules for KnightWalls {
    type Input = Field;

    const FOLDER: Folder = folder!("knight-walls", starters = "knight");
    const PUZZLE: &str = "knight";
    const DIFFICULTY: Difficulty = Difficulty::Hard;
    const TOPICS: &[(&str, &str)] =
        &[("Backtracking", "Перебор с возвратом"), ("Pruning", "Отсечения"), ("Graphs", "Графы")];
    fn signature() -> Signature {
        tour::signature()
    }

    fn parse(text: &str) -> Option<Field> {
        Field::parse(text)
    }

    fn read(text: &str, lang: Lang) -> Result<Field, String> {
        let field = tour::read(text, MAX_SIDE, lang)?;
        let free = field.free_squares();
        if free > MAX_FREE_SQUARES {
            return Err(tr!(
                lang,
                "the board has {free} free squares, and this problem allows {MAX_FREE_SQUARES}",
                "свободных клеток на доске: {free}, а в этой задаче их не больше {MAX_FREE_SQUARES}"
            ));
        }
        tour::require_tour(&field, lang).map(|()| field)
    }

    fn tests() -> Vec<Field> {
        let field = |line: &str| Field::from_lines(&line.split(' ').collect::<Vec<_>>());
        Self::FOLDER.listed().filter_map(field).collect()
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
        mistakes::with_walls()
    }
}
