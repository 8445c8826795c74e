//! Finding a package's validators and their main files.

use std::collections::BTreeMap;
use std::path::Path;

use super::Folder;
use super::config::{self, Config};
use crate::package::error::Result;
use crate::problem::contents::ValidatorSource;
use crate::{Language, Text};

const OUTPUT_FOLDERS: [&str; 2] = ["output_validator", "output_validators"];
const INPUT_FOLDERS: [&str; 2] = ["input_validators", "input_format_validators"];
const SCRIPTS: [&str; 2] = ["build", "run"];
const HEADERS: [&str; 4] = [".h", ".hh", ".hpp", ".hxx"];

/// The names of the files, by the folder that they lie in.
type Folders<'a> = BTreeMap<&'a str, Vec<&'a str>>;

pub(super) fn output_validators(
    folder: &Folder,
    config: &Config,
    warnings: &mut Vec<Text>,
) -> Result<Vec<ValidatorSource>> {
    let folders = folders(folder, OUTPUT_FOLDERS);
    check_against_settings(folder, config, !folders.is_empty())?;
    for inner in folders.keys().filter(|inner| inner.contains('/')) {
        let outer = inner.rsplit_once('/').unwrap_or_default().0;
        if !OUTPUT_FOLDERS.contains(&outer)
            || (outer == OUTPUT_FOLDERS[0] && folders.contains_key(outer))
        {
            return Err(folder.error(inner, text!(validator_has_folders)));
        }
    }
    let programs =
        folders.iter().map(|(parent, names)| programs(folder, config, parent, names, warnings));
    Ok(programs.collect::<Result<Vec<_>>>()?.concat())
}

/// A problem can be judged without them, so those that cannot be run are only warned of.
pub(super) fn input_validators(
    folder: &Folder,
    config: &Config,
    warnings: &mut Vec<Text>,
) -> Vec<ValidatorSource> {
    let mut validators = Vec::new();
    for (parent, names) in folders(folder, INPUT_FOLDERS) {
        let is_checklist = |name: &&str| name.ends_with(".ctd") || name.ends_with(".viva");
        let (checklists, names): (Vec<_>, Vec<_>) = names.into_iter().partition(is_checklist);
        let mut unrun = Vec::from_iter(checklists.iter().map(|name| format!("{parent}/{name}")));
        match programs(folder, config, parent, &names, warnings) {
            _ if names.is_empty() => {}
            Ok(found) => {
                let (old, found): (Vec<_>, _) =
                    found.into_iter().partition(|it| is_python_2(&it.main));
                unrun.extend(old.into_iter().map(|it| it.path));
                validators.extend(found);
            }
            Err(error) => warnings.push(error.into_warning()),
        }
        warnings.extend(unrun.iter().map(|file| folder.warning(file, text!(validator_not_run))));
    }
    validators
}

/// The format has a Python program say so in its first line.
pub(super) fn is_python_2(source: &str) -> bool {
    source.lines().next().is_some_and(|line| line.starts_with("#!") && line.contains("python2"))
}

fn folders<'a>(folder: &'a Folder, parts: [&'a str; 2]) -> Folders<'a> {
    let mut folders = Folders::new();
    for (file, _) in parts.into_iter().flat_map(|name| folder.under(name)) {
        let (parent, name) = file.rsplit_once('/').unwrap_or_default();
        if !name.to_lowercase().starts_with("readme") {
            folders.entry(parent).or_default().push(name);
        }
    }
    folders
}

fn check_against_settings(folder: &Folder, config: &Config, is_there: bool) -> Result<()> {
    let (file, cause) = match (config.has_validator, is_there) {
        (Some(true), false) => (config::FILE, text!(validator_missing)),
        (Some(false), true) => (config::FILE, text!(validator_unasked)),
        (_, false) if config.domjudge.contains_key("special_compare") => {
            (config::DOMJUDGE_FILE, text!(validator_elsewhere))
        }
        _ => return Ok(()),
    };
    Err(folder.error(file, cause))
}

/// The files of a folder are one program, except right in a folder for several validators.
fn programs(
    folder: &Folder,
    config: &Config,
    parent: &str,
    names: &[&str],
    warnings: &mut Vec<Text>,
) -> Result<Vec<ValidatorSource>> {
    let (mut files, mut sources) = (BTreeMap::new(), Vec::new());
    for &name in names {
        let path = format!("{parent}/{name}");
        let language = Language::of_file(Path::new(name));
        match config.expanded(folder, &path) {
            Ok(_) if SCRIPTS.contains(&name) => {
                warnings.push(folder.warning(&path, text!(validator_script)))
            }
            Ok(text) => drop(files.insert(name.to_owned(), text)),
            Err(error) if is_code(name) => return Err(error),
            // What an earlier build left behind.
            Err(_) => {}
        }
        sources.extend(language.map(|language| (name, language)));
    }
    let holds_several = parent.ends_with("validators");
    let mains =
        main_files(&sources, &files, holds_several).map_err(|it| folder.error(parent, it))?;
    let texts: Vec<_> =
        mains.iter().map(|(name, _)| files.remove(*name).unwrap_or_default()).collect();
    let program = |((name, language), main)| ValidatorSource {
        path: format!("{parent}/{name}"),
        language,
        main,
        others: files.clone(),
    };
    Ok(mains.into_iter().zip(texts).map(program).collect())
}

pub(super) fn is_code(name: &str) -> bool {
    Language::of_file(Path::new(name)).is_some() || HEADERS.iter().any(|it| name.ends_with(it))
}

fn main_files<'a>(
    sources: &[(&'a str, Language)],
    files: &BTreeMap<String, String>,
    holds_several: bool,
) -> std::result::Result<Vec<(&'a str, Language)>, Text> {
    if sources.is_empty() {
        return Err(text!(validator_no_source));
    }
    let those = |is_main: &dyn Fn(&str, Language) -> bool| -> Vec<_> {
        sources.iter().copied().filter(|&(name, language)| is_main(name, language)).collect()
    };
    let has = |name: &str, signs: &[&str]| signs.iter().any(|sign| files[name].contains(sign));
    let has_main = |name: &str| has(name, &["main(", "main (", "Main("]);
    let is_imported = |name: &str| {
        let module = name.rsplit_once('.').unwrap_or_default().0;
        let signs = [format!("import {module}"), format!("from {module} ")];
        files.iter().any(|(other, text)| other != name && signs.iter().any(|it| text.contains(it)))
    };
    let named = those(&|name, _| name.to_lowercase().replace('_', "").starts_with("main."));
    let standing = those(&|name, language| match language {
        Language::PYTHON => has(name, &["exit", "Exit"]) && !is_imported(name),
        _ => has_main(name),
    });
    let entered = those(&|name, language| match language {
        Language::PYTHON => has(name, &["argv", "__main__"]),
        _ => has_main(name),
    });
    if holds_several && named.is_empty() && standing.len() > 1 {
        return Ok(standing);
    }
    let choices = [sources.to_vec(), named, entered, standing];
    choices.into_iter().find(|it| it.len() == 1).ok_or_else(|| text!(validator_no_main))
}
