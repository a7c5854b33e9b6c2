import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inertJson,
  setupFields
} from "./chunk-VVWAVZDI.js";
import {
  wordDifferences
} from "./chunk-76IS66IC.js";
import {
  SCHEMA_VERSION
} from "./chunk-TRWTW3ZZ.js";
import {
  countCases,
  isIdentical
} from "./chunk-LJMRR7UU.js";

// src/views/comparison-json.ts
function comparisonJson(comparison, maxDifferences) {
  return {
    schema_version: SCHEMA_VERSION,
    identical: isIdentical(comparison),
    before: sideFields(comparison.before),
    after: sideFields(comparison.after),
    counts: countCases([comparison]),
    cases: comparison.cases.map(({ name, probe, status, note, failure, expectations, result }) => {
      return { name, probe, status, note, failure, expectations, ...result && wordFields(result, maxDifferences) };
    })
  };
}
function comparisonText(comparison, maxDifferences) {
  return `${inertJson(JSON.stringify(comparisonJson(comparison, maxDifferences), null, 2))}
`;
}
function sideFields({ target, setup, ...run }) {
  return { assembly_target: target, ...setup ? setupFields(setup) : { hardware_executed: null }, ...run };
}
function wordFields(result, maxDifferences) {
  return {
    reason: result.reason,
    definition_changes: result.edits,
    setup_changes: result.setupChanges,
    rows: result.rows,
    words: { paired: result.words, differing: result.differing, ...result.inexact },
    causes: Object.fromEntries(result.causes.map(({ cause, words }) => [cause, words])),
    differences: wordDifferences(result.differences, maxDifferences)
  };
}

export {
  comparisonJson,
  comparisonText
};
