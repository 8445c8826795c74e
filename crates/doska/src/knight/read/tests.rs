use super::*;
use crate::knight::{Square, check};
use crate::text::testing::{assert_refused, resaved};

fn sample() -> Board {
    Board::with_walls(3, 4, Square::new(1, 1), [Square::new(0, 3), Square::new(2, 0)]).unwrap()
}

#[track_caller]
fn assert_sample(forms: &[&str], options: &ReadOptions) {
    for form in forms {
        assert_eq!(read_board(form, options), Ok(sample()), "{form:?}");
    }
}

fn options(free: &str, wall: &str, knight: &str, start: &str) -> ReadOptions {
    let named = |chars: &str| (!chars.is_empty()).then(|| chars.to_owned());
    ReadOptions {
        free: named(free),
        wall: named(wall),
        knight: named(knight),
        start: start.parse().ok(),
    }
}

#[test]
fn rows_as_editors_and_spreadsheets_save_them() {
    for size in ["", "3 4\n", "3x4\n", "3 х 4\n", "3;4;;\n"] {
        for gap in ["", " ", "\t", ",", ";", " | "] {
            let rows = ["...X", ".K..", "#..."]
                .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(gap));
            for file in resaved(&format!("{size}{}\n", rows.join("\n"))) {
                assert_sample(&[&file], &ReadOptions::default());
            }
        }
    }
}

#[test]
fn boards_as_pages_and_programs_write_them() {
    let forms = [
        "...x\n.k..\n*...",
        "Конь\n...Х\n.К..\nх...",
        "Task\n…X\n·♞··\n#…",
        "Knight's tour 3x4\n3 4\n...X\n.K..\nX...",
        "board = [\"...X\", \".K..\", \"#...\"]",
        "{“board”: [‘...X’, ‘.K..’, ‘#...’,]}",
        "vector<string> board = {\n \"...X\", // top\n \".K..\",\n \"#...\"\n};",
        "[['.','.','.','X'], ['.','K','.','.'], ['#','.','.','.']]",
        "[['.' '.' '.' 'X']\n ['.' 'K' '.' '.']\n ['#' '.' '.' '.']]",
        "np.array(['...X', '.K..', '#...'], dtype='<U4')",
        "['.','.','.','X']\n['.','K','.','.']\n['#','.','.','.']",
        "\"...X\",\n\".K..\",\n\"#...\"",
        "board = \"\"\"\n...X\n.K..\n#...\n\"\"\"",
        "Input: ...X\n.K..\n#...\nOutput:\n3 6 9 0\n8 1 4 7\n0 5 2 10",
        "Board,,,,\n,,,,\n,.,.,.,X\n,.,K,.,.\n,#,.,.,.\n,,,,",
        "3 . . . X\n2 . K . .\n1 # . . .\n  a b c d",
        "  0 1 2 3\n +-------+\n0|. . . X|0\n1|. K . .|1\n2|# . . .|2\n +-------+",
        "...X\n\t.K..\n\t#...",
    ];
    assert_sample(&forms, &ReadOptions::default());
    assert_eq!("['K', '.', '.']".parse(), Ok(Board::rectangle(3, 1, Square::new(0, 0)).unwrap()));
    assert_eq!("[#K]\n[..]".parse::<Board>(), "#K\n..".parse());
    assert_eq!("1 1\nK".parse::<Board>(), "K".parse());
}

#[test]
fn options_name_other_characters() {
    assert_sample(&["xxx.\nxKxx\n.xxx", "XXX.\nXKXX\n.XXX"], &options("x", ".", "", ""));
    assert_sample(&["0 0 0 .\n0 1 0 0\n. 0 0 0"], &options("0", ".", "1", ""));
    assert_sample(
        &["3 4\n0001\n0000\n1000", "[[0,0,0,1],[0,0,0,0],[1,0,0,0]]"],
        &options("0", "1", "", "b2"),
    );
    assert_sample(&["xxxX\nxxxx\nXxxx"], &options("x", "X", "", "1,1"));
    assert_sample(&[",,,X\n,K,,\nX,,,", "   X\n K  \nX   "], &options(" ", "", "", ""));
    assert_sample(&["...X\n.K..\nX...", "...X\n....\nX..."], &options("", "", "", "1,1"));
    assert_eq!(read_board("1 1\n1 0", &options("1", "0", "", "0,0")), "K.\n.X".parse());
}

#[test]
fn a_first_line_of_digit_cells_is_a_row_if_it_is_as_wide_as_the_next() {
    let digits = options("0", "1", "", "0,1");
    for rows in ["1000\n0000\n0001", "1000", &format!("10{0}\n00{0}", "01".repeat(30))] {
        let usual = rows.replace('0', ".").replace('1', "X");
        assert_eq!(read_board(rows, &digits), read_board(&usual, &options("", "", "", "0,1")));
    }
    for size in ["10", "10 10"] {
        let text = format!("{size}\n{}", "0000000000\n".repeat(10));
        assert_eq!(read_board(&text, &digits).unwrap().free_squares(), 100);
    }
    assert_eq!(read_board("1 10\n0000000000", &digits).unwrap().free_squares(), 10);
}

#[test]
fn spaces_between_cells_are_not_walls() {
    let holy = options("0", " ", "1", "");
    for (typed, plain) in [
        ("1 0 0\n0   0\n0 0 0", "K..\n.X.\n..."),
        ("100\n0 0\n000", "K..\n.X.\n..."),
        ("1  0  0\n0     0\n0  0  0", "K..\n.X.\n..."),
        ("    1 0 0\n    0   0 \n    0 0 0", "K..\n.X.\n..."),
        ("1 0 0\n\n0   0\n\n0 0 0", "K..\n.X.\n..."),
        ("[\"1 0 0\", \"0   0\", \"0 0\"]", "K..\n.X.\n..X"),
        ("  0 0\n0   0 0\n1", "X..X\n.X..\nKXXX"),
        (" 00\n0 00\n1", "X..X\n.X..\nKXXX"),
        (",0,0\n0,,0,0\n1", "X..X\n.X..\nKXXX"),
        ("1\n    0\n0", "KXX\nXX.\n.XX"),
        ("1 0\n0 0 0", "K.X\n..."),
        ("10\n000", "K.X\n..."),
        ("1 0 0\n     \n0 0 0\n0", "K..\nXXX\n...\n.XX"),
        ("3 3\n1 0 0\n\n0 0 0", "K..\nXXX\n..."),
        ("2 4\n  1 0\n  0", "XK.X\nX.XX"),
        ("2 5\n1 0 0\n0   0", "KX.X.\n.XXX."),
        ("1  \n  0", "KXX\nXX."),
    ] {
        let crlf = typed.replace('\n', "\r\n");
        for file in [typed, &format!("\u{feff}{crlf}"), &format!("Holy tour\n\n{typed}\nOutput: 1")]
        {
            assert_eq!(read_board(file, &holy), plain.parse(), "{file:?}");
        }
    }
    let diagram = "3   . K\n2 .   . .\n1 .\n  a b c d";
    assert_eq!(read_board(diagram, &options("", " ", "", "")), "X.KX\n.X..\n.XXX".parse());
    let ten = format!("10 10\n1{}", "0000000000\n".repeat(10).split_off(1));
    assert_eq!(read_board(&ten, &holy).unwrap().free_squares(), 100);
    for (text, place, words) in [
        ("1 0 0\n0  0\n0 0 0", (2, 4), "not in a column"),
        ("1 0 0\n0 0\n\n0 0 0", (3, 1), "a gap or a row of walls"),
        ("1 0 0\n0 0 0\n0 o", (3, 3), "`o` is not"),
        ("2 2\n1 0 0\n0 0", (2, 1), "has 3 cells"),
        ("2 2000000000\n1 0 0\n0 0", (2, 1), "at most"),
    ] {
        assert_refused(read_board(text, &holy), place, words);
    }
}

#[test]
fn spaces_between_cells_are_not_free_squares() {
    let open = options(" ", "", "", "");
    for (typed, plain) in [
        ("X X X X\nK      \n    X  ", "XXXX\nK...\n..X."),
        ("2 3\nK    \n    X", "K..\n..X"),
        ("K  \n   \n  X", "K..\n...\n..X"),
    ] {
        assert_eq!(read_board(typed, &open), plain.parse(), "{typed:?}");
    }
    assert_refused(read_board("K  \n X", &open), (2, 2), "has 2 cells");
}

#[test]
fn a_grid_that_starts_elsewhere_is_named_by_its_first_number() {
    let elsewhere: Board = ".....\n.....\n..K..\n.....\n.....".parse().unwrap();
    let crate::knight::Outcome::Found(tour) = crate::knight::solve(&elsewhere, &Default::default())
    else {
        panic!("5x5 has a tour from its centre")
    };
    let grid = |number: &dyn Fn(i64) -> i64| {
        let at = |row, col| number(tour.number(Square::new(row, col)).unwrap() as i64);
        Answer::Grid((0..5).map(|row| (0..5).map(|col| at(row, col)).collect()).collect())
    };
    let cut_short = |number| if number > 10 { 0 } else { number };
    for start in tour.path().skip(1) {
        let board = Board::rectangle(5, 5, start).unwrap();
        for answer in [grid(&|number| number - 1), grid(&|number| number)] {
            assert_eq!(
                check(&board, &answer, false).unwrap_err().square(),
                Some(Square::new(2, 2))
            );
        }
    }
    assert_eq!(check(&elsewhere, &grid(&cut_short), false).unwrap_err().number(), Some(11));
    let last_missing = grid(&|number| number % 25);
    assert_eq!(check(&elsewhere, &last_missing, false).unwrap_err().number(), Some(25));
}

#[test]
fn a_markdown_heading_is_a_title() {
    assert_sample(
        &["### Board\n...#\n.K..\n#...", "#### A small board\n...X\n.K..\nX..."],
        &ReadOptions::default(),
    );
}

#[test]
fn options_that_contradict_are_refused() {
    assert_refused(read_board("..\n.K", &options("", "", "", "0,0")), (2, 2), "--start says 0,0");
    assert_refused(read_board("..\n..", &options("", "", "", "c1")), (1, 1), "off the 2×2 board");
    assert_refused(read_board("x.\nxx", &options("", "", "", "0,0")), (1, 1), "--free and --wall");
    assert_refused(read_board("x.\nxK", &options("x", "", "", "")), (1, 2), "--wall");
    assert_refused(read_board("K", &options("x", "x", "", "")), (1, 1), "named by two");
    assert_refused(read_board("K", &options("", "|", "", "")), (1, 1), "between cells");
}

#[test]
fn a_mistyped_row_is_never_a_title() {
    for odd in [
        "0000",
        "oooo",
        "..o.",
        ".00.",
        "o.o",
        "a.bc",
        "....  # the top row",
        "row 1: ....",
        "0...",
    ] {
        assert!(format!("{odd}\n.K..\n....").parse::<Board>().is_err(), "{odd}");
        assert!(format!(".K..\n{odd}\n....").parse::<Board>().is_err(), "{odd}");
        assert!(format!("Title\n.K..\n....\n{odd}").parse::<Board>().is_err(), "{odd}");
    }
}

#[test]
fn bad_boards_are_pointed_at() {
    for (text, place, words) in [
        ("", (1, 1), "no board"),
        ("..\n..", (1, 1), "--start"),
        ("K.\n.К", (2, 2), "a second K"),
        ("K..\n..", (2, 1), "has 2 cells, but it should have 3"),
        ("3 2\nK.\n..", (1, 1), "says 3, but the board has 2 rows"),
        ("2 3\nK.\n..", (2, 1), "says 3, but this row has 2 cells"),
        ("2000000000 2\nK.\n..", (1, 1), "says 2000000000"),
        ("8 8", (1, 1), "has 0 rows"),
        (".00.\n0100\n.00.", (3, 2), "--free 0"),
        ("K..\n.?.\n...", (2, 2), "`?` is not"),
        ("K,.,.\n.,,.", (2, 3), "--free ' '"),
        ("K,.,\n.,.,.", (1, 5), "--free ' '"),
        ("K,,\n,,\n,,", (1, 3), "--free ' '"),
        ("K,..,.\n.,.,.,.", (1, 3), "more than one character"),
        ("[['K' '.' ... '.' '.']]", (1, 11), "left out"),
        ("K..\n...\nOutput: 1\nInput:\nK..", (5, 1), "a second board"),
        ("['K.', '..'] ['K.', '..']", (1, 14), "a second board"),
    ] {
        assert_refused(text.parse::<Board>(), place, words);
    }
    assert_refused("[".repeat(10_000_000).parse::<Board>(), (1, 33), "nested");
    assert_refused("9".repeat(1_000_000).parse::<Board>(), (1, 1), "digits");
}

#[test]
fn squares_and_sizes() {
    for name in ["7,2", " (7, 2) ", "[7,2]", "7;2", "7 2", "c1", "C1", "с1"] {
        assert_eq!(name.parse::<SquareName>().unwrap().on(8, 3), Ok(Square::new(7, 2)), "{name}");
    }
    for name in ["8,0", "0,3", "-1,0", "a9", "a0", "d1", "4294967296,0"] {
        assert_refused(name.parse::<SquareName>().unwrap().on(8, 3), (1, 1), "off the 8×3 board");
    }
    for name in ["", "7", "1,2,3", "1.5", "aa1", "1,,2"] {
        assert_refused(name.parse::<SquareName>(), (1, 1), "not a square");
    }
    assert_refused("a1".parse::<Square>(), (1, 1), "ROW,COL");
    for size in ["3x40", "3X40", "3×40", "3х40", "3 x 40", "3*40", "3,40"] {
        assert_eq!(size.parse(), Ok(Size { rows: 3, cols: 40 }), "{size}");
    }
    assert_eq!("8".parse(), Ok(Size { rows: 8, cols: 8 }));
    for (size, words) in [
        ("8x", "not a size"),
        ("-8x8", "not a size"),
        ("0x8", "at least"),
        ("3x5000000000", "limit"),
    ] {
        assert_refused(size.parse::<Size>(), (1, 1), words);
    }
}

#[test]
fn answers_in_every_form() {
    let board: Board = "KXX\nXX.\n.XX".parse().unwrap();
    let mut forms = [
        "0 -1 -1\n-1 -1 1\n2 -1 -1",
        "3 3\n1 X #\n* . 2\n3 - 0",
        "1,,\n,,2\n3,,",
        "[[1, 0, 0], [0, 0, 2], [3, 0, 0]]",
        "[[1. 0. 0.]\n [0. 0. 2.]\n [3. 0. 0.]]",
        "Input:\nK X X\nOutput:\n1 0 0\n0 0 2\n3 0 0\nFound in 2 ms",
        "(0, 0)\n(1, 2)\n(2, 0)",
        "path = [(0, 0), (1, 2), (2, 0)]",
        "(0,0) -> (1,2) -> (2,0)",
        "0,0 → 1,2 → 2,0",
        "a3-c2-a1",
        "0,0 1,2 2,0",
        "3\n0 0\n1 2\n2 0\n",
        "1,0,0,,\n0,0,2,,\n3,0,0,,",
        ",,,\n,1,0,0\n,0,0,2\n,3,0,0",
        ",1,,,\n,,,2,\n,3,,,",
        "0,1,2\n1,0,0\n0,0,2\n3,0,0",
        ",0,1,2\n0,1,0,0\n1,0,0,2\n2,3,0,0",
        "1 0 0\n0 0 2\n3 0 0 → true",
        "a3\nc2\na1",
        "['a3', 'c2', 'a1']",
        "{\"status\": \"tour\", \"path\": [[0,0],[1,2],[2,0]], \"closed\": false}",
    ]
    .map(String::from)
    .to_vec();
    for clean in ["1 0 0\n0 0 2\n3 0 0\n", "1;0;0;\n0;0;2;\n3;0;0;\n", "0,0\n1,2\n2,0\n"] {
        forms.extend(
            ["\r\n", "\n\n", "  \n"].map(|end| format!("Tour 1\n{}", clean.replace('\n', end))),
        );
    }
    for form in forms {
        let (answer, closed) =
            read_answer(&form, &board).unwrap_or_else(|error| panic!("{form:?}: {error}"));
        assert_eq!(check(&board, &answer, closed), Ok(()), "{form:?}");
    }
}

#[test]
fn empty_cells_beside_a_path_do_not_make_it_a_grid() {
    let board: Board = "K..\nXX.\n.XX".parse().unwrap();
    let path = Answer::Path([(0, 0), (1, 2), (2, 0)].map(Square::from).into());
    for form in ["0,0,\n1,2,\n2,0,", ";0;0;;\n;;;;\n;1;2;;\n;2;0;;"] {
        assert_eq!(read_answer(form, &board), Ok((path.clone(), false)), "{form:?}");
    }
}

#[test]
fn plain_lines_of_a_path_are_read_as_padded_ones_are() {
    let (board, mut random) = (sample(), doska_random::Random::new(1));
    let mut number = || random.bits() >> (32 + random.below(32));
    let lines: Vec<String> = (0..1000).map(|_| format!("{},{}", number(), number())).collect();
    let padded = read_answer(&lines.join(" \n"), &board).unwrap();
    assert!(matches!(&padded.0, Answer::Path(path) if path.len() == lines.len()));
    for plain in [lines.join("\n"), lines.join("\r\n"), lines.join("\n").replace(',', " ")] {
        assert_eq!(read_answer(&plain, &board).unwrap(), padded);
    }
    assert_refused(read_answer("0,0\n1,2\n2,0\n2,x1\n", &board), (4, 3), "not a number");
}

#[test]
fn plain_rows_of_a_grid_are_read_as_delimited_ones_are() {
    let (board, mut random) = (sample(), doska_random::Random::new(2));
    let mut number = || (random.bits() >> (28 + random.below(36))) as i64;
    let rows: Vec<Vec<i64>> = (0..300).map(|_| (0..4).map(|_| number()).collect()).collect();
    for gap in [" ", "   ", ";"] {
        let line = |row: &Vec<i64>| row.iter().map(i64::to_string).collect::<Vec<_>>().join(gap);
        let text = rows.iter().map(line).collect::<Vec<_>>().join(" \n \n ");
        assert_eq!(read_answer(&text, &board), Ok((Answer::Grid(rows.clone()), false)));
    }
}

#[test]
fn a_path_is_told_from_a_grid_two_squares_wide() {
    for (board, forms) in [("KX\nXX\nX.", ["1 0\n0 0\n0 2", "0,0\n2,1"]), ("KX", ["1 0", "0,0"])] {
        let board: Board = board.parse().unwrap();
        for form in forms {
            assert_eq!(
                check(&board, &read_answer(form, &board).unwrap().0, false),
                Ok(()),
                "{form:?}"
            );
        }
    }
}

#[test]
fn json_says_what_was_asked_and_why_there_is_no_tour() {
    let board: Board = "K..\n...\n...".parse().unwrap();
    let mut json = Vec::new();
    let options = crate::knight::Options { closed: true, ..Default::default() };
    crate::knight::solve(&board, &options).write_json(true, crate::Lang::En, &mut json).unwrap();
    let (answer, closed) = read_answer(str::from_utf8(&json).unwrap(), &board).unwrap();
    assert!(closed && matches!(answer, Answer::NoTour(_)));

    let (answer, _) =
        read_answer(r#"{"status":"none","reason":{"kind":"trust me"}}"#, &board).unwrap();
    assert!(check(&board, &answer, false).is_err());
}

#[test]
fn bad_answers_are_pointed_at() {
    let board: Board = "K..\n...\n...".parse().unwrap();
    for (text, place, words) in [
        ("", (1, 1), "no grid"),
        ("1 2 3\n4 five 6\n7 8 9", (2, 3), "not a number"),
        ("NaN,2,3\n4,5,6\n7,8,9", (1, 1), "not a number"),
        ("NaN,0\n1,2", (1, 1), "not a number"),
        ("0,0\nthen\n1,2", (2, 1), "not a number"),
        ("0,0\n1,2,3", (2, 1), "not a square"),
        ("No tour: the centre is cut off", (1, 1), "--json"),
        ("{\"status\": \"undecided\"}", (1, 1), "nothing to check"),
        ("{\"status\": \"tour\",\n \"path\": [[0,0],[1,\"é\"]]}", (2, 22), "expected u32"),
        ("[[0,0]]\n[[0,0]]", (2, 1), "second answer"),
    ] {
        assert_refused(read_answer(text, &board), place, words);
    }
    assert_refused(read_answer(&"[".repeat(10_000_000), &board), (1, 33), "nested");
}
