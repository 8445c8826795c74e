//! Whether a test costs more, in time or in memory, when its package is large.

use super::desk::{Desk, least};
use crate::process;
use crate::table::Table;

const TEST_BYTES: usize = 100_000;
const COUNTS_BYTES: &str = r#"#include <stdio.h>
int main(void) {
    static char input[1 << 20];
    printf("%zu\n", fread(input, 1, sizeof input, stdin));
}"#;

pub(super) fn run(table: &mut Table, desk: &Desk) {
    let file = desk.write("bytes.c", COUNTS_BYTES);
    let [few, many] = [500, 2000].map(|tests| {
        let id = add(desk, tests);
        desk.run(&id, &file);
        least(2, |_| desk.submit(&id, &file).usage.cpu) / tests as f64
    });
    table.speed("Submit, one of 2,000 tests of 100 KB", many, ("one of 500", few), Some(0.8));
    let peak = process::peak_megabytes(desk.doska().args(["submit", "bytes-2000"]).arg(file));
    table.memory("Submit, peak memory on that package of 200 MB", peak, 50.0);
}

fn add(desk: &Desk, tests: usize) -> String {
    let id = format!("bytes-{tests}");
    desk.write(&format!("{id}/problem.yaml"), "name: Bytes\n");
    desk.write(&format!("{id}/problem_statement/problem.en.md"), "Count the bytes.\n");
    for number in 0..tests {
        let name = format!("{id}/data/{}/{number}", if number == 0 { "sample" } else { "secret" });
        desk.write(&format!("{name}.in"), format!("{number:09}\n").repeat(TEST_BYTES / 10));
        desk.write(&format!("{name}.ans"), format!("{TEST_BYTES}\n"));
    }
    process::usage(desk.doska().args(["add", &id]));
    id
}
