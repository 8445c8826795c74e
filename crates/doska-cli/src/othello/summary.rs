//! The totals that end `doska othello replay`.

use std::cmp::Ordering;

use doska::internal::plural;
use doska::othello::{Color, Game, RecordErrorKind};
use doska::{Lang, Message, tr};

#[derive(Default)]
pub(super) struct Summary {
    black_won: u64,
    white_won: u64,
    drawn: u64,
    unfinished: u64,
    illegal: u64,
    moves: u64,
    passes: u64,
    /// Games on other boards, or not of Othello: nothing is known to be wrong with them.
    foreign: u64,
    truncated: u64,
    damaged: u64,
}

impl Summary {
    pub(super) fn add_game(&mut self, game: &Game) {
        self.moves += game.moves().len() as u64;
        self.passes += u64::from(game.passes());
        let discs = |color| game.position().board().discs(color).len();
        let count = match discs(Color::Black).cmp(&discs(Color::White)) {
            _ if game.fault().is_some() => &mut self.illegal,
            _ if !game.position().is_finished() => &mut self.unfinished,
            Ordering::Greater => &mut self.black_won,
            Ordering::Less => &mut self.white_won,
            Ordering::Equal => &mut self.drawn,
        };
        *count += 1;
    }

    pub(super) fn add_error(&mut self, kind: &RecordErrorKind) {
        match kind {
            RecordErrorKind::OtherSize(_) | RecordErrorKind::OtherGame(_) => self.foreign += 1,
            RecordErrorKind::Truncated => self.truncated += 1,
            _ => self.damaged += 1,
        }
    }

    pub(super) fn replayed(&self) -> u64 {
        self.legal() + self.illegal
    }

    pub(super) fn found_wrong(&self) -> bool {
        self.illegal + self.truncated + self.damaged > 0
    }

    fn legal(&self) -> u64 {
        self.black_won + self.white_won + self.drawn + self.unfinished
    }
}

impl Message for Summary {
    fn message(&self, lang: Lang) -> String {
        let games =
            plural(lang, self.replayed(), ["game", "games"], ["партия", "партии", "партий"]);
        let moves = plural(lang, self.moves, ["move", "moves"], ["ход", "хода", "ходов"]);
        let passes = plural(lang, self.passes, ["pass", "passes"], ["пас", "паса", "пасов"]);
        let (legal, illegal) = (self.legal(), self.illegal);
        let mut text = tr!(
            lang,
            "{games}: {legal} legal, {illegal} illegal; {moves}, {passes}.",
            "{games}: по правилам — {legal}, с нарушением — {illegal}; {moves}, {passes}."
        );
        text += &counts(
            lang,
            ["Results", "Итоги"],
            &[
                (self.black_won, "won by Black", "побед чёрных"),
                (self.white_won, "won by White", "побед белых"),
                (self.drawn, "drawn", "ничьих"),
                (self.unfinished, "unfinished", "не доиграно"),
            ],
        );
        text + &counts(
            lang,
            ["Not replayed", "Не проверено"],
            &[
                (self.foreign, "not 8x8 Othello", "на другой доске или в другую игру"),
                (self.truncated, "truncated", "обрезано"),
                (self.damaged, "damaged", "повреждено"),
            ],
        )
    }
}

/// A further line with the counts that are not zero, if there are any.
fn counts(lang: Lang, [en, ru]: [&str; 2], counts: &[(u64, &str, &str)]) -> String {
    let parts: Vec<String> = (counts.iter().filter(|(count, ..)| *count > 0))
        .map(|(count, en, ru)| lang.pick(format!("{count} {en}"), format!("{ru} — {count}")))
        .collect();
    if parts.is_empty() {
        String::new()
    } else {
        format!("\n{}: {}.", lang.pick(en, ru), parts.join(", "))
    }
}
