//! Random games for the tests, written in every format.

use encoding_rs::WINDOWS_1251;

use crate::othello::{Color, Position, Square};
use doska_random::Random;

const START: &str = "-------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";

/// Who moves, and where. No square is a pass.
pub(super) type Plies = Vec<(Color, Option<Square>)>;

pub(super) fn random_game(random: &mut Random) -> (Plies, Position) {
    let (mut plies, mut position) = (Vec::new(), Position::initial());
    while !position.is_finished() {
        let square = position.moves().iter().nth(random.index(position.moves().len()));
        plies.push((position.turn(), square));
        position = square.map_or(position.pass(), |square| position.play(square)).unwrap();
    }
    (plies, position)
}

/// The moves' names, with passes spelled as `pass` or, if that is empty, left out.
fn names<'a>(plies: &'a Plies, pass: &'a str) -> impl Iterator<Item = (Color, String)> + 'a {
    let name = |square: Option<Square>| square.map_or(pass.to_owned(), |at| at.to_string());
    let all = plies.iter().map(move |&(color, square)| (color, name(square)));
    all.filter(|(_, name)| !name.is_empty())
}

fn transcript(plies: &Plies, pass: &str) -> String {
    names(plies, pass).map(|(_, name)| name).collect::<String>() + "\n"
}

fn pgn(plies: &Plies, pass: &str) -> String {
    let mut text = "[Event \"Кубок [1]\"]\n[Result \"47-17\"]\n\n".to_owned();
    for (at, (_, name)) in names(plies, pass).enumerate() {
        let number = if at % 2 == 0 { format!("{}. ", at / 2 + 1) } else { String::new() };
        text += &format!("{number}{}{}", name.to_uppercase(), if at % 7 == 6 { "\n" } else { " " });
    }
    text + if pass.is_empty() { "\n\n" } else { "47-17\n\n" }
}

pub(super) fn ggf(plies: &Plies, pass: &str) -> String {
    let moves: String = names(plies, pass).map(|(who, at)| format!("{who}[{at}/-1.5/2]")).collect();
    format!("1 (;GM[Othello]PB[Иван]TY[8k]KB[a1/2.00]KW[h8/-8.27]BO[8 {START}]{moves};)\n")
}

pub(super) fn wthor(games: &[Plies]) -> Vec<u8> {
    let mut file = vec![20, 24, 12, 31, games.len() as u8, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0];
    for plies in games {
        let codes = plies.iter().filter_map(|ply| ply.1).map(|at| 10 * at.row() + at.col() + 11);
        file.extend([1, 0, 2, 0, 3, 0, 32, 32].into_iter().chain(codes).chain([0; 60]).take(68));
    }
    file
}

/// The same games in every format and spelling.
pub(super) fn files(games: &[Plies]) -> Vec<Vec<u8>> {
    let all = |write: fn(&Plies, &str) -> String, pass| -> String {
        games.iter().map(|plies| write(plies, pass)).collect()
    };
    let mut texts = ["", "--", "pa", "PASS"].map(|pass| all(transcript, pass)).to_vec();
    texts.extend(["", "--"].map(|pass| all(pgn, pass)));
    texts.extend(["", "PA", "pass"].map(|pass| all(ggf, pass)));
    texts.push(all(ggf, "PA").replace("\n1 ", ""));
    let mut files = vec![wthor(games)];
    for text in texts {
        let saved = format!("Партии клуба, 2024\n\n{text}").replace('\n', " \r\n");
        files.push(WINDOWS_1251.encode(&saved).0.into_owned());
        files.push(saved.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(format!("\u{feff}{}", text.trim_end().replace('\n', "\r")).into_bytes());
        files.push(text.into_bytes());
    }
    files
}
