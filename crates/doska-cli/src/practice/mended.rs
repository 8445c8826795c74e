//! Judging what a problem could not judge before it was replaced.

use doska::{Lang, Message};
use doska_judge::Source;
use doska_judge::problem::Problem;
use doska_judge::store::{self, Store, StoreError};
use doska_words::say;

use super::waiting;
use crate::failure::warn;

/// It takes the class's submissions too. The problem is in place whatever comes of this.
pub(super) fn judge_failed(problem: &Problem, lang: Lang) {
    let store = store::home().and_then(|home| Store::open_existing(&home));
    let done = store.and_then(|it| it.map_or(Ok(()), |store| judge_each(&store, problem, lang)));
    if let Err(error) = done {
        warn(lang, &error.message(lang));
    }
}

fn judge_each(store: &Store, problem: &Problem, lang: Lang) -> Result<(), StoreError> {
    for id in store.failed(problem.key())?.iter().map(|summary| summary.id) {
        let Some(submission) = store.submission(id)? else { continue };
        let judged = Source::new(submission.summary.language, submission.source)
            .and_then(|source| waiting::judge(lang, |judge| judge.submit(problem, &source)));
        store.conclude(id, &judged)?;
        match judged {
            Ok(it) => {
                eprintln!("{}", say!(lang, judged_now, id, verdict = it.verdict.message(lang)))
            }
            Err(fault) => warn(lang, &say!(lang, was_not_judged, id, fault = fault.message(lang))),
        }
    }
    Ok(())
}
