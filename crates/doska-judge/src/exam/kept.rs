//! Running a solution that comes with the problem, to learn its answers.

use super::{Exam, abridged};
use crate::problem::contents::Kept;
use crate::problem::{Check, Limits, Test};
use crate::solution::{CompileError, Execution, Reading, Screened, Solution, Stream};
use crate::{JudgeError, Style, Text, Verdict};

/// Tests on their way to the solution, so that it never waits for the judge.
const IN_FLIGHT: usize = 16;

/// An output, or why there is none.
pub(crate) type Outcome = Result<String, Verdict>;

pub(crate) struct KeptSolution {
    path: String,
    stream: Option<Stream>,
    reading: Reading,
    _solution: Solution,
}

impl KeptSolution {
    pub(crate) fn new(exam: &Exam<'_>, kept: &Kept) -> Result<Self, JudgeError> {
        Self::within(exam, kept, &exam.problem.limits())
    }

    pub(crate) fn within(
        exam: &Exam<'_>,
        kept: &Kept,
        limits: &Limits,
    ) -> Result<Self, JudgeError> {
        let (problem, path) = (exam.problem, kept.path.as_str());
        let (source, signature) = (problem.source(kept)?, problem.signature());
        let solution = exam.compile(&source, limits)?.map_err(|CompileError(words)| {
            let cause = text!(kept_not_built, words = words.trim_end());
            problem.fault(path, line_in(&words), cause)
        })?;
        let is_function = signature.is_some_and(|it| source.text().contains(&it.function));
        let wanted = if is_function { Style::Function } else { Style::Program };
        let reading = solution.readings.iter().find(|it| it.style() == wanted);
        let reading = reading.unwrap_or(&solution.readings[0]).clone();
        Ok(Self { path: path.to_owned(), stream: None, reading, _solution: solution })
    }

    pub(crate) fn style(&self) -> Style {
        self.reading.style()
    }

    /// Runs one test in a process of its own.
    pub(crate) fn run(
        &self,
        exam: &Exam<'_>,
        test: &Test,
        limits: &Limits,
    ) -> Result<Execution, JudgeError> {
        self.reading.run(&test.input, limits, exam.cancel)
    }

    /// Runs `tests` in order until `take`, which gets each index and outcome, returns false.
    pub(crate) fn run_each(
        &mut self,
        exam: &Exam<'_>,
        tests: &[&Test],
        limits: &Limits,
        mut take: impl FnMut(usize, Outcome) -> Result<bool, JudgeError>,
    ) -> Result<(), JudgeError> {
        let mut sent = 0;
        for index in 0..tests.len() {
            let stream = match &mut self.stream {
                Some(stream) => stream,
                none => none.insert(Stream::start(&self.reading, limits)?),
            };
            let batch = &tests[sent.max(index)..tests.len().min(index + IN_FLIGHT)];
            sent = sent.max(index) + batch.len();
            batch.iter().try_for_each(|test| stream.send(&test.input, true))?;
            let outcome = match stream.receive(limits, exam.cancel)? {
                Screened::Answer(answer) => Ok(answer),
                Screened::Exception | Screened::Exit(_) => Err(Verdict::RuntimeError),
                Screened::Slow => {
                    (self.stream, sent) = (None, 0);
                    Err(Verdict::TimeLimit)
                }
                Screened::Broken => {
                    (self.stream, sent) = (None, 0);
                    Err(Verdict::RuntimeError)
                }
            };
            if !take(index, outcome).inspect_err(|_| self.stream = None)? {
                self.stream = None;
                break;
            }
        }
        Ok(())
    }

    /// As the reference: it has to answer every test.
    pub(super) fn answer(
        &mut self,
        exam: &Exam<'_>,
        tests: &mut [Test],
        progress: &dyn Fn(usize),
    ) -> Result<(), JudgeError> {
        let (mut answers, style) = (Vec::new(), self.style());
        while answers.len() < tests.len() {
            let rest = Vec::from_iter(&tests[answers.len()..]);
            self.run_each(exam, &rest, &exam.problem.limits(), |_, outcome| {
                progress(answers.len());
                let answer = outcome.ok().filter(|it| exam.fits(style, it));
                Ok(answer.map(|it| answers.push(exam.shown(style, &it))).is_some())
            })?;
            if let Some(failed) = tests.get(answers.len()) {
                answers.push(self.answer_alone(exam, failed)?);
            }
        }
        tests.iter_mut().zip(answers).for_each(|(test, answer)| test.answer = Some(answer));
        Ok(())
    }

    /// Some languages cannot forget their globals between the calls of one process.
    pub(super) fn confirm(&self, exam: &Exam<'_>, test: &Test) -> Result<(), JudgeError> {
        let answer = self.answer_alone(exam, test)?;
        if exam.check(test, Style::Function, &answer)? == Some(Check::Right) {
            return Ok(());
        }
        Err(exam.fault(&self.path, text!(reference_varies, input = exam.quote(test))))
    }

    fn answer_alone(&self, exam: &Exam<'_>, test: &Test) -> Result<String, JudgeError> {
        let limits = exam.problem.limits();
        let execution = self.run(exam, test, &limits)?;
        let input = exam.quote(test);
        let cause = match execution.answer {
            Ok(answer) if exam.fits(self.style(), &answer) => {
                return Ok(exam.shown(self.style(), &answer));
            }
            Ok(answer) => {
                let kind = exam.signature.map(|it| it.answer.to_string()).unwrap_or_default();
                text!(reference_misfit, input, kind, answer = abridged(&answer))
            }
            Err(crash) => Text::new(|lang| {
                let why = match execution.error.trim_end() {
                    "" => crash.describe(self.style(), &limits, lang),
                    error => error.to_owned(),
                };
                doska_words::say!(lang, reference_fails, input, why)
            }),
        };
        Err(exam.problem.fault(&self.path, line_in(&execution.error), cause).into())
    }
}

/// The line of the solution's file that a traceback or a compiler blames.
pub(crate) fn line_in(words: &str) -> Option<usize> {
    let mut lines = words.lines().filter_map(|line| {
        let (_, after) = line.split_once("olution.").or_else(|| line.split_once("Main."))?;
        let after = after.trim_start_matches(char::is_alphabetic);
        let number = after.strip_prefix("\", line ").or_else(|| after.strip_prefix([':', '(']))?;
        number.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    });
    // Python tells the innermost call last, and the others first.
    if words.contains("Traceback") { lines.next_back() } else { lines.next() }
}
