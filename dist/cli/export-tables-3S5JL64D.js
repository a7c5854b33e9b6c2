import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  allInputColumns,
  inputColumnsOf,
  outputColumnsOf
} from "./chunk-4OIV3RBP.js";
import {
  readReport,
  readRun,
  runFolderAt
} from "./chunk-CQ65NCXC.js";
import "./chunk-ACSMWEYU.js";
import "./chunk-TRWTW3ZZ.js";
import {
  LANGUAGES
} from "./chunk-HLRY5ESE.js";
import {
  selectCases
} from "./chunk-Z3ZQVOHH.js";
import "./chunk-PQZC4HIU.js";
import {
  listed
} from "./chunk-VZ34VGL6.js";
import {
  MARK_NAMES,
  rowMask,
  usesMark
} from "./chunk-F2SZZUM7.js";
import {
  groupBy
} from "./chunk-P3XORCCD.js";
import {
  deviceTitle,
  notHardwareWarning
} from "./chunk-2NZ6EWXN.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-SHGUBRKE.js";
import {
  pointText
} from "./chunk-OJQMQEK2.js";
import {
  decode
} from "./chunk-XHNFBWMR.js";
import "./chunk-M3NB5HCS.js";
import {
  firstLines,
  oneLine
} from "./chunk-TT6T4WMC.js";
import "./chunk-635JPXH5.js";
import "./chunk-FYHIUKB2.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-RN2R2H4M.js";
import "./chunk-NLSMZUUM.js";
import "./chunk-34KIYZV5.js";
import "./chunk-JZ4GULAR.js";
import {
  MODE_NAMES
} from "./chunk-L57RTLKV.js";
import {
  TYPE_WORDS
} from "./chunk-HWT6WZSN.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/views/export/export-tables.ts
import path from "node:path";

// src/views/export/plan.ts
var PLAIN_AXES = [
  ...MODE_NAMES,
  "modes",
  "wave",
  "lds",
  "memory",
  "stride",
  "records",
  "format",
  "oob_select"
];
async function planTable({ probe, cases, remarks }) {
  const first = await cases[0]();
  const definitions = [];
  const found = /* @__PURE__ */ new Set();
  let rowCount = 0;
  for (const [i, load] of cases.entries()) {
    const report = i === 0 ? first : await load();
    if (shapeOf(report) !== shapeOf(first))
      throw new OracleError(`the cases of "${probe}" differ in body or columns, so they make no one table`);
    definitions.push(report.definition);
    for (const mark of MARK_NAMES) if (usesMark(report, mark)) found.add(mark);
    rowCount += report.inputs.count;
  }
  const settings = definitions.map(({ sweep, modes }) => ({ ...sweep, ...modes }));
  const axes = Object.keys(settings[0]).filter((axis) => settings.some((point) => point[axis] !== settings[0][axis]));
  const isNumeric = (axis) => settings.every((point) => point[axis] === Number(point[axis]) >>> 0);
  const numeric = axes.map(isNumeric);
  const inputs = stored(first.inputColumns ? inputColumnsOf(first) : allInputColumns(first));
  const outputs = stored(outputColumnsOf(first));
  const marks = MARK_NAMES.filter((mark) => found.has(mark));
  const fieldsOf = (prefix, columns) => columns.map(({ name, type }) => ({
    name: `${prefix}${/[a-z0-9]/i.test(name) ? name : "column"}`,
    type: TYPE_WORDS[type] === 2 ? "u64" : "u32"
  }));
  const fields = [
    ...axes.map((axis, i) => ({
      name: PLAIN_AXES.includes(axis) ? axis : `sweep_${axis}`,
      type: numeric[i] ? "u32" : "text"
    })),
    ...fieldsOf("in_", inputs),
    ...fieldsOf("out_", outputs),
    ...marks.map((name) => ({ name, type: "u32" }))
  ];
  const names = identifiers(fields.map(({ name }) => name));
  return {
    heading: headingOf(probe, first, axes, [...marks.map(markRemark), ...remarks], definitions),
    fields: fields.map(({ type }, i) => ({ name: names[i], type })),
    rowCount,
    points: settings.map(
      (point) => axes.map((axis, i) => numeric[i] ? point[axis] : String(point[axis]).replace(/^-|[^\w.-]/g, "_"))
    ),
    inputs,
    outputs,
    marks
  };
}
function identifiers(names) {
  const taken = /* @__PURE__ */ new Set();
  return names.map((name) => {
    const base = name.toLowerCase().replace(/[^a-z0-9]+/g, "_").replace(/^_|_$/g, "").replace(/^(?![a-z])/, "probe");
    let candidate = base;
    for (let n = 2; taken.has(candidate.replaceAll("_", "")); n++) candidate = `${base}_${n}`;
    taken.add(candidate.replaceAll("_", ""));
    return candidate;
  });
}
function shapeOf({ definition, inputs, inputColumns, outputColumns, outputRegisters }) {
  return JSON.stringify([definition.body, inputs.width, inputColumns, outputColumns, outputRegisters]);
}
function stored(columns) {
  return columns.flatMap((column) => {
    if (column.declared || TYPE_WORDS[column.type] === 1) return column;
    return [0, 1].map((i) => ({
      ...column,
      name: column.registers[i],
      type: "b32",
      word: column.word + i
    }));
  });
}
function markRemark(mark) {
  const meaning = mark === "approximate" ? "the emulator only approximates" : "varied between repeats";
  return `"${mark}" has a bit for each output word that ${meaning}: do not pin those words.`;
}
function headingOf(probe, report, axes, remarks, definitions) {
  const { setup, definition, description, inputColumns = [], outputColumns = [] } = report;
  const steady = (text) => definitions.every((one) => text(one) === text(definition)) ? [text(definition)] : [];
  const settings = [
    ...steady(({ waveSize }) => `wave${waveSize}`),
    ...steady(({ ldsBytes }) => `${ldsBytes} bytes of LDS`),
    ...steady(({ memory }) => `${memory} memory`),
    ...definition.extraBytes > 0 ? steady(({ extraBytes, extraSha256 }) => `${extraBytes} extra bytes (SHA-256 ${extraSha256})`) : []
  ];
  const lines = [
    ["Probe", description ? `${probe}: ${description}` : probe],
    ["GPU", deviceTitle(report)],
    ["Warning", notHardwareWarning([report])],
    [
      "Warning",
      setup?.device.targetOverride ? `The target is overridden (${setup.device.targetOverride}).` : void 0
    ],
    [
      "Driver",
      setup ? `${setup.device.driverVersion ?? "none recorded"}; ${setup.runtime} ${setup.device.runtimeVersion}` : "not recorded"
    ],
    ["Assembler", setup && `${setup.assembler.name} ${setup.assembler.version}`],
    ["Modes", pointText(Object.entries(definition.modes).filter(([name]) => !axes.includes(name)))],
    ["Swept", axes.length > 0 ? axes.join(", ") : pointText(Object.entries(definition.sweep))],
    ["Settings", settings.join(", ")],
    ["Types", [...inputColumns, ...outputColumns].map(({ name, type }) => `${name} ${type}`).join(", ")],
    ...remarks.map((remark) => ["Note", remark])
  ];
  return [
    ...lines.flatMap(([label, text]) => text ? [[label, oneLine(text)]] : []),
    ...firstLines(definition.body, Infinity, Infinity).map((line) => ["Body", line])
  ];
}

// src/views/export/export-tables.ts
var ROWS_PER_CHUNK = 4096;
async function openExportable(name, only = []) {
  const folder = runFolderAt(name);
  if (folder === void 0) {
    if (only.length > 0)
      throw new OracleError({ file: name, message: "is one report, and --only chooses among the cases of a run" });
    const report = await readReport(name);
    const probe = report.name ?? path.basename(name, ".json");
    return { sources: [{ probe, cases: [() => Promise.resolve(report)], remarks: [] }], gaps: [], failed: false };
  }
  const run = await readRun(folder);
  const { cases, stopped, shard } = run.index;
  const names = new Set(selectCases(cases, { only }).map(({ name: name2 }) => name2));
  const chosen = cases.filter(({ name: name2 }) => names.has(name2));
  const partial = [
    ...stopped === void 0 ? [] : [`The run is incomplete: ${stopped}`],
    ...shard && shard.count > 1 ? [`The run is only shard ${shard.index}/${shard.count}.`] : []
  ];
  const probes = groupBy(chosen, ({ probe }) => probe).map((entries) => {
    const absent = entries.filter(({ status }) => status !== "measured").map(({ name: name2, status }) => `${name2} (${status})`);
    return {
      probe: entries[0].probe,
      cases: entries.filter(({ status }) => status === "measured").map((entry) => () => run.report(entry.name)),
      remarks: [...partial, ...absent.length > 0 ? [`Left out: ${listed(absent, 8)}.`] : []]
    };
  });
  const sources = probes.filter((probe) => probe.cases.length > 0);
  if (sources.length === 0) throw new OracleError({ file: name, message: "has no measured case to export" });
  const failed = stopped !== void 0 || chosen.some(({ status }) => status === "failed");
  return { sources, gaps: [...new Set(probes.flatMap(({ remarks }) => remarks))], failed };
}
async function* exportTables(sources, format) {
  if (format === "csv" && sources.length > 1)
    throw new OracleError(
      `a CSV file holds one table: choose one of ${listed(
        sources.map(({ probe }) => probe),
        8
      )} with --only`
    );
  const language = LANGUAGES[format];
  const names = identifiers(sources.map(({ probe }) => probe));
  const plans = [];
  for (const source of sources) plans.push(await planTable(source));
  yield language.preamble;
  for (const [table, plan] of plans.entries()) {
    yield language.open(names[table], plan);
    for (const [i, load] of sources[table].cases.entries())
      yield* rowChunks(language, names[table], plan, plan.points[i], await load());
    yield language.close;
  }
}
function* rowChunks(language, name, plan, point, report) {
  const axes = point.map((value) => typeof value === "number" ? String(value) : language.text(value));
  let chunk = "";
  for (let row = 0; row < report.inputs.count; row++) {
    const [inputs, outputs] = [decodeRow(report.inputs, row, plan.inputs), decodeRow(report.outputs, row, plan.outputs)];
    const words = [...inputs, ...outputs].map(({ hex }) => `0x${hex}`);
    const marks = plan.marks.map((mark) => `0x${rowMask(report, row, mark).toString(16)}`);
    chunk += language.row(name, plan.fields, [...axes, ...words, ...marks], remarkOf(inputs, outputs));
    if ((row + 1) % ROWS_PER_CHUNK > 0) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
function decodeRow({ words, width }, row, columns) {
  return columns.map(({ type, word }) => decode(type, words, row * width + word));
}
function remarkOf(inputs, outputs) {
  const [from, to] = [inputs, outputs].map(
    (values) => values.map(({ value }) => value || "_").join(", ").replace(/(^_|, _)+$/, "")
  );
  return to ? `${from} -> ${to}`.trim() : from;
}
export {
  exportTables,
  openExportable
};
