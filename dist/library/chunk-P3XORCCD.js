import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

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

export {
  groupBy,
  lastAtMost,
  mapValues
};
