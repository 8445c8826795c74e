// The problem page loses no work, and no place.

import { expect, follow, press, test, write } from "./fixtures.js";
import * as solutions from "./solutions.js";
import * as sum from "./sum.js";

const editor = (page) => page.locator(".cm-content");
const tab = (page, name) => page.getByRole("tab", { name });

test.describe("on a problem's page", () => {
  test.beforeEach(({ page }) => page.goto("/problems/snakes"));

  test("Run goes to the server at once, with no-break spaces too", async ({ page }) => {
    await write(page, solutions.right.replaceAll(" ", "\u00a0"));
    await press(page, "Run", "Accepted");
    await expect(page.locator("#result")).toContainText("on the server");
  });

  test("an older tab overwrites no draft", async ({ page, context }) => {
    await write(page, "# older");
    const newer = await context.newPage();
    await newer.goto("/problems/snakes");
    await write(newer, "# newer");
    await tab(newer, "Your input").click();
    await newer.locator("#own-input").fill("newer");
    await page.bringToFront();
    await expect(editor(page)).toHaveText("# newer");
    await expect(page.locator("#own-input")).toHaveValue("newer");

    // A tab hears nothing of its own writes, just as if it had been asleep.
    await page.evaluate(() => localStorage.setItem("doska:owner:draft:snakes:python", "# unheard"));
    await write(page, "# touched");
    await page.reload();
    await expect(editor(page)).toHaveText("# touched");
    await page.getByRole("button", { name: "Show the other" }).click();
    await expect(editor(page)).toHaveText("# unheard");
  });

  test("each problem keeps its own language", async ({ page }) => {
    await page.getByLabel("Language").selectOption("cpp");
    await page.goto("/problems/knight");
    await write(page, "// in the language that was chosen last");
    await page.goto("/problems/othello");
    await page.getByLabel("Language").selectOption("python");
    await page.goto("/problems/knight");
    await expect(editor(page)).toContainText("chosen last");
    await expect(page.getByLabel("Language")).toHaveValue("cpp");
  });

  test("a change that is cancelled changes nothing", async ({ page }) => {
    await write(page, "# mine");
    await page.getByLabel("Language").selectOption("cpp");
    await tab(page, "Editorial").click();
    page.once("dialog", (dialog) => dialog.dismiss());
    await page.locator("pre:has([data-language=python]) + button").last().click();
    await expect(page.getByLabel("Language")).toHaveValue("cpp");
  });

  test("the tabs stay through Back and a switch of the page's language", async ({ page }) => {
    await tab(page, "Submissions").click();
    await tab(page, "Your input").click();
    await follow(page.getByRole("link", { name: "Problems", exact: true }));
    await expect(page).toHaveURL("/");
    await page.goBack();
    await expect(page.locator("#submissions")).toBeVisible();
    await follow(page.locator("#language-switch"));
    await expect(tab(page, "Отправки")).toHaveAttribute("aria-selected", "true");
    await expect(page.locator("#own-input")).toBeVisible();
  });

  test("a verdict stays through Back and a switch of the page's language", async ({ page }) => {
    await write(page, solutions.chainsJumps);
    await press(page, "Submit", "Wrong answer");
    await follow(page.getByRole("link", { name: "Problems", exact: true }));
    await expect(page).toHaveURL("/");
    await page.goBack();
    await expect(page.getByRole("status")).toContainText("Wrong answer");
    await follow(page.locator("#language-switch"));
    await expect(page.getByRole("status")).toContainText("Неверный ответ");
    await expect(page.locator("#stale")).toBeHidden();
    await page.goto("/");
    await page.goto("/problems/snakes");
    await expect(editor(page)).toContainText("solve");
    await expect(page.locator("#result")).toBeHidden();
  });

  test("Run by keyboard keeps the focus, and an edit dates its verdict", async ({ page }) => {
    await write(page, solutions.right);
    await tab(page, "Your input").click();
    await page.locator("#own-input").press("Control+Enter");
    await expect(page.getByRole("status")).toContainText("on your input");
    await expect(tab(page, "Result")).toBeFocused();

    await expect(page.locator("#stale")).toBeHidden();
    await editor(page).press("#");
    await expect(page.locator("#stale")).toBeVisible();
    await editor(page).press("Backspace");
    await expect(page.locator("#stale")).toBeHidden();
  });

  test("a submission outlives a reload and a restart", async ({ page, server }) => {
    sum.addSum(server);
    await page.goto("/problems/sum");
    await write(page, `import time\ntime.sleep(1.5)\n${sum.right}`);
    await page.locator("#submit").click();
    await expect(page.getByRole("status")).toContainText("Test 1");
    await server.kill();
    await expect(page.getByRole("status")).toContainText("Your submission is kept");
    expect(JSON.parse(server.doska("history", "--all", "--json")).state).toBe("waiting");
    await server.start();
    await page.reload();
    await expect(page.getByRole("status")).toContainText("Accepted");
    await expect(page.locator("#result")).not.toContainText("Extra inputs");
  });
});

test("a language that is chosen while the editor loads is kept", async ({ page }) => {
  const requested = new Promise((hold) => page.route("**/vendor/editor.js", hold));
  await page.goto("/problems/snakes", { waitUntil: "domcontentloaded" });
  const download = await requested;
  await page.getByLabel("Language").selectOption("cpp");
  await download.continue();
  await expect(editor(page)).toContainText("vector<");
});

test("a playground needs no token on one's own machine", async ({ page, context }) => {
  await context.clearCookies();
  const answered = page.waitForResponse("**/api/playground/knight");
  await page.goto("/playground/knight");
  expect((await answered).status()).toBe(200);
});
