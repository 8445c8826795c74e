use doska::Lang;

use super::{all_tests, built_in, extra, find, fixed};
use crate::problem::{Check, Test};

/// FNV-1a, which unlike the standard hasher means the same in every release.
fn hash(tests: &[Test]) -> u64 {
    let bytes = tests.iter().flat_map(|test| test.input.bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Change a line here only in a commit that means to change the tests.
#[test]
fn the_tests_are_pinned() {
    let lines = built_in().into_iter().map(|problem| {
        let (id, fixed, extra) = (problem.id(), fixed(&problem), extra(&problem));
        format!("{id} {} {:016x} {} {:016x}", fixed.len(), hash(&fixed), extra.len(), hash(extra))
    });
    let pinned = [
        "snakes 55 380abb2520cbb44e 4400 a74d7bca96b283a2",
        "othello 6 97bfa07970426a79 9723 5c529c9365081803",
        "knight 34 faa8d341d8131923 214 274b40115c3c5274",
        "knight-walls 33 27d471dd2a7087bc 282 b903699aaff7c9ef",
    ];
    assert_eq!(lines.collect::<Vec<_>>(), pinned);
}

#[test]
fn every_test_passes_its_validator_and_our_answer_passes_its_checker() {
    for problem in built_in() {
        for test in all_tests(&problem) {
            assert_eq!(problem.read_input(&test.input, Lang::En).as_ref(), Ok(&test));
            let answer = problem.expected(&test).unwrap();
            assert_eq!((problem.engine().unwrap().check)(&test.input, &answer), Some(Check::Right));
        }
    }
}

#[test]
fn a_shown_input_reads_back() {
    for problem in built_in() {
        for test in fixed(&problem).iter().take(20) {
            assert_eq!(problem.read_input(&problem.show_input(test), Lang::En).as_ref(), Ok(test));
        }
    }
}

#[test]
fn the_examples_have_the_fixed_form_and_answers() {
    let examples = |id| find(id).unwrap().examples(Lang::En).into_iter();
    let snakes: Vec<_> = examples("snakes").map(|it| (it.input, it.expected.unwrap())).collect();
    assert_eq!(snakes[0], ("board=[[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]]".into(), "1".into()));
    assert_eq!(snakes[1], (format!("board={:?}", [[-1; 4]; 4]), "3".into()));
    assert_eq!(snakes[2], ("board=[[1, -1, -1], [1, 1, 1], [-1, 1, 1]]".into(), "-1".into()));
    let othello: Vec<_> = examples("othello").collect();
    assert!(othello[0].input.starts_with("board=[['.', '.', "));
    assert!(othello[0].input.ends_with("'.']], row=2, col=3, color='B'"));
    assert_eq!([0, 1].map(|index| othello[index].expected.clone().unwrap()), ["True", "False"]);
}

#[test]
fn a_checker_takes_any_spacing_and_case_but_no_other_value() {
    let is_right = |id, output| {
        let problem = find(id).unwrap();
        (problem.engine().unwrap().check)(&fixed(&problem)[0].input, output) == Some(Check::Right)
    };
    assert!(is_right("snakes", " 1\r\n\n") && is_right("othello", "TRUE\n"));
    for wrong in ["", "None", "True", "1 1", "1.0", "'1'", "2"] {
        assert!(!is_right("snakes", wrong), "{wrong}");
    }
    for wrong in ["", "None", "1", "False", "'True'"] {
        assert!(!is_right("othello", wrong), "{wrong}");
    }
    assert!(is_right("knight-walls", "1 4 7 6 0 2 3 8 5"));
    assert!(is_right("knight-walls", "1  6 3\r\n4\t0 8\n7 2 5\n"));
    let from_zero = "0 3 6 5 0 1 2 7 4";
    let wall_marked = "1 4 7 6 -1 2 3 8 5";
    let not_moves = "1 2 3 4 0 5 6 7 8";
    let too_large = "1 4 7 6 0 2 3 9223372036854775807 5";
    for wrong in ["", "None", "1 4 7 6 0 2 3 8 5 9", from_zero, wall_marked, not_moves, too_large] {
        assert!(!is_right("knight-walls", wrong), "{wrong}");
    }
}

#[test]
fn an_input_outside_the_constraints_is_refused_with_the_cause() {
    let open =
        |rows, cols: usize| format!("K{}", &format!("{}\n", ".".repeat(cols)).repeat(rows)[1..]);
    let cases = [
        ("snakes", "[[-1]]".to_owned(), "2 to 20"),
        ("snakes", format!("{:?}", [[-1; 21]; 21]), "2 to 20"),
        ("snakes", "[[-1, -1], [-1, 9]]".to_owned(), "line 1"),
        ("snakes", "board=[[-1, -1], [-1, -1]]\n".repeat(2), "one board"),
        ("othello", "B.......\n".repeat(8) + "0 0 W", "empty"),
        ("knight", open(101, 5), "up to 100"),
        ("knight", open(4, 4), "have a tour"),
        ("knight", "K..\n.X.\n...".to_owned(), "no walls"),
        ("knight", "............\n..K.........\n............".to_owned(), "Warnsdorff"),
        ("knight-walls", open(11, 11), "121 free squares"),
        ("knight-walls", open(3, 3), "have a tour"),
    ];
    for (id, text, cause) in cases {
        let refusal = |lang| find(id).unwrap().read_input(&text, lang).unwrap_err();
        assert!(refusal(Lang::En).contains(cause), "{}", refusal(Lang::En));
        assert_ne!(refusal(Lang::En), refusal(Lang::Ru));
    }
}

#[test]
fn shrinking_keeps_to_valid_inputs_and_comes_to_an_end() {
    for problem in built_in() {
        let tests = fixed(&problem);
        let (engine, mut test) = (problem.engine().unwrap(), tests[tests.len() - 2].input.clone());
        for round in 0.. {
            let smaller = (engine.smaller)(&test);
            for candidate in smaller.iter().step_by(smaller.len() / 8 + 1) {
                assert_eq!((engine.read)(candidate).as_ref(), Ok(candidate));
            }
            let Some(next) = smaller.get(smaller.len() / 2) else { break };
            test = next.clone();
            assert!(round < 500, "{} goes round in circles", problem.id());
        }
        assert!((engine.is_small)(&test), "{test}");
    }
}
