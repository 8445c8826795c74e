//! What TeX does before it reads: comments go, and the author's own commands are put in.

use std::collections::HashMap;

use super::{LITERAL, verb};
use crate::package::markup::scanner::Scanner;

/// A command may use other commands, or itself.
const MAX_ROUNDS: usize = 8;
const MAX_BYTES: usize = 2 << 20;

/// How many arguments it takes, and what it stands for.
type Definition = (usize, String);

pub(in crate::package::markup) fn prepared(source: &str) -> String {
    let mut definitions = HashMap::new();
    let mut text = without_comments(source);
    for _ in 0..MAX_ROUNDS {
        match expanded(&text, &mut definitions) {
            Some(next) if next != text => text = next,
            _ => break,
        }
    }
    text
}

fn without_comments(source: &str) -> String {
    let (mut kept, mut is_literal) = (String::new(), false);
    for line in source.split_inclusive('\n') {
        let has = |edge| LITERAL.iter().any(|name| line.contains(&format!("\\{edge}{{{name}}}")));
        is_literal = (is_literal || has("begin")) && !has("end");
        let mut scanner = Scanner { rest: line };
        let mut end = line.len();
        while let Some(letter) = scanner.letter().filter(|_| !is_literal) {
            match letter {
                '\\' if scanner.command() == "verb" => drop(verb(&mut scanner)),
                '%' => {
                    end = line.len() - scanner.rest.len() - 1;
                    break;
                }
                _ => {}
            }
        }
        kept += &line[..end];
    }
    kept
}

fn expanded(source: &str, definitions: &mut HashMap<String, Definition>) -> Option<String> {
    let (mut scanner, mut text) = (Scanner { rest: source }, String::new());
    while let Some(letter) = scanner.letter() {
        let start = scanner.rest;
        match (letter == '\\').then(|| scanner.command()) {
            None => text.push(letter),
            Some("newcommand" | "renewcommand" | "providecommand" | "def") => {
                scanner.eat("*");
                let name = scanner.argument().trim().trim_start_matches('\\').to_owned();
                definitions.insert(name, definition(&mut scanner));
            }
            Some("iffalse") => text += else_branch(&mut scanner),
            Some(name) if definitions.contains_key(name) => {
                let (count, body) = &definitions[name];
                let arguments: Vec<_> = (0..*count).map(|_| scanner.argument()).collect();
                let mut parts = body.split('#');
                text += parts.next().unwrap_or_default();
                for part in parts {
                    let number = part.get(..1).and_then(|digit| digit.parse::<usize>().ok());
                    match number.and_then(|number| arguments.get(number.checked_sub(1)?)) {
                        Some(argument) => text.extend([argument, &part[1..]]),
                        None => text.extend(["#", part]),
                    }
                    (text.len() <= MAX_BYTES).then_some(())?;
                }
            }
            Some(name) => {
                let begins = |it: &&&str| scanner.rest.starts_with(&format!("{{{it}}}"));
                match LITERAL.iter().find(begins) {
                    Some(literal) if name == "begin" => {
                        scanner.verbatim_until(&format!("\\end{{{literal}}}"));
                    }
                    _ if name == "verb" => drop(verb(&mut scanner)),
                    _ => {}
                }
                text.extend(["\\", &start[..start.len() - scanner.rest.len()]]);
            }
        }
        (text.len() <= MAX_BYTES).then_some(())?;
    }
    Some(text)
}

/// What is left of `\iffalse … \fi`, with which an author hides a draft or a hint.
fn else_branch<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    let mut branch = "";
    while let Some(letter) = scanner.letter() {
        let left = scanner.rest.len() + 1;
        match (letter == '\\').then(|| scanner.command()) {
            Some("else") => branch = scanner.rest,
            Some("fi") => return &branch[..branch.len().saturating_sub(left)],
            _ => {}
        }
    }
    branch
}

/// What follows the name: `[2]{…}` in LaTeX, and `#1#2{…}` in TeX.
fn definition(scanner: &mut Scanner<'_>) -> Definition {
    scanner.skip_spaces();
    let mut count = scanner.option().and_then(|it| it.trim().parse().ok()).unwrap_or(0);
    while scanner.eat("#") {
        scanner.letter();
        count += 1;
    }
    (usize::min(count, 9), scanner.argument().to_owned())
}
