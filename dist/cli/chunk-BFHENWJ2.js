import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  statementsOf
} from "./chunk-YL5B2QUF.js";
import {
  comparableDefinition
} from "./chunk-SHGUBRKE.js";
import {
  hexWord
} from "./chunk-XHNFBWMR.js";
import {
  deviceKey
} from "./chunk-635JPXH5.js";

// src/compare/changes.ts
function relationOf(before, after) {
  const [kindBefore, kindAfter] = [before, after].map(({ setup }) => setup?.kind ?? "hardware");
  if (kindBefore !== kindAfter) return [kindBefore, kindAfter].includes("emulator") ? "model" : "devices";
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
  return field !== "output_registers" && !isLabel(field);
}
function isLabel(field) {
  return field.endsWith("_columns");
}
function setupChanges(before, after, sameBody) {
  return changesBetween(setupFields(before, sameBody), setupFields(after, sameBody));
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
    output_registers: report.outputRegisters.join(", "),
    input_columns: columnsText(report.inputColumns),
    output_columns: columnsText(report.outputColumns)
  };
}
function columnsText(columns) {
  return columns?.map(({ name, type }) => `${name}: ${type}`).join(", ");
}
function setupFields({ target, setup, encoding }, withEncoding) {
  return {
    assembly_target: target,
    runtime: setup?.runtime,
    "device.name": setup?.device.name,
    "device.chip_id": setup?.device.chipId,
    "device.runtime_version": setup?.device.runtimeVersion,
    "device.driver_version": setup?.device.driverVersion,
    "device.target_override": setup?.device.targetOverride,
    assembler: setup && `${setup.assembler.name} ${setup.assembler.version}`,
    encoding: withEncoding ? encoding?.map(hexWord).join(" ") : void 0
  };
}

export {
  relationOf,
  definitionChanges,
  canExplain,
  isLabel,
  setupChanges
};
