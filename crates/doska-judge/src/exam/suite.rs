//! The inputs that are generated for a function problem, with the reference's answers.

use std::collections::HashSet;

use doska_random::Random;
use serde::{Deserialize, Serialize};

use super::{Exam, once};
use crate::cache::Key;
use crate::problem::contents::{FUNCTION_FILE, RULES_FILE};
use crate::problem::{GENERATED_TESTS, SAMPLE_TESTS, Test};
use crate::signature::{Scale, Signature, Value};
use crate::{JudgeError, Progress};

/// Raise it with any change to what is generated, so that no cache serves the old inputs.
const EDITION: &str = "1";

const SMALLEST: usize = 800;
const SMALL: usize = 1400;
const MEDIUM: usize = 60;
const LARGEST: usize = 8;
/// For the largest inputs together, of ours and again of the problem's.
const LARGE_BYTES: usize = 16 << 20;
/// A larger input is run whatever time the solution has used.
const HEAVY_BYTES: usize = 4 << 10;
/// How many times more inputs are drawn where `valid` refuses most.
const ROUNDS: usize = 12;

type Input = Vec<Value>;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Suite {
    /// They follow the folder's samples where it has no secret tests.
    pub(crate) fixed: Vec<Test>,
    /// The strongest come first, so that a judge short of time can take any prefix.
    pub(crate) extra: Vec<Test>,
    /// Large inputs that end the extra round.
    pub(crate) heavy: Vec<Test>,
}

impl Suite {
    pub(super) fn of(exam: &Exam<'_>, progress: &dyn Fn(Progress)) -> Result<Self, JudgeError> {
        if let Some(engine) = exam.engine {
            let extra = (engine.generate)().into_iter().map(Test::new).collect();
            return Ok(Self { extra, ..Self::default() });
        }
        let Some(signature) = exam.signature else { return Ok(Self::default()) };
        let needs_fixed = exam.problem.test_count() > exam.details.tests.len();
        let key = Key::new("suite", [exam.version()?.name(), &needs_fixed.to_string()]);
        key.remember(|| Self::derive(exam, signature, needs_fixed, progress))
    }

    fn derive(
        exam: &Exam<'_>,
        signature: &Signature,
        needs_fixed: bool,
        progress: &dyn Fn(Progress),
    ) -> Result<Self, JudgeError> {
        progress(Progress::Preparing { done: 0, total: 0 });
        let mut suite = Self::generate(exam, signature, needs_fixed)?;
        let (mut before, total) = (0, suite.all().count());
        for tests in [&mut suite.extra, &mut suite.fixed, &mut suite.heavy] {
            exam.answer(tests, &|done| {
                progress(Progress::Preparing { done: before + done, total })
            })?;
            before += tests.len();
        }
        exam.try_hooks(&Vec::from_iter(suite.all().filter(|it| exam.is_small(it)).take(60)))?;
        Ok(suite)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Test> {
        self.fixed.iter().chain(&self.extra).chain(&self.heavy)
    }

    fn generate(
        exam: &Exam<'_>,
        signature: &Signature,
        needs_fixed: bool,
    ) -> Result<Self, JudgeError> {
        let mut source = Source { exam, signature, seen: HashSet::new() };
        let smallest = source.admit(signature.smallest_inputs(SMALLEST))?;
        let own = exam.hook("generate").map(|rules| rules.generate()).transpose()?;
        let own = source.admit(own.unwrap_or_default())?;
        let (own_heavy, own): (Vec<_>, _) =
            own.into_iter().partition(|it| it.input.len() > HEAVY_BYTES);
        let small = source.draw(Scale::Small, SMALL, 1)?;
        let medium = source.draw(Scale::Medium, MEDIUM, 2)?;
        let most_bytes = 4 * signature.params.iter().map(|it| it.most_items()).sum::<usize>();
        let largest =
            source.draw(Scale::Largest, (LARGE_BYTES / most_bytes.max(1)).clamp(2, LARGEST), 3)?;

        let (mut light, mut heavy) =
            (woven([own, small, smallest]), woven([within_bytes(own_heavy), largest]));
        let mut medium = medium.into_iter();
        let mut fixed = Vec::new();
        if needs_fixed {
            let large = heavy.len().min(GENERATED_TESTS / 3);
            let middle = Vec::from_iter(medium.by_ref().take(4));
            let count = (GENERATED_TESTS - large - middle.len()).min(light.len());
            fixed.extend(light.drain(..count));
            fixed.sort_by_cached_key(|test| exam.measure(test));
            // Those of a middle size make the best examples, in case they are the samples.
            let middle_size = fixed.len() * 3 / 5;
            let samples = middle_size..(middle_size + SAMPLE_TESTS).min(fixed.len());
            fixed[..samples.end].rotate_right(samples.len());
            fixed.extend(middle.into_iter().chain(heavy.drain(..large)));
        }
        light.extend(medium);
        let suite = Self { fixed, extra: light, heavy };
        if needs_fixed && suite.fixed.is_empty() {
            let file = if exam.rules.is_some() { RULES_FILE } else { FUNCTION_FILE };
            return Err(exam.fault(file, text!(no_valid_inputs)));
        }
        Ok(suite)
    }
}

/// Takes from each in turn.
fn woven<const N: usize>(strands: [Vec<Test>; N]) -> Vec<Test> {
    let longest = strands.iter().map(Vec::len).max().unwrap_or(0);
    let mut strands = strands.map(Vec::into_iter);
    (0..longest * N).filter_map(|turn| strands[turn % N].next()).collect()
}

fn within_bytes(tests: Vec<Test>) -> Vec<Test> {
    let mut bytes = 0;
    let has_room = |test: &Test| {
        bytes += test.input.len();
        bytes - test.input.len() < LARGE_BYTES
    };
    tests.into_iter().take_while(has_room).collect()
}

struct Source<'a, 'e> {
    exam: &'a Exam<'e>,
    signature: &'a Signature,
    seen: HashSet<String>,
}

impl Source<'_, '_> {
    /// Those that are new and valid.
    fn admit(&mut self, mut inputs: Vec<Input>) -> Result<Vec<Test>, JudgeError> {
        inputs.retain(|it| self.seen.insert(self.signature.write_input(it)));
        let allowed = self.exam.allowed(inputs)?;
        Ok(allowed.iter().map(|it| Test::new(self.signature.write_input(it))).collect())
    }

    fn draw(&mut self, scale: Scale, count: usize, seed: u64) -> Result<Vec<Test>, JudgeError> {
        let (mut tests, mut random) = (Vec::new(), Random::new(seed));
        // The largest go one at a time, to spare memory.
        let (batch, rounds) =
            if scale == Scale::Largest { (1, count * ROUNDS / 2) } else { (count, ROUNDS) };
        for _ in 0..rounds {
            let drawn = (0..batch).map(|_| self.signature.draw(scale, &mut random));
            let drawn = drawn.filter(|it| self.signature.check_bounds(it).is_ok()).collect();
            tests.extend(self.admit(drawn)?);
            if tests.len() >= count {
                break;
            }
        }
        tests.truncate(count);
        Ok(tests)
    }
}

impl Exam<'_> {
    /// Stands for all that generated inputs and their answers depend on.
    pub(crate) fn version(&self) -> Result<&Key, JudgeError> {
        once(&self.version, || self.hash_version())
    }

    fn hash_version(&self) -> Result<Key, JudgeError> {
        let mut parts = vec![EDITION.to_owned(), format!("{:?}", self.signature)];
        let reference = self.details.reference().map(|it| it.path.as_str());
        for file in reference.into_iter().chain(self.rules.is_some().then_some(RULES_FILE)) {
            parts.extend([file.to_owned(), self.problem.text(file)?]);
        }
        parts.push(format!("{:?}", self.problem.limits()));
        Ok(Key::new("version", parts))
    }

    /// The inputs that `valid` allows.
    pub(super) fn allowed(&self, inputs: Vec<Input>) -> Result<Vec<Input>, JudgeError> {
        let Some(rules) = self.hook("valid").filter(|_| !inputs.is_empty()) else {
            return Ok(inputs);
        };
        let verdicts = rules.valid(&inputs)?;
        Ok(inputs.into_iter().zip(verdicts).filter_map(|(input, it)| it.then_some(input)).collect())
    }

    /// Lets a hook fail now, and not when the first learner makes a mistake.
    fn try_hooks(&self, tests: &[&Test]) -> Result<(), JudgeError> {
        for test in tests.iter().filter(|_| self.rules.is_some()) {
            let answer = test.answer.as_deref().unwrap_or_default();
            let (Some(arguments), Some(value)) = (self.arguments(test), self.value(answer)) else {
                continue;
            };
            if let Some(rules) = self.hook("check")
                && rules.check(&[(arguments, value.clone(), value)])? != [true]
            {
                return Err(rules
                    .fault("check", text!(check_refuses, input = self.quote(test)))
                    .into());
            }
            self.evidence(test, None)?;
            self.smaller(test)?;
            self.trace(test, answer)?;
        }
        Ok(())
    }
}
