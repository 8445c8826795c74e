import { expect, expectAccessible, follow, onlyInChromium, test } from "./fixtures.js";
import { answer, choose, example, paste, set, square } from "./playground.js";

test("jumps are placed and erased, and the address holds them", async ({ page }) => {
  onlyInChromium();
  await follow(page.getByRole("link", { name: "Playground" }));
  await expectAccessible(page);
  await follow(page.getByRole("link", { name: /^Snakes and ladders/ }));
  await expect(answer(page)).toContainText("throws");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(answer(page)).toContainText("17 throws");

  await square(page, 2).click();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await square(page, 20).click();
  await square(page, 100).click();
  await expect(answer(page)).toContainText("2 throws");
  await expect(page.locator(".throws li")).toHaveText([
    "Roll 1, land on 2, ladder to 19",
    "Roll 1, land on 20, ladder to 100",
  ]);
  await expect(page).toHaveURL("/playground/snakes?board=2-19,20-100&squares=100");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.locator("#hint")).toContainText("is copied");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(answer(page)).toContainText("2 throws");
  await choose(page, "Erase");
  await square(page, 2).click();
  await expect(answer(page)).toContainText("4 throws");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(answer(page)).toContainText("2 throws");

  for (const [name, words] of [
    ["A snake that helps", "4 throws"],
    ["Ladders do not chain", "4 throws"],
    ["No way through", "only on 1–2, 4–18:"],
  ]) {
    await example(page, name);
    await expect(answer(page)).toContainText(words);
  }
  await expect(square(page, 18)).toHaveAccessibleName("18, reachable");
});

test("a pasted board is read, or refused with its place", async ({ page }) => {
  await page.goto("/playground/snakes");
  await expect(answer(page)).toContainText("throws");
  await paste(page, "Input: board = [[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]");
  await expect(answer(page).getByRole("heading")).toHaveText("1 throw");
  await expect(page.getByRole("gridcell")).toHaveCount(9);

  await paste(page, "[[-1,-1,-1],\n[-1,-1],\n[-1,9,-1]]");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 2: this row has 2 cells");
  await expect(page.locator("#paste textarea")).toHaveValue(/^\[\[-1,-1,-1\],\n\[-1,-1\],/);
  await paste(page, "-1 ".repeat(30_000));
  await expect(page.getByRole("alert")).toContainText("up to 64 KiB");

  await page.getByLabel("--format").selectOption("boj");
  await paste(page, "1 1\n3 99\n50 4");
  await expect(page).toHaveURL("/playground/snakes?board=3-99,50-4&squares=100");

  await page.goto("/playground/snakes?board=&squares=901");
  await expect(page.getByRole("alert")).toContainText("up to 900");
  await expect(page.getByRole("gridcell")).toHaveCount(100);
  await page.goto("/playground/snakes?board=&squares=900&start=0&die=9");
  await expect(answer(page)).toContainText("100 throws");
});

test("a paste brings its own settings", async ({ page }) => {
  await page.goto("/playground/snakes?board=3-20&squares=36&start=0");
  await expect(answer(page)).toContainText("throws");
  await set(page, "Squares", "50");
  await expect(page.locator('#paste [name="squares"]')).toHaveValue("50");
  await paste(page, "3 20\n4 30");
  await expect(page).toHaveURL("/playground/snakes?board=3-20,4-30&squares=50&start=0");
  await paste(page, "[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]");
  await expect(page).toHaveURL("/playground/snakes?board=2-9&squares=9");
  await expect(page.getByLabel("Squares", { exact: true })).toHaveValue("9");
  await paste(page, "4 14\n98 8");
  await expect(page).toHaveURL("/playground/snakes?board=4-14,98-8&squares=100");
  // The page's own matrix reads back as the same board.
  await page.locator("#paste button").click();
  await expect(page.locator("#playground")).toHaveAttribute("aria-busy", "false");
  await expect(page).toHaveURL("/playground/snakes?board=4-14,98-8&squares=100");
});

test("a paste is not taken for jumps in silence", async ({ page }) => {
  await page.goto("/playground/snakes?board=&squares=30");
  await expect(answer(page)).toContainText("throws");
  await paste(page, ";;;\n;16;;3\n;;;\n;14;;7");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await paste(page, "2 1\n7 9\n3 99\n50 4");
  await expect(page).toHaveURL("/playground/snakes?board=3-99,7-9,50-4&squares=100");
  await expect(page.getByRole("alert")).toContainText("as boj, but it can also be read as jumps");
});

test("typing that is no board yet outlives a switch of the language", async ({ page }) => {
  await page.goto("/playground/snakes");
  await expect(answer(page)).toContainText("throws");
  await page.locator("#paste textarea").fill("3 20\n4");
  await follow(page.locator("#language-switch"));
  await expect(answer(page)).toContainText("брос");
  await expect(page.locator("#paste textarea")).toHaveValue("3 20\n4");
});

test("fewer squares say that jumps are lost, and Back restores them", async ({ page }) => {
  await page.goto("/playground/snakes?board=3-20,40-90,95-7&squares=100");
  await expect(answer(page)).toContainText("throws");
  await set(page, "Squares", "50");
  await expect(page.getByRole("alert")).toContainText("2 jumps were removed");
  await page.goBack();
  await expect(square(page, 40)).toHaveAccessibleName("40, ladder to 90");
  await expect(page.getByLabel("Squares", { exact: true })).toHaveValue("100");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await square(page, 5).click();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveAccessibleName("5");
  await square(page, 5).click();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(0);
});
