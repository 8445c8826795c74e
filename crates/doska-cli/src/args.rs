//! The top of the command line. Each command's own arguments live in its module, and all
//! help in `words/*/help.ftl`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use doska::Lang;

use crate::{knight, manual, othello, practice, snakes};

#[derive(Parser)]
#[command(name = "doska", bin_name = "doska", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[arg(long, global = true, display_order = 900)]
    pub(crate) json: bool,
    #[arg(long, global = true, display_order = 901, ignore_case = true, value_parser = language())]
    pub(crate) lang: Option<Lang>,
}

// Keep this order: snakes, knight, othello, practice, serve, then these two.
#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(subcommand)]
    Snakes(snakes::Command),
    #[command(subcommand)]
    Knight(knight::Command),
    #[command(subcommand)]
    Othello(othello::Command),
    #[command(flatten)]
    Practice(practice::Command),
    Serve(crate::serve::ServeArgs),
    Completions(manual::CompletionsArgs),
    Man,
}

fn language() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::ALL.iter().map(|lang| lang.code()))
        .map(|tag| Lang::from_tag(&tag).unwrap_or_default())
}
