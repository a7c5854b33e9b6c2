import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  guessTypes,
  isLaneIndependent,
  statementsOf
} from "./chunk-YL5B2QUF.js";
import {
  comparableDefinition
} from "./chunk-2BMH2QGW.js";
import {
  deviceKey
} from "./chunk-5ARGSR4J.js";
import {
  addMark,
  emptyResults,
  pickResults,
  placeResults
} from "./chunk-AKXTBTJJ.js";
import {
  hexWord,
  isSameTable,
  pickTable
} from "./chunk-FDDPARTA.js";
import {
  TYPE_WORDS,
  groupBy,
  hasScalarInput,
  inputRegisters,
  namesRegisters,
  vectorNumber
} from "./chunk-YLP2NUSS.js";

// src/compare/view-columns.ts
function allInputColumns({ inputs, inputColumns = [], definition }) {
  const registers = inputRegisters(inputColumns, inputs.width);
  const { body } = definition;
  const isOpaque = /\.long|v\[|movrel/i.test(body);
  return layOut(registers, byRegister(inputColumns, registers), guessTypes(body).read).map(
    (column2) => column2.declared || isOpaque || body.toLowerCase().includes(column2.registers[0]) ? column2 : { ...column2, isUnread: true }
  );
}
function inputColumnsOf(report) {
  return allInputColumns(report).filter((column2) => column2.declared || !isAllZero(report.inputs, column2));
}
function outputColumnsOf(report, registers = report.outputRegisters) {
  const declared = byRegister(report.outputColumns ?? [], report.outputRegisters);
  return layOut(registers, declared, guessTypes(report.definition.body).written);
}
function byRegister(columns, registers) {
  const found = /* @__PURE__ */ new Map();
  let word = 0;
  for (const column2 of columns) {
    found.set(registers[word], column2);
    word += TYPE_WORDS[column2.type];
  }
  return found;
}
function layOut(registers, declared, guessed) {
  const columns = [];
  for (let word = 0; word < registers.length; ) {
    const register = registers[word];
    const column2 = declared.get(register);
    const number = vectorNumber(register);
    let type = column2?.type ?? guessed.get(number) ?? "b32";
    if (TYPE_WORDS[type] === 2 && (column2 ? word + 1 === registers.length : registers[word + 1] !== `v${number + 1}`))
      type = "b32";
    const name = column2?.name ?? (TYPE_WORDS[type] === 2 ? `v[${number}:${number + 1}]` : register);
    columns.push({
      name,
      type,
      word,
      registers: registers.slice(word, word + TYPE_WORDS[type]),
      declared: column2 !== void 0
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

// src/compare/sheets.ts
var [ROWS, DIGESTS] = ["rows", "digests"];
function isMemory(space) {
  return space !== ROWS && space !== DIGESTS;
}
function sheetsOf(report) {
  return [rowsSheet(report), ...furtherSheets(report)];
}
function furtherSheets(report) {
  const { captured = [], exhausted } = report;
  return [
    ...groupBy(captured, ({ space }) => space).map(memorySheet),
    ...exhausted ? [digestSheet(report, exhausted)] : []
  ];
}
function rowsSheet(report, registers = report.outputRegisters) {
  const { inputs, definition, outputRegisters } = report;
  const words = registers.map((register) => outputRegisters.indexOf(register));
  const isWhole = String(registers) === String(outputRegisters);
  const { outputs, marks } = isWhole ? report : pickResults(report, Uint32Array.from(Array(inputs.count).keys()), words);
  const lanes = { waveSize: definition.waveSize, likely: !isLaneIndependent(definition.body) };
  return {
    space: ROWS,
    inputColumns: inputColumnsOf(report),
    outputColumns: outputColumnsOf(report, registers),
    inputs,
    outputs,
    marks,
    names: report.rowNames,
    lanes: hasScalarInput(report.inputColumns) ? void 0 : lanes,
    exhaustive: report.exhausted && report
  };
}
function column(name, type, word, role) {
  return { name, type, word, registers: [], declared: true, role };
}
var [WORKGROUP, OFFSET, INITIAL] = [0, 1, 2];
function memorySheet(copies) {
  const count = copies.reduce((sum, { contents }) => sum + contents.outputs.count, 0);
  const results = emptyResults(count, 1);
  const words = new Uint32Array(3 * count);
  let row = 0;
  for (const { workgroup, contents, initial } of copies) {
    placeResults(results, contents, row);
    for (let i = 0; i < contents.outputs.count; i++, row++) {
      words[3 * row + WORKGROUP] = workgroup;
      words[3 * row + OFFSET] = 4 * i;
      words[3 * row + INITIAL] = initial?.[i] ?? 0;
    }
  }
  return {
    ...results,
    space: copies[0].space,
    inputs: { count, width: 3, words },
    inputColumns: [
      ...copies.length > 1 ? [column("workgroup", "u32", WORKGROUP, "place")] : [],
      column("offset", "u32", OFFSET, "place"),
      column("initial", "b32", INITIAL, "initial")
    ],
    outputColumns: [column("final", "b32", 0)]
  };
}
function isWritten({ inputs, outputs, marks }, row) {
  return outputs.words[row] !== inputs.words[3 * row + INITIAL] || Boolean(marks?.[row]);
}
function digestSheet(report, { digests }) {
  const results = emptyResults(digests.length, 2);
  digests.forEach((digest, block) => {
    for (const half of [0, 1]) {
      if (digest === null) addMark(results, 2 * block + half, "approximate");
      else results.outputs.words[2 * block + half] = parseInt(digest.slice(8 - 8 * half, 16 - 8 * half), 16);
    }
  });
  return {
    ...results,
    space: DIGESTS,
    inputs: { count: digests.length, width: 1, words: Uint32Array.from(digests.keys()) },
    inputColumns: [column("block", "u32", 0, "place")],
    outputColumns: [column("digest", "u64", 0)],
    exhaustive: report
  };
}
function keysOf({ space, inputs }) {
  return isMemory(space) ? pickTable(inputs, Uint32Array.from(Array(inputs.count).keys()), [WORKGROUP, OFFSET]) : inputs;
}
function pickFrame(frame, rows) {
  const { space, inputColumns, outputColumns, lanes, exhaustive, names, places } = frame;
  return {
    ...{ space, inputColumns, outputColumns, lanes, exhaustive },
    inputs: pickTable(frame.inputs, rows),
    names: names && Array.from(rows, (row) => names[row]),
    places: places ? rows.map((row) => places[row]) : rows
  };
}
function pickSheet(sheet, rows) {
  return { ...pickFrame(sheet, rows), ...pickResults(sheet, rows) };
}
function haveOneShape(a, b) {
  return a.length === b.length && a.every(
    ({ space, inputs, outputs, exhaustive }, i) => space === b[i].space && outputs.width === b[i].outputs.width && isSameTable(inputs, b[i].inputs) && domainOf(exhaustive) === domainOf(b[i].exhaustive)
  );
}
function domainOf(report) {
  if (!report?.exhausted) return null;
  const { ranges, blockRows } = report.exhausted;
  const texts = ranges.map(({ first, step, count }) => {
    const [from, by] = [first, BigInt.asUintN(64, step)].map((bits) => `0x${bits.toString(16)}`);
    return count === 1 ? from : `${count} from ${from}${step === 1n ? "" : ` by ${by}`}`;
  });
  return `${texts.join(", ")} in blocks of ${blockRows}`;
}

// src/compare/changes.ts
function relationOf(before, after) {
  const [kindBefore, kindAfter] = [before, after].map(({ setup }) => setup?.kind ?? "hardware");
  if (kindBefore !== kindAfter && [kindBefore, kindAfter].includes("model")) return "model";
  if (kindBefore !== kindAfter) return [kindBefore, kindAfter].includes("emulator") ? "emulator" : "devices";
  if (before.setup && after.setup)
    return deviceKey(before.setup.device) === deviceKey(after.setup.device) ? "history" : "devices";
  return before.target === after.target ? "history" : "devices";
}
function definitionChanges(before, after) {
  const [was, is] = [before, after].map((report) => questionFields(report, before.target === after.target));
  return changesBetween(was, is);
}
function canExplain({ field, before, after }) {
  if (field === "body") return statementsOf(String(before)).join("\n") !== statementsOf(String(after)).join("\n");
  return !["output_registers", "capture", "exhaust", "same_as"].includes(field) && !isLabel(field);
}
function isLabel(field) {
  return field.endsWith("_columns");
}
function setupChanges(before, after, sameBody) {
  const [was, is] = [before, after].map((report) => comparableSetup(report, sameBody));
  const [waitsBefore, waitsAfter] = [before, after].map(
    ({ insertedWaits = [] }) => insertedWaits.map(({ text }) => text).join()
  );
  const isMoved = before.definition.body !== after.definition.body && waitsBefore === waitsAfter;
  return changesBetween(was, is).filter(({ field }) => field !== "inserted_waits" || !isMoved);
}
function changesBetween(before, after) {
  return Object.keys(after).flatMap((field) => {
    const [was, is] = [before[field], after[field]];
    return was === void 0 || is === void 0 || was === is ? [] : [{ field, before: was, after: is }];
  });
}
function questionFields(report, sameTarget) {
  return {
    ...comparableDefinition(report.definition, sameTarget),
    exhaust: domainOf(report),
    same_as: report.sameAs?.body,
    // Usually they follow from the columns' order, which the rows already show.
    input_registers: namesRegisters(report.inputColumns) ? inputRegisters(report.inputColumns).join(", ") : null,
    output_registers: report.outputRegisters.join(", "),
    input_columns: columnsText(report.inputColumns),
    output_columns: columnsText(report.outputColumns)
  };
}
function columnsText(columns) {
  return columns?.map(({ name, type }) => `${name}: ${type}`).join(", ");
}
function waitsText(waits) {
  return waits.map(({ line, text }) => `${text} before line ${line}`).join(", ");
}
function comparableSetup({ target, setup, runtime, encoding, insertedWaits = [] }, sameBody) {
  return {
    assembly_target: target,
    runtime: setup?.runtime ?? runtime,
    "device.name": setup?.device.name,
    "device.chip_id": setup?.device.chipId,
    "device.runtime_version": setup?.device.runtimeVersion,
    "device.driver_version": setup?.device.driverVersion,
    "device.target_override": setup?.device.targetOverride,
    assembler: setup && `${setup.assembler.name} ${setup.assembler.version}`,
    encoding: sameBody ? encoding?.map(hexWord).join(" ") : void 0,
    inserted_waits: sameBody && encoding ? waitsText(insertedWaits) || null : void 0
  };
}

export {
  allInputColumns,
  inputColumnsOf,
  ROWS,
  DIGESTS,
  isMemory,
  sheetsOf,
  furtherSheets,
  rowsSheet,
  WORKGROUP,
  OFFSET,
  isWritten,
  keysOf,
  pickFrame,
  pickSheet,
  haveOneShape,
  domainOf,
  relationOf,
  definitionChanges,
  canExplain,
  isLabel,
  setupChanges
};
