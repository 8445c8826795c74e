//! Replaying game records, a game at a time.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::Mutex;

use doska::othello::{self, Game, RecordErrorKind};
use doska::{Lang, Message};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{OthelloBoard, Squares};
use crate::convert;

/// The fields of `doska.othello.Game`, in order.
type GameFields = (u64, Squares, u32, bool, OthelloBoard, Option<String>);

/// Yields the fields of each game, or the message for one that cannot be replayed.
#[pyclass(module = "doska._native")]
pub(crate) struct Replay {
    /// The lock is never taken; it makes the reader `Sync`.
    games: Mutex<othello::Replay<Box<dyn Read + Send>>>,
    lang: Lang,
}

#[pymethods]
impl Replay {
    #[staticmethod]
    fn of_bytes(records: &[u8], lang: &str) -> PyResult<Self> {
        Self::new(Box::new(Cursor::new(records.to_vec())), lang)
    }

    #[staticmethod]
    fn of_file(path: PathBuf, lang: &str) -> PyResult<Self> {
        let named = |error: std::io::Error| {
            std::io::Error::new(error.kind(), format!("{}: {error}", path.display()))
        };
        Self::new(Box::new(File::open(&path).map_err(named)?), lang)
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        match self.games.get_mut().ok().and_then(Iterator::next) {
            None => Ok(None),
            Some(Ok(game)) => fields(&game, self.lang).into_py_any(py).map(Some),
            Some(Err(error)) => match error.kind {
                RecordErrorKind::Io(error) => Err(error.into()),
                _ => error.message(self.lang).into_py_any(py).map(Some),
            },
        }
    }
}

impl Replay {
    fn new(source: Box<dyn Read + Send>, lang: &str) -> PyResult<Self> {
        Ok(Self { games: Mutex::new(othello::replay(source)), lang: convert::lang(lang)? })
    }
}

fn fields(game: &Game, lang: Lang) -> GameFields {
    (
        game.number(),
        game.moves().iter().map(|square| (square.row(), square.col())).collect(),
        game.passes(),
        game.position().is_finished(),
        OthelloBoard(game.position().board()),
        game.fault().map(|fault| fault.message(lang)),
    )
}
