//! A scene as SVG. It has no ids, styles or scripts, so it can sit inline in a page.

use doska::Lang;
use doska_words::say;

use super::text::pointer;
use super::{Panel, Scene, Square, label};
use crate::signature::Value;

const CELL: usize = 40;
/// Room for the numbers of rows and columns.
const MARGIN: usize = 28;
const LINE: usize = 22;
const LETTER: usize = 9;

const PAPER: &str = "#fdfcf8";
const INK: &str = "#22262b";
const FAINT_INK: &str = "#5f646b";
const BLUE: &str = "#174f9c";
const RED: &str = "#c2380f";
/// From the least of the values to the most.
const SHADES: [&str; 4] = ["#fbf8f0", "#efe7d2", "#e0d4b6", "#cbbd9b"];
const MARKS: [&str; 8] =
    ["#9ecbf5", "#a9dfa0", "#f9c784", "#d9b3ef", "#f5a9b8", "#8fdcd4", "#ece67e", "#c2c7d0"];

impl Scene {
    pub(crate) fn svg(&self, lang: Lang) -> String {
        let (mut body, mut width, mut height) = (String::new(), 0, 8);
        for panel in &self.0 {
            let mut legend = Vec::from_iter(panel.named.iter().enumerate().map(
                |(index, (name, (row, col)))| {
                    (BLUE, format!("{} {name} = [{row}, {col}]", pointer(index)))
                },
            ));
            if !panel.wrong.is_empty()
                && self.0.last().is_some_and(|it| it.wrong.is_empty() || std::ptr::eq(it, panel))
            {
                legend.push((RED, format!("□ {}", say!(lang, scene_differs))));
            }
            let title = panel.title.get(lang);
            body += &words((MARGIN, height + 15), "start", 15, INK, title);
            height += LINE + 16;
            body += &format!("<g transform=\"translate({MARGIN} {height})\">{}</g>\n", panel.svg());
            height += panel.cells.len() * CELL;
            for (colour, line) in &legend {
                height += LINE;
                body += &words((MARGIN, height), "start", 14, colour, line);
            }
            height += 12;
            let lines = legend.iter().map(|(_, line)| line.as_str()).chain([title]);
            let longest = lines.map(|line| line.chars().count() * LETTER).max().unwrap_or(0);
            width = width.max(longest).max(panel.cols() * panel.cell_width());
        }
        let (width, name) = (width + MARGIN + 14, escaped(self.0[0].title.get(lang)));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{name}\" fill=\"none\" \
             font-family=\"Helvetica, Arial, sans-serif\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>\n{body}</svg>\n"
        )
    }
}

impl Panel {
    fn cell_width(&self) -> usize {
        let longest = self.cells.iter().flatten().map(|it| label(it).chars().count()).max();
        CELL.max(longest.unwrap_or(0) * LETTER + 12)
    }

    fn svg(&self) -> String {
        let width = self.cell_width();
        let centre = |(row, col): Square| (col * width + width / 2, row * CELL + CELL / 2);
        let frame = |(row, col): Square, inset: usize, paint: &str| {
            let (x, y) = (col * width + inset, row * CELL + inset);
            let (width, height) = (width - 2 * inset, CELL - 2 * inset);
            format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {paint}/>")
        };
        let (mut under, mut over) = (String::new(), String::new());
        for col in 0..self.cols() {
            over += &words((centre((0, col)).0, -5), "middle", 11, FAINT_INK, &col.to_string());
        }
        for (row, cells) in self.cells.iter().enumerate() {
            let y = centre((row, 0)).1 + 5;
            if self.cells.len() > 1 {
                over += &words((-6, y), "end", 11, FAINT_INK, &row.to_string());
            }
            for (col, cell) in cells.iter().enumerate() {
                let marked = self.group((row, col)).map(|group| MARKS[group % MARKS.len()]);
                let fill = marked.unwrap_or_else(|| self.shade(cell));
                under += &frame((row, col), 0, &format!("fill=\"{fill}\" stroke=\"#a99f88\""));
                over += &words((centre((row, col)).0, y), "middle", 15, INK, &label(cell));
            }
        }
        for line in &self.lines {
            let points = line.iter().map(|&it| format!("{},{}", centre(it).0, centre(it).1));
            let points = Vec::from_iter(points).join(" ");
            let Some((x, y)) = line.last().map(|&it| centre(it)) else { continue };
            under += &format!(
                "<g opacity=\".4\"><polyline points=\"{points}\" stroke=\"{BLUE}\" stroke-width=\"7\"/>\
                 <circle cx=\"{x}\" cy=\"{y}\" r=\"13\" fill=\"{BLUE}\"/></g>"
            );
        }
        for (index, &(_, square @ (row, col))) in self.named.iter().enumerate() {
            over += &frame(square, 2, &format!("rx=\"8\" stroke=\"{BLUE}\" stroke-width=\"2.5\""));
            let corner = (col * width + 10, row * CELL + 15);
            over += &words(corner, "middle", 11, BLUE, &pointer(index).to_string());
        }
        for &square in &self.wrong {
            over += &frame(square, 2, &format!("stroke=\"{RED}\" stroke-width=\"3\""));
        }
        under + &over
    }

    /// Walls, land and heights show without reading. The commonest sign of a floor stays light.
    fn shade(&self, cell: &Value) -> &'static str {
        let weight = |value: &Value| match *value {
            Value::Int(number) => number as f64,
            Value::Double(number) => number,
            Value::Bool(false) | Value::Char(' ' | '.' | '0' | 'O' | 'W') => 0.0,
            Value::Bool(true) | Value::Char('#' | '+' | '1' | 'X' | 'B' | '*') => 3.0,
            _ => 1.0,
        };
        let weights = self.cells.iter().flatten().map(weight);
        let (least, most) = match cell {
            Value::Int(_) | Value::Double(_) => weights
                .fold((f64::MAX, f64::MIN), |(least, most), it| (least.min(it), most.max(it))),
            _ => (0.0, 3.0),
        };
        SHADES[(3.0 * (weight(cell) - least) / (most - least)).round() as usize]
    }
}

fn words(
    (x, y): (impl ToString, impl ToString),
    anchor: &str,
    size: u8,
    fill: &str,
    text: &str,
) -> String {
    let (x, y, text) = (x.to_string(), y.to_string(), escaped(text));
    format!(
        "<text x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\" font-size=\"{size}\" fill=\"{fill}\">{text}</text>"
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
