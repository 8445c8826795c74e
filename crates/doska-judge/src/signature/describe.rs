//! A signature in words, as Markdown for a statement.

use std::fmt::Display;

use doska::Lang;
use doska_words::say;

use super::{Param, Scalar, Signature, Span, TOLERANCE, Value, Values};

impl Signature {
    /// A list item for each argument.
    pub(crate) fn describe_bounds(&self, lang: Lang) -> String {
        let item = |param: &Param| {
            let bounds = self.bounds(param, lang).join("; ");
            let colon = if bounds.is_empty() { "" } else { ": " };
            format!("- `{}` (`{}`){colon}{bounds}\n", param.name, param.kind)
        };
        self.params.iter().map(item).collect()
    }

    fn bounds(&self, param: &Param, lang: Lang) -> Vec<String> {
        if let Some(grid) = param.square_of {
            return vec![say!(lang, describe_square, grid = self.params[grid].name)];
        }
        let between = |least: &dyn Display, most: &dyn Display| match least.to_string() {
            least if least == most.to_string() => least,
            least => say!(lang, describe_between, least, most),
        };
        let mut bounds = Vec::new();
        for (level, size) in param.sizes.iter().enumerate() {
            let Some(range) = size.map(|Span(least, most)| between(&least, &most)) else {
                continue;
            };
            bounds.push(match (param.is_grid, level) {
                (true, 0) => say!(lang, describe_rows, range),
                (true, 1) if param.is_square => say!(lang, describe_as_many_cols),
                (true, 1) => say!(lang, describe_cols, range),
                (false, 0) => say!(lang, describe_length, range),
                _ => say!(lang, describe_item_length, range),
            });
        }
        bounds.extend(param.cells.map(|most| say!(lang, describe_cells, most)));
        bounds.extend(param.values.as_ref().map(|values| match values {
            Values::Whole(least, most) => say!(lang, describe_values, range = between(least, most)),
            Values::Real(least, most) => say!(lang, describe_values, range = between(least, most)),
            Values::Letters(it) => say!(lang, describe_letters, letters = Value::Text(it.clone())),
        }));
        bounds
    }

    /// How to write a solution as a function.
    pub(crate) fn describe_function(&self, lang: Lang) -> String {
        let names = Vec::from_iter(self.params.iter().map(|it| it.name.as_str())).join(", ");
        let mut words = vec![say!(lang, describe_function, function = self.function, names)];
        words.extend(
            self.changes.map(|it| say!(lang, describe_changes, name = self.params[it].name)),
        );
        words.extend(self.any_order.then(|| say!(lang, describe_any_order)));
        if self.answer.scalar == Scalar::Double {
            words.push(say!(lang, describe_tolerance, tolerance = format!("{TOLERANCE:e}")));
        }
        words.push(say!(lang, describe_or_program));
        words.join(" ")
    }

    /// What a program reads and prints.
    pub(crate) fn describe_program(&self, lang: Lang) -> String {
        let layout = |levels: usize, scalar: Scalar| match (levels, scalar.is_text()) {
            (0, _) if scalar == Scalar::Bool => say!(lang, describe_truth),
            (0, _) | (1, true) => say!(lang, describe_one_line),
            (1, false) => say!(lang, describe_spaced_line),
            (2, true) => say!(lang, describe_lines),
            _ => say!(lang, describe_spaced_lines),
        };
        let item = |param: &Param| {
            let layout = layout(param.kind.levels(), param.kind.scalar);
            let words = match param.stated_sizes() {
                0 => layout,
                1 => say!(lang, describe_after_length, layout),
                _ => say!(lang, describe_after_sides, layout),
            };
            format!("- `{}`: {words}\n", param.name)
        };
        let arguments: String = self.params.iter().map(item).collect();
        let answer =
            say!(lang, describe_answer, layout = layout(self.answer.levels(), self.answer.scalar));
        format!("{}\n\n{arguments}\n{answer}", say!(lang, describe_program))
    }

    /// The sizes of an input, where the input itself is not shown.
    pub(crate) fn outline(&self, arguments: &[Value], lang: Lang) -> Option<String> {
        let sized = self.params.iter().zip(arguments);
        let sized = sized.filter(|(it, _)| it.kind.levels() > 0 && it.square_of.is_none());
        let size = |(param, value): (&Param, &Value)| match (&param.name, value.shape()) {
            (name, (rows, cols)) if param.is_grid => say!(lang, outline_grid, name, rows, cols),
            (name, (length, _)) => say!(lang, outline_length, name, length),
        };
        sized.map(size).reduce(|all, next| all + " " + &next)
    }
}
