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

/// An example's input.
#[derive(Debug, PartialEq)]
pub(in crate::package) enum Example {
    Text(String),
    File(String),
}

impl Header {
    /// What is in words that we do not know is left out.
    pub(in crate::package) fn of(latex: &str) -> Option<Self> {
        let latex = prepared(latex);
        let mut scanner = Scanner { rest: latex.split_once("\\begin{problem}")?.1 };
        let [_, input, output, time, memory] = [(); 5].map(|()| scanner.argument());
        let seconds = amount(time, &[("s", 1.0), ("с", 1.0), ("ms", 0.001), ("мс", 0.001)]);
        let megabytes = amount(memory, &[("m", 1.0), ("м", 1.0), ("g", 1024.0), ("г", 1024.0)]);
        let limits = [("time_limit", seconds), ("memory", megabytes.map(f64::ceil))];
        let limits = limits.into_iter().filter_map(|(key, it)| Some((key, it?))).collect();
        let examples = scanner.rest.split("\\exmp").skip(1).map(example).collect();
        Some(Self { input_file: file(input), output_file: file(output), limits, examples })
    }
}

fn example(after_command: &str) -> Example {
    let mut scanner = Scanner { rest: after_command };
    let kind = if scanner.eat("file") { Example::File } else { Example::Text };
    kind(scanner.argument().replace('\\', "").replace('~', " "))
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
