//! Search over titles, topics and statements, in both languages.

use axum::Json;
use axum::extract::{Query, State};
use doska::Lang;
use doska_judge::problem::Problem;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::block_in_place;

use super::Shared;
use crate::refusal::Refusal;
use crate::view::parts;
use crate::visitor::Visitor;

const MAX_HITS: usize = 20;
const MAX_WORDS: usize = 12;
/// Words shown before a match in a statement, and in all.
const EXCERPT: (usize, usize) = (4, 24);

/// The same keys under the two usual layouts.
const LATIN_KEYS: &str = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const RUSSIAN_KEYS: &str = "ёйцукенгшщзхъфывапролджэячсмитьбю";

#[derive(Deserialize)]
pub(super) struct Search {
    #[serde(default)]
    q: String,
}

pub(super) async fn search(
    State(site): Shared,
    visitor: Visitor,
    Query(Search { q }): Query<Search>,
) -> Result<Json<Value>, Refusal> {
    let problems = site.problems(&visitor)?;
    let hits = block_in_place(|| {
        let entries: Vec<_> =
            problems.iter().map(|p| Entry::new(p.as_ref(), visitor.lang)).collect();
        let hits = find(&entries, &q);
        if hits.is_empty() { find(&entries, &in_other_layout(&q)) } else { hits }
    });
    Ok(Json(json!({"hits": hits})))
}

/// A problem's text. Each pair has the visitor's language first.
struct Entry {
    id: String,
    titles: [String; 2],
    topics: [String; 2],
    statements: [String; 2],
}

impl Entry {
    fn new(problem: &Problem, lang: Lang) -> Self {
        let langs = [lang, if lang == Lang::En { Lang::Ru } else { Lang::En }];
        let topics = problem.topics();
        Self {
            id: problem.id().to_owned(),
            titles: langs.map(|lang| problem.title(lang)),
            topics: langs.map(|lang| {
                topics.iter().map(|topic| topic.name(lang)).collect::<Vec<_>>().join(" · ")
            }),
            statements: langs
                .map(|lang| doska_judge::package::markup::words(&problem.statement(lang))),
        }
    }

    /// Lower is better: 0 if the titles have every word, 1 with the topics, 2 with the statements.
    fn rank(&self, words: &[String]) -> Option<usize> {
        let mut text = folded(&self.id);
        [&self.titles, &self.topics, &self.statements].iter().position(|pair| {
            text += &folded(&format!(" {} {}", pair[0], pair[1]));
            words.iter().all(|word| text.contains(word))
        })
    }

    /// The place in a statement where `word` is.
    fn excerpt(&self, word: &str) -> Option<String> {
        self.statements.iter().find_map(|statement| {
            let words: Vec<_> = statement.split(' ').collect();
            let found = words.iter().position(|each| folded(each).contains(word))?;
            let start = found.saturating_sub(EXCERPT.0);
            let shown = words[start..words.len().min(start + EXCERPT.1)].join(" ");
            Some(format!("{}{shown}…", if start > 0 { "…" } else { "" }))
        })
    }
}

fn find(entries: &[Entry], query: &str) -> Vec<Value> {
    let words: Vec<_> = query.split_whitespace().take(MAX_WORDS).map(folded).collect();
    let mut ranked: Vec<_> = entries.iter().filter_map(|e| Some((e.rank(&words)?, e))).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let hits = ranked.into_iter().take(MAX_HITS).map(|(rank, entry)| {
        let excerpt = words.iter().filter(|_| rank == 2).find_map(|word| entry.excerpt(word));
        json!({
            "address": parts::problem_address(&entry.id),
            "title": entry.titles[0],
            "excerpt": excerpt.as_ref().unwrap_or(&entry.topics[0]),
        })
    });
    hits.collect()
}

fn folded(text: &str) -> String {
    text.to_lowercase().replace('ё', "е").replace('’', "'")
}

/// What was meant by somebody who forgot to switch the keyboard's layout.
fn in_other_layout(typed: &str) -> String {
    let keys = || LATIN_KEYS.chars().zip(RUSSIAN_KEYS.chars());
    let swap = |letter| {
        let mut pairs = keys().chain(keys().map(|(latin, russian)| (russian, latin)));
        pairs.find(|(from, _)| *from == letter).map_or(letter, |(_, to)| to)
    };
    typed.to_lowercase().chars().map(swap).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(id: &str, title: &str, statement: &str) -> Entry {
        let pair = |english: &str, russian: &str| [english.to_owned(), russian.to_owned()];
        Entry {
            id: id.to_owned(),
            titles: pair(title, "Ёлка"),
            topics: pair("Graphs", "Графы"),
            statements: pair(statement, ""),
        }
    }

    #[test]
    fn a_title_outranks_a_statement() {
        let entries =
            [entry("a", "Pine", "one two three four five Fir six"), entry("b", "Fir", "")];
        let hits = find(&entries, "FIR");
        assert_eq!(hits[0]["address"], "/problems/b");
        assert_eq!(hits[1]["excerpt"], "…two three four five Fir six…");
        assert_eq!(find(&entries, "елка графы pine").len(), 1);
    }

    #[test]
    fn the_layout_can_be_undone() {
        assert_eq!(in_other_layout("Pvtqrf"), "змейка");
        assert_eq!(in_other_layout("лтшпре 8"), "knight 8");
    }
}
