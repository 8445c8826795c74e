//! A problem as Competitive Companion sends it, and as a folder of tests.

use std::path::{Path, PathBuf};
use std::{fs, io};

use doska::Lang;
use doska_words::say;
use serde::Deserialize;

const MAX_TESTS: usize = 500;
/// In characters. A file's name has up to 255 bytes.
const MAX_FOLDER_NAME: usize = 48;
const MAX_TITLE: usize = 200;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Parsed {
    name: String,
    group: Option<String>,
    url: Option<String>,
    pub(super) interactive: Option<bool>,
    /// In megabytes.
    memory_limit: Option<f64>,
    /// In milliseconds.
    time_limit: Option<f64>,
    pub(super) tests: Vec<Sample>,
}

#[derive(Deserialize)]
pub(super) struct Sample {
    input: String,
    output: String,
}

impl Parsed {
    pub(super) fn new(json: &[u8], lang: Lang) -> Result<Self, String> {
        let parsed: Self =
            serde_json::from_slice(json).map_err(|why| say!(lang, receive_not_a_problem, why))?;
        match parsed.tests.len() {
            0 => Err(say!(lang, receive_no_samples, name = one_line(&parsed.name))),
            1..=MAX_TESTS => Ok(parsed),
            _ => Err(say!(lang, receive_too_many, most = MAX_TESTS)),
        }
    }

    /// Writes a new folder in `parent`, whole or not at all.
    pub(super) fn write(&self, parent: &Path) -> io::Result<PathBuf> {
        let name = folder_name(&self.name);
        let (mut folder, mut number) = (parent.join(&name), 1);
        while let Err(error) = fs::create_dir(&folder) {
            if error.kind() != io::ErrorKind::AlreadyExists {
                return Err(error);
            }
            number += 1;
            folder = parent.join(format!("{name}-{number}"));
        }
        self.fill(&folder).inspect_err(|_| _ = fs::remove_dir_all(&folder))?;
        Ok(folder)
    }

    fn fill(&self, folder: &Path) -> io::Result<()> {
        let width = self.tests.len().to_string().len();
        for (sample, number) in self.tests.iter().zip(1..) {
            fs::write(folder.join(format!("sample-{number:0width$}.in")), &sample.input)?;
            fs::write(folder.join(format!("sample-{number:0width$}.ans")), &sample.output)?;
        }
        // A JSON string is a YAML string too.
        let text = |key: &str, text: &str| {
            let text = Some(one_line(text)).filter(|it| !it.is_empty())?;
            Some(format!("{key}: {}\n", serde_json::Value::from(text)))
        };
        let source =
            [&self.group, &self.url].into_iter().flatten().map(String::as_str).collect::<Vec<_>>();
        let mut yaml = String::from_iter(
            [text("name", &self.name), text("source", &source.join(" "))].into_iter().flatten(),
        );
        // Some sites state no limit, which comes as 0.
        let limits = [
            self.time_limit
                .filter(|&it| it > 0.0)
                .map(|it| format!("  time_limit: {}\n", it.clamp(1.0, 60_000.0) / 1000.0)),
            self.memory_limit
                .filter(|&it| it > 0.0)
                .map(|it| format!("  memory: {}\n", it.ceil().min(4096.0))),
        ];
        if limits.iter().any(Option::is_some) {
            yaml += "limits:\n";
            yaml.extend(limits.into_iter().flatten());
        }
        fs::write(folder.join("problem.yaml"), yaml)
    }
}

/// Only letters, digits and hyphens between them, so it is no path and no flag.
fn folder_name(title: &str) -> String {
    let title = title.to_lowercase();
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let name: String = words.join("-").chars().take(MAX_FOLDER_NAME).collect();
    if name.is_empty() { "problem".to_owned() } else { name.trim_end_matches('-').to_owned() }
}

fn one_line(text: &str) -> String {
    let words = text.split(|c: char| {
        c.is_whitespace() || c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}')
    });
    words
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(MAX_TITLE)
        .collect()
}
