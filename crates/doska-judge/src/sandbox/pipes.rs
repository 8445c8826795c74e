//! Our ends of a child's pipes. Neither ever blocks, whatever the child does.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;

use rustix::event::{PollFd, PollFlags};
use rustix::io::ioctl_fionbio;

fn non_blocking(pipe: impl Into<OwnedFd>) -> io::Result<Option<File>> {
    let pipe = pipe.into();
    ioctl_fionbio(&pipe, true)?;
    Ok(Some(pipe.into()))
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

/// Bytes on their way to the child.
pub(crate) struct Feed {
    pipe: Option<File>,
    waiting: VecDeque<u8>,
    ends: bool,
}

impl Feed {
    pub(super) fn new(pipe: impl Into<OwnedFd>) -> io::Result<Self> {
        Ok(Self { pipe: non_blocking(pipe)?, waiting: VecDeque::new(), ends: false })
    }

    pub(crate) fn send(&mut self, bytes: &[u8]) {
        self.waiting.extend(bytes);
    }

    /// Closes the pipe once all that was sent is through.
    pub(crate) fn end(&mut self) {
        self.ends = true;
    }

    pub(super) fn interest(&self) -> Option<PollFd<'_>> {
        let pipe = self.pipe.as_ref().filter(|_| !self.waiting.is_empty())?;
        Some(PollFd::new(pipe, PollFlags::OUT))
    }

    pub(super) fn advance(&mut self) {
        while let Some(pipe) = self.pipe.as_mut().filter(|_| !self.waiting.is_empty()) {
            match pipe.write(self.waiting.as_slices().0) {
                Ok(written) => drop(self.waiting.drain(..written)),
                Err(error) if is_transient(&error) => return,
                // A child need not read all of its input.
                Err(_) => self.pipe = None,
            }
        }
        if self.ends {
            self.pipe = None;
        }
    }
}

/// Bytes that came from the child.
pub(crate) struct Drain {
    pipe: Option<File>,
    pub(crate) bytes: Vec<u8>,
}

impl Drain {
    /// The most that is read at once, so that the limits are checked between reads.
    const GULP: u64 = 1 << 16;

    pub(super) fn new(pipe: impl Into<OwnedFd>) -> io::Result<Self> {
        Ok(Self { pipe: non_blocking(pipe)?, bytes: Vec::new() })
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.pipe.is_none()
    }

    pub(super) fn interest(&self) -> Option<PollFd<'_>> {
        Some(PollFd::new(self.pipe.as_ref()?, PollFlags::IN))
    }

    /// Returns whether there may be more to read at once.
    pub(super) fn advance(&mut self) -> bool {
        let Some(pipe) = &self.pipe else { return false };
        match pipe.take(Self::GULP).read_to_end(&mut self.bytes) {
            Ok(read) if read as u64 == Self::GULP => return true,
            Err(error) if is_transient(&error) => {}
            _ => self.pipe = None,
        }
        false
    }
}
