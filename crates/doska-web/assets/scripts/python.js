// Python in a worker. Whatever goes wrong with it, the answer is null: let the server run this.

import { request } from "./api.js";

/** @typedef {"loading" | "ready" | "failed"} State */

/**
 * The worker's next message, or null if it breaks first.
 * @param {Worker} worker
 * @returns {Promise<any>}
 */
function nextMessage(worker) {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
  });
}

/**
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} promise
 * @returns {Promise<T | null>}
 */
function within(milliseconds, promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, milliseconds, null))]);
}

export class Python {
  /** Set once it has loaded. @type {Worker | undefined} */
  #worker;
  #begun = false;
  #onState;

  /** @param {(state: State) => void} onState */
  constructor(onState) {
    this.#onState = onState;
  }

  /** Until it is, Run goes to the server and does not wait. */
  get isReady() {
    return this.#worker !== undefined;
  }

  /** Starts loading, unless that has been done. */
  async load() {
    if (this.#begun) return;
    this.#begun = true;
    this.#onState("loading");
    const harness = await request("/api/python-harness").catch(() => null);
    const worker = new Worker("/assets/scripts/python-worker.js", { type: "module" });
    worker.postMessage({ harness });
    if (await nextMessage(worker)) this.#worker = worker;
    else worker.terminate();
    this.#onState(this.isReady ? "ready" : "failed");
  }

  /**
   * @param {{ job: unknown, milliseconds: number, memory: number }} work as the server prepared it
   * @returns {Promise<unknown>} what each test gave, or null
   */
  async run({ job, milliseconds, memory }) {
    const worker = this.#worker;
    if (!worker) return null;
    worker.postMessage({ job });
    const reply = await within(milliseconds, nextMessage(worker));
    if (reply && reply.memory <= memory) return reply.outcomes;
    // Only this stops a loop inside C, or any loop over plain HTTP, and only this frees memory.
    worker.terminate();
    [this.#worker, this.#begun] = [undefined, false];
    return null;
  }
}
