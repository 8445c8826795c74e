//! What a program written against a release relies on. The records in `tests/released` only grow.

use serde_json::Value;

use crate::support::{Desk, doska};
use crate::transcript::{Example, examples};

/// A JSON object may gain fields, and a recorded `"…"` stands for any value.
fn keeps(recorded: &Value, now: &Value) -> bool {
    match (recorded, now) {
        (Value::Object(recorded), Value::Object(now)) => {
            recorded.iter().all(|(key, old)| now.get(key).is_some_and(|new| keeps(old, new)))
        }
        (Value::Array(recorded), Value::Array(now)) => {
            recorded.len() == now.len()
                && recorded.iter().zip(now).all(|(old, new)| keeps(old, new))
        }
        _ => recorded == now || recorded == "…",
    }
}

fn line_keeps(recorded: &str, now: &str) -> bool {
    match (serde_json::from_str(recorded), serde_json::from_str(now)) {
        (Ok(recorded), Ok(now)) => keeps(&recorded, &now),
        _ => recorded == now,
    }
}

#[test]
fn recorded_runs_give_the_same_answers() {
    let desk = Desk::new();
    let runs = examples(include_str!("../released/runs.md"));
    assert!(!runs.is_empty());
    let mut broken = Vec::new();
    for Example { command, output } in runs {
        let now = desk.shell(&command).stdout;
        let same = now.lines().count() == output.len()
            && output.iter().zip(now.lines()).all(|(old, new)| line_keeps(old, new));
        if !same {
            broken.push(format!("$ {command}\n{now}"));
        }
    }
    assert!(broken.is_empty(), "these print something else:\n\n{}", broken.join("\n"));
}

#[test]
fn recorded_flags_are_still_taken() {
    for line in include_str!("../released/flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let help = doska(&format!("{command} --help"), "").answer();
        for flag in flags.split_whitespace() {
            assert!(
                help.lines().any(|line| line.split_whitespace().take(2).any(|word| word == flag)),
                "{command} {flag}"
            );
        }
    }
}
