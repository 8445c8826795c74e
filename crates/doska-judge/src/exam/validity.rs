//! A package's input validators.

use std::path::Path;
use std::time::Duration;

use super::{Exam, once};
use crate::problem::contents::{TestFiles, ValidatorSource};
use crate::problem::{Fault, Limits};
use crate::{JudgeError, Text};

/// The format sets none.
const LIMITS: Limits = Limits { cpu: Duration::from_secs(60), memory: 2 << 30, output: 16 << 20 };

impl Exam<'_> {
    /// Why `input` could not take the place of the fixed test at `index`, if it could not.
    pub(crate) fn objection(&self, input: &str, index: usize) -> Result<Option<Fault>, JudgeError> {
        let sources = &self.details.input_validators;
        let validators = once(&self.input_validators, || {
            let build = |source: &ValidatorSource| {
                let built = self.blame(&source.path, self.checker(source, LIMITS))??;
                built.map_err(|words| {
                    self.fault(&source.path, text!(input_validator_not_built, words))
                })
            };
            sources.iter().map(build).collect::<Result<Vec<_>, _>>()
        })?;
        let Some(files) = self.details.tests.get(index) else { return Ok(None) };
        for (validator, source) in validators.iter().zip(sources) {
            if let Some(why) = validator.objection(input, arguments(files, source))? {
                let file = self.problem.files.own_name(&source.path);
                let cause = Text::new(|lang| {
                    doska_words::say!(lang, input_refused, file, why = why.get(lang))
                });
                return Ok(Some(self.problem.fault(&files.input, None, cause)));
            }
        }
        Ok(None)
    }
}

/// A validator goes by its file or its folder, with or without an extension.
fn arguments<'a>(files: &'a TestFiles, source: &ValidatorSource) -> &'a [String] {
    let name = source.path.split('/').nth(1).unwrap_or_default();
    let stem = Path::new(name).file_stem().and_then(|it| it.to_str()).unwrap_or(name);
    [name, stem, ""].into_iter().find_map(|it| files.input_arguments.get(it)).map_or(&[], |it| it)
}
