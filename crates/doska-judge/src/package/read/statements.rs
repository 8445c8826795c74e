//! Statements and editorials in each language, and the titles that go with them.

use std::collections::BTreeMap;

use doska::Lang;

use super::Folder;
use super::config::Config;
use crate::Text;
use crate::package::error::Result;
use crate::package::markup::{self, Document, PICTURES};

const STATEMENT_FOLDERS: [&str; 2] = ["statement", "problem_statement"];
const EDITORIAL_FOLDERS: [&str; 3] = ["solution", "statement", "problem_statement"];
pub(super) const DOMJUDGE_STATEMENT: &str = "problem.pdf";
const MAX_NAMED: usize = 5;
/// The best first.
pub(super) const MARKUPS: [&str; 3] = [".md", ".tex", ".pdf"];

/// The titles and the statements.
pub(super) fn statements(
    folder: &Folder,
    config: &Config,
    warnings: &mut Vec<Text>,
) -> Result<(Text, Text)> {
    let mut documents = documents(folder, config, &STATEMENT_FOLDERS, "problem", warnings)?;
    if documents.is_empty() && folder.has(DOMJUDGE_STATEMENT) {
        documents.insert("en".to_owned(), markup::from_pdf(DOMJUDGE_STATEMENT));
    }
    if documents.is_empty() {
        return Err(folder.error("", text!(statement_missing)));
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

/// A warning of the first attachment that none of `texts` shows.
pub(super) fn unshown_attachment(folder: &Folder, texts: [&Text; 2]) -> Option<Text> {
    // Most packages have none, and ours are read for every command.
    folder.under("attachments").next()?;
    let texts = texts.into_iter().flat_map(|text| text.0.values());
    let shown = Vec::from_iter(texts.flat_map(|it| markup::pictures(it)));
    let (file, _) =
        folder.under("attachments").find(|(file, _)| !shown.iter().any(|it| it == file))?;
    Some(folder.warning(file, text!(attachments_unused)))
}

/// The files `STEM.CODE.EXTENSION` by language code.
fn documents(
    folder: &Folder,
    config: &Config,
    parents: &[&str],
    stem: &str,
    warnings: &mut Vec<Text>,
) -> Result<BTreeMap<String, Document>> {
    let mut documents = BTreeMap::new();
    for extension in MARKUPS {
        for (file, name) in parents.iter().flat_map(|parent| folder.under(parent)) {
            let lower = name.to_lowercase();
            let code = language_code(&lower, stem, extension);
            // `problem.pdf` is mostly what one of the others was printed to.
            let is_printed = lower == format!("{stem}.pdf") && !documents.is_empty();
            let Some(code) = code.filter(|it| !documents.contains_key(it) && !is_printed) else {
                continue;
            };
            let mut document = match extension {
                ".md" => markup::from_markdown(&config.expanded(folder, file)?),
                ".tex" => markup::from_latex(
                    &config.expanded(folder, file)?,
                    Lang::from_tag(&code).unwrap_or(Lang::En),
                ),
                _ => markup::from_pdf(name),
            };
            let parent = &file[..file.len() - name.len()];
            let mut warn = |cause| warnings.push(folder.warning(file, cause));
            document.find_pictures(|name| {
                let found = picture(folder, parent, &code, name);
                found.or_else(|| {
                    warn(text!(statement_no_picture, name));
                    None
                })
            });
            // Ours are read for every command, and nobody is warned of them.
            let formulas = document.unreadable_formulas().take(if folder.is_embedded() {
                0
            } else {
                MAX_NAMED
            });
            let unread = Vec::from_iter(document.unknown.iter().cloned().chain(formulas));
            if !unread.is_empty() {
                warn(text!(statement_as_written, list = unread.join(", ")));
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

/// The file that a document in `parent` means. LaTeX leaves extensions out, and Windows ignores case.
fn picture(folder: &Folder, parent: &str, code: &str, name: &str) -> Option<String> {
    let name = name.trim().trim_start_matches("./").replace("%20", " ").to_lowercase();
    let places = [format!("{parent}{code}/{name}"), format!("{parent}{name}")];
    let places = places.into_iter().chain(name.strip_prefix("../").map(str::to_owned));
    let is_picture = |file: &str| PICTURES.iter().any(|(it, _)| file.ends_with(&format!(".{it}")));
    let with_extensions = |place: String| {
        let stem = place.strip_suffix(".eps").unwrap_or(&place).to_owned();
        [place].into_iter().chain(PICTURES.map(|(it, _)| format!("{stem}.{it}")))
    };
    let shown =
        || EDITORIAL_FOLDERS.into_iter().chain(["attachments"]).flat_map(|it| folder.under(it));
    let mut wanted = places.flat_map(with_extensions).filter(|it| is_picture(it));
    wanted
        .find_map(|it| shown().find(|(file, _)| file.to_lowercase() == it))
        .map(|(file, _)| file.to_owned())
}
