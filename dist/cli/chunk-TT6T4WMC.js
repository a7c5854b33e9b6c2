import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/common/inert-text.ts
function inert(text) {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD").replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
var DECEIVING = new RegExp("[\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]|\\p{Cs}", "gu");
function printable(text) {
  return inert(text.replace(/\r\n?/g, "\n")).replace(DECEIVING, "\uFFFD");
}
function oneLine(text, most = 1e3) {
  return printable((text.length > most ? `${text.slice(0, most)}...` : text).replace(/\s+/g, " "));
}
function firstLines(text, most, width = 240) {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const shown = lines.slice(0, most).map((line) => printable(line.length > width ? `${line.slice(0, width)}...` : line));
  return lines.length > most ? [...shown, `... and ${lines.length - most} more lines`] : shown;
}

export {
  inert,
  printable,
  oneLine,
  firstLines
};
