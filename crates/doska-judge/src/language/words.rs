//! Just enough of a lexer for the languages with braces to see what a file defines.

use std::ops::Range;

/// A source's names and punctuation, without its comments and literals.
pub(super) struct Words {
    code: String,
    words: Vec<Word>,
}

struct Word {
    bytes: Range<usize>,
    /// How many braces are open around it.
    depth: usize,
}

impl Words {
    pub(super) fn new(code: &str) -> Self {
        let (mut words, mut start, mut depth) = (Vec::new(), 0, 0_usize);
        while start < code.len() {
            let (length, counts) = next_piece(&code[start..]);
            let text = &code[start..start + length];
            depth = depth.saturating_sub(usize::from(text == "}"));
            if counts {
                words.push(Word { bytes: start..start + length, depth });
            }
            depth += usize::from(text == "{");
            start += length;
        }
        Self { code: code.to_owned(), words }
    }

    fn text(&self, word: &Word) -> &str {
        &self.code[word.bytes.clone()]
    }

    /// The places of `run`, whose words are parted by spaces, as ranges of `self.words`.
    fn find(&self, run: &str) -> impl Iterator<Item = Range<usize>> {
        let run: Vec<_> = run.split(' ').collect();
        let length = run.len();
        let is_run = move |at: &[Word]| at.iter().map(|it| self.text(it)).eq(run.iter().copied());
        let places = self.words.windows(length).enumerate().filter(move |(_, at)| is_run(at));
        places.map(move |(start, _)| start..start + length)
    }

    fn find_at_top(&self, run: &str) -> Option<Range<usize>> {
        self.find(run).find(|place| self.words[place.start].depth == 0)
    }

    pub(super) fn has(&self, run: &str) -> bool {
        self.find(run).next().is_some()
    }

    /// Whether `run` stands outside all braces.
    pub(super) fn has_at_top(&self, run: &str) -> bool {
        self.find_at_top(run).is_some()
    }

    /// The word after `run`, outside all braces, or an empty one.
    pub(super) fn after(&self, run: &str) -> &str {
        let next = self.find_at_top(run).and_then(|place| self.words.get(place.end));
        next.map_or("", |word| self.text(word))
    }

    /// The source with `with` for each `run`. No line changes its number.
    pub(super) fn replace(&self, run: &str, with: &str) -> String {
        let (mut replaced, mut copied) = (String::new(), 0);
        for place in self.find(run) {
            let bytes = self.words[place.start].bytes.start..self.words[place.end - 1].bytes.end;
            if bytes.start >= copied {
                replaced.extend([&self.code[copied..bytes.start], with]);
                replaced.extend(self.code[bytes.clone()].matches('\n'));
                copied = bytes.end;
            }
        }
        replaced + &self.code[copied..]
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
    } else if first == '`' {
        (through(1, "`"), false)
    } else if first == '"' || is_character(code) {
        (literal_length(code, first), false)
    } else if in_name(first) {
        // C++ groups digits with apostrophes.
        let goes_on = |c: char| in_name(c) || (c == '\'' && first.is_ascii_digit());
        (code.find(|c| !goes_on(c)).unwrap_or(code.len()), true)
    } else {
        (first.len_utf8(), !first.is_whitespace())
    }
}

/// An apostrophe also starts a lifetime in Rust.
fn is_character(code: &str) -> bool {
    let mut letters = code.chars();
    letters.next() == Some('\'') && (letters.next() == Some('\\') || letters.next() == Some('\''))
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
        assert_eq!(words.find("main (").count(), 1);
        assert!(!words.has_at_top("main ("));
        assert_eq!(words.after("struct"), "A");
    }

    #[test]
    fn a_lifetime_hides_no_brace() {
        let words = Words::new("impl<'a> A<'a> where B: 'a {\n fn main() {} }\nfn\nmain() {}");
        assert_eq!(words.after("fn"), "main");
        assert_eq!(
            words.find_at_top("fn main").map(|place| words.find("fn main").last() == Some(place)),
            Some(true)
        );
        assert!(words.replace("fn main", "fn f").ends_with("fn f() {} }\nfn f\n() {}"));
    }

    #[test]
    fn unfinished_text_is_read_to_its_end() {
        for code in ["", "\"\\", "/*", "'ё", "}}}", "\"\"\"", "R\"(", "№"] {
            assert!(!Words::new(code).has("main"));
        }
    }
}
