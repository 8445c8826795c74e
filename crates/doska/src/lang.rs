//! The languages that reasons and errors are worded in.

/// A language for messages. Answers and JSON keys never depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Russian.
    Ru,
}

impl Lang {
    /// Every language, English first.
    pub const ALL: &[Self] = &[Self::En, Self::Ru];

    /// Reads a language tag or a locale name.
    ///
    /// ```
    /// use doska::Lang;
    /// assert_eq!(Lang::from_tag("ru_RU.UTF-8"), Some(Lang::Ru));
    /// assert_eq!(Lang::from_tag("de"), None);
    /// ```
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.iter().copied().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The two-letter code.
    ///
    /// ```
    /// assert_eq!(doska::Lang::Ru.code(), "ru");
    /// ```
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }

    #[doc(hidden)]
    #[deprecated = "it knows only two languages; look words up by `code`"]
    pub fn pick<T>(self, en: T, ru: T) -> T {
        if self == Self::Ru { ru } else { en }
    }
}

/// A reason or an error that can be put into words. `Display` gives the English ones.
pub trait Message {
    /// The words, for a person.
    ///
    /// ```
    /// use doska::{Lang, Message};
    /// let error = doska::text::decode(&[0; 64]).unwrap_err();
    /// assert!(error.message(Lang::Ru).starts_with("строка 1, столбец 1"));
    /// assert_eq!(error.message(Lang::En), error.to_string());
    /// ```
    fn message(&self, lang: Lang) -> String;
}

/// Implements `Display` as the English [`Message`].
macro_rules! display_in_english {
    ($name:ty) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::Message::message(self, $crate::Lang::En))
            }
        }
    };
}
pub(crate) use display_in_english;
