import { readFileSync } from "node:fs";

const numbers: number[] = readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
console.log(numbers.reduce((sum: number, it: number): number => sum + it));
