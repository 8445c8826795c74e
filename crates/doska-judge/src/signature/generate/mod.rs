//! Strong inputs from the bounds alone: a style is drawn first, and then the values.

mod palette;
mod patterns;
mod smallest;

use doska_random::Random;

use super::{Param, Scalar, Signature, Span, Value};
use palette::palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Small,
    Medium,
    /// For time and depth.
    Largest,
}

impl Signature {
    /// One input within the bounds.
    pub(crate) fn draw(&self, scale: Scale, random: &mut Random) -> Vec<Value> {
        let mut draw = Draw { scale, random, earlier: Vec::new() };
        for param in &self.params {
            let value = match param.square_of {
                Some(_) => Value::List(Vec::new()),
                None => draw.argument(param),
            };
            draw.earlier.push((param, value));
        }
        let mut arguments: Vec<_> = draw.earlier.into_iter().map(|(_, value)| value).collect();
        for (index, param) in self.params.iter().enumerate() {
            let Some((rows, cols)) = param.square_of.map(|it| arguments[it].shape()) else {
                continue;
            };
            let mut along = |length: usize| {
                let anywhere = random.index(length);
                Value::Int(random.one_of(&[0, length - 1, anywhere, anywhere, anywhere]) as i64)
            };
            arguments[index] = Value::List(vec![along(rows), along(cols)]);
        }
        arguments
    }
}

/// Arguments are often related, so each may take after those before it.
struct Draw<'a> {
    scale: Scale,
    random: &'a mut Random,
    earlier: Vec<(&'a Param, Value)>,
}

impl Draw<'_> {
    fn argument(&mut self, param: &Param) -> Value {
        if param.kind.levels() == 0 {
            return self.scalar(param);
        }
        let (rows, cols) = self.shape(param);
        // Strings of a list differ in length.
        let inner = usize::from(param.is_grid) + 1;
        let count = if param.kind.levels() > inner { rows * cols } else { 0 };
        let lengths: Vec<_> = (0..count).map(|_| self.string_length(param.span(inner))).collect();
        let items = if count > 0 { lengths.iter().sum() } else { rows * cols };
        let leaves = self.borrowed(param, items).unwrap_or_else(|| {
            let palette = self.palette(param, items);
            let tones = match param.is_grid && count == 0 {
                true => patterns::grid(rows, cols, palette.len(), self.random),
                false => patterns::sequence(items, palette.len(), self.random),
            };
            tones.into_iter().map(|tone| palette[tone].clone()).collect()
        });
        let mut lengths = lengths.into_iter();
        let mut size = |level| match level {
            0 => rows,
            _ if level < inner => cols,
            _ => lengths.next().unwrap_or(0),
        };
        assemble(param, 0, &mut size, &mut leaves.into_iter())
    }

    fn shape(&mut self, param: &Param) -> (usize, usize) {
        let [Span(least_rows, most_rows), Span(least_cols, most_cols)] =
            [0, 1].map(|it| param.span(it));
        let twin = self.earlier.iter().rfind(|(it, _)| it.sizes.first() == param.sizes.first());
        let twin = twin.map(|(_, value)| value.shape()).filter(|_| self.random.percent(60));
        let number = self.earlier_number().filter(|_| self.random.percent(20));
        let wish = twin.map(|it| it.0).or(number.and_then(|it| it.try_into().ok()));
        let wish = wish.filter(|&it| twin.is_some() || self.scale == Scale::Largest || it <= 12);
        if !param.is_grid {
            let length = wish.unwrap_or_else(|| self.length(param.span(0), [9, 14, 120]));
            return (length.clamp(least_rows, most_rows), 1);
        }
        let cells = param.cells.unwrap_or(usize::MAX);
        let [mut rows, mut cols] = [0, 1].map(|level| self.length(param.span(level), [6, 7, 16]));
        match (self.random.index(10), twin) {
            (_, Some(shape)) => (rows, cols) = shape,
            (0, _) => (rows, cols) = (1, 2 * cols),
            (1, _) => (rows, cols) = (2 * rows, 1),
            _ => rows = wish.unwrap_or(rows).min(cells.isqrt()),
        }
        let rows = rows.min(cells / least_cols.max(1)).clamp(least_rows, most_rows);
        let cols = cols.min(cells / rows.max(1)).clamp(least_cols, most_cols);
        if param.is_square {
            (rows.min(cells.isqrt()), rows.min(cells.isqrt()))
        } else {
            (rows, cols)
        }
    }

    /// Its parameter has the most of a short one, a longer one and a medium one.
    fn length(&mut self, Span(least, most): Span, [short, longer, medium]: [usize; 3]) -> usize {
        let (from, to) = match self.scale {
            Scale::Small => self.random.one_of(&[(0, short), (3, short), (3, short), (4, longer)]),
            Scale::Medium => (short, medium),
            Scale::Largest => {
                self.random.one_of(&[(most, most), (most, most), (most - most / 8, most)])
            }
        };
        self.random.within(from.clamp(least, most)..=to.max(least + 2).clamp(least, most))
    }

    fn string_length(&mut self, Span(least, most): Span) -> usize {
        let most = if self.scale == Scale::Largest { most } else { most.min(least + 3) };
        self.random.within(least..=most)
    }

    fn earlier_number(&self) -> Option<i64> {
        self.earlier.iter().rev().find_map(|(_, value)| value.whole())
    }

    fn palette(&mut self, param: &Param, items: usize) -> Vec<Value> {
        let mut shared = self.earlier_leaves(param);
        super::shrink::sort(&mut shared);
        if shared.len() > 1 && self.random.percent(50) {
            return shared;
        }
        palette(param, items, self.earlier_number(), self.random)
    }

    /// The leaves of the last list or string that has any which `param` allows.
    fn earlier_leaves(&self, param: &Param) -> Vec<Value> {
        let ((least, most), letters) = (param.whole_range(), param.letters());
        let allows = |leaf: &Value| match (leaf, param.kind.scalar) {
            (Value::Int(it), Scalar::Int | Scalar::Long) => (least..=most).contains(it),
            (Value::Char(it), Scalar::Char | Scalar::String) => letters.contains(it),
            (Value::Double(it), Scalar::Double) => {
                (param.real_range().0..=param.real_range().1).contains(it)
            }
            _ => false,
        };
        let lists = self.earlier.iter().rev().filter(|(it, _)| it.kind.levels() > 0);
        let mut allowed =
            lists.map(|(_, it)| Vec::from_iter(it.leaves().into_iter().filter(allows)));
        allowed.find(|leaves| !leaves.is_empty()).unwrap_or_default()
    }

    /// Now and then, a stretch of an earlier argument: as it is, reversed, shuffled or spoilt.
    fn borrowed(&mut self, param: &Param, items: usize) -> Option<Vec<Value>> {
        let all = self.random.percent(35).then(|| self.earlier_leaves(param))?;
        let start = self.random.within(0..=all.len().checked_sub(items).filter(|_| items > 0)?);
        let mut leaves = all[start..start + items].to_vec();
        match self.random.index(5) {
            0 => leaves.reverse(),
            1 => self.random.shuffle(&mut leaves),
            2 => leaves[self.random.index(items)] = all[self.random.index(all.len())].clone(),
            _ => {}
        }
        Some(leaves)
    }

    fn scalar(&mut self, param: &Param) -> Value {
        let (least, most) = param.whole_range();
        let is_whole = matches!(param.kind.scalar, Scalar::Int | Scalar::Long);
        if is_whole && let Some(number) = self.related_number() {
            return Value::Int(number.clamp(least, most));
        }
        if is_whole && self.scale == Scale::Largest && self.random.percent(70) {
            return Value::Int(self.random.one_of(&[most, most, most, least]));
        }
        let mut palette = match self.scale == Scale::Small && self.random.percent(40) {
            true => param.plainest(12),
            false => self.palette(param, 8),
        };
        palette.swap_remove(self.random.index(palette.len()))
    }

    /// Mostly, a number that means something for an earlier argument: a count, an item or a sum.
    fn related_number(&mut self) -> Option<i64> {
        let random = &mut *self.random;
        let (_, value) = self.earlier.get(random.index(self.earlier.len().max(1)))?;
        let (rows, cols) = value.shape();
        let numbers: Vec<_> = value.leaves().iter().filter_map(Value::whole).collect();
        let [a, b] = [(); 2].map(|()| random.index(numbers.len().max(1)));
        let number = match random.index(10) {
            0..3 if rows > 0 => random.within(1..=rows) as i64,
            3 if cols > 0 => random.within(1..=cols) as i64,
            3 if rows > 0 => rows as i64,
            4 => *numbers.get(a)?,
            5 | 6 => numbers.get(a)?.saturating_add(numbers[b]),
            7 => numbers
                .get(a.min(b)..=a.max(b))?
                .iter()
                .fold(0i64, |sum, &it| sum.saturating_add(it)),
            _ => return None,
        };
        Some(number.saturating_add(random.one_of(&[0, 0, 0, 0, 0, 0, 1, -1])))
    }
}

/// Builds an argument from its leaves. `size` gives the length of each list and string at a level.
fn assemble(
    param: &Param,
    level: usize,
    size: &mut dyn FnMut(usize) -> usize,
    leaves: &mut dyn Iterator<Item = Value>,
) -> Value {
    let length = size(level);
    if level + 1 < param.kind.levels() {
        (0..length).map(|_| assemble(param, level + 1, size, leaves)).collect()
    } else if param.kind.scalar == Scalar::String {
        Value::string(leaves.take(length))
    } else {
        leaves.take(length).collect()
    }
}
