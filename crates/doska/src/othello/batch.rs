//! Many positions at once, a position to a vector lane.

use super::{Board, Color, Position, Square, SquareSet, bits};
use crate::simd::Simd;

/// Positions that go through the vector loop together.
const CHUNK: usize = 64;

/// A question: may `color` move on `square`?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    /// The discs.
    pub board: Board,
    /// Where the new disc would go.
    pub square: Square,
    /// Whose disc it is.
    pub color: Color,
}

/// [`Board::is_legal`] for each query, in linear time, on the widest vectors there are.
///
/// ```
/// use doska::othello::{Board, Color, Query, Square, is_legal_batch};
/// let (board, square) = (Board::initial(), Square::new(2, 3).unwrap());
/// let queries = [Color::Black, Color::White].map(|color| Query { board, square, color });
/// assert_eq!(is_legal_batch(&queries), [true, false]);
/// ```
pub fn is_legal_batch(queries: &[Query]) -> Vec<bool> {
    is_legal_batch_with(Simd::best(), queries)
}

/// [`Position::moves`] for each position, in linear time, on the widest vectors there are.
///
/// ```
/// use doska::othello::{Position, moves_batch};
/// assert_eq!(moves_batch(&[Position::initial(); 3])[2].len(), 4);
/// ```
pub fn moves_batch(positions: &[Position]) -> Vec<SquareSet> {
    moves_batch_with(Simd::best(), positions)
}

pub(super) fn is_legal_batch_with(simd: Simd, queries: &[Query]) -> Vec<bool> {
    let sides = |query: &Query| query.board.sides(query.color);
    map_moves(simd, queries, sides, |query, moves| moves.contains(query.square))
}

pub(super) fn moves_batch_with(simd: Simd, positions: &[Position]) -> Vec<SquareSet> {
    let sides = |position: &Position| position.board().sides(position.turn());
    map_moves(simd, positions, sides, |_, moves| moves)
}

/// Finds the legal moves of each item, and makes its answer from them.
fn map_moves<Item, Answer>(
    simd: Simd,
    items: &[Item],
    sides: impl Fn(&Item) -> (u64, u64),
    answer: impl Fn(&Item, SquareSet) -> Answer,
) -> Vec<Answer> {
    let mut answers = Vec::with_capacity(items.len());
    let [mut own, mut other, mut moves] = [[0; CHUNK]; 3];
    for chunk in items.chunks(CHUNK) {
        for (lane, item) in chunk.iter().enumerate() {
            (own[lane], other[lane]) = sides(item);
        }
        simd.run(
            #[inline(always)]
            || find_moves(&own, &other, &mut moves),
        );
        answers.extend(chunk.iter().zip(&moves).map(|(item, &set)| answer(item, SquareSet(set))));
    }
    answers
}

#[inline(always)]
fn find_moves(own: &[u64; CHUNK], other: &[u64; CHUNK], moves: &mut [u64; CHUNK]) {
    for lane in 0..CHUNK {
        moves[lane] = bits::moves(own[lane], other[lane]);
    }
}
