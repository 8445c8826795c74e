// The judge's side of a solution in JavaScript or TypeScript. `src/solution/protocol.rs` describes
// the exchange.
"use strict";

const fs = require("fs");
const vm = require("vm");

const [REQUESTS, REPLIES] = [3, 4];
const [file, mode, ...words] = process.argv.slice(2);
const source = fs.readFileSync(`${__dirname}/${file}`, "utf8").replace(/^#!.*/, "");
const { exit, stdout } = process;

function readBytes(length) {
  const bytes = Buffer.alloc(length);
  for (let done = 0, count; done < length; done += count) {
    count = fs.readSync(REQUESTS, bytes, done, length - done);
    if (count === 0) exit(0);
  }
  return bytes;
}

/** Ends the process after the last one. */
function nextRequest() {
  let header = "";
  while (!header.endsWith("\n")) header += readBytes(1);
  const [kind, length] = header.split(" ");
  return { kind, body: readBytes(Number(length)) };
}

function reply(kind, text = "") {
  const message = Buffer.from(`${kind} ${Buffer.byteLength(text)}\n${text}`);
  for (let done = 0; done < message.length; ) done += fs.writeSync(REPLIES, message, done);
}

function replyFailure(error) {
  const lines = String(error?.stack ?? `Uncaught ${error}`).split("\n");
  const theirs = lines.filter((line) => !/^\s+at /.test(line) || line.includes(`${file}:`));
  reply(/allocation failed/.test(lines[0]) ? "memory" : "error", theirs.join("\n"));
}

/** The source as a function that runs it, with `ending` as its last line. */
function compile(ending = "") {
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  const body = vm.compileFunction(`${source}\n${ending}`, names, { filename: file });
  return (isMain, load = require) => {
    const module = { exports: {} };
    const ownRequire = Object.assign((name) => load(name), { main: isMain ? module : undefined });
    return body.call(module.exports, ownRequire, module, module.exports, file, ".");
  };
}

function literal(value, depth = 3) {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return JSON.stringify(value);
  if (value === undefined) return depth === 3 ? "null" : "undefined";
  if (!depth || !value?.[Symbol.iterator]) return String(value);
  return `[${Array.from(value, (item) => literal(item, depth - 1)).join(", ")}]`;
}

function callFunction(name, changes) {
  const named = (name) => `typeof ${name} === "function" && ${name}`;
  const run = compile(`;return [${[name, "solve", "Solution"].map(named)}, module.exports];`);
  const load = () => {
    const [plain, solve, Solution, exported] = run(false);
    const method = (...values) => {
      const owner = Solution[name] || Solution.solve ? Solution : new Solution();
      return (owner[name] ?? owner.solve).apply(owner, values);
    };
    const found = plain || (Solution && method) || solve || exported[name] || exported;
    if (typeof found !== "function") throw new ReferenceError(`${name} is not defined`);
    return found;
  };
  for (let solution; ; ) {
    const { kind, body } = nextRequest();
    try {
      if (!solution || kind === "reload") solution = load();
      const values = JSON.parse(body);
      const result = solution(...values);
      reply("answer", literal(changes ? values[changes] : result));
    } catch (error) {
      replyFailure(error);
    }
  }
}

function runProgram() {
  process.on("uncaughtException", (error) => {
    replyFailure(error);
    exit(1);
  });
  process.argv.splice(1, 3, file);
  compile()(true);
}

/** Runs the program for each request, on stand-ins for its streams, until it has nothing to do. */
function repeatProgram() {
  const { Readable } = require("stream");
  const run = compile();
  const ended = new Error("exit");
  let printed, failure, isOver;
  const end = (reason) => {
    if (!isOver) failure = reason;
    isOver = true;
  };
  stdout.write = (text) => isOver || printed.push(Buffer.from(text)) > 0;
  process.exit = (code) => {
    end(code ? `exit ${code}` : undefined);
    throw ended;
  };
  process.on("uncaughtException", (error) => end(String(error)));

  const start = () => {
    const { kind, body } = nextRequest();
    const input = kind === "arguments" ? Buffer.alloc(0) : body;
    const stdin = Object.assign(Readable.from([input], { objectMode: false }), { fd: 0 });
    Object.defineProperty(process, "stdin", { value: stdin, configurable: true });
    process.argv.splice(1, Infinity, file, ...(kind === "arguments" ? [String(body)] : []));
    const readFileSync = (path, options) => {
      if (path !== 0 && path !== "/dev/stdin") return fs.readFileSync(path, options);
      return options ? input.toString(options.encoding ?? options) : input;
    };
    [printed, failure, isOver] = [[], undefined, false];
    const load = (name) => (/^(node:)?fs$/.test(name) ? { ...fs, readFileSync } : require(name));
    setImmediate(() => run(true, load));
  };
  process.on("beforeExit", () => {
    if (process.exitCode) end(`exit ${process.exitCode}`);
    process.exitCode = 0;
    reply(failure ? "error" : "answer", failure ?? Buffer.concat(printed).toString());
    start();
  });
  start();
}

function inspect() {
  try {
    compile();
    reply("either");
  } catch (error) {
    replyFailure(error);
  }
}

if (/Queue|Deque|Stack/.test(source)) Object.assign(globalThis, require("./doska_library.cjs"));
// Otherwise what a busy function prints piles up in memory.
stdout._handle?.setBlocking?.(true);
({ inspect, call: callFunction, run: runProgram, repeat: repeatProgram })[mode](...words);
