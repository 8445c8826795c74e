//! A scored package's groups: the legacy layout's default grader, and the newer `max_score`.

use std::collections::HashSet;

use super::Folder;
use super::config::Config;
use super::inherited::Inherited;
use super::yaml::Settings;
use crate::package::conventions;
use crate::package::error::Result;
use crate::problem::contents::TestFiles;
use crate::scoring::{Accepts, Group, Total, Worth};

const USUAL_MAX: f64 = 100.0;
/// Each with its name in the 2023-07 draft.
const MAX_KEYS: [&str; 2] = ["max_score", "scoring.score"];
const TOTAL_KEYS: [&str; 2] = ["score_aggregation", "scoring.aggregation"];
const REQUIRE_KEYS: [&str; 2] = ["require_pass", "scoring.require_pass"];

pub(super) fn scoring(
    folder: &Folder,
    config: &Config,
    settings: &Inherited<'_>,
    tests: &[TestFiles],
) -> Result<Option<Group>> {
    let reader = Reader { config, settings, tests: tests.iter().map(TestFiles::name).collect() };
    let mut root = match &config.conventions.scoring {
        Some(converted) => return checked(folder, converted.clone(), &reader.tests).map(Some),
        None if !config.is_scored => return Ok(None),
        None if config.is_legacy => reader.legacy("")?,
        None => reader.newer()?,
    };
    if let Some(secret) = root.groups.iter_mut().find(|it| it.name == "secret") {
        secret.is_shown = secret.groups.is_empty();
        secret.groups.iter_mut().for_each(|it| it.is_shown = true);
    }
    Ok(Some(root))
}

/// Every test has to count once, or a solution could be accepted without passing it.
fn checked(folder: &Folder, root: Group, tests: &[&str]) -> Result<Group> {
    let mut counted: Vec<_> =
        root.all().into_iter().flat_map(|it| &it.tests).map(|it| &*it.test).collect();
    let mut tests = tests.to_vec();
    counted.sort_unstable();
    tests.sort_unstable();
    let is_whole = counted == tests;
    is_whole
        .then_some(root)
        .ok_or_else(|| folder.error(conventions::FILE, text!(groups_not_the_tests)))
}

struct Reader<'a> {
    config: &'a Config,
    settings: &'a Inherited<'a>,
    /// Their names, in order.
    tests: Vec<&'a str>,
}

impl Reader<'_> {
    /// The tests at any depth in the folder `name` of `data/`: the whole name, and the rest of it.
    fn under(&self, name: &str) -> impl Iterator<Item = (&str, &str)> {
        let start = if name.is_empty() { String::new() } else { format!("{name}/") };
        self.tests.iter().filter_map(move |&test| Some((test, test.strip_prefix(&start)?)))
    }

    fn folders(&self, name: &str) -> Vec<&str> {
        let tests = self.under(name);
        let folders = tests
            .filter_map(|(test, rest)| Some(&test[..test.len() - rest.len() + rest.find('/')?]));
        let mut folders = Vec::from_iter(folders);
        folders.dedup();
        folders
    }

    fn legacy(&self, name: &str) -> Result<Group> {
        let path = ["data/", name].concat();
        let path = path.trim_end_matches('/');
        let flags = self.settings.get(path, "grader_flags", Settings::words)?.unwrap_or_default();
        let on_reject = self.settings.get(path, "on_reject", Settings::text)?;
        let mut group = Group { name: name.to_owned(), ..Group::default() };
        group.stops_on_reject = on_reject.as_deref() != Some("continue");
        for flag in &flags {
            match flag.as_str() {
                "sum" => group.total = Total::Sum,
                "avg" => group.total = Total::Mean,
                "min" => group.total = Total::Min,
                "max" => group.total = Total::Max,
                "always_accept" => group.accepts = Accepts::Always,
                "accept_if_any_accepted" if group.accepts == Accepts::All => {
                    group.accepts = Accepts::Any
                }
                _ => {}
            }
        }
        if name.is_empty() && flags.iter().any(|it| it == "ignore_sample") {
            group.total = Total::Last;
        }
        // What a validator may give is known only from the range.
        if self.config.validator_gives_scores {
            let range = self.settings.own(path).map(|it| it.words("range")).transpose()?.flatten();
            group.max =
                range.and_then(|it| it.last()?.parse().ok()).filter(|it: &f64| it.is_finite());
        }
        let points = self.settings.get(path, "accept_score", Settings::number)?.unwrap_or(1.0);
        let if_rejected = self.settings.get(path, "reject_score", Settings::number)?.unwrap_or(0.0);
        let own = self.under(name).filter(|(_, rest)| !rest.contains('/'));
        group.tests =
            own.map(|(test, _)| Worth { test: test.to_owned(), points, if_rejected }).collect();
        group.groups =
            self.folders(name).into_iter().map(|it| self.legacy(it)).collect::<Result<_>>()?;
        Ok(group)
    }

    fn newer(&self) -> Result<Group> {
        let mut earlier = HashSet::from(["sample".to_owned()]);
        let sample = Group {
            name: "sample".into(),
            tests: self.worth("sample", &[], 0.0),
            ..Group::default()
        };
        let max = self.max("secret")?.unwrap_or(USUAL_MAX);
        let secret = self.newer_group("secret", max, &mut earlier)?;
        Ok(Group { total: Total::Last, groups: vec![sample, secret], ..Group::default() })
    }

    fn newer_group(&self, name: &str, max: f64, earlier: &mut HashSet<String>) -> Result<Group> {
        let total = match self.own(name, &TOTAL_KEYS) {
            None if name == "secret" => Total::Sum,
            None => Total::AllOrNothing,
            Some((settings, key)) => match settings.text(key)?.unwrap_or_default().as_str() {
                "pass-fail" => Total::AllOrNothing,
                "sum" => Total::Sum,
                "min" => Total::Min,
                found => return Err(settings.error(text!(groups_bad_aggregation, key, found))),
            },
        };
        let mut requires = Vec::new();
        if let Some((settings, key)) = self.own(name, &REQUIRE_KEYS) {
            for group in settings.words(key)?.unwrap_or_default() {
                let known = [group.clone(), format!("secret/{group}")]
                    .into_iter()
                    .find(|it| earlier.contains(it));
                requires.push(
                    known.ok_or_else(|| settings.error(text!(groups_not_earlier, key, group)))?,
                );
            }
        }
        let mut inner = self.folders(name);
        inner.retain(|it| self.settings.own(&format!("data/{it}")).is_some());
        let stated = inner.iter().map(|it| self.max(it)).collect::<Result<Vec<_>>>()?;
        let mut tests = self.worth(name, &inner, max);
        // The parts with no worth of their own share what the others leave.
        let sharers = tests.len() + stated.iter().filter(|it| it.is_none()).count();
        let left = (max - stated.iter().flatten().sum::<f64>()).max(0.0);
        let share = if total == Total::Sum { left / sharers as f64 } else { max };
        tests.iter_mut().for_each(|it| it.points = share);
        let groups = inner
            .iter()
            .zip(stated)
            .map(|(it, own)| self.newer_group(it, own.unwrap_or(share), earlier));
        let groups = groups.collect::<Result<_>>()?;
        earlier.insert(name.to_owned());
        let (max, stops_on_reject) =
            ((total == Total::AllOrNothing).then_some(max), total != Total::Sum);
        Ok(Group {
            name: name.to_owned(),
            total,
            max,
            stops_on_reject,
            requires,
            tests,
            groups,
            ..Group::default()
        })
    }

    /// The tests under `name` that are in none of the `inner` groups.
    fn worth(&self, name: &str, inner: &[&str], points: f64) -> Vec<Worth> {
        let is_inner = |test: &str| inner.iter().any(|it| test.starts_with(&format!("{it}/")));
        let tests = self.under(name).filter(|(test, _)| !is_inner(test));
        tests.map(|(test, _)| Worth { test: test.to_owned(), points, if_rejected: 0.0 }).collect()
    }

    fn own(&self, name: &str, keys: &[&'static str]) -> Option<(&Settings<'_>, &'static str)> {
        let settings = self.settings.own(&format!("data/{name}"))?;
        Some((settings, keys.iter().find(|key| settings.has(key))?))
    }

    fn max(&self, name: &str) -> Result<Option<f64>> {
        match self.own(name, &MAX_KEYS) {
            Some((settings, key)) if settings.text(key)?.as_deref() == Some("unbounded") => {
                Ok(Some(0.0))
            }
            Some((settings, key)) => settings.number(key),
            None => Ok(None),
        }
    }
}
