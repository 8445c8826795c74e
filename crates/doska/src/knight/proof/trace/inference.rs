//! One thought in a proof, as data.

use super::Time;
use crate::knight::Square;
use crate::knight::proof::argument::Link;

/// A count takes about as long to check as this many forced moves.
const COUNT_LENGTH: usize = 4;

#[derive(Clone)]
pub(crate) struct Inference {
    pub(crate) time: Time,
    pub(crate) rule: Rule,
    /// The links that it takes to be absent, and why each is.
    pub(crate) barred: Vec<(Link, Bar)>,
    /// The links that it settles, and whether the tour has each.
    pub(crate) gives: Vec<(Link, bool)>,
    /// The times of the inferences that it rests on.
    pub(crate) needs: Vec<Time>,
}

/// A place is a square, or `None` for the finish.
#[derive(Clone)]
pub(crate) enum Rule {
    Suppose,
    /// The place has only these links left. Fewer than two are a contradiction.
    Forced(Option<Square>, Vec<Link>),
    /// This step of the proof refutes a case, of which these links are as it supposes.
    Case(u32, Vec<Link>),
    /// The conclusion of this step, which needs no more words.
    Conclusion(u32),
    Count(Count),
    /// No move is left that leads out of these squares.
    Shut(Vec<Square>),
    /// These links close a loop too early.
    Loop(Vec<Link>),
    /// The place has these three links.
    Overfull(Option<Square>, Vec<Link>),
    /// The inference at this time said the opposite of this.
    Denied(Time, (Link, bool)),
}

/// Why a tour lacks a link.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bar {
    /// This place has its two links.
    Full(Option<Square>),
    Loop,
    /// It would complete the way from the start to the end.
    Shortcut,
    /// The inference at this time says so.
    Inferred(Time),
}

/// In a region, the `takers` need moves, which come from the `givers` or by the `ways_in`.
#[derive(Clone)]
pub(crate) struct Count {
    pub(crate) takers: Vec<Square>,
    pub(crate) givers: Vec<Square>,
    pub(crate) ways_in: Vec<Link>,
    /// The moves that the givers already make, out of the region.
    pub(crate) spent: Vec<Link>,
    pub(crate) need: i64,
    pub(crate) give: i64,
    /// Whether `need` is one less, since the tour may end on a taker.
    pub(crate) may_hold_end: bool,
}

impl Count {
    pub(crate) fn spare(&self) -> i64 {
        self.give + self.ways_in.len() as i64 - self.need
    }
}

impl Inference {
    pub(super) fn new(time: Time) -> Self {
        Self { time, rule: Rule::Suppose, barred: Vec::new(), gives: Vec::new(), needs: Vec::new() }
    }

    /// The step of the proof that it cites.
    pub(super) fn case(&self) -> Option<u32> {
        match self.rule {
            Rule::Case(step, _) | Rule::Conclusion(step) => Some(step),
            _ => None,
        }
    }

    /// The links that it shows the tour to have.
    pub(crate) fn present(&self) -> impl Iterator<Item = Link> {
        self.gives.iter().filter(|fact| fact.1).map(|fact| fact.0)
    }

    pub(crate) fn length(&self) -> usize {
        match self.rule {
            Rule::Conclusion(_) => 0,
            Rule::Count(_) => COUNT_LENGTH,
            _ => 1,
        }
    }
}
