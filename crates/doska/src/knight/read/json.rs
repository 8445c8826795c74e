//! Reads an answer that is JSON.

use serde::Deserialize;

use crate::knight::{Answer, Reason, Square};
use crate::text::chars::{first_char, is_space};
use crate::text::{Reading, fault};

/// The most characters of a message from `serde_json`, which may quote the file.
const LONGEST_DETAIL: usize = 100;

#[derive(Deserialize)]
struct Json {
    status: Option<Status>,
    path: Option<Vec<Square>>,
    #[serde(default)]
    closed: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Tour,
    None,
    Undecided,
}

/// `None` if `text` is not a JSON object.
pub(super) fn read(text: &str) -> Option<Reading<'_, (Answer, bool)>> {
    let text = text.trim_matches(is_space);
    let is_object = text.strip_prefix('{')?.trim_start().starts_with(['"', '}']);
    is_object.then(|| answer(text))
}

fn answer(text: &str) -> Reading<'_, (Answer, bool)> {
    let json: Json = serde_json::from_str(text).map_err(|error| {
        fault!(Syntax, answer_json, detail = detail(&error)).at(place(text, &error))
    })?;
    let answer = match (json.status, json.path) {
        (Some(Status::Undecided), _) => {
            return Err(fault!(Missing, answer_undecided).at(&text[..1]));
        }
        (Some(Status::None), _) => {
            Reason::from_answer(text).map_or_else(Answer::Unproven, Answer::NoTour)
        }
        (_, Some(path)) => Answer::Path(path),
        (_, None) => {
            return Err(fault!(Syntax, answer_json, detail = "missing field `path`").at(&text[..1]));
        }
    };
    Ok((answer, json.closed))
}

fn detail(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let detail = message.rsplit_once(" at line ").map_or(&message[..], |(detail, _)| detail);
    detail.chars().filter(|c| !c.is_control()).take(LONGEST_DETAIL).collect()
}

fn place<'a>(text: &'a str, error: &serde_json::Error) -> &'a str {
    let lines_above = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    first_char(&text[text.floor_char_boundary(at)..])
}
