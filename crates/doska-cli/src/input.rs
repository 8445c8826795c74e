//! Reading a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::path::Path;

use doska::Lang;
use doska::text::{self, ParseError};
use doska_words::say;

use crate::failure::Failure;
use crate::snippet;

/// The largest file that is read whole.
const MAX_INPUT_BYTES: u64 = 512 << 20;

/// Enough of a stream to tell that it is not text.
const FIRST_BYTES: u64 = 4096;

/// A file's bytes, with the name that errors call it by.
pub(crate) struct Input {
    name: String,
    bytes: Vec<u8>,
    lang: Lang,
}

impl Input {
    /// Reads `path`. No path, or `-`, is standard input.
    pub(crate) fn read(path: Option<&Path>, lang: Lang) -> Result<Self, Failure> {
        let (name, file) = open(path, lang)?;
        if file.is_terminal() {
            eprintln!("{}", say!(lang, paste_the_puzzle));
        }
        let bytes = read_within_limit(file).map_err(|error| unreadable(&name, &error, lang))?;
        Ok(Self { name, bytes, lang })
    }

    /// Runs a reader over the text. Its error comes back with a picture of the place.
    pub(crate) fn parse<T>(
        self,
        reader: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<T, Failure> {
        let Self { name, bytes, lang } = self;
        let text = text::decode(&bytes).map_err(|error| refused(&name, &error, lang))?;
        reader(&text)
            .map_err(|error| Failure::Annotated(snippet::render(&name, &text, &error, lang)))
    }
}

/// Opens `path` for a reader that streams, and names it. No path, or `-`, is standard input.
pub(crate) fn open(path: Option<&Path>, lang: Lang) -> Result<(String, File), Failure> {
    let (name, file) = match path.filter(|path| path.as_os_str() != "-") {
        Some(path) => (path.display().to_string(), File::open(path)),
        None => ("<stdin>".to_owned(), io::stdin().as_fd().try_clone_to_owned().map(File::from)),
    };
    let file = file.map_err(|error| unreadable(&name, &error, lang))?;
    Ok((name, file))
}

/// The failure for a whole file or a flag's value, in which a line and a column would mean nothing.
pub(crate) fn refused(name: &str, error: &ParseError, lang: Lang) -> Failure {
    let hint = error.hint(lang).map(|hint| format!("; {hint}")).unwrap_or_default();
    Failure::BadInput(format!("{name}: {}{hint}", error.cause(lang)))
}

/// The failure for a file that cannot be opened or read.
pub(crate) fn unreadable(name: &str, error: &io::Error, lang: Lang) -> Failure {
    let why = match error.kind() {
        io::ErrorKind::NotFound => say!(lang, io_no_file),
        io::ErrorKind::IsADirectory => say!(lang, io_is_folder),
        io::ErrorKind::PermissionDenied => say!(lang, io_denied),
        io::ErrorKind::OutOfMemory => say!(lang, io_no_memory),
        io::ErrorKind::FileTooLarge => say!(lang, io_too_large, megabytes = MAX_INPUT_BYTES >> 20),
        _ => error.to_string(),
    };
    Failure::BadInput(say!(lang, unreadable_file, name, why))
}

/// Reads to the end, or only the start of what is not text.
fn read_within_limit(mut file: File) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    if size > MAX_INPUT_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    let first = file.by_ref().take(FIRST_BYTES).read_to_end(&mut bytes)?;
    // A terminal would wait for a second Ctrl-D if it were read again.
    if (first as u64) < FIRST_BYTES || text::decode(&bytes).is_err() {
        return Ok(bytes);
    }
    // Growing by hand keeps an endless stream from doubling past the limit.
    let mut room = size.max(FIRST_BYTES);
    loop {
        room = room.min(MAX_INPUT_BYTES + 1 - bytes.len() as u64);
        bytes.try_reserve_exact(room as usize)?;
        if (file.by_ref().take(room).read_to_end(&mut bytes)? as u64) < room {
            return Ok(bytes);
        }
        if bytes.len() as u64 > MAX_INPUT_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        room = bytes.len() as u64;
    }
}
