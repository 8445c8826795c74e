//! History.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, fs};

use doska_judge::problem::Problem;
use doska_judge::store::{Counters, LearnerId, State, Store, StoreError};
use doska_judge::{Catalogue, JudgeError, Language, Report, Score, Source, Verdict};
use tempfile::TempDir;

use crate::toy::submit;

const OWNER: LearnerId = LearnerId::OWNER;

fn judged(code: &str) -> (Source, Report) {
    (Source::new(Language::PYTHON, code).unwrap(), submit(Language::PYTHON, code))
}

fn snakes() -> Arc<Problem> {
    Catalogue::open("/nonexistent".as_ref()).find("snakes").unwrap()
}

fn record(store: &Store, learner: LearnerId, source: &Source, report: &Report) -> i64 {
    let id = store.receive(learner, &snakes(), source).unwrap();
    store.conclude(id, &Ok(report.clone())).unwrap();
    id
}

fn released_history() -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("history.db"), include_bytes!("../data/history-1.db")).unwrap();
    let store = Store::open(home.path()).unwrap();
    (home, store)
}

#[test]
fn a_submission_comes_back_as_it_was_and_is_counted() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(&home.path().join("new/folder")).unwrap();
    let (wrong, right) =
        (judged("print('); --\\0')\r\n"), judged("solve = lambda b: sum(map(sum, b))"));
    for (learner, (source, report)) in [(0, &wrong), (0, &right), (0, &right), (7, &wrong)] {
        record(&store, LearnerId(learner), source, report);
    }
    let first = store.submission(1).unwrap().unwrap();
    assert_eq!((first.source.as_str(), &first.report.unwrap()), (wrong.0.text(), &wrong.1));
    let listed = store.submissions(OWNER, Some("snakes")).unwrap();
    assert_eq!(listed.iter().map(|it| it.id).collect::<Vec<_>>(), [3, 2, 1]);
    assert_eq!(listed[0].state.outcome().unwrap().verdict, Verdict::Accepted);
    let counters = Counters { solved: 1, tried: 2, submissions: 4, accepted: 2 };
    assert_eq!(store.counters("snakes").unwrap(), counters);
    assert!(!store.standings(LearnerId(7)).unwrap()["snakes"].solved);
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
                    record(&store, OWNER, &source, &report);
                }
            });
        }
    });
    assert_eq!(Store::open(home.path()).unwrap().counters("snakes").unwrap().submissions, 40);
}

/// The test starts itself again, as a writer to be killed.
#[test]
fn a_kill_in_mid_write_loses_nothing_that_was_answered() {
    const WRITER: &str = "DOSKA_TEST_WRITER";
    if let Some(home) = env::var_os(WRITER) {
        let (store, (source, report)) =
            (Store::open(home.as_ref()).unwrap(), judged(&"(".repeat(99_999)));
        for _ in 0..1000 {
            eprintln!("{}", record(&store, OWNER, &source, &report));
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
        assert!(store.submission(last).unwrap().unwrap().report.is_some());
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
    assert!(matches!(Store::open(home.path()), Err(StoreError::Damaged { .. })));
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes");
}

/// The file was written by the first release. Never replace it: add another beside it.
#[test]
fn the_history_of_the_first_release_opens() {
    let (_home, store) = released_history();
    let stored = |id| store.submission(id).unwrap().unwrap();
    let verdicts = [1, 2, 3, 4].map(|id| stored(id).report.unwrap().verdict.code());
    assert_eq!(verdicts, ["WA", "AC", "RE", "CE"]);
    let wrong = stored(1);
    assert!(wrong.source.starts_with("def solve(board):"));
    let report = wrong.report.unwrap();
    assert_eq!(report.cases[0].got.as_deref(), Some("-1"));
    assert_eq!(report.mistake.unwrap().id, "chains-jumps");
    assert!(store.plainest_report("snakes", "chains-jumps").unwrap().is_some());
    assert!(store.standings(OWNER).unwrap()[snakes().key()].solved);
    assert_eq!(store.due().unwrap(), []);
    assert_eq!(store.submissions(OWNER, None).unwrap().len(), 3);
    assert_eq!(stored(4).summary.learner, LearnerId(1));
    let (source, report) = judged("(");
    assert_eq!(record(&store, OWNER, &source, &report), 5);
}

/// The file was written with the second schema. Never replace it: add another beside it.
#[test]
fn a_history_with_every_state_opens() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("history.db"), include_bytes!("../data/history-2.db")).unwrap();
    let store = Store::open(home.path()).unwrap();
    let stored = [1, 2, 3].map(|id| store.submission(id).unwrap().unwrap());
    assert_eq!(stored.each_ref().map(|it| it.summary.state.id()), ["judged", "failed", "waiting"]);
    let secret = stored[0].report.as_ref().unwrap().secret.as_ref().unwrap();
    assert_eq!(secret.name, "secret/large");
    assert_eq!(store.learner(stored[0].summary.learner).unwrap().unwrap().badge, "1 Learner");
}

#[test]
fn a_new_store_is_private() {
    let home = tempfile::tempdir().unwrap();
    Store::open(home.path()).unwrap();
    let mode = fs::metadata(home.path().join("history.db")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[test]
fn a_history_that_is_cut_short_is_refused_and_untouched() {
    let (home, store) = released_history();
    drop(store);
    let file = home.path().join("history.db");
    for whole in [include_bytes!("../data/history-1.db").to_vec(), fs::read(&file).unwrap()] {
        for length in [1, 50, 100, 4096, 5000, whole.len() / 2, whole.len() - 4096, whole.len() - 1]
        {
            fs::write(&file, &whole[..length]).unwrap();
            let error = Store::open(home.path()).err();
            assert!(matches!(error, Some(StoreError::Damaged { .. })), "{length}: {error:?}");
            assert_eq!(fs::read(&file).unwrap(), whole[..length]);
        }
    }
}

#[test]
fn a_submission_counts_only_once_it_has_a_verdict_and_never_loses_it() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let (source, report) = judged("(");
    let id = store.receive(OWNER, &snakes(), &source).unwrap();
    let state = || store.submission(id).unwrap().unwrap().summary.state;
    let counts = || {
        let counted = store.counters("snakes").unwrap().submissions as usize;
        [store.due().unwrap().len(), store.holdups().unwrap().len(), counted]
    };
    let broken = || Err(JudgeError::System(std::io::Error::other("no pipe")));

    store.conclude(id, &Err(JudgeError::Cancelled)).unwrap();
    assert_eq!((state(), counts()), (State::Waiting, [1, 0, 0]));
    store.conclude(id, &broken()).unwrap();
    assert_eq!((state().id(), counts()), ("failed", [0, 1, 0]));
    assert!(store.standings(OWNER).unwrap().is_empty());
    store.reopen_failed("snakes").unwrap();
    assert_eq!((state(), counts()), (State::Waiting, [1, 0, 0]));
    store.conclude(id, &Ok(report)).unwrap();
    assert_eq!((state().id(), counts()), ("judged", [0, 0, 1]));
    store.reopen("snakes").unwrap();
    assert_eq!((state().id(), counts()), ("judged", [1, 0, 1]));
    store.conclude(id, &broken()).unwrap();
    assert_eq!((state().id(), counts()), ("judged", [0, 1, 1]));
}

#[test]
fn a_standing_has_the_best_score() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let (source, report) = judged("(");
    for points in [Some(9.0), Some(40.5), None, Some(0.0)] {
        let score = points.map(|score| Score { score, max_score: Some(100.0), groups: Vec::new() });
        record(&store, OWNER, &source, &Report { score, ..report.clone() });
    }
    let standing = &store.standings(OWNER).unwrap()["snakes"];
    assert_eq!((standing.submissions, standing.best.as_ref().unwrap().score), (4, 40.5));
}

#[test]
fn case_spacing_and_two_dots_make_no_new_name() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let first = store.enrol("Ученик Трёх И. И.", "first").unwrap().unwrap();
    for name in ["УЧЕНИК ТРЕХ И.И.", "ученик тре\u{308}х и. и."] {
        assert_eq!(store.enrol(name, "second").unwrap(), None);
        assert_eq!(store.namesakes(name).unwrap(), std::slice::from_ref(&first));
    }
}

#[test]
fn learners_are_renamed_merged_and_removed() {
    let (_home, store) = released_history();
    let old = store.learner(LearnerId(1)).unwrap().unwrap();
    assert_eq!(old.badge, format!("1 {}", old.name), "released drafts are kept under this");
    let new = store.enrol("New", "code").unwrap().unwrap();
    store.start_session("session", &old, None).unwrap();

    assert!(!store.rename(old.id, "NEW").unwrap());
    assert!(store.rename(old.id, "Renamed").unwrap());
    assert!(!store.merge(old.id, old.id).unwrap());
    assert!(store.merge(old.id, new.id).unwrap());
    let signed_in = store.learner_in("session").unwrap().unwrap();
    assert_eq!((signed_in.id, signed_in.badge), (new.id, old.badge));
    assert_eq!(store.submission(4).unwrap().unwrap().summary.learner, new.id);
    assert_eq!(store.learners().unwrap(), std::slice::from_ref(&new));

    store.remove(&new).unwrap();
    assert_eq!((store.learner_in("session").unwrap(), store.submission(4).unwrap()), (None, None));
    assert_eq!(store.submissions(OWNER, None).unwrap().len(), 3);
}
