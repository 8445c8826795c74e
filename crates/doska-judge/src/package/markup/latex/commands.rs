//! What follows a backslash.

use super::symbols::{accent, is_transparent, symbol};
use super::{Converter, verb};
use crate::package::markup::pieces::{code_span, indented, paragraph, picture};
use crate::package::markup::scanner::Scanner;

impl Converter {
    fn heading(&mut self, marks: &str, scanner: &mut Scanner<'_>) -> String {
        if !scanner.eat("*") && marks == "##" {
            self.count("section");
        }
        paragraph(&format!("{marks} {}", self.convert(scanner.argument()).replace('\n', " ")))
    }

    /// A heading that olymp.sty or Kattis's class words by itself.
    pub(super) fn section(&self, name: &str) -> String {
        paragraph(&format!("## {}", self.worded(name)))
    }

    fn worded(&self, name: &str) -> String {
        let id = format!("section-{}", name.to_lowercase());
        crate::words::STATEMENT.find(self.lang.code(), &id, &[]).unwrap_or_else(|| name.to_owned())
    }

    fn subtask(&mut self, number: &str, points: Option<&str>) -> String {
        let (title, label) = (self.worded("Subtask"), self.worded("points"));
        let points = points.map(|it| format!(" ({label}: {})", self.convert(it)));
        paragraph(&format!("### {title} {}{}", self.convert(number), points.unwrap_or_default()))
    }

    pub(super) fn command(&mut self, scanner: &mut Scanner<'_>) -> String {
        let name = scanner.command();
        if let Some(count) = arguments_to_drop(name) {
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
            "InputFile" => self.section("Input"),
            "OutputFile" => self.section("Output"),
            "Note" | "Notes" | "Explanation" | "Explanations" => self.section("Notes"),
            "Scoring" | "Constraints" | "Specification" | "Illustration" => self.section(name),
            "Subtask" => self.subtask(scanner.argument(), None),
            "SubtaskWithCost" => self.subtask(scanner.argument(), Some(scanner.argument())),
            "SubtaskWithScore" => {
                self.count("subtask");
                self.subtask(&self.number.to_string(), Some(scanner.argument()))
            }
            _ if let Some(number) = subtask_number(name) => self.subtask(&number.to_string(), None),
            "label" => {
                self.labels.insert(scanner.argument().to_owned(), self.number);
                String::new()
            }
            "ref" | "autoref" | "cref" | "Cref" => self.reference(scanner.argument()),
            "eqref" => format!("({})", self.reference(scanner.argument())),
            "includegraphics" => {
                scanner.skip_spaces();
                scanner.option();
                paragraph(&picture(&scanner.argument().replace(['{', '}'], ""), ""))
            }
            "illustration" => {
                let [_, file, caption] = [(); 3].map(|()| scanner.argument());
                paragraph(&picture(file, "")) + &self.marked("*", caption) + "\n\n"
            }
            "caption" => self.caption(scanner.argument()),
            "enquote" => format!("“{}”", self.convert(scanner.argument())),
            "textsuperscript" => format!("<sup>{}</sup>", self.convert(scanner.argument())),
            "textsubscript" => format!("<sub>{}</sub>", self.convert(scanner.argument())),
            "ensuremath" => self.formula(scanner.argument(), false),
            // Polygon gives the old switches an argument.
            "bf" if scanner.eat("{") => self.marked("**", scanner.until("}")),
            "it" if scanner.eat("{") => self.marked("*", scanner.until("}")),
            "tt" if scanner.eat("{") => self.code(scanner.until("}")),
            "textbf" => self.marked("**", scanner.argument()),
            "emph" | "textit" | "textsl" | "underline" => self.marked("*", scanner.argument()),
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
            "multicolumn" => {
                self.span = scanner.argument().trim().parse::<u8>().ok().map(usize::from);
                scanner.argument();
                self.convert(scanner.argument())
            }
            "multirow" => {
                scanner.skip_arguments(2);
                self.convert(scanner.argument())
            }
            "(" => self.formula(scanner.until("\\)"), false),
            "[" => self.formula(scanner.until("\\]"), true),
            "\\" | "newline" | "par" => {
                scanner.option();
                "\n\n".to_owned()
            }
            _ if is_transparent(name) => {
                scanner.option();
                self.inline(scanner.argument(), |text| text)
            }
            _ => match (symbol(name), accent(name)) {
                (Some(sign), _) => {
                    if self.is_code && name.starts_with(char::is_alphabetic) {
                        scanner.skip_spaces();
                    }
                    self.text(sign)
                }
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
}

fn subtask_number(command: &str) -> Option<usize> {
    let word = command.strip_prefix("Subtask")?;
    Some(["One", "Two", "Three", "Four", "Five", "Six"].iter().position(|it| *it == word)? + 1)
}

/// How many arguments go with a command that leaves no words.
fn arguments_to_drop(command: &str) -> Option<usize> {
    match command {
        "vspace" | "hspace" | "cline" | "graphicspath" | "usepackage" | "color" | "textcolor"
        | "selectlanguage" | "end" | "parbox" | "minipage" => Some(1),
        "setlength" | "setcounter" | "resizebox" => Some(2),
        _ => None,
    }
}
