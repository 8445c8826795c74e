//! The formats that list a board's jumps.

use super::against_rules;
use super::pairs::{Jump, Number, Numbers};
use super::{Format, ReadOptions};
use crate::snakes::{Board, BoardError, Place};
use crate::text::{Fault, MAX_PUZZLES, Reading, fault};

const DEFAULT_SQUARES: u64 = 100;

/// How much of a file is tried in other formats.
const GUESS_BYTES: usize = 1 << 20;

pub(super) fn read<'a>(text: &'a str, options: &ReadOptions) -> Reading<'a, Vec<Board>> {
    let mut boards = Vec::new();
    each_list(text, options.format, |jumps| {
        boards.push(build(text, jumps, options)?);
        Ok(())
    })?;
    Ok(boards)
}

/// The format that a text which is no matrix seems to be in, and its first number.
pub(super) fn guess_format(text: &str) -> Option<(Format, &str)> {
    let start = match text.as_bytes().get(..GUESS_BYTES) {
        Some(start) => &text[..memchr::memrchr(b'\n', start)?],
        None => text,
    };
    let first = Numbers::new(start, Format::Jumps).next().ok()??.place;
    let fits = |&format: &Format| {
        let mut jumps = 0;
        let count = |list: Vec<Jump>| {
            jumps += list.len();
            Ok(())
        };
        each_list(start, format, count).is_ok() && jumps > 0
    };
    Some(([Format::Boj, Format::Hackerrank, Format::Jumps].into_iter().find(fits)?, first))
}

fn each_list<'a>(
    text: &'a str,
    format: Format,
    mut take: impl FnMut(Vec<Jump<'a>>) -> Reading<'a, ()>,
) -> Reading<'a, ()> {
    let mut numbers = Numbers::new(text, format);
    let mut jumps = Vec::new();
    match format {
        Format::Boj => {
            let (ladders, snakes) = (numbers.count()?, numbers.count()?);
            let place = numbers.between(ladders.place, snakes.place);
            numbers.counted(
                Number { value: ladders.value + snakes.value, place, ..ladders },
                &mut jumps,
            )?;
            take(jumps)?;
        }
        Format::Hackerrank => {
            let boards = numbers.count()?;
            match boards.value as usize {
                0 => return Err(Fault::no_board().at(boards.place)),
                1..=MAX_PUZZLES => {}
                _ => return Err(Fault::too_many_puzzles().at(boards.place)),
            }
            for found in 0..boards.value {
                let fewer =
                    || fault!(Shape, fewer_boards, promised = boards.value, found).at(boards.place);
                let ladders = numbers.next()?.ok_or_else(fewer)?;
                numbers.counted(ladders, &mut jumps)?;
                let snakes = numbers.count()?;
                numbers.counted(snakes, &mut jumps)?;
                take(std::mem::take(&mut jumps))?;
            }
        }
        _ => {
            numbers.pairs(&mut jumps)?;
            take(jumps)?;
        }
    }
    numbers
        .next()?
        .map_or(Ok(()), |extra| Err(fault!(Shape, past_the_counts; format_hint).at(extra.place)))
}

fn build<'a>(text: &'a str, jumps: Vec<Jump<'a>>, options: &ReadOptions) -> Reading<'a, Board> {
    let (squares, start) = (options.squares.unwrap_or(DEFAULT_SQUARES), options.start.unwrap_or(1));
    Board::from_jumps(squares, start, jumps.iter().map(|jump| jump.squares)).map_err(|error| {
        let place = match (error.place(), &error) {
            (Some(Place::Jump(index)), BoardError::TargetOffBoard { .. }) => jumps[index].target(),
            (Some(Place::Jump(index)), _) => jumps[index].place,
            _ => &text[..0],
        };
        against_rules(error).at(place)
    })
}
