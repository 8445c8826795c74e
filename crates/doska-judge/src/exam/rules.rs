//! A problem's `rules.py`, in one confined process that lasts for the judging.
//!
//! `harness/doska_rules.py` is the other side.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::abridged;
use crate::cache::Key;
use crate::problem::contents::{Function, RULES_FILE};
use crate::problem::{Fault, Limits, Problem};
use crate::scene::Explanation;
use crate::signature::{Signature, Value};
use crate::solution::{CompileError, Screened, Solution, Stream};
use crate::{JudgeError, Language, Source, Text};

const HOST: &str = include_str!("../../harness/doska_rules.py");

/// For one request, which may hold thousands of calls.
const LIMITS: Limits = Limits { cpu: Duration::from_secs(30), memory: 2 << 30, output: 256 << 20 };

pub(super) struct Rules<'a> {
    problem: &'a Problem,
    signature: &'a Signature,
    cancel: &'a AtomicBool,
    /// The host, with the rules in it.
    program: String,
    hooks: Vec<String>,
    process: RefCell<Option<(Stream, Solution)>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Results(T),
    Error { line: Option<usize>, words: String, input: Option<String> },
}

impl<'a> Rules<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        function: &'a Function,
        cancel: &'a AtomicBool,
    ) -> Result<Self, JudgeError> {
        let signature = &*function.signature;
        let params = Vec::from_iter(signature.params.iter().map(|it| (&it.name, it.kind.depth)));
        let setting = json!({"source": problem.text(RULES_FILE)?, "params": params}).to_string();
        let program = format!("{HOST}\nserve({})\n", Value::Text(setting));
        let key = Key::new("hooks", [&program]);
        let mut rules =
            Self { problem, signature, cancel, program, hooks: Vec::new(), process: None.into() };
        // Knowing them spares most judgings a process.
        rules.hooks = key.remember(|| rules.ask("hooks", &[(); 0]))?;
        Ok(rules)
    }

    pub(super) fn has(&self, hook: &str) -> bool {
        self.hooks.iter().any(|it| it == hook)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.hooks.is_empty()
    }

    /// A fault at the line where `hook` is defined.
    pub(super) fn fault(&self, hook: &str, cause: Text) -> Fault {
        let source = self.problem.text(RULES_FILE).unwrap_or_default();
        let line = source.lines().position(|it| it.starts_with(&format!("def {hook}(")));
        self.problem.fault(RULES_FILE, line.map(|it| it + 1), cause)
    }

    pub(super) fn valid(&self, inputs: &[Vec<Value>]) -> Result<Vec<bool>, JudgeError> {
        self.ask("valid", &Vec::from_iter(inputs.iter().map(|it| [it])))
    }

    /// Each call is the arguments, an answer, and the reference's.
    pub(super) fn check(
        &self,
        calls: &[(Vec<Value>, Value, Value)],
    ) -> Result<Vec<bool>, JudgeError> {
        self.ask("check", calls)
    }

    pub(super) fn mistake(
        &self,
        call: (&[Value], &Value, &Value),
    ) -> Result<Option<String>, JudgeError> {
        Ok(self.ask::<Vec<_>>("mistake", &[call])?.pop().flatten())
    }

    pub(super) fn explain(&self, arguments: &[Value]) -> Result<Explanation, JudgeError> {
        Ok(self.ask::<Vec<_>>("explain", &[[arguments]])?.pop().unwrap_or_default())
    }

    /// Its inputs, which have to be within the bounds.
    pub(super) fn generate(&self) -> Result<Vec<Vec<Value>>, JudgeError> {
        let inputs = self.inputs("generate", &[])?;
        for input in &inputs {
            self.signature.check_bounds(input).map_err(|cause| self.misfit("generate", &cause))?;
        }
        Ok(inputs)
    }

    pub(super) fn smaller(&self, arguments: &[Value]) -> Result<Vec<Vec<Value>>, JudgeError> {
        self.inputs("smaller", arguments)
    }

    fn inputs(&self, hook: &str, arguments: &[Value]) -> Result<Vec<Vec<Value>>, JudgeError> {
        let named: Vec<Vec<String>> = self.ask(hook, &[[arguments]])?;
        let read = |text: &String| {
            self.signature.read_typed(text).map_err(|it| self.misfit(hook, &it.cause))
        };
        named.iter().flatten().map(read).collect()
    }

    fn misfit(&self, hook: &str, cause: &Text) -> JudgeError {
        let cause =
            Text::new(|lang| doska_words::say!(lang, hook_misfit, hook, cause = cause.get(lang)));
        self.fault(hook, cause).into()
    }

    fn ask<T: DeserializeOwned>(
        &self,
        hook: &str,
        calls: &[impl Serialize],
    ) -> Result<T, JudgeError> {
        let fault = |line, cause| JudgeError::from(self.problem.fault(RULES_FILE, line, cause));
        let mut process = self.process.borrow_mut();
        let (stream, _) = match &mut *process {
            Some(process) => process,
            none => {
                let source = Source::new(Language::PYTHON, &self.program);
                let source = source.map_err(|_| fault(None, text!(kept_too_long)))?;
                let host = Solution::compile(&source, None, &LIMITS, self.cancel)?
                    .map_err(|CompileError(words)| fault(None, Text::plain(words)))?;
                none.insert((Stream::start(&host.readings[0], &LIMITS)?, host))
            }
        };
        stream.send(&serde_json::to_string(&(hook, calls)).expect("values are plain"), true)?;
        let reply = match stream.receive(&LIMITS, self.cancel)? {
            Screened::Answer(reply) => serde_json::from_str(&reply).ok(),
            Screened::Slow => {
                *process = None;
                return Err(self
                    .fault(hook, text!(hook_slow, hook, seconds = LIMITS.cpu.as_secs()))
                    .into());
            }
            _ => None,
        };
        match reply {
            Some(Reply::Results(results)) => Ok(results),
            Some(Reply::Error { line, words, input: Some(input) }) => {
                Err(fault(line, text!(hook_raises, hook, words, input = abridged(&input))))
            }
            Some(Reply::Error { line, words, .. }) => Err(fault(line, Text::plain(words))),
            None => {
                *process = None;
                Err(self.fault(hook, text!(hook_dies, hook)).into())
            }
        }
    }
}
