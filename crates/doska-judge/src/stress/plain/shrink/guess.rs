//! Counts guessed line by line, for a text that has no shape that we know.

use super::super::number;
use super::super::read::{Cell, Input, Lines, Run, Span};
use super::super::shape::Count;

/// A line of more words is data, and counts nothing but perhaps itself.
const MAX_HEADER: usize = 5;

/// If `validated`, lines and words may also go with no count at all, and values may change.
pub(super) fn read(text: &str, validated: bool) -> Input {
    let lines = Lines::new(text);
    let mut input = Input { text: text.to_owned(), ..Input::default() };
    let whole_lines =
        |from: usize, count| (from..from + count).map(|at| lines.span(at..at + 1)).collect();
    let width = |line: usize| lines.words.get(line).map(Vec::len);
    // By line, how many from there on have its width.
    let mut alike = vec![0; lines.words.len() + 1];
    for line in (0..lines.words.len()).rev() {
        alike[line] = 1 + if width(line) == width(line + 1) { alike[line + 1] } else { 0 };
    }
    let mut free: Vec<Vec<Span>> = vec![whole_lines(0, lines.words.len())];
    for (line, words) in lines.words.iter().enumerate() {
        let next = lines.words.get(line + 1).map_or(&[][..], Vec::as_slice);
        for (index, cell) in words.iter().enumerate() {
            let value = cell.number.and_then(number::size).filter(|&it| it > 1);
            let may_count = words.len() <= MAX_HEADER || index == 0;
            let counted = value.filter(|_| may_count).and_then(|value| {
                let rows = |count| {
                    count > 1 && [alike[line + 1], lines.words.len() - line - 1].contains(&count)
                };
                Some(match next {
                    _ if words.len() - index - 1 == value => (0, spans(&words[index + 1..])),
                    _ if next.len() == value => (0, spans(next)),
                    _ if rows(value) => (0, whole_lines(line + 1, value)),
                    [word] if word.span.len() == value => (0, lines.letters(word)),
                    _ if rows(value - 1) => (-1, whole_lines(line + 1, value - 1)),
                    _ => return None,
                })
            });
            if let Some((plus, items)) = counted {
                let count = Count::Of { slot: 0, times: 1, plus };
                input.runs.push(Run { count, counter: Some(cell.clone()), items });
            } else if validated {
                input.add(usize::from(cell.number.is_none()), cell.clone());
            }
        }
        free.push(spans(words));
    }
    let free = free.into_iter().filter(|items| validated && items.len() > 1);
    input.runs.extend(free.map(|items| Run { count: Count::Free(0), counter: None, items }));
    input
}

fn spans(words: &[Cell]) -> Vec<Span> {
    words.iter().map(|word| word.span.clone()).collect()
}
