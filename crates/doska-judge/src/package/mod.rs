//! The Kattis problem package format: a teacher's problems come in, and ours go out.
//!
//! A package is understood once, when it is added. What was understood is stored beside a copy of
//! it, so a later release opens the problem without having to agree on what the package means.

mod add;
mod added;
mod bounds;
pub(crate) mod checker;
pub(crate) mod compare;
pub(crate) mod conventions;
pub mod convert;
mod error;
mod export;
pub mod markup;
mod name;
mod read;
mod staging;
mod stored;
mod validator;

pub use add::{Addition, add};
pub(crate) use added::added_problems;
pub use error::PackageError;
pub use export::{Exported, export};
pub(crate) use name::same_name;
