//! Which `Host` and `Origin` headers belong to this site.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

/// The names by which a browser may call the site.
///
/// Another site can point a name of its own at our address and pass for the same origin, so no
/// name is trusted but `localhost` and the one that the teacher gave.
#[derive(Debug)]
pub(crate) enum Hosts {
    Loopback,
    /// Also this name, and any numeric address: a class may come in through a router.
    Class(String),
}

impl Hosts {
    /// The request's host and port, if they are ours.
    pub(crate) fn admit<'a>(&self, headers: &'a HeaderMap) -> Option<&'a str> {
        let host = headers.get(header::HOST)?.to_str().ok()?;
        // It is quoted in the content security policy.
        if !host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte)) {
            return None;
        }
        let authority: Authority = host.parse().ok()?;
        let name = authority.host();
        let address = name.trim_matches(['[', ']']).parse::<IpAddr>().ok();
        let ours = match self {
            Self::Loopback => address.is_some_and(|address| address.is_loopback()),
            Self::Class(given) => address.is_some() || name.eq_ignore_ascii_case(given),
        };
        (ours || name.eq_ignore_ascii_case("localhost")).then_some(host)
    }
}

/// Whether a page of another site, or of another port, made the request.
///
/// Browsers name the origin of every POST, so a request without one is a link or a program.
pub(crate) fn is_foreign(headers: &HeaderMap, host: &str) -> bool {
    headers.get_all(header::ORIGIN).iter().any(|origin| {
        let origin = origin.to_str().unwrap_or_default();
        let rest = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
        !rest.is_some_and(|rest| rest.eq_ignore_ascii_case(host))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(name: header::HeaderName, value: &str) -> HeaderMap {
        HeaderMap::from_iter([(name, value.parse().unwrap())])
    }

    #[test]
    fn only_our_names_are_admitted() {
        let class = Hosts::Class("room.test".into());
        for (host, alone, in_class) in [
            ("127.0.0.1:8000", true, true),
            ("LOCALHOST", true, true),
            ("[::1]:80", true, true),
            ("192.0.2.7:8000", false, true),
            ("room.test:8000", false, true),
            ("other.test", false, false),
            ("localhost.other.test", false, false),
            ("127.0.0.1.other.test:8000", false, false),
            ("other.test@localhost", false, false),
            ("", false, false),
        ] {
            let headers = with(header::HOST, host);
            assert_eq!(Hosts::Loopback.admit(&headers).is_some(), alone, "{host}");
            assert_eq!(class.admit(&headers).is_some(), in_class, "{host}");
        }
        assert_eq!(class.admit(&HeaderMap::new()), None);
    }

    #[test]
    fn an_origin_must_match_to_the_port() {
        let foreign = |origin| is_foreign(&with(header::ORIGIN, origin), "localhost:8000");
        assert!(!foreign("http://localhost:8000"));
        for origin in ["http://localhost:8001", "http://localhost", "http://other.test", "null"] {
            assert!(foreign(origin), "{origin}");
        }
    }
}
