//! Why the history cannot be used.

use std::fmt;
use std::path::{Path, PathBuf};

use doska::{Lang, Message, tr};

#[derive(Debug)]
pub enum StoreError {
    /// The platform names no data folder.
    NoHome,
    /// A later release wrote this store.
    Newer { path: PathBuf, version: usize },
    /// The disk or SQLite refused.
    Failed { path: PathBuf, cause: String },
}

impl StoreError {
    pub(super) fn failed(path: &Path, cause: impl fmt::Display) -> Self {
        Self::Failed { path: path.to_owned(), cause: cause.to_string() }
    }
}

impl Message for StoreError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::NoHome => tr!(
                lang,
                "there is no folder for the history; set DOSKA_HOME",
                "нет папки для истории; задайте DOSKA_HOME"
            ),
            Self::Newer { path, version } => {
                let path = path.display();
                tr!(
                    lang,
                    "{path} is from a newer release of doska (schema {version}) and was left untouched; upgrade doska, or set DOSKA_HOME to another folder",
                    "файл {path} создан более новой версией doska (схема {version}) и оставлен как есть; обновите doska или укажите в DOSKA_HOME другую папку"
                )
            }
            Self::Failed { path, cause } => {
                let path = path.display();
                tr!(
                    lang,
                    "cannot use the history in {path}: {cause}",
                    "не удалось обратиться к истории в {path}: {cause}"
                )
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
