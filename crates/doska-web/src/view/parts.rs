//! Small pieces that several pages use.

use doska::Lang;
use doska_judge::problem::Problem;
use doska_judge::store::{Counters, Learner, Standing};
use doska_words::say;
use maud::{Markup, Render, html};
use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Icon, in_rows};

/// Any text as one part of an address.
pub(crate) fn encoded(text: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(text, RESERVED).to_string()
}

pub(crate) fn problem_address(id: &str) -> String {
    format!("/problems/{}", encoded(id))
}

/// `fragment` is empty, or names a tab after a `#`.
pub(crate) fn problem_link(problem: &Problem, fragment: &str, lang: Lang) -> Markup {
    html! { a href={ (problem_address(problem.id())) (fragment) } { (problem.title(lang)) } }
}

/// The teacher's page about a problem.
pub(crate) fn review_address(problem: &Problem) -> String {
    format!("/teacher{}", problem_address(problem.id()))
}

pub(crate) fn learner_address(learner: &Learner) -> String {
    format!("/teacher/learners/{}", learner.id.0)
}

pub(crate) fn learner_link(learner: &Learner) -> Markup {
    html! { a href=(learner_address(learner)) { (learner.name) } }
}

/// A page's title, with a line under it and something beside it. Either may be empty.
pub(crate) fn page_head(title: &str, lead: Markup, aside: Markup) -> Markup {
    html! {
        div.page-head {
            div { h1 { (title) } @if !lead.0.is_empty() { p { (lead) } } }
            (aside)
        }
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An SVG as an image, in which nothing can run and from which no style leaks into the page.
pub(crate) fn picture(svg: &str, description: &str) -> Markup {
    const RESERVED: &AsciiSet = &CONTROLS.add(b'#').add(b'%').add(b'"').add(b'<').add(b'>');
    html! {
        img src={ "data:image/svg+xml," (utf8_percent_encode(svg, RESERVED)) } alt=(description);
    }
}

/// A picture that a click enlarges, for the text of a `.pictured` block to stand beside.
pub(crate) fn board(svg: &str, description: &str) -> Markup {
    html! { button.board aria-haspopup="dialog" { (picture(svg, description)) } }
}

/// Somebody's text under a label. `classes` may hold `wraps`, and `good` or `bad`.
pub(crate) fn field(label: &str, text: &str, classes: &str) -> Markup {
    html! {
        div {
            span.label { (label) }
            // HTML drops a line end right after `pre`, but not after `samp`.
            pre class={ "value " (classes) } tabindex="0" { samp { (text.trim_end()) } }
        }
    }
}

pub(crate) fn input_field(input: &str, lang: Lang) -> Markup {
    field(&say!(lang, input), &in_rows(input), "")
}

/// The tab of the panel with this id.
pub(crate) fn tab(panel: &str, selected: bool, label: impl Render) -> Markup {
    html! {
        button id={ (panel) "-tab" } role="tab" aria-controls=(panel) aria-selected=(selected)
            tabindex=(if selected { 0 } else { -1 }) { (label) }
    }
}

pub(crate) fn panel(id: &str, shown: bool, contents: Markup) -> Markup {
    html! {
        div id=(id) role="tabpanel" aria-labelledby={ (id) "-tab" } tabindex="0" hidden[!shown] {
            (contents)
        }
    }
}

pub(crate) fn difficulty(problem: &Problem, lang: Lang) -> Markup {
    html! {
        @if let Some(difficulty) = problem.difficulty() {
            span class={ "chip " (difficulty.id()) } { (capitalised(&difficulty.name(lang))) }
        }
    }
}

pub(crate) fn topics(problem: &Problem, lang: Lang) -> Markup {
    html! {
        @for topic in problem.topics() {
            a.chip href={ "/?topic=" (encoded(&topic.id())) } { (topic.name(lang)) }
        }
    }
}

/// How far a learner has come with a problem: an icon, its class and its words.
pub(crate) fn progress(standing: Option<&Standing>, lang: Lang) -> (Icon, &'static str, String) {
    match standing {
        Some(standing) if standing.solved => (Icon::SOLVED, "good", say!(lang, state_solved)),
        Some(_) => (Icon::TRIED, "state-tried", say!(lang, state_tried)),
        None => (Icon::NEW, "state-new", say!(lang, state_new)),
    }
}

/// The share of submissions that were accepted, or a dash before the first.
pub(crate) fn acceptance(counters: &Counters) -> String {
    if counters.submissions == 0 {
        return "—".to_owned();
    }
    format!("{:.0}%", 100.0 * f64::from(counters.accepted) / f64::from(counters.submissions))
}
