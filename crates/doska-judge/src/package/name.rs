//! The name of an added problem. It is a folder's name, a word in a command and part of an address.

pub(super) const MAX_NAME_CHARS: usize = 60;

/// `wish` with a hyphen for each run of spaces and signs, if what is left can be a name.
pub(super) fn problem_name(wish: &str) -> Option<String> {
    // macOS stores these letters in two parts, and a keyboard types them whole.
    let letters = [("и\u{306}", "й"), ("И\u{306}", "Й"), ("е\u{308}", "ё"), ("Е\u{308}", "Ё")];
    let wish = letters.iter().fold(wish.to_owned(), |wish, (parts, it)| wish.replace(parts, it));
    let words = wish.split(|c: char| !c.is_alphanumeric() && !"-_.".contains(c));
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let name = joined.trim_matches(['-', '.']);
    (1..=MAX_NAME_CHARS).contains(&name.chars().count()).then(|| name.to_owned())
}

/// Whether a person who types `typed` means `name`. Some file systems ignore case too.
pub(crate) fn same_name(name: &str, typed: &str) -> bool {
    problem_name(typed).is_some_and(|typed| typed.to_lowercase() == name.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_safe_word() {
        for (wish, name) in [
            ("Sum_2.b", Some("Sum_2.b")),
            ("Сумма двух (копия)", Some("Сумма-двух-копия")),
            ("Змеи\u{306}ка", Some("Змейка")),
            ("../-a/b\u{1b}", Some("a-b")),
            ("..", None),
            (&"a".repeat(MAX_NAME_CHARS + 1), None),
        ] {
            assert_eq!(problem_name(wish).as_deref(), name);
        }
        assert!(same_name("Сумма-двух", "сумма двух/"));
    }
}
