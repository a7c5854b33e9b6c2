import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readRun
} from "./chunk-CQ65NCXC.js";
import "./chunk-ACSMWEYU.js";
import "./chunk-TRWTW3ZZ.js";
import {
  YamlTree,
  applyingExpectation,
  casesOf,
  checkExpectations,
  coversPoint,
  isRow,
  loadProbes,
  locateManifest
} from "./chunk-NFE2J3QC.js";
import {
  ANY_VALUE
} from "./chunk-NQ4JPS5J.js";
import {
  formatBits,
  loadBits,
  tableOf
} from "./chunk-SWRILOSV.js";
import "./chunk-FP6LGB4K.js";
import "./chunk-Z3ZQVOHH.js";
import "./chunk-PQZC4HIU.js";
import "./chunk-C6PH5IIR.js";
import {
  writeWhole
} from "./chunk-46MJBE2M.js";
import {
  isExact
} from "./chunk-F2SZZUM7.js";
import {
  mapValues
} from "./chunk-P3XORCCD.js";
import {
  definitionOf
} from "./chunk-SHGUBRKE.js";
import "./chunk-OJQMQEK2.js";
import {
  kindOf
} from "./chunk-635JPXH5.js";
import "./chunk-FYHIUKB2.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-RN2R2H4M.js";
import {
  parseTarget
} from "./chunk-NLSMZUUM.js";
import "./chunk-34KIYZV5.js";
import {
  Problems
} from "./chunk-JZ4GULAR.js";
import "./chunk-L57RTLKV.js";
import {
  TYPE_WORDS
} from "./chunk-HWT6WZSN.js";
import {
  LIMITS,
  formatBytes
} from "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import {
  OracleError,
  fileError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/jobs/pin.ts
import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/manifest/expect/pin-entries.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/manifest/yaml/edit.ts
import { isDeepStrictEqual } from "node:util";
function applyEdits(text, edits) {
  let at = 0;
  const pieces = edits.toSorted((a, b) => a.start - b.start).map((edit) => {
    const before = text.slice(at, edit.start);
    at = edit.end;
    return before + edit.text;
  });
  return pieces.join("") + text.slice(at);
}
var YamlEditor = class {
  constructor(text) {
    this.text = text;
  }
  text;
  /** Sets a key of a mapping. */
  set(mapping, key, value) {
    const node = mapping.entries?.get(key);
    const isMerged = node !== void 0 && node.start < mapping.start;
    if (node && !isMerged) return this.change(node, value);
    if (node && isDeepStrictEqual(node.value, value)) return [];
    if (mapping.style === "block") return [this.append(mapping, blockLines({ [key]: value }))];
    const at = this.endOfChildren(mapping);
    return [{ start: at, end: at, text: `, ${key}: ${flow(value)}` }];
  }
  /** Moves the value under a key of a block mapping into a new list, after `lead`, and adds more items to that list. */
  wrapInList(node, key, lead, more) {
    const start = this.text.indexOf(":", key.end) + 1;
    const end = this.lineEnd(this.endOf(node));
    const indent = `
${" ".repeat(this.column(key.start) + 2)}`;
    const moved = this.text.slice(start, end).replace(/\n(?=.)/g, "\n    ");
    return { start, end, text: indent + [lead + moved, ...more.flatMap((item) => itemLines(item))].join(indent) };
  }
  change(node, value) {
    if (isDeepStrictEqual(node.value, value)) return [];
    const { items, entries, style } = node;
    if (style !== "alias" && items && Array.isArray(value)) {
      const added = value.slice(items.length);
      if (value.length === items.length || added.length > 0 && style === "block") {
        const changes = items.flatMap((item, index) => this.change(item, value[index]));
        return added.length > 0 ? [...changes, this.append(node, added.flatMap(itemLines))] : changes;
      }
    }
    if (style !== "alias" && entries && isMapping(value) && [...entries.keys()].every((key) => key in value)) {
      return Object.entries(value).flatMap(([key, entry]) => this.set(node, key, entry));
    }
    const text = style === "block" ? blockLines(value).join(`
${" ".repeat(this.column(node.start))}`) : flow(value);
    return [{ start: node.start - Number(style === "quoted"), end: this.endOf(node), text }];
  }
  append(block, lines) {
    const at = this.lineEnd(this.endOf(block));
    return {
      start: at,
      end: at,
      text: lines.map((line) => `
${" ".repeat(this.column(block.start))}${line}`).join("")
    };
  }
  column(offset) {
    const before = this.text.slice(this.text.lastIndexOf("\n", offset) + 1, offset);
    return before.replace(/["']$/, "").length;
  }
  lineEnd(offset) {
    const end = this.text.indexOf("\n", offset);
    return end < 0 ? this.text.length : end;
  }
  endOf(node) {
    const { style, start, end } = node;
    if (style === "quoted") return end + 1;
    if (style === "literal" || style === "folded") return start + this.text.slice(start, end).trimEnd().length;
    if (style === "block") return this.endOfChildren(node);
    if (style !== "flow") return end;
    const closer = /(?:[\s,]|#.*\n)*[\]}]/y;
    closer.lastIndex = this.endOfChildren(node);
    return closer.test(this.text) ? closer.lastIndex : end;
  }
  endOfChildren({ items, entries, end }) {
    const last = items?.at(-1) ?? [...entries?.values() ?? []].at(-1);
    return last && last.end === end ? this.endOf(last) : end;
  }
};
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (!isMapping(value)) return /^-?[\w.][\w.=*/-]*$/.test(value ?? "") ? `${value}` : JSON.stringify(value);
  const entries = Object.entries(value).map(([key, entry]) => `${key}: ${flow(entry)}`);
  return `{ ${entries.join(", ")} }`;
}
function blockLines(value) {
  if (Array.isArray(value)) return value.flatMap(itemLines);
  if (!isMapping(value)) return [flow(value)];
  return Object.entries(value).flatMap(([key, entry]) => {
    const isTable = Array.isArray(entry) && entry.some((item) => typeof item === "object");
    return isTable ? [`${key}:`, ...blockLines(entry).map((line) => `  ${line}`)] : [`${key}: ${flow(entry)}`];
  });
}
function itemLines(item) {
  return (isMapping(item) ? blockLines(item) : [flow(item)]).map((line, index) => (index === 0 ? "- " : "  ") + line);
}

// src/manifest/expect/pin-entries.ts
var PinnedEntries = class {
  constructor(probe, target) {
    this.probe = probe;
    this.target = target;
    this.entries = entriesOf(probe.node.entries?.get("expect")?.value);
  }
  probe;
  target;
  entries;
  applyTo(point) {
    return applyingExpectation(this.probe.expectations, point, this.target) >= 0;
  }
  /** Notes that the GPU met the case's expectation. Returns whether that is news. */
  confirm(point) {
    const index = applyingExpectation(this.probe.expectations, point, this.target);
    const witnesses = this.witnesses(index);
    if (!witnesses || witnesses.includes(this.target)) return false;
    this.entries[index] = { ...this.entries[index], measured_on: [...witnesses, this.target].sort() };
    return true;
  }
  pin(point, storeRows) {
    const { probe, target, entries } = this;
    const index = applyingExpectation(probe.expectations, point, target);
    const old = entries[index] ?? {};
    const others = this.witnesses(index)?.filter((witness) => witness !== target);
    if (others?.length === 0) {
      const rows = storeRows({ targeted: "targets" in old, hadFile: "rows_file" in old });
      entries[index] = { ...only(old, ["targets", "when", "mask", "ulps", "measured_on"]), ...rows };
      return;
    }
    if (others) entries[index] = { ...old, measured_on: others };
    const targeted = probe.expectations.some((expectation) => coversPoint(expectation, point));
    entries.push({
      ...targeted && { targets: [target] },
      ...Object.keys(point).length > 0 && { when: mapValues(point, String) },
      ...only(old, ["mask", "ulps"]),
      measured_on: [target],
      ...storeRows({ targeted, hadFile: false })
    });
  }
  /** The GPUs behind an entry that was pinned, and is for one case. */
  witnesses(index) {
    const { expectations, cases } = this.probe;
    const pinned = this.entries[index]?.measured_on;
    return pinned && cases.filter(({ sweep }) => coversPoint(expectations[index], sweep)).length === 1 ? pinned : void 0;
  }
};
function pinnedCells(results, row, columns) {
  let next = row * results.outputs.width;
  return columns.map(({ type }) => {
    const at = next;
    next += TYPE_WORDS[type];
    return isExact(results, at, TYPE_WORDS[type]) ? formatBits(loadBits(results.outputs.words, at, type), type) : ANY_VALUE;
  });
}
function withEntries({ text, file, root }, changes) {
  const editor = new YamlEditor(text);
  const edited = applyEdits(
    text,
    [...changes].flatMap(([{ node }, { entries }]) => editsOf(editor, node, entries))
  );
  if (Buffer.byteLength(edited) > LIMITS.manifestBytes) {
    throw new OracleError({
      file,
      message: `pinning would take the manifest past ${formatBytes(LIMITS.manifestBytes)}`
    });
  }
  const byNode = new Map([...changes].map(([{ node }, { entries }]) => [node, entries]));
  const probes = root.entries?.get("probes")?.items?.map((node) => ({ ...node.value, ...byNode.has(node) && { expect: byNode.get(node) } }));
  if (!readsAs(edited, { ...root.value, probes })) {
    throw new OracleError({
      file,
      message: 'pinning would change other probes too: write out the aliases and merges that share "expect"'
    });
  }
  return edited;
}
function readsAs(text, intended) {
  try {
    return isDeepStrictEqual2(new YamlTree(text, "", new Problems()).root.value, intended);
  } catch (error) {
    if (error instanceof OracleError) return false;
    throw error;
  }
}
function editsOf(editor, probe, entries) {
  const old = probe.entries?.get("expect");
  const isShort = old?.items?.every(({ value }) => isRow(value)) ?? true;
  const isKept = isDeepStrictEqual2(entriesOf(old?.value), entries.slice(0, 1));
  if (old?.key && isShort && isKept && probe.style === "block" && old.start > probe.start) {
    return [editor.wrapInList(old, old.key, old.items ? "- rows:" : "-", entries.slice(1))];
  }
  return editor.set(probe, "expect", entries);
}
function entriesOf(expect) {
  if (expect === void 0) return [];
  const entries = Array.isArray(expect) ? [...expect] : [expect];
  return entries.every(isRow) ? [{ rows: entries }] : entries;
}
function only(entry, keys) {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => keys.includes(key)));
}

// src/jobs/pin.ts
var MOST_INLINE_ROWS = 64;
var ROWS_PER_CHUNK = 4096;
var BYTES_PER_WORD = "0x00000000 ".length;
async function pinExpectations(manifestPath, runFolder) {
  const run = await readRun(runFolder);
  const { setup } = run.index;
  refuseUnpinnable(setup, runFolder);
  const { source, manifest, root } = locateManifest(manifestPath);
  const { probes, tree } = await loadProbes(source, manifest, { trustBody: true });
  const measured = new Set(run.index.cases.filter(({ status }) => status === "measured").map(({ name }) => name));
  const changes = /* @__PURE__ */ new Map();
  const files = /* @__PURE__ */ new Map();
  let pinned = 0;
  for (const probe of probes) {
    const entries = new PinnedEntries(probe, setup.device.target);
    for (const testCase of casesOf([probe]).filter(({ name }) => measured.has(name))) {
      const report = await run.report(testCase.name);
      refuseStale(testCase, report, setup);
      if (!pinCase(testCase, report, entries, rowStore(probe, testCase, report, manifest, files))) continue;
      changes.set(probe, entries);
      pinned++;
    }
  }
  if (pinned === 0) return { pinned };
  const file = path.join(root, manifest);
  const text = inOriginalForm(withEntries(tree, changes), file);
  for (const [relative, { name, columns }] of files) {
    await writeTable(path.join(path.dirname(file), relative), await run.report(name), columns);
  }
  await writeWhole(file, [text]);
  return { pinned };
}
function refuseUnpinnable(setup, file) {
  const kind = kindOf(setup);
  const { targetOverride } = setup.device;
  if (kind !== "hardware") {
    throw new OracleError({
      file,
      message: `only a GPU's results are pinned, and these come from the ${kind === "emulator" ? kind : "stand-in driver"}`
    });
  }
  if (targetOverride) {
    throw new OracleError({
      file,
      message: `results are pinned by target, which ${targetOverride} hides: measure without it`
    });
  }
}
function refuseStale(testCase, report, setup) {
  const { inputs, outputs, definition } = report;
  const asked = definitionOf(testCase, parseTarget(setup.device.target));
  const isSame = isDeepStrictEqual3(asked, definition) && isDeepStrictEqual3(tableOf(testCase.rows).words, inputs.words);
  if (!isSame || outputs.width !== testCase.outputWords) {
    throw new OracleError({
      ...testCase.location,
      message: `${testCase.name} has changed since this run: measure it again`
    });
  }
}
function pinCase(testCase, report, entries, store) {
  const result = checkExpectations(testCase.expectations, report.target, report);
  if (entries.applyTo(testCase.sweep) && result?.unmet === 0) return entries.confirm(testCase.sweep);
  entries.pin(testCase.sweep, store);
  return true;
}
function rowStore({ cases, outputs: columns }, testCase, report, manifest, files) {
  const { name, location } = testCase;
  const { outputs, target } = report;
  return ({ targeted, hadFile }) => {
    if (!hadFile && outputs.count * cases.length <= MOST_INLINE_ROWS) {
      return { rows: Array.from({ length: outputs.count }, (_, row) => pinnedCells(report, row, columns)) };
    }
    if (outputs.words.length * BYTES_PER_WORD > LIMITS.rowsFileBytes) {
      throw new OracleError({
        ...location,
        message: `${name} has too many results for a file of ${formatBytes(LIMITS.rowsFileBytes)}`
      });
    }
    const relative = `${path.posix.parse(manifest).name}.expected/${name}${targeted ? `.${target}` : ""}.txt`;
    files.set(relative, { name, columns });
    return { rows_file: relative };
  };
}
function inOriginalForm(text, file) {
  const bytes = fs.readFileSync(file);
  if (!isUtf8(bytes))
    throw new OracleError({ file, message: "save the manifest as UTF-8, so that pinning keeps its text" });
  const original = bytes.toString();
  return (original.startsWith("\uFEFF") ? "\uFEFF" : "") + (original.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}
async function writeTable(file, report, columns) {
  const link = [path.dirname(file), file].find((one) => fs.lstatSync(one, { throwIfNoEntry: false })?.isSymbolicLink());
  if (link) throw new OracleError({ file: link, message: "is a link, and pinned results are not written through one" });
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
  } catch (error) {
    throw fileError(path.dirname(file), "write", error);
  }
  await writeWhole(file, tableChunks(report, columns));
}
function* tableChunks(report, columns) {
  const { outputs } = report;
  yield `# ${columns.map(({ name }) => name).join(" ")}
`;
  for (let first = 0; first < outputs.count; first += ROWS_PER_CHUNK) {
    const length = Math.min(ROWS_PER_CHUNK, outputs.count - first);
    yield Array.from({ length }, (_, row) => `${pinnedCells(report, first + row, columns).join(" ")}
`).join("");
  }
}
export {
  pinExpectations
};
