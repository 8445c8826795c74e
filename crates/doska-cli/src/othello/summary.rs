//! The totals that end `doska othello replay`.

use std::cmp::Ordering;

use doska::othello::{Color, Game, RecordErrorKind};
use doska::{Lang, Message};
use doska_words::say;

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
        let Self { illegal, moves, passes, .. } = *self;
        let (games, legal) = (self.replayed(), self.legal());
        let totals = say!(lang, replay_totals, games, legal, illegal, moves, passes);
        let results = counts(&[
            (self.black_won, &|count| say!(lang, replay_black_won, count)),
            (self.white_won, &|count| say!(lang, replay_white_won, count)),
            (self.drawn, &|count| say!(lang, replay_drawn, count)),
            (self.unfinished, &|count| say!(lang, replay_unfinished, count)),
        ]);
        let left_out = counts(&[
            (self.foreign, &|count| say!(lang, replay_foreign, count)),
            (self.truncated, &|count| say!(lang, replay_truncated, count)),
            (self.damaged, &|count| say!(lang, replay_damaged, count)),
        ]);
        let mut lines = vec![totals];
        lines.extend(results.map(|counts| say!(lang, replay_results, counts)));
        lines.extend(left_out.map(|counts| say!(lang, replay_left_out, counts)));
        lines.join("\n")
    }
}

/// The counts that are not zero, each in its words, if there are any.
fn counts(counts: &[(u64, &dyn Fn(u64) -> String)]) -> Option<String> {
    let shown = counts.iter().filter(|(count, _)| *count > 0);
    let parts: Vec<String> = shown.map(|(count, words)| words(*count)).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}
