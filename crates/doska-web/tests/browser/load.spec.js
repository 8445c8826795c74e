// A class's load, over plain HTTP requests on loopback.

import { once } from "node:events";
import net from "node:net";
import { expect, test } from "./fixtures.js";
import { Client } from "./server.js";
import * as sum from "./sum.js";

const FLAGS = ["--listen", "127.0.0.1"];

test.use({ serveFlags: FLAGS });

async function enrol(server, count) {
  const learners = Array.from({ length: count }, () => new Client(server));
  await Promise.all(learners.map((learner, index) => learner.join(server, `Learner ${index}`)));
  return learners;
}

test("300 learners submit at once, and a kill loses none of it", async ({ server }) => {
  sum.addSum(server);
  const learners = await enrol(server, 300);
  const source = (index) => `# ${index}\n${index % 10 ? sum.wrong : sum.right}`;
  const events = await Promise.all(learners.map((it, index) => it.handIn("sum", source(index))));
  expect(new Set(events.map(({ submission }) => submission)).size).toBe(300);
  expect(events.some(({ place, progress }) => place > 1 && progress.includes(place))).toBe(true);
  expect((await learners[0].get("/problems/sum")).status).toBe(200);

  await server.kill();
  await server.start(...FLAGS);
  const inOrder = [...learners.entries()].sort(
    ([a], [b]) => events[a].submission - events[b].submission,
  );
  for (const [index, learner] of inOrder) {
    const read = async () =>
      (await learner.get(`/api/submissions/${events[index].submission}`)).text;
    await expect.poll(read, { intervals: [50] }).toContain("verdict");
    const verdict = index % 10 ? "WA" : "AC";
    expect(JSON.parse(await read())).toMatchObject({ source: source(index), verdict });
  }
});

test("one learner's slow submissions hold up nobody", async ({ server }) => {
  sum.addSum(server, sum.moreTests(200));
  const [slow, other] = await enrol(server, 2);
  const sleeper = `import time\ntime.sleep(1.2)\n${sum.right}`;
  for (let count = 0; count < 3; count++) await slow.handIn("sum", sleeper);
  expect((await slow.submit("sum", sleeper)).status).toBe(429);

  const ran = await other.post("/api/problems/sum/run", { language: "python", source: sum.right });
  expect(ran.json.verdict).toBe("AC");
  expect((await other.submit("sum", "print(0)")).json.verdict).toBe("WA");
  expect(JSON.parse((await slow.get("/api/submissions/1?all=true")).text).state).toBe("waiting");
});

test("idle connections outnumber the soft limit on files, and time out", async ({ server }) => {
  await server.kill();
  server.softFileLimit = 64;
  await server.start(...FLAGS);
  const { port } = new URL(server.origin);
  const idle = Array.from({ length: 100 }, () => net.connect(port, "127.0.0.1").resume());
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  expect((await new Client(server).get("/assets/icon.svg")).status).toBe(200);
  expect(idle.filter((socket) => socket.closed)).toEqual([]);
  await Promise.all(idle.map((socket) => once(socket, "close")));
});
