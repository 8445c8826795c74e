//! The legal moves, and why one move is legal or not.

use doska::othello::{self, Color, LineEnd, Position, ReadOptions, Square};
use doska::text::ErrorKind;
use doska::{Lang, Message};
use serde_json::{Value, json};

use super::{Question, invalid};
use crate::refusal::Refusal;

pub(super) fn answer(question: &Question, lang: Lang) -> Result<Value, Refusal> {
    let (positions, asked) = read(question)?;
    let position = positions[0];
    let (board, color) = (position.board(), position.turn());
    let asked = asked.or(question.parsed("move")?);

    let cell = |square| board.get(square).map_or(".".to_owned(), |disc| disc.to_string());
    let cells: Vec<_> = Square::all().map(cell).collect();
    let moves: Vec<_> = (position.moves().iter())
        .map(|square| json!({"square": square, "flips": board.flips(square, color)}))
        .collect();
    Ok(json!({
        "board": {"cells": cells.chunks(8).collect::<Vec<_>>(), "color": color, "move": asked},
        "boards": positions.len(),
        "answer": {
            "moves": moves,
            "finished": position.is_finished(),
            "explanation": asked.map(|square| explain(position, square, lang)),
        },
    }))
}

/// The positions in the text, and the first one's move if it names one.
fn read(question: &Question) -> Result<(Vec<Position>, Option<Square>), Refusal> {
    let mut options = ReadOptions::default();
    let positions = match othello::read_positions(&question.board, &options) {
        // The page's side to move counts only where the text gives none.
        Err(error) if error.kind() == ErrorKind::Missing => {
            options.color = Some(question.parsed("color")?.unwrap_or(Color::Black));
            othello::read_positions(&question.board, &options)
        }
        positions => positions,
    }
    .map_err(invalid)?;
    let asked = match othello::read_queries(&question.board, &options) {
        Ok(queries) => Some(queries[0].square),
        Err(error) if error.kind() == ErrorKind::Missing => None,
        Err(error) => return Err(invalid(error)),
    };
    Ok((positions, asked))
}

fn explain(position: Position, square: Square, lang: Lang) -> Value {
    let explanation = position.board().explain(square, position.turn());
    let lines: Vec<_> = (explanation.lines().iter())
        .filter(|line| !line.run.is_empty())
        .map(|line| {
            let closed = matches!(line.end, LineEnd::Own(_));
            json!({"step": line.direction.offset(), "run": line.run.len(), "closed": closed})
        })
        .collect();
    json!({"legal": explanation.is_legal(), "message": explanation.message(lang), "lines": lines})
}
