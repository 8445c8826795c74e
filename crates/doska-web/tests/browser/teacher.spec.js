import { expect, expectAccessible, follow, test } from "./fixtures.js";
import { Client } from "./server.js";
import * as solutions from "./solutions.js";
import * as sum from "./sum.js";

test.use({ serveFlags: ["--listen", "127.0.0.1"] });
test.beforeEach(({ page, server }) => page.goto(server.teacherAddress));

async function learner(server, name) {
  const client = new Client(server);
  await client.join(server, name);
  return client;
}

const send = (page, name) => follow(page.getByRole("button", { name, exact: true }));

test("a secret test is shown to the teacher alone", async ({ page, server }) => {
  sum.addSum(server, sum.checker(""));
  const author = await learner(server, "Learner");
  const seen = [(await author.submit("sum", sum.wrong)).text];
  for (const address of ["/submissions/1", "/api/submissions/1", "/api/submissions/1/events"]) {
    seen.push((await author.get(address)).text);
  }
  expect(seen.join()).not.toMatch(/48151|110493|off by a lot|secret\/large/);

  await page.goto("/submissions/1");
  const shown = page.locator(".secret-test");
  await expect(shown.locator("h2")).toContainText("secret/large");
  await expect(shown.locator("samp")).toHaveText(["off by a lot", "3", "110493", "48151 62342"]);
  await expect(page.locator("main")).not.toContainText("Your answer");
});

test("the teacher also sees the test that a smallest input came from", async ({ page, server }) => {
  const author = await learner(server, "Learner");
  const failsWhenLong = "    if len(board) > 8: return 0\n    cells = [-1]";
  await author.submit("snakes", solutions.right.replace("    cells = [-1]", failsWhenLong));
  expect((await author.get("/submissions/1")).text).not.toContain("secret-test");
  await page.goto("/submissions/1");
  await expect(page.locator("main")).toContainText("The smallest failing input");
  await expect(page.locator(".secret-test h2")).toContainText("secret/");
  await expect(page.locator(".secret-test")).toContainText("board=[[");
});

test("what a broken checker could not judge is kept, and judged once it is mended", async ({
  page,
  server,
}) => {
  sum.addSum(server, sum.checker("assert got != ['110493'], 'the answer is 110493'"));
  const author = await learner(server, "Learner");
  const { json, text } = await author.submit("sum", sum.right);
  expect(json).toMatchObject({ state: "failed", error: expect.stringContaining("It is kept") });
  expect(text + (await author.get("/submissions/1")).text).not.toContain("110493");
  expect((await author.get("/api/submissions/1")).status).toBe(404);

  await page.reload();
  await expect(page.locator(".holdup")).toContainText("1 submission could not be judged");
  await expectAccessible(page);
  sum.addSum(server, sum.checker(""));
  await page.reload();
  await expect(page.locator(".holdup")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Solved, 1 submission" })).toBeVisible();
});

test("a replaced problem's submissions are judged again", async ({ page, server }) => {
  sum.addSum(server, { "data/secret/large.ans": "3\n" });
  const author = await learner(server, "Learner");
  for (const source of [sum.right, sum.wrong, sum.right]) await author.submit("sum", source);
  const verdict = async (id) =>
    JSON.parse((await author.get(`/api/submissions/${id}`)).text).verdict;
  const verdicts = () => Promise.all([1, 2, 3].map(verdict));
  expect(await verdicts()).toEqual(["WA", "AC", "WA"]);

  sum.addSum(server);
  await page.goto("/teacher/problems/sum");
  await send(page, "Judge all again");
  await expect.poll(verdicts).toEqual(["AC", "WA", "AC"]);
});

test("a problem that is replaced in mid-judging gives no verdict", async ({ server }) => {
  sum.addSum(server, { "data/secret/large.ans": "3\n" });
  const author = await learner(server, "Learner");
  await author.handIn("sum", `import time\ntime.sleep(1.5)\n${sum.right}`);
  sum.addSum(server);
  const read = async () => (await author.get("/api/submissions/1")).text;
  await expect.poll(read).toContain("verdict");
  expect(JSON.parse(await read()).verdict).toBe("AC");
});

test("the commonest mistake comes with its board and its authors", async ({ page, server }) => {
  for (const name of ["Learner 1", "Learner 2"]) {
    await (await learner(server, name)).submit("snakes", solutions.chainsJumps);
  }
  await page.goto("/teacher/problems/snakes");
  const mistake = page.locator(".mistake");
  await expect(mistake.locator("h3")).toContainText("jump");
  await expect(mistake.getByRole("img")).toBeVisible();
  await mistake.getByText("Made by 2 learners").click();
  await expect(mistake.getByRole("link")).toHaveText(["Learner 1", "Learner 2"]);
  await expectAccessible(page);
});

test("the class sees only the problems that are ticked", async ({ page, server }) => {
  const client = await learner(server, "Learner");
  await follow(page.getByRole("link", { name: "Problems and mistakes" }));
  await expect(page.locator("[name=shown]").first()).toHaveValue("one-repaint");
  await page.getByRole("button", { name: "Tick none", exact: true }).click();
  await page.locator("[name=shown][value=othello]").check();
  await expectAccessible(page);
  await send(page, "Save");
  await expect(page.locator(".class-table thead a")).toHaveCount(1);

  for (const address of ["/", "/api/search?q=", "/problems/othello"]) {
    expect((await client.get(address)).text).not.toContain("/problems/snakes");
  }
  expect((await client.get("/problems/othello")).status).toBe(200);
  expect((await client.get("/problems/snakes")).status).toBe(404);
  expect(await client.submit("snakes", solutions.right)).toMatchObject({
    status: 404,
    json: { error: expect.stringContaining("hidden or removed") },
  });
});

test("learners are renamed, merged and removed", async ({ page, server }) => {
  await learner(server, "Learner 1");
  const twin = await learner(server, "Learner 2");
  await twin.submit("snakes", "(");
  await page.goto("/teacher/learners/1");
  await page.getByLabel("Name", { exact: true }).fill("Renamed");
  await send(page, "Rename");
  await expect(page.locator("h1")).toHaveText("Renamed");

  await page.goto("/teacher/learners/2");
  await page.getByLabel("The same person as").selectOption("Renamed");
  await send(page, "Merge");
  await expect(page.locator("h1")).toHaveText("Renamed");
  await expect(page.getByRole("link", { name: "Compile error" })).toBeVisible();

  await follow(page.getByRole("link", { name: "Remove from the class" }));
  await expect(page.getByText("and their 1 submission.")).toBeVisible();
  expect((await twin.get("/submissions/1")).status).toBe(200);
  await send(page, "Remove");
  await expect(page.getByText("Nobody has joined yet")).toBeVisible();
  expect((await twin.get("/")).headers.location).toBe("/join");
});
