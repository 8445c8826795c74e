//! What a running process has used, from `/proc`.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

use rustix::process::{Pid, getpid};

use crate::sandbox::watch::Usage;

/// `None` once the process has ended.
pub(in crate::sandbox) fn usage(pid: Pid) -> Option<Usage> {
    let status = read(format!("/proc/{pid}/status"))?;
    // A process whose first thread has gone shows its memory only under the other threads.
    let peak = field(&status, "VmHWM:")
        .or_else(|| thread_files(pid, "status").find_map(|status| field(&status, "VmHWM:")))?;
    let threads = field(&status, "Threads:")?;
    Some(Usage { cpu: cpu_time(pid)?, peak_memory: peak << 10, threads })
}

/// These files hold the process's name, which need not be text.
fn read(path: impl AsRef<Path>) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}

fn field(status: &str, name: &str) -> Option<u64> {
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    value.split_whitespace().next()?.parse().ok()
}

fn cpu_time(pid: Pid) -> Option<Duration> {
    let stat = read(format!("/proc/{pid}/stat"))?;
    // The process chooses its name, which is in brackets and may hold anything.
    let (_, after_name) = stat.rsplit_once(')')?;
    let user_and_system = after_name.split_whitespace().skip(11).take(2);
    let ticks: u64 = user_and_system.map(|ticks| ticks.parse::<u64>().ok()).sum::<Option<_>>()?;
    Some(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()))
}

/// Whether a thread of it, or of a process that it started, runs or waits for a processor or a disk.
pub(in crate::sandbox) fn is_busy(pid: Pid) -> bool {
    let works =
        |stat: String| stat.rsplit_once(") ").is_some_and(|(_, it)| it.starts_with(['R', 'D']));
    let any_busy = |children: String| {
        children.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).any(is_busy)
    };
    thread_files(pid, "stat").any(works) || thread_files(pid, "children").any(any_busy)
}

/// The size of the files of `folder` that it has removed and holds open.
pub(in crate::sandbox) fn nameless_bytes(pid: Pid, folder: &Path) -> u64 {
    let device = fs::metadata(folder).map(|about| about.dev()).ok();
    let open = fs::read_dir(format!("/proc/{pid}/fd")).into_iter().flatten().flatten();
    let sizes: HashMap<_, _> = (open.filter_map(|file| fs::metadata(file.path()).ok()))
        .filter(|about| about.nlink() == 0 && Some(about.dev()) == device)
        .map(|about| (about.ino(), about.len()))
        .collect();
    sizes.values().sum()
}

fn thread_files(pid: Pid, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| read(thread.path().join(name)))
}

/// Whether a child's `ru_maxrss` is above `limit`. It starts at the size of the process that
/// started the child, so it tells something only when it is above ours.
pub(in crate::sandbox) fn peaked_above(max_resident: u64, limit: u64) -> bool {
    let peak = max_resident << 10;
    peak > limit && usage(getpid()).is_none_or(|ours| peak > ours.peak_memory)
}
