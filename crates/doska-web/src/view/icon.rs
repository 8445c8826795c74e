//! Line icons on a grid of 24. They go beside words, so screen readers skip them.

use maud::{Markup, Render, html};

#[derive(Clone, Copy)]
pub(crate) struct Icon(pub(crate) &'static str);

impl Icon {
    pub(crate) const BOARD: Self = Self("M4 4h16v16H4zM12 4v16M4 12h16");
    pub(crate) const BOOK: Self =
        Self("M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2zv13");
    pub(crate) const CHECK: Self = Self("M5 12.5l4.5 4.5L19 7");
    pub(crate) const CLOCK: Self = Self("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7.5V12l3 2");
    pub(crate) const CODE: Self = Self("M8 7l-5 5 5 5M16 7l5 5-5 5");
    pub(crate) const COPY: Self = Self("M9 9h11v11H9zM15 5V4H4v11h1");
    pub(crate) const CROSS: Self = Self("M6.5 6.5l11 11M17.5 6.5l-11 11");
    pub(crate) const DOWNLOAD: Self = Self("M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14");
    pub(crate) const NEW: Self = Self("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0");
    pub(crate) const PERSON: Self = Self("M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 21a7 6 0 0 1 14 0");
    pub(crate) const PLAY: Self = Self("M7 5v14l12-7z");
    pub(crate) const RESET: Self = Self("M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15");
    pub(crate) const SEARCH: Self = Self("M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0M16 16l4.5 4.5");
    pub(crate) const SEND: Self = Self("M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14");
    pub(crate) const SOLVED: Self = Self("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12.5l3 3 5-6");
    pub(crate) const TEXT: Self = Self("M5 6h14M5 12h14M5 18h8");
    pub(crate) const THEME: Self = Self("M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z");
    pub(crate) const TRIED: Self = Self("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12h8");
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(self.0) {} } }
    }
}
