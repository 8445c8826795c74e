//! Turns a crate's `words/` folder into Rust: a struct for each message, with a field for each
//! argument, and a [`crate::Subject`] for each file, named after it in capitals.
//!
//! A message with a hyphen in its id gets no struct: it is a part of other messages, or is for
//! [`crate::Subject::find`].

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The language that every other is held to.
const MODEL: &str = "en";

/// The arguments of each message, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// Call it from a build script. It fails the build unless all languages say the same things.
pub fn catalogue() {
    println!("cargo::rerun-if-changed=words");
    match generate(Path::new("words")) {
        Ok(code) => {
            let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
            fs::write(out.join("words.rs"), code).expect("OUT_DIR can be written");
        }
        Err(fault) => println!("cargo::error={fault}"),
    }
}

fn generate(folder: &Path) -> Result<String, String> {
    let mut languages = names_in(folder)?;
    languages.sort_by_key(|code| code != MODEL);
    let mut files = BTreeSet::new();
    for language in &languages {
        files.extend(names_in(&folder.join(language))?);
    }
    let mut code = String::new();
    for file in files.iter().filter(|file| file.ends_with(".ftl")) {
        let read = |language: &str| {
            let path = folder.join(language).join(file);
            let source = fs::read_to_string(&path).map_err(|error| error.to_string());
            source.and_then(|it| messages(&it)).map_err(|why| format!("{}: {why}", path.display()))
        };
        let model = read(MODEL)?;
        for language in &languages[1..] {
            compare(&model, &read(language)?).map_err(|why| format!("{language}/{file}: {why}"))?;
        }
        code += &subject(file, &languages, &model);
    }
    Ok(code)
}

fn names_in(folder: &Path) -> Result<Vec<String>, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    Ok(names.filter(|name| !name.starts_with('.')).collect::<BTreeSet<_>>().into_iter().collect())
}

fn messages(source: &str) -> Result<Messages, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count() + 1;
        format!("line {line}: {}", errors[0])
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let mut arguments = BTreeSet::new();
        let pattern = message.value.ok_or_else(|| format!("`{id}` has no text"))?;
        in_pattern(&pattern, &messages, &mut arguments)?;
        if messages.insert(id.to_owned(), arguments).is_some() {
            return Err(format!("`{id}` stands twice"));
        }
    }
    Ok(messages)
}

fn in_pattern(
    pattern: &Pattern<&str>,
    earlier: &Messages,
    arguments: &mut BTreeSet<String>,
) -> Result<(), String> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().try_for_each(|it| in_pattern(&it.value, earlier, arguments))?;
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => drop(arguments.insert(id.name.into())),
            InlineExpression::MessageReference { id, .. } => {
                let missing = || format!("`{}` has to stand earlier in this file", id.name);
                arguments.extend(earlier.get(id.name).ok_or_else(missing)?.iter().cloned());
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => return Err("terms, functions and nested braces are not used here".to_owned()),
        }
    }
    Ok(())
}

fn compare(model: &Messages, other: &Messages) -> Result<(), String> {
    match model.keys().chain(other.keys()).find(|id| model.get(*id) != other.get(*id)) {
        None => Ok(()),
        Some(id) => Err(match (model.get(id), other.get(id)) {
            (Some(wanted), Some(found)) => format!("`{id}` takes {found:?}, not {wanted:?}"),
            (Some(_), None) => format!("`{id}` is missing"),
            (None, _) => format!("`{id}` is missing in {MODEL}"),
        }),
    }
}

fn subject(file: &str, languages: &[String], messages: &Messages) -> String {
    let name = file.trim_end_matches(".ftl").replace('-', "_").to_uppercase();
    let translation = |code| {
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/words/{code}/{file}\")");
        format!("doska_words::Translation::new({code:?}, include_str!({path})),")
    };
    let (count, all) = (languages.len(), languages.iter().map(translation).collect::<String>());
    let mut code = format!(
        "#[allow(dead_code)] static {name}_FILES: [doska_words::Translation; {count}] = [{all}];\n\
         #[allow(dead_code)]\n\
         pub(crate) static {name}: doska_words::Subject = doska_words::Subject(&{name}_FILES);\n"
    );
    for (id, arguments) in messages.iter().filter(|(id, _)| !id.contains('-')) {
        let each = |write: fn(&String) -> String| arguments.iter().map(write).collect::<String>();
        let fields = each(|it| format!("pub(crate) r#{it}: &'a dyn std::fmt::Display,"));
        let pairs = each(|it| format!("({it:?}, self.r#{it}),"));
        let (lifetime, any) = if arguments.is_empty() { ("", "") } else { ("<'a>", "<'_>") };
        code += &format!(
            "pub(crate) struct {id}{lifetime} {{ {fields} }}\n\
             impl {id}{any} {{ pub(crate) fn say(&self, code: &str) -> String {{\n\
             {name}.find(code, {id:?}, &[{pairs}]).expect(\"the build checked it\") }} }}\n"
        );
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_has_to_say_the_same_things() {
        let model = messages("a = { $n }\nb = { a } { $k ->\n *[other] { $m }\n}\n").unwrap();
        assert_eq!(Vec::from_iter(&model["b"]), ["k", "m", "n"]);
        let fault = |source| messages(source).and_then(|it| compare(&model, &it)).unwrap_err();
        assert_eq!(fault("a = { $n }"), "`b` is missing");
        assert_eq!(fault("a = { $m }"), r#"`a` takes {"m"}, not {"n"}"#);
        assert_eq!(fault("a = x\na = y"), "`a` stands twice");
        assert_eq!(fault("a = { c }"), "`c` has to stand earlier in this file");
        assert!(fault("a = x\nb = { $").starts_with("line 2: "));
    }
}
