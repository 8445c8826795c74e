//! The limits that the system keeps, behind those that the judge watches.

use doska::Lang;
use doska_words::say;
use rustix::process::{Resource, Rlimit, getrlimit};

use super::{Confined, Fill, Role};
use crate::problem::Limits;

/// Below the usual memory limit, so that endless recursion is reported as what it is.
const STACK: u64 = 128 << 20;
/// Thread stacks and allocators reserve far more than they touch, and only touched pages count.
const SPARE_ADDRESS_SPACE: u64 = 4 << 30;
const OPEN_FILES: u64 = 256;

impl Role {
    /// The largest file that it may write. An answer may be written to one.
    pub(crate) fn file_size(self, limits: &Limits) -> u64 {
        match self {
            Self::Solution | Self::Validator => limits.output.max(32 << 20),
            Self::Compiler => 256 << 20,
        }
    }

    /// What it may add to its scratch folder.
    pub(crate) fn quota(self, limits: &Limits) -> Fill {
        let files = if self == Self::Compiler { 20_000 } else { 1_000 };
        Fill { bytes: 2 * self.file_size(limits), files }
    }
}

/// What to tell the author of a solution that wrote too much.
pub(crate) fn scratch_note(limits: &Limits, lang: Lang) -> String {
    let (one, Fill { bytes, files }) =
        (Role::Solution.file_size(limits), Role::Solution.quota(limits));
    say!(lang, scratch_overfilled, one = one >> 20, all = bytes >> 20, files)
}

pub(super) fn limits_of(command: &Confined, limits: &Limits) -> Vec<(Resource, Rlimit)> {
    let within = |resource, soft: u64, hard: Option<u64>| {
        let inherited = getrlimit(resource).maximum;
        let maximum = hard.into_iter().chain(inherited).min();
        (resource, Rlimit { current: Some(soft.min(maximum.unwrap_or(soft))), maximum })
    };
    let fixed = |resource, value| within(resource, value, Some(value));
    let (role, seconds) = (command.role, limits.cpu.as_secs() + 1);
    let mut resources = vec![
        within(Resource::Cpu, seconds, Some(seconds + 1)),
        fixed(Resource::Fsize, role.file_size(limits)),
        fixed(Resource::Nofile, OPEN_FILES),
        fixed(Resource::Core, 0),
    ];
    if role != Role::Compiler {
        // Contest code often raises this itself, and must not fail for trying.
        resources.push(within(Resource::Stack, STACK, None));
    }
    // macOS refuses any limit below the hundreds of gigabytes that every process maps.
    if command.caps_address_space && cfg!(target_os = "linux") {
        // A compiler's children are not watched, so this is all that holds them.
        let spare = if role == Role::Compiler { limits.memory / 2 } else { SPARE_ADDRESS_SPACE };
        resources.push(fixed(Resource::As, limits.memory + spare));
    }
    resources
}
