//! Coordinates inside a piece, and how they map to those around it.

/// A square or a direction. It may lie outside its piece; every side fits in an `i32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Point {
    pub(super) row: i32,
    pub(super) col: i32,
}

impl Point {
    pub(super) const UP: Self = Self::new(-1, 0);
    pub(super) const DOWN: Self = Self::new(1, 0);
    pub(super) const LEFT: Self = Self::new(0, -1);
    pub(super) const RIGHT: Self = Self::new(0, 1);

    pub(super) const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[inline]
    fn dot(self, other: Self) -> i32 {
        self.row * other.row + self.col * other.col
    }
}

/// A shift with a turn or a mirror: where a piece's top left square lies, and where its own "down"
/// and "right" point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    origin: Point,
    down: Point,
    right: Point,
}

impl Frame {
    /// A plain shift.
    pub(super) const fn at(origin: Point) -> Self {
        Self { origin, down: Point::DOWN, right: Point::RIGHT }
    }

    /// The two frames, one for each corner, of a chain that leaves a block towards `side`.
    ///
    /// In its own frame a chain always runs to the right, and hangs on the top corner.
    pub(super) fn beside(rows: i32, cols: i32, side: Point) -> [Self; 2] {
        let (row, col) =
            (if side.row > 0 { rows } else { -1 }, if side.col > 0 { cols } else { -1 });
        let corners = match side.row {
            0 => [(Point::new(0, col), Point::DOWN), (Point::new(rows - 1, col), Point::UP)],
            _ => [(Point::new(row, 0), Point::RIGHT), (Point::new(row, cols - 1), Point::LEFT)],
        };
        corners.map(|(origin, down)| Self { origin, down, right: side })
    }

    /// The edge of the block that a chain in this frame replaces, corner first.
    pub(super) fn hook(self) -> [Point; 2] {
        [self.place(Point::new(0, -1)), self.place(Point::new(2, -2))]
    }

    /// From the piece's coordinates to the outer ones.
    #[inline]
    pub(super) fn place(self, point: Point) -> Point {
        let offset = self.turn(point);
        Point::new(self.origin.row + offset.row, self.origin.col + offset.col)
    }

    /// From the outer coordinates to the piece's.
    #[inline]
    pub(super) fn locate(self, point: Point) -> Point {
        let offset = Point::new(point.row - self.origin.row, point.col - self.origin.col);
        Point::new(offset.dot(self.down), offset.dot(self.right))
    }

    /// The frame of a piece that lies at `inner` within this one.
    #[inline]
    pub(super) fn nest(self, inner: Self) -> Self {
        let (down, right) = (self.turn(inner.down), self.turn(inner.right));
        Self { origin: self.place(inner.origin), down, right }
    }

    #[inline]
    fn turn(self, point: Point) -> Point {
        // One test that a loop can hoist saves half of the multiplications.
        if self.down.col == 0 {
            Point::new(point.row * self.down.row, point.col * self.right.col)
        } else {
            Point::new(point.col * self.right.row, point.row * self.down.col)
        }
    }
}
