//! Submissions: kept when they arrive, and given a verdict later.

use doska::Message;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{OptionalExtension, Params, Row, params};

use super::{Json, LearnerId, Store, StoreError, json};
use crate::problem::Problem;
use crate::{JudgeError, Language, Report, Score, Source, Text, Verdict};

const SUMMARY: &str =
    "id, learner, problem, key, language, due, fault, verdict, passed, total, score,
    strftime('%Y-%m-%dT%H:%M:%SZ', time, 'unixepoch') AS utc,
    strftime('%Y-%m-%d %H:%M', time, 'unixepoch', 'localtime') AS local";

/// A line of the history.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: i64,
    pub learner: LearnerId,
    /// What the problem was called at the time. Another may have that name now.
    pub problem: String,
    /// See [`Problem::key`].
    pub key: String,
    pub language: Language,
    pub state: State,
    /// Whether it is to be judged, for the first time or again.
    pub is_due: bool,
    /// As in RFC 3339, in UTC.
    pub time: String,
    /// To the minute, on this machine's clock.
    pub local_time: String,
}

/// A verdict stands until another replaces it, even while the submission is judged again.
#[derive(Clone, Debug, PartialEq)]
pub enum State {
    Waiting,
    /// Through a fault of ours, of the problem or of the machine.
    Failed(Text),
    Judged(Outcome),
}

impl State {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Failed(_) => "failed",
            Self::Judged(_) => "judged",
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        if let Self::Judged(outcome) = self { Some(outcome) } else { None }
    }
}

/// What a list shows of a report.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub verdict: Verdict,
    pub passed: u32,
    pub total: u32,
    pub score: Option<Score>,
}

impl Outcome {
    /// Whether it passed every fixed test, and failed in the round after them.
    pub fn fails_extra(&self) -> bool {
        self.passed == self.total && self.passed > 0 && !self.verdict.is_accepted()
    }
}

/// A submission in full.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub summary: Summary,
    pub source: String,
    pub report: Option<Report>,
}

/// The submissions to one problem that could not be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holdup {
    pub key: String,
    pub submissions: u32,
    /// The number of the last of them, and why it has no verdict.
    pub latest: i64,
    pub fault: Text,
}

impl Store {
    /// Keeps a submission as waiting, and returns its number.
    pub fn receive(
        &self,
        learner: LearnerId,
        problem: &Problem,
        source: &Source,
    ) -> Result<i64, StoreError> {
        let query = "INSERT INTO submissions (learner, problem, key, time, language, due, source)
                     VALUES (?, ?, ?, unixepoch(), ?, TRUE, ?)";
        let (name, key, language) = (problem.id(), problem.key(), source.language().id());
        self.with(|connection| {
            connection.execute(query, params![learner.0, name, key, language, source.text()])?;
            Ok(connection.last_insert_rowid())
        })
    }

    /// Keeps what the judge said. A submission whose judging was stopped stays due.
    pub fn conclude(&self, id: i64, judged: &Result<Report, JudgeError>) -> Result<(), StoreError> {
        match judged {
            Ok(report) => self.record(id, report),
            Err(JudgeError::Cancelled) => Ok(()),
            Err(fault) => self.record_fault(id, &Text::new(|lang| fault.message(lang))),
        }
    }

    /// Gives a submission its verdict, in place of any earlier one.
    fn record(&self, id: i64, report: &Report) -> Result<(), StoreError> {
        let query = "UPDATE submissions SET due = FALSE, fault = NULL, verdict = ?, passed = ?,
                     total = ?, score = ?, mistake = ?, report = ? WHERE id = ?";
        let (verdict, passed, total) =
            (report.verdict.code(), report.passed as i64, report.total as i64);
        let score = report.score.as_ref().map(json);
        let mistake = report.mistake.as_ref().map(|mistake| &mistake.id);
        self.change(query, params![verdict, passed, total, score, mistake, json(report), id])
    }

    /// Says why a submission could not be judged.
    pub fn record_fault(&self, id: i64, fault: &Text) -> Result<(), StoreError> {
        let query = "UPDATE submissions SET due = FALSE, fault = ? WHERE id = ?";
        self.change(query, params![json(fault), id])
    }

    /// Makes all of a problem's submissions due.
    pub fn reopen(&self, key: &str) -> Result<(), StoreError> {
        self.change("UPDATE submissions SET due = TRUE WHERE key = ?", [key])
    }

    /// Makes those of a problem's submissions due that could not be judged.
    pub fn reopen_failed(&self, key: &str) -> Result<(), StoreError> {
        self.change("UPDATE submissions SET due = TRUE WHERE key = ? AND fault NOT NULL", [key])
    }

    /// The submissions that are to be judged, the oldest first.
    pub fn due(&self) -> Result<Vec<Summary>, StoreError> {
        self.summaries("INDEXED BY submissions_due WHERE due ORDER BY id", [])
    }

    /// Those of a problem's submissions that could not be judged, the oldest first.
    pub fn failed(&self, key: &str) -> Result<Vec<Summary>, StoreError> {
        self.summaries("WHERE key = ? AND fault NOT NULL ORDER BY id", [key])
    }

    pub fn holdups(&self) -> Result<Vec<Holdup>, StoreError> {
        let query = "SELECT key, count(*), max(id), fault FROM submissions
                     WHERE fault NOT NULL AND NOT due GROUP BY key";
        self.rows(query, [], |row| {
            let (key, submissions, latest, Json(fault)) = row.try_into()?;
            Ok(Holdup { key, submissions, latest, fault })
        })
    }

    /// A learner's submissions, to the problem with this key or to all, the newest first.
    pub fn submissions(
        &self,
        learner: LearnerId,
        key: Option<&str>,
    ) -> Result<Vec<Summary>, StoreError> {
        let filter = "WHERE learner = ?1 AND (?2 IS NULL OR key = ?2) ORDER BY id DESC";
        self.summaries(filter, params![learner.0, key])
    }

    /// The submission with this number, whoever made it.
    pub fn submission(&self, id: i64) -> Result<Option<Submission>, StoreError> {
        let query = format!("SELECT {SUMMARY}, source, report FROM submissions WHERE id = ?");
        let read = |row: &Row<'_>| {
            let report = row.get::<_, Option<_>>("report")?.map(|Json(report)| report);
            Ok(Submission { summary: summary(row)?, source: row.get("source")?, report })
        };
        self.with(|connection| connection.query_row(&query, [id], read).optional())
    }

    fn summaries(&self, filter: &str, values: impl Params) -> Result<Vec<Summary>, StoreError> {
        self.rows(&format!("SELECT {SUMMARY} FROM submissions {filter}"), values, summary)
    }
}

fn summary(row: &Row<'_>) -> rusqlite::Result<Summary> {
    let state = match (row.get("verdict")?, row.get("due")?, row.get("fault")?) {
        (Some(verdict), _, _) => State::Judged(Outcome {
            verdict,
            passed: row.get("passed")?,
            total: row.get("total")?,
            score: row.get::<_, Option<_>>("score")?.map(|Json(score)| score),
        }),
        (None, false, Some(Json(fault))) => State::Failed(fault),
        _ => State::Waiting,
    };
    Ok(Summary {
        id: row.get("id")?,
        learner: LearnerId(row.get("learner")?),
        problem: row.get("problem")?,
        key: row.get("key")?,
        language: row.get("language")?,
        state,
        is_due: row.get("due")?,
        time: row.get("utc")?,
        local_time: row.get("local")?,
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
