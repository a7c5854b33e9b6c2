import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SCHEMA_VERSION
} from "./chunk-TRWTW3ZZ.js";
import {
  usesMark
} from "./chunk-F2SZZUM7.js";
import {
  definitionFields
} from "./chunk-SHGUBRKE.js";
import {
  kindOf
} from "./chunk-635JPXH5.js";

// src/report/json/to-json.ts
function setupFields(setup) {
  const { device, assembler } = setup;
  return {
    runtime: setup.runtime,
    hardware_executed: kindOf(setup) === "hardware",
    device: {
      name: device.name,
      chip_id: device.chipId,
      runtime_version: device.runtimeVersion,
      driver_version: device.driverVersion,
      target_override: device.targetOverride
    },
    assembler: { name: assembler.name, version: assembler.version }
  };
}
function reportFields(report) {
  const { setup } = report;
  const { wave_size, floating_point_modes, lds_bytes, memory, body, ...rest } = definitionFields(report.definition);
  return {
    schema_version: SCHEMA_VERSION,
    case: report.name,
    probe: report.probe,
    description: report.description,
    assembly_target: report.target,
    ...setup && setupFields(setup),
    fidelity: setup?.kind === "emulator" ? usesMark(report, "approximate") ? "approximate" : "exact" : void 0,
    wave_size,
    floating_point_modes,
    lds_bytes,
    memory,
    body,
    encoding: report.encoding,
    ...rest,
    input_columns: report.inputColumns?.map(({ name, type }) => ({ name, type })),
    output_columns: report.outputColumns?.map(({ name, type }) => ({ name, type })),
    output_registers: report.outputRegisters
  };
}
function indexText({ setup, commit, time, shard, only, stopped, cases }) {
  const fields = { schema_version: SCHEMA_VERSION, assembly_target: setup.device.target, ...setupFields(setup) };
  const opening = openObject({ ...fields, commit, time, shard, only, stopped }, "cases");
  return opening + cases.map((entry) => `
    ${JSON.stringify(entryFields(entry))}`).join(",") + CLOSING;
}
function entryFields({ name, probe, status, ...rest }) {
  return { name, probe, status, ...rest };
}
function inertJson(json) {
  return json.replace(/#(?=#\[)|[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
function openObject(fields, listName) {
  const lines = Object.entries(fields).filter(([, value]) => value !== void 0).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},
`);
  return `{
${inertJson(lines.join(""))}  "${listName}": [`;
}
var CLOSING = "\n  ]\n}\n";

export {
  setupFields,
  reportFields,
  indexText,
  inertJson,
  openObject,
  CLOSING
};
