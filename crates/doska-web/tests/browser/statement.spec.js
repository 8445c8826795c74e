import { expect, expectAccessible, press, test, write } from "./fixtures.js";
import * as sum from "./sum.js";

const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30">
  <script>document.documentElement.setAttribute("id", "ran")</script></svg>`;

test("a statement has its formulas and pictures, and no picture runs a script", async ({
  page,
  server,
}) => {
  sum.addSum(server, {
    ...sum.checker(""),
    "problem_statement/problem.en.md": "Add $2\\frac{1}{2}$ and $ b $. ![A drawing](a.svg)",
    "problem_statement/a.svg": drawing,
    "problem_statement/unused.svg": drawing,
  });
  await page.goto("/problems/sum");
  await expect(page.locator(".description math")).toHaveCount(2);
  await expect(page.locator(".description mfrac")).toBeVisible();
  await expect(page.getByAltText("A drawing")).toHaveJSProperty("naturalWidth", 40);
  await expect(page.locator(".description")).toContainText("several right answers");
  await expect(page.locator(".cm-content")).not.toBeEmpty();
  await expectAccessible(page);

  for (const file of ["problem_statement/unused.svg", "data/secret/large.ans"]) {
    expect((await page.request.get(`/problems/sum/files/${file}`)).status()).toBe(404);
  }
  const alone = await page.context().newPage();
  const response = await alone.goto("/problems/sum/files/problem_statement/a.svg");
  expect(response.headers()["content-security-policy"]).toContain("sandbox");
  expect(await alone.content()).not.toContain('id="ran"');
});

test("a scored problem shows its points by group", async ({ page, server }) => {
  sum.addSum(server, {
    "problem.yaml": "problem_format_version: 2025-09\ntype: scoring\n",
    ...sum.moreTests(3),
  });
  await page.goto("/problems/sum");
  await write(page, "print(sum(map(int, input().split())) % 1000)");
  await press(page, "Submit", "Wrong answer");
  await expect(page.locator("main")).toContainText("Points: 75 of 100");
});

test("long answers are shown where they first differ", async ({ page, server }) => {
  const lines = Array.from({ length: 50 }, (_, n) => `${n} ${n}\n`).join("");
  sum.addSum(server, { "data/sample/1.ans": lines });
  await page.goto("/problems/sum");
  const result = page.locator("#result");
  const shown = result.locator(".pair samp:visible");
  await write(page, "for n in range(50): print(n, n % 40)");
  await press(page, "Run", "Wrong answer");
  await expect(result).toContainText("First difference: line 41, word 2");
  await expect(shown).toHaveText(["40 0", "40 40"]);

  await write(page, "pass");
  await press(page, "Submit", "Wrong answer");
  await result.getByText("Both answers in full").click();
  await expect(shown).toHaveText(["(ends before this)", "0 0", "(nothing)", lines]);
  await expectAccessible(page);
});
