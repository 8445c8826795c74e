//! What only the judge itself can ask of the sandbox, tried on the shell.

use std::sync::atomic::AtomicBool;

use super::*;

fn shell(line: &str) -> Confined {
    Confined::new(Role::Solution, Path::new("/bin/sh")).args(["-c", line])
}

fn run(launcher: &mut Launcher, stdin: &str) -> (Ending, String) {
    let job = Job { stdin: stdin.as_bytes(), ..Job::default() };
    let finished = launcher.run(&job, &AtomicBool::new(false)).unwrap();
    (finished.ending, String::from_utf8(finished.stdout).unwrap())
}

#[test]
fn a_test_and_its_answer_may_be_in_files() {
    let line = "read word < input.txt; echo printed; case $word in \
        file) echo written > output.txt;; long) printf %2000s > output.txt;; esac";
    let command = shell(line).with_files(Some("input.txt"), Some("output.txt"));
    let mut launcher =
        Launcher::new(&command, &Limits { output: 1000, ..Limits::default() }).unwrap();
    assert_eq!(run(&mut launcher, "file\n"), (Ending::Exit(0), "written\n".to_owned()));
    assert_eq!(run(&mut launcher, "stream\n"), (Ending::Exit(0), "printed\n".to_owned()));
    assert_eq!(run(&mut launcher, "long\n").0, Ending::Stopped(Excess::Output));
}

#[test]
#[cfg(target_os = "linux")]
fn proc_self_means_the_confined_process() {
    let line = "read id rest < /proc/self/stat; [ $id = $$ ] && echo own; \
        read id rest < /proc/$PPID/stat || echo refused";
    let command = shell(line).reads(["/proc/self/stat"]);
    let mut launcher = Launcher::new(&command, &Limits::default()).unwrap();
    for _ in 0..2 {
        assert_eq!(run(&mut launcher, "").1, "own\nrefused\n");
    }
}

#[test]
fn a_program_that_cannot_start_is_an_error() {
    let command = Confined::new(Role::Solution, Path::new("/no/such/program"));
    let scratch = scratch_folder().unwrap();
    let Err(JudgeError::System(error)) = command.spawn(scratch.path(), &Limits::default()) else {
        panic!("it started");
    };
    assert_eq!(error.kind(), std::io::ErrorKind::NotFound);
}
