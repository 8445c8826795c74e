//! The settings in `data/`. A test has its own, and those of each folder above it.

use std::collections::BTreeMap;

use super::config::Config;
use super::yaml::Settings;
use super::{Folder, support};
use crate::Text;
use crate::package::error::Result;

const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];

const KNOWN_KEYS: &str = "output_validator_args output_validator_flags input_validator_args \
    input_validator_flags args full_feedback hint description input_visualizer_args \
    output_visualizer_args";
const SCORING_KEYS: &str = "on_reject grading grader_flags accept_score reject_score range \
    max_score score_aggregation require_pass scoring";

/// By file.
pub(super) struct Inherited<'a>(BTreeMap<&'a str, Settings<'a>>);

impl<'a> Inherited<'a> {
    pub(super) fn read(
        folder: &'a Folder,
        config: &Config,
        warnings: &mut Vec<Text>,
    ) -> Result<Self> {
        let mut files = BTreeMap::new();
        let mut ignored = BTreeMap::new();
        for (file, within) in folder.under("data") {
            let Some(stem) = file.strip_suffix(".yaml") else { continue };
            let is_judged = !within.contains('/')
                || ["sample/", "secret/"].iter().any(|it| within.starts_with(it));
            let is_groups = GROUP_FILES.iter().any(|it| file.ends_with(&format!("/{it}")));
            if !is_judged
                || !(is_groups || ["in", "IN"].iter().any(|it| folder.has(&format!("{stem}.{it}"))))
            {
                continue;
            }
            let settings = Settings::parse(folder, file, &config.expanded(folder, file)?)?;
            support::check_test_settings(&settings, config.is_scored)?;
            let is_in = |known: &str, key: &str| known.split(' ').any(|it| it == key);
            let is_obeyed = |key: &str| {
                is_in(KNOWN_KEYS, key) || (config.is_scored && is_in(SCORING_KEYS, key))
            };
            for key in settings.keys().filter(|key| !is_obeyed(key)) {
                ignored.entry(key).or_insert_with_key(|key| settings.ignored(key));
            }
            files.insert(file, settings);
        }
        warnings.extend(ignored.into_values());
        Ok(Self(files))
    }

    /// Those of the folder or the test at `path` itself.
    pub(super) fn own(&self, path: &str) -> Option<&Settings<'a>> {
        let files = GROUP_FILES.map(|file| format!("{path}/{file}"));
        files.into_iter().chain([format!("{path}.yaml")]).find_map(|it| self.0.get(it.as_str()))
    }

    /// The nearest settings that have one of `keys`, and that key.
    pub(super) fn nearest<'k>(
        &self,
        path: &str,
        keys: &[&'k str],
    ) -> Option<(&Settings<'a>, &'k str)> {
        let above = path.rmatch_indices('/').map(|(end, _)| &path[..end]);
        let mut settings = [path].into_iter().chain(above).filter_map(|path| self.own(path));
        settings.find_map(|it| Some((it, *keys.iter().find(|key| it.has(key))?)))
    }

    /// What `read` makes of the nearest value of `key`.
    pub(super) fn get<T>(
        &self,
        path: &str,
        key: &str,
        read: impl Fn(&Settings<'a>, &str) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        self.nearest(path, &[key]).map_or(Ok(None), |(settings, key)| read(settings, key))
    }
}
