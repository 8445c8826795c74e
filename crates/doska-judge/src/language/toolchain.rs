//! Finding compilers and runtimes, and the folders that they need to read.

use std::collections::{BTreeMap, HashMap};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::{env, fs};

use regex_lite::{Captures, Regex};

use crate::{JudgeError, Language};

/// A language's tools. Version managers put scripts on the `PATH`, which are slow and could not
/// run confined, so this holds the real programs behind them.
#[derive(Clone, Debug)]
pub(crate) struct Toolchain {
    pub(crate) language: Language,
    /// What commands may name as `$NAME`. A name may have several values.
    facts: BTreeMap<String, Vec<String>>,
}

impl Toolchain {
    /// Looks once, though again after a failure: the toolchain may have been installed since.
    pub(crate) fn of(language: Language) -> Result<Arc<Self>, JudgeError> {
        static FOUND: LazyLock<Mutex<HashMap<Language, Arc<Toolchain>>>> =
            LazyLock::new(Mutex::default);
        let found = || FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(toolchain) = found().get(&language) {
            return Ok(toolchain.clone());
        }
        let toolchain = Arc::new(Self::find(language)?);
        found().insert(language, toolchain.clone());
        Ok(toolchain)
    }

    fn find(language: Language) -> Result<Self, JudgeError> {
        let definition = language.definition();
        let programs = &definition.programs;
        let found = on_path(programs).ok_or(JudgeError::NoToolchain { language, programs })?;
        let mut toolchain = Self { language, facts: BTreeMap::new() };
        toolchain.set("real", [fs::canonicalize(&found)?.display()]);
        toolchain.set("found", [found.display()]);
        if let Some(other) = definition.needs {
            for (name, values) in &Self::of(other)?.facts {
                toolchain.set(&format!("{}_{name}", other.id()), values);
            }
        }
        let answer = toolchain.ask(&definition.find, None)?;
        for (name, value) in answer.lines().filter_map(|line| line.split_once(' ')) {
            toolchain.facts.entry(name.to_owned()).or_default().push(value.to_owned());
        }
        if !toolchain.words("$program").iter().any(|program| is_tool(Path::new(program))) {
            let detail = format!("{}: a part of its installation is missing", found.display());
            return Err(JudgeError::BrokenToolchain { language, detail });
        }
        Ok(toolchain)
    }

    pub(super) fn version(&self) -> Result<String, JudgeError> {
        let answer = self.ask(&self.language.definition().version, None)?;
        let number = Regex::new(r"\d+(\.\d+)+|\d+").expect("it is a pattern").find(&answer);
        Ok(number.map_or(answer.trim(), |number| number.as_str()).to_owned())
    }

    pub(crate) fn set(&mut self, name: &str, values: impl IntoIterator<Item = impl ToString>) {
        self.facts.insert(name.to_owned(), values.into_iter().map(|it| it.to_string()).collect());
    }

    /// A text that changes when a tool is moved or upgraded.
    pub(crate) fn identity(&self) -> String {
        let tools = self.facts.iter().filter(|(name, _)| name.ends_with("program"));
        let files = tools.flat_map(|(_, paths)| paths).filter_map(|path| fs::metadata(path).ok());
        let stamps: Vec<_> = files.map(|file| (file.len(), file.mtime(), file.ino())).collect();
        format!("{:?} {stamps:?}", self.facts)
    }

    /// The words of a command. `$NAME` alone gives a word for each of its values. Within a word
    /// they are joined by colons, as in `PATH`.
    pub(crate) fn words(&self, command: &str) -> Vec<String> {
        static NAME: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\$([a-z_]+)").expect("it is a pattern"));
        let values = |name: &Captures<'_>| self.facts.get(&name[1]).cloned().unwrap_or_default();
        let expand = |word| match NAME.captures(word) {
            Some(name) if name[0] == *word => values(&name),
            _ => vec![NAME.replace_all(word, |it: &Captures<'_>| values(it).join(":")).into()],
        };
        command.split_whitespace().flat_map(expand).collect()
    }

    /// Runs a script of ours unconfined, with none of a learner's code, and returns its output.
    pub(crate) fn ask(&self, script: &str, folder: Option<&Path>) -> Result<String, JudgeError> {
        let mut shell = Command::new("/bin/sh");
        shell.arg("-ec").arg(format!("PATH=$PATH:/usr/bin:/bin\n{script}")).stdin(Stdio::null());
        shell.envs(self.facts.iter().map(|(name, values)| (name, values.join(":"))));
        if let Some(folder) = folder {
            shell.current_dir(folder).env("TMPDIR", folder);
        }
        let output = crate::interrupt::output_of(&mut shell)?;
        let [stdout, stderr] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        if output.status.success() {
            return Ok(stdout.into_owned());
        }
        let why = if stderr.is_empty() { stdout } else { stderr };
        let detail = format!("{}: {}", self.words("$found").concat(), why.trim());
        Err(JudgeError::BrokenToolchain { language: self.language, detail })
    }
}

pub(super) fn on_path(programs: &[impl AsRef<Path>]) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders: Vec<_> = env::split_paths(&path).filter(|folder| folder.is_absolute()).collect();
    let mut files = programs.iter().flat_map(|name| folders.iter().map(move |at| at.join(name)));
    files.find(|file| is_tool(file))
}

/// A caching wrapper is passed over: its cache is out of a confined compiler's reach.
fn is_tool(file: &Path) -> bool {
    let runs = |about: fs::Metadata| about.is_file() && about.permissions().mode() & 0o111 != 0;
    fs::metadata(file).is_ok_and(runs)
        && fs::canonicalize(file).is_ok_and(|real| !real.ends_with("ccache"))
}
