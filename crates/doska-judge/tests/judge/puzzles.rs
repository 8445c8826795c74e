//! What a learner is told of a failure on one of our own problems.

use doska::Lang;
use doska_judge::package::built_in;
use doska_judge::{Case, Judge, Language, Origin, Source, Verdict};

fn failure(id: &str, code: &str) -> Case {
    let source = Source::new(Language::PYTHON, code.to_owned()).unwrap();
    let report = Judge::new().submit(&built_in(id).unwrap(), &source).unwrap();
    report.failure().unwrap().clone()
}

/// The editorial's solution, which first does `deed`.
fn right_after(id: &str, deed: &str) -> String {
    let editorial = built_in(id).unwrap().editorial(Lang::En).unwrap();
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
    let deed = "while len(board) == 20 or sum(board, []).count(1) > len(board) > 5: pass";
    let case = failure("snakes", &right_after("snakes", deed));
    assert_eq!((case.verdict, case.shrunk), (Verdict::TimeLimit, true));
    assert!(matches!(case.origin, Origin::Test(_)));
    assert!(case.input.unwrap().matches('[').count() <= 9);
}

#[test]
fn an_unknown_mistake_gets_no_name() {
    for (id, answer) in
        [("snakes", "-1"), ("snakes", "1"), ("othello", "False"), ("othello", "True")]
    {
        let source =
            Source::new(Language::PYTHON, format!("def solve(*_): return {answer}")).unwrap();
        assert_eq!(Judge::new().submit(&built_in(id).unwrap(), &source).unwrap().mistake, None);
    }
}

#[test]
fn a_flawed_solution_is_shown_a_small_board_and_no_wrong_name() {
    let unnamed = [
        ("snakes", ["none-for-no-route", "one-ladder-a-throw"].as_slice()),
        (
            "othello",
            &["gives-up-early", "keeps-the-count", "misses-one-corner", "toggles-the-answer"],
        ),
        ("knight", &["transposed"]),
        ("knight-walls", &["lands-on-walls", "prunes-too-much"]),
    ];
    for (id, name) in
        unnamed.iter().flat_map(|(id, names)| names.iter().map(move |name| (id, name)))
    {
        let file = format!(
            "{}/problems/{id}/submissions/wrong_answer/{name}.py",
            env!("CARGO_MANIFEST_DIR")
        );
        let source = Source::new(Language::PYTHON, std::fs::read_to_string(file).unwrap()).unwrap();
        let report = Judge::new().submit(&built_in(id).unwrap(), &source).unwrap();
        assert_eq!(report.mistake, None, "{name}");
        assert!(
            report.cases[0].input.as_ref().is_some_and(|it| it.len() < 400),
            "{name}: {report:?}"
        );
    }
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
