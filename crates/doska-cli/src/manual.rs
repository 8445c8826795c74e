//! Shell completions and the manual page, both made from the command line's definition.

use std::io::{self, Write};

use clap::Args;
use clap_mangen::Man;
use doska::Lang;

use crate::failure::{Exit, Failure};
use crate::{help, output};

#[derive(Args)]
pub(crate) struct CompletionsArgs {
    shell: clap_complete::Shell,
}

pub(crate) fn completions(args: CompletionsArgs, lang: Lang) -> Result<Exit, Failure> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut help::command(lang), "doska", &mut script);
    let mut out = output::stdout()?;
    out.write_all(&script)?;
    out.flush()?;
    Ok(Exit::Answered)
}

/// One page for all commands, so that `man doska` needs nothing else installed.
pub(crate) fn page(lang: Lang) -> Result<Exit, Failure> {
    let mut root = help::command(lang).disable_help_subcommand(true);
    root.build();
    let mut out = output::stdout()?;
    let man = Man::new(root.clone());
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    man.render_synopsis_section(&mut out)?;
    man.render_options_section(&mut out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in root.get_subcommands() {
        describe(command, lang, &mut out)?;
    }
    writeln!(out, ".SH NOTES")?;
    verbatim(&root.get_after_help().map(ToString::to_string).unwrap_or_default(), &mut out)?;
    out.flush()?;
    Ok(Exit::Answered)
}

fn describe(command: &clap::Command, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|inner| describe(inner, lang, out));
    }
    writeln!(out, ".SS {}", command.get_bin_name().unwrap_or(command.get_name()))?;
    let help = command.clone().term_width(72).render_long_help();
    verbatim(&help::translated(help.to_string(), lang), out)
}

fn verbatim(text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, ".nf")?;
    for line in text.lines() {
        writeln!(
            out,
            "\\&{}",
            line.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq")
        )?;
    }
    writeln!(out, ".fi")
}
