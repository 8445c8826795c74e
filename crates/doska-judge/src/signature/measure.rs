//! How large and how plain an input is, and the bounds that generating and shrinking keep to.

use super::{Param, Scalar, Signature, Span, Value, Values};

/// An input of up to this many numbers and characters can be taken in at a glance.
const GLANCE: usize = 50;
/// More than any number takes to write, with the space after it.
const ITEM_BYTES: usize = 26;

/// Of two inputs, the one with the lower measure is the better example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Measure {
    pub(crate) items: usize,
    decimals: usize,
    distance: u128,
}

impl Value {
    /// Its numbers, truth values and characters, in order.
    pub(crate) fn leaves(&self) -> Vec<Self> {
        let mut leaves = Vec::new();
        self.visit(&mut |leaf| leaves.push(leaf.clone()));
        leaves
    }

    fn visit(&self, visitor: &mut impl FnMut(&Self)) {
        match self {
            Self::List(items) => items.iter().for_each(|item| item.visit(visitor)),
            Self::Text(text) => text.chars().for_each(|letter| visitor(&Self::Char(letter))),
            leaf => visitor(leaf),
        }
    }

    /// The same shape with other leaves.
    pub(super) fn map(&self, change: &mut impl FnMut(&Self) -> Self) -> Self {
        match self {
            Self::List(items) => items.iter().map(|item| item.map(change)).collect(),
            Self::Text(text) => Self::string(text.chars().map(|it| change(&Self::Char(it)))),
            leaf => change(leaf),
        }
    }

    pub(super) fn string(letters: impl IntoIterator<Item = Self>) -> Self {
        let letter = |value| if let Self::Char(letter) = value { Some(letter) } else { None };
        Self::Text(letters.into_iter().filter_map(letter).collect())
    }

    pub(super) fn whole(&self) -> Option<i64> {
        if let Self::Int(number) = *self { Some(number) } else { None }
    }
}

impl Param {
    /// The bounds of a length, or modest ones where the author states none.
    pub(super) fn span(&self, level: usize) -> Span {
        let most = match level {
            0 if !self.is_grid => 100,
            _ => 12,
        };
        self.sizes.get(level).map_or(Span(1, 1), |size| size.unwrap_or(Span(1, most)))
    }

    pub(super) fn whole_range(&self) -> (i64, i64) {
        if let Some(Values::Whole(least, most)) = self.values { (least, most) } else { (-100, 100) }
    }

    pub(super) fn real_range(&self) -> (f64, f64) {
        if let Some(Values::Real(least, most)) = self.values { (least, most) } else { (-1e2, 1e2) }
    }

    pub(super) fn letters(&self) -> Vec<char> {
        match &self.values {
            Some(Values::Letters(letters)) => letters.chars().collect(),
            _ => ('a'..='z').collect(),
        }
    }

    /// Up to `count` leaves, the plainest first.
    pub(super) fn plainest(&self, count: usize) -> Vec<Value> {
        let steps = (0..=count as i64).flat_map(|step| [step, -step]).skip(1);
        match self.kind.scalar {
            Scalar::Bool => [false, true].into_iter().map(Value::Bool).take(count).collect(),
            Scalar::Char | Scalar::String => {
                self.letters().into_iter().map(Value::Char).take(count).collect()
            }
            Scalar::Int | Scalar::Long => {
                let (least, most) = self.whole_range();
                let near = steps.filter_map(|step| 0.clamp(least, most).checked_add(step));
                near.filter(|it| (least..=most).contains(it)).map(Value::Int).take(count).collect()
            }
            Scalar::Double => {
                let (least, most) = self.real_range();
                let near = steps.map(|step| 0f64.clamp(least, most) + step as f64);
                let near = near.filter(|it| (least..=most).contains(it));
                near.map(Value::Double).take(count).collect()
            }
        }
    }

    /// The most leaves that it can have.
    pub(crate) fn most_items(&self) -> usize {
        let [rows, cols, letters] = [0, 1, 2].map(|level| self.span(level).1);
        rows.saturating_mul(cols).min(self.cells.unwrap_or(usize::MAX)).saturating_mul(letters)
    }

    pub(super) fn least_items(&self) -> usize {
        (0..3).map(|level| self.span(level).0).product()
    }
}

impl Signature {
    pub(crate) fn measure(&self, arguments: &[Value]) -> Measure {
        let mut measure = Measure::default();
        for (param, value) in self.params.iter().zip(arguments) {
            let letters = param.letters();
            // Rows and strings that hold nothing still take room.
            let is_hollow = |it: &&Value| param.kind.levels() > 1 && it.length() == 0;
            measure.items += value.items().iter().filter(is_hollow).count();
            value.visit(&mut |leaf| {
                measure.items += 1;
                measure.distance += match *leaf {
                    Value::Int(it) => 2 * u128::from(it.unsigned_abs()) + u128::from(it < 0),
                    Value::Double(it) => {
                        measure.decimals += it.to_string().split('.').nth(1).map_or(0, str::len);
                        u128::from((it.abs() * 2e3) as u64) + u128::from(it < 0.0)
                    }
                    Value::Char(it) => letters.iter().take_while(|&&at| at != it).count() as u128,
                    _ => u128::from(*leaf == Value::Bool(true)),
                };
            });
        }
        measure
    }

    /// Whether changed arguments still have their types and bounds. A list is not emptied unless
    /// the bounds say that it may be.
    pub(crate) fn could_generate(&self, arguments: &[Value]) -> bool {
        let fits = |(param, value): (&Param, &Value)| {
            let mut fits = value.length() >= param.span(0).0 || param.kind.levels() == 0;
            let kind = super::Type { depth: 0, ..param.kind };
            value.visit(&mut |leaf| fits &= kind.fit(leaf.clone()).is_ok());
            fits
        };
        self.params.iter().zip(arguments).all(fits) && self.check_bounds(arguments).is_ok()
    }

    /// Whether a person can take the input in at a glance, or it is as short as any.
    pub(crate) fn is_small(&self, arguments: &[Value]) -> bool {
        self.measure(arguments).items <= self.most_at_a_glance()
    }

    /// The same of what a program reads. Its length mostly tells, which spares reading it.
    pub(crate) fn is_small_text(&self, input: &str) -> bool {
        let most = self.most_at_a_glance();
        let may_be = input.len() <= ITEM_BYTES * (most + self.params.len());
        input.len() <= most || (may_be && self.read_input(input).is_ok_and(|it| self.is_small(&it)))
    }

    fn most_at_a_glance(&self) -> usize {
        GLANCE.max(self.params.iter().map(Param::least_items).sum())
    }
}
