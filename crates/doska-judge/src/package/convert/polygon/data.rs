//! A Polygon package's tests. Those that it lacks are made by its generators and its main solution.

use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde_json::json;

use super::descriptor::{Descriptor, Test};
use super::programs::{ACCEPTED, MAIN, Programs};
use crate::package::bounds::MAX_FILE_BYTES;
use crate::package::checker::{complaint, how_it_ended};
use crate::package::convert::draft::Draft;
use crate::package::convert::tree::Tree;
use crate::package::error::{PackageError, Result};
use crate::problem::Limits;
use crate::problem::files::decode;
use crate::{Ending, Job, Launcher, Program, Text};

const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(60), memory: 2 << 30, output: MAX_FILE_BYTES };

/// Gives the accepted solution that made the answers, if the main one could not.
pub(super) fn convert<'a>(
    tree: &'a Tree,
    descriptor: &'a Descriptor,
    programs: &'a Programs<'a>,
    draft: &mut Draft,
) -> Result<Option<&'a str>> {
    let compiled = HashMap::new();
    let mut maker = Maker { tree, descriptor, programs, compiled, last: None, stand_in: None };
    let mut samples = 0;
    for test in &descriptor.tests {
        let name = format!("data/{}", test.name);
        let input =
            if tree.has(&test.input) { tree.text(&test.input)? } else { maker.input(test)? };
        let answer = if tree.has(&test.answer) {
            tree.text(&test.answer)?
        } else {
            maker.answer(test, &input, draft)?
        };
        if test.is_sample {
            samples += 1;
            for (own, extension, real) in [("", "in", &input), (".a", "ans", &answer)] {
                let shown = example(tree, descriptor, &format!("example.{samples:02}{own}"));
                if let Some(shown) = shown.filter(|it| it.trim_end() != real.trim_end()) {
                    draft.write(&format!("{name}.{extension}.statement"), shown)?;
                }
            }
        }
        if let Some(group) = &test.group {
            let arguments =
                json!({"input_validator_args": ["--testset", "tests", "--group", group]});
            draft.write_yaml(&format!("{name}.yaml"), &arguments)?;
        }
        draft.write_from(&test.input, &format!("{name}.in"), input)?;
        draft.write_from(&test.answer, &format!("{name}.ans"), answer)?;
    }
    maker.compiled.keys().for_each(|path| programs.warn_of_python_2(path, draft));
    Ok(maker.stand_in)
}

/// A sample as the statement shows it, which its author may have written by hand.
fn example(tree: &Tree, descriptor: &Descriptor, name: &str) -> Option<String> {
    let mut folders = descriptor.statements.iter().filter_map(|it| it.path.rsplit_once('/'));
    folders.find_map(|(folder, _)| tree.text(&format!("{folder}/{name}")).ok())
}

struct Maker<'a> {
    tree: &'a Tree,
    descriptor: &'a Descriptor,
    programs: &'a Programs<'a>,
    compiled: HashMap<&'a str, Program>,
    /// The last command and its run, which may have written several tests.
    last: Option<(&'a str, Run)>,
    stand_in: Option<&'a str>,
}

struct Run {
    printed: Vec<u8>,
    launcher: Launcher,
}

impl<'a> Maker<'a> {
    fn input(&mut self, test: &'a Test) -> Result<String> {
        let missing = |cause| self.tree.error(&test.input, cause);
        let command = test.command.as_deref().ok_or_else(|| missing(text!(polygon_no_input)))?;
        let mut words = words(command);
        let name = words.next().unwrap_or_default();
        let is_named = |path: &&String| Path::new(path).file_stem() == Path::new(name).file_stem();
        let generator = self.descriptor.executables.iter().find(is_named);
        let generator = generator.ok_or_else(|| missing(text!(polygon_no_generator, name)))?;
        let run = match self.last.take() {
            Some((last, run)) if last == command => run,
            _ => self.run(generator, &words.collect::<Vec<_>>(), "", &test.input)?,
        };
        // A generator of several tests calls each by its number, with or without zeros before it.
        let own = test.from_file.clone().unwrap_or_else(|| test.number.to_string());
        let written =
            ["", "0", "00"].iter().find_map(|zeros| run.written(&format!("{zeros}{own}")));
        let input = match (written, &test.from_file) {
            (None, Some(file)) => Err(text!(polygon_not_written, command, file)),
            (written, _) => text(written.unwrap_or_else(|| run.printed.clone())),
        };
        self.last = Some((command, run));
        input.map_err(|cause| self.tree.error(&test.input, cause))
    }

    fn answer(&mut self, test: &Test, input: &str, draft: &mut Draft) -> Result<String> {
        let main = self.descriptor.solutions.iter().find(|(tag, _)| tag == MAIN);
        let (_, main) =
            main.ok_or_else(|| self.tree.error(&test.answer, text!(polygon_no_main)))?;
        // Polygon builds on Windows, where names such as `link` are free.
        if self.stand_in.is_none()
            && let Err(error) = self.compile_solution(main)
        {
            let mut accepted = self.descriptor.solutions.iter().filter(|(tag, _)| tag == ACCEPTED);
            let (_, other) =
                accepted.find(|(_, path)| self.compile_solution(path).is_ok()).ok_or(error)?;
            draft.warn(self.tree.error(main, text!(polygon_stand_in, other)));
            self.stand_in = Some(other);
        }
        let run = self.run(self.stand_in.unwrap_or(main), &[], input, &test.answer)?;
        let written = self.descriptor.output_file.as_ref().and_then(|file| run.written(file));
        text(written.unwrap_or(run.printed)).map_err(|cause| self.tree.error(&test.answer, cause))
    }

    fn compile_solution(&mut self, path: &'a str) -> Result<()> {
        self.programs.refuse_python_2(path).and_then(|()| self.compile(path))
    }

    fn compile(&mut self, path: &'a str) -> Result<()> {
        if !self.compiled.contains_key(path) {
            self.compiled.insert(path, self.programs.compile(path, LIMITS)?);
        }
        Ok(())
    }

    /// Runs the program at `path` to make the file `making`.
    fn run(&mut self, path: &'a str, arguments: &[&str], input: &str, making: &str) -> Result<Run> {
        self.compile(path)?;
        let place = self.tree.shown().join(path);
        let mut launcher = self.compiled[path].launcher().map_err(PackageError::judging(&place))?;
        let stdin = input.as_bytes();
        let files = Vec::from_iter(self.descriptor.input_file.as_deref().map(|name| (name, stdin)));
        let finished =
            launcher.run(&Job { arguments, stdin, files: &files }, &AtomicBool::new(false));
        let finished = finished.map_err(PackageError::judging(&place))?;
        if finished.ending != Ending::Exit(0) {
            let (how, said) =
                (how_it_ended(finished.ending), complaint(&finished).unwrap_or_default());
            let cause = Text::new(|lang| {
                doska_words::say!(lang, polygon_not_made, making, how = how.get(lang), said)
                    .trim_end()
                    .into()
            });
            return Err(PackageError::at(&place, cause));
        }
        Ok(Run { printed: finished.stdout, launcher })
    }
}

impl Run {
    fn written(&self, file: &str) -> Option<Vec<u8>> {
        self.launcher.file(file).ok()?
    }
}

fn text(bytes: Vec<u8>) -> std::result::Result<String, Text> {
    decode(bytes).map_err(|error| Text::new(|lang| error.cause(lang)))
}

/// A command's words. What is in double quotes is one.
fn words(command: &str) -> impl Iterator<Item = &str> {
    command.split('"').enumerate().flat_map(|(index, part)| match index % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    })
}
