//! History.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::{env, fs};

use doska_judge::store::{Counters, LearnerId, Store, StoreError};
use doska_judge::{Language, Report, Source, Verdict};

use crate::toy::submit;

const OWNER: LearnerId = LearnerId::OWNER;

fn judged(code: &str) -> (Source, Report) {
    (Source::new(Language::Python, code).unwrap(), submit(Language::Python, code))
}

#[test]
fn a_submission_comes_back_as_it_was_and_is_counted() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(&home.path().join("new/folder")).unwrap();
    let (wrong, right) =
        (judged("print('); --\\0')\r\n"), judged("solve = lambda b: sum(map(sum, b))"));
    for (learner, (source, report)) in [(0, &wrong), (0, &right), (0, &right), (7, &wrong)] {
        store.record(LearnerId(learner), "sum", source, report).unwrap();
    }
    let first = store.submission(1).unwrap().unwrap();
    assert_eq!((first.source.as_str(), &first.report), (wrong.0.text(), &wrong.1));
    let listed = store.submissions(OWNER, Some("sum")).unwrap();
    assert_eq!(listed.iter().map(|it| it.id).collect::<Vec<_>>(), [3, 2, 1]);
    assert_eq!(listed[0].verdict, Verdict::Accepted);
    let counters = Counters { solved: 1, tried: 2, submissions: 4, accepted: 2 };
    assert_eq!(store.counters("sum").unwrap(), counters);
    assert!(!store.standings(LearnerId(7)).unwrap()[0].solved);
}

#[test]
fn judges_that_start_together_lose_nothing() {
    let home = tempfile::tempdir().unwrap();
    let (source, report) = judged("(");
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let store = Store::open(home.path()).unwrap();
                for _ in 0..5 {
                    store.record(OWNER, "sum", &source, &report).unwrap();
                }
            });
        }
    });
    assert_eq!(Store::open(home.path()).unwrap().counters("sum").unwrap().submissions, 40);
}

/// The test starts itself again, as a writer to be killed.
#[test]
fn a_kill_in_mid_write_loses_nothing_that_was_answered() {
    const WRITER: &str = "DOSKA_TEST_WRITER";
    if let Some(home) = env::var_os(WRITER) {
        let (store, (source, report)) =
            (Store::open(home.as_ref()).unwrap(), judged(&"(".repeat(99_999)));
        for _ in 0..1000 {
            eprintln!("{}", store.record(OWNER, "sum", &source, &report).unwrap());
        }
        return;
    }
    let home = tempfile::tempdir().unwrap();
    for answered in 1..=4 {
        let mut writer = Command::new(env::current_exe().unwrap());
        writer.args(["a_kill_in_mid_write", "--nocapture"]).env(WRITER, home.path());
        let mut writer = writer.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut ids = BufReader::new(writer.stderr.take().unwrap()).lines();
        let last: i64 = ids.nth(answered).unwrap().unwrap().parse().unwrap();
        writer.kill().and(writer.wait()).unwrap();
        let store = Store::open(home.path()).unwrap();
        assert!((1..=last).all(|id| store.submission(id).unwrap().unwrap().source.len() == 99_999));
    }
}

#[test]
fn a_store_from_a_newer_release_is_refused_and_untouched() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("history.db");
    drop(Store::open(home.path()).unwrap());
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let before = fs::read(&file).unwrap();
    assert!(matches!(Store::open(home.path()), Err(StoreError::Newer { version: 999, .. })));
    assert_eq!(fs::read(&file).unwrap(), before);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_file_that_is_no_store_is_refused_and_untouched() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("history.db");
    fs::write(&file, "my notes").unwrap();
    assert!(matches!(Store::open(home.path()), Err(StoreError::Failed { .. })));
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes");
}

/// The file was written by the first release. Never replace it: add another beside it.
#[test]
fn the_history_of_the_first_release_opens() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("history.db"), include_bytes!("../data/history-1.db")).unwrap();
    let store = Store::open(home.path()).unwrap();
    let stored = |id| store.submission(id).unwrap().unwrap();
    let verdicts = [1, 2, 3, 4].map(|id| stored(id).report.verdict.code());
    assert_eq!(verdicts, ["WA", "AC", "RE", "CE"]);
    let wrong = stored(1);
    assert!(wrong.source.starts_with("def solve(board):"));
    assert_eq!(wrong.report.cases[0].got.as_deref(), Some("-1"));
    assert_eq!(wrong.report.mistake.unwrap().id, "chains-jumps");
    assert_eq!(store.submissions(OWNER, None).unwrap().len(), 3);
    assert_eq!(stored(4).summary.learner, LearnerId(1));
    let (source, report) = judged("(");
    assert_eq!(store.record(OWNER, "sum", &source, &report).unwrap(), 5);
}

#[test]
fn a_new_store_is_private() {
    let home = tempfile::tempdir().unwrap();
    Store::open(home.path()).unwrap();
    let mode = fs::metadata(home.path().join("history.db")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}
