import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  furtherFields,
  reportVersion,
  setupVersion
} from "./chunk-7N7GJXID.js";
import {
  definitionFields
} from "./chunk-2BMH2QGW.js";
import {
  kindOf
} from "./chunk-5ARGSR4J.js";
import {
  usesMark
} from "./chunk-AKXTBTJJ.js";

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
function isApproximate(results) {
  const parts = [results, ...(results.captured ?? []).map(({ contents }) => contents)];
  return parts.some((part) => usesMark(part, "approximate")) || (results.exhausted?.digests.includes(null) ?? false);
}
function reportFields(report) {
  const { setup } = report;
  const definition = definitionFields(report.definition);
  return {
    schema_version: reportVersion(report),
    case: report.name,
    probe: report.probe,
    description: report.description,
    assembly_target: report.target,
    ...setup ? setupFields(setup) : { runtime: report.runtime },
    fidelity: setup?.kind === "emulator" ? isApproximate(report) ? "approximate" : "exact" : void 0,
    // These keep their place here, ahead of the definition's other fields.
    wave_size: definition.wave_size,
    floating_point_modes: definition.floating_point_modes,
    lds_bytes: definition.lds_bytes,
    memory: definition.memory,
    body: definition.body,
    body_template: report.family?.template,
    params: report.family?.params,
    encoding: report.encoding,
    inserted_waits: report.insertedWaits?.length ? report.insertedWaits.map(({ line, text }) => ({ line, text })) : void 0,
    workgroup_rows: report.workgroupRows,
    ...definition,
    input_columns: report.inputColumns?.map(({ name, type, register }) => ({ name, type, register })),
    output_columns: report.outputColumns?.map(({ name, type, register }) => ({ name, type, register })),
    output_registers: report.outputRegisters,
    row_names: report.rowNames,
    ...furtherFields(report)
  };
}
function indexText({ setup, commit, time, shard, only, stopped, cases }) {
  const fields = { schema_version: setupVersion(setup), assembly_target: setup.device.target, ...setupFields(setup) };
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
  let lines = "";
  for (const key in fields) if (fields[key] !== void 0) lines += `  "${key}": ${JSON.stringify(fields[key])},
`;
  return `{
${inertJson(lines)}  "${listName}": [`;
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
