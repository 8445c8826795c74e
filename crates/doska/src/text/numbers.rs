//! Rows of whole numbers.

use super::chars::{is_minus, is_padding, split_while};
use super::{Excerpt, Fault, MAX_DIGITS, Reading, fault};

/// The cells of a row, split at `delimiter` and at spaces. An empty cell is an empty slice.
pub(crate) fn cells(row: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> + Clone {
    let is_delimiter = move |c| Some(c) == delimiter;
    let is_gap = move |c| !is_delimiter(c) && is_padding(c);
    let mut rest = Some(row).filter(|row| delimiter.is_some() || !row.chars().all(is_gap));
    std::iter::from_fn(move || {
        let start = rest?.trim_start_matches(is_gap);
        let (cell, after) =
            split_while(start, |c| c.is_ascii_digit() || !(is_delimiter(c) || is_padding(c)));
        let after = after.trim_start_matches(is_gap);
        rest = after.strip_prefix(is_delimiter).or((!after.is_empty()).then_some(after));
        Some(cell)
    })
}

/// The cells of a row in a list, where a comma may follow the last.
pub(crate) fn list_cells(row: &str) -> impl Iterator<Item = &str> + Clone {
    let row = without_last_comma(row);
    cells(row, row.contains(',').then_some(','))
}

pub(crate) fn without_last_comma(row: &str) -> &str {
    row.trim_end().strip_suffix(',').unwrap_or(row)
}

/// Whether `cell` starts as a number does.
pub(crate) fn starts_as_number(cell: &str) -> bool {
    split_sign(cell).1.starts_with(|c: char| c.is_ascii_digit())
}

/// Reads a whole number, also as floats are printed: `-1.0`, `-1,00`, `-1.`, `1.400e+01`.
pub(crate) fn parse(cell: &str) -> Reading<'_, i64> {
    let (sign, unsigned) = split_sign(cell);
    let (whole, rest) = digits(unsigned);
    if whole.len() > MAX_DIGITS {
        return Err(fault!(Limit, too_many_digits, limit = MAX_DIGITS).at(cell));
    }
    let (fraction, rest) = rest.strip_prefix(['.', ',']).map_or(("", rest), digits);
    let exponent = match rest.strip_prefix(['e', 'E']) {
        Some(exponent) => exponent.parse().ok(),
        None => rest.is_empty().then_some(0),
    };
    let Some(exponent) = exponent.filter(|_| !whole.is_empty()) else {
        return Err(not_a_number(cell).at(cell));
    };
    // `1,000` may be a thousand, and `1.23E+07` has lost its last digits.
    let is_thousands = sign > 0 && unsigned.ends_with(",000");
    let exact = fraction
        .split_at_checked(exponent)
        .filter(|(_, zeros)| !is_thousands && zeros.bytes().all(|digit| digit == b'0'));
    let Some((shifted, _)) = exact else {
        return Err(fault!(Syntax, not_whole, found = Excerpt::new(cell)).at(cell));
    };
    let append = |value: i64, digit: u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    match whole.bytes().chain(shifted.bytes()).try_fold(0, append) {
        Some(value) => Ok(sign * value),
        None => Err(fault!(Limit, number_too_large, found = Excerpt::new(cell)).at(cell)),
    }
}

/// Up to nine digits, which cannot overflow, and what follows them.
pub(crate) fn short(bytes: &[u8]) -> Option<(u32, &[u8])> {
    let digits = bytes.iter().take(9).take_while(|byte| byte.is_ascii_digit());
    let (value, len) =
        digits.fold((0, 0), |(value, len), digit| (10 * value + u32::from(digit - b'0'), len + 1));
    (len > 0).then_some((value, &bytes[len..]))
}

fn not_a_number(cell: &str) -> Fault {
    match cell {
        "" => fault!(Syntax, empty_cell),
        "..." | "…" => Fault::elided(),
        _ => fault!(Syntax, not_a_number, found = Excerpt::new(cell)),
    }
}

fn split_sign(cell: &str) -> (i64, &str) {
    match cell.strip_prefix(is_minus) {
        Some(unsigned) => (-1, unsigned),
        None => (1, cell.strip_prefix('+').unwrap_or(cell)),
    }
}

pub(crate) fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_however_they_are_printed() {
        for cell in ["-1", "−1", "–1", "-1.", "-1.0", "-1,00", "-1.000000000000000000e+00"] {
            assert_eq!(parse(cell).unwrap(), -1, "{cell}");
        }
        for cell in ["14", "+14", "014", "14.000", "1.400e+01", "1.4E1"] {
            assert_eq!(parse(cell).unwrap(), 14, "{cell}");
        }
    }

    #[test]
    fn nothing_is_rounded() {
        for cell in ["1.5", "1,000", "1.23E+07", "1e-1", "-", "1-1", "0x10", "99999999999999999999"]
        {
            assert!(parse(cell).is_err(), "{cell}");
        }
    }

    #[test]
    fn only_a_delimiter_makes_an_empty_cell() {
        let split = |row, delimiter| cells(row, delimiter).collect::<Vec<_>>();
        assert_eq!(split(" 1  2 ", None), ["1", "2"]);
        assert_eq!(split("\"\", \"1\" ,,", Some(',')), ["", "1", "", ""]);
        assert_eq!(split("\t1 2\t", Some('\t')), ["", "1", "2", ""]);
        assert!(split("  ", None).is_empty());
    }
}
