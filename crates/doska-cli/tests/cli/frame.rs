//! What all commands share: help, the manual page and failed writes.

use crate::support::{Desk, doska};

/// Every command line that has a `--help`, found by reading the help itself.
fn commands(parent: &str) -> Vec<String> {
    let help = doska(&format!("{parent} --help"), "").answer();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    let mut all = vec![parent.to_owned()];
    all.extend(names.flat_map(|name| commands(&format!("{parent} {name}"))));
    all
}

#[test]
fn every_help_shows_an_example() {
    let all = commands("");
    assert!(all.contains(&" completions".to_owned()));
    for command in all {
        let help = doska(&format!("{command} --help"), "").answer();
        let (_, examples) = help.split_once("\nExample").expect(&command);
        assert!(examples.contains(&format!("doska{command}")), "{command}");
    }
}

/// The lines of `text` that are English: words with no Russian among them, outside examples.
fn english_lines(text: &str) -> Vec<&str> {
    let is_russian = |line: &str| line.contains(|c| ('а'..='я').contains(&c));
    let is_english = |line: &&str| {
        let has_word =
            line.split(' ').any(|word| ["the", "a", "of", "is", "Print"].contains(&word));
        let has_label = line.trim_start().starts_with(char::is_uppercase) && line.ends_with(':');
        (has_word || has_label) && !is_russian(line) && !line.contains("doska ")
            || ["[default", "[possible", "values:", "Usage"].iter().any(|it| line.contains(it))
    };
    text.lines().filter(is_english).collect()
}

#[test]
fn every_help_comes_in_russian() {
    for command in commands("") {
        let help = doska(&format!("{command} --help --lang ru"), "").answer();
        assert!(help.contains("\nПример") && help.contains("Вызов: doska"), "{help}");
        assert_eq!(english_lines(&help), [""; 0], "{command}");
    }
    let by_locale = Desk::new().shell("LC_ALL=ru_RU.UTF-8 doska help snakes").answer();
    assert_eq!(by_locale, doska("--lang=ru snakes -h", "").answer());
}

#[test]
fn usage_errors_come_in_russian() {
    for (args, words) in [
        ("snakes solve --rout", "ошибка: лишний или неизвестный аргумент '--rout'\n"),
        ("snake", "ошибка: нет команды 'snake'"),
        ("snakes solve --die 0", "недопустимое значение '0' для '--die <N>': 0 не входит в"),
        ("snakes solve --picture a.gif", "имя должно кончаться на .svg или .png"),
        ("knight tour a.txt --size 8", "нельзя указывать вместе с '--size"),
        ("othello perft", "не хватает аргументов:\n  <DEPTH>"),
    ] {
        let message = doska(&format!("{args} --lang ru"), "").refusal();
        assert!(message.contains(words), "{message}");
        assert_eq!(english_lines(&message), [""; 0]);
    }
}

#[test]
fn the_manual_page_describes_each_command() {
    let page = doska("man", "").answer();
    assert!(page.contains(".TH doska 1") && page.contains(".SS doska completions"));
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(doska(&format!("completions {shell}"), "").answer().contains("json"));
    }
}

#[test]
fn a_bad_argument_is_quoted_without_its_control_characters() {
    let message = doska("--lang \x07x", "").refusal();
    assert!(message.contains("--lang") && !message.contains('\x07'), "{message}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_our_failure() {
    let ran = Desk::new().shell("doska man > /dev/full");
    assert_eq!(ran.code, 4);
    assert!(ran.stderr.contains("cannot write the answer"));
}
