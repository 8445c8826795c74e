//! The smallest inputs, all of them, over a few plain values.

use crate::signature::{Param, Scalar, Signature, Span, Value};

/// Past this many items, even two values give more inputs than are wanted.
const MAX_ITEMS: usize = 12;

impl Signature {
    /// The shortest first. Each length is whole, but for the last.
    pub(crate) fn smallest_inputs(&self, count: usize) -> Vec<Vec<Value>> {
        let mut inputs = Vec::new();
        for items in 0..=MAX_ITEMS {
            self.extend(&mut Vec::new(), items, count, &mut inputs);
        }
        inputs.retain(|it| self.check_bounds(it).is_ok());
        inputs.sort_by_cached_key(|it| self.measure(it));
        inputs
    }

    /// Adds every input that starts with `given` and has `items` more in its lists and strings.
    fn extend(&self, given: &mut Vec<Value>, items: usize, most: usize, all: &mut Vec<Vec<Value>>) {
        let Some(param) = self.params.get(given.len()) else {
            all.extend((items == 0).then(|| given.clone()));
            return;
        };
        let is_sized = |it: &&Param| it.kind.levels() > 0 && it.square_of.is_none();
        let later = self.params[given.len() + 1..].iter().filter(is_sized);
        let (least, more) = later.fold((0, 0), |(least, more), it| {
            (least + it.least_items(), more + it.most_items().min(MAX_ITEMS))
        });
        let Some(room) = items.checked_sub(least).filter(|_| is_sized(&param) || items <= more)
        else {
            return;
        };
        let choices: Box<dyn Iterator<Item = (usize, Value)>> = if let Some(grid) = param.square_of
        {
            let (rows, cols) = given.get(grid).map_or((2, 2), Value::shape);
            let square = move |it: usize| [it / cols, it % cols].map(|it| Value::Int(it as i64));
            Box::new((0..rows * cols).map(move |it| (0, Value::from_iter(square(it)))))
        } else if is_sized(&param) {
            let sizes = items.saturating_sub(more)..=room;
            Box::new(sizes.flat_map(|size| values_of_size(param, size).map(move |it| (size, it))))
        } else {
            // Numbers alone are tried much further than those beside a list.
            let is_alone = !self.params.iter().any(|it| is_sized(&it));
            let share = (most as f64 / 4.0).powf(1.0 / self.params.len() as f64) as usize;
            let count = if is_alone { share.max(2) } else { 4 };
            Box::new(param.plainest(count).into_iter().map(|it| (0, it)))
        };
        for (size, value) in choices {
            if all.len() >= most {
                return;
            }
            given.push(value);
            self.extend(given, items - size, most, all);
            given.pop();
        }
    }
}

fn values_of_size(param: &Param, size: usize) -> impl Iterator<Item = Value> {
    let fits = |level, length| {
        let Span(least, most) = param.span(level);
        (least..=most).contains(&length)
    };
    let letters = param.span(2).0.max(1);
    let shapes = (0..=size).flat_map(move |rows| (0..=size.max(1)).map(move |cols| (rows, cols)));
    let shapes = shapes.filter(move |&(rows, cols)| {
        let is_wanted = if rows == 0 { cols == 1 } else { cols > 0 && fits(1, cols) };
        let is_square = rows == cols || rows == 0;
        is_wanted
            && fits(0, rows)
            && rows * cols * letters == size
            && (is_square || !param.is_square)
    });
    let has_sign = matches!(param.kind.scalar, Scalar::Int | Scalar::Long if size <= 3);
    shapes.flat_map(move |(rows, cols)| {
        let palette = param.plainest(if has_sign { 4 } else { 3 });
        (0..palette.len().pow(size as u32)).map(move |mut code| {
            let mut leaves = std::iter::repeat_with(|| {
                let tone = code % palette.len();
                code /= palette.len();
                palette[tone].clone()
            });
            super::assemble(param, 0, &mut |level| [rows, cols, letters][level], &mut leaves)
        })
    })
}
