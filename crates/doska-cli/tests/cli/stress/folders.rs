//! A folder of tests as a problem, and the shrinking of its tests.

use serde_json::{Value, json};

use super::{READ, desk};
use crate::support::Desk;

/// It is wrong wherever 7 is not the largest.
const WRONG: &str = "print(7 if 7 in a else max(a))";

fn submit(desk: &Desk, problem: &str) -> Value {
    let ran = desk.doska(&format!("submit {problem} sol.py --json"), "");
    assert_eq!(ran.code, 1, "{ran:?}");
    serde_json::from_str(&ran.stdout).unwrap()
}

#[test]
fn a_long_wrong_output_is_shown_at_its_first_difference_in_each_layout() {
    let lines: String = (1..=50_000).map(|it| format!("{it}\r\n")).collect();
    for (input, answer) in
        [("a.in", "a.out"), ("deep/01", "deep/01.a"), ("input1.txt", "output1.txt")]
    {
        let desk = Desk::new();
        desk.write(&format!("tests/{input}"), "50000");
        desk.write(&format!("tests/{answer}"), &lines);
        desk.write("sol.py", "for i in range(1, int(input()) + 1): print(i if i != 25000 else -1)");
        let shown = desk.doska("submit ./tests sol.py", "").stdout;
        let place = "line 25000, word 1\n  Expected     25000\n  Your answer  -1\n";
        assert!(shown.contains(place) && shown.len() < 300, "{shown}");
    }
}

#[test]
fn a_test_is_shrunk_only_where_it_may_be_seen() {
    let desk = desk(WRONG);
    desk.write("max/submissions/accepted/right.py", format!("{READ}print(max(a))"));
    for (name, input, answer) in [("1", "1\n3", "3"), ("2", "9\n4 1 6 7 3 5 20 2 6", "20")] {
        desk.write(&format!("max/{name}.in"), input);
        desk.write(&format!("max/{name}.ans"), answer);
    }
    let report = submit(&desk, "./max");
    assert_eq!(report["smallest"]["input"], "2\n7 8");
    assert_eq!(report["found"]["input"], "9\n4 1 6 7 3 5 20 2 6");
    assert!(report["smallest"]["note"].as_str().unwrap().contains("not validated"));

    desk.doska("add ./max", "").answer();
    let report = submit(&desk, "max");
    assert_eq!((report.get("smallest"), &report["hidden"]["test"]), (None, &json!(2)));

    desk.write("max/input_validators/v.py", format!("{READ}exit(42 if n == len(a) != 2 else 43)"));
    desk.doska("add ./max --replace --feedback full", "").answer();
    let report = submit(&desk, "max");
    assert!(report["smallest"]["input"].as_str().unwrap().starts_with("3\n"), "{report}");
    assert_eq!(report.get("found"), None);
}
