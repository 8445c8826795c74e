//! A class's results: learners by problems.

use std::io;
use std::sync::Arc;

use doska_judge::problem::Problem;
use doska_judge::store::{Learner, Standings, Store};
use doska_judge::{course, points};

use crate::refusal::Refusal;
use crate::site::Site;

pub(crate) struct Gradebook {
    pub(crate) problems: Vec<Arc<Problem>>,
    pub(crate) rows: Vec<Row>,
}

pub(crate) struct Row {
    pub(crate) learner: Learner,
    pub(crate) standings: Standings,
    /// Hidden problems count too.
    pub(crate) solved: usize,
}

impl Row {
    fn has_solved(&self, problem: &Problem) -> bool {
        self.standings.get(problem.key()).is_some_and(|standing| standing.solved)
    }
}

impl Gradebook {
    /// With the problems in the order that learners see. The CSV keeps its own.
    pub(crate) fn in_course_order(mut self) -> Self {
        self.problems = course::in_order(&self.problems);
        self
    }

    pub(crate) fn read(site: &Site) -> Result<Self, Refusal> {
        let mut standings = site.store(Store::class_standings)?;
        let problems = site.all_problems();
        let rows = site.store(Store::learners)?.into_iter().map(|learner| {
            let standings = standings.remove(&learner.id).unwrap_or_default();
            let row = Row { learner, standings, solved: 0 };
            Row { solved: problems.iter().filter(|it| row.has_solved(it)).count(), ..row }
        });
        Ok(Self { rows: rows.collect(), problems })
    }

    pub(crate) fn solvers(&self, problem: &Problem) -> usize {
        self.rows.iter().filter(|row| row.has_solved(problem)).count()
    }

    /// A row a learner: the problems solved, each problem's state and submissions, and then the
    /// best score in each problem that has given points.
    pub(crate) fn csv(&self) -> io::Result<Vec<u8>> {
        let best = |row: &Row, problem: &Problem| {
            Some(points(row.standings.get(problem.key())?.best.as_ref()?.score))
        };
        let mut scored = self.problems.clone();
        scored.retain(|problem| self.rows.iter().any(|row| best(row, problem).is_some()));

        // Without the byte order mark, Excel misreads Cyrillic.
        let mut csv = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let mut header = vec!["name".to_owned(), "solved".to_owned()];
        for id in self.problems.iter().map(|problem| as_text(problem.id())) {
            header.extend([id.clone(), format!("{id} submissions")]);
        }
        header.extend(scored.iter().map(|problem| format!("{} score", as_text(problem.id()))));
        csv.write_record(header)?;
        for row in &self.rows {
            let mut record = vec![as_text(&row.learner.name), row.solved.to_string()];
            for problem in &self.problems {
                let (state, submissions) = row.standings.get(problem.key()).map_or(("", 0), |it| {
                    (if it.solved { "solved" } else { "tried" }, it.submissions)
                });
                record.extend([state.to_owned(), submissions.to_string()]);
            }
            record.extend(scored.iter().map(|problem| best(row, problem).unwrap_or_default()));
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
