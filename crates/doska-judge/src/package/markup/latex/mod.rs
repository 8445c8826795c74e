//! The LaTeX that statements are written in, as Markdown.

mod commands;
mod environments;
mod prepare;
mod symbols;

use std::collections::HashMap;

use doska::Lang;

use super::Document;
use super::pieces::{append, code_span, escaped, formula, paragraph};
use super::plain::formula_words;
use super::scanner::{MAX_NESTING, Scanner};

const LIGATURES: [(&str, &str); 11] = [
    ("\"<", "«"),
    ("\">", "»"),
    ("\"---", "—"),
    ("---", "—"),
    ("--", "–"),
    ("``", "“"),
    ("''", "”"),
    ("`", "‘"),
    ("<<", "«"),
    (">>", "»"),
    ("~", " "),
];
const LITERAL: [&str; 3] = ["verbatim", "lstlisting", "alltt"];

pub(in crate::package) fn from_latex(source: &str, lang: Lang) -> Document {
    let source = prepare::prepared(source);
    let body = source.split_once("\\begin{document}").map_or(&*source, |(_, body)| body);
    let body = Scanner { rest: body }.verbatim_until("\\end{document}");
    let mut converter = Converter { lang, ..Converter::default() };
    let mut markdown = converter.convert(body);
    // As in LaTeX, a second pass knows the labels that come after their references.
    if !converter.labels.is_empty() {
        converter = Converter { lang, labels: converter.labels, ..Converter::default() };
        markdown = converter.convert(body);
    }
    Document { markdown, ..converter.document }
}

#[derive(Default)]
struct Converter {
    document: Document,
    lang: Lang,
    depth: usize,
    /// In code and titles, nothing is escaped or marked.
    is_plain: bool,
    /// In code, `--` is two hyphens.
    is_code: bool,
    /// The opening quote that waits for its pair.
    quote: Option<&'static str>,
    /// How many figures, tables, equations and sections there have been.
    counters: HashMap<&'static str, usize>,
    /// What a label that came now would stand for.
    number: usize,
    labels: HashMap<String, usize>,
}

impl Converter {
    fn convert(&mut self, source: &str) -> String {
        if self.depth > MAX_NESTING {
            return escaped(source);
        }
        self.depth += 1;
        let (mut scanner, mut markdown) = (Scanner { rest: source }, String::new());
        while !scanner.rest.is_empty() {
            append(&mut markdown, &self.piece(&mut scanner));
        }
        self.depth -= 1;
        markdown.trim().to_owned()
    }

    fn piece(&mut self, scanner: &mut Scanner<'_>) -> String {
        let start = scanner.rest;
        scanner.rest = start.trim_start();
        let gap = &start[..start.len() - scanner.rest.len()];
        if !gap.is_empty() {
            return [" ", "\n", "\n\n"][gap.matches('\n').count().min(2)].to_owned();
        }
        // Code keeps its signs as they are typed, but for quotes that come in pairs.
        let applies = |sign: &str| match sign {
            _ if !self.is_code => true,
            "“" | "‘" => start.contains('\''),
            "”" => self.quote == Some("“"),
            other => other == " ",
        };
        let found = LIGATURES.iter().find(|(written, sign)| applies(sign) && scanner.eat(written));
        if let Some((_, sign)) = found {
            if "“”‘".contains(sign) {
                self.quote = Some(sign);
            }
            return (*sign).to_owned();
        }
        match scanner.letter() {
            Some('\'') if self.quote.take_if(|it| *it == "‘").is_some() => "’".to_owned(),
            Some('"') if !self.is_code && self.quote.take_if(|it| *it == "“").is_some() => {
                "”".to_owned()
            }
            Some('\\') => self.command(scanner),
            Some('$') if scanner.eat("$$") => self.formula(scanner.until("$$$"), false),
            Some('$') if scanner.eat("$") => self.formula(scanner.until("$$"), true),
            Some('$') => self.formula(scanner.until("$"), false),
            Some('{') => self.group(scanner.until("}")),
            Some('}') | None => String::new(),
            Some(letter) => self.text(&letter.to_string()),
        }
    }

    fn text(&self, text: &str) -> String {
        if self.is_plain { text.to_owned() } else { escaped(text) }
    }

    fn formula(&mut self, source: &str, is_display: bool) -> String {
        // A bar would end a table's cell, where `\|` stands for one.
        let source = source.replace("\\|", "\\Vert ");
        match (self.is_plain, is_display) {
            (true, _) => formula_words(&source),
            (_, true) => paragraph(&formula(&source, true)),
            (_, false) => formula(&source, false),
        }
    }

    /// Starts the next thing of a kind that LaTeX numbers.
    fn count(&mut self, kind: &'static str) {
        let counter = self.counters.entry(kind).or_default();
        *counter += 1;
        self.number = *counter;
    }

    fn reference(&self, label: &str) -> String {
        self.labels.get(label).map_or_else(|| "??".to_owned(), usize::to_string)
    }

    /// It has a number only where something may refer to it.
    fn caption(&mut self, source: &str) -> String {
        let number =
            if self.labels.is_empty() { String::new() } else { format!("{}. ", self.number) };
        paragraph(&self.marked("*", &(number + source)))
    }

    /// `{\bf word}` is the old way to write `\textbf{word}`.
    fn group(&mut self, body: &str) -> String {
        let mut scanner = Scanner { rest: body.trim_start() };
        match scanner.eat("\\").then(|| scanner.command()) {
            Some("bf" | "bfseries") => self.marked("**", scanner.rest),
            Some("it" | "em" | "itshape") => self.marked("*", scanner.rest),
            Some("tt" | "ttfamily") => self.code(scanner.rest),
            _ => self.convert(body),
        }
    }

    fn marked(&mut self, mark: &str, source: &str) -> String {
        let text = self.convert(source);
        if self.is_plain || text.is_empty() { text } else { format!("{mark}{text}{mark}") }
    }

    fn plain(&mut self, source: &str) -> String {
        let was_plain = std::mem::replace(&mut self.is_plain, true);
        let text = self.convert(source);
        self.is_plain = was_plain;
        text
    }

    fn code(&mut self, source: &str) -> String {
        let was_code = std::mem::replace(&mut self.is_code, true);
        let text = self.plain(source);
        self.is_code = was_code;
        if self.is_plain { text } else { code_span(&text) }
    }
}

fn verb<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    match scanner.letter() {
        Some('{') => scanner.until("}"),
        Some(edge) => scanner.verbatim_until(&edge.to_string()),
        None => "",
    }
}
