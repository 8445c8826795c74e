//! Finding a package's output validators and their main files.

use std::collections::BTreeMap;
use std::path::Path;

use super::Folder;
use super::config::{self, Config};
use crate::package::error::{Result, words};
use crate::problem::contents::ValidatorSource;
use crate::{Language, Text};

const FOLDERS: [&str; 2] = ["output_validator", "output_validators"];
const SCRIPTS: [&str; 2] = ["build", "run"];
const HEADERS: [&str; 4] = [".h", ".hh", ".hpp", ".hxx"];

/// The files that lie together in a folder are one program.
pub(super) fn output_validators(
    folder: &Folder,
    config: &Config,
    warnings: &mut Vec<Text>,
) -> Result<Vec<ValidatorSource>> {
    let mut programs = BTreeMap::<&str, Vec<&str>>::new();
    for (file, _) in FOLDERS.into_iter().flat_map(|name| folder.under(name)) {
        let (parent, name) = file.rsplit_once('/').unwrap_or_default();
        if !name.to_lowercase().starts_with("readme") {
            programs.entry(parent).or_default().push(name);
        }
    }
    check_against_settings(folder, config, !programs.is_empty())?;
    for inner in programs.keys().filter(|inner| inner.contains('/')) {
        let outer = inner.rsplit_once('/').unwrap_or_default().0;
        if !FOLDERS.contains(&outer) || (outer == FOLDERS[0] && programs.contains_key(outer)) {
            let cause = words!(
                "folders within an output validator are not supported; keep its files together",
                "папки внутри проверяющей программы не поддерживаются; сложите её файлы вместе"
            );
            return Err(folder.error(inner, cause));
        }
    }
    programs
        .iter()
        .map(|(parent, names)| program(folder, config, parent, names, warnings))
        .collect()
}

fn check_against_settings(folder: &Folder, config: &Config, is_there: bool) -> Result<()> {
    let (file, cause) = match (config.has_validator, is_there) {
        (Some(true), false) => (
            config::FILE,
            words!(
                "`validation` is `custom`, but there is no program in output_validators",
                "указано `validation: custom`, но в output_validators нет программы"
            ),
        ),
        (Some(false), true) => (
            config::FILE,
            words!(
                "the package has an output validator, but `validation` is not `custom`",
                "в пакете есть проверяющая программа, но в `validation` указано не `custom`"
            ),
        ),
        (_, false) if config.domjudge.contains_key("special_compare") => (
            config::DOMJUDGE_FILE,
            words!(
                "`special_compare` names an output validator that is not in the package",
                "в `special_compare` названа проверяющая программа, которой нет в пакете"
            ),
        ),
        _ => return Ok(()),
    };
    Err(folder.error(file, cause))
}

fn program(
    folder: &Folder,
    config: &Config,
    parent: &str,
    names: &[&str],
    warnings: &mut Vec<Text>,
) -> Result<ValidatorSource> {
    let (mut files, mut sources) = (BTreeMap::new(), Vec::new());
    for &name in names {
        let path = format!("{parent}/{name}");
        let language = Language::of_file(Path::new(name));
        let is_needed = language.is_some() || HEADERS.iter().any(|it| name.ends_with(it));
        match config.expanded(folder, &path) {
            Ok(_) if SCRIPTS.contains(&name) => {
                let cause = words!(
                    "this script is not run; the sources beside it are compiled directly",
                    "этот сценарий не запускается; исходные файлы рядом с ним компилируются напрямую"
                );
                warnings.push(folder.warning(&path, cause));
            }
            Ok(text) => drop(files.insert(name.to_owned(), text)),
            Err(error) if is_needed => return Err(error),
            // What an earlier build left behind.
            Err(_) => {}
        }
        sources.extend(language.map(|language| (name, language)));
    }
    let (name, language) = main_file(&sources, &files).map_err(|it| folder.error(parent, it))?;
    let main = files.remove(name).unwrap_or_default();
    Ok(ValidatorSource { path: format!("{parent}/{name}"), language, main, others: files })
}

fn main_file<'a>(
    sources: &[(&'a str, Language)],
    files: &BTreeMap<String, String>,
) -> std::result::Result<(&'a str, Language), Text> {
    if sources.is_empty() {
        return Err(words!(
            "an output validator needs its source here, in Python, C++, C, Java or Rust",
            "здесь нужен исходный код проверяющей программы на Python, C++, C, Java или Rust"
        ));
    }
    let only = |is_main: &dyn Fn(&str, Language) -> bool| {
        let mut found = sources.iter().filter(|(name, language)| is_main(name, *language));
        found.next().filter(|_| found.next().is_none()).copied()
    };
    let is_named_so = |name: &str, _| name.to_lowercase().replace('_', "").starts_with("main.");
    let has_entry = |name: &str, language| {
        let signs =
            if language == Language::Python { ["argv", "__main__"] } else { ["main(", "main ("] };
        signs.iter().any(|sign| files[name].contains(sign))
    };
    only(&|_, _| true).or_else(|| only(&is_named_so)).or_else(|| only(&has_entry)).ok_or_else(|| {
        words!(
            "cannot tell which file starts the output validator; name it `main`, as in main.py",
            "неясно, с какого файла запускать проверяющую программу; назовите его `main`, например main.py"
        )
    })
}
