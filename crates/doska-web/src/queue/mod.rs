//! The queue in front of the judge, in which learners take turns.
//!
//! A job gives up its worker only between two tests: to a Run, to somebody's first job if it is
//! its learner's second, or to the next in line when it has had its slice of time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use doska_judge::store::LearnerId;
use tokio::sync::watch;

use crate::refusal::Refusal;

/// Jobs running and waiting, in all.
const MAX_JOBS: usize = 2048;
/// So that one learner cannot fill the queue. The owner is bound by [`MAX_JOBS`] alone.
const MAX_JOBS_PER_LEARNER: usize = 3;
/// A paused job keeps its process and its memory, so only so many are begun for each worker.
const BEGUN_PER_WORKER: usize = 4;
const SLICE: Duration = Duration::from_secs(1);

/// In the order in which they are served.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Run,
    Submit,
    /// A submission that already has a verdict.
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    New,
    Running,
    /// Running, and to pause after this test.
    Displaced,
    Paused,
}

struct Job {
    number: u64,
    learner: LearnerId,
    kind: Kind,
    /// How many of its learner's jobs of this kind go before it.
    round: usize,
    phase: Phase,
    /// Among those that wait, from 1.
    place: usize,
}

impl Job {
    fn has_worker(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Displaced)
    }
}

struct Line {
    workers: usize,
    issued: u64,
    /// Sorted by kind and round, and then by turn.
    jobs: Vec<Job>,
}

impl Line {
    fn position(&self, number: u64) -> usize {
        self.jobs.iter().position(|job| job.number == number).expect("a ticket has its job")
    }

    fn job(&self, number: u64) -> &Job {
        &self.jobs[self.position(number)]
    }

    /// Runs start at once, and submissions then make room for them, down to one worker.
    fn settle(&mut self) {
        self.jobs.sort_by_key(|job| (job.kind, job.round));
        let first_submission = self.jobs.partition_point(|job| job.kind == Kind::Run);
        let (runs, submissions) = self.jobs.split_at_mut(first_submission);
        let most_begun = self.workers * BEGUN_PER_WORKER;
        seat(runs, self.workers, most_begun);
        seat(submissions, self.workers.saturating_sub(runs.len()).max(1), most_begun);
    }
}

fn seat(jobs: &mut [Job], workers: usize, most_begun: usize) {
    let mut begun = jobs.iter().filter(|job| job.phase != Phase::New).count();
    let mut busy = jobs.iter().filter(|job| job.has_worker()).count();
    let (mut seated, mut waiting) = (0, 0);
    for job in jobs {
        let is_new = job.phase == Phase::New;
        if seated < workers && (!is_new || begun < most_begun) {
            seated += 1;
            begun += usize::from(is_new);
            if job.has_worker() || busy < workers {
                busy += usize::from(!job.has_worker());
                job.phase = Phase::Running;
            }
        } else if job.has_worker() {
            job.phase = Phase::Displaced;
        }
        waiting += usize::from(!job.has_worker());
        job.place = waiting;
    }
}

pub(crate) struct Queue(Arc<watch::Sender<Line>>);

/// A place in the queue, given up when dropped.
pub(crate) struct Ticket {
    line: Arc<watch::Sender<Line>>,
    number: u64,
    since: Instant,
}

impl Queue {
    pub(crate) fn new(workers: usize) -> Self {
        Self(Arc::new(watch::Sender::new(Line { workers, issued: 0, jobs: Vec::new() })))
    }

    pub(crate) fn workers(&self) -> usize {
        self.0.borrow().workers
    }

    /// Refuses at once if too much is waiting.
    pub(crate) fn join(&self, learner: LearnerId, kind: Kind) -> Result<Ticket, Refusal> {
        let ticket = self.join_anyway(learner, kind);
        let (all, theirs) = {
            let line = self.0.borrow();
            let earlier = || line.jobs.iter().filter(|job| job.number < ticket.number);
            let is_theirs = |job: &&Job| job.learner == learner && job.kind != Kind::Again;
            (earlier().count(), earlier().filter(is_theirs).count())
        };
        if learner != LearnerId::OWNER && theirs >= MAX_JOBS_PER_LEARNER {
            return Err(Refusal::TooManyJobs);
        }
        if all >= MAX_JOBS { Err(Refusal::Busy) } else { Ok(ticket) }
    }

    /// For a submission that has been taken already.
    pub(crate) fn join_anyway(&self, learner: LearnerId, kind: Kind) -> Ticket {
        let mut number = 0;
        self.0.send_modify(|line| {
            line.issued += 1;
            number = line.issued;
            let round = line.jobs.iter().filter(|it| (it.learner, it.kind) == (learner, kind));
            let round = round.count();
            line.jobs.push(Job { number, learner, kind, round, phase: Phase::New, place: 0 });
            line.settle();
        });
        Ticket { line: Arc::clone(&self.0), number, since: Instant::now() }
    }
}

impl Ticket {
    /// The place in line, from 1, unless the job has a worker.
    pub(crate) fn place(&self) -> Option<usize> {
        Some(self.line.borrow().job(self.number)).filter(|it| !it.has_worker()).map(|it| it.place)
    }

    /// Waits for a worker. `waiting` hears the place in line, from 1, as it changes.
    pub(crate) async fn turn(&mut self, waiting: impl Fn(usize)) {
        let (mut line, mut told) = (self.line.subscribe(), None);
        while let Some(place) = self.place() {
            if told.replace(place) != Some(place) {
                waiting(place);
            }
            line.changed().await.expect("the ticket keeps the sender alive");
        }
        self.since = Instant::now();
    }

    /// Between two tests: whether the job gave up its worker, and has to wait for its turn again.
    pub(crate) fn gives_way(&mut self) -> bool {
        if self.since.elapsed() >= SLICE {
            self.end_slice();
        }
        self.line.send_if_modified(|line| {
            let at = line.position(self.number);
            let is_displaced = line.jobs[at].phase == Phase::Displaced;
            if is_displaced {
                line.jobs[at].phase = Phase::Paused;
                line.settle();
            }
            is_displaced
        })
    }

    /// Lets a few go first. At the very back, one slow test would cost the whole line's wait.
    fn end_slice(&mut self) {
        self.since = Instant::now();
        self.line.send_modify(|line| {
            let from = line.position(self.number);
            let to = line.jobs.len().min(from + line.workers * BEGUN_PER_WORKER);
            line.jobs[from..to].rotate_left(1);
            line.settle();
        });
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.line.send_modify(|line| {
            let Job { learner, kind, round, .. } = line.jobs.remove(line.position(self.number));
            // Each of the learner's later jobs moves up a round, and stands last in it.
            let is_later =
                |it: &mut Job| (it.learner, it.kind) == (learner, kind) && it.round > round;
            let later: Vec<_> = line.jobs.extract_if(.., is_later).collect();
            line.jobs.extend(later.into_iter().map(|job| Job { round: job.round - 1, ..job }));
            line.settle();
        });
    }
}

#[cfg(test)]
mod tests;
