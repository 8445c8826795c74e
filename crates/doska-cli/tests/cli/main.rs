//! The command, run as a user runs it.

mod course;
mod docs;
mod fidelity;
mod formats;
mod frame;
mod functions;
mod history;
mod input;
mod knight;
mod machine;
mod othello;
mod packages;
mod pictures;
mod practice;
mod receive;
mod released;
mod serve;
mod snakes;
mod stress;
mod support;
mod transcript;
mod words;
