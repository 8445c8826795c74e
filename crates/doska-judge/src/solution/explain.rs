//! Finding the line to blame, where a crash or a wrong answer does not name it.

use std::sync::atomic::AtomicBool;

use super::build::Order;
use super::{Crash, Execution, Reading, Solution};
use crate::JudgeError;
use crate::problem::Limits;

/// How many times slower a build with checks may be.
const SLOWDOWN: u32 = 2;

impl Solution {
    /// Adds to the `error` of a run that failed: what a build with checks finds on the same input,
    /// and the compiler's warnings. The verdict stays as it is.
    pub(crate) fn explain(
        &self,
        reading: &Reading,
        input: &str,
        failed: &mut Execution,
        cancel: &AtomicBool,
    ) -> Result<(), JudgeError> {
        let finding = match self.finding(reading, input, failed, cancel) {
            Err(JudgeError::Cancelled) => return Err(JudgeError::Cancelled),
            // The verdict is known, and a machine with no room for checks must not lose it.
            finding => finding.unwrap_or_default(),
        };
        let parts = [&finding.unwrap_or_default(), failed.error.trim_end(), &self.warnings];
        failed.error = Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join("\n");
        Ok(())
    }

    fn finding(
        &self,
        reading: &Reading,
        input: &str,
        failed: &Execution,
        cancel: &AtomicBool,
    ) -> Result<Option<String>, JudgeError> {
        let definition = reading.language.definition();
        let has_line =
            failed.error.contains(&format!("solution.{}:", reading.language.extension()));
        if definition.findings.is_empty()
            || has_line
            || matches!(failed.answer, Err(Crash::Limit(_)))
        {
            return Ok(None);
        }
        if self.checked.get().is_none() {
            let order = Order { is_checked: true, ..self.order.clone() };
            let _ = self.checked.set(Self::build(order, cancel)?.ok().map(Box::new));
        }
        let mut readings = self.checked.get().into_iter().flatten().flat_map(|it| &it.readings);
        let Some(checked) = readings.find(|it| it.style() == reading.style()) else {
            return Ok(None);
        };
        let limits = Limits { cpu: self.order.limits.cpu * SLOWDOWN, ..self.order.limits };
        let (input_file, output_file) = reading.once.files();
        let run = checked.with_files(input_file, output_file).run(input, &limits, cancel)?;
        let report = super::tidy(reading.language, &format!("{}\n{}", run.error, run.printed));
        // Checks take more of the stack, so running out of it proves nothing by itself.
        let overflowed_alone = failed.answer.is_ok() && report.contains("stack-overflow");
        Ok(definition.finding(&report).filter(|_| !overflowed_alone))
    }
}
