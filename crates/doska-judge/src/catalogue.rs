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
            let ours = self.ours().filter_map(|(name, id)| package::built_in_as(name, &id));
            ours.chain(added).collect()
        })
    }

    /// It stays the version that it is now, for as long as it is kept.
    pub fn find(&self, id: &str) -> Option<Arc<Problem>> {
        if self.added.iter().any(|name| name == id) {
            return Some(Arc::new(package::held(&self.home, id)));
        }
        package::built_in_as(self.ours().find(|(_, offered)| offered == id)?.0, id)
    }

    /// The problem that a person means: by its name in any case, or by its folder's name.
    pub fn find_typed(&self, typed: &str) -> Option<Arc<Problem>> {
        let mut ids = self.added.iter().cloned().chain(self.ours().map(|(_, id)| id));
        self.find(typed).or_else(|| self.find(&ids.find(|id| package::same_name(id, typed))?))
    }

    /// The name of each of our problems, and the id that it is offered under: an added problem keeps
    /// its name, and ours gives way.
    fn ours(&self) -> impl Iterator<Item = (&'static str, String)> {
        INDEX.problems.iter().map(|name| {
            let mut id = name.clone();
            while self.added.iter().any(|added| package::same_name(added, &id)) {
                id.insert_str(0, "doska-");
            }
            (name.as_str(), id)
        })
    }
}
