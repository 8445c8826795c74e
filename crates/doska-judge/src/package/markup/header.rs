//! What a statement for `olymp.sty` says of its files, limits and examples.

use std::collections::BTreeMap;

use super::latex::prepared;
use super::scanner::Scanner;

#[derive(Debug, Default, PartialEq)]
pub(in crate::package) struct Header {
    pub(in crate::package) input_file: Option<String>,
    pub(in crate::package) output_file: Option<String>,
    /// By their keys in `problem.yaml`.
    pub(in crate::package) limits: BTreeMap<&'static str, f64>,
    pub(in crate::package) examples: Vec<Example>,
}

#[derive(Debug, PartialEq)]
pub(in crate::package) enum Example {
    /// Its input.
    Text(String),
    /// Of its input and its answer.
    Files([String; 2]),
}

impl Header {
    /// What is in words that we do not know is left out.
    pub(in crate::package) fn of(latex: &str) -> Self {
        let latex = prepared(latex);
        let rest = latex.split_once("\\begin{problem}").unwrap_or_default().1;
        let mut scanner = Scanner { rest };
        let [_, input, output, time, memory] = [(); 5].map(|()| scanner.argument());
        let seconds = amount(time, &[("s", 1.0), ("с", 1.0), ("ms", 0.001), ("мс", 0.001)]);
        let megabytes = amount(memory, &[("m", 1.0), ("м", 1.0), ("g", 1024.0), ("г", 1024.0)]);
        let limits = [("time_limit", seconds), ("memory", megabytes.map(f64::ceil))];
        let limits = limits.into_iter().filter_map(|(key, it)| Some((key, it?))).collect();
        let example = |(is_in_files, mut arguments): (_, Scanner<'_>)| {
            let [input, answer] = [(); 2].map(|()| literal(arguments.argument()));
            if is_in_files { Example::Files([input, answer]) } else { Example::Text(input) }
        };
        let examples = examples(&latex).map(example).collect();
        Self { input_file: file(input), output_file: file(output), limits, examples }
    }
}

/// Of each `\exmp` and `\exmpfile`: whether it is the second, and what follows it.
pub(super) fn examples(latex: &str) -> impl Iterator<Item = (bool, Scanner<'_>)> {
    latex.split("\\exmp").skip(1).filter_map(|rest| {
        let mut scanner = Scanner { rest };
        let is_in_files = scanner.eat("file");
        scanner.rest.trim_start().starts_with('{').then_some((is_in_files, scanner))
    })
}

/// What TeX prints for signs and line breaks.
fn literal(source: &str) -> String {
    let text = source.replace("\\\\", " ").replace("\\newline", " ").replace('~', " ");
    text.replace("{}", "").replace('\\', "").trim().to_owned()
}

fn file(words: &str) -> Option<String> {
    let name = words.trim().replace("\\_", "_");
    let is_plain = name.chars().all(|it| it.is_ascii_alphanumeric() || "._-".contains(it));
    (is_plain && name.find('.').is_some_and(|at| at > 0)).then_some(name)
}

/// `units` are the first letters of each, and how much it is.
fn amount(words: &str, units: &[(&str, f64)]) -> Option<f64> {
    let (number, unit) = words.split_at(words.find(char::is_alphabetic)?);
    let number: f64 = number.trim_matches([' ', '~', '$']).replace(',', ".").parse().ok()?;
    let (_, size) = units.iter().find(|(start, _)| unit.to_lowercase().starts_with(start))?;
    Some(number * size).filter(|&it| it > 0.0)
}
