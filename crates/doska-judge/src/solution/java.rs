//! Java.

use std::ops::Range;

use super::words::Words;
use super::{Build, CompileError, Compiled, Reading};

/// What LeetCode imports unasked. It goes on the first line, so that no line changes its number.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; ";

const HARNESS: [(&str, &str); 2] = [
    ("doska/Driver.java", include_str!("../../harness/Driver.java")),
    ("doska/Values.java", include_str!("../../harness/Values.java")),
];

/// A quick start, and no threads that would add to the solution's time.
const MACHINE: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];

/// The limit on memory is on the heap. The machine itself, with its stacks, gets this beside it.
const MACHINE_MEMORY: u64 = 256 << 20;

pub(super) fn compile(build: &Build<'_>) -> Compiled {
    let words = Words::new(&build.code);
    let file = format!("{}.java", public_class(&words).unwrap_or("Solution"));
    let mut files = vec![(file.as_str(), adapt(&build.code, &words))];
    files.extend(HARNESS.map(|(name, text)| (name, text.to_owned())));
    let defines_pair = ["class Pair", "record Pair"].iter().any(|it| words.has_at_top(it));
    if words.has("Pair") && !defines_pair && build.companions.is_empty() {
        files.push(("doska/Pair.java", include_str!("../../harness/Pair.java").to_owned()));
    }
    for (name, text) in &files {
        build.write(name, text)?;
    }

    let compiler = (build.compiler().with_any_address_space())
        .args(MACHINE.map(|flag| format!("-J{flag}")))
        .args(["-J-Xmx1g", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "5"])
        // Joining strings the usual way takes longer to link than most tests take to run.
        .args(["-XDstringConcat=inline", "-d", "."])
        .args(files.iter().map(|(name, _)| name))
        .args(&build.companions);
    if let Err(CompileError(words)) = build.compile(&compiler)? {
        return Ok(Err(CompileError(words.replace(IMPORTS, ""))));
    }

    let harness = build
        .runner(&build.toolchain.home.join("bin/java"))
        .reads(&build.toolchain.readable)
        .with_any_address_space()
        .with_spare_memory(MACHINE_MEMORY)
        .args(MACHINE)
        .args(["-Xss64m", "-Xmn16m", "-DONLINE_JUDGE=true", "-Djava.io.tmpdir=."])
        .arg(format!("-Xmx{}m", (build.limits.memory >> 20) + 16))
        .arg("-cp")
        .arg(build.folder.path())
        .arg("doska.Driver");
    let function = build.signature.map(|signature| {
        let call = ["call", &signature.function, &signature.params.len().to_string()];
        Reading::function(signature, harness.clone().args(call), true)
    });
    let program = Reading::program(harness.clone().arg("run"), Some(harness.clone().arg("repeat")));
    build.inspect(harness, function, program)
}

/// The class that the file must be named after.
fn public_class<'a>(words: &Words<'a>) -> Option<&'a str> {
    let openings = ["public class", "public final class", "public abstract class"];
    let found = openings.iter().flat_map(|it| words.find(it)).find(|found| found.depth == 0)?;
    Some(found.next).filter(|name| name.starts_with(char::is_alphabetic) && name.len() < 100)
}

/// The source as it is compiled: in no package, with the implicit imports, and with an `exit` that
/// can end a test without ending the machine.
fn adapt(code: &str, words: &Words<'_>) -> String {
    let mut edits: Vec<(Range<usize>, &str)> = Vec::new();
    for found in ["package", "import javafx . util"].iter().flat_map(|it| words.find(it)) {
        let line = code[found.bytes.start..].lines().next().unwrap_or_default();
        if let Some(end) = line.find(';').filter(|_| found.depth == 0) {
            edits.push((found.bytes.start..found.bytes.start + end + 1, ""));
        }
    }
    for found in words.find("System . exit") {
        if !code[..found.bytes.start].ends_with('.') {
            edits.push((found.bytes, "doska.Driver.exit"));
        }
    }
    edits.sort_by_key(|(bytes, _)| bytes.start);
    let (mut adapted, mut copied) = (IMPORTS.to_owned(), 0);
    for (bytes, replacement) in edits {
        if bytes.start >= copied {
            adapted.extend([&code[copied..bytes.start], replacement]);
            copied = bytes.end;
        }
    }
    adapted + &code[copied..]
}
