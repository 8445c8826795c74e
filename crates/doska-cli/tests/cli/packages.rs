//! `add` and `export`.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::support::Desk;

pub const SUM: &str = "print(sum(map(int, input().split())))";

/// The least that a package needs, in the folder `sum`.
pub fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("sum/problem.yaml", "name: Sum\n");
    desk.write("sum/statement/problem.en.md", "Add $a_1$ and $a_2$.\n");
    desk.write("sum/data/sample/1.in", "1 2\n");
    desk.write("sum/data/sample/1.ans", "3\n");
    desk.write("sum/data/secret/1.in", "48151 62342\n");
    desk.write("sum/data/secret/1.ans", "110493\n");
    desk
}

pub fn judged(desk: &Desk, command: &str, code: &str) -> Value {
    desk.write("a.py", code);
    let ran = desk.doska(&format!("{command} a.py --json"), "");
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
}

/// A scored report on one line.
pub fn points(report: &Value) -> String {
    let field = |it: &Value, key| it[key].as_str().unwrap_or_else(|| panic!("{report}")).to_owned();
    let score = |it: &Value| it["score"].as_f64().unwrap_or_else(|| panic!("{report}"));
    let group = |it| format!("{} {} {}", field(it, "name"), score(it), field(it, "verdict"));
    let groups = Vec::from_iter(report["groups"].as_array().into_iter().flatten().map(group));
    assert_eq!(report["max_score"], 100.0);
    format!("{} {}: {}", field(report, "verdict"), score(report), groups.join(", "))
}

pub fn names_in(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(desk.path(folder)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[track_caller]
fn assert_refused(desk: &Desk, words: &str) {
    let refusal = desk.doska("add sum", "").refusal();
    assert!(refusal.contains(words), "{refusal}");
    assert!(desk.doska("add sum --lang ru", "").refusal().starts_with("ошибка: sum"));
    assert_eq!(names_in(desk, "home/problems"), [""; 0]);
}

#[test]
fn an_added_problem_outlives_its_folder() {
    let desk = desk();
    let added: Value = serde_json::from_str(&desk.doska("add sum/ --json", "").answer()).unwrap();
    let expected = json!({"id": "sum", "title": "Sum", "tests": 2, "samples": 1, "replaced": false,
            "time_limit": 2.0, "memory_limit": 256});
    assert_eq!(added, expected);
    fs::remove_dir_all(desk.path("sum")).unwrap();

    let shown = desk.doska("show sum --lang ru", "").answer();
    assert!(shown.starts_with("# Sum\n\nAdd a₁ and a₂.\n\n## Пример 1"), "{shown}");
    let report = judged(&desk, "submit sum", SUM);
    assert_eq!((&report["verdict"], &report["passed"]), (&json!("AC"), &json!(2)));
    assert!(desk.doska("problems", "").answer().ends_with("solved\n"));
}

#[test]
fn secret_tests_stay_secret() {
    let desk = desk();
    desk.doska("add sum", "").answer();
    let echo = "line = input()\nprint(3 if line == '1 2' else line)";
    let raise = "line = input()\nassert line == '1 2', line\nprint(3)";
    let forge = "line = input()\nprint(3) if line == '1 2' else exit('  File \"' + line)";
    for (code, verdict) in [(echo, "WA"), (raise, "RE"), (forge, "RE")] {
        let (run, submit) = (judged(&desk, "run sum", code), judged(&desk, "submit sum", code));
        assert_eq!((&run["verdict"], &run["total"]), (&json!("AC"), &json!(1)));
        assert_eq!(submit["verdict"], verdict);
        let seen = format!("{run}{submit}{}", desk.doska("show sum", "").answer());
        assert!(!seen.contains("48151") && !seen.contains("110493"), "{seen}");
    }

    fs::remove_dir_all(desk.path("sum/data/sample")).unwrap();
    assert!(desk.doska("add sum --replace", "").stderr.contains("no tests in data/sample"));
    assert!(desk.doska("run sum a.py", "").refusal().contains("no samples"));
}

#[test]
fn names_come_from_folders_and_never_clash() {
    let desk = desk();
    assert!(desk.shell("cd sum && doska add .").answer().starts_with("Added sum "));
    assert!(desk.doska("add sum --name SUM", "").refusal().contains("--replace"));
    assert!(desk.doska("add sum --name Snakes --replace", "").refusal().contains("built-in"));
    assert!(desk.doska("add sum --name ..", "").refusal().contains("cannot name"));

    desk.write("sum/problem.yaml", "name: Total\n");
    assert!(desk.doska("add sum --name SUM --replace", "").answer().starts_with("Updated sum "));
    assert!(desk.doska("show sum", "").answer().starts_with("# Total"));
    assert_eq!(names_in(&desk, "home/problems"), ["sum"]);

    fs::rename(desk.path("sum"), desk.path("Два числа")).unwrap();
    assert!(desk.shell("doska add 'Два числа'").answer().starts_with("Added Два-числа "));
    judged(&desk, "submit два-числа", SUM);
    assert!(desk.shell("doska history 'Два числа'").answer().contains("Два-числа"));
}

#[test]
fn the_new_layout_gives_names_limits_and_flags_by_group() {
    let desk = desk();
    desk.write(
        "sum/problem.yaml",
        "problem_format_version: 2025-09\ntype: [pass-fail]\nname: {en: Sum, ru: Сумма}\n\
         keywords: [easy, graphs]\nlimits: {time_limit: 1.5, memory: 128}\nconstants: {top: 9}\n",
    );
    desk.write("sum/.timelimit", "7");
    desk.write("sum/statement/problem.ru.tex", "\\problemname{}\nДо $10^{\\constant{top}}$.");
    desk.write("sum/solution/solution.en.md", "Just add.");
    desk.write("sum/data/test_group.yaml", "output_validator_args: [float_tolerance, 0.5]");
    desk.write("sum/data/secret/2/test_group.yaml", "output_validator_args: []");
    desk.write("sum/data/secret/2/deep/a.in", "2 2");
    desk.write("sum/data/secret/2/deep/a.ans", "4");
    assert_eq!(desk.doska("add sum", "").stderr, "");

    let shown = desk.doska("show sum --lang ru", "").answer();
    assert!(shown.starts_with("# Сумма\n\nлёгкая · Графы\n\nДо 10⁹."), "{shown}");
    assert!(desk.doska("show sum", "").answer().contains("1.5 s of processor time and 128 MB"));
    assert!(desk.doska("show sum --editorial", "").answer().contains("Just add."));
    let report = judged(&desk, "submit sum", "print(sum(map(int, input().split())) + 0.25)");
    assert_eq!((&report["verdict"], &report["passed"]), (&json!("WA"), &json!(2)));
}

#[test]
fn the_legacy_layout_gives_flags_and_a_time_limit() {
    for (file, text) in [(".timelimit", "3\n"), ("domjudge-problem.ini", "timelimit='3'\n")] {
        let desk = desk();
        desk.write("sum/problem.yaml", "validator_flags: float_absolute_tolerance 1\nlimit: 2\n");
        desk.write("sum/data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0");
        desk.write(&format!("sum/{file}"), text);
        assert!(desk.doska("add sum", "").stderr.contains("`limit` is ignored"));
        assert!(desk.doska("show sum", "").answer().contains("gets 3 s"));
        let report = judged(&desk, "submit sum", "print(sum(map(int, input().split())) + 1)");
        assert_eq!(report["passed"], 1);
    }
}

#[test]
fn files_saved_on_windows_mean_the_same() {
    let as_1251 =
        |letter: char| if letter.is_ascii() { letter as u8 } else { (letter as u32 - 0x350) as u8 };
    type Encode<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let encodings: [Encode; 3] = [
        &|text| format!("\u{feff}{text}").into_bytes(),
        &|text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        &|text| text.chars().map(as_1251).collect(),
    ];
    for encode in encodings {
        let desk = Desk::new();
        desk.write(
            "e/problem.yaml",
            encode("name: Эхо\r\nvalidator_flags: space_change_sensitive\r\n"),
        );
        desk.write("e/problem_statement/problem.ru.md", encode("Повторите.\r\n"));
        desk.write("e/data/secret/1.in", encode("да\r\nнет"));
        desk.write("e/data/secret/1.ans", encode("да\r\nнет\r\n"));
        desk.doska("add e", "").answer();
        assert!(desk.doska("show e", "").answer().starts_with("# Эхо\n\nПовторите.\n"));
        assert_eq!(judged(&desk, "submit e", "print(open(0).read(), end='')")["verdict"], "AC");
    }
}

#[test]
fn a_bad_package_is_refused_with_the_place_and_the_cause() {
    for (file, text, words) in [
        ("problem.yaml", "name: a\nlimits: [\n", "sum/problem.yaml:3: this is not valid YAML"),
        ("problem.yaml", "name:a", "`key: value`"),
        ("problem.yaml", "type: interactive", "interactive problems are not supported"),
        ("problem.yaml", "validation: custom interactive", "interactive problems are not"),
        ("graders/grade.py", "", "custom graders are not supported"),
        ("problem.yaml", "type: [pass-fail, multi-pass]", "multi-pass problems are not"),
        ("problem.yaml", "type: submit-answer", "submit-answer problems are not"),
        ("problem.yaml", "problem_format_version: 2099-01", "`2099-01` is not supported"),
        ("problem.yaml", "validation: custom", "no program in output_validators"),
        ("problem.yaml", "validator_flags: exact", "no flag `exact`"),
        ("problem.yaml", "validator_flags: float_tolerance 1 float_tolerance 2", "given twice"),
        ("problem.yaml", "limits: {memory: 1e12}", "`limits.memory` should be"),
        (".timelimit", "-1", "sum/.timelimit: the time limit"),
        ("data/secret/2.in", "1", "data/secret/2.ans is missing"),
        ("data/secret/2.ans", "1", "data/secret/2.in is missing"),
        ("data/tests/2.in", "1", "sum/data/tests/2.in: a test belongs in"),
        ("data/secret/1.in", "\0\0\0\0", "sum/data/secret/1.in: the input is not text"),
        ("data/secret/1.yaml", "args: [-x]", "(`args`) are not supported"),
        ("include/cpp/main.cpp", "", "included in submissions are not supported"),
        ("output_validator/check.hs", "", "a validator needs its source here"),
        ("output_validator/check.py", "def (", "check.py: the output validator does not compile"),
    ] {
        let desk = desk();
        desk.write(&format!("sum/{file}"), text);
        assert_refused(&desk, words);
    }
    for (folder, words) in [("statement", "no statement"), ("data", "no tests")] {
        let desk = desk();
        fs::remove_dir_all(desk.path("sum").join(folder)).unwrap();
        assert_refused(&desk, words);
    }
}

#[test]
fn links_stay_inside_and_size_has_a_limit() {
    let desk = desk();
    desk.write("private", "1 1\n");
    let link = desk.path("sum/data/secret/2.in");
    for (target, words) in [("../../../private", "leads outside"), ("..", "deeper than the limit")]
    {
        symlink(target, &link).unwrap();
        assert_refused(&desk, words);
        fs::remove_file(&link).unwrap();
    }
    File::create(&link).unwrap().set_len(1 << 40).unwrap();
    assert_refused(&desk, "over the limit of 256 MiB");

    fs::remove_file(&link).unwrap();
    symlink("../sample/1.in", &link).unwrap();
    desk.write("sum/data/secret/2.ans", "3\n");
    assert!(desk.doska("add sum", "").answer().contains("2 secret tests"));
}

#[test]
fn a_validator_in_python_c_cpp_or_java_decides() {
    let python = "import sys\nfrom slack import SLACK\n\
        sys.exit(42 if abs(int(input()) - int(open(sys.argv[2]).read())) <= SLACK else 43)";
    let c = "#include <stdio.h>\n#include \"slack.h\"\nint main(int n, char **v) { int a, b; \
        fscanf(fopen(v[2], \"r\"), \"%d\", &a); scanf(\"%d\", &b); return b - a <= SLACK ? 42 : 43; }";
    let java = "import java.io.File; import java.util.Scanner;\npublic class Check { \
        public static void main(String[] v) throws Exception { int a = new Scanner(new File(v[1])).nextInt(); \
        System.exit(new Scanner(System.in).nextInt() - a <= Slack.N ? 42 : 43); } }";
    for files in [
        [("check.py", python), ("slack.py", "SLACK = 1")],
        [("check.c", c), ("slack.h", "#define SLACK 1")],
        [
            ("check.cc", "#define SLACK 1\n#include \"main.h\""),
            ("main.h", &c.replace("slack.h", "stdio.h")),
        ],
        [("Check.java", java), ("Slack.java", "class Slack { static int N = 1; }")],
    ] {
        let desk = desk();
        desk.write("sum/problem.yaml", "validation: custom");
        for (name, text) in files {
            desk.write(&format!("sum/output_validators/near/{name}"), text);
        }
        assert_eq!(desk.doska("add sum", "").stderr, "");
        let report = judged(
            &desk,
            "submit sum",
            "a, b = map(int, input().split())\nprint(a + b + min(a, 2))",
        );
        assert_eq!((&report["verdict"], &report["passed"]), (&json!("WA"), &json!(1)), "{files:?}");
    }
}

#[test]
fn a_learner_reads_only_the_team_message_and_only_on_a_sample() {
    let desk = desk();
    desk.write("sum/problem.yaml", "validation: custom\nvalidator_flags: Hint");
    desk.write(
        "sum/output_validators/check.py",
        "import sys\nanswer, output = open(sys.argv[2]).read().strip(), input()\n\
         open(sys.argv[3] + 'judgemessage.txt', 'w').write('for judges')\n\
         open(sys.argv[3] + 'teammessage.txt', 'w').write(sys.argv[4] + ' ' + answer)\n\
         assert output != 'crash', answer\nsys.exit(42 if output == answer else 43)",
    );
    desk.doska("add sum", "").answer();
    let on_sample = judged(&desk, "submit sum", "print(0)");
    assert_eq!(on_sample["smallest"]["note"], "Hint 3");
    let seen = format!("{on_sample}{}", judged(&desk, "submit sum", "print(3)"));
    assert!(!seen.contains("for judges") && !seen.contains("110493"), "{seen}");

    desk.write("a.py", "print(3 if input() == '1 2' else 'crash')");
    let ran = desk.doska("submit sum a.py", "");
    assert_eq!((ran.code, ran.stdout.as_str()), (4, ""));
    assert!(ran.stderr.contains("not 42 or 43") && !ran.stderr.contains("110493"), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_validator_is_confined() {
    let desk = desk();
    desk.write("private", "words");
    let _listener = std::os::unix::net::UnixListener::bind(desk.path("listener")).unwrap();
    for action in [
        "open(HERE + 'private').read()",
        "open(HERE + 'private', 'w').write('')",
        "socket.socket(socket.AF_UNIX).connect(HERE + 'listener')",
        "socket.socketpair()[0].connect(HERE + 'listener')",
        "socket.socketpair(type=socket.SOCK_DGRAM)",
    ] {
        let action = action.replace("HERE", &format!("{:?}", desk.path("")));
        desk.write("sum/output_validator/check.py", format!("import socket\n{action}\nexit(42)"));
        assert!(desk.doska("add sum --replace", "").stderr.contains("PermissionError"));
    }
    assert_eq!(fs::read_to_string(desk.path("private")).unwrap(), "words");
}

/// Every release has to open these very files.
#[test]
fn a_problem_stored_in_the_first_format_opens() {
    let desk = Desk::new();
    let summary = r#"{"format":1,"titles":{"en":"Old"},"keywords":[],"cpu_milliseconds":2000,
        "memory_bytes":268435456,"output_bytes":16777216,"tests":1,"samples":0}"#;
    let details = r#"{"statements":{"en":"Add."},"editorials":{},
        "tests":[{"input":"data/secret/1.in","answer":"data/secret/1.ans","validator_arguments":["42"]}],
        "validators":[{"path":"output_validator/a.py","language":"python",
            "main":"import sys, b\nexit(int(sys.argv[4]))","others":{"b.py":""}}]}"#;
    desk.write("home/problems/old/summary.json", summary);
    desk.write("home/problems/old/details.json", details);
    desk.write("home/problems/old/package/data/secret/1.in", "1 2\r\n");
    desk.write("home/problems/old/package/data/secret/1.ans", "");
    assert!(desk.doska("show old", "").answer().starts_with("# Old\n\nAdd."));
    assert_eq!(judged(&desk, "submit old", SUM)["verdict"], "AC");

    for (summary, words) in [(r#"{"format":99}"#, "newer release"), ("{", "--replace")] {
        desk.write("home/problems/old/summary.json", summary);
        assert!(desk.doska("problems", "").answer().contains("old"));
        let ran = desk.doska("submit old a.py", "");
        assert!(ran.code == 4 && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn problems_stored_in_the_second_format_open() {
    let desk = Desk::new();
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/added-2");
    desk.shell(&format!("mkdir home && cp -R '{stored}' home/problems")).answer();
    assert_eq!(points(&judged(&desk, "submit scored", "print(3)")), "WA 30: a 30 AC, b 0 WA");
    let from_file = "print(sum(map(int, open('input.txt').read().split())))";
    assert_eq!(judged(&desk, "submit polygon", from_file)["score"], 5.0);
    let report = judged(&desk, "submit function", "def cell(grid, at, extra): return grid[0][0]");
    assert_eq!(report["mistake"]["id"], "corner");
    assert!(desk.doska("show scored", "").answer().contains("Add numbers up to 9."));
}

#[test]
fn export_overwrites_nothing_and_gives_an_added_problem_back() {
    let desk = desk();
    desk.doska("add sum", "").answer();
    desk.write("out/taken/notes", "mine");
    for target in ["out/taken", "out/taken/notes"] {
        assert!(
            desk.doska(&format!("export sum {target}"), "").refusal().contains("already exists")
        );
    }
    assert_eq!(names_in(&desk, "out"), ["taken"]);
    assert_eq!(fs::read_to_string(desk.path("out/taken/notes")).unwrap(), "mine");

    fs::create_dir(desk.path("my-copy")).unwrap();
    assert!(desk.doska("export sum my-copy", "").stderr.contains("only a-z and 0-9"));
    assert_eq!(desk.shell("diff -r sum my-copy").answer(), "");
}

/// `scripts/check-packages` does this for every problem and every kept solution.
#[test]
fn an_exported_problem_comes_back_with_its_statement_and_its_verdicts() {
    for (id, wrong) in [("snakes", "mixes-up-seen.py"), ("knight-walls", "marks-walls.py")] {
        let desk = Desk::new();
        desk.doska(&format!("export {id} contest/copy"), "").answer();
        assert_eq!(desk.doska("add contest/copy", "").stderr, "");
        for lang in ["en", "ru"] {
            let [ours, copy] = [id, "copy"].map(|id| {
                let shown = desk.doska(&format!("show {id} --lang {lang}"), "").answer();
                shown
                    .split("\n## ")
                    .next()
                    .unwrap()
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ")
            });
            assert_eq!(ours, copy);
        }
        for (command, file, code) in [
            ("run", "accepted/program.py".to_owned(), 0),
            ("submit", format!("wrong_answer/{wrong}"), 1),
        ] {
            let ran = desk.doska(&format!("{command} copy contest/copy/submissions/{file}"), "");
            assert_eq!(
                (ran.code, ran.stdout.contains("Wrong answer")),
                (code, code == 1),
                "{ran:?}"
            );
        }
    }
}
