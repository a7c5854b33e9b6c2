import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inert
} from "./chunk-TT6T4WMC.js";
import {
  formatProblem
} from "./chunk-BVUPRSOX.js";

// src/cli/output.ts
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
var EXIT = { fine: 0, differences: 1, broken: 2 };
function print(text) {
  process.stdout.write(`${text}
`);
}
async function printChunks(chunks) {
  try {
    await pipeline(Readable.from(chunks), process.stdout, { end: false });
  } catch (error) {
    if (error.code !== "EPIPE") throw error;
  }
}
function tell(text) {
  process.stderr.write(`${inert(text)}
`);
}
function warn(problem) {
  tell(formatProblem({ ...problem, message: `warning: ${problem.message}` }));
}

export {
  EXIT,
  print,
  printChunks,
  tell,
  warn
};
