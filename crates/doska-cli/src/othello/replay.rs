//! `doska othello replay`.

use std::io::{self, Write};
use std::path::PathBuf;

use doska::othello::{self, Fault, Game, IllegalMove, RecordError, RecordErrorKind, Scene, Square};
use doska::{Lang, Message};
use serde::Serialize;

use super::summary::Summary;
use crate::context::Context;
use crate::failure::{self, Exit, Failure};
use crate::{input, output, picture};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[arg(long)]
    all: bool,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "OUT.svg|OUT.png")]
    picture: Option<picture::Target>,
}

#[derive(Serialize)]
struct Answer<'a, G> {
    file: &'a str,
    #[serde(flatten)]
    game: G,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let mut report = Report {
        args: &args,
        context,
        out: output::stdout()?,
        summary: Summary::default(),
        featured: None,
    };
    let mut all_read = true;
    for path in &args.files {
        match input::open(Some(path), context.lang)
            .and_then(|(name, file)| report.file(&name, file))
        {
            // The other files still count.
            Err(refusal @ Failure::BadInput(_)) => {
                report.out.flush()?;
                refusal.report(context.lang);
                all_read = false;
            }
            other => other?,
        }
    }
    let Report { mut out, summary, featured, .. } = report;
    if let (Some(target), Some(game)) = (&args.picture, &featured) {
        target.save(&svg(game, context.lang), context.lang)?;
    }
    if !context.json && summary.replayed() > 0 {
        // Of a single game, the score is worth more than the totals.
        if let Some(game) = featured.filter(|game| game.fault().is_none())
            && summary.replayed() == 1
            && !args.all
        {
            writeln!(out, "{}", game.message(context.lang))?;
        }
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

/// The square of an illegal move, where the board alone shows what is wrong with it.
fn refused_square(game: &Game) -> Option<Square> {
    match game.fault()? {
        Fault::Illegal(square, IllegalMove::Occupied(_) | IllegalMove::NoFlips(_)) => *square,
        _ => None,
    }
}

fn svg(game: &Game, lang: Lang) -> String {
    let position = game.position();
    let scene = match refused_square(game) {
        Some(square) => Scene::Move(square, position.turn()),
        None if position.is_finished() => Scene::Board,
        None => Scene::Moves(position.turn()),
    };
    othello::svg(&position.board(), scene, lang)
}

struct Report<'a, W> {
    args: &'a Args,
    context: &'a Context,
    out: W,
    summary: Summary,
    /// The first illegal game or, until there is one, the first game.
    featured: Option<Game>,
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
        let is_illegal = game.fault().is_some();
        if self.featured.as_ref().is_none_or(|shown| is_illegal && shown.fault().is_none()) {
            self.featured = Some(game.clone());
        }
        if self.context.json {
            return output::json_line(&mut self.out, &Answer { file: name, game: game.json(lang) });
        }
        if self.args.all || is_illegal {
            writeln!(
                self.out,
                "{}",
                output::printable(&format!("{name}: {}", game.message(lang)))
            )?;
        }
        if self.args.explain
            && let Some(square) = refused_square(game)
        {
            let why = game.position().board().explain(square, game.position().turn());
            writeln!(self.out, "{}\n{}\n", why.diagram(lang), why.message(lang))?;
        }
        Ok(())
    }

    /// Warns of a game that is left out, or fails if the file as a whole is of no use.
    fn error(&mut self, name: &str, error: &RecordError) -> Result<(), Failure> {
        let lang = self.context.lang;
        let message = format!("{name}: {}", error.message(lang));
        match &error.kind {
            RecordErrorKind::Io(error) => return Err(input::unreadable(name, error, lang)),
            RecordErrorKind::UnknownFormat
            | RecordErrorKind::NoGames
            | RecordErrorKind::TooLong => {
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
