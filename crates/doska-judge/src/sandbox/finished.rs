//! How a confined process ended.

use std::time::Duration;

use super::Excess;

/// What a compiler says when the system stops one of its children at a limit of ours.
const STOPPED_CHILDREN: [(&str, Excess); 5] = [
    ("file size limit exceeded", Excess::Scratch),
    ("cpu time limit exceeded", Excess::Cpu),
    ("out of memory allocating", Excess::Memory),
    ("memory exhausted", Excess::Memory),
    ("llvm error: out of memory", Excess::Memory),
];

/// How a process came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    Stopped(Excess),
}

/// All that a process left.
#[derive(Debug)]
pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub(crate) replies: Vec<u8>,
    pub cpu: Duration,
    /// Time in which it was seen to want no processor.
    pub(crate) asleep: Duration,
}

impl Finished {
    /// The end of all that it said, in lower case.
    pub(super) fn last_words(&self) -> String {
        let streams = [&self.stdout, &self.stderr, &self.replies];
        let ends = streams.map(|bytes| &bytes[bytes.len().saturating_sub(8 << 10)..]);
        String::from_utf8_lossy(&ends.join(&b'\n')).to_ascii_lowercase()
    }

    /// GCC takes a stopped child for a bug of its own, and asks for a report.
    pub(super) fn name_the_childs_limit(&mut self) {
        let words = self.last_words();
        if let Some((_, excess)) = STOPPED_CHILDREN.iter().find(|(sign, _)| words.contains(sign)) {
            self.ending = Ending::Stopped(*excess);
            self.stdout.clear();
            self.stderr.clear();
        }
    }
}
