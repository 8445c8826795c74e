//! A job for the judge, as a reply: a line of JSON for each event, as it happens.

use std::convert::Infallible;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use doska::Lang;
use doska_judge::Progress;
use doska_words::say;
use serde_json::{Value, json};

use crate::jobs::{Stage, Watch};
use crate::refusal::Refusal;
use crate::visitor::Visitor;

/// `conclude` makes the last line. The others name the `submission`, if the job is one.
pub(super) fn stream<T: Clone + Send + Sync + 'static>(
    mut watch: Watch<T>,
    submission: Option<i64>,
    visitor: Visitor,
    conclude: impl FnOnce(T, &Visitor) -> Result<Value, Refusal> + Send + 'static,
) -> Response {
    watch.mark_changed();
    let lang = visitor.lang;
    let lines =
        futures_util::stream::unfold(Some((watch, visitor, conclude)), move |state| async move {
            let (mut watch, visitor, conclude) = state?;
            watch.changed().await.ok()?;
            let stage = watch.borrow_and_update().clone();
            let mut event = match stage {
                Stage::Waiting(place) => {
                    json!({"progress": say!(lang, place_in_queue, place), "place": place})
                }
                Stage::Working(progress) => working(progress, lang),
                Stage::Done(outcome) => {
                    let last = outcome.and_then(|done| conclude(done, &visitor));
                    let last = last.unwrap_or_else(|why| json!({"error": why.told_to(&visitor)}));
                    return Some((line(&last), None));
                }
            };
            if let Some(id) = submission {
                event["submission"] = id.into();
            }
            Some((line(&event), Some((watch, visitor, conclude))))
        });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
}

fn line(event: &Value) -> Result<String, Infallible> {
    Ok(format!("{event}\n"))
}

fn working(progress: Progress, lang: Lang) -> Value {
    match progress {
        Progress::Preparing { done, total } => {
            json!({"progress": say!(lang, preparing), "done": done, "total": total.max(1)})
        }
        Progress::Compiling => json!({"progress": say!(lang, compiling)}),
        Progress::Testing { done, total } => {
            let words = say!(lang, testing, next = total.min(done + 1), total);
            json!({"progress": words, "done": done, "total": total})
        }
        Progress::Extra { done, total } => {
            json!({"progress": say!(lang, trying_extra), "done": done, "total": total})
        }
        Progress::Shrinking => json!({"progress": say!(lang, shrinking)}),
    }
}
