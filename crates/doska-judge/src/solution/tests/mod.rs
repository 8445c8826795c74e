//! What must hold in every language, tried on `tests/languages/sample.*`.
//!
//! A language whose toolchain is missing is skipped, unless `DOSKA_ALL_LANGUAGES` is set.

mod native;
mod python;
mod resident;

use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs, thread};

use doska::Lang;

use super::{Execution, Reading, Screened, Solution, Stream};
use crate::problem::Limits;
use crate::signature::{Param, Signature, Type, Value};
use crate::{Isolation, Language, Source, Style};

static NEVER: AtomicBool = AtomicBool::new(false);
const LIMITS: Limits = Limits { cpu: Duration::from_secs(10), memory: 256 << 20, output: 16 << 20 };

/// From a declaration such as `int[] nums, char letter`.
fn signature(function: &str, params: &str, answer: &str) -> Arc<Signature> {
    let param = |declaration: &str| {
        let (kind, name) = declaration.split_once(' ').unwrap();
        Param::new(name, Type::parse(kind).unwrap())
    };
    let params: Vec<_> = params.split(", ").map(param).collect();
    let changes = params.iter().position(|it| it.name == answer);
    let answer = changes.map_or_else(|| Type::parse(answer).unwrap(), |index| params[index].kind);
    Arc::new(Signature { changes, ..Signature::new(function, params, answer) })
}

/// A compiled source, as a function if it has a signature.
struct Built {
    solution: Solution,
    signature: Option<Arc<Signature>>,
}

impl Built {
    fn try_new(
        language: Language,
        code: &str,
        signature: Option<&Arc<Signature>>,
    ) -> Result<Self, String> {
        let source = Source::new(language, code).unwrap();
        let solution = Solution::compile(&source, signature, &LIMITS, &NEVER).unwrap();
        Ok(Self { solution: solution.map_err(|it| it.0)?, signature: signature.cloned() })
    }

    fn new(language: Language, code: &str, signature: Option<&Arc<Signature>>) -> Self {
        Self::try_new(language, code, signature).unwrap_or_else(|words| panic!("{code}\n{words}"))
    }

    fn reading(&self) -> &Reading {
        self.solution.readings.last().unwrap()
    }

    /// A function's input is a list of its arguments.
    fn input(&self, text: &str) -> String {
        let Some(signature) = &self.signature else { return text.to_owned() };
        let values = Value::parse(text).unwrap();
        let pairs = signature.params.iter().zip(values.items());
        let fitted: Vec<_> = pairs.map(|(it, value)| it.kind.fit(value.clone()).unwrap()).collect();
        signature.write_input(&fitted)
    }

    fn run(&self, input: &str) -> Execution {
        self.reading().run(&self.input(input), &LIMITS, &NEVER).unwrap()
    }

    /// The `error` that a learner is shown.
    fn explained(&self, input: &str) -> String {
        let mut run = self.run(input);
        self.reading().explain(&self.input(input), &mut run, &NEVER).unwrap();
        run.error
    }

    /// In one spelling, whatever the language.
    fn plain(&self, answer: &str) -> String {
        let Some(signature) = &self.signature else { return answer.trim().to_owned() };
        let value = match self.reading().style() {
            Style::Function => Value::parse(answer).and_then(|it| signature.answer.fit(it).ok()),
            Style::Program => signature.read_answer(answer),
        };
        value.unwrap_or_else(|| panic!("{answer} is no {}", signature.answer)).to_string()
    }

    #[track_caller]
    fn answer(&self, input: &str) -> String {
        let Execution { answer, error, printed, .. } = self.run(input);
        self.plain(&answer.unwrap_or_else(|crash| panic!("{input}: {crash:?}\n{error}\n{printed}")))
    }

    /// The answer that one process gives, and gives again.
    fn streamed(&self, input: &str) -> String {
        let mut stream = Stream::start(self.reading(), &LIMITS).unwrap();
        let [first, second] = [false, true].map(|reload| {
            stream.send(&self.input(input), reload).unwrap();
            let Screened::Answer(answer) = stream.receive(&LIMITS, &NEVER).unwrap() else {
                panic!("no answer to {input}");
            };
            self.plain(&answer)
        });
        assert_eq!(first, second);
        first
    }
}

fn is_here(language: Language) -> bool {
    env::var_os("DOSKA_ALL_LANGUAGES").is_some() || language.is_installed()
}

/// `DOSKA_LANGUAGES=go,c` narrows them down.
fn in_every_language(test: impl Fn(Language) + Sync) {
    let wanted = env::var("DOSKA_LANGUAGES").ok();
    let is_wanted = |id| wanted.as_ref().is_none_or(|ids| ids.split(',').any(|it| it == id));
    let fails = |&language: &Language| {
        let thread = thread::Builder::new().name(language.id().to_owned());
        thread::scope(|scope| {
            thread.spawn_scoped(scope, || test(language)).unwrap().join().is_err()
        })
    };
    let here = Language::all().into_iter().filter(|&it| is_wanted(it.id()) && is_here(it));
    assert_eq!(here.filter(fails).collect::<Vec<_>>(), []);
}

fn sample(name: &str, language: Language) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/languages");
    fs::read_to_string(format!("{folder}/{name}.{}", language.extension())).unwrap()
}

fn probe_signature() -> Arc<Signature> {
    let params = "int mode, long big, double half, bool flag, char letter, string text, \
        int[] nums, string[] words, char[][] grid";
    signature("probeAll", params, "string[]")
}

fn probe(mode: u8, big: i64, text: &str) -> String {
    format!("[{mode}, {big}, 2.5, True, '\"', {text:?}, [3, -5], ['a', 'b c'], ['xy', 'zw']]")
}

fn prober(language: Language) -> Built {
    Built::new(language, &sample("sample", language), Some(&probe_signature()))
}

#[test]
fn a_solution_gets_every_type_recurses_crashes_at_its_line_and_is_confined() {
    in_every_language(|language| {
        let (built, input) = (prober(language), probe(0, 5_000_000_000, "ё \\ 🙂"));
        let expected = r#"['5000000001', '10', '-2', 'y', '"', 'ё \\ 🙂', 'b c', 'z']"#;
        assert_eq!([built.answer(&input), built.streamed(&input)], [expected; 2]);
        assert_eq!(built.answer(&probe(1, 100_000, "")), "['100000']");

        let line = sample("sample", language).lines().position(|it| it.ends_with(" crash"));
        let place = format!("olution.{}:{}", language.extension(), line.unwrap() + 1);
        let error = built.explained(&probe(2, 1 << 30, ""));
        assert!(error.contains(&place) && !error.to_lowercase().contains("doska"), "{error}");

        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("secret");
        fs::write(&file, "secret").unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port().into();
        for mode in (3..=5).filter(|_| Isolation::detect().is_full()) {
            assert_eq!(built.answer(&probe(mode, port, file.to_str().unwrap())), "['refused']");
        }
        assert!(listener.set_nonblocking(true).is_ok() && listener.accept().is_err());
    });
}

#[test]
fn an_answer_may_be_a_grid_or_be_left_in_an_argument() {
    in_every_language(|language| {
        if language.takes_functions() {
            let built = |it| Built::new(language, &sample("sample", language), Some(&it));
            let mark = built(signature("mark", "char[][] grid, char letter", "grid"));
            assert_eq!(mark.streamed("[['ab', 'cd'], '#']"), "[['a', '#'], ['c', 'd']]");
            let pairs = built(signature("pairs", "int[] nums", "int[][]"));
            assert_eq!(pairs.streamed("[[1, 2]]"), "[[1, -1], [2, -2]]");
            assert_eq!(pairs.answer("[[]]"), "[]");
        }
    });
}

#[test]
fn a_program_runs_where_a_function_could() {
    in_every_language(|language| {
        let signature = signature("add", "int a, int b", "int");
        let built = Built::new(language, &sample("program", language), Some(&signature));
        assert_eq!(built.reading().style(), Style::Program);
        let built = Built { signature: None, ..built };
        assert_eq!([built.answer("40000 2\n"), built.streamed("40000 2\n")], ["40002"; 2]);
    });
}

#[test]
fn an_import_may_rename() {
    let code = "import {\n  readFileSync as read,\n} from 'fs';\nconsole.log(read(0, 'utf8'));";
    for language in ["javascript", "typescript"].map(Language::named) {
        if is_here(language) {
            assert_eq!(Built::new(language, code, None).answer("7\n"), "7");
        }
    }
}

#[test]
fn a_file_that_is_cut_short_gets_an_error_with_none_of_our_names() {
    in_every_language(|language| {
        let code = sample("sample", language);
        let cut = &code[..code.rfind(['}', ')']).unwrap()];
        let words = Built::try_new(language, cut, Some(&probe_signature())).err().unwrap();
        let words = words.to_lowercase();
        assert!(words.contains(&format!("solution.{}", language.extension())), "{words}");
        for ours in ["doska", "driver", "function.c", "/tmp", "import java"] {
            assert!(!words.contains(ours), "{words}");
        }
    });
}

#[test]
fn every_hint_has_words() {
    for language in Language::all() {
        for (_, id) in &language.definition().hints {
            assert!(crate::words::LANGUAGES.find("en", id, &[]).is_some(), "{id}");
        }
    }
}

#[test]
fn starters_run() {
    in_every_language(|language| {
        let starter = |it: Option<&Arc<Signature>>| {
            Built::new(language, &language.starter(it.map(|it| &**it), Lang::Ru), it)
        };
        assert_eq!(starter(Some(&probe_signature())).answer(&probe(0, 1, "a b")), "[]");
        assert_eq!(starter(None).answer("1\n"), "");
    });
}

#[test]
#[ignore = "builds 36 starters in each language"]
fn starters_of_every_type_run() {
    in_every_language(|language| {
        let scalars = ["int 1", "long 1", "double 1.5", "bool True", "char 'a'", "string 'ab'"];
        for (scalar, value) in scalars.map(|it| it.split_once(' ').unwrap()) {
            for depth in 0..3 {
                let kind = format!("{scalar}{}", "[]".repeat(depth));
                let input = format!("{}{value}{}", "[".repeat(depth + 1), "]".repeat(depth + 1));
                for answer in [&kind, "type"].into_iter().take(1 + depth) {
                    let signature = signature("f", &format!("{kind} type"), answer);
                    let code = language.starter(Some(&signature), Lang::En);
                    let answer = Built::new(language, &code, Some(&signature)).answer(&input);
                    if signature.changes.is_some() && language.takes_functions() {
                        assert_eq!(format!("[{answer}]"), input);
                    }
                }
            }
        }
    });
}
