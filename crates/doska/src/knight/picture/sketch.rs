//! What to draw for a proof, or for one step of it.

use doska_words::say;

use super::marks::Mark;
use super::{Picture, centre, swatch};
use crate::Lang;
use crate::knight::Square;
use crate::knight::proof::argument::Link;
use crate::picture::colours::{BLUE, DARK_SQUARE, INK, LIGHT_SQUARE, PAPER, RED};
use crate::picture::shapes::{dashed, path, stroke, through};

/// The moves that have just been found.
const AMBER: &str = "#d98a00";

#[derive(Clone, Debug, Default)]
pub(in crate::knight) struct Sketch {
    /// The squares whose moves matter, in reading order.
    pub(in crate::knight) moves_from: Vec<Square>,
    /// How many free squares are light and how many dark, if that matters.
    pub(super) census: Option<[u64; 2]>,
    markings: Vec<(Mark, Vec<Square>, String)>,
    /// Links that the tour has; those of them that matter now; those that it lacks; those at fault.
    used: Vec<Link>,
    stressed: Vec<Link>,
    barred: Vec<Link>,
    faulty: Vec<Link>,
    unmarked: Vec<Square>,
}

impl Sketch {
    pub(in crate::knight) fn about(squares: impl IntoIterator<Item = Square>) -> Self {
        Self::default().also_about(squares)
    }

    /// The links known to be `used`, and `facts` about more.
    pub(in crate::knight) fn settling(used: &[Link], facts: &[(Link, bool)], lang: Lang) -> Self {
        let links = |present| facts.iter().filter(move |it| it.1 == present).map(|it| it.0);
        let passed = links(false).filter(|link| matches!(link, Link::End(_)));
        Self { used: used.to_vec(), stressed: links(true).collect(), ..Self::default() }
            .barring(links(false))
            .also_about(links(false).flat_map(Link::squares))
            .marking(Mark::Ring, passed.flat_map(Link::squares).collect(), say!(lang, key_not_end))
    }

    /// Numbers the squares of each colour.
    pub(in crate::knight) fn counting(
        squares: impl Iterator<Item = Square>,
        [light, dark]: [u64; 2],
        lang: Lang,
    ) -> Self {
        let (lights, darks) = squares.partition(|square| square.colour() == 0);
        Self::default().marking(Mark::Light, lights, say!(lang, key_light, count = light)).marking(
            Mark::Dark,
            darks,
            say!(lang, key_dark, count = dark),
        )
    }

    pub(in crate::knight) fn also_about(
        mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Self {
        self.unmarked.extend(squares);
        self
    }

    pub(in crate::knight) fn marking(
        mut self,
        mark: Mark,
        squares: Vec<Square>,
        meaning: String,
    ) -> Self {
        self.markings.push((mark, squares, meaning));
        self
    }

    pub(in crate::knight) fn with_moves_from(self, squares: &[Square]) -> Self {
        Self { moves_from: squares.to_vec(), ..self }
    }

    pub(in crate::knight) fn stressing(self, links: &[Link]) -> Self {
        Self { stressed: links.to_vec(), ..self }
    }

    pub(in crate::knight) fn faulting(self, links: &[Link]) -> Self {
        Self { faulty: links.to_vec(), ..self }
    }

    pub(in crate::knight) fn barring(mut self, links: impl Iterator<Item = Link>) -> Self {
        self.barred.extend(links.filter(|link| matches!(link, Link::Move(..))));
        self
    }

    /// The squares that it is about, some of them more than once.
    pub(in crate::knight) fn subject(&self) -> impl Iterator<Item = Square> {
        let marked = self.markings.iter().flat_map(|(_, squares, _)| squares);
        let linked = self.stressed.iter().chain(&self.faulty).flat_map(|link| link.squares());
        marked.chain(&self.unmarked).copied().chain(linked)
    }
}

impl Picture<'_> {
    pub(super) fn sketch(&mut self, sketch: &Sketch) {
        let lang = self.lang;
        self.moves_from(&sketch.moves_from);
        self.links(&sketch.barred, &dashed(RED, 1.8), say!(lang, key_barred));
        self.links(&sketch.used, &stroke(BLUE, 2.6), say!(lang, key_used));
        self.links(&sketch.stressed, &stroke(AMBER, 4.0), say!(lang, key_stressed));
        self.links(&sketch.faulty, &stroke(RED, 4.0), say!(lang, key_faulty));
        let links = sketch.used.iter().chain(&sketch.stressed).chain(&sketch.faulty);
        let ends = links.filter(|link| matches!(link, Link::End(_))).flat_map(|it| it.squares());
        self.mark(Mark::End, ends.collect(), say!(lang, key_end));
        for (mark, squares, meaning) in &sketch.markings {
            self.mark(*mark, squares.clone(), meaning.clone());
        }
        if let Some([light, dark]) = sketch.census {
            let edged = |colour| format!("<g{}>{}</g>", stroke(INK, 1.0), swatch(colour));
            self.page.explain(edged(LIGHT_SQUARE), say!(lang, key_light, count = light));
            self.page.explain(edged(DARK_SQUARE), say!(lang, key_dark, count = dark));
        }
    }

    fn links(&mut self, links: &[Link], paint: &str, meaning: String) {
        let lines: String = (links.iter())
            .filter(|link| matches!(link, Link::Move(..)))
            .map(|link| through(link.squares().map(centre)))
            .collect();
        if !lines.is_empty() {
            // The pale edge shows a move where it crosses a wall.
            self.page.draw(&(path(&lines, &stroke(PAPER, 5.0)) + &path(&lines, paint)));
            self.page.explain(path("M-16 0H16", paint), meaning);
        }
    }
}
