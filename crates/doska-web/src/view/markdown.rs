//! Markdown to HTML. A statement may be anybody's, so nothing in it can add markup of its own.

use doska_judge::package::markup;
use maud::{Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use pulldown_cmark::{Alignment, CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};

const NOT_IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub(crate) fn render(markdown: &str) -> Markup {
    with_pictures(markdown, None)
}

/// A text whose pictures are files of the problem with this id.
pub(crate) fn with_pictures(markdown: &str, problem: Option<&str>) -> Markup {
    let mut events: Vec<_> = markup::parser(markdown).collect();
    allow_scripts(&mut events);
    let (mut events, mut in_link) = (events.into_iter(), false);
    let mut safe = Vec::new();
    while let Some(event) = events.next() {
        let shown = match event {
            Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
            Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
            Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
            // The page's title is its only first-level heading.
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => ours("<h2>"),
            Event::End(TagEnd::Heading(HeadingLevel::H1)) => ours("</h2>"),
            Event::Start(Tag::CodeBlock(kind)) => match language(&kind) {
                Some(name) => ours(format!(r#"<pre tabindex="0"><code data-language="{name}">"#)),
                None => ours(r#"<pre tabindex="0"><code>"#),
            },
            // Alignment would be an inline style, which the content security policy forbids.
            Event::Start(Tag::Table(columns)) => {
                Some(Event::Start(Tag::Table(vec![Alignment::None; columns.len()])))
            }
            Event::Start(Tag::Link { ref dest_url, .. }) => {
                let allowed = ["https://", "http://", "/problems/"];
                in_link = allowed.iter().any(|start| dest_url.starts_with(start));
                in_link.then_some(event)
            }
            Event::End(TagEnd::Link) => in_link.then_some(event),
            Event::Start(Tag::Image { dest_url, .. }) => {
                let inside = events.by_ref().take_while(|it| *it != Event::End(TagEnd::Image));
                ours(picture(problem, &dest_url, &markup::words_of(inside)))
            }
            Event::End(TagEnd::Image) => None,
            Event::InlineMath(source) => {
                // A line may break on either side of a formula, even before a comma.
                let (before, after) =
                    (take_opening(&mut safe), take_closing(events.as_mut_slice()));
                ours(html! { span.unbroken { (before) (formula(&source, false)) (after) } })
            }
            Event::DisplayMath(source) => ours(formula(&source, true)),
            // A note's name becomes an id, and must not be one of the page's own.
            Event::FootnoteReference(name) => {
                Some(Event::FootnoteReference(format!("note-{name}").into()))
            }
            Event::Start(Tag::FootnoteDefinition(name)) => {
                Some(Event::Start(Tag::FootnoteDefinition(format!("note-{name}").into())))
            }
            _ => Some(event),
        };
        safe.extend(shown);
    }
    let mut rendered = String::new();
    pulldown_cmark::html::push_html(&mut rendered, safe.into_iter());
    html! { div.prose { (PreEscaped(rendered)) } }
}

/// `<sup>` and `<sub>` are the only HTML that is obeyed, and only when bare and closed.
fn allow_scripts(events: &mut [Event<'_>]) {
    let mut open = None;
    for index in 0..events.len() {
        match (&events[index], &open) {
            (Event::InlineHtml(it), _) if &**it == "<sup>" => {
                open = Some((index, Tag::Superscript, "</sup>"));
            }
            (Event::InlineHtml(it), _) if &**it == "<sub>" => {
                open = Some((index, Tag::Subscript, "</sub>"));
            }
            (Event::InlineHtml(it), Some((start, tag, end))) if &**it == *end => {
                events[*start] = Event::Start(tag.clone());
                events[index] = Event::End(tag.to_end());
                open = None;
            }
            (Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell), _) => open = None,
            _ => {}
        }
    }
}

/// The page asks nothing of other hosts, so a picture from elsewhere leaves only its description.
fn picture(problem: Option<&str>, file: &str, description: &str) -> Markup {
    let is_ours = !file.contains(':') && file.split('/').all(|part| !["", ".."].contains(&part));
    let Some(id) = problem.filter(|_| is_ours) else { return html! { (description) } };
    let address = format!("/problems/{id}/files/{file}");
    let address = utf8_percent_encode(&address, NOT_IN_PATHS).to_string();
    html! {
        @if file.to_lowercase().ends_with(".pdf") {
            a.button href=(address) download { (file.rsplit('/').next().unwrap_or(file)) }
            " " (description)
        } @else {
            img src=(address) alt=(description);
        }
    }
}

fn take_opening(events: &mut [Event<'_>]) -> String {
    let Some(Event::Text(text)) = events.last_mut() else { return String::new() };
    let mut rest = text.to_string();
    let marks = rest.split_off(text.trim_end_matches(['(', '«', '“']).len());
    *text = rest.into();
    marks
}

fn take_closing(events: &mut [Event<'_>]) -> String {
    let Some(Event::Text(text)) = events.first_mut() else { return String::new() };
    let rest = text.trim_start_matches([',', '.', ';', ':', '!', '?', ')', '»', '”']);
    let marks = text[..text.len() - rest.len()].to_owned();
    *text = rest.to_owned().into();
    marks
}

fn formula(source: &str, is_display: bool) -> Markup {
    match markup::mathml(source, is_display) {
        // Inline styles are forbidden, so the style sheet obeys those that matter.
        Some(mathml) => PreEscaped(mathml.replace(" style=\"", " data-style=\"")),
        None => html! { code { (source) } },
    }
}

fn ours(markup: impl Into<String>) -> Option<Event<'static>> {
    Some(Event::Html(markup.into().into()))
}

/// The editor's name for a code block's language.
fn language(kind: &CodeBlockKind<'_>) -> Option<&'static str> {
    let CodeBlockKind::Fenced(info) = kind else { return None };
    match info.split([' ', ',']).next()? {
        "python" | "py" => Some("python"),
        "cpp" | "c++" | "c" => Some("cpp"),
        "java" => Some("java"),
        "rust" | "rs" => Some("rust"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_adds_no_markup_of_its_own() {
        for markdown in [
            "<script>alert(1)</script>",
            "a <img src=x onerror=alert(1)> b",
            "[a](javascript:alert(1)) <javascript:alert(1)>",
            "<sup onclick=alert(1)>a</sup> $\\text{<img>}$ $\\begin{cases}a&b\\end{cases}$",
            "| a |\n|--:|\n| 1 |",
            "![a](http://other.test/a.png)",
            "```\"><script>\n</code><script>\n```",
        ] {
            let rendered = with_pictures(markdown, Some("a")).into_string();
            assert!(
                !["<script", "<img", "<a", " style=", "<sup"].iter().any(|t| rendered.contains(t)),
                "{rendered}"
            );
        }
    }

    #[test]
    fn ordinary_markdown_is_kept() {
        let rendered = render("# A\n[b](https://b.test)\n```py\n1 < 2\n```").into_string();
        assert!(rendered.contains("<h2>A</h2>"), "{rendered}");
        assert!(rendered.contains(r#"<a href="https://b.test">b</a>"#), "{rendered}");
        assert!(rendered.contains(r#"<code data-language="python">1 &lt; 2"#), "{rendered}");
    }

    #[test]
    fn formulas_footnotes_and_scripts_are_shown() {
        let rendered =
            render("($2\\frac12$, $\\no<$ &le; 1<sup>2</sup><sub>[^a]\n\n[^a]: b").into_string();
        for part in [
            "unbroken\">(<math><mn>2</mn><mfrac>",
            "</math>,</span> <span",
            "<code>\\no&lt;</code>",
            "≤ 1<sup>2</sup>&lt;sub&gt;",
            r##"href="#note-a""##,
            r#"id="note-a""#,
        ] {
            assert!(rendered.contains(part), "{rendered}");
        }
    }

    #[test]
    fn a_picture_comes_from_the_problem_and_a_pdf_is_a_link() {
        let markdown = "![A \"cat\"](<statement/a b.png>) ![](statement/problem.pdf)";
        let rendered = with_pictures(markdown, Some("я")).into_string();
        let picture =
            r#"<img src="/problems/%D1%8F/files/statement/a%20b.png" alt="A &quot;cat&quot;">"#;
        assert!(rendered.contains(picture), "{rendered}");
        assert!(rendered.contains("problem.pdf</a>"), "{rendered}");
    }
}
