//! Taking a solution through many tests quickly, and never failing it on a quick run's word.

use std::time::{Duration, Instant};

use super::case::verdict_on;
use super::{Budget, Judge, Judged, Used};
use crate::exam::Exam;
use crate::problem::{Limits, Test};
use crate::solution::{Reading, Screened, Stream};
use crate::{JudgeError, Progress, Style, Verdict};

/// Tests on their way to a stream, so that it never waits for the judge.
const IN_FLIGHT: usize = 128;

/// A try at a small input is given up after this long.
pub(super) const GLANCE: Duration = Duration::from_millis(400);

/// How much one test shares with the next. Each false alarm moves a solution a step down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sharing {
    /// The process and the loaded code, globals included.
    Code,
    Process,
    Nothing,
}

pub(super) struct Runner<'a> {
    exam: &'a Exam<'a>,
    reading: &'a Reading,
    judge: &'a Judge<'a>,
    limits: Limits,
    sharing: Sharing,
    /// A stream gives a test up early, since a timeout has to be repeated anyway. Once a test has
    /// proved merely slow, it waits in full.
    patient: bool,
    stream: Option<Stream>,
    /// By the processes that have ended.
    spent: Duration,
    /// Moved on by the time for which the judging was held back, or an ended stream was awake.
    started: Instant,
}

/// A quick run's verdict, with the answer if there was one.
pub(super) type Glimpse = (Verdict, Option<String>);

impl<'a> Runner<'a> {
    pub(super) fn new(exam: &'a Exam<'a>, reading: &'a Reading, judge: &'a Judge<'a>) -> Self {
        let sharing = match (reading.repeats(), reading.style()) {
            (true, Style::Function) => Sharing::Code,
            (true, Style::Program) => Sharing::Process,
            (false, _) => Sharing::Nothing,
        };
        let (limits, spent, started) = (exam.problem.limits(), Duration::ZERO, Instant::now());
        Self { exam, reading, judge, limits, sharing, patient: false, stream: None, spent, started }
    }

    pub(super) fn exam(&self) -> &'a Exam<'a> {
        self.exam
    }

    /// Reports progress. The listener may keep the judging waiting, which costs no budget.
    pub(super) fn tell(&mut self, progress: Progress) {
        let before = Instant::now();
        match self.judge.pausing {
            Some(pausing) => pausing(progress, &mut || self.end_stream()),
            None => (self.judge.progress)(progress),
        }
        self.started += before.elapsed();
    }

    /// The same run, with the line to blame if it failed and one can be found.
    pub(super) fn explained(&self, mut judged: Judged) -> Result<Judged, JudgeError> {
        if !judged.verdict.is_accepted() {
            let Judged { test, execution, .. } = &mut judged;
            judged.hint = self.reading.explain(&test.input, execution, self.judge.cancel)?;
        }
        Ok(judged)
    }

    pub(super) fn budget(&self, time: Duration) -> Budget {
        Budget::new(self.used(), time)
    }

    pub(super) fn is_over(&self, budget: Budget) -> bool {
        budget.is_over(self.used())
    }

    fn used(&self) -> Used {
        let awake = self.stream.as_ref().map_or(Duration::ZERO, Stream::awake);
        Used { cpu: self.spent(), clock: self.started.elapsed().saturating_sub(awake) }
    }

    pub(super) fn style(&self) -> Style {
        self.reading.style()
    }

    /// Whether tests share a process.
    fn streams(&self) -> bool {
        self.sharing != Sharing::Nothing
    }

    /// The solution's processor time so far.
    pub(super) fn spent(&self) -> Duration {
        self.spent + self.stream.as_ref().map_or(Duration::ZERO, Stream::spent)
    }

    /// Runs a test in a process of its own. Only this can fail a solution.
    pub(super) fn fresh(&mut self, test: &Test) -> Result<Judged, JudgeError> {
        self.fresh_within(test, self.limits)
    }

    fn fresh_within(&mut self, test: &Test, limits: Limits) -> Result<Judged, JudgeError> {
        let execution = self.reading.run(&test.input, &limits, self.judge.cancel)?;
        self.spent += execution.cpu;
        Judged::new(self.exam, test, self.style(), execution)
    }

    /// How many of `tests` pass, in order, and the one that then fails.
    pub(super) fn first_failure(
        &mut self,
        tests: &[Test],
        budget: Option<Budget>,
        progress: &dyn Fn(usize) -> Progress,
    ) -> Result<(usize, Option<Judged>), JudgeError> {
        let mut sent = 0;
        for (index, test) in tests.iter().enumerate() {
            self.tell(progress(index));
            if budget.is_some_and(|budget| self.is_over(budget)) {
                self.end_stream();
                return Ok((index, None));
            }
            let mut suspicion = None;
            if self.streams() {
                if self.stream.is_none() {
                    sent = index;
                }
                let batch = &tests[sent..tests.len().min(index + IN_FLIGHT)];
                sent += batch.len();
                let cpu = if self.patient { self.limits.cpu } else { self.limits.cpu / 4 };
                let (verdict, _) =
                    self.screen(batch, test, self.sharing == Sharing::Process, cpu)?;
                if verdict.is_accepted() {
                    continue;
                }
                self.end_stream();
                suspicion = Some(verdict);
            }
            let judged = self.fresh(test)?;
            if !judged.verdict.is_accepted() {
                return Ok((index, Some(judged)));
            }
            match suspicion {
                Some(Verdict::TimeLimit) if !self.patient => self.patient = true,
                Some(_) => self.share_less(),
                None => {}
            }
        }
        Ok((tests.len(), None))
    }

    /// A quick try at a small input. Its verdict is a hint, no more.
    pub(super) fn glimpse(&mut self, test: &Test) -> Result<Glimpse, JudgeError> {
        let cpu = self.limits.cpu.min(GLANCE);
        if !self.streams() {
            let judged = self.fresh_within(test, Limits { cpu, ..self.limits })?;
            return Ok((judged.verdict, judged.execution.answer.ok()));
        }
        self.screen(std::slice::from_ref(test), test, true, cpu)
    }

    /// Gives every later test a process of its own. Returns whether that is a change.
    pub(super) fn share_nothing(&mut self) -> bool {
        self.end_stream();
        std::mem::replace(&mut self.sharing, Sharing::Nothing) != Sharing::Nothing
    }

    fn share_less(&mut self) {
        let can_reload = self.sharing == Sharing::Code && self.reading.reloads();
        self.sharing = if can_reload { Sharing::Process } else { Sharing::Nothing };
    }

    /// Sends `batch` to the stream, and judges its next reply as the one to `oldest`.
    fn screen(
        &mut self,
        batch: &[Test],
        oldest: &Test,
        reload: bool,
        cpu: Duration,
    ) -> Result<Glimpse, JudgeError> {
        let stream = match &mut self.stream {
            Some(stream) => stream,
            none => none.insert(Stream::start(self.reading, &self.limits)?),
        };
        batch.iter().try_for_each(|test| stream.send(&test.input, reload))?;
        let verdict = match stream.receive(&Limits { cpu, ..self.limits }, self.judge.cancel)? {
            Screened::Answer(answer) => {
                return Ok((
                    verdict_on(self.exam, oldest, self.reading.style(), &answer)?,
                    Some(answer),
                ));
            }
            Screened::Exception | Screened::Exit(_) => return Ok((Verdict::RuntimeError, None)),
            Screened::Slow => Verdict::TimeLimit,
            Screened::Broken => Verdict::RuntimeError,
        };
        self.end_stream();
        Ok((verdict, None))
    }

    fn end_stream(&mut self) {
        self.spent = self.spent();
        self.started += self.stream.take().as_ref().map_or(Duration::ZERO, Stream::awake);
    }
}
