//! The solutions that come with a package.

use std::collections::BTreeMap;
use std::path::Path;

use super::Folder;
use super::programs::is_python_2;
use crate::Language;
use crate::problem::contents::Kept;

/// An export keeps the functions that it cannot make programs of in a folder of their own, since
/// other judges would run them.
const FOLDERS: [&str; 2] = ["submissions", FUNCTIONS_FOLDER];
pub(in crate::package) const FUNCTIONS_FOLDER: &str = "functions";

/// Those of one file, or of a folder with one source in it, in a language that we have.
pub(in crate::package) fn kept_solutions(folder: &Folder) -> Vec<Kept> {
    let models = models(folder).unwrap_or_default();
    let mut programs = BTreeMap::<_, Vec<_>>::new();
    for (path, within) in FOLDERS.into_iter().flat_map(|name| folder.under(name)) {
        let mut parts = within.split('/');
        if let (Some(verdict), Some(name)) = (parts.next(), parts.next())
            && let Some(language) = Language::of_file(Path::new(path))
            && !(language == Language::PYTHON
                && folder.short_text(path).is_ok_and(|it| is_python_2(&it)))
        {
            let is_model = models.iter().any(|it| *it == format!("{verdict}/{name}"));
            let kept =
                Kept { path: path.to_owned(), language, folder: verdict.to_owned(), is_model };
            programs.entry((verdict, name)).or_default().push(kept);
        }
    }
    programs.into_values().filter(|sources| sources.len() == 1).flatten().collect()
}

/// Those that `submissions.yaml` calls model solutions.
fn models(folder: &Folder) -> Option<Vec<String>> {
    const FILE: &str = "submissions/submissions.yaml";
    let text = folder.has(FILE).then(|| folder.short_text(FILE).ok())??;
    let settings: BTreeMap<String, serde_norway::Value> = serde_norway::from_str(&text).ok()?;
    Some(
        settings
            .into_iter()
            .filter(|(_, it)| it["model_solution"] == true)
            .map(|(name, _)| name)
            .collect(),
    )
}
