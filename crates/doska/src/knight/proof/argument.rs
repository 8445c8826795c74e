//! The proofs for boards with walls, as data. Their JSON is frozen: old proofs must keep verifying,
//! and even the order of the fields counts, since the seal is taken over it.

use serde::{Deserialize, Serialize};

use crate::knight::Square;

/// The kinds of proof, simplest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Argument {
    Colours(Colours),
    CutOff(CutOff),
    DeadEnds(DeadEnds),
    Crowded(Crowded),
    Search(Search),
}

/// Moves alternate colours, and these counts of free squares cannot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Colours {
    pub(crate) start_colour: u64,
    pub(crate) other_colour: u64,
}

/// No moves lead from the start to `count` squares, of which `square` is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CutOff {
    pub(crate) square: Square,
    pub(crate) count: u64,
}

/// The tour would have to end in each of these pockets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DeadEnds {
    pub(crate) pockets: Vec<Pocket>,
}

/// The `size` squares that are joined to `square` other than through `gate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pocket {
    pub(crate) square: Square,
    pub(crate) gate: Square,
    pub(crate) size: u64,
}

/// These squares of one colour need more moves than their neighbours can give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Crowded {
    pub(crate) need: u64,
    pub(crate) have: u64,
    pub(crate) squares: Vec<Square>,
}

/// A search tree, as the flat list of its dead branches. The last of them is the root.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Search {
    pub(crate) links: Vec<Link>,
    pub(crate) steps: Vec<Step>,
}

/// Something that a tour has or has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Link {
    /// A move between two squares, in either direction.
    Move(Square, Square),
    /// Its last square.
    End(Square),
}

impl Link {
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        match self {
            Self::Move(from, to) => [from, to].into_iter().take(2),
            Self::End(last) => [last; 2].into_iter().take(1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Step {
    /// A set of squares, in reading order, whose border later cases argue about.
    Region(Vec<Run>),
    Case(Case),
}

/// The free squares of a row between two columns: `[row, first, last]`.
pub(crate) type Run = [u32; 3];

/// No tour has every link of `with` and none of `without`, as the earlier steps in `using` show.
/// All three hold places in the lists of the [`Search`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Case {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) with: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) without: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) using: Vec<u32>,
}
