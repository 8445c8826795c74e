//! A file of settings, whose errors name the file and the key.

use serde_norway::Value;

use super::Folder;
use super::node::Node;
use crate::Text;
use crate::package::error::{PackageError, Result};

/// Keys are paths with dots, such as `limits.memory`. A key with no value counts as absent.
pub(super) struct Settings<'a> {
    folder: &'a Folder,
    file: String,
    root: Value,
}

impl<'a> Settings<'a> {
    pub(super) fn parse(folder: &'a Folder, file: &str, text: &str) -> Result<Self> {
        let root: Value = serde_norway::from_str(text).map_err(|error| {
            let cause = text!(settings_bad_yaml, error);
            match error.location() {
                Some(at) => PackageError::at_line(&folder.place(file), at.line(), cause),
                None => folder.error(file, cause),
            }
        })?;
        if !root.is_mapping() && !root.is_null() {
            return Err(folder.error(file, text!(settings_not_a_map)));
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

    pub(super) fn ignored(&self, key: &str) -> Text {
        self.error(text!(settings_key_ignored, key)).into_warning()
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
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

    pub(super) fn number(&self, key: &str) -> Result<Option<f64>> {
        let number = |found: String| {
            let number = found.parse().ok().filter(|it: &f64| it.is_finite());
            number.ok_or_else(|| self.error(text!(settings_key_not_a_number, key, found)))
        };
        self.text(key)?.map(number).transpose()
    }

    /// Other tools read the older YAML, in which `yes` is true.
    pub(super) fn truth(&self, key: &str) -> Option<bool> {
        Some(["true", "yes", "on"].contains(&scalar(self.get(key)?)?.to_lowercase().as_str()))
    }

    pub(super) fn words(&self, key: &str) -> Result<Option<Vec<String>>> {
        self.get(key).map(|value| self.words_of(key, value)).transpose()
    }

    /// A list, or a line that is split at white space.
    pub(super) fn words_of(&self, key: &str, value: &Value) -> Result<Vec<String>> {
        match value {
            Value::Sequence(items) => items.iter().map(|item| self.scalar(key, item)).collect(),
            _ => Ok(self.scalar(key, value)?.split_whitespace().map(String::from).collect()),
        }
    }

    pub(super) fn map(&self, key: &str) -> Result<Vec<(String, &Value)>> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        let map =
            value.as_mapping().ok_or_else(|| self.error(text!(settings_key_not_a_map, key)))?;
        map.iter().map(|(name, value)| Ok((self.scalar(key, name)?, value))).collect()
    }

    pub(super) fn scalar(&self, key: &str, value: &Value) -> Result<String> {
        scalar(value).ok_or_else(|| self.error(text!(settings_key_not_text, key)))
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
