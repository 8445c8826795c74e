//! A tour, the proof that there is none, or one walk by Warnsdorff's rule.

use doska::knight::{self, Board, Method, Options, Outcome, ReadOptions, Square};
use doska::{Lang, Message};
use doska_judge::Text;
use doska_words::say;
use serde_json::json;

use super::{Question, Reply, invalid};
use crate::refusal::Refusal;
use crate::view::parts::capitalised;
use crate::view::playground::{MAX_SIDE, TIME_LIMIT, answers};

const TOURS: [(&str, bool); 2] = [("open", false), ("closed", true)];
const METHODS: [(&str, Method); 2] = [("auto", Method::Auto), ("warnsdorff", Method::Warnsdorff)];
/// If a walk meets a tie at all, at least every second order of the moves gives another walk.
const SEEDS_TO_TRY: u64 = 64;

pub(super) fn answer(question: &Question, lang: Lang) -> Result<Reply, Refusal> {
    let board = read(question)?;
    let mut options = Options::default();
    options.closed = question.choice("tour", &TOURS)?;
    options.method = question.choice("method", &METHODS)?;
    options.seed = question.number("seed")?.unwrap_or(0);
    options.time_limit = Some(TIME_LIMIT);
    options.max_attempts = Some(1);

    let outcome = match knight::solve(&board, &options) {
        Outcome::Impossible(reason) => Outcome::Impossible(reason.shortened(&board)),
        outcome => outcome,
    };
    let path = walk(&outcome);
    let mut answer = match &outcome {
        Outcome::Found(_) => json!({"status": "tour", "path": path}),
        Outcome::Impossible(reason) => {
            json!({"status": "none", "message": capitalised(&reason.message(lang))})
        }
        Outcome::Undecided(stop) if path.is_empty() => {
            json!({"status": "undecided", "message": capitalised(&stop.message(lang))})
        }
        Outcome::Undecided(_) => {
            // Whether the rule or the board is to blame.
            let mut exact = options.clone();
            exact.method = Method::Auto;
            json!({"status": "dead-end", "path": path, "exact": knight::solve(&board, &exact).status()})
        }
    };
    // Seeds go as text, since JavaScript's numbers hold 53 bits.
    if options.method == Method::Warnsdorff {
        answer["another"] = another_seed(&board, &options, &path).map(|it| it.to_string()).into();
    }
    let film = knight::film(&board, &outcome, options.closed, lang).map_err(invalid)?;
    let cells = cells(&board);
    let rows: Vec<String> = cells.iter().map(String::from_iter).collect();
    Ok(Reply {
        words: answers::knight(&board, &options, &outcome, answer["exact"].as_str(), &film, lang),
        board: json!({
            "cells": cells,
            "tour": question.text("tour").unwrap_or(TOURS[0].0),
            "method": question.text("method").unwrap_or(METHODS[0].0),
            "seed": options.seed.to_string(),
        }),
        text: json!({"board": rows.join("\n"), "free": "", "wall": "", "knight": "", "start": ""}),
        boards: 1,
        warning: None,
        answer,
        film,
    })
}

fn walk(outcome: &Outcome) -> Vec<Square> {
    match outcome {
        Outcome::Found(tour) => tour.path().collect(),
        Outcome::Impossible(_) => Vec::new(),
        Outcome::Undecided(stop) => stop.dead_end.clone(),
    }
}

/// The next seed on which the rule does not take `path`.
fn another_seed(board: &Board, options: &Options, path: &[Square]) -> Option<u64> {
    let mut other = options.clone();
    (1..=SEEDS_TO_TRY).map(|more| options.seed.wrapping_add(more)).find(|&seed| {
        other.seed = seed;
        walk(&knight::solve(board, &other)) != path
    })
}

fn read(question: &Question) -> Result<Board, Refusal> {
    let mut options = ReadOptions::default();
    options.free = question.text("free").map(str::to_owned);
    options.wall = question.text("wall").map(str::to_owned);
    options.knight = question.text("knight").map(str::to_owned);
    options.start = question.parsed("start")?;
    let board = knight::read_board(&question.board, &options).map_err(invalid)?;
    let (rows, cols) = (board.rows(), board.cols());
    if rows.max(cols) > MAX_SIDE {
        let why = Text::new(|lang| say!(lang, knight_too_large, rows, cols, most = MAX_SIDE));
        return Err(Refusal::TooLarge(why));
    }
    Ok(board)
}

fn cells(board: &Board) -> Vec<Vec<char>> {
    let cell = |square| match board.is_free(square) {
        true if square == board.start() => 'K',
        true => '.',
        false => 'X',
    };
    let row = |row| (0..board.cols()).map(|col| cell(Square::new(row, col))).collect();
    (0..board.rows()).map(row).collect()
}
