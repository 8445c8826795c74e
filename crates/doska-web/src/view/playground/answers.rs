//! The engine's answers in words. An item with `data-frame` belongs to that frame of the picture,
//! and a button's `data-action` is for the puzzle's script.

use doska::knight::{self, Outcome};
use doska::othello::{Color, Explanation, Position, Square};
use doska::{Film, Lang, Message, snakes};
use doska_words::say;
use maud::{Markup, html};

use crate::view::parts::capitalised;

pub(crate) struct Words {
    pub(crate) verdict: Markup,
    pub(crate) evidence: Markup,
}

/// `tone` is `good`, `bad`, `unsure` or nothing.
fn verdict(tone: &str, headline: String, sentence: String) -> Markup {
    html! { h2 class=(tone) { (headline) } p { (sentence) } }
}

fn steps(class: &str, texts: impl Iterator<Item = String>) -> Markup {
    html! {
        ol class={ "steps " (class) } tabindex="0" {
            @for (frame, text) in (1..).zip(texts) { li data-frame=(frame) { (text) } }
        }
    }
}

pub(crate) fn snakes(board: &snakes::Board, solution: &snakes::Solution, lang: Lang) -> Words {
    let Some(route) = solution.route() else {
        let ranges: Vec<_> = (solution.reachable().unwrap_or_default().iter())
            .map(|range| match (range.start(), range.end()) {
                (low, high) if low == high => low.to_string(),
                (low, high) => format!("{low}–{high}"),
            })
            .collect();
        let headline = say!(lang, snakes_no_route, last = board.squares());
        let why = say!(lang, snakes_trapped, ranges = ranges.join(", "));
        return Words { verdict: verdict("bad", headline, why), evidence: html! {} };
    };
    let throws = route.iter().map(|&snakes::Throw { roll, lands, ends, .. }| match lands == ends {
        true => say!(lang, snakes_throw, roll, lands),
        false => say!(lang, snakes_throw_and_jump, roll, lands, up = ends > lands, ends),
    });
    let headline = say!(lang, snakes_throws, count = route.len());
    Words {
        verdict: verdict("good", headline, say!(lang, snakes_shortest)),
        evidence: html! { @if !route.is_empty() { (steps("throws", throws)) } },
    }
}

/// After a dead end, `exact` is the exact method's status.
pub(crate) fn knight(
    board: &knight::Board,
    options: &knight::Options,
    outcome: &Outcome,
    exact: Option<&str>,
    film: &Film,
    lang: Lang,
) -> Words {
    let sentence = |message: String| capitalised(&message) + ".";
    let closed = options.closed;
    let verdict = match (outcome, exact) {
        (Outcome::Found(tour), _) => {
            let (first, last) = (board.start(), tour.path().last().unwrap_or(board.start()));
            let headline = say!(lang, knight_tour, closed, count = tour.len());
            verdict("good", headline, say!(lang, knight_ends, closed, first, last))
        }
        (Outcome::Impossible(reason), _) => {
            verdict("bad", say!(lang, knight_no_tour, closed), sentence(reason.message(lang)))
        }
        (Outcome::Undecided(stop), None) => {
            verdict("unsure", say!(lang, knight_undecided), sentence(stop.message(lang)))
        }
        (Outcome::Undecided(stop), Some(exact)) => {
            let (visited, free) = (stop.dead_end.len(), board.free_squares());
            let headline = say!(lang, knight_dead_end, visited, free);
            verdict("unsure", headline, say!(lang, knight_blame, exact))
        }
    };
    let evidence = html! {
        @if let Outcome::Impossible(_) = outcome {
            (steps("proof", film.captions.iter().skip(1).cloned()))
        } @else if options.method == knight::Method::Warnsdorff {
            div { button.button data-action="another" { (say!(lang, knight_another_walk)) } }
        }
    };
    Words { verdict, evidence }
}

/// `chosen` is the square in question, with what a move there does.
pub(crate) fn othello(
    position: Position,
    chosen: Option<(Square, &Explanation)>,
    lang: Lang,
) -> Words {
    let (moves, color) = (position.moves(), position.turn());
    let [black, white] = [Color::Black, Color::White].map(|it| position.board().discs(it).len());
    let score = say!(lang, othello_score, black, white);
    let verdict = match &chosen {
        Some((_, explanation)) => {
            let (legal, message) = (explanation.is_legal(), explanation.message(lang));
            let sentence = message.lines().next().unwrap_or_default().to_owned();
            verdict(
                if legal { "good" } else { "bad" },
                say!(lang, othello_is_legal, legal),
                sentence,
            )
        }
        None if position.is_finished() => verdict("", say!(lang, othello_finished), score),
        None => {
            let headline = say!(lang, othello_moves, color, count = moves.len());
            verdict(if moves.is_empty() { "unsure" } else { "" }, headline, score)
        }
    };
    let must_pass = moves.is_empty() && !position.is_finished();
    let evidence = html! {
        @if must_pass || chosen.is_some() {
            div.row {
                @if must_pass {
                    button.button.primary data-action="play" { (say!(lang, othello_pass)) }
                }
                @if let Some((square, explanation)) = &chosen {
                    @if explanation.is_legal() {
                        button.button.primary data-action="play" { (say!(lang, othello_play, square)) }
                    }
                    button.button data-action="unchoose" { (say!(lang, othello_unchoose, square)) }
                }
            }
        }
        @if let Some((_, explanation)) = chosen.filter(|(_, it)| !it.lines().is_empty()) {
            dl.directions {
                @for line in explanation.lines() {
                    dt { (line.direction.message(lang)) }
                    dd.flips[!line.flips().is_empty()] { (explanation.describe(line, lang)) }
                }
            }
        }
        @if !moves.is_empty() {
            div {
                span.label { (say!(lang, othello_legal_moves)) }
                div.row {
                    @for (index, square) in moves.iter().enumerate() {
                        button.button.square data-action="choose" value=(index) { (square) }
                    }
                }
            }
        }
    };
    Words { verdict, evidence }
}
