//! Internal to doska: words kept apart from logic.
//!
//! A crate's messages are [Fluent](https://projectfluent.org) files, `words/LANGUAGE/SUBJECT.ftl`.
//! Its build script calls [`build::catalogue`], and its root has `doska_words::catalogue!();`.
//! A missing translation, message or argument then fails the build, and an unused message is dead
//! code.

pub mod build;

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// Declares the crate's messages, for [`say!`].
#[macro_export]
macro_rules! catalogue {
    () => {
        #[allow(non_camel_case_types)]
        mod words {
            include!(concat!(env!("OUT_DIR"), "/words.rs"));
        }
    };
}

/// A message in a language: `say!(lang, no_such_row, row, rows = board.len())`.
///
/// An argument is anything that can be displayed. A whole number selects plural forms.
#[macro_export]
#[allow(clippy::crate_in_macro_def)] // The messages are those of the calling crate.
macro_rules! say {
    ($lang:expr, $id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        crate::words::$id { $($name: &$crate::say!(@ $name $($value)?)),* }.say($lang.code())
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// One file of messages, in every language. The first is the language to fall back on.
pub struct Subject(pub &'static [Translation]);

/// A file in one language. It is parsed when first needed, so that a command pays only for what it
/// says.
pub struct Translation {
    code: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Subject {
    /// The message `id` in the language with this code, for an id that is known only at run time.
    pub fn find(&self, code: &str, id: &str, arguments: &[(&str, &dyn Display)]) -> Option<String> {
        let bundle = self.translation(code).bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|(name, shown)| (*name, value(shown.to_string()))).collect();
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    /// The file itself.
    pub fn source(&self, code: &str) -> &'static str {
        self.translation(code).source
    }

    fn translation(&self, code: &str) -> &Translation {
        self.0.iter().find(|it| it.code == code).unwrap_or(&self.0[0])
    }
}

impl Translation {
    pub const fn new(code: &'static str, source: &'static str) -> Self {
        Self { code, source, bundle: OnceLock::new() }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            // The marks for text that runs right to left would end up in terminals and in JSON.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
            bundle
        })
    }
}

/// Fluent's numbers are floats, so text becomes one only if it would be printed back unchanged.
fn value(text: String) -> FluentValue<'static> {
    match text.parse::<i64>() {
        Ok(number) if (number as f64).to_string() == text => number.into(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static TRANSLATIONS: [Translation; 2] = [
        Translation::new("en", "moves = { $n ->\n [one] { $n } move\n *[other] { $n } moves\n}"),
        Translation::new(
            "ru",
            "moves = { $n } { $n ->\n [one] ход\n [few] хода\n *[many] ходов\n}",
        ),
    ];

    fn moves(code: &str, n: impl Display) -> String {
        Subject(&TRANSLATIONS).find(code, "moves", &[("n", &n)]).unwrap()
    }

    #[test]
    fn nouns_agree_with_their_counts() {
        assert_eq!([1, 21].map(|n| moves("en", n)), ["1 move", "21 moves"]);
        assert_eq!(
            [0, 21, 3, 112].map(|n| moves("ru", n)),
            ["0 ходов", "21 ход", "3 хода", "112 ходов"]
        );
    }

    #[test]
    fn arguments_are_printed_as_they_are() {
        for text in ["999999999999999999", "007", "+1", "-0", "{ $n }"] {
            assert_eq!(moves("en", text), format!("{text} moves"));
        }
    }
}
