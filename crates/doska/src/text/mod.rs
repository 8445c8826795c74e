//! Turning files into text, and the errors of reading it.
