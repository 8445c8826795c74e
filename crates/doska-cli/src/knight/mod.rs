//! `doska knight`: tours, single moves of a tour, and the check of an answer.

mod at;
mod board;
mod check;
mod drawing;
mod progress;
mod story;
mod tour;

use clap::Subcommand;

use crate::context::Context;
use crate::failure::{Exit, Failure};

#[derive(Subcommand)]
pub(crate) enum Command {
    Tour(tour::Args),
    At(at::Args),
    Check(check::Args),
}

pub(crate) fn run(command: Command, context: &Context) -> Result<Exit, Failure> {
    match command {
        Command::Tour(args) => tour::run(args, context),
        Command::At(args) => at::run(args, context),
        Command::Check(args) => check::run(args, context),
    }
}
