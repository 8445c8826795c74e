//! Joining a class and signing out.
//!
//! A new name needs nothing more. A name that is taken needs the code that came with it, or anybody
//! could read a classmate's source by typing their name.

use std::sync::{Mutex, PoisonError};

use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Form, Json};
use doska::{Lang, Message};
use doska_judge::store::{Store, StoreError};
use doska_words::say;
use maud::html;
use serde::Deserialize;

use super::Shared;
use crate::refusal::Refusal;
use crate::view::{Html, Page};
use crate::visitor::{Role, Visitor};
use crate::{entry, tokens};

/// In characters.
pub(super) const MAX_NAME: usize = 60;
const CODE_LENGTH: usize = 8;

#[derive(Default, Deserialize)]
pub(super) struct Joining {
    name: String,
    #[serde(default)]
    code: String,
    /// Different on each form, so that one sent twice is told from a namesake's.
    form: Option<String>,
}

/// The page that was asked for before joining.
#[derive(Deserialize)]
pub(super) struct Onward {
    #[serde(default)]
    next: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Objection {
    BadName,
    NameTaken,
    WrongCode,
    /// A code came with a name that nobody has.
    UnknownName,
}

impl Message for Objection {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::BadName => say!(lang, bad_name, most = MAX_NAME),
            Self::NameTaken => say!(lang, name_taken),
            Self::WrongCode => say!(lang, wrong_code),
            Self::UnknownName => say!(lang, unknown_name),
        }
    }
}

pub(super) async fn page(visitor: Visitor, Query(Onward { next }): Query<Onward>) -> Response {
    match visitor.role {
        Role::Invited => form(&visitor, &Joining::default(), None).into_response(),
        _ => entry::redirect(&next),
    }
}

pub(super) async fn join(
    State(site): Shared,
    visitor: Visitor,
    Query(Onward { next }): Query<Onward>,
    Form(joining): Form<Joining>,
) -> Result<Response, Refusal> {
    let (Role::Invited, Some(class)) = (&visitor.role, &site.tokens.class) else {
        return Ok(entry::redirect(&next));
    };
    Ok(match site.store(|store| admit(store, &joining))? {
        Ok(session) => {
            let cookie = site.tokens.cookie(&format!("{class}.{session}"));
            (cookie, entry::redirect(&next)).into_response()
        }
        Err(why) => {
            let is_bad = why == Objection::BadName;
            let status = if is_bad { StatusCode::BAD_REQUEST } else { StatusCode::CONFLICT };
            (status, form(&visitor, &joining, Some(why))).into_response()
        }
    })
}

/// A session for whoever filled in the form.
fn admit(store: &Store, joining: &Joining) -> Result<Result<String, Objection>, StoreError> {
    // The second of a double click has to see all that the first did.
    static DOOR: Mutex<()> = Mutex::new(());
    let _alone = DOOR.lock().unwrap_or_else(PoisonError::into_inner);

    let Some(name) = tidy_name(&joining.name) else { return Ok(Err(Objection::BadName)) };
    let form = joining.form.as_deref().filter(|form| form.len() == tokens::LENGTH);
    let code = joining.code.replace(char::is_whitespace, "").to_lowercase();
    let learner = if code.is_empty() {
        if let Some(form) = form
            && let Some(session) = store.session_from(form, &name)?
        {
            return Ok(Ok(session));
        }
        store.enrol(&name, &tokens::random(CODE_LENGTH))?.ok_or(Objection::NameTaken)
    } else {
        let namesakes = store.namesakes(&name)?;
        let why = if namesakes.is_empty() { Objection::UnknownName } else { Objection::WrongCode };
        namesakes.into_iter().find(|it| tokens::same_secret(&code, &it.code)).ok_or(why)
    };
    let session = tokens::random(tokens::LENGTH);
    match learner {
        Ok(learner) => store.start_session(&session, &learner, form).map(|()| Ok(session)),
        Err(why) => Ok(Err(why)),
    }
}

/// The learner has written their code down, so pages stop showing it.
pub(super) async fn code_known(State(site): Shared, visitor: Visitor) -> Result<Json<()>, Refusal> {
    let learner = visitor.author()?;
    site.store(|store| store.note_code_known(learner)).map(Json)
}

/// Leaves the browser invited, for the next person at this computer.
pub(super) async fn sign_out(State(site): Shared, headers: HeaderMap) -> Result<Response, Refusal> {
    let class = site.tokens.class.as_ref().ok_or(Refusal::NotFound)?;
    if let (_, Some(session)) = site.tokens.presented(&headers) {
        site.store(|store| store.end_session(session))?;
    }
    Ok((site.tokens.cookie(class), Redirect::to("/join")).into_response())
}

pub(super) fn tidy_name(typed: &str) -> Option<String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let invisible = |c: char| {
        let formats = matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}');
        c.is_control() || formats || matches!(c, '\u{2060}'..='\u{206f}' | '\u{feff}')
    };
    let is_blank = |c| " \u{ad}\u{115f}\u{1160}\u{2800}\u{3164}\u{ffa0}".contains(c);
    let is_seen = !name.chars().all(is_blank) && !name.contains(invisible);
    (is_seen && name.chars().count() <= MAX_NAME).then_some(name)
}

fn form(visitor: &Visitor, joining: &Joining, objection: Option<Objection>) -> Html {
    let lang = visitor.lang;
    let title = say!(lang, join_title);
    let asks_code = matches!(objection, Some(Objection::NameTaken | Objection::WrongCode));
    let body = html! {
        div.page.narrow {
            // With no `action`, the query and the fragment of this address go along.
            form.card.padded.stack method="post" autocomplete="off" {
                h1 { (title) }
                p.muted { (say!(lang, join_lead)) }
                @if let Some(objection) = objection {
                    p.callout role="alert" { (objection.message(lang)) }
                }
                input type="hidden" name="form" value=(tokens::random(tokens::LENGTH));
                label.entry {
                    span.label { (say!(lang, your_name)) }
                    input name="name" value=(joining.name) maxlength=(MAX_NAME) required autofocus[!asks_code];
                }
                label.entry {
                    span.label { (say!(lang, code_if_back)) }
                    input name="code" value=(joining.code) autocapitalize="off" spellcheck="false" autofocus[asks_code];
                }
                button.button.primary { (say!(lang, join)) }
            }
        }
    };
    Page::new(&title).render(visitor, body)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_tidied_or_refused() {
        assert_eq!(tidy_name(" Ученик\u{a0}\t 1 ").as_deref(), Some("Ученик 1"));
        for name in [
            "",
            " ",
            "\u{3164}",
            "a\u{1b}[2J",
            "a\u{202e}b",
            "a\u{200b}",
            &"я".repeat(MAX_NAME + 1),
        ] {
            assert_eq!(tidy_name(name), None, "{name:?}");
        }
    }
}
