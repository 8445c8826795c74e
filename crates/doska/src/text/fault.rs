//! The faults that any file can have, and their words.

use super::{Cause, ErrorKind};
use crate::Lang;

#[derive(Debug)]
pub(crate) enum Fault {
    NotText,
    OfficeFile,
}

impl Cause for Fault {
    fn kind(&self) -> ErrorKind {
        ErrorKind::NotText
    }

    fn words(&self, lang: Lang) -> String {
        lang.pick("the input is not text", "это не текст").into()
    }
}
