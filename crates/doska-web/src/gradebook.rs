//! A class's results: learners by problems.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use doska_judge::problem::Problem;
use doska_judge::store::{Learner, Standing};

use crate::refusal::Refusal;
use crate::site::Site;

pub(crate) struct Gradebook {
    pub(crate) problems: Vec<Arc<Problem>>,
    pub(crate) rows: Vec<Row>,
}

pub(crate) struct Row {
    pub(crate) learner: Learner,
    /// One for each problem, in order.
    pub(crate) standings: Vec<Option<Standing>>,
}

impl Row {
    pub(crate) fn solved(&self) -> usize {
        self.standings.iter().flatten().filter(|standing| standing.solved).count()
    }
}

impl Gradebook {
    pub(crate) fn read(site: &Site) -> Result<Self, Refusal> {
        let problems = site.problems();
        let mut rows = Vec::new();
        for learner in site.store(|store| store.learners())? {
            let standings = site.store(|store| store.standings(learner.id))?;
            let mut by_problem: HashMap<_, _> = standings
                .into_iter()
                .map(|standing| (standing.problem.clone(), standing))
                .collect();
            let standings =
                problems.iter().map(|problem| by_problem.remove(problem.id())).collect();
            rows.push(Row { learner, standings });
        }
        Ok(Self { problems, rows })
    }

    /// A row a learner: the problems solved, and for each problem its state and submissions.
    pub(crate) fn csv(&self) -> io::Result<Vec<u8>> {
        // Without the byte order mark, Excel misreads Cyrillic.
        let mut csv = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let mut header = vec!["name".to_owned(), "solved".to_owned()];
        for id in self.problems.iter().map(|problem| as_text(problem.id())) {
            header.extend([id.clone(), format!("{id} submissions")]);
        }
        csv.write_record(header)?;
        for row in &self.rows {
            let mut record = vec![as_text(&row.learner.name), row.solved().to_string()];
            for standing in &row.standings {
                let (state, submissions) = standing.as_ref().map_or(("", 0), |standing| {
                    (if standing.solved { "solved" } else { "tried" }, standing.submissions)
                });
                record.extend([state.to_owned(), submissions.to_string()]);
            }
            csv.write_record(record)?;
        }
        csv.into_inner().map_err(|error| error.into_error())
    }
}

/// Keeps a spreadsheet from taking a name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    // Where lists are written with semicolons, a cell also starts after each of those.
    let cells = name.split(';').map(|cell| {
        let is_plain = cell.trim_start().starts_with(char::is_alphabetic);
        format!("{}{cell}", if is_plain { "" } else { "'" })
    });
    cells.collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        for name in ["=1+1", "+1", "-1", "@A1", "007", "＝1", "\"=1"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("a;=1+1"), "a;'=1+1");
        assert_eq!(as_text("Ученик, \"первый\""), "Ученик, \"первый\"");
    }
}
