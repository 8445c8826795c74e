//! C++, C and Rust, which compile to a program for this machine.

use std::env;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::build::TOO_LONG;
use super::words::Words;
use super::{Build, CompileError, Compiled, Reading};
use crate::sandbox::Confined;
use crate::signature::Signature;
use crate::toolchain::Toolchain;
use crate::{JudgeError, Language};

const PROGRAM: &str = "solution";
const FLAGS: [&str; 6] = ["-O2", "-w", "-pthread", "-DONLINE_JUDGE", "-o", PROGRAM];
const ALLOCATORS: [&str; 3] = ["malloc", "calloc", "realloc"];
const READERS: [&str; 8] =
    ["cin", "scanf", "stdin", "getchar", "getchar_unlocked", "gets", "read", "STDIN_FILENO"];

pub(super) fn compile_c(build: &Build<'_>) -> Compiled {
    build.write("solution.c", &build.code)?;
    let compiler = c_compiler(build)?;
    let compiler = compiler.args(["-std=gnu17", "solution.c"]).args(&build.companions).arg("-lm");
    program(build, &compiler)
}

pub(super) fn compile_rust(build: &Build<'_>) -> Compiled {
    build.write("solution.rs", &build.code)?;
    let linker = Toolchain::of(Language::C)?;
    let compiler = with_tools(build.compiler(), &linker)?
        .args(["-O", "--edition=2021", "-Awarnings", "-Ccodegen-units=1", "-o", PROGRAM])
        .arg(format!("-Clinker={}", linker.program.display()))
        .arg("solution.rs");
    program(build, &compiler)
}

pub(super) fn compile_cpp(build: &Build<'_>) -> Compiled {
    let words = Words::new(&build.code);
    let has_main = words.has_at_top("main (");
    let stands_alone = has_main && READERS.iter().any(|reader| words.has(reader));
    let call =
        build.signature.and_then(|signature| call_expression(&words, signature, stands_alone));
    if call.is_none() && !words.has("main") && build.companions.is_empty() {
        return Ok(Err(build.no_entry()));
    }
    build.write("solution.cpp", &build.code)?;
    build.write("fallback/bits/stdc++.h", include_str!("../../harness/prelude.hpp"))?;
    build.write("implicit.hpp", "#include \"fallback/bits/stdc++.h\"\nusing namespace std;\n")?;

    // A file that has includes of its own may use names that the implicit ones would clash with.
    let preludes: &[bool] = match (words.has("# include"), has_main) {
        (false, _) => &[true],
        (true, false) => &[true, false],
        (true, true) => &[false, true],
    };
    if let Some((signature, call)) = build.signature.zip(call) {
        build.write("driver.hpp", include_str!("../../harness/driver.hpp"))?;
        build.write("function.cpp", function_unit(&call))?;
        // Weak, because the solution may have a `main`, perhaps behind an `#ifdef`.
        build.write("main.cpp", "__attribute__((weak)) int main() {}")?;
        let compiler = with_tools(build.compiler(), &build.toolchain)?.args(["-c", "main.cpp"]);
        if let Err(CompileError(detail)) = build.compile(&compiler)? {
            return Err(JudgeError::BrokenToolchain { language: Language::Cpp, detail });
        }
        match compile_units(build, &["function.cpp", "main.o"], preludes)? {
            Ok(mut readings) => {
                let function = readings[0].once.clone().env("DOSKA_CALL", "1");
                readings.retain(|_| stands_alone);
                readings.push(Reading::function(signature, function, false));
                return Ok(Ok(readings));
            }
            // A program may have a function of that name with parameters of its own.
            Err(_) if stands_alone => {}
            Err(error) => return Ok(Err(error)),
        }
    }
    compile_units(build, &["solution.cpp"], preludes)
}

/// Tries with the implicit includes and without, in the order of `preludes`.
fn compile_units(build: &Build<'_>, units: &[&str], preludes: &[bool]) -> Compiled {
    let mut complaint = String::new();
    for &implicit in preludes {
        let compiler = c_compiler(build)?
            .args(["-std=gnu++2a", "-fmax-errors=5", "-idirafter", "fallback"])
            .args(units)
            .args(&build.companions)
            .args(if implicit { &["-include", "implicit.hpp"][..] } else { &[] });
        match program(build, &compiler)? {
            // With the implicit includes, a missing one is not blamed for another fault.
            Err(CompileError(words)) if !words.ends_with(TOO_LONG) => {
                complaint = if implicit { words } else { complaint };
            }
            outcome => return Ok(outcome),
        }
    }
    let theirs =
        complaint.lines().filter(|line| !line.starts_with("In file included from function"));
    Ok(Err(CompileError(theirs.collect::<Vec<_>>().join("\n"))))
}

/// How to call the solution's function, if it seems to have one.
fn call_expression(words: &Words<'_>, signature: &Signature, stands_alone: bool) -> Option<String> {
    let name =
        [&*signature.function, "solve"].into_iter().find(|name| words.has(&format!("{name} (")))?;
    // In a whole program, `solve` is nearly always a part of that program.
    if name == "solve" && stands_alone {
        return None;
    }
    let in_class = words.has("class Solution") || words.has("struct Solution");
    let object = if in_class { "Solution()." } else { "::" };
    let indexes = 0..signature.params.len();
    let arguments: Vec<_> = indexes.map(|index| format!("doska_arguments[{index}]")).collect();
    Some(format!("{object}{name}({})", arguments.join(", ")))
}

/// It avoids the words that contest code likes to redefine, such as `int`.
fn function_unit(call: &str) -> String {
    format!(
        "#include \"driver.hpp\"\n#include \"solution.cpp\"\n\
         static auto doska_served = doska_driver::serve([](doska_driver::Value *doska_arguments) {{\n\
         return {call};\n}});\n"
    )
}

/// The compiler of C or C++, with what both languages share.
fn c_compiler(build: &Build<'_>) -> Result<Confined, JudgeError> {
    let compiler = with_tools(build.compiler(), &build.toolchain)?.args(FLAGS);
    let words = Words::new(&build.code);
    // Apple's linker has no `--wrap`.
    if cfg!(target_os = "macos") || !ALLOCATORS.iter().any(|name| words.has(name)) {
        return Ok(compiler);
    }
    let file = format!("doska_allocation.{}", build.language.extension());
    build.write(&file, include_str!("../../harness/allocation.c"))?;
    Ok(compiler.arg(file).args(ALLOCATORS.map(|name| format!("-Wl,--wrap={name}"))))
}

/// Lets a compiler find and run the assembler and the linker of `tools`.
fn with_tools(compiler: Confined, tools: &Toolchain) -> Result<Confined, JudgeError> {
    let folders = [&tools.home.join("bin"), Path::new("/usr/bin"), Path::new("/bin")];
    let path = env::join_paths(folders).map_err(std::io::Error::other)?;
    Ok(compiler.reads(&tools.readable).env("PATH", path))
}

fn program(build: &Build<'_>, compiler: &Confined) -> Compiled {
    if let Err(error) = build.compile(compiler)? {
        return Ok(Err(error));
    }
    // The linker may not change modes. Nor may it make links, so this is a file of its making.
    let program = build.path(PROGRAM);
    std::fs::set_permissions(&program, PermissionsExt::from_mode(0o700))?;
    let libraries = ["lib", "lib64"].map(|folder| build.toolchain.home.join(folder));
    // Rust's own threads start with a stack too small for a call per square.
    let run = build.runner(&program).reads(libraries).env("RUST_MIN_STACK", (64 << 20).to_string());
    Ok(Ok(vec![Reading::program(run, None)]))
}
