//! Whole and decimal numbers alike, in fixed point, so that none is ever rounded.

/// A number times [`ONE`].
pub(super) type Number = i128;

const MAX_PLACES: usize = 18;
const MAX_DIGITS: usize = 19;
pub(super) const ONE: Number = 10_i128.pow(MAX_PLACES as u32);

/// Only a number as a program would print it: `007` and `+1` are words.
pub(super) fn parse(word: &str) -> Option<Number> {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    let digits = |text: &str, most| {
        let fits = text.len() <= most && text.bytes().all(|byte| byte.is_ascii_digit());
        text.parse::<u64>().ok().filter(|_| fits).map(Number::from)
    };
    if whole.len() > 1 && whole.starts_with('0') {
        return None;
    }
    let size =
        digits(whole, MAX_DIGITS)? * ONE + digits(fraction, MAX_PLACES)? * step(fraction.len());
    Some(if unsigned.len() < word.len() { -size } else { size })
}

/// How many digits follow the point.
pub(super) fn places(word: &str) -> usize {
    word.split_once('.').map_or(0, |(_, fraction)| fraction.len())
}

/// The distance between numbers that have so many places.
pub(super) fn step(places: usize) -> Number {
    10_i128.pow((MAX_PLACES - places) as u32)
}

/// With at least so many places.
pub(super) fn print(number: Number, places: usize) -> String {
    let sign = if number < 0 { "-" } else { "" };
    let (whole, fraction) = (number.abs() / ONE, number.abs() % ONE);
    if fraction == 0 && places == 0 {
        return format!("{sign}{whole}");
    }
    let fraction = format!("{fraction:0MAX_PLACES$}");
    format!("{sign}{whole}.{:0<places$}", fraction.trim_end_matches('0'))
}

pub(super) fn of_size(size: usize) -> Number {
    size as Number * ONE
}

/// A number that could count something.
pub(super) fn size(number: Number) -> Option<usize> {
    u32::try_from(number / ONE).ok().filter(|_| number % ONE == 0).map(|size| size as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_printed_as_they_were_read() {
        for word in ["0", "-7", "2.50", "-0.000000000000000001", "9223372036854775807"] {
            assert_eq!(print(parse(word).unwrap(), places(word)), word);
        }
        for word in ["", "-", "007", "+1", "1.", ".5", "1.+5", "1e9", "12345678901234567890"] {
            assert_eq!(parse(word), None, "{word}");
        }
    }
}
