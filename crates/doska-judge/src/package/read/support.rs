//! What the format allows and this judge does not. Passing over any of it would change verdicts.

use super::Folder;
use super::yaml::Settings;
use crate::Text;
use crate::package::error::{Result, words};

const VERSIONS: [&str; 6] =
    ["legacy", "legacy-icpc", "2023-07", "2023-07-draft", "2025-09", "2025-09-draft"];

pub(super) fn check_settings(settings: &Settings<'_>) -> Result<()> {
    let version = settings.text("problem_format_version")?;
    if let Some(version) = version.filter(|it| !VERSIONS.contains(&it.as_str())) {
        return Err(settings.error(words!(
            "format version `{version}` is not supported; use legacy, 2023-07 or 2025-09",
            "версия формата `{version}` не поддерживается; подойдут legacy, 2023-07 и 2025-09"
        )));
    }
    let allowed: [(&str, &[&str]); 2] =
        [("type", &["pass-fail"]), ("validation", &["default", "custom"])];
    for (key, allowed) in allowed {
        let words = settings.words(key)?.unwrap_or_default();
        if let Some(word) = words.iter().find(|word| !allowed.contains(&word.as_str())) {
            return Err(settings.error(kind(key, word)));
        }
    }
    Ok(())
}

fn kind(key: &str, word: &str) -> Text {
    let (english, russian) = match word {
        "interactive" => ("interactive problems", "интерактивные задачи"),
        "scoring" | "score" => ("scored problems", "задачи с баллами"),
        "multi-pass" => ("multi-pass problems", "задачи с несколькими запусками"),
        "submit-answer" => ("submit-answer problems", "задачи с открытыми тестами"),
        _ => ("problems of this kind", "задачи такого вида"),
    };
    words!(
        "{english} are not supported (`{key}: {word}`); only pass-fail problems are",
        "{russian} не поддерживаются (`{key}: {word}`); подойдут только задачи типа pass-fail"
    )
}

pub(super) fn check_files(folder: &Folder) -> Result<()> {
    for file in folder.files() {
        let (english, russian) = match file.split('/').next() {
            Some("graders") => ("graders of scored problems", "программы подсчёта баллов"),
            Some("include") => ("files included in submissions", "файлы, добавляемые к решению,"),
            Some("static_validator") => ("static validators", "статические валидаторы"),
            Some("data") if file.ends_with(".interaction") => {
                ("interactive problems", "интерактивные задачи")
            }
            Some("data") if file.contains(".files/") => {
                ("tests with input files", "тесты с входными файлами")
            }
            _ => continue,
        };
        let cause = words!("{english} are not supported", "{russian} не поддерживаются");
        return Err(folder.error(file, cause));
    }
    Ok(())
}

/// The settings of a group of tests, or of one test.
pub(super) fn check_test_settings(settings: &Settings<'_>) -> Result<()> {
    if settings.words("args")?.is_some_and(|arguments| !arguments.is_empty()) {
        return Err(settings.error(words!(
            "command-line arguments for solutions (`args`) are not supported",
            "аргументы командной строки для решений (`args`) не поддерживаются"
        )));
    }
    Ok(())
}
