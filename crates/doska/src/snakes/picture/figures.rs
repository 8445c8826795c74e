//! A snake, a ladder and the small signs on squares.

use std::cmp::Ordering;
use std::f64::consts::PI;

use crate::picture::colours::{BLUE, INK, PAPER};
use crate::picture::shapes::{circle, fill, path, stroke, through};
use crate::picture::{CELL, Point};

pub(super) const WOOD: &str = "#8a5210";
pub(super) const GREEN: &str = "#17634a";
const SKIN: &str = "#5db592";

pub(super) fn ladder(foot: Point, top: Point) -> String {
    let side = (top - foot).unit().turned() * 5.0;
    let rungs = ((top - foot).length() / 11.0).round().max(2.0);
    let mut data = through([foot + side, top + side]) + &through([foot - side, top - side]);
    for rung in 0..rungs as u32 {
        let middle = foot + (top - foot) * ((f64::from(rung) + 0.5) / rungs);
        data += &through([middle - side, middle + side]);
    }
    path(&data, &stroke(WOOD, 2.0))
}

/// A body that winds from the head and thins to the tip of the tail.
pub(super) fn snake(head: Point, tail: Point) -> String {
    let length = (tail - head).length();
    let bends = (length / (0.9 * CELL)).round().max(2.0);
    let sway = (tail - head).unit().turned() * (length / 14.0).min(7.0);
    let spine = |along: f64| head + (tail - head) * along + sway * (along * bends * PI).sin();

    let steps = bends as u32 * 8;
    let flank = |step: u32, side: f64| {
        let along = f64::from(step) / f64::from(steps);
        let outwards = (spine(along + 0.001) - spine(along)).unit().turned() * side;
        spine(along) + outwards * (0.3 + 3.7 * (1.0 - along * along * along))
    };
    let there = (0..=steps).map(|step| flank(step, 1.0));
    let back = (0..=steps).rev().map(|step| flank(step, -1.0));

    let ahead = (head - spine(0.001)).unit();
    let at = |forwards: f64, aside: f64| head + ahead * forwards + ahead.turned() * aside;
    let skull = format!(
        "M{}C{} {} {}C{} {} {}",
        at(-7.0, 3.8),
        at(-3.0, 9.0),
        at(8.0, 5.0),
        at(8.0, 0.0),
        at(8.0, -5.0),
        at(-3.0, -9.0),
        at(-7.0, -3.8)
    );
    let tongue = through([at(8.0, 0.0), at(11.0, 0.0), at(13.5, 2.0)])
        + &through([at(11.0, 0.0), at(13.5, -2.0)]);
    let skin = fill(SKIN) + &stroke(GREEN, 1.2);
    path(&(through(there.chain(back)) + "z"), &skin)
        + &path(&tongue, &stroke(GREEN, 1.0))
        + &path(&skull, &skin)
        + &circle(at(2.0, 2.6), 1.2, &fill(INK))
        + &circle(at(2.0, -2.6), 1.2, &fill(INK))
}

/// Path data for the sign of a jump that goes up, goes down or stays.
pub(super) fn pointer(at: Point, size: f64, way: Ordering) -> String {
    let corners: &[(f64, f64)] = match way {
        Ordering::Greater => &[(-1.0, 0.9), (0.0, -1.0), (1.0, 0.9)],
        Ordering::Less => &[(-1.0, -0.9), (0.0, 1.0), (1.0, -0.9)],
        Ordering::Equal => &[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    };
    through(corners.iter().map(|&(x, y)| at + Point::new(x, y) * size)) + "z"
}

pub(super) fn pawn(at: Point) -> String {
    let paint = fill(BLUE) + &stroke(PAPER, 1.2);
    path(&format!("M{}q5-4 5-14h6q0 10 5 14z", at.shifted(-8.0, 11.0)), &paint)
        + &circle(at.shifted(0.0, -5.0), 5.5, &paint)
}

pub(super) fn flag(at: Point) -> String {
    path(
        &format!("M{}v-19l11 4.5-11 4.5", at.shifted(-4.0, 10.0)),
        &(fill(INK) + &stroke(INK, 1.6)),
    )
}
