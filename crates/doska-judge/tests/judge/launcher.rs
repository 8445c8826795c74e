//! One program, started many times.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use doska_judge::problem::Limits;
use doska_judge::{Ending, Excess, Job, Language, Program, Source};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Does what its argument says, and then tells what it has found.
const PROGRAM: &str = r#"
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int forked, runs;
char block[1 << 20];
__attribute__((constructor)) static void before_main(void) {
    if ((forked = fork()) == 0) _exit(0);
    if (forked < 0 && (forked = vfork()) == 0) _exit(0);
}
static void fill(int files, int megabytes, int nameless) {
    for (char name[16]; files--;) {
        sprintf(name, "%d", files);
        FILE *file = fopen(name, "w");
        if (nameless) unlink(name);
        for (int left = megabytes; left--;) fwrite(block, sizeof block, 1, file);
        if (!nameless) fclose(file);
    }
    if (nameless) pause();
}
int main(int count, char **words) {
    int files = -2, given = 0;
    for (DIR *folder = opendir("."); readdir(folder);) files++;
    if (fscanf(fopen(files ? "given" : "/dev/stdin", "r"), "%d", &given) != 1) return 9;
    switch (words[1][0]) {
    case 'c': for (;;);
    case 'w': pause();
    case 'm': for (;;) { char *volatile kept = malloc(1 << 20); memset(kept, 1, 1 << 20); }
    case 'o': for (;;) fwrite(block, sizeof block, 1, stdout);
    case 'a': abort();
    case '1': fill(1, 33, 0); break;
    case '2': fill(3, 30, 0); break;
    case '3': fill(3, 30, 1); break;
    case '4': fill(1100, 0, 0); break;
    }
    fprintf(fopen("left", "w"), "%d", given);
    printf("forked %d, runs %d, files %d, given %d", forked, ++runs, files, given);
}"#;

#[test]
fn each_run_starts_clean_and_has_its_own_limits() {
    let [hasty, patient] = [200, 10_000].map(|milliseconds| {
        let cpu = Duration::from_millis(milliseconds);
        let limits = Limits { cpu, memory: 64 << 20, output: 1 << 20 };
        Program::compile(&Source::new(Language::named("c"), PROGRAM).unwrap(), &[], limits)
            .unwrap()
            .unwrap()
    });
    let [mut hasty, mut patient] = [&hasty, &patient].map(|program| program.launcher().unwrap());
    for (deed, ending) in [
        ("cpu", Ending::Stopped(Excess::Cpu)),
        ("wait", Ending::Stopped(Excess::Wall)),
        ("memory", Ending::Stopped(Excess::Memory)),
        ("output", Ending::Stopped(Excess::Output)),
        ("abort", Ending::Signal(libc::SIGABRT)),
        ("1 large file", Ending::Stopped(Excess::Scratch)),
        ("2 too much in all", Ending::Stopped(Excess::Scratch)),
        ("3 the same, removed but open", Ending::Stopped(Excess::Scratch)),
        ("4 too many files", Ending::Stopped(Excess::Scratch)),
    ] {
        let launcher = if ["cpu", "wait"].contains(&deed) { &mut hasty } else { &mut patient };
        let job = Job { arguments: &[deed], stdin: b"7", files: &[] };
        assert_eq!(launcher.run(&job, &NEVER).unwrap().ending, ending, "{deed}");
        let next = launcher.run(&Job { arguments: &["-"], ..job }, &NEVER).unwrap();
        assert_eq!(str::from_utf8(&next.stdout), Ok("forked -1, runs 1, files 0, given 7"));
    }

    let mut launcher = patient;
    let job = Job { arguments: &["-"], stdin: b"", files: &[("given", b"5")] };
    assert_eq!(launcher.run(&job, &NEVER).unwrap().ending, Ending::Exit(0));
    assert_eq!(launcher.file("left").unwrap().unwrap(), b"5");
    assert_eq!(launcher.file("absent").unwrap(), None);
    assert!(launcher.run(&Job { files: &[("../given", b"")], ..job }, &NEVER).is_err());
}
