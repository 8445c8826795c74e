import { expect, onlyInChromium, press, test, write } from "./fixtures.js";
import * as solutions from "./solutions.js";

test.use({ loadsPython: true });

async function expectRun(page, source, verdict, place) {
  await write(page, source);
  await expect(page.getByText("Python is ready")).toBeVisible();
  await press(page, "Run", verdict);
  expect(await page.locator("#result").textContent()).toContain(place);
}

test("loading Python does not hold up reading, typing or a Run", async ({ page, context }) => {
  let resolve;
  const typed = new Promise((done) => (resolve = done));
  await context.route("**/pyodide.asm.wasm", (route) => typed.then(() => route.continue()));
  await page.goto("/problems/snakes");
  await write(page, solutions.right);
  await expect(page.getByText("loading Python…")).toBeVisible();
  await press(page, "Run", "Accepted");
  await expect(page.locator("#result")).toContainText("on the server");
  resolve();
  await expect(page.getByText("Python is ready")).toBeVisible();
});

for (const file of ["pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]) {
  test(`Python runs on the server when the download of ${file} is cut`, async ({ page }) => {
    onlyInChromium();
    await page.context().route(`**/${file}`, (route) => route.abort());
    await page.goto("/problems/snakes");
    await write(page, solutions.right);
    await expect(page.getByText("Python runs on the server")).toBeVisible();
    await press(page, "Run", "Accepted");
  });
}

test("deep recursion through a cache runs in the browser", async ({ page }) => {
  await page.goto("/problems/snakes");
  await expectRun(page, solutions.deepCache, "Accepted", "in your browser");
});

test("what the browser cannot judge goes to the server", async ({ page }) => {
  await page.goto("/problems/snakes");
  const throughC =
    "def depth(n):\n    return n and min(depth(n - 1) for _ in 'x') + 1\n\ndepth(3000)\n";
  await expectRun(page, throughC + solutions.right, "Accepted", "");
  await expectRun(page, `import js\n${solutions.right}`, "Runtime error", "on the server");
  await expectRun(
    page,
    `big = b"x" * (400 << 20)\n${solutions.right}`,
    "Memory limit",
    "on the server",
  );
  await expectRun(page, "def solve(board:\n", "Compile error", "on the server");
  await expectRun(page, solutions.right, "Accepted", "in your browser");
});

test("the worker cannot reach the API", async ({ page }) => {
  onlyInChromium();
  const started = page.waitForEvent("worker");
  await page.goto("/problems/snakes");
  const worker = await started;
  await expect(page.getByText("Python is ready")).toBeVisible();
  page.removeAllListeners("console");
  const reaches = (address) =>
    fetch(address).then(
      () => true,
      () => false,
    );
  expect(await worker.evaluate(reaches, "/assets/icon.svg")).toBe(true);
  expect(await worker.evaluate(reaches, "/api/search")).toBe(false);
});

test("the knight editorial's recursive code passes Run and Submit", async ({ page }) => {
  await page.goto("/problems/knight#editorial");
  await page.getByRole("button", { name: "Open in the editor" }).last().click();
  await expect(page.getByText("Python is ready")).toBeVisible();
  await press(page, "Run", "Accepted");
  await expect(page.locator("#result")).toContainText("in your browser");
  await press(page, "Submit", "Accepted");
});

test("an endless loop is stopped, and the page lives on", async ({ page }) => {
  await page.goto("/problems/snakes");
  // As over plain HTTP on a local network, there is no shared memory to interrupt Python with.
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe("undefined");
  await expectRun(page, solutions.endless, "Time limit exceeded", "on the server");
  await expectRun(page, solutions.right, "Accepted", "in your browser");
});
