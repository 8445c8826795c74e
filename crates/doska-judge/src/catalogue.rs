//! Every problem on this machine.

use std::path::Path;
use std::sync::Arc;

use crate::problem::Problem;
use crate::{package, problems};

/// The problems that can be practised, in the order in which they are listed.
pub struct Catalogue {
    problems: Vec<Arc<Problem>>,
}

impl Catalogue {
    /// Our problems, and then those that were added to `home`. It reads a small file for each.
    pub fn open(home: &Path) -> Self {
        let (mut problems, added) = (problems::built_in(), package::added_problems(home));
        // A teacher's problem keeps its name and its history if a later release takes that name.
        problems.retain(|ours| added.iter().all(|theirs| theirs.id() != ours.id()));
        problems.extend(added);
        Self { problems }
    }

    pub fn problems(&self) -> &[Arc<Problem>] {
        &self.problems
    }

    pub fn find(&self, id: &str) -> Option<Arc<Problem>> {
        self.problems.iter().find(|problem| problem.id() == id).cloned()
    }

    /// The problem that a person means: by its name in any case, or by its folder's name.
    pub fn find_typed(&self, typed: &str) -> Option<Arc<Problem>> {
        let alike = || self.problems.iter().find(|it| package::same_name(it.id(), typed)).cloned();
        self.find(typed).or_else(alike)
    }
}
