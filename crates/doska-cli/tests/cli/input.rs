//! Files as they arrive, and what the user sees when one is refused.

use crate::support::{Desk, doska};

const SHEET: &str = "Моя доска;;\r\n;;\r\n;;\r\n;9;\r\n";

#[test]
fn every_encoding_gives_the_same_answer() {
    let marked = format!("\u{feff}{SHEET}");
    for file in [
        SHEET.into(),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        SHEET.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        b"\xc4\xee\xf1\xea\xe0\r\n\x961\xa0\x961\r\n\x961\xa04\r\n".to_vec(),
    ] {
        assert_eq!(doska("snakes solve", file).answer(), "1\n");
    }
}

#[test]
fn an_error_shows_its_place() {
    let desk = Desk::new();
    desk.write("board.txt", "K..\n.?.\n...\n");
    let english = desk.doska("knight tour board.txt", "").refusal();
    for part in ["line 2, column 2", "board.txt:2:2", "2 | .?.\n  |  ^\n", "--wall"] {
        assert!(english.contains(part), "{part:?} is not in {english}");
    }
    let russian = desk.doska("knight tour board.txt --lang ru", "").refusal();
    assert!(russian.starts_with("ошибка: строка 2, столбец 2"), "{russian}");
}

#[test]
fn a_huge_line_is_cut_and_control_characters_are_spelled_out() {
    let row = "-1,".repeat(5000);
    let error = doska("snakes solve", format!("[[{row}\u{1b}c\u{7}\u{202e},{row}]]")).refusal();
    assert!(error.len() < 600 && error.contains("column 15003"), "{error}");
    assert!(!error.contains(['\u{1b}', '\u{7}', '\u{202e}']), "{error:?}");
}

#[test]
fn what_is_not_a_text_file_is_refused() {
    let desk = Desk::new();
    desk.write("book.xlsx", b"PK\x03\x04\x14\0");
    std::fs::File::create(desk.path("huge.txt")).unwrap().set_len(1 << 40).unwrap();
    for (file, words) in [
        ("/dev/zero", "not text"),
        ("book.xlsx", "CSV"),
        ("huge.txt", "limit of 512 MiB"),
        ("missing.txt", "no such file"),
        (".", "a folder"),
    ] {
        for command in ["snakes solve", "knight tour", "othello legal"] {
            let error = desk.doska(&format!("{command} {file}"), "").refusal();
            assert!(error.contains(words) && error.contains(file), "{error}");
        }
    }
}

#[test]
fn an_endless_stream_of_text_is_refused() {
    let error = Desk::new().shell("yes | doska snakes solve").refusal();
    assert!(error.contains("limit of 512 MiB"), "{error}");
}
