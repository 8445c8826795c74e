//! What a learner is told of a failure on one of our own problems.

use doska::Lang;
use doska_judge::{Case, Judge, Language, Origin, Source, Verdict, problems};

fn failure(id: &str, code: &str) -> Case {
    let source = Source::new(Language::Python, code.to_owned()).unwrap();
    let report = Judge::new().submit(&*problems::find(id).unwrap(), &source).unwrap();
    report.failure().unwrap().clone()
}

/// The editorial's solution, which first does `deed`.
fn right_after(id: &str, deed: &str) -> String {
    let editorial = problems::find(id).unwrap().editorial(Lang::En).unwrap();
    let code = editorial.rsplit("```python\n").next().unwrap().split("```").next().unwrap();
    format!(
        "{code}\nright = solve\ndef solve(board, *rest):\n  {deed}\n  return right(board, *rest)"
    )
}

fn note(case: &Case) -> &str {
    case.note.as_ref().unwrap().get(Lang::En)
}

#[test]
fn a_time_out_on_a_hidden_test_tells_its_size() {
    let case = failure("snakes", &right_after("snakes", "while len(board) == 20: pass"));
    assert_eq!((case.verdict, &case.input), (Verdict::TimeLimit, &None));
    assert!(note(&case).contains("processor time. The board is 20×20, with"), "{case:#?}");
}

#[test]
fn an_endless_loop_on_a_hidden_test_is_shown_on_a_small_board() {
    // The first that the search tries, so that it gets there on a busy machine too.
    let problem = problems::find("snakes").unwrap();
    let extra = problem.extra_tests();
    let small = problem.show_input(extra.iter().find(|test| problem.is_small(test)).unwrap());
    let deed = format!("while len(board) == 20 or {}: pass", small.replace('=', " == "));
    let case = failure("snakes", &right_after("snakes", &deed));
    assert_eq!((case.verdict, case.shrunk), (Verdict::TimeLimit, true));
    assert!(matches!(case.origin, Origin::Test(_)));
    assert_eq!(case.input, Some(small));
}

#[test]
fn an_answer_of_another_type_is_pointed_out() {
    let text = failure("snakes", "def solve(board): return '1'");
    assert_eq!(note(&text), "The answer should be one whole number.");
    let number = failure("othello", "def solve(board, row, col, color): return 1");
    assert_eq!(note(&number), "The answer should be True or False.");
}

#[test]
fn an_othello_board_is_labelled_as_a_solution_sees_it() {
    let case = failure("othello", "def solve(board, row, col, color): return False");
    let drawing = case.drawing.unwrap();
    let lines: Vec<_> = drawing.get(Lang::En).lines().collect();
    assert_eq!(lines[3], "3  .  .  . [.] .  .  .  .   row 2");
    assert_eq!(lines[9], "   0  1  2  3  4  5  6  7   col");
}
