//! Statements as plain Markdown, which both a terminal and the page can show: formulas become
//! Unicode text.

mod latex;
mod math;
mod pieces;
mod scanner;
mod symbols;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Options, Parser, Tag};

pub(super) use latex::from_latex;
use pieces::escaped;

#[derive(Default)]
pub(super) struct Document {
    pub(super) markdown: String,
    /// From `\problemname`.
    title: Option<String>,
    pub(super) has_pictures: bool,
    /// The commands that were left as they stand.
    pub(super) unknown: BTreeSet<String>,
}

impl Document {
    /// The title: `given`, or else the document's own. A first heading that is the title goes.
    pub(super) fn take_title(&mut self, given: Option<&str>) -> Option<String> {
        let (first, rest) = self.markdown.split_once('\n').unwrap_or((&self.markdown, ""));
        let heading = first.strip_prefix("# ").map(str::trim);
        let title = given.or(self.title.as_deref()).or(heading).map(str::to_owned);
        if heading.is_some() && heading == title.as_deref() {
            self.markdown = rest.trim_start_matches('\n').to_owned();
        }
        title
    }
}

pub(super) fn from_markdown(source: &str) -> Document {
    // The samples always follow the statement.
    let source = source.replace("{{nextsample}}", "").replace("{{remainingsamples}}", "");
    let mut document = Document::default();
    let (mut markdown, mut copied) = (String::new(), 0);
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES;
    let mut in_table = 0..0;
    for (event, bytes) in Parser::new_ext(&source, options).into_offset_iter() {
        match event {
            Event::InlineMath(formula) | Event::DisplayMath(formula) if bytes.start >= copied => {
                let text = escaped(&math::to_text(&formula, 0, &mut document.unknown));
                let text =
                    if in_table.contains(&bytes.start) { text.replace('|', "\\|") } else { text };
                markdown.extend([&source[copied..bytes.start], &text]);
                copied = bytes.end;
            }
            Event::Start(Tag::Table(_)) => in_table = bytes,
            Event::Start(Tag::Image { .. }) => document.has_pictures = true,
            _ => {}
        }
    }
    markdown += &source[copied..];
    Document { markdown: markdown.trim_matches('\n').to_owned(), ..document }
}
