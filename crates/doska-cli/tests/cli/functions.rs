//! Function problems, as their author meets them: from three files to hooks, faults and export.

use serde_json::{Value, json};

use crate::support::Desk;

const PROBLEMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../doska-judge/tests/data/problems");
const RIGHT: &str = "p/submissions/accepted/reference.py";

/// One of the six small problems, in the folder `p`.
fn desk(problem: &str) -> Desk {
    let desk = Desk::new();
    desk.shell(&format!("cp -R '{PROBLEMS}/{problem}' p")).answer();
    desk
}

fn json(desk: &Desk, command: &str) -> Value {
    let ran = desk.doska(&format!("{command} --json"), "");
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
}

fn submit(desk: &Desk, problem: &str, code: &str) -> Value {
    desk.write("a.py", code);
    json(desk, &format!("submit {problem} a.py"))
}

/// Each mistake is caught by the bounds alone, named, and shown on an input as short as any.
fn shows(problem: &str, mistakes: [(&str, usize); 3]) {
    let desk = desk(problem);
    for (id, least) in mistakes {
        let report = json(&desk, &format!("submit ./p p/submissions/wrong_answer/{id}.py"));
        assert_eq!(report["mistake"]["id"], id, "{report}");
        let input = report["smallest"]["input"].as_str().unwrap();
        let items = match input.split('\'').nth(1) {
            Some(letters) => letters.len(),
            None => input.split(", target").next().unwrap().split(',').count(),
        };
        assert_eq!(items, least, "{id}: {input}");
    }
}

#[test]
fn a_list() {
    shows("best-run", [("starts-at-zero", 1), ("stops-at-a-loss", 3), ("never-restarts", 2)]);
    let desk = desk("best-run");
    let smallest =
        &json(&desk, "submit ./p p/submissions/wrong_answer/starts-at-zero.py")["smallest"];
    assert_eq!(
        [&smallest["input"], &smallest["expected"], &smallest["got"]],
        ["nums=[-1]", "-1", "0"]
    );
}

#[test]
fn a_string() {
    shows("fresh-letters", [("start-moves-back", 4), ("forgets-all", 4), ("one-for-empty", 0)]);
}

#[test]
fn a_grid_changed_in_place() {
    shows("zero-lines", [("one-zero-a-row", 4), ("marks-with-minus-one", 1), ("zeros-spread", 4)]);
    let report = submit(&desk("zero-lines"), "./p", "def solve(grid): return [[0]]");
    assert!(report["smallest"]["note"].as_str().unwrap().contains("was left as it was"));
}

#[test]
fn a_list_in_any_order() {
    shows("repeats", [("lists-again", 3), ("neighbours-only", 3), ("drops-signs", 2)]);
    let desk = desk("repeats");
    let function = "def solve(nums): return {k for k, n in Counter(nums).items() if n > 1}";
    let program = "import collections as c; input()\nprint(*sorted(k for k, n in c.Counter(input().split()).items() if n > 1))";
    assert!([function, program].iter().all(|code| submit(&desk, "./p", code)["verdict"] == "AC"));
}

#[test]
fn a_double() {
    shows("median", [("rounds-down", 1), ("upper-middle", 2), ("unsorted", 3)]);
    let near = "import statistics\ndef solve(nums): return statistics.median(nums) + 1e-7";
    assert_eq!(submit(&desk("median"), "./p", near)["verdict"], "AC");
}

#[test]
fn two_related_arguments() {
    shows("pair-sum", [("uses-one-twice", 2), ("skips-large", 2), ("drops-repeats", 2)]);
}

#[test]
fn every_hook_has_its_say() {
    let desk = desk("pair-sum");
    desk.shell("rm -r p/submissions/wrong_answer").answer();
    desk.write(
        "p/doska.yaml",
        "function: pair\nparams:\n  nums: {type: 'int[]', length: [2, 50], values: [1, 9999]}\n  \
         target: int\nreturns: 'int[]'\nmistakes:\n  same-place: One number is used twice.",
    );
    let right = "def solve(nums, target):
    return next([i, j] for i in range(len(nums)) for j in range(i) if nums[i] + nums[j] == target)";
    desk.write(RIGHT, right);
    desk.write(
        "p/rules.py",
        "def valid(target, nums): return any(target - it in nums[:at] for at, it in enumerate(nums))
def check(nums, target, answer):
    print('debugging')
    return len(set(answer)) == 2 and sum(nums[it] for it in answer) == target
def generate(random): return {'nums': [7777, random.randint(1, 9), 5], 'target': 7782}
def smaller(nums): yield {'nums': [7777, 1], 'target': 7778}
def explain(nums): return {'marks': [0], 'caption': {'en': f'{len(nums)} numbers', 'ru': 'числа'}}
def mistake(answer): return 'same-place' if len(set(answer)) == 1 else None",
    );
    assert_eq!(submit(&desk, "./p", &right.replace("[i, j]", "[j, i]"))["verdict"], "AC");
    let report =
        submit(&desk, "./p", &right.replace("[i, j]", "[i, j if 7777 not in nums else i]"));
    assert_eq!(report["smallest"]["input"], "nums=[7777, 1], target=7778");
    assert_eq!(
        [&report["smallest"]["proof"], &report["mistake"]["id"]],
        ["2 numbers", "same-place"]
    );
    desk.write("own", "nums = [1, 2], target = 4");
    assert!(desk.doska("run ./p a.py --input own", "").refusal().contains("constraint"));
}

#[test]
fn a_hook_does_not_name_a_mistake_that_one_answer_shows_by_chance() {
    let desk = desk("best-run");
    desk.write("p/rules.py", "def mistake(answer): return answer == 0 and 'starts-at-zero'");
    let report = submit(&desk, "./p", "def solve(nums): return 0 if len(nums) < 3 else 101");
    assert_eq!((&report["smallest"]["got"], &report["mistake"]), (&json!("0"), &Value::Null));
}

#[test]
fn a_fault_is_named_by_file_and_line_and_is_no_verdict() {
    let yaml = |param: &str| {
        format!("function: f\nparams:\n  nums:\n    type: int[]\n    {param}\nreturns: int")
    };
    let faults = [
        ("doska.yaml", yaml("lenght: 3"), 5, "unknown key `lenght`"),
        ("doska.yaml", "params:\n  nums: {type: int[], length: 3}".into(), 2, "needs quotes"),
        ("doska.yaml", yaml("length: [5, 1]"), 5, "allows nothing"),
        ("doska.yaml", yaml("values: [0, 1e10]"), 5, "use long"),
        ("doska.yaml", yaml("length: 3") + "\nmistakes:\n  lost: words", 8, "has no solution"),
        (&RIGHT[2..], "def solve(nums):\n    return nums[1]".into(), 2, "IndexError"),
        (&RIGHT[2..], "def solve(nums)\n".into(), 1, "SyntaxError"),
        ("rules.py", "\ndef valid(nums):\n    return 1 // nums[0]".into(), 3, "ZeroDivisionError"),
        ("rules.py", "\ndef explain(nums):\n    return {'marks': squares}".into(), 3, "NameError"),
        ("rules.py", "\ndef generate(random):\n    yield [500]".into(), 2, "-100 to 100"),
        ("rules.py", "import socket\nsocket.socket()".into(), 2, "PermissionError"),
        ("rules.py", "\ndef check(nums):\n    return False".into(), 2, "`check`"),
        ("rules.py", "\ndef mistake(nums):\n    return 'lost'".into(), 2, "`lost`"),
        ("data/sample/1.in", "\nnums=[1, x]".into(), 2, "cannot read `nums`"),
    ];
    for (file, text, line, cause) in faults {
        let desk = desk("best-run");
        desk.write(&format!("p/{file}"), text);
        let (place, found) = (format!("p/{file}:{line}: "), json(&desk, "verify ./p"));
        assert_eq!(
            (&found["ok"], &found["faults"][0]["file"]),
            (&json!(false), &json!(file)),
            "{found}"
        );
        desk.write("a.py", "def solve(nums): return 0");
        let submitted = desk.doska("submit ./p a.py", "");
        assert_eq!((submitted.code, submitted.stdout.as_str()), (4, ""), "{submitted:?}");
        for words in [desk.doska("add p", "").refusal(), submitted.stderr] {
            assert!(words.contains(&place) && words.contains(cause), "{words}");
        }
        assert!(desk.doska("history --source 1", "").stdout.contains("return 0"));
    }
}

#[test]
fn verify_finds_what_disagrees_with_the_folder() {
    let faults = [
        ("data/secret/1.ans", "7", "data/secret/1.ans", "which gives 3"),
        ("data/secret/1.in", "1\n101", "data/secret/1.in", "-100 to 100"),
        (
            "submissions/accepted/z.py",
            "def solve(nums): return 0",
            "submissions/accepted/z.py",
            "Wrong answer",
        ),
        (
            "submissions/wrong_answer/starts-at-zero.py",
            "def solve(nums): return max(accumulate(nums))",
            "submissions/wrong_answer/never-restarts.py",
            "do not tell it from another",
        ),
    ];
    for (file, text, blamed, cause) in faults {
        let desk = desk("best-run");
        desk.write("p/data/secret/1.in", "nums = [1, 2]\r\n");
        desk.write(&format!("p/{file}"), text);
        let fault = &json(&desk, "verify ./p")["faults"][0];
        assert!(
            fault["file"] == blamed && fault["message"].as_str().unwrap().contains(cause),
            "{fault}"
        );
    }
    let desk = desk("best-run");
    assert_eq!(
        desk.shell("cd p && doska verify .").answer(),
        "No faults in 40 tests and 4 solutions.\n"
    );
}

#[test]
fn verify_warns_of_what_is_seldom_meant() {
    let cases = [
        ("rules.py", "def is_valid(nums): return True", "p/rules.py: this file has no hook"),
        ("rules.py", "def valid(nums): return len(nums) < 9", "p/rules.py:1: `valid` refuses"),
        (
            "rules.py",
            "def check(answer, expected):\n    return answer == expected or answer[0] is None",
            "p/rules.py:2: a wrong answer can leave a learner with no verdict: IndexError",
        ),
        ("submissions/wrong/a.py", "def solve(nums): return []", "`wrong` names no verdict"),
    ];
    for (file, text, warning) in cases {
        let desk = desk("repeats");
        desk.write(&format!("p/{file}"), text);
        desk.shell("cd p; rm -r submissions/wrong_answer; sed -i.old '/^mistakes/,$d' doska.yaml")
            .answer();
        let ran = desk.doska("verify ./p", "");
        assert!(ran.code == 0 && ran.stderr.contains(warning), "{ran:?}");
    }
}

#[test]
fn a_slow_reference_is_a_fault() {
    let desk = desk("best-run");
    desk.write("p/problem.yaml", "limits: {time_limit: 0.2}");
    desk.write(RIGHT, "def solve(nums):\n    while len(nums) > 500: pass\n    return 0");
    let words = desk.doska("add p", "").refusal();
    assert!(words.contains(RIGHT) && words.contains("more than 0.2 s"), "{words}");
}

#[test]
fn a_name_that_is_known_wins_over_a_folder_unless_a_dot_leads() {
    let desk = desk("median");
    desk.shell("mv p snakes").answer();
    assert!(desk.doska("show snakes/", "").answer().contains("Snakes and Ladders"));
    assert!(desk.doska("show ./snakes", "").answer().contains("# Median"));
    assert_eq!(json(&desk, "new ./snakes")["file"], "snakes.py");
}

#[test]
fn an_own_input_is_checked_by_the_reference_or_said_not_to_be() {
    let desk = Desk::new();
    for (file, text) in [
        ("p/problem.yaml", "name: Twice"),
        ("p/statement/problem.en.md", "Double it."),
        ("p/data/secret/1.in", "1"),
        ("p/data/secret/1.ans", "2"),
        ("a.py", "print(int(input()) + 1)"),
        ("own", "5"),
    ] {
        desk.write(file, text);
    }
    let report = json(&desk, "run ./p a.py --input own");
    assert_eq!((&report["verdict"], &report["checked"]), (&json!("AC"), &json!(false)));
    assert!(!desk.doska("run ./p a.py --input own", "").answer().contains("Accepted"));
    desk.write(RIGHT, "print(int(input()) * 2)");
    let report = json(&desk, "run ./p a.py --input own");
    assert_eq!([&report["verdict"], &report["smallest"]["expected"]], ["WA", "10"]);
}

#[test]
fn export_and_add_lose_nothing() {
    let desk = desk("repeats");
    desk.doska("export ./p repeats", "").answer();
    desk.doska("export snakes board", "").answer();
    let greedy = "/../doska-judge/problems/snakes/submissions/wrong_answer/greedy.py";
    desk.write("greedy.py", std::fs::read(env!("CARGO_MANIFEST_DIR").to_owned() + greedy).unwrap());
    for (before, after, file) in [
        ("./p", "repeats", "p/submissions/wrong_answer/lists-again.py"),
        ("snakes", "board", "greedy.py"),
    ] {
        desk.doska(&format!("add {after}"), "").answer();
        let [before, after] = [before, after].map(|id| {
            let report = json(&desk, &format!("submit {id} {file} --picture out.svg"));
            let statement = ["en", "ru"]
                .map(|lang| json(&desk, &format!("show {id} --lang {lang}"))["title"].clone());
            let picture = std::fs::read_to_string(desk.path("out.svg")).unwrap();
            (
                report["smallest"]["input"].clone(),
                report["mistake"]["id"].to_string(),
                picture,
                statement,
            )
        });
        assert!(before.1 != "null" && before == after, "{before:?}\n{after:?}");
    }
    // Other judges get programs.
    let run = |program: &str| {
        desk.shell(&format!("cd repeats; printf '3\\n5 1 5\\n' | python3 {program}"))
    };
    assert_eq!(run("submissions/accepted/reference.py").answer(), "5\n");
    assert_eq!(run("input_validators/bounds.py").code, 42);
}
