import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/common/errors.ts
function formatProblem({ file, line, message }) {
  if (file === void 0) return message;
  return line === void 0 ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}
var OracleError = class extends Error {
  constructor(problems, code = "invalid", attempts = []) {
    const list = typeof problems === "string" ? [{ message: problems }] : [problems].flat();
    super(list.map(formatProblem).join("\n"));
    this.code = code;
    this.attempts = attempts;
    this.problems = list;
  }
  code;
  attempts;
  name = "OracleError";
  problems;
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function fileError(file, verb, error) {
  if (error instanceof OracleError) return error;
  const cause = /^E[A-Z]+: ([^,]+)/.exec(messageOf(error))?.[1] ?? messageOf(error);
  return new OracleError({ file, message: `cannot ${verb}: ${cause}` }, verb === "write" ? "machine" : "invalid");
}

export {
  __require,
  __commonJS,
  __toESM,
  formatProblem,
  OracleError,
  messageOf,
  fileError
};
