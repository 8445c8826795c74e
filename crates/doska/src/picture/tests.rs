//! What holds for every picture.

use crate::knight::{self, Answer, Options, Square};
use crate::{Lang, othello, snakes};
use doska_random::Random;

fn assert_fit_for_a_page(svg: &str) {
    for banned in [" id=", "style", "class=", "href", "script", "NaN", "inf"] {
        assert!(!svg.contains(banned), "{banned} in {svg}");
    }
    assert_eq!(svg.matches("<g").count(), svg.matches("</g>").count());
}

fn knight_svg(board: &knight::Board, scene: knight::Scene) -> String {
    let svg = knight::svg(board, scene, false, Lang::En).unwrap();
    assert_fit_for_a_page(&svg);
    svg
}

#[test]
fn any_snakes_board_is_drawn_with_every_number() {
    let mut random = Random::new(1);
    for squares in 1..=130 {
        let jump = |from| (random.below(4) == 0).then(|| (from, random.below(squares + 1)));
        let board = snakes::Board::from_jumps(squares, 0, (1..squares).filter_map(jump)).unwrap();
        let board = board.with_start(squares % 2).unwrap().with_die(1 + squares % 7).unwrap();
        let svg = snakes::svg(&board, Some(&board.solve().unwrap()), Lang::En).unwrap();
        assert_fit_for_a_page(&svg);
        assert!((1..=squares).all(|square| svg.contains(&format!(">{square}</text>"))));
        assert_eq!(svg.contains("cannot be reached"), board.fewest_throws().is_none());
    }
}

#[test]
fn every_outcome_on_small_boards_with_walls_is_drawn() {
    let mut random = Random::new(2);
    for _ in 0..400 {
        let (rows, cols) = (1 + random.below(7), 1 + random.below(7));
        let mut square = || Square::new(random.below(rows) as u32, random.below(cols) as u32);
        let start = square();
        let walls: Vec<_> =
            (0..start.row).map(|_| square()).filter(|&wall| wall != start).collect();
        let board = knight::Board::with_walls(rows as u32, cols as u32, start, walls).unwrap();
        let outcome = knight::solve(&board, &Options::default());
        let svg = knight_svg(&board, knight::Scene::Outcome(&outcome));
        assert!(svg.contains(if outcome.tour().is_some() { "A tour of" } else { "No tour: " }));
    }
}

#[test]
fn a_wrong_answer_is_drawn_up_to_its_fault() {
    let board = knight::Board::with_walls(3, 3, Square::new(0, 0), [Square::new(2, 0)]).unwrap();
    let path = |squares: &[(u32, u32)]| Answer::Path(squares.iter().map(|&at| at.into()).collect());
    for (answer, caption) in [
        (path(&[(0, 0), (1, 2)]), "A dead end after 2 of 8 squares"),
        (path(&[(0, 0), (2, 1)]), "The walk stops after 2 of 8 squares"),
        (path(&[(0, 0), (1, 1)]), "Not a knight's move"),
        (path(&[(0, 0), (1, 2), (2, 0)]), "A move lands on a wall"),
        (path(&[(0, 0), (1, 2), (0, 0)]), "A square is visited twice"),
        (path(&[(0, 0), (u32::MAX, 2)]), "A move leaves the board"),
        (path(&[(1, 2)]), "The wrong start"),
        (Answer::Grid(vec![vec![1, 0, 0], vec![0, 0, 2], vec![0; 3]]), "A dead end after 2 of 8"),
        (Answer::Grid(vec![vec![1]]), "Not a tour of this board"),
    ] {
        assert!(knight_svg(&board, knight::Scene::Answer(&answer)).contains(caption), "{caption}");
    }
}

#[test]
fn the_largest_boards_stay_small_files_and_larger_ones_are_refused() {
    for (rows, cols, start) in [(256, 256, 0), (255, 255, 1), (2, 32_768, 0), (16_384, 4, 0)] {
        let board = knight::Board::rectangle(rows, cols, Square::new(0, start)).unwrap();
        let outcome = knight::solve(&board, &Options::default());
        let bytes = knight_svg(&board, knight::Scene::Outcome(&outcome)).len();
        assert!(bytes < 500_000, "{rows}x{cols}: {bytes}");
    }
    let board = knight::Board::rectangle(256, 257, Square::new(0, 0)).unwrap();
    let refusal = knight::svg(&board, knight::Scene::Board, false, Lang::En).unwrap_err();
    assert_eq!((refusal.squares, refusal.limit), (256 * 257, knight::MAX_PICTURE_SQUARES));

    let board = snakes::Board::from_jumps(snakes::MAX_PICTURE_SQUARES + 1, 1, []).unwrap();
    assert!(snakes::svg(&board, None, Lang::En).is_err());
}

#[test]
fn an_othello_caption_agrees_with_the_rule() {
    let (board, color) = (othello::Board::initial(), othello::Color::White);
    for square in othello::Square::all() {
        let svg = othello::svg(&board, othello::Scene::Move(square, color), Lang::En);
        assert_fit_for_a_page(&svg);
        let caption = match board.get(square) {
            Some(_) => "is illegal: the square is taken",
            None if board.is_legal(square, color) => "flips 1 disc",
            None => "is illegal: it flips nothing",
        };
        assert!(svg.contains(&format!("White {square} {caption}")));
    }
}
