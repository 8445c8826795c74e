//! Sets of facts that no tour has all of, learned from conflicts. Two facts of each are watched,
//! as in SAT solvers, so a nogood costs nothing until nearly all of it holds.

use super::facts::Fact;
use super::graph::{Edge, SLOTS};
use super::journal::Entry;

/// How fast old conflicts lose their say in the choice of a guess.
const HEAT_GROWTH: f64 = 1.05;

#[derive(Clone, Copy)]
struct Watch {
    entry: Entry,
    /// Another fact of the nogood. While it is false, there is nothing to do.
    guard: Fact,
}

/// Kept only for the edges of the few vertices that have taken part in a conflict.
#[derive(Default)]
struct Notes {
    watches: [Vec<Watch>; 2],
    heat: f64,
}

pub(super) struct Nogoods {
    /// By entry of the journal; empty for its regions. The first two facts are the watched ones.
    facts: Vec<Box<[Fact]>>,
    /// For each vertex the place of its edges in `notes`, where place 0 stays empty.
    places: Vec<u32>,
    notes: Vec<[Notes; SLOTS as usize]>,
    heat_step: f64,
}

impl Nogoods {
    pub(super) fn new(vertices: usize) -> Self {
        Self {
            facts: Vec::new(),
            places: vec![0; vertices],
            notes: vec![Default::default()],
            heat_step: 1.0,
        }
    }

    pub(super) fn facts(&self, entry: Entry) -> &[Fact] {
        &self.facts[entry as usize]
    }

    /// Keeps `facts` for the proof and for explanations.
    pub(super) fn add(&mut self, entry: Entry, facts: &[Fact]) {
        self.facts.resize_with(entry as usize, Box::default);
        self.facts.push(facts.into());
    }

    /// Begins to watch a nogood. Its first two facts must be the last that came to hold.
    pub(super) fn watch(&mut self, entry: Entry) {
        if let [first, second, ..] = *self.facts(entry) {
            self.watches(first).push(Watch { entry, guard: second });
            self.watches(second).push(Watch { entry, guard: first });
        }
    }

    /// Stops watching the nogoods that `is_stale` picks.
    pub(super) fn unwatch(&mut self, is_stale: impl Fn(Entry, &[Fact]) -> bool) {
        for watches in self.notes.as_flattened_mut().iter_mut().flat_map(|notes| &mut notes.watches)
        {
            watches.retain(|watch| !is_stale(watch.entry, &self.facts[watch.entry as usize]));
        }
    }

    /// What the nogoods force, now that `fact` holds.
    pub(super) fn wake(&mut self, fact: Fact, known: &[Option<bool>]) -> Vec<(Fact, Entry)> {
        let mut forced = Vec::new();
        if self.notes_on(fact.edge()).watches[usize::from(fact.is_present())].is_empty() {
            return forced;
        }
        let holds = |fact: Fact| known[fact.edge() as usize] == Some(fact.is_present());
        let mut watches = std::mem::take(self.watches(fact));
        watches.retain_mut(|watch| {
            if holds(watch.guard.opposite()) {
                return true;
            }
            let facts = &mut self.facts[watch.entry as usize];
            if facts[0] == fact {
                facts.swap(0, 1);
            }
            watch.guard = facts[0];
            if holds(watch.guard.opposite()) {
                return true;
            }
            let Some(other) = (2..facts.len()).find(|&index| !holds(facts[index])) else {
                forced.push((facts[0].opposite(), watch.entry));
                return true;
            };
            facts.swap(1, other);
            let watched = facts[1];
            self.watches(watched).push(*watch);
            false
        });
        *self.watches(fact) = watches;
        forced
    }

    /// How much `edge` had to do with recent conflicts.
    pub(super) fn heat(&self, edge: Edge) -> f64 {
        self.notes_on(edge).heat
    }

    pub(super) fn warm(&mut self, edge: Edge) {
        self.notes(edge).heat += self.heat_step;
    }

    /// Lets the next conflict count for more than those before it.
    pub(super) fn cool(&mut self) {
        self.heat_step *= HEAT_GROWTH;
        if self.heat_step > 1e200 {
            self.notes.as_flattened_mut().iter_mut().for_each(|notes| notes.heat /= self.heat_step);
            self.heat_step = 1.0;
        }
    }

    fn watches(&mut self, fact: Fact) -> &mut Vec<Watch> {
        &mut self.notes(fact.edge()).watches[usize::from(fact.is_present())]
    }

    fn notes_on(&self, edge: Edge) -> &Notes {
        &self.notes[self.places[(edge / SLOTS) as usize] as usize][(edge % SLOTS) as usize]
    }

    fn notes(&mut self, edge: Edge) -> &mut Notes {
        let place = &mut self.places[(edge / SLOTS) as usize];
        if *place == 0 {
            *place = self.notes.len() as u32;
            self.notes.push(Default::default());
        }
        &mut self.notes[*place as usize][(edge % SLOTS) as usize]
    }
}
