//! Markdown on a terminal. It reads well as it stands, so only its emphasis is turned into styles.

use anstyle::{AnsiColor, Style};
use doska_judge::package::markup;
use pulldown_cmark::{Event, Tag};

use super::terminal::{BOLD, styled};
use crate::output::printable;

pub(super) fn for_terminal(markdown: &str) -> String {
    let (mut shown, mut copied) = (String::new(), 0);
    let mut text_end = 0;
    for (event, mut bytes) in markup::parser(markdown).into_offset_iter() {
        let source = &markdown[bytes.clone()];
        // The backslash of an escape belongs to no text.
        let is_escaped = markdown[text_end.min(bytes.start)..bytes.start].ends_with('\\');
        if matches!(event, Event::Text(_)) {
            text_end = bytes.end;
        }
        let (style, words) = match &event {
            _ if bytes.start < copied => continue,
            Event::Start(Tag::Heading { .. }) => {
                (BOLD.underline(), source.trim_start_matches(['#', ' ']))
            }
            Event::Start(Tag::Strong) => (BOLD, source.trim_matches(['*', '_'])),
            Event::Code(_) => (AnsiColor::Cyan.on_default(), source.trim_matches('`')),
            Event::Text(_) if is_escaped => {
                bytes.start -= 1;
                (Style::new(), source)
            }
            _ => continue,
        };
        shown += &printable(&markdown[copied..bytes.start]);
        shown += &styled(style, words);
        copied = bytes.end;
    }
    shown + &printable(&markdown[copied..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_become_styles_and_code_blocks_stay() {
        let shown = for_terminal("## A\n\n**b** `c`\x1b\n\n```\n# **d**\n```\n");
        let plain = anstream::adapter::strip_str(&shown).to_string();
        assert_eq!(plain, "A\n\nb c\\u{1b}\n\n```\n# **d**\n```\n");
    }

    #[test]
    fn an_escaped_sign_stands_alone_but_in_code_and_formulas() {
        let shown = for_terminal(r"a\*b \\\* c\d `\*` $\{x\}$");
        assert_eq!(anstream::adapter::strip_str(&shown).to_string(), r"a*b \* c\d \* $\{x\}$");
    }
}
