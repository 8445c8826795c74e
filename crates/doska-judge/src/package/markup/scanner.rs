//! LaTeX source, taken a piece at a time. What is never closed runs to the end.

/// Groups nested deeper than this are left as they stand.
pub(super) const MAX_NESTING: usize = 32;

pub(super) struct Scanner<'a> {
    pub(super) rest: &'a str,
}

impl<'a> Scanner<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    pub(super) fn letter(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.take(letter.len_utf8());
        Some(letter)
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    pub(super) fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t']);
    }

    /// The name that follows a backslash: a word, or one sign.
    pub(super) fn command(&mut self) -> &'a str {
        match self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len()) {
            0 => self.take(self.rest.chars().next().map_or(0, char::len_utf8)),
            length => self.take(length),
        }
    }

    /// The text up to `end`, taken literally.
    pub(super) fn verbatim_until(&mut self, end: &str) -> &'a str {
        let text;
        (text, self.rest) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        text
    }

    /// The text up to an `end` that is neither escaped nor in braces.
    pub(super) fn until(&mut self, end: &str) -> &'a str {
        let (start, mut depth) = (self.rest, 0_usize);
        loop {
            let length = start.len() - self.rest.len();
            if depth == 0 && self.eat(end) {
                return &start[..length];
            }
            match self.letter() {
                None => return start,
                Some('\\') => drop(self.letter()),
                Some('{') => depth += 1,
                Some('}') => depth = depth.saturating_sub(1),
                Some(_) => {}
            }
        }
    }

    /// A group in braces, a command or one letter.
    pub(super) fn argument(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        let start = self.rest;
        match self.letter() {
            Some('{') => return self.until("}"),
            Some('\\') => drop(self.command()),
            _ => {}
        }
        &start[..start.len() - self.rest.len()]
    }

    /// An argument in square brackets, if one follows.
    pub(super) fn option(&mut self) -> Option<&'a str> {
        self.eat("[").then(|| self.until("]"))
    }

    pub(super) fn skip_arguments(&mut self, count: usize) {
        self.eat("*");
        for _ in 0..count {
            self.option();
            self.argument();
        }
    }

    /// The text up to the `\end` of the environment `name`, which has just begun.
    pub(super) fn environment(&mut self, name: &str) -> &'a str {
        let (begin, end) = (format!("\\begin{{{name}}}"), format!("\\end{{{name}}}"));
        let (start, mut open) = (self.rest, 1);
        while open > 0 && !self.rest.is_empty() {
            open += self.verbatim_until(&end).matches(&begin).count();
            open -= 1;
        }
        let body = &start[..start.len() - self.rest.len()];
        body.strip_suffix(&end).unwrap_or(body)
    }

    /// The pieces between `separator`s: rows or cells. An environment within one stays whole.
    pub(super) fn split(text: &'a str, separator: &str) -> Vec<&'a str> {
        let (mut scanner, mut pieces) = (Self { rest: text }, Vec::new());
        let (mut start, mut open) = (0, 0);
        while !scanner.rest.is_empty() {
            let at = text.len() - scanner.rest.len();
            let part = scanner.until(separator);
            open += part.matches("\\begin{").count();
            open = open.saturating_sub(part.matches("\\end{").count());
            if open == 0 || scanner.rest.is_empty() {
                pieces.push(&text[start..at + part.len()]);
                start = text.len() - scanner.rest.len();
            }
        }
        pieces
    }
}
