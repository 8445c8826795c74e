//! Markdown on a terminal. It reads well as it stands, so only its emphasis is turned into styles.

use anstyle::AnsiColor;
use pulldown_cmark::{Event, Parser, Tag};

use super::terminal::{BOLD, styled};
use crate::output::printable;

pub(super) fn for_terminal(markdown: &str) -> String {
    let (mut shown, mut copied) = (String::new(), 0);
    for (event, bytes) in Parser::new(markdown).into_offset_iter() {
        let source = &markdown[bytes.clone()];
        let (style, words) = match &event {
            _ if bytes.start < copied => continue,
            Event::Start(Tag::Heading { .. }) => {
                (BOLD.underline(), source.trim_start_matches(['#', ' ']))
            }
            Event::Start(Tag::Strong) => (BOLD, source.trim_matches(['*', '_'])),
            Event::Code(_) => (AnsiColor::Cyan.on_default(), source.trim_matches('`')),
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
}
