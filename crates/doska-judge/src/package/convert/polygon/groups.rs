//! Polygon's points and groups.

use super::descriptor::{Descriptor, Test};
use crate::Text;
use crate::scoring::{Group, Total, Worth};

/// The name of the tests that are in no group.
const UNGROUPED: &str = "tests";

/// `None` if the problem has no points.
pub(super) fn scoring(
    descriptor: &Descriptor,
    checker_gives_points: bool,
) -> Result<Option<Group>, Text> {
    let Descriptor { tests, groups, .. } = descriptor;
    let mut points = tests.iter().map(|it| it.points).chain(groups.iter().map(|it| it.points));
    if !points.any(|it| it.is_some_and(|it| it > 0.0 || checker_gives_points)) {
        return Ok(None);
    }
    let mut waiting = Vec::<Group>::new();
    for test in tests {
        if waiting.iter().all(|it| it.name != group_of(test)) {
            waiting.push(group(descriptor, group_of(test)));
        }
    }
    // A group has to come after those that it depends on.
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |it: &Group| waiting.iter().all(|other| !it.requires.contains(&other.name));
        let next = waiting.iter().position(is_ready);
        let next = next.ok_or_else(|| text!(polygon_circle, group = waiting[0].name))?;
        ordered.push(waiting.remove(next));
    }
    Ok(Some(Group { groups: ordered, ..Group::default() }))
}

fn group_of(test: &Test) -> &str {
    test.group.as_deref().unwrap_or(UNGROUPED)
}

fn group(descriptor: &Descriptor, name: &str) -> Group {
    let members: Vec<_> = descriptor.tests.iter().filter(|it| group_of(it) == name).collect();
    let declared = descriptor.groups.iter().find(|it| it.name == name);
    let is_all_or_nothing = declared.is_some_and(|it| it.is_all_or_nothing);
    // Points may be given to the group alone.
    let own = declared.and_then(|it| it.points).filter(|it| *it > 0.0);
    let has_points = members.iter().any(|it| it.points > Some(0.0));
    let share = own.filter(|_| !has_points).map(|it| it / members.len() as f64);
    let worth = |test: &&Test| {
        let points = share.or(test.points).unwrap_or(0.0);
        Worth { test: test.name.clone(), points, if_rejected: 0.0 }
    };
    Group {
        name: name.to_owned(),
        is_shown: true,
        total: if is_all_or_nothing { Total::AllOrNothing } else { Total::Sum },
        max: own.filter(|_| is_all_or_nothing),
        stops_on_reject: is_all_or_nothing,
        requires: declared.map(|it| it.dependencies.clone()).unwrap_or_default(),
        tests: members.iter().map(worth).collect(),
        ..Group::default()
    }
}
