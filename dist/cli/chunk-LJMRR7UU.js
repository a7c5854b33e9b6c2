import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/compare/comparison.ts
function describe(entry) {
  const { name, probe, location, warnings } = entry;
  const common = { name, probe, location, warnings };
  if (entry.status === "failed") return { ...common, status: "failed", failure: entry.failure };
  if (entry.status === "skipped") return { ...common, status: "skipped", note: entry.reason };
  return { ...common, status: "new", expectations: entry.expectations };
}
function countCases(comparisons) {
  const cases = comparisons.flatMap((comparison) => comparison.cases);
  const count = (passes) => new Set(cases.filter(passes).map(({ name }) => name)).size;
  const notable = count(({ status }) => status !== "same" && status !== "skipped");
  const unskipped = count(({ status }) => status !== "skipped");
  return {
    changed: count(({ status }) => status === "changed"),
    drifted: count(({ result }) => result?.reason === "drift"),
    new: count(({ status }) => status === "new"),
    removed: count(({ status }) => status === "removed"),
    failed: count(({ status }) => status === "failed"),
    skipped: count(() => true) - unskipped,
    same: unskipped - notable,
    unmet: count(({ expectations }) => expectations?.unmet)
  };
}
function isIdentical(comparison) {
  const { changed, new: added, removed, failed, unmet, same } = countCases([comparison]);
  const compared = same > 0 || comparison.cases.length === 0;
  return compared && changed + added + removed + failed + unmet === 0 && comparison.after.stopped === void 0;
}

export {
  describe,
  countCases,
  isIdentical
};
