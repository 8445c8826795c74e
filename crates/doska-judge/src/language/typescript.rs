//! TypeScript as JavaScript, with every line at its old number. Types are not checked.

use std::ops::Range;

use tree_sitter::{Node, Parser};

/// Parts of a declaration or an expression that say only what type it has.
const TYPES: &[&str] = &[
    "type_annotation",
    "type_parameters",
    "type_arguments",
    "type_predicate_annotation",
    "asserts_annotation",
    "implements_clause",
    "accessibility_modifier",
    "override_modifier",
];
/// Statements and members that do the same.
const DECLARATIONS: &[&str] = &[
    "interface_declaration",
    "type_alias_declaration",
    "ambient_declaration",
    "function_signature",
    "method_signature",
    "abstract_method_signature",
    "index_signature",
];

struct Edits<'a> {
    code: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

/// What cannot be parsed is left as it is, for Node to complain of.
pub(super) fn without_types(code: &str) -> String {
    let mut parser = Parser::new();
    let grammar = tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into();
    let Some(tree) = parser.set_language(&grammar).ok().and_then(|()| parser.parse(code, None))
    else {
        return code.to_owned();
    };
    let mut edits = Edits { code, edits: Vec::new() };
    // Not by recursion: a source may nest as deep as it is long.
    let mut waiting = vec![(tree.root_node(), "")];
    while let Some((node, parent)) = waiting.pop() {
        edits.visit(node, parent);
        waiting.extend(children(node).into_iter().rev().map(|child| (child, node.kind())));
    }
    edits.apply()
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).filter(|child| !child.is_extra() || child.is_error()).collect()
}

fn has_child(node: Node<'_>, kinds: &[&str]) -> bool {
    children(node).iter().any(|child| kinds.contains(&child.kind()))
}

impl Edits<'_> {
    fn text(&self, node: Node<'_>) -> &str {
        &self.code[node.byte_range()]
    }

    fn put(&mut self, bytes: Range<usize>, text: impl Into<String>) {
        self.edits.push((bytes, text.into()));
    }

    fn visit(&mut self, node: Node<'_>, parent: &str) {
        let bytes = node.byte_range();
        match (node.kind(), parent) {
            (kind, _) if TYPES.contains(&kind) => self.put(bytes, " "),
            (kind, _) if DECLARATIONS.contains(&kind) => self.put(bytes, ";"),
            ("import_statement" | "export_statement", _)
                if has_child(node, DECLARATIONS) || has_child(node, &["type"]) =>
            {
                self.put(bytes, ";");
            }
            ("public_field_definition", _) if has_child(node, &["declare", "abstract"]) => {
                self.put(bytes, ";");
            }
            ("readonly" | "abstract", _)
            | ("?", "optional_parameter" | "public_field_definition" | "method_definition")
            | ("!", "non_null_expression" | "variable_declarator" | "public_field_definition") => {
                self.put(bytes, "");
            }
            ("as_expression" | "satisfies_expression", _) => {
                self.put(children(node)[0].end_byte()..bytes.end, "");
            }
            ("import", "import_statement")
                if node.next_sibling().is_some_and(|it| it.kind() == "import_require_clause") =>
            {
                self.put(bytes, "const");
            }
            ("enum_declaration", _) => self.enumeration(node).unwrap_or_default(),
            ("method_definition", _) => self.fields_from_parameters(node).unwrap_or_default(),
            _ => {}
        }
    }

    /// An object that maps names to values, and numbers back to names.
    fn enumeration(&mut self, node: Node<'_>) -> Option<()> {
        let name = self.text(node.child_by_field_name("name")?).to_owned();
        let body = node.child_by_field_name("body")?;
        let opening = format!(
            "var {name} = {name} || {{}}; {{ const $all = {name}, $add = (name, value) => \
             {{ if (typeof value === 'number') $all[value] = name; return $last = $all[name] = value; }}; \
             let $last = -1;"
        );
        self.put(node.start_byte()..body.start_byte() + 1, opening);
        for member in children(body) {
            let end = member.end_byte();
            if member.kind() == "," {
                self.put(member.byte_range(), "");
            } else if member.is_named() {
                let key = member.child_by_field_name("name").unwrap_or(member);
                // A later value may be worked out from an earlier name.
                let call = match (key.kind(), self.text(key)) {
                    ("string", quoted) => format!("$add({quoted}, "),
                    (_, key) => format!("let {key} = $add('{key}', "),
                };
                match member.child_by_field_name("value") {
                    Some(value) => self.put(member.start_byte()..value.start_byte(), call),
                    None => self.put(member.byte_range(), call + "$last + 1"),
                }
                self.put(end..end, ");");
            }
        }
        Some(())
    }

    /// `constructor(private x)` also sets `this.x`.
    fn fields_from_parameters(&mut self, method: Node<'_>) -> Option<()> {
        let parameters = children(method.child_by_field_name("parameters")?).into_iter();
        let fields =
            parameters.filter(|&it| has_child(it, &["accessibility_modifier", "readonly"]));
        let names = fields.filter_map(|it| it.child_by_field_name("pattern"));
        let settings: String = names.map(|it| format!(";this.{0} = {0};", self.text(it))).collect();
        let body = children(method.child_by_field_name("body")?);
        let start = body.iter().find(|&&it| self.text(it).starts_with("super(")).or(body.first())?;
        self.put(start.end_byte()..start.end_byte(), settings);
        Some(())
    }

    /// Line ends that are cut out come back at the next one, where they can change no meaning.
    fn apply(mut self) -> String {
        self.put(self.code.len()..self.code.len(), "");
        self.edits.sort_by_key(|(bytes, _)| (bytes.start, !bytes.is_empty()));
        let (mut script, mut copied, mut owed) = (String::new(), 0, String::new());
        for (bytes, text) in &self.edits {
            let Some(kept) = self.code.get(copied..bytes.start) else { continue };
            let (head, tail) = kept.split_at(kept.find('\n').unwrap_or(kept.len()));
            let due = if tail.is_empty() { String::new() } else { std::mem::take(&mut owed) };
            script.extend([head, &due, tail, text]);
            owed.extend(self.code[bytes.clone()].matches('\n'));
            copied = bytes.end;
        }
        script
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_go_and_lines_stay() {
        let code = "type A = {\n a: 1 };\nconst f = <T,>(x?: T, y: A[] = []): [\nT] => [x! as T];\nf<A>(1 < 2);";
        let words = |text: &str| text.replace(' ', "");
        assert_eq!(
            words(&without_types(code)),
            words(";\n\nconst f = (x, y = []) => [x];\n\nf(1 < 2);")
        );
    }

    #[test]
    fn any_text_is_taken() {
        for code in ["", "enum", "enum A {", "enum A { = }", "class { f(private", "x as", "ё: №"]
        {
            assert!(without_types(code).lines().count() <= 1);
        }
        let nested = "[".repeat(20_000) + &"]".repeat(20_000);
        assert_eq!(without_types(&nested), nested);
    }
}
