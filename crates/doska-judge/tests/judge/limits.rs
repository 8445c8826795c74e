//! Each limit, and its verdict.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::languages::{C, CPP, PYTHON};
use doska::Lang;
use doska_judge::problem::Limits;
use doska_judge::{Judge, JudgeError, Language, MAX_SOURCE_BYTES, Progress, Source, Verdict};

use crate::toy::{FIXED, assert_accepted, submit_to, sum};

fn tight() -> doska_judge::problem::Problem {
    sum(Limits { cpu: Duration::from_millis(400), memory: 64 << 20, output: 1 << 20 })
}

#[track_caller]
fn assert_stopped(language: Language, code: &str, verdict: Verdict, passed: usize, words: &str) {
    let report = submit_to(&tight(), language, code);
    assert_eq!((report.verdict, report.passed), (verdict, passed), "{report:#?}");
    let note = report.cases[0].note.as_ref().unwrap().get(Lang::En);
    assert!(note.contains(words), "{note}");
}

/// A function that is right, and does `deed` on the fourth test.
fn on_fourth(deed: &str) -> String {
    format!(
        "import time\ndef solve(b):\n  if b[0] == [2, 3, 4, 5]:\n    {deed}\n  return sum(map(sum, b))"
    )
}

#[test]
fn processor_time() {
    assert_stopped(PYTHON, &on_fourth("while True: pass"), Verdict::TimeLimit, 3, "0.4 s");
    assert_stopped(C, "int main(void) { for (;;); }", Verdict::TimeLimit, 0, "processor");
}

#[test]
fn time_on_the_clock() {
    assert_stopped(PYTHON, &on_fourth("time.sleep(99)"), Verdict::TimeLimit, 3, "1.2 s");
    let closes_its_pipes = "import os, time\nos.closerange(0, 9)\ntime.sleep(99)";
    assert_stopped(PYTHON, closes_its_pipes, Verdict::TimeLimit, 0, "asleep");
}

#[test]
fn a_slow_solution_within_the_limit_is_accepted() {
    let spin = "end = time.process_time() + 0.6\n    while time.process_time() < end: pass";
    assert_accepted(PYTHON, doska_judge::Style::Function, &on_fourth(spin));
}

#[test]
#[cfg(target_os = "linux")]
fn memory() {
    for deed in ["kept = b'x' * (100 << 20)", "kept = [0] * (1 << 40)", "raise MemoryError"] {
        assert_stopped(PYTHON, &on_fourth(deed), Verdict::MemoryLimit, 3, "64 MB");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_in_cpp() {
    let unchecked = "int main() { *(volatile char *)malloc(1L << 40) = 1; }";
    assert_stopped(CPP, unchecked, Verdict::MemoryLimit, 0, "64 MB");
    let refused =
        "#include <vector>\nint main(int n, char **) { return std::vector<char>(1L << 40, n)[n]; }";
    assert_stopped(CPP, refused, Verdict::MemoryLimit, 0, "64 MB");
}

#[test]
#[cfg(target_os = "linux")]
fn a_crash_after_a_refused_allocation() {
    let crashes = |call| {
        format!("#include <stdlib.h>\nint main() {{ *(volatile char *){call} = 1; return 0; }}")
    };
    for call in ["malloc(1L << 40)", "calloc(1L << 20, 1L << 20)", "realloc(malloc(1), 1L << 40)"] {
        assert_stopped(C, &crashes(call), Verdict::MemoryLimit, 0, "64 MB");
    }
    assert_stopped(C, &crashes("(malloc(1), 0L)"), Verdict::RuntimeError, 0, "Segmentation");
}

#[test]
fn memory_that_only_builds_up_over_many_tests_is_no_fault() {
    let code =
        "kept = []\ndef solve(b):\n  kept.append(b'x' * (5 << 20))\n  return sum(map(sum, b))";
    assert_eq!(submit_to(&tight(), PYTHON, code).verdict, Verdict::Accepted);
}

#[test]
fn output() {
    for deed in ["while True: print('x' * 999)", "sys.stderr.write('x' * (2 << 20))"] {
        assert_stopped(PYTHON, &on_fourth(deed), Verdict::OutputLimit, 3, "1 MB");
    }
    assert_stopped(PYTHON, "while True: print('x' * 9999)", Verdict::OutputLimit, 0, "1 MB");
    let chatty = "def solve(b):\n  print('x' * 500_000)\n  return sum(map(sum, b))";
    assert_eq!(submit_to(&tight(), PYTHON, chatty).passed, FIXED);
}

#[test]
#[cfg(target_os = "linux")]
fn threads() {
    let deed = "import threading; threading.stack_size(1 << 16); \
        [threading.Thread(target=time.sleep, args=[9]).start() for _ in range(300)]; time.sleep(9)";
    assert_stopped(PYTHON, &on_fourth(deed), Verdict::RuntimeError, 3, "threads");
}

#[test]
fn size_of_a_scratch_file() {
    let report = submit_to(&tight(), PYTHON, "open('big', 'w').truncate(1 << 30)");
    assert!(report.cases[0].error.as_ref().unwrap().contains("File too large"), "{report:#?}");
}

#[test]
fn size_of_the_source() {
    assert!(Source::new(PYTHON, "#".repeat(MAX_SOURCE_BYTES)).is_ok());
    let long = Source::new(PYTHON, "#".repeat(MAX_SOURCE_BYTES + 1));
    assert!(matches!(long, Err(JudgeError::SourceTooLong)));
}

#[test]
fn cancelling_stops_an_endless_solution() {
    let cancel = AtomicBool::new(false);
    let progress = |stage| cancel.store(stage != Progress::Compiling, Ordering::Relaxed);
    let judge = Judge::new().with_progress(&progress).with_cancel(&cancel);
    let outcome =
        judge.submit(&sum(Default::default()), &Source::new(PYTHON, "while True: pass").unwrap());
    assert!(matches!(outcome, Err(JudgeError::Cancelled)));
}

#[test]
fn a_pause_ends_the_solution_and_the_judging_goes_on() {
    let pause = |_, end_solution: &mut dyn FnMut()| end_solution();
    let judge = Judge::new().without_extra_round();
    let passed = |judge: Judge<'_>, code: &str| {
        let source = Source::new(PYTHON, code).unwrap();
        judge.submit(&sum(Default::default()), &source).unwrap().passed
    };
    let lives_on = "seen = []
def solve(b):
    seen.append(b)
    return sum(map(sum, b)) if len(seen) == len(b) else 0";
    assert_eq!((passed(judge, lives_on), passed(judge.with_pauses(&pause), lives_on)), (FIXED, 1));
    assert_eq!(passed(judge.with_pauses(&pause), "def solve(b): return sum(map(sum, b))"), FIXED);
}
