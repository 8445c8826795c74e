//! Markup. maud escapes every value, so anybody's text stays text.

pub(crate) mod about;
mod case;
pub(crate) mod description;
pub(crate) mod gradebook;
pub(crate) mod history;
mod icon;
pub(crate) mod markdown;
mod page;
pub(crate) mod parts;
pub(crate) mod playground;
pub(crate) mod report;
pub(crate) mod review;
mod rows;
mod score;
pub(crate) mod submission;
pub(crate) mod workspace;

pub(crate) use icon::Icon;
pub(crate) use page::{Html, Page};
use rows::in_rows;
