//! `doska knight`.

use serde_json::{Value, json};

use crate::support::{Desk, doska};

const RING: &str = "3 3\nK..\n.X.\n...\n";

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn check_accepts_every_form_that_tour_prints() {
    let desk = Desk::new();
    let chessboard = format!("K.......\n{}", "........\n".repeat(7));
    for (board, squares) in [(chessboard.as_str(), 64), (RING, 8), ("K", 1)] {
        desk.write("board", board);
        for form in ["", "--path", "--json", "--method warnsdorff --seed 5"] {
            let tour = desk.doska(&format!("knight tour {form}"), board).answer();
            let verdict = desk.doska("knight check board -", tour).answer();
            assert!(
                verdict.starts_with(&format!("Correct: a tour of {squares} square")),
                "{verdict}"
            );
        }
    }
}

#[test]
fn check_accepts_each_reason_for_its_own_board_only() {
    for (board, kind) in [
        ("--size 2x9", "too-narrow"),
        ("--size 1x1 --closed", "too-narrow"),
        ("--size 3x3", "lone-centre"),
        ("--size 999999999x7 --start 0,1", "odd-board"),
        ("--size 5x5 --closed", "odd-board"),
        ("--size 9x4 --start b1", "inner-line"),
        ("--size 4x9 --closed", "four-lines"),
        ("--size 3x8 --start 1,2", "small-board"),
    ] {
        for lang in ["en", "ru"] {
            let line = doska(&format!("knight tour {board} --lang {lang}"), "").answer();
            assert!(line.starts_with("No tour: ") && line.lines().count() == 1, "{line}");
        }
        let json = doska(&format!("knight tour {board} --json"), "").answer();
        assert_eq!(parsed(&json)["reason"]["kind"], kind);
        assert_eq!(parsed(&json)["closed"], board.ends_with("--closed"));
        assert_eq!(doska(&format!("knight check {board}"), &json).code, 0);
        assert_eq!(doska("knight check --size 2x8", &json).code, 1);
    }
}

#[test]
fn a_proof_about_closed_tours_says_nothing_of_open_ones() {
    let proof = doska("knight tour --size 5x5 --closed --json", "").answer();
    assert!(doska("knight check --size 5x5", &proof).answer().contains("no closed tour"));
    for forged in [proof.replacen("true", "false", 1), proof.replace("true", "false")] {
        assert_eq!(doska("knight check --size 5x5", forged).code, 1);
    }
}

#[test]
fn a_wrong_tour_exits_with_1_and_names_the_move() {
    let wrong = "1 4 7 10\n12 9 2 6\n3 5 11 8\n";
    let ran = doska("knight check --size 3x4 --json", wrong);
    let verdict = parsed(&ran.stdout);
    assert_eq!((ran.code, &verdict["valid"], &verdict["move"]), (1, &json!(false), &json!(5)));
    assert_eq!(verdict["square"], json!([2, 1]));
    assert!(doska("knight check --size 3x4 --lang ru", wrong).stdout.contains("не ход коня"));

    let open = doska("knight tour --size 5x5", "").answer();
    assert_eq!(doska("knight check --size 5x5 --closed", open).code, 1);
}

#[test]
fn at_agrees_with_tour_both_ways() {
    let board = "--size 23x30 --start c4 --closed";
    let path = doska(&format!("knight tour {board} --path"), "").answer();
    for (number, square) in (1..).zip(path.lines()).step_by(53) {
        let at = |question| doska(&format!("knight at {board} {question}"), "").answer();
        assert_eq!(at(format!("--move {number}")), format!("{square}\n"));
        assert_eq!(at(format!("--square {square}")), format!("{number}\n"));
    }
    assert!(doska("knight at --size 4x4 --move 1", "").answer().starts_with("No tour: "));
}

#[test]
fn at_reaches_the_last_move_of_the_largest_board() {
    let at = "knight at --size 1000000000x1000000000 --start 5,999999999";
    let last = 10_u64.pow(18);
    let square = doska(&format!("{at} --move {last}"), "").answer();
    let json = doska(&format!("{at} --json --square {square}"), "").answer();
    assert_eq!(parsed(&json), parsed(&format!(r#"{{"move": {last}, "square": [{square}]}}"#)));
}

#[test]
fn an_endless_tour_streams_into_a_pipe_that_closes() {
    let ran =
        Desk::new().shell("doska knight tour --size 1000000000x1000000000 --path | head -n 1");
    assert_eq!((ran.stdout.as_str(), ran.stderr.as_str()), ("0,0\n", ""));
}

#[test]
fn warnsdorff_reports_attempts_and_never_says_no_tour() {
    let found = doska("knight tour --size 8x8 --method warnsdorff", "");
    assert!(found.stderr.contains("attempt"), "{found:?}");

    let gave_up = doska("knight tour --size 4x4 --method warnsdorff --attempts 7", "");
    assert_eq!((gave_up.code, gave_up.stdout.as_str()), (3, ""));
    assert!(gave_up.stderr.starts_with("Undecided: ") && gave_up.stderr.contains("7 attempts"));

    let hopeless = "--size 501x501 --start 0,1 --method warnsdorff";
    let late = doska(&format!("knight tour {hopeless} --time-limit 0.05 --json"), "");
    assert_eq!((late.code, &parsed(&late.stdout)["status"]), (3, &json!("undecided")));
    assert!(parsed(&late.stdout)["message"].as_str().unwrap().contains("attempt"));
}

#[test]
fn flags_name_the_characters_and_the_start() {
    let ring = doska("knight tour", RING).answer();
    assert_eq!(doska("knight tour --free x --wall . --knight S", "Sxx\nx.x\nxxx").answer(), ring);
    assert_eq!(doska("knight tour --start a3", "...\n.X.\n...").answer(), ring);
}

#[test]
fn each_command_draws_its_answer() {
    let desk = Desk::new();
    let tour = desk.doska("knight tour --size 5x5 --picture tour.svg", "").answer();
    desk.doska("knight check --size 5x5 --picture check.svg", tour).answer();
    desk.doska("knight at --size 5x5 --move 3 --picture at.svg", "").answer();
    for name in ["tour.svg", "check.svg", "at.svg"] {
        assert!(std::fs::read_to_string(desk.path(name)).unwrap().contains(">25<"), "{name}");
    }
    desk.doska("knight tour --size 99999x99999 --picture huge.svg", "").refusal();
    assert!(!desk.path("huge.svg").exists());
}

#[test]
fn bad_flags_are_refused_by_name() {
    for (args, cause) in [
        ("tour --size 0x5", "--size"),
        ("tour --size 8x", "--size"),
        ("tour --size 1000000001x5", "1000000000"),
        ("tour --size 8x8 --start 8,0", "--start"),
        ("tour --size 8x8 --start -1,0", "--start"),
        ("tour --size 8x8 board.txt", "--size"),
        ("tour --size 8x8 --time-limit -1", "--time-limit"),
        ("tour --size 8x8 --time-limit nan", "--time-limit"),
        ("tour --size 8x8 --attempts 3", "--method warnsdorff"),
        ("tour --size 100000x100000 --method warnsdorff", "16777216"),
        ("at --size 8x8", "--move"),
        ("at --size 8x8 --move 1 --square a1", "--move"),
        ("at --size 8x8 --move 0", "from 1 to 64"),
        ("at --size 8x8 --move 65", "from 1 to 64"),
        ("at --size 8x8 --square i1", "--square"),
        ("check - -", "standard input"),
    ] {
        let refusal = doska(&format!("knight {args}"), "").refusal();
        assert!(refusal.contains(cause), "{args}: {refusal}");
    }
}

#[test]
fn explain_tells_the_proof_that_check_verifies() {
    let desk = Desk::new();
    desk.write("board", ".K....\nX....X\n......\n......\n..X...\n");
    for lang in ["en", "ru"] {
        let tour =
            |flags| desk.doska(&format!("knight tour board --lang {lang} {flags}"), "").answer();
        let (json, text) = (tour("--explain --json"), tour("--explain"));
        assert_eq!(desk.doska("knight check board", &json).code, 0);
        let mut answer = parsed(&json);
        let story = answer.as_object_mut().unwrap().remove("story").unwrap();
        assert_eq!(answer, parsed(&tour("--json")));
        assert!(text.starts_with(&tour("")));
        for step in story.as_array().unwrap() {
            assert!(text.contains(step["text"].as_str().unwrap()));
            assert!(step["squares"][0][1].is_u64(), "{step}");
        }
    }
    let ring = |flags| doska(&format!("knight tour {flags}"), RING).answer();
    assert_eq!(ring("--explain"), ring(""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_without_its_memory_says_how_much_it_needs() {
    let desk = Desk::new();
    let row = ".".repeat(4096) + "\n";
    desk.write("board", format!("K##{}{}", &row[3..], row.repeat(4095)));
    let ran = desk.shell("ulimit -v 1048576; doska knight tour board");
    assert_eq!((ran.code, ran.stdout.as_str()), (4, ""));
    assert!(ran.stderr.contains("needs about 1920 MiB of memory"), "{ran:?}");
}
