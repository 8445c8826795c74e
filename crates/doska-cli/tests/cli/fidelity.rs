//! A Kattis package is judged and shown as its own judge would.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::{Value, json};

use crate::packages::{SUM, desk, judged, points};
use crate::support::Desk;

/// Two groups of two tests, whose first numbers are 11, 12, 21 and 22.
fn scored(settings: &[(&str, &str)]) -> Desk {
    let desk = desk();
    fs::remove_dir_all(desk.path("sum/data/secret")).unwrap();
    for number in [11, 12, 21, 22] {
        let name = format!("sum/data/secret/g{}/{number}", number / 10);
        desk.write(&format!("{name}.in"), format!("{number} 0\n"));
        desk.write(&format!("{name}.ans"), format!("{number}\n"));
    }
    settings.iter().for_each(|(file, text)| desk.write(&format!("sum/{file}"), text));
    assert_eq!(desk.doska("add sum", "").stderr, "");
    desk
}

fn failing(desk: &Desk, first: u32) -> String {
    let code = format!("a, b = map(int, input().split())\nprint(a + b + (a == {first}))");
    points(&judged(desk, "submit sum", &code))
}

#[test]
fn the_legacy_layout_is_scored_by_the_default_grader() {
    let mut settings = [
        ("problem.yaml", "type: scoring"),
        ("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample"),
        ("data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted"),
        ("data/secret/g1/testdata.yaml", "on_reject: break\ngrader_flags: min\naccept_score: 40"),
        ("data/secret/g2/testdata.yaml", "grader_flags: avg\naccept_score: 60"),
    ];
    let desk = scored(&settings);
    assert_eq!(failing(&desk, 0), "AC 100: g1 40 AC, g2 60 AC");
    assert_eq!(failing(&desk, 1), "WA 100: g1 40 AC, g2 60 AC");
    assert_eq!(failing(&desk, 12), "WA 60: g1 0 WA, g2 60 AC");
    assert_eq!(failing(&desk, 21), "WA 70: g1 40 AC, g2 30 WA");
    let text = desk.doska("submit sum a.py", "").stdout;
    assert!(
        text.contains("Points: 70 of 100\n  g1  40/40  Accepted\n  g2  30/60  Wrong"),
        "{text}"
    );
    let wrong_then_crash = "a, b = map(int, input().split())\nassert a == 1\nprint(0)";
    assert_eq!(points(&judged(&desk, "submit sum", wrong_then_crash)), "RE 0: g1 0 RE, g2 0 RE");
    assert_eq!(judged(&desk, "submit sum", "print(0)")["smallest"]["test"], 1);
    assert_eq!(points(&judged(&desk, "submit sum", "def (")), "CE 0: g1 0 CE, g2 0 CE");

    desk.write("sum/data/secret/testdata.yaml", "grading: custom");
    assert!(desk.doska("add sum --replace", "").refusal().contains("custom graders"));

    settings[2].1 = "on_reject: break";
    assert_eq!(failing(&scored(&settings), 12), "WA 0: g1 0 WA, g2 0 WA");
}

#[test]
fn the_new_layout_is_scored_with_its_dependencies_and_its_validator() {
    let settings = [
        ("problem.yaml", "problem_format_version: 2025-09\ntype: scoring"),
        ("data/secret/g1/test_group.yaml", "max_score: 20"),
        (
            "data/secret/g2/test_group.yaml",
            "max_score: 80\nscore_aggregation: sum\nrequire_pass: secret/g1",
        ),
        (
            "output_validator/check.py",
            "import sys\nanswer, output = int(open(sys.argv[2]).read()), int(input())\n\
             if output == 23: open(sys.argv[3] + 'score_multiplier.txt', 'w').write('0.25')\n\
             sys.exit(42 if output in (answer, 23) else 43)",
        ),
    ];
    let desk = scored(&settings);
    assert_eq!(failing(&desk, 0), "AC 100: g1 20 AC, g2 80 AC");
    assert_eq!(failing(&desk, 21), "WA 60: g1 20 AC, g2 40 WA");
    assert_eq!(failing(&desk, 22), "AC 70: g1 20 AC, g2 50 AC");
    assert_eq!(failing(&desk, 12), "WA 0: g1 0 WA, g2 0 WA");

    desk.write("sum/data/secret/g1/test_group.yaml", "require_pass: secret/g2");
    assert!(desk.doska("add sum --replace", "").refusal().contains("comes before"));
}

#[test]
fn limits_that_are_not_stated_come_from_the_accepted_solutions() {
    let desk = desk();
    desk.write("sum/submissions/accepted/quick.py", SUM);
    assert!(desk.doska("add sum", "").answer().contains("Time: 2 s (the least"));

    let slow = "import time\nwhile time.process_time() < 0.25: pass\nlarge = bytearray(300 << 20)";
    desk.write("sum/submissions/accepted/slow.py", format!("{slow}\n{SUM}"));
    desk.write("sum/problem.yaml", "limits: {time_multiplier: 20}");
    let added: Value =
        serde_json::from_str(&desk.doska("add sum --replace --json", "").answer()).unwrap();
    assert!(added["time_limit"].as_f64() >= Some(5.0) && added["memory_limit"] == 2048, "{added}");
    assert!(desk.doska("show ./sum", "").answer().contains("2048 MB"));
}

#[test]
fn add_warns_and_verify_fails_where_a_test_is_not_right() {
    let validator =
        "import sys\nsys.exit(42 if int(input().split()[0]) <= int(sys.argv[1]) else 43)";
    for (file, text, fault) in [
        ("data/secret/1.ans", "0", "data/secret/1.ans"),
        ("data/secret/testdata.yaml", "input_validator_flags: 9", "data/secret/1.in"),
    ] {
        let desk = desk();
        desk.write("sum/submissions/accepted/a.py", SUM);
        desk.write("sum/input_validators/small.py", validator);
        desk.write("sum/data/testdata.yaml", "input_validator_args: {small: [99999]}");
        desk.doska("verify ./sum", "").answer();
        desk.write(&format!("sum/{file}"), text);
        let ran = desk.doska("add sum", "");
        assert!(
            ran.code == 0 && ran.stderr.starts_with(&format!("warning: sum/{fault}: ")),
            "{ran:?}"
        );
        let ran = desk.doska("verify sum --json", "");
        assert!(ran.code == 1 && ran.stdout.contains(&format!(r#""file":"{fault}""#)), "{ran:?}");
    }
}

#[test]
fn a_secret_test_is_shown_where_the_package_or_the_teacher_says_so() {
    let desk = desk();
    desk.write("sum/data/secret/1.yaml", "hint: Large numbers.");
    desk.doska("add sum", "").answer();
    assert!(!judged(&desk, "submit sum", "print(3)").to_string().contains("Large"));
    for (settings, flags) in [("", "--feedback full"), ("full_feedback: true", "")] {
        desk.write("sum/data/secret/test_group.yaml", settings);
        desk.doska(&format!("add sum --replace {flags}"), "").answer();
        let shown = &judged(&desk, "submit sum", "print(3)")["smallest"];
        assert_eq!(
            (&shown["input"], &shown["note"]),
            (&json!("48151 62342"), &json!("Hint: Large numbers."))
        );
    }
}

#[test]
fn a_sample_is_shown_as_its_author_wrote_it_and_constants_are_put_in() {
    let desk = desk();
    desk.write("sum/problem.yaml", "constants: {k: {value: 1000, tex: 10^3}}\nlimits: {code: 1}");
    desk.write("sum/statement/problem.en.md", "Up to ${{k.tex}}$, or {{k}}.");
    desk.write("sum/submissions/accepted/a.py", format!("assert {{{{k}}}} == 1000\n{SUM}"));
    desk.write("sum/data/sample/1.ans.statement", "three");
    desk.write("sum/data/sample/1.yaml", "colour: red");
    let warnings = desk.doska("add sum", "").stderr;
    assert_eq!(
        Vec::from_iter(warnings.lines().map(|it| it.split('`').nth(1))),
        [Some("limits.code"), Some("colour")]
    );
    let shown = desk.doska("show sum", "").answer();
    assert!(shown.contains("Up to 10³, or 1000.") && shown.contains("Answer: `three`"), "{shown}");
    assert_eq!(judged(&desk, "run sum", "print(0)")["smallest"]["expected"], "three");
}

#[test]
fn each_legacy_validator_has_to_accept_within_its_own_limits() {
    let desk = desk();
    desk.write("sum/problem.yaml", "validation: custom\nlimits: {validation_memory: 64}");
    desk.write("sum/output_validators/odd.py", "exit(42 if int(input()) % 2 else 43)");
    desk.write(
        "sum/output_validators/sign.py",
        "n = int(input())\nbytearray((n == 7) << 27)\nexit(42 + (n < 0))",
    );
    assert_eq!(desk.doska("add sum", "").stderr, "");
    let verdicts =
        [1, 2, -1].map(|it| judged(&desk, "run sum", &format!("print({it})"))["verdict"].clone());
    assert_eq!(verdicts, ["AC", "WA", "WA"]);
    desk.write("a.py", "print(7)");
    assert_eq!(desk.doska("run sum a.py", "").code, 4);
}

#[test]
fn a_pdf_is_a_statement_and_an_unused_link_stops_nothing() {
    let desk = desk();
    fs::rename(desk.path("sum/statement/problem.en.md"), desk.path("sum/statement/problem.en.pdf"))
        .unwrap();
    desk.write("sum/output_visualizer/run", "");
    fs::set_permissions(desk.path("sum/output_visualizer/run"), Permissions::from_mode(0o755))
        .unwrap();
    symlink("../../elsewhere", desk.path("sum/data/gen.sh")).unwrap();
    symlink(desk.path(""), desk.path("sum/generators")).unwrap();
    desk.doska("add sum", "").answer();
    assert!(desk.doska("show sum", "").answer().contains("package/statement/problem.en.pdf]"));
    desk.shell(
        "doska export sum copy && test -x copy/output_visualizer/run -a ! -x copy/problem.yaml",
    )
    .answer();
}

#[test]
fn a_removed_problem_leaves_its_history_and_no_solved_mark() {
    let desk = desk();
    desk.doska("add sum", "").answer();
    judged(&desk, "submit sum", SUM);
    assert_eq!(desk.doska("remove SUM --json", "").answer(), "{\"id\":\"sum\"}\n");
    assert!(desk.doska("remove sum", "").refusal().contains("no added problem"));
    assert!(desk.doska("remove snakes", "").refusal().contains("built-in"));
    assert!(desk.doska("history", "").answer().contains("sum"));
    desk.doska("add sum", "").answer();
    assert!(!desk.doska("problems --json", "").answer().contains("\"solved\":true"));
}
