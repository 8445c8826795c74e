//! Leaving no folder and no process behind on Ctrl-C, `kill` or a closed terminal.
//!
//! Whatever must not outlive the command is listed here while it exists. The code that owns it
//! never has to notice a signal, unless it wants to [`catch`] one.

use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock, RwLockReadGuard};
use std::{env, fs, io, thread};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, signal_name};

/// Removes its arguments, and ends by the signal named in `$0`.
const LAST_WORDS: &str =
    r#"trap '' HUP INT TERM; rm -rf -- "$@" 2>/dev/null; trap - "$0"; kill -s "$0" $$"#;

static OWNS_SIGNALS: AtomicBool = AtomicBool::new(false);
static CATCHING: AtomicBool = AtomicBool::new(false);
static CAUGHT: AtomicBool = AtomicBool::new(false);
static LISTED: Mutex<BTreeMap<u64, Thing>> = Mutex::new(BTreeMap::new());
static STARTING: RwLock<()> = RwLock::new(());

enum Thing {
    Path(PathBuf),
    Group(Pid),
}

/// Keeps something on the list until it is dropped.
#[derive(Debug)]
pub struct Listed(u64);

impl Listed {
    /// A file or a folder to be removed.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        Self::new(Thing::Path(path.into()))
    }

    /// A process group to be killed.
    pub(crate) fn group(leader: Pid) -> Self {
        Self::new(Thing::Group(leader))
    }

    fn new(thing: Thing) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        listen();
        let number = COUNT.fetch_add(1, SeqCst);
        listed().insert(number, thing);
        Self(number)
    }
}

impl Drop for Listed {
    fn drop(&mut self) {
        listed().remove(&self.0);
    }
}

/// Runs a whole command. Outside of this, signals are left to the program that we are a part of.
pub fn tidily<T>(command: impl FnOnce() -> T) -> T {
    OWNS_SIGNALS.store(true, SeqCst);
    let outcome = command();
    // Other threads may still be at work.
    kill_groups(&listed()).iter().for_each(remove);
    outcome
}

/// To be held from a process's start until it is listed. A signal waits for that, or it would miss
/// the children that the process has had time to start.
pub(crate) fn starting() -> RwLockReadGuard<'static, ()> {
    listen();
    STARTING.read().unwrap_or_else(PoisonError::into_inner)
}

/// As [`Command::output`], for a tool of ours that may take a while and start others.
pub(crate) fn output_of(tool: &mut Command) -> io::Result<Output> {
    let starting = starting();
    let child = tool.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let _listed = Listed::group(Pid::from_child(&child));
    drop(starting);
    child.wait_with_output()
}

/// While this lives, the first Ctrl-C or `kill` only sets a flag.
pub struct Catch(());

/// For a command that has something to say or do before it ends.
pub fn catch() -> Catch {
    CATCHING.store(true, SeqCst);
    listen();
    Catch(())
}

impl Catch {
    /// Set once the signal has come.
    pub fn flag(&self) -> &'static AtomicBool {
        &CAUGHT
    }
}

impl Drop for Catch {
    fn drop(&mut self) {
        CATCHING.store(false, SeqCst);
    }
}

fn listed() -> MutexGuard<'static, BTreeMap<u64, Thing>> {
    LISTED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Only once there is something to tidy, so that a quick command starts no thread.
pub(crate) fn listen() {
    static LISTENING: Once = Once::new();
    if !OWNS_SIGNALS.load(SeqCst) {
        return;
    }
    LISTENING.call_once(|| {
        // If any step fails, a signal keeps its default action, and still stops us.
        let Ok(mut signals) = Signals::new([0; 0]) else { return };
        let handle = signals.handle();
        let wait = move || signals.forever().for_each(on_signal);
        if thread::Builder::new().spawn(wait).is_ok() {
            let hang_up = Some(SIGHUP).filter(|_| !crate::sandbox::ignores_hang_up());
            for signal in [SIGINT, SIGTERM, SIGXFSZ].into_iter().chain(hang_up) {
                let _ = handle.add_signal(signal);
            }
        }
    });
}

fn on_signal(signal: i32) {
    if signal == SIGXFSZ {
        // The write that passed `ulimit -f` fails, and is reported like any other.
        return;
    }
    if signal != SIGHUP && CATCHING.load(SeqCst) && !CAUGHT.swap(true, SeqCst) {
        return;
    }
    // Held to the end, so that no thread reports on a process that is killed here.
    let (_none_start, listed) = (STARTING.write(), listed());
    let paths = kill_groups(&listed);
    if !paths.is_empty() {
        // Other threads may be filling these folders, or about to publish one. Only `exec` ends
        // them all and lets this process go on.
        let name = signal_name(signal).unwrap_or_default().trim_start_matches("SIG");
        let mut tools = std::ffi::OsString::from("/usr/bin:/bin:");
        tools.push(env::var_os("PATH").unwrap_or_default());
        let mut shell = Command::new("/bin/sh");
        let _ = shell.args(["-c", LAST_WORDS, name]).args(&paths).env("PATH", tools).exec();
    }
    let _ = emulate_default_handler(signal);
}

/// Returns the paths, which nothing that was confined can write any more.
fn kill_groups(listed: &BTreeMap<u64, Thing>) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for thing in listed.values() {
        match thing {
            Thing::Path(path) => paths.push(path.clone()),
            Thing::Group(leader) => _ = kill_process_group(*leader, Signal::KILL),
        }
    }
    paths
}

fn remove(path: &PathBuf) {
    let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
}
