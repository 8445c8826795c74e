import fs from "node:fs";
import { expect, expectAccessible, follow, press, test, write } from "./fixtures.js";
import * as solutions from "./solutions.js";

const counters = (page) => page.locator("#counters dd");

test.beforeEach(({ page }) => page.goto("/problems/snakes"));

test.describe("with Python in the browser", () => {
  test.use({ loadsPython: true });

  test("a wrong solution passes Run, and fails Submit with its picture", async ({ page }) => {
    await write(page, solutions.chainsJumps);
    await expect(page.getByText("Python is ready")).toBeVisible();
    await press(page, "Run", "Accepted");
    await expect(page.locator("#result")).toContainText("in your browser");

    await press(page, "Submit", "Wrong answer");
    const picture = page.locator("#result").getByRole("img");
    expect(
      await picture.evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBeGreaterThan(0);
    await expect(page.locator("#result .callout")).toContainText("jump");
    await expectAccessible(page);
    await picture.click();
    await expect(page.getByRole("dialog").getByRole("img")).toBeVisible();
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: "Use as your input" }).click();
    await press(page, "Run", "Wrong answer");
    await write(page, solutions.right);
    await press(page, "Run", "Accepted");
  });
});

test("a right solution moves the counters, and can be opened again", async ({ page, server }) => {
  await expect(counters(page)).toHaveText(["0", "0", "0", "—"]);
  await press(page, "Submit", "Wrong answer");
  await expect(counters(page)).toHaveText(["0", "1", "1", "0%"]);
  await write(page, solutions.right);
  await press(page, "Submit", "Accepted");
  await expect(counters(page)).toHaveText(["1", "1", "2", "50%"]);
  expect(server.doska("history", "--json").trim().split("\n")).toHaveLength(2);

  await write(page, "# something else");
  await page.getByRole("tab", { name: "Submissions" }).click();
  await follow(page.getByRole("link", { name: "Accepted" }));
  await expect(page.locator("code[data-language]")).toHaveText(solutions.right);
  await expectAccessible(page);
  page.once("dialog", (dialog) => dialog.accept());
  await follow(page.getByRole("link", { name: "Open in the editor" }));
  await expect(page.locator(".cm-content")).toContainText("queue.popleft()");

  await follow(page.getByRole("link", { name: "Problems", exact: true }));
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
  await expectAccessible(page);
});

test("the page shows what was submitted in the terminal", async ({ page, server }) => {
  fs.writeFileSync(`${server.home}/right.py`, solutions.right);
  server.doska("submit", "snakes", `${server.home}/right.py`);
  await page.reload();
  await expect(counters(page)).toHaveText(["1", "1", "1", "100%"]);
});

test("a reload keeps the language, each draft and the learner's input", async ({ page }) => {
  await write(page, "# first draft");
  await page.getByLabel("Language").selectOption("cpp");
  await write(page, solutions.rightInCpp);
  await page.getByRole("tab", { name: "Your input" }).click();
  await page.locator("#own-input").fill("board=[[-1, -1], [-1, 3]]");
  await page.reload();

  await expect(page.getByLabel("Language")).toHaveValue("cpp");
  await expect(page.locator("#own-input")).toHaveValue("board=[[-1, -1], [-1, 3]]");
  await press(page, "Run", "Accepted");
  await expect(page.locator("#result")).toContainText("on the server");
  await page.getByLabel("Language").selectOption("python");
  await expect(page.locator(".cm-content")).toHaveText("# first draft");
});

test("markup in a solution and in its output stays text", async ({ page }) => {
  const markup = "</pre><img src=x class=injected><script>document.title=1</script>";
  await write(
    page,
    `def solve(board):\n    print("${markup}")\n    raise ValueError("${markup}")\n`,
  );
  const lines = await page.locator(".cm-line").allTextContents();
  const line = lines.findIndex((it) => it.includes("raise")) + 1;
  for (const button of ["Run", "Submit"]) {
    await press(page, button, "Runtime error");
    await expect(page.locator("#result")).toContainText(`ValueError: ${markup}`);
    await expect(page.locator("#result")).toContainText(`line ${line}`);
    await expect(page.locator(".injected")).toHaveCount(0);
  }
  await page.goto("/submissions/1");
  await expect(page.locator("code[data-language]")).toContainText(markup);
  await expect(page.locator(".injected")).toHaveCount(0);
});

test("a refusal is clear, and the draft stays", async ({ page, server }) => {
  await write(page, `# kept\n${"#".repeat(300_000)}`);
  await press(page, "Submit", "256 KiB");
  await write(page, "# kept");
  await page.getByRole("tab", { name: "Your input" }).click();
  await page.locator("#own-input").fill("board=[[-1, -1], [-1]]");
  await press(page, "Run", "row");
  await server.kill();
  await press(page, "Submit", "does not answer");
  await expect(page.locator(".cm-content")).toHaveText("# kept");
});

test("the interview question counts a person once", async ({ page }) => {
  await page.getByRole("button", { name: "Yes 0" }).click();
  await expect(page.getByRole("button", { name: "Yes 1", pressed: true })).toBeFocused();
  await page.getByRole("button", { name: "No 0" }).click();
  await expect(page.getByRole("button", { name: "Yes 0" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("button", { name: "No 1", pressed: true })).toBeVisible();
});

test("it works from the keyboard", async ({ page }) => {
  await write(page, solutions.right);
  await page.keyboard.press("Control+Shift+Enter");
  await expect(page.getByRole("status")).toContainText("Accepted");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("button", { name: "Submit" })).toBeFocused();

  await page.getByRole("tab", { name: "Description" }).press("ArrowRight");
  await expect(page.getByRole("tabpanel", { name: "Editorial" })).toBeVisible();
  await expectAccessible(page);
});

test("without the bundle there is a text box, and Run goes to the server", async ({ page }) => {
  await page.route("**/assets/vendor/**", (route) => route.abort());
  await page.reload();
  await page.locator("textarea#source").fill(solutions.right);
  await page.reload();
  await expect(page.locator("textarea#source")).toHaveValue(solutions.right);
  await press(page, "Run", "Accepted");
  await expect(page.locator("#result")).toContainText("on the server");
});

test("every language on offer has starter code with colours", async ({ page }) => {
  const menu = page.getByLabel("Language");
  const options = await menu.locator("option").all();
  expect(options.length).toBeGreaterThan(2);
  for (const option of options) {
    await menu.selectOption(await option.getAttribute("value"));
    await expect(page.locator(".cm-content .code-comment").last()).toContainText("the answer");
    await expect(page.locator(".cm-content .code-keyword").first()).toBeVisible();
  }
});
