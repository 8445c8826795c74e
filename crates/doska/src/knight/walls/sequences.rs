//! Sequences of vertices that can be split, joined and reversed in logarithmic time.
//!
//! Each is a treap, named by its root. Priorities are hashes, so the depth is logarithmic whatever
//! the board, and the recursion here is shallow.

use super::graph::{NONE, Vertex};

#[derive(Clone, Copy)]
struct Node {
    children: [Vertex; 2],
    parent: Vertex,
    /// Twice the size of the subtree, plus 1 if it is to be read backwards.
    size_and_flip: u32,
}

/// Where a vertex stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) root: Vertex,
    pub(super) index: u32,
}

pub(super) struct Sequences {
    nodes: Vec<Node>,
}

fn priority(vertex: Vertex) -> u32 {
    let mixed = (vertex ^ vertex >> 16).wrapping_mul(0x7feb_352d);
    (mixed ^ mixed >> 15).wrapping_mul(0x846c_a68b)
}

impl Sequences {
    /// Every vertex in a sequence of its own.
    pub(super) fn new(len: usize) -> Self {
        Self { nodes: vec![Node { children: [NONE; 2], parent: NONE, size_and_flip: 2 }; len] }
    }

    /// Strings lone vertices together in linear time.
    pub(super) fn build(&mut self, vertices: &[Vertex]) {
        let mut right_spine: Vec<Vertex> = Vec::new();
        for &vertex in vertices.iter().chain(&[NONE]) {
            let mut below = NONE;
            let is_lower = |top: &mut Vertex| vertex == NONE || priority(*top) < priority(vertex);
            while let Some(top) = right_spine.pop_if(is_lower) {
                below = self.attach(top, 1, below);
            }
            if vertex != NONE {
                right_spine.push(self.attach(vertex, 0, below));
            }
        }
    }

    #[inline]
    pub(super) fn len(&self, root: Vertex) -> u32 {
        self.nodes.get(root as usize).map_or(0, |node| node.size_and_flip / 2)
    }

    pub(super) fn is_root(&self, vertex: Vertex) -> bool {
        self.nodes[vertex as usize].parent == NONE
    }

    #[inline]
    pub(super) fn root(&self, mut vertex: Vertex) -> Vertex {
        while self.nodes[vertex as usize].parent != NONE {
            vertex = self.nodes[vertex as usize].parent;
        }
        vertex
    }

    pub(super) fn place(&self, mut vertex: Vertex) -> Place {
        let mut node = self.nodes[vertex as usize];
        let mut index = self.len(node.children[0]);
        loop {
            let size = node.size_and_flip / 2;
            if node.size_and_flip & 1 == 1 {
                index = size - 1 - index;
            }
            let Some(&parent) = self.nodes.get(node.parent as usize) else {
                return Place { root: vertex, index };
            };
            if parent.children[1] == vertex {
                index += parent.size_and_flip / 2 - size;
            }
            (vertex, node) = (node.parent, parent);
        }
    }

    pub(super) fn reverse(&mut self, root: Vertex) {
        if let Some(node) = self.nodes.get_mut(root as usize) {
            node.size_and_flip ^= 1;
        }
    }

    /// The first `count` vertices, and the rest. [`NONE`] is the empty sequence.
    pub(super) fn split(&mut self, root: Vertex, count: u32) -> [Vertex; 2] {
        if root == NONE {
            return [NONE; 2];
        }
        let [left, right] = self.open(root);
        if count <= self.len(left) {
            let [front, middle] = self.split(left, count);
            [front, self.attach(root, 0, middle)]
        } else {
            let [middle, back] = self.split(right, count - self.len(left) - 1);
            [self.attach(root, 1, middle), back]
        }
    }

    pub(super) fn join(&mut self, front: Vertex, back: Vertex) -> Vertex {
        if front == NONE || back == NONE {
            front.min(back)
        } else if priority(front) > priority(back) {
            let [_, right] = self.open(front);
            let joined = self.join(right, back);
            self.attach(front, 1, joined)
        } else {
            let [left, _] = self.open(back);
            let joined = self.join(front, left);
            self.attach(back, 0, joined)
        }
    }

    /// Detaches `vertex` from its parent, hands a reversal down, and returns its children in order.
    fn open(&mut self, vertex: Vertex) -> [Vertex; 2] {
        let node = &mut self.nodes[vertex as usize];
        node.parent = NONE;
        if node.size_and_flip & 1 == 1 {
            node.size_and_flip ^= 1;
            node.children.reverse();
            for child in node.children {
                self.reverse(child);
            }
        }
        self.nodes[vertex as usize].children
    }

    fn attach(&mut self, parent: Vertex, side: usize, child: Vertex) -> Vertex {
        if let Some(node) = self.nodes.get_mut(child as usize) {
            node.parent = parent;
        }
        let size = 1 + self.len(child) + self.len(self.nodes[parent as usize].children[1 - side]);
        let node = &mut self.nodes[parent as usize];
        node.children[side] = child;
        node.size_and_flip = 2 * size;
        parent
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use doska_random::Random;

    #[test]
    fn agrees_with_a_plain_list() {
        let mut random = Random::new(1);
        let mut plain: Vec<Vertex> = (0..200).collect();
        random.shuffle(&mut plain);
        let mut sequences = Sequences::new(plain.len());
        sequences.build(&plain);
        for _ in 0..500 {
            let count = random.index(plain.len() + 1);
            let [front, back] = sequences.split(sequences.root(0), count as u32);
            sequences.reverse(front);
            let root = sequences.join(back, front);
            plain[..count].reverse();
            plain.rotate_left(count);
            for (index, &vertex) in (0..).zip(&plain) {
                assert_eq!(sequences.place(vertex), Place { root, index });
            }
        }
    }
}
