// Runs the judge's own harness in Pyodide. It answers each message once, with null on a failure.

const PYODIDE = "/assets/vendor/pyodide/";

/** @type {((job: unknown) => unknown) | undefined} */
let run;

/** @param {Record<string, string>} harness the text of each Python file */
async function load(harness) {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${PYODIDE}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: PYODIDE, jsglobals: {} });
  for (const [name, text] of Object.entries(harness)) pyodide.FS.writeFile(name, text);
  const browser = pyodide.pyimport("doska_browser");
  run = (job) => ({
    outcomes: JSON.parse(browser.run(JSON.stringify(job))),
    memory: Reflect.get(pyodide, "_module").HEAPU8.length,
  });
  return true;
}

// When its download is cut, Pyodide rejects a promise of its own, and never finishes loading.
addEventListener("unhandledrejection", (event) => {
  if (run) return;
  event.preventDefault();
  postMessage(null);
});

addEventListener("message", async ({ data: { harness, job } }) => {
  try {
    postMessage(run ? run(job) : await load(harness));
  } catch (error) {
    console.warn(error);
    postMessage(null);
  }
});
