import {
  expect,
  expectAccessible,
  follow,
  onlyInChromium,
  press,
  test,
  write,
} from "./fixtures.js";
import * as solutions from "./solutions.js";
import { addSum } from "./sum.js";

test("Ctrl K searches titles, topics and statements in both languages", async ({ page }) => {
  await page.keyboard.press("Control+k");
  const dialog = page.getByRole("dialog");
  const hits = dialog.getByRole("option");
  await expect(hits).toHaveCount(await page.locator(".problems tbody tr").count());
  await expectAccessible(page);
  for (const [query, problem] of [
    ["захватом", "othello"],
    ["breadth", "snakes"],
    ["со стенками", "knight-walls"],
    ["лифт", "snakes"],
    ["cntyrfvb", "knight-walls"],
  ]) {
    await dialog.getByRole("combobox").fill(query);
    await expect(hits.first()).toHaveAttribute("href", `/problems/${problem}`);
  }
  await dialog.getByRole("combobox").fill("zzzz");
  await expect(dialog).toContainText("Nothing found");
  await dialog.getByRole("combobox").fill("конная");
  await expect(hits).toHaveCount(2);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForURL("/problems/knight-walls");

  const onRussianLayout = { key: "л", code: "KeyK", ctrlKey: true };
  await page.locator(".cm-content").dispatchEvent("keydown", onRussianLayout);
  await expect(dialog).toBeVisible();
});

test("topics and similar problems are links", async ({ page }) => {
  await page.goto("/problems/knight");
  await expectAccessible(page);
  await follow(page.locator(".about").getByRole("link", { name: /walls/i }));
  await expect(page).toHaveURL("/problems/knight-walls");
  await follow(page.locator(".about a.chip[href*=backtracking]"));
  await expect(page.locator(".problems")).toContainText(/walls/i);
  await expect(page.locator(".problems")).not.toContainText("Snakes");
});

test("the theme follows the system until it is switched", async ({ page }) => {
  onlyInChromium();
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await ground();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ground()).not.toBe(light);
  await page.getByRole("button", { name: "Light or dark" }).click();
  await page.reload();
  expect(await ground()).toBe(light);
});

test("an added problem appears like ours, and its statement stays text", async ({
  page,
  server,
}) => {
  addSum(server, {
    "problem.yaml": "name: <i class=injected>Sum</i>\n",
    "problem_statement/problem.en.md": "Add **two** numbers. <img src=x class=injected>\n",
  });
  await page.reload();
  await follow(page.getByRole("link", { name: "<i class=injected>Sum</i>" }));
  await expect(page.locator(".prose strong")).toHaveText("two");
  await expect(page.locator(".injected")).toHaveCount(0);
  await write(page, "line = input()\nprint(3 if line == '1 2' else line)\n");
  await press(page, "Run", "Accepted");
  await press(page, "Submit", "Wrong answer");
  expect(await page.content()).not.toMatch(/48151|110493/);
  await page.goto("/submissions/1");
  expect(await page.content()).not.toMatch(/48151|110493/);
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the page is in Russian until it is switched", async ({ page }) => {
    await follow(page.getByRole("link", { name: "Змейка на доске: меньше всего бросков" }));
    await expect(page.locator("#counters dt")).toHaveText([
      "Решили",
      "Пробовали",
      "Отправок",
      "Принято",
    ]);
    await expect(page.locator(".about h2")).toContainText(["Темы"]);
    await write(page, solutions.chainsJumps);
    await press(page, "Запустить", "Принято");
    await press(page, "Отправить", "Неверный ответ");
    await expect(page.locator("#result .callout")).toContainText(/лифт|горк|переход/);
    await expectAccessible(page);

    await follow(page.getByRole("button", { name: "English" }));
    await expect(page.getByRole("button", { name: "Submit" })).toBeVisible();
    await page.goto("/submissions/1");
    await expect(page.locator("main .callout")).toContainText("jump");
  });
});
