//! Snakes and ladders: the fewest throws to the last square.
