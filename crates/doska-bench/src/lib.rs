//! The benchmark: each row measures doska beside a peer in the same run. Internal.

// The benchmark runs on the boards that the engine is tested on.
#[cfg(target_os = "linux")]
mod class;
#[path = "../../doska/tests/knight_walls/families/mod.rs"]
mod families;
mod judge;
mod knight;
mod measure;
mod othello;
mod process;
mod python;
mod snakes;
mod stress;
#[cfg(target_os = "linux")]
mod submit;
mod table;
mod walls;

use table::Table;

/// The Rust examples of the manual run here, since a published crate cannot reach its pages.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../../README.md")]
    struct Readme;
    #[doc = include_str!("../../../docs/snakes.md")]
    struct Snakes;
    #[doc = include_str!("../../../docs/knight.md")]
    struct Knight;
    #[doc = include_str!("../../../docs/othello.md")]
    struct Othello;
}

/// Adds a group's rows to the table.
type Group = fn(&mut Table);

const GROUPS: &[(&str, Group)] = &[
    ("snakes", snakes::run),
    ("knight", knight::run),
    ("walls", walls::run),
    ("othello", othello::run),
    ("judge", judge::run),
    #[cfg(target_os = "linux")]
    ("submit", submit::run),
    #[cfg(target_os = "linux")]
    ("class", class::run),
    ("stress", stress::run),
    ("python", python::run),
];

/// Runs the named groups, or all, and prints a Markdown table. Returns whether all targets held.
pub fn run(names: &[String]) -> Result<bool, String> {
    if let [flag, file] = names
        && flag == snakes::PEER_FLAG
    {
        snakes::solve_with_serde_json(file);
        return Ok(true);
    }
    let known: Vec<_> = GROUPS.iter().map(|(name, _)| *name).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(format!("no group is named {name:?}; there are: {}", known.join(", ")));
    }
    let mut table = Table::start();
    for (name, group) in GROUPS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            group(&mut table);
        }
    }
    Ok(table.all_met())
}
