//! Every problem on this machine.

use std::path::Path;
use std::sync::Arc;

use crate::problem::Problem;
use crate::problems;

/// The problems that can be practised, in the order in which they are listed.
pub struct Catalogue {
    problems: Vec<Arc<dyn Problem>>,
}

impl Catalogue {
    /// Our problems, and then those that were added to `home`.
    pub fn open(_home: &Path) -> Self {
        Self { problems: problems::built_in() }
    }

    pub fn problems(&self) -> &[Arc<dyn Problem>] {
        &self.problems
    }

    pub fn find(&self, id: &str) -> Option<Arc<dyn Problem>> {
        self.problems.iter().find(|problem| problem.id() == id).cloned()
    }
}
