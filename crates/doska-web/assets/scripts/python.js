// Python in a worker. Whatever goes wrong with it, the answer is null: let the server run this.

import { request } from "./api.js";

/** @typedef {"loading" | "ready" | "failed"} State */

/** On a slow network, Run goes to the server rather than wait longer than this. */
const PATIENCE_MS = 30_000;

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
  /** @type {Promise<Worker | null> | undefined} */
  #worker;
  #onState;

  /** @param {(state: State) => void} onState */
  constructor(onState) {
    this.#onState = onState;
  }

  /** Starts loading, unless that has been done. */
  load() {
    return (this.#worker ??= this.#start());
  }

  async #start() {
    this.#onState("loading");
    const harness = await request("/api/python-harness").catch(() => null);
    const worker = new Worker("/assets/scripts/python-worker.js", { type: "module" });
    worker.postMessage({ harness });
    const ready = await nextMessage(worker);
    this.#onState(ready ? "ready" : "failed");
    if (ready) return worker;
    worker.terminate();
    return null;
  }

  /**
   * @param {{ job: unknown, milliseconds: number, memory: number }} work as the server prepared it
   * @param {() => void} onStart
   * @returns {Promise<unknown>} what each test gave, or null
   */
  async run({ job, milliseconds, memory }, onStart) {
    const worker = await within(PATIENCE_MS, this.load());
    if (!worker) return null;
    onStart();
    worker.postMessage({ job });
    const reply = await within(milliseconds, nextMessage(worker));
    if (reply && reply.memory <= memory) return reply.outcomes;
    // Only this stops a loop inside C, or any loop over plain HTTP, and only this frees memory.
    worker.terminate();
    this.#worker = undefined;
    return null;
  }
}
