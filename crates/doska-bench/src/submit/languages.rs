//! The cost of starting and of building a solution to `snakes`, and of a Submit in each language.

use std::process::Command;

use serde_json::Value;

use super::desk::{Desk, least};
use crate::table::Table;
use crate::{measure, process};

/// A language's id and name, and our solution in it.
const SOLUTIONS: [(&str, &str, &str); 11] = [
    ("c", "a C function", "function.c"),
    ("cpp", "a C++ function", "function.cpp"),
    ("cpp", "a C++ program", "program.cpp"),
    ("csharp", "a C# function", "function.cs"),
    ("go", "a Go function", "function.go"),
    ("java", "a Java function", "function.java"),
    ("javascript", "a JavaScript function", "function.js"),
    ("kotlin", "a Kotlin function", "function.kt"),
    ("pascal", "a Pascal program", "program.pas"),
    ("rust", "a Rust function", "function.rs"),
    ("typescript", "a TypeScript function", "function.ts"),
];

/// A native program needs a process for each input, so starting processes is the floor.
pub(super) fn starts(table: &mut Table, desk: &Desk) {
    let source = desk.write("empty.c", "int main(void) { return 0; }");
    let empty = source.with_extension("");
    process::usage(Command::new("gcc").args(["-O2", "-static", "-o"]).args([&empty, &source]));
    let whole = desk.submit("snakes", &desk.solution("function.py", 0)).inputs;
    let (mut ours, mut bare) = (f64::INFINITY, f64::INFINITY);
    for edits in 0..2 {
        let judged = desk.submit("snakes", &desk.solution("program.c", edits));
        assert_eq!(judged.inputs, whole, "a C program gets the whole extra round");
        ours = ours.min(judged.usage.cpu);
        let (mut command, before) = (Command::new(&empty), process::children_cpu());
        command.env_clear();
        let (started, own) =
            measure::once(|| (0..whole).all(|_| command.status().is_ok_and(|it| it.success())));
        assert!(started);
        bare = bare.min(own + process::children_cpu() - before);
    }
    let work = format!("Submit, a C program, built and run on {whole} inputs");
    table.speed(&work, ours, ("as many starts of an empty static program", bare), Some(0.5));
}

pub(super) fn builds(table: &mut Table, desk: &Desk) {
    let run = |edits| desk.run("snakes", &desk.solution("program.cpp", edits)).usage.cpu;
    let first = run(0);
    let edited = least(2, |round| run(round + 1));
    let unchanged = run(2);
    let mut compiler = desk.seat(Command::new("g++"));
    compiler.args(["-O2", "program.cpp"]);
    let peer = ("`g++ -O2`", least(2, |_| process::usage(&mut compiler).cpu));
    table.speed("Run, the first C++ file ever", first, peer, None);
    table.speed("Run, an edited C++ file", edited, peer, Some(2.0));
    table.speed("Run, an unchanged C++ file", unchanged, peer, Some(10.0));
}

/// After a Run of an earlier draft, which pays for what a language needs only once.
pub(super) fn each(table: &mut Table, desk: &Desk) {
    let listed = process::usage(desk.doska().args(["languages", "--json"])).stdout;
    let listed: Vec<Value> = listed.lines().flat_map(serde_json::from_str).collect();
    let python = desk.submit("snakes", &desk.solution("function.py", 0)).usage.cpu;
    for (id, name, file) in SOLUTIONS {
        if !listed.iter().any(|language| language["id"] == id && language["found"] == true) {
            eprintln!("Not measured, for want of its toolchain: {name}");
        } else {
            desk.run("snakes", &desk.solution(file, 0));
            let judged = desk.submit("snakes", &desk.solution(file, 9));
            let work = format!("Submit, {name}, built and run on {} inputs", judged.inputs);
            table.speed(&work, judged.usage.cpu, ("a Python function", python), None);
        }
    }
}
