//! The Landlock rules: read the runtime, write the scratch folder.

use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope,
};
use rustix::fs::{Mode, OFlags, open};
use rustix::io::Errno;

use crate::sandbox::Role;

/// Older kernels enforce what they know of it, and seccomp covers the rest.
const VERSION: ABI = ABI::V6;

/// What any program needs in order to start: the loader and shared libraries.
const LIBRARIES: &[&str] = &[
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/etc/ld.so.cache",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/home/linuxbrew/.linuxbrew/lib",
    "/dev/random",
    "/dev/urandom",
];

pub(super) fn is_supported() -> bool {
    let created = Ruleset::default().handle_access(AccessFs::Execute).and_then(Ruleset::create);
    created.is_ok_and(|ruleset| Option::<OwnedFd>::from(ruleset).is_some())
}

pub(super) fn ruleset(role: Role, readable: &[&PathBuf], scratch: &Path) -> io::Result<OwnedFd> {
    let edit = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    // With plain files alone in it, a scratch folder can always be removed.
    let mut in_scratch = edit | AccessFs::ReadDir | AccessFs::MakeReg | AccessFs::RemoveFile;
    if role == Role::Compiler {
        in_scratch |= AccessFs::MakeDir | AccessFs::RemoveDir | AccessFs::Refer;
    }
    let readable = LIBRARIES.iter().map(Path::new).chain(readable.iter().map(|it| it.as_path()));
    let rules = readable.map(|path| (path, AccessFs::from_read(VERSION)));
    let mut ruleset = refusing_all().map_err(io::Error::other)?;
    for (path, access) in rules.chain([(Path::new("/dev/null"), edit), (scratch, in_scratch)]) {
        match open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
            // The crate leaves out the rights that only a folder can have.
            Ok(file) => {
                ruleset =
                    ruleset.add_rule(PathBeneath::new(file, access)).map_err(io::Error::other)?;
            }
            // A rule that was skipped for want of a descriptor would fail a right solution.
            Err(error @ (Errno::MFILE | Errno::NFILE | Errno::NOMEM)) => return Err(error.into()),
            Err(_) => {}
        }
    }
    Option::from(ruleset).ok_or_else(|| io::Error::other("Landlock refused the rules"))
}

fn refusing_all() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()
}
