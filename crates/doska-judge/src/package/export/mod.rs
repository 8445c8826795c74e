//! Writing a problem as a package: a function problem in the legacy layout, which every judge
//! takes, and any other as it came.

mod data;
mod programs;
mod statement;

use std::fs;
use std::path::Path;

use doska::Lang;

use super::conventions;
use super::error::{PackageError, Result};
use super::open::folder_of;
use super::read::Folder;
use super::staging::Staging;
use crate::exam::Exam;
use crate::problem::contents::{FUNCTION_FILE, RULES_FILE};
use crate::problem::{Difficulty, Problem};
use crate::signature::{Scalar, Signature, TOLERANCE};
use crate::{JudgeError, Text};

/// A path within the package, and the file's text.
type Entry = (String, String);

/// What a written package holds.
pub struct Exported {
    pub samples: usize,
    /// The samples included.
    pub tests: usize,
    pub warnings: Vec<Text>,
}

/// Writes `problem` to the folder `target`, which has to be new or empty.
///
/// On an error, `target` stays as it was.
pub fn export(home: &Path, problem: &Problem, target: &Path) -> Result<Exported> {
    let real_target = target.canonicalize().unwrap_or_else(|_| target.to_owned());
    require_room(target, &real_target)?;
    let (unwritable, broken) = (PackageError::writing(target), PackageError::judging(target));
    let (folder, exam) = (folder_of(home, problem)?, Exam::of(problem).map_err(&broken)?);
    let mut staging = Staging::new(&real_target).map_err(&unwritable)?;
    let (mut tests, mut warnings) =
        (problem.test_count(), Vec::from_iter(name_warning(&real_target)));
    if folder.has(conventions::FILE) {
        warnings.push(text!(export_conventions));
    }
    let mut copies = Vec::from_iter(folder.files().map(|file| (file.to_owned(), file)));
    if let Some(signature) = exam.signature {
        copies =
            folder.files().filter_map(|file| Some((carried_over(file, &exam)?, file))).collect();
        let mut write = |(name, text): Entry| staging.write(&name, text.as_bytes());
        tests = data::write(&exam, signature, &mut write).map_err(|error| match error {
            JudgeError::System(error) => unwritable(error),
            error => broken(error),
        })?;
        let programs = programs::files(&exam, signature, &mut warnings).map_err(&broken)?;
        let settings = settings(&exam, signature, &programs);
        let statements = statements(problem, &folder);
        programs
            .into_iter()
            .chain(settings)
            .chain(statements)
            .try_for_each(write)
            .map_err(&unwritable)?;
    }
    for (name, file) in copies {
        staging.copy(&name, &folder, file)?;
    }
    staging.publish().map_err(&unwritable)?;
    Ok(Exported { samples: problem.sample_count(), tests, warnings })
}

/// The new name of a function problem's file that is copied as it is.
fn carried_over(file: &str, exam: &Exam<'_>) -> Option<String> {
    let (part, within) = file.split_once('/').unwrap_or((file, ""));
    match part {
        FUNCTION_FILE | RULES_FILE | "attachments" | "generators" | "input_visualizer"
        | "output_visualizer" => Some(file.to_owned()),
        "output_validators" if !programs::writes_checker(exam) => Some(file.to_owned()),
        "output_validator" if !programs::writes_checker(exam) => {
            Some(format!("output_validators/own/{within}"))
        }
        // Other judges pass over Markdown here, and doska prefers it.
        "statement" | "solution" | "problem_statement" => {
            Some(format!("problem_statement/{within}"))
        }
        _ => None,
    }
}

fn require_room(target: &Path, real_target: &Path) -> Result<()> {
    let is_empty = fs::read_dir(target).is_ok_and(|mut entries| entries.next().is_none());
    if target.symlink_metadata().is_ok() && !is_empty {
        return Err(PackageError::at(target, text!(export_exists)));
    }
    // The shell would be left in the folder that was replaced.
    if std::env::current_dir().is_ok_and(|current| current == real_target) {
        return Err(PackageError::at(target, text!(export_current_folder)));
    }
    Ok(())
}

fn name_warning(target: &Path) -> Option<Text> {
    let name = target.file_name()?.to_string_lossy();
    let is_short_name = name.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit());
    (!is_short_name).then(|| text!(export_odd_name, name))
}

/// One in LaTeX for each language that has a statement in Markdown alone.
fn statements(problem: &Problem, folder: &Folder) -> Vec<Entry> {
    let has = |name: String| folder.files().any(|file| file.ends_with(&name));
    let is_needed = |lang: &&Lang| {
        let code = lang.code();
        let is_told =
            has(format!("/problem.{code}.md")) || (**lang == Lang::En && has("/problem.md".into()));
        is_told && !has(format!("/problem.{code}.tex"))
    };
    let entry = |&lang: &Lang| {
        (format!("problem_statement/problem.{}.tex", lang.code()), statement::latex(problem, lang))
    };
    Lang::ALL.iter().filter(is_needed).map(entry).collect()
}

fn settings(exam: &Exam<'_>, signature: &Signature, programs: &[Entry]) -> [Entry; 3] {
    let (problem, limits) = (exam.problem, exam.problem.limits());
    // A JSON string is a YAML string too.
    let name = serde_json::Value::from(problem.title(Lang::En));
    let topics = problem.topics().into_iter().map(|topic| topic.id());
    let level = problem.difficulty().map(Difficulty::id).map(str::to_owned);
    let keywords =
        serde_json::Value::from(Vec::from_iter(level.into_iter().chain(topics)).join(" "));
    let has_checker = programs.iter().any(|(name, _)| name.starts_with("output_validators/"));
    let validation = match signature.answer.scalar {
        _ if has_checker || !exam.details.validators.is_empty() => "custom".to_owned(),
        Scalar::Double => format!("default\nvalidator_flags: float_tolerance {TOLERANCE}"),
        Scalar::Char | Scalar::String => "default\nvalidator_flags: case_sensitive".to_owned(),
        _ => "default".to_owned(),
    };
    let (memory, output, seconds) =
        (limits.memory >> 20, limits.output >> 20, limits.cpu.as_secs_f64());
    let settings = format!(
        "name: {name}\nsource: doska\nkeywords: {keywords}\nvalidation: {validation}\n\
         limits:\n  memory: {memory}\n  output: {output}\n"
    );
    [
        ("problem.yaml".to_owned(), settings),
        // The legacy format has no key for a time limit, and judges differ on where to look.
        (".timelimit".to_owned(), format!("{seconds}\n")),
        ("domjudge-problem.ini".to_owned(), format!("timelimit = '{seconds}'\n")),
    ]
}
