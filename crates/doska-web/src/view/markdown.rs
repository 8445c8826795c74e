//! Markdown to HTML. A statement may be anybody's, so nothing in it can add markup of its own.

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Alignment, CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
}

pub(crate) fn render(markdown: &str) -> Markup {
    let mut in_link = false;
    let events = parse(markdown).filter_map(|event| match event {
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
            in_link = ["https://", "http://", "/problems/"].iter().any(|s| dest_url.starts_with(s));
            in_link.then_some(event)
        }
        Event::End(TagEnd::Link) => in_link.then_some(event),
        // The page asks nothing of other hosts, so a picture leaves only its description.
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        _ => Some(event),
    });
    let mut rendered = String::new();
    pulldown_cmark::html::push_html(&mut rendered, events);
    html! { div.prose { (PreEscaped(rendered)) } }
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

/// The words alone, on one line.
pub(crate) fn plain_text(markdown: &str) -> String {
    let mut words = String::new();
    for event in parse(markdown) {
        match event {
            Event::Text(text) | Event::Code(text) => words.push_str(&text),
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) | Event::Start(_) => {}
            _ => words.push(' '),
        }
    }
    words.split_whitespace().collect::<Vec<_>>().join(" ")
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
            "| a |\n|--:|\n| 1 |",
            "![a](http://other.test/a.png)",
            "```\"><script>\n</code><script>\n```",
        ] {
            let rendered = render(markdown).into_string();
            assert!(
                !["<script", "<img", "<a", "style="].iter().any(|t| rendered.contains(t)),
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
    fn plain_text_has_the_words_alone() {
        assert_eq!(plain_text("# A\nb **c**, `d`\ne\n\n- f\n- g"), "A b c, d e f g");
    }
}
