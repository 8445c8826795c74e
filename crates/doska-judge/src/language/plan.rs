//! `build.jinja`: how one source is built and run. Rendered, it is YAML.

use std::collections::BTreeMap;

use minijinja::context;
use serde::Deserialize;

use super::{Language, Pattern, file, template};
use crate::signature::Signature;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    pub(crate) prepare: Option<Preparation>,
    /// Each file's name and text.
    pub(crate) files: BTreeMap<String, String>,
    #[serde(default)]
    pub(crate) compiler: Privileges,
    #[serde(default)]
    pub(crate) runner: Privileges,
    /// Whether the driver can load the code anew, forgetting its globals.
    #[serde(default)]
    pub(crate) reloads: bool,
    /// The first that succeeds is taken.
    pub(crate) attempts: Option<Vec<Attempt>>,
}

/// What is made once for a toolchain, from our own files alone, and kept as `$prepared`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Preparation {
    #[serde(default)]
    pub(crate) files: BTreeMap<String, String>,
    pub(crate) script: String,
}

/// What a command has, beyond what every confined one does.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Privileges {
    /// Words such as `NAME=value`.
    pub(crate) env: String,
    pub(crate) reads: String,
    /// For a runtime that reserves gigabytes which it never touches.
    pub(crate) any_address_space: bool,
    /// The runtime's own memory, which does not count against the limit.
    pub(crate) spare_megabytes: u64,
}

/// One way to build a source. With nothing to run, it only looks for a better complaint.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Attempt {
    /// It is made only if the complaint so far has this in it.
    pub(crate) after: Option<Pattern>,
    /// Its complaint does not replace an earlier one.
    pub(crate) quiet: bool,
    /// What is too costly to make before some source needs it. Its steps have it as `$more`.
    pub(crate) prepare: Option<Preparation>,
    pub(crate) steps: Vec<String>,
    /// In a server, it is tried before the steps.
    pub(crate) resident: Option<Shortcut>,
    /// Replies whether the source is a function, a program, or either.
    pub(crate) inspect: Option<String>,
    pub(crate) function: Option<String>,
    pub(crate) program: Option<String>,
    /// Runs the program for request after request.
    pub(crate) repeat: Option<String>,
}

/// A compiler that stays running, and what to ask it for this source.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shortcut {
    pub(crate) compiler: String,
    pub(crate) arguments: String,
}

impl Plan {
    /// `facts` are more values for the template.
    pub(crate) fn new(
        language: Language,
        code: &str,
        signature: Option<&Signature>,
        facts: minijinja::Value,
    ) -> Self {
        let signature = template::signature(language, signature);
        let values = context! { ..facts, ..signature, ..template::source(code) };
        let rendered = template::render(language, "build.jinja", values);
        let text = rendered.output();
        let mut plan: Self =
            serde_norway::from_str(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let later = plan.attempts.iter_mut().flatten().flat_map(|it| &mut it.prepare);
        let prepared = plan.prepare.iter_mut().chain(later).flat_map(|it| it.files.values_mut());
        // So far each is the name of a file of ours, or of a variable in the template.
        for contents in plan.files.values_mut().chain(prepared) {
            let variable = || rendered.state().lookup(contents).map(|it| it.to_string());
            let found = file(contents).map(str::to_owned).or_else(variable);
            *contents = found.unwrap_or_else(|| panic!("no file or variable `{contents}`"));
        }
        plan
    }
}
