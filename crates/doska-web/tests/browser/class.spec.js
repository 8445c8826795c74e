import fs from "node:fs";
import { expect, expectAccessible, follow, join, press, signOut, test, write } from "./fixtures.js";
import * as solutions from "./solutions.js";

test.use({ serveFlags: ["--listen", "127.0.0.1"] });

test("learners share a computer, and a teacher follows them", async ({ page, server, browser }) => {
  await expectAccessible(page);
  await join(page, "Ученик 1");
  await expect(page).toHaveURL("/");
  await page.goto("/problems/snakes");
  await write(page, `# mine\n${solutions.right}`);
  await press(page, "Submit", "Accepted");
  await press(page, "Submit", "Accepted");
  const code = await page.locator(".account .secret").textContent();
  await signOut(page);

  await join(page, "ученик 1");
  await expect(page.getByRole("alert")).toContainText("enter your code");
  await join(page, "=1+1");
  await expect(page).toHaveURL("/");
  await page.goto("/problems/snakes");
  await expect(page.locator(".cm-content")).not.toContainText("# mine");
  await press(page, "Submit", "Wrong answer");
  await expect(page.locator("#counters dd")).toHaveText(["1", "2", "3", "67%"]);
  for (const [address, status] of [
    ["/submissions/1", 404],
    ["/api/submissions/1", 404],
    ["/submissions/3", 200],
    ["/teacher", 403],
    ["/teacher/class.csv", 403],
    ["/teacher/learners/1", 403],
  ]) {
    expect((await page.request.get(address)).status(), address).toBe(status);
  }

  const teacher = await (await browser.newContext()).newPage();
  await teacher.goto(server.teacherAddress);
  await expect(teacher.locator("tbody th")).toHaveText(["=1+1", "Ученик 1"]);
  await expectAccessible(teacher);
  const download = teacher.waitForEvent("download");
  await teacher.getByRole("link", { name: "Download CSV" }).click();
  const csv = fs.readFileSync(await (await download).path(), "utf8");
  expect(csv).toContain("\n'=1+1,0,tried,1,");
  expect(csv).toContain("\nУченик 1,1,solved,2,");

  await follow(teacher.getByRole("button", { name: "Hide editorials" }));
  await expect(teacher.getByText("Editorials are hidden")).toBeVisible();
  await page.reload();
  await expect(page.locator("#editorial")).toHaveText("Your teacher has hidden the editorials.");

  await follow(teacher.getByRole("link", { name: "Solved, 2 submissions" }));
  await expect(teacher.locator(".secret")).toHaveText(code);
  await expectAccessible(teacher);
  await follow(teacher.getByRole("link", { name: "Accepted" }).first());
  await expect(teacher.locator("code[data-language]")).toContainText("# mine");
  await teacher.context().close();

  await signOut(page);
  await join(page, "Ученик 1");
  await page.getByLabel("Your code").fill("22222222");
  await follow(page.getByRole("button", { name: "Join" }));
  await expect(page.getByRole("alert")).toContainText("not the code");
  await page.getByLabel("Your code").fill(code);
  await follow(page.getByRole("button", { name: "Join" }));
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
});
