//! What `problem.xml` says.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Duration;

use roxmltree::{Document, Node};

use super::FILE;
use crate::Text;
use crate::package::convert::tree::Tree;
use crate::package::error::{PackageError, Result};
use crate::problem::Limits;

/// The parser recurses. A real descriptor is less than ten deep.
const MAX_NESTING: usize = 32;
const MAX_TESTS: usize = 10_000;
/// Polygon's names of languages, and their codes.
const LANGUAGES: &str = "english=en russian=ru ukrainian=uk belarusian=be kazakh=kk kyrgyz=ky \
    uzbek=uz tajik=tg armenian=hy azerbaijani=az georgian=ka chinese=zh japanese=ja korean=ko \
    vietnamese=vi indonesian=id persian=fa arabic=ar hebrew=he turkish=tr spanish=es portuguese=pt \
    french=fr german=de italian=it polish=pl romanian=ro hungarian=hu bulgarian=bg";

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
}

pub(super) struct Paper {
    pub(super) code: String,
    pub(super) path: String,
}

pub(super) struct Test {
    /// Its name in the converted package.
    pub(super) name: String,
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

/// An element, with what its errors need.
#[derive(Clone, Copy)]
struct Element<'a> {
    node: Node<'a, 'a>,
    tree: &'a Tree,
}

impl Descriptor {
    pub(super) fn read(tree: &Tree) -> Result<Self> {
        let text = tree.text(FILE)?;
        if nesting(&text) > MAX_NESTING {
            return Err(tree.error(FILE, text!(polygon_not_one)));
        }
        let document = Document::parse(&text).map_err(|error| {
            let line = error.pos().row as usize;
            PackageError::at_line(&tree.shown().join(FILE), line, text!(polygon_bad_xml, error))
        })?;
        let root = Element { node: document.root_element(), tree };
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
        Ok(Self {
            names: root.all("names/name").into_iter().filter_map(name).collect(),
            statements: papers("statements/statement"),
            tutorials: papers("tutorials/tutorial"),
            tags: root.values("tags/tag", "value"),
            limits: limits(testset)?,
            input_file: judging.file("input-file")?,
            output_file: judging.file("output-file")?,
            tests: tests(testset)?,
            groups: testset.all("groups/group").into_iter().map(group).collect::<Result<_>>()?,
            resources: root.values("files/resources/file", "path"),
            executables: root.values("files/executables/executable/source", "path"),
            checker: root.values("assets/checker/source", "path").pop(),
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

/// No less than the depth of the deepest element.
fn nesting(xml: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for tag in xml.split('<').skip(1) {
        let is_empty = tag.trim_end().ends_with("/>");
        match tag.chars().next() {
            Some('/') => depth = depth.saturating_sub(1),
            Some('?' | '!') => {}
            _ => depth += usize::from(!is_empty),
        }
        deepest = deepest.max(depth);
    }
    deepest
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

impl<'a> Element<'a> {
    fn error(self, cause: Text) -> PackageError {
        let line = self.node.document().text_pos_at(self.node.range().start).row;
        PackageError::at_line(&self.tree.shown().join(FILE), line as usize, cause)
    }

    /// The elements at a path of names below this one.
    fn all(self, path: &str) -> Vec<Self> {
        let nodes = path.split('/').fold(vec![self.node], |nodes, name| {
            nodes.iter().flat_map(Node::children).filter(|it| it.has_tag_name(name)).collect()
        });
        nodes.into_iter().map(|node| Self { node, ..self }).collect()
    }

    fn get(self, attribute: &str) -> Option<String> {
        self.node.attribute(attribute).filter(|it| !it.is_empty()).map(str::to_owned)
    }

    fn values(self, path: &str, attribute: &str) -> Vec<String> {
        self.all(path).into_iter().filter_map(|it| it.get(attribute)).collect()
    }

    fn text(self, child: &str) -> Option<&'a str> {
        self.all(child).first()?.node.text().map(str::trim)
    }

    fn parsed<T: FromStr>(self, key: &str, found: Option<&str>) -> Result<Option<T>> {
        let parse = |found: &str| found.parse().map_err(|_| text!(polygon_bad_number, key, found));
        found.map(parse).transpose().map_err(|cause| self.error(cause))
    }

    fn number<T: FromStr>(self, child: &str) -> Result<Option<T>> {
        self.all(child).first().unwrap_or(&self).parsed(child, self.text(child))
    }

    fn attribute_number<T: FromStr>(self, attribute: &str) -> Result<Option<T>> {
        self.parsed(attribute, self.get(attribute).as_deref())
    }

    fn points(self) -> Result<Option<f64>> {
        match self.attribute_number::<f64>("points")? {
            Some(found) if !(0.0..=1e9).contains(&found) => {
                Err(self.error(text!(polygon_bad_number, key = "points", found)))
            }
            points => Ok(points),
        }
    }

    /// An attribute that names a file in a program's own folder.
    fn file(self, key: &str) -> Result<Option<String>> {
        match self.get(key).filter(|it| !["stdin", "stdout"].contains(&it.as_str())) {
            Some(found) if found.contains('/') || found.starts_with('.') => {
                Err(self.error(text!(polygon_bad_file_name, key, found)))
            }
            name => Ok(name),
        }
    }

    fn code(self) -> String {
        let name = self.get("language").unwrap_or("english".into());
        let code = LANGUAGES.split(' ').find_map(|it| it.strip_prefix(&name)?.strip_prefix('='));
        code.map_or_else(|| name.replace(|it: char| !it.is_ascii_alphabetic(), ""), str::to_owned)
    }
}
