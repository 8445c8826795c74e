//! Help and usage errors in the user's language.
//!
//! The command line is defined without words, so that parsing it reads no catalogue.
//! `words/en/help.ftl` says how a command or a flag finds its own.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Arg, Command, CommandFactory};
use doska::Lang;

use crate::args::Cli;
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output::printable;
use crate::words::{HELP, USAGE};

/// The command line with its help.
pub(crate) fn command(lang: Lang) -> Command {
    worded(Cli::command(), &[], lang)
}

/// Prints the help, the version or the usage error that `args` lead to.
pub(crate) fn report(args: &[OsString]) -> Exit {
    let lang = Context::new(false, named_language(args)).lang;
    let usage = command(lang).try_get_matches_from(args).expect_err("they were refused before");
    if usage.use_stderr() {
        // The message quotes the user's arguments.
        let message = translated(usage.render().to_string(), lang);
        let _ = write!(io::stderr(), "{}", printable(&message));
        return Exit::BadInput;
    }
    let help = translated(usage.render().ansi().to_string(), lang);
    write!(anstream::stdout(), "{help}")
        .map_or_else(|error| Failure::from(error).report(lang), |()| Exit::Answered)
}

/// Puts clap's own phrases into `lang`.
pub(crate) fn translated(text: String, lang: Lang) -> String {
    let ids = USAGE.source(Lang::En.code()).lines().filter_map(|line| line.split_once(" = "));
    ids.fold(text, |text, (id, _)| {
        match [Lang::En, lang].map(|lang| USAGE.find(lang.code(), id, &[])) {
            [Some(english), Some(translation)] => text.replace(&english, &translation),
            _ => text,
        }
    })
}

/// The value of `--lang`. Clap stops at `--help` or at an error, which may stand before it.
fn named_language(args: &[OsString]) -> Option<Lang> {
    let mut args = args.iter().map(|arg| arg.to_string_lossy()).take_while(|arg| arg != "--");
    let flag = args.find(|arg| arg == "--lang" || arg.starts_with("--lang="))?;
    match flag.split_once('=') {
        Some((_, tag)) => Lang::from_tag(tag),
        None => Lang::from_tag(&args.next()?),
    }
}

fn worded(command: Command, parents: &[&str], lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let path = [parents, &[&name]].concat();
    let find = |id: &str| HELP.find(lang.code(), id, &[]);
    let id = path.join("-");
    let Some(about) = find(&format!("{id}-about")) else { return command };
    command
        .about(about)
        .after_help(find(&format!("{id}-after")).unwrap_or_default())
        .mut_args(|arg| {
            let Some(help) = ids_of(&arg, &path).iter().find_map(|id| find(id)) else { return arg };
            match help.split_once('\n') {
                Some((summary, _)) => arg.help(summary.to_owned()).long_help(help),
                None => arg.help(help),
            }
        })
        .mut_subcommands(|inner| worded(inner, &path, lang))
}

/// The ids that may hold the help of `arg`: its command's, then those of the parents.
fn ids_of(arg: &Arg, path: &[&str]) -> Vec<String> {
    let name = arg.get_long().unwrap_or(arg.get_id().as_str());
    (1..=path.len()).rev().map(|len| format!("{}--{name}", path[..len].join("-"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each thing under `command` that needs words, the ids that may hold them.
    fn wanted(command: &Command, parents: &[&str]) -> Vec<Vec<String>> {
        let path = [parents, &[command.get_name()]].concat();
        let mut all = Vec::from(["-about", "-after"].map(|part| vec![path.join("-") + part]));
        let shown = command.get_arguments().filter(|arg| !arg.is_hide_set());
        all.extend(shown.map(|arg| ids_of(arg, &path)));
        let shown = command.get_subcommands().filter(|inner| !inner.is_hide_set());
        all.extend(shown.flat_map(|inner| wanted(inner, &path)));
        all
    }

    /// The build has checked that every language has the ids that English has.
    #[test]
    fn the_catalogue_has_the_help_of_every_command_and_flag_and_no_other() {
        let lines = HELP.source("en").lines().filter(|line| line.starts_with("doska"));
        let known: Vec<&str> = lines.filter_map(|line| line.split(' ').next()).collect();
        let (mut used, mut missing) = (Vec::new(), Vec::new());
        for ids in wanted(&Cli::command(), &[]) {
            match ids.iter().find(|id| known.contains(&id.as_str())) {
                Some(id) => used.push(id.clone()),
                None => missing.push(ids[0].clone()),
            }
        }
        assert!(missing.is_empty(), "add to words/*/help.ftl: {missing:?}");
        let spare: Vec<_> = known.iter().filter(|id| !used.contains(&id.to_string())).collect();
        assert!(spare.is_empty(), "no command or flag has these: {spare:?}");
    }
}
