//! Showing the place in a file that an error points at.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use doska::Lang;
use doska::text::ParseError;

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
    let title = match lang {
        Lang::Ru => format!("строка {line}, столбец {column}: {cause}"),
        _ => format!("line {line}, column {column}: {cause}"),
    };
    let mut report = Level::ERROR
        .with_name(lang.pick("error", "ошибка"))
        .primary_title(printable(&title).into_owned())
        .element(Origin::path(printable(name)).line(line).char_column(column));
    if !text.is_empty() {
        let marked = AnnotationKind::Primary.span(before.len()..before.len() + place.len());
        let shown = format!("{before}{place}{after}");
        report = report.element(Snippet::source(shown).line_start(line).annotation(marked));
    }
    if let Some(hint) = hint {
        let help = Level::HELP.with_name(lang.pick("help", "совет"));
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
