import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inputWidth
} from "./chunk-HWT6WZSN.js";

// src/model/registers.ts
function inputRegister(word) {
  return word < 6 ? 4 + word : 20 + word;
}
function outputRegister(word) {
  return 10 + word;
}
function inputRegisters(columns, width = inputWidth(columns)) {
  return Array.from({ length: width }, (_, word) => `v${inputRegister(word)}`);
}
function outputRegisters(width) {
  return Array.from({ length: width }, (_, word) => `v${outputRegister(word)}`);
}
function vectorNumber(register) {
  return /^v\d+$/.test(register) ? Number(register.slice(1)) : NaN;
}

export {
  inputRegister,
  outputRegister,
  inputRegisters,
  outputRegisters,
  vectorNumber
};
