//! `doska._native`, the compiled half of the Python package. Internal: users import the typed
//! modules in `python/doska`, which re-export the calls that cannot afford a Python frame.

mod convert;
mod interrupt;
mod knight;
mod othello;
mod snakes;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::knight::{KnightBoard, KnightOutcome};
    #[pymodule_export]
    use crate::othello::{
        Replay, explain, flips, is_legal, is_legal_batch, legal_moves, perft, play,
    };
    #[pymodule_export]
    use crate::snakes::fewest_throws;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Both classes call themselves `Board`, the name that their public modules give them.
    #[pymodule_init]
    fn add_boards(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("OthelloBoard", module.py().get_type::<crate::othello::OthelloBoard>())?;
        module.add("SnakesBoard", module.py().get_type::<crate::snakes::SnakesBoard>())
    }

    /// Runs the `doska` command and returns its exit code.
    #[pyfunction]
    fn run_command(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| doska_cli::run(args))
    }
}
