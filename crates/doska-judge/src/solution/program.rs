//! A program that comes with a problem, such as a package's output validator.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::protocol::{Reply, read_reply};
use super::{Reading, Solution};
use crate::problem::Limits;
use crate::sandbox::{Confined, Finished, Launcher, Role};
use crate::{JudgeError, Source};

/// A compiled program, to be run as confined as a solution.
#[derive(Clone)]
pub struct Program {
    solution: Arc<Solution>,
    limits: Limits,
}

impl Program {
    /// Compiles `main`. `others` are the files beside it, by their plain names: headers, modules
    /// and more sources. The inner error is the compiler's words.
    pub fn compile(
        main: &Source,
        others: &[(String, Vec<u8>)],
        limits: Limits,
    ) -> Result<Result<Self, String>, JudgeError> {
        let solution =
            Solution::compile_with(main, others, None, &limits, &AtomicBool::new(false))?;
        Ok(solution.map(|solution| Self { solution: solution.into(), limits }).map_err(|it| it.0))
    }

    /// Runs it, any number of times. It is of no use once `self` is gone.
    pub fn launcher(&self) -> Result<Launcher, JudgeError> {
        Launcher::new(&self.command(), &self.limits)
    }

    pub(crate) fn reading(&self) -> &Reading {
        &self.solution.readings[0]
    }

    fn command(&self) -> Confined {
        self.reading().once.clone().with_role(Role::Validator)
    }
}

impl Finished {
    /// The traceback of an exception that ended a program in Python or Java.
    pub(crate) fn exception(&self) -> Option<String> {
        match read_reply(&self.replies)? {
            (Reply::Error(traceback), _) => Some(traceback.trim_end().to_owned()),
            _ => None,
        }
    }
}
