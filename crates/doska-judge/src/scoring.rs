//! Points by groups of tests. One model serves both of Kattis's layouts and Polygon's.

use std::collections::HashMap;
use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::Verdict;
use crate::package::checker::Award;
use crate::report::{GroupScore, Score};

/// Tests, or groups of them, that give one score.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Group {
    pub(crate) name: String,
    /// Whether a report has a line for it.
    pub(crate) is_shown: bool,
    pub(crate) total: Total,
    /// The most that it gives, where that is not what passing all of it gives.
    pub(crate) max: Option<f64>,
    /// Nothing of it is run after a part that is rejected.
    pub(crate) stops_on_reject: bool,
    pub(crate) accepts: Accepts,
    /// It is run only if these groups, which come before it, pass whole.
    pub(crate) requires: Vec<String>,
    pub(crate) tests: Vec<Worth>,
    pub(crate) groups: Vec<Group>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Worth {
    /// The test's path in `data/`, with no extension.
    pub(crate) test: String,
    pub(crate) points: f64,
    pub(crate) if_rejected: f64,
}

/// How the scores of a group's parts make its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Total {
    #[default]
    Sum,
    Min,
    Max,
    Mean,
    /// `max` if every test passes, and else nothing.
    AllOrNothing,
    /// That of the last part, which is how the samples are left out.
    Last,
}

/// When a group does not stop the group that it is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Accepts {
    #[default]
    All,
    Any,
    Always,
}

/// What a test or a group came to.
#[derive(Clone, Copy)]
struct Graded {
    score: f64,
    /// That of the first test which did not pass.
    verdict: Verdict,
    is_accepted: bool,
}

/// Runs a test.
pub(crate) type Run<'a, E> = dyn FnMut(&Worth) -> Result<(Verdict, Option<Award>), E> + 'a;

impl Group {
    /// Runs those tests that can still change the score.
    pub(crate) fn score<E>(&self, run: &mut Run<'_, E>) -> Result<Score, E> {
        let mut graded = HashMap::new();
        let whole = self.grade(None, &mut graded, run)?;
        // Where a checker alone gives the points, no most is known.
        let most = |group: &Self, score| Some(group.max_score()).filter(|&most| most >= score);
        let line = |group: &Self| {
            let Graded { score, verdict, .. } = graded[group.name.as_str()];
            let name = group.name.strip_prefix("secret/").unwrap_or(&group.name).to_owned();
            let score = rounded(score);
            GroupScore { name, score, max_score: most(group, score), verdict }
        };
        let groups = self.all().into_iter().filter(|it| it.is_shown).map(line).collect();
        let score = rounded(whole.score);
        Ok(Score { score, max_score: most(self, score).filter(|&most| most > 0.0), groups })
    }

    /// The score of a solution that could not be run.
    pub(crate) fn nothing(&self, verdict: Verdict) -> Score {
        let Ok(score) = self.score::<Infallible>(&mut |_| Ok((verdict, Some(Award::Points(0.0)))));
        score
    }

    pub(crate) fn max_score(&self) -> f64 {
        let tests = self.tests.iter().map(|it| it.points);
        let parts: Vec<_> = tests.chain(self.groups.iter().map(Self::max_score)).collect();
        rounded(self.max.unwrap_or_else(|| self.total.of(&parts)))
    }

    /// It and the groups within it, in the order in which they are run.
    pub(crate) fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.groups.iter().flat_map(Self::all)).collect()
    }

    /// A group that is not run gets nothing, and the verdict that stopped it.
    fn grade<'a, E>(
        &'a self,
        stopped: Option<Verdict>,
        graded: &mut HashMap<&'a str, Graded>,
        run: &mut Run<'_, E>,
    ) -> Result<Graded, E> {
        let required = self.requires.iter().filter_map(|name| graded.get(name.as_str()));
        let skipped = stopped.or(first_failure(required));
        let mut parts = Vec::<Graded>::new();
        let stop = |parts: &[Graded]| {
            let last = parts.last().filter(|it| self.stops_on_reject && !it.is_accepted);
            skipped.or(last.map(|it| it.verdict))
        };
        for worth in &self.tests {
            if stop(&parts).is_none() {
                parts.push(worth.grade(run(worth)?));
            }
        }
        for group in &self.groups {
            let stopped = stop(&parts);
            let part = group.grade(stopped, graded, run)?;
            parts.extend(stopped.is_none().then_some(part));
        }
        let verdict = skipped.or(first_failure(&parts)).unwrap_or(Verdict::Accepted);
        let scores: Vec<_> = parts.iter().map(|it| it.score).collect();
        let score = match self.total {
            Total::AllOrNothing if verdict == Verdict::Accepted => self.max_score(),
            Total::AllOrNothing => 0.0,
            Total::Last if parts.len() < self.groups.len() => 0.0,
            total => total.of(&scores),
        };
        let is_accepted = skipped.is_none()
            && match self.accepts {
                Accepts::All => parts.iter().all(|it| it.is_accepted),
                Accepts::Any => parts.iter().any(|it| it.is_accepted),
                Accepts::Always => true,
            };
        let result = Graded { score, verdict, is_accepted };
        graded.insert(&self.name, result);
        Ok(result)
    }
}

impl Worth {
    fn grade(&self, (verdict, award): (Verdict, Option<Award>)) -> Graded {
        let is_accepted = verdict == Verdict::Accepted;
        let score = match award {
            Some(Award::Points(points)) => points,
            Some(Award::Share(share)) => share * self.points,
            None if is_accepted => self.points,
            None => self.if_rejected,
        };
        Graded { score, verdict, is_accepted }
    }
}

impl Total {
    fn of(self, scores: &[f64]) -> f64 {
        let (all, count) = (scores.iter().copied(), scores.len() as f64);
        let total = match self {
            Self::Sum | Self::AllOrNothing => all.reduce(|a, b| a + b),
            Self::Min => all.reduce(f64::min),
            Self::Max => all.reduce(f64::max),
            Self::Mean => all.reduce(|a, b| a + b).map(|sum| sum / count),
            Self::Last => scores.last().copied(),
        };
        total.unwrap_or(0.0)
    }
}

fn first_failure<'a>(parts: impl IntoIterator<Item = &'a Graded>) -> Option<Verdict> {
    parts.into_iter().map(|it| it.verdict).find(|&it| it != Verdict::Accepted)
}

/// Three thirds of 100 are to be 100.
fn rounded(score: f64) -> f64 {
    (score * 1e6).round() / 1e6
}
