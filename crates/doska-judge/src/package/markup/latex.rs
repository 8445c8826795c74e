//! The LaTeX that statements are written in, as Markdown.

use super::pieces::{append, code_block, code_span, escaped, indented, paragraph};
use super::scanner::{MAX_NESTING, Scanner};
use super::symbols::{accent, is_transparent, symbol};
use super::{Document, math};

const LIGATURES: [(&str, &str); 9] = [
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

pub(in crate::package) fn from_latex(source: &str) -> Document {
    let source = without_comments(source);
    let body = source.split_once("\\begin{document}").map_or(&*source, |(_, body)| body);
    let mut converter = Converter::default();
    let markdown = converter.convert(Scanner { rest: body }.verbatim_until("\\end{document}"));
    Document { markdown, ..converter.document }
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

#[derive(Default)]
struct Converter {
    document: Document,
    depth: usize,
    /// In code and titles, nothing is escaped or marked.
    is_plain: bool,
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
        let ligatures = if self.is_plain { &LIGATURES[LIGATURES.len() - 1..] } else { &LIGATURES };
        if let Some((_, sign)) = ligatures.iter().find(|(written, _)| scanner.eat(written)) {
            return (*sign).to_owned();
        }
        match scanner.letter() {
            Some('\\') => self.command(scanner),
            Some('$') if scanner.eat("$") => paragraph(&self.formula(scanner.until("$$"))),
            Some('$') => self.formula(scanner.until("$")),
            Some('{') => self.group(scanner.until("}")),
            Some('}') | None => String::new(),
            Some(letter) => self.text(&letter.to_string()),
        }
    }

    fn text(&self, text: &str) -> String {
        if self.is_plain { text.to_owned() } else { escaped(text) }
    }

    fn formula(&mut self, formula: &str) -> String {
        let text = math::to_text(formula, 0, &mut self.document.unknown);
        self.text(&text)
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
        let text = self.plain(source);
        if self.is_plain { text } else { code_span(&text) }
    }

    fn heading(&mut self, marks: &str, scanner: &mut Scanner<'_>) -> String {
        scanner.eat("*");
        paragraph(&format!("{marks} {}", self.convert(scanner.argument()).replace('\n', " ")))
    }

    fn command(&mut self, scanner: &mut Scanner<'_>) -> String {
        let name = scanner.command();
        if let Some(count) = arguments_to_drop(name) {
            self.document.has_pictures |= ["includegraphics", "illustration"].contains(&name);
            scanner.skip_arguments(count);
            return String::new();
        }
        match name {
            "problemname" => {
                let title = scanner.eat("{").then(|| self.plain(scanner.until("}")));
                self.document.title = title.filter(|title| !title.is_empty());
                String::new()
            }
            "begin" => self.environment(scanner.argument(), scanner),
            "section" => self.heading("##", scanner),
            "subsection" | "subsubsection" | "paragraph" => self.heading("###", scanner),
            "InputFile" => paragraph("## Input"),
            "OutputFile" => paragraph("## Output"),
            "Note" | "Notes" => paragraph("## Notes"),
            "textbf" => self.marked("**", scanner.argument()),
            "emph" | "textit" | "textsl" | "caption" => self.marked("*", scanner.argument()),
            "sout" => self.marked("~~", scanner.argument()),
            "texttt" | "t" => self.code(scanner.argument()),
            "verb" | "lstinline" => code_span(verb(scanner)),
            "url" => format!("<{}>", scanner.argument()),
            "href" => {
                let address = scanner.argument();
                format!("[{}]({address})", self.convert(scanner.argument()))
            }
            "footnote" => format!(" ({})", self.convert(scanner.argument())),
            "epigraph" => {
                let [words, author] = [(); 2].map(|()| self.convert(scanner.argument()));
                paragraph(&indented(&format!("{words} — {author}"), "> ", "> "))
            }
            "multicolumn" | "multirow" => {
                scanner.skip_arguments(2);
                self.convert(scanner.argument())
            }
            "(" => self.formula(scanner.until("\\)")),
            "[" => paragraph(&self.formula(scanner.until("\\]"))),
            "\\" | "newline" | "par" => {
                scanner.option();
                "\n\n".to_owned()
            }
            _ if is_transparent(name) => self.convert(scanner.argument()),
            _ => match (symbol(name), accent(name)) {
                (Some(sign), _) => self.text(sign),
                (_, Some(mark)) => match self.convert(scanner.argument()) {
                    letter if letter.is_empty() => self.text(name),
                    letter => format!("{letter}{mark}"),
                },
                _ => {
                    self.document.unknown.insert(format!("\\{name}"));
                    let argument = scanner.eat("{").then(|| self.convert(scanner.until("}")));
                    format!(
                        "\\{name}{}",
                        argument.map(|it| format!("{{{it}}}")).unwrap_or_default()
                    )
                }
            },
        }
    }

    fn environment(&mut self, name: &str, scanner: &mut Scanner<'_>) -> String {
        let mut body = Scanner { rest: scanner.environment(name) };
        body.option();
        paragraph(&match name.trim_end_matches('*') {
            name if LITERAL.contains(&name) => code_block(body.rest),
            "itemize" | "description" => self.list(body.rest, false),
            "enumerate" => self.list(body.rest, true),
            "tabular" | "longtable" => {
                body.argument();
                self.table(body.rest)
            }
            "equation" | "displaymath" | "align" | "gather" | "eqnarray" => self.formula(body.rest),
            "quote" | "quotation" => indented(&self.convert(body.rest), "> ", "> "),
            "Input" | "Output" => format!("## {name}\n\n{}", self.convert(body.rest)),
            "comment" => String::new(),
            "tikzpicture" | "picture" => {
                self.document.has_pictures = true;
                String::new()
            }
            other => {
                body.skip_arguments(match other {
                    "wrapfigure" => 2,
                    "minipage" | "subfigure" | "multicols" => 1,
                    _ => 0,
                });
                self.convert(body.rest)
            }
        })
    }

    fn list(&mut self, body: &str, is_numbered: bool) -> String {
        let mut lines = Vec::new();
        for (item, number) in items(body).into_iter().zip(1..) {
            let mut item = Scanner { rest: item };
            item.skip_spaces();
            let label = item.option().map(|label| self.marked("**", label) + " ");
            let text = label.unwrap_or_default() + &self.convert(item.rest);
            let mark = if is_numbered { format!("{number}. ") } else { "- ".to_owned() };
            lines.push(indented(&text, &mark, &" ".repeat(mark.len())));
        }
        lines.join("\n")
    }

    fn table(&mut self, body: &str) -> String {
        let mut cell = |source| self.convert(source).replace('|', "\\|").replace('\n', " ");
        let mut rows: Vec<Vec<_>> = Scanner::split(body, "\\\\")
            .into_iter()
            .map(|row| Scanner::split(row, "&").into_iter().map(&mut cell).collect())
            .collect();
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let Some(width) = rows.iter().map(Vec::len).max() else { return String::new() };
        rows[0].resize(width, String::new());
        rows.insert(1, vec!["---".to_owned(); width]);
        rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect::<Vec<_>>().join("\n")
    }
}

/// How many arguments go with a command that leaves no words.
fn arguments_to_drop(command: &str) -> Option<usize> {
    match command {
        "label" | "vspace" | "hspace" | "cline" | "includegraphics" | "usepackage" | "color"
        | "textcolor" | "selectlanguage" | "end" => Some(1),
        "setlength" | "setcounter" | "newcommand" | "renewcommand" | "def" => Some(2),
        "illustration" => Some(3),
        _ => None,
    }
}

/// What follows each `\item` of this list, and not of the lists within it.
fn items(body: &str) -> Vec<&str> {
    let (mut scanner, mut bounds) = (Scanner { rest: body }, Vec::new());
    while let Some(letter) = scanner.letter() {
        match (letter == '\\').then(|| scanner.command()) {
            Some("begin") => {
                let name = scanner.argument();
                scanner.environment(name);
            }
            Some("item") => bounds.push(body.len() - scanner.rest.len()),
            _ => {}
        }
    }
    let ends = bounds.iter().skip(1).map(|next| next - "\\item".len()).chain([body.len()]);
    bounds.iter().zip(ends).map(|(&start, end)| &body[start..end]).collect()
}

fn verb<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    match scanner.letter() {
        Some('{') => scanner.until("}"),
        Some(edge) => scanner.verbatim_until(&edge.to_string()),
        None => "",
    }
}
