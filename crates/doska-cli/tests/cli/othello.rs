//! `doska othello`.

use serde_json::{Value, json};

use crate::support::{Desk, doska};

const START: &str =
    "........\n........\n........\n...WB...\n...BW...\n........\n........\n........\n";

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn legal_answers_a_line_for_each_query() {
    let rows: Vec<Vec<char>> = START.lines().map(|row| row.chars().collect()).collect();
    let pasted = |color| format!("board={rows:?}, row=2, col=3, color='{color}'\n");
    assert_eq!(doska("othello legal", pasted('B') + &pasted('W')).answer(), "True\nFalse\n");
    assert_eq!(doska("othello legal", format!("{START}2 3 B\n")).answer(), "True\n");
    assert_eq!(
        objects(&doska("othello legal --json", pasted('B') + &pasted('W')).answer()),
        [json!({"legal": true, "flips": [[3, 3]]}), json!({"legal": false, "flips": []})]
    );
}

#[test]
fn an_occupied_square_is_false_and_one_off_the_board_is_refused() {
    assert_eq!(doska("othello legal --move d4 --color B", START).answer(), "False\n");
    for square in ["8,0", "-1,0", "i1", "a9"] {
        let refusal = doska(&format!("othello legal --move {square} --color B"), START).refusal();
        assert!(refusal.contains("--move"), "{refusal}");
    }
}

#[test]
fn explain_says_why_each_direction_fails_in_either_language() {
    let board = "........\n........\n.WW.WWWW\n...B....\n".to_owned() + &"........\n".repeat(4);
    let english = doska("othello legal --move d3 --color B --explain", &board).answer();
    for line in [
        "False",
        "3  .  W  W [.] W  W  W  W",
        "  up:         d2 is empty",
        "  right:      White on e3 f3 g3 h3, but then the board ends",
        "  down:       the black disc on d4 is adjacent, with nothing between to flip",
        "  left:       White on c3 b3, but then a3 is empty",
    ] {
        assert!(english.lines().any(|printed| printed == line), "{line}\n{english}");
    }
    let russian = doska("othello legal --move d3 --color B --explain --lang ru", &board).answer();
    assert!(
        russian.starts_with("False\n") && russian.contains("но дальше край доски"),
        "{russian}"
    );
    let data = doska("othello legal --move d3 --color B --explain --json", &board).answer();
    let left = json!({"direction": "left", "run": [[2, 1], [2, 2]], "end": "empty"});
    assert_eq!(objects(&data)[0]["lines"][6], left);
}

#[test]
fn moves_lists_each_position() {
    assert_eq!(doska("othello moves --color W", START).answer(), "e3 f4 c5 d6\n");
    let obf = format!("XO{0} X; C1:+64;\nXO{0} O;\n", "-".repeat(62));
    assert_eq!(doska("othello moves", &obf).answer(), "c1\nnone\n");
    assert_eq!(
        objects(&doska("othello moves --json", &obf).answer()),
        [json!({"moves": [[0, 2]]}), json!({"moves": []})]
    );
}

#[test]
fn perft_prints_the_count_alone_and_refuses_a_depth_past_the_limit() {
    assert_eq!(doska("othello perft 0", "").answer(), "1\n");
    assert_eq!(doska("othello perft 8 --threads 100000", "").answer(), "390216\n");
    assert_eq!(doska("othello perft 2 --json", "").answer(), "{\"depth\":2,\"count\":12}\n");
    for depth in ["21", "1000", "99999999999999999999999"] {
        assert!(doska(&format!("othello perft {depth}"), "").refusal().contains("limit of 20"));
    }
    assert!(doska("othello perft -1", "").refusal().contains("whole number"));
    assert!(doska("othello perft 1 --threads 0", "").refusal().contains("--threads"));
}

#[test]
fn replay_names_the_file_game_move_and_reason_and_goes_on() {
    let desk = Desk::new();
    desk.write("club.txt", "f5d6\n\nf5d6f5\nd3c3b3d2e1d6d7e3f4\n");
    let ran = desk.doska("othello replay club.txt", "");
    let expected = "\
club.txt: game 2 (line 3), move 3 (Black) is illegal: f5 is occupied
3 games: 2 legal, 1 illegal; 13 moves, 0 passes.
Results: 1 won by Black, 1 unfinished.
";
    assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.as_str()), (1, expected, ""));
    let games = objects(&desk.doska("othello replay club.txt --json", "").stdout);
    let fault =
        json!({"kind": "occupied", "move": 3, "square": [4, 5], "message": "f5 is occupied"});
    assert_eq!((games.len(), &games[1]["legal"], &games[1]["fault"]), (3, &json!(false), &fault));
    let wipeout = json!({
        "file": "club.txt", "game": 3, "legal": true, "moves": 9, "passes": 0,
        "finished": true, "black": 13, "white": 0,
    });
    assert_eq!(games[2], wipeout);
}

#[test]
fn replay_reports_what_it_leaves_out() {
    let (small, good) = ("(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)\n", "(;GM[Othello]B[f5];)\n");
    let ran = doska("othello replay", format!("{small}{good}"));
    assert!(
        ran.code == 0 && ran.stderr.contains("game 1 (line 1): the board size is 4x4"),
        "{ran:?}"
    );
    assert!(doska("othello replay", small).refusal().contains("4x4"));
    let ran = doska("othello replay", format!("{good}(;GM[Othello]B[f"));
    assert!(ran.code == 1 && ran.stdout.ends_with("Not replayed: 1 truncated.\n"), "{ran:?}");
}

#[test]
fn a_file_that_is_not_a_record_is_refused_and_the_others_still_count() {
    assert!(doska("othello replay", "Dear Ann,\n").refusal().contains("not a game record"));
    assert!(doska("othello replay", "").refusal().contains("no games"));
    let ran = doska("othello replay missing.pgn -", "f5d6\n");
    assert!(ran.code == 2 && ran.stdout.contains("\n1 game: 1 legal"), "{ran:?}");
    assert!(ran.stdout.starts_with("game 1 (line 1): 2 moves, unfinished, Black 3, White 3"));
    assert!(ran.stderr.contains("missing.pgn"), "{ran:?}");
}

#[test]
fn the_picture_of_a_record_shows_its_first_illegal_move() {
    let desk = Desk::new();
    assert_eq!(desk.doska("othello replay --picture game.svg", "f5d6\nh7\ng8\n").code, 1);
    desk.doska("othello legal --move h7 --color B --picture move.svg", START).answer();
    desk.doska("othello moves --color B --picture moves.svg", START).answer();
    let read = |name| std::fs::read_to_string(desk.path(name)).unwrap();
    assert_eq!(read("game.svg"), read("move.svg"));
    assert_ne!(read("game.svg"), read("moves.svg"));
}
