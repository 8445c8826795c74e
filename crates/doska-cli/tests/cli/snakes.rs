//! `doska snakes solve`.

use crate::support::doska;

pub const CLASSIC: &str = include_str!("../data/classic.txt");
const ONE_LADDER: &str = "board=[[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]]";
const CLOSED: &str = "board=[[1, -1, -1], [1, 1, 1], [-1, 1, 1]]";

#[test]
fn the_problems_examples() {
    assert_eq!(doska("snakes solve", ONE_LADDER).answer(), "1\n");
    assert_eq!(doska("snakes solve -", "-1 -1 -1 -1\n".repeat(4)).answer(), "3\n");
    assert_eq!(doska("snakes solve", CLOSED).answer(), "-1\n");
    assert_eq!(doska("snakes solve --json", CLOSED).answer(), "{\"throws\":-1}\n");
}

#[test]
fn the_classic_board_takes_seven_throws() {
    let route = doska("snakes solve --format jumps --start 0 --route", CLASSIC).answer();
    let lines: Vec<_> = route.lines().collect();
    assert_eq!((lines[0], lines[1], lines.len()), ("7", "roll 1: 0 -> 1, ladder to 38", 8));
}

#[test]
fn the_die_and_the_start_apply_to_a_matrix() {
    let empty = "-1 -1 -1 -1\n".repeat(4);
    for (flags, throws) in [
        ("--die 1", "15\n"),
        ("--die 1 --start 0", "16\n"),
        ("--die 18446744073709551615", "1\n"),
        ("--start 10", "1\n"),
        ("--start 16 --route", "0\n"),
    ] {
        assert_eq!(doska(&format!("snakes solve {flags}"), &empty).answer(), throws, "{flags}");
    }
}

#[test]
fn contest_formats_get_an_answer_a_line() {
    assert_eq!(doska("snakes solve --format boj", "1 1\n3 98\n99 2\n").answer(), "2\n");
    let two_boards = "2\n1\n2 100\n0\n0\n1\n50 3\n";
    assert_eq!(doska("snakes solve --format hackerrank", two_boards).answer(), "1\n17\n");
}

#[test]
fn the_route_is_worded_in_russian_and_the_answer_is_not() {
    let solve = |board| doska("snakes solve --route --lang ru", board).answer();
    assert_eq!(solve(ONE_LADDER), "1\nбросок 1: 1 -> 2, лифт на 9\n");
    assert_eq!(solve(CLOSED), "-1\nдостижимые клетки: 1\n");
}

#[test]
fn a_route_that_is_too_long_is_refused_before_any_answer() {
    let flags = "snakes solve --format hackerrank --squares 1000000000";
    let short_then_long = "2\n1\n2 1000000000\n0\n0\n0\n";
    assert_eq!(doska(flags, short_then_long).answer(), "1\n166666667\n");
    assert!(doska(&format!("{flags} --route"), short_then_long).refusal().contains("166666667"));
}

#[test]
fn impossible_flags_are_refused() {
    for (flags, cause) in [
        ("--die 0", "--die"),
        ("--die -1", "--die"),
        ("--start 101", "101"),
        ("--squares 0", "--squares"),
        ("--squares 1000000000000000001", "--squares"),
    ] {
        let refusal = doska(&format!("snakes solve --format jumps {flags}"), "2 3").refusal();
        assert!(refusal.contains(cause), "{flags}: {refusal}");
    }
}
