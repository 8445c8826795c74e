//! Statements and editorials in each language, and the titles that go with them.

use std::collections::BTreeMap;

use super::Folder;
use super::config::Config;
use crate::Text;
use crate::package::error::{Result, words};
use crate::package::markup::{self, Document};

const STATEMENT_FOLDERS: [&str; 2] = ["statement", "problem_statement"];
const EDITORIAL_FOLDERS: [&str; 3] = ["solution", "statement", "problem_statement"];

/// The titles and the statements.
pub(super) fn statements(
    folder: &Folder,
    config: &Config,
    warnings: &mut Vec<Text>,
) -> Result<(Text, Text)> {
    let documents = documents(folder, config, &STATEMENT_FOLDERS, "problem", warnings)?;
    if documents.is_empty() {
        let cause = words!(
            "there is no statement in Markdown or LaTeX, such as statement/problem.en.md or problem_statement/problem.tex; a PDF cannot be shown",
            "нет условия в Markdown или LaTeX, например statement/problem.ru.md или problem_statement/problem.ru.tex; PDF показать нельзя"
        );
        return Err(folder.error("", cause));
    }
    let mut titles = config.names.clone();
    if let Some(name) = &config.name {
        // It is the English name, unless the problem is told in one other language alone.
        let only = documents.keys().next().filter(|_| documents.len() == 1);
        titles.insert(only.map_or("en", String::as_str).to_owned(), name.clone());
    }
    let mut statements = BTreeMap::new();
    for (code, mut document) in documents {
        let title = document.take_title(titles.get(&code).map(String::as_str));
        titles.extend(title.map(|title| (code.clone(), title)));
        statements.insert(code, document.markdown);
    }
    for title in titles.values_mut() {
        *title = title.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    titles.retain(|_, title| !title.is_empty());
    Ok((Text(titles), Text(statements)))
}

pub(super) fn editorials(
    folder: &Folder,
    config: &Config,
    warnings: &mut Vec<Text>,
) -> Result<Text> {
    let documents = documents(folder, config, &EDITORIAL_FOLDERS, "solution", warnings)?;
    Ok(Text(documents.into_iter().map(|(code, it)| (code, it.markdown)).collect()))
}

/// The files `STEM.CODE.md` and `STEM.CODE.tex` by language code. Markdown is preferred.
fn documents(
    folder: &Folder,
    config: &Config,
    parents: &[&str],
    stem: &str,
    warnings: &mut Vec<Text>,
) -> Result<BTreeMap<String, Document>> {
    let mut documents = BTreeMap::new();
    let readers: [(_, fn(&str) -> _); 2] =
        [(".md", markup::from_markdown), (".tex", markup::from_latex)];
    for (extension, read) in readers {
        for (file, name) in parents.iter().flat_map(|parent| folder.under(parent)) {
            let code = language_code(&name.to_lowercase(), stem, extension);
            let Some(code) = code.filter(|code| !documents.contains_key(code)) else { continue };
            let document = read(&config.expanded(folder, file)?);
            if document.has_pictures {
                let cause = words!("its pictures are not shown", "рисунки показаны не будут");
                warnings.push(folder.warning(file, cause));
            }
            if !document.unknown.is_empty() {
                let list = Vec::from_iter(document.unknown.iter().cloned()).join(", ");
                let cause = words!(
                    "these LaTeX commands are shown as they are written: {list}",
                    "эти команды LaTeX будут показаны как есть: {list}"
                );
                warnings.push(folder.warning(file, cause));
            }
            documents.insert(code, document);
        }
    }
    Ok(documents)
}

fn language_code(name: &str, stem: &str, extension: &str) -> Option<String> {
    match name.strip_prefix(stem)?.strip_suffix(extension)? {
        "" => Some("en".to_owned()),
        rest => rest.strip_prefix('.').filter(|it| !it.contains(['.', '/'])).map(str::to_owned),
    }
}
