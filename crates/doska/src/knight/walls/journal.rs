//! Every dead branch and every region that the search has met, from which a proof is cut.

use std::collections::HashMap;
use std::rc::Rc;

use super::graph::{Edge, Graph, NONE, Vertex};
use super::nogoods::Nogoods;
use crate::knight::Stop;
use crate::knight::budget::Budget;
use crate::knight::proof::argument::{Argument, Case, Link, Run, Search, Step};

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
        let mut link_of = HashMap::new();
        let mut search = Search::default();
        for (entry, item) in self.items.iter().enumerate().filter(|&(entry, _)| is_needed[entry]) {
            step_of[entry] = search.steps.len() as u32;
            let using = match item {
                Item::Case(using) => using.iter().map(|&earlier| step_of[earlier as usize]),
                Item::Region(runs) => {
                    search.steps.push(Step::Region(runs.to_vec()));
                    continue;
                }
            };
            let mut case = Case { using: using.collect(), ..Case::default() };
            for fact in nogoods.facts(entry as Entry) {
                budget.spend(8)?;
                let place = *link_of.entry(fact.edge()).or_insert_with(|| {
                    search.links.push(link(graph, fact.edge()));
                    search.links.len() as u32 - 1
                });
                if fact.is_present() { &mut case.with } else { &mut case.without }.push(place);
            }
            search.steps.push(Step::Case(case));
        }
        Ok(Argument::Search(search))
    }
}

fn link(graph: &Graph, edge: Edge) -> Link {
    let [a, b] = graph.ends(edge);
    match graph.is_move(edge) {
        true => Link::Move(graph.square(a.min(b)), graph.square(a.max(b))),
        false => Link::End(graph.square(b)),
    }
}
