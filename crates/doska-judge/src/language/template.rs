//! The Jinja templates in a language's folder, and what they are given.

use std::sync::LazyLock;

use minijinja::{Captured, Environment, Value, context};

use super::words::Words;
use super::{Language, Pattern, file};
use crate::signature::{Param, Signature};

static TEMPLATES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_loader(|path| Ok(file(path).map(str::to_owned)));
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    templates.set_keep_trailing_newline(true);
    templates.set_auto_escape_callback(|_| minijinja::AutoEscape::None);
    templates.add_test("matching", |text: &str, regex: String| Pattern::from(regex).is_match(text));
    templates.add_filter("sub", |text: &str, regex: String, with: &str| {
        Pattern::from(regex).replace_all(text, with).into_owned()
    });
    templates.add_filter("matches", |text: &str, regex: String| {
        let groups = |it: regex_lite::Captures<'_>| Some(it.get(1)?.as_str().to_owned());
        Pattern::from(regex).captures_iter(text).filter_map(groups).collect::<Vec<_>>()
    });
    templates.add_filter("swap", |code: &str, run: &str, with: &str| {
        Words::new(code).replace(run, with)
    });
    templates.add_filter("snake_case", |name: &str| {
        Pattern::from("([a-z0-9])([A-Z])".to_owned()).replace_all(name, "${1}_$2").to_lowercase()
    });
    templates.add_filter("without_types", super::typescript::without_types);
    templates
});

/// Our templates are all tested, so a failure is a bug.
pub(super) fn render(language: Language, name: &str, values: Value) -> Captured<'static> {
    let template = TEMPLATES.get_template(&format!("{}/{name}", language.id()));
    template.and_then(|it| it.render_captured(values)).unwrap_or_else(|error| panic!("{error:#}"))
}

/// `function`, `params`, `answer` and `changes`, or nothing.
pub(super) fn signature(language: Language, signature: Option<&Signature>) -> Value {
    let Some(signature) = signature else { return context! {} };
    let param = |(index, param): (usize, &Param)| {
        let mut keywords = language.definition().keywords.split_whitespace();
        let is_keyword = keywords.any(|it| it == param.name);
        context! {
            index,
            name => format!("{}{}", param.name, if is_keyword { "_" } else { "" }),
            scalar => param.kind.scalar,
            depth => param.kind.depth,
            is_changed => signature.changes == Some(index),
            stated_sizes => param.stated_sizes(),
            sizes => param.sizes.iter().map(|it| it.map(|span| span.0)).collect::<Vec<_>>(),
            by_lines => param.is_read_by_lines(),
        }
    };
    let params: Vec<_> = signature.params.iter().enumerate().map(param).collect();
    context! {
        function => signature.function,
        answer => signature.answer,
        changes => signature.changes.map(|index| params[index].clone()),
        params,
    }
}

/// `code`, and the functions that look into it.
pub(super) fn source(code: &str) -> Value {
    let words = std::sync::Arc::new(Words::new(code));
    let [anywhere, at_top] = [words.clone(), words.clone()];
    context! {
        code,
        has => Value::from_function(move |run: &str| anywhere.has(run)),
        has_at_top => Value::from_function(move |run: &str| at_top.has_at_top(run)),
        after => Value::from_function(move |run: &str| words.after(run).to_owned()),
    }
}
