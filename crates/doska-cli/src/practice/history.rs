//! `doska history`.

use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use doska::{Lang, Message};
use doska_judge::store::{LearnerId, State, Store, Submission, Summary};
use doska_judge::{Catalogue, Language, Score, Verdict, points};
use doska_words::say;
use serde::Serialize;

use super::terminal::{self, BOLD, FAINT, verdict_style};
use super::{catalogue, existing_store, find_problem, json, report, store_failed};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output::{self, printable};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(group = "one")]
    problem: Option<String>,

    #[arg(long, value_name = "NUMBER", group = "one")]
    source: Option<i64>,

    #[arg(long, value_name = "NUMBER", group = "one")]
    report: Option<i64>,

    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: i64,
    time: &'a str,
    problem: &'a str,
    language: Language,
    verdict: Option<Verdict>,
    passed: Option<u32>,
    total: Option<u32>,
    source: &'a str,
    state: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(flatten)]
    score: Option<&'a Score>,
}

/// The owner's submissions, and the problems as they are today.
struct History {
    store: Option<Store>,
    catalogue: Catalogue,
    lang: Lang,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let history = History { store: existing_store(lang)?, catalogue: catalogue(lang)?, lang };
    match (args.source, args.report) {
        (Some(id), _) => history.print_source(id, context.json)?,
        (_, Some(id)) => history.print_report(id, context.json)?,
        _ => history.list(args.problem.as_deref(), args.all, context.json)?,
    }
    Ok(Exit::Answered)
}

impl History {
    fn fetch(&self, id: i64) -> Result<Submission, Failure> {
        let found = self.store.as_ref().map(|store| store.submission(id)).transpose();
        let found = found.map_err(store_failed(self.lang))?.flatten();
        let found = found.filter(|it| it.summary.learner == LearnerId::OWNER);
        found.ok_or_else(|| Failure::BadInput(say!(self.lang, no_such_submission, id)))
    }

    /// What its problem is called today, or else was called at the time.
    fn name<'a>(&'a self, summary: &'a Summary) -> &'a str {
        let problem = self.catalogue.problems().iter().find(|it| it.key() == summary.key);
        problem.map_or(&summary.problem, |problem| problem.id())
    }

    fn print_source(&self, id: i64, as_json: bool) -> Result<(), Failure> {
        let Submission { summary, source, .. } = &self.fetch(id)?;
        if as_json {
            let outcome = summary.state.outcome();
            terminal::print_json([Entry {
                id,
                time: &summary.time,
                problem: self.name(summary),
                language: summary.language,
                verdict: outcome.map(|it| it.verdict),
                passed: outcome.map(|it| it.passed),
                total: outcome.map(|it| it.total),
                source,
                state: summary.state.id(),
                error: match &summary.state {
                    State::Failed(fault) => Some(fault.get(self.lang)),
                    _ => None,
                },
                score: outcome.and_then(|it| it.score.as_ref()),
            }])?;
        } else if io::stdout().is_terminal() {
            terminal::print(&printable(source))?;
        } else {
            // Into a file, it must be exactly what was submitted.
            output::stdout()?.get_mut().write_all(source.as_bytes())?;
        }
        Ok(())
    }

    fn print_report(&self, id: i64, as_json: bool) -> Result<(), Failure> {
        let (Submission { summary, report, .. }, lang) = (self.fetch(id)?, self.lang);
        let report = report.ok_or_else(|| {
            Failure::Failed(match summary.state {
                State::Failed(fault) => say!(lang, was_not_judged, id, fault = fault.get(lang)),
                _ => say!(lang, still_waiting, id),
            })
        })?;
        if as_json {
            terminal::print_json([json::submitted(&report, Some(id), lang)])?;
        } else {
            terminal::print(&report::of_submit(&report, lang))?;
        }
        Ok(())
    }

    fn list(&self, typed: Option<&str>, all: bool, as_json: bool) -> Result<(), Failure> {
        let lang = self.lang;
        let found = self.store.as_ref().map(|store| store.submissions(LearnerId::OWNER, None));
        let mut summaries = found.transpose().map_err(store_failed(lang))?.unwrap_or_default();
        // The newest comes last, next to the prompt.
        summaries.reverse();
        if let Some(typed) = typed {
            // A problem that was removed still has its history.
            let known = find_problem(typed, lang);
            let name = known.as_ref().map_or(typed, |known| known.id());
            summaries.retain(|summary| self.name(summary) == name);
            if summaries.is_empty() {
                known?;
            }
        }
        let before = summaries.len();
        summaries.retain(|summary| all || summary.state.outcome().is_some());
        if as_json {
            return summaries.iter().try_for_each(|summary| self.print_source(summary.id, true));
        }
        if !summaries.is_empty() {
            let heading = [
                say!(lang, column_number),
                say!(lang, column_when),
                say!(lang, column_submitted_to),
                say!(lang, column_written_in),
                say!(lang, column_tests),
                say!(lang, column_verdict),
            ];
            let rows = summaries.iter().map(|summary| self.row(summary)).collect();
            terminal::print(&terminal::table(heading.each_ref().map(String::as_str), rows))?;
        }
        match before - summaries.len() {
            0 if before == 0 => eprintln!("{}", say!(lang, no_submissions)),
            0 => {}
            count => eprintln!("{}", say!(lang, more_without_verdict, count)),
        }
        Ok(())
    }

    fn row(&self, summary: &Summary) -> [(Style, String); 6] {
        let (plain, lang) = (Style::new(), self.lang);
        let (tests, verdict) = match &summary.state {
            State::Waiting => (String::new(), (FAINT, say!(lang, state_waiting))),
            State::Failed(fault) => {
                let fault = fault.get(lang).lines().next().unwrap_or_default();
                (String::new(), (FAINT, say!(lang, state_failed, fault)))
            }
            State::Judged(it) => {
                let mut words = format!("{:3} {}", it.verdict.code(), it.verdict.message(lang));
                if let Some(whole @ Score { score, groups, .. }) = &it.score {
                    let (score, most) = (points(*score), whole.most());
                    words = say!(lang, verdict_with_points, verdict = words, score, most);
                    let groups: Vec<_> = groups.iter().map(|group| points(group.score)).collect();
                    if groups.len() > 1 {
                        words += &format!(" ({})", groups.join(" + "));
                    }
                } else if it.fails_extra() {
                    words = say!(lang, verdict_on_extra, verdict = words);
                }
                (format!("{}/{}", it.passed, it.total), (verdict_style(it.verdict), words))
            }
        };
        [
            (BOLD, summary.id.to_string()),
            (plain, summary.local_time.clone()),
            (plain, self.name(summary).to_owned()),
            (plain, summary.language.name().to_owned()),
            (plain, tests),
            verdict,
        ]
    }
}
