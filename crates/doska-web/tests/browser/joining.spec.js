import { execFileSync } from "node:child_process";
import { expect, expectAccessible, join, signOut, test, write } from "./fixtures.js";
import { Client } from "./server.js";

test.use({ serveFlags: ["--listen", "127.0.0.1"] });

test("the code is shown on joining, and a respelt name is the same name", async ({ page }) => {
  await join(page, "Ученик Трёх");
  const code = await page.locator("#welcome .secret").textContent();
  await expect(page.locator("#welcome")).toBeVisible();
  await expectAccessible(page);
  const noted = page.waitForResponse("**/code-known");
  await page.getByRole("button", { name: "I have written it down" }).click();
  await noted;
  await page.reload();
  await expect(page.locator("#welcome")).toHaveCount(0);
  await signOut(page);

  await join(page, "Ученик Четырёх", code);
  await expect(page.getByRole("alert")).toContainText("Nobody has joined under this name");
  await join(page, "ученик трех", "");
  await expect(page.getByRole("alert")).toContainText("enter your code");
  await join(page, "УЧЕНИКТРЕХ", code.toUpperCase());
  await expect(page.locator(".account summary")).toHaveText("Ученик Трёх");
});

test("namesakes from an earlier release each come back by their code", async ({ server }) => {
  const insert = `import sqlite3, sys
with sqlite3.connect(sys.argv[1]) as history:
    history.execute("INSERT INTO learners (name, secret) VALUES ('Трёх', 'one'), ('Трех', 'two')")`;
  execFileSync("python3", ["-c", insert, `${server.home}/history.db`]);
  for (const [code, name] of Object.entries({ one: "Трёх", two: "Трех" })) {
    const client = new Client(server);
    await client.get(server.address);
    await client.form("/join", { name: "трех", code });
    expect((await client.get("/")).text).toContain(`<span>${name}</span>`);
  }
});

test("a form that is sent twice joins once, and another form needs the code", async ({
  page,
  server,
}) => {
  const form = await page.locator("[name=form]").inputValue();
  const [firstClick, namesake] = [new Client(server), new Client(server)];
  await Promise.all([firstClick, namesake].map((client) => client.get(server.address)));
  await firstClick.form("/join", { name: "Learner", form });
  await join(page, "Learner");
  await expect(page.locator(".account summary")).toHaveText("Learner");
  const refused = await namesake.form("/join", { name: "Learner", form: "a".repeat(form.length) });
  expect(refused.status).toBe(409);
});

test("a link survives the token and the joining", async ({ page, server, context }) => {
  const link = "/problems/snakes?from=teacher";
  await context.clearCookies();
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "No access" })).toBeVisible();
  await page.goto(server.address);
  await join(page, "Learner 1");
  await expect(page).toHaveURL(link);

  await context.clearCookies();
  await page.goto(`${link}&${new URL(server.address).searchParams}#editorial`);
  await join(page, "Learner 2");
  await expect(page).toHaveURL(`${link}#editorial`);
});

test("a second tab notices the sign-out, and submits nothing", async ({ page, context }) => {
  await join(page, "Learner 1");
  await expect(page).toHaveURL("/");
  const second = await context.newPage();
  await second.goto("/problems/snakes");
  await write(second, "# the first learner's");
  await page.bringToFront();
  await signOut(page);
  await join(page, "Learner 2");
  await expect(page).toHaveURL("/");

  await second.bringToFront();
  await expect(second.getByRole("alert")).toContainText("signed out in another tab");
  await expect(second.locator(".cm-content")).toBeHidden();
  // As in a tab that slept through it all.
  await second.locator("#submit").dispatchEvent("click");
  await expect(second.locator("#status")).toContainText("nothing was sent");
  expect((await page.request.get("/submissions/1")).status()).toBe(404);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("first learner");
});

test("the learners' link does not sign the teacher out", async ({ page, server }) => {
  await page.goto(server.teacherAddress);
  await page.goto(server.address);
  await expect(page.locator(".account summary")).toHaveText("Teacher");
});
