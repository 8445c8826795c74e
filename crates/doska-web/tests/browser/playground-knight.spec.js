import { expect, expectAccessible, onlyInChromium, test } from "./fixtures.js";
import { answer, choose, example, paste, press, set, square } from "./playground.js";

test("walls and the knight give a tour to step through, or a proof", async ({ page }) => {
  await page.goto("/playground/knight?board=K..../...../...../...../.....");
  await expect(answer(page)).toContainText("A tour of 25 squares");
  await press(page, "To the start");
  await press(page, "Step forward");
  await expect(page.getByRole("gridcell", { name: /move \d/ })).toHaveCount(2);
  await expect(page.getByRole("gridcell", { name: "knight" })).toHaveAccessibleName(/move 2$/);
  await expectAccessible(page);

  await choose(page, "Closed");
  await expect(answer(page)).toContainText("No closed tour");
  await expect(square(page, "0,1")).toHaveAccessibleName("0,1; the other: 12");
  await square(page, "4,4").click();
  await expect(answer(page)).toContainText("A closed tour of 24 squares");
  await choose(page, "Knight");
  await square(page, "0,0").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(page).toHaveURL(
    "/playground/knight?board=.K.../...../...../...../....X&tour=closed",
  );
  await page.reload();
  await expect(answer(page)).toContainText("from its start on 0,1");
  await set(page, "Rows", "6");
  await expect(page.getByRole("gridcell")).toHaveCount(30);

  for (const [name, words] of [
    ["Round a pond", "A closed tour of 60 squares"],
    ["The wrong colour", "No tour"],
    ["Four rows", "No closed tour"],
    ["Two dead ends", "the only way to 5,0 is through 4,2"],
  ]) {
    await example(page, name);
    await expect(answer(page)).toContainText(words);
  }
  await expect(square(page, "5,0")).toHaveAccessibleName("5,0; dead end");
  await expect(square(page, "4,2")).toHaveAccessibleName("4,2; its only way in");
});

test("Warnsdorff's rule takes the fewest onward moves, into a dead end", async ({ page }) => {
  await page.goto("/playground/knight");
  await expect(answer(page)).toContainText("A tour of 64 squares");
  await example(page, "Warnsdorff's dead end");
  await expect(answer(page)).toContainText(/Dead end after .* the exact method finds a tour/);
  await press(page, "Pause");
  await expectAccessible(page);

  // The picture counts by itself, and has to agree with the rule's choices.
  for (const tour of ["Open", "Closed"]) {
    await choose(page, tour);
    await expect(page).toHaveURL(new RegExp(`tour=${tour.toLowerCase()}`));
    const walk = await page.evaluate(() => {
      const labels = () =>
        [...document.querySelectorAll("[role=gridcell]")].map((at) => at.ariaLabel);
      document.getElementById("first").click();
      return Array.from({ length: Number(document.getElementById("step").max) }, () => {
        const seen = labels();
        document.getElementById("forward").click();
        return seen;
      });
    });
    expect(walk.length).toBeGreaterThan(10);
    for (const [step, labels] of walk.slice(0, -1).entries()) {
      const counts = labels.map((label) => Number(/onward moves: (\d)/.exec(label)?.[1] ?? 9));
      const chosen = walk[step + 1].findIndex((label) => label.includes("knight"));
      expect(counts[chosen]).toBe(Math.min(8, ...counts));
    }
  }

  await choose(page, "Open");
  await expect(page).toHaveURL(/tour=open/);
  await press(page, "To the end");
  await expect(page.locator(".story")).toContainText("No move is left");
  await expect(page.getByRole("gridcell", { name: "never visited" }).first()).toBeVisible();
});

test("a pasted board is read with its flags, and stays text", async ({ page }) => {
  await page.goto("/playground/knight?board=K&seed=<b>");
  await expect(page.getByRole("alert")).toContainText("seed");
  await expect(answer(page)).toContainText("A tour of 64 squares");
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await paste(page, "K..\n.<.\n...");
  await expect(page.getByRole("alert")).toContainText(/Line 2, column 2.*</);
  await paste(page, `K${".".repeat(30)}`);
  await expect(page.getByRole("alert")).toContainText("up to 30×30");
  await page.getByLabel("--free").fill("0");
  await page.getByLabel("--wall").fill(".");
  await page.getByLabel("--start").fill("a1");
  await paste(page, "000\n0.0\n000");
  await expect(answer(page)).toContainText("A tour of 8 squares");
  await expect(page).toHaveURL("/playground/knight?board=.../.X./K..&tour=open");
});

test("a proof is stepped through, forwards and back", async ({ page }) => {
  await page.goto("/playground/knight?board=K..../...../XX.../...../.....");
  await expect(answer(page)).toContainText("No tour");
  const [caption, steps] = [page.locator(".story"), page.locator(".steps li")];
  const shown = page.locator("#drawing [data-frames]:not([hidden])");
  await press(page, "Step forward");
  await expect(caption).toContainText("12 are light and 11 dark");
  await expect(square(page, "0,1")).toHaveAccessibleName("0,1; dark squares: 11");

  await steps.filter({ hasText: "0,4 has only two moves" }).click();
  await expect(caption).toContainText("to 1,2 and 2,3, so both are used");
  await expect(square(page, "0,4")).toHaveAccessibleName("0,4; has no choice");
  const drawn = await shown.count();
  await expectAccessible(page);
  await press(page, "To the end");
  await expect(caption).toContainText("So there is no tour.");
  await expect(page.locator("#key")).toContainText("impossible together");
  await expect(steps.last()).toHaveAttribute("aria-current", "step");
  await press(page, "Step back");
  await press(page, "Step back");
  await expect(caption).toContainText("0,4 has only two moves");
  await expect(shown).toHaveCount(drawn);

  await page.goto("/playground/knight?board=..X..../......./.K.....");
  await expect(page.locator("#key")).toContainText(/light squares: 10\s*dark squares: 10/);
});

test("breaking ties gives another walk, or says that there is none", async ({ page }) => {
  onlyInChromium();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/playground/knight?board=K../.X./...&method=warnsdorff");
  await expect(answer(page)).toContainText("A tour of 8 squares");
  // The ring has two walks, so most seeds would repeat one.
  for (let round = 0; round < 6; round++) {
    const before = await answer(page).textContent();
    await press(page, "Break ties another way");
    await expect(answer(page)).not.toHaveText(before);
  }
  await page.goto("/playground/knight?board=K../.X./.X.&method=warnsdorff");
  await press(page, "Break ties another way");
  await expect(page.getByRole("alert")).toContainText("There is no other walk");
});

test("Back and Forward go from board to board", async ({ page }) => {
  await page.goto("/playground/knight?board=K..../...../...../...../.....");
  await expect(answer(page)).toContainText("A tour of 25 squares");
  await square(page, "4,4").click();
  await square(page, "4,3").click();
  await expect(page).toHaveURL(/\.\.\.XX&/);
  await set(page, "Rows", "4");
  await expect(page.getByRole("alert")).toContainText("were removed");

  await page.goBack();
  await expect(square(page, "4,3")).toHaveAccessibleName("4,3; wall");
  await expect(page.getByLabel("Rows")).toHaveValue("5");
  await page.goBack();
  await expect(answer(page)).toContainText("A tour of 24 squares");
  await page.reload();
  await press(page, "Undo");
  await expect(answer(page)).toContainText("A tour of 25 squares");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await page.goForward();
  await expect(answer(page)).toContainText("A tour of 24 squares");
});
