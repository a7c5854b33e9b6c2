import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  variable
} from "./chunk-B7FAZSB6.js";
import {
  ASSEMBLER_NAMES,
  RUNTIME_NAMES
} from "./chunk-635JPXH5.js";
import {
  parseTarget
} from "./chunk-NLSMZUUM.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";

// src/measure/settings.ts
var DEFAULT_MAX_HANGS = 3;
function oneOf(what, value, names) {
  if (!names.includes(value))
    throw new OracleError(`${what} is "${value}": it must be one of ${names.join(", ")}`);
  return value;
}
function positiveVariable(name) {
  const text = variable(name);
  if (text !== void 0 && !(Number(text) > 0))
    throw new OracleError(`${name} is "${text}": it must be a number above 0`);
  return text === void 0 ? void 0 : Number(text);
}
function deviceRequest(options) {
  const runtime = options.runtime ?? variable("HW_ORACLE_RUNTIME") ?? (process.platform === "win32" ? "hip" : "hsa");
  const target = options.target ?? variable("HW_ORACLE_TARGET");
  return {
    runtime: oneOf(options.runtime ? "The runtime" : "HW_ORACLE_RUNTIME", runtime, RUNTIME_NAMES),
    assembler: options.assembler && oneOf("The assembler", options.assembler, ASSEMBLER_NAMES),
    device: options.device,
    target: target && parseTarget(target).name
  };
}
function ownerLimits() {
  return {
    maxTimeoutSeconds: positiveVariable("HW_ORACLE_MAX_TIMEOUT") ?? Infinity,
    maxHangs: positiveVariable("HW_ORACLE_MAX_HANGS") ?? DEFAULT_MAX_HANGS
  };
}

export {
  deviceRequest,
  ownerLimits
};
