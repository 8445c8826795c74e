//! The frame around every page.

use doska::Lang;
use maud::{DOCTYPE, Markup, html};

use super::Icon;
use crate::assets;
use crate::visitor::{Role, Visitor};

const STYLES: [&str; 7] = ["base", "parts", "frame", "prose", "code", "lists", "report"];

/// A whole page, ready to send.
pub(crate) type Html = axum::response::Html<String>;

pub(crate) struct Page<'a> {
    title: &'a str,
    assets: Option<&'static str>,
    style: Option<&'static str>,
}

impl<'a> Page<'a> {
    pub(crate) fn new(title: &'a str) -> Self {
        Self { title, assets: None, style: None }
    }

    /// Also loads `assets/styles/NAME.css` and `assets/scripts/NAME.js`.
    pub(crate) fn with_assets(self, name: &'static str) -> Self {
        Self { assets: Some(name), ..self }
    }

    /// Also loads `assets/styles/NAME.css`.
    pub(crate) fn with_style(self, name: &'static str) -> Self {
        Self { style: Some(name), ..self }
    }

    pub(crate) fn render(&self, visitor: &Visitor, body: Markup) -> Html {
        let lang = visitor.lang;
        // Whose drafts the page may use. Numbers alone repeat from class to class.
        let person = match &visitor.role {
            Role::Learner(learner) => format!("{} {}", learner.id.0, learner.name),
            _ => "owner".to_owned(),
        };
        let page = html! {
            (DOCTYPE)
            html lang=(lang.code()) data-theme=[visitor.theme] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · doska" }
                    link rel="icon" href="/assets/icon.svg";
                    @for name in STYLES.into_iter().chain(self.assets).chain(self.style) {
                        link rel="stylesheet" href={ "/assets/styles/" (name) ".css" };
                    }
                    @for name in ["site"].into_iter().chain(self.assets) {
                        script type="module" nonce=(visitor.nonce)
                            src={ "/assets/scripts/" (name) ".js" } {}
                    }
                }
                body data-person=(person) data-bundle[assets::has_bundle()] {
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
    let section = |address: &str, current: bool, name: &str| {
        html! { a href=(address) aria-current=[current.then_some("true")] { (name) } }
    };
    let under = |prefix| visitor.path.starts_with(prefix);
    let theme = lang.pick("Light or dark", "Светлая или тёмная тема");
    html! {
        header {
            a.skip.button href="#main" { (lang.pick("Skip to the content", "К содержанию")) }
            div.top {
                a.brand href="/" { img src="/assets/icon.svg" alt="" width="24" height="24"; "doska" }
                @if may_browse(visitor) {
                    nav.tabs.pills aria-label=(lang.pick("Sections", "Разделы")) {
                        (section("/", visitor.path == "/" || under("/problems"), lang.pick("Problems", "Задачи")))
                        (section("/playground", under("/playground"), lang.pick("Playground", "Песочница")))
                        @if visitor.is_teacher() {
                            (section("/teacher", under("/teacher"), lang.pick("Class", "Класс")))
                        }
                    }
                }
                div.tools {
                    @if may_browse(visitor) {
                        @let search = lang.pick("Search", "Поиск");
                        button #search-open .button.search aria-label=(search) aria-keyshortcuts="Control+K" {
                            (Icon::SEARCH) span { (search) } kbd aria-hidden="true" { "Ctrl K" }
                        }
                    }
                    button #language-switch .button.quiet lang=(lang.pick("ru", "en")) {
                        (lang.pick("Русский", "English"))
                    }
                    button #theme-switch .button.quiet aria-label=(theme) title=(theme) { (Icon::THEME) }
                    (account(visitor))
                }
            }
            @if matches!(visitor.role, Role::Stranger) && !visitor.in_class {
                p.callout.banner {
                    (lang.pick(
                        "You can read here. To solve, open the address that doska serve printed, with its token.",
                        "Сейчас можно только читать. Чтобы решать, откройте адрес с токеном, который напечатала команда doska serve.",
                    ))
                }
            }
        }
    }
}

/// Who is signed in. On one's own machine there is nobody else to be.
fn account(visitor: &Visitor) -> Markup {
    let lang = visitor.lang;
    let (name, code) = match &visitor.role {
        Role::Learner(learner) => (learner.name.as_str(), Some(&learner.code)),
        Role::Owner if visitor.in_class => (lang.pick("Teacher", "Преподаватель"), None),
        _ => return html! {},
    };
    html! {
        details.account {
            summary.button.quiet { (Icon::PERSON) span { (name) } }
            form #sign-out .card.padded.stack method="post" action="/sign-out" {
                @if let Some(code) = code {
                    p {
                        span.label { (lang.pick("Your code", "Ваш код")) }
                        code.secret { (code) }
                    }
                    p.small.muted {
                        (lang.pick(
                            "Write it down: you need it to come back under your name. Your teacher has it too.",
                            "Запишите его: он нужен, чтобы вернуться под своим именем. Он есть и у преподавателя.",
                        ))
                    }
                }
                p.small.muted {
                    (lang.pick(
                        "Signing out clears your drafts from this browser. Your submissions stay.",
                        "При выходе черновики стираются из этого браузера. Отправки сохраняются.",
                    ))
                }
                button.button { (lang.pick("Sign out", "Выйти")) }
            }
        }
    }
}

fn search_dialog(lang: Lang) -> Markup {
    let search = lang.pick("Search the problems", "Поиск по задачам");
    html! {
        dialog #search .card aria-label=(search) {
            form.search-field method="dialog" {
                (Icon::SEARCH)
                input #search-query role="combobox" aria-label=(search) aria-expanded="false"
                    aria-controls="search-results" autocomplete="off" maxlength="200" autofocus
                    placeholder=(lang.pick("Titles, topics, statements…", "Названия, темы, условия…"));
                button.button.quiet aria-label=(lang.pick("Close", "Закрыть")) { (Icon::CROSS) }
            }
            div #search-results role="listbox" aria-label=(lang.pick("Problems", "Задачи")) hidden {}
            p #search-note .empty aria-live="polite" hidden {}
        }
    }
}
