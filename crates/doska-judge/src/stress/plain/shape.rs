//! The layout of an input: its lines, and which numbers count what.

/// Names a place in a shape: `n`, the items of a list, a column of rows. They are numbered in order.
pub(super) type Slot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Count {
    /// An earlier number, times one thing and plus another.
    Of { slot: Slot, times: usize, plus: isize },
    /// As many as there are, to the end of the line or the input. The slot holds how many.
    Free(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    One(Slot),
    /// A word of a known length, such as a row of a grid.
    Letters(Slot, Count),
    List(Slot, Count),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Line(Vec<Field>),
    /// A line whose first word says what follows, as in a list of queries.
    Choice(Vec<(String, Vec<Field>)>),
    Repeat(Count, Vec<Part>),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    pub(super) parts: Vec<Part>,
    /// A last line such as `0 0`, which ends a run of cases.
    pub(super) ending: Option<String>,
    pub(super) places: Vec<Place>,
}

/// Where a slot stands.
#[derive(Clone, Debug, Default)]
pub(super) struct Place {
    /// A free count has none.
    pub(super) field: Option<Field>,
    /// The count of the innermost list or repeat around it.
    pub(super) among: Option<Count>,
    /// Whether that repeats a single line.
    pub(super) in_rows: bool,
    /// The single values on its line, itself included.
    pub(super) line: Vec<Slot>,
    /// The single values of earlier lines that still apply.
    pub(super) above: Vec<Slot>,
    /// If it is a count, the least value that leaves something to count.
    pub(super) counts_from: Option<usize>,
    pub(super) counts_cases: bool,
}

impl Count {
    pub(super) fn slot(self) -> Slot {
        match self {
            Self::Of { slot, .. } | Self::Free(slot) => slot,
        }
    }

    /// How many items there are when its slot holds `value`.
    pub(super) fn items(self, value: usize) -> Option<usize> {
        match self {
            Self::Of { times, plus, .. } => (value * times).checked_add_signed(plus),
            Self::Free(_) => Some(value),
        }
    }

    pub(super) fn is_one_less(self) -> bool {
        matches!(self, Self::Of { plus: -1, .. })
    }
}

impl Field {
    pub(super) fn slot(self) -> Slot {
        match self {
            Self::One(slot) | Self::Letters(slot, _) | Self::List(slot, _) => slot,
        }
    }

    pub(super) fn count(self) -> Option<Count> {
        match self {
            Self::One(_) => None,
            Self::Letters(_, count) | Self::List(_, count) => Some(count),
        }
    }
}

impl Place {
    pub(super) fn is_count(&self) -> bool {
        self.counts_from.is_some()
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self.field, Some(Field::List(..)))
    }

    /// Whether it has a run of values within one case.
    pub(super) fn is_many(&self) -> bool {
        self.is_list() || self.in_rows
    }
}

/// The slots of the fields that hold a single value.
pub(super) fn singles(fields: &[Field]) -> Vec<Slot> {
    fields.iter().filter(|field| field.count().is_none()).map(|field| field.slot()).collect()
}

impl Shape {
    pub(super) fn new(parts: Vec<Part>, ending: Option<String>) -> Self {
        let mut shape = Self { ending, ..Self::default() };
        shape.survey(&parts, Place::default());
        Self { parts, ..shape }
    }

    fn survey(&mut self, parts: &[Part], mut around: Place) {
        for part in parts {
            match part {
                Part::Line(fields) => {
                    self.survey_line(fields, &around);
                    around.above.extend(singles(fields));
                }
                Part::Choice(lines) => {
                    lines.iter().for_each(|(_, fields)| self.survey_line(fields, &around));
                }
                Part::Repeat(count, body) => {
                    let in_rows = body.len() == 1;
                    self.mark_count(*count).counts_cases |= !in_rows;
                    self.survey(body, Place { among: Some(*count), in_rows, ..around.clone() });
                }
            }
        }
    }

    fn survey_line(&mut self, fields: &[Field], around: &Place) {
        for &field in fields {
            let mut place = Place { field: Some(field), line: singles(fields), ..around.clone() };
            if let Field::List(_, count) = field {
                (place.among, place.in_rows) = (Some(count), false);
            }
            *self.place(field.slot()) = place;
            if let Some(count) = field.count() {
                self.mark_count(count);
            }
        }
    }

    fn mark_count(&mut self, count: Count) -> &mut Place {
        let place = self.place(count.slot());
        place.counts_from = place.counts_from.max(Some(1 + usize::from(count.is_one_less())));
        place
    }

    fn place(&mut self, slot: Slot) -> &mut Place {
        self.places.resize(self.places.len().max(slot + 1), Place::default());
        &mut self.places[slot]
    }
}
