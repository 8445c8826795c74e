//! What a running process has used, from `/proc`.

use std::fs;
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

/// The longest that any of its threads has been ready to run with no processor free.
pub(in crate::sandbox) fn time_in_queue(pid: Pid) -> Duration {
    let waits = thread_files(pid, "schedstat")
        .filter_map(|line| line.split_whitespace().nth(1)?.parse().ok());
    Duration::from_nanos(waits.max().unwrap_or(0))
}

fn thread_files(pid: Pid, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| read(thread.path().join(name)))
}

/// Whether a child's `ru_maxrss` is above `limit`. It starts at the size of the process that
/// forked the child, so it tells something only when it is above ours.
pub(in crate::sandbox) fn peaked_above(max_resident: u64, limit: u64) -> bool {
    let peak = max_resident << 10;
    peak > limit && usage(getpid()).is_none_or(|ours| peak > ours.peak_memory)
}
