//! Submissions without a verdict, and a history that is damaged.

use std::fs;

use serde_json::Value;

use crate::support::Desk;

const CHECKER: &str = "sum/output_validators/check/check.py";

/// A problem whose checker crashes on any answer but the right one, and a wrong solution.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("sum/problem.yaml", "name: Sum\nvalidation: custom\n");
    desk.write("sum/problem_statement/problem.en.md", "Add two numbers.\n");
    desk.write("sum/data/secret/1.in", "1 2\n");
    desk.write("sum/data/secret/1.ans", "3\n");
    desk.write(CHECKER, "import sys\nsys.exit({'3': 42}[input()])\n");
    desk.write("a.py", "print(4)\n");
    assert_eq!(desk.doska("add sum", "").code, 0);
    desk
}

fn only_entry(desk: &Desk, command: &str) -> Value {
    serde_json::from_str(&desk.doska(command, "").stdout).unwrap()
}

#[test]
fn a_submission_that_cannot_be_judged_is_kept_until_the_problem_is_mended() {
    let desk = desk();
    let ran = desk.doska("submit sum a.py", "");
    assert!(ran.code == 4 && ran.stderr.contains("submission 1 is kept"), "{ran:?}");
    assert_eq!(desk.doska("history --json", "").stdout, "");
    assert_eq!(desk.doska("history --source 1", "").stdout, "print(4)\n");
    let entry = only_entry(&desk, "history sum --all --json");
    assert!(entry["state"] == "failed" && entry["verdict"].is_null(), "{entry}");

    desk.write(CHECKER, "import sys\nsys.exit(42 if input() == '3' else 43)\n");
    assert_eq!(desk.doska("add sum --replace", "").code, 0);
    let entry = only_entry(&desk, "history --json");
    assert!(entry["state"] == "judged" && entry["verdict"] == "WA", "{entry}");
}

#[test]
fn a_damaged_history_is_named_and_kept_and_stops_only_what_needs_it() {
    let desk = desk();
    desk.doska("submit sum a.py", "");
    let file = desk.path("home/history.db");
    let cut = fs::read(&file).unwrap()[..5000].to_vec();
    fs::write(&file, &cut).unwrap();
    for (command, code) in
        [("problems", 0), ("add sum --replace", 0), ("history", 4), ("submit sum a.py", 4)]
    {
        let ran = desk.doska(command, "");
        assert!(ran.code == code && ran.stderr.contains("history.db is damaged"), "{ran:?}");
    }
    assert_eq!(fs::read(&file).unwrap(), cut);
}
