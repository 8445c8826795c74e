//! What must hold for every problem. `tests/solutions.rs` runs real code through the judge.

mod inputs;
mod knights;
mod naming;
mod texts;

use crate::problem::{Problem, Test};

/// The fixed tests and then the extra ones.
fn all_tests(problem: &Problem) -> Vec<Test> {
    [problem.tests().unwrap(), problem.extra_tests()].concat()
}
