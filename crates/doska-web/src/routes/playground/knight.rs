//! A tour, the proof that there is none, or one walk by Warnsdorff's rule.

use doska::internal::ProofDiagram;
use doska::knight::{self, Board, Method, Options, Outcome, ReadOptions, Square};
use doska::{Lang, Message, tr};
use doska_judge::Text;
use serde_json::{Value, json};

use super::{Question, invalid};
use crate::refusal::Refusal;
use crate::view::parts::capitalised;
use crate::view::playground::{MAX_SIDE, TIME_LIMIT};

const TOURS: [(&str, bool); 2] = [("open", false), ("closed", true)];
const METHODS: [(&str, Method); 2] = [("auto", Method::Auto), ("warnsdorff", Method::Warnsdorff)];

pub(super) fn answer(question: &Question, lang: Lang) -> Result<Value, Refusal> {
    let board = read(question)?;
    let mut options = Options::default();
    options.closed = question.choice("tour", &TOURS)?;
    options.method = question.choice("method", &METHODS)?;
    options.seed = question.number("seed")?.unwrap_or(0);
    options.time_limit = Some(TIME_LIMIT);
    options.max_attempts = Some(1);

    let answer = match knight::solve(&board, &options) {
        Outcome::Found(tour) => json!({"status": "tour", "path": tour.path().collect::<Vec<_>>()}),
        Outcome::Impossible(reason) => json!({
            "status": "none",
            "message": capitalised(&reason.message(lang)),
            "proof": ProofDiagram::new(&board, &reason, lang),
        }),
        Outcome::Undecided(stop) if stop.dead_end.is_empty() => {
            json!({"status": "undecided", "message": capitalised(&stop.message(lang))})
        }
        Outcome::Undecided(stop) => {
            // Whether the rule or the board is to blame.
            let mut exact = options.clone();
            exact.method = Method::Auto;
            let exact = knight::solve(&board, &exact).status();
            json!({"status": "dead-end", "path": stop.dead_end, "exact": exact})
        }
    };
    Ok(json!({
        "board": {
            "cells": cells(&board),
            "tour": question.text("tour").unwrap_or(TOURS[0].0),
            "method": question.text("method").unwrap_or(METHODS[0].0),
            // As text, since JavaScript's numbers hold 53 bits.
            "seed": options.seed.to_string(),
        },
        "boards": 1,
        "answer": answer,
    }))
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
        return Err(Refusal::TooLarge(Text::new(|lang| {
            tr!(
                lang,
                "this board is {rows}×{cols}, and the playground takes up to \
                 {MAX_SIDE}×{MAX_SIDE}; doska knight tour takes larger ones",
                "эта доска — {rows}×{cols}, а песочница принимает до {MAX_SIDE}×{MAX_SIDE}; доску \
                 побольше решит команда doska knight tour"
            )
        })));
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
