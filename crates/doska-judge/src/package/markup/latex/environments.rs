//! What stands between `\begin` and `\end`.

use super::{Converter, LITERAL};
use crate::package::markup::pieces::{code_block, indented, paragraph};
use crate::package::markup::scanner::Scanner;

impl Converter {
    pub(super) fn environment(&mut self, name: &str, scanner: &mut Scanner<'_>) -> String {
        let mut body = Scanner { rest: scanner.environment(name) };
        // A formula may begin with a bracket.
        if !["equation", "displaymath", "math", "align", "gather"]
            .contains(&name.trim_end_matches('*'))
        {
            body.option();
        }
        paragraph(&match name.trim_end_matches('*') {
            name if LITERAL.contains(&name) => code_block(body.rest),
            "itemize" | "description" => self.list(body.rest, false),
            "enumerate" => self.list(body.rest, true),
            "tabular" | "longtable" => {
                body.argument();
                self.table(body.rest)
            }
            "math" => return self.formula(body.rest, false),
            "equation" | "displaymath" => self.equation(body.rest, ["", ""]),
            "align" => self.equation(body.rest, ["\\begin{aligned}", "\\end{aligned}"]),
            "gather" | "multline" => self.equation(body.rest, ["\\begin{matrix}", "\\end{matrix}"]),
            "eqnarray" => self.equation(body.rest, ["\\begin{array}{rcl}", "\\end{array}"]),
            "quote" | "quotation" => indented(&self.convert(body.rest), "> ", "> "),
            "Input" | "Output" => {
                self.section(name).trim_start().to_owned() + &self.convert(body.rest)
            }
            // Of olymp.sty. The title is followed by the files and the limits.
            "problem" => {
                self.document.title = Some(self.plain(body.argument()));
                body.skip_arguments(4);
                self.convert(body.rest)
            }
            // The samples of olymp.sty, which follow the statement anyway.
            "comment" | "example" | "examplewide" => String::new(),
            "tikzpicture" | "picture" => {
                self.document.unknown.insert(format!("\\begin{{{name}}}"));
                String::new()
            }
            other => {
                match other {
                    "figure" | "wrapfigure" => self.count("figure"),
                    "table" => self.count("table"),
                    _ => {}
                }
                body.skip_arguments(match other {
                    "wrapfigure" => 2,
                    "tutorial" | "minipage" | "subfigure" | "multicols" => 1,
                    _ => 0,
                });
                self.convert(body.rest)
            }
        })
    }

    /// It has a number only if it has a label.
    fn equation(&mut self, body: &str, [begin, end]: [&str; 2]) -> String {
        let (mut scanner, mut source) = (Scanner { rest: body }, String::new());
        while !scanner.rest.is_empty() {
            source += scanner.verbatim_until("\\label");
            if !scanner.rest.is_empty() {
                self.count("equation");
                self.labels.insert(scanner.argument().to_owned(), self.number);
                let (line, _) = scanner.rest.split_once("\\\\").unwrap_or((scanner.rest, ""));
                let line = if begin.is_empty() { scanner.rest } else { line };
                source += &format!("{line}\\qquad({})", self.number);
                scanner.rest = &scanner.rest[line.len()..];
            }
        }
        self.formula(&[begin, &source, end].concat(), true)
    }

    fn list(&mut self, body: &str, is_numbered: bool) -> String {
        let mut lines = Vec::new();
        for (item, number) in items(body).into_iter().zip(1..) {
            let mut item = Scanner { rest: item };
            item.skip_spaces();
            if is_numbered {
                self.number = number;
            }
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
