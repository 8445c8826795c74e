//! Markdown for a reader who gets no HTML.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::linear::linear;
use super::{parser, rewritten};

/// Formulas become text where they can, entities become letters, and `picture` words each picture
/// from its file and its description.
pub fn plain(markdown: &str, picture: impl Fn(&str, &str) -> String) -> String {
    let mut events = parser(markdown).into_offset_iter();
    let mut changes = Vec::new();
    while let Some((event, mut bytes)) = events.next() {
        let source = &markdown[bytes.clone()];
        let text = match event {
            Event::InlineMath(formula) | Event::DisplayMath(formula) => {
                linear(&formula).unwrap_or_else(|| source.to_owned())
            }
            Event::Text(text) if source.starts_with('&') => text.into_string(),
            Event::Text(text)
                if text.starts_with('$') && markdown[..bytes.start].ends_with('\\') =>
            {
                bytes.start -= 1;
                text.into_string()
            }
            Event::FootnoteReference(name) => format!("[{name}]"),
            Event::Start(Tag::FootnoteDefinition(name)) => {
                bytes.end = bytes.start + source.find("]:").map_or(0, |at| at + "]:".len());
                format!("[{name}]")
            }
            Event::InlineHtml(tag) => {
                let Some((sign, end)) = script(&tag) else { continue };
                let Some((body, _)) = markdown[bytes.end..].split_once(end) else { continue };
                bytes.end += body.len() + end.len();
                let body = words(body).replace('−', "-");
                let shifted = linear(&format!("{{}}{sign}{{\\text{{{body}}}}}"));
                shifted.unwrap_or_else(|| format!("{sign}({body})"))
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                let inside = events.by_ref().take_while(|(_, inner)| *inner != bytes);
                picture(&dest_url, &words_of(inside.map(|(event, _)| event)))
            }
            _ => continue,
        };
        changes.push((bytes, text));
    }
    rewritten(markdown, changes)
}

fn script(tag: &str) -> Option<(char, &'static str)> {
    match tag {
        "<sup>" => Some(('^', "</sup>")),
        "<sub>" => Some(('_', "</sub>")),
        _ => None,
    }
}

/// The words alone, on one line.
pub fn words(markdown: &str) -> String {
    words_of(parser(markdown))
}

/// The words of a part of a text.
pub fn words_of<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut words = String::new();
    for event in events {
        match event {
            Event::Text(text)
            | Event::Code(text)
            | Event::InlineMath(text)
            | Event::DisplayMath(text) => words += &text,
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) | Event::Start(_) => {}
            _ => words.push(' '),
        }
    }
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn formula_words(formula: &str) -> String {
    linear(formula).unwrap_or_else(|| format!("${formula}$"))
}
