//! Finding problems by their names, topics and statements, in any language and any form of a word.

use doska::Lang;
use doska_judge::package::markup;
use doska_judge::problem::Problem;
use rust_stemmers::{Algorithm, Stemmer};
use serde::Serialize;

use crate::view::parts;

const MAX_HITS: usize = 20;
const MAX_WORDS: usize = 12;
/// Words shown before a match in a statement, and in all.
const EXCERPT: (usize, usize) = (4, 24);

/// The same keys under the two usual layouts.
const LATIN_KEYS: &str = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const RUSSIAN_KEYS: &str = "ёйцукенгшщзхъфывапролджэячсмитьбю";

#[derive(Serialize)]
pub(crate) struct Hit {
    address: String,
    title: String,
    excerpt: String,
}

/// A problem's text. Each list has the visitor's language first.
pub(crate) struct Entry {
    id: String,
    /// The titles, and then whatever else people call it.
    names: Vec<String>,
    topics: Vec<String>,
    statements: Vec<String>,
}

impl Entry {
    pub(crate) fn new(problem: &Problem, lang: Lang) -> Self {
        let langs = || [lang].into_iter().chain(Lang::ALL.iter().copied().filter(|it| *it != lang));
        let mut names: Vec<_> = langs().map(|lang| problem.title(lang)).collect();
        names.push(problem.id().to_owned());
        names.extend_from_slice(problem.aliases());
        names.extend(problem.signature().map(|signature| signature.function.clone()));
        let topics = problem.topics();
        let named = |lang| topics.iter().map(|it| it.name(lang)).collect::<Vec<_>>().join(" · ");
        Self {
            id: problem.id().to_owned(),
            names,
            topics: langs().map(named).chain(topics.iter().map(|it| initials(&it.id()))).collect(),
            statements: langs().map(|lang| markup::words(&problem.statement(lang))).collect(),
        }
    }

    /// Lower is better: 0 if the names have every word, 1 with the topics, 2 with the statements.
    fn rank(&self, words: &[Word]) -> Option<usize> {
        let mut missing: Vec<_> = words.iter().collect();
        [&self.names, &self.topics, &self.statements].iter().position(|texts| {
            let text = folded(&texts.join(" "));
            missing.retain(|word| !word.is_in(&text));
            missing.is_empty()
        })
    }

    /// The place in a statement where `word` is.
    fn excerpt(&self, word: &Word) -> Option<String> {
        self.statements.iter().find_map(|statement| {
            let words: Vec<_> = statement.split(' ').collect();
            let found = words.iter().position(|each| word.is_in(&folded(each)))?;
            let start = found.saturating_sub(EXCERPT.0);
            let shown = words[start..words.len().min(start + EXCERPT.1)].join(" ");
            Some(format!("{}{shown}…", if start > 0 { "…" } else { "" }))
        })
    }
}

/// A word of the query.
struct Word {
    typed: String,
    stem: String,
}

impl Word {
    /// As it was typed, perhaps within a longer word, or else in another of its forms.
    fn is_in(&self, folded: &str) -> bool {
        let start: String = self.stem.chars().take(2).collect();
        folded.contains(&self.typed)
            || words(folded).any(|word| word.starts_with(&start) && stem(word) == self.stem)
    }
}

/// The best first.
pub(crate) fn find(entries: &[Entry], query: &str) -> Vec<Hit> {
    let hits = find_as_typed(entries, query);
    if hits.is_empty() { find_as_typed(entries, &in_other_layout(query)) } else { hits }
}

fn find_as_typed(entries: &[Entry], query: &str) -> Vec<Hit> {
    let word = |typed: &str| Word { typed: typed.to_owned(), stem: stem(typed) };
    let words: Vec<_> = words(&folded(query)).take(MAX_WORDS).map(word).collect();
    let mut ranked: Vec<_> = entries.iter().filter_map(|e| Some((e.rank(&words)?, e))).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let hits = ranked.into_iter().take(MAX_HITS).map(|(rank, entry)| {
        let excerpt = words.iter().filter(|_| rank == 2).find_map(|word| entry.excerpt(word));
        Hit {
            address: parts::problem_address(&entry.id),
            title: entry.names[0].clone(),
            excerpt: excerpt.unwrap_or_else(|| entry.topics[0].clone()),
        }
    });
    hits.collect()
}

fn folded(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn stem(word: &str) -> String {
    let language = if word.is_ascii() { Algorithm::English } else { Algorithm::Russian };
    let mut letters = Vec::from_iter(Stemmer::create(language).stem(word).chars());
    // The stemmer keeps a vowel that comes and goes: числа and чисел, змейки and змеек.
    if let [_, _, .., 'е' | 'о' | 'й' | 'ь', _] = letters[..] {
        letters.remove(letters.len() - 2);
    }
    String::from_iter(letters)
}

/// Such as `bfs` for `breadth-first-search`.
fn initials(topic: &str) -> String {
    words(topic).filter_map(|word| word.chars().next()).collect()
}

/// What was meant by somebody who forgot to switch the keyboard's layout.
fn in_other_layout(typed: &str) -> String {
    let keys = || LATIN_KEYS.chars().zip(RUSSIAN_KEYS.chars());
    let swap = |letter| {
        let mut pairs = keys().chain(keys().map(|(latin, russian)| (russian, latin)));
        pairs.find(|(from, _)| *from == letter).map_or(letter, |(_, to)| to)
    };
    typed.to_lowercase().chars().map(swap).collect()
}

#[cfg(test)]
mod tests {
    use doska_judge::Catalogue;

    use super::*;

    fn entry(id: &str, title: &str, statement: &str) -> Entry {
        let pair = |english: &str, russian: &str| vec![english.to_owned(), russian.to_owned()];
        Entry {
            id: id.to_owned(),
            names: pair(title, "Ёлка"),
            topics: pair("Graphs", "Графы"),
            statements: pair(statement, ""),
        }
    }

    #[test]
    fn a_title_outranks_a_statement() {
        let entries =
            [entry("a", "Pine", "one two three four five Fir six"), entry("b", "Fir", "")];
        let hits = find(&entries, "FIRS");
        assert_eq!(hits[0].address, "/problems/b");
        assert_eq!(hits[1].excerpt, "…two three four five Fir six…");
        assert_eq!(find(&entries, "елками графов pine").len(), 1);
    }

    #[test]
    fn a_problem_is_found_by_whatever_people_call_it() {
        let catalogue = Catalogue::open("/nonexistent".as_ref());
        let entries: Vec<_> =
            catalogue.problems().iter().map(|it| Entry::new(it, Lang::Ru)).collect();
        for (id, queries) in [
            ("snakes", "змеи,змеи и лестницы,лестница,лестниц,змейки,bfs,snakesAndLadders,Pvtqrf"),
            ("knight", "коня,конём,ход коня,шахматы,knights tour,knight’s tour,лтшпре"),
            ("othello", "reversi,реверси,check_move"),
            ("snakes", "змеек"),
            ("prime-rays", "простых чисел"),
            ("islands", "участок суши"),
        ] {
            for query in queries.split(',') {
                let first = find(&entries, query).into_iter().next().map(|hit| hit.address);
                assert_eq!(first, Some(format!("/problems/{id}")), "{query}");
            }
        }
    }
}
