import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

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
  formatProblem,
  OracleError,
  messageOf,
  fileError
};
