//! Text for a person: coloured on a terminal, plain in a pipe.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use doska_judge::Verdict;
use serde::Serialize;

use crate::output::{self, printable};

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();

pub(super) fn verdict_style(verdict: Verdict) -> Style {
    if verdict.is_accepted() { GOOD } else { BAD }
}

/// `text` in `style`, with its own control characters spelled out.
pub(super) fn styled(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", printable(text))
}

pub(super) fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout();
    out.write_all(text.as_bytes())?;
    out.flush()
}

pub(super) fn print_json(lines: impl IntoIterator<Item = impl Serialize>) -> io::Result<()> {
    let mut out = output::stdout()?;
    lines.into_iter().try_for_each(|line| output::json_line(&mut out, &line))?;
    out.flush()
}

/// Rows in aligned columns under a heading.
pub(super) fn table<const N: usize>(heading: [&str; N], rows: Vec<[(Style, String); N]>) -> String {
    let heading = heading.map(|title| (FAINT, title.to_owned()));
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let width = |text: &str| printable(text).chars().count();
    let widths: [_; N] =
        std::array::from_fn(|at| rows.iter().map(|row| width(&row[at].1)).max().unwrap_or(0));
    let mut table = String::new();
    for row in &rows {
        let mut gap = 0;
        for ((style, text), column) in row.iter().zip(widths) {
            if !text.is_empty() {
                table += &" ".repeat(std::mem::take(&mut gap));
                table += &styled(*style, text);
            }
            gap += column - width(text) + 2;
        }
        table.push('\n');
    }
    table
}
