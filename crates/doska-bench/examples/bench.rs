//! Run it through `scripts/bench`, which builds the command and installs the peers.

use std::process::ExitCode;

fn main() -> ExitCode {
    match doska_bench::run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::from(2)
        }
    }
}
