//! `doska serve`: the practice site.

use std::io::Write;

use clap::Args;
use doska::{Lang, Message};
use doska_web::{Options, Server, StartError};
use doska_words::say;
use serde::Serialize;

use crate::context::Context;
use crate::failure::{Exit, Failure, warn};
use crate::output;

#[derive(Args)]
pub(crate) struct ServeArgs {
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,

    #[arg(long)]
    no_open: bool,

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
    doska_judge::with_resident_compilers(|| server.run())
        .map_err(|error| Failure::Failed(say!(lang, server_failed, error)))?;
    Ok(Exit::Answered)
}

fn advice(for_class: bool, lang: Lang) -> String {
    if for_class { say!(lang, serving_class) } else { say!(lang, serving_alone) }
}
