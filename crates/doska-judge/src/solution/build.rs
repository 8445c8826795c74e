//! Carrying out a language's plan in a scratch folder.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use doska::Lang;
use minijinja::context;

use super::explain::Clues;
use super::kept::{self, Kept, write_files};
use super::protocol::{self, Reply};
use super::resident::Resident;
use super::step::{TOO_LARGE, TOO_LONG, command, complaint};
use super::{CompileError, Reading, Solution, tidy};
use crate::cache::Key;
use crate::language::{Attempt, Plan, Toolchain};
use crate::problem::Limits;
use crate::sandbox::{Confined, Ending, Finished, Role, Scratch, scratch_folder};
use crate::signature::Signature;
use crate::{JudgeError, Source};

const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(30), memory: 2 << 30, output: 4 << 20 };

const MAX_WARNINGS: usize = 5;

/// All that a build depends on.
#[derive(Clone)]
pub(super) struct Order {
    pub(super) source: Source,
    /// The files beside the source, by their plain names.
    pub(super) others: Vec<(String, Vec<u8>)>,
    pub(super) signature: Option<Arc<Signature>>,
    /// Those of the solution, not of the compiler.
    pub(super) limits: Limits,
    /// Whether to build it with checks and sanitisers.
    pub(super) is_checked: bool,
}

pub(super) struct Build<'a> {
    order: Order,
    plan: Plan,
    toolchain: Toolchain,
    key: Key,
    folder: Scratch,
    cancel: &'a AtomicBool,
}

impl<'a> Build<'a> {
    pub(super) fn new(order: Order, cancel: &'a AtomicBool) -> Result<Self, JudgeError> {
        let language = order.source.language();
        let mut toolchain = Toolchain::clone(&*Toolchain::of(language)?);
        let names = order.others.iter().map(|(name, _)| name);
        let sources = names.filter(|it| crate::Language::of_file(Path::new(it)) == Some(language));
        let companions: Vec<_> = sources.map(|name| format!("./{name}")).collect();
        let facts = context! {
            has_companions => !order.others.is_empty(),
            megabytes => order.limits.memory >> 20,
            checked => order.is_checked,
            os => std::env::consts::OS,
        };
        let plan = Plan::new(language, &order.source.code(), order.signature.as_deref(), facts);

        let folder = scratch_folder()?;
        crate::sandbox::check_disk(folder.path())?;
        write_files(folder.path(), files(&order, &plan))?;
        let prepared = plan.prepare.as_ref().map(|it| kept::prepare(&toolchain, it, folder.path()));
        let prepared = prepared.transpose()?;
        let (identity, steps) = (toolchain.identity(), format!("{plan:?}"));
        let contents = order.others.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
        let recipe = [&identity, &steps].map(String::as_bytes);
        let key = Key::new("build", recipe.into_iter().chain(contents));

        toolchain.set("prepared", prepared.iter().map(|it| it.display()));
        toolchain.set("build", [folder.path().display()]);
        toolchain.set("companions", companions);
        Ok(Self { order, plan, toolchain, key, folder, cancel })
    }

    /// Builds the source, unless that was done before.
    pub(super) fn finish(self) -> Result<Result<Solution, CompileError>, JudgeError> {
        let language = self.toolchain.language;
        let kept = match Kept::restore(&self.key, self.folder.path())? {
            Some(kept) => kept,
            None => match self.first_success()? {
                Ok(kept) => kept,
                Err(CompileError(words)) => {
                    let mut words = tidy(language, &words);
                    if let Some(hint) = language.hint(&words) {
                        words = format!("{}\nhint: {}", words.trim_end(), hint.get(Lang::En));
                    }
                    return Ok(Err(CompileError(words)));
                }
            },
        };
        let attempt = &self.attempts()[kept.attempt];
        let runner =
            |line: &String| command(&self.toolchain, Role::Solution, &self.plan.runner, line);
        let clues = Arc::new(Clues {
            order: self.order.clone(),
            warnings: kept.warnings.join("\n"),
            checked: OnceLock::new(),
        });
        let program = attempt.program.as_ref().filter(|_| kept.is_program).map(|line| Reading {
            language,
            clues: clues.clone(),
            signature: None,
            once: runner(line),
            repeated: attempt.repeat.as_ref().map(runner),
            reloads: true,
        });
        let function = attempt.function.as_ref().filter(|_| kept.is_function).map(|line| Reading {
            language,
            clues: clues.clone(),
            signature: self.order.signature.clone(),
            once: runner(line),
            repeated: Some(runner(line)),
            reloads: self.plan.reloads,
        });
        let readings: Vec<_> = program.into_iter().chain(function).collect();
        if readings.is_empty() {
            return Ok(Err(self.no_entry()));
        }
        Ok(Ok(Solution { readings, _folder: self.folder }))
    }

    pub(super) fn attempts(&self) -> &[Attempt] {
        self.plan.attempts.as_deref().unwrap_or_default()
    }

    fn first_success(&self) -> Result<Result<Kept, CompileError>, JudgeError> {
        let mut complaint: Option<CompileError> = None;
        for (index, attempt) in self.attempts().iter().enumerate() {
            let so_far = complaint.as_ref().map_or("", |it| &it.0);
            if attempt.after.as_ref().is_some_and(|pattern| !pattern.is_match(so_far)) {
                continue;
            }
            match self.attempt(index)? {
                Ok(_) if attempt.function.is_none() && attempt.program.is_none() => {}
                Ok(kept) => {
                    if !attempt.steps.is_empty() {
                        kept.save(&self.key, self.folder.path());
                    }
                    return Ok(Ok(kept));
                }
                Err(error) if [TOO_LONG, TOO_LARGE].iter().any(|it| error.0.ends_with(it)) => {
                    return Ok(Err(error));
                }
                Err(_) if attempt.quiet && complaint.is_some() => {}
                Err(error) => complaint = Some(error),
            }
        }
        Ok(Err(complaint.unwrap_or_else(|| self.no_entry())))
    }

    fn attempt(&self, index: usize) -> Result<Result<Kept, CompileError>, JudgeError> {
        let (attempt, language) = (&self.attempts()[index], self.toolchain.language);
        let broken = |CompileError(detail)| JudgeError::BrokenToolchain { language, detail };
        let mut kept =
            Kept { attempt: index, is_function: true, is_program: true, warnings: vec![] };
        let mut toolchain = self.toolchain.clone();
        if let Some(preparation) = &attempt.prepare {
            let more = kept::prepare(&*Toolchain::of(language)?, preparation, self.folder.path())?;
            toolchain.set("more", [more.display()]);
        }
        let steps = if self.by_resident(attempt)? { &[] } else { &*attempt.steps };
        for step in steps {
            let finished =
                self.run(command(&toolchain, Role::Compiler, &self.plan.compiler, step))?;
            let words = complaint(&finished);
            match finished.ending {
                Ending::Exit(0) => {
                    let warnings = language.definition().warnings(&words.0).take(MAX_WARNINGS);
                    kept.warnings.extend(warnings.map(|line| tidy(language, line)));
                }
                // A compiler that could not even start has said nothing about the source.
                Ending::Exit(_) if !language.definition().complaint.is_match(&words.0) => {
                    return Err(broken(words));
                }
                _ => return Ok(Err(words)),
            }
        }
        if let Some(line) = &attempt.inspect {
            // With no steps, this is the compiler. After them, it loads the learner's classes.
            let role = if attempt.steps.is_empty() { Role::Compiler } else { Role::Solution };
            let finished = self.run(command(&self.toolchain, role, &self.plan.runner, line))?;
            match protocol::read_reply(&finished.replies).map(|(reply, _)| reply) {
                Some(Reply::Function) => kept.is_program = false,
                Some(Reply::Program) => kept.is_function = false,
                Some(Reply::Either) => {}
                Some(Reply::Error(words)) => return Ok(Err(CompileError(words))),
                Some(_) => return Ok(Err(self.no_entry())),
                None if matches!(finished.ending, Ending::Exit(_)) => {
                    return Err(broken(complaint(&finished)));
                }
                None => return Ok(Err(complaint(&finished))),
            }
        }
        Ok(Ok(kept))
    }

    /// Whether a compiler that stays running has done the work of the steps.
    pub(super) fn by_resident(&self, attempt: &Attempt) -> Result<bool, JudgeError> {
        let Some(shortcut) = &attempt.resident else { return Ok(false) };
        // With no cache, what is prepared lasts for this build alone, and so would the compiler.
        let prepared = self.toolchain.words("$prepared");
        if prepared.iter().any(|it| Path::new(it).starts_with(self.folder.path())) {
            return Ok(false);
        }
        let mut toolchain = self.toolchain.clone();
        toolchain.set("build", None::<&str>);
        let compiler = command(&toolchain, Role::Compiler, &self.plan.compiler, &shortcut.compiler);
        let Some(resident) = Resident::of(compiler, COMPILER_LIMITS) else { return Ok(false) };
        let arguments = toolchain.words(&shortcut.arguments);
        resident.build(files(&self.order, &self.plan), &arguments, self.folder.path(), self.cancel)
    }

    fn run(&self, command: Confined) -> Result<Finished, JudgeError> {
        let process = command.spawn(self.folder.path(), &COMPILER_LIMITS)?;
        let finished = process.finish(&COMPILER_LIMITS, self.cancel)?;
        kept::allow_running(self.folder.path())?;
        Ok(finished)
    }

    /// Worded as a compiler would.
    fn no_entry(&self) -> CompileError {
        let function = self.order.signature.as_ref().map(|signature| {
            let names: Vec<_> = signature.params.iter().map(|it| &*it.name).collect();
            format!(
                ", and no `{}({})` as in the starter code",
                signature.function,
                names.join(", ")
            )
        });
        CompileError(format!("error: there is no `main`{}", function.unwrap_or_default()))
    }
}

fn files<'a>(order: &'a Order, plan: &'a Plan) -> impl Iterator<Item = (&'a String, &'a [u8])> {
    let others = order.others.iter().map(|(name, bytes)| (name, &bytes[..]));
    others.chain(plan.files.iter().map(|(name, text)| (name, text.as_bytes())))
}
