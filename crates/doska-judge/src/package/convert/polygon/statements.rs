//! Polygon's statements and tutorials, which are written for `olymp.sty`.

use doska::Lang;
use doska_words::say;

use super::descriptor::{Descriptor, Paper};
use crate::package::convert::draft::Draft;
use crate::package::convert::tree::Tree;
use crate::package::error::Result;

/// The files of `statement-sections/`, and the command that heads each.
const SECTIONS: [(&str, &str); 5] = [
    ("legend", ""),
    ("input", "\\InputFile"),
    ("output", "\\OutputFile"),
    ("scoring", "\\Scoring"),
    ("notes", "\\Note"),
];

pub(super) fn convert(tree: &Tree, descriptor: &Descriptor, draft: &mut Draft) -> Result<()> {
    papers(tree, &descriptor.tutorials, "solution/solution", draft)?;
    if papers(tree, &descriptor.statements, "statement/problem", draft)? == 0 {
        draft.warn(tree.error(super::FILE, text!(polygon_no_statement)));
        draft.write("statement/problem.en.md", say!(Lang::En, tests_no_statement))?;
    }
    Ok(())
}

/// Writes those that are there in LaTeX or PDF, and counts them.
fn papers(tree: &Tree, papers: &[Paper], stem: &str, draft: &mut Draft) -> Result<usize> {
    let (target, _) = stem.split_once('/').unwrap_or_default();
    let mut count = 0;
    for Paper { code, path } in papers {
        let (folder, _) = path.rsplit_once('/').unwrap_or_default();
        let sections = folder.replacen("statements/", "statement-sections/", 1);
        let (latex, folder) = match path.rsplit('.').next() {
            Some("tex") if tree.has(path) => (tree.text(path)?, folder),
            Some("tex") if target == "statement" && tree.has(&format!("{sections}/legend.tex")) => {
                (joined(tree, &sections)?, &*sections)
            }
            Some("pdf") if tree.has(path) => {
                draft.write_from(path, &format!("{stem}.{code}.pdf"), tree.bytes(path)?)?;
                count += 1;
                continue;
            }
            _ => continue,
        };
        draft.write_from(path, &format!("{stem}.{code}.tex"), latex)?;
        // Each language has pictures of its own, often under the same names.
        draft.copy_pictures(&tree.inner(folder), &format!("{target}/{code}"))?;
        count += 1;
    }
    Ok(count)
}

fn joined(tree: &Tree, folder: &str) -> Result<String> {
    let files = SECTIONS.map(|(name, heading)| (format!("{folder}/{name}.tex"), heading));
    let present = files.iter().filter(|(file, _)| tree.has(file));
    present.map(|(file, heading)| Ok(format!("{heading}\n{}\n\n", tree.text(file)?))).collect()
}
