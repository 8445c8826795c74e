//! Writing Markdown.

const WORD_JOINER: &str = "\u{2060}";

/// Plain text as Markdown, with few backslashes, since a terminal shows them.
pub(super) fn escaped(text: &str) -> String {
    let mut markdown = String::new();
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let next = letters.peek().copied().unwrap_or(' ');
        let is_markup = match letter {
            '*' | '`' | '$' => true,
            '_' => !markdown.ends_with(char::is_alphanumeric) || !next.is_alphanumeric(),
            '\\' => !next.is_alphabetic(),
            ']' => next == '(',
            _ => false,
        };
        markdown.extend(is_markup.then_some('\\').into_iter().chain([letter]));
    }
    markdown
}

/// Where two pieces meet, only the wider of their gaps stays.
pub(super) fn append(markdown: &mut String, piece: &str) {
    let words = piece.trim_start_matches([' ', '\n']);
    let kept = markdown.trim_end_matches([' ', '\n']).len();
    let gaps = [&markdown[kept..], &piece[..piece.len() - words.len()]];
    let width = |gap: &&str| (gap.matches('\n').count(), gap.len());
    let gap = gaps.into_iter().max_by_key(width).unwrap_or_default().to_owned();
    markdown.truncate(kept);
    let (before, after) = (markdown.trim_end_matches('*'), words.trim_start_matches('*'));
    let marks = markdown[before.len()..].to_owned() + &words[..words.len() - after.len()];
    // Marks of emphasis between a letter and a sign count only if the sign is parted from them.
    let sides =
        [before.chars().next_back(), after.chars().next()].map(|it| it.map(char::is_alphanumeric));
    match sides {
        _ if !gap.is_empty() || marks.is_empty() || before.ends_with('\\') => {
            markdown.extend([&gap, words])
        }
        [Some(false), Some(true)] if after == words => {
            markdown.truncate(before.len());
            markdown.extend([WORD_JOINER, &marks, words]);
        }
        [Some(true), Some(false)] if before == markdown => {
            markdown.extend([&marks, WORD_JOINER, after])
        }
        _ => markdown.push_str(words),
    }
}

/// On one line, and with no white space just inside the dollars.
pub(super) fn formula(source: &str, is_display: bool) -> String {
    let mut line = source.split_whitespace().collect::<Vec<_>>().join(" ");
    // A space that followed a backslash was a command.
    if (line.len() - line.trim_end_matches('\\').len()) % 2 == 1 {
        line.pop();
        line.truncate(line.trim_end().len());
    }
    let dollars = if line.is_empty() { "" } else { ["$", "$$"][usize::from(is_display)] };
    format!("{dollars}{line}{dollars}")
}

pub(super) fn picture(file: &str, description: &str) -> String {
    let file = file.replace('\\', "\\\\").replace('<', "\\<").replace('>', "\\>");
    format!("![{}](<{file}>)", description.replace('[', "\\[").replace(']', "\\]"))
}

pub(super) fn paragraph(text: &str) -> String {
    format!("\n\n{}\n\n", text.trim_matches('\n'))
}

pub(super) fn indented(text: &str, first: &str, others: &str) -> String {
    let marks = [first].into_iter().chain(std::iter::repeat(others));
    let lines = marks.zip(text.lines()).map(|(mark, line)| format!("{mark}{line}"));
    lines.map(|line| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

fn longest_run_of_backticks(text: &str) -> usize {
    text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0)
}

pub(super) fn code_span(text: &str) -> String {
    match longest_run_of_backticks(text) {
        _ if text.is_empty() => String::new(),
        0 => format!("`{text}`"),
        run => format!("{0} {text} {0}", "`".repeat(run + 1)),
    }
}

pub(super) fn code_block(text: &str) -> String {
    let fence = "`".repeat(longest_run_of_backticks(text).max(2) + 1);
    format!("{fence}text\n{}\n{fence}", text.trim_matches('\n').trim_end())
}
