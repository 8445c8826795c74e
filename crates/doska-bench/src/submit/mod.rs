//! What Run and Submit cost, as whole commands with all that they start.

mod course;
mod desk;
mod languages;
mod package;

use crate::table::Table;

pub(crate) fn run(table: &mut Table) {
    let desk = desk::Desk::new();
    course::beside_the_release(table, &desk);
    languages::starts(table, &desk);
    languages::builds(table, &desk);
    languages::each(table, &desk);
    package::run(table, &desk);
    course::each_problem(table, &desk);
}
