//! The scripts, styles and third-party bundle that the build embedded.

use std::io::Read;

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use doska::Lang;
use flate2::read::GzDecoder;

use crate::refusal::Refusal;

struct Asset {
    name: &'static str,
    etag: &'static str,
    gzipped: bool,
    bytes: &'static [u8],
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

static SCRIPT_WORDS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/script_words.rs"));

/// The messages that the scripts use, as JSON that is safe inside a `script` element.
pub(crate) fn script_words(lang: Lang) -> &'static str {
    SCRIPT_WORDS.iter().find(|(code, _)| *code == lang.code()).unwrap_or(&SCRIPT_WORDS[0]).1
}

fn find(name: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.name == name)
}

/// Whether this build has CodeMirror and Pyodide.
pub(crate) fn has_bundle() -> bool {
    find("vendor/editor.js").is_some()
}

pub(crate) async fn serve(Path(name): Path<String>, asked: HeaderMap) -> Result<Response, Refusal> {
    let asset = find(&name).ok_or(Refusal::NotFound)?;
    let headers = [
        (header::CONTENT_TYPE, content_type(&name)),
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, asset.etag),
        (header::VARY, "accept-encoding"),
    ];
    if asked.get(header::IF_NONE_MATCH).is_some_and(|etag| etag == asset.etag) {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }

    let accepted = asked.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    if asset.gzipped && !accepted.is_some_and(|codings| codings.contains("gzip")) {
        let mut plain = Vec::new();
        tokio::task::block_in_place(|| GzDecoder::new(asset.bytes).read_to_end(&mut plain))
            .map_err(Refusal::failed)?;
        return Ok((headers, plain).into_response());
    }
    let mut response = (headers, Bytes::from_static(asset.bytes)).into_response();
    if asset.gzipped {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    Ok(response)
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt" | "py") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
