//! The pictures and PDF files of a problem's statement.

use axum::extract::{Path, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::IntoResponse;
use tokio::task::block_in_place;

use super::Shared;
use crate::refusal::Refusal;
use crate::visitor::Visitor;

/// An SVG that is opened by itself is a document. This one gets no script, no origin and no network.
const POLICY: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
    font-src data:; frame-ancestors 'none'";

pub(super) async fn file(
    State(site): Shared,
    visitor: Visitor,
    Path((id, name)): Path<(String, String)>,
) -> Result<impl IntoResponse, Refusal> {
    let problem = site.problem(&visitor, &id)?;
    let sees_editorial = !(visitor.is_pupil() && site.editorials_hidden()?);
    let picture = block_in_place(|| problem.picture(&name, sees_editorial));
    let (media_type, bytes) = picture.ok_or(Refusal::NotFound)?;
    let disposition = if media_type.starts_with("image/") { "inline" } else { "attachment" };
    let headers = [
        (CONTENT_TYPE, media_type),
        (CONTENT_DISPOSITION, disposition),
        (CONTENT_SECURITY_POLICY, POLICY),
    ];
    Ok((headers, bytes))
}
