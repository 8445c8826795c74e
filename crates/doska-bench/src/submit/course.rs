//! The built-in problems: `snakes` beside the released build, and the others beside `snakes`.

use std::fs;
use std::path::Path;

use super::desk::{Desk, accepted, least};
use crate::process;
use crate::table::Table;

pub(super) fn beside_the_release(table: &mut Table, desk: &Desk) {
    let file = desk.solution("function.py", 0);
    let first = desk.submit("snakes", &file).usage.cpu;
    let old_desk = Desk::new();
    let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
    // In turns, so that both meet the same load.
    for _ in 0..5 {
        ours = ours.min(desk.submit("snakes", &file).usage.cpu);
        let mut released = old_desk.seat(process::released_doska());
        theirs = theirs.min(accepted(released.args(["submit", "snakes"]).arg(&file)).usage.cpu);
    }
    let peer = ("the released build", theirs);
    table.speed("Submit, a Python function to `snakes`, the first", first, peer, None);
    table.speed("Submit, a Python function to `snakes`, a later one", ours, peer, Some(0.8));
}

/// Each problem that has a reference in Python, with that as the solution.
pub(super) fn each_problem(table: &mut Table, desk: &Desk) {
    let file = desk.solution("function.py", 0);
    let snakes = least(3, |_| desk.submit("snakes", &file).usage.own_cpu);
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("../doska-judge/problems");
    let mut folders: Vec<_> = fs::read_dir(problems).expect("the problems").flatten().collect();
    folders.sort_by_key(fs::DirEntry::file_name);
    for folder in folders {
        let reference = folder.path().join("submissions/accepted/reference.py");
        if !reference.exists() || !folder.path().join("rules.py").exists() {
            continue;
        }
        let id = folder.file_name().into_string().expect("an id is text");
        let [first, later] = [(); 2].map(|()| desk.submit(&id, &reference).usage);
        let work = format!("Submit to `{id}`, the judge's own share");
        table.speed(&work, later.own_cpu, ("that for `snakes`", snakes), Some(0.5));
        let work = format!("Submit to `{id}`, the whole of the first");
        table.speed(&work, first.cpu, ("a later one", later.cpu), None);
    }
}
