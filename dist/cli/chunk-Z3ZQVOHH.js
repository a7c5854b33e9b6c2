import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  quote,
  suggest
} from "./chunk-JZ4GULAR.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";

// src/model/selection.ts
import { createHash } from "node:crypto";
function selectCases(cases, { only = [], shard }) {
  const unmatched = only.filter((pattern) => !cases.some((testCase) => isNamed(testCase, pattern)));
  if (unmatched.length > 0) {
    const ids = [...new Set(cases.map(({ probe }) => probe))];
    throw new OracleError(
      unmatched.map((pattern) => ({ message: `no probe or case matches ${quote(pattern)}${suggest(pattern, ids)}` }))
    );
  }
  const named = only.length === 0 ? cases : cases.filter((testCase) => only.some((pattern) => isNamed(testCase, pattern)));
  if (!shard) return named;
  const { index, count } = shard;
  if (!Number.isInteger(index) || !Number.isInteger(count) || index < 1 || index > count) {
    throw new OracleError(`there is no shard ${index}/${count}: shards count from 1, as in 1/2 and 2/2`);
  }
  return named.filter(({ name }) => createHash("sha256").update(name).digest().readUInt32BE() % count === index - 1);
}
function runsOn({ targets }, target) {
  const [name] = target.toLowerCase().split(":");
  return targets?.some((pattern) => matches(pattern, name)) ?? true;
}
function isNamed({ probe, name }, pattern) {
  return matches(pattern, probe) || matches(pattern, name);
}
function matches(pattern, text) {
  const [first, ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === void 0) return text === first;
  let at = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}

export {
  selectCases,
  runsOn
};
