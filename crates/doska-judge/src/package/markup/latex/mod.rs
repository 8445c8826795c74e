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
pub(super) use prepare::prepared;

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
/// Stands for a space in code that has to stay, while the others are merged and trimmed.
const HARD_SPACE: &str = "\u{e000}";
const LITERAL: [&str; 3] = ["verbatim", "lstlisting", "alltt"];

pub(in crate::package) fn from_latex(source: &str, lang: Lang) -> Document {
    let source = prepared(source);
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
    /// How many columns the cell that was just read takes, if it said.
    span: Option<usize>,
    /// Markdown joins two lists in a row unless their marks differ.
    uses_other_marks: bool,
    is_in_table: bool,
}

impl Converter {
    fn convert(&mut self, source: &str) -> String {
        if self.depth > MAX_NESTING {
            return escaped(source);
        }
        self.depth += 1;
        let (mut scanner, mut markdown) = (Scanner { rest: source }, String::new());
        while !scanner.rest.is_empty() {
            let starts_line = !self.is_plain && (markdown.is_empty() || markdown.ends_with('\n'));
            let mark = starts_line.then(|| block_mark(&mut scanner)).flatten();
            append(&mut markdown, &mark.unwrap_or_else(|| self.piece(&mut scanner)));
        }
        self.depth -= 1;
        markdown.trim().to_owned()
    }

    /// A part of a line, which keeps the spaces at its ends. `wrap` is given the rest.
    fn inline(&mut self, source: &str, wrap: impl FnOnce(String) -> String) -> String {
        let space = |is_there| if is_there { " " } else { "" };
        let before = space(source.starts_with(char::is_whitespace));
        let after = space(source.ends_with(char::is_whitespace));
        format!("{before}{}{after}", wrap(self.convert(source)))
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
            return self.text(sign);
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
        match text {
            " " if self.is_code => HARD_SPACE.to_owned(),
            _ if self.is_plain => text.to_owned(),
            _ => escaped(text),
        }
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
        let text = number + &self.convert(source);
        if text.is_empty() { text } else { paragraph(&format!("*{}*", text.trim_end())) }
    }

    /// `{\bf word}` is the old way to write `\textbf{word}`.
    fn group(&mut self, body: &str) -> String {
        let mut scanner = Scanner { rest: body.trim_start() };
        let (command, rest) =
            (scanner.eat("\\").then(|| scanner.command()), scanner.rest.trim_start());
        match command {
            Some("bf" | "bfseries") => self.marked("**", rest),
            Some("it" | "em" | "itshape") => self.marked("*", rest),
            Some("tt" | "ttfamily") => self.code(rest),
            _ => self.inline(body, |text| text),
        }
    }

    fn marked(&mut self, mark: &str, source: &str) -> String {
        let mark = if self.is_plain { "" } else { mark };
        self.inline(
            source,
            |text| if text.is_empty() { text } else { format!("{mark}{text}{mark}") },
        )
    }

    fn plain(&mut self, source: &str) -> String {
        let was_plain = std::mem::replace(&mut self.is_plain, true);
        let text = self.convert(source);
        self.is_plain = was_plain;
        text
    }

    fn code(&mut self, source: &str) -> String {
        let was_code = std::mem::replace(&mut self.is_code, true);
        let is_blank = !source.is_empty() && source.trim().is_empty();
        let text = self.plain(if is_blank { "~" } else { source });
        self.is_code = was_code;
        let text = if was_code { text } else { text.replace(HARD_SPACE, " ") };
        if self.is_plain { text } else { code_span(&text) }
    }
}

/// Takes what would make a list, a quotation or a heading of a line, and gives it as plain text.
fn block_mark(scanner: &mut Scanner<'_>) -> Option<String> {
    let rest = scanner.rest.trim_start_matches(|it: char| it.is_ascii_digit());
    let number = &scanner.rest[..scanner.rest.len() - rest.len()];
    let marks: &[char] = if number.is_empty() { &['-', '+', '>', '#'] } else { &['.', ')'] };
    scanner.rest = rest.strip_prefix(marks).filter(|it| it.starts_with([' ', '\n', '~']))?;
    Some(format!("{number}\\{}", &rest[..1]))
}

fn verb<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    match scanner.letter() {
        Some('{') => scanner.until("}"),
        Some(edge) => scanner.verbatim_until(&edge.to_string()),
        None => "",
    }
}
