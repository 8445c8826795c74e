//! Submissions, and what is counted from them.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{OptionalExtension, Row, params};

use super::{LearnerId, Store, StoreError};
use crate::{Language, Report, Source, Verdict};

const SUMMARY: &str = "id, learner, problem, language, verdict, passed, total,
    strftime('%Y-%m-%dT%H:%M:%SZ', time, 'unixepoch'),
    strftime('%Y-%m-%d %H:%M', time, 'unixepoch', 'localtime')";

/// A line of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: i64,
    pub learner: LearnerId,
    pub problem: String,
    pub language: Language,
    pub verdict: Verdict,
    pub passed: u32,
    pub total: u32,
    /// As in RFC 3339, in UTC.
    pub time: String,
    /// To the minute, on this machine's clock.
    pub local_time: String,
}

/// A submission in full.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub summary: Summary,
    pub source: String,
    pub report: Report,
}

/// How far one learner is with one problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub problem: String,
    pub submissions: u32,
    pub solved: bool,
}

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

impl Store {
    /// Keeps a submission and returns its number.
    pub fn record(
        &self,
        learner: LearnerId,
        problem: &str,
        source: &Source,
        report: &Report,
    ) -> Result<i64, StoreError> {
        let json =
            serde_json::to_string(report).map_err(|it| StoreError::failed(&self.path, it))?;
        let (language, verdict) = (source.language().id(), report.verdict.code());
        let (passed, total) = (report.passed as i64, report.total as i64);
        self.with(|connection| {
            connection.execute(
                "INSERT INTO submissions
                    (learner, problem, time, language, verdict, passed, total, source, report)
                 VALUES (?, ?, unixepoch(), ?, ?, ?, ?, ?, ?)",
                params![learner.0, problem, language, verdict, passed, total, source.text(), json],
            )?;
            Ok(connection.last_insert_rowid())
        })
    }

    /// A learner's submissions, to one problem or to all, the newest first.
    pub fn submissions(
        &self,
        learner: LearnerId,
        problem: Option<&str>,
    ) -> Result<Vec<Summary>, StoreError> {
        let query = format!(
            "SELECT {SUMMARY} FROM submissions
             WHERE learner = ?1 AND (?2 IS NULL OR problem = ?2) ORDER BY id DESC"
        );
        self.with(|connection| {
            connection.prepare(&query)?.query_map(params![learner.0, problem], summary)?.collect()
        })
    }

    /// The submission with this number, whoever made it.
    pub fn submission(&self, id: i64) -> Result<Option<Submission>, StoreError> {
        let query = format!("SELECT {SUMMARY}, source, report FROM submissions WHERE id = ?");
        let read = |row: &Row<'_>| {
            let (source, report) = (row.get("source")?, row.get("report")?);
            Ok(Submission { summary: summary(row)?, source, report })
        };
        self.with(|connection| connection.query_row(&query, [id], read).optional())
    }

    /// The problems that a learner has tried.
    pub fn standings(&self, learner: LearnerId) -> Result<Vec<Standing>, StoreError> {
        let query = "SELECT problem, count(*), max(verdict = 'AC') FROM submissions
                     WHERE learner = ? GROUP BY problem";
        let read = |row: &Row<'_>| {
            Ok(Standing { problem: row.get(0)?, submissions: row.get(1)?, solved: row.get(2)? })
        };
        self.with(|connection| connection.prepare(query)?.query_map([learner.0], read)?.collect())
    }

    pub fn counters(&self, problem: &str) -> Result<Counters, StoreError> {
        let query = "SELECT count(DISTINCT learner) FILTER (WHERE verdict = 'AC'),
                            count(DISTINCT learner), count(*), count(*) FILTER (WHERE verdict = 'AC')
                     FROM submissions WHERE problem = ?";
        let read = |row: &Row<'_>| {
            let (solved, tried, submissions, accepted) = row.try_into()?;
            Ok(Counters { solved, tried, submissions, accepted })
        };
        self.with(|connection| connection.query_row(query, [problem], read))
    }
}

fn summary(row: &Row<'_>) -> rusqlite::Result<Summary> {
    Ok(Summary {
        id: row.get(0)?,
        learner: LearnerId(row.get(1)?),
        problem: row.get(2)?,
        language: row.get(3)?,
        verdict: row.get(4)?,
        passed: row.get(5)?,
        total: row.get(6)?,
        time: row.get(7)?,
        local_time: row.get(8)?,
    })
}

impl FromSql for Language {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Self::from_id(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

impl FromSql for Verdict {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Self::from_code(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

impl FromSql for Report {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(|error| FromSqlError::Other(error.into()))
    }
}
