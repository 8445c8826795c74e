//! Joining a class and signing out.
//!
//! A new name needs nothing more. A name that is taken needs the code that came with it, or anybody
//! could read a classmate's source by typing their name.

use axum::Form;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use doska::{Lang, Message};
use doska_words::say;
use maud::html;
use serde::Deserialize;

use super::Shared;
use crate::refusal::Refusal;
use crate::tokens;
use crate::view::{Html, Page};
use crate::visitor::{Role, Visitor};

/// In characters.
const MAX_NAME: usize = 60;
const CODE_LENGTH: usize = 8;

#[derive(Default, Deserialize)]
pub(super) struct Joining {
    name: String,
    #[serde(default)]
    code: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Objection {
    BadName,
    NameTaken,
    WrongCode,
}

impl Message for Objection {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::BadName => say!(lang, bad_name, most = MAX_NAME),
            Self::NameTaken => say!(lang, name_taken),
            Self::WrongCode => say!(lang, wrong_code),
        }
    }
}

pub(super) async fn page(visitor: Visitor) -> Response {
    match visitor.role {
        Role::Invited => form(&visitor, &Joining::default(), None).into_response(),
        _ => Redirect::to("/").into_response(),
    }
}

pub(super) async fn join(
    State(site): Shared,
    visitor: Visitor,
    Form(joining): Form<Joining>,
) -> Result<Response, Refusal> {
    let (Role::Invited, Some(class)) = (&visitor.role, &site.tokens.class) else {
        return Ok(Redirect::to("/").into_response());
    };
    let object = |status, why| Ok((status, form(&visitor, &joining, Some(why))).into_response());
    let Some(name) = tidy_name(&joining.name) else {
        return object(StatusCode::BAD_REQUEST, Objection::BadName);
    };

    let new_code = tokens::random(CODE_LENGTH);
    let learner = site.store(|store| store.enrol(&name, &new_code))?;
    let code = joining.code.trim().to_lowercase();
    if learner.code != new_code && !tokens::same_secret(&code, &learner.code) {
        let why = if code.is_empty() { Objection::NameTaken } else { Objection::WrongCode };
        return object(StatusCode::CONFLICT, why);
    }
    let session = tokens::random(tokens::LENGTH);
    site.store(|store| store.start_session(&session, learner.id))?;
    Ok((site.tokens.cookie(&format!("{class}.{session}")), Redirect::to("/")).into_response())
}

/// Leaves the browser invited, for the next person at this computer.
pub(super) async fn sign_out(State(site): Shared, headers: HeaderMap) -> Result<Response, Refusal> {
    let class = site.tokens.class.as_ref().ok_or(Refusal::NotFound)?;
    if let (_, Some(session)) = site.tokens.presented(&headers) {
        site.store(|store| store.end_session(session))?;
    }
    Ok((site.tokens.cookie(class), Redirect::to("/join")).into_response())
}

fn tidy_name(typed: &str) -> Option<String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let invisible = |c: char| {
        let formats = matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}');
        c.is_control() || formats || matches!(c, '\u{2060}'..='\u{206f}' | '\u{feff}')
    };
    ((1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(invisible)).then_some(name)
}

fn form(visitor: &Visitor, joining: &Joining, objection: Option<Objection>) -> Html {
    let lang = visitor.lang;
    let title = say!(lang, join_title);
    let asks_code = objection.is_some_and(|objection| objection != Objection::BadName);
    let body = html! {
        div.page.narrow {
            form.card.padded.stack method="post" action="/join" autocomplete="off" {
                h1 { (title) }
                p.muted {
                    (say!(lang, join_lead))
                }
                @if let Some(objection) = objection {
                    p.callout role="alert" { (objection.message(lang)) }
                }
                label.entry {
                    span.label { (say!(lang, your_name)) }
                    input name="name" value=(joining.name) maxlength=(MAX_NAME) required autofocus[!asks_code];
                }
                @if asks_code {
                    label.entry {
                        span.label { (say!(lang, your_code)) }
                        input name="code" autocapitalize="off" spellcheck="false" autofocus;
                    }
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
        for name in ["", " ", "a\u{1b}[2J", "a\u{202e}b", "a\u{200b}", &"я".repeat(MAX_NAME + 1)] {
            assert_eq!(tidy_name(name), None, "{name:?}");
        }
    }
}
