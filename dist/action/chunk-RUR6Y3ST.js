import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/common/wording.ts
function formatCount(count) {
  if (count > 1e15) return "more than 10^15";
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, noun) {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function formatBytes(bytes) {
  const units = Object.entries({ GiB: 2 ** 30, MiB: 2 ** 20, KiB: 2 ** 10 });
  const exact = units.find(([, size]) => bytes >= size && bytes % size === 0);
  return exact ? `${bytes / exact[1]} ${exact[0]}` : `${formatCount(bytes)} bytes`;
}
function indented(line) {
  return line && `  ${line}`;
}

// src/common/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  items.forEach((item, i) => {
    const key = keyOf(item, i);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return [...groups.values()];
}
function lastAtMost(ascending, value) {
  let low = 0;
  let high = ascending.length;
  while (high - low > 1) {
    const middle = low + high >> 1;
    if (ascending[middle] <= value) low = middle;
    else high = middle;
  }
  return low;
}
function mapValues(record, convert) {
  const entries = Object.entries(record);
  return Object.fromEntries(entries.map(([key, value]) => [key, convert(value, key)]));
}
function keyedBy(keys, valueOf) {
  const record = {};
  for (let at = 0; at < keys.length; at++) record[keys[at]] = valueOf(keys[at]);
  return record;
}
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export {
  formatCount,
  counted,
  formatBytes,
  indented,
  groupBy,
  lastAtMost,
  mapValues,
  keyedBy,
  isMapping
};
