//! What the format allows and this judge does not. Passing over any of it would change verdicts.

use super::Folder;
use super::yaml::Settings;
use crate::package::error::Result;

const VERSIONS: [&str; 6] =
    ["legacy", "legacy-icpc", "2023-07", "2023-07-draft", "2025-09", "2025-09-draft"];

pub(super) fn check_settings(settings: &Settings<'_>) -> Result<()> {
    let version = settings.text("problem_format_version")?;
    if let Some(version) = version.filter(|it| !VERSIONS.contains(&it.as_str())) {
        return Err(settings.error(text!(refused_version, version)));
    }
    let allowed: [(&str, &[&str]); 2] =
        [("type", &["pass-fail", "scoring"]), ("validation", &["default", "custom", "score"])];
    for (key, allowed) in allowed {
        let words = settings.words(key)?.unwrap_or_default();
        if let Some(kind) = words.iter().find(|word| !allowed.contains(&word.as_str())) {
            return Err(settings.error(text!(refused_kind, key, kind)));
        }
    }
    Ok(())
}

pub(super) fn check_files(folder: &Folder) -> Result<()> {
    for file in folder.files() {
        let cause = match file.split('/').next() {
            Some("graders") => text!(refused_grader),
            Some("include") => text!(refused_include),
            Some("static_validator") => text!(refused_static_validator),
            Some("data") if file.ends_with(".interaction") => text!(refused_interactive),
            Some("data") if file.contains(".files/") => text!(refused_test_files),
            _ => continue,
        };
        return Err(folder.error(file, cause));
    }
    Ok(())
}

/// The settings of a group of tests, or of one test.
pub(super) fn check_test_settings(settings: &Settings<'_>, is_scored: bool) -> Result<()> {
    if settings.words("args")?.is_some_and(|arguments| !arguments.is_empty()) {
        return Err(settings.error(text!(refused_arguments)));
    }
    if is_scored && settings.text("grading").is_ok_and(|it| it.as_deref() == Some("custom")) {
        return Err(settings.error(text!(refused_grader)));
    }
    Ok(())
}
