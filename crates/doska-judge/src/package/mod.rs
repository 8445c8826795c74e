//! The Kattis problem package format: a teacher's problems come in, and ours go out.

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

pub use add::{Addition, add};
pub use error::PackageError;
pub use export::{Exported, export};
pub(crate) use name::same_name;
pub use open::{all_built_in, at_path, built_in};
pub(crate) use shelf::{added_names, held, listed};
