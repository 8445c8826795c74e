//! Who is asking, and how they like their pages.

use axum::extract::{FromRequestParts, Request};
use axum::http::header;
use axum::http::request::Parts;
use doska::Lang;
use doska_judge::store::{Learner, LearnerId};

use crate::refusal::Refusal;
use crate::tokens::{self, cookie};

#[derive(Clone, Debug)]
pub(crate) enum Role {
    /// Has not opened a start-up address.
    Stranger,
    /// Has opened the class's address, but given no name yet.
    Invited,
    Learner(Learner),
    /// Started the server: the only learner on their own machine, or the teacher of a class.
    Owner,
}

/// Any handler can take this as an argument.
#[derive(Clone, Debug)]
pub(crate) struct Visitor {
    pub(crate) role: Role,
    pub(crate) in_class: bool,
    pub(crate) lang: Lang,
    /// `light` or `dark`, if they chose not to follow their system.
    pub(crate) theme: Option<&'static str>,
    /// The site's host and port as they wrote it. Empty until it has been checked.
    pub(crate) host: String,
    pub(crate) path: String,
    /// Marks the styles that this one reply may add.
    pub(crate) nonce: String,
}

impl Visitor {
    pub(crate) fn stranger(request: &Request, in_class: bool) -> Self {
        let headers = request.headers();
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let lang = cookie(headers, "doska-lang").and_then(Lang::from_tag);
        let theme = cookie(headers, "doska-theme");
        Self {
            role: Role::Stranger,
            in_class,
            lang: lang.or_else(|| preferred(accepted?)).unwrap_or_default(),
            theme: ["light", "dark"].into_iter().find(|&name| theme == Some(name)),
            host: String::new(),
            path: request.uri().path().to_owned(),
            nonce: tokens::random(tokens::LENGTH),
        }
    }

    /// Whose history is theirs.
    pub(crate) fn learner(&self) -> Option<LearnerId> {
        match &self.role {
            Role::Stranger | Role::Invited => None,
            Role::Learner(learner) => Some(learner.id),
            Role::Owner => Some(LearnerId::OWNER),
        }
    }

    /// As [`Self::learner`], for a request that only somebody with a history can make.
    pub(crate) fn author(&self) -> Result<LearnerId, Refusal> {
        self.learner().ok_or(Refusal::NoToken)
    }

    /// What a browser keeps their drafts under. Numbers alone repeat from class to class.
    pub(crate) fn badge(&self) -> &str {
        match &self.role {
            Role::Learner(learner) => &learner.badge,
            Role::Stranger | Role::Invited if self.in_class => "",
            _ => "owner",
        }
    }

    /// Whether what the teacher hides is hidden from them.
    pub(crate) fn is_pupil(&self) -> bool {
        self.in_class && !self.is_teacher()
    }

    pub(crate) fn is_teacher(&self) -> bool {
        self.in_class && matches!(self.role, Role::Owner)
    }

    pub(crate) fn wants_json(&self) -> bool {
        self.path.starts_with("/api/")
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        parts.extensions.get().cloned().ok_or(Refusal::NotFound)
    }
}

/// The language of ours that an `Accept-Language` header ranks highest.
fn preferred(accepted: &str) -> Option<Lang> {
    let ranked = accepted.split(',').filter_map(|item| {
        let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        Some((Lang::from_tag(tag.trim())?, weight)).filter(|_| weight > 0.0)
    });
    ranked.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(lang, _)| lang)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browser_ranks_the_languages() {
        assert_eq!(preferred("ru-RU,ru;q=0.9,en;q=0.8"), Some(Lang::Ru));
        assert_eq!(preferred("de, en;q=0.5, ru; q=0.7"), Some(Lang::Ru));
        assert_eq!(preferred("en,ru"), Some(Lang::En));
        assert_eq!(preferred("de,ru;q=0"), None);
    }
}
