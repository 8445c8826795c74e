//! Shell completions and the manual page, both made from the command line's definition.

use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_mangen::Man;

use crate::args::Cli;
use crate::failure::{Exit, Failure};
use crate::output;

#[derive(Args)]
#[command(after_help = "Example:\n  source <(doska completions bash)")]
pub(crate) struct CompletionsArgs {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub(crate) fn completions(args: CompletionsArgs) -> Result<Exit, Failure> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "doska", &mut script);
    let mut out = output::stdout()?;
    out.write_all(&script)?;
    out.flush()?;
    Ok(Exit::Answered)
}

/// One page for all commands, so that `man doska` needs nothing else installed.
pub(crate) fn page() -> Result<Exit, Failure> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let mut out = output::stdout()?;
    let man = Man::new(root.clone());
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    man.render_synopsis_section(&mut out)?;
    man.render_options_section(&mut out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in root.get_subcommands() {
        describe(command, &mut out)?;
    }
    writeln!(out, ".SH NOTES")?;
    verbatim(&root.get_after_help().map(ToString::to_string).unwrap_or_default(), &mut out)?;
    out.flush()?;
    Ok(Exit::Answered)
}

fn describe(command: &clap::Command, out: &mut impl Write) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|inner| describe(inner, out));
    }
    writeln!(out, ".SS {}", command.get_bin_name().unwrap_or(command.get_name()))?;
    verbatim(&command.clone().term_width(72).render_long_help().to_string(), out)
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
