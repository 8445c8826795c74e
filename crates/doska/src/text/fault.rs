//! What a reader finds wrong: a sort, and words from `words/*/reading.ftl`.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{ErrorKind, Excerpt, MAX_NESTING, MAX_PUZZLES, Refusal};
use crate::{Lang, Message};

/// A [`Fault`] of a sort, with its message and perhaps a hint, each as for `say!`:
/// `fault!(Ambiguous, spare_rows, spare = 2; spare_rows_hint)`.
macro_rules! fault {
    ($kind:ident, $id:ident $(, $name:ident $(= $value:expr)?)* $(; $($hint:tt)+)?) => {{
        $($(let $name = $value;)?)*
        let words = move |lang: $crate::Lang| doska_words::say!(lang, $id $(, $name)*);
        $crate::text::Fault::new($crate::text::ErrorKind::$kind, words)
            $(.with_hint(move |lang| doska_words::say!(lang, $($hint)+)))?
    }};
}
pub(crate) use fault;

/// Words in any language. Most faults are dropped unread, as when a line turns out to be a title.
pub(crate) trait Words: Fn(Lang) -> String + Send + Sync + RefUnwindSafe + 'static {}

impl<F: Fn(Lang) -> String + Send + Sync + RefUnwindSafe + 'static> Words for F {}

pub(crate) struct Fault {
    pub(super) kind: ErrorKind,
    pub(super) words: Box<dyn Words>,
    pub(super) hint: Option<Box<dyn Words>>,
}

impl Fault {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, words: impl Words) -> Self {
        Self { kind, words: Box::new(words), hint: None }
    }

    /// What a board's own constructor has refused.
    pub(crate) fn of(
        kind: ErrorKind,
        error: impl Message + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self::new(kind, move |lang| error.message(lang))
    }

    pub(crate) fn with_hint(self, hint: impl Words) -> Self {
        Self { hint: Some(Box::new(hint)), ..self }
    }

    /// Blames `place`, a slice of the text being read.
    pub(crate) fn at(self, place: &str) -> Refusal<'_> {
        Refusal { place, fault: Arc::new(self) }
    }
}

/// The faults that several readers find.
impl Fault {
    pub(crate) fn no_board() -> Self {
        fault!(Missing, no_board)
    }

    pub(crate) fn second_board() -> Self {
        fault!(Ambiguous, second_board)
    }

    pub(crate) fn too_deep() -> Self {
        fault!(Limit, too_deep, limit = MAX_NESTING)
    }

    pub(crate) fn too_many_rows(limit: usize) -> Self {
        fault!(Limit, too_many_rows, limit)
    }

    pub(crate) fn too_many_puzzles() -> Self {
        fault!(Limit, too_many_puzzles, limit = MAX_PUZZLES)
    }

    pub(crate) fn unclosed(open: &str) -> Self {
        fault!(Syntax, unclosed, found = Excerpt::new(open))
    }

    pub(crate) fn elided() -> Self {
        fault!(Syntax, elided; elided_hint)
    }

    pub(crate) fn ragged(cells: usize, expected: usize) -> Self {
        fault!(Shape, ragged, cells, expected)
    }

    pub(crate) fn spare_rows(spare: usize) -> Self {
        fault!(Ambiguous, spare_rows, spare; spare_rows_hint)
    }

    pub(crate) fn not_a_square(found: &str) -> Self {
        fault!(Syntax, not_a_square, found = Excerpt::new(found))
    }
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({:?})", self.kind, (self.words)(Lang::En))
    }
}
