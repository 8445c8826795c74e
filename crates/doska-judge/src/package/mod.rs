//! The Kattis problem package format: a teacher's problems come in, and ours go out.
//!
//! `convert` brings other formats to it, `read` understands it, and `shelf` keeps what was understood.

mod add;
mod bounds;
pub(crate) mod checker;
pub(crate) mod compare;
pub(crate) mod conventions;
pub mod convert;
mod error;
mod export;
pub mod markup;
mod name;
mod open;
mod read;
mod shelf;
mod staging;
mod timing;
mod trial;

pub use add::{Addition, Terms, add, remove};
pub use error::PackageError;
pub use export::{Exported, export};
pub(crate) use name::same_name;
pub(crate) use open::built_in_as;
pub use open::{all_built_in, at_path, built_in};
pub(crate) use shelf::{added_names, held, listed};
