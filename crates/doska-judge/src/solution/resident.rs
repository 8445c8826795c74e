//! Compilers that stay running between builds, where most of a build's time is their start.
//!
//! One is confined like any compiler, and its folder holds one source at a time. It is only a
//! shortcut: whatever fails in it is built again in the usual way.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::harness::Harness;
use super::kept::write_files;
use super::{Screened, protocol};
use crate::JudgeError;
use crate::problem::Limits;
use crate::sandbox::Confined;

/// One that nobody has used for this long gives its memory back.
const IDLE: Duration = Duration::from_secs(600);

static HOUSE: Mutex<Option<House>> = Mutex::new(None);

struct House {
    /// By their commands, with the time of their last build.
    idle: BTreeMap<String, (Harness, Instant)>,
    /// A process ends with the thread that started it, so one thread starts them all.
    keeper: Sender<Start>,
}

type Start = (Confined, Limits, Sender<Result<Harness, JudgeError>>);

/// Keeps compilers running until `work` ends. It is for a server, of which a process has one.
pub fn with_resident_compilers<T>(work: impl FnOnce() -> T) -> T {
    let (keeper, starts) = mpsc::channel();
    if thread::Builder::new().spawn(move || keep(&starts)).is_ok() {
        *house() = Some(House { idle: BTreeMap::new(), keeper });
    }
    let outcome = work();
    *house() = None;
    outcome
}

fn house() -> MutexGuard<'static, Option<House>> {
    HOUSE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn keep(starts: &Receiver<Start>) {
    loop {
        match starts.recv_timeout(IDLE / 10) {
            Ok((command, limits, back)) => drop(back.send(Harness::start(&command, &limits))),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if let Some(house) = &mut *house() {
            house.idle.retain(|_, (_, used)| used.elapsed() < IDLE);
        }
    }
}

/// A compiler that is ours for one build.
pub(super) struct Resident {
    name: String,
    harness: Harness,
    limits: Limits,
}

impl Resident {
    /// The one that is idle, or else a new one. `None` where compilers are not kept.
    pub(super) fn of(command: Confined, limits: Limits) -> Option<Self> {
        let name = format!("{command:?}");
        let (idle, keeper) =
            house().as_mut().map(|it| (it.idle.remove(&name), it.keeper.clone()))?;
        let harness = idle.map(|(harness, _)| harness).or_else(|| {
            let (back, started) = mpsc::channel();
            keeper.send((command, limits, back)).ok()?;
            started.recv().ok()?.ok()
        })?;
        Some(Self { name, harness, limits })
    }

    /// Whether it built `files`. If so, what it made is in `folder`.
    pub(super) fn build<'a>(
        mut self,
        files: impl IntoIterator<Item = (&'a String, &'a [u8])>,
        arguments: &[String],
        folder: &Path,
        cancel: &AtomicBool,
    ) -> Result<bool, JudgeError> {
        write_files(self.harness.scratch.path(), files)?;
        self.harness.send(&protocol::request(&arguments.join("\n"), false));
        let is_built = match self.harness.receive(&self.limits, cancel)? {
            Screened::Answer(_) => true,
            Screened::Exception | Screened::Exit(_) => false,
            Screened::Slow | Screened::Broken => return Ok(false),
        };
        if is_built {
            move_files(self.harness.scratch.path(), folder)?;
        }
        self.harness.scratch.empty()?;
        if let Some(house) = &mut *house() {
            house.idle.insert(self.name, (self.harness, Instant::now()));
        }
        Ok(is_built)
    }
}

/// Those at the top, which are all that is kept of any build.
fn move_files(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::rename(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
