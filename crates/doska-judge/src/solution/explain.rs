//! Finding the line to blame, where a crash or a wrong answer does not name it.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use super::build::Order;
use super::{Crash, Execution, Reading, Solution};
use crate::problem::Limits;
use crate::{JudgeError, Text};

/// How many times slower a build with checks may be.
const SLOWDOWN: u32 = 2;

/// What the readings of one solution share.
pub(super) struct Clues {
    pub(super) order: Order,
    /// The compiler's, a line each.
    pub(super) warnings: String,
    /// The same solution with checks, once a failure has called for it.
    pub(super) checked: OnceLock<Option<Solution>>,
}

impl Reading {
    /// Adds to the `error` of a run that failed: what a build with checks finds on the same input,
    /// and the compiler's warnings. The verdict stays as it is. Returns advice, if there is any.
    pub(crate) fn explain(
        &self,
        input: &str,
        failed: &mut Execution,
        cancel: &AtomicBool,
    ) -> Result<Option<Text>, JudgeError> {
        let finding = match self.finding(input, failed, cancel) {
            Err(JudgeError::Cancelled) => return Err(JudgeError::Cancelled),
            // The verdict is known, and a machine with no room for checks must not lose it.
            finding => finding.unwrap_or_default(),
        };
        let parts = [&finding.unwrap_or_default(), failed.error.trim_end(), &self.clues.warnings];
        failed.error = Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join("\n");
        Ok(self.language.hint(&failed.error))
    }

    fn finding(
        &self,
        input: &str,
        failed: &Execution,
        cancel: &AtomicBool,
    ) -> Result<Option<String>, JudgeError> {
        let definition = self.language.definition();
        let has_line = failed.error.contains(&format!("solution.{}:", self.language.extension()));
        if definition.findings.is_empty()
            || has_line
            || matches!(failed.answer, Err(Crash::Limit(_)))
        {
            return Ok(None);
        }
        if self.clues.checked.get().is_none() {
            let order = Order { is_checked: true, ..self.clues.order.clone() };
            let _ = self.clues.checked.set(Solution::build(order, cancel)?.ok());
        }
        let mut readings =
            self.clues.checked.get().into_iter().flatten().flat_map(|it| &it.readings);
        let Some(checked) = readings.find(|it| it.style() == self.style()) else {
            return Ok(None);
        };
        let limits =
            Limits { cpu: self.clues.order.limits.cpu * SLOWDOWN, ..self.clues.order.limits };
        let (input_file, output_file) = self.once.files();
        let run = checked.with_files(input_file, output_file).run(input, &limits, cancel)?;
        let report = super::tidy(self.language, &format!("{}\n{}", run.error, run.printed));
        // Checks take more of the stack, so running out of it proves nothing by itself.
        let overflowed_alone = failed.answer.is_ok() && report.contains("stack-overflow");
        Ok(definition.finding(&report).filter(|_| !overflowed_alone))
    }
}
