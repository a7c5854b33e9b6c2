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

export {
  formatCount,
  counted,
  formatBytes,
  indented
};
