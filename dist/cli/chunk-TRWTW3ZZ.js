import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  outputRegisters
} from "./chunk-PQZC4HIU.js";
import {
  definitionOf
} from "./chunk-SHGUBRKE.js";
import {
  parseTarget
} from "./chunk-NLSMZUUM.js";

// src/report/report.ts
var SCHEMA_VERSION = 1;
var BASE_INPUT_WORDS = 4;
function createReport(testCase, measured, setup) {
  const { target } = setup.device;
  return {
    ...measured.results,
    name: testCase.name,
    probe: testCase.probe,
    description: testCase.description,
    target,
    setup,
    definition: definitionOf(testCase, parseTarget(target)),
    encoding: measured.encoding,
    inputColumns: testCase.inputColumns,
    outputColumns: testCase.outputColumns,
    outputRegisters: outputRegisters(testCase.outputWords),
    inputs: measured.inputs
  };
}

export {
  SCHEMA_VERSION,
  BASE_INPUT_WORDS,
  createReport
};
