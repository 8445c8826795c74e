//! A Polygon package's programs, each with the headers that they share.

use std::path::Path;

use serde_json::json;

use super::descriptor::Descriptor;
use crate::package::convert::draft::Draft;
use crate::package::convert::tree::Tree;
use crate::package::error::{PackageError, Result};
use crate::problem::Limits;
use crate::{Language, Program, Source};

const HEADERS: [&str; 4] = ["h", "hpp", "hh", "pas"];
const TESTLIB: [&str; 2] = ["files/testlib.h", "testlib.h"];
pub(super) const MAIN: &str = "main";
pub(super) const ACCEPTED: &str = "accepted";

/// The folder of `submissions/` for each tag. The others promise no one verdict.
const FOLDERS: [(&str, &str); 8] = [
    (MAIN, "accepted"),
    (ACCEPTED, "accepted"),
    ("rejected", "rejected"),
    ("wrong-answer", "wrong_answer"),
    ("presentation-error", "wrong_answer"),
    ("time-limit-exceeded", "time_limit_exceeded"),
    ("memory-limit-exceeded", "run_time_error"),
    ("time-limit-exceeded-or-memory-limit-exceeded", "brute_force"),
];

pub(super) struct Programs<'a> {
    tree: &'a Tree,
    descriptor: &'a Descriptor,
    /// By their plain names.
    resources: Vec<(String, String)>,
}

impl<'a> Programs<'a> {
    pub(super) fn new(tree: &'a Tree, descriptor: &'a Descriptor) -> Result<Self> {
        let paths = descriptor.resources.iter().map(String::as_str).chain(TESTLIB);
        let is_code = |path: &&str| {
            let extension = path.rsplit('.').next().unwrap_or_default();
            HEADERS.contains(&extension) || Language::of_file(Path::new(path)).is_some()
        };
        let mut resources = Vec::<(String, String)>::new();
        for path in paths.filter(is_code).filter(|it| tree.has(it)) {
            if resources.iter().all(|(name, _)| name != file_name(path)) {
                resources.push((file_name(path).to_owned(), tree.text(path)?));
            }
        }
        Ok(Self { tree, descriptor, resources })
    }

    /// The resources that a source names, and those that they name in turn.
    fn used_by(&self, path: &str, source: &str) -> Vec<&(String, String)> {
        let names = |text: &str, name: &str| match name.rsplit_once('.') {
            Some((module, "py")) => {
                ["import", "from"].iter().any(|word| text.contains(&format!("{word} {module}")))
            }
            Some((unit, "pas")) => path.ends_with(".pas") && text.contains(unit),
            _ => text.contains(&format!("{name}\"")) || text.contains(&format!("{name}>")),
        };
        let (mut used, mut unread) = (Vec::new(), vec![source]);
        while let Some(text) = unread.pop() {
            for resource in self.resources.iter().filter(|(name, _)| name != file_name(path)) {
                if !used.contains(&resource) && names(text, &resource.0) {
                    used.push(resource);
                    unread.push(&resource.1);
                }
            }
        }
        used
    }

    pub(super) fn copy(&self, path: &str, folder: &str, draft: &mut Draft) -> Result<()> {
        let source = self.source(path)?;
        for (name, text) in self.used_by(path, &source) {
            draft.write(&format!("{folder}/{name}"), text)?;
        }
        draft.trace(folder, path);
        draft.write_from(path, &format!("{folder}/{}", file_name(path)), source)
    }

    pub(super) fn refuse_python_2(&self, path: &str) -> Result<()> {
        let is_old = self.descriptor.in_python_2.iter().any(|it| it == path);
        if is_old { Err(self.tree.error(path, text!(polygon_python_2))) } else { Ok(()) }
    }

    /// For a generator or a checker, which the problem cannot do without.
    pub(super) fn warn_of_python_2(&self, path: &str, draft: &mut Draft) {
        if self.refuse_python_2(path).is_err() {
            draft.warn(self.tree.error(path, text!(polygon_python_2_tried)));
        }
    }

    /// Polygon finds its own headers in angle brackets too.
    fn source(&self, path: &str) -> Result<String> {
        let quoted = |text: String, (name, _): &(String, _)| {
            text.replace(&format!("<{name}>"), &format!("\"{name}\""))
        };
        Ok(self.resources.iter().fold(self.tree.text(path)?, quoted))
    }

    pub(super) fn compile(&self, path: &str, limits: Limits) -> Result<Program> {
        let place = self.tree.shown().join(path);
        let language = Language::of_file(Path::new(path));
        let language = language.ok_or_else(|| self.tree.error(path, text!(polygon_no_language)))?;
        let code = self.source(path)?;
        let used = self.used_by(path, &code).into_iter();
        let others: Vec<_> = used.map(|(name, text)| (name.clone(), text.clone().into())).collect();
        let compiled =
            Source::new(language, &code).and_then(|it| Program::compile(&it, &others, limits));
        compiled
            .map_err(PackageError::judging(&place))?
            .map_err(|complaint| self.tree.error(path, text!(polygon_not_compiled, complaint)))
    }

    /// The problem can be judged without them, so one that is missing is only warned of.
    pub(super) fn copy_validators(&self, draft: &mut Draft) -> Result<()> {
        for (path, number) in self.descriptor.validators.iter().zip(1..) {
            match self.refuse_python_2(path).and_then(|()| self.tree.text(path)) {
                Ok(_) => self.copy(path, &format!("input_validators/{number}"), draft)?,
                Err(error) => draft.warn(error),
            }
        }
        Ok(())
    }

    /// The model is the main solution, unless it has a `stand_in`.
    pub(super) fn copy_solutions(&self, stand_in: Option<&str>, draft: &mut Draft) -> Result<()> {
        for (tag, path) in &self.descriptor.solutions {
            let Some((_, folder)) = FOLDERS.iter().find(|(known, _)| known == tag) else {
                continue;
            };
            let name = format!("{folder}/{}", file_name(path));
            match self.refuse_python_2(path).and_then(|()| self.tree.bytes(path)) {
                Ok(source) => draft.write_from(path, &format!("submissions/{name}"), source)?,
                Err(error) => draft.warn(error),
            }
            if stand_in.map_or(tag == MAIN, |it| it == path) {
                let settings = json!({name: {"model_solution": true}});
                draft.write_yaml("submissions/submissions.yaml", &settings)?;
            }
        }
        Ok(())
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
