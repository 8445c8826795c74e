//! `problems`, `show`, `new`, `run`, `submit` and `history`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Desk, Ran, doska, finish};

const RIGHT: &str = "\
def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    throws, queue = {1: 0}, [1]
    for square in queue:
        for end in range(square + 1, min(square + 7, len(cells))):
            if cells[end] != -1:
                end = cells[end]
            if end not in throws:
                throws[end] = throws[square] + 1
                queue.append(end)
    return throws.get(len(cells) - 1, -1)
";

fn desk_with(code: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.write("a.py", code);
    desk
}

fn parsed(ran: &Ran) -> Value {
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
}

#[test]
fn a_wrong_solution_passes_run_and_fails_submit_on_a_small_board() {
    let desk =
        desk_with(RIGHT.replace("if cells[end] != -1:", "if cells[end] > end or cells[end] == 1:"));
    assert!(
        desk.doska("run snakes a.py", "").answer().starts_with("Accepted: passed 3 of 3 tests")
    );
    let ran = desk.doska("submit snakes a.py --json --picture small.svg", "");
    let report = parsed(&ran);
    assert_eq!((ran.code, &report["verdict"], &report["total"]), (1, &json!("WA"), &json!(55)));
    assert!(fs::read_to_string(desk.path("small.svg")).unwrap().contains("<svg"));

    let board = report["smallest"]["input"].as_str().unwrap();
    assert!(board.starts_with("board=[[") && board.matches('[').count() <= 9, "{board}");
    let again = parsed(&desk.doska("run snakes a.py --input - --json", board));
    for field in ["input", "expected", "got"] {
        assert_eq!(again["smallest"][field], report["smallest"][field]);
    }
    let told = desk.doska("history --report 1 --lang ru", "").answer();
    assert!(told.starts_with("Неверный ответ") && told.contains(board), "{told}");
}

#[test]
fn submissions_are_listed_marked_and_given_back() {
    let code = RIGHT.replace('\n', "\r\n");
    let desk = desk_with(&code);
    assert_eq!(desk.doska("history", "").answer(), "");
    assert!(!desk.path("home").exists());
    desk.doska("submit snakes a.py", "").answer();
    assert_eq!(desk.doska("submit othello a.py", "").code, 1);

    let problems = desk.doska("problems", "").answer();
    let status =
        |id| problems.lines().find(|line| line.starts_with(id)).unwrap().split(' ').next_back();
    assert_eq!([status("snakes"), status("othello")], [Some("solved"), Some("tried")]);
    assert_eq!(desk.doska("history", "").answer().lines().count(), 3);
    assert_eq!(parsed(&desk.doska("history othello --json", ""))["verdict"], "RE");
    assert_eq!(desk.doska("history --source 1", "").answer(), code);
    assert!(desk.doska("history --source 9", "").refusal().contains("no submission 9"));
}

#[test]
fn a_source_is_read_as_editors_save_it() {
    let text = format!("print('ход')\n{RIGHT}");
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = [b"print('\xf5\xee\xe4')\r\n", RIGHT.as_bytes()].concat();
    for file in [format!("\u{feff}{text}").into_bytes(), wide, windows] {
        let report = parsed(&desk_with(file).doska("run snakes a.py --json", ""));
        assert_eq!(
            (&report["verdict"], &report["tests"][0]["printed"]),
            (&json!("AC"), &json!("ход"))
        );
    }
}

#[test]
fn a_solutions_control_characters_are_spelled_out() {
    let desk =
        desk_with("def solve(board):\n  print('\\x1b[2J')\n  raise ValueError('\\x1b]0;x\\x07')");
    let ran = finish(desk.command(env!("CARGO_BIN_EXE_doska")).args(["run", "snakes", "a.py"]), "");
    assert!(ran.stdout.contains("\\u{1b}[2J") && ran.stdout.contains("\\u{7}"), "{ran:?}");
}

#[test]
fn new_never_overwrites() {
    let desk = Desk::new();
    desk.doska("new snakes", "").answer();
    assert!(fs::read_to_string(desk.path("snakes.py")).unwrap().contains("def solve(board"));
    desk.write("snakes.py", "mine");
    assert!(desk.doska("new snakes", "").refusal().contains("already exists"));
    assert_eq!(fs::read_to_string(desk.path("snakes.py")).unwrap(), "mine");
    assert!(desk.doska("new othello - --language java", "").answer().contains("checkMove"));
    assert_eq!(desk.doska("new snakes no/folder.py", "").code, 4);
}

#[test]
fn statements_and_editorials_come_in_both_languages() {
    let statement = doska("show snakes --lang ru", "").answer();
    assert!(statement.starts_with("# Змейка на доске") && statement.contains("## Пример 3"));
    assert!(doska("show othello --editorial", "").answer().contains("def solve("));
}

#[test]
fn bad_requests_are_refused_by_name() {
    let desk = desk_with(RIGHT);
    desk.write("long.py", "#".repeat(300_000));
    for (args, words) in [
        ("run chess a.py", "the problems are snakes"),
        ("run snakes a.txt", "--language"),
        ("run snakes b.py", "no such file"),
        ("submit snakes long.py", "256 KiB"),
        ("submit snakes /dev/zero --language c", "256 KiB"),
    ] {
        assert!(desk.doska(args, "").refusal().contains(words), "{args}");
    }
    assert!(!desk.doska("run snakes a.py --input -", "board=[[1, 2]").refusal().is_empty());
}

#[test]
fn a_missing_toolchain_is_named() {
    let desk = Desk::new();
    desk.write("A.java", "class A {}");
    let mut command = desk.command(env!("CARGO_BIN_EXE_doska"));
    let ran =
        finish(command.env("PATH", desk.path("empty")).args(["submit", "snakes", "A.java"]), "");
    assert_eq!(ran.code, 4);
    assert!(ran.stderr.contains("Java needs javac on the PATH; install it with `"), "{ran:?}");
    assert_eq!(desk.doska("history", "").answer(), "");

    let mut command = desk.command(env!("CARGO_BIN_EXE_doska"));
    let listed = finish(command.env("PATH", desk.path("empty")).args(["languages", "--json"]), "");
    let missing = listed.stdout.matches(r#""found":false,"version":null,"install":""#);
    assert_eq!((listed.code, missing.count()), (0, 11), "{listed:?}");
    let here = desk.doska("languages --json", "").answer();
    assert!(here.starts_with(
        r#"{"id":"python","name":"Python","extension":"py","found":true,"version":"3."#
    ));
}

#[test]
#[cfg(target_os = "linux")]
fn a_solution_ends_with_its_judge() {
    use std::time::Duration;

    let wait_until = |done: &dyn Fn() -> bool| {
        let mut naps = (0..3000).map(|_| std::thread::sleep(Duration::from_millis(10)));
        assert!(naps.any(|()| done()), "it did not happen in time");
    };
    for signal in ["INT", "KILL"] {
        let desk = desk_with("import os, time\nopen(f'pid-{os.getpid()}', 'w')\ntime.sleep(99)");
        fs::create_dir(desk.path("tmp")).unwrap();
        let mut command = desk.command(env!("CARGO_BIN_EXE_doska"));
        command.env("TMPDIR", desk.path("tmp")).args(["run", "snakes", "a.py"]);
        let mut judge = command.spawn().unwrap();
        let solution = || desk.shell("ls tmp/*/pid-* | sed 's/.*pid-//'").stdout.trim().to_owned();
        wait_until(&|| !solution().is_empty());
        let status = format!("/proc/{}/status", solution());
        desk.shell(&format!("kill -{signal} {}", judge.id())).answer();
        assert_eq!(judge.wait().unwrap().code(), None);
        wait_until(&|| fs::read_to_string(&status).map_or(true, |it| it.contains("zombie")));
        assert!(signal == "KILL" || solution().is_empty(), "Ctrl-C left a scratch folder");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_layer_is_told_on_each_run() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    // To this thread and its children, the kernel seems to have no Landlock.
    const LANDLOCK_CREATE_RULESET: i64 = 444;
    const NO_SUCH_CALL: SeccompAction = SeccompAction::Errno(38);
    let on_an_old_kernel = || {
        let calls = [(LANDLOCK_CREATE_RULESET, vec![])].into();
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, NO_SUCH_CALL, processor);
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        desk_with(RIGHT).doska("run snakes a.py --json", "")
    };
    let ran = std::thread::spawn(on_an_old_kernel).join().unwrap();
    assert!(ran.code == 0 && ran.stderr.contains("without Landlock"), "{ran:?}");
    assert_eq!(parsed(&ran)["missing_isolation"], json!(["files"]));
}
