//! The site's addresses. docs/web.md describes each.

mod browser;
mod class;
mod events;
mod judging;
mod list;
mod pictures;
mod playground;
mod problem;
mod search;
mod submissions;
mod teacher;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};

use crate::refusal::Refusal;
use crate::site::Site;
use crate::{assets, guard};

/// How a handler asks for the site.
type Shared = State<Arc<Site>>;

pub(crate) fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/", get(list::page))
        .route("/problems", get(list::page))
        .route("/problems/{problem}", get(problem::page))
        .route("/problems/{problem}/files/{*name}", get(pictures::file))
        .route("/playground", get(playground::index))
        .route("/playground/{puzzle}", get(playground::page))
        .route("/submissions/{id}", get(submissions::page))
        .route("/join", get(class::page).post(class::join))
        .route("/sign-out", post(class::sign_out))
        .merge(teacher::router())
        .route("/api/code-known", post(class::code_known))
        .route("/api/problems/{problem}/run", post(judging::run))
        .route("/api/problems/{problem}/submit", post(judging::submit))
        .route("/api/problems/{problem}/prepare", post(browser::prepare))
        .route("/api/problems/{problem}/check", post(browser::check))
        .route("/api/problems/{problem}/vote", post(problem::vote))
        .route("/api/playground/{puzzle}", post(playground::answer))
        .route("/api/python-harness", get(browser::harness))
        .route("/api/search", get(search::search))
        .route("/api/submissions/{id}", get(submissions::json))
        .route("/api/submissions/{id}/events", get(judging::follow))
        .route("/assets/{*name}", get(assets::serve))
        .fallback(async || Refusal::NotFound)
        .layer(DefaultBodyLimit::max(guard::MAX_REQUEST))
        .layer(from_fn_with_state(Arc::clone(&site), guard::guard))
        .with_state(site)
}
