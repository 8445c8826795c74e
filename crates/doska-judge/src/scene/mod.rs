//! The picture of a function problem's input: one scene, drawn for a terminal and as SVG.

mod svg;
mod text;

use serde::Deserialize;

use crate::Text;
use crate::signature::{Signature, Value, is_close};

const MAX_ROWS: usize = 20;
const MAX_COLS: usize = 30;

/// A row and a column.
type Square = (usize, usize);

/// What a problem's `explain` adds to the first grid or list.
#[derive(Default, Deserialize)]
pub(crate) struct Explanation {
    /// Each group has a look of its own.
    marks: Vec<Vec<Square>>,
    lines: Vec<Vec<Square>>,
    pub(crate) captions: Vec<Text>,
}

pub(crate) struct Scene(Vec<Panel>);

/// A grid, or a list as one row.
#[derive(Default)]
struct Panel {
    title: Text,
    cells: Vec<Vec<Value>>,
    is_grid: bool,
    marks: Vec<Vec<Square>>,
    lines: Vec<Vec<Square>>,
    /// The squares that arguments name.
    named: Vec<(String, Square)>,
    /// Where two answers differ.
    wrong: Vec<Square>,
}

impl Scene {
    /// Whether the input has a grid, a list or a string, and the first of them fits a picture.
    pub(crate) fn can_draw(signature: &Signature, arguments: &[Value]) -> bool {
        main_argument(signature)
            .is_some_and(|it| Panel::new(Text::default(), &arguments[it]).is_some())
    }

    /// `answers` are the expected one and a wrong one.
    pub(crate) fn new(
        signature: &Signature,
        arguments: &[Value],
        explanation: &Explanation,
        answers: Option<(&Value, &Value)>,
    ) -> Option<Self> {
        let main = main_argument(signature)?;
        let panel = |index: usize| {
            let mut panel =
                Panel::new(Text::plain(&signature.params[index].name), &arguments[index])?;
            panel.is_grid = signature.params[index].is_grid;
            let pointers = signature.params.iter().zip(arguments);
            let pointers = pointers.filter(|(param, _)| param.square_of == Some(index));
            panel.named =
                pointers.filter_map(|(it, at)| Some((it.name.clone(), at.square()?))).collect();
            Some(panel)
        };
        let mut first = panel(main)?;
        let within = |groups: &[Vec<Square>]| {
            let inside =
                |group: &Vec<Square>| group.iter().copied().filter(|&it| first.has(it)).collect();
            groups.iter().map(inside).collect()
        };
        (first.marks, first.lines) = (within(&explanation.marks), within(&explanation.lines));
        let is_other = |&it: &usize| it != main && signature.params[it].square_of.is_none();
        let mut panels = Vec::from_iter((0..arguments.len()).filter(is_other).filter_map(panel));
        match answers {
            Some((expected, given))
                if expected.shape() == arguments[main].shape() && !signature.any_order =>
            {
                panels.extend(Panel::compared(expected, given).into_iter().flatten());
            }
            Some((expected, given)) if signature.params[main].is_grid => {
                first.wrong = first.differing_squares(expected, given).unwrap_or_default();
            }
            _ => {}
        }
        panels.insert(0, first);
        Some(Self(panels))
    }
}

/// The first grid, or else the first list or string.
fn main_argument(signature: &Signature) -> Option<usize> {
    let mut params = signature.params.iter();
    (params.clone().position(|it| it.is_grid))
        .or_else(|| params.position(|it| it.kind.levels() > 0))
}

impl Panel {
    fn new(title: Text, value: &Value) -> Option<Self> {
        let row = |row: &Value| match row {
            Value::List(items) => items.clone(),
            _ => row.leaves(),
        };
        let cells: Vec<_> = match value.items().first() {
            _ if !(1..=MAX_COLS).contains(&value.length()) => return None,
            Some(Value::List(_) | Value::Text(_)) => value.items().iter().map(row).collect(),
            _ => vec![row(value)],
        };
        let panel = Self { title, cells, ..Self::default() };
        (panel.cells.len() <= MAX_ROWS && (1..=MAX_COLS).contains(&panel.cols())).then_some(panel)
    }

    fn compared(expected: &Value, given: &Value) -> Option<[Self; 2]> {
        let mut right = Self::new(text!(scene_expected), expected)?;
        let mut wrong = Self::new(text!(scene_given), given)?;
        let differs = |&square: &Square| match (right.get(square), wrong.get(square)) {
            (Some(right), Some(wrong)) => !is_close(right, wrong),
            (right, wrong) => right != wrong,
        };
        let all = (0..MAX_ROWS).flat_map(|row| (0..MAX_COLS).map(move |col| (row, col)));
        let squares: Vec<_> = all.filter(differs).collect();
        right.wrong = squares.iter().copied().filter(|&it| right.has(it)).collect();
        wrong.wrong = squares.iter().copied().filter(|&it| wrong.has(it)).collect();
        Some([right, wrong])
    }

    /// For answers that list squares of this grid: those that only one of them lists.
    fn differing_squares(&self, expected: &Value, given: &Value) -> Option<Vec<Square>> {
        let squares = |answer: &Value| -> Option<Vec<_>> {
            answer.items().iter().map(|it| it.square().filter(|&it| self.has(it))).collect()
        };
        let (expected, given) = (squares(expected)?, squares(given)?);
        let all = expected.iter().chain(&given).copied();
        Some(all.filter(|it| expected.contains(it) != given.contains(it)).collect())
    }

    fn cols(&self) -> usize {
        self.cells.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn get(&self, (row, col): Square) -> Option<&Value> {
        self.cells.get(row)?.get(col)
    }

    fn has(&self, square: Square) -> bool {
        self.get(square).is_some()
    }

    fn group(&self, square: Square) -> Option<usize> {
        self.marks.iter().position(|group| group.contains(&square))
    }
}

/// What a cell shows.
fn label(value: &Value) -> String {
    let label = match value {
        Value::Char(' ') => "␣".to_owned(),
        Value::Char(letter) => letter.to_string(),
        other => other.to_string(),
    };
    label.chars().map(|it| if it.is_control() { '�' } else { it }).take(24).collect()
}
