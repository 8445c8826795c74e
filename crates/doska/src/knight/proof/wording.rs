//! Each proof for a board with walls, as one sentence for a learner.

use doska_words::say;

use super::argument::{Argument, Colours, Crowded, CutOff, Pocket, Step};
use crate::Lang;
use crate::knight::Square;

/// The most squares that a sentence names.
const MAX_NAMED: usize = 5;

pub(super) fn sentence(argument: &Argument, closed: bool, lang: Lang) -> String {
    match argument {
        Argument::Colours(Colours { start_colour: same, other_colour: other }) => {
            say!(lang, proof_colours, closed, same, other)
        }
        Argument::CutOff(CutOff { square, count }) => {
            say!(lang, proof_cut_off, square, others = count.saturating_sub(1))
        }
        Argument::DeadEnds(proof) => {
            let ways = (proof.pockets.iter().take(2))
                .map(|Pocket { square, gate, size }| say!(lang, proof_pocket, square, gate, size));
            let ways = ways.reduce(|first, second| say!(lang, proof_two_pockets, first, second));
            say!(lang, proof_dead_ends, closed, ways = ways.unwrap_or_default())
        }
        Argument::Crowded(proof) => crowded(proof, lang),
        Argument::Search(proof) => {
            let cases = proof.steps.iter().filter(|step| matches!(step, Step::Case(_))).count();
            match cases {
                0 | 1 => say!(lang, proof_forced, closed),
                _ => say!(lang, proof_cases, closed, cases),
            }
        }
    }
}

fn crowded(Crowded { squares, need, have }: &Crowded, lang: Lang) -> String {
    let named: Vec<_> = squares.iter().take(MAX_NAMED).map(Square::to_string).collect();
    let (rest, named) = (squares.len() - named.len(), named.join("; "));
    match squares.len() {
        1 => say!(lang, proof_lonely, named, need, have),
        _ => say!(lang, proof_crowded, named, rest, need, have),
    }
}
