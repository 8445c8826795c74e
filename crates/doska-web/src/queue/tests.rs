use super::*;

fn submit(queue: &Queue, learner: i64) -> Ticket {
    queue.join(LearnerId(learner), Kind::Submit).unwrap()
}

/// 0 for a job that has a worker.
fn place(ticket: &Ticket) -> usize {
    ticket.place().unwrap_or(0)
}

#[test]
fn a_full_queue_refuses_until_somebody_leaves() {
    let queue = Queue::new(2);
    let mut tickets: Vec<_> = (0..MAX_JOBS).map(|_| submit(&queue, 0)).collect();
    assert!(matches!(queue.join(LearnerId(1), Kind::Run), Err(Refusal::Busy)));
    tickets.pop();
    assert!(queue.join(LearnerId(1), Kind::Run).is_ok());
}

#[test]
fn one_learner_cannot_fill_it() {
    let queue = Queue::new(2);
    let _held: Vec<_> = (0..MAX_JOBS_PER_LEARNER).map(|_| submit(&queue, 1)).collect();
    assert!(matches!(queue.join(LearnerId(1), Kind::Run), Err(Refusal::TooManyJobs)));
    assert!(queue.join(LearnerId(2), Kind::Run).is_ok());
}

#[test]
fn learners_take_turns() {
    let queue = Queue::new(1);
    let [first, rest @ ..] = [1, 1, 1, 2, 2, 3].map(|learner| submit(&queue, learner));
    assert_eq!(rest.each_ref().map(place), [3, 5, 1, 4, 2]);
    drop(first);
    assert_eq!(rest.each_ref().map(place), [2, 4, 0, 3, 1]);
}

#[test]
fn a_second_job_gives_way_to_somebody_s_first() {
    let queue = Queue::new(2);
    let [mut first, mut second, other] = [1, 1, 2].map(|learner| submit(&queue, learner));
    assert_eq!(place(&other), 1);
    assert_eq!([first.gives_way(), second.gives_way()], [false, true]);
    assert_eq!([place(&other), place(&second)], [0, 1]);
}

#[test]
fn a_run_starts_at_once_and_submissions_make_room() {
    let queue = Queue::new(2);
    let mut slow = [1, 2].map(|learner| submit(&queue, learner));
    let runs = [3, 4].map(|learner| queue.join(LearnerId(learner), Kind::Run).unwrap());
    assert_eq!(runs.each_ref().map(place), [0, 0]);
    assert_eq!(slow.each_mut().map(Ticket::gives_way), [false, true]);
    drop(runs);
    assert_eq!(slow.each_ref().map(place), [0, 0]);
}

#[test]
fn slow_jobs_share_a_worker_and_few_are_begun() {
    let queue = Queue::new(1);
    let mut tickets: Vec<_> = (1..=10).map(|learner| submit(&queue, learner)).collect();
    let mut served = Vec::new();
    for _ in 0..20 {
        let running = tickets.iter().position(|ticket| place(ticket) == 0).unwrap();
        served.push(running);
        tickets[running].end_slice();
        assert!(tickets[running].gives_way());
    }
    assert_eq!(served, Vec::from_iter((0..BEGUN_PER_WORKER).cycle().take(20)));
}

#[test]
fn judging_again_waits_for_everybody() {
    let queue = Queue::new(1);
    let mut again = queue.join_anyway(LearnerId(1), Kind::Again);
    let fresh = submit(&queue, 1);
    assert!(again.gives_way());
    assert_eq!([place(&fresh), place(&again)], [0, 1]);
}
