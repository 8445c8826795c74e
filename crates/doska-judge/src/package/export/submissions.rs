//! The kept solutions as programs, since other judges call no functions.

use std::path::Path;

use super::{Entry, kept};
use crate::Language;
use crate::problem::Problem;
use crate::signature::Signature;

/// A `class Solution` is left out: it leans on what LeetCode and this judge supply unasked.
pub(super) fn files(problem: &Problem) -> impl Iterator<Item = Entry> {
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
fn python_main(signature: &Signature) -> String {
    let mut lines = vec![
        "import sys\n".to_owned(),
        "sys.setrecursionlimit(100_000)".to_owned(),
        "words = iter(sys.stdin.read().split())".to_owned(),
    ];
    lines.push(match signature.function.as_str() {
        "snakesAndLadders" => "n = int(next(words)); print(solve([[int(next(words)) for _ in range(n)] for _ in range(n)]))",
        "checkMove" => "print(solve([list(next(words)) for _ in range(8)], int(next(words)), int(next(words)), next(words)))",
        _ => "for row in solve(list(words)[2:]) or []: print(*row)",
    }.to_owned());
    format!("\n\ndef main():\n    {}\n\n\nmain()\n", lines.join("\n    "))
}
