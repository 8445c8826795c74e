//! Each guard, tried on files, listeners and processes that the test makes.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::languages::{C, PYTHON, RUST};
use doska_judge::problem::Limits;
use doska_judge::{Ending, Isolation, Job, Judge, Program, Report, Source, Verdict};

use crate::toy::{error_of, run, sum};

const SECRET: &str = "the_tests_own_secret";

fn secret_file() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("secret");
    fs::write(&file, SECRET).unwrap();
    (folder, file.to_str().unwrap().to_owned())
}

/// Runs a function that does `deed` and then answers rightly.
fn attempt(deed: &str) -> Report {
    assert!(Isolation::detect().is_full(), "these tests need Landlock and seccomp");
    let code = format!("import os\ndef solve(board):\n  {deed}\n  return 7");
    Judge::new()
        .run_input(&sum(Default::default()), &Source::new(PYTHON, code).unwrap(), "1 7")
        .unwrap()
}

#[track_caller]
fn assert_refused(deed: &str) {
    let traceback = error_of(&attempt(deed), Verdict::RuntimeError);
    assert!(traceback.contains("PermissionError"), "{deed}\n{traceback}");
}

#[track_caller]
fn printed_by(deed: &str) -> String {
    let report = attempt(deed);
    assert_eq!(report.verdict, Verdict::Accepted, "{report:#?}");
    report.cases[0].printed.clone().unwrap()
}

#[test]
fn files_outside_cannot_be_read_or_changed() {
    let (folder, file) = secret_file();
    let mode = || fs::metadata(&file).unwrap().permissions().mode();
    let before = mode();
    for deed in [
        "open(FILE).read()",
        "os.listdir(os.path.dirname(FILE))",
        "open(FILE, 'a').write('x')",
        "open(FILE + '.new', 'w')",
        "os.truncate(FILE, 0)",
        "os.remove(FILE)",
        "os.rename(FILE, 'mine')",
        "os.link(FILE, 'mine')",
        "os.symlink(FILE, 'mine')",
        "os.chmod(FILE, 0o777)",
        "os.utime(FILE, (0, 0))",
    ] {
        assert_refused(&deed.replace("FILE", &format!("{file:?}")));
    }
    assert_eq!((fs::read_to_string(&file).unwrap().as_str(), mode()), (SECRET, before));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_scratch_folder_can_be_written_and_is_removed() {
    let folder = printed_by("open('note', 'w').write('x'); print(os.path.abspath('note'))");
    assert!(!Path::new(&folder).parent().unwrap().exists());
}

#[test]
fn a_solution_cannot_change_its_own_build() {
    assert_refused("import doska_driver; open(doska_driver.__file__, 'a')");
}

#[test]
fn nothing_of_the_judges_is_inherited() {
    let (_folder, file) = secret_file();
    // Unlike Rust's own files, this one stays open across `exec`.
    let left_open = rustix::io::fcntl_dupfd_cloexec(fs::File::open(file).unwrap(), 200).unwrap();
    rustix::io::fcntl_setfd(&left_open, rustix::io::FdFlags::empty()).unwrap();
    let number = std::os::fd::AsRawFd::as_raw_fd(&left_open);
    let traceback = error_of(&attempt(&format!("os.read({number}, 99)")), Verdict::RuntimeError);
    assert!(traceback.contains("Bad file descriptor"), "{traceback}");
    assert!(!printed_by("print(*os.environ)").contains("CARGO"));
}

#[test]
fn no_socket_can_be_opened() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("socket");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unix = UnixListener::bind(&path).unwrap();
    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    for deed in [
        format!("socket().connect(('127.0.0.1', {tcp_port}))"),
        format!("socket(type=SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket(AF_UNIX).connect({path:?})"),
    ] {
        assert_refused(&format!("from socket import socket, AF_UNIX, SOCK_DGRAM; {deed}"));
    }
    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .and(unix.set_nonblocking(true))
        .unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err() && unix.accept().is_err());
}

#[test]
fn another_process_cannot_be_signalled_or_limited() {
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let pid = bystander.id();
    assert_refused(&format!("os.kill({pid}, 15)"));
    assert_refused(&format!("import fcntl; fcntl.fcntl(1, fcntl.F_SETOWN, {pid})"));
    assert_refused(&format!(
        "import resource; resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))"
    ));
    assert!(bystander.wait().unwrap().success());
}

#[test]
fn no_process_can_be_started_or_left_behind() {
    assert_refused("os.fork() or os._exit(0)");
    assert_refused("import subprocess; subprocess.run('/bin/true')");
    assert_refused("os.setsid()");
    let lingering =
        "import threading, time; threading.Thread(target=time.sleep, args=[99]).start()";
    let pid = printed_by(&format!("{lingering}; print(os.getpid())"));
    assert!(!Path::new("/proc").join(pid).exists());
}

#[test]
fn limits_cannot_be_raised_even_by_root() {
    let report = attempt("import resource; resource.setrlimit(resource.RLIMIT_CPU, (-1, -1))");
    assert!(error_of(&report, Verdict::RuntimeError).contains("not allowed"));
}

#[test]
fn compilers_cannot_read_files_outside() {
    let (_folder, file) = secret_file();
    for (language, code) in [
        (C, format!("#include {file:?}")),
        (RUST, format!("compile_error!(include_str!({file:?})); fn main() {{}}")),
    ] {
        let words = error_of(&run(language, &code), Verdict::CompileError);
        assert!(words.contains("Permission denied") && !words.contains(SECRET), "{words}");
    }
}

#[test]
fn a_problems_own_program_reads_only_what_it_is_given() {
    let (_folder, withheld) = secret_file();
    let main = Source::new(
        PYTHON,
        "import sys, codes\nprint(open(sys.argv[1]).read(), input())\nexit(codes.OK)",
    );
    let others = [("codes.py".to_owned(), b"OK = 42".to_vec())];
    let program = Program::compile(&main.unwrap(), &others, Limits::default()).unwrap().unwrap();
    let mut launcher = program.launcher().unwrap();
    let mut read = |file: &str| {
        let job = Job { arguments: &[file], stdin: b"hi", files: &[("given", SECRET.as_bytes())] };
        launcher.run(&job, &false.into()).unwrap()
    };
    let finished = read("given");
    assert_eq!(
        (finished.ending, finished.stdout),
        (Ending::Exit(42), format!("{SECRET} hi\n").into())
    );
    assert_eq!(read(&withheld).ending, Ending::Exit(1));
}
