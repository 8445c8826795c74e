//! `doska problems`, and the problem that is offered next.

use std::sync::Arc;

use anstyle::Style;
use doska::Lang;
use doska_judge::course;
use doska_judge::problem::{Difficulty, Problem};
use doska_judge::store::Standings;
use doska_words::say;
use serde::Serialize;

use super::terminal::{self, BOLD, GOOD};
use super::{catalogue, own_standings};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output::printable;

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    title: String,
    difficulty: Option<&'static str>,
    topics: Vec<String>,
    tests: usize,
    submissions: u32,
    tried: bool,
    solved: bool,
    /// Its place in the suggested order, from 1.
    order: usize,
    similar: Vec<&'a str>,
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let (catalogue, standings) = (catalogue(lang)?, own_standings(lang));
    let (problems, ordered) = (catalogue.problems(), course::in_order(catalogue.problems()));
    if !context.json {
        terminal::print(&table(&ordered, &standings, lang))?;
        return Ok(Exit::Answered);
    }
    terminal::print_json(problems.iter().map(|problem| {
        let standing = standings.get(problem.key());
        Entry {
            id: problem.id(),
            title: problem.title(lang),
            difficulty: problem.difficulty().map(Difficulty::id),
            topics: problem.topics().iter().map(|topic| topic.id()).collect(),
            tests: problem.test_count(),
            submissions: standing.map_or(0, |standing| standing.submissions),
            tried: standing.is_some(),
            solved: standing.is_some_and(|standing| standing.solved),
            order: 1 + ordered.iter().take_while(|it| it.id() != problem.id()).count(),
            similar: course::similar(problem, problems).into_iter().map(Problem::id).collect(),
        }
    }))?;
    Ok(Exit::Answered)
}

fn table(problems: &[Arc<Problem>], standings: &Standings, lang: Lang) -> String {
    let is_solved = |problem: &Problem| standings.get(problem.key()).map(|it| it.solved);
    let rows = problems.iter().map(|problem| {
        let difficulty = problem.difficulty().map(|it| it.name(lang)).unwrap_or_default();
        let status = match is_solved(problem) {
            Some(true) => (GOOD, say!(lang, list_solved)),
            Some(false) => (Style::new(), say!(lang, list_tried)),
            None => (Style::new(), String::new()),
        };
        let (id, title) = (problem.id().to_owned(), problem.title(lang));
        [(BOLD, id), (Style::new(), title), (Style::new(), difficulty), status]
    });
    let heading = [
        say!(lang, list_problem),
        say!(lang, list_title),
        say!(lang, list_difficulty),
        say!(lang, list_status),
    ];
    let solved = problems.iter().filter(|it| is_solved(it) == Some(true)).count();
    let tally = say!(lang, list_tally, solved, total = problems.len());
    let next = offer(problems, None, standings, lang);
    let table = terminal::table(heading.each_ref().map(String::as_str), rows.collect());
    format!("{tally}\n{next}\n{table}")
}

/// A line about the problem to take after `solved`, or nothing if none is left.
pub(super) fn offer_after(solved: &Problem, lang: Lang) -> String {
    let Ok(catalogue) = catalogue(lang) else { return String::new() };
    offer(catalogue.problems(), Some(solved.key()), &own_standings(lang), lang)
}

fn offer(all: &[Arc<Problem>], after: Option<&str>, standings: &Standings, lang: Lang) -> String {
    let Some(next) = course::next(all, after, standings) else { return String::new() };
    let line = say!(lang, next_problem, title = next.title(lang), id = next.id());
    format!("{}\n", printable(&line))
}
