//! Tells the empty rows of a spreadsheet's board from the blank ones around it.

/// Picks the `wanted` rows of a board: all those with values, and as many empty ones as it needs.
/// There must be enough rows, and not too many with values. `None` if the choice matters.
pub(crate) fn pick_rows(is_empty: &[bool], wanted: usize) -> Option<Vec<usize>> {
    let all = 0..is_empty.len();
    let filled = || all.clone().filter(|&row| !is_empty[row]);
    let (Some(first), Some(last)) = (filled().next(), filled().next_back()) else {
        return Some((0..wanted).collect());
    };
    if filled().count() == wanted {
        return Some(filled().collect());
    }
    // A board in one piece is preferred to a board with blank rows inside it.
    let lowest = (last + 1).saturating_sub(wanted);
    let highest = first.min(is_empty.len() - wanted);
    (lowest == highest).then(|| (lowest..lowest + wanted).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(rows: &str, wanted: usize) -> Option<Vec<usize>> {
        pick_rows(&rows.chars().map(|row| row == '_').collect::<Vec<_>>(), wanted)
    }

    #[test]
    fn empty_rows_count_only_where_they_are_needed() {
        assert_eq!(pick("_#_#_#", 3), Some(vec![1, 3, 5]));
        assert_eq!(pick("_#_", 3), Some(vec![0, 1, 2]));
        assert_eq!(pick("___#", 3), Some(vec![1, 2, 3]));
        assert_eq!(pick("_#_#_", 3), Some(vec![1, 2, 3]));
    }

    #[test]
    fn a_choice_that_matters_is_not_made() {
        assert_eq!(pick("__#_", 3), None);
        assert_eq!(pick("#_#_#", 4), None);
    }
}
