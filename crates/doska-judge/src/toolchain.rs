//! Finding compilers and runtimes, and the folders that they need to read.

use std::collections::HashMap;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::{env, fs};

use crate::{JudgeError, Language};

/// Assemblers, linkers and headers.
const BUILD_TOOLS: &[&str] = &[
    "/bin",
    "/usr/bin",
    "/usr/libexec",
    "/usr/include",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/libexec",
];

/// Prints the interpreter, its prefix and the folders that it imports from.
const ASK_PYTHON: &str = "import sys
if sys.version_info < (3, 8): sys.exit('doska needs Python 3.8 or newer')
sys.stdout.buffer.write('\\n'.join([sys.executable, sys.base_prefix] + sys.path).encode())";

/// A language's tools. Version managers put scripts on the `PATH`, which are slow and could not
/// run confined, so this holds the real programs behind them.
#[derive(Debug)]
pub(crate) struct Toolchain {
    /// The compiler or the interpreter.
    pub(crate) program: PathBuf,
    /// The folder that it is installed in.
    pub(crate) home: PathBuf,
    /// All that it needs to read.
    pub(crate) readable: Vec<PathBuf>,
    /// Python's `site-packages`.
    pub(crate) packages: Vec<PathBuf>,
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
        let toolchain = Arc::new(match language {
            Language::Python => python()?,
            Language::Cpp => c_family(language, &["g++", "clang++", "c++"])?,
            Language::C => c_family(language, &["gcc", "clang", "cc"])?,
            Language::Java => java()?,
            Language::Rust => rust()?,
        });
        found().insert(language, toolchain.clone());
        Ok(toolchain)
    }

    fn new(program: PathBuf, home: PathBuf, folders: &[&str]) -> Self {
        // Never the whole of `home`, which may be the user's own.
        let readable = folders.iter().map(|folder| home.join(folder)).collect();
        Self { program, home, readable, packages: Vec::new() }
    }
}

fn python() -> Result<Toolchain, JudgeError> {
    let language = Language::Python;
    let answer = ask(language, &on_path(language, &["python3", "python"])?, &["-Ic", ASK_PYTHON])?;
    let mut paths = answer.lines().map(PathBuf::from);
    let (Some(program), Some(home)) = (paths.next(), paths.next()) else {
        return Err(JudgeError::BrokenToolchain { language, detail: answer });
    };
    let mut toolchain = Toolchain::new(fs::canonicalize(program)?, home, &["lib", "lib64"]);
    // Folders that `.pth` files add are somebody's projects, not the runtime.
    toolchain.packages = paths
        .filter(|path| path.ends_with("site-packages") || path.ends_with("dist-packages"))
        .collect();
    toolchain.readable.extend(toolchain.packages.iter().cloned());
    Ok(toolchain)
}

fn c_family(language: Language, names: &'static [&'static str]) -> Result<Toolchain, JudgeError> {
    // The name stays as found: clang is a C++ compiler only when it is called one.
    let program = on_path(language, names)?;
    let home = installed_in(&fs::canonicalize(&program)?);
    let conda_target = format!("{}-conda-linux-gnu", env::consts::ARCH);
    let folders = ["bin", "lib", "lib64", "libexec", "include", &conda_target];
    let mut toolchain = Toolchain::new(program, home, &folders);
    toolchain.readable.extend(BUILD_TOOLS.iter().map(PathBuf::from));
    Ok(toolchain)
}

fn java() -> Result<Toolchain, JudgeError> {
    let language = Language::Java;
    let compiler = on_path(language, &["javac"])?;
    let mut home = installed_in(&fs::canonicalize(&compiler)?);
    if !home.join("lib/modules").is_file() {
        let settings = ask(language, &compiler, &["-J-XshowSettings:properties", "-version"])?;
        let named = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
        home = named.map_or(home, PathBuf::from);
    }
    let mut toolchain = Toolchain::new(home.join("bin/javac"), home, &["bin", "lib", "conf"]);
    // Distributions keep these under /etc, behind links.
    for setting in ["lib/jvm.cfg", "conf/security/java.security", "conf/logging.properties"] {
        let real = fs::canonicalize(toolchain.home.join(setting)).ok();
        toolchain.readable.extend(real.as_deref().and_then(Path::parent).map(Path::to_owned));
    }
    Ok(toolchain)
}

fn rust() -> Result<Toolchain, JudgeError> {
    let language = Language::Rust;
    let sysroot = ask(language, &on_path(language, &["rustc"])?, &["--print", "sysroot"])?;
    let home = PathBuf::from(sysroot.lines().next().unwrap_or_default());
    Ok(Toolchain::new(home.join("bin/rustc"), home, &["bin", "lib", "lib64"]))
}

/// The folder above a program's `bin`.
fn installed_in(program: &Path) -> PathBuf {
    program.ancestors().nth(2).unwrap_or(Path::new("/usr")).to_owned()
}

fn on_path(language: Language, programs: &'static [&'static str]) -> Result<PathBuf, JudgeError> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders: Vec<_> = env::split_paths(&path).filter(|folder| folder.is_absolute()).collect();
    let candidates = programs.iter().flat_map(|name| folders.iter().map(move |at| at.join(name)));
    candidates
        .into_iter()
        .find(|file| is_tool(file))
        .ok_or(JudgeError::NoToolchain { language, programs })
}

/// A caching wrapper is passed over: its cache is out of a confined compiler's reach.
fn is_tool(file: &Path) -> bool {
    let runs = |about: fs::Metadata| about.is_file() && about.permissions().mode() & 0o111 != 0;
    fs::metadata(file).is_ok_and(runs)
        && fs::canonicalize(file).is_ok_and(|real| !real.ends_with("ccache"))
}

/// Runs a tool unconfined, with none of a learner's code, and returns what it printed.
fn ask(language: Language, program: &Path, arguments: &[&str]) -> Result<String, JudgeError> {
    let broken = |why: &str| JudgeError::BrokenToolchain {
        language,
        detail: format!("{}: {}", program.display(), why.trim()),
    };
    let output = Command::new(program).args(arguments).stdin(Stdio::null()).output();
    let output = output.map_err(|error| broken(&error.to_string()))?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|out| String::from_utf8_lossy(out));
    if output.status.success() { Ok(format!("{stdout}\n{stderr}")) } else { Err(broken(&stderr)) }
}
