//! `doska serve`: the practice site.

use std::io::Write;

use clap::Args;
use doska::{Lang, Message, tr};
use doska_web::{Options, Server, StartError};
use serde::Serialize;

use crate::context::Context;
use crate::failure::{Exit, Failure, warn};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  doska serve
  doska serve --listen 0.0.0.0    # for a class: prints the learners' address, then the teacher's";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ServeArgs {
    /// The port; 0 takes a free one [default: the first free one from 8642]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Open the site to a class on this address, such as 0.0.0.0
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,

    /// Do not start a browser
    #[arg(long)]
    no_open: bool,

    /// Replace the tokens: old addresses stop working, and everybody is signed out
    #[arg(long)]
    new_tokens: bool,
}

#[derive(Serialize)]
struct Addresses<'a> {
    address: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    teacher: Option<&'a str>,
}

pub(crate) fn run(args: ServeArgs, context: &Context) -> Result<Exit, Failure> {
    let ServeArgs { port, listen, no_open, new_tokens } = args;
    let lang = context.lang;
    let server =
        Server::bind(&Options { port, listen, new_tokens }).map_err(|error| match error {
            StartError::Address(_) | StartError::NotIsolated(_) => {
                Failure::BadInput(error.message(lang))
            }
            _ => Failure::Failed(error.message(lang)),
        })?;

    let addresses = Addresses { address: server.address(), teacher: server.teacher_address() };
    let mut out = output::stdout()?;
    if context.json {
        output::json_line(&mut out, &addresses)?;
    } else {
        for address in [addresses.address].into_iter().chain(addresses.teacher) {
            writeln!(out, "{address}")?;
        }
    }
    out.flush()?;

    let _ = writeln!(std::io::stderr(), "{}", advice(addresses.teacher.is_some(), lang));
    let isolation = doska_judge::Isolation::detect();
    if !isolation.is_full() {
        warn(lang, &isolation.message(lang));
    }
    if !no_open {
        // Without a desktop there is no browser to start, and the address has been printed.
        let _ = open::that_detached(addresses.teacher.unwrap_or(addresses.address));
    }
    // The server ends by itself on the first Ctrl-C.
    let _caught = doska_judge::interrupt::catch();
    server.run().map_err(|error| {
        Failure::Failed(tr!(lang, "the server failed: {error}", "сбой сервера: {error}"))
    })?;
    Ok(Exit::Answered)
}

fn advice(for_class: bool, lang: Lang) -> String {
    if for_class {
        tr!(
            lang,
            "Give the first address to the class. The second is the teacher's: keep it to \
             yourself. Ctrl-C stops the server.",
            "Первый адрес — для класса. Второй — для преподавателя, не показывайте его. \
             Ctrl-C останавливает сервер."
        )
    } else {
        tr!(
            lang,
            "Open this address in a browser. Ctrl-C stops the server.",
            "Откройте этот адрес в браузере. Ctrl-C останавливает сервер."
        )
    }
}
