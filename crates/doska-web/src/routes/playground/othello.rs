//! The legal moves, and why one move is legal or not.

use doska::othello::{self, Color, Explanation, LineEnd, Position, ReadOptions, Scene, Square};
use doska::text::ErrorKind;
use doska::{Lang, Message};
use serde_json::{Value, json};

use super::{Question, Reply, invalid};
use crate::refusal::Refusal;
use crate::view::playground::answers;

pub(super) fn answer(question: &Question, lang: Lang) -> Result<Reply, Refusal> {
    let (positions, asked) = read(question)?;
    let position = positions[0];
    let (board, color) = (position.board(), position.turn());
    let asked = asked.or(question.parsed("move")?);

    let cell = |square| board.get(square).map_or(".".to_owned(), |disc| disc.to_string());
    let cells: Vec<_> = Square::all().map(cell).collect();
    let moves: Vec<_> = (position.moves().iter())
        .map(|square| json!({"square": square, "flips": board.flips(square, color)}))
        .collect();
    let explanation = asked.map(|square| board.explain(square, color));
    let rows: Vec<_> = cells.chunks(8).map(<[String]>::concat).collect();
    let (scene, last_line) = match asked {
        Some(at) => (Scene::Move(at, color), format!("{} {} {color}", at.row(), at.col())),
        None => (Scene::Moves(color), format!("color={color}")),
    };
    Ok(Reply {
        board: json!({"cells": cells.chunks(8).collect::<Vec<_>>(), "color": color, "move": asked}),
        boards: positions.len(),
        text: json!({"board": format!("{}\n{last_line}", rows.join("\n"))}),
        warning: None,
        answer: json!({
            "moves": moves,
            "finished": position.is_finished(),
            "explanation": explanation.as_ref().map(|it| explain(it, lang)),
        }),
        film: othello::film(&board, scene, lang),
        words: answers::othello(position, asked.zip(explanation.as_ref()), lang),
    })
}

/// The positions in the text, and the first one's move if it names one.
fn read(question: &Question) -> Result<(Vec<Position>, Option<Square>), Refusal> {
    let mut options = ReadOptions::default();
    // A move that is typed under the page's own text brings its side.
    let is_side = |line: &&str| matches!(line.trim(), "color=B" | "color=W");
    let rest: Vec<_> = question.board.lines().filter(|line| !is_side(line)).collect();
    if let Ok(queries) = othello::read_queries(&rest.join("\n"), &options) {
        let positions = queries.iter().map(|query| Position::new(query.board, query.color));
        return Ok((positions.collect(), Some(queries[0].square)));
    }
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

fn explain(explanation: &Explanation, lang: Lang) -> Value {
    let lines: Vec<_> = (explanation.lines().iter())
        .filter(|line| !line.run.is_empty())
        .map(|line| {
            let closed = matches!(line.end, LineEnd::Own(_));
            json!({"step": line.direction.offset(), "run": line.run.len(), "closed": closed})
        })
        .collect();
    json!({"legal": explanation.is_legal(), "message": explanation.message(lang), "lines": lines})
}
