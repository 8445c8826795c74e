//! Every problem on this machine.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::package;
use crate::problem::{INDEX, Problem};

/// The problems that can be practised.
pub struct Catalogue {
    home: PathBuf,
    added: Vec<String>,
    listed: OnceLock<Vec<Arc<Problem>>>,
}

impl Catalogue {
    /// Our problems, and those that were added to `home`. None is read until it is asked for.
    pub fn open(home: &Path) -> Self {
        Self { home: home.to_owned(), added: package::added_names(home), listed: OnceLock::new() }
    }

    /// In the order in which they are listed. To judge on one, [`Self::find`] it.
    pub fn problems(&self) -> &[Arc<Problem>] {
        self.listed.get_or_init(|| {
            let added = self.added.iter().map(|name| Arc::new(package::listed(&self.home, name)));
            self.built_in_ids().filter_map(|id| package::built_in(id)).chain(added).collect()
        })
    }

    /// It stays the version that it is now, for as long as it is kept.
    pub fn find(&self, id: &str) -> Option<Arc<Problem>> {
        if self.added.iter().any(|name| name == id) {
            return Some(Arc::new(package::held(&self.home, id)));
        }
        package::built_in(id)
    }

    /// The problem that a person means: by its name in any case, or by its folder's name.
    pub fn find_typed(&self, typed: &str) -> Option<Arc<Problem>> {
        let mut ids = self.added.iter().chain(self.built_in_ids());
        self.find(typed).or_else(|| self.find(ids.find(|id| package::same_name(id, typed))?))
    }

    /// A teacher's problem keeps its name and its history if a later release takes that name.
    fn built_in_ids(&self) -> impl Iterator<Item = &String> {
        INDEX.problems.iter().filter(|id| !self.added.contains(id))
    }
}
