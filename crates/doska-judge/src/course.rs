//! What a learner is pointed to: the suggested order, the next problem, and similar ones.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::problem::{INDEX, Problem};
use crate::store::Standings;

const MAX_SIMILAR: usize = 6;

/// Ours from easy to hard, and then the added ones as they were.
pub fn in_order(problems: &[Arc<Problem>]) -> Vec<Arc<Problem>> {
    let mut ordered = problems.to_vec();
    ordered.sort_by_cached_key(|problem| {
        INDEX.course.iter().take_while(|it| problem.built_in_name() != Some(it.as_str())).count()
    });
    ordered
}

/// The first unsolved problem after the one with the key `after`, coming round to the start.
pub fn next(
    problems: &[Arc<Problem>],
    after: Option<&str>,
    standings: &Standings,
) -> Option<Arc<Problem>> {
    let mut ordered = in_order(problems);
    if let Some(key) = after {
        let place = ordered.iter().position(|it| it.key() == key)?;
        ordered.rotate_left(place);
        ordered.remove(0);
    }
    ordered.into_iter().find(|it| !standings.get(it.key()).is_some_and(|it| it.solved))
}

/// Those that its author lists. Without a list, those that share the most topics with it.
pub fn similar<'a>(problem: &Problem, all: &'a [Arc<Problem>]) -> Vec<&'a Problem> {
    let others = all.iter().map(Arc::as_ref).filter(|other| other.key() != problem.key());
    if !problem.similar().is_empty() {
        // Ours mean each other, even where an added problem has one of their names.
        let is_meant = |other: &Problem, name: &str| match problem.built_in_name() {
            Some(_) => other.built_in_name() == Some(name),
            None => other.id() == name,
        };
        let find = |name: &String| others.clone().find(|other| is_meant(other, name));
        return problem.similar().iter().filter_map(find).collect();
    }
    let topics = problem.topics();
    let shared = |other: &Problem| {
        other.topics().iter().filter(|it| topics.iter().any(|own| own.id() == it.id())).count()
    };
    let mut others: Vec<_> = others.filter(|other| shared(other) > 0).collect();
    others.sort_by_cached_key(|other| Reverse(shared(other)));
    others.truncate(MAX_SIMILAR);
    others
}
