import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inputRegisters,
  vectorNumber
} from "./chunk-PQZC4HIU.js";
import {
  guessTypes
} from "./chunk-YL5B2QUF.js";
import {
  TYPE_WORDS
} from "./chunk-HWT6WZSN.js";

// src/compare/view-columns.ts
function allInputColumns({ inputs, inputColumns = [], definition }) {
  const registers = inputRegisters(inputColumns, inputs.width);
  return layOut(registers, byRegister(inputColumns, registers), guessTypes(definition.body).read);
}
function inputColumnsOf(report) {
  return allInputColumns(report).filter((column) => column.declared || !isAllZero(report.inputs, column));
}
function outputColumnsOf(report, registers = report.outputRegisters) {
  const declared = byRegister(report.outputColumns ?? [], report.outputRegisters);
  return layOut(registers, declared, guessTypes(report.definition.body).written);
}
function byRegister(columns, registers) {
  const found = /* @__PURE__ */ new Map();
  let word = 0;
  for (const column of columns) {
    found.set(registers[word], column);
    word += TYPE_WORDS[column.type];
  }
  return found;
}
function layOut(registers, declared, guessed) {
  const columns = [];
  for (let word = 0; word < registers.length; ) {
    const register = registers[word];
    const column = declared.get(register);
    const number = vectorNumber(register);
    let type = column?.type ?? guessed.get(number) ?? "b32";
    if (TYPE_WORDS[type] === 2 && (column ? word + 1 === registers.length : registers[word + 1] !== `v${number + 1}`))
      type = "b32";
    const name = column?.name ?? (TYPE_WORDS[type] === 2 ? `v[${number}:${number + 1}]` : register);
    columns.push({
      name,
      type,
      word,
      registers: registers.slice(word, word + TYPE_WORDS[type]),
      declared: column !== void 0
    });
    word += TYPE_WORDS[type];
  }
  return columns;
}
function isAllZero({ words, width }, { word, type }) {
  const last = TYPE_WORDS[type] - 1;
  for (let at = word; at < words.length; at += width) if (words[at] !== 0 || words[at + last] !== 0) return false;
  return true;
}

export {
  allInputColumns,
  inputColumnsOf,
  outputColumnsOf
};
