//! A machine that runs short of something, and signals that end a command.

#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{Desk, Ran};

/// A problem `./one`, whose answer is always 1.
fn desk_with(file: &str, code: &str) -> Desk {
    let desk = Desk::new();
    desk.write("one/problem.yaml", "name: One\nlimits: {time_limit: 1}\n");
    desk.write("one/problem_statement/problem.en.md", "Print 1.\n");
    for group in ["sample", "secret"] {
        desk.write(&format!("one/data/{group}/1.in"), "0\n");
        desk.write(&format!("one/data/{group}/1.ans"), "1\n");
    }
    desk.doska("add one", "").answer();
    desk.write(file, code);
    fs::create_dir(desk.path("tmp")).unwrap();
    desk
}

fn start(desk: &Desk, arguments: &str) -> Child {
    // Under `nohup`, the command would inherit a hang-up that is ignored.
    let mut command = desk.command("env");
    command.args(["--default-signal=HUP", env!("CARGO_BIN_EXE_doska")]);
    command.args(arguments.split(' ')).env("TMPDIR", desk.path("tmp"));
    command.stdout(Stdio::null()).spawn().unwrap()
}

#[track_caller]
fn wait_for<T>(mut find: impl FnMut() -> Option<T>) -> T {
    let mut tries =
        std::iter::repeat_with(|| find().ok_or_else(|| sleep(Duration::from_millis(1))));
    tries.by_ref().take(60_000).flatten().next().expect("it never happened")
}

/// The ids and names of the processes that work in a folder under this one.
fn working_in(folder: &Path) -> Vec<(String, String)> {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let inside = |at: &Path| fs::read_link(at.join("cwd")).is_ok_and(|it| it.starts_with(folder));
    let named = |it: fs::DirEntry| {
        let name = fs::read_to_string(it.path().join("comm")).ok()?;
        Some((it.file_name().into_string().ok()?, name))
    };
    processes.filter(|it| inside(&it.path())).filter_map(named).collect()
}

/// The id of the process that has made a file `started`.
fn started_solution(desk: &Desk) -> String {
    let started = |(id, _): &(String, _)| Path::new(&format!("/proc/{id}/cwd/started")).exists();
    wait_for(|| working_in(&desk.path("tmp")).into_iter().find(started)).0
}

fn compiles(desk: &Desk) -> bool {
    working_in(&desk.path(""))
        .iter()
        .any(|(_, name)| name.starts_with("cc1") || name.starts_with("clang"))
}

fn has_draft(folder: &Path) -> bool {
    fs::read_dir(folder).into_iter().flatten().flatten().any(|entry| {
        entry.file_name().to_string_lossy().contains("doska-") || has_draft(&entry.path())
    })
}

/// Sends the signal, and checks that the command ends by it and leaves nothing.
#[track_caller]
fn assert_ends_tidily(desk: &Desk, mut command: Child, signal: i32) {
    desk.shell(&format!("kill -{signal} {}", command.id())).answer();
    assert_eq!(command.wait().unwrap().signal(), Some(signal));
    assert!(!has_draft(&desk.path("")));
    let mut naps = (0..300).map(|_| sleep(Duration::from_millis(10)));
    assert!(naps.any(|()| !compiles(desk)), "the compiler lives on");
}

#[track_caller]
fn assert_no_verdict(desk: &Desk, ran: Ran, cause: &str) {
    assert!(ran.code == 4 && ran.stderr.contains(cause), "{ran:?}");
    assert_eq!(desk.doska("history --json", "").answer(), "");
}

#[test]
fn a_signal_stops_the_compiler_and_leaves_no_folder() {
    let endless = "#define A(x) x x x x x x x x x x\nvolatile int n;\n\
        int main(void) { A(A(A(A(A(A(n++;)))))) }";
    let desk = desk_with("a.c", endless);
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM] {
        let submit = start(&desk, "submit one a.c");
        wait_for(|| compiles(&desk).then_some(()));
        assert_ends_tidily(&desk, submit, signal);
    }
    assert_eq!(desk.doska("history --json", "").answer(), "");
}

#[test]
fn ctrl_c_during_add_leaves_no_draft() {
    let desk = desk_with("a.py", "");
    for number in 2..2000 {
        desk.write(&format!("one/data/secret/{number}.in"), format!("{number}\n"));
        desk.write(&format!("one/data/secret/{number}.ans"), "1\n");
    }
    let add = start(&desk, "add one --replace");
    wait_for(|| has_draft(&desk.path("home")).then_some(()));
    assert_ends_tidily(&desk, add, libc::SIGINT);
    desk.doska("show one", "").answer();
}

#[test]
fn a_solution_that_is_killed_from_outside_gets_no_verdict() {
    let desk = desk_with("a.py", "import time\nopen('started', 'w')\ntime.sleep(99)");
    let mut run = start(&desk, "run one a.py");
    let solution = started_solution(&desk);
    desk.shell(&format!("kill -KILL {solution}")).answer();
    assert_eq!(run.wait().unwrap().code(), Some(4));
}

#[test]
fn time_spent_waiting_for_a_stopped_judge_is_not_the_solutions() {
    let code = "import os, sys, time\nopen('started', 'w')\nwhile not os.path.exists('go'): \
        time.sleep(0.01)\nsys.stderr.write('x' * (1 << 20))\nprint(1)";
    let desk = desk_with("a.py", code);
    let mut run = start(&desk, "run one a.py");
    let (solution, judge) = (started_solution(&desk), run.id());
    // The limit on the clock is 3 s.
    let line =
        format!("kill -STOP {judge}; touch /proc/{solution}/cwd/go; sleep 3.5; kill -CONT {judge}");
    desk.shell(&line).answer();
    assert_eq!(run.wait().unwrap().code(), Some(0));
}

#[test]
fn a_full_disk_is_no_verdict() {
    let desk = desk_with("a.py", "open('notes', 'w').write('x' * (8 << 20))\nprint(1)");
    if desk.shell("unshare -rm mount -t tmpfs none tmp").code != 0 {
        return eprintln!("skipped: this system lets a test mount no small disk");
    }
    desk.write(
        "a.c",
        "#include <stdio.h>\nint a[2000000] = {1};\nint main(void) { printf(\"%d\", a[0]); }",
    );
    for (size, file) in [("40k", "a.py"), ("40k", "a.c"), ("4m", "a.py"), ("4m", "a.c")] {
        let line = format!(
            "unshare -rm sh -c 'mount -t tmpfs -o size={size} none tmp && \
             TMPDIR=$PWD/tmp DOSKA_CACHE=$PWD/tmp/cache doska submit one {file}'"
        );
        assert_no_verdict(&desk, desk.shell(&line), "no room left");
    }
}

#[test]
fn limits_that_the_judge_inherits_are_no_verdict() {
    for (ulimit, code, cause) in [
        (
            "-v 400000",
            "kept = b'x' * (230 << 20); spare = __import__('mmap').mmap(-1, 200 << 20)",
            "memory",
        ),
        ("-n 40", "kept = [open('/dev/null') for _ in range(50)]", "open files"),
        ("-f 4000", "open('notes', 'w').write('x' * (8 << 20))", "ulimit -f"),
    ] {
        let desk = desk_with("a.py", &format!("{code}\nprint(1)"));
        assert_no_verdict(
            &desk,
            desk.shell(&format!("ulimit {ulimit}; doska submit one a.py")),
            cause,
        );
        desk.doska("submit one a.py", "").answer();
    }
}

#[test]
fn a_complaint_on_a_healthy_machine_is_still_a_verdict() {
    let words =
        "No space left on device, too many open files, out of memory, cannot start a thread";
    let desk = desk_with("a.py", &format!("raise OSError({words:?})"));
    assert_eq!(desk.doska("submit one a.py", "").code, 1);
    desk.write("a.py", "import os\nos.kill(os.getpid(), 9)");
    assert_eq!(desk.doska("submit one a.py", "").code, 1);
}

#[test]
fn a_program_too_large_to_build_is_told_the_limit() {
    let desk =
        desk_with("a.c", "int a[100000000] = {1};\nint main(int n, char **v) { return a[n]; }");
    let ran = desk.doska("run one a.c", "");
    assert!(
        ran.code == 1 && ran.stdout.contains("256 MB") && !ran.stdout.contains("bug"),
        "{ran:?}"
    );
}

#[test]
fn a_solution_can_neither_read_nor_change_the_cache() {
    let desk = desk_with("a.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }");
    let run = |file: &str| desk.shell(&format!("DOSKA_CACHE=cache doska run one {file}"));
    run("a.c").answer();
    let entries = desk.path("cache/entries");
    let mut kept = fs::read_dir(&entries).unwrap().map(|entry| entry.unwrap().path());
    let build = kept.find(|path| path.to_string_lossy().contains("/build-")).unwrap();
    for deed in [
        format!("open({build:?})"),
        format!("open({build:?}, 'a')"),
        format!("os.listdir({entries:?})"),
        format!("open({:?}, 'w')", entries.join("new")),
    ] {
        desk.write("a.py", format!("import os\n{deed}\nprint(1)"));
        assert!(run("a.py").stdout.contains("PermissionError"), "{deed}");
    }
    desk.write("b.c", format!("#include {build:?}\nint main(void) {{}}"));
    assert!(run("b.c").stdout.contains("Permission denied"));
}

#[test]
fn a_signal_stops_the_build_of_the_precompiled_cpp_header() {
    let desk = desk_with("a.cpp", "int main() {}");
    let mut command = desk.command(env!("CARGO_BIN_EXE_doska"));
    command.args(["run", "one", "a.cpp"]).env("DOSKA_CACHE", desk.path("cache"));
    let run = command.env("TMPDIR", desk.path("tmp")).spawn().unwrap();
    wait_for(|| compiles(&desk).then_some(()));
    assert_ends_tidily(&desk, run, libc::SIGTERM);
    assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
}
