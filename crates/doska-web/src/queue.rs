//! The bounded queue in front of the judge: first come, first served.

use std::collections::VecDeque;
use std::sync::Arc;

use doska_judge::store::LearnerId;
use tokio::sync::watch;

use crate::refusal::Refusal;

/// Jobs running and waiting, in all.
pub(crate) const MAX_JOBS: usize = 128;
/// So that one learner cannot fill the queue. The owner is bound by [`MAX_JOBS`] alone.
pub(crate) const MAX_JOBS_PER_LEARNER: usize = 3;

#[derive(Default)]
struct Line {
    issued: u64,
    /// The first `workers` of them are running.
    jobs: VecDeque<(u64, LearnerId)>,
}

pub(crate) struct Queue {
    line: Arc<watch::Sender<Line>>,
    workers: usize,
}

/// A place in the queue, given up when dropped.
pub(crate) struct Ticket {
    line: Arc<watch::Sender<Line>>,
    workers: usize,
    number: u64,
}

impl Queue {
    pub(crate) fn new(workers: usize) -> Self {
        Self { line: Arc::default(), workers }
    }

    pub(crate) fn join(&self, learner: LearnerId) -> Result<Ticket, Refusal> {
        let mut place = Err(Refusal::Busy);
        self.line.send_if_modified(|line| {
            let theirs = line.jobs.iter().filter(|(_, whose)| *whose == learner).count();
            if learner != LearnerId::OWNER && theirs >= MAX_JOBS_PER_LEARNER {
                place = Err(Refusal::TooManyJobs);
            } else if line.jobs.len() < MAX_JOBS {
                line.issued += 1;
                line.jobs.push_back((line.issued, learner));
                place = Ok(line.issued);
            }
            // Nobody moves up when somebody joins.
            false
        });
        Ok(Ticket { line: Arc::clone(&self.line), workers: self.workers, number: place? })
    }
}

impl Ticket {
    /// Waits for a free worker. `waiting` hears the place in line, from 1, as it changes.
    pub(crate) async fn turn(&self, waiting: impl Fn(usize)) {
        let mut line = self.line.subscribe();
        loop {
            let jobs = |line: &Line| line.jobs.partition_point(|(other, _)| *other < self.number);
            let ahead = jobs(&line.borrow_and_update());
            if ahead < self.workers {
                return;
            }
            waiting(ahead - self.workers + 1);
            line.changed().await.expect("the ticket keeps the sender alive");
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.line.send_modify(|line| line.jobs.retain(|(number, _)| *number != self.number));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::pin::pin;

    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_full_queue_refuses_until_somebody_leaves() {
        let queue = Queue::new(2);
        let mut tickets: Vec<_> = (0..MAX_JOBS).map(|_| queue.join(LearnerId::OWNER)).collect();
        assert!(tickets.iter().all(Result::is_ok));
        assert!(matches!(queue.join(LearnerId(1)), Err(Refusal::Busy)));
        tickets.pop();
        assert!(queue.join(LearnerId(1)).is_ok());
    }

    #[test]
    fn one_learner_cannot_fill_it() {
        let queue = Queue::new(2);
        let _held: Vec<_> = (0..MAX_JOBS_PER_LEARNER).map(|_| queue.join(LearnerId(1))).collect();
        assert!(matches!(queue.join(LearnerId(1)), Err(Refusal::TooManyJobs)));
        assert!(queue.join(LearnerId(2)).is_ok());
    }

    #[test]
    fn jobs_move_up_in_order() {
        let queue = Queue::new(1);
        let [first, second, third] = [1, 2, 3].map(|id| queue.join(LearnerId(id)).unwrap());
        let places = RefCell::new(Vec::new());
        let mut turn = pin!(third.turn(|place| places.borrow_mut().push(place)));
        assert!(turn.as_mut().now_or_never().is_none());
        drop(first);
        assert!(turn.as_mut().now_or_never().is_none());
        drop(second);
        assert!(turn.as_mut().now_or_never().is_some());
        assert_eq!(*places.borrow(), [2, 1]);
    }
}
