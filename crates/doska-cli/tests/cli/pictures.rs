//! `--picture`, and the pictures in the docs.

use std::fs;
use std::path::Path;

use crate::snakes::CLASSIC;
use crate::support::Desk;

const SIX_SNAKES: &str = "3 11\n25 16\n26 15\n27 8\n28 21\n29 6\n30 18\n";
const TWO_DEAD_ENDS: &str = "KXX...X\nX......\nX.X....\n.X.....\n..XX...\n....X..\n.X.XX..\n";
const MIDDLE_GAME: &str =
    "...W...W\n....WWW.\n.BBB.W..\n..BBWWWW\nBBWWBBB.\n.WWWWW..\nW.......\n........\n";

/// Each file of docs/pictures, with its command and input.
const GALLERY: [(&str, &str, &str); 6] = [
    ("snakes-classic", "snakes solve --format jumps --start 0", CLASSIC),
    ("snakes-unreachable", "snakes solve --format jumps --squares 36", SIX_SNAKES),
    ("knight-tour", "knight tour --size 8x8 --start a1 --closed", ""),
    ("knight-proof", "knight tour", TWO_DEAD_ENDS),
    ("othello-move", "othello legal --move d7 --color B", MIDDLE_GAME),
    ("othello-illegal", "othello legal --move e1 --color B", MIDDLE_GAME),
];

#[test]
fn the_docs_show_what_the_command_draws() {
    let desk = Desk::new();
    for (name, command, input) in GALLERY {
        desk.doska(&format!("{command} --picture out.svg"), input).answer();
        let drawn = fs::read_to_string(desk.path("out.svg")).unwrap();
        let file =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../docs/pictures/{name}.svg"));
        if std::env::var_os("DOSKA_UPDATE_PICTURES").is_some() {
            fs::write(&file, &drawn).unwrap();
        }
        let same = fs::read_to_string(&file).unwrap() == drawn;
        assert!(same, "{name}.svg differs; DOSKA_UPDATE_PICTURES=1 draws it again");
    }
}

#[test]
fn a_png_is_twice_the_size_of_the_svg() {
    let desk = Desk::new();
    for name in ["out.svg", "OUT.PNG"] {
        assert_eq!(
            desk.doska(&format!("snakes solve --picture {name}"), "-1 -1\n-1 4").answer(),
            "1\n"
        );
    }
    let png = fs::read(desk.path("OUT.PNG")).unwrap();
    assert!(png.starts_with(b"\x89PNG"));
    let half = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()) / 2;
    let size = format!(r#"width="{}" height="{}""#, half(16), half(20));
    assert!(fs::read_to_string(desk.path("out.svg")).unwrap().contains(&size));
}

#[test]
fn another_extension_is_refused_before_the_input_is_read() {
    for name in ["out.jpg", "out", "svg"] {
        let refusal = Desk::new().doska(&format!("snakes solve missing.txt --picture {name}"), "");
        assert!(refusal.refusal().contains(".svg or .png"));
    }
}

#[test]
fn a_board_that_is_too_large_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("out.svg", "old");
    for command in
        ["snakes solve --format jumps --squares 50000000", "knight tour --size 999x999 --start a1"]
    {
        let refusal = desk.doska(&format!("{command} --picture out.svg"), "2 3").refusal();
        assert!(refusal.contains("too large to draw"), "{refusal}");
    }
    assert_eq!(fs::read_to_string(desk.path("out.svg")).unwrap(), "old");
}

#[test]
fn a_path_that_cannot_be_written_is_our_failure() {
    let ran = Desk::new().doska("snakes solve --picture missing/out.svg", "[[-1,-1],[-1,-1]]");
    assert_eq!((ran.code, ran.stdout.as_str()), (4, ""));
    assert!(ran.stderr.contains("missing/out.svg"));
}

#[test]
fn the_first_of_several_boards_is_drawn_with_a_warning() {
    let desk = Desk::new();
    let ran =
        desk.doska("snakes solve --format hackerrank --picture out.svg", "2\n1\n2 100\n0\n0\n0\n");
    assert!(ran.stderr.contains("2 boards"), "{ran:?}");
    assert_eq!(ran.answer(), "1\n17\n");
    assert!(fs::read_to_string(desk.path("out.svg")).unwrap().contains("1 throw, rolling 1"));
}
