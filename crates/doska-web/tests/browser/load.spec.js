// A class of 50 submits at once, over plain HTTP requests on loopback.

import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "./fixtures.js";
import { Client } from "./server.js";
import * as solutions from "./solutions.js";

const FLAGS = ["--listen", "127.0.0.1"];
const KINDS = [
  [solutions.right, "AC"],
  [solutions.chainsJumps, "WA"],
  ["def solve(board):\n    return board[99]\n", "RE"],
  ["def solve(board:\n", "CE"],
];

test.use({ serveFlags: FLAGS });
test.setTimeout(900_000);

test("50 learners submit at once, and a kill loses no answered submission", async ({ server }) => {
  const learners = Array.from({ length: 50 }, () => new Client(server));
  await Promise.all(learners.map((learner, index) => learner.join(server, `Learner ${index}`)));

  const answered = [];
  async function submit(learner, index) {
    const [code, verdict] = KINDS[index % KINDS.length];
    const source = `# ${index}\n${code}`;
    const { json } = await learner.post("/api/problems/snakes/submit", {
      language: "python",
      source,
    });
    answered.push({ learner, source, verdict, reply: json });
  }

  const round = Promise.all(learners.map(submit));
  const waits = [];
  while (answered.length < learners.length) {
    const start = performance.now();
    expect((await learners[0].get("/problems/snakes")).status).toBe(200);
    waits.push(Math.round(performance.now() - start));
    await Promise.race([round, pause(100)]);
  }
  // Had pages waited their turn behind the judge, only the first would have been asked for.
  expect(waits.length).toBeGreaterThan(3);
  waits.sort((a, b) => a - b);
  console.log(
    `${waits.length} pages under load: median ${waits[waits.length >> 1]} ms, slowest ${waits.at(-1)} ms`,
  );

  const interrupted = Promise.allSettled(learners.map(submit));
  await expect.poll(() => answered.length, { intervals: [10] }).toBeGreaterThan(60);
  await server.kill();
  await interrupted;
  await server.start(...FLAGS);

  for (const { learner, source, verdict, reply } of answered) {
    expect(reply.verdict).toBe(verdict);
    const kept = await learner.get(`/api/submissions/${reply.id}`);
    expect(JSON.parse(kept.text)).toMatchObject({ source, verdict });
  }
});
