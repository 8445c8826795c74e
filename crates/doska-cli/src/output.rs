//! Writing answers and files.

use std::borrow::Cow;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use doska::Lang;
use doska_words::say;
use serde::Serialize;

use crate::failure::Failure;

/// Buffered standard output. Flush it, or a full disk goes unnoticed.
///
/// It bypasses `io::Stdout`, which scans everything for line ends.
pub(crate) fn stdout() -> io::Result<BufWriter<fs::File>> {
    let file = io::stdout().as_fd().try_clone_to_owned()?.into();
    Ok(BufWriter::with_capacity(1 << 16, file))
}

/// Writes one answer of `--json`.
pub(crate) fn json_line(out: &mut impl Write, answer: &impl Serialize) -> io::Result<()> {
    answer.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, PrintableJson))?;
    out.write_all(b"\n")
}

/// Compact JSON that also escapes the control characters which JSON allows in a string.
struct PrintableJson;

impl serde_json::ser::Formatter for PrintableJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, c)) = text.char_indices().find(|&(_, c)| commands_terminal(c)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(c))?;
            text = &text[at + c.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// Replaces a file whole or not at all.
pub(crate) fn write_file(path: &Path, contents: &[u8], lang: Lang) -> Result<(), Failure> {
    replace(path, contents).map_err(|error| {
        let why = match error.kind() {
            io::ErrorKind::NotFound => say!(lang, io_no_folder),
            io::ErrorKind::PermissionDenied => say!(lang, io_denied),
            _ => error.to_string(),
        };
        Failure::Failed(say!(lang, unwritable_file, path = path.display(), why))
    })
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Following links keeps them links.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(&path, contents);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let permissions = old.map_or(fs::Permissions::from_mode(0o666), |old| old.permissions());
    let mut draft = tempfile::Builder::new()
        .permissions(permissions)
        .tempfile_in(folder.unwrap_or(Path::new(".")))
        // The error would name the draft, which the user has never heard of.
        .map_err(|error| error.kind())?;
    let _listed = doska_judge::interrupt::Listed::path(draft.path());
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Spells out the characters that a terminal would obey. Line ends and tabs stay.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(commands_terminal) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if commands_terminal(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    Cow::Owned(safe)
}

fn commands_terminal(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders_text || (c.is_control() && c != '\n' && c != '\t')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\r\nб\r\u{9b}\t"), "a\\u{1b}[2J\nб\\r\\u{9b}\t");
    }

    #[test]
    fn json_escapes_every_control_character() {
        let mut out = Vec::new();
        json_line(&mut out, &"б\x1b\u{9b}2J\u{202e}").unwrap();
        assert_eq!(str::from_utf8(&out).unwrap(), "\"б\\u001b\\u009b2J\\u202e\"\n");
    }

    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    }
}
