import { expect, expectAccessible, test } from "./fixtures.js";
import { answer, choose, example, paste, square } from "./playground.js";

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

  await page.getByRole("button", { name: "Русский" }).click();
  await expect(answer(page)).toContainText("У белых 4 хода");
  const rows = await page.locator("#paste textarea").inputValue();
  await paste(page, `${rows}\n2 3 B`);
  await expect(answer(page)).toContainText("Ход чёрных на d3 (2,3) возможен");
  await paste(page, `${rows}\n2 9 B`);
  await expect(page.getByRole("alert")).toContainText("Строка 9");
  await expectAccessible(page);
});
