//! `knight`: a knight's tour of a rectangle, by Warnsdorff's rule with restarts.

pub(super) mod field;
mod generate;
pub(super) mod mistakes;
pub(super) mod tour;
pub(super) mod warnsdorff;

use super::{Engine, written};
use crate::Text;
use warnsdorff::{Ties, Walker};

const MAX_SIDE: u32 = 100;

/// A learner's own board need only be one that the editorial solves, in this many attempts of 32.
const SUCCESSES_ON_OWN_BOARD: usize = 6;

pub(super) static HOOKS: Engine = Engine {
    name: "knight",
    read,
    generate: || written(generate::extra()),
    smaller: |input| written(generate::smaller(&tour::field(input))),
    mistake: Some(|input, output| mistakes::shown_by(&tour::field(input), output, "no-restarts")),
    ..tour::HOOKS
};

fn read(text: &str) -> Result<String, Text> {
    let field = tour::read(text, MAX_SIDE)?;
    if field.free_squares() < field.area() {
        return Err(text!(knight_has_walls));
    }
    tour::require_tour(&field)?;
    if !Walker::new(&field).succeeds(Ties::Order, SUCCESSES_ON_OWN_BOARD) {
        return Err(text!(knight_unfair));
    }
    Ok(field.to_string())
}
