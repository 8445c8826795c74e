//! A model as a statement would give it.

use doska::Lang;
use doska_words::say;

use super::model::{Domain, Model, Words};
use super::number;
use super::rule::Rule;
use super::shape::{Count, Field, Part, Slot};

pub(super) fn describe(model: &Model, lang: Lang) -> String {
    let writer = Writer { model, lang, names: names(model) };
    let mut lines = writer.parts(&model.shape.parts);
    lines.extend(model.shape.ending.iter().map(|it| it.trim_end().to_owned()));
    lines.push(String::new());
    lines.extend((0..model.domains.len()).map(|slot| writer.domain(slot)));
    lines.extend(model.rules.iter().filter_map(|&rule| writer.rule(rule)));
    lines.join("\n")
}

/// The letters that statements use: `n` and `m` for sizes, `u` and `v` for an edge.
fn names(model: &Model) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (slot, place) in model.shape.places.iter().enumerate() {
        let letters = match () {
            () if place.counts_cases => "t",
            () if model.is_size(slot) => "nmkq",
            () if model.graphs.iter().any(|it| [it.from, it.to].contains(&slot)) => "uv",
            () if model.numbers(slot).is_none() => "swz",
            () => "abcdefgh",
        };
        let free = letters.chars().map(String::from).find(|name| !names.contains(name));
        names.push(free.unwrap_or_else(|| format!("x{slot}")));
    }
    names
}

struct Writer<'a> {
    model: &'a Model,
    lang: Lang,
    names: Vec<String>,
}

impl Writer<'_> {
    fn parts(&self, parts: &[Part]) -> Vec<String> {
        let lines = |part: &Part| match part {
            Part::Line(fields) => vec![self.line(None, fields)],
            Part::Choice(lines) => {
                let lines: Vec<_> =
                    lines.iter().map(|(tag, it)| self.line(Some(tag), it)).collect();
                vec![lines.join("  |  ")]
            }
            Part::Repeat(count, body) => {
                let body = self.parts(body).into_iter().map(|line| format!("  {line}"));
                [say!(self.lang, like_times, count = self.count(*count))]
                    .into_iter()
                    .chain(body)
                    .collect()
            }
        };
        parts.iter().flat_map(lines).collect()
    }

    fn line(&self, tag: Option<&String>, fields: &[Field]) -> String {
        let field = |field: &Field| {
            let name = &self.names[field.slot()];
            match *field {
                Field::One(_) | Field::Letters(..) => name.clone(),
                Field::List(_, count) => format!("{name}[1] … {name}[{}]", self.count(count)),
            }
        };
        tag.cloned().into_iter().chain(fields.iter().map(field)).collect::<Vec<_>>().join(" ")
    }

    fn count(&self, count: Count) -> String {
        let name = &self.names[count.slot()];
        match count {
            Count::Of { times: times @ 2.., .. } => format!("{times}{name}"),
            Count::Of { plus, .. } if plus != 0 => format!("{name}{plus:+}"),
            _ => name.clone(),
        }
    }

    fn domain(&self, slot: Slot) -> String {
        let (lang, name) = (self.lang, &self.names[slot]);
        match &self.model.domains[slot] {
            Domain::Numbers(numbers) => {
                let [least, most] = [numbers.range.start(), numbers.range.end()]
                    .map(|it| number::print(*it, *numbers.places.end()));
                let bound = self.model.bounds(slot).filter(|it| self.model.is_size(it.0));
                match bound.min_by_key(|&(of, strictly)| (of, !strictly)) {
                    Some((of, strictly)) => {
                        format!("{least} ≤ {name} {} {}", sign(strictly), self.names[of])
                    }
                    None if least == most => format!("{name} = {least}"),
                    None => format!("{least} ≤ {name} ≤ {most}"),
                }
            }
            Domain::Words(Words { only: Some(only), .. }) => {
                say!(lang, like_one_of, name, words = only.join(" "))
            }
            Domain::Words(Words { letters, length, .. }) => {
                let length = match self.model.shape.places[slot].field {
                    Some(Field::Letters(_, count)) => self.count(count),
                    _ if length.start() == length.end() => length.start().to_string(),
                    _ => format!("{}…{}", length.start(), length.end()),
                };
                say!(lang, like_letters, name, length, letters = String::from_iter(letters))
            }
        }
    }

    fn rule(&self, rule: Rule) -> Option<String> {
        let (lang, names) = (self.lang, &self.names);
        Some(match rule {
            Rule::AtMost { slot, of, strictly } => {
                let sizes =
                    self.model.bounds(slot).map(|it| it.0).filter(|&it| self.model.is_size(it));
                (sizes.min() != Some(of))
                    .then(|| format!("{} {} {}", names[slot], sign(strictly), names[of]))?
            }
            Rule::Differ(slot, other) => format!("{} ≠ {}", names[other], names[slot]),
            Rule::Parents(slot) => format!("{}[i] ≤ i", names[slot]),
            Rule::SameLength(slot, other) => format!("|{}| = |{}|", names[other], names[slot]),
            Rule::Symmetric(slot) => format!("{0}[i][j] = {0}[j][i]", names[slot]),
            Rule::ZeroDiagonal(slot) => format!("{}[i][i] = 0", names[slot]),
            Rule::Sorted { slot, falling } => {
                format!("{0}[i] {1} {0}[i+1]", names[slot], if falling { '≥' } else { '≤' })
            }
            Rule::Parity { slot, odd } => format!("{} mod 2 = {}", names[slot], u8::from(odd)),
            Rule::Distinct(slot) => say!(lang, like_distinct, name = names[slot]),
            Rule::Once(slot, letter) => say!(lang, like_once, name = names[slot], letter),
            Rule::Balanced(slot) => say!(lang, like_balanced, name = names[slot]),
            Rule::NoLeadingZero(slot) => say!(lang, like_no_leading_zero, name = names[slot]),
            Rule::Simple(_) => say!(lang, like_simple),
            Rule::Connected(_) => say!(lang, like_connected),
            Rule::HasOne(_) | Rule::Acyclic(_) => return None,
        })
    }
}

fn sign(strictly: bool) -> char {
    if strictly { '<' } else { '≤' }
}
