//! Simpler inputs, from the types alone.

use std::ops::Range;

use super::{Param, Signature, Value};

/// A larger argument is changed only in bulk.
const LEAF_BY_LEAF: usize = 300;
/// Bounds the cuts of one size, so that a long list reaches its finer cuts in time.
const MAX_CUTS: usize = 64;

/// One way to make an input simpler. It is applied only when tried, since an input may be large.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Drops items or rows (`level` 0) or columns (1) of each of `params`. The number `follower`
    /// falls by its amount too, as a count or a sum has to.
    Cut { params: Vec<usize>, level: usize, range: Range<usize>, follower: Option<(usize, i64)> },
    /// Drops a character of one of the strings of a list or a grid.
    Shorten { param: usize, item: usize, letter: usize },
    /// Puts the sum of two neighbours in their place.
    Merge { param: usize, item: usize },
    /// Gives these leaves a value.
    Fill { param: usize, leaves: Range<usize>, value: Value },
    /// Replaces values wherever they stand in `params`. The pairs are sorted.
    Replace { params: Vec<usize>, pairs: Vec<(Value, Value)> },
}

impl Signature {
    /// The boldest first. What they give may be out of bounds, or no simpler.
    pub(crate) fn edits(&self, arguments: &[Value]) -> Vec<Edit> {
        let free = || (0..self.params.len()).filter(|&it| self.params[it].square_of.is_none());
        let mut edits: Vec<_> = free().flat_map(|param| self.cuts(arguments, param)).collect();
        for param in free() {
            let scalar = |index: usize| self.params[index].kind.scalar;
            let is_alike = |&it: &usize| {
                scalar(it) == scalar(param) || (scalar(it).is_text() && scalar(param).is_text())
            };
            let alike: Vec<_> = free().filter(is_alike).collect();
            if alike.len() > 1 && alike[0] == param {
                edits.extend(self.replacements(arguments, alike));
            }
            edits.extend(self.replacements(arguments, vec![param]));
        }
        for (index, (param, value)) in self.params.iter().zip(arguments).enumerate() {
            edits.extend(fills(index, param, value));
        }
        edits
    }

    fn cuts(&self, arguments: &[Value], param: usize) -> Vec<Edit> {
        let (own, value) = (&self.params[param], &arguments[param]);
        let all = 0..arguments.len();
        let is_twin = |&it: &usize| {
            self.params[it].square_of.is_none() && arguments[it].length() == value.length()
        };
        let twins: Vec<_> = all.clone().filter(is_twin).collect();
        let numbers: Vec<_> = all.filter(|&it| arguments[it].whole().is_some()).collect();
        let (rows, cols) = value.shape();
        let mut edits = Vec::new();
        for (level, length) in [rows, cols].into_iter().enumerate() {
            if level == 1 && (!own.is_grid || own.is_square) {
                break;
            }
            for range in chunks(length).filter(|it| length - it.len() >= own.span(level).0) {
                let cut = |params: &[usize], follower| Edit::Cut {
                    params: params.to_vec(),
                    level,
                    range: range.clone(),
                    follower,
                };
                if twins.len() > 1 && twins[0] == param {
                    edits.push(cut(&twins, None));
                }
                edits.push(cut(&[param], None));
                let items = value.items().get(range.clone()).unwrap_or_default().iter();
                let sum = items.filter_map(Value::whole).fold(0, i64::wrapping_add);
                for amount in [range.len() as i64, sum].into_iter().filter(|&it| it != 0) {
                    edits.extend(numbers.iter().map(|&it| cut(&[param], Some((it, amount)))));
                }
            }
        }
        // Both sides of a grid come down together, rather than rows first.
        edits.sort_by_key(|edit| match edit {
            Edit::Cut { range, .. } => std::cmp::Reverse(range.len()),
            _ => std::cmp::Reverse(0),
        });
        if value.items().first().and_then(Value::whole).is_some() && rows > own.span(0).0 {
            edits.extend((0..LEAF_BY_LEAF.min(rows - 1)).map(|item| Edit::Merge { param, item }));
        }
        let level = usize::from(own.is_grid) + 1;
        if own.kind.levels() > level {
            for (item, string) in strings(&mut value.clone()).iter().enumerate().take(LEAF_BY_LEAF)
            {
                let letters = (0..string.length().min(MAX_CUTS))
                    .filter(|_| string.length() > own.span(level).0);
                edits.extend(letters.map(|letter| Edit::Shorten { param, item, letter }));
            }
        }
        edits
    }

    fn replacements(&self, arguments: &[Value], params: Vec<usize>) -> Vec<Edit> {
        let param = &self.params[params[0]];
        let mut values: Vec<_> = params.iter().flat_map(|&it| arguments[it].leaves()).collect();
        sort(&mut values);
        let mut plain = param.plainest(values.len());
        sort(&mut plain);
        let each = |change: &dyn Fn(i64) -> i64| {
            let changed = |it: &Value| Some((it.clone(), Value::Int(change(it.whole()?))));
            values.iter().filter_map(changed).collect::<Vec<_>>()
        };
        let base = param.plainest(1)[0].whole().unwrap_or(0);
        let least = values.first().and_then(Value::whole).unwrap_or(0);
        let below_zero = values.iter().filter_map(Value::whole).filter(|&it| it < 0).count();
        let signed_ranks = (0..).map(|rank| Value::Int(base + rank - below_zero as i64));
        let mut tables = vec![
            values.iter().cloned().zip(plain).collect(),
            values.iter().cloned().zip(signed_ranks).filter(|it| it.0.whole().is_some()).collect(),
            each(&|it| it.wrapping_sub(least).wrapping_add(base)),
            each(&|it| it / 10),
            each(&|it| it / 2),
            each(&|it| it - it.signum()),
        ];
        for value in values.iter().take(MAX_CUTS) {
            let others = plainer(param, value).into_iter();
            tables.extend(others.map(|other| vec![(value.clone(), other)]));
        }
        tables.retain(|pairs| pairs.iter().any(|(from, to)| from != to));
        tables.into_iter().map(|pairs| Edit::Replace { params: params.clone(), pairs }).collect()
    }

    /// The input after `edit`.
    pub(crate) fn edited(&self, arguments: &[Value], edit: &Edit) -> Vec<Value> {
        let mut arguments = arguments.to_vec();
        match *edit {
            Edit::Cut { ref params, level, ref range, follower } => {
                for &param in params {
                    let levels = if self.params[param].is_square { 0..2 } else { level..level + 1 };
                    levels.for_each(|level| self.cut(&mut arguments, param, level, range));
                }
                if let Some((param, amount)) = follower {
                    let number = arguments[param].whole().unwrap_or(0);
                    arguments[param] = Value::Int(number.saturating_sub(amount));
                }
            }
            Edit::Shorten { param, item, letter } => {
                drop_from(strings(&mut arguments[param])[item], &(letter..letter + 1));
            }
            Edit::Merge { param, item } => {
                if let Value::List(items) = &mut arguments[param] {
                    let pair = [items.remove(item), items[item].clone()];
                    let sum = pair.iter().filter_map(Value::whole).fold(0, i64::saturating_add);
                    items[item] = Value::Int(sum);
                }
            }
            Edit::Fill { param, ref leaves, ref value } => {
                let mut is_within = (0..).map(|index| leaves.contains(&index));
                arguments[param] = arguments[param]
                    .map(&mut |it| if is_within.next() == Some(true) { value } else { it }.clone());
            }
            Edit::Replace { ref params, ref pairs } => {
                for &param in params {
                    arguments[param] = arguments[param].map(&mut |it| {
                        let found = pairs.get(pairs.partition_point(|(from, _)| from < it));
                        found.filter(|(from, _)| from == it).map_or(it, |(_, to)| to).clone()
                    });
                }
            }
        }
        arguments
    }

    /// Squares that point into the grid stay on their cells, or move to the nearest one left.
    fn cut(&self, arguments: &mut [Value], grid: usize, level: usize, range: &Range<usize>) {
        match &mut arguments[grid] {
            Value::List(rows) if level == 1 => rows.iter_mut().for_each(|it| drop_from(it, range)),
            whole if level == 0 => drop_from(whole, range),
            _ => {}
        }
        let last = <[usize; 2]>::from(arguments[grid].shape())[level].saturating_sub(1);
        for (param, value) in self.params.iter().zip(arguments) {
            let Some(square) = value.square().filter(|_| param.square_of == Some(grid)) else {
                continue;
            };
            let mut square = <[usize; 2]>::from(square);
            let gone = square[level].clamp(range.start, range.end) - range.start;
            square[level] = (square[level] - gone).min(last);
            *value = square.into_iter().map(|it| Value::Int(it as i64)).collect();
        }
    }
}

pub(super) fn sort(values: &mut Vec<Value>) {
    values.sort_by(|a, b| a.partial_cmp(b).expect("no value is NaN"));
    values.dedup();
}

/// The whole, the halves, the quarters and so on.
fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halving = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    std::iter::successors(Some(length.max(1)), halving).flat_map(move |size| {
        let count = length.div_ceil(size);
        // Of many, those at the two ends.
        let is_kept = move |&it: &usize| it < MAX_CUTS / 2 || it + MAX_CUTS / 2 >= count;
        (0..count).filter(is_kept).map(move |it| it * size..length.min((it + 1) * size))
    })
}

fn strings(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::List(items) => items.iter_mut().flat_map(strings).collect(),
        string => vec![string],
    }
}

fn drop_from(value: &mut Value, range: &Range<usize>) {
    let mut is_kept = (0..).map(|index| !range.contains(&index));
    match value {
        Value::List(items) => items.retain(|_| is_kept.next() == Some(true)),
        Value::Text(text) => text.retain(|_| is_kept.next() == Some(true)),
        _ => {}
    }
}

fn fills(index: usize, param: &Param, value: &Value) -> Vec<Edit> {
    let leaves = value.leaves();
    let fill = |leaves, value| Edit::Fill { param: index, leaves, value };
    let plainest = &param.plainest(1)[0];
    let runs = chunks(leaves.len()).filter(|it| it.len() > 1);
    let mut edits: Vec<_> = runs.map(|run| fill(run, plainest.clone())).collect();
    for (at, leaf) in leaves.iter().enumerate().filter(|_| leaves.len() <= LEAF_BY_LEAF) {
        edits.extend(plainer(param, leaf).into_iter().map(|value| fill(at..at + 1, value)));
    }
    edits
}

/// Leaves to try in the place of `leaf`.
fn plainer(param: &Param, leaf: &Value) -> Vec<Value> {
    let mut values: Vec<_> = param.plainest(4).into_iter().take_while(|it| it != leaf).collect();
    match *leaf {
        Value::Int(number) if values.len() == 4 => {
            // Ever shorter steps, which find a threshold as a binary search does.
            let steps = std::iter::successors(Some(number / 2), |it| Some(it / 4));
            let steps = steps.take_while(|it| it.abs() > 1).chain([number.signum()]);
            values.extend(steps.map(|step| Value::Int(number - step)));
        }
        Value::Double(number) => {
            let near = [number.trunc(), (number / 2.0).trunc(), number.fract().abs().min(0.5)];
            let rounded = [1.0, 10.0, 100.0].map(|scale| (number * scale).round() / scale);
            values.extend(near.into_iter().chain(rounded).map(|it| Value::Double(it + 0.0)));
        }
        _ => {}
    }
    values
}
