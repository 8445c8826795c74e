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
