//! The three puzzles, and how the playground introduces them.

use doska::{Lang, knight, othello, snakes, tr};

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

    pub(super) fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Snakes => lang.pick("Snakes and ladders", "Лифты и горки"),
            Self::Knight => lang.pick("Knight's tour", "Обход конём"),
            Self::Othello => lang.pick("Othello", "Отелло"),
        }
    }

    pub(super) fn summary(self, lang: Lang) -> &'static str {
        match self {
            Self::Snakes => lang.pick(
                "Place snakes and ladders. See the shortest route, or where the piece is trapped.",
                "Расставьте лифты и горки. Посмотрите кратчайший маршрут или узнайте, где фишка застревает.",
            ),
            Self::Knight => lang.pick(
                "Build walls. Step through a tour, see why there is none, or watch Warnsdorff's rule get stuck.",
                "Постройте стенки. Пройдите обход по шагам, узнайте, почему его нет, или заведите правило Варнсдорфа в тупик.",
            ),
            Self::Othello => lang.pick(
                "Place discs. See every legal move, what it flips, and why the others fail.",
                "Расставьте фишки. Посмотрите, какие ходы возможны, что они переворачивают и чем плохи остальные.",
            ),
        }
    }

    /// What may be pasted, and the limits.
    pub(super) fn forms(self, lang: Lang) -> String {
        let seconds = TIME_LIMIT.as_secs();
        match self {
            Self::Snakes => tr!(
                lang,
                "A matrix with -1 for a plain square, or a line FROM TO for each jump. \
                 Up to {MAX_SQUARES} squares.",
                "Матрица, где -1 — обычная клетка, или по строке ОТКУДА КУДА на каждый переход. \
                 Не больше {MAX_SQUARES} клеток."
            ),
            Self::Knight => tr!(
                lang,
                "Rows with a dot for a free square, X for a wall and K for the knight. \
                 Up to {MAX_SIDE}×{MAX_SIDE}; a search stops after {seconds} s.",
                "Строки, где точка — свободная клетка, X — стенка, K — конь. \
                 Не больше {MAX_SIDE}×{MAX_SIDE}; поиск длится до {seconds} с."
            ),
            Self::Othello => tr!(
                lang,
                "Eight rows of dots, B and W, a list of lists, or OBF. A move may follow: 2 3 B.",
                "Восемь строк из точек, B и W, список списков или OBF. Ниже можно указать ход: 2 3 B."
            ),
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
