//! The Landlock rules: read the runtime, write the scratch folder.

use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};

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
    let ruleset = build(role, readable, scratch).map_err(io::Error::other)?;
    ruleset.ok_or_else(|| io::Error::other("Landlock refused the rules"))
}

fn build(
    role: Role,
    readable: &[&PathBuf],
    scratch: &Path,
) -> Result<Option<OwnedFd>, RulesetError> {
    let read = AccessFs::from_read(VERSION);
    let edit = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    // With plain files alone in it, a scratch folder can always be removed.
    let mut in_scratch = edit | AccessFs::ReadDir | AccessFs::MakeReg | AccessFs::RemoveFile;
    if role == Role::Compiler {
        in_scratch |= AccessFs::MakeDir | AccessFs::RemoveDir | AccessFs::Refer;
    }
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(LIBRARIES, read))?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], edit))?
        .add_rules(path_beneath_rules([scratch], in_scratch))?;
    Ok(ruleset.into())
}
