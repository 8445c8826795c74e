use std::collections::BTreeSet;

use super::{all_tests, built_in, find, fixed};
use crate::problem::{Check, Test};

#[test]
fn every_model_is_caught_early_and_often_and_has_its_words() {
    for problem in built_in() {
        let (engine, tests) = (problem.engine().unwrap(), all_tests(&problem));
        let mut ids = BTreeSet::new();
        for model in (engine.models)() {
            let fails = |test: &&Test| {
                let check = (model.predict)(&test.input).map(|it| (engine.check)(&test.input, &it));
                check != Ok(Some(Check::Right))
            };
            assert_eq!(
                tests.iter().filter(fails).take(15).count(),
                15,
                "{} is seldom caught",
                model.id
            );
            assert!(tests[..150].iter().any(|it| fails(&it)), "{} is caught late", model.id);
            ids.insert(model.id);
        }
        let worded = problem.function().unwrap().mistakes.keys().map(String::as_str);
        assert!(engine.mistake.is_some() || ids == worded.collect(), "{}", problem.id());
    }
}

#[test]
fn a_wrong_grid_shows_its_cause() {
    let problem = find("knight-walls").unwrap();
    let name =
        |output| problem.engine().unwrap().mistake.unwrap()(&fixed(&problem)[0].input, output);
    assert_eq!(name("0 3 6 5 0 1 2 7 4"), Some("counts-from-zero"));
    assert_eq!(name("1 4 7 6 -1 2 3 8 5"), Some("marks-walls"));
    assert_eq!(name("7 4 1 2 0 6 5 8 3"), Some("ignores-start"));
    assert_eq!(name("1 0 0 0 0 2 3 0 0"), None);
    assert_eq!(name("None"), None);
}
