//! A statement's parts. A function problem's bounds and formats are written for its author.

use doska::{Lang, Message};
use doska_words::say;

use super::Problem;
use crate::JudgeError;

#[derive(Default)]
pub(crate) struct Statement<'a> {
    pub(crate) task: String,
    /// Of the samples, by number.
    pub(crate) explanations: Vec<(usize, &'a str)>,
    /// What bounds cannot say.
    constraints: &'a str,
    /// The sections after the examples or the constraints, with their headings.
    rest: String,
}

impl Problem {
    /// The task in Markdown, with no title. It is shown before the examples.
    pub fn statement(&self, lang: Lang) -> String {
        match self.details() {
            Ok(_) => self.statement_parts(lang).task,
            Err(fault) => JudgeError::from(fault).message(lang),
        }
    }

    /// Constraints and formats in Markdown, under `##` headings. They follow the examples.
    pub fn constraints(&self, lang: Lang) -> Option<String> {
        let function = self.signature()?.describe_function(lang);
        let (bounds, formats) = self.bounds_and_formats(lang)?;
        Some(format!("{bounds}\n\n## {}\n\n{function}\n\n{formats}", say!(lang, heading_solution)))
    }

    /// The sections on what an input may be, and what a program reads and prints.
    pub(crate) fn bounds_and_formats(&self, lang: Lang) -> Option<(String, String)> {
        let signature = self.signature()?;
        let Statement { constraints, rest, .. } = self.statement_parts(lang);
        let heading = say!(lang, heading_constraints);
        // The formats of the engine's problems are their own, and their statements end in them.
        Some(if self.engine().is_some() {
            (format!("## {heading}\n\n{constraints}"), rest.trim().to_owned())
        } else {
            let bounds =
                format!("## {heading}\n\n{}{constraints}\n{rest}", signature.describe_bounds(lang));
            (bounds.trim_end().to_owned(), signature.describe_program(lang))
        })
    }

    pub(crate) fn statement_parts(&self, lang: Lang) -> Statement<'_> {
        let Ok(details) = self.details() else { return Statement::default() };
        let whole = details.statements.get(lang);
        if details.function.is_none() {
            return Statement { task: whole.to_owned(), ..Statement::default() };
        }
        let mut sections = whole.split("\n## ");
        let task = sections.next().unwrap_or_default().to_owned();
        let mut parts = Statement { task, ..Statement::default() };
        // The author's words cannot be about samples that were generated.
        let own_samples =
            details.tests.iter().filter(|it| it.name().starts_with("sample/")).count();
        for section in sections {
            let (heading, body) = section.split_once('\n').unwrap_or((section, ""));
            let is = |words: &dyn Fn(Lang) -> String| {
                Lang::ALL.iter().any(|&it| words(it) == heading.trim())
            };
            if let Some(number) =
                (1..=own_samples).find(|number| is(&|it| say!(it, heading_example, number)))
            {
                parts.explanations.push((number, body.trim()));
            } else if is(&|it| say!(it, heading_constraints)) {
                parts.constraints = body.trim();
            } else if parts.explanations.is_empty() && parts.constraints.is_empty() {
                parts.task += &format!("\n## {section}");
            } else {
                parts.rest += &format!("\n## {section}");
            }
        }
        parts.task.truncate(parts.task.trim_end().len());
        parts
    }
}
