//! `conventions.yaml`: what a converted package needs and the Kattis format cannot say.

use serde::{Deserialize, Serialize};

use super::checker::Convention;
use crate::scoring::Group;

pub(crate) const FILE: &str = "conventions.yaml";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Conventions {
    /// Of the output validator and the input validators.
    pub(crate) validators: Convention,
    /// The output validator only compares, so there is one right answer.
    pub(crate) has_one_answer: bool,
    /// Solutions may use these in place of standard input and output.
    pub(crate) input_file: Option<String>,
    pub(crate) output_file: Option<String>,
    /// The checker's points are hundredths of a test's worth.
    pub(crate) points_are_percent: bool,
    pub(crate) scoring: Option<Group>,
}
