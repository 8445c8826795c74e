use std::io;

use super::samples::{files, ggf, random_game, wthor};
use super::*;
use crate::othello::{Color, IllegalMove, Position, Square, SquareSet, walk::plain_flips};
use doska_random::Random;

/// After these eight moves Black must pass.
const BEFORE_PASS: &str = "d3c3b3b2f5a3a1c1";

/// The shortest game: Black takes every disc.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

fn games(file: &[u8]) -> Vec<Game> {
    replay(file).collect::<Result<_, _>>().unwrap()
}

/// Each item in short: the number of moves, with any fault, or the error.
fn outline(file: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |item: Result<Game, RecordError>| match item {
        Ok(game) => {
            game.moves().len().to_string()
                + &game.fault().map(|fault| format!(" {fault}")).unwrap_or_default()
        }
        Err(error) => format!("{:?}", error.kind),
    };
    replay(file.as_ref()).map(describe).collect()
}

#[test]
fn every_format_and_encoding_gives_the_same_games() {
    let mut random = Random::new(1);
    let (written, ends): (Vec<_>, Vec<_>) = (0..40).map(|_| random_game(&mut random)).unzip();
    assert!(written.iter().flatten().any(|ply| ply.1.is_none()));
    for file in files(&written) {
        let games = games(&file);
        assert_eq!(games.len(), written.len());
        for (at, (game, plies)) in games.iter().zip(&written).enumerate() {
            let moves: Vec<_> = plies.iter().filter_map(|ply| ply.1).collect();
            assert_eq!((game.number(), game.fault()), (at as u64 + 1, None));
            assert_eq!((game.moves(), game.position()), (&moves[..], ends[at]));
            assert_eq!(game.passes() as usize, plies.len() - moves.len());
        }
    }
}

#[test]
fn a_spoiled_move_is_found_in_every_format_and_the_next_game_still_counts() {
    let mut random = Random::new(2);
    for _ in 0..30 {
        let mut written = vec![random_game(&mut random).0, random_game(&mut random).0];
        let placed: Vec<_> =
            (0..written[0].len()).filter(|&at| written[0][at].1.is_some()).collect();
        let before = random.index(placed.len());
        let (plies, color) = (written[0][..placed[before]].to_vec(), written[0][placed[before]].0);
        let board = games(&wthor(&[plies]))[0].position().board();
        let illegal: SquareSet =
            Square::all().filter(|&square| plain_flips(&board, square, color).is_empty()).collect();
        let square = illegal.iter().nth(random.index(illegal.len())).unwrap();
        written[0][placed[before]].1 = Some(square);
        let position = Position::new(board, color);
        let fault = Fault::Illegal(Some(square), position.play(square).unwrap_err());
        for file in files(&written) {
            let [spoiled, next] = &games(&file)[..] else { panic!("not two games") };
            assert_eq!((spoiled.moves().len(), spoiled.fault()), (before, Some(&fault)));
            assert_eq!((spoiled.position(), next.fault()), (position, None));
        }
    }
}

#[test]
fn passes_and_the_end_of_the_game_follow_the_rules() {
    let fault = |text: &str| games(text.as_bytes())[0].fault().cloned();
    let moves = games(b"f5")[0].position().moves();
    assert_eq!(fault("f5--d6"), Some(Fault::Illegal(None, IllegalMove::MustMove(moves))));
    assert_eq!(outline(format!("{WIPEOUT}a1")), ["9 the game is already over"]);
    let closed = &games(format!("{WIPEOUT} pa pa").as_bytes())[0];
    assert_eq!((closed.fault(), closed.passes()), (None, 0));
    assert_eq!(games(BEFORE_PASS.as_bytes())[0].passes(), 0);
    assert_eq!(games(format!("{BEFORE_PASS}pass").as_bytes())[0].passes(), 1);
    assert!(outline(format!("{BEFORE_PASS}----"))[0].starts_with("8 a side that can move"));
    assert_eq!(outline("(;GM[Othello]B[f5]B[d6];)"), ["1 it is White's turn"]);
}

#[test]
fn transcripts_may_have_numbers_labels_columns_and_scores() {
    for text in [
        "F5 D6 C3",
        "f5-d6-c3",
        "f5, d6, c3;",
        "['f5', 'd6', 'c3']",
        "1. f5 2. d6 3. c3",
        "1. f5d6c3",
        "f5d6c3 33-31",
        "f5d6c3 +4",
        "f5d6c3 # the Tiger",
        "+f5-d6+c3: -04 10",
        "Game 7: f5d6c3",
        "id,winner,moves\n1056798,-1,f5d6c3",
        "Ann\tBob\t\"f5d6c3\"\t12",
        "f5d6c3,Ann,Bob,2024-01-05",
        "# f5f5\n\n\u{a0}f5d6с3\n,,,\n",
        "Round B2 of the cup\nf5d6c3",
        "Q1 results\nf5d6c3",
    ] {
        assert_eq!(outline(text), ["3"], "{text}");
    }
    assert_eq!(outline("1. f5d6c3\n2. f5f6e6f4"), ["3", "4"]);
    assert_eq!(outline("a1\nf5"), ["0 a1 flips no disc", "1"]);
}

#[test]
fn damage_to_a_transcript_is_never_skipped() {
    assert_eq!(outline("f5z9c3\n"), ["1 square z9 is off the board"]);
    assert_eq!(outline("z9d6\n"), ["0 square z9 is off the board"]);
    assert_eq!(outline("f5d66c3\n"), ["1 square d66 is off the board"]);
    assert_eq!(outline("5d6c3d3\nf5\n"), ["0 `5d6c3d3` is neither a square nor a pass", "1"]);
    assert_eq!(outline("f5 6 c3\n"), ["1 `6` is neither a square nor a pass"]);
    assert_eq!(outline("f5,d6,zz\n"), ["2 `zz` is neither a square nor a pass"]);
    assert_eq!(outline("f5 xx yy\n"), ["1 `xx` is neither a square nor a pass"]);
    assert_eq!(outline("f5\n\x1b\nf5"), ["1", "0 `\u{fffd}` is neither a square nor a pass", "1"]);
}

#[test]
fn pgn_may_have_comments_variations_and_no_tags() {
    for text in [
        "[Event \"x\"]\n1.f5 {a1 (} d6! (1... f6 {)} 2. e6) $4 2.c3 ; a1\n0-1\n0-1\n",
        "[Event \"x\"] [Result \"*\"] 1. f5 1... d6 2. c3 *",
        "[Event \"a \\\"b\\\" c\"]\n1 f5 d6 2 c3 1/2-1/2",
        "[Event “x”];;\n1.;f5;d6\n2.;c3;\n",
        "1. f5\nd6 2. c3",
    ] {
        assert_eq!(outline(text), ["3"], "{text}");
    }
    assert_eq!(outline("1. f5 d6\n2. c3\n\n1. f5 f6\n"), ["3", "2"]);
    assert_eq!(outline("[Event \"x\"]\n\n[Event \"y\"]\n1. f5"), ["0", "1"]);
}

#[test]
fn a_game_may_start_from_any_position() {
    let cells = format!("O*{} O", "-".repeat(62));
    for text in [
        format!("(;GM[Othello]BO[8 {cells}]W[c1];)"),
        format!("[FEN \"{cells}\"]\n1... c1"),
        "[FEN \"8/8/8/8/8/8/8/Pp6 w - - 0 1\"]\n1... c1".to_owned(),
        format!("{cells} c1; A2:+38;"),
    ] {
        let game = &games(text.as_bytes())[0];
        assert_eq!(game.position().board().discs(Color::White).to_string(), "a1 b1 c1", "{text}");
    }
    assert_eq!(outline("(;BO[8 O*- *];)(;B[f5];)"), ["Malformed(\"BO[8 O*- *]\")", "1"]);
}

#[test]
fn other_boards_and_other_games_are_named_and_the_rest_still_count() {
    let small = "(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[A2];)";
    let text = format!("{small}(;GM[Amazons];)(;TY[s10r20];)(;B[f5];)");
    assert_eq!(outline(text), ["OtherSize(4)", "OtherGame(\"Amazons\")", "OtherSize(10)", "1"]);
    assert_eq!(outline("[Size \"10\"]\n1. j9\n[Size \"8\"]\n1. f5"), ["OtherSize(10)", "1"]);
    let mut large = wthor(&[vec![]]);
    large[12] = 10;
    large.resize(16 + 104, 0);
    assert_eq!(outline([large, wthor(&[vec![]])].concat()), ["OtherSize(10)", "0"]);
}

#[test]
fn a_cut_anywhere_in_a_game_is_reported_and_the_games_before_it_count() {
    let (plies, end) = random_game(&mut Random::new(3));
    let ggf = ggf(&plies, "PA");
    for (file, second) in
        [(wthor(&[plies.clone(), plies]), 84), (ggf.repeat(2).into(), ggf.len() + 1)]
    {
        for len in second..file.len() - 1 {
            let mut items = replay(&file[..len]);
            assert_eq!(items.next().unwrap().unwrap().position(), end);
            let error = items.next().unwrap().unwrap_err();
            assert!(matches!(error.kind, RecordErrorKind::Truncated), "{len}: {error}");
            assert_eq!((error.game, items.count()), (Some(2), 0));
        }
    }
    assert_eq!(outline("(;B[f5]W[d\n(;B[f5];)"), ["Truncated", "1"]);
    assert_eq!(outline("f5d6\nf5d"), ["2", "Truncated"]);
    for cut in [
        "[",
        "[Eve",
        "[Event \"y",
        "[Event \"y\"]\n1",
        "[Event \"y\"]\n1. f5 d6\n2",
        "[Event \"y\"]\n1. f5 d6 2. ",
        "[Event \"y\"]\n1. f5 D",
        "[Event \"y\"]\n1. f5 11. d6\n1",
        "[Event \"y\"]\n1. f5 {a",
        "[Event \"y\"]\n[Result \"28-36\"]\n1. f5 d6\n2. c3",
    ] {
        assert_eq!(outline(format!("[Event \"x\"]\n1. f5\n\n{cut}")), ["1", "Truncated"], "{cut}");
    }
}

#[test]
fn a_game_that_was_given_up_is_not_truncated() {
    for (result, end) in [("28-36", "\n"), ("28-36", " 28-36"), ("64-0", ""), ("1-0", "")] {
        assert_eq!(outline(format!("[Result \"{result}\"]\n1. f5 d6{end}")), ["2"], "{result}");
    }
}

#[test]
fn a_wthor_header_is_checked_against_what_follows() {
    let f5 = vec![(Color::Black, Square::new(4, 5))];
    let mut file = wthor(&[f5.clone(), f5]);
    file[4] = 1;
    assert_eq!(outline(&file), ["1", "1", "Miscounted(1)"]);
    file[4..8].fill(0xff);
    assert_eq!(outline(&file), ["1", "1", "Truncated"]);
    (file[16 + 9], file[84 + 10]) = (99, 64);
    let faults = ["1 square 99 is off the board", "1 square 0 is off the board", "Truncated"];
    assert_eq!(outline(&file), faults);
    assert_eq!(outline(&file[..9]), ["Truncated"]);
    assert_eq!(outline(wthor(&[])), ["NoGames"]);
}

#[test]
fn what_is_not_a_record_is_refused_even_if_it_never_ends() {
    assert_eq!(outline(" \n"), ["NoGames"]);
    for text in ["hello\nworld\n", "1 2 3\n", "board=[['.', 'B']]", "{\"a\": 1}", "\u{89}PNG\0\0\0"]
    {
        assert_eq!(outline(text), ["UnknownFormat"], "{text}");
    }
    for byte in [0, b'[', b'7', b'\n', b'y', b'-'] {
        let items: Vec<_> = replay(io::repeat(byte)).collect();
        assert!(matches!(items[..], [Err(_)]), "{byte}");
    }
    for start in ["f5", "[Event \"x\"] {", "(;GM["] {
        let items: Vec<_> = replay(start.as_bytes().chain(io::repeat(b'y'))).collect();
        assert!(matches!(items[..], [Err(RecordError { kind: RecordErrorKind::TooLong, .. })]));
    }
}

#[test]
fn a_failing_source_ends_the_games_with_its_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let file = wthor(&vec![vec![]; 100]);
    let items: Vec<_> = replay(file[..16 + 68 * 90].chain(Broken)).collect();
    assert_eq!(items.len(), 91);
    assert!(matches!(items[90], Err(RecordError { kind: RecordErrorKind::Io(_), .. })));
}

#[test]
fn random_damage_never_panics_or_comes_out_as_nothing() {
    let mut random = Random::new(4);
    let written = [random_game(&mut random).0, random_game(&mut random).0];
    for file in files(&written) {
        for _ in 0..200 {
            let mut file = file[..=random.index(file.len())].to_vec();
            for _ in 0..4 {
                let (at, marks) = (random.index(file.len()), b"()[]{};\"\n.-1$\0\xd0 ");
                file[at] = marks[random.index(marks.len())];
            }
            assert_ne!(outline(file).len(), 0);
        }
    }
}

#[test]
fn prose_that_mentions_moves_is_not_a_transcript() {
    let hash = "checksum = \"320119579fcad9c21884f5c4861d16174d0e06250625266f50fe6898340abefa\"";
    assert_eq!(outline(hash), ["UnknownFormat"]);
    assert_eq!(outline("Some words.\n".repeat(11) + "f5d6c3"), ["UnknownFormat"]);
    assert_eq!(outline("# A comment.\n".repeat(11) + "f5d6c3"), ["3"]);
}

#[test]
fn long_runs_of_punctuation_are_read_in_one_go() {
    let many = |text: &str| text.repeat(200_000);
    assert_eq!(outline(format!("(;B[f5];){}", many("(;)"))).len(), 2);
    assert_eq!(outline(format!("[Event \"x\"] 1. f5{}", many(";\n+"))), ["1"]);
    assert_eq!(outline(format!("[Event \"x\"] 1. f5{}", many("{}()"))), ["1"]);
}
