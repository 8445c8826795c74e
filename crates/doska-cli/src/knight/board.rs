//! The board of a command: from a file, or from `--size` and `--start`.

use std::path::Path;

use doska::knight::{self, Board, ReadOptions, Size, Square, SquareName};
use doska::{Lang, Message};

use crate::failure::Failure;
use crate::input::{Input, refused};

#[derive(clap::Args)]
#[command(next_help_heading = "Board")]
pub(super) struct BoardArgs {
    #[arg(long, value_name = "ROWSxCOLS", conflicts_with_all = ["free", "wall", "knight"])]
    pub(super) size: Option<String>,
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    start: Option<String>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    free: Option<String>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    #[arg(long, visible_alias = "start-char", value_name = "CHARS", allow_hyphen_values = true)]
    knight: Option<String>,
}

impl BoardArgs {
    /// The board of `--size`, or else the one in `file`.
    pub(super) fn load(self, file: Option<&Path>, lang: Lang) -> Result<Board, Failure> {
        if let Some(size) = &self.size {
            return rectangle(size, self.start.as_deref(), lang);
        }
        let mut options = ReadOptions::default();
        let start = self.start.map(|start| start.parse()).transpose();
        options.start = start.map_err(|error| refused("--start", &error, lang))?;
        (options.free, options.wall, options.knight) = (self.free, self.wall, self.knight);
        Input::read(file, lang)?.parse(|text| knight::read_board(text, &options))
    }
}

/// The board that `--size` and `--start` describe.
pub(super) fn rectangle(size: &str, start: Option<&str>, lang: Lang) -> Result<Board, Failure> {
    let Size { rows, cols, .. } = size.parse().map_err(|error| refused("--size", &error, lang))?;
    let start = start.map(|start| square("--start", start, rows, cols, lang)).transpose()?;
    Board::rectangle(rows, cols, start.unwrap_or_default())
        .map_err(|error| Failure::BadInput(error.message(lang)))
}

/// The square that the value of `flag` names on a board of this size.
pub(super) fn square(
    flag: &str,
    value: &str,
    rows: u32,
    cols: u32,
    lang: Lang,
) -> Result<Square, Failure> {
    let square = value.parse::<SquareName>().and_then(|name| name.on(rows, cols));
    square.map_err(|error| refused(flag, &error, lang))
}
