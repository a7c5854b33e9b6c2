import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/report/run.ts
var INDEX_FILE = "run.json";
var PAGE_FILE = "report.html";
function caseEntry(testCase, outcome, expectations) {
  const { name, probe, location } = testCase;
  if (outcome.status !== "measured") return { name, probe, location, warnings: [], ...outcome };
  return { name, probe, location, warnings: outcome.warnings, status: "measured", expectations };
}
function reportFileName(caseName) {
  return `${caseName}.json`;
}
function isCaseName(name) {
  return /^(?!\.)[^\p{Cc}/\\:*?"<>|]{1,250}$/u.test(name) && reportFileName(name.toLowerCase()) !== INDEX_FILE;
}
async function* blocksOf(run, name) {
  yield* run.blocks?.(name) ?? [await run.report(name)];
}

export {
  INDEX_FILE,
  PAGE_FILE,
  caseEntry,
  reportFileName,
  isCaseName,
  blocksOf
};
