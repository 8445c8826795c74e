//! What `problem.xml` says.

use std::collections::BTreeMap;
use std::time::Duration;

use super::FILE;
use super::xml::{Element, parse};
use crate::package::convert::tree::Tree;
use crate::package::error::Result;
use crate::problem::Limits;

const MAX_TESTS: usize = 10_000;
/// Programs and documents are given by their paths in the package.
pub(super) struct Descriptor {
    /// By language code.
    pub(super) names: BTreeMap<String, String>,
    pub(super) statements: Vec<Paper>,
    pub(super) tutorials: Vec<Paper>,
    pub(super) tags: Vec<String>,
    pub(super) limits: Limits,
    pub(super) input_file: Option<String>,
    pub(super) output_file: Option<String>,
    pub(super) points_are_percent: bool,
    pub(super) tests: Vec<Test>,
    pub(super) groups: Vec<Group>,
    pub(super) resources: Vec<String>,
    pub(super) executables: Vec<String>,
    pub(super) checker: Option<String>,
    /// `ncmp` for `std::ncmp.cpp`.
    pub(super) standard_checker: Option<String>,
    pub(super) validators: Vec<String>,
    /// Each with its tag.
    pub(super) solutions: Vec<(String, String)>,
    /// The programs in Python 2. Python 3 may run one, and divide in another way.
    pub(super) in_python_2: Vec<String>,
}

pub(super) struct Paper {
    pub(super) code: String,
    pub(super) path: String,
}

pub(super) struct Test {
    /// Its name in the converted package.
    pub(super) name: String,
    pub(super) number: usize,
    pub(super) is_sample: bool,
    pub(super) input: String,
    pub(super) answer: String,
    /// A generator's name and arguments.
    pub(super) command: Option<String>,
    /// The file that the generator writes it to, if it does not print it.
    pub(super) from_file: Option<String>,
    pub(super) group: Option<String>,
    pub(super) points: Option<f64>,
}

pub(super) struct Group {
    pub(super) name: String,
    pub(super) points: Option<f64>,
    pub(super) is_all_or_nothing: bool,
    pub(super) dependencies: Vec<String>,
}

impl Descriptor {
    pub(super) fn read(tree: &Tree) -> Result<Self> {
        let text = tree.text(FILE)?;
        let document = parse(tree, &text)?;
        let root = Element::root(&document, tree);
        let testsets = root.all("judging/testset");
        let testset = testsets.iter().find(|it| it.get("name").as_deref() == Some("tests"));
        let testset = *testset.or(testsets.first()).ok_or(root.error(text!(polygon_not_one)))?;
        let judging = root.all("judging")[0];
        refuse_other_kinds(root, judging)?;

        let papers = |path| -> Vec<_> {
            let paper = |it: Element<'_>| Some(Paper { code: it.code(), path: it.get("path")? });
            root.all(path).into_iter().filter_map(paper).collect()
        };
        let name = |it: Element<'_>| Some((it.code(), it.get("value")?));
        let solution = |it: Element<'_>| Some((it.get("tag")?, it.values("source", "path").pop()?));
        let standard = |name: String| Some(name.strip_prefix("std::")?.replace(".cpp", ""));
        let validators = ["assets/validators/validator/source", "assets/validator/source"];
        // A statement is in its usual place even if it is not listed.
        let mut statements = papers("statements/statement");
        for name in root.all("names/name") {
            let path =
                format!("statements/{}/problem.tex", name.get("language").unwrap_or_default());
            if statements.iter().all(|it| it.code != name.code() || !it.path.ends_with(".tex")) {
                statements.push(Paper { code: name.code(), path });
            }
        }
        let checkers = ["source", "copy"]
            .map(|it| root.values(&format!("assets/checker/{it}"), "path"))
            .concat();
        let sources = [
            "assets/solutions/solution/source",
            "files/executables/executable/source",
            "assets/checker/source",
        ];
        let sources = sources.into_iter().chain(validators);
        let in_python_2 = (sources.flat_map(|path| root.all(path)))
            .filter(|it| matches!(it.get("type").as_deref(), Some("python.2" | "python.pypy2")));
        Ok(Self {
            in_python_2: in_python_2.filter_map(|it| it.get("path")).collect(),
            names: root.all("names/name").into_iter().filter_map(name).collect(),
            statements,
            tutorials: papers("tutorials/tutorial"),
            tags: root.values("tags/tag", "value"),
            limits: limits(testset)?,
            input_file: judging.file("input-file")?,
            output_file: judging.file("output-file")?,
            points_are_percent: [judging, testset].iter().any(|it| {
                it.get("treat-points-from-checker-as-percent").as_deref() == Some("true")
            }),
            tests: tests(testset)?,
            groups: testset.all("groups/group").into_iter().map(group).collect::<Result<_>>()?,
            resources: root.values("files/resources/file", "path"),
            executables: root.values("files/executables/executable/source", "path"),
            checker: checkers.iter().find(|it| tree.has(it)).or(checkers.first()).cloned(),
            standard_checker: root.values("assets/checker", "name").pop().and_then(standard),
            validators: validators.map(|path| root.values(path, "path")).concat(),
            solutions: root
                .all("assets/solutions/solution")
                .into_iter()
                .filter_map(solution)
                .collect(),
        })
    }
}

fn refuse_other_kinds(root: Element<'_>, judging: Element<'_>) -> Result<()> {
    if let Some(interactor) = root.all("assets/interactor").first() {
        return Err(interactor.error(text!(refused_interactive)));
    }
    if judging.attribute_number::<u32>("run-count")? > Some(1) {
        return Err(judging.error(text!(polygon_multi_pass)));
    }
    let assets = root.all("files/resources/file/assets/asset");
    match assets.iter().find(|it| it.get("name").as_deref() == Some("solution")) {
        Some(asset) => Err(asset.error(text!(polygon_grader))),
        None => Ok(()),
    }
}

fn limits(testset: Element<'_>) -> Result<Limits> {
    let usual = Limits::default();
    let cpu = testset.number("time-limit")?.map_or(usual.cpu, Duration::from_millis);
    Ok(Limits { cpu, memory: testset.number("memory-limit")?.unwrap_or(usual.memory), ..usual })
}

fn tests(testset: Element<'_>) -> Result<Vec<Test>> {
    let listed = testset.all("tests/test");
    let count = listed.len().max(testset.number("test-count")?.unwrap_or(0));
    if count > MAX_TESTS {
        return Err(testset.error(text!(polygon_too_many_tests, limit = MAX_TESTS)));
    }
    let pattern = |name, usual: &str| testset.text(name).unwrap_or(usual).to_owned();
    let inputs = pattern("input-path-pattern", "tests/%02d");
    let answers = pattern("answer-path-pattern", "tests/%02d.a");
    let width = count.to_string().len().max(2);
    let test = |number: usize| {
        // A test that is counted and not listed has no attributes, like the `testset`.
        let test = listed.get(number - 1).unwrap_or(&testset);
        let is_sample = test.get("sample").as_deref() == Some("true");
        Ok(Test {
            name: format!("{}/{number:0width$}", if is_sample { "sample" } else { "secret" }),
            number,
            is_sample,
            input: numbered(&inputs, number),
            answer: numbered(&answers, number),
            command: test.get("cmd"),
            from_file: test.file("from-file")?,
            group: test.get("group"),
            points: test.points()?,
        })
    };
    (1..=count).map(test).collect()
}

fn group(group: Element<'_>) -> Result<Group> {
    Ok(Group {
        name: group.get("name").unwrap_or_default(),
        points: group.points()?,
        is_all_or_nothing: group.get("points-policy").as_deref() == Some("complete-group"),
        dependencies: group.values("dependencies/dependency", "group"),
    })
}

/// `pattern` with `number` for its `%d` or `%02d`.
fn numbered(pattern: &str, number: usize) -> String {
    let (before, rest) = pattern.split_once('%').unwrap_or((pattern, ""));
    let (width, after) = rest.split_once('d').unwrap_or_default();
    let width = width.parse::<u8>().unwrap_or(0).into();
    format!("{before}{number:0width$}{after}")
}
