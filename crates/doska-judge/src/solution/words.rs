//! Just enough of a lexer for C++ and Java to see what a file defines.

use std::ops::Range;

/// A source's names and punctuation, without its comments and literals.
pub(super) struct Words<'a> {
    words: Vec<Word<'a>>,
}

struct Word<'a> {
    text: &'a str,
    start: usize,
    /// How many braces are open around it.
    depth: usize,
}

/// A place where a run of words stands.
pub(super) struct Found<'a> {
    pub(super) bytes: Range<usize>,
    pub(super) depth: usize,
    /// The word after the run.
    pub(super) next: &'a str,
}

impl<'a> Words<'a> {
    pub(super) fn new(code: &'a str) -> Self {
        let (mut words, mut start, mut depth) = (Vec::new(), 0, 0_usize);
        while start < code.len() {
            let (length, counts) = next_piece(&code[start..]);
            let text = &code[start..start + length];
            depth = depth.saturating_sub(usize::from(text == "}"));
            if counts {
                words.push(Word { text, start, depth });
            }
            depth += usize::from(text == "{");
            start += length;
        }
        Self { words }
    }

    /// The places of `pattern`, whose words are separated by spaces.
    pub(super) fn find(&self, pattern: &str) -> Vec<Found<'a>> {
        let pattern: Vec<_> = pattern.split(' ').collect();
        let matches =
            |run: &[Word<'_>]| run.iter().map(|word| word.text).eq(pattern.iter().copied());
        let runs = self.words.windows(pattern.len()).enumerate().filter(|(_, run)| matches(run));
        runs.map(|(index, run)| {
            let last = &run[run.len() - 1];
            Found {
                bytes: run[0].start..last.start + last.text.len(),
                depth: run[0].depth,
                next: self.words.get(index + run.len()).map_or("", |word| word.text),
            }
        })
        .collect()
    }

    pub(super) fn has(&self, pattern: &str) -> bool {
        !self.find(pattern).is_empty()
    }

    /// Whether `pattern` stands outside all braces.
    pub(super) fn has_at_top(&self, pattern: &str) -> bool {
        self.find(pattern).iter().any(|found| found.depth == 0)
    }
}

/// The length of what `code` starts with, and whether that is a word.
fn next_piece(code: &str) -> (usize, bool) {
    let through = |from: usize, end: &str| {
        code[from..].find(end).map_or(code.len(), |at| from + at + end.len())
    };
    let in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let first = code.chars().next().unwrap_or_default();
    if code.starts_with("//") {
        (through(2, "\n"), false)
    } else if code.starts_with("/*") {
        (through(2, "*/"), false)
    } else if code.starts_with("\"\"\"") {
        (through(3, "\"\"\""), false)
    } else if code.starts_with("R\"(") {
        (through(3, ")\""), false)
    } else if first == '"' || first == '\'' {
        (literal_length(code, first), false)
    } else if in_name(first) {
        // C++ groups digits with apostrophes.
        let goes_on = |c: char| in_name(c) || (c == '\'' && first.is_ascii_digit());
        (code.find(|c| !goes_on(c)).unwrap_or(code.len()), true)
    } else {
        (first.len_utf8(), !first.is_whitespace())
    }
}

fn literal_length(code: &str, quote: char) -> usize {
    let mut letters = code.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == quote || letter == '\n' {
            return at + 1;
        }
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_define_nothing() {
        let code = r#"// int main()
            /* main( */ auto s = "\" main(", t = R"(" main( )"; char c = '{'; int n = 1'000;
            struct A { int main (); };"#;
        let words = Words::new(code);
        assert_eq!(words.find("main (").len(), 1);
        assert!(!words.has_at_top("main ("));
        assert_eq!(words.find("struct")[0].next, "A");
    }

    #[test]
    fn unfinished_text_is_read_to_its_end() {
        for code in ["", "\"\\", "/*", "'ё", "}}}", "\"\"\"", "R\"(", "№"] {
            assert!(!Words::new(code).has("main"));
        }
    }
}
