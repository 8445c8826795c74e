//! A scored submission's points, by group.

use doska::{Lang, Message};
use doska_judge::{GroupScore, Score, points, points_of};
use doska_words::say;

use super::terminal::{BOLD, styled, verdict_style};
use crate::output::printable;

pub(super) fn table(score: &Score, lang: Lang) -> String {
    let (earned, most) = (points(score.score), score.most());
    let widest = |cell: fn(&GroupScore) -> String| {
        score.groups.iter().map(|it| cell(it).chars().count()).max().unwrap_or(0)
    };
    let name = |group: &GroupScore| printable(&group.name).to_string();
    let share = |group: &GroupScore| points_of(group.score, group.max_score);
    let (names, shares) = (widest(name), widest(share));
    let line = |group: &GroupScore| {
        let verdict = styled(verdict_style(group.verdict), &group.verdict.message(lang));
        format!("\n  {:names$}  {:>shares$}  {verdict}", name(group), share(group))
    };
    styled(BOLD, &say!(lang, score_total, earned, most))
        + &String::from_iter(score.groups.iter().map(line))
}
