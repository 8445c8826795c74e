//! A folder of tests, with whatever else of a problem lies in it.

use std::path::Path;

use doska::Lang;
use doska_words::say;
use serde_json::json;

use super::draft::Draft;
use super::pairs::{Pair, pairs};
use super::tree::{Tree, is_zip};
use crate::Language;
use crate::package::checker::Convention;
use crate::package::conventions::{self, Conventions};
use crate::package::error::Result;
use crate::package::markup::{Example, Header, from_text};

/// Parts of a Kattis package that mean here what they mean there.
const KEPT: [&str; 9] = [
    "problem.yaml",
    "statement/",
    "problem_statement/",
    "solution/",
    "submissions/",
    "input_validators/",
    "output_validator/",
    "output_validators/",
    "domjudge-problem.ini",
];
/// What a statement's file is called, and how it is written, the likeliest first.
const STATEMENTS: [&str; 6] = ["statement", "problem", "условие", "task", "задача", "readme"];
const MARKUPS: [(&str, &str); 4] = [("md", "md"), ("tex", "tex"), ("txt", "md"), ("pdf", "pdf")];
/// A document that is called so may give the answer away.
const SPOILERS: [&str; 9] = [
    "solution",
    "editorial",
    "tutorial",
    "analys",
    "answer",
    "razbor",
    "разбор",
    "решени",
    "ответ",
];
const SAMPLES: [&str; 3] = ["sample", "example", "пример"];
const SECRETS: [&str; 4] = ["secret", "hidden", "counterexample", "контрпример"];
const SHORT_SPOILERS: [&str; 5] = ["sol", "soln", "ans", "hint", "hints"];
const CHECKERS: [&str; 2] = ["check", "checker"];
const SOURCES: [&str; 8] = ["cpp", "cc", "cxx", "c", "pas", "dpr", "py", "java"];
const TESTLIB: &str = "testlib.h";

pub(super) fn convert(tree: &Tree, draft: &mut Draft) -> Result<()> {
    let pairs = pairs(tree)?;
    let files = tree.files()?;
    if pairs.is_empty() {
        return Err(match files.iter().find(|file| is_zip(file)) {
            Some(zip) => tree.error(zip, text!(zip_passed_over)),
            None => tree.error("", text!(tests_none)),
        });
    }
    for file in files.iter().filter(|file| KEPT.iter().any(|it| file.starts_with(it))) {
        draft.write(file, tree.bytes(file)?)?;
    }
    let mut statements = Vec::from_iter(files.iter().map(String::as_str));
    statements.retain(|file| file.contains("statement/problem."));
    if statements.is_empty() {
        statements = statement(tree, &files, draft)?;
    }
    let latex = statements.into_iter().find(|file| file.to_lowercase().ends_with(".tex"));
    let header = latex.map(|file| tree.text(file)).transpose()?.map(|text| Header::of(&text));
    let Header { input_file, output_file, limits, examples } = header.unwrap_or_default();
    tests(tree, pairs, &examples, draft)?;
    if !tree.has("problem.yaml") {
        let settings = json!({"problem_format_version": "2025-09", "limits": limits});
        draft.trace("problem.yaml", latex.unwrap_or("problem.yaml"));
        draft.write_yaml("problem.yaml", &settings)?;
    }
    let validators = checker(tree, &files, draft)?;
    let conventions = Conventions { validators, input_file, output_file, ..Conventions::default() };
    if conventions != Conventions::default() {
        draft.write_yaml(conventions::FILE, &conventions)?;
    }
    Ok(())
}

/// The samples are the statement's examples and the tests that are called so, or else the first.
fn tests(tree: &Tree, mut pairs: Vec<Pair>, examples: &[Example], draft: &mut Draft) -> Result<()> {
    let mut samples = 0;
    for (number, example) in (1..).zip(examples) {
        let mut found = test_of(example, &pairs, tree);
        if let (None, Example::Files([input, answer])) = (found, example)
            && tree.has(input)
            && tree.has(answer)
        {
            found = Some(pairs.len());
            let name = "example".to_owned();
            pairs.push(Pair { name, input: input.clone(), answer: answer.clone() });
        }
        match found {
            Some(index) if index < samples => {}
            Some(index) => {
                pairs[samples..=index].rotate_right(1);
                samples += 1;
            }
            None => draft.warn(tree.error("", text!(tests_example_unshown, number))),
        }
    }
    let is_sample = |name: &str| is_called(&SAMPLES, name) && !is_called(&SECRETS, name);
    pairs[samples..].sort_by_key(|pair| !is_sample(&pair.name));
    samples += pairs[samples..].iter().filter(|pair| is_sample(&pair.name)).count();
    let samples = samples.max(usize::from(!is_called(&SECRETS, &pairs[0].name)));
    let width = pairs.len().to_string().len();
    for (index, pair) in pairs.iter().enumerate() {
        let group = if index < samples { "sample" } else { "secret" };
        let own = pair.name.rsplit('/').next().unwrap_or_default();
        let own = if own.parse() == Ok(index + 1) { String::new() } else { format!("-{own}") };
        let name = format!("data/{group}/{:0width$}{own}", index + 1);
        draft.write_from(&pair.input, &format!("{name}.in"), tree.text(&pair.input)?)?;
        draft.write_from(&pair.answer, &format!("{name}.ans"), tree.text(&pair.answer)?)?;
    }
    Ok(())
}

fn test_of(example: &Example, pairs: &[Pair], tree: &Tree) -> Option<usize> {
    let input = match example {
        Example::Text(text) => text.clone(),
        Example::Files([input, _]) => tree.text(input).ok()?,
    };
    let is_same = |text: String| text.split_whitespace().eq(input.split_whitespace());
    pairs.iter().position(|pair| tree.text(&pair.input).is_ok_and(is_same))
}

fn is_called(words: &[&str], name: &str) -> bool {
    let name = name.to_lowercase().replace(['-', '_', ' '], "");
    words.iter().any(|word| name.contains(word))
}

/// Gives the files that it took.
fn statement<'a>(tree: &Tree, files: &'a [String], draft: &mut Draft) -> Result<Vec<&'a str>> {
    let documents: Vec<_> = files.iter().filter_map(|file| document(file)).collect();
    let called = |stem| documents.iter().filter(|it| it.stem == stem).collect::<Vec<_>>();
    // With no telling name, a lone document is the statement, unless it is any old text file.
    let may_be = |it: &&Document<'_>| {
        !is_text(it.file) && !is_called(&SPOILERS, it.file) && !SHORT_SPOILERS.contains(&&*it.stem)
    };
    let lone: Vec<_> = documents.iter().filter(may_be).collect();
    let named = STATEMENTS.into_iter().map(called).find(|it| !it.is_empty());
    let Some(chosen) = named.or((lone.len() == 1).then_some(lone)) else {
        for &lang in Lang::ALL {
            let name = format!("statement/problem.{}.md", lang.code());
            draft.write(&name, say!(lang, tests_no_statement))?;
        }
        return Ok(Vec::new());
    };
    for Document { file, code, markup, .. } in &chosen {
        let text = if *markup == "pdf" { String::new() } else { tree.text(file)? };
        let code = code.as_deref().unwrap_or(language_of(&text).code());
        let contents = if is_text(file) { from_text(&text).into() } else { tree.bytes(file)? };
        draft.write_from(file, &format!("statement/problem.{code}.{markup}"), contents)?;
    }
    draft.copy_pictures(tree, "statement")?;
    Ok(chosen.iter().map(|it| it.file).collect())
}

/// It decides the language of the headings. Markup and formulas are Latin in any language.
fn language_of(text: &str) -> Lang {
    let cyrillic = text.chars().filter(|it| ('\u{400}'..='\u{4ff}').contains(it)).count();
    if cyrillic * 10 > text.len() { Lang::Ru } else { Lang::En }
}

fn is_text(file: &str) -> bool {
    file.to_lowercase().ends_with(".txt")
}

struct Document<'a> {
    file: &'a str,
    stem: String,
    code: Option<String>,
    markup: &'static str,
}

/// `STEM.EXTENSION` or `STEM.LANGUAGE.EXTENSION`, at the top of the folder.
fn document(file: &str) -> Option<Document<'_>> {
    let name = file.to_lowercase();
    let (stem, extension) = name.rsplit_once('.').filter(|_| !name.contains('/'))?;
    let &(_, markup) = MARKUPS.iter().find(|(it, _)| *it == extension)?;
    let parted = stem.rsplit_once(['.', '_', '-']).filter(|(_, it)| Lang::from_tag(it).is_some());
    let (stem, code) = parted.map_or((stem, None), |(stem, code)| (stem, Some(code.to_owned())));
    Some(Document { file, stem: stem.to_owned(), code, markup })
}

/// Archives of olympiads keep a testlib checker beside the tests, or among them.
fn checker(tree: &Tree, files: &[String], draft: &mut Draft) -> Result<Convention> {
    let name = |file: &str| file.rsplit('/').next().unwrap_or(file).to_lowercase();
    let is_checker = |file: &&String| {
        let name = name(file);
        let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
        CHECKERS.contains(&stem) && SOURCES.contains(&extension)
    };
    if files.iter().any(|file| file.starts_with("output_validator")) {
        return Ok(Convention::default());
    }
    let checkers = files.iter().filter(is_checker);
    let in_cpp = checkers
        .clone()
        .find(|it| Language::of_file(Path::new(it)).is_some_and(|it| it.id() == "cpp"));
    let Some((checker, testlib)) = in_cpp.zip(files.iter().find(|it| name(it) == TESTLIB)) else {
        checkers.take(1).for_each(|it| draft.warn(tree.error(it, text!(tests_checker_unused))));
        return Ok(Convention::default());
    };
    for file in [checker, testlib] {
        draft.write_from(file, &format!("output_validator/{}", name(file)), tree.bytes(file)?)?;
    }
    Ok(Convention::Testlib)
}
