//! Markdown as authors write it, brought to the one form that the parser reads.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::pieces::formula;
use super::scanner::Scanner;
use super::{Document, rewritten};

/// An opening mark is looked for its closing one within so many bytes.
const REACH: usize = 4 << 10;

pub(in crate::package) fn from_markdown(source: &str) -> Document {
    // The samples always follow the statement.
    let source = source.replace("{{nextsample}}", "").replace("{{remainingsamples}}", "");
    let source = without_comments(&source);
    let (mut markdown, mut copied) = (String::new(), 0);
    for code in code(&source).chain(std::iter::once(source.len()..source.len())) {
        for paragraph in source[copied..code.start].split_inclusive("\n\n") {
            markdown += &prose(paragraph);
        }
        markdown += &source[code.clone()];
        copied = code.end;
    }
    Document { markdown: markdown.trim_matches('\n').to_owned(), ..Document::default() }
}

/// A comment is its author's own note, and may give the answer away.
fn without_comments(source: &str) -> String {
    let events = Parser::new(source).into_offset_iter();
    let html = events.filter(|(event, _)| matches!(event, Event::Html(_) | Event::InlineHtml(_)));
    let starts = html.flat_map(|(_, bytes)| {
        source[bytes.clone()].match_indices("<!--").map(move |(at, _)| bytes.start + at)
    });
    let comments = starts.map_while(|start| {
        let (_, after) = source[start..].split_once("-->")?;
        Some((start..source.len() - after.trim_start_matches(' ').len(), String::new()))
    });
    rewritten(source, comments)
}

fn code(source: &str) -> impl Iterator<Item = Range<usize>> {
    Parser::new_ext(source, Options::ENABLE_FOOTNOTES).into_offset_iter().filter_map(
        |(event, bytes)| {
            let text = &source[bytes.clone()];
            match event {
                // It runs from one opening quote of TeX to the next.
                Event::Code(_) if text.starts_with("``") && text.contains("''") => None,
                Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => Some(bytes),
                _ => None,
            }
        },
    )
}

fn prose(paragraph: &str) -> String {
    let (mut scanner, mut markdown) = (Scanner { rest: paragraph }, String::new());
    loop {
        if let Some((length, piece)) = enclosed(&markdown, scanner.rest) {
            scanner.rest = &scanner.rest[length..];
            markdown += &piece;
            continue;
        }
        match scanner.letter() {
            None => return markdown,
            Some('$') => markdown += "\\$",
            Some('\\') => markdown.extend(['\\'].into_iter().chain(scanner.letter())),
            Some(letter) => markdown.push(letter),
        }
    }
}

/// A formula or a quotation at the start of `rest`: its length, and what takes its place.
fn enclosed(before: &str, rest: &str) -> Option<(usize, String)> {
    // Codeforces puts three dollars round a formula, and six round one that stands alone.
    const MARKS: [(&str, &str, bool); 7] = [
        ("$$$$$$", "$$$$$$", true),
        ("$$$", "$$$", false),
        ("$$", "$$", true),
        ("$", "$", false),
        ("\\[", "\\]", true),
        ("\\(", "\\)", false),
        ("``", "''", false),
    ];
    let &(open, close, is_display) = MARKS.iter().find(|(open, ..)| rest.starts_with(open))?;
    let within = &rest[open.len()..rest.floor_char_boundary(REACH)];
    let mut scanner = Scanner { rest: within };
    let body = scanner.until(close);
    let length = open.len() + body.len() + close.len();
    let is_loose = body.trim() != body;
    let is_meant = match open {
        _ if body.len() == within.len() || body.trim().is_empty() => false,
        "``" => return Some((length, format!("“{}”", prose(body)))),
        // Prices.
        "$" if scanner.rest.starts_with(|it: char| it.is_ascii_digit()) => false,
        "$" if is_loose && body.starts_with(|it: char| it.is_ascii_digit()) => has_tex(body),
        "$" => !is_loose || looks_like_a_formula(body),
        // Brackets that are escaped so as not to make a link.
        "\\[" | "\\(" if before.ends_with(char::is_alphanumeric) => false,
        "\\[" => has_tex(body) || is_loose,
        "\\(" => looks_like_a_formula(body),
        _ => true,
    };
    // In a table, a bare bar would end the cell.
    let is_in_table =
        || before.rsplit('\n').next().is_some_and(|it| it.trim_start().starts_with('|'));
    let has_bars = !is_loose && body.contains('|') && is_in_table();
    let body = if has_bars { &body.replace("\\|", "|").replace('|', "\\|") } else { body };
    is_meant.then(|| (length, formula(body, is_display)))
}

fn has_tex(text: &str) -> bool {
    text.contains(['\\', '^', '_', '=', '<', '>'])
}

fn looks_like_a_formula(text: &str) -> bool {
    let has_word = text.split(|it: char| !it.is_alphabetic()).any(|it| it.chars().count() > 1);
    has_tex(text) || (!has_word && text.contains(char::is_alphanumeric))
}
