//! Every way in which the site says no. The guard words it for the visitor.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use doska::{Lang, Message};
use doska_judge::{JudgeError, Text};
use doska_words::say;
use maud::html;
use serde_json::json;

use crate::view::{Page, parts};
use crate::visitor::Visitor;

#[derive(Clone, Debug)]
pub(crate) enum Refusal {
    ForeignHost,
    ForeignOrigin,
    NoToken,
    WrongToken,
    NotJoined,
    /// The page that asks was made for somebody who has signed out since.
    SomebodyElse,
    NotTeacher,
    NotFound,
    /// Unknown, removed or hidden. A learner is not told which.
    NoProblem,
    /// The judge's queue is full.
    Busy,
    /// This learner has as many jobs in the queue as one may.
    TooManyJobs,
    /// Bad input.
    Invalid(Text),
    /// Input past a limit.
    TooLarge(Text),
    /// axum turned the request away before a handler saw it.
    Rejected(StatusCode),
    /// A problem is at fault. The words may quote a secret test.
    Broken(Text),
    /// The store or the judge failed.
    Failed(Text),
}

impl Refusal {
    pub(crate) fn failed(error: impl Display) -> Self {
        Self::Failed(Text::new(|_| error.to_string()))
    }

    /// The refusal that a handler's or axum's reply stands for.
    pub(crate) fn behind(response: &Response) -> Option<Self> {
        let kind = response.headers().get(header::CONTENT_TYPE);
        let is_page = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
        let is_json = kind.is_some_and(|kind| kind == "application/json");
        let rejected = response.status().is_client_error() && !is_page && !is_json;
        let ours = response.extensions().get().cloned();
        ours.or(rejected.then_some(Self::Rejected(response.status())))
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::ForeignHost | Self::ForeignOrigin | Self::NotTeacher => StatusCode::FORBIDDEN,
            Self::NoToken | Self::WrongToken | Self::NotJoined | Self::SomebodyElse => {
                StatusCode::FORBIDDEN
            }
            Self::NotFound | Self::NoProblem => StatusCode::NOT_FOUND,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooManyJobs => StatusCode::TOO_MANY_REQUESTS,
            Self::Invalid(_) => StatusCode::BAD_REQUEST,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Rejected(status) => *status,
            Self::Broken(_) | Self::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    pub(crate) fn told_to(&self, visitor: &Visitor) -> String {
        match self {
            Self::Broken(_) if visitor.is_pupil() => say!(visitor.lang, problem_broken),
            _ => self.message(visitor.lang),
        }
    }

    pub(crate) fn respond(&self, visitor: &Visitor) -> Response {
        let (status, lang) = (self.status(), visitor.lang);
        let message = self.told_to(visitor);
        let mut response = match self {
            // Another site could read this reply, so it gets no page.
            Self::ForeignHost => (status, message).into_response(),
            _ if visitor.wants_json() => (status, Json(json!({"error": message}))).into_response(),
            _ => {
                let title = match status {
                    StatusCode::NOT_FOUND => say!(lang, not_found_title),
                    StatusCode::FORBIDDEN => say!(lang, forbidden_title),
                    _ => say!(lang, failed_title),
                };
                let body = html! {
                    div.page.narrow {
                        h1 { (title) }
                        p { (message) }
                        @if !matches!(self, Self::NoToken) { a href="/" { (say!(lang, to_problems)) } }
                    }
                };
                (status, Page::new(&title).render(visitor, body)).into_response()
            }
        };
        if matches!(self, Self::Busy | Self::TooManyJobs) {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(10));
        }
        response
    }
}

/// An error in both languages, for a [`Refusal`].
pub(crate) fn words(error: &impl Message) -> Text {
    Text::new(|lang| error.message(lang))
}

impl From<JudgeError> for Refusal {
    fn from(error: JudgeError) -> Self {
        match error {
            JudgeError::SourceTooLong => Self::TooLarge(words(&error)),
            JudgeError::BadInput(_) | JudgeError::NoToolchain { .. } => {
                Self::Invalid(words(&error))
            }
            JudgeError::Problem(_) => Self::Broken(words(&error)),
            _ => Self::Failed(words(&error)),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}

impl Message for Refusal {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Invalid(why) | Self::TooLarge(why) => parts::capitalised(why.get(lang)),
            Self::Broken(cause) | Self::Failed(cause) => {
                let cause = cause.get(lang);
                say!(lang, server_failed, cause)
            }
            Self::ForeignHost => say!(lang, foreign_host),
            Self::ForeignOrigin => {
                say!(lang, foreign_origin)
            }
            Self::NoToken => say!(lang, no_token),
            Self::WrongToken => say!(lang, wrong_token),
            Self::NotJoined => say!(lang, not_joined),
            Self::SomebodyElse => say!(lang, somebody_else),
            Self::NotTeacher => {
                say!(lang, not_teacher)
            }
            Self::NotFound => say!(lang, not_found),
            Self::NoProblem => say!(lang, no_such_problem),
            Self::Busy => say!(lang, busy),
            Self::TooManyJobs => say!(lang, too_many_jobs),
            Self::Rejected(StatusCode::PAYLOAD_TOO_LARGE) => {
                say!(lang, too_large)
            }
            Self::Rejected(_) => {
                say!(lang, not_understood)
            }
        }
    }
}
