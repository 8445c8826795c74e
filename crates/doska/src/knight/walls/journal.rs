//! Every dead branch and every region that the search has met, from which a proof is cut.

use std::collections::HashMap;
use std::rc::Rc;

use super::graph::{Graph, NONE, Vertex};
use super::nogoods::Nogoods;
use crate::knight::Stop;
use crate::knight::budget::Budget;
use crate::knight::proof::{Argument, Case, Link, Run, Step};

/// A place in the journal.
pub(super) type Entry = u32;

enum Item {
    Region(Rc<[Run]>),
    /// The entries that refute a nogood, in the order of their use.
    Case(Box<[Entry]>),
}

#[derive(Default)]
pub(super) struct Journal {
    items: Vec<Item>,
    regions: HashMap<Rc<[Run]>, Entry>,
}

impl Journal {
    pub(super) fn is_case(&self, entry: Entry) -> bool {
        matches!(self.items[entry as usize], Item::Case(_))
    }

    pub(super) fn region(&mut self, graph: &Graph, vertices: &mut [Vertex]) -> Entry {
        vertices.sort_unstable();
        let runs: Rc<[Run]> = vertices
            .chunk_by(|&a, &b| a + 1 == b && graph.square(a).row == graph.square(b).row)
            .map(|run| (graph.square(run[0]), graph.square(run[run.len() - 1])))
            .map(|(first, last)| [first.row, first.col, last.col])
            .collect();
        *self.regions.entry(runs.clone()).or_insert_with(|| {
            self.items.push(Item::Region(runs));
            self.items.len() as Entry - 1
        })
    }

    pub(super) fn case(&mut self, using: Vec<Entry>) -> Entry {
        self.items.push(Item::Case(using.into()));
        self.items.len() as Entry - 1
    }

    /// The proof that ends in `root`, without the entries that it does not need.
    pub(super) fn proof(
        &self,
        root: Entry,
        graph: &Graph,
        nogoods: &Nogoods,
        budget: &mut Budget,
    ) -> Result<Argument, Stop> {
        let mut is_needed = vec![false; self.items.len()];
        is_needed[root as usize] = true;
        for (entry, item) in self.items.iter().enumerate().rev() {
            if let (true, Item::Case(using)) = (is_needed[entry], item) {
                using.iter().for_each(|&earlier| is_needed[earlier as usize] = true);
            }
        }
        let mut step_of = vec![NONE; self.items.len()];
        let mut steps = Vec::new();
        for (entry, item) in self.items.iter().enumerate().filter(|&(entry, _)| is_needed[entry]) {
            budget.spend(64)?;
            step_of[entry] = steps.len() as u32;
            steps.push(match item {
                Item::Region(runs) => Step::Region(runs.to_vec()),
                Item::Case(using) => {
                    let using = using.iter().map(|&earlier| step_of[earlier as usize]).collect();
                    Step::Case(case(graph, nogoods, entry as Entry, using))
                }
            });
        }
        Ok(Argument::Search { steps })
    }
}

fn case(graph: &Graph, nogoods: &Nogoods, entry: Entry, using: Vec<u32>) -> Case {
    let mut case = Case { using, ..Case::default() };
    let mut facts = nogoods.facts(entry).to_vec();
    facts.sort_unstable();
    for fact in facts {
        let [a, b] = graph.ends(fact.edge());
        let link = match graph.is_move(fact.edge()) {
            true => Link::Move(graph.square(a.min(b)), graph.square(a.max(b))),
            false => Link::End(graph.square(b)),
        };
        if fact.is_present() { &mut case.with } else { &mut case.without }.push(link);
    }
    case
}
