//! A function problem's validators and solutions as programs, since other judges call no functions.

use serde_json::json;

use super::Entry;
use crate::exam::{Exam, KeptSolution};
use crate::package::read::FUNCTIONS_FOLDER;
use crate::problem::contents::RULES_FILE;
use crate::signature::{Signature, TOLERANCE, Value};
use crate::{JudgeError, Language, Style, Text};

/// Reads and writes a program's text by the signature.
const FORMAT: &str = include_str!("../../../harness/doska_format.py");
/// What LeetCode and this judge supply unasked.
const PRELUDE: &str = "import bisect, collections, functools, heapq, itertools, math, string, sys
import copy, datetime, io, json, operator, random, re, statistics; from copy import deepcopy
from bisect import *; from collections import *; from functools import *; from heapq import *
from itertools import *; from math import *; from builtins import pow
from typing import Any, Callable, Deque, Dict, Iterable, Iterator, List, Optional, Set, Tuple
";
/// The verdicts that the legacy format has folders for.
const FOLDERS: [&str; 4] = ["accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"];

/// Whether comparing words would not do, and the problem has no checker of its own that would.
pub(super) fn writes_checker(exam: &Exam<'_>) -> bool {
    exam.typed().is_some_and(|signature| signature.any_order || exam.has_hook("check"))
}

pub(super) fn files(
    exam: &Exam<'_>,
    signature: &Signature,
    warnings: &mut Vec<Text>,
) -> Result<Vec<Entry>, JudgeError> {
    let has_rules = exam.details.function.as_ref().is_some_and(|it| it.has_rules);
    let rules = has_rules.then(|| exam.problem.text(RULES_FILE)).transpose()?;
    // The code stands in a string, so that its names cannot clash with a solution's.
    let program = |entry: &str, rules: Option<&String>, argument: &str| {
        let [format, setting] = [FORMAT.to_owned(), setting(signature, rules)].map(Value::Text);
        format!(
            "_doska = {{}}\nexec({format}, _doska)\n_doska[\"Format\"]({setting}).{entry}({argument})\n"
        )
    };
    let validator =
        |entry| format!("#!/usr/bin/env python3\n{}", program(entry, rules.as_ref(), ""));
    let mut files = vec![("input_validators/bounds.py".to_owned(), validator("validate_input"))];
    if writes_checker(exam) {
        files.push(("output_validators/answer/answer.py".to_owned(), validator("validate_output")));
    }
    let main = program("run", None, "globals()").replace('\n', "\n    ");
    for kept in &exam.details.kept {
        let (mut text, name) =
            (exam.problem.text(&kept.path)?, kept.path.split_once('/').unwrap_or_default().1);
        let is_program = text.contains("_doska = {}")
            || match KeptSolution::new(exam, kept) {
                Ok(solution) => solution.style() == Style::Program,
                Err(JudgeError::NoToolchain { .. }) => {
                    !text.contains(&signature.function) && !text.contains("def solve(")
                }
                Err(error) => return Err(error),
            };
        let is_wrapped = !is_program && kept.language == Language::PYTHON;
        if is_wrapped {
            let (head, body) = text.split_at(after_futures(&text));
            text = format!(
                "{head}{PRELUDE}{body}\n\nif __name__ == \"__main__\":\n    {}\n",
                main.trim_end()
            );
        }
        let is_for_all = (is_program || is_wrapped) && FOLDERS.contains(&kept.folder.as_str());
        files.push((
            format!("{}/{name}", if is_for_all { "submissions" } else { FUNCTIONS_FOLDER }),
            text,
        ));
    }
    if !files.iter().any(|(name, _)| name.starts_with("submissions/accepted/")) {
        warnings.push(text!(export_no_program));
    }
    Ok(files)
}

/// Nothing may come before `from __future__`.
fn after_futures(source: &str) -> usize {
    let last = source.rfind("from __future__ import");
    last.map_or(0, |start| source[start..].find('\n').map_or(source.len(), |end| start + end + 1))
}

fn setting(signature: &Signature, rules: Option<&String>) -> String {
    let params = signature.params.iter();
    let layouts = Vec::from_iter(params.map(|it| (it.stated_sizes(), it.is_read_by_lines())));
    json!({"signature": signature, "layouts": layouts, "rules": rules, "tolerance": TOLERANCE})
        .to_string()
}
