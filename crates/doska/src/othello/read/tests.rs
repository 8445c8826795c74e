use super::*;
use crate::text::testing::{assert_refused, resaved};

/// A board that no reflection or change of colours leaves the same.
const ROWS: [&str; 8] = [
    "B.......", "........", "......W.", "...WB...", "...BW...", "........", ".B......", "........",
];

fn sample() -> Query {
    let bits = |squares: &[u32]| squares.iter().map(|square| 1 << square).sum();
    let board = Board::from_bits(bits(&[0, 28, 35, 49]), bits(&[22, 27, 36])).unwrap();
    Query { board, square: Square::new(2, 3).unwrap(), color: Color::Black }
}

/// The sample's rows, each made from its number and its cells.
fn rows(write: impl Fn(usize, Vec<String>) -> String, between: &str) -> String {
    let cells = |row: &str| row.chars().map(String::from).collect();
    ROWS.iter()
        .enumerate()
        .map(|(index, row)| write(index, cells(row)))
        .collect::<Vec<_>>()
        .join(between)
}

fn lines(gap: &str) -> String {
    rows(|_, cells| cells.join(gap), "\n")
}

fn list() -> String {
    format!("[{}]", rows(|_, cells| format!("['{}']", cells.join("', '")), ", "))
}

fn crosses(text: &str) -> String {
    text.replace('B', "X").replace('W', "O").replace('.', "-")
}

fn queries(text: &str) -> Result<Vec<Query>, ParseError> {
    read_queries(text, &ReadOptions::default())
}

#[track_caller]
fn assert_sample(forms: impl IntoIterator<Item = String>) {
    for form in forms {
        assert_eq!(queries(&form), Ok(vec![sample()]), "{form:?}");
    }
}

#[test]
fn rows_as_editors_and_spreadsheets_save_them() {
    for gap in ["", " ", "\t", ",", ";", " | "] {
        let query = ["2", "3", "B"].join(if gap.is_empty() { " " } else { gap });
        assert_sample(resaved(&format!("{}\n{query}\n", lines(gap))));
        assert_sample(resaved(&crosses(&format!("{}\n{query}\n", lines(gap)))));
    }
    assert_sample(resaved(&format!("board={}, row=2, col=3, color='B'\n", list())));
    assert_sample([
        format!("{}\n2,3,B,,,,,", lines(",").replace('.', "")),
        format!("Title\t\t\n{}\n2\t3\tB\t\t\t\t\t", lines("\t").replace('.', "")),
        format!(
            ",,,,,,,,\n{}\n,,,,,,,,\n,2,3,B,,,,,",
            rows(|_, cells| format!(",{}", cells.join(",")), "\n")
        ),
        format!("{},\n2,3,B,", lines(",").replace('.', "").replace('\n', ",\n")),
        format!("Title\n-----\n{}\n2 3 B\n---", lines("")),
        format!("8 8\n{}\n2 3 b", lines("").to_lowercase()),
        format!("1\n{}\n2 3 В", lines("").replace('B', "В").replace("...", "…")),
        format!("{}\nd3 ●", lines(" ").replace('B', "●").replace('W', "○")),
    ]);
}

#[test]
fn diagrams_with_labels() {
    let left = |gap: &str, first| {
        rows(|row, cells| format!("{}{gap}{}", row + first, cells.join(gap)), "\n")
    };
    let both = rows(
        |row, cells| format!("{0} |{1}| {0}", row + 1, cells.join("|")),
        "\n  +-+-+-+-+-+-+-+-+\n",
    );
    assert_sample(
        [
            format!("  a b c d e f g h\n{}", left(" ", 1)),
            format!(" ABCDEFGH\n{}\n ABCDEFGH", crosses(&left("", 1))),
            format!(",0,1,2,3,4,5,6,7\n{}", left(",", 0)),
            format!(";a;b;c;d;e;f;g;h\n{}", left(";", 1).replace('.', "")),
            format!("   a b c d e f g h\n{both}\n   a b c d e f g h"),
            rows(|row, cells| format!("{} {}", cells.join(" "), row + 1), "\n"),
        ]
        .map(|board| format!("{board}\nd3 B")),
    );
    let upside_down = rows(|row, cells| format!("{} {}", 8 - row, cells.join(" ")), "\n");
    assert_refused(queries(&upside_down), (1, 1), "from the top");
}

#[test]
fn queries_as_pages_and_programs_write_them() {
    let (list, strings) = (list(), format!("[\"{}\"]", ROWS.join("\", \"")));
    assert_sample([
        format!(
            "Input: board = {list}, rMove = 2, cMove = 3, color = \"B\"\nOutput: true\nExplanation: '.', 'W', and 'B' are cells."
        ),
        format!("board={}, row=2, col=3, color=‘B’ → True", list.replace('\'', "’")),
        format!("board={strings}, row=2, col=3, color='B' Output: true"),
        format!("{list}\n2\n3\n\"B\""),
        format!("assert solve({list}, 2, 3, 'B') == True"),
        format!(
            "{{\"board\": {strings}, \"row\": 2, \"col\": 3, \"color\": \"B\", \"expected\": true}}"
        ),
        format!("{{\n\"col\": 3,\n\"color\": \"black\",\n\"board\": {strings},\n\"row\": 2\n}}"),
        format!(
            "char board[8][8] = {};\nint row = 2, col = 3;\nchar color = 'B';",
            list.replace('[', "{").replace(']', "}")
        ),
        format!("array({list}, dtype='<U1')\nmove=(2, 3), color=B"),
        format!("{}\nQuery 1: 2 3 B", list.replace(',', "")),
        format!("{}\n2 3 B", rows(|_, cells| format!("['{}']", cells.join("', '")), "\n")),
        format!("Black to move\n{}\nBlack: 4, White: 3\nd3", lines("")),
        format!("{}\nХод чёрных\nход: d3", lines("")),
        format!("{} X d3", crosses(&ROWS.join("/"))),
    ]);
}

#[test]
fn a_file_may_hold_many_queries() {
    let other =
        Query { board: Board::initial(), square: Square::new(0, 7).unwrap(), color: Color::White };
    let (board, initial) = (lines(""), Board::initial().to_string());
    let strings = |board: &str| format!("{:?}", board.lines().collect::<Vec<_>>());
    let (one, two) = (strings(&board), strings(&initial));
    for text in [
        format!("{board}\n2 3 B\n{initial}\n0 7 W"),
        format!("Example 1\n{board}\n2 3 B\nOutput:\nTrue\nExample 2\n{initial}\nh1 W\nFalse"),
        format!("board={one}, row=2, col=3, color='B'\nboard={two}, row=0, col=7, color='W'"),
        format!("row=2, col=3, color='B', board={one}\nrow=0, col=7, color='W', board={two}"),
        format!("Black to move\n{board}\nd3\n\nWhite to move\n{initial}\nh1"),
        format!(
            "[{{\"row\":2,\"board\":{one},\"col\":3,\"color\":\"B\"}},{{\"row\":0,\"board\":{two},\"col\":7,\"color\":\"W\"}}]"
        ),
    ] {
        assert_eq!(queries(&text), Ok(vec![sample(), other]), "{text:?}");
    }
    let again = Query { board: sample().board, ..other };
    assert_eq!(
        queries(&format!("{board}\n2 3 B\n0 7 W\n2 3 B")),
        Ok(vec![sample(), again, sample()])
    );
}

#[test]
fn positions_in_obf() {
    let cells = crosses(&ROWS.concat());
    let text = format!("% two positions\n{cells} X; D3:+4; C4:-2;\r\n{cells}O;\n");
    let positions = [Color::Black, Color::White].map(|color| Position::new(sample().board, color));
    assert_eq!(read_positions(&text, &ReadOptions::default()), Ok(positions.into()));
    assert_refused(queries(&text), (2, 66), "--move");
    assert_refused(queries(&format!("{} X;", &cells[1..])), (1, 1), "this one has 63");
}

#[test]
fn options_stand_in_but_never_overrule() {
    let options = ReadOptions { square: Some(sample().square), color: Some(Color::Black) };
    let board = lines("");
    assert_eq!(read_queries(&format!("{board}\n\n{board}\nd3"), &options), Ok(vec![sample(); 2]));
    assert_refused(read_queries(&format!("{board}\n2 3 W"), &options), (9, 5), "--color says B");
    assert_refused(read_queries(&format!("{board}\n2 4"), &options), (9, 1), "--move says d3");
    assert_refused(read_positions(&board, &ReadOptions::default()), (8, 1), "--color");
}

#[test]
fn bad_input_is_pointed_at() {
    let board = lines("");
    for (text, place, words) in [
        (String::new(), (1, 1), "no board"),
        (format!("{}\n2 3 B", ROWS[1..].join("\n")), (7, 1), "it has 7 rows"),
        (format!("{board}\n........\n2 3 B"), (9, 1), "it has 9 rows"),
        (format!("{}\n2 3 B", ROWS.map(|row| &row[1..]).join("\n")), (1, 1), "has 7 cells"),
        (format!("{:?}", &ROWS[1..]), (1, 1), "it has 7 rows"),
        (list().replacen("'B', ", "", 1), (1, 3), "has 7 cells"),
        (list().replacen("'B', '.'", "'B.'", 1), (1, 4), "more than one character"),
        (board.replace("WB", "W?"), (4, 5), "`?` is not a cell"),
        (board.replace("WB", "WX"), (4, 5), "may be a mark"),
        (format!("7 8\n{board}"), (1, 1), "says 7"),
        (format!("{board}\n8 3 B"), (9, 1), "off the board"),
        (format!("{board}\n2 -1 B"), (9, 3), "off the board"),
        (format!("{board}\nrow=2, col=259, color='B'"), (9, 12), "off the board"),
        (format!("{board}\ni3 B"), (9, 1), "off the board"),
        (format!("{board}\n2 3 B\n2 3 R"), (10, 5), "not a colour"),
        (format!("{board}\n2 3 B\n2 3 green"), (10, 5), "not a colour"),
        (format!("{board}\n2 3 B\n2 three B"), (10, 3), "not a row"),
        (format!("{board}\n2 3 4 B"), (9, 5), "one value too many"),
        (format!("{board}\n2 B"), (9, 1), "both a row and a column"),
        (format!("{board}\n2 3"), (9, 1), "--color"),
        (format!("{board}\n2.5 3 B"), (9, 1), "whole number"),
        ("[".repeat(10_000_000), (1, 33), "nested"),
        ("9".repeat(1_000_000), (1, 1), "digits"),
    ] {
        assert_refused(queries(&text), place, words);
    }
}

#[test]
fn squares_and_colours() {
    for name in ["2,3", "(2, 3)", "d3", "D3"] {
        assert_eq!(name.parse(), Ok(sample().square));
    }
    assert_refused("8,0".parse::<Square>(), (1, 1), "off the board");
    assert_refused("a0".parse::<Square>(), (1, 1), "off the board");
    assert_refused("23".parse::<Square>(), (1, 1), "not a square");
    assert_eq!(["w", "O", "Белые"].map(str::parse), [const { Ok(Color::White) }; 3]);
    // In Russian this letter begins "white", and it is how `B` is spelled out.
    assert_refused("Б".parse::<Color>(), (1, 1), "not a colour");
}

#[test]
fn a_board_from_ggs_starts_with_its_side() {
    let rows = ROWS.map(|row| row.replace('B', "*").replace('W', "O").replace('.', "-"));
    let position = Position::new(sample().board, Color::White);
    let first_move = position.moves().iter().next().unwrap();
    for gap in [" ", "", "\n"] {
        let board = format!("8 {} O", rows.join(gap));
        let board = if gap == "\n" { board.replace(' ', gap) } else { board };
        let mut forms = vec![board.clone()];
        if gap != "\n" {
            forms.extend([format!("[{board}]"), format!("BO[{board}]"), format!("\"{board}\"")]);
        }
        for form in forms {
            assert_eq!(
                read_positions(&form, &ReadOptions::default()),
                Ok(vec![position]),
                "{form}"
            );
            for gap in [" ", "\n", "\r\n\r\n"] {
                let record = format!("My games\n{form}{gap}{first_move}\nf5d6\n{form}\n{form}\n");
                let games: Vec<_> = crate::othello::replay(record.as_bytes()).flatten().collect();
                assert_eq!(games[0].position(), position.play(first_move).unwrap(), "{record}");
                let moves: Vec<_> = games.iter().map(|game| game.moves().len()).collect();
                assert_eq!(moves, [1, 2, 0, 0], "{record}");
            }
        }
    }
    let board = format!("8 {} O", rows.join(" "));
    let replayed = |line: String| crate::othello::replay(line.as_bytes()).next().unwrap();
    for line in [format!("game 1: {board} {first_move}\n"), format!("7;\"{board}\";{first_move}\n")]
    {
        assert_eq!(replayed(line).unwrap().position(), position.play(first_move).unwrap());
    }
    let record = format!("f5d6\n{} d3c3c4\n", board.replacen('-', "", 2));
    let damaged = crate::othello::replay(record.as_bytes()).nth(1).unwrap();
    assert!(damaged.unwrap_err().to_string().contains("damaged"));
    let larger = format!("10 {}* F5", "---------- ".repeat(10));
    assert_refused(queries(&larger), (1, 1), "side is given as 10");
    let error = crate::othello::replay(larger.as_bytes()).next().unwrap().unwrap_err();
    assert!(error.to_string().contains("10x10"));
}
