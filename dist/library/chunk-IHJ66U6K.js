import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  kindOfResource
} from "./chunk-FHYMQC4K.js";
import {
  counted,
  formatBytes
} from "./chunk-2F4A4QGQ.js";
import {
  LIMITS,
  USUAL_OUTPUT_WORDS,
  hasScalarInput,
  inputWidth
} from "./chunk-YLP2NUSS.js";

// src/model/workgroups.ts
var USUAL_VECTOR_REGISTERS = 128;
function roundUp(value, multiple) {
  return Math.ceil(value / multiple) * multiple;
}
function largestWorkgroup(waveSize, vectorRegisters = USUAL_VECTOR_REGISTERS) {
  return (waveSize === 32 ? 1024 : 512) * USUAL_VECTOR_REGISTERS / vectorRegisters;
}
function partition(rowCount, waveSize, { inputColumns, vectorRegisters } = {}) {
  if (hasScalarInput(inputColumns))
    return { paddedRows: rowCount * waveSize, capacity: waveSize, rowsPerWorkgroup: 1, workgroups: rowCount };
  const paddedRows = roundUp(rowCount, waveSize);
  const largest = largestWorkgroup(waveSize, vectorRegisters);
  const capacity = Math.min(paddedRows, largest);
  return { paddedRows, capacity, rowsPerWorkgroup: capacity, workgroups: Math.ceil(paddedRows / largest) };
}

// src/kernel/layout.ts
var LEADING_INPUT_WORDS = 4;
var INPUT_BYTES_PER_LANE = 4 * LEADING_INPUT_WORDS;
var OUTPUT_BYTES_PER_LANE = 4 * USUAL_OUTPUT_WORDS;
var CANARY_BYTES = 1024;
var BUFFER_ALIGNMENT = 256;
var STAMP = 1459940608;
function slotLayout(testCase, target, vectorRegisters) {
  const { inputColumns, outputWords = 0, resources = [], capture = [], ldsBytes = 0 } = testCase;
  const { capacity, rowsPerWorkgroup } = partition(testCase.rows.count, testCase.waveSize, {
    inputColumns,
    vectorRegisters
  });
  const buffers = [];
  const next = () => roundUp((buffers.at(-1)?.[1] ?? 0) + CANARY_BYTES, BUFFER_ALIGNMENT);
  const place = (bytes) => {
    const start = next();
    buffers.push([start, start + roundUp(bytes, 4)]);
    return start;
  };
  const memories = target ? resources.map((resource) => kindOfResource(resource).memory(resource, target)) : [];
  const reach = Math.max(testCase.extra.length, ...memories.map((memory) => "end" in memory ? memory.end : 0));
  const array = capacity * 4;
  const input = next();
  const extra = input + capacity * INPUT_BYTES_PER_LANE;
  const furtherInputs = extra + roundUp(reach, 4);
  const furtherEnd = furtherInputs + (inputWidth(inputColumns) - LEADING_INPUT_WORDS) * array;
  const liveLanes = testCase.padding === "inactive" ? furtherEnd : void 0;
  place(furtherEnd + (liveLanes ? array : 0) - input);
  const output = place(capacity * OUTPUT_BYTES_PER_LANE);
  const stamps = place(array * (1 + Math.max(0, outputWords - USUAL_OUTPUT_WORDS)));
  const spaces = [{ name: "extra", start: extra, bytes: testCase.extra.length }];
  if (capture.includes("lds")) spaces.push({ name: "lds", start: place(roundUp(ldsBytes, 256)), bytes: ldsBytes });
  memories.forEach((memory, at) => {
    if (memory.space === "own")
      spaces.push({ name: `s${resources[at].register}`, start: place(memory.bytes), bytes: memory.bytes });
  });
  const offsets = { input, extra, furtherInputs, liveLanes, output, stamps };
  return { capacity, rowsPerWorkgroup, outputWords, ...offsets, spaces, buffers, stride: next() };
}
function whyTooMuchCaptured(testCase, layout, target) {
  const { capture = [], resources, rows } = testCase;
  let bytes = 0;
  for (const space of layout.spaces.filter(({ name }) => capture.includes(name))) {
    const image = resources.find(({ register }) => space.name === `s${register}`);
    const memory = image && kindOfResource(image).memory(image, target);
    bytes += memory?.space === "own" ? memory.unpad(new Uint8Array(space.bytes)).length : space.bytes;
  }
  const workgroups = Math.ceil(rows.count / layout.rowsPerWorkgroup);
  if (bytes * workgroups <= LIMITS.capturedBytes) return void 0;
  const amount = `${formatBytes(bytes)} from ${counted(workgroups, "workgroup")}`;
  return `this captures ${amount}, over the limit of ${formatBytes(LIMITS.capturedBytes)} a case`;
}
function inputStripe({ input, furtherInputs, capacity }, word) {
  return word < LEADING_INPUT_WORDS ? { start: input + 4 * word, step: INPUT_BYTES_PER_LANE } : { start: furtherInputs + (word - LEADING_INPUT_WORDS) * capacity * 4, step: 4 };
}
function outputStripe({ output, stamps, capacity }, word) {
  return word < USUAL_OUTPUT_WORDS ? { start: output + 4 * word, step: OUTPUT_BYTES_PER_LANE } : { start: stamps + (1 + word - USUAL_OUTPUT_WORDS) * capacity * 4, step: 4 };
}

export {
  USUAL_VECTOR_REGISTERS,
  roundUp,
  largestWorkgroup,
  partition,
  LEADING_INPUT_WORDS,
  INPUT_BYTES_PER_LANE,
  OUTPUT_BYTES_PER_LANE,
  STAMP,
  slotLayout,
  whyTooMuchCaptured,
  inputStripe,
  outputStripe
};
