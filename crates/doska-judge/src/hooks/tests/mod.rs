//! What must hold for the engine's problems. `tests/solutions.rs` runs real code through the judge.

mod inputs;
mod knights;
mod naming;
mod texts;

use std::sync::Arc;

use crate::exam::Exam;
use crate::package::{all_built_in, built_in as find};
use crate::problem::{Problem, Test};

fn built_in() -> Vec<Arc<Problem>> {
    all_built_in().into_iter().filter(|problem| problem.engine().is_some()).collect()
}

fn fixed(problem: &Problem) -> Vec<Test> {
    Exam::of(problem).unwrap().some_tests(0..problem.test_count()).unwrap()
}

fn extra(problem: &Problem) -> &[Test] {
    &Exam::of(problem).unwrap().suite().unwrap().extra
}

/// The fixed tests and then the extra ones.
fn all_tests(problem: &Problem) -> Vec<Test> {
    [&fixed(problem), extra(problem)].concat()
}
