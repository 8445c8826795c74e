//! Points, and how numbers are written.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use super::CELL;

/// A position or an offset, with y pointing down. It prints as path data.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Point {
    pub(crate) const ORIGIN: Self = Self::new(0.0, 0.0);

    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn centre(row: impl Into<f64>, col: impl Into<f64>) -> Self {
        Self::new(col.into() + 0.5, row.into() + 0.5) * CELL
    }

    pub(crate) fn shifted(self, x: f64, y: f64) -> Self {
        self + Self::new(x, y)
    }

    pub(crate) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// This offset, cut or stretched to a length of 1.
    pub(crate) fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// This offset, turned by a right angle.
    pub(crate) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", tidy(self.x), tidy(self.y))
    }
}

/// Rounds to tenths, which no eye tells from the exact value. Adding 0 turns -0 into 0.
pub(super) fn tidy(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}
