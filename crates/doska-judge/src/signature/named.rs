//! The arguments as a person writes them: `nums=[1, -2], k=3`.

use super::literal::Literals;
use super::program_text::quoted;
use super::{Misread, Signature, Value};
use crate::Text;

impl Signature {
    /// The named values, as Python writes them.
    pub fn show(&self, arguments: &[Value]) -> String {
        let named = self.params.iter().zip(arguments);
        named.map(|(param, value)| format!("{}={value}", param.name)).collect::<Vec<_>>().join(", ")
    }

    /// Reads a person's input: named values, values alone in their order, or what a program reads.
    /// The bounds are not checked.
    pub fn read_typed(&self, text: &str) -> Result<Vec<Value>, Misread> {
        let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let start = text.trim_start();
        // Statements put such a label before their examples.
        let label = start.split_once(':').filter(|(it, _)| it.chars().all(char::is_alphabetic));
        let mut reader = Literals { rest: label.map_or(start, |(_, rest)| rest) };
        let first_name = name(&mut Literals { rest: reader.rest });
        let named = self.named(&mut reader);
        let named = named.map_err(|it| {
            Misread::at(text, text.trim_end().len().min(text.len() - reader.rest.len()), it)
        });
        if first_name.is_some_and(|name| self.params.iter().any(|it| it.name == name)) {
            return named;
        }
        // A string's own characters may look like a value, and then they are meant as they stand.
        match self.read_input(text) {
            Ok(arguments) if named.is_err() || self.check_bounds(&arguments).is_ok() => {
                Ok(arguments)
            }
            Err(misread) if named.is_err() && !text.contains(['=', '[']) => Err(misread),
            _ => named,
        }
    }

    fn named(&self, reader: &mut Literals<'_>) -> Result<Vec<Value>, Text> {
        let mut arguments = vec![None; self.params.len()];
        while !reader.rest.trim().is_empty() {
            let index = match name(reader) {
                Some(name) => self.params.iter().position(|it| it.name == name).ok_or_else(|| {
                    let names: Vec<_> = self.params.iter().map(|it| it.name.as_str()).collect();
                    text!(input_unknown_name, name, names = names.join(", "))
                }),
                None => (arguments.iter().position(Option::is_none))
                    .ok_or_else(|| text!(input_too_long, found = quoted(reader.rest.trim()))),
            }?;
            let (name, kind) = (&self.params[index].name, self.params[index].kind);
            let value = reader.value(0).ok_or_else(|| match reader.rest.trim() {
                "" => text!(input_too_short, name),
                rest => text!(input_bad_literal, name, found = quoted(rest)),
            })?;
            let misfit = |found: Value| {
                let found: String = found.to_string().chars().take(40).collect();
                text!(input_misfit, name, kind, found)
            };
            if arguments[index].replace(kind.fit(value).map_err(misfit)?).is_some() {
                return Err(text!(input_twice, name));
            }
            let _ = reader.take(',') || reader.take(';');
        }
        let named = self.params.iter().zip(arguments);
        named.map(|(it, value)| value.ok_or_else(|| text!(input_missing, name = it.name))).collect()
    }
}

/// Takes `NAME=` if it comes next.
fn name<'a>(reader: &mut Literals<'a>) -> Option<&'a str> {
    let rest = reader.rest.trim_start();
    let name = Literals { rest }.word();
    reader.rest = rest[name.len()..].trim_start().strip_prefix('=').filter(|_| !name.is_empty())?;
    Some(name)
}
