//! The three puzzles, and how the playground introduces them.

use doska::{Lang, knight, othello, snakes};
use doska_words::say;

use super::{MAX_SIDE, MAX_SQUARES, TIME_LIMIT};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Puzzle {
    Snakes,
    Knight,
    Othello,
}

impl Puzzle {
    pub(super) const ALL: [Self; 3] = [Self::Snakes, Self::Knight, Self::Othello];

    pub(crate) fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|puzzle| puzzle.id() == id)
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Snakes => "snakes",
            Self::Knight => "knight",
            Self::Othello => "othello",
        }
    }

    pub(super) fn address(self) -> String {
        format!("/playground/{}", self.id())
    }

    pub(super) fn title(self, lang: Lang) -> String {
        say!(lang, puzzle_title, puzzle = self.id())
    }

    pub(super) fn summary(self, lang: Lang) -> String {
        say!(lang, puzzle_summary, puzzle = self.id())
    }

    /// What may be pasted, and the limits.
    pub(super) fn forms(self, lang: Lang) -> String {
        match self {
            Self::Snakes => say!(lang, snakes_forms, most = MAX_SQUARES),
            Self::Knight => {
                say!(lang, knight_forms, most = MAX_SIDE, seconds = TIME_LIMIT.as_secs())
            }
            Self::Othello => say!(lang, othello_forms),
        }
    }

    /// Names and queries. The first is shown by default.
    pub(super) fn examples(self, lang: Lang) -> Vec<(String, &'static str)> {
        match self {
            Self::Snakes => vec![
                (
                    say!(lang, example_hundred),
                    "board=4-25,13-46,27-8,33-49,42-63,43-18,50-69,54-31,62-81,66-45,74-92,89-53,95-77,99-41&squares=100",
                ),
                (say!(lang, example_helpful_snake), "board=3-34,36-15,17-62&squares=64"),
                (say!(lang, example_no_chains), "board=2-21,21-35&squares=36"),
                (
                    say!(lang, example_no_way),
                    "board=3-12,19-6,20-5,21-9,22-2,23-11,24-13&squares=36",
                ),
            ],
            Self::Knight => vec![
                (
                    say!(lang, example_chessboard),
                    "board=K......./......../......../......../......../......../......../........&tour=open",
                ),
                (
                    say!(lang, example_pond),
                    "board=K......./......../......../...XX.../...XX.../......../......../........&tour=closed",
                ),
                (
                    say!(lang, example_warnsdorff),
                    "board=K...../....../....../..X.../..X.../......&tour=open&method=warnsdorff",
                ),
                (say!(lang, example_wrong_colour), "board=.K.../...../...../...../.....&tour=open"),
                (
                    say!(lang, example_dead_ends),
                    "board=K...../..X.../....X./.X..X./....../......&tour=open",
                ),
                (say!(lang, example_forced_moves), "board=K..../...../XX.../...../.....&tour=open"),
                (
                    say!(lang, example_four_rows),
                    "board=K......./......../......../........&tour=closed",
                ),
            ],
            Self::Othello => vec![
                (
                    say!(lang, example_opening),
                    "board=......../......../......../...WB.../...BW.../......../......../........&color=B",
                ),
                (
                    say!(lang, example_eight_ways),
                    "board=B..B..B./.W.W.W../..WWW.../BWW.WWWB/..WWW.../.W.W.W../B..W..B./...B....&color=B&move=d4",
                ),
                (
                    say!(lang, example_near_misses),
                    "board=...W..../...W..../..BW..../B.W.WWWW/....W.../...W..../...B..B./........&color=B&move=d4",
                ),
                (
                    say!(lang, example_pass),
                    "board=WWWB..../WWBB..../WWB...../WB....../......../......../......../........&color=B",
                ),
            ],
        }
    }

    /// A small board with its answer, as SVG.
    pub(super) fn picture(self, lang: Lang) -> Option<String> {
        match self {
            Self::Snakes => {
                let jumps = [(4, 16), (12, 26), (21, 33), (29, 7), (35, 23)];
                let board = snakes::Board::from_jumps(36, 1, jumps).ok()?;
                snakes::svg(&board, Some(&board.solve().ok()?), lang).ok()
            }
            Self::Knight => {
                let board = knight::Board::rectangle(6, 6, knight::Square::new(0, 0)).ok()?;
                let outcome = knight::solve(&board, &knight::Options::default());
                knight::svg(&board, knight::Scene::Outcome(&outcome), false, lang).ok()
            }
            Self::Othello => {
                let mut position = othello::Position::initial();
                for name in ["f5", "d6", "c3", "d3", "c4", "f4", "c5", "b3", "c2", "e6"] {
                    position = position.play(name.parse().ok()?).ok()?;
                }
                Some(othello::svg(&position.board(), othello::Scene::Moves(position.turn()), lang))
            }
        }
    }
}
