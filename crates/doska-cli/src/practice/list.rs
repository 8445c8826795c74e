//! `doska problems`.

use anstyle::Style;
use doska_judge::problem::Difficulty;
use serde::Serialize;

use super::terminal::{self, BOLD, GOOD};
use super::{catalogue, own_standings};
use crate::context::Context;
use crate::failure::{Exit, Failure};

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
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let catalogue = catalogue(lang)?;
    let standings = own_standings(lang);
    let entries = catalogue.problems().iter().map(|problem| {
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
        }
    });
    if context.json {
        terminal::print_json(entries)?;
        return Ok(Exit::Answered);
    }

    let rows = entries.zip(catalogue.problems()).map(|(entry, problem)| {
        let difficulty = problem.difficulty().map(|it| it.name(lang)).unwrap_or_default();
        let status = match (entry.solved, entry.tried) {
            (true, _) => (GOOD, lang.pick("solved", "решена")),
            (_, true) => (Style::new(), lang.pick("tried", "пробовали")),
            _ => (Style::new(), ""),
        };
        let cells =
            [(BOLD, entry.id), (Style::new(), &entry.title), (Style::new(), &difficulty), status];
        cells.map(|(style, text)| (style, text.to_owned()))
    });
    let heading = lang.pick(
        ["Problem", "Title", "Difficulty", "Status"],
        ["Задача", "Название", "Сложность", "Статус"],
    );
    terminal::print(&terminal::table(heading, rows.collect()))?;
    Ok(Exit::Answered)
}
