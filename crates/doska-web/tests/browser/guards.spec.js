// The server's refusals, over plain HTTP requests.

import { expect, test } from "./fixtures.js";
import { Client } from "./server.js";
import * as solutions from "./solutions.js";

const solution = { language: "python", source: solutions.right };
const SUBMIT = "/api/problems/snakes/submit";

async function owner(server) {
  const client = new Client(server);
  await client.get(server.teacherAddress ?? server.address);
  return client;
}

test("nothing runs or changes without the token", async ({ server }) => {
  const stranger = new Client(server);
  expect((await stranger.get("/?token=wrong")).status).toBe(403);
  for (const action of ["run", "submit", "prepare", "check", "vote"]) {
    expect((await stranger.post(`/api/problems/snakes/${action}`, solution)).status).toBe(403);
  }
  await (await owner(server)).post(SUBMIT, solution);
  expect((await stranger.get("/api/submissions/1")).status).toBe(404);
  expect((await stranger.get("/problems/snakes")).text).toContain("You can read here");
});

test("the token leaves the address bar, and outlives a restart", async ({ server }) => {
  const client = new Client(server);
  const { search } = new URL(server.address);
  const { headers } = await client.get(`${server.origin}//other.test${search}`);
  expect(headers.location).toBe("/other.test");
  expect(headers["set-cookie"][0]).toContain("HttpOnly");

  const vote = async () => (await client.post("/api/problems/snakes/vote", { met: true })).status;
  await server.kill();
  await server.start();
  expect(await vote()).toBe(200);
  await server.kill();
  await server.start("--new-tokens");
  expect(await vote()).toBe(403);
});

test("another host or origin is refused, even with the token", async ({ server }) => {
  const client = await owner(server);
  expect((await client.get("/", { host: "other.test" })).status).toBe(403);
  for (const origin of ["http://other.test", "http://127.0.0.1:1", "null"]) {
    expect((await client.post(SUBMIT, solution, { origin })).status).toBe(403);
  }
  expect((await client.post(SUBMIT, solution, { origin: server.origin })).json.verdict).toBe("AC");
});

test("every reply has the policy", async ({ server }) => {
  const client = await owner(server);
  for (const address of ["/", "/nothing", "/api/search", "/assets/icon.svg"]) {
    const policy = (await client.get(address)).headers["content-security-policy"];
    expect(policy).toContain("default-src 'none'; script-src 'self';");
    expect(policy).not.toContain("unsafe");
  }
});

test("bad requests get a status and words", async ({ server }) => {
  const client = await owner(server);
  for (const [address, body, status] of [
    ["/api/problems/nothing/submit", solution, 404],
    [SUBMIT, { ...solution, language: "cobol" }, 400],
    [SUBMIT, { language: "python" }, 422],
    [SUBMIT, { ...solution, source: "#".repeat(1 << 20) }, 413],
    [SUBMIT, { ...solution, source: "#".repeat(20 << 20) }, 413],
    ["/api/problems/snakes/run", { ...solution, input: "board=[[" }, 400],
  ]) {
    const reply = await client.post(address, body);
    expect([reply.status, typeof reply.json.error], reply.text).toEqual([status, "string"]);
  }
  expect(server.doska("history", "--json")).toBe("");
});

test.describe("in a class", () => {
  test.use({ serveFlags: ["--listen", "127.0.0.1"] });

  test("each step needs its own credential", async ({ server }) => {
    const client = new Client(server);
    expect((await client.get("/problems/snakes")).status).toBe(403);
    expect((await client.form("/join", { name: "Learner" })).status).toBe(403);
    await client.get(server.address);
    expect((await client.post(SUBMIT, solution)).status).toBe(403);
    expect((await client.form("/join", { name: " " })).status).toBe(400);

    const joined = await client.form("/join", { name: "Learner" });
    const cookie = joined.headers["set-cookie"][0].split(";")[0];
    expect((await client.form("/teacher/editorials", { hidden: true })).status).toBe(403);
    expect((await client.post(SUBMIT, solution, { cookie })).status).toBe(200);
    for (const action of ["problems", "problems/snakes/judge", "learners/1/remove"]) {
      expect((await client.form(`/teacher/${action}`, {})).status).toBe(403);
    }
    await client.form("/sign-out", {});
    expect((await client.post(SUBMIT, solution, { cookie })).status).toBe(403);
  });
});
