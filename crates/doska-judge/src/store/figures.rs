//! What is counted from the submissions that have a verdict.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, Params, Row};

use super::{Json, LearnerId, Store, StoreError};
use crate::{Report, Score};

/// How far one learner is with one problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub submissions: u32,
    pub solved: bool,
    /// The highest score, in a scored problem.
    pub best: Option<Score>,
}

/// One learner's standings, by the keys of the problems that they have tried.
pub type Standings = HashMap<String, Standing>;

/// One problem's figures over all learners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Learners with an accepted submission.
    pub solved: u32,
    /// Learners with any submission.
    pub tried: u32,
    pub submissions: u32,
    /// Submissions that were accepted.
    pub accepted: u32,
}

/// A named mistake that members of the class have made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommonMistake {
    pub id: String,
    /// Each with their latest submission that has it.
    pub learners: Vec<(LearnerId, i64)>,
}

impl Store {
    pub fn standings(&self, learner: LearnerId) -> Result<Standings, StoreError> {
        Ok(self.standings_where("learner = ?", [learner.0])?.remove(&learner).unwrap_or_default())
    }

    pub fn class_standings(&self) -> Result<HashMap<LearnerId, Standings>, StoreError> {
        self.standings_where("learner > ?", [LearnerId::OWNER.0])
    }

    fn standings_where(
        &self,
        filter: &str,
        values: impl Params,
    ) -> Result<HashMap<LearnerId, Standings>, StoreError> {
        // Beside a lone `max`, SQLite takes a bare column from the row that has the maximum.
        let query = format!(
            "SELECT learner, key, count(*), sum(verdict = 'AC') > 0, score, max(score ->> 'score')
             FROM submissions WHERE {filter} AND verdict NOT NULL GROUP BY learner, key"
        );
        let read = |row: &Row<'_>| {
            let best = row.get::<_, Option<_>>(4)?.map(|Json(score)| score);
            let standing = Standing { submissions: row.get(2)?, solved: row.get(3)?, best };
            Ok((LearnerId(row.get(0)?), row.get(1)?, standing))
        };
        let mut all = HashMap::<_, Standings>::new();
        for (learner, key, standing) in self.rows(&query, values, read)? {
            all.entry(learner).or_default().insert(key, standing);
        }
        Ok(all)
    }

    pub fn counters(&self, key: &str) -> Result<Counters, StoreError> {
        let query = "SELECT count(DISTINCT learner) FILTER (WHERE verdict = 'AC'),
                            count(DISTINCT learner), count(*), count(*) FILTER (WHERE verdict = 'AC')
                     FROM submissions WHERE key = ? AND verdict NOT NULL";
        let read = |row: &Row<'_>| {
            let (solved, tried, submissions, accepted) = row.try_into()?;
            Ok(Counters { solved, tried, submissions, accepted })
        };
        self.with(|connection| connection.query_row(query, [key], read))
    }

    /// The class's mistakes in one problem: first the one that most learners made.
    pub fn common_mistakes(&self, key: &str) -> Result<Vec<CommonMistake>, StoreError> {
        let query = "SELECT mistake, learner, max(id) FROM submissions
                     WHERE key = ? AND mistake NOT NULL AND learner > 0
                     GROUP BY mistake, learner ORDER BY mistake";
        let rows: Vec<(String, i64, i64)> = self.rows(query, [key], |row| row.try_into())?;
        let common = rows.chunk_by(|a, b| a.0 == b.0).map(|rows| CommonMistake {
            id: rows[0].0.clone(),
            learners: rows.iter().map(|row| (LearnerId(row.1), row.2)).collect(),
        });
        let mut common: Vec<_> = common.collect();
        common.sort_by_key(|mistake| std::cmp::Reverse(mistake.learners.len()));
        Ok(common)
    }

    /// The report that shows a mistake on the shortest input.
    pub fn plainest_report(&self, key: &str, mistake: &str) -> Result<Option<Report>, StoreError> {
        let query = "SELECT report FROM submissions WHERE key = ? AND mistake = ?
                     ORDER BY length(report ->> '$.cases[0].input') NULLS LAST, id DESC LIMIT 1";
        let read = |row: &Row<'_>| row.get(0).map(|Json(report)| report);
        self.with(|connection| connection.query_row(query, [key, mistake], read).optional())
    }
}
