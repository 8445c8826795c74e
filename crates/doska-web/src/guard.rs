//! What every request passes through: checks on the way in, security headers on the way out.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{Query, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use futures_util::StreamExt;
use serde::Deserialize;

use crate::hosts;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::visitor::{Role, Visitor};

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
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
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
        return enter(site, visitor, &token);
    }
    match visitor.role {
        Role::Stranger if !reads || visitor.in_class => return Err(Refusal::NoToken),
        Role::Invited if visitor.path != "/join" => {
            if visitor.wants_json() {
                return Err(Refusal::NotJoined);
            }
            return Ok(Redirect::to("/join").into_response());
        }
        _ => {}
    }
    if request.body().size_hint().lower() > MAX_REQUEST as u64 {
        discard(request.into_body()).await;
        return Err(Refusal::Rejected(StatusCode::PAYLOAD_TOO_LARGE));
    }
    request.extensions_mut().insert(visitor.clone());
    Ok(next.run(request).await)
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

/// Trades the token in a start-up address for a cookie, and takes it out of the address bar.
fn enter(site: &Site, visitor: &Visitor, token: &str) -> Result<Response, Refusal> {
    // Browsers take `//name` and `/\name` for another host.
    let page = format!("/{}", visitor.path.trim_start_matches(['/', '\\']));
    let redirect = (StatusCode::SEE_OTHER, [(header::LOCATION, page)]);
    match site.tokens.opens(token).ok_or(Refusal::WrongToken)? {
        Role::Invited if matches!(visitor.role, Role::Learner(_)) => Ok(redirect.into_response()),
        _ => Ok((site.tokens.cookie(token), redirect).into_response()),
    }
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
