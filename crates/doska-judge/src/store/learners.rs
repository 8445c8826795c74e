//! The members of a class, and their sessions.

use rusqlite::{Connection, OptionalExtension, Row, params};
use unicode_normalization::UnicodeNormalization;

use super::{LearnerId, Store, StoreError};

/// A member of a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learner {
    pub id: LearnerId,
    pub name: String,
    /// What they give to come back under their name. Their teacher may read it.
    pub code: String,
    /// Whether they have said that they wrote it down.
    pub knows_code: bool,
    /// What a browser knows them by. It stays when their name changes.
    pub badge: String,
}

impl Store {
    /// A new learner, unless the name is taken.
    pub fn enrol(&self, name: &str, code: &str) -> Result<Option<Learner>, StoreError> {
        self.transaction(|connection| {
            if !namesakes(connection, name)?.is_empty() {
                return Ok(None);
            }
            let query = "INSERT INTO learners (name, secret, knows_code) VALUES (?, ?, FALSE)";
            connection.execute(query, [name, code])?;
            let query = "UPDATE learners SET badge = id || ' ' || name WHERE id = ? RETURNING *";
            connection.query_row(query, [connection.last_insert_rowid()], learner).map(Some)
        })
    }

    /// Who has this name, however it is spelt. An earlier release may have let in several.
    pub fn namesakes(&self, name: &str) -> Result<Vec<Learner>, StoreError> {
        self.with(|connection| namesakes(connection, name))
    }

    /// The whole class, by name.
    pub fn learners(&self) -> Result<Vec<Learner>, StoreError> {
        let mut class = self.rows("SELECT * FROM learners", [], learner)?;
        class.sort_by_cached_key(|learner| folded(&learner.name));
        Ok(class)
    }

    /// `None` for the machine's owner too.
    pub fn learner(&self, id: LearnerId) -> Result<Option<Learner>, StoreError> {
        Ok(self.rows("SELECT * FROM learners WHERE id = ?", [id.0], learner)?.pop())
    }

    pub fn note_code_known(&self, id: LearnerId) -> Result<(), StoreError> {
        self.change("UPDATE learners SET knows_code = TRUE WHERE id = ?", [id.0])
    }

    /// Whether it was done: not if the name is another's.
    pub fn rename(&self, id: LearnerId, name: &str) -> Result<bool, StoreError> {
        self.transaction(|connection| {
            let is_free = namesakes(connection, name)?.iter().all(|learner| learner.id == id);
            let query = "UPDATE learners SET name = ? WHERE id = ?";
            Ok(is_free && connection.execute(query, params![name, id.0])? > 0)
        })
    }

    /// Gives all that `from` has to `into`, whose name and code stay. Whether both exist and differ.
    pub fn merge(&self, from: LearnerId, into: LearnerId) -> Result<bool, StoreError> {
        self.transaction(|connection| {
            let query = "SELECT count(*) = 2 FROM learners WHERE id IN (?, ?)";
            if !connection.query_row(query, [from.0, into.0], |row| row.get::<_, bool>(0))? {
                return Ok(false);
            }
            for table in BELONGINGS {
                // Where both have voted, one vote is left behind.
                let query = format!("UPDATE OR IGNORE {table} SET learner = ? WHERE learner = ?");
                connection.execute(&query, [into.0, from.0])?;
            }
            remove(connection, from).map(|()| true)
        })
    }

    /// Deletes a learner with their submissions.
    pub fn remove(&self, learner: &Learner) -> Result<(), StoreError> {
        self.transaction(|connection| remove(connection, learner.id))
    }

    /// `form` names the form that was sent, for [`Store::session_from`].
    pub fn start_session(
        &self,
        session: &str,
        learner: &Learner,
        form: Option<&str>,
    ) -> Result<(), StoreError> {
        let query = "INSERT INTO sessions (token, learner, badge, form) VALUES (?, ?, ?, ?)";
        self.change(query, params![session, learner.id.0, learner.badge, form])
    }

    /// The session that this form has already started under this name.
    pub fn session_from(&self, form: &str, name: &str) -> Result<Option<String>, StoreError> {
        let query = "SELECT token FROM sessions JOIN learners ON id = learner
                     WHERE form = ? AND name = ?";
        self.with(|connection| connection.query_row(query, [form, name], |it| it.get(0)).optional())
    }

    /// Whose session this is, unless it has ended.
    pub fn learner_in(&self, session: &str) -> Result<Option<Learner>, StoreError> {
        let query = "SELECT id, name, secret, knows_code, sessions.badge
                     FROM sessions JOIN learners ON id = learner WHERE token = ?";
        Ok(self.rows(query, [session], learner)?.pop())
    }

    pub fn end_session(&self, session: &str) -> Result<(), StoreError> {
        self.change("DELETE FROM sessions WHERE token = ?", [session])
    }
}

/// The tables with a `learner` column.
const BELONGINGS: [&str; 3] = ["submissions", "sessions", "votes"];

fn remove(connection: &Connection, id: LearnerId) -> rusqlite::Result<()> {
    for table in BELONGINGS {
        connection.execute(&format!("DELETE FROM {table} WHERE learner = ?"), [id.0])?;
    }
    connection.execute("DELETE FROM learners WHERE id = ?", [id.0]).map(drop)
}

fn namesakes(connection: &Connection, name: &str) -> rusqlite::Result<Vec<Learner>> {
    let letters = |name: &str| folded(name).replace(char::is_whitespace, "");
    let mut query = connection.prepare("SELECT * FROM learners")?;
    let mut class = query.query_map([], learner)?.collect::<rusqlite::Result<Vec<_>>>()?;
    let wanted = letters(name);
    class.retain(|learner| letters(&learner.name) == wanted);
    Ok(class)
}

/// SQLite folds the case of ASCII alone.
fn folded(name: &str) -> String {
    name.nfkc().collect::<String>().to_lowercase().replace('ё', "е").replace('\u{ad}', "")
}

fn learner(row: &Row<'_>) -> rusqlite::Result<Learner> {
    Ok(Learner {
        id: LearnerId(row.get("id")?),
        name: row.get("name")?,
        code: row.get("secret")?,
        knows_code: row.get("knows_code")?,
        badge: row.get("badge")?,
    })
}
