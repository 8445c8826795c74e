// Requests to our server. Every error thrown here has a message fit for the learner.

import { person } from "./storage.js";
import { say } from "./words.js";

/** @typedef {{ progress: string, done?: number, total?: number, submission?: number }} Progress */

/** The server cannot be reached, or broke off. */
export class Lost extends Error {}

const lost = () => new Lost(say("server-lost"));

/**
 * @param {string} address
 * @param {unknown} [body] sent as JSON in a POST; without it the request is a GET
 */
async function send(address, body) {
  const headers = {
    "Content-Type": "application/json",
    "Doska-Person": encodeURIComponent(person),
  };
  const options = {
    method: body === undefined ? "GET" : "POST",
    headers,
    body: JSON.stringify(body),
  };
  const response = await fetch(address, options).catch(() => Promise.reject(lost()));
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `${response.status} ${response.statusText}`);
}

/**
 * Asks for one JSON reply.
 * @param {string} address
 * @param {unknown} [body] sent as JSON in a POST; without it the request is a GET
 * @returns {Promise<any>}
 */
export async function request(address, body) {
  const response = await send(address, body);
  return response.json().catch(() => Promise.reject(lost()));
}

/**
 * Reports a job's progress, and returns the last of its JSON lines.
 * @param {string} address
 * @param {unknown} body the job to post, or undefined to watch one
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<any>}
 */
export async function follow(address, body, onProgress) {
  const response = await send(address, body);
  if (!response.body) throw lost();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { done, value } = await reader.read().catch(() => Promise.reject(lost()));
    if (done) throw lost();
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.error && !event.html) throw new Error(event.error);
      if (!event.progress) return event;
      onProgress(event);
    }
  }
}
