// The containers that LeetCode offers without an import, with their usual methods.
"use strict";

class Container {
  static fromArray(items, ...settings) {
    const container = new this(...settings);
    for (const item of items) container.push(item);
    return container;
  }
  isEmpty() {
    return this.size() === 0;
  }
  clear() {
    while (!this.isEmpty()) this.pop();
  }
  [Symbol.iterator]() {
    return this.toArray().values();
  }
}

/** Two stacks, back to back. */
class Deque extends Container {
  #front = [];
  #back;

  constructor(items = []) {
    super();
    this.#back = [...items];
  }
  size() {
    return this.#front.length + this.#back.length;
  }
  toArray() {
    return [...this.#front].reverse().concat(this.#back);
  }
  front() {
    return this.#front.at(-1) ?? this.#back[0] ?? null;
  }
  back() {
    return this.#back.at(-1) ?? this.#front[0] ?? null;
  }
  pushFront(item) {
    this.#front.push(item);
    return this;
  }
  pushBack(item) {
    this.#back.push(item);
    return this;
  }
  popFront() {
    if (!this.#front.length) this.#front = Deque.#lowerHalf(this.#back);
    return this.#front.pop() ?? null;
  }
  popBack() {
    if (!this.#back.length) this.#back = Deque.#lowerHalf(this.#front);
    return this.#back.pop() ?? null;
  }
  push(item) {
    return this.pushBack(item);
  }
  pop() {
    return this.popFront();
  }
  static #lowerHalf(stack) {
    return stack.splice(0, (stack.length + 1) >> 1).reverse();
  }
}

class Queue extends Deque {
  enqueue(item) {
    return this.pushBack(item);
  }
  dequeue() {
    return this.popFront();
  }
}

class Stack extends Deque {
  peek() {
    return this.back();
  }
  pop() {
    return this.popBack();
  }
}

/** A binary heap. What `compare` puts first comes out first. */
class PriorityQueue extends Container {
  #heap = [];
  #compare;

  constructor(compare, items = []) {
    super();
    this.#compare = compare.compare ?? compare;
    for (const item of items) this.push(item);
  }
  size() {
    return this.#heap.length;
  }
  toArray() {
    return [...this.#heap].sort(this.#compare);
  }
  front() {
    return this.#heap[0] ?? null;
  }
  back() {
    return this.toArray().at(-1) ?? null;
  }
  push(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
    return this;
  }
  pop() {
    const [heap, first, last] = [this.#heap, this.front(), this.#heap.pop()];
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    if (heap.length) heap[at] = last;
    return first;
  }
  enqueue(item) {
    return this.push(item);
  }
  dequeue() {
    return this.pop();
  }
}

const byPriority = (sign) =>
  class extends PriorityQueue {
    constructor(priority = (item) => item, items = []) {
      super(priority.compare ?? ((a, b) => (priority(a) < priority(b) ? -sign : sign)), items);
    }
  };

const [MinPriorityQueue, MaxPriorityQueue] = [byPriority(1), byPriority(-1)];
module.exports = { Deque, Queue, Stack, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
