use doska::Lang;

use crate::problem::{Problem, Test};
use crate::problems::find;
use crate::problems::mistakes::is_wrong;
use crate::problems::othello::Othello;
use crate::problems::rules::Rules;
use crate::problems::snakes::Snakes;

/// What the judge would call a solution that answers like this, given where it first fails.
fn name(
    problem: &Problem,
    failed: &Test,
    solution: &dyn Fn(&Test) -> String,
) -> Option<&'static str> {
    let mut tests = problem.probes(failed, &solution(failed));
    tests.push(failed.clone());
    let outputs: Vec<_> = tests.iter().map(solution).collect();
    let observed: Vec<_> = tests.iter().zip(outputs.iter().map(String::as_str)).collect();
    problem.diagnose(&observed, Lang::En).map(|mistake| mistake.id)
}

fn catches_and_names<R: Rules>() {
    let problem = find(R::FOLDER.id).unwrap();
    let inputs: Vec<_> = R::tests().into_iter().chain(R::extra_tests()).collect();
    for model in R::mistakes() {
        let fails = |input: &&R::Input| is_wrong::<R>(input, &model.predict(input).unwrap());
        assert_eq!(
            inputs.iter().filter(fails).take(15).count(),
            15,
            "{} is seldom caught",
            model.id
        );
        let failed = inputs[..150]
            .iter()
            .find(fails)
            .unwrap_or_else(|| panic!("{} is caught late", model.id));
        let solution = |test: &Test| model.predict(&R::parse(&test.input).unwrap()).unwrap();
        assert_eq!(name(&*problem, &Test::new(failed.to_string()), &solution), Some(model.id));
    }
}

#[test]
fn snakes_mistakes_are_caught_early_and_often_and_named() {
    catches_and_names::<Snakes>();
}

#[test]
fn othello_mistakes_are_caught_early_and_often_and_named() {
    catches_and_names::<Othello>();
}

#[test]
fn an_unknown_mistake_gets_no_name() {
    for (id, index, answer) in
        [("snakes", 0, "-1"), ("snakes", 1, "1"), ("othello", 0, "False"), ("othello", 1, "True")]
    {
        let problem = find(id).unwrap();
        assert_eq!(name(&*problem, &problem.tests().unwrap()[index], &|_| answer.to_owned()), None);
    }
}

#[test]
fn one_wrong_number_is_not_enough_for_a_name() {
    let problem = find("snakes").unwrap();
    assert_eq!(problem.diagnose(&[(&problem.tests().unwrap()[1], "4")], Lang::En), None);
}

#[test]
fn a_wrong_grid_shows_its_cause() {
    let problem = find("knight-walls").unwrap();
    let ring = &problem.tests().unwrap()[0];
    let name = |output: &str| problem.diagnose(&[(ring, output)], Lang::En).map(|it| it.id);
    assert_eq!(name("0 3 6 5 0 1 2 7 4"), Some("counts-from-zero"));
    assert_eq!(name("1 4 7 6 -1 2 3 8 5"), Some("marks-walls"));
    assert_eq!(name("7 4 1 2 0 6 5 8 3"), Some("ignores-start"));
    assert_eq!(name("1 0 0 0 0 2 3 0 0"), None);
    assert_eq!(name("None"), None);
}
