//! `doska languages`.

use std::thread;

use anstyle::Style;
use doska::Message;
use doska_judge::{JudgeError, Language};
use doska_words::say;
use serde::Serialize;

use super::terminal::{self, BOLD, FAINT, GOOD};
use crate::context::Context;
use crate::failure::{Exit, Failure, warn};

#[derive(Serialize)]
struct Entry {
    id: Language,
    name: &'static str,
    extension: &'static str,
    found: bool,
    version: Option<String>,
    install: Option<String>,
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let entry = |language: Language| {
        let version = language.version();
        if let Err(error @ JudgeError::BrokenToolchain { .. }) = &version {
            warn(lang, &error.message(lang));
        }
        Entry {
            id: language,
            name: language.name(),
            extension: language.extension(),
            found: version.is_ok(),
            install: version.is_err().then(|| language.install_command()),
            version: version.ok(),
        }
    };
    // Some toolchains take a good part of a second to answer.
    let entries: Vec<_> = thread::scope(|scope| {
        let asked =
            Vec::from_iter(Language::all().into_iter().map(|it| scope.spawn(move || entry(it))));
        asked.into_iter().map(|thread| thread.join().expect("asking does not panic")).collect()
    });
    if context.json {
        terminal::print_json(entries)?;
        return Ok(Exit::Answered);
    }

    let rows = entries.into_iter().map(|entry| {
        let missing =
            || (FAINT, say!(lang, language_missing, command = entry.install.unwrap_or_default()));
        [
            (BOLD, entry.id.id().to_owned()),
            (Style::new(), entry.name.to_owned()),
            (Style::new(), format!(".{}", entry.extension)),
            entry.version.map_or_else(missing, |version| (GOOD, version)),
        ]
    });
    let [name, file, version] =
        [say!(lang, language_name), say!(lang, language_file), say!(lang, language_version)];
    terminal::print(&terminal::table(["Id", &name, &file, &version], rows.collect()))?;
    Ok(Exit::Answered)
}
