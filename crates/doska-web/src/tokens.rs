//! The secrets in the start-up addresses, and the cookie that remembers one.
//!
//! The cookie holds the owner's token, the class's, or the class's and a session after a dot.

use axum::http::{HeaderMap, HeaderName, header};
use doska_judge::store::{Store, StoreError};

use crate::visitor::Role;

/// Characters in a token: 130 bits.
pub(crate) const LENGTH: usize = 26;
/// The class's is typed by hand, and 80 bits are past guessing over a network.
const CLASS_LENGTH: usize = 16;
const COOKIE_NAME_LENGTH: usize = 8;
const COOKIE_SECONDS: u32 = 365 * 24 * 60 * 60;

pub(crate) struct Tokens {
    /// Cookies ignore ports, so two sites on one machine need different names for theirs.
    pub(crate) cookie_name: String,
    pub(crate) owner: String,
    /// Only while the site is open to a class.
    pub(crate) class: Option<String>,
}

impl Tokens {
    /// They are kept so that a restart locks nobody out.
    pub(crate) fn kept_in(store: &Store, for_class: bool, renew: bool) -> Result<Self, StoreError> {
        let kept = |key, length| match store.setting(key)? {
            Some(value) if !renew => Ok(value),
            _ => {
                let value = random(length);
                store.set(key, &value).map(|()| value)
            }
        };
        Ok(Self {
            cookie_name: format!("doska-{}", kept("cookie", COOKIE_NAME_LENGTH)?),
            owner: kept("owner-token", LENGTH)?,
            class: Some(kept("class-token", CLASS_LENGTH)?).filter(|_| for_class),
        })
    }

    /// Who the bearer of `token` is.
    pub(crate) fn opens(&self, token: &str) -> Option<Role> {
        if same_secret(token, &self.owner) {
            return Some(Role::Owner);
        }
        self.class.as_ref().filter(|class| same_secret(token, class)).map(|_| Role::Invited)
    }

    /// The token and the session in the request's cookie.
    pub(crate) fn presented<'a>(&self, headers: &'a HeaderMap) -> (&'a str, Option<&'a str>) {
        let value = cookie(headers, &self.cookie_name).unwrap_or_default();
        value.split_once('.').map_or((value, None), |(token, session)| (token, Some(session)))
    }

    /// The header that makes a browser present `value` from now on.
    pub(crate) fn cookie(&self, value: &str) -> [(HeaderName, String); 1] {
        // Strict would drop it when the address is opened from a chat or a course page.
        let rules = format!("Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax");
        [(header::SET_COOKIE, format!("{}={value}; {rules}", self.cookie_name))]
    }
}

pub(crate) fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Other programs on this host may have set cookies that are not ASCII.
    let pairs = headers.get_all(header::COOKIE).iter().flat_map(|line| {
        line.as_bytes().split(|&byte| byte == b';').filter_map(|pair| str::from_utf8(pair).ok())
    });
    pairs.filter_map(|pair| pair.trim().split_once('=')).find(|(key, _)| *key == name).map(|p| p.1)
}

/// Compares in a time that does not tell how much of a guess was right.
pub(crate) fn same_secret(guess: &str, secret: &str) -> bool {
    let differences = guess.bytes().zip(secret.bytes()).fold(0, |bits, (a, b)| bits | (a ^ b));
    guess.len() == secret.len() && std::hint::black_box(differences) == 0
}

/// Random characters, of five bits each, that are hard to misread from a projector.
pub(crate) fn random(length: usize) -> String {
    const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn only_a_whole_token_opens() {
        let tokens = Tokens { cookie_name: "doska".into(), owner: "abc".into(), class: None };
        assert!(matches!(tokens.opens("abc"), Some(Role::Owner)));
        assert!(["", "ab", "abcd", "abd"].iter().all(|token| tokens.opens(token).is_none()));
    }

    #[test]
    fn our_cookie_is_found_among_others() {
        let line = HeaderValue::from_bytes(b"other=\xff; xdoska=1; doska=a.b").unwrap();
        assert_eq!(cookie(&HeaderMap::from_iter([(header::COOKIE, line)]), "doska"), Some("a.b"));
    }
}
