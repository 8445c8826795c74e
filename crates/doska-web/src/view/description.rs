//! What a learner reads first: the statement, its examples and its constraints.

use doska::Lang;
use doska_judge::problem::{Example, Problem};
use doska_judge::store::Standing;
use doska_words::say;
use maud::{Markup, html};

use super::{Icon, markdown, parts};

pub(crate) fn description(problem: &Problem, standing: Markup, lang: Lang) -> Markup {
    let limits = problem.limits();
    let (seconds, megabytes) = (limits.cpu.as_secs_f64(), limits.memory >> 20);
    html! {
        header.stack {
            h1 { (problem.title(lang)) }
            div.row {
                (parts::difficulty(problem, lang))
                span.chip title=(say!(lang, limits_title)) {
                    (say!(lang, limits, seconds, megabytes))
                }
                span #standing { (standing) }
                a.button.to-code href="#code" { (Icon::CODE) (say!(lang, to_code)) }
            }
        }
        (markdown::with_pictures(&problem.statement(lang), Some(problem.id())))
        @for remark in problem.remarks(lang) { p.muted { (remark) } }
        @for (number, shown) in (1..).zip(problem.examples(lang)) {
            (example(number, &shown, lang))
        }
        @if let Some(constraints) = problem.constraints(lang) {
            (markdown::render(&constraints))
        }
    }
}

pub(crate) fn standing(standing: Option<&Standing>, lang: Lang) -> Markup {
    let (icon, class, words) = parts::progress(standing, lang);
    html! { @if standing.is_some() { span class={ "chip " (class) } { (icon) (words) } } }
}

fn example(number: usize, example: &Example, lang: Lang) -> Markup {
    let evidence = &example.evidence;
    let description = say!(lang, example_board, number);
    html! {
        section.example.stack {
            h2 { (say!(lang, example, number)) }
            div.pictured {
                @if let Some(svg) = &evidence.svg { (parts::board(svg.get(lang), &description)) }
                div.fields {
                    (parts::input_field(&example.input, lang))
                    @if let Some(expected) = &example.expected {
                        (parts::field(&say!(lang, answer), expected, ""))
                    }
                }
            }
            @if let Some(explanation) = &example.explanation { (markdown::render(explanation)) }
        }
    }
}
