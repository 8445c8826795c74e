//! The format's default output validator.

use crate::Text;

/// Word by word, as the flags say.
#[derive(Debug, Default)]
pub(crate) struct Comparison {
    case_sensitive: bool,
    space_change_sensitive: bool,
    absolute_tolerance: Option<f64>,
    relative_tolerance: Option<f64>,
}

impl Comparison {
    /// Of two tolerances of a kind the later holds, so a group's flags override the problem's.
    pub(crate) fn new(flags: &[String]) -> Result<Self, Text> {
        let mut comparison = Self::default();
        let mut flags = flags.iter();
        while let Some(flag) = flags.next() {
            let mut tolerance = || {
                let value = flags.next().and_then(|word| number(word)).filter(|it| *it >= 0.0);
                value.ok_or_else(|| text!(comparison_needs_number, flag))
            };
            match flag.as_str() {
                "case_sensitive" => comparison.case_sensitive = true,
                "space_change_sensitive" => comparison.space_change_sensitive = true,
                "float_absolute_tolerance" => comparison.absolute_tolerance = Some(tolerance()?),
                "float_relative_tolerance" => comparison.relative_tolerance = Some(tolerance()?),
                "float_tolerance" => {
                    comparison.absolute_tolerance = Some(tolerance()?);
                    comparison.relative_tolerance = comparison.absolute_tolerance;
                }
                _ => return Err(unknown(flag)),
            }
        }
        Ok(comparison)
    }

    /// Checks the flags of one file, which may give each tolerance once.
    pub(crate) fn check(flags: &[String]) -> Result<(), Text> {
        Self::new(flags)?;
        for kind in ["float_absolute_tolerance", "float_relative_tolerance"] {
            if flags.iter().filter(|flag| *flag == kind || *flag == "float_tolerance").count() > 1 {
                return Err(text!(comparison_twice));
            }
        }
        Ok(())
    }

    pub(crate) fn accepts(&self, answer: &str, output: &str) -> bool {
        let (mut expected, mut given) = (self.tokens(answer), self.tokens(output));
        expected.all(|expected| given.next().is_some_and(|given| self.matches(expected, given)))
            && given.next().is_none()
    }

    /// The words, and the runs of white space if they count.
    fn tokens<'a>(&self, mut text: &'a str) -> impl Iterator<Item = &'a str> {
        let runs = std::iter::from_fn(move || {
            let in_space = is_space(text.chars().next()?);
            let end = text.find(|c| is_space(c) != in_space).unwrap_or(text.len());
            let run;
            (run, text) = text.split_at(end);
            Some(run)
        });
        runs.filter(|run| self.space_change_sensitive || !run.starts_with(is_space))
    }

    fn matches(&self, expected: &str, given: &str) -> bool {
        let (absolute, relative) = (self.absolute_tolerance, self.relative_tolerance);
        match absolute.or(relative).and_then(|_| number(expected)) {
            Some(expected) => number(given).is_some_and(|given| {
                let allowed = [absolute, relative.map(|share| share * expected.abs())];
                allowed.into_iter().flatten().any(|error| (given - expected).abs() <= error)
            }),
            None if self.case_sensitive => expected == given,
            None => expected.eq_ignore_ascii_case(given),
        }
    }
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t'..='\r')
}

/// `inf` and `nan` are plain words.
fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

fn unknown(flag: &str) -> Text {
    const FLAGS: &str = "case_sensitive, space_change_sensitive, float_tolerance, \
        float_absolute_tolerance, float_relative_tolerance";
    text!(comparison_no_flag, flag, flags = FLAGS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn comparison(flags: &str) -> Result<Comparison, Text> {
        Comparison::new(&flags.split_whitespace().map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn each_flag_accepts_and_rejects_what_the_format_says() {
        let both = "float_absolute_tolerance 0.5 float_relative_tolerance 0.25";
        let cases: [(&str, &str, &[&str], &[&str]); 11] = [
            ("", "Yes 1\n", &["\n yES\t\x0b\x0c\r1"], &["Yes", "Yes 1 1", "Yes 1.0", "Yes\u{a0}1"]),
            ("", "Да", &["Да\n"], &["да"]),
            ("", "", &[" \n"], &["0"]),
            ("case_sensitive", "Yes", &[" Yes\n"], &["yes"]),
            ("space_change_sensitive", "a b\n", &["A b\n"], &["a b", " a b\n", "a\tb\n", "a  b\n"]),
            ("float_absolute_tolerance 0.5", "100", &["100.5", "+9.95E1"], &["101", "a", "nan"]),
            ("float_relative_tolerance 0.25", "-8", &["-10", "-6."], &["-10.1", "8", "-inf"]),
            ("float_relative_tolerance 0.25", "0", &["-0.0", ".0"], &["1e-9", "0x0", "0,0"]),
            (both, "0 100", &["0.5 125"], &["0.6 100", "0 126"]),
            ("float_tolerance 0.25", "0 100 no", &["0.25 75 NO"], &["0.3 100 no", "0 100 0"]),
            ("float_tolerance 1", "inf nan", &["INF NaN"], &["infinity nan"]),
        ];
        for (flags, answer, right, wrong) in cases {
            let comparison = comparison(flags).unwrap();
            for output in right {
                assert!(comparison.accepts(answer, output), "{flags}: {output:?}");
            }
            for output in wrong {
                assert!(!comparison.accepts(answer, output), "{flags}: {output:?}");
            }
        }
    }

    #[test]
    fn bad_flags_are_refused() {
        for flags in ["exact", "float_tolerance", "float_tolerance x", "float_tolerance -1"] {
            assert!(comparison(flags).is_err(), "{flags}");
        }
    }
}
