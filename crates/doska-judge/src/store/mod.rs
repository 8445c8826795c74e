//! History, in SQLite.
//!
//! A write is on the disk when its call returns, and several processes may share one store.

mod choices;
mod error;
mod figures;
mod learners;
mod submissions;

use std::fs::{self, DirBuilder};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Params, Row, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use choices::Votes;
pub use error::StoreError;
pub use figures::{CommonMistake, Counters, Standing, Standings};
pub use learners::Learner;
pub use submissions::{Holdup, Outcome, State, Submission, Summary};

const FILE: &str = "history.db";

/// The steps from an empty file to today's schema. Their number is the schema's version.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql"), include_str!("schema-2.sql")];

/// How long to wait for another judge's write.
const PATIENCE: Duration = Duration::from_secs(60);

/// Who submitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LearnerId(pub i64);

impl LearnerId {
    /// The machine's owner, in the terminal and on their own page.
    pub const OWNER: Self = Self(0);
}

/// `$DOSKA_HOME`, or else our folder among the platform's data.
pub fn home() -> Result<PathBuf, StoreError> {
    match std::env::var_os("DOSKA_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => dirs::data_dir().map(|data| data.join("doska")).ok_or(StoreError::NoHome),
    }
}

/// An open history. Threads may share it.
pub struct Store {
    path: PathBuf,
    connection: Mutex<Connection>,
}

impl Store {
    /// Opens the history in `home`, making both if need be. One that is damaged or from a newer
    /// release is refused, and left as it is.
    pub fn open(home: &Path) -> Result<Self, StoreError> {
        let path = home.join(FILE);
        let made = DirBuilder::new().recursive(true).mode(0o700).create(home);
        made.map_err(|error| StoreError::failed(&path, error))?;
        // The rollback journal, SQLite's default, needs no shared memory: it is safe in a home
        // folder on a network, and reading changes nothing.
        let connection =
            Connection::open(&path).map_err(|error| StoreError::failed(&path, error))?;
        let store = Self { path, connection: Mutex::new(connection) };
        let found = store.with(|connection| {
            connection.busy_timeout(PATIENCE)?;
            // A commit is the journal's removal, which only this setting makes durable.
            connection.pragma_update(None, "synchronous", "EXTRA")?;
            version(connection)
        })?;
        if found > MIGRATIONS.len() {
            return Err(StoreError::Newer { path: store.path, version: found });
        }
        if !store.with(|connection| is_whole(connection, &store.path))? {
            return Err(StoreError::Damaged { path: store.path });
        }
        if found < MIGRATIONS.len() {
            store.transaction(migrate)?;
        }
        if found == 0 {
            // It will hold the site's secrets. A disk that knows no modes is no reason to stop.
            let _ = fs::set_permissions(&store.path, PermissionsExt::from_mode(0o600));
        }
        Ok(store)
    }

    /// Like [`Store::open`], for reading: where there is no history yet, none is made.
    pub fn open_existing(home: &Path) -> Result<Option<Self>, StoreError> {
        home.join(FILE).exists().then(|| Self::open(home)).transpose()
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut connection).map_err(|error| StoreError::of_sqlite(&self.path, &error))
    }

    /// Does all of `work` or none, with no other writer in between.
    fn transaction<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.with(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let done = work(&transaction)?;
            transaction.commit().map(|()| done)
        })
    }

    fn change(&self, query: &str, values: impl Params) -> Result<(), StoreError> {
        self.with(|connection| connection.execute(query, values).map(drop))
    }

    fn rows<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        self.with(|connection| connection.prepare(query)?.query_map(values, read)?.collect())
    }
}

fn version(connection: &Connection) -> rusqlite::Result<usize> {
    connection.pragma_query_value(None, "user_version", |row| Ok(row.get::<_, u32>(0)? as usize))
}

/// SQLite misses a cut within the last page, and takes a file of one byte for a new one.
fn is_whole(connection: &Connection, path: &Path) -> rusqlite::Result<bool> {
    // Reading keeps writers off the file until it has been measured.
    let reading = connection.unchecked_transaction()?;
    version(&reading)?;
    let page: u32 = reading.pragma_query_value(None, "page_size", |row| row.get(0))?;
    Ok(fs::metadata(path).is_ok_and(|file| file.len() % u64::from(page) == 0))
}

fn migrate(connection: &Connection) -> rusqlite::Result<()> {
    // Another process may have got here first.
    for (step, version) in MIGRATIONS.iter().zip(1_u32..).skip(version(connection)?) {
        connection.execute_batch(step)?;
        connection.pragma_update(None, "user_version", version)?;
    }
    Ok(())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only strings for keys")
}

/// A column that [`json`] wrote.
struct Json<T>(T);

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(|it| FromSqlError::Other(it.into()))
    }
}
