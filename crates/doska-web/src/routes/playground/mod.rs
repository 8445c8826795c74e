//! The playgrounds: their pages, and the engine's answers about their boards.
//!
//! A board always arrives as text, whether it was clicked together, pasted or taken from an
//! address, so the engine's readers check them all alike. The reply says how it was read.

mod knight;
mod othello;
mod snakes;

use std::collections::BTreeMap;
use std::str::FromStr;

use axum::Json;
use axum::extract::{Path, State};
use doska::text::ParseError;
use doska::{Film, Lang, Message};
use doska_judge::Text;
use doska_words::say;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shared;
use crate::refusal::{Refusal, words};
use crate::view::Html;
use crate::view::playground::answers::Words;
use crate::view::playground::{self, MAX_TEXT, Puzzle};
use crate::visitor::Visitor;

pub(super) async fn index(visitor: Visitor) -> Html {
    playground::index(&visitor)
}

pub(super) async fn page(visitor: Visitor, Path(id): Path<String>) -> Result<Html, Refusal> {
    Ok(playground::page(Puzzle::find(&id).ok_or(Refusal::NotFound)?, &visitor))
}

/// A board, and its settings as they were typed. An empty setting is one that was left out.
#[derive(Deserialize)]
pub(super) struct Question {
    board: String,
    #[serde(flatten)]
    settings: BTreeMap<String, String>,
}

struct Reply {
    /// The first of the `boards` in the text, as it was read.
    board: Value,
    boards: usize,
    /// The fields of the form that takes a pasted board, for this one.
    text: Value,
    warning: Option<String>,
    answer: Value,
    film: Film,
    words: Words,
}

pub(super) async fn answer(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(question): Json<Question>,
) -> Result<Json<Value>, Refusal> {
    let answer = match Puzzle::find(&id).ok_or(Refusal::NotFound)? {
        Puzzle::Snakes => snakes::answer,
        Puzzle::Knight => knight::answer,
        Puzzle::Othello => othello::answer,
    };
    if question.size() > MAX_TEXT {
        let why = Text::new(|lang| say!(lang, playground_too_much_text, most = MAX_TEXT >> 10));
        return Err(Refusal::TooLarge(why));
    }
    let Reply { board, boards, text, warning, answer, film, words } =
        site.quickly(&visitor, || answer(&question, visitor.lang)).await??;
    let html = json!({"verdict": words.verdict.0, "evidence": words.evidence.0});
    Ok(Json(json!({
        "board": board, "boards": boards, "text": text, "warning": warning,
        "answer": answer, "film": film, "html": html,
    })))
}

impl Question {
    fn size(&self) -> usize {
        self.board.len() + self.settings.values().map(String::len).sum::<usize>()
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(String::as_str).filter(|text| !text.is_empty())
    }

    /// A setting that the engine has a reader for.
    fn parsed<T>(&self, name: &str) -> Result<Option<T>, Refusal>
    where
        T: FromStr<Err = ParseError>,
    {
        let parsed = self.text(name).map(str::parse).transpose();
        parsed.map_err(|error: T::Err| bad_setting(name, |lang| error.cause(lang)))
    }

    fn number(&self, name: &str) -> Result<Option<u64>, Refusal> {
        let number = self.text(name).map(|text| text.trim().parse()).transpose();
        number.map_err(|_| bad_setting(name, |lang| say!(lang, setting_not_a_number)))
    }

    /// A setting with a few values, of which the first is the default.
    fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T, Refusal> {
        let given = self.text(name).unwrap_or(choices[0].0);
        let chosen = choices.iter().find(|(word, _)| *word == given);
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let known = choices.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(", ");
            bad_setting(name, |lang| say!(lang, setting_choices, known))
        })
    }
}

fn bad_setting(name: &str, why: impl Fn(Lang) -> String) -> Refusal {
    Refusal::Invalid(Text::new(|lang| say!(lang, setting_refused, name, why = why(lang))))
}

fn invalid(error: impl Message) -> Refusal {
    Refusal::Invalid(words(&error))
}
