//! Which files of a folder are tests, and which answer goes with which input.

use std::collections::{BTreeMap, BTreeSet};

use super::tree::Tree;
use crate::package::error::Result;

#[derive(Debug, PartialEq)]
pub(super) struct Pair {
    /// The input's path, with no extension.
    pub(super) name: String,
    pub(super) input: String,
    pub(super) answer: String,
}

/// What a file's name says that it is, in lower case.
#[derive(PartialEq)]
enum Role {
    /// With the names that its answer may have, the best first.
    Input(Vec<String>),
    /// `NN` and `input.txt` are common names of other things too.
    InputIfAnswered(String),
    /// With the name that its input should have.
    Answer(String),
    Other,
}

pub(super) fn has_tests(tree: &Tree) -> bool {
    let is_test = |file: &String| matches!(role(file), Role::Input(_) | Role::Answer(_));
    tree.files().is_ok_and(|files| files.iter().any(is_test) || !matched(&files).0.is_empty())
}

/// The tests, in the order of their numbers. Half of a test is refused, since it would never be run.
pub(super) fn pairs(tree: &Tree) -> Result<Vec<Pair>> {
    let (mut pairs, strays) = matched(&tree.files()?);
    if let Some((file, role)) = strays.into_iter().next() {
        let cause = match role {
            Role::Input(names) => text!(tests_no_answer, missing = names[0]),
            Role::InputIfAnswered(missing) => text!(tests_no_answer, missing),
            Role::Answer(missing) => text!(tests_no_input, missing),
            Role::Other => unreachable!("it is no half of a test"),
        };
        return Err(tree.error(&file, cause));
    }
    pairs.sort_by_cached_key(|pair| natural(&pair.name));
    Ok(pairs)
}

fn matched(files: &[String]) -> (Vec<Pair>, Vec<(String, Role)>) {
    let by_lower: BTreeMap<_, _> = files.iter().map(|it| (it.to_lowercase(), it)).collect();
    let (mut pairs, mut used) = (Vec::new(), BTreeSet::new());
    for input in files {
        let names = match role(input) {
            Role::Input(names) => names,
            Role::InputIfAnswered(name) => vec![name],
            _ => continue,
        };
        let answers: Vec<_> = names.iter().filter_map(|name| by_lower.get(name).copied()).collect();
        let Some(&answer) = answers.first() else { continue };
        used.extend(answers.into_iter().chain([input]));
        let name = input.rsplit_once('.').filter(|(_, it)| !it.contains('/')).map(|(it, _)| it);
        let name = name.unwrap_or(input).to_owned();
        pairs.push(Pair { name, input: input.clone(), answer: answer.clone() });
    }
    let folder = |file: &str| file.rsplit_once('/').unwrap_or_default().0.to_owned();
    let numbered = pairs.iter().filter(|it| it.name == it.input);
    let numbered: BTreeSet<_> = numbered.map(|it| folder(&it.input)).collect();
    let strays = files.iter().filter(|it| !used.contains(it)).map(|it| (it.clone(), role(it)));
    let strays = strays.filter(|(file, role)| match role {
        Role::InputIfAnswered(_) => !file.contains('.') && numbered.contains(&folder(file)),
        other => *other != Role::Other,
    });
    (pairs, strays.collect())
}

fn role(file: &str) -> Role {
    let file = file.to_lowercase();
    let name = file.rsplit('/').next().unwrap_or(&file);
    let folder = &file[..file.len() - name.len()];
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let number = |word| {
        stem.strip_prefix(word)
            .filter(|it: &&str| is_number(it.trim_start_matches(['_', '-', '.'])))
    };
    // HackerRank keeps the two in folders of their own.
    let beside = |from: &str, to: &str| folder.strip_suffix(from).map(|it| format!("{it}{to}"));
    match (extension, number("input"), number("output")) {
        ("in", ..) => Role::Input(["ans", "out"].map(|it| format!("{folder}{stem}.{it}")).into()),
        // What a compiler leaves.
        ("out", ..) if stem == "a" => Role::Other,
        ("ans" | "out", ..) => Role::Answer(format!("{folder}{stem}.in")),
        ("a", ..) if is_number(stem) => Role::Answer(format!("{folder}{stem}")),
        ("", ..) if is_number(stem) => Role::InputIfAnswered(format!("{file}.a")),
        ("txt", ..) if stem == "input" => Role::InputIfAnswered(format!("{folder}output.txt")),
        ("txt", Some(number), _) => {
            let folders = [folder.to_owned()].into_iter().chain(beside("input/", "output/"));
            Role::Input(folders.map(|it| format!("{it}output{number}.txt")).collect())
        }
        ("txt", _, Some(number)) => Role::Answer(format!("{folder}input{number}.txt")),
        _ => Role::Other,
    }
}

/// A key under which `9` comes before `10`.
fn natural(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let key = |run: &[u8]| match run {
        [b'0'..=b'9', ..] => {
            let digits: Vec<_> = run.iter().copied().skip_while(|&it| it == b'0').collect();
            (digits.len(), digits)
        }
        _ => (usize::MAX, run.to_vec()),
    };
    runs.map(key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(files: &str) -> (String, String) {
        let (mut pairs, strays) = matched(&Vec::from_iter(files.split(' ').map(String::from)));
        pairs.sort_by_key(|pair| natural(&pair.name));
        let pairs: Vec<_> = pairs.iter().map(|it| format!("{}={}", it.input, it.answer)).collect();
        (pairs.join(" "), Vec::from_iter(strays.into_iter().map(|(file, _)| file)).join(" "))
    }

    #[test]
    fn every_layout_is_paired_in_the_order_of_its_numbers() {
        for (files, pairs) in [
            ("10.in 10.out 9.IN 9.ANS 9.out a.out sol.py", "9.IN=9.ANS 10.in=10.out"),
            ("t/01 t/01.a t/100 t/100.a t/20 t/20.a 2024", "t/01=t/01.a t/20=t/20.a t/100=t/100.a"),
            ("input1.txt output1.txt input.txt", "input1.txt=output1.txt"),
            ("input/input0.txt output/output0.txt", "input/input0.txt=output/output0.txt"),
            ("1/input.txt 1/output.txt a.in a.out", "1/input.txt=1/output.txt a.in=a.out"),
        ] {
            assert_eq!(read(files), (pairs.to_owned(), String::new()));
        }
    }

    #[test]
    fn half_a_test_is_noticed() {
        let (_, strays) = read("01 01.a 02 03.a b.in c.ans input4.txt output5.txt");
        assert_eq!(strays, "02 03.a b.in c.ans input4.txt output5.txt");
    }
}
