//! The way in: from a start-up address, or from any link, to the page that was wanted.

use axum::http::{HeaderMap, HeaderName, Uri, header};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use percent_encoding::percent_decode_str;

use crate::refusal::Refusal;
use crate::site::Site;
use crate::tokens::cookie;
use crate::view::parts::encoded;
use crate::visitor::{Role, Visitor};

/// Holds a link that was opened before the class's address.
const WANTED: &str = "doska-wanted";
const WANTED_SECONDS: u32 = 15 * 60;

/// Trades the token in a start-up address for a cookie, and takes it out of the address bar.
pub(crate) fn enter(
    site: &Site,
    visitor: &Visitor,
    token: &str,
    uri: &Uri,
    headers: &HeaderMap,
) -> Result<Response, Refusal> {
    let opened = site.tokens.opens(token).ok_or(Refusal::WrongToken)?;
    // The class's address signs nobody out.
    let stays = matches!(opened, Role::Invited) && visitor.learner().is_some();
    let mut cookies = if stays { Vec::new() } else { site.tokens.cookie(token).to_vec() };
    let mut page = without_token(uri);
    if let Some(wanted) = cookie(headers, WANTED) {
        cookies.push(wanted_cookie("", 0));
        if page == "/" {
            page = percent_decode_str(wanted).decode_utf8_lossy().into_owned();
        }
    }
    Ok((AppendHeaders(cookies), redirect(&page)).into_response())
}

/// Turns away somebody with no token, and notes the page that their browser asked for.
pub(crate) fn turn_away(visitor: &Visitor, uri: &Uri, headers: &HeaderMap) -> Response {
    let accepted = headers.get(header::ACCEPT);
    let is_page = accepted.is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"));
    let wanted = is_page.then(|| [wanted_cookie(&without_token(uri), WANTED_SECONDS)]);
    (wanted, Refusal::NoToken.respond(visitor)).into_response()
}

/// To the form, and from there on to this address.
pub(crate) fn join_first(uri: &Uri) -> Response {
    match without_token(uri).as_str() {
        "/" => redirect("/join"),
        next => redirect(&format!("/join?next={}", encoded(next))),
    }
}

/// To a page of this site, whatever `page` holds.
pub(crate) fn redirect(page: &str) -> Response {
    let is_plain = page.bytes().all(|byte| byte.is_ascii_graphic());
    // Browsers take `//name` and `/\name` for another host.
    let page = if is_plain { page.trim_start_matches(['/', '\\']) } else { "" };
    Redirect::to(&format!("/{page}")).into_response()
}

fn without_token(uri: &Uri) -> String {
    let pairs = uri.query().unwrap_or_default().split('&');
    let kept: Vec<_> =
        pairs.filter(|pair| !pair.is_empty() && !pair.starts_with("token=")).collect();
    if kept.is_empty() {
        uri.path().to_owned()
    } else {
        format!("{}?{}", uri.path(), kept.join("&"))
    }
}

fn wanted_cookie(page: &str, seconds: u32) -> (HeaderName, String) {
    let rules = format!("Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax");
    (header::SET_COOKIE, format!("{WANTED}={}; {rules}", encoded(page)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_loses_only_its_token() {
        let page = |address: &str| without_token(&address.parse().unwrap());
        assert_eq!(page("/?token=a"), "/");
        assert_eq!(page("/p?board=K./..&token=a&seed=1"), "/p?board=K./..&seed=1");
    }

    #[test]
    fn a_redirect_stays_on_the_site() {
        for (page, location) in [
            ("/a?b=c", "/a?b=c"),
            ("//a.test", "/a.test"),
            ("/\\a.test", "/a.test"),
            ("/\t/a", "/"),
        ] {
            assert_eq!(redirect(page).headers()[header::LOCATION], location);
        }
    }
}
