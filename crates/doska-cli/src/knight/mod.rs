//! `doska knight`: tours, single moves of a tour, and the check of an answer.

mod at;
mod board;
mod check;
mod drawing;
mod progress;
mod tour;

use clap::Subcommand;

use crate::context::Context;
use crate::failure::{Exit, Failure};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Find a tour of the board, or prove that there is none
    Tour(tour::Args),

    /// Look up one move of a rectangle's tour, without building the rest
    At(at::Args),

    /// Verify a tour, or a proof that there is none
    Check(check::Args),
}

pub(crate) fn run(command: Command, context: &Context) -> Result<Exit, Failure> {
    match command {
        Command::Tour(args) => tour::run(args, context),
        Command::At(args) => at::run(args, context),
        Command::Check(args) => check::run(args, context),
    }
}
