//! A place in a YAML file, whose errors name its line.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_norway::Value;

use super::Folder;
use super::yaml::scalar;
use crate::Text;
use crate::package::error::{PackageError, Result};

#[derive(Clone)]
pub(super) struct Node<'a> {
    pub(super) folder: &'a Folder,
    pub(super) file: &'a str,
    pub(super) source: &'a str,
    /// The keys that lead here.
    pub(super) path: Vec<String>,
    pub(super) value: &'a Value,
}

impl Node<'_> {
    pub(super) fn key(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub(super) fn error(&self, cause: Text) -> PackageError {
        // The parser tells a line only with an error, so one is provoked at this key.
        let found = Seek(&self.path).deserialize(serde_norway::Deserializer::from_str(self.source));
        let line = found.err().and_then(|error| error.location()).map_or(1, |at| at.line());
        PackageError::at_line(&self.folder.place(self.file), line, cause)
    }

    /// A key with no value counts as absent.
    pub(super) fn get(&self, key: &str) -> Option<Self> {
        let value = self.value.get(key).filter(|value| !value.is_null())?;
        Some(Self { path: [&self.path[..], &[key.to_owned()]].concat(), value, ..*self })
    }

    pub(super) fn require(&self, key: &str) -> Result<Self> {
        self.get(key).ok_or_else(|| self.error(text!(yaml_missing_key, key)))
    }

    pub(super) fn entries(&self) -> Result<Vec<(String, Self)>> {
        let not_a_map = || self.error(text!(yaml_not_a_map, key = self.key()));
        let entry = |(key, value)| {
            let key = scalar(key).ok_or_else(not_a_map)?;
            Ok((key.clone(), Self { path: [&self.path[..], &[key]].concat(), value, ..*self }))
        };
        match self.value {
            Value::Null if self.path.is_empty() => Ok(Vec::new()),
            value => value.as_mapping().ok_or_else(not_a_map)?.iter().map(entry).collect(),
        }
    }

    pub(super) fn allow_only(&self, keys: &[&str]) -> Result<()> {
        match self.entries()?.into_iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            Some((key, node)) => {
                Err(node.error(text!(yaml_unknown_key, key, keys = keys.join(", "))))
            }
            None => Ok(()),
        }
    }

    /// A list's items. Anything else is a list of itself.
    pub(super) fn items(&self) -> Vec<Self> {
        let items =
            self.value.as_sequence().map_or(std::slice::from_ref(self.value), Vec::as_slice);
        items.iter().map(|value| Self { value, ..self.clone() }).collect()
    }

    pub(super) fn text(&self) -> Result<String> {
        scalar(self.value).ok_or_else(|| self.error(text!(yaml_not_text, key = self.key())))
    }

    pub(super) fn truth(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.error(text!(yaml_not_truth, key = self.key())))
    }
}

/// Reads a map, and fails at the last of these keys.
#[derive(Clone, Copy)]
struct Seek<'a>(&'a [String]);

/// Reads a key: whether it is the first of these. It fails if that is also the last.
struct SeekKey<'a>(&'a [String]);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> std::result::Result<(), D::Error> {
        source.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> std::result::Result<(), M::Error> {
        while let Some(is_sought) = map.next_key_seed(SeekKey(self.0))? {
            if is_sought {
                return map.next_value_seed(Seek(&self.0[1..]));
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for SeekKey<'_> {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> std::result::Result<bool, D::Error> {
        source.deserialize_str(self)
    }
}

impl Visitor<'_> for SeekKey<'_> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> std::result::Result<bool, E> {
        match self.0 {
            [last] if last == key => Err(E::custom("here")),
            path => Ok(path.first().is_some_and(|first| first == key)),
        }
    }
}
