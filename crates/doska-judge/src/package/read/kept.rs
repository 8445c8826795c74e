//! The solutions that come with a package.

use std::collections::BTreeMap;
use std::path::Path;

use super::Folder;
use crate::Language;
use crate::problem::contents::Kept;

/// An export keeps the functions that it cannot make programs of in a folder of their own, since
/// other judges would run them.
const FOLDERS: [&str; 2] = ["submissions", FUNCTIONS_FOLDER];
pub(in crate::package) const FUNCTIONS_FOLDER: &str = "functions";

/// Those of one file, or of a folder with one source in it, in a language that we have.
pub(in crate::package) fn kept_solutions(folder: &Folder) -> Vec<Kept> {
    let mut programs = BTreeMap::<_, Vec<_>>::new();
    for (path, within) in FOLDERS.into_iter().flat_map(|name| folder.under(name)) {
        let mut parts = within.split('/');
        if let (Some(verdict), Some(name)) = (parts.next(), parts.next())
            && let Some(language) = Language::of_file(Path::new(path))
        {
            let kept = Kept { path: path.to_owned(), language, folder: verdict.to_owned() };
            programs.entry((verdict, name)).or_default().push(kept);
        }
    }
    programs.into_values().filter(|sources| sources.len() == 1).flatten().collect()
}
