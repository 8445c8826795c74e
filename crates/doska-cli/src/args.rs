//! The top of the command line. Each command's own arguments live in its module.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use doska::Lang;

use crate::{knight, manual, othello, practice, snakes};

const EXAMPLES: &str = "\
Examples:
  echo 'board=[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]' | doska snakes solve --route
  doska knight tour --size 8x8 --start a1
  doska serve

Exit codes:
  0  answered (-1, False and \"no tour\" are answers)
  1  what was checked is wrong
  2  bad input or usage
  3  undecided within the time limit
  4  doska failed: a write, the store, the judge";

/// Exact solvers for three board puzzles, and a judge to practise them on
#[derive(Parser)]
#[command(name = "doska", bin_name = "doska", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,

    /// Print one JSON object per answer, a line each
    #[arg(long, global = true, display_order = 900)]
    pub(crate) json: bool,

    /// The language of statements, reasons and errors [default: from the locale]
    #[arg(long, global = true, display_order = 901, ignore_case = true, value_parser = language())]
    pub(crate) lang: Option<Lang>,
}

// Keep this order: snakes, knight, othello, practice, serve, then these two.
#[derive(Subcommand)]
pub(crate) enum Command {
    /// Snakes and ladders: the fewest throws
    #[command(subcommand, after_help = snakes::EXAMPLES)]
    Snakes(snakes::Command),

    /// The knight's tour: find one, look up a move, or check an answer
    #[command(subcommand, after_help = "Example:\n  doska knight tour --size 8x8 --start a1")]
    Knight(knight::Command),

    /// Othello: legal moves, game records and perft
    #[command(subcommand, after_help = othello::EXAMPLES)]
    Othello(othello::Command),

    #[command(flatten)]
    Practice(practice::Command),

    /// Start the practice site, for yourself or for a class
    Serve(crate::serve::ServeArgs),

    /// Print a shell's completion script
    Completions(manual::CompletionsArgs),

    /// Print the manual page, as roff
    #[command(after_help = "Example:\n  doska man > ~/.local/share/man/man1/doska.1")]
    Man,
}

fn language() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(["en", "ru"]).map(|tag| Lang::from_tag(&tag).unwrap_or_default())
}
