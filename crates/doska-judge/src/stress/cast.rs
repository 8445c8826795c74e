//! The programs of a stress test, each built once.

use std::sync::OnceLock;

use std::sync::atomic::AtomicBool;
use std::thread;

use super::{Code, Error, Failure, Inputs, Stress};
use crate::package::checker::{CHECKER_LIMITS, Checker};
use crate::package::compare::Comparison;
use crate::problem::Limits;
use crate::solution::Reading;
use crate::{JudgeError, Program, Text};

pub(super) struct Cast<'a> {
    pub(super) stress: &'a Stress,
    pub(super) solution: Built<'a>,
    pub(super) reference: Built<'a>,
    pub(super) generator: Option<Built<'a>>,
    pub(super) validator: Option<Built<'a>>,
    pub(super) checker: Option<Built<'a>>,
    /// The checker, once it has shown how it is to be called.
    pub(super) known_checker: OnceLock<Checker>,
    exact: Comparison,
    any_case: Comparison,
}

pub(super) struct Built<'a> {
    role: &'static str,
    pub(super) code: &'a Code,
    pub(super) program: Program,
    pub(super) reading: Reading,
    pub(super) limits: Limits,
}

impl<'a> Cast<'a> {
    /// The inner error is the compiler's words on the solution.
    pub(super) fn build(stress: &'a Stress) -> Result<Result<Self, String>, Error> {
        let generator = match &stress.inputs {
            Inputs::Generator(code) => Some(code),
            _ => None,
        };
        let slack = Limits { cpu: CHECKER_LIMITS.cpu.max(stress.time_limit), ..CHECKER_LIMITS };
        let wanted = [
            ("solution", Some(&stress.solution), Limits { cpu: stress.time_limit, ..slack }),
            ("reference", Some(&stress.reference), slack),
            ("generator", generator, slack),
            ("validator", stress.validator.as_ref(), slack),
            ("checker", stress.checker.as_ref(), slack),
        ];
        let [solution, helpers @ ..] = thread::scope(|scope| {
            let start = |(role, code, limits): (_, Option<&'a Code>, _)| {
                code.map(|code| (role, code, scope.spawn(move || Built::new(role, code, limits))))
            };
            wanted.map(start).map(|building| {
                building.map(|(role, code, thread)| {
                    (role, code, thread.join().expect("building does not panic"))
                })
            })
        });
        let [reference, generator, validator, checker] = helpers.map(|helper| {
            let built = helper.map(|(role, code, built)| {
                built?.map_err(|words| {
                    Error::Helper(text!(
                        stress_not_built,
                        role,
                        name = code.name,
                        words = code.with_own_name(&words)
                    ))
                })
            });
            built.transpose()
        });
        let solution = match solution.expect("it was started").2? {
            Ok(solution) => solution,
            Err(words) => return Ok(Err(stress.solution.with_own_name(&words))),
        };
        let comparison = |case: Option<&str>| {
            let tolerance = stress
                .tolerance
                .iter()
                .flat_map(|it| ["float_tolerance".to_owned(), it.to_string()]);
            Comparison::new(&Vec::from_iter(tolerance.chain(case.map(String::from))))
                .map_err(Error::Helper)
        };
        Ok(Ok(Self {
            stress,
            solution,
            reference: reference?.expect("it was started"),
            generator: generator?,
            validator: validator?,
            checker: checker?,
            known_checker: OnceLock::new(),
            exact: comparison(Some("case_sensitive"))?,
            any_case: comparison(None)?,
        }))
    }

    /// Word by word. As on most judges, only `yes` and `no` may come in any case.
    pub(super) fn agree(&self, expected: &str, got: &str) -> bool {
        let is_free = |word: &str| ["yes", "no"].iter().any(|it| it.eq_ignore_ascii_case(word));
        let mut words = expected.split_ascii_whitespace().zip(got.split_ascii_whitespace());
        self.any_case.accepts(expected, got)
            && words.all(|(a, b)| is_free(a) || self.exact.accepts(a, b))
    }
}

impl<'a> Built<'a> {
    fn new(
        role: &'static str,
        code: &'a Code,
        limits: Limits,
    ) -> Result<Result<Self, String>, JudgeError> {
        // Judges such as acmp.ru take a program that uses these files, in either case.
        let (text, lower) = (code.source.text(), code.source.text().to_ascii_lowercase());
        let named = |file: &str| lower.find(file).map(|at| &text[at..at + file.len()]);
        Ok(Program::compile(&code.source, &code.others, limits)?.map(|program| {
            let reading = program.reading().with_files(named("input.txt"), named("output.txt"));
            Self { role, code, program, reading, limits }
        }))
    }

    /// Adds the line to blame, where a build with checks or the compiler's warnings show it.
    pub(super) fn explain(
        &self,
        failure: &mut Failure,
        stop: &AtomicBool,
    ) -> Result<(), JudgeError> {
        let mut run = self.reading.run(&failure.input, &self.limits, stop)?;
        let advice = self.reading.explain(&failure.input, &mut run, stop)?;
        let error = Some(self.code.with_own_name(&run.error)).filter(|it| !it.is_empty());
        failure.error = error.or(failure.error.take());
        failure.note = advice.or(failure.note.take());
        Ok(())
    }

    /// A sentence on how it failed, followed by its own `words`.
    pub(super) fn fault(&self, how: Text, words: Option<&str>) -> Fault {
        let (role, name) = (self.role, &self.code.name);
        let what = Text::new(|lang| {
            doska_words::say!(lang, stress_helper_failed, role, name, how = how.get(lang))
        });
        Fault { what, words: self.code.with_own_name(words.unwrap_or_default()) }
    }
}

/// How a helper failed on some input.
#[derive(Clone)]
pub(super) struct Fault {
    what: Text,
    words: String,
}

impl Fault {
    /// Says which input it was: that of a seed, or else a given one. A short input is quoted.
    pub(super) fn on(&self, seed: Option<u64>, input: Option<&str>) -> Text {
        Text::new(|lang| {
            let what = self.what.get(lang);
            let head = match seed {
                Some(seed) => doska_words::say!(lang, stress_on_seed, what, seed),
                None => doska_words::say!(lang, stress_on_sample, what),
            };
            let input = input
                .filter(|it| it.len() <= 400)
                .map(|it| doska_words::say!(lang, stress_its_input, input = it.trim_end()));
            let parts = [Some(head), Some(self.words.clone()).filter(|it| !it.is_empty()), input];
            parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
        })
    }
}
