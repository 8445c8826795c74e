//! Internal to doska: the practice site. This Rust interface may change in any release.
//!
//! Every request passes `guard`, which finds out who the `visitor` is. A handler in `routes` asks
//! the `site` for problems and history, and answers with markup from `view`. The judge's `jobs`
//! wait their turn in the `queue`.

mod assets;
mod connections;
mod entry;
mod gradebook;
mod guard;
mod hosts;
mod jobs;
mod listen;
mod queue;
mod refusal;
mod routes;
mod search;
mod server;
mod site;
mod tokens;
mod view;
mod visitor;

doska_words::catalogue!();

pub use server::{Options, Server, StartError};
