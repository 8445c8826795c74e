use super::rows::Rows;
use super::*;
use crate::text::testing::{assert_refused, resaved};
use doska_random::Random;

/// A board that no reflection or shift leaves the same.
fn sample() -> Board {
    Board::from_rows(&[[-1, 4, -1], [-1, -1, -1], [-1, 9, -1]]).unwrap()
}

fn matrices(text: &str) -> Result<Vec<Board>, ParseError> {
    read(text, &ReadOptions::default())
}

fn listed(format: Format, text: &str) -> Result<Vec<Board>, ParseError> {
    read(text, &ReadOptions { format, ..ReadOptions::default() })
}

#[track_caller]
fn assert_sample(forms: &[&str]) {
    for form in forms {
        assert_eq!(matrices(form), Ok(vec![sample()]), "{form:?}");
    }
}

#[test]
fn lists_as_pages_and_programs_write_them() {
    assert_sample(&[
        "board=[[-1, 4, -1], [-1, -1, -1], [-1, 9, -1]]",
        "Input: board = [[-1,4,-1],[-1,-1,-1],[-1,9,-1]] → 1",
        "`board=[[−1,\u{a0}4,\u{a0}−1], [–1, –1, –1], [−1, 9, −1]]` -> 1",
        "{“board”: [[-1,4,-1,],[-1,-1,-1,],[-1,9,-1,],]}",
        "{\n \"n\": 3,\n \"board\": [\n\t[\n\t\t-1,\n\t\t4,\n\t\t-1\n\t],\n[-1,-1,-1],[-1,9,-1]]\n}",
        "[{\"board\": [[\"-1\",\"4\",\"-1\"],[-1,-1,-1],[-1,9,-1]]}]",
        "int board[3][3] = {\n {-1, 4, -1}, // 7 8 9\n {-1, -1, -1}, /* 6 5 4 */\n {-1, 9, -1}\n};",
        "int[][] board = new int[][]{new int[]{-1,4,-1}, new int[] {-1,-1,-1}, {-1,9,-1}};",
        "let board = vec![vec![-1,4,-1], vec![-1,-1,-1], vec![-1,9,-1]];",
        "board = [ # top first\n (-1,4,-1), # 7 8 9\n (-1,-1,-1),\n (-1,9,-1)]",
        "np.array([[-1, 4, -1],\n [-1, -1, -1],\n [-1, 9, -1]], dtype=int32)",
        "[[-1  4 -1]\n [-1 -1\n  -1]\n [-1  9 -1]]",
        "[[-1.  4. -1.]\n [-1. -1. -1.]\n [-1.  9. -1.]]",
        "3\n[[-1,4,-1],[-1,-1,-1],[-1,9,-1]]",
        "[-1, 4, -1]\n[-1, -1, -1]\n[-1, 9, -1]",
        "int board[3][3] = {\n-1, 4, -1,\n-1, -1, -1,\n-1, 9, -1\n};",
    ]);
}

#[test]
fn rows_as_editors_and_spreadsheets_save_them() {
    let list = "[[-1,4,-1],\n[-1,-1,-1],\n[-1,9,-1]]\n".to_owned();
    let rows = ["", "3\n", "3 3\n", "3 × 3\n", "n = 3\n"].into_iter().flat_map(|size| {
        [" ", "\t", ",", "; ", " | "]
            .map(|gap| format!("{size}{}", "-1 4 -1\n-1 -1 -1\n-1 9 -1\n".replace(' ', gap)))
    });
    for file in rows.chain([list]).flat_map(|clean| resaved(&clean)) {
        assert_sample(&[&file]);
    }
    assert_sample(&[
        "-1.0,4.0,-1.0\n-1.0,-1.0,-1.0\n-1.0,9.0,-1.0",
        "sep=;\n-1,0;4,0;-1,0\n-1,0;-1,0;-1,0\n-1,0;9,0;-1,0",
        "\"-1\",\"4\",\"-1\"\n\"-1\",\"-1\",\"-1\"\n\"-1\",\"9\",\"-1\"",
        "-1,4,-1,\n-1,-1,-1,\n-1,9,-1,\n,,,",
        "Title,,,\n,,,\n,-1,4,-1\n,-1,-1,-1\n,-1,9,-1",
        "3,,\n-1,4,-1\n-1,-1,-1\n-1,9,-1",
        "-1 4 -1\n\t-1 -1 -1\n\t-1 9 -1",
        "0,1,2\n-1,4,-1\n-1,-1,-1\n-1,9,-1",
        ",0,1,2\n0,-1,4,-1\n1,-1,-1,-1\n2,-1,9,-1",
        "   0  1  2\n0 -1  4 -1\n1 -1 -1 -1\n2 -1  9 -1",
        "| a | b | c |\n|---|---|---|\n| -1 | 4 | -1 |\n| -1 | -1 | -1 |\n| -1 | 9 | -1 |",
        "Input: -1 4 -1\n-1 -1 -1\n-1 9 -1",
    ]);
}

#[test]
fn an_empty_cell_holds_no_jump() {
    assert_sample(&[
        ",4,\n,,\n,9,",
        "\t4\t\r\n\t\t\r\n\t9\t\r\n",
        "Board;;\n;;\n;4;\n;;\n;9;\n;;\n",
        ",4,,\n,,,\n,9,,",
        "-1,4,\n,,\n,9,-1",
        "3\n,4,,\n,,,\n,9,,",
        "3,,\n,4,\n,,\n,9,",
        "3,3,\n,4,\n,,\n,9,",
        ",4,\n\n,,\n\n,9,\n",
    ]);
    let board = |rows: [[i64; 3]; 3]| Ok(vec![Board::from_rows(&rows).unwrap()]);
    assert_eq!(matrices(",,\n,,\n,,\nOutput: 2"), board([[-1; 3]; 3]));
    assert_eq!(matrices(",,\n,,\n,,\n,9,"), board([[-1; 3], [-1; 3], [-1, 9, -1]]));
    assert_eq!(matrices("3,,\n,,\n,9,"), board([[3, -1, -1], [-1; 3], [-1, 9, -1]]));
    assert_eq!(matrices(",3,\n,,\n,9,\n,,"), board([[-1, 3, -1], [-1; 3], [-1, 9, -1]]));
    assert_eq!(matrices("-1,,-1\n,,\n-1,,-1"), board([[-1; 3]; 3]));
}

#[test]
fn an_unclear_sheet_is_refused() {
    assert_refused(matrices(",,\n,,\n,9,\n,,"), (1, 1), "which rows of empty cells");
    assert_refused(matrices(",,,,\n,,,,\n,9,,,"), (1, 1), "put the size n");
    assert_refused(matrices("NaN,,,\n,,,\n,,,\n,9,,"), (2, 1), "put the size n");
    assert_refused(matrices(",,,\n,,NaN,\n,,,\n,9,,"), (2, 3), "`NaN` is not a number");
    assert_refused(matrices(",#N/A,\n,,\n,9,"), (1, 2), "`#N/A` is not a number");
    assert_refused(matrices("3,,\n,,\n,,\n,,\n,9,"), (1, 1), "size or its first row");
    assert_refused(matrices("-1,-1,\n-1,-1,\n-1,3,"), (3, 1), "3 rows of 2 cells");
    assert_refused(matrices(",4,\n,x,\n,,\n,9,"), (2, 2), "`x` is not a number");
    assert_refused(matrices(",4x,\n,,\n,9,"), (1, 2), "`4x` is not a number");
    assert_refused(matrices("4,,\n-1,-1,-1\n-1,-1,-1\n-1,9,-1"), (1, 1), "size line says 4");
}

#[test]
fn the_smallest_boards_are_not_size_lines() {
    for text in ["-1", "1\n-1", "1 1\n-1", "[[-1]]"] {
        assert_eq!(text.parse::<Board>().unwrap().squares(), 1, "{text:?}");
    }
    for text in ["-1 2\n-1 3", "2\n-1 2\n-1 3", "2 2\n-1 2\n-1 3", "2,\n,2\n,3", ",2\n,3"] {
        assert_eq!(text.parse(), Ok(Board::from_rows(&[[-1, 2], [-1, 3]]).unwrap()), "{text:?}");
    }
}

#[test]
fn several_examples_give_several_boards() {
    let small = Board::from_rows(&[[-1, -1], [-1, 3]]).unwrap();
    for text in [
        "Example 1:\nInput: board = [[-1,4,-1],[-1,-1,-1],[-1,9,-1]]\nOutput: 1\nExplanation:\n\
         You start at square 1 (at row 2, column 0).\nExample 2:\n\nInput: board = [[-1,-1],[-1,3]]\n\
         Output: 1\n\nConstraints:\n\nn == board.length == board[i].length\n2 <= n <= 20\n\
         board[i][j] is either -1 or in the range [1, n2].",
        "[[[-1,4,-1],[-1,-1,-1],[-1,9,-1]], [[-1,-1],[-1,3]]]",
        "-1 4 -1\n-1 -1 -1\n-1 9 -1\n\n-1 -1\n-1 3",
        "3\n-1 4 -1\n-1 -1 -1\n-1 9 -1\n2\n-1 -1\n-1 3",
        "Input: [[-1,4,-1],[-1,-1,-1],[-1,9,-1]] Output: 1 Input: board = [[-1,-1],[-1,3]] Output: 1",
        r#"[{"board": [[-1,4,-1],[-1,-1,-1],[-1,9,-1]], "answer": 1}, {"board": [[-1,-1],[-1,3]]}]"#,
        "[[-1,4,-1],[-1,-1,-1],[-1,9,-1]]\nOutput:\n1\n[[-1,-1],[-1,3]]",
        "First\n,4,\n,,\n,9,\nSecond\n,\n,3",
    ] {
        assert_eq!(matrices(text), Ok(vec![sample(), small.clone()]), "{text:?}");
    }
    assert_refused("[[-1]] [[-1]]".parse::<Board>(), (1, 8), "a second board");
}

#[test]
fn bad_matrices_are_pointed_at() {
    for (text, place, words) in [
        ("", (1, 1), "no board"),
        ("[[-1,-1],\n [-1]]", (2, 3), "has 1 cell, but it should have 2"),
        ("-1 -1\n-1 -1 -1\n-1 -1 -1", (1, 1), "has 2 cells, but it should have 3"),
        ("-1 -1\n-1 -1\n-1 -1\n-1 -1", (3, 1), "4 rows of 2 cells"),
        ("-1 -1\n\n-1 -1\n\n-1 -1\n\n-1 -1", (5, 1), "4 rows of 2 cells"),
        ("[-1, -1, -1, -1]", (1, 2), "1 row of 4 cells"),
        ("[[-1,-1],[-1,5]]", (1, 14), "is 5"),
        ("[[-1,-1],[-1,0]]", (1, 14), "is 0"),
        ("-1 -1\r\n-1 4294967297", (2, 4), "is 4294967297"),
        ("-1 -1\r2 -1", (2, 1), "--start 0"),
        ("[[3,-1],[-1,-1]]", (1, 3), "is the last"),
        ("3\n-1 -1\n-1 -1", (1, 1), "says 3, but the board has 2 rows"),
        ("3\n[[-1,-1],[-1,-1]]", (1, 1), "says 3"),
        ("2 3\n-1 -1\n-1 -1", (2, 1), "says 3, but this row has 2 cells"),
        ("-1 -l -1\n-1 -1 -1\n-1 -1 -1", (1, 4), "`-l` is not a number"),
        ("-1 -1\n-1 2.5", (2, 4), "not an exact whole number"),
        ("[[-1,,-1],[-1,-1,-1],[-1,-1,-1]]", (1, 6), "empty"),
        ("[[-1,-1],[-1,-1]", (1, 1), "never closed"),
        ("[[-1,-1,[-1,-1]]", (1, 2), "never closed"),
        ("[[-1]*2]*2", (1, 6), "found `*`"),
        ("[[-1 -1 ... -1]\n ...\n [-1 -1 ... -1]]", (2, 2), "tolist"),
        ("[[-1,\u{1b}[2J]]", (1, 2), "never closed"),
        ("[[-1,\u{1b}c],[1,1]]", (1, 6), "`\\u{1b}c`"),
        ("[[-1,-1],[-1,-1]], [-1,-1]]", (1, 20), "outside the board's brackets"),
        ("[[-1]]\nboard = [-1,-1],[-1,3]]", (2, 13), "not a number"),
        ("-1,-1\n,\n-1,-1\n,\n-1,-1\n,\n-1,-1", (5, 1), "4 rows of 2 cells"),
        ("-1 -1\n-1 -1\n\n-1", (4, 1), "Output:"),
        ("2 38\n4 14\n9 31", (1, 1), "--format jumps"),
        ("1 1\n4 14\n31 9", (1, 1), "--format boj"),
        ("1\n1\n4 14\n1\n31 9", (1, 1), "--format hackerrank"),
    ] {
        assert_refused(matrices(text), place, words);
    }
    let options = ReadOptions { squares: Some(100), ..ReadOptions::default() };
    assert_refused(read("[[-1]]", &options), (1, 1), "--squares is 100");
}

#[test]
fn limits_are_refused() {
    assert_refused(matrices(&"[".repeat(10_000_000)), (1, 33), "nested");
    assert_refused(matrices(&"9".repeat(1_000_000)), (1, 1), "digits");
    assert_refused(matrices("2000000000\n-1 -1\n-1 -1"), (1, 1), "says 2000000000");
    assert_refused(matrices(&"-1 ".repeat(20_000)), (1, 30_025), "limit of 10000");
    assert_refused(matrices(&"-1\n".repeat(20_000)), (10_002, 1), "limit of 10000");
    assert_refused(listed(Format::Boj, "2000000000 1\n2 3"), (1, 1), "limit");
    assert_refused(listed(Format::Hackerrank, "2000000000\n0\n0"), (1, 1), "limit");
}

#[test]
fn lists_of_jumps() {
    let board = Board::from_jumps(100, 1, [(4, 14), (31, 9)]).unwrap();
    for (format, clean) in [
        (Format::Jumps, "4 14\n31 9\n"),
        (Format::Jumps, "from;to\n4;14\n;\n31;9\n"),
        (Format::Boj, "1 1\n4 14\n31 9\n"),
        (Format::Hackerrank, "1\n1\n4 14\n1\n31 9\n"),
    ] {
        for file in resaved(clean) {
            assert_eq!(listed(format, &file), Ok(vec![board.clone()]), "{file:?}");
        }
    }
    for text in [
        "Ladders:\n4 -> 14 # short\nSnakes:\n31→9",
        "4->14, 31->9",
        "ladder 4 14\nsnake 31 9",
        "ladder 4 -> 14\nsnake 31 -> 9",
        "Лестница 4 → 14\n31 → 9",
        "Squares 1 to 100\n4 14\n31 9",
        "from,to,kind\n4,14,Ladder\n31,9,Snake",
        "ladders = [[4, 14]], snakes = [[31, 9]]",
        "jumps = {4: 14, 31: 9}",
        "[(4, 14), (31, 9)]",
        "4.0,14.0\n31.0,9.0",
    ] {
        assert_eq!(listed(Format::Jumps, text), Ok(vec![board.clone()]), "{text:?}");
    }
    for first in ["ladder from 4 to 14", "ladder 4 - 14", "up 4 -> 14", "lader 4 => 14"] {
        assert!(listed(Format::Jumps, &format!("{first}\n31 9")).is_err(), "{first}");
    }
    let korean = "예제 입력 1\n1 1\n4 14\n31 9\n예제 출력 1\n15";
    assert_eq!(listed(Format::Boj, korean), Ok(vec![board.clone()]));
    let page =
        "Sample Input\n2\n1\n4 14\n1\n31 9\n0\n0\nSample Output\n3\n5\nExplanation\nRoll 5 and 6.";
    let bare = Board::from_jumps(100, 1, []).unwrap();
    assert_eq!(listed(Format::Hackerrank, page), Ok(vec![board, bare.clone()]));
    assert_eq!(listed(Format::Jumps, ""), Ok(vec![bare]));
}

fn warned(text: &str) -> Option<String> {
    let options = ReadOptions { format: Format::Jumps, ..ReadOptions::default() };
    warning(text, &options).map(|warning| warning.to_string())
}

#[track_caller]
fn assert_two_jumps(text: &str) {
    let board = Board::from_jumps(100, 1, [(4, 14), (31, 9)]).unwrap();
    assert_eq!(listed(Format::Jumps, text), Ok(vec![board]), "{text:?}");
}

#[test]
fn a_header_says_which_column_is_which() {
    let names = [
        ("from", "to"),
        ("Start", "End"),
        ("SOURCE", "TARGET"),
        ("Откуда", "Куда"),
        ("начало", "конец"),
        ("\"from\"", "\"to\""),
        ("start_square", "end_square"),
        ("fromCell", "toCell"),
        ("From square", "To square"),
        ("Начало перехода", "Конец перехода"),
    ];
    let tables = [
        "F,T\n4,14\n31,9\n",
        "T,F\n14,4\n9,31\n",
        "F,T,note\n4,14,x\n31,9,7\n",
        "note,T,id,F\n\"a, 5\",14,1,4\nresult,9,2,31\n",
        "T,F,note\n14,4\n9,31,see #2 and 3\n",
        "№,T,F,\n1,14,4,\n2,9,31,\n",
    ];
    for (table, (from, to)) in tables.iter().flat_map(|table| names.map(|names| (table, names))) {
        for gap in [",", ";", "\t", " ", ", ", " | "] {
            let named = |c| match c {
                'F' => from.to_owned(),
                'T' => to.to_owned(),
                ',' => gap.to_owned(),
                _ => c.to_string(),
            };
            for file in resaved(&table.chars().map(named).collect::<String>()) {
                assert_two_jumps(&file);
                assert_eq!(warned(&file), None, "{file:?}");
            }
        }
    }
    for table in [
        ",to,from\n0,14,4\n1,9,31",
        "#,to,from\n1,14,4\n# 7,7,7\n2,9,31",
        "# to from\n1.4e+01 4.0\n9 31",
        "Jumps: to, from\n(14, 4), (9, 31)",
        "| to | from |\n|---|---|\n| 14 | 4 |\n| 9 | 31 |",
        "to;from\n14,0;4,0\n;\n9,0;31,0",
        "Ladders\nfrom,to\n4,14\nSnakes\nto,from\n9,31",
        "note,to,from\n\"up,\n1,2 \"\"high\"\"\",14,4\nx,9,31\nTotal,23,35",
        "to,from,note\r\n14,4,\"a\r\n5,6,b\"\r\n9,31,5\" tall",
        "no from to note\n1 4 14 up\n2 31 9 down",
        "Move from A to B\n4 -> 14, 31 -> 9",
        "from,to,kind\n[(4, 14), (31, 9)]",
        "from,to\n,4,14\n31,,9",
        "to from\nladder 14 4\nsnake 9 31",
        "[[\"to\", \"from\"],\n [14, 4],\n [9, 31]]",
    ] {
        assert_two_jumps(table);
    }
}

#[test]
fn an_unknown_header_is_warned_of_and_a_title_is_not() {
    for header in ["a,b", "col1;col2", "X Y", "head\ttail", "from,start", "How to start"] {
        let text = format!("My board\n{header}\n4,14\n31,9");
        assert_two_jumps(&text);
        assert!(warned(&text).expect(header).starts_with("line 2, column 1: the header"));
    }
    assert_two_jumps("to,square\n14,4\n9,31");
    assert!(warned("to,square\n14,4").unwrap().contains("as TO, then FROM"));
    for title in ["My board", "Target practice", "Jumps from one square to another", "# a, b"] {
        let text = format!("{title}\n4 14\n31 9");
        assert_two_jumps(&text);
        assert_eq!(warned(&text), None);
    }
}

#[test]
fn a_row_that_lacks_a_named_cell_is_refused() {
    for (text, place, words) in [
        ("id,from,to\n1,4,14\n2,31", (3, 5), "empty"),
        (",from,to\n2,4,", (2, 5), "empty"),
        ("from,to,score\n4,x,14", (2, 3), "not a number"),
        ("id,from,to\n1,4,14,15", (2, 1), "has 4 cells, but it should have 3"),
        ("from,to\n4,14,31,9", (2, 1), "two numbers"),
        ("to,id,from\n140,1,4", (2, 1), "leads to square 140"),
        ("a,b,c\n1,4,14", (2, 5), "two numbers"),
    ] {
        assert_refused(listed(Format::Jumps, text), place, words);
    }
}

#[test]
fn bad_lists_are_pointed_at() {
    for (format, text, place, words) in [
        (Format::Jumps, "4 14\n31", (2, 1), "two numbers"),
        (Format::Jumps, "4 14 31 9", (1, 1), "two numbers"),
        (Format::Jumps, "[[2,3,4],[5,6,7]]", (1, 7), "two numbers"),
        (Format::Jumps, "l4 14\n31 9", (1, 1), "not a number"),
        (Format::Jumps, "NaN 14\n31 9", (1, 1), "not a number"),
        (Format::Jumps, "four,14\n31,9", (1, 1), "not a number"),
        (Format::Jumps, "4 fourteen\n31 9", (1, 3), "not a number"),
        (Format::Jumps, "4,14\n#REF!,9", (2, 1), "not a number"),
        (Format::Jumps, "slide 4 14\n31 9", (1, 1), "not a number"),
        (Format::Jumps, "4 14\nladders 3 snakes 2", (2, 9), "two numbers"),
        (Format::Jumps, "[[4, 14], [31, 9", (1, 1), "never closed"),
        (Format::Jumps, &"[".repeat(100_000), (1, 33), "nested"),
        (Format::Boj, &"[\n".repeat(100_000), (33, 1), "nested"),
        (Format::Jumps, "4 14\nx y\n31 9", (2, 1), "not a number"),
        (Format::Jumps, "4 14\nOutput: 3\n\n31 9", (4, 1), "second board"),
        (Format::Jumps, "4 140", (1, 3), "square 140"),
        (Format::Jumps, "4 14\n4 15", (2, 1), "two jumps"),
        (Format::Jumps, "1 38", (1, 1), "--start 0"),
        (Format::Jumps, "-1 -1\n-1 3", (1, 1), "--format matrix"),
        (Format::Boj, "1 2\n4 14\n31 9", (1, 1), "is 3, but only 2"),
        (Format::Boj, "1 0\n4 14\n31 9", (3, 1), "goes on"),
        (Format::Hackerrank, "2\n0\n0", (1, 1), "count of boards"),
        (Format::Hackerrank, "1\n2\n4 14\n1\n31 9", (4, 1), "two numbers"),
    ] {
        assert_refused(listed(format, text), place, words);
    }
}

#[test]
fn the_scanner_agrees_with_the_general_reader() {
    const ODD: [&str; 16] = [
        "",
        "-",
        "--1",
        "-11",
        "-2",
        "1-1",
        "-1-1",
        "123456789",
        ",",
        ";",
        "\t",
        "\n",
        "x",
        "é",
        "-1.0",
        ":",
    ];
    let mut random = Random::new(1);
    let mut scanned = 0;
    for _ in 0..20_000 {
        let gap = [",", ", ", " ", "\t", ";", " ,  ", ",\n\t", "|"][random.index(8)];
        let odds = [8, 1000][random.index(2)];
        let cells: Vec<String> = (0..random.index(60))
            .map(|_| match (random.below(odds), random.below(2), random.below(9) as u32) {
                (0, ..) => ODD[random.index(ODD.len())].into(),
                (1, ..) => " ".repeat(random.index(150)),
                (_, 0, _) => "-1".into(),
                (_, _, digits) => random.below(10u64.pow(digits)).to_string(),
            })
            .collect();
        let text = format!("{}{}", " ".repeat(random.index(3)), cells.join(gap));
        let (mut fast, mut plain) = (Rows::default(), Rows::default());
        let row = fast.start_row(&text, random.below(2) == 0);
        if let Some(extent) = fast.scan(&row) {
            assert_eq!(plain.parse(&row).ok(), Some(extent), "{text:?}");
            scanned += 1;
        }
        assert_eq!(fast, plain, "{text:?}");
    }
    assert!(scanned > 8_000, "only {scanned} rows were plain");
}
