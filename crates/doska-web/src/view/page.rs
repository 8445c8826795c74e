//! The frame around every page.

use doska::Lang;
use doska_words::say;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Icon;
use crate::assets;
use crate::visitor::{Role, Visitor};

const STYLES: [&str; 7] = ["base", "parts", "frame", "prose", "code", "lists", "report"];

/// A whole page, ready to send.
pub(crate) type Html = axum::response::Html<String>;

pub(crate) struct Page<'a> {
    title: &'a str,
    script: Option<&'a str>,
    style: Option<&'static str>,
}

impl<'a> Page<'a> {
    pub(crate) fn new(title: &'a str) -> Self {
        Self { title, script: None, style: None }
    }

    /// Also loads `assets/scripts/NAME.js`.
    pub(crate) fn with_script(self, name: &'a str) -> Self {
        Self { script: Some(name), ..self }
    }

    /// Also loads `assets/styles/NAME.css`.
    pub(crate) fn with_style(self, name: &'static str) -> Self {
        Self { style: Some(name), ..self }
    }

    pub(crate) fn render(&self, visitor: &Visitor, body: Markup) -> Html {
        let lang = visitor.lang;
        let page = html! {
            (DOCTYPE)
            html lang=(lang.code()) data-theme=[visitor.theme] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · doska" }
                    link rel="icon" href="/assets/icon.svg";
                    @for name in STYLES.into_iter().chain(self.style) {
                        link rel="stylesheet" href={ "/assets/styles/" (name) ".css" };
                    }
                    script #words type="application/json" nonce=(visitor.nonce) {
                        (PreEscaped(assets::script_words(lang)))
                    }
                    @for name in ["site"].into_iter().chain(self.script) {
                        script type="module" nonce=(visitor.nonce)
                            src={ "/assets/scripts/" (name) ".js" } {}
                    }
                }
                body data-person=(visitor.badge()) data-bundle[assets::has_bundle()] {
                    (top_bar(visitor))
                    main #main { (body) }
                    @if may_browse(visitor) { (search_dialog(lang)) }
                }
            }
        };
        axum::response::Html(page.into_string())
    }
}

fn may_browse(visitor: &Visitor) -> bool {
    !visitor.in_class || visitor.learner().is_some()
}

fn top_bar(visitor: &Visitor) -> Markup {
    let lang = visitor.lang;
    let section = |address: &str, current: bool, name: String| {
        html! { a href=(address) aria-current=[current.then_some("true")] { (name) } }
    };
    let under = |prefix| visitor.path.starts_with(prefix);
    let next = Lang::ALL.iter().cycle().skip_while(|it| **it != lang).nth(1).unwrap_or(&lang);
    let theme = say!(lang, theme_switch);
    html! {
        header {
            a.skip.button href="#main" { (say!(lang, skip_to_content)) }
            div.top {
                a.brand href="/" { img src="/assets/icon.svg" alt="" width="24" height="24"; "doska" }
                @if may_browse(visitor) {
                    nav.tabs.pills aria-label=(say!(lang, sections)) {
                        (section("/", visitor.path == "/" || under("/problems"), say!(lang, problems)))
                        (section("/playground", under("/playground"), say!(lang, playground_section)))
                        @if visitor.is_teacher() {
                            (section("/teacher", under("/teacher"), say!(lang, class)))
                        }
                    }
                }
                div.tools {
                    @if may_browse(visitor) {
                        @let search = say!(lang, search);
                        button #search-open .button.search aria-label=(search) aria-keyshortcuts="Control+K" {
                            (Icon::SEARCH) span { (search) } kbd aria-hidden="true" { "Ctrl K" }
                        }
                    }
                    button #language-switch .button.quiet lang=(next.code()) { (say!(next, own_name)) }
                    button #theme-switch .button.quiet aria-label=(theme) title=(theme) { (Icon::THEME) }
                    (account(visitor))
                }
            }
            @if let Role::Learner(learner) = &visitor.role && !learner.knows_code {
                div #welcome .callout.banner.row {
                    span { (say!(lang, your_code)) ": " code.secret { (learner.code) } }
                    span { (say!(lang, code_advice)) }
                    button #code-known .button { (say!(lang, code_known)) }
                }
            }
            @if matches!(visitor.role, Role::Stranger) && !visitor.in_class {
                p.callout.banner {
                    (say!(lang, reading_only))
                }
            }
        }
    }
}

/// Who is signed in. On one's own machine there is nobody else to be.
fn account(visitor: &Visitor) -> Markup {
    let lang = visitor.lang;
    let (name, code) = match &visitor.role {
        Role::Learner(learner) => (learner.name.clone(), Some(&learner.code)),
        Role::Owner if visitor.in_class => (say!(lang, teacher), None),
        _ => return html! {},
    };
    html! {
        details.account {
            summary.button.quiet { (Icon::PERSON) span { (name) } }
            form #sign-out .card.padded.stack method="post" action="/sign-out" {
                @if let Some(code) = code {
                    p {
                        span.label { (say!(lang, your_code)) }
                        code.secret { (code) }
                    }
                    p.small.muted {
                        (say!(lang, code_advice))
                    }
                }
                p.small.muted {
                    (say!(lang, sign_out_advice))
                }
                button.button { (say!(lang, sign_out)) }
            }
        }
    }
}

fn search_dialog(lang: Lang) -> Markup {
    let search = say!(lang, search_problems);
    html! {
        dialog #search .card aria-label=(search) {
            form.search-field method="dialog" {
                (Icon::SEARCH)
                input #search-query role="combobox" aria-label=(search) aria-expanded="false"
                    aria-controls="search-results" autocomplete="off" maxlength="200" autofocus
                    placeholder=(say!(lang, search_hint));
                button.button.quiet aria-label=(say!(lang, close)) { (Icon::CROSS) }
            }
            div #search-results role="listbox" aria-label=(say!(lang, problems)) hidden {}
            p #search-note .empty aria-live="polite" hidden {}
        }
    }
}
