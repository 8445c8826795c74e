//! The knight's tour, on rectangles and on boards with walls.
