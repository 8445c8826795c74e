//! Gives the page's scripts their share of the catalogue, as JSON for `assets/scripts/words.js`.
//!
//! A script's `say("id", { argument })` fails the build unless the message takes those arguments.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Value, json};

/// By id. A message is a list of texts, of `{argument}`, and of `{argument, variants, fallback}`.
type Messages = BTreeMap<String, Vec<Value>>;

/// Writes, for each language, the messages whose ids stand in quotes in any of the `scripts`.
pub fn write(folder: &Path, scripts: &[(String, String)], out: &Path) -> io::Result<()> {
    let is_quoted = |id: &str| scripts.iter().any(|(_, text)| text.contains(&format!("\"{id}\"")));
    let mut table = String::new();
    for language in fs::read_dir(folder)? {
        let language = language?;
        let mut messages = read(&language.path())?;
        messages.retain(|id, _| is_quoted(id));
        for (name, text) in scripts {
            if let Err(fault) = check(text, &messages) {
                println!("cargo::error={name}: {fault}");
            }
        }
        // It will stand inside a `script` element.
        let json = json!(messages).to_string().replace('<', "\\u003c");
        table += &format!("({:?}, {json:?}),", language.file_name());
    }
    fs::write(out.join("script_words.rs"), format!("&[{table}]"))
}

fn read(folder: &Path) -> io::Result<Messages> {
    let mut messages = Messages::new();
    for file in fs::read_dir(folder)? {
        let source = fs::read_to_string(file?.path())?;
        // The catalogue's own check reports bad syntax.
        let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|it| it.0);
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = message.value
            {
                messages.insert(message.id.name.to_owned(), pieces(&pattern, &messages));
            }
        }
    }
    Ok(messages)
}

fn pieces(pattern: &Pattern<&str>, earlier: &Messages) -> Vec<Value> {
    let inline = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => vec![json!({"argument": id.name})],
        InlineExpression::MessageReference { id, .. } => {
            earlier.get(id.name).cloned().unwrap_or_default()
        }
        InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
            vec![json!(unescape_unicode_to_string(value))]
        }
        _ => Vec::new(),
    };
    let element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => vec![json!(value)],
        PatternElement::Placeable { expression: Expression::Inline(it) } => inline(it),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let mut choice = inline(selector).pop().filter(Value::is_object).unwrap_or_default();
            for variant in variants {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                choice["variants"][key] = pieces(&variant.value, earlier).into();
                if variant.default {
                    choice["fallback"] = key.into();
                }
            }
            vec![choice]
        }
    };
    pattern.elements.iter().flat_map(element).collect()
}

fn check(script: &str, messages: &Messages) -> Result<(), String> {
    for (start, opening) in script.match_indices("say(") {
        let call = within_brackets(&script[start + opening.len()..]).trim_start();
        let Some((id, given)) = call.strip_prefix('"').and_then(|it| it.split_once('"')) else {
            continue;
        };
        let message = messages.get(id).ok_or_else(|| format!("there is no message `{id}`"))?;
        let is_given =
            |name| given.split(|c: char| !c.is_alphanumeric() && c != '_').any(|it| it == name);
        if let Some(name) = message.iter().flat_map(arguments).find(|name| !is_given(*name)) {
            return Err(format!("`{id}` takes `{name}`"));
        }
    }
    Ok(())
}

/// The text up to the bracket that closes one that is already open.
fn within_brackets(text: &str) -> &str {
    let mut depth = 1;
    let end = text.find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    });
    &text[..end.unwrap_or(text.len())]
}

fn arguments(piece: &Value) -> Vec<&str> {
    let variants = piece["variants"].as_object().into_iter().flat_map(|it| it.values());
    let inner = variants.filter_map(Value::as_array).flatten().flat_map(arguments);
    piece["argument"].as_str().into_iter().chain(inner).collect()
}
