//! The texts of a problem, compiled in from its folder.

use doska::Lang;

/// The files of `problems/ID/`. Pairs hold the English text and the Russian.
pub(super) struct Folder {
    pub(super) id: &'static str,
    /// `# Title`, the task, a `## Example` section for each example, then the other sections.
    pub(super) statements: [&'static str; 2],
    pub(super) editorials: [&'static str; 2],
    /// By extension. A comment that starts `en:` or `ru:` is shown in that language only.
    pub(super) starters: [(&'static str, &'static str); 5],
    /// The fixed tests that are listed and not generated, in a notation of the problem's own.
    pub(super) listed: &'static str,
}

/// The [`Folder`] with this id. It may borrow the starter code of another.
macro_rules! folder {
    ($id:literal) => {
        folder!($id, starters = $id)
    };
    ($id:literal, starters = $other:literal) => {
        Folder {
            id: $id,
            statements: [folder!(@ $id, "statement.en.md"), folder!(@ $id, "statement.ru.md")],
            editorials: [folder!(@ $id, "editorial.en.md"), folder!(@ $id, "editorial.ru.md")],
            starters: [
                ("py", folder!(@ $other, "starter/solution.py")),
                ("cpp", folder!(@ $other, "starter/solution.cpp")),
                ("java", folder!(@ $other, "starter/Solution.java")),
                ("c", folder!(@ $other, "starter/solution.c")),
                ("rs", folder!(@ $other, "starter/solution.rs")),
            ],
            listed: folder!(@ $id, "tests.txt"),
        }
    };
    (@ $id:literal, $file:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/problems/", $id, "/", $file))
    };
}
pub(super) use folder;

/// A statement, taken apart.
pub(super) struct Statement {
    pub(super) title: &'static str,
    pub(super) task: &'static str,
    pub(super) explanations: Vec<&'static str>,
    pub(super) constraints: String,
}

impl Folder {
    pub(super) fn statement(&self, lang: Lang) -> Statement {
        let mut sections = lang.pick(self.statements[0], self.statements[1]).split("\n## ");
        let (title, task) = split_heading(sections.next().unwrap_or_default());
        let (examples, others): (Vec<_>, Vec<_>) =
            sections.partition(|section| section.starts_with(lang.pick("Example", "Пример")));
        Statement {
            title,
            task,
            explanations: examples.into_iter().map(|section| split_heading(section).1).collect(),
            constraints: format!("## {}", others.join("\n## ")),
        }
    }

    pub(super) fn editorial(&self, lang: Lang) -> &'static str {
        lang.pick(self.editorials[0], self.editorials[1])
    }

    pub(super) fn starter(&self, extension: &str, lang: Lang) -> Option<String> {
        let (_, code) = self.starters.iter().find(|(known, _)| *known == extension)?;
        let (shown, hidden) = lang.pick((" en: ", " ru: "), (" ru: ", " en: "));
        let lines = code.split_inclusive('\n').filter(|line| !line.contains(hidden));
        Some(lines.map(|line| line.replacen(shown, " ", 1)).collect())
    }

    /// The lines of `tests.txt`, without comments and blank lines.
    pub(super) fn listed(&self) -> impl Iterator<Item = &'static str> + use<> {
        let lines = self.listed.lines().filter_map(|line| line.split('#').next());
        lines.map(str::trim).filter(|line| !line.is_empty())
    }
}

fn split_heading(section: &str) -> (&str, &str) {
    let (heading, body) = section.split_once('\n').unwrap_or((section, ""));
    (heading.trim_start_matches('#').trim(), body.trim())
}
