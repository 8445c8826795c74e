//! The arguments in `doska.yaml`, and their bounds.

use super::node::Node;
use crate::package::error::Result;
use crate::signature::{Param, Scalar, Span, Type, Values};

/// In one argument. The largest inputs are generated, so each has to fit in memory many times.
const MAX_ITEMS: usize = 10_000_000;

pub(super) fn is_identifier(name: &str) -> bool {
    name.starts_with(|it: char| it.is_ascii_alphabetic() || it == '_')
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

pub(super) fn type_at(node: &Node<'_>) -> Result<Type> {
    let name = node.text()?;
    Type::parse(&name.replace(' ', "")).ok_or_else(|| node.error(text!(yaml_bad_type, name)))
}

pub(super) fn params(node: &Node<'_>) -> Result<Vec<Param>> {
    let entries = node.entries()?;
    let mut params =
        entries.iter().map(|(name, node)| param(name, node)).collect::<Result<Vec<_>>>()?;
    for (index, (_, node)) in entries.iter().enumerate() {
        let Some(node) = node.get("square_of") else { continue };
        let name = node.text()?;
        let is_never_empty = |it: &Param| it.sizes[..2].iter().flatten().all(|span| span.0 > 0);
        let grid = params.iter().position(|it| it.name == name && it.is_grid && is_never_empty(it));
        let grid = grid.ok_or_else(|| node.error(text!(yaml_bad_square_of, name)))?;
        let square = &mut params[index];
        (square.square_of, square.sizes, square.values) =
            (Some(grid), vec![Some(Span(2, 2))], None);
    }
    Some(params).filter(|it| !it.is_empty()).ok_or_else(|| node.error(text!(yaml_no_params)))
}

fn param(name: &str, node: &Node<'_>) -> Result<Param> {
    if !is_identifier(name) {
        return Err(node.error(text!(yaml_bad_name, name)));
    }
    if node.text().is_ok() {
        return Ok(Param::new(name, type_at(node)?));
    }
    let kind = type_at(&node.require("type")?)?;
    let mut param = Param::new(name, kind);
    param.is_grid |=
        kind.levels() == 2 && (node.get("rows").is_some() || node.get("cols").is_some());
    let sizes =
        if param.is_grid { ["rows", "cols", "item_length"] } else { ["length", "item_length", ""] };
    let mut keys = [&["type"], &sizes[..kind.levels()]].concat();
    keys.extend((kind.scalar != Scalar::Bool).then_some("values"));
    keys.extend(["cells", "square"].into_iter().filter(|_| param.is_grid));
    keys.extend((kind == Type { scalar: Scalar::Int, depth: 1 }).then_some("square_of"));
    node.allow_only(&keys)?;

    for (size, key) in param.sizes.iter_mut().zip(sizes) {
        let span = node.get(key).map(|node| range(&node, |it| whole(it)?.try_into().ok()));
        *size = span.transpose()?.map(|(least, most)| Span(least, most));
    }
    param.is_square = node.get("square").map_or(Ok(false), |it| it.truth())?;
    if param.is_square {
        let side = param.sizes[0].or(param.sizes[1]);
        param.sizes[..2].fill(side);
    }
    if let Some(node) = node.get("cells") {
        let (_, most) = range(&node, |it| usize::try_from(whole(it)?).ok())?;
        let least = param.sizes[..2]
            .iter()
            .map(|it| it.map_or(1, |it| it.0))
            .fold(1, usize::saturating_mul);
        if most < least {
            return Err(node.error(text!(yaml_too_few_cells, most, least)));
        }
        param.cells = Some(most);
    }
    if param.most_items() > MAX_ITEMS {
        return Err(node.error(text!(yaml_too_large, name, most = MAX_ITEMS)));
    }
    param.values = node.get("values").map(|node| values(&node, kind.scalar)).transpose()?;
    Ok(param)
}

fn values(node: &Node<'_>, scalar: Scalar) -> Result<Values> {
    if scalar.is_text() {
        let mut letters = String::new();
        for letter in node.text().map_err(|_| node.error(text!(yaml_bad_letters)))?.chars() {
            letters.extend(Some(letter).filter(|&it| !letters.contains(it)));
        }
        let is_usable = !letters.is_empty() && !letters.contains(char::is_control);
        return is_usable
            .then_some(Values::Letters(letters))
            .ok_or_else(|| node.error(text!(yaml_bad_letters)));
    }
    if scalar == Scalar::Double {
        let (least, most) = range(node, |it| it.parse().ok().filter(|it: &f64| it.is_finite()))?;
        return Ok(Values::Real(least, most));
    }
    match range(node, whole)? {
        (least, most)
            if scalar == Scalar::Int
                && [least, most].iter().any(|&it| i32::try_from(it).is_err()) =>
        {
            Err(node.error(text!(yaml_past_int)))
        }
        (least, most) => Ok(Values::Whole(least, most)),
    }
}

/// As people write them: `100000`, `100_000` or `1e5`.
fn whole(text: &str) -> Option<i64> {
    let text = text.replace('_', "");
    let real = text.parse().ok().filter(|it: &f64| it.fract() == 0.0 && it.abs() <= 9e18);
    text.parse().ok().or(real.map(|it| it as i64))
}

/// `[least, most]`, or one number for both.
fn range<T: PartialOrd + Copy + std::fmt::Display>(
    node: &Node<'_>,
    read: impl Fn(&str) -> Option<T>,
) -> Result<(T, T)> {
    let numbers: Option<Vec<_>> = node.items().iter().map(|it| read(&it.text().ok()?)).collect();
    match numbers.as_deref() {
        Some(&[only]) => Ok((only, only)),
        Some(&[least, most]) if least <= most => Ok((least, most)),
        Some(&[least, most]) => {
            Err(node.error(text!(yaml_backwards, key = node.key(), least, most)))
        }
        _ => Err(node.error(text!(yaml_bad_range, key = node.key()))),
    }
}
