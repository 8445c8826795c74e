//! A TeX formula as MathML.

use std::sync::Once;
use std::{panic, thread};

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use roxmltree::{Document, Node};

use super::scanner::Scanner;

const MAX_FORMULA_BYTES: usize = 4 << 10;
/// The library recurses, at worst once for each byte. Only the pages that it touches cost anything.
const STACK_BYTES: usize = 256 << 20;
const THREAD: &str = "doska-formula";

/// What statements use and the library lacks.
const SYNONYMS: [(&str, &str); 13] = [
    (r"\mbox{", r"\text{"),
    (r"\hbox{", r"\text{"),
    (r"\textsc{", r"\text{"),
    (r"\emph{", r"\textit{"),
    (r"\t{", r"\texttt{"),
    (r"\num{", "{"),
    (r"\hdots", r"\dots"),
    (r"\nonumber", ""),
    (r"\enskip", r"\;"),
    (r"\tg", r"\operatorname{tg}"),
    (r"\ctg", r"\operatorname{ctg}"),
    (r"\arctg", r"\operatorname{arctg}"),
    (r"\arcctg", r"\operatorname{arcctg}"),
];

const ELEMENTS: &str = "math mi mn mo mtext mspace mrow mfrac msqrt mroot msub msup msubsup munder \
    mover munderover mmultiscripts mprescripts mtable mtr mtd mstyle mpadded mphantom menclose \
    b i em strong code span s u";
const ATTRIBUTES: &str = "display displaystyle scriptlevel mathvariant lspace rspace stretchy \
    symmetric form largeop movablelimits minsize maxsize accent accentunder linethickness width \
    height depth voffset notation columnspan style";

/// A `<math>` element with nothing in it but a formula, unless the formula cannot be read.
pub fn mathml(formula: &str, is_display: bool) -> Option<String> {
    with_mathml(formula, is_display, |math| Some(math.document().input_text().to_owned()))
}

/// Runs `then` where there is stack enough to walk the element.
pub(super) fn with_mathml(
    formula: &str,
    is_display: bool,
    then: impl FnOnce(Node<'_, '_>) -> Option<String> + Send,
) -> Option<String> {
    if formula.len() > MAX_FORMULA_BYTES {
        return None;
    }
    let mut formula = SYNONYMS.iter().fold(unnested(formula), |it, (a, b)| it.replace(a, b));
    // The library drops a line break that no environment holds, which would join two lines.
    if formula.contains(r"\\") && !formula.contains(r"\begin") {
        formula = format!(r"\begin{{matrix}}{formula}\end{{matrix}}");
    }
    let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
    let convert = || {
        let config = MathCoreConfig { allow_unreliable_rendering: true, ..Default::default() };
        let converted =
            LatexToMathML::new(config).ok()?.convert_with_local_state(&formula, display);
        let mathml = converted.ok()?.mathml;
        let document = Document::parse(&mathml).ok().filter(is_only_a_formula)?;
        then(document.root_element())
    };
    hush_the_library();
    let builder = thread::Builder::new().name(THREAD.to_owned()).stack_size(STACK_BYTES);
    thread::scope(|scope| builder.spawn_scoped(scope, convert).ok()?.join().ok()?)
}

/// It panics on some broken formulas, such as `\sqrt{a\\}`. Those are shown as written, like any other.
fn hush_the_library() {
    static HUSHED: Once = Once::new();
    HUSHED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if thread::current().name() != Some(THREAD) {
                report(info);
            }
        }));
    });
}

/// `\text{if $n$ is odd}` as `\text{if }n\text{ is odd}`, since the library shows the dollars.
fn unnested(formula: &str) -> String {
    let (mut scanner, mut flat) = (Scanner { rest: formula }, String::new());
    while let Some(letter) = scanner.letter() {
        match letter {
            '\\' => flat.extend([letter].into_iter().chain(scanner.letter())),
            '$' => flat.extend(["}", scanner.until("$"), r"\text{"]),
            _ => flat.push(letter),
        }
    }
    flat
}

/// The library does not escape the name in `\operatorname`.
fn is_only_a_formula(document: &Document<'_>) -> bool {
    let is_in = |list: &str, name: &str| list.split(' ').any(|it| it == name);
    let is_safe = |element: Node<'_, '_>| {
        is_in(ELEMENTS, element.tag_name().name())
            && element.attributes().all(|it| is_in(ATTRIBUTES, it.name()))
    };
    // Browsers read these differently.
    ["<!", "<?", "xmlns"].iter().all(|it| !document.input_text().contains(it))
        && document.descendants().filter(Node::is_element).all(is_safe)
}
