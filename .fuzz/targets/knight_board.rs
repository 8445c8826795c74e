//! The knight's boards, squares and sizes. A board written out plainly must read the same.

#![no_main]

use doska::knight::{self, Board, ReadOptions, Size, Square, SquareName};
use doska_fuzz::{accept, split};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((choice, text)) = split(data) else { return };
    let mut options = ReadOptions::default();
    options.free = [None, Some("0"), Some(" "), Some("x1")][choice % 4].map(Into::into);
    options.wall = [None, Some("."), Some(" "), Some("X ")][choice / 4 % 2 + choice / 16 % 2 * 2]
        .map(Into::into);
    options.start = [None, "a1".parse().ok()][choice / 8 % 2];
    if let Some(board) = accept(knight::read_board(&text, &options), &text) {
        assert_eq!(plain(&board).parse(), Ok(board));
    }
    accept(text.parse::<Size>(), &text);
    accept(text.parse::<SquareName>().and_then(|name| name.on(8, 8)), &text);
});

fn plain(board: &Board) -> String {
    let mut text = String::new();
    for row in 0..board.rows() {
        text.extend((0..board.cols()).map(|col| match Square::new(row, col) {
            square if square == board.start() => 'K',
            square if board.is_free(square) => '.',
            _ => 'X',
        }));
        text.push('\n');
    }
    text
}
