//! Showing the place in a file that an error points at.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use doska::Lang;
use doska::text::ParseError;
use doska_words::say;

use crate::output::printable;

/// The characters shown before the place, of it, and after it. A line may be the whole file.
const CONTEXT: usize = 40;

pub(crate) fn render(name: &str, text: &str, error: &ParseError, lang: Lang) -> String {
    let span = error.span();
    let is_line_end = |c: &char| matches!(c, '\n' | '\r');
    let nearby = |chars: &mut dyn Iterator<Item = char>| -> Vec<char> {
        chars.take_while(|c| !is_line_end(c)).take(CONTEXT + 1).collect()
    };
    let mut before = shorten(nearby(&mut text[..span.start].chars().rev()));
    before.reverse();
    let place = nearby(&mut text[span.clone()].chars());
    let place_end = span.start + place.iter().map(|c| c.len_utf8()).sum::<usize>();
    let after = shorten(nearby(&mut text[place_end..].chars()));
    let [before, place, after] =
        [before, place, after].map(|part| printable(&String::from_iter(part)).into_owned());

    let (line, column) = (error.line(), error.column());
    let (cause, hint) = (error.cause(lang), error.hint(lang));
    let mut title = say!(lang, at_line_and_column, line, column, cause);
    let marked = AnnotationKind::Primary.span(before.len()..before.len() + place.len());
    let mut snippet =
        Snippet::source(format!("{before}{place}{after}")).line_start(line).annotation(marked);
    // A snippet's own heading counts the column in what is shown, which may not be the whole line.
    if before.chars().count() + 1 == column {
        snippet = snippet.path(printable(name));
    } else {
        title = format!("{name}, {title}");
    }
    let mut report = Level::ERROR
        .with_name(say!(lang, label_error))
        .primary_title(printable(&title).into_owned())
        .element(snippet);
    if let Some(hint) = hint {
        let help = Level::HELP.with_name(say!(lang, label_help));
        report = report.element(help.message(printable(&hint).into_owned()));
    }
    Renderer::styled().render(&[report])
}

/// Marks where a line goes on past what is shown.
fn shorten(mut chars: Vec<char>) -> Vec<char> {
    if let Some(last) = chars.get_mut(CONTEXT) {
        *last = '…';
    }
    chars
}
