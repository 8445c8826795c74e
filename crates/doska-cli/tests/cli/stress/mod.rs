//! `doska stress`.

mod classics;
mod folders;

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::Desk;

const READ: &str = "n = int(input())\na = list(map(int, input().split()))\n";
const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(5, 20)
print(n)
print(*[random.randint(-9, 9) for _ in range(n)])";

/// A folder with a generator of lists, and programs that print their largest item.
fn desk(solution: &str) -> Desk {
    let desk = Desk::new();
    desk.write("gen.py", GENERATOR);
    desk.write("right.py", format!("{READ}print(max(a))"));
    desk.write("sol.py", format!("{READ}{solution}"));
    desk
}

const USUAL: &str = "sol.py --against right.py --generator gen.py";

#[track_caller]
fn stress(desk: &Desk, args: &str, code: i32) -> Value {
    let ran = desk.doska(&format!("stress --json {args}"), "");
    assert_eq!(ran.code, code, "{ran:?}");
    serde_json::from_str(&ran.stdout).unwrap()
}

#[track_caller]
fn found(desk: &Desk, args: &str) -> Value {
    stress(desk, args, 1)
}

#[test]
fn a_failure_is_saved_as_a_new_test_that_the_printed_command_runs() {
    let desk = desk("print(max(a[1:] or a))");
    desk.write("sol-1.ans", "mine");
    fs::rename(desk.path("right.py"), desk.path("it's$right.py")).unwrap();
    let report = found(&desk, "sol.py --against it's$right.py --generator gen.py");
    assert_eq!(report["smallest"], json!({"input": "2\n1 0\n", "expected": "1", "got": "0"}));
    assert_eq!((&report["tried"], &report["validated"]), (&report["seed"], &json!(false)));
    let read = |name| fs::read_to_string(desk.path(name)).unwrap();
    assert_eq!(["sol-1.ans", "sol-2.in", "sol-2.ans"].map(read), ["mine", "2\n1 0\n", "1\n"]);
    assert!(!desk.path("sol-1.in").exists());

    let again = report["command"].as_str().unwrap();
    assert_eq!(desk.shell(again).code, 1);
    desk.write("sol.py", format!("{READ}print(sorted(a)[-1])"));
    assert_eq!(desk.shell(again).answer(), "No failure in 1 input.\n");
}

#[test]
fn crashes_and_endless_loops_are_shrunk_too() {
    let report = found(&desk("print(max(a) + 0 // (min(a) + 9))"), USUAL);
    assert_eq!(
        (&report["verdict"], &report["smallest"]["input"]),
        (&json!("RE"), &json!("1\n-9\n"))
    );
    assert!(report["smallest"]["error"].as_str().unwrap().contains("ZeroDivisionError"));
    let report =
        found(&desk("while 7 in a: pass\nprint(max(a))"), &format!("{USUAL} --time-limit 0.2"));
    assert_eq!(
        (&report["verdict"], &report["smallest"]["input"]),
        (&json!("TLE"), &json!("1\n7\n"))
    );
    assert_eq!(found(&desk("print("), USUAL)["verdict"], "CE");
}

#[test]
fn what_an_earlier_input_left_behind_fails_nobody() {
    let keeps = "import math\nmath.best = max(getattr(math, 'best', -99), *a)\nprint(math.best)";
    let report = stress(&desk(keeps), &format!("{USUAL} --seconds 0.5"), 0);
    assert_eq!((&report["verdict"], report.get("found")), (&json!("AC"), None));
}

#[test]
fn a_validator_holds_the_result_to_rules_that_no_shape_shows() {
    let desk = desk("print(max(a) + 1)");
    desk.write("valid.py", format!("{READ}exit(42 if n == len(a) >= 3 and sum(a) % 2 else 43)"));
    let report = found(&desk, &format!("{USUAL} --validator valid.py"));
    assert_eq!(
        (&report["validated"], &report["smallest"]["input"]),
        (&json!(true), &json!("3\n0 0 1\n"))
    );
}

#[test]
fn answers_are_compared_by_a_tolerance_or_by_either_kind_of_checker() {
    let desk = desk("print(max(a) + (0.001 if n < 12 else 1))");
    let check =
        "import sys\nis_near = lambda a, b: abs(float(a.read()) - float(b.read())) < 0.01\n";
    desk.write(
        "kattis.py",
        format!("{check}exit(42 if is_near(open(sys.argv[2]), sys.stdin) else 43)"),
    );
    desk.write("lib.py", format!("{check}exit(0 if is_near(*map(open, sys.argv[2:])) else 1)"));
    desk.write("short.in", "1\n5\n");
    desk.write("long.in", format!("12\n{}\n", "5 ".repeat(12)));
    found(&desk, "sol.py --against right.py --input short.in");
    for flag in ["--tolerance 1e-2", "--checker kattis.py", "--checker lib.py"] {
        let report =
            found(&desk, &format!("sol.py --against right.py --input short.in long.in {flag}"));
        assert_eq!((&report["tried"], &report["found"]["got"]), (&json!(2), &json!("6")), "{flag}");
    }
}

#[test]
fn a_helper_that_fails_is_named_with_the_seed_and_is_no_verdict() {
    let cases = [
        (
            "gen.py",
            format!("{GENERATOR}\nassert sys.argv[1] != '20'"),
            "",
            "with seed 20, the generator gen.py",
            "AssertionError",
        ),
        ("gen.py", String::new(), "", "with seed 1, the generator gen.py", "printed nothing"),
        (
            "right.py",
            format!("{READ}print(max(a) + 0 // (n - 20))"),
            "",
            ", the reference right.py",
            "ZeroDivisionError",
        ),
        (
            "right.py",
            "print(".to_owned(),
            "",
            "the reference right.py does not compile",
            "SyntaxError",
        ),
        (
            "v.py",
            "undefined".to_owned(),
            "--validator v.py",
            "with seed 1, the validator v.py",
            "NameError",
        ),
        (
            "c.py",
            "undefined".to_owned(),
            "--checker c.py",
            "with seed 1, the checker c.py",
            "NameError",
        ),
        (
            "c.py",
            "exit(43)".to_owned(),
            "--checker c.py",
            "the checker c.py",
            "the reference's own answer",
        ),
    ];
    for (file, text, flag, who, why) in cases {
        let desk = desk("print(max(a))");
        desk.write(file, text);
        let error = desk.doska(&format!("stress {USUAL} {flag} --seconds 60"), "").refusal();
        assert!(error.contains(who) && error.contains(why), "{error}");
    }
}

#[test]
fn a_generator_that_ignores_its_seed_gets_a_warning() {
    for generator in
        ["print(1); print(5)", "import os; print(1); print(int(os.urandom(8).hex(), 16))"]
    {
        let desk = desk("print(max(a))");
        desk.write("gen.py", generator);
        let ran = desk.doska(&format!("stress {USUAL} --seconds 0.1"), "");
        assert!(ran.code == 0 && ran.stderr.contains("ignores its seed"), "{ran:?}");
    }
}

#[test]
fn functions_that_nothing_calls_get_a_warning() {
    let desk = desk("def solve(a): return 1");
    desk.write("right.py", "def solve(a): return 2");
    let ran = desk.doska(&format!("stress {USUAL} --seconds 0.1"), "");
    assert!(ran.code == 0 && ran.stderr.contains("the reference prints nothing"), "{ran:?}");
}

#[test]
fn samples_are_read_as_people_save_them_and_an_unclear_one_asks_for_a_generator() {
    let desk = desk("print(max(0, *a))");
    desk.write("windows.in", "\u{feff}5 \r\n2 -3 4 -1 2\r\n\r\n");
    let report = found(&desk, "sol.py --against right.py --like windows.in");
    assert_eq!(report["smallest"]["input"], "1\n-1\n");
    desk.write("odd.in", "7 x 3\nhello\n1 2 3 4 5\n9 9\na 1 b 2\n");
    let error = desk.doska("stress sol.py --against right.py --like odd.in", "").refusal();
    assert!(error.contains("odd.in is unclear") && error.contains("--generator"), "{error}");
}

#[test]
fn a_header_is_found_beside_a_program_and_files_may_stand_for_its_streams() {
    let desk = desk("");
    desk.write("most.h", "#define MOST 3\n");
    desk.write("gen.c", "#include <stdio.h>\n#include <stdlib.h>\n#include \"most.h\"\nint main(int n, char **seed) { printf(\"1\\n%d\\n\", atoi(seed[1]) % (MOST + 1)); }");
    desk.write(
        "sol.py",
        "print(min(int(open('INPUT.TXT').read().split()[1]), 2), file=open('OUTPUT.TXT', 'w'))",
    );
    let report = found(&desk, "sol.py --against right.py --generator gen.c");
    assert_eq!((&report["seed"], &report["smallest"]["input"]), (&json!(3), &json!("1\n3\n")));
}

#[test]
fn ctrl_c_shows_the_best_so_far_and_leaves_nothing_behind() {
    // Only shrinking leads to fewer than five items, and there the reference waits for the signal.
    let desk = desk("print(99)");
    let wait = "import time\nif n < 5: open('waiting', 'w'); time.sleep(60)";
    desk.write("right.py", format!("{READ}{wait}\nprint(max(a))"));
    fs::create_dir(desk.path("tmp")).unwrap();
    let mut command = desk.command(env!("CARGO_BIN_EXE_doska"));
    command
        .args(format!("stress {USUAL} --json --time-limit 30").split(' '))
        .env("TMPDIR", desk.path("tmp"));
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    let is_waiting = |_| !desk.shell("sleep 0.1; find tmp -name waiting").stdout.is_empty();
    assert!((0..600).any(is_waiting));
    desk.shell(&format!("kill -INT {}", child.id())).answer();
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["interrupted"]), (Some(1), &json!(true)));
    assert_eq!(report["smallest"]["got"], "99");
    assert!(
        !desk.path("sol-1.in").exists() && fs::read_dir(desk.path("tmp")).unwrap().next().is_none()
    );
}
