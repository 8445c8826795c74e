//! `doska othello`.

mod legal;
mod moves;
mod perft;
mod replay;
mod summary;

use std::str::FromStr;

use clap::Subcommand;
use doska::Lang;
use doska::text::ParseError;

use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::input;

#[derive(Subcommand)]
pub(crate) enum Command {
    Legal(legal::Args),
    Moves(moves::Args),
    Replay(replay::Args),
    Perft(perft::Args),
}

pub(crate) fn run(command: Command, context: &Context) -> Result<Exit, Failure> {
    match command {
        Command::Legal(args) => legal::run(args, context),
        Command::Moves(args) => moves::run(args, context),
        Command::Replay(args) => replay::run(args, context),
        Command::Perft(args) => perft::run(args, context),
    }
}

/// Reads a flag's value here rather than in clap, so that its error is in the user's language.
fn flag<T>(name: &str, value: Option<&str>, lang: Lang) -> Result<Option<T>, Failure>
where
    T: FromStr<Err = ParseError>,
{
    value.map(str::parse).transpose().map_err(|error| input::refused(name, &error, lang))
}
