//! Each proof for a board with walls, as one sentence for a learner.

use super::argument::{Argument, Link, Pocket, Search, Step};
use crate::knight::Square;
use crate::lang::plural;
use crate::{Lang, tr};

/// The most squares that a sentence names.
const MAX_NAMED: usize = 5;

pub(super) fn sentence(argument: &Argument, closed: bool, lang: Lang) -> String {
    match argument {
        Argument::Colours(proof) => colours(proof.start_colour, proof.other_colour, closed, lang),
        Argument::CutOff(proof) => cut_off(proof.square, proof.count, lang),
        Argument::DeadEnds(proof) => dead_ends(&proof.pockets, closed, lang),
        Argument::Crowded(proof) => crowded(&proof.squares, proof.need, proof.have, lang),
        Argument::Search(proof) => search(proof, closed, lang),
    }
}

fn colours(same: u64, other: u64, closed: bool, lang: Lang) -> String {
    if closed {
        return tr!(
            lang,
            "every move changes colour, so a closed tour needs as many free squares of the \
             start's colour as of the other, but there are {same} and {other}",
            "каждый ход меняет цвет клетки, поэтому замкнутому обходу нужно поровну свободных \
             клеток цвета начальной и другого цвета, а их {same} и {other}"
        );
    }
    tr!(
        lang,
        "every move changes colour, so a tour needs as many free squares of the start's colour as \
         of the other, or one more, but there are {same} and {other}",
        "каждый ход меняет цвет клетки, поэтому свободных клеток цвета начальной должно быть \
         столько же, сколько других, или на одну больше, а их {same} и {other}"
    )
}

fn cut_off(square: Square, count: u64, lang: Lang) -> String {
    if count <= 1 {
        return tr!(
            lang,
            "the knight cannot reach {square} from its start by any moves",
            "из начальной клетки конь никакими ходами не попадёт в {square}"
        );
    }
    let forms = ["клетку", "клетки", "клеток"];
    let others = plural(lang, count - 1, ["other square", "other squares"], forms);
    tr!(
        lang,
        "the knight cannot reach {square} and {others} from its start by any moves",
        "из начальной клетки конь никакими ходами не попадёт в {square} и ещё в {others}"
    )
}

fn dead_ends(pockets: &[Pocket], closed: bool, lang: Lang) -> String {
    let ways: Vec<_> = (pockets.iter().take(2))
        .map(|&Pocket { square, gate, size }| match size {
            1 => tr!(
                lang,
                "the only way to {square} is through {gate}",
                "в {square} можно попасть только через {gate}"
            ),
            _ => tr!(
                lang,
                "the only way to a group of {size} squares that includes {square} is through {gate}",
                "в группу клеток, где лежит {square} (всего их {size}), можно попасть только через \
                 {gate}"
            ),
        })
        .collect();
    let ways = ways.join(lang.pick(", and ", ", а "));
    if closed {
        return tr!(
            lang,
            "{ways}, so a closed tour would have to visit that square twice, going in and coming out",
            "{ways}, поэтому замкнутому обходу пришлось бы пройти эту клетку дважды: туда и обратно"
        );
    }
    tr!(
        lang,
        "{ways}; the knight cannot come back from such a dead end, and a tour cannot end in both",
        "{ways}; из такого тупика коню не вернуться, а закончиться сразу в двух обход не может"
    )
}

fn crowded(squares: &[Square], need: u64, have: u64, lang: Lang) -> String {
    let named: Vec<_> = squares.iter().take(MAX_NAMED).map(Square::to_string).collect();
    let mut named = named.join("; ");
    if squares.len() > MAX_NAMED {
        let rest = squares.len() - MAX_NAMED;
        named += &tr!(lang, " and {rest} more", " и ещё {rest}");
    }
    let need = plural(lang, need, ["move", "moves"], ["ход", "хода", "ходов"]);
    if squares.len() == 1 {
        return tr!(
            lang,
            "the colours do not let a tour end on {named}, so that square needs {need}, but its \
             neighbours can give it only {have}",
            "из-за цвета клетки {named} обход не может на ней закончиться, поэтому ей нужно {need}, \
             а соседи могут дать только {have}"
        );
    }
    tr!(
        lang,
        "to enter and leave some squares of one colour ({named}) a tour needs at least {need}, \
         but their neighbours, each visited once, can give only {have}",
        "чтобы войти в несколько клеток одного цвета ({named}) и выйти из них, нужно хотя бы \
         {need}, а их соседи, каждого из которых проходят один раз, могут дать только {have}"
    )
}

fn search(proof: &Search, closed: bool, lang: Lang) -> String {
    let tour = match closed {
        true => lang.pick("a closed tour", "замкнутого обхода"),
        false => lang.pick("a tour", "обхода"),
    };
    let hint = landmark(proof)
        .map(|square| tr!(lang, " (look near {square})", " (смотрите около {square})"))
        .unwrap_or_default();
    let cases = proof.steps.iter().filter(|step| matches!(step, Step::Case(_))).count() as u64;
    if cases <= 1 {
        return tr!(
            lang,
            "the moves that {tour} is forced to make strand some squares or close a loop too \
             early{hint}",
            "вынужденные ходы {tour} отрезают часть клеток или раньше времени замыкают петлю{hint}"
        );
    }
    let cases = plural(lang, cases, ["case", "cases"], ["случай", "случая", "случаев"]);
    tr!(
        lang,
        "a search splits all possibilities for {tour} into {cases}, and in each the forced moves \
         strand some squares or close a loop too early{hint}",
        "перебор делит все варианты {tour} на {cases}, и в каждом вынужденные ходы отрезают часть \
         клеток или раньше времени замыкают петлю{hint}"
    )
}

/// A square of the first move that a search supposes, or else of its smallest region.
fn landmark(proof: &Search) -> Option<Square> {
    let first_move = proof.links.iter().find_map(|&link| match link {
        Link::Move(square, _) => Some(square),
        Link::End(_) => None,
    });
    let regions = proof.steps.iter().filter_map(|step| match step {
        Step::Region(runs) => Some(runs),
        Step::Case(_) => None,
    });
    first_move.or_else(|| {
        let &[row, col, _] = regions.min_by_key(|runs| runs.len())?.first()?;
        Some(Square::new(row, col))
    })
}
