//! One line of a language's plan: the command that it means, and what to say if that fails.

use std::path::Path;

use super::CompileError;
use crate::language::{Privileges, Toolchain};
use crate::sandbox::{Confined, Ending, Excess, Finished, Role};

pub(super) const TOO_LONG: &str = "error: compiling took too long";
pub(super) const TOO_LARGE: &str = "error: the compiled program is over the limit of 256 MB; \
    a large array with initial values is stored in it whole";

/// As in a shell, `line` may start with words such as `NAME=value`.
pub(super) fn command(
    toolchain: &Toolchain,
    role: Role,
    privileges: &Privileges,
    line: &str,
) -> Confined {
    let words = toolchain.words(&format!("{} {line}", privileges.env));
    let is_setting = |word: &&String| !word.starts_with('/');
    let (settings, words) = words.split_at(words.iter().take_while(is_setting).count());
    let mut command = Confined::new(role, Path::new(&words[0]))
        .args(&words[1..])
        .reads(toolchain.words(&format!("$build $prepared $more {}", privileges.reads)))
        .with_spare_memory(privileges.spare_megabytes << 20);
    for (name, value) in settings.iter().filter_map(|it| it.split_once('=')) {
        command = command.env(name, value);
    }
    if privileges.any_address_space { command.with_any_address_space() } else { command }
}

pub(super) fn complaint(finished: &Finished) -> CompileError {
    let words =
        [&finished.stdout, &finished.stderr].map(|out| String::from_utf8_lossy(out)).concat();
    let ending = match finished.ending {
        Ending::Exit(_) => "",
        Ending::Stopped(Excess::Output) => "error: the compiler printed too much",
        Ending::Stopped(Excess::Cpu | Excess::Wall) => TOO_LONG,
        Ending::Stopped(Excess::Scratch) => TOO_LARGE,
        Ending::Stopped(_) => "error: compiling took too much memory",
        Ending::Signal(_) => "error: the compiler crashed",
    };
    CompileError(format!("{words}{ending}"))
}
