//! Statements. Whatever they were written in, they are kept as Markdown with TeX formulas between
//! dollars, and the page and the terminal each show that in their own way.

mod formula;
mod header;
mod latex;
mod linear;
mod markdown;
mod pieces;
mod plain;
mod scanner;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

pub use formula::mathml;
pub(super) use header::{Example, Header};
pub(super) use latex::from_latex;
pub(super) use markdown::from_markdown;
pub use plain::{plain, words, words_of};

/// The extensions of the files that a statement may show, the best first, and their media types.
pub(crate) const PICTURES: [(&str, &str); 6] = [
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("svg", "image/svg+xml"),
    ("gif", "image/gif"),
    ("pdf", "application/pdf"),
];

/// It only offers the file.
pub(super) fn from_pdf(file: &str) -> Document {
    Document { markdown: pieces::picture(file, ""), ..Document::default() }
}

/// Plain text as Markdown, with its signs and its line breaks.
pub(super) fn from_text(text: &str) -> String {
    let line = |line: &str| {
        let line = pieces::escaped(line.trim());
        if line.is_empty() { "\n".to_owned() } else { line + "  \n" }
    };
    text.lines().map(line).collect()
}

/// Reads our dialect.
pub fn parser(markdown: &str) -> Parser<'_> {
    let extensions = Options::ENABLE_MATH
        | Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_FOOTNOTES;
    Parser::new_ext(markdown, extensions)
}

/// The files that a text shows.
pub(crate) fn pictures(markdown: &str) -> impl Iterator<Item = String> {
    parser(markdown).filter_map(|event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => Some(dest_url.into_string()),
        _ => None,
    })
}

#[derive(Default)]
pub(super) struct Document {
    pub(super) markdown: String,
    /// From `\problemname`.
    title: Option<String>,
    /// The commands that were left as they stand.
    pub(super) unknown: BTreeSet<String>,
}

impl Document {
    /// The title: `given`, or else the document's own. A first heading that is the title goes.
    pub(super) fn take_title(&mut self, given: Option<&str>) -> Option<String> {
        let (first, rest) = self.markdown.split_once('\n').unwrap_or((&self.markdown, ""));
        let heading = first.strip_prefix("# ").map(|it| plain(it.trim(), |_, it| it.to_owned()));
        let title = given.or(self.title.as_deref()).or(heading.as_deref()).map(str::to_owned);
        if heading.is_some() && heading == title {
            self.markdown = rest.trim_start_matches('\n').to_owned();
        }
        title
    }

    /// Points each picture at the file that `find` gives for it. One with none leaves its description.
    pub(super) fn find_pictures(&mut self, mut find: impl FnMut(&str) -> Option<String>) {
        let changes = parser(&self.markdown).into_offset_iter().filter_map(|(event, bytes)| {
            let Event::Start(Tag::Image { dest_url, .. }) = event else { return None };
            let description = pieces::escaped(&words(&self.markdown[bytes.clone()]));
            let found = find(&dest_url).map(|file| pieces::picture(&file, &description));
            Some((bytes, found.unwrap_or(description)))
        });
        self.markdown = rewritten(&self.markdown, changes);
    }

    /// The formulas that will be shown as they are written.
    pub(super) fn unreadable_formulas(&self) -> impl Iterator<Item = String> {
        parser(&self.markdown).filter_map(|event| match event {
            Event::InlineMath(it) | Event::DisplayMath(it) if mathml(&it, false).is_none() => {
                Some(format!("${it}$"))
            }
            _ => None,
        })
    }
}

/// `changes` come in order. One that begins within an earlier one is dropped.
fn rewritten(text: &str, changes: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (bytes, replacement) in changes {
        if bytes.start >= copied {
            result.extend([&text[copied..bytes.start], &replacement]);
            copied = bytes.end;
        }
    }
    result + &text[copied..]
}
