//! `doska stress`.

mod files;
mod report;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgGroup;
use doska::{Lang, Message};
use doska_judge::stress::{Error, Inputs, Like, Stage, Stress};
use doska_words::say;

use super::judging::{refused, unless_reader_left};
use super::{LanguageArg, terminal, waiting};
use crate::context::Context;
use crate::failure::{Exit, Failure, warn};

const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(group(ArgGroup::new("inputs").required(true)))]
pub(crate) struct Args {
    file: PathBuf,

    #[arg(long, value_name = "REFERENCE")]
    against: PathBuf,

    #[arg(long, value_name = "PROGRAM", group = "inputs")]
    generator: Option<PathBuf>,

    #[arg(long, value_name = "INPUT", num_args = 1.., group = "inputs")]
    like: Vec<PathBuf>,

    #[arg(long, value_name = "INPUT", num_args = 1.., group = "inputs")]
    input: Vec<PathBuf>,

    #[arg(long, value_name = "PROGRAM")]
    validator: Option<PathBuf>,

    #[arg(long, value_name = "PROGRAM")]
    checker: Option<PathBuf>,

    #[arg(long, value_name = "ERROR", alias = "float-tolerance", conflicts_with = "checker", value_parser = tolerance)]
    tolerance: Option<f64>,

    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,

    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    language: LanguageArg,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|it| (0.001..=1e6).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or("0.001 … 1000000")
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0).ok_or("0, 1e-6, 0.5 …")
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let stress = args.read(lang)?;
    let shape = match &stress.inputs {
        Inputs::Like(like) => Some(like.description().get(lang).to_owned()),
        _ => None,
    };
    if let Some(shape) = shape.as_deref().filter(|_| !context.json) {
        unless_reader_left(terminal::print(&report::of_shape(shape, lang)))?;
    }
    let outcome = waiting::with_spinner(lang, |spinner| {
        stress.run(&|stage| {
            if !spinner.is_hidden() {
                spinner.set_message(words(stage, lang));
            }
        })
    });
    let outcome = outcome.map_err(|error| match error {
        Error::Helper(why) => Failure::BadInput(why.message(lang)),
        Error::Judge(error) => refused(&error, lang),
    })?;
    outcome.warnings.iter().for_each(|warning| warn(lang, warning.get(lang)));

    // Saved before it is told, and told even if it could not be saved.
    let is_new = args.input.is_empty() && !outcome.is_interrupted;
    let saved =
        outcome.smallest.as_ref().filter(|_| is_new).map(|it| files::save(&args.file, it, lang));
    let test = saved.as_ref().and_then(|it| it.as_ref().ok());
    let saved_as = test.map(|test| (test.as_path(), args.again(test, stress.time_limit)));
    let told = report::Told { stress: &stress, outcome: &outcome, shape, saved_as, lang };
    unless_reader_left(match context.json {
        true => terminal::print_json([told.json()]),
        false => terminal::print(&told.text()),
    })?;
    saved.transpose()?;
    Ok(match outcome.verdict().is_accepted() {
        true if outcome.is_interrupted => Exit::Undecided,
        true => Exit::Answered,
        false => Exit::Wrong,
    })
}

impl Args {
    fn read(&self, lang: Lang) -> Result<Stress, Failure> {
        let helper = |path: &PathBuf| files::code(path, None, lang);
        let solution = files::code(&self.file, Some(self.language.of(&self.file, lang)?), lang)?;
        let (given, stated_limit) = files::inputs(&[&self.like[..], &self.input].concat(), lang)?;
        let inputs = match &self.generator {
            Some(generator) => Inputs::Generator(helper(generator)?),
            None if self.like.is_empty() => Inputs::Given(given),
            None => {
                let like = Like::new(given);
                let names =
                    Vec::from_iter(self.like.iter().map(|it| it.display().to_string())).join(", ");
                Inputs::Like(Box::new(
                    like.ok_or_else(|| Failure::BadInput(say!(lang, stress_unclear, names)))?,
                ))
            }
        };

        Ok(Stress {
            solution,
            reference: helper(&self.against)?,
            inputs,
            validator: self.validator.as_ref().map(helper).transpose()?,
            checker: self.checker.as_ref().map(helper).transpose()?,
            tolerance: self.tolerance,
            time_limit: self.time_limit.or(stated_limit).unwrap_or(TIME_LIMIT),
            patience: self.seconds,
        })
    }

    /// The shell command that judges the solution on `test` alone, as it was judged now.
    fn again(&self, test: &Path, time_limit: Duration) -> String {
        let path = files::for_shell;
        let flags = [
            ("against", Some(path(&self.against))),
            ("input", Some(path(test))),
            ("checker", self.checker.as_deref().map(path)),
            ("tolerance", self.tolerance.map(|it| format!("{it:e}"))),
            (
                "time-limit",
                (time_limit != TIME_LIMIT).then(|| time_limit.as_secs_f64().to_string()),
            ),
            ("language", self.language.given().map(|it| it.id().to_owned())),
        ];
        let flags =
            flags.into_iter().filter_map(|(flag, value)| Some(format!(" --{flag} {}", value?)));
        format!("doska stress {}{}", path(&self.file), flags.collect::<String>())
    }
}

fn words(stage: Stage, lang: Lang) -> String {
    match stage {
        Stage::Building => say!(lang, waiting_compiling),
        Stage::Searching { tried } => say!(lang, stress_searching, tried),
        Stage::Shrinking { bytes } => say!(lang, stress_shrinking, bytes),
    }
}
