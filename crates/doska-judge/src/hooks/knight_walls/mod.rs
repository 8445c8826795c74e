//! `knight-walls`: a knight's tour among walls, by a search that prunes.

mod generate;
pub(super) mod search;

use super::knight::{mistakes, tour};
use super::{Engine, written};
use crate::Text;

const MAX_SIDE: u32 = 20;
const MAX_FREE_SQUARES: usize = 100;

pub(super) static HOOKS: Engine = Engine {
    name: "knight-walls",
    read,
    generate: || written(generate::extra()),
    smaller: |input| written(generate::smaller(&tour::field(input))),
    mistake: Some(|input, output| {
        mistakes::shown_by(&tour::field(input), output, "warnsdorff-alone")
    }),
    ..tour::HOOKS
};

fn read(text: &str) -> Result<String, Text> {
    let field = tour::read(text, MAX_SIDE)?;
    let free = field.free_squares();
    if free > MAX_FREE_SQUARES {
        return Err(text!(knight_too_many_free, free, most = MAX_FREE_SQUARES));
    }
    tour::require_tour(&field).map(|()| field.to_string())
}
