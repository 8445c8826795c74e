//! A formula as one line of plain text.

use std::collections::BTreeSet;

use super::scanner::{MAX_NESTING, Scanner};
use super::symbols::{SUBSCRIPTS, SUPERSCRIPTS, accent, is_transparent, symbol};

const RELATIONS: [&str; 12] = ["≤", "≥", "≠", "<", ">", "≈", "≡", "×", "·", "∈", "→", "mod"];

pub(super) fn to_text(formula: &str, depth: usize, unknown: &mut BTreeSet<String>) -> String {
    if depth > MAX_NESTING {
        return formula.to_owned();
    }
    let mut scanner = Scanner { rest: formula };
    let mut text = String::new();
    while let Some(letter) = scanner.letter() {
        let mut inner = |part| to_text(part, depth + 1, unknown);
        match letter {
            '\\' => text += &command(&mut scanner, depth, unknown),
            '{' => text += &inner(scanner.until("}")),
            '^' => text += &script('^', &inner(scanner.argument()), SUPERSCRIPTS),
            '_' => text += &script('_', &inner(scanner.argument()), SUBSCRIPTS),
            '~' | '&' => text.push(' '),
            _ => text.push(letter),
        }
    }
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    // Within a formula, the spaces round `\text{ if }` still matter.
    let space = |is_there: bool| if is_there && depth > 0 { " " } else { "" };
    [space(text.starts_with(' ')), &line, space(text.ends_with(' '))].concat()
}

fn command(scanner: &mut Scanner<'_>, depth: usize, unknown: &mut BTreeSet<String>) -> String {
    let name = scanner.command();
    let mut inner = |part| to_text(part, depth + 1, unknown);
    match name {
        "frac" | "dfrac" | "tfrac" => {
            let [above, below] = [(); 2].map(|()| bracketed(&inner(scanner.argument())));
            // `\frac{1}{2}n` is not 1/2n.
            let is_factor = scanner.rest.starts_with(char::is_alphanumeric);
            if is_factor { format!("({above}/{below})") } else { format!("{above}/{below}") }
        }
        "binom" => format!("C({}, {})", inner(scanner.argument()), inner(scanner.argument())),
        "sqrt" => {
            let degree = scanner.option().map(|it| script('^', &inner(it), SUPERSCRIPTS));
            format!("{}√{}", degree.unwrap_or_default(), bracketed(&inner(scanner.argument())))
        }
        "pmod" => format!(" (mod {})", inner(scanner.argument())),
        "\\" => "; ".to_owned(),
        "begin" | "end" => {
            if scanner.argument() == "array" && name == "begin" {
                scanner.argument();
            }
            " ".to_owned()
        }
        "left" | "right" if scanner.eat(".") => String::new(),
        "texttt" | "textbf" | "textit" => inner(scanner.argument()),
        _ if is_transparent(name) => inner(scanner.argument()),
        _ => match (symbol(name), accent(name)) {
            (Some(sign), _) if RELATIONS.contains(&sign) => format!(" {sign} "),
            (Some(sign), _) => sign.to_owned(),
            (_, Some(mark)) => {
                inner(scanner.argument()).trim().chars().flat_map(|it| [it, mark]).collect()
            }
            _ => {
                unknown.insert(format!("\\{name}"));
                let argument = scanner.eat("{").then(|| format!("{{{}}}", scanner.until("}")));
                format!("\\{name}{}", argument.unwrap_or_default())
            }
        },
    }
}

/// In raised or lowered letters if Unicode has them all, and otherwise after `sign`.
fn script(sign: char, text: &str, [plain, shifted]: [&str; 2]) -> String {
    let shift = |letter| shifted.chars().nth(plain.chars().position(|it| it == letter)?);
    let letters: Option<_> = text.chars().filter(|&letter| letter != ' ').map(shift).collect();
    letters.unwrap_or_else(|| format!("{sign}{}", bracketed(text)))
}

fn bracketed(text: &str) -> String {
    let text = text.trim();
    let is_one_thing = text.chars().count() == 1 || text.chars().all(|it| it.is_ascii_digit());
    if is_one_thing { text.to_owned() } else { format!("({text})") }
}
