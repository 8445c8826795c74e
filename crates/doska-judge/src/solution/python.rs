//! Python.

use std::env;

use super::{Build, Compiled, Reading};
use crate::sandbox::Confined;
use crate::signature::Type;

/// The module that loads and calls a solution, here and in the browser: its file's name and text.
pub(crate) const PYTHON_LOADER: (&str, &str) =
    ("doska_solution.py", include_str!("../../harness/doska_solution.py"));
const DRIVER: (&str, &str) = ("doska_driver.py", include_str!("../../harness/doska_driver.py"));

/// The harness is imported rather than run, so that it is compiled once, while it is inspecting.
/// Installed packages come after the standard library, as usual. Ours would give the answers away.
const START: &str = "import os, sys
sys.path[:] = [*filter(None, sys.path), *os.environ['DOSKA_PATH'].split(os.pathsep)]
sys.modules['doska'] = None
import doska_driver
doska_driver.main()";

pub(super) fn compile(build: &Build<'_>) -> Compiled {
    for (name, text) in [PYTHON_LOADER, DRIVER, ("solution.py", &build.code)] {
        build.write(name, text)?;
    }
    let toolchain = &build.toolchain;
    let folders =
        [build.folder.path()].into_iter().chain(toolchain.packages.iter().map(|it| &**it));
    let import_path = env::join_paths(folders).map_err(std::io::Error::other)?;
    let python = |command: Confined| {
        command
            // `site` is slow, and would run whatever `.pth` files ask for.
            .args(["-S", "-X", "utf8", "-c", START])
            .env("DOSKA_PATH", &import_path)
            .env("LD_LIBRARY_PATH", toolchain.home.join("lib"))
            // The order of a set is then the same on every run.
            .env("PYTHONHASHSEED", "0")
            // NumPy's idle threads would count against the solution.
            .env("OPENBLAS_NUM_THREADS", "1")
    };
    let harness = python(build.runner(&toolchain.program).reads(&toolchain.readable));
    let function = build.signature.map(|signature| {
        let call = ["call", &signature.function, returns_word(signature.answer)];
        Reading::function(signature, harness.clone().args(call), true)
    });
    let program = Reading::program(harness.clone().arg("run"), Some(harness.arg("repeat")));
    build.inspect(python(build.compiler()), function, program)
}

/// What the harness calls a result's type.
pub(crate) fn returns_word(answer: Type) -> &'static str {
    if answer.depth == 2 { "grid" } else { "value" }
}
