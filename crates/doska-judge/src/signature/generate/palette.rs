//! The values that one argument is made of. Uniform ones are never all negative, equal or extreme.

use doska_random::Random;

use crate::signature::shrink::sort;
use crate::signature::{Param, Scalar, Value};

/// Sorted, not empty, and with no value twice. `earlier` is a number that the values may stay under.
pub(super) fn palette(
    param: &Param,
    items: usize,
    earlier: Option<i64>,
    random: &mut Random,
) -> Vec<Value> {
    let items = items.max(1);
    let count = random.one_of(&[2, 2, 3, 3, 4, 6, items, items, 2 * items, 2 * items]);
    let mut values: Vec<_> = match param.kind.scalar {
        Scalar::Bool => param.plainest(2),
        Scalar::Char | Scalar::String => {
            let mut letters = param.letters();
            if random.percent(50) {
                random.shuffle(&mut letters);
            }
            let count = if letters.len() <= 6 && random.percent(60) { 6 } else { count };
            letters.into_iter().take(count).map(Value::Char).collect()
        }
        Scalar::Int | Scalar::Long => {
            numbers(param.whole_range(), count, earlier, random).map(Value::Int).collect()
        }
        Scalar::Double => {
            let (least, most) = param.real_range();
            let scale = random.one_of(&[1.0, 2.0, 10.0, 100.0, 1000.0]);
            let [low, high] = [least, most].map(|it| (it * scale) as i64);
            let real = |it| Value::Double((it as f64 / scale).clamp(least, most) + 0.0);
            numbers((low, high), count, None, random).map(real).collect()
        }
    };
    sort(&mut values);
    values
}

fn numbers(
    (least, most): (i64, i64),
    count: usize,
    earlier: Option<i64>,
    random: &mut Random,
) -> impl Iterator<Item = i64> {
    let reach = random.one_of(&[1, 2, 3, 5, 9, 20, count as i64]);
    let around =
        |centre: i64, reach: i64| (centre.saturating_sub(reach), centre.saturating_add(reach));
    let plain = 0.clamp(least, most);
    let (low, high) = match (random.index(14), earlier) {
        (0..3, Some(bound)) => {
            (random.one_of(&[0, 1]), bound.saturating_sub(random.one_of(&[0, 1])))
        }
        (0..4, _) => around(plain, reach),
        (4, _) => (random.one_of(&[least, -reach]), -1),
        (5, _) => (1, random.one_of(&[most, reach])),
        (6, _) => (0, reach),
        (7, _) => around(most, reach),
        (8, _) => around(least, reach),
        (9, _) => around(between(least, most, random), reach),
        (10, _) => around(plain, i64::MAX >> random.index(63)),
        _ => (least, most),
    };
    let (low, high) = (low.clamp(least, most), high.clamp(least, most));
    let (low, high) = if low < high { (low, high) } else { (least, most) };
    let mut numbers = Vec::from_iter((low..=high).take(count + 1));
    if numbers.len() > count {
        numbers = (0..count).map(|_| between(low, high, random)).collect();
        if random.percent(30) {
            numbers.splice(..2.min(count), [low, high]);
        }
    }
    numbers.into_iter()
}

fn between(low: i64, high: i64, random: &mut Random) -> i64 {
    low.wrapping_add_unsigned(random.below(high.abs_diff(low).saturating_add(1)))
}
