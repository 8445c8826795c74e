//! Runs the code that is kept with each built-in problem through the judge: the solutions, as
//! `doska verify` does, and the editorial's.

use std::sync::Mutex;
use std::{fs, thread};

use doska::Lang;
use doska_judge::package::{all_built_in, built_in};
use doska_judge::{Judge, Language, Source, Verdict};

#[test]
fn every_folder_is_in_the_index() {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/problems")).unwrap().flatten();
    let folders = Vec::from_iter(entries.filter(|entry| entry.path().is_dir()));
    assert!(folders.iter().all(|it| built_in(it.file_name().to_str().unwrap()).is_some()));
    assert_eq!(folders.len(), all_built_in().len());
}

#[test]
fn every_problem_passes_verify() {
    let waiting = Mutex::new(all_built_in().into_iter());
    let work = || {
        while let Some(problem) = { waiting.lock().unwrap().next() } {
            let found = Judge::new().verify(&problem, &|_| {}).unwrap();
            assert_eq!(Vec::from_iter(found.faults.iter().map(ToString::to_string)), [""; 0]);
            assert!(found.solutions >= 4, "{}", problem.id());
        }
    };
    thread::scope(|scope| {
        scope.spawn(work);
        work();
    });
}

#[test]
fn every_editorial_ends_in_code_that_is_accepted() {
    for problem in all_built_in() {
        let editorial = problem.editorial(Lang::En).unwrap();
        let code = editorial.rsplit("```python\n").next().unwrap().split("```").next().unwrap();
        let source = Source::new(Language::PYTHON, code.to_owned()).unwrap();
        let report = Judge::new().submit(&problem, &source).unwrap();
        assert_eq!(report.verdict, Verdict::Accepted, "{}: {report:?}", problem.id());
    }
}
