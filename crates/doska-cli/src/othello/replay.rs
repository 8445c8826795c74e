//! `doska othello replay`.

use std::io::{self, Write};
use std::path::PathBuf;

use doska::Message;
use doska::internal::othello::draw_explanation;
use doska::othello::{self, Fault, Game, IllegalMove, RecordError, RecordErrorKind};
use serde::Serialize;

use super::summary::Summary;
use crate::context::Context;
use crate::failure::{self, Exit, Failure};
use crate::{input, output};

const EXAMPLES: &str = "\
It names each illegal move, goes on to the next game, and ends with a summary.
The exit code is 1 if a game is illegal, truncated or damaged.

Examples:
  echo f5d6c3d3c4 | doska othello replay
  doska othello replay WTH_2021.wtb club.pgn --explain";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Records in any of the formats, told apart by content
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// Print a line for each legal game too
    #[arg(long)]
    all: bool,

    /// Show the board at each illegal move, and why each direction fails
    #[arg(long)]
    explain: bool,
}

#[derive(Serialize)]
struct Answer<'a, G> {
    file: &'a str,
    #[serde(flatten)]
    game: G,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let mut report =
        Report { args: &args, context, out: output::stdout()?, summary: Summary::default() };
    let mut all_read = true;
    for path in &args.files {
        match input::open(Some(path), context.lang).and_then(|(name, file)| report.file(&name, file)) {
            // The other files still count.
            Err(refusal @ Failure::BadInput(_)) => {
                report.out.flush()?;
                refusal.report(context.lang);
                all_read = false;
            }
            other => other?,
        }
    }
    let Report { mut out, summary, .. } = report;
    if !context.json && summary.replayed() > 0 {
        writeln!(out, "{}", summary.message(context.lang))?;
    }
    out.flush()?;
    Ok(if !all_read || summary.replayed() == 0 {
        Exit::BadInput
    } else if summary.found_wrong() {
        Exit::Wrong
    } else {
        Exit::Answered
    })
}

struct Report<'a, W> {
    args: &'a Args,
    context: &'a Context,
    out: W,
    summary: Summary,
}

impl<W: Write> Report<'_, W> {
    fn file(&mut self, name: &str, file: impl io::Read) -> Result<(), Failure> {
        for item in othello::replay(file) {
            match item {
                Ok(game) => self.game(name, &game)?,
                Err(error) => self.error(name, &error)?,
            }
        }
        Ok(())
    }

    fn game(&mut self, name: &str, game: &Game) -> io::Result<()> {
        let lang = self.context.lang;
        self.summary.add_game(game);
        if self.context.json {
            return output::json_line(&mut self.out, &Answer { file: name, game: game.json(lang) });
        }
        if self.args.all || game.fault().is_some() {
            writeln!(self.out, "{}", output::printable(&format!("{name}: {}", game.message(lang))))?;
        }
        if self.args.explain
            && let Some(Fault::Illegal(_, reason)) = game.fault()
            && let IllegalMove::Occupied(square) | IllegalMove::NoFlips(square) = *reason
        {
            let why = game.position().board().explain(square, game.position().turn());
            writeln!(self.out, "{}\n", draw_explanation(&why, lang))?;
        }
        Ok(())
    }

    /// Warns of a game that is left out, or fails if the file as a whole is of no use.
    fn error(&mut self, name: &str, error: &RecordError) -> Result<(), Failure> {
        let lang = self.context.lang;
        let message = format!("{name}: {}", error.message(lang));
        match &error.kind {
            RecordErrorKind::Io(error) => return Err(input::unreadable(name, error, lang)),
            RecordErrorKind::UnknownFormat | RecordErrorKind::NoGames | RecordErrorKind::TooLong => {
                return Err(Failure::BadInput(message));
            }
            kind => self.summary.add_error(kind),
        }
        // Flushed first, so that a terminal shows the games in order.
        self.out.flush()?;
        failure::warn(lang, &message);
        Ok(())
    }
}
