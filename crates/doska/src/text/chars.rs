//! Characters as editors, web pages and keyboards deliver them.

/// White space, and the invisible marks that come along with pasted text.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '\'' | '"' | '`' | '‘'..='‟' | '«' | '»' | '′' | '″')
}

/// The hyphen, the minus sign, and the dashes that editors put in their place.
pub(crate) fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '‐'..='―' | '﹣' | '－')
}

pub(crate) fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t')
}

/// What may stand around a value without changing it.
pub(crate) fn is_padding(c: char) -> bool {
    is_space(c) || is_quote(c)
}

pub(crate) fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

/// The bracket that closes `c`.
pub(crate) fn closer(c: char) -> Option<char> {
    match c {
        '[' => Some(']'),
        '{' => Some('}'),
        '(' => Some(')'),
        _ => None,
    }
}

/// One form for the characters that a reader of the board would take for the same.
pub(crate) fn fold(c: char) -> char {
    match c {
        _ if c.is_ascii() => c.to_ascii_uppercase(),
        'А' | 'а' => 'A',
        'В' | 'в' => 'B',
        'С' | 'с' => 'C',
        'Е' | 'е' => 'E',
        'К' | 'к' => 'K',
        'О' | 'о' => 'O',
        'Х' | 'х' | '×' => 'X',
        '·' | '∙' | '⋅' => '.',
        _ if is_minus(c) => '-',
        _ => c.to_uppercase().next().unwrap_or(c),
    }
}

/// Whether `word` is one of the lower-case `words`, in any case.
pub(crate) fn is_one_of(word: &str, words: &[&str]) -> bool {
    if word.is_ascii() {
        return words.iter().any(|known| known.eq_ignore_ascii_case(word));
    }
    words.iter().any(|known| word.chars().flat_map(char::to_lowercase).eq(known.chars()))
}

/// Whether `text` has three letters in a row that are not all the same, as a title does.
pub(crate) fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        let first = word.chars().next();
        // A Korean letter is a whole syllable, so two make a word.
        let letters = if matches!(first, Some('가'..='힣')) { 2 } else { 3 };
        word.chars().nth(letters - 1).is_some() && word.chars().any(|c| Some(c) != first)
    })
}

/// Splits `text` where `wanted` first fails.
pub(crate) fn split_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}

/// The first character of `text`, as a slice of it.
pub(crate) fn first_char(text: &str) -> &str {
    &text[..text.ceil_char_boundary(1)]
}

/// Where `part`, a slice of `whole`, begins in it.
pub(crate) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
