import { expect, expectAccessible, follow, press, test, write } from "./fixtures.js";

const right = `def solve(grid):
    squares = [grid[r][c : c + 2] + grid[r + 1][c : c + 2] for r in (0, 1) for c in (0, 1)]
    return any(square.count("B") != 2 for square in squares)`;

test("the list suggests a problem, and Accepted leads to the next", async ({ page }) => {
  await page.goto("/");
  const suggested = page.locator(".problems tr", { has: page.locator("#up-next") });
  await expect(page.locator(".problems .thumbnail img")).toHaveCount(14);
  await follow(suggested.locator("a.title"));
  await expect(page).toHaveURL("/problems/one-repaint");

  await write(page, right.replace("!= 2", "> 2"));
  await press(page, "Submit", "Wrong answer");
  await expect(page.locator("#next-problem")).toHaveCount(0);
  await write(page, right);
  await press(page, "Submit", "Accepted");
  await expectAccessible(page);
  await follow(page.locator("#next-problem a"));
  await expect(page).toHaveURL("/problems/othello");
  await expect(page.locator(".about li")).toHaveCount(5);

  await page.goto("/");
  await expect(suggested.locator("a.title")).toHaveAttribute("href", "/problems/othello");
});
