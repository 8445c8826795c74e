import * as fs from "fs";

enum Mode {
  Echo,
  Walk = Echo + 1,
  Crash,
  Read,
  Start,
  Listen,
}
const enum Word { Yes = "y", No = "n" }
interface Walker {
  walk(n: number): number;
}
type Pair<T = number> = [T, T];

abstract class Counter<T> {
  protected abstract name: T;
  constructor(protected readonly step: number) {}
}
class Steps extends Counter<string> implements Walker {
  name = "steps";
  private last?: number;
  constructor(private start: number = 0) {
    super(1);
  }
  public walk(n: number): number {
    return n ? this.walk(n - 1) + this.step : this.start;
  }
}

function probeAll(mode: Mode, big: number, half: number, flag: boolean, letter: string, text: string,
                  nums: number[], words: Array<string>, grid?: string[][]): string[] {
  if (Mode[mode] === "Echo") {
    const numbers = <number[]>[big + 1, half * 4, (nums[0] as number) + nums.at(-1)!];
    return [...numbers.map<string>(String), flag ? Word.Yes : Word.No, letter, text, words[1], grid![1][0]];
  }
  if (mode === Mode.Walk) return [String(new Steps().walk(big))] satisfies string[];
  if (mode === Mode.Crash) return [nums[big].toString()]; // crash
  try {
    if (mode === Mode.Read) fs.readFileSync(text);
    if (mode === Mode.Start) require("child_process").execFileSync("/bin/true");
    if (mode === Mode.Listen) return [require("net").createServer().listen("socket").listening ? "done" : "refused"];
  } catch (refusal: unknown) {
    return ["refused"];
  }
  return ["done"];
}

export function mark(grid: string[][], letter: string): void {
  grid[0][1] = letter;
}

const pairs = (nums: readonly number[]): Pair[] => nums.map((it): Pair => [it, -it] as const as Pair);
