import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/common/wording.ts
function formatCount(count) {
  if (count > 1e15) return "more than 10^15";
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, noun) {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export {
  formatCount,
  counted
};
