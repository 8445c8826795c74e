//! What every request passes through: checks on the way in, security headers on the way out.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Query, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::StreamExt;
use percent_encoding::percent_decode;
use serde::Deserialize;
use tokio::time::timeout;

use crate::refusal::Refusal;
use crate::site::Site;
use crate::visitor::{Role, Visitor};
use crate::{entry, hosts};

const SECURITY_HEADERS: [(&str, &str); 5] = [
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// The largest body of any request, in bytes.
pub(crate) const MAX_REQUEST: usize = 4 << 20;
/// How much of a larger one is read and thrown away. A client that is cut off in mid-send sees a
/// broken pipe, and not the refusal.
const MAX_DISCARDED: usize = 64 << 20;
/// How long a body may take to arrive.
const BODY_TIME: Duration = Duration::from_secs(60);

/// A page's scripts send the badge of the person whom the page was made for. The cookie may be the
/// next learner's by now.
const SHOWN_TO: &str = "doska-person";

const PYTHON_WORKER: &str = "/assets/scripts/python-worker.js";

pub(crate) async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let mut visitor = Visitor::stranger(&request, site.is_class());
    let mut response = match admit(&site, &mut visitor, request, next).await {
        Ok(response) => match Refusal::behind(&response) {
            Some(refusal) => refusal.respond(&visitor),
            None => response,
        },
        Err(refusal) => refusal.respond(&visitor),
    };

    let headers = response.headers_mut();
    for (name, value) in SECURITY_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    let policy = HeaderValue::try_from(policy(&visitor)).expect("hosts and nonces are ASCII");
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

async fn admit(
    site: &Site,
    visitor: &mut Visitor,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let host = site.hosts.admit(request.headers()).ok_or(Refusal::ForeignHost)?;
    visitor.host = host.to_owned();
    if hosts::is_foreign(request.headers(), host) {
        return Err(Refusal::ForeignOrigin);
    }
    if visitor.path.starts_with("/assets/") {
        return Ok(next.run(request).await);
    }

    visitor.role = site.role(request.headers())?;
    let reads = matches!(*request.method(), Method::GET | Method::HEAD);
    if reads && let Ok(Query(Entry { token })) = Query::try_from_uri(request.uri()) {
        return entry::enter(site, visitor, &token, request.uri(), request.headers());
    }
    // A playground's question is posted, but changes nothing.
    let only_asks = reads || visitor.path.starts_with("/api/playground/");
    match visitor.role {
        Role::Stranger if reads && visitor.in_class => {
            return Ok(entry::turn_away(visitor, request.uri(), request.headers()));
        }
        Role::Stranger if !only_asks || visitor.in_class => return Err(Refusal::NoToken),
        Role::Invited if visitor.wants_json() => return Err(Refusal::NotJoined),
        Role::Invited if !reads && visitor.path != "/join" => return Ok(entry::redirect("/join")),
        Role::Invited if visitor.path != "/join" => return Ok(entry::join_first(request.uri())),
        _ => {}
    }
    let shown_to = request.headers().get(SHOWN_TO).map(|it| percent_decode(it.as_bytes()));
    if shown_to.is_some_and(|badge| !badge.eq(visitor.badge().bytes())) {
        return Err(Refusal::SomebodyElse);
    }
    if request.body().size_hint().lower() > MAX_REQUEST as u64 {
        let _ = timeout(BODY_TIME, discard(request.into_body())).await;
        return Err(Refusal::Rejected(StatusCode::PAYLOAD_TOO_LARGE));
    }
    request.extensions_mut().insert(visitor.clone());
    Ok(next.run(received(request).await?).await)
}

/// The request with all of its body, so that one which stalls does not keep its connection.
async fn received(request: Request) -> Result<Request, Refusal> {
    let (head, body) = request.into_parts();
    let body = timeout(BODY_TIME, to_bytes(body, MAX_REQUEST)).await;
    let body = body.map_err(|_| Refusal::Rejected(StatusCode::REQUEST_TIMEOUT))?;
    let body = body.map_err(|_| Refusal::Rejected(StatusCode::PAYLOAD_TOO_LARGE))?;
    Ok(Request::from_parts(head, body.into()))
}

async fn discard(body: Body) {
    if body.size_hint().lower() <= MAX_DISCARDED as u64 {
        let mut chunks = body.into_data_stream();
        while let Some(Ok(_)) = chunks.next().await {}
    }
}

#[derive(Deserialize)]
struct Entry {
    token: String,
}

fn policy(visitor: &Visitor) -> String {
    if visitor.path == PYTHON_WORKER {
        // A solution runs here, perhaps somebody else's, so it must not reach the API with this
        // browser's cookie. A policy cannot name an IPv6 address: there, Python runs on the server.
        let assets = format!("{}/assets/", visitor.host);
        return format!(
            "default-src 'none'; script-src {assets} 'wasm-unsafe-eval'; connect-src {assets}; \
             worker-src 'none'"
        );
    }
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{}'; img-src 'self' data:; \
         connect-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; \
         frame-ancestors 'none'",
        visitor.nonce
    )
}
