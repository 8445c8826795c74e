// A teacher's problem: add two numbers.

import fs from "node:fs";
import path from "node:path";

export const right = "print(sum(map(int, input().split())))\n";
/** Passes the sample alone. */
export const wrong = "print(3)\n";

const SUM = {
  "problem.yaml": "name: Sum\n",
  "problem_statement/problem.en.md": "Add two numbers.\n",
  "data/sample/1.in": "1 2\n",
  "data/sample/1.ans": "3\n",
  "data/secret/large.in": "48151 62342\n",
  "data/secret/large.ans": "110493\n",
};

/** Adds it as `sum`, or replaces that, with `changes` to its files. */
export function addSum(server, changes = {}) {
  const folder = `${server.home}/source/sum`;
  fs.rmSync(folder, { recursive: true, force: true });
  for (const [name, text] of Object.entries({ ...SUM, ...changes })) {
    fs.mkdirSync(path.dirname(`${folder}/${name}`), { recursive: true });
    fs.writeFileSync(`${folder}/${name}`, text);
  }
  server.doska("add", folder, "--replace");
}

/** The files of a checker that runs `beforehand` on the solution's output, `got`. */
export const checker = (beforehand) => ({
  "problem.yaml": "name: Sum\nvalidation: custom\n",
  "output_validators/check/check.py": `import sys
got, want = sys.stdin.read().split(), open(sys.argv[2]).read().split()
${beforehand}
open(sys.argv[3] + "/judgemessage.txt", "w").write("off by a lot")
sys.exit(42 if got == want else 43)
`,
});

/** `count` more secret tests. */
export function moreTests(count) {
  const files = Array.from({ length: count }, (_, n) => [
    [`data/secret/${n}.in`, `${n} 1\n`],
    [`data/secret/${n}.ans`, `${n + 1}\n`],
  ]);
  return Object.fromEntries(files.flat());
}
