//! The suggested order, the next problem, and names that a user has taken already.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::Desk;

const SUM: &str = "print(sum(map(int, input().split())))";

fn reference(id: &str) -> Vec<u8> {
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("../doska-judge/problems");
    fs::read(problems.join(id).join("submissions/accepted/reference.py")).unwrap()
}

fn listed(desk: &Desk) -> Vec<Value> {
    let lines = desk.doska("problems --json", "").answer();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn row(desk: &Desk, id: &str) -> Value {
    listed(desk).into_iter().find(|row| row["id"] == id).unwrap_or_default()
}

/// A package named `folder` that adds two numbers, and a solution to each problem of that name.
fn desk_with_package(folder: &str) -> Desk {
    let desk = Desk::new();
    desk.write(&format!("{folder}/problem.yaml"), "name: Sum\n");
    desk.write(&format!("{folder}/statement/problem.en.md"), "Add.\n");
    desk.write(&format!("{folder}/data/secret/1.in"), "1 2\n");
    desk.write(&format!("{folder}/data/secret/1.ans"), "3\n");
    desk.write("sum.py", SUM);
    desk.write("ours.py", reference("one-repaint"));
    desk
}

#[test]
fn the_list_goes_from_easy_to_hard_and_json_keeps_the_released_rows_first() {
    let desk = Desk::new();
    let mut rows = listed(&desk);
    let ids: Vec<_> = rows.iter().map(|row| row["id"].as_str().unwrap()).collect();
    assert_eq!(ids[..4], ["snakes", "othello", "knight", "knight-walls"]);
    for row in &rows {
        assert!(row["similar"].as_array().is_some_and(|it| !it.is_empty()), "{row}");
    }
    rows.sort_by_key(|row| row["order"].as_u64());
    let level =
        |row: &Value| ["easy", "medium", "hard"].iter().position(|it| row["difficulty"] == *it);
    assert!(rows.iter().all(|row| level(row).is_some()) && rows.is_sorted_by_key(level));

    let table = desk.doska("problems", "").answer();
    let shown = table.lines().skip_while(|line| !line.starts_with("Problem")).skip(1);
    let shown: Vec<_> = shown.map(|line| line.split(' ').next()).collect();
    assert_eq!(shown, Vec::from_iter(rows.iter().map(|row| row["id"].as_str())));
}

#[test]
fn accepted_offers_the_next_problem_and_counts_as_progress() {
    let desk = Desk::new();
    desk.write("a.py", "def solve(grid): return True");
    assert!(!desk.doska("submit one-repaint a.py", "").stdout.contains("Next"));
    assert!(desk.doska("problems", "").answer().contains("`doska show one-repaint`"));

    desk.write("a.py", reference("one-repaint"));
    assert!(
        desk.doska("submit one-repaint a.py", "").answer().ends_with("`doska show othello`.\n")
    );
    let table = desk.doska("problems", "").answer();
    assert!(table.starts_with("You have solved 1 of 14") && table.contains("`doska show othello`"));
}

#[test]
fn an_added_problem_takes_our_name_and_each_keeps_its_own_history() {
    let desk = desk_with_package("One-Repaint");
    desk.doska("submit one-repaint ours.py", "").answer();
    desk.doska("add One-Repaint", "").answer();
    assert_eq!(row(&desk, "One-Repaint")["tried"], false);
    assert_eq!(row(&desk, "doska-one-repaint")["solved"], true);
    assert_eq!(row(&desk, "one-repaint"), Value::Null);
    assert!(
        row(&desk, "othello")["similar"].as_array().unwrap().contains(&json!("doska-one-repaint"))
    );

    desk.doska("submit one-repaint sum.py", "").answer();
    desk.doska("submit doska-one-repaint ours.py", "").answer();
    assert_eq!(row(&desk, "One-Repaint")["submissions"], 1);
    assert_eq!(row(&desk, "doska-one-repaint")["submissions"], 2);

    assert!(desk.doska("add One-Repaint", "").refusal().contains("--replace"));
    desk.doska("add One-Repaint --name doska-one-repaint", "").answer();
    assert_eq!(row(&desk, "doska-doska-one-repaint")["submissions"], 2);
    assert!(desk.doska("add One-Repaint --name snakes", "").refusal().contains("built-in"));
}

#[test]
fn what_a_release_left_under_our_name_does_not_solve_ours() {
    let desk = desk_with_package("islands");
    desk.doska("add islands", "").answer();
    // The release knew a problem by its bare name.
    let summary = desk.path("home/problems/islands/summary.json");
    let mut fields: Value = serde_json::from_slice(&fs::read(&summary).unwrap()).unwrap();
    fields.as_object_mut().unwrap().remove("key").unwrap();
    fs::write(summary, fields.to_string()).unwrap();
    desk.doska("submit islands sum.py", "").answer();
    assert_eq!(row(&desk, "islands")["solved"], true);
    assert_eq!(row(&desk, "doska-islands")["tried"], false);

    fs::remove_dir_all(desk.path("home/problems/islands")).unwrap();
    let ours = row(&desk, "islands");
    assert_eq!((&ours["difficulty"], &ours["tried"]), (&json!("medium"), &json!(false)));
    assert_eq!(desk.doska("history --source 1", "").answer(), SUM);
}
