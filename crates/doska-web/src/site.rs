//! What all requests share: the problems, the history, the tokens and the queues.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use axum::http::HeaderMap;
use doska_judge::Catalogue;
use doska_judge::problem::Problem;
use doska_judge::store::{LearnerId, Standings, Store, StoreError};
use tokio::task::block_in_place;

use crate::hosts::Hosts;
use crate::jobs::Jobs;
use crate::queue::{Kind, Queue};
use crate::refusal::{Refusal, words};
use crate::tokens::Tokens;
use crate::visitor::{Role, Visitor};

const EDITORIALS: &str = "editorials";

pub(crate) struct Site {
    pub(crate) home: PathBuf,
    pub(crate) history: Store,
    pub(crate) hosts: Hosts,
    pub(crate) tokens: Tokens,
    /// The start-up address, with its token.
    pub(crate) address: String,
    /// For running solutions.
    pub(crate) judge_queue: Queue,
    /// For work of a moment, which should not wait behind a class's submissions.
    pub(crate) quick_queue: Queue,
    pub(crate) jobs: Jobs,
    /// Set when the server is stopping, to end the solutions that are running.
    pub(crate) stopping: AtomicBool,
}

impl Site {
    pub(crate) fn is_class(&self) -> bool {
        self.tokens.class.is_some()
    }

    /// Uses the store without holding up other requests.
    pub(crate) fn store<T>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError>,
    ) -> Result<T, Refusal> {
        block_in_place(|| work(&self.history)).map_err(|error| Refusal::Failed(words(&error)))
    }

    /// Does work of a moment when its turn comes, or refuses if too much is waiting.
    pub(crate) async fn quickly<T>(
        &self,
        visitor: &Visitor,
        work: impl FnOnce() -> T,
    ) -> Result<T, Refusal> {
        // Only on one's own machine does anybody without a token get this far.
        let learner = visitor.learner().unwrap_or(LearnerId::OWNER);
        let mut ticket = self.quick_queue.join(learner, Kind::Run)?;
        ticket.turn(|_| {}).await;
        Ok(block_in_place(work))
    }

    /// Read afresh, so that a problem added in the terminal appears at once.
    fn catalogue(&self) -> Catalogue {
        block_in_place(|| Catalogue::open(&self.home))
    }

    pub(crate) fn all_problems(&self) -> Vec<Arc<Problem>> {
        self.catalogue().problems().to_vec()
    }

    /// Those that the visitor may see.
    pub(crate) fn problems(&self, visitor: &Visitor) -> Result<Vec<Arc<Problem>>, Refusal> {
        let (mut problems, hidden) = (self.all_problems(), self.hidden_from(visitor)?);
        problems.retain(|problem| !hidden.contains(problem.key()));
        Ok(problems)
    }

    pub(crate) fn problem(&self, visitor: &Visitor, id: &str) -> Result<Arc<Problem>, Refusal> {
        let hidden = self.hidden_from(visitor)?;
        self.catalogue().find(id).filter(|it| !hidden.contains(it.key())).ok_or(Refusal::NoProblem)
    }

    /// The problem that a row of the history belongs to, unless it has been removed.
    pub(crate) fn problem_with_key(&self, key: &str) -> Option<Arc<Problem>> {
        let catalogue = self.catalogue();
        catalogue.find(catalogue.problems().iter().find(|problem| problem.key() == key)?.id())
    }

    fn hidden_from(&self, visitor: &Visitor) -> Result<HashSet<String>, Refusal> {
        if visitor.is_pupil() { self.store(Store::hidden) } else { Ok(HashSet::new()) }
    }

    /// Who the request's cookie says that it comes from.
    pub(crate) fn role(&self, headers: &HeaderMap) -> Result<Role, Refusal> {
        let (token, session) = self.tokens.presented(headers);
        Ok(match (self.tokens.opens(token), session) {
            (Some(Role::Invited), Some(session)) => {
                self.store(|store| store.learner_in(session))?.map_or(Role::Invited, Role::Learner)
            }
            (role, _) => role.unwrap_or(Role::Stranger),
        })
    }

    pub(crate) fn standings(&self, visitor: &Visitor) -> Result<Standings, Refusal> {
        visitor.learner().map_or(Ok(Standings::new()), |id| self.store(|store| store.standings(id)))
    }

    pub(crate) fn editorials_hidden(&self) -> Result<bool, Refusal> {
        Ok(self.store(|store| store.setting(EDITORIALS))?.is_some_and(|value| value == "hidden"))
    }

    pub(crate) fn hide_editorials(&self, hidden: bool) -> Result<(), Refusal> {
        self.store(|store| store.set(EDITORIALS, if hidden { "hidden" } else { "shown" }))
    }
}
