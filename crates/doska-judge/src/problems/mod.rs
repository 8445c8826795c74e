//! The problems that come with doska.

use std::sync::Arc;

use crate::problem::Problem;

/// Our problems, in the order in which they are listed.
pub fn built_in() -> Vec<Arc<dyn Problem>> {
    Vec::new()
}

/// The one of our problems that has this id.
pub fn find(id: &str) -> Option<Arc<dyn Problem>> {
    built_in().into_iter().find(|problem| problem.id() == id)
}
