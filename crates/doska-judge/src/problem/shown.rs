//! What a package shows beside the words of its statement.

use std::path::PathBuf;

use doska::Lang;
use doska_words::say;

use super::Problem;
use super::files::Files;
use crate::package::markup::{self, PICTURES};

impl Problem {
    /// The media type and the bytes of a file, only if a statement shows it.
    pub fn picture(&self, file: &str, with_editorials: bool) -> Option<(&'static str, Vec<u8>)> {
        let details = self.details().ok()?;
        let editorials = details.editorials.0.values().filter(|_| with_editorials);
        let mut shown =
            details.statements.0.values().chain(editorials).flat_map(|it| markup::pictures(it));
        let extension = shown.find(|it| it == file)?.rsplit_once('.')?.1.to_lowercase();
        let (_, media_type) = PICTURES.into_iter().find(|(it, _)| *it == extension)?;
        // A statement that an earlier release stored may name anything.
        let is_inside = file.split('/').all(|part| !["", ".."].contains(&part));
        Some((media_type, is_inside.then(|| self.files.read(file).ok())??))
    }

    /// Where somebody at this machine can open one of its pictures.
    pub fn place_of(&self, file: &str) -> PathBuf {
        match &self.files {
            Files::Folder(folder) => folder.join(file),
            Files::Held(hold, within) => hold.shelf().join(&self.id).join(within).join(file),
            other => PathBuf::from(&self.id).join(other.own_name(file)),
        }
    }

    /// What a learner needs to know of how answers are taken.
    pub fn remarks(&self, lang: Lang) -> Vec<String> {
        let Ok(details) = self.details() else { return Vec::new() };
        let conventions = &details.conventions;
        // A function problem says so with its constraints.
        let has_several = details.function.is_none()
            && !details.validators.is_empty()
            && !conventions.has_one_answer;
        let files = [(&conventions.input_file, "stdin"), (&conventions.output_file, "stdout")];
        let has_files = files.iter().any(|(file, _)| file.is_some());
        let [input, output] = files.map(|(file, usual)| file.as_deref().unwrap_or(usual));
        let remarks = [
            has_several.then(|| say!(lang, several_answers)),
            has_files.then(|| say!(lang, solution_files, input, output)),
        ];
        remarks.into_iter().flatten().collect()
    }

    /// What passing every test earns, in a scored problem.
    pub fn max_score(&self) -> Option<f64> {
        Some(self.details().ok()?.conventions.scoring.as_ref()?.max_score())
    }
}
