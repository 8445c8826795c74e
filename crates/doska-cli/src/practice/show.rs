//! `doska show`.

use std::io::{self, IsTerminal};

use doska::Lang;
use doska_judge::package::markup;
use doska_judge::problem::{Difficulty, Example, Problem};
use doska_words::say;
use serde_json::json;

use super::{find_problem, markdown, terminal};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output::printable;

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: String,

    #[arg(long)]
    editorial: bool,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let problem = find_problem(&args.problem, lang)?;
    let (id, title) = (problem.id(), problem.title(lang));
    let (key, body) = if args.editorial {
        let missing = say!(lang, show_no_editorial, id);
        ("editorial", problem.editorial(lang).ok_or(Failure::BadInput(missing))?)
    } else {
        ("statement", statement(&problem, lang))
    };
    let body = markup::plain(&body, |file, description| picture(&problem, file, description, lang));
    if context.json {
        let difficulty = problem.difficulty().map(Difficulty::id);
        let topics: Vec<_> = problem.topics().iter().map(|topic| topic.id()).collect();
        let answer = json!({"id": id, "title": title, "difficulty": difficulty, "topics": topics, key: body});
        terminal::print_json([answer])?;
        return Ok(Exit::Answered);
    }
    let page = paragraphs([format!("# {title}"), labels(&problem, lang), body]) + "\n";
    if io::stdout().is_terminal() {
        terminal::print(&markdown::for_terminal(&page))?;
    } else {
        terminal::print(&printable(&page))?;
    }
    Ok(Exit::Answered)
}

fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = parts.into_iter().map(|part| part.trim_end().to_owned()).collect();
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn picture(problem: &Problem, file: &str, description: &str, lang: Lang) -> String {
    let place = problem.place_of(file);
    let file = place.to_string_lossy();
    let named = if file.to_lowercase().ends_with(".pdf") {
        say!(lang, show_document, file)
    } else {
        say!(lang, show_picture, file)
    };
    format!("[{named}] {description}").trim_end().to_owned()
}

fn labels(problem: &Problem, lang: Lang) -> String {
    let topics = problem.topics();
    let difficulty = problem.difficulty().map(|difficulty| difficulty.name(lang));
    let names =
        difficulty.into_iter().chain(topics.iter().map(|topic| topic.name(lang).to_owned()));
    names.collect::<Vec<_>>().join(" · ")
}

fn statement(problem: &Problem, lang: Lang) -> String {
    let mut parts = vec![problem.statement(lang)];
    parts.extend(problem.examples(lang).into_iter().zip(1..).map(|(it, n)| example(it, n, lang)));
    parts.extend(problem.constraints(lang));
    parts.extend(problem.remarks(lang));
    let limits = problem.limits();
    let (seconds, megabytes) = (limits.cpu.as_secs_f64(), limits.memory >> 20);
    parts.push(say!(lang, show_limits, seconds, megabytes));
    paragraphs(parts)
}

fn example(
    Example { input, expected, evidence, explanation }: Example,
    number: u32,
    lang: Lang,
) -> String {
    let block = |text: &str| text.lines().map(|line| format!("    {line}\n")).collect::<String>();
    let field = |label: &str, text: &str| match text.trim_end() {
        text if text.contains('\n') => format!("{label}:\n\n{}", block(text)),
        text => format!("{label}: `{text}`"),
    };
    let expected = expected.map(|answer| field(&say!(lang, show_answer), &answer));
    paragraphs([
        format!("## {}", say!(lang, show_example, number)),
        field(&say!(lang, show_input), &input),
        block(evidence.drawing.unwrap_or_default().get(lang)),
        expected.unwrap_or_default(),
        explanation.unwrap_or_default(),
    ])
}
