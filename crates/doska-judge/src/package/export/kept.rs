//! The `export/` and `solutions/` folders of our problems, compiled in by `build.rs`.

use crate::problem::Problem;

/// Paths from `problems/`, and texts.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/kept_files.rs"));

/// The files whose path in the problem's folder starts with `prefix`, by the rest of that path.
pub(super) fn own_files(id: &str, prefix: &str) -> Vec<(&'static str, &'static str)> {
    let prefix = format!("{id}/{prefix}");
    FILES.iter().filter_map(|&(path, text)| Some((path.strip_prefix(&prefix)?, text))).collect()
}

/// A problem that has no such files borrows those of the problem named after its puzzle.
pub(super) fn files(problem: &Problem, prefix: &str) -> Vec<(&'static str, &'static str)> {
    match (own_files(problem.id(), prefix), problem.puzzle()) {
        (own, Some(puzzle)) if own.is_empty() => own_files(puzzle, prefix),
        (own, _) => own,
    }
}

pub(super) fn text(problem: &Problem, path: &str) -> &'static str {
    files(problem, path).first().map_or("", |(_, text)| text)
}
