//! A package from Polygon, full or standard.

mod data;
mod descriptor;
mod groups;
mod programs;
mod statements;
mod xml;

use serde_json::json;

use super::draft::Draft;
use super::tree::Tree;
use crate::package::checker::Convention;
use crate::package::conventions::{self, Conventions};
use crate::package::error::Result;
use descriptor::Descriptor;
use programs::Programs;

pub(super) const FILE: &str = "problem.xml";

/// The standard checkers that do what the default comparison does with these flags.
const COMPARISONS: [(&str, &str); 9] = [
    ("wcmp", "case_sensitive"),
    ("ncmp", "case_sensitive"),
    ("hcmp", "case_sensitive"),
    ("yesno", ""),
    ("nyesno", ""),
    ("rcmp", "float_absolute_tolerance 1.5e-6"),
    ("rcmp4", "float_tolerance 1e-4"),
    ("rcmp6", "float_tolerance 1e-6"),
    ("rcmp9", "float_tolerance 1e-9"),
];

pub(super) fn convert(tree: &Tree, draft: &mut Draft) -> Result<()> {
    let descriptor = Descriptor::read(tree)?;
    let programs = Programs::new(tree, &descriptor)?;
    statements::convert(tree, &descriptor, draft)?;
    let checker_source = descriptor.checker.as_ref().and_then(|it| tree.text(it).ok());
    let checker_gives_points = checker_source.is_some_and(|it| it.contains("quitp"));
    let scoring = groups::scoring(&descriptor, checker_gives_points)
        .map_err(|cause| tree.error(FILE, cause))?;
    let flags = checker(tree, &descriptor, &programs, draft)?;
    programs.copy_validators(draft)?;
    let stand_in = data::convert(tree, &descriptor, &programs, draft)?;
    programs.copy_solutions(stand_in, draft)?;

    for group in ["sample", "secret"] {
        let settings = json!({"output_validator_args": flags});
        draft.write_yaml(&format!("data/{group}/test_group.yaml"), &settings)?;
    }
    let Descriptor { names, tags, limits, standard_checker, input_file, output_file, .. } =
        descriptor;
    let settings = json!({
        "problem_format_version": "2025-09",
        "name": names,
        "keywords": tags,
        "limits": {"time_limit": limits.cpu.as_secs_f64(), "memory": limits.memory.div_ceil(1 << 20)},
    });
    draft.trace("problem.yaml", FILE);
    draft.write_yaml("problem.yaml", &settings)?;
    let conventions = Conventions {
        validators: Convention::Testlib,
        has_one_answer: standard_checker.is_some(),
        input_file,
        output_file,
        points_are_percent: descriptor.points_are_percent,
        scoring,
    };
    draft.write_yaml(conventions::FILE, &conventions)
}

/// Copies the checker, or else gives the flags that take its place.
fn checker(
    tree: &Tree,
    descriptor: &Descriptor,
    programs: &Programs<'_>,
    draft: &mut Draft,
) -> Result<Vec<&'static str>> {
    let standard = descriptor.standard_checker.as_deref();
    match (COMPARISONS.iter().find(|(name, _)| Some(*name) == standard), &descriptor.checker) {
        (Some((_, flags)), _) => Ok(flags.split_whitespace().collect()),
        (None, Some(source)) if standard.is_none() || tree.has(source) => {
            programs.warn_of_python_2(source, draft);
            programs.copy(source, "output_validator", draft).map(|()| Vec::new())
        }
        _ => Ok(vec!["case_sensitive"]),
    }
}
