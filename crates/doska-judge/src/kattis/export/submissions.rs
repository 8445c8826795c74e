//! The kept solutions as programs, since other judges call no functions.

use std::path::Path;

use super::{Entry, kept};
use crate::Language;
use crate::problem::{Argument, Problem, Returns, Signature};

/// A `class Solution` is left out: it leans on what LeetCode and this judge supply unasked.
pub(super) fn files(problem: &dyn Problem) -> impl Iterator<Item = Entry> {
    kept::own_files(problem.id(), "solutions/").into_iter().filter_map(|(name, source)| {
        let has = |sign| source.contains(sign);
        let program = match Language::of_file(Path::new(name))? {
            Language::Python if has("input()") || has("stdin") => source.to_owned(),
            Language::Python if has("\ndef solve(") => {
                source.to_owned() + &python_main(problem.signature()?)
            }
            Language::Python => return None,
            _ => has("main(").then(|| source.to_owned())?,
        };
        Some((format!("submissions/{name}"), program))
    })
}

/// Code that reads a test, calls `solve` and prints its result.
fn python_main(signature: Signature) -> String {
    let mut lines = vec![
        "import sys\n".to_owned(),
        "sys.setrecursionlimit(100_000)".to_owned(),
        "words = iter(sys.stdin.read().split())".to_owned(),
    ];
    for parameter in signature.parameters {
        let (header, value) = match parameter.argument {
            Argument::Int => (None, "int(next(words))".to_owned()),
            Argument::Char => (None, "next(words)".to_owned()),
            Argument::IntMatrix => (
                Some("n = int(next(words))"),
                "[[int(next(words)) for _ in range(n)] for _ in range(n)]".to_owned(),
            ),
            Argument::CharGrid { rows } => {
                (None, format!("[list(next(words)) for _ in range({rows})]"))
            }
            Argument::Lines => (
                Some("rows, _ = int(next(words)), next(words)"),
                "[next(words) for _ in range(rows)]".to_owned(),
            ),
        };
        lines.extend(header.map(str::to_owned));
        lines.push(format!("{} = {value}", parameter.name));
    }
    let names: Vec<_> = signature.parameters.iter().map(|parameter| parameter.name).collect();
    let call = format!("solve({})", names.join(", "));
    lines.push(match signature.returns {
        Returns::Int | Returns::Bool => format!("print({call})"),
        Returns::IntGrid => format!("for row in {call} or []:\n        print(*row)"),
    });
    format!("\n\ndef main():\n    {}\n\n\nmain()\n", lines.join("\n    "))
}
