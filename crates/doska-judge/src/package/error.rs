//! Why a package was not added or written.

use std::path::Path;
use std::{fmt, io};

use doska::{Lang, Message};

use crate::problem::Fault;
use crate::{JudgeError, Text};

pub(super) type Result<T> = std::result::Result<T, PackageError>;

/// A cause, and the file or folder that it is in.
#[derive(Debug)]
pub struct PackageError {
    pub(super) fault: Fault,
    is_bad_input: bool,
}

impl PackageError {
    /// Whether the cause is in the package or the request, rather than on this machine.
    pub fn is_bad_input(&self) -> bool {
        self.is_bad_input
    }

    pub(super) fn at(place: &Path, cause: Text) -> Self {
        Fault::at(place, None, cause).into()
    }

    pub(super) fn at_line(file: &Path, line: usize, cause: Text) -> Self {
        Fault::at(file, Some(line), cause).into()
    }

    pub(super) fn reading(place: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::at(place, text!(package_unreadable, error))
    }

    pub(super) fn writing(place: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            let cause = text!(package_unwritable, error);
            Self { is_bad_input: false, ..Self::at(place, cause) }
        }
    }

    pub(super) fn judging(place: &Path) -> impl Fn(JudgeError) -> Self {
        move |error| match error {
            JudgeError::Problem(fault) if fault.place.is_some() => fault.into(),
            _ => {
                let cause = Text::new(|lang| error.message(lang));
                Self { is_bad_input: error.is_bad_input(), ..Self::at(place, cause) }
            }
        }
    }

    /// The same words, for a package that is taken all the same.
    pub(super) fn into_warning(self) -> Text {
        Text::new(|lang| self.message(lang))
    }
}

impl From<Fault> for PackageError {
    fn from(fault: Fault) -> Self {
        Self { fault, is_bad_input: true }
    }
}

impl Message for PackageError {
    fn message(&self, lang: Lang) -> String {
        self.fault.message(lang)
    }
}

impl fmt::Display for PackageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for PackageError {}
