//! Why the history cannot be used.

use std::fmt;
use std::path::{Path, PathBuf};

use doska::{Lang, Message};
use doska_words::say;
use rusqlite::ErrorCode;

#[derive(Debug)]
pub enum StoreError {
    /// The platform names no data folder.
    NoHome,
    /// A later release wrote this store.
    Newer { path: PathBuf, version: usize },
    /// The file is cut short, or is no history at all.
    Damaged { path: PathBuf },
    /// The disk or SQLite refused.
    Failed { path: PathBuf, cause: String },
}

impl StoreError {
    pub(super) fn failed(path: &Path, cause: impl fmt::Display) -> Self {
        Self::Failed { path: path.to_owned(), cause: cause.to_string() }
    }

    pub(super) fn of_sqlite(path: &Path, error: &rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged { path: path.to_owned() }
            }
            _ => Self::failed(path, error),
        }
    }
}

impl Message for StoreError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::NoHome => say!(lang, history_no_home),
            Self::Newer { path, version } => {
                say!(lang, history_newer, path = path.display(), version)
            }
            Self::Damaged { path } => say!(lang, history_damaged, path = path.display()),
            Self::Failed { path, cause } => {
                say!(lang, history_failed, path = path.display(), cause)
            }
        }
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for StoreError {}
