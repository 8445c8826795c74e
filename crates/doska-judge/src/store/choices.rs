//! What people choose on the practice site: votes, settings, and the problems that a class sees.

use std::collections::HashSet;

use rusqlite::{Row, params};

use super::{LearnerId, Store, StoreError};

/// Answers to "Met this in a real interview?"
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Votes {
    pub yes: u32,
    pub no: u32,
    /// That of the learner who asks.
    pub own: Option<bool>,
}

impl Store {
    /// Replaces the learner's earlier vote, if any.
    pub fn vote(&self, key: &str, learner: LearnerId, yes: bool) -> Result<(), StoreError> {
        let query = "REPLACE INTO votes (key, learner, yes) VALUES (?, ?, ?)";
        self.change(query, params![key, learner.0, yes])
    }

    pub fn votes(&self, key: &str, asker: Option<LearnerId>) -> Result<Votes, StoreError> {
        let query = "SELECT count(*) FILTER (WHERE yes), count(*) FILTER (WHERE NOT yes),
                            max(yes) FILTER (WHERE learner = ?)
                     FROM votes WHERE key = ?";
        let read = |row: &Row<'_>| row.try_into().map(|(yes, no, own)| Votes { yes, no, own });
        self.with(|connection| {
            connection.query_row(query, params![asker.map(|id| id.0), key], read)
        })
    }

    pub fn setting(&self, name: &str) -> Result<Option<String>, StoreError> {
        Ok(self.rows("SELECT value FROM settings WHERE key = ?", [name], |row| row.get(0))?.pop())
    }

    pub fn set(&self, name: &str, value: &str) -> Result<(), StoreError> {
        self.change("REPLACE INTO settings (key, value) VALUES (?, ?)", [name, value])
    }

    /// The keys of the problems that the class does not see.
    pub fn hidden(&self) -> Result<HashSet<String>, StoreError> {
        self.rows("SELECT key FROM hidden", [], |row| row.get(0)).map(HashSet::from_iter)
    }

    /// Hides these problems, and shows all others.
    pub fn hide_only(&self, keys: &[&str]) -> Result<(), StoreError> {
        self.transaction(|connection| {
            connection.execute("DELETE FROM hidden", [])?;
            let mut hide = connection.prepare("REPLACE INTO hidden VALUES (?)")?;
            keys.iter().try_for_each(|key| hide.execute([key]).map(drop))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
