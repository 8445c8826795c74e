//! The elements of `problem.xml`, whose errors name their lines.

use std::str::FromStr;

use roxmltree::{Document, Node};

use super::FILE;
use crate::Text;
use crate::package::convert::tree::Tree;
use crate::package::error::{PackageError, Result};

/// The parser recurses. A real descriptor is less than ten deep.
const MAX_NESTING: usize = 32;
/// Polygon's names of languages, and their codes.
const LANGUAGES: &str = "english=en russian=ru ukrainian=uk belarusian=be kazakh=kk kyrgyz=ky \
    uzbek=uz tajik=tg armenian=hy azerbaijani=az georgian=ka chinese=zh japanese=ja korean=ko \
    vietnamese=vi indonesian=id persian=fa arabic=ar hebrew=he turkish=tr spanish=es portuguese=pt \
    french=fr german=de italian=it polish=pl romanian=ro hungarian=hu bulgarian=bg";

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    node: Node<'a, 'a>,
    tree: &'a Tree,
}

pub(super) fn parse<'a>(tree: &Tree, text: &'a str) -> Result<Document<'a>> {
    if nesting(text) > MAX_NESTING {
        return Err(tree.error(FILE, text!(polygon_not_one)));
    }
    Document::parse(text).map_err(|error| {
        let line = error.pos().row as usize;
        PackageError::at_line(&tree.shown().join(FILE), line, text!(polygon_bad_xml, error))
    })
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

impl<'a> Element<'a> {
    pub(super) fn root(document: &'a Document<'a>, tree: &'a Tree) -> Self {
        Self { node: document.root_element(), tree }
    }

    pub(super) fn error(self, cause: Text) -> PackageError {
        let line = self.node.document().text_pos_at(self.node.range().start).row;
        PackageError::at_line(&self.tree.shown().join(FILE), line as usize, cause)
    }

    /// The elements at a path of names below this one.
    pub(super) fn all(self, path: &str) -> Vec<Self> {
        let nodes = path.split('/').fold(vec![self.node], |nodes, name| {
            nodes.iter().flat_map(Node::children).filter(|it| it.has_tag_name(name)).collect()
        });
        nodes.into_iter().map(|node| Self { node, ..self }).collect()
    }

    pub(super) fn get(self, attribute: &str) -> Option<String> {
        self.node.attribute(attribute).filter(|it| !it.is_empty()).map(str::to_owned)
    }

    pub(super) fn values(self, path: &str, attribute: &str) -> Vec<String> {
        self.all(path).into_iter().filter_map(|it| it.get(attribute)).collect()
    }

    pub(super) fn text(self, child: &str) -> Option<&'a str> {
        self.all(child).first()?.node.text().map(str::trim)
    }

    fn parsed<T: FromStr>(self, key: &str, found: Option<&str>) -> Result<Option<T>> {
        let parse = |found: &str| found.parse().map_err(|_| text!(polygon_bad_number, key, found));
        found.map(parse).transpose().map_err(|cause| self.error(cause))
    }

    pub(super) fn number<T: FromStr>(self, child: &str) -> Result<Option<T>> {
        self.all(child).first().unwrap_or(&self).parsed(child, self.text(child))
    }

    pub(super) fn attribute_number<T: FromStr>(self, attribute: &str) -> Result<Option<T>> {
        self.parsed(attribute, self.get(attribute).as_deref())
    }

    pub(super) fn points(self) -> Result<Option<f64>> {
        match self.attribute_number::<f64>("points")? {
            Some(found) if !(0.0..=1e9).contains(&found) => {
                Err(self.error(text!(polygon_bad_number, key = "points", found)))
            }
            points => Ok(points),
        }
    }

    /// An attribute that names a file in a program's own folder.
    pub(super) fn file(self, key: &str) -> Result<Option<String>> {
        match self.get(key).filter(|it| !["stdin", "stdout"].contains(&it.as_str())) {
            Some(found) if found.contains('/') || found.starts_with('.') => {
                Err(self.error(text!(polygon_bad_file_name, key, found)))
            }
            name => Ok(name),
        }
    }

    pub(super) fn code(self) -> String {
        let name = self.get("language").unwrap_or("english".into());
        let code = LANGUAGES.split(' ').find_map(|it| it.strip_prefix(&name)?.strip_prefix('='));
        code.map_or_else(|| name.replace(|it: char| !it.is_ascii_alphabetic(), ""), str::to_owned)
    }
}
