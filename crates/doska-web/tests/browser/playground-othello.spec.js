import { expect, expectAccessible, follow, test } from "./fixtures.js";
import { answer, choose, example, paste, press, square } from "./playground.js";

test("a move shows its flips or why it fails, and can be played", async ({ page }) => {
  await page.goto("/playground/othello");
  await expect(answer(page)).toContainText("Black has 4 legal moves");
  await square(page, "c3").click();
  await expect(answer(page)).toContainText("Not a legal move");
  await expect(page.locator(".directions")).toContainText("White on d4 e5, but then f6 is empty");
  await expectAccessible(page);

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(answer(page)).toContainText("Black may play d3 (2,3): it flips 1 disc.");
  await page.reload();
  await square(page, "d3").click();
  await expect(answer(page)).toContainText("White has 3 legal moves");
  await expect(square(page, "d4")).toHaveAccessibleName("d4, black");

  await choose(page, "White disc");
  await square(page, "d2").click();
  await expect(square(page, "d6")).toHaveAccessibleName("d6, legal, flips d3 d4 d5");

  await example(page, "All eight ways");
  await expect(page.locator(".directions dt")).toHaveCount(8);
  await page.getByRole("button", { name: "Play d4" }).click();
  await expect(answer(page)).toContainText("Neither side can move");
  await example(page, "Near misses");
  await expect(answer(page)).toContainText("Not a legal move");
  await example(page, "A forced pass");
  await page.getByRole("button", { name: "Pass", exact: true }).click();
  await expect(answer(page)).toContainText(/White has \d+ legal moves/);
});

test("a pasted position brings its side and its move, in Russian too", async ({ page }) => {
  await page.goto("/playground/othello");
  await expect(answer(page)).toContainText("Black has");
  const gap = "-".repeat(27);
  await paste(page, `${gap}OX------XO${gap} O;`);
  await expect(answer(page)).toContainText("White has 4 legal moves");

  await follow(page.getByRole("button", { name: "Русский" }));
  await expect(answer(page)).toContainText("У белых 4 хода");
  const rows = await page.locator("#paste textarea").inputValue();
  await paste(page, `${rows}\n2 3 B`);
  await expect(answer(page)).toContainText("Ход чёрных на d3 (2,3) возможен");
  await paste(page, `${rows}\n2 9 B`);
  await expect(page.getByRole("alert")).toContainText("Строка 10");
  await expectAccessible(page);
});

test("a chosen square shows all eight directions, and can be unchosen", async ({ page }) => {
  await page.goto("/playground/othello");
  for (const [name, verdict, unchoose] of [
    ["d3", "A legal move", () => press(page, "Deselect d3")],
    ["c4", "A legal move", () => page.keyboard.press("Escape")],
    ["c3", "Not a legal move", () => square(page, "c3").click()],
  ]) {
    await square(page, name).click();
    await expect(answer(page)).toContainText(verdict);
    await expect(page.locator(".directions dt")).toHaveCount(8);
    await unchoose();
    await expect(answer(page)).toContainText("Black has 4 legal moves");
  }
});

test("the text pastes back as the same position", async ({ page }) => {
  await page.goto("/playground/othello");
  await square(page, "d3").click();
  await press(page, "Play d3");
  await expect(answer(page)).toContainText("White has 3 legal moves");
  const [address, text] = [page.url(), await page.locator("#paste textarea").inputValue()];
  await example(page, "The opening");
  await expect(answer(page)).toContainText("Black has 4 legal moves");
  await paste(page, text);
  await expect(page).toHaveURL(address);
});

test("an address with no board asks about the first example", async ({ page }) => {
  await page.goto("/playground/othello?color=W");
  await expect(answer(page)).toContainText("White has 4 legal moves");
});

test("on a phone, every board is on the screen with its answer", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const puzzle of ["snakes", "knight?board=K..../...../XX.../...../.....", "othello"]) {
    await page.goto(`/playground/${puzzle}`);
    const heading = answer(page).getByRole("heading");
    await heading.evaluate((it) => it.scrollIntoView({ block: "end" }));
    await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
    const [board, words] = [
      await page.locator("#board").boundingBox(),
      await heading.boundingBox(),
    ];
    expect(words.y - board.y - board.height).toBeLessThan(30);
  }
});
