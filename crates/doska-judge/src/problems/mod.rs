//! The problems that come with doska. Each is a module here and a folder in `problems/`.

mod folder;
mod knight;
mod knight_walls;
mod mistakes;
mod othello;
mod rules;
mod snakes;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use crate::problem::Problem;
use rules::BuiltIn;

static CATALOGUE: LazyLock<Vec<Arc<Problem>>> = LazyLock::new(|| {
    vec![
        Arc::new(Problem(Box::new(BuiltIn::<snakes::Snakes>::new()))),
        Arc::new(Problem(Box::new(BuiltIn::<othello::Othello>::new()))),
        Arc::new(Problem(Box::new(BuiltIn::<knight::Knight>::new()))),
        Arc::new(Problem(Box::new(BuiltIn::<knight_walls::KnightWalls>::new()))),
    ]
});

/// Our problems, in the order in which they are listed.
pub fn built_in() -> Vec<Arc<Problem>> {
    CATALOGUE.clone()
}

/// The one of our problems that has this id.
pub fn find(id: &str) -> Option<Arc<Problem>> {
    CATALOGUE.iter().find(|problem| problem.id() == id).cloned()
}
