//! Lists and claims, as the steps word them.

use std::fmt::{self, Display};

use doska_words::say;

use crate::Lang;
use crate::knight::Square;
use crate::knight::proof::argument::Link;

/// The most items that a sentence names.
const MAX_NAMED: usize = 24;

/// As the picture shows it, and as the messages select it.
pub(super) fn colour_name(colour: usize) -> &'static str {
    ["light", "dark"][colour]
}

/// Squares in the order of a walk. Two of them are a move.
pub(super) struct Way(pub(super) Vec<Square>);

impl Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut names: Vec<_> = self.0.iter().map(Square::to_string).collect();
        if names.len() > 2 * MAX_NAMED {
            names.splice(MAX_NAMED..names.len() - 2, ["…".to_owned()]);
        }
        f.write_str(&names.join(if names.len() > 2 { " – " } else { "–" }))
    }
}

/// `a; b and c`, since a square has a comma of its own.
pub(super) fn listed(items: &[impl Display], lang: Lang) -> String {
    joined(items, "and", lang)
}

fn joined(items: &[impl Display], conjunction: &str, lang: Lang) -> String {
    let names = |items: &[_]| items.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
    match items {
        [] | [_] => names(items),
        [first @ .., last] if items.len() <= MAX_NAMED => {
            say!(lang, story_list, first = names(first), conjunction, last)
        }
        _ => {
            let (first, rest) = items.split_at(MAX_NAMED / 2);
            say!(lang, story_long_list, first = names(first), conjunction, rest = rest.len())
        }
    }
}

/// The moves among `links`, and the last squares.
pub(super) fn parted(links: impl IntoIterator<Item = Link>) -> (Vec<Way>, Vec<Square>) {
    let (mut moves, mut ends) = (Vec::new(), Vec::new());
    for link in links {
        match link {
            Link::Move(from, to) => moves.push(Way(vec![from, to])),
            Link::End(last) => ends.push(last),
        }
    }
    ends.sort_unstable();
    (moves, ends)
}

/// That all these facts hold, as what follows "the tour".
pub(super) fn claim(facts: &[(Link, bool)], lang: Lang) -> String {
    let mut parts = Vec::new();
    for present in [true, false] {
        let (moves, ends) = parted(facts.iter().filter(|it| it.1 == present).map(|it| it.0));
        if !ends.is_empty() {
            let (count, squares) = (ends.len(), listed(&ends, lang));
            parts.push(say!(lang, story_ends_on, present, count, squares));
        }
        if !moves.is_empty() {
            let (count, moves) = (moves.len(), listed(&moves, lang));
            parts.push(say!(lang, story_uses, present, count, moves));
        }
    }
    parts.into_iter().reduce(|first, last| say!(lang, story_both, first, last)).unwrap_or_default()
}

/// What holds of every tour if `supposed` fails, where that is one plain claim.
pub(super) fn denial(supposed: &[(Link, bool)], lang: Lang) -> Option<String> {
    let (_, ends) = parted(supposed.iter().filter(|fact| !fact.1).map(|fact| fact.0));
    match *supposed {
        [] => None,
        [(link, present)] => Some(claim(&[(link, !present)], lang)),
        _ if ends.len() == supposed.len() => {
            let squares = joined(&ends, "or", lang);
            Some(say!(lang, story_ends_on, present = true, count = ends.len(), squares))
        }
        _ => None,
    }
}
