//! History, in SQLite.
//!
//! A write is on the disk when its call returns, and several processes may share one store.

mod class;
mod error;
mod submissions;

use std::fs::{self, DirBuilder};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

pub use class::{Learner, Votes};
pub use error::StoreError;
pub use submissions::{Counters, Standing, Submission, Summary};

const FILE: &str = "history.db";

/// The steps from an empty file to today's schema. Their number is the schema's version.
const MIGRATIONS: &[&str] = &[include_str!("schema.sql")];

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
    /// Opens the history in `home`, making both if need be. One from a newer release is refused,
    /// and left as it is.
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
            migrate(connection)
        })?;
        if found > MIGRATIONS.len() {
            return Err(StoreError::Newer { path: store.path, version: found });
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
        work(&mut connection).map_err(|error| StoreError::failed(&self.path, error))
    }
}

/// Brings an older schema up to date, and returns the version that it found.
fn migrate(connection: &mut Connection) -> rusqlite::Result<usize> {
    let version =
        |connection: &Connection| {
            connection
                .pragma_query_value(None, "user_version", |row| Ok(row.get::<_, u32>(0)? as usize))
        };
    let found = version(connection)?;
    if found >= MIGRATIONS.len() {
        return Ok(found);
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have got here first.
    let found = version(&transaction)?;
    for (step, version) in MIGRATIONS.iter().zip(1_u32..).skip(found) {
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    transaction.commit()?;
    Ok(found)
}
