//! Writing a problem as a package: ours in the legacy layout, and a teacher's as it came.

mod data;
mod kept;
mod statement;
mod submissions;

use std::fs;
use std::path::Path;

use doska::Lang;

use super::error::{PackageError, Result, words};
use super::read::Folder;
use super::staging::Staging;
use super::stored::{PACKAGE_FOLDER, shelf};
use crate::Text;
use crate::problem::{Difficulty, Problem};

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
    let unwritable = PackageError::writing(target);
    let mut staging = Staging::new(&real_target).map_err(&unwritable)?;
    let mut tests = problem.test_count();
    if problem.is_added() {
        let folder = Folder::survey(&shelf(home).join(problem.id()).join(PACKAGE_FOLDER))?;
        for file in folder.files() {
            staging.write(file, folder.open(file)?).map_err(&unwritable)?;
        }
    } else {
        let data = data::files(problem).map_err(|it| PackageError::judging(target)(it.into()))?;
        tests = data.iter().filter(|(name, _)| name.ends_with(".in")).count();
        for (name, text) in data.into_iter().chain(other_files(problem)) {
            staging.write(&name, text.as_bytes()).map_err(&unwritable)?;
        }
    }
    staging.publish().map_err(&unwritable)?;
    let warnings = name_warning(&real_target).into_iter().collect();
    Ok(Exported { samples: problem.sample_count(), tests, warnings })
}

fn require_room(target: &Path, real_target: &Path) -> Result<()> {
    let is_empty = fs::read_dir(target).is_ok_and(|mut entries| entries.next().is_none());
    let cause = if target.symlink_metadata().is_ok() && !is_empty {
        words!(
            "this already exists and was left as it is; give a new folder",
            "это имя уже занято, ничего не изменено; укажите новую папку"
        )
    } else if std::env::current_dir().is_ok_and(|current| current == real_target) {
        // The shell would be left in the folder that was replaced.
        words!(
            "a package cannot take the place of the current folder; give a new one",
            "пакет нельзя записать на место текущей папки; укажите новую"
        )
    } else {
        return Ok(());
    };
    Err(PackageError::at(target, cause))
}

fn name_warning(target: &Path) -> Option<Text> {
    let name = target.file_name()?.to_string_lossy();
    let is_short_name = name.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit());
    (!is_short_name).then(|| {
        words!(
            "the format allows only a-z and 0-9 in a package's name, so other tools may refuse `{name}`",
            "формат допускает в имени пакета только a-z и 0-9, поэтому другие программы могут не принять `{name}`"
        )
    })
}

fn other_files(problem: &Problem) -> Vec<Entry> {
    let seconds = problem.limits().cpu.as_secs_f64();
    let mut files = vec![
        ("problem.yaml".to_owned(), settings(problem)),
        // The legacy format has no key for a time limit, and judges differ on where to look.
        (".timelimit".to_owned(), format!("{seconds}\n")),
        ("domjudge-problem.ini".to_owned(), format!("timelimit = '{seconds}'\n")),
    ];
    for lang in [Lang::En, Lang::Ru] {
        let name = format!("problem_statement/problem.{}.tex", lang.code());
        files.push((name, statement::latex(problem, lang)));
    }
    for folder in ["input_validators/", "output_validators/"] {
        let programs = kept::files(problem, &format!("export/{folder}"));
        files.extend(
            programs.iter().map(|(name, text)| (format!("{folder}{name}"), (*text).into())),
        );
    }
    files.extend(submissions::files(problem));
    files
}

fn settings(problem: &Problem) -> String {
    // A JSON string is a YAML string too.
    let name = serde_json::Value::from(problem.title(Lang::En));
    let topics = problem.topics().into_iter().map(|topic| topic.id());
    let level = problem.difficulty().map(Difficulty::id).map(str::to_owned);
    let keywords = level.into_iter().chain(topics).collect::<Vec<_>>().join(" ");
    let has_validator = !kept::files(problem, "export/output_validators/").is_empty();
    let validation = if has_validator { "custom" } else { "default" };
    let (memory, output) = (problem.limits().memory >> 20, problem.limits().output >> 20);
    format!(
        "name: {name}\nsource: doska\nkeywords: {keywords}\nvalidation: {validation}\n\
         limits:\n  memory: {memory}\n  output: {output}\n"
    )
}
