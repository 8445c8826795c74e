use super::super::number;
use super::*;

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn line(values: impl IntoIterator<Item = usize>) -> String {
    values.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

/// Shrinks the first of 60 generated inputs that fails. Each candidate must be `valid`.
fn smallest(
    make: impl Fn(&mut Random) -> String,
    valid: impl Fn(&str) -> bool,
    fails: impl Fn(&str) -> bool,
) -> String {
    let seen: Vec<_> = (0..60).map(|seed| make(&mut Random::new(seed))).collect();
    let seen: Vec<_> = seen.iter().map(String::as_str).collect();
    let failing = seen.iter().find(|text| fails(text)).unwrap();
    shrink(&seen, failing, false, &mut |text| {
        assert!(valid(text), "{text}");
        Some(fails(text))
    })
}

#[test]
fn values_stay_in_the_range_that_was_seen() {
    let make = |random: &mut Random| {
        let length = random.within(20..=40);
        format!("{length}\n{}", line((0..length).map(|_| random.within(100..=199))))
    };
    let valid = |text: &str| {
        let all = numbers(text);
        all[0] as usize == all.len() - 1 && all[1..].iter().all(|it| (100..200).contains(it))
    };
    let falls = |text: &str| !numbers(text)[1..].is_sorted();
    assert_eq!(smallest(make, valid, falls), "2\n101 100\n");
}

#[test]
fn a_permutation_stays_one() {
    let make = |random: &mut Random| {
        let mut values: Vec<_> = (1..=random.within(20..=40)).collect();
        random.shuffle(&mut values);
        format!("{}\n{}", values.len(), line(values))
    };
    let valid = |text: &str| {
        let mut all = numbers(text);
        all[1..].sort_unstable();
        all[1..].iter().copied().eq(1..=all[0])
    };
    let has_peak =
        |text: &str| numbers(text)[1..].windows(3).any(|it| it[0] < it[1] && it[1] > it[2]);
    assert!(["3\n1 3 2\n", "3\n2 3 1\n"].contains(&&*smallest(make, valid, has_peak)));
}

#[test]
fn a_tree_stays_a_tree() {
    let make = |random: &mut Random| {
        let mut names: Vec<_> = (1..=random.within(20..=40)).collect();
        random.shuffle(&mut names);
        let edges: String =
            (1..names.len()).map(|to| line([names[random.index(to)], names[to]])).collect();
        format!("{}\n{edges}", names.len())
    };
    let valid = |text: &str| {
        let all: Vec<_> = numbers(text).into_iter().map(|it| it as usize).collect();
        let edges: Vec<_> = all[1..].chunks(2).map(|it| (it[0], it[1])).collect();
        all.iter().all(|it| (1..=all[0]).contains(it))
            && edges.len() + 1 == all[0]
            && super::super::graph::is_connected(all[0], &edges)
    };
    let branches = |text: &str| {
        let ends = &numbers(text)[1..];
        ends.iter().any(|end| ends.iter().filter(|it| *it == end).count() >= 3)
    };
    assert!(smallest(make, valid, branches).starts_with("4\n"));
}

#[test]
fn one_case_is_left_of_many() {
    let make = |random: &mut Random| {
        let cases = random.within(5..=9);
        let mut case = || {
            let (rows, cols) = (random.within(5..=8), random.within(5..=8));
            let row = |_| (0..cols).map(|_| random.one_of(&['.', '#'])).collect::<String>() + "\n";
            format!("{rows} {cols}\n{}", (0..rows).map(row).collect::<String>())
        };
        format!("{cases}\n{}", (0..cases).map(|_| case()).collect::<String>())
    };
    assert_eq!(smallest(make, |_| true, |text| text.contains("#.#")), "1\n1 3\n#.#\n");
}

#[test]
fn copies_shrink_together_and_decimals_are_rounded() {
    let thrice = |text: &str| text.trim() == text[..text.len() / 3].repeat(3);
    let failing = "hello".repeat(3) + "\n";
    assert_eq!(
        shrink(&[], &failing, true, &mut |it| Some(thrice(it) && it.contains('o'))),
        "ooo\n"
    );
    let is_between = |word: &str| {
        number::parse(word).is_some_and(|it| it > 2 * number::ONE && it < 3 * number::ONE)
    };
    let smallest = shrink(&[], "2.718281828\n", true, &mut |it| Some(is_between(it.trim())));
    assert_eq!(smallest.len(), "2.7\n".len());
}

#[test]
fn any_text_can_be_shrunk_and_the_search_can_be_ended() {
    let words = [
        "0",
        "1",
        "2",
        "3",
        "-1",
        "2.5",
        "ab",
        "я",
        "#.",
        "\n",
        "\n",
        "\n",
        "\r\n",
        "9999999999999999999",
    ];
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let text: Vec<_> = (0..random.index(16)).map(|_| random.one_of(&words)).collect();
        let (text, mut tries) = (text.join(" "), 0..40);
        let mut best = text.clone();
        let smallest = shrink(&[], &text, seed % 2 == 0, &mut |candidate| {
            let fails = tries.next().map(|_| random.percent(30))?;
            best = if fails { candidate.to_owned() } else { best.clone() };
            Some(fails)
        });
        assert_eq!(smallest, best);
    }
}
