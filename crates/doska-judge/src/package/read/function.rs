//! `doska.yaml`, which makes a package a function problem.

use std::collections::BTreeMap;

use super::Folder;
use super::node::Node;
use super::params::{is_identifier, params, type_at};
use crate::Text;
use crate::hooks::Engine;
use crate::package::built_in;
use crate::package::error::Result;
use crate::problem::contents::{FUNCTION_FILE, Function, Kept, RULES_FILE};
use crate::signature::Signature;

const KEYS: [&str; 9] = [
    "function",
    "params",
    "returns",
    "changes",
    "any_order",
    "mistakes",
    "similar",
    "aliases",
    "engine",
];

/// What it says, and the engine that it names.
pub(super) fn function(
    folder: &Folder,
    kept: &[Kept],
) -> Result<Option<(Function, Option<String>)>> {
    let has_rules = folder.has(RULES_FILE);
    if !folder.has(FUNCTION_FILE) {
        return Ok(None);
    }
    let text = folder.short_text(FUNCTION_FILE)?;
    let settings =
        super::yaml::Settings::parse(folder, FUNCTION_FILE, &text).map_err(|mut error| {
            let line = error.fault.line.and_then(|number| text.lines().nth(number - 1));
            if line.is_some_and(|it| it.contains("[],") || it.replace(' ', "").contains("[]}")) {
                error.fault.cause = text!(yaml_unquoted_type);
            }
            error
        })?;
    let root = settings.root(&text);
    root.allow_only(&KEYS)?;
    let signature = signature(&root)?;
    let engine = root.get("engine").map(|node| engine(&node, &signature, folder)).transpose()?;
    if engine.is_none() && !kept.iter().any(Kept::is_accepted) {
        return Err(folder.error("submissions/accepted", text!(no_reference)));
    }
    let mut mistakes = BTreeMap::new();
    for (id, node) in root.get("mistakes").map(|it| it.entries()).transpose()?.unwrap_or_default() {
        let has_file = kept.iter().any(|it| it.id() == id && !it.is_accepted());
        let has_hook = || folder.short_text(RULES_FILE).is_ok_and(|it| it.contains("mistake"));
        if !(has_file || engine.is_some() || has_hook()) {
            return Err(node.error(text!(yaml_mistake_without_file, id)));
        }
        mistakes.insert(id, message(&node)?);
    }
    let list = |key| {
        root.get(key).map_or(Ok(Vec::new()), |node| node.items().iter().map(Node::text).collect())
    };
    let (similar, aliases) = (list("similar")?, list("aliases")?);
    Ok(Some((
        Function { signature: signature.into(), mistakes, has_rules, similar, aliases },
        engine,
    )))
}

fn signature(root: &Node<'_>) -> Result<Signature> {
    let name = root.require("function")?;
    let function = name.text()?;
    if !is_identifier(&function) {
        return Err(name.error(text!(yaml_bad_name, name = function)));
    }
    let params = params(&root.require("params")?)?;
    let (answer, changes) = match (root.get("returns"), root.get("changes")) {
        (Some(returns), None) => (type_at(&returns)?, None),
        (None, Some(changes)) => {
            let name = changes.text()?;
            let index = params.iter().position(|it| it.name == name && it.kind.depth > 0);
            let index = index.ok_or_else(|| changes.error(text!(yaml_bad_changes, name)))?;
            (params[index].kind, Some(index))
        }
        (_, both) => {
            return Err(both.as_ref().unwrap_or(root).error(text!(yaml_returns_or_changes)));
        }
    };
    let any_order = root.get("any_order").map_or(Ok(false), |node| match node.truth()? {
        true if answer.depth == 0 => Err(node.error(text!(yaml_order_of_no_list, kind = answer))),
        truth => Ok(truth),
    })?;
    Ok(Signature { function, params, answer, changes, any_order })
}

/// The hooks fit one signature: that of the built-in problem of their name.
fn engine(node: &Node<'_>, signature: &Signature, folder: &Folder) -> Result<String> {
    let name = node.text()?;
    let types = |it: &Signature| {
        (Vec::from_iter(it.params.iter().map(|it| (it.kind, it.stated_sizes()))), it.answer)
    };
    let fits = || {
        built_in(&name)
            .is_some_and(|it| it.signature().is_some_and(|it| types(it) == types(signature)))
    };
    if Engine::named(&name).is_some() && (folder.is_embedded() || fits()) {
        Ok(name)
    } else {
        Err(node.error(text!(yaml_bad_engine, name)))
    }
}

/// Words alone are taken for English.
fn message(node: &Node<'_>) -> Result<Text> {
    if let Ok(words) = node.text() {
        return Ok(Text::plain(words.trim()));
    }
    let mut text = Text::default();
    for (code, words) in node.entries()? {
        if !(2..=3).contains(&code.split('-').next().unwrap_or_default().len()) {
            return Err(words.error(text!(yaml_bad_language, code)));
        }
        text.0.insert(code, words.text()?.trim().to_owned());
    }
    Some(text).filter(|it| !it.0.is_empty()).ok_or_else(|| node.error(text!(yaml_no_message)))
}
