//! What the practice site keeps beside submissions: learners, their sessions and votes, settings.

use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};

use super::{LearnerId, Store, StoreError};

/// A member of a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learner {
    pub id: LearnerId,
    pub name: String,
    /// What they give to come back under their name. Their teacher may read it.
    pub code: String,
}

/// Answers to "Met this in a real interview?"
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Votes {
    pub yes: u32,
    pub no: u32,
    /// That of the learner who asks.
    pub own: Option<bool>,
}

impl Store {
    /// The learner with this name in any case, or else a new one with this code.
    pub fn enrol(&self, name: &str, code: &str) -> Result<Learner, StoreError> {
        self.with(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // SQLite folds the case of ASCII alone.
            let folded = name.to_lowercase();
            let mut known = learners(&transaction)?.into_iter();
            if let Some(learner) = known.find(|learner| learner.name.to_lowercase() == folded) {
                return Ok(learner);
            }
            transaction
                .execute("INSERT INTO learners (name, secret) VALUES (?, ?)", [name, code])?;
            let id = LearnerId(transaction.last_insert_rowid());
            transaction.commit()?;
            Ok(Learner { id, name: name.to_owned(), code: code.to_owned() })
        })
    }

    /// The whole class, by name.
    pub fn learners(&self) -> Result<Vec<Learner>, StoreError> {
        let mut class = self.with(|connection| learners(connection))?;
        class.sort_by_cached_key(|learner| learner.name.to_lowercase().replace('ё', "е"));
        Ok(class)
    }

    /// `None` for the machine's owner too.
    pub fn learner(&self, id: LearnerId) -> Result<Option<Learner>, StoreError> {
        let query = "SELECT id, name, secret FROM learners WHERE id = ?";
        self.with(|connection| connection.query_row(query, [id.0], learner).optional())
    }

    pub fn start_session(&self, session: &str, learner: LearnerId) -> Result<(), StoreError> {
        let query = "INSERT INTO sessions (token, learner) VALUES (?, ?)";
        self.with(|connection| connection.execute(query, params![session, learner.0]).map(drop))
    }

    /// Whose session this is, unless it has ended.
    pub fn learner_in(&self, session: &str) -> Result<Option<Learner>, StoreError> {
        let query = "SELECT id, name, secret FROM sessions JOIN learners ON id = learner
                     WHERE token = ?";
        self.with(|connection| connection.query_row(query, [session], learner).optional())
    }

    pub fn end_session(&self, session: &str) -> Result<(), StoreError> {
        let query = "DELETE FROM sessions WHERE token = ?";
        self.with(|connection| connection.execute(query, [session]).map(drop))
    }

    /// Replaces the learner's earlier vote, if any.
    pub fn vote(&self, problem: &str, learner: LearnerId, yes: bool) -> Result<(), StoreError> {
        let query = "REPLACE INTO votes (problem, learner, yes) VALUES (?, ?, ?)";
        self.with(|connection| {
            connection.execute(query, params![problem, learner.0, yes]).map(drop)
        })
    }

    pub fn votes(&self, problem: &str, asker: Option<LearnerId>) -> Result<Votes, StoreError> {
        let query = "SELECT count(*) FILTER (WHERE yes), count(*) FILTER (WHERE NOT yes),
                            max(yes) FILTER (WHERE learner = ?)
                     FROM votes WHERE problem = ?";
        let read = |row: &Row<'_>| row.try_into().map(|(yes, no, own)| Votes { yes, no, own });
        self.with(|connection| {
            connection.query_row(query, params![asker.map(|id| id.0), problem], read)
        })
    }

    pub fn setting(&self, key: &str) -> Result<Option<String>, StoreError> {
        let query = "SELECT value FROM settings WHERE key = ?";
        self.with(|connection| connection.query_row(query, [key], |row| row.get(0)).optional())
    }

    pub fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let query = "REPLACE INTO settings (key, value) VALUES (?, ?)";
        self.with(|connection| connection.execute(query, [key, value]).map(drop))
    }
}

fn learners(connection: &Connection) -> rusqlite::Result<Vec<Learner>> {
    connection.prepare("SELECT id, name, secret FROM learners")?.query_map([], learner)?.collect()
}

fn learner(row: &Row<'_>) -> rusqlite::Result<Learner> {
    Ok(Learner { id: LearnerId(row.get(0)?), name: row.get(1)?, code: row.get(2)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_belongs_to_one_learner_until_the_session_ends() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let first = store.enrol("Ученик", "first").unwrap();
        assert_eq!(store.enrol("УЧЕНИК", "second").unwrap(), first);
        store.start_session("session", first.id).unwrap();
        assert_eq!(store.learner_in("session").unwrap(), Some(first));
        store.end_session("session").unwrap();
        assert_eq!(store.learner_in("session").unwrap(), None);
    }

    #[test]
    fn a_learner_has_one_vote() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        for (learner, yes) in [(1, true), (2, true), (1, false)] {
            store.vote("snakes", LearnerId(learner), yes).unwrap();
        }
        let votes = |problem| store.votes(problem, Some(LearnerId(1))).unwrap();
        assert_eq!(votes("snakes"), Votes { yes: 1, no: 1, own: Some(false) });
        assert_eq!(votes("knight"), Votes { yes: 0, no: 0, own: None });
    }
}
