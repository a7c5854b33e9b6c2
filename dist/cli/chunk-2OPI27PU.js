import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DispatchError,
  WorkerLost
} from "./chunk-YTIJ4525.js";
import {
  modesOf
} from "./chunk-NLSMZUUM.js";
import {
  MODE_MAXIMUM
} from "./chunk-L57RTLKV.js";
import {
  inputWidth
} from "./chunk-HWT6WZSN.js";
import {
  messageOf
} from "./chunk-BVUPRSOX.js";

// src/kernel/kernel-descriptor.ts
var DESCRIPTOR_BYTES = 64;
var COMPUTE_PGM_RSRC1 = 48;
var ENABLE_WAVEFRONT_SIZE32 = 1 << 10;
var MODE_SHIFTS = {
  round32: 12,
  round16: 14,
  denorm32: 16,
  denorm16: 18,
  dx10_clamp: 21,
  ieee: 23,
  fp16_overflow: 26
};
function view(descriptor) {
  return new DataView(descriptor.buffer, descriptor.byteOffset, DESCRIPTOR_BYTES);
}
function writeModes(descriptor, target, modes) {
  let word = view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true);
  for (const name of modesOf(target.name)) {
    word = word & ~(MODE_MAXIMUM[name] << MODE_SHIFTS[name]) | modes[name] << MODE_SHIFTS[name];
  }
  view(descriptor).setUint32(COMPUTE_PGM_RSRC1, word, true);
}
function readMode(descriptor, name) {
  return view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true) >>> MODE_SHIFTS[name] & MODE_MAXIMUM[name];
}

// src/kernel/layout.ts
var INPUT_BYTES_PER_LANE = 16;
var OUTPUT_BYTES_PER_LANE = 64;
var GUARD_BYTES = 1024;
var BUFFER_ALIGNMENT = 256;
function roundUp(value, multiple) {
  return Math.ceil(value / multiple) * multiple;
}
function largestWorkgroup(waveSize) {
  return waveSize === 32 ? 1024 : 512;
}
function partition(rowCount, waveSize) {
  const paddedRows = roundUp(rowCount, waveSize);
  const largest = largestWorkgroup(waveSize);
  return { paddedRows, capacity: Math.min(paddedRows, largest), workgroups: Math.ceil(paddedRows / largest) };
}
function slotLayout(testCase) {
  const { capacity } = partition(testCase.rows.count, testCase.waveSize);
  const afterGuard = (end) => roundUp(end + GUARD_BYTES, BUFFER_ALIGNMENT);
  const input = afterGuard(0);
  const extra = input + capacity * INPUT_BYTES_PER_LANE;
  const furtherInputs = extra + roundUp(testCase.extra.length, 4);
  const inputEnd = furtherInputs + (inputWidth(testCase.inputColumns) - 4) * capacity * 4;
  const output = afterGuard(inputEnd);
  const stamps = afterGuard(output + capacity * OUTPUT_BYTES_PER_LANE);
  return { capacity, input, extra, furtherInputs, inputEnd, output, stamps, stride: afterGuard(stamps + capacity * 4) };
}

// src/kernel/code-object.ts
function textOf({ bytes, text }) {
  return bytes.subarray(text.offset, text.offset + text.size);
}
function descriptorOf({ bytes }, { descriptor }) {
  return bytes.subarray(descriptor, descriptor + DESCRIPTOR_BYTES);
}
function withModes(object, target, modes) {
  const copy = { ...object, bytes: new Uint8Array(object.bytes) };
  for (const kernel of copy.kernels) writeModes(descriptorOf(copy, kernel), target, modes);
  return copy;
}
function encodingOf(object, { marks }) {
  const bytes = new Uint8Array(textOf(object).subarray(marks[0], marks.at(-1)));
  return [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)];
}
function locate(body, { marks }, offset) {
  const statement = marks.findIndex((end) => offset < end) - 1;
  return statement < 0 || body.trusted ? { file: body.file } : { file: body.file, line: body.statements[statement].line };
}

// src/measure/failure.ts
function reportedFault(log) {
  const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log)?.[0];
  return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, "");
}
function dispatchFailure(error, log, { body, location }, kernel) {
  const fault = reportedFault(log);
  if (fault) return { kind: "fault", ...location, message: fault };
  if (error instanceof DispatchError) {
    const place = locate(body, kernel, error.offset ?? -1);
    return { kind: error.kind, ...place.line === void 0 ? location : place, message: error.message };
  }
  const kind = error instanceof WorkerLost && error.overdue ? "timeout" : "fault";
  return { kind, ...location, message: withLog(messageOf(error), log) };
}
function withLog(message, log) {
  return log ? `${message}: ${log}` : message;
}

export {
  readMode,
  roundUp,
  partition,
  slotLayout,
  textOf,
  descriptorOf,
  withModes,
  encodingOf,
  dispatchFailure,
  withLog
};
