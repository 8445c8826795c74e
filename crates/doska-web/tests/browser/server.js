// A real `doska serve` with a history of its own, and plain HTTP requests to it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { text } from "node:stream/consumers";

export class Server {
  home = fs.mkdtempSync(path.join(os.tmpdir(), "doska-"));
  softFileLimit = 1024;
  #env = { ...process.env, DOSKA_HOME: this.home, LC_ALL: "C" };
  #child;
  #port = "0";

  /** Starts it, or starts it again on the same port. */
  async start(...flags) {
    const args = ["serve", "--no-open", "--port", this.#port, ...flags];
    const limited = `ulimit -Sn ${this.softFileLimit} && exec "$0" "$@"`;
    this.#child = spawn("sh", ["-c", limited, process.env.DOSKA_BIN, ...args], { env: this.#env });
    const errors = text(this.#child.stderr);
    const lines = readline.createInterface(this.#child.stdout)[Symbol.asyncIterator]();
    this.address = (await lines.next()).value;
    if (!this.address) throw new Error(`doska serve did not start: ${await errors}`);
    if (flags.includes("--listen")) this.teacherAddress = (await lines.next()).value;
    ({ origin: this.origin, port: this.#port } = new URL(this.address));
    return this;
  }

  async kill() {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async remove() {
    await this.kill();
    fs.rmSync(this.home, { recursive: true, force: true });
  }

  /** Runs another command on the same history. */
  doska(...args) {
    return execFileSync(process.env.DOSKA_BIN, args, { env: this.#env, encoding: "utf8" });
  }
}

/** Somebody without a browser: keeps a cookie, and follows no redirect. */
export class Client {
  #cookie = "";

  constructor(server) {
    this.origin = server.origin;
  }

  async send(method, address, body, headers = {}) {
    const request = http.request(new URL(address, this.origin), {
      method,
      headers: { cookie: this.#cookie, ...headers },
      agent: false,
    });
    const [response] = await once(request.end(body), "response");
    this.#cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? this.#cookie;
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }

  get(address, headers) {
    return this.send("GET", address, undefined, headers);
  }

  /** The reply's `json` is its last line. */
  async post(address, body, headers) {
    const type = { "content-type": "application/json" };
    const reply = await this.send("POST", address, JSON.stringify(body), { ...type, ...headers });
    return { ...reply, json: JSON.parse(reply.text.trim().split("\n").at(-1)) };
  }

  submit(problem, source) {
    return this.post(`/api/problems/${problem}/submit`, { language: "python", source });
  }

  /** Submits, and gives the first event without waiting for more. */
  async handIn(problem, source) {
    const request = http.request(new URL(`/api/problems/${problem}/submit`, this.origin), {
      method: "POST",
      headers: { cookie: this.#cookie, "content-type": "application/json" },
      agent: false,
    });
    const body = JSON.stringify({ language: "python", source });
    const [response] = await once(request.end(body), "response");
    const [line] = await once(readline.createInterface(response), "line");
    response.destroy();
    return JSON.parse(line);
  }

  form(address, fields) {
    const type = { "content-type": "application/x-www-form-urlencoded" };
    return this.send("POST", address, String(new URLSearchParams(fields)), type);
  }

  async join(server, name) {
    await this.get(server.address);
    return this.form("/join", { name });
  }
}
