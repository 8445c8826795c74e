//! The seccomp filter: a list of what is allowed. Anything else fails with `EPERM`.
//!
//! It fails rather than kills because runtimes try things that they can do without: glibc asks a
//! socket for the user's name before it reads a file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use libc::*;

use super::filter::{Filter, OWN_PID, Rule, Test};
use crate::sandbox::Role;

/// `PR_SVE_SET_VL` and `PR_SVE_GET_VL`. Java on ARM needs to know the length of its vectors.
const VECTOR_LENGTH: [c_int; 2] = [50, 51];

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // Files. Landlock decides which.
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_mkdirat,
    SYS_unlinkat, SYS_renameat2, SYS_execve,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync,
    SYS_membarrier,
    // Threads and waiting.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_getcpu, SYS_nanosleep, SYS_clock_nanosleep, SYS_ppoll, SYS_pselect6,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_restart_syscall,
    SYS_exit, SYS_exit_group,
    // Its own signals and timers.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_getitimer, SYS_setitimer,
    // Facts.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getrandom,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_uname, SYS_sysinfo,
];

/// Older spellings of the same, which newer processors never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALWAYS_HERE: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_dup2, SYS_pipe, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_poll, SYS_select, SYS_epoll_wait,
    SYS_pause, SYS_alarm, SYS_time, SYS_getrlimit, SYS_setrlimit, SYS_arch_prctl,
];
/// `renameat`, `getrlimit` and `setrlimit`, which the `libc` crate does not name everywhere.
#[cfg(not(target_arch = "x86_64"))]
const ALWAYS_HERE: &[c_long] = &[38, 163, 164];

/// Starting and awaiting programs. None can leave the process group, which is killed as one.
const FOR_COMPILERS: &[c_long] = &[
    SYS_wait4,
    SYS_waitid,
    SYS_fallocate,
    // Rust's `Command` hears of a failed start over a pair of sockets.
    SYS_socketpair,
    SYS_recvfrom,
    #[cfg(target_arch = "x86_64")]
    SYS_fork,
    #[cfg(target_arch = "x86_64")]
    SYS_vfork,
];

/// `None` on a processor that the filter cannot be built for.
pub(super) fn filter(role: Role) -> Option<&'static Filter> {
    static FILTERS: LazyLock<[Option<Filter>; 3]> =
        LazyLock::new(|| Role::ALL.map(|role| Filter::new(&rules(role))));
    FILTERS[role as usize].as_ref()
}

pub(super) fn rules(role: Role) -> BTreeMap<c_long, Rule> {
    let mut rules = conditional_calls(role);
    if role == Role::Validator {
        // Streams alone, which cannot be pointed at any other address.
        rules.insert(SYS_socketpair, one_of(1, &[SOCK_STREAM, SOCK_STREAM | SOCK_CLOEXEC]));
    }
    // A filter cannot read the flags of `clone3`. Told that there is no such call, and only then,
    // glibc starts its threads with `clone`.
    rules.insert(SYS_clone3, Rule::Fail(ENOSYS));
    let for_role = if role == Role::Compiler { FOR_COMPILERS } else { &[] };
    rules.extend([ALWAYS, ALWAYS_HERE, for_role].concat().into_iter().map(|it| (it, Rule::Allow)));
    rules
}

fn conditional_calls(role: Role) -> BTreeMap<c_long, Rule> {
    let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    let clone = match role {
        Role::Solution | Role::Validator => Test::masked(0, CLONE_THREAD, CLONE_THREAD),
        Role::Compiler => Test::masked(0, namespaces, 0),
    };
    // Before Linux 6.2, Landlock let a file that is opened for reading be truncated.
    let open = |flags| {
        let harmless = [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)];
        any_of(harmless.map(|(mask, value)| Test::masked(flags, mask, value)))
    };
    // `F_SETOWN` is left out: it would have the kernel send signals to another process.
    let fcntl = [F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC];
    let ioctl =
        [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|code| code as c_int);
    // `SIGKILL` then always comes from outside, and is no fault of the solution's.
    let to_itself = |signal| Rule::When {
        none_of: vec![Test::equal(signal, SIGKILL)],
        any_of: vec![Test::equal(0, OWN_PID)],
    };
    BTreeMap::from([
        (SYS_clone, any_of([clone])),
        (SYS_openat, open(2)),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, open(1)),
        (SYS_fcntl, one_of(1, &fcntl)),
        (SYS_ioctl, one_of(1, &ioctl)),
        (SYS_prctl, one_of(0, &[[PR_SET_NAME, PR_GET_NAME], VECTOR_LENGTH].concat())),
        // .NET does so for each of its threads, and gives up if it cannot.
        (SYS_sched_setaffinity, one_of(0, &[0])),
        (SYS_prlimit64, one_of(0, &[0])),
        (SYS_kill, to_itself(1)),
        (SYS_tgkill, to_itself(2)),
    ])
}

fn any_of(tests: impl IntoIterator<Item = Test>) -> Rule {
    Rule::When { none_of: Vec::new(), any_of: tests.into_iter().collect() }
}

fn one_of(argument: u32, values: &[c_int]) -> Rule {
    any_of(values.iter().map(|&value| Test::equal(argument, value)))
}
