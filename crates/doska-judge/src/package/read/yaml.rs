//! A file of settings, whose errors name the file and the key.

use serde_norway::Value;

use super::Folder;
use super::node::Node;
use crate::Text;
use crate::package::error::{PackageError, Result, words};

/// Keys are paths with dots, such as `limits.memory`. A key with no value counts as absent.
pub(super) struct Settings<'a> {
    folder: &'a Folder,
    file: String,
    root: Value,
}

impl<'a> Settings<'a> {
    pub(super) fn parse(folder: &'a Folder, file: &str, text: &str) -> Result<Self> {
        let root: Value = serde_norway::from_str(text).map_err(|error| {
            let cause = words!("this is not valid YAML: {error}", "ошибка в YAML: {error}");
            match error.location() {
                Some(at) => PackageError::at_line(&folder.place(file), at.line(), cause),
                None => folder.error(file, cause),
            }
        })?;
        if !root.is_mapping() && !root.is_null() {
            let cause = words!(
                "expected lines of `key: value`, with a space after the colon",
                "нужны строки вида `ключ: значение`, с пробелом после двоеточия"
            );
            return Err(folder.error(file, cause));
        }
        Ok(Self { folder, file: file.to_owned(), root })
    }

    /// For errors that name a line. `source` is the text that was parsed.
    pub(super) fn root<'s>(&'s self, source: &'s str) -> Node<'s> {
        Node { folder: self.folder, file: &self.file, source, path: Vec::new(), value: &self.root }
    }

    pub(super) fn error(&self, cause: Text) -> PackageError {
        self.folder.error(&self.file, cause)
    }

    fn get(&self, key: &str) -> Option<&Value> {
        let found = key.split('.').try_fold(&self.root, |value, part| value.get(part));
        found.filter(|value| !value.is_null())
    }

    pub(super) fn is_map(&self, key: &str) -> bool {
        self.get(key).is_some_and(Value::is_mapping)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = String> {
        self.root.as_mapping().into_iter().flat_map(|map| map.keys()).filter_map(scalar)
    }

    pub(super) fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key).map(|value| self.scalar(key, value)).transpose()
    }

    /// A list, or a line that is split at white space.
    pub(super) fn words(&self, key: &str) -> Result<Option<Vec<String>>> {
        match self.get(key) {
            Some(Value::Sequence(items)) => {
                items.iter().map(|item| self.scalar(key, item).map(Some)).collect()
            }
            _ => Ok(self.text(key)?.map(|it| it.split_whitespace().map(String::from).collect())),
        }
    }

    pub(super) fn map(&self, key: &str) -> Result<Vec<(String, &Value)>> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        let map = value.as_mapping().ok_or_else(|| {
            self.error(words!(
                "`{key}` should hold indented lines of `key: value`",
                "в `{key}` нужны строки вида `ключ: значение` с отступом"
            ))
        })?;
        map.iter().map(|(name, value)| Ok((self.scalar(key, name)?, value))).collect()
    }

    pub(super) fn scalar(&self, key: &str, value: &Value) -> Result<String> {
        scalar(value).ok_or_else(|| {
            self.error(words!(
                "`{key}` should hold plain text or a number; try putting it in quotes",
                "в `{key}` нужен простой текст или число; попробуйте взять значение в кавычки"
            ))
        })
    }
}

pub(super) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(truth) => Some(truth.to_string()),
        _ => None,
    }
}
