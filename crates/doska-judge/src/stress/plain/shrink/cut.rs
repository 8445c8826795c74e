//! Taking out items, together with the number that counts them and the numbers that point at them.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::super::graph::Merged;
use super::super::model::Model;
use super::super::number;
use super::super::read::{Cell, Input, Run, letters};
use super::super::rule::Rule;
use super::super::shape::{Count, Field, Slot};
use super::{Edit, Search};

/// In so few items, a cut is tried at every position and not only side by side.
const FEW: usize = 24;

/// Something that an input has several of: items, rows, columns, letters, vertices, cases.
struct Dimension {
    length: usize,
    counter: Option<(Slot, Cell)>,
    /// Those that lose an item each, with their places in the input's runs.
    runs: Vec<(Option<usize>, Run)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// Other values stay, as far as they fit.
    Plain,
    /// Values that point at items follow them, and rows that point at a cut one go.
    Renumber,
    /// A cut vertex is merged into a neighbour, so that paths through it remain.
    Contract,
    /// The same cut from both ends, as a palindrome needs.
    Mirror,
    /// The same cut in each of so many equal parts.
    Copies(usize),
}

impl Search<'_> {
    /// Tries to cut each dimension, in ever more pieces up to `pieces`.
    pub(super) fn cut(&mut self, pieces: usize) -> Option<()> {
        let (mut all, mut index) = (dimensions(&self.input, self.model), 0);
        while let Some(length) = all.get(index).map(|it| it.length) {
            let (mut size, mut start) = (length - usize::from(length > 1), 0);
            while let Some(length) =
                all.get(index).map(|it| it.length).filter(|&it| size >= (it / pieces).max(1))
            {
                if size > length || start >= length {
                    (size, start) = (if size <= 4 { size - 1 } else { size.div_ceil(2) }, 0);
                    continue;
                }
                let from = start.min(length - size);
                if self.cut_at(&all[index], from..from + size)? {
                    all = dimensions(&self.input, self.model);
                } else {
                    start = if from + size == length {
                        length
                    } else if length <= FEW {
                        start + 1
                    } else {
                        start + size
                    };
                }
            }
            index += 1;
        }
        Some(())
    }

    fn cut_at(&mut self, dimension: &Dimension, cut: Range<usize>) -> Option<bool> {
        for way in
            [Way::Plain, Way::Renumber, Way::Contract, Way::Mirror, Way::Copies(2), Way::Copies(3)]
        {
            if let Some(edits) = dimension.edits(&self.input, self.model, cut.clone(), way)
                && self.attempt(edits)?
            {
                return Some(true);
            }
        }
        Some(false)
    }
}

fn dimensions(input: &Input, model: Option<&Model>) -> Vec<Dimension> {
    let mut counted = BTreeMap::new();
    let of_counter = |slot, cell: &Cell| Dimension {
        length: cell.number.and_then(number::size).unwrap_or(0),
        counter: Some((slot, cell.clone())),
        runs: Vec::new(),
    };
    for graph in model.iter().flat_map(|model| &model.graphs) {
        let orders = input.cells[graph.order]
            .iter()
            .map(|cell| (cell.span.start, of_counter(graph.order, cell)));
        counted.extend(orders.filter(|(_, it)| it.length <= 100 * input.text.len()));
    }
    let alone =
        |run: Run| Dimension { length: run.items.len(), counter: None, runs: vec![(None, run)] };
    let mut free = Vec::new();
    for (index, run) in input.runs.iter().enumerate() {
        match &run.counter {
            Some(cell) => {
                let dimension = counted
                    .entry(cell.span.start)
                    .or_insert_with(|| of_counter(run.count.slot(), cell));
                dimension.runs.push((Some(index), run.clone()));
            }
            None => free.push(alone(run.clone())),
        }
    }
    let is_word = |slot: Slot, cell: &Cell| match model {
        Some(model) => {
            model.numbers(slot).is_none()
                && model.shape.places[slot]
                    .field
                    .is_some_and(|it| !matches!(it, Field::Letters(..)))
        }
        None => cell.number.is_none(),
    };
    for (slot, cells) in input.cells.iter().enumerate() {
        let words =
            cells.iter().filter(|cell| is_word(slot, cell)).map(|cell| letters(&input.text, cell));
        free.extend(
            words.map(|items| alone(Run { count: Count::Free(slot), counter: None, items })),
        );
    }
    // Words or lists of one length may have to stay so.
    let mut alike: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    free.iter().for_each(|it| alike.entry(it.length).or_default().extend(it.runs.clone()));
    let alike = alike.into_iter().filter(|(_, runs)| runs.len() > 1);
    free.extend(alike.map(|(length, runs)| Dimension { length, counter: None, runs }));
    counted.into_values().chain(free).collect()
}

/// A value that names one of a dimension's items.
struct Pointer<'a> {
    slot: Slot,
    cell: &'a Cell,
    base: usize,
    /// The item, from 0.
    target: usize,
}

impl Dimension {
    fn edits(
        &self,
        input: &Input,
        model: Option<&Model>,
        cut: Range<usize>,
        way: Way,
    ) -> Option<Vec<Edit>> {
        let cuts = match way {
            Way::Mirror if 2 * cut.end <= self.length => {
                vec![cut.clone(), self.length - cut.end..self.length - cut.start]
            }
            Way::Copies(copies)
                if self.length.is_multiple_of(copies) && cut.end <= self.length / copies =>
            {
                (0..copies)
                    .map(|copy| copy * self.length / copies)
                    .map(|at| at + cut.start..at + cut.end)
                    .collect()
            }
            Way::Mirror | Way::Copies(_) => return None,
            _ => vec![cut.clone()],
        };
        // Copies and palindromes are met in words, and would treble the tries everywhere else.
        let is_word = |run: &Run| {
            run.items.get(..2).is_some_and(|it| it[0].end == it[1].start && it[0].len() <= 2)
        };
        (cuts.len() == 1 || matches!(&self.runs[..], [(_, run)] if is_word(run))).then_some(())?;
        let left = self.length - cut.len() * cuts.len();
        let pointers = model.map(|model| self.pointers(input, model)).unwrap_or_default();
        let mut edits = Vec::from_iter(
            self.counter.iter().map(|(_, cell)| (cell.span.clone(), left.to_string())),
        );
        let mut contracted = None;
        match way {
            Way::Renumber | Way::Contract => {
                (!pointers.is_empty()).then_some(())?;
                contracted = self.renumber(input, model?, &pointers, &cut, way, &mut edits)?;
            }
            _ => {
                let beyond = pointers.iter().filter(|it| it.target >= left);
                edits.extend(
                    beyond
                        .map(|it| (it.cell.span.clone(), (left.max(1) - 1 + it.base).to_string())),
                );
            }
        }
        for (_, run) in
            self.runs.iter().filter(|(index, _)| contracted.is_none() || *index != contracted)
        {
            for cut in &cuts {
                let items = items(run, cut)?;
                edits.push((
                    run.items.get(items.start)?.start..run.items.get(items.end - 1)?.end,
                    String::new(),
                ));
            }
        }
        Some(edits)
    }

    fn pointers<'a>(&self, input: &'a Input, model: &Model) -> Vec<Pointer<'a>> {
        let Some((of, counter)) = &self.counter else { return Vec::new() };
        let mut pointers = Vec::new();
        for slot in (0..input.cells.len()).filter(|&it| !model.is_size(it)) {
            if model.bounds(slot).any(|bound| bound.0 == *of) {
                let base = model.base(slot, *of);
                let is_own = |cell: &&Cell| {
                    input.governing(*of, cell).is_some_and(|it| it.span == counter.span)
                };
                pointers.extend(input.cells[slot].iter().filter(is_own).filter_map(|cell| {
                    Some(Pointer {
                        slot,
                        cell,
                        base,
                        target: number::size(cell.number?)?.checked_sub(base)?,
                    })
                }));
            }
        }
        pointers
    }

    /// Returns the run of edges that was contracted, if one was.
    fn renumber(
        &self,
        input: &Input,
        model: &Model,
        pointers: &[Pointer<'_>],
        cut: &Range<usize>,
        way: Way,
        edits: &mut Vec<Edit>,
    ) -> Option<Option<usize>> {
        let is_own = |run| self.runs.iter().any(|(index, _)| *index == Some(run));
        let (mut merged, mut dropped, mut contracted) = (Merged::default(), BTreeSet::new(), None);
        if way == Way::Contract {
            let graph = model
                .graphs
                .iter()
                .find(|it| self.counter.as_ref().is_some_and(|own| own.0 == it.order))?;
            let ends = |slot| pointers.iter().filter(move |it| it.slot == slot);
            let edges: Vec<_> = ends(graph.from).zip(ends(graph.to)).collect();
            for (from, to) in &edges {
                let (a, b) = (merged.root(from.target), merged.root(to.target));
                let (gone, kept) = if cut.contains(&a) { (a, b) } else { (b, a) };
                if cut.contains(&gone) {
                    merged.merge(gone, kept);
                }
            }
            let mut seen = HashSet::new();
            for (from, to) in &edges {
                let (a, b) = (merged.root(from.target), merged.root(to.target));
                if a == b || (model.has(Rule::Simple(*graph)) && !seen.insert((a.min(b), a.max(b))))
                {
                    dropped.extend(from.cell.item);
                }
            }
            contracted = Some(edges.first()?.0.cell.item?.0);
        } else {
            let in_rows = pointers
                .iter()
                .filter(|it| cut.contains(&it.target) && model.shape.places[it.slot].in_rows);
            dropped.extend(in_rows.filter_map(|it| it.cell.item).filter(|&(run, _)| !is_own(run)));
        }
        // What is left of a permutation is ranked again.
        let mut kept: HashMap<Slot, Vec<usize>> = HashMap::new();
        for it in
            pointers.iter().filter(|it| model.has(Rule::Distinct(it.slot)) && way == Way::Renumber)
        {
            if it.cell.item.is_some_and(|(run, item)| is_own(run) && !cut.contains(&item)) {
                kept.entry(it.slot).or_default().push(it.target);
            }
        }
        kept.values_mut().for_each(|targets| targets.sort_unstable());
        for pointer in pointers {
            let target = match (kept.get(&pointer.slot), merged.root(pointer.target)) {
                (Some(kept), target) => kept.partition_point(|&it| it < target),
                (None, target) if target >= cut.end => target - cut.len(),
                (None, target) => target.min(cut.start.max(1) - 1),
            };
            edits.push((pointer.cell.span.clone(), (target + pointer.base).to_string()));
        }
        for rows in Vec::from_iter(dropped).chunk_by(|a, b| a.0 == b.0) {
            let run = &input.runs[rows[0].0];
            edits.extend(rows.iter().map(|&(_, row)| (run.items[row].clone(), String::new())));
            if let Some(counter) = run.counter.as_ref().filter(|_| !is_own(rows[0].0)) {
                let left = number::size(counter.number?)?.checked_sub(rows.len())?;
                edits.push((counter.span.clone(), left.to_string()));
            }
        }
        Some(contracted)
    }
}

/// The items of `run` that stand for these positions of its counter.
fn items(run: &Run, cut: &Range<usize>) -> Option<Range<usize>> {
    let start = run.count.items(cut.start).unwrap_or(0);
    let length = run.count.items(cut.len() + 1)? - run.count.items(1)?;
    Some(start..start + length)
}
