//! What stands between `\begin` and `\end`.

use super::{Converter, LITERAL};
use crate::package::markup::header::examples;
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
            "itemize" | "description" | "shortitems" => self.list(body.rest, false, scanner.rest),
            "enumerate" | "shortnums" => self.list(body.rest, true, scanner.rest),
            "tabular" | "tabularx" | "longtable" => {
                body.skip_arguments(1 + usize::from(name.ends_with(['x', '*'])));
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
                // The kind of feedback.
                if body.rest.starts_with('{') {
                    body.argument();
                }
                self.convert(body.rest)
            }
            // The samples of olymp.sty, which follow the statement anyway.
            "comment" | "example" | "examplewide" => String::new(),
            // Its third column explains them.
            "examplethree" => String::from_iter(examples(body.rest).map(|(_, mut arguments)| {
                arguments.skip_arguments(2);
                paragraph(&self.convert(arguments.argument()))
            })),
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

    fn list(&mut self, body: &str, is_numbered: bool, after: &str) -> String {
        let (mut lines, is_other) = (Vec::new(), std::mem::take(&mut self.uses_other_marks));
        let [bullet, dot] = if is_other { ['+', ')'] } else { ['-', '.'] };
        for (item, number) in items(body).into_iter().zip(first_number(body).unwrap_or(1)..) {
            let mut item = Scanner { rest: item };
            item.skip_spaces();
            if is_numbered {
                self.number = number;
            }
            let label = item.option().map(|label| self.marked("**", label) + " ");
            let text = label.unwrap_or_default() + &self.convert(item.rest);
            let mark = if is_numbered { format!("{number}{dot} ") } else { format!("{bullet} ") };
            lines.push(indented(&text, &mark, &" ".repeat(mark.len())));
        }
        let next = after.trim_start().strip_prefix("\\begin{").unwrap_or_default();
        self.uses_other_marks =
            !is_other && ["enumerate", "itemize", "short"].iter().any(|it| next.starts_with(it));
        lines.join("\n")
    }

    fn table(&mut self, body: &str) -> String {
        let body = body.replace("\\tabularnewline", "\\\\");
        let is_in_cell = std::mem::replace(&mut self.is_in_table, true);
        let mut rows =
            Vec::from_iter(Scanner::split(&body, "\\\\").into_iter().map(|it| self.row(it)));
        self.is_in_table = is_in_cell;
        // That is how a cell gets two lines.
        if is_in_cell {
            return rows.concat().join("; ");
        }
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let Some(width) = rows.iter().map(Vec::len).max() else { return String::new() };
        rows[0].resize(width, String::new());
        rows.insert(1, vec!["---".to_owned(); width]);
        rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect::<Vec<_>>().join("\n")
    }

    /// A cell that spans several columns stands in the first of them.
    fn row(&mut self, source: &str) -> Vec<String> {
        // The space that the row above asks for below itself.
        let mut scanner = Scanner { rest: source };
        let is_space = scanner.option().is_some_and(|it| {
            it.ends_with(char::is_alphabetic) && it.contains(|it: char| it.is_ascii_digit())
        });
        let mut cells = Vec::new();
        for cell in Scanner::split(if is_space { scanner.rest } else { source }, "&") {
            cells.push(self.convert(cell).replace('|', "\\|").replace('\n', " "));
            cells.extend((1..self.span.take().unwrap_or(1)).map(|_| String::new()));
        }
        cells
    }
}

/// Subtasks are often numbered from 0.
fn first_number(list: &str) -> Option<usize> {
    let (before, _) = list.split_once("\\item")?;
    let (_, rest) = before.split_once("\\setcounter")?;
    let mut scanner = Scanner { rest };
    let [_, counter] = [(); 2].map(|()| scanner.argument());
    usize::try_from(i32::from(counter.trim().parse::<i16>().ok()?) + 1).ok()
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
