// Requests to our server. Every error thrown here has a message fit for the learner.

import { say } from "./words.js";

const lost = () =>
  new Error(
    say("server-lost"),
  );

/**
 * @param {string} address
 * @param {unknown} [body] sent as JSON in a POST; without it the request is a GET
 */
async function send(address, body) {
  const headers = { "Content-Type": "application/json" };
  const options = body === undefined ? {} : { method: "POST", headers, body: JSON.stringify(body) };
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
 * Posts a job, reports its progress, and returns the last of its JSON lines.
 * @param {string} address
 * @param {unknown} body
 * @param {(progress: { progress: string, done?: number, total?: number }) => void} onProgress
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
      if (event.error) throw new Error(event.error);
      if (!event.progress) return event;
      onProgress(event);
    }
  }
}
