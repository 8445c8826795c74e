//! A scene in a font of fixed width, with no colour.

use doska::Lang;
use doska_words::say;

use super::{Panel, Scene, Square, label};

/// Groups of marks take these in turn.
const BRACKETS: [[char; 2]; 4] = [['[', ']'], ['(', ')'], ['{', '}'], ['<', '>']];
const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];

impl Scene {
    /// A bare list reads as well in the input's own text.
    pub(crate) fn adds_to_text(&self) -> bool {
        let is_marked = |it: &Panel| {
            it.marks.iter().chain(&it.lines).chain([&it.wrong]).any(|it| !it.is_empty())
        };
        self.0.iter().any(|panel| panel.is_grid || is_marked(panel))
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
        let mut parts: Vec<_> = self.0.iter().map(|panel| panel.text(lang)).collect();
        if self.0.iter().any(|panel| !panel.wrong.is_empty()) {
            parts.push(format!("! {}", say!(lang, scene_differs)));
        }
        parts.join("\n\n")
    }
}

impl Panel {
    fn text(&self, lang: Lang) -> String {
        let labels = self.cells.iter().flatten().map(|it| label(it).chars().count());
        let width = labels.chain([(self.cols() - 1).to_string().len()]).max().unwrap_or(1);
        let margin = if self.cells.len() > 1 { 3 } else { 0 };
        let header: String = (0..self.cols()).map(|col| format!("  {col:>width$}  ")).collect();
        let mut lines = vec![self.title.get(lang).to_owned(), format!("{:margin$}{header}", "")];
        for (row, cells) in self.cells.iter().enumerate() {
            let mut line = if margin > 0 { format!("{row:>2} ") } else { String::new() };
            for (col, cell) in cells.iter().enumerate() {
                let square = (row, col);
                let [open, close] = self.group(square).map_or([' '; 2], |it| BRACKETS[it % 4]);
                let (sign, arrow) = (self.sign(square), self.arrow(square));
                line += &format!("{sign}{open}{:>width$}{close}{arrow}", label(cell));
            }
            lines.push(line);
        }
        for (index, (name, (row, col))) in self.named.iter().enumerate() {
            lines.push(format!("{} {name} = [{row}, {col}]", pointer(index)));
        }
        Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
    }

    fn sign(&self, square: Square) -> char {
        let named = self.named.iter().position(|(_, it)| *it == square).map(pointer);
        if self.wrong.contains(&square) { '!' } else { named.unwrap_or(' ') }
    }

    /// The way that a line leaves this square.
    fn arrow(&self, square: Square) -> char {
        let legs = self.lines.iter().flat_map(|line| line.windows(2));
        let mut ways = legs.filter_map(|leg| {
            let [from, to, at] = [leg[0], leg[1], square].map(|it| (it.0 as i64, it.1 as i64));
            let (down, right) = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
            let length = (to.0 - from.0).abs().max((to.1 - from.1).abs());
            let is_straight = (from.0 + down * length, from.1 + right * length) == to;
            let mut steps = 0..if is_straight { length } else { 1 };
            let is_on = steps.any(|step| (from.0 + down * step, from.1 + right * step) == at);
            is_on.then(|| ARROWS[(down + 1) as usize][(right + 1) as usize])
        });
        ways.next_back().unwrap_or(' ')
    }
}

pub(super) fn pointer(index: usize) -> char {
    ['@', '*', '%', '&'][index % 4]
}
