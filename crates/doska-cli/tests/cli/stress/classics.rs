//! The mistakes of `classics.py`, found and shrunk with no validator, and then validated.

use super::found;
use crate::support::Desk;

const CLASSICS: &str = include_str!("classics.py");

/// The smallest input for each mistake.
fn smallest_inputs(inputs: &str) -> Vec<(&'static str, String)> {
    let names = CLASSICS.lines().filter_map(|line| line.strip_prefix("class ")?.strip_suffix(':'));
    let smallest = |name| {
        let desk = Desk::new();
        desk.write("classics.py", CLASSICS);
        let program = |file, line: &str| {
            desk.write(file, format!("from classics import *\n{}", line.replace('@', name)))
        };
        program("gen.py", "generate(@)");
        program("right.py", "print(@.right(read()))");
        program("wrong.py", "print(@.wrong(read()))");
        program("valid.py", "assert @.valid(read())");
        program(
            "files.py",
            "print(@.sample, file=open('sample.in', 'w'))\nprint(getattr(@, 'in_c', ''), end='')",
        );
        let in_c = desk.shell("python3 files.py").answer();
        desk.write("wrong.c", &in_c);
        let wrong = if in_c.is_empty() { "wrong.py" } else { "wrong.c" };
        let report = found(&desk, &format!("{wrong} --against right.py {inputs} --seconds 60"));
        let input = report["smallest"]["input"].as_str().unwrap().to_owned();
        assert_eq!(report["verdict"], "WA", "{name}: {report}");
        assert_eq!(desk.shell("python3 valid.py < wrong-1.in").code, 0, "{name}: {input}");
        println!("{name}: {} bytes to {input:?}", report["found"]["input"].as_str().unwrap().len());
        (name, input)
    };
    names.map(smallest).collect()
}

fn assert_small(inputs: &[(&str, String)]) {
    let mut sizes: Vec<_> = inputs.iter().map(|(_, input)| input.len()).collect();
    sizes.sort_unstable();
    assert!(
        sizes.len() >= 15 && sizes[sizes.len() / 2] <= 20 && sizes[sizes.len() - 1] <= 40,
        "{inputs:?}"
    );
}

#[test]
fn large_inputs_of_a_generator_become_small_and_stay_valid() {
    assert_small(&smallest_inputs("--generator gen.py"));
}

#[test]
fn one_sample_is_enough_to_find_each_mistake() {
    assert_small(&smallest_inputs("--like sample.in"));
}
