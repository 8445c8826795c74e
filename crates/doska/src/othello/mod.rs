//! Othello: legal moves, play and game records.
