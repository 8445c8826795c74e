//! The `doska` command. This Rust interface is internal: it exists so that the
//! binary and the Python package run the same code, and may change in any release.

#[cfg(target_os = "linux")]
mod allocator;
mod args;
mod context;
mod failure;
mod help;
mod input;
mod knight;
mod manual;
mod othello;
mod output;
mod picture;
mod practice;
mod serve;
mod snakes;
mod snippet;

doska_words::catalogue!();

use std::ffi::OsString;

use clap::Parser;

use args::{Cli, Command};
use context::Context;
use failure::{Exit, Failure};

/// Runs a command line, the program's name included, and returns its exit code.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let args: Vec<OsString> = args.into_iter().collect();
    let Ok(cli) = Cli::try_parse_from(&args) else { return help::report(&args) as u8 };
    let context = Context::new(cli.json, cli.lang);
    let outcome = doska_judge::interrupt::tidily(|| dispatch(cli.command, &context));
    outcome.unwrap_or_else(|failure| failure.report(context.lang)) as u8
}

fn dispatch(command: Command, context: &Context) -> Result<Exit, Failure> {
    match command {
        Command::Snakes(command) => snakes::run(command, context),
        Command::Knight(command) => knight::run(command, context),
        Command::Othello(command) => othello::run(command, context),
        Command::Practice(command) => practice::run(command, context),
        Command::Serve(args) => serve::run(args, context),
        Command::Completions(args) => manual::completions(args, context.lang),
        Command::Man => manual::page(context.lang),
    }
}
