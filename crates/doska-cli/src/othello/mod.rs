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

pub(crate) const EXAMPLES: &str = "\
Examples:
  doska othello legal board.txt --move d3 --color B --explain
  doska othello replay WTH_2021.wtb";

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Say whether a move is legal: True or False
    Legal(legal::Args),
    /// List the legal moves of each position
    Moves(moves::Args),
    /// Check every move of game records: transcripts, PGN, GGF or WTHOR
    Replay(replay::Args),
    /// Count the ways to play the first DEPTH plies of a game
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
    let refusal = |error: ParseError| Failure::BadInput(format!("{name}: {}", error.cause(lang)));
    value.map(str::parse).transpose().map_err(refusal)
}
