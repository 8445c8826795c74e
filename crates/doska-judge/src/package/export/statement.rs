//! Our statements in LaTeX, the only markup of the legacy format.

use doska::Lang;
use doska_words::say;
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::package::markup;
use crate::problem::Problem;

pub(super) fn latex(problem: &Problem, lang: Lang) -> String {
    let (bounds, formats) = problem.bounds_and_formats(lang).unwrap_or_default();
    let mut parts = vec![problem.statement(lang), bounds, formats];
    for (example, number) in problem.examples(lang).into_iter().zip(1..) {
        let heading = say!(lang, heading_about_sample, number);
        parts.extend(example.explanation.map(|words| format!("## {heading}\n\n{words}")));
    }
    let (title, body) = (escaped(&problem.title(lang)), from_markdown(&parts.join("\n\n")));
    format!("\\problemname{{{title}}}\n\n{}\n", body.trim_end())
}

fn from_markdown(markdown: &str) -> String {
    let (mut latex, mut is_verbatim) = (String::new(), false);
    for event in markup::parser(markdown) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_verbatim = true,
            Event::End(TagEnd::CodeBlock) => is_verbatim = false,
            _ => {}
        }
        match event {
            Event::Text(text) if is_verbatim => latex += &text,
            Event::Text(text) => latex += &escaped(&text),
            Event::Code(code) => latex += &format!("\\texttt{{{}}}", escaped(&code)),
            Event::InlineMath(formula) => latex += &format!("${formula}$"),
            Event::DisplayMath(formula) => latex += &format!("\\[{formula}\\]"),
            Event::Start(Tag::Table(columns)) => {
                latex += &format!("\\begin{{tabular}}{{{}}}\n", "l".repeat(columns.len() + 1));
            }
            other => latex += command(&other),
        }
    }
    latex
}

fn command(event: &Event<'_>) -> &'static str {
    match event {
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::Start(Tag::Strong) => "\\textbf{",
        Event::Start(Tag::Emphasis) => "\\emph{",
        Event::End(TagEnd::Strong | TagEnd::Emphasis) => "}",
        Event::Start(Tag::CodeBlock(_)) => "\\begin{verbatim}\n",
        Event::End(TagEnd::CodeBlock) => "\\end{verbatim}\n\n",
        Event::Start(Tag::List(None)) => "\\begin{itemize}\n",
        Event::End(TagEnd::List(false)) => "\\end{itemize}\n\n",
        Event::Start(Tag::List(Some(_))) => "\\begin{enumerate}\n",
        Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n",
        Event::End(TagEnd::TableCell) => " & ",
        Event::End(TagEnd::TableHead | TagEnd::TableRow) => "\\\\\n",
        Event::End(TagEnd::Table) => "\\end{tabular}\n\n",
        Event::Start(Tag::Item) => "\\item ",
        Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
        Event::End(TagEnd::Paragraph) | Event::HardBreak => "\n\n",
        _ => "",
    }
}

fn escaped(text: &str) -> String {
    let spell = |letter| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '≤' => "$\\le$".to_owned(),
        '≥' => "$\\ge$".to_owned(),
        '×' => "$\\times$".to_owned(),
        '→' => "$\\to$".to_owned(),
        '²' => "$^2$".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect()
}
