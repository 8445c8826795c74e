//! Each proof for a board with walls, as one sentence for a learner.

use super::{Argument, Pocket, Step};
use crate::knight::Square;
use crate::lang::plural;
use crate::{Lang, tr};

/// The most squares that a sentence names.
const MAX_NAMED: usize = 5;

pub(super) fn sentence(argument: &Argument, closed: bool, lang: Lang) -> String {
    match argument {
        &Argument::Colours { start_colour, other_colour } => {
            colours(start_colour, other_colour, closed, lang)
        }
        &Argument::CutOff { square, count } => cut_off(square, count, lang),
        Argument::DeadEnds { pockets } => dead_ends(pockets, closed, lang),
        Argument::Crowded { squares, need, have } => crowded(squares, *need, *have, lang),
        Argument::Search { steps } => search(steps, closed, lang),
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

fn search(steps: &[Step], closed: bool, lang: Lang) -> String {
    let cases = steps.iter().filter(|step| matches!(step, Step::Case(_))).count() as u64;
    let tour = match closed {
        true => lang.pick("a closed tour", "замкнутого обхода"),
        false => lang.pick("a tour", "обхода"),
    };
    if cases <= 1 {
        return tr!(
            lang,
            "the moves that {tour} is forced to make leave some square without a way in or out, \
             or close a loop that misses part of the board",
            "вынужденные ходы {tour} оставляют какую-то клетку без входа или выхода либо замыкают \
             петлю, в которую попадает не вся доска"
        );
    }
    let cases = plural(lang, cases, ["case", "cases"], ["случай", "случая", "случаев"]);
    tr!(
        lang,
        "a search split all possibilities for {tour} into {cases}, and in each the forced moves \
         leave some square without a way in or out, or close a loop that misses part of the board",
        "перебор делит все варианты {tour} на {cases}, и в каждом вынужденные ходы оставляют \
         какую-то клетку без входа или выхода либо замыкают петлю, в которую попадает не вся доска"
    )
}
