//! The files of a package. Nothing is read until all of them are known to be within bounds.

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::Dir;

use crate::Text;
use crate::package::error::{PackageError, Result, words};
use crate::problem::contents::{FUNCTION_FILE, RULES_FILE};
use crate::problem::files::{Files, decode};

const MAX_PACKAGE_BYTES: u64 = 256 << 20;
const MAX_PACKAGE_ENTRIES: usize = 20_000;
const MAX_DEPTH: usize = 16;
/// For settings, statements and each file of a validator.
const MAX_TEXT_BYTES: u64 = 1 << 20;

/// What the format defines. Whatever else a teacher keeps in the folder is left alone.
const PARTS: [&str; 21] = [
    "problem.yaml",
    FUNCTION_FILE,
    RULES_FILE,
    super::FUNCTIONS_FOLDER,
    ".timelimit",
    "domjudge-problem.ini",
    "problem_statement",
    "statement",
    "solution",
    "attachments",
    "data",
    "generators",
    "graders",
    "include",
    "input_format_validators",
    "input_validators",
    "output_validator",
    "output_validators",
    "static_validator",
    "submissions",
    "answer_validators",
];

/// Files are named by their paths within the package.
pub(in crate::package) struct Folder {
    /// As the teacher gave it.
    root: PathBuf,
    real_root: PathBuf,
    source: Files,
    files: BTreeSet<String>,
    entries: usize,
    bytes: u64,
}

impl Folder {
    pub(in crate::package) fn survey(root: &Path) -> Result<Self> {
        let real_root = root.canonicalize().map_err(PackageError::reading(root))?;
        if !real_root.is_dir() {
            let cause = words!(
                "this is not a folder; if it is an archive, unpack it first",
                "это не папка; если это архив, сначала распакуйте его"
            );
            return Err(PackageError::at(root, cause));
        }
        let is_there = |part: &&str| root.join(part).symlink_metadata().is_ok();
        if !is_there(&"problem.yaml") && !is_there(&FUNCTION_FILE) {
            let cause = words!(
                "there is no problem.yaml or doska.yaml here, so this is not a problem package",
                "здесь нет ни problem.yaml, ни doska.yaml, значит, это не пакет задачи"
            );
            return Err(PackageError::at(root, cause));
        }
        let mut folder = Self::empty(root, real_root.clone(), Files::Folder(real_root));
        for part in PARTS.into_iter().filter(is_there) {
            folder.visit(part.to_owned())?;
        }
        Ok(folder)
    }

    pub(in crate::package) fn embedded(root: &'static Dir<'static>) -> Self {
        let mut folder = Self::empty(root.path(), PathBuf::new(), Files::Embedded(root));
        let mut unseen = vec![root];
        while let Some(inner) = unseen.pop() {
            unseen.extend(inner.dirs().filter(|it| !it.path().ends_with("__pycache__")));
            let names =
                inner.files().filter_map(|it| it.path().strip_prefix(root.path()).ok()?.to_str());
            folder.files.extend(names.map(str::to_owned));
        }
        folder
    }

    fn empty(root: &Path, real_root: PathBuf, source: Files) -> Self {
        Self {
            root: root.to_owned(),
            real_root,
            source,
            files: BTreeSet::new(),
            entries: 0,
            bytes: 0,
        }
    }

    pub(in crate::package) fn source(&self) -> Files {
        self.source.clone()
    }

    pub(in crate::package) fn real_root(&self) -> &Path {
        &self.real_root
    }

    pub(super) fn is_embedded(&self) -> bool {
        matches!(self.source, Files::Embedded(_))
    }

    fn visit(&mut self, name: String) -> Result<()> {
        let place = self.place(&name);
        let unreadable = PackageError::reading(&place);
        let real = place.canonicalize().map_err(&unreadable)?;
        let metadata = real.metadata().map_err(&unreadable)?;
        self.entries += 1;
        self.bytes += if metadata.is_file() { metadata.len() } else { 0 };
        if let Some(cause) = self.objection(&name, &real, &metadata) {
            return Err(self.error(&name, cause));
        }
        if metadata.is_file() {
            self.files.insert(name);
            return Ok(());
        }
        for entry in fs::read_dir(&place).map_err(&unreadable)? {
            let child = entry.map_err(&unreadable)?.file_name().into_string().map_err(|child| {
                let cause = words!("the name is not in UTF-8", "имя записано не в UTF-8");
                PackageError::at(&place.join(child), cause)
            })?;
            if !child.starts_with('.') && child != "__pycache__" {
                self.visit(format!("{name}/{child}"))?;
            }
        }
        Ok(())
    }

    fn objection(&self, name: &str, real: &Path, metadata: &fs::Metadata) -> Option<Text> {
        let megabytes = MAX_PACKAGE_BYTES >> 20;
        Some(if !real.starts_with(&self.real_root) {
            words!(
                "this link leads outside the package; put a copy of its target here",
                "эта ссылка ведёт за пределы пакета; положите вместо неё копию"
            )
        } else if !metadata.is_file() && !metadata.is_dir() {
            words!("this is neither a file nor a folder", "это не файл и не папка")
        } else if name.split('/').count() > MAX_DEPTH {
            words!(
                "folders go deeper than the limit of {MAX_DEPTH}; does a link lead in a circle?",
                "вложенность папок больше предела в {MAX_DEPTH}; не ведёт ли ссылка по кругу?"
            )
        } else if self.entries > MAX_PACKAGE_ENTRIES {
            words!(
                "the package is over the limit of {MAX_PACKAGE_ENTRIES} files and folders",
                "в пакете больше {MAX_PACKAGE_ENTRIES} файлов и папок, а это предел"
            )
        } else if self.bytes > MAX_PACKAGE_BYTES {
            words!(
                "with this file the package is over the limit of {megabytes} MiB",
                "с этим файлом пакет превышает предел в {megabytes} МиБ"
            )
        } else {
            return None;
        })
    }

    pub(in crate::package) fn files(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(String::as_str)
    }

    /// The files at any depth in `folder`: the whole path, and the part after `folder/`.
    pub(in crate::package) fn under(&self, folder: &str) -> impl Iterator<Item = (&str, &str)> {
        self.files().filter_map(move |it| Some((it, it.strip_prefix(folder)?.strip_prefix('/')?)))
    }

    pub(in crate::package) fn has(&self, file: &str) -> bool {
        self.files.contains(file)
    }

    pub(in crate::package) fn place(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub(super) fn error(&self, name: &str, cause: Text) -> PackageError {
        PackageError::at(&self.place(name), cause)
    }

    pub(super) fn warning(&self, name: &str, cause: Text) -> Text {
        self.error(name, cause).into_warning()
    }

    pub(in crate::package) fn open(&self, file: &str) -> Result<Box<dyn Read>> {
        self.source.open(file).map_err(PackageError::reading(&self.place(file)))
    }

    pub(in crate::package) fn text(&self, file: &str) -> Result<String> {
        let bytes = self.source.read(file).map_err(PackageError::reading(&self.place(file)))?;
        decode(bytes).map_err(|error| self.error(file, Text::new(|lang| error.cause(lang))))
    }

    /// A file that a person wrote, as test data need not be.
    pub(super) fn short_text(&self, file: &str) -> Result<String> {
        if !self.is_embedded()
            && self.place(file).metadata().is_ok_and(|it| it.len() > MAX_TEXT_BYTES)
        {
            let limit = MAX_TEXT_BYTES >> 20;
            let cause = words!(
                "the file is over the limit of {limit} MiB",
                "файл превышает предел в {limit} МиБ"
            );
            return Err(self.error(file, cause));
        }
        self.text(file)
    }
}
