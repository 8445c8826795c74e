//! A formula as a line of Unicode, where that leaves no doubt about its meaning.

use roxmltree::Node;

use super::formula::with_mathml;

const SUPERSCRIPTS: [&str; 2] = [
    "0123456789+-=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW∘′",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ°′",
];
const SUBSCRIPTS: [&str; 2] =
    ["0123456789+-=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];
const OPENING: &str = "([{⌊⌈⟨";
const CLOSING: &str = ")]}⌋⌉⟩";
/// Beside these, `a/b` and `√a` need no brackets.
const LOOSER_THAN_DIVISION: &str = "+-±=≠<>≤≥⩽⩾≈,;.";

pub(super) fn linear(formula: &str) -> Option<String> {
    with_mathml(formula, false, |math| {
        let line = row(math)?;
        Some(line.split_whitespace().collect::<Vec<_>>().join(" ").replace("...", "…"))
    })
}

/// Groups show no brackets, so their members stand in the same row.
fn members<'a, 'text>(node: Node<'a, 'text>) -> Vec<Node<'a, 'text>> {
    match node.tag_name().name() {
        "math" | "mrow" => node.children().filter(Node::is_element).flat_map(members).collect(),
        _ => vec![node],
    }
}

fn row(node: Node<'_, '_>) -> Option<String> {
    let members = members(node);
    let mut line = String::new();
    for (index, &member) in members.iter().enumerate() {
        let (before, after) = (members[..index].last(), members.get(index + 1));
        let is_apart = |neighbour: Option<&Node<'_, '_>>, brackets: &str| {
            neighbour.is_none_or(|&it| is_sign(it, LOOSER_THAN_DIVISION) || is_sign(it, brackets))
        };
        let parts: Vec<_> = member.children().filter(Node::is_element).collect();
        line += &match (member.tag_name().name(), &parts[..]) {
            ("mi" | "mn" | "mtext", _) => words(member),
            ("mo", _) => operator(member, before, after),
            ("mspace", _) => if member.has_attribute("width") { " " } else { "" }.to_owned(),
            ("msup", &[it, above]) => base(it)? + &script(above, SUPERSCRIPTS)?,
            ("msub", &[it, below]) => base(it)? + &script(below, SUBSCRIPTS)?,
            ("msubsup", &[it, below, above]) => {
                base(it)? + &script(below, SUBSCRIPTS)? + &script(above, SUPERSCRIPTS)?
            }
            ("mfrac", &[above, below])
                if !member.has_attribute("linethickness")
                    && is_apart(before, OPENING)
                    && is_apart(after, CLOSING) =>
            {
                format!("{}/{}", operand(above)?, operand(below)?)
            }
            ("msqrt", &[it]) if is_apart(after, CLOSING) => format!("√{}", operand(it)?),
            _ => return None,
        };
    }
    Some(line)
}

/// With the signs that every terminal's font has.
fn words(node: Node<'_, '_>) -> String {
    let texts = node.descendants().filter(Node::is_text).filter_map(|it| it.text());
    let is_invisible = |letter: &char| matches!(letter, '\u{2061}'..='\u{2064}' | '\u{fe00}');
    let common = |letter| match letter {
        '−' => '-',
        '⋅' => '·',
        '∗' => '*',
        '⩽' => '≤',
        '⩾' => '≥',
        other => other,
    };
    texts.flat_map(str::chars).filter(|it| !is_invisible(it)).map(common).collect()
}

fn is_sign(node: Node<'_, '_>, signs: &str) -> bool {
    node.has_tag_name("mo") && signs.contains(&words(node))
}

fn operator(
    node: Node<'_, '_>,
    before: Option<&Node<'_, '_>>,
    after: Option<&Node<'_, '_>>,
) -> String {
    let sign = words(node);
    let is_tight = |side| node.attribute(side) == Some("0");
    // `1,000` is one number, though TeX parts it.
    let is_digits = |it: &Node<'_, '_>| it.has_tag_name("mn");
    let parts_digits =
        before.is_some_and(is_digits) && after.is_some_and(|it| words(*it).starts_with('0'));
    let (left, right) = match sign.as_str() {
        "," | ";" => (false, !is_tight("rspace") && !parts_digits),
        "." | "…" | "!" | "/" | "|" | "‖" | "′" => (false, false),
        _ if OPENING.contains(&sign) || CLOSING.contains(&sign) => (false, false),
        _ if sign.starts_with(char::is_alphabetic) => (!is_tight("lspace"), !is_tight("rspace")),
        _ => (!is_tight("lspace"), !is_tight("rspace") && before.is_some()),
    };
    let space = |is_there| if is_there { " " } else { "" };
    [space(left), &sign, space(right)].concat()
}

/// What a script is put on. It must not end in a script of its own, or be a fraction or a root.
fn base(node: Node<'_, '_>) -> Option<String> {
    let is_word = |it: &Node<'_, '_>| ["mi", "mn", "mo", "mtext"].contains(&it.tag_name().name());
    members(node).last().is_none_or(is_word).then(|| Some(row(node)?.trim_end().to_owned()))?
}

fn script(node: Node<'_, '_>, [plain, shifted]: [&str; 2]) -> Option<String> {
    let shift = |letter| shifted.chars().nth(plain.chars().position(|it| it == letter)?);
    row(node)?.chars().filter(|&letter| letter != ' ').map(shift).collect()
}

fn operand(node: Node<'_, '_>) -> Option<String> {
    let text = row(node)?;
    let is_one_thing =
        matches!(&members(node)[..], [it] if !["mfrac", "msqrt"].contains(&it.tag_name().name()));
    Some(if is_one_thing && !text.contains(['+', '-', '*', '/', ' ']) {
        text
    } else {
        format!("({text})")
    })
}
