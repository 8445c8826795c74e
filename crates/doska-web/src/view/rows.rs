//! Laying a function's arguments out, so that a matrix looks like its board.

/// Gives each row of a matrix a line. It reads back as the same input, and other text is left alone.
pub(crate) fn in_rows(input: &str) -> String {
    let name = input.split_once('=').map_or("", |(name, _)| name);
    let is_named = !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || it == '_');
    if !is_named || !input.contains("=[[") || input.trim_end().contains('\n') {
        return input.to_owned();
    }
    let mut rows = String::new();
    let (mut depth, mut indent) = (0_usize, 0);
    let (mut quote, mut is_escaped) = (None, false);
    for letter in input.chars() {
        match (quote, letter) {
            (Some(_), _) if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(opening), _) => quote = (letter != opening).then_some(opening),
            (None, '\'' | '"') => quote = Some(letter),
            (None, '[') => {
                if depth == 0 {
                    indent = rows.chars().rev().take_while(|it| *it != '\n').count() + 1;
                }
                depth += 1;
            }
            (None, ']') => depth = depth.saturating_sub(1),
            (None, ' ') if rows.ends_with("],") => {
                rows += &format!("\n{}", " ".repeat(if depth == 0 { 0 } else { indent }));
                continue;
            }
            // With the spaces, a row of eight cells does not fit beside its picture.
            (None, ' ') if depth == 2 && rows.ends_with("',") => continue,
            _ => {}
        }
        rows.push(letter);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_matrix_is_shown_in_rows() {
        for (input, rows) in [
            ("board=[[1, 2], [3, 4]], row=0", "board=[[1, 2],\n       [3, 4]],\nrow=0"),
            ("k=1, m=[['B', ' '], ['.', '.']]", "k=1, m=[['B',' '],\n        ['.','.']]"),
            (r"m=[['], [', '\', ']]", r"m=[['], [','\', ']]"),
            ("[[1], [2]]\n", "[[1], [2]]\n"),
        ] {
            assert_eq!(in_rows(input), rows);
        }
    }
}
