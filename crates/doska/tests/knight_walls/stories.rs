use doska::Lang;
use doska::knight::{Answer, Board, Options, Outcome, Square, StoryStep, check, solve};
use doska_random::Random;

use crate::support::{board, free_squares, is_move, kind, searched_boards, small_board};

/// The kind of the proof and its story, which has passed the checks that hold of every story.
fn tell(board: &Board, closed: bool) -> Option<(String, Vec<StoryStep>)> {
    let mut options = Options::default();
    options.closed = closed;
    let Outcome::Impossible(found) = solve(board, &options) else { return None };
    let reason = found.clone().shortened(board);
    assert_eq!(kind(&reason), kind(&found));
    assert_eq!(check(board, &Answer::NoTour(reason.clone()), closed), Ok(()), "{board:?}");

    if reason != found {
        assert_can_be_followed(board, &found.story(board, Lang::En).unwrap());
    }
    let story = reason.story(board, Lang::En).unwrap();
    assert_can_be_followed(board, &story);
    Some((kind(&reason), story))
}

fn assert_can_be_followed(board: &Board, story: &[StoryStep]) {
    assert!(story.len() <= 60 && story.last().unwrap().text.ends_with(" tour."), "{board:?}");
    for (index, step) in story.iter().enumerate() {
        assert!(step.squares.iter().all(|&square| board.is_free(square)), "{}", step.text);
        assert!(
            !step.text.contains(['{', '\n'])
                && !step.text.contains(" .")
                && !step.text.contains("  "),
            "{}",
            step.text
        );
        let cited = step.text.split("step ").skip(1).map(|rest| rest.split([' ', ',']).next());
        assert!(
            cited.filter_map(|number| number?.parse().ok()).all(|number: usize| number <= index)
        );
        assert_accounts_for_every_move(board, &step.text);
        if let Some((_, count)) = step.text.split_once("That makes ") {
            let mut numbers = count.split([' ', ',']).filter_map(|word| word.parse::<i64>().ok());
            assert!(numbers.next() < numbers.next(), "{}", step.text);
        }
    }
}

fn squares_in(text: &str) -> Vec<Square> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != ',');
    let square = |word: &str| {
        let (row, col) = word.trim_matches(',').split_once(',')?;
        Some(Square::new(row.parse().ok()?, col.parse().ok()?))
    };
    words.filter_map(square).collect()
}

/// A step that says which moves a square has left must say what became of all its others.
fn assert_accounts_for_every_move(board: &Board, text: &str) {
    let Some((before, after)) =
        text.split_once(" has only ").filter(|it| !it.1.starts_with("one."))
    else {
        return;
    };
    let square = *squares_in(before).last().unwrap();
    let left = squares_in(after.split(". ").next().unwrap());
    assert!(left.iter().all(|&other| other == square || is_move(square, other)), "{text}");
    let named = squares_in(text);
    let mut moves = free_squares(board).into_iter().filter(|&other| is_move(square, other));
    assert!(moves.all(|other| named.contains(&other)), "{board:?}: {text}");
}

fn texts(rows: &str) -> Vec<String> {
    tell(&board(rows), false).unwrap().1.into_iter().map(|step| step.text).collect()
}

#[test]
fn a_search_is_told_in_a_few_plain_steps() {
    for rows in ["K.... ..... XX... ..... .....", ".K.... X....X ...... ...... ..X..."] {
        let story = texts(rows);
        assert!(story.len() <= 13, "{story:#?}");
        assert!(story.iter().any(|text| text.contains("so both are used")), "{story:#?}");
    }
}

#[test]
fn a_proof_that_rests_on_the_colours_counts_them() {
    let board = board("..X.... ....... .K.....");
    let (_, story) = tell(&board, false).unwrap();
    assert!(story[0].text.contains("10 are light and 10 dark"), "{story:#?}");
    assert_eq!(story[0].squares, free_squares(&board));
    let outcome = solve(&board, &Options::default());
    let scene = doska::knight::Scene::Outcome(&outcome);
    let svg = doska::knight::svg(&board, scene, false, Lang::En).unwrap();
    assert!(svg.contains("light squares: 10") && svg.contains("dark squares: 10"));
}

/// The figures of docs/walls.md. Run it with `--nocapture` to see them.
#[test]
fn stories_on_5x5_with_up_to_two_walls_are_short() {
    let all = free_squares(&Board::rectangle(5, 5, Square::new(0, 0)).unwrap());
    let mut walls = vec![Vec::new()];
    for (index, &first) in all.iter().enumerate() {
        walls.extend(all[index..].iter().map(|&second| vec![first, second]));
    }
    let starts = walls.iter().flat_map(|walls| all.iter().map(move |&start| (start, walls)));
    let boards =
        starts.filter_map(|(start, walls)| Board::with_walls(5, 5, start, walls.clone()).ok());
    let stories: Vec<_> = boards.filter_map(|board| tell(&board, false)).collect();
    for (wanted, most_median, most) in [("", 2, 10), ("search", 6, 10)] {
        let of_kind = stories.iter().filter(|(kind, _)| kind.starts_with(wanted));
        let mut lengths: Vec<_> = of_kind.map(|(_, story)| story.len()).collect();
        lengths.sort_unstable();
        let (median, largest) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
        println!("{} {wanted} proofs: median {median}, largest {largest}", lengths.len());
        assert!(median <= most_median && largest <= most);
    }
}

#[test]
fn every_kind_of_proof_has_a_story() {
    let mut random = Random::new(7);
    let sizes = (1..=4).flat_map(|rows| (1..=8).map(move |cols| (rows, cols)));
    let rectangles = sizes.flat_map(|(rows, cols)| {
        let starts = free_squares(&Board::rectangle(rows, cols, Square::new(0, 0)).unwrap());
        starts.into_iter().map(move |start| Board::rectangle(rows, cols, start).unwrap())
    });
    let boards = (0..600).map(|_| small_board(&mut random)).chain(searched_boards(0..40));
    let kinds: std::collections::BTreeSet<_> = (boards.chain(rectangles))
        .flat_map(|board| [tell(&board, false), tell(&board, true)])
        .filter_map(|told| Some(told?.0))
        .collect();
    assert_eq!(kinds.len(), 11, "{kinds:?}");
}

#[test]
fn the_largest_rectangles_are_told_at_once() {
    let most = 1_000_000_000;
    for (rows, cols, start) in
        [(2, most, (1, 7)), (most, 4, (most - 1, 1)), (most - 1, most - 1, (0, 1))]
    {
        let (_, story) = tell(&Board::rectangle(rows, cols, start.into()).unwrap(), false).unwrap();
        assert!(story.iter().all(|step| (1..=1024).contains(&step.squares.len())));
    }
}

#[test]
fn a_long_proof_gives_its_size_and_outline() {
    let board = include_str!("../data/knight/rings-small.txt").parse().unwrap();
    let (_, story) = tell(&board, false).unwrap();
    assert!(story.len() < 20 && story[1].text.contains(" cases"), "{story:#?}");
    assert!(story[1].text.contains("only its outline"));
}

#[test]
fn an_outline_has_the_cases_of_its_summary_and_cites_none_that_it_leaves_out() {
    let board = board("...X.... ...X.... ........ ..KX....");
    let Outcome::Impossible(reason) = solve(&board, &Options::default()) else { panic!() };
    let reason = reason.shortened(&board);
    let story = reason.story(&board, Lang::En).unwrap();
    let cases = |text: &str| text.split(" cases").next()?.rsplit(' ').next()?.parse::<u32>().ok();
    assert_eq!(cases(&story[1].text).unwrap(), cases(&reason.to_string()).unwrap());
    assert!(story.iter().all(|step| !step.text.contains("supposed cannot")), "{story:#?}");
}

#[test]
fn a_move_that_was_ruled_out_is_not_used() {
    let (_, story) = tell(&board("....X... ......X. K......."), true).unwrap();
    let rules_out = |step: &StoryStep| step.text.contains("0,6–1,4 would close a loop");
    let later = &story[story.iter().position(rules_out).unwrap()..];
    assert!(later.iter().all(|step| !step.text.contains("left, to 0,6")), "{story:#?}");
}

#[test]
fn only_a_proof_that_holds_is_told() {
    let Outcome::Impossible(reason) =
        solve(&board("K.... ..... XX... ..... ....."), &Options::default())
    else {
        panic!("it has no tour")
    };
    let other = board("K.. .X. ...");
    assert!(reason.clone().shortened(&other) == reason && reason.story(&other, Lang::En).is_err());
}
