//! Real tournament files against the totals of an independent replayer.

use std::fs::{self, File};
use std::path::PathBuf;

use doska::othello::{Color, Game, RecordErrorKind, replay};

fn archive(name: &str) -> PathBuf {
    let data = std::env::var_os("DOSKA_SHARED_DATA").expect("DOSKA_SHARED_DATA is set");
    PathBuf::from(data).join("othello").join(name)
}

/// What a game adds to each column of `expected.tsv`.
fn columns(game: &Game) -> [usize; 7] {
    let end = game.position();
    [
        1,
        usize::from(game.fault().is_none()),
        game.moves().len(),
        end.board().discs(Color::Black).len(),
        game.passes() as usize,
        usize::from(end.is_finished()),
        end.moves().len(),
    ]
}

#[test]
#[ignore = "needs DOSKA_SHARED_DATA"]
fn the_totals_of_every_file_are_reproduced() {
    let table = fs::read_to_string(archive("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let (name, expected) = row.split_once('\t').unwrap();
        let mut totals = [0; 7];
        for game in replay(File::open(archive(name)).unwrap()) {
            totals.iter_mut().zip(columns(&game.unwrap())).for_each(|(sum, add)| *sum += add);
        }
        assert_eq!(totals.map(|sum| sum.to_string()).join("\t"), expected, "{name}");
    }
}

#[test]
#[ignore = "needs DOSKA_SHARED_DATA"]
fn a_small_board_does_not_hide_the_games_after_it() {
    let items: Vec<_> = replay(File::open(archive("nboard_test2.ggf")).unwrap()).collect();
    let [Err(small), Ok(komi), Ok(plain)] = &items[..] else { panic!("{items:?}") };
    assert!(matches!(small.kind, RecordErrorKind::OtherSize(4)));
    assert_eq!((komi.fault(), komi.moves().len()), (None, 44));
    assert_eq!((plain.fault(), plain.moves().len()), (None, 60));
}
