//! The least far-fetched shape that some inputs all have.

use std::collections::{BTreeMap, HashMap};

use super::propose::{Guess, REPEAT};
use super::read::{Cursor, Lines};
use super::shape::{Count, Field, Part, Shape};

/// A shape that costs more explains too little: it is ten or so values that nothing counts.
const MAX_COST: u32 = 215;
const MAX_PARTS: usize = 8;
const MAX_RIVALS: usize = 12;
/// A search looks at no more guesses than this, and at fewer where the inputs are long.
const MAX_GUESSES: usize = 400;
const MAX_BYTES_READ: usize = 16 << 20;

/// Last lines that end a run of cases.
const ENDINGS: [&str; 8] = ["0", "0 0", "0 0 0", "0 0 0 0", "-1", "-1 -1", "#", "END"];

/// `texts` must be tidy.
pub(super) fn infer(texts: &[&str]) -> Option<Shape> {
    let plain = cheapest(texts);
    let ended = ENDINGS.iter().find_map(|ending| {
        let ending = format!("{ending}\n");
        let before =
            texts.iter().map(|text| text.strip_suffix(&ending).filter(|it| it.ends_with('\n')));
        let (cost, parts) = cheapest(&before.collect::<Option<Vec<_>>>()?)?;
        let is_open = matches!(parts[..], [Part::Repeat(Count::Free(_), _)]);
        let is_better = plain.as_ref().is_none_or(|plain| cost <= plain.0);
        (is_open && is_better).then(|| Shape::new(parts, Some(ending)))
    });
    ended.or_else(|| plain.map(|(_, parts)| Shape::new(parts, None)))
}

fn cheapest(texts: &[&str]) -> Option<(u32, Vec<Part>)> {
    let lines: Vec<_> = texts.iter().map(|text| Lines::new(text)).collect();
    let bytes: usize = texts.iter().map(|text| text.len()).sum();
    let guesses = (MAX_BYTES_READ / bytes.max(1)).clamp(30, MAX_GUESSES);
    let start = Guess::new(lines.iter().map(Cursor::new).collect());
    let mut best =
        search(start.clone(), MAX_COST, guesses, |guess| is_whole(guess).then(|| guess.clone()));

    // Several cases: as many as the first line says, or as there are.
    let is_header = |guess: &Guess<'_>| matches!(&guess.parts[..], [Part::Line(fields)] if fields[..] == [Field::One(0)]);
    let counted = start.longer().into_iter().find(is_header);
    let counted = counted.map(|header| (header, (Count::Of { slot: 0, times: 1, plus: 0 }, 0)));
    let (free, cost) = start.counts(&[])[0];
    for (header, (count, cost)) in counted.into_iter().chain([(start, (free, cost / 2 + REPEAT))]) {
        let limit = best.as_ref().map_or(MAX_COST, |best| best.cost);
        let cases = search(header.inside(count), limit, guesses, |case| {
            let cases =
                Some(Part::Repeat(count, case.parts.clone())).filter(|_| case.parts.len() > 1)?;
            header.then(cases, case.cost + cost).filter(is_whole)
        });
        best = cases.or(best);
    }
    best.filter(|best| !best.parts.is_empty()).map(|best| (best.cost, best.parts))
}

fn is_whole(guess: &Guess<'_>) -> bool {
    guess.cursors.iter().all(Cursor::is_done)
}

/// Lengthens guesses, the cheapest first, for the cheapest that `complete` makes of any of them.
fn search<'a>(
    start: Guess<'a>,
    mut limit: u32,
    guesses: usize,
    complete: impl Fn(&Guess<'a>) -> Option<Guess<'a>>,
) -> Option<Guess<'a>> {
    let (mut queue, mut order) = (BTreeMap::from([((0, 0), start)]), 1..);
    let (mut best, mut lengthened) = (None, HashMap::new());
    let mut left = guesses;
    while left > 0 {
        let Some((_, guess)) = queue.pop_first().filter(|(_, guess)| guess.cost <= limit) else {
            break;
        };
        // Many guesses explain the same lines, and only the likelier of them are worth going on with.
        let lines: Vec<_> = guess.cursors.iter().map(|cursor| cursor.line).collect();
        let rivals = lengthened.entry(lines).or_insert(0);
        if let Some(whole) = complete(&guess).filter(|whole| whole.cost <= limit) {
            limit = whole.cost.saturating_sub(1);
            best = Some(whole);
        } else if guess.parts.len() < MAX_PARTS && *rivals < MAX_RIVALS {
            (*rivals, left) = (*rivals + 1, left - 1);
            let longer = guess.longer().into_iter().zip(&mut order);
            queue.extend(longer.map(|(guess, order)| ((guess.cost, order), guess)));
        }
    }
    best
}
