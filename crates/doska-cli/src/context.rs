//! The options that every command shares.

use doska::Lang;

pub(crate) struct Context {
    pub(crate) json: bool,
    pub(crate) lang: Lang,
}

impl Context {
    pub(crate) fn new(json: bool, lang: Option<Lang>) -> Self {
        Self { json, lang: lang.or_else(locale_language).unwrap_or_default() }
    }
}

/// As in POSIX, the first of these variables that is set and not empty decides.
fn locale_language() -> Option<Lang> {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.is_empty())?;
    Lang::from_tag(&locale)
}
