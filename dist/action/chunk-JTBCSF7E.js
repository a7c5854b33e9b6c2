import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  PATCH_FILE,
  formatPatch,
  structuredPatch
} from "./chunk-EIO2JE6X.js";
import {
  ANY_VALUE,
  YamlTree,
  applyingExpectation,
  casesOf,
  checkExpectations,
  coversPoint,
  filesOf,
  isNamedRows,
  isRow,
  itemsOf,
  loadManifest,
  loadProbes
} from "./chunk-OHR55TXO.js";
import {
  annotate,
  explainFailure,
  isRateLimited,
  printable
} from "./chunk-A6LWG2GJ.js";
import {
  definitionOf
} from "./chunk-SPNEZ6RT.js";
import {
  kindOf
} from "./chunk-TTKYDTN6.js";
import {
  isExact
} from "./chunk-PSGTVMUA.js";
import {
  parseTarget
} from "./chunk-GS4SZ76S.js";
import {
  tableOf
} from "./chunk-JKMDYWNP.js";
import {
  Problems,
  formatBits,
  isSameTable,
  loadBits
} from "./chunk-FUN4INQE.js";
import {
  LIMITS,
  TYPE_WORDS,
  inputRegisters,
  outputRegisters
} from "./chunk-CWSQD7AC.js";
import {
  formatBytes,
  groupBy,
  indented,
  isMapping,
  mapValues
} from "./chunk-RUR6Y3ST.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";

// src/action/pins.ts
import { writeFile } from "node:fs/promises";
import path2 from "node:path";

// src/jobs/pin.ts
import { isUtf8 } from "node:buffer";
import path from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";

// src/manifest/expect/pin-entries.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/manifest/yaml/edit.ts
import { isDeepStrictEqual } from "node:util";

// src/manifest/yaml/write.ts
var PLAIN = /^-?[\w.][\w.=*/+-]*(?: [\w.=*/+-]+)*$/;
var PLAIN_PROSE = /^\w(?:[\w.,;=*/+()[\]?!'|-]|:(?=\w)| (?=[^\s#]))*$/;
var KEYWORD = /^(?:null|true|false)$/i;
function quoted(text) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]|#(?=#\[)/g, escaped);
}
function flowText(value) {
  if (Array.isArray(value)) return `[${value.map(flowText).join(", ")}]`;
  if (!isMapping(value)) return value === null ? "" : PLAIN.test(value) && !KEYWORD.test(value) ? value : quoted(value);
  const entries = Object.entries(value).map(([key, entry]) => `${flowText(key)}: ${flowText(entry)}`);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}
function blockLines(value) {
  if (Array.isArray(value)) return value.flatMap(itemLines);
  if (!isMapping(value)) return [flowText(value)];
  return Object.entries(value).flatMap(([key, entry]) => entryLines(key, entry));
}
function entryLines(key, value) {
  const [first, ...rest] = valueLines(value);
  return [`${flowText(key)}:${first}`, ...rest];
}
function valueLines(value) {
  if (typeof value === "string") return textLines(value);
  const isNested = value !== null && Object.values(value).some((item) => typeof item === "object");
  return isNested ? ["", ...blockLines(value).map(indented)] : [` ${flowText(value)}`];
}
function itemLines(item) {
  const lines = isMapping(item) && Object.keys(item).length > 0 ? blockLines(item) : [flowText(item)];
  return [`- ${lines[0]}`, ...lines.slice(1).map(indented)];
}
function textLines(text) {
  if (PLAIN_PROSE.test(text) && !KEYWORD.test(text)) return [` ${text}`];
  const isLiteral = /\S/.test(text) && text.endsWith("\n") && printable(text) === text && !/[\ufeff\ufffe\uffff]/.test(text);
  if (!isLiteral) return [` ${flowText(text)}`];
  const indicators = (/^\s/.test(text) ? "2" : "") + (text.endsWith("\n\n") ? "+" : "");
  return [` |${indicators}`, ...text.slice(0, -1).split("\n").map(indented)];
}

// src/manifest/yaml/edit.ts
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
    if (node?.key && !isMerged && mapping.style === "block" && node.items?.length === 0) {
      return this.fillList(node, node.key, value);
    }
    if (node && !isMerged) return this.change(node, value);
    if (node && isDeepStrictEqual(node.value, value)) return [];
    if (mapping.style === "block") return [this.append(mapping, blockLines({ [key]: value }))];
    const at = this.endOfChildren(mapping);
    return [{ start: at, end: at, text: `, ${flowText(key)}: ${flowText(value)}` }];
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
  /** Turns `key: []` into a list of lines. */
  fillList(node, key, value) {
    if (!Array.isArray(value) || value.length === 0) return this.change(node, value);
    const end = this.endOf(node);
    const lines = blockLines(value).map((line) => `
${" ".repeat(this.column(key.start) + 2)}${line}`);
    return [
      { start: this.text.indexOf(":", key.end) + 1, end, text: "" },
      { start: this.lineEnd(end), end: this.lineEnd(end), text: lines.join("") }
    ];
  }
  change(node, value) {
    if (isDeepStrictEqual(node.value, value)) return [];
    const { items, entries, style } = node;
    if (style !== "alias" && items && Array.isArray(value)) {
      const added = value.slice(items.length);
      if (value.length === items.length || added.length > 0 && style === "block") {
        const changes = itemsOf(node).flatMap((item, index) => this.change(item, value[index]));
        return added.length > 0 ? [...changes, this.append(node, added.flatMap(itemLines))] : changes;
      }
    }
    if (style !== "alias" && entries?.size && isMapping(value) && [...entries.keys()].every((key) => Object.hasOwn(value, key))) {
      return Object.entries(value).flatMap(([key, entry]) => this.set(node, key, entry));
    }
    return this.replace(node, value);
  }
  replace(node, value) {
    const { style, key } = node;
    const end = this.endOf(node);
    const isEmpty = Object.keys(value ?? "").length === 0;
    if (style === "block" && key && (isEmpty || Array.isArray(node.value) !== Array.isArray(value))) {
      const text2 = valueLines(value).join(`
${" ".repeat(this.column(key.start))}`);
      return [{ start: this.text.indexOf(":", key.end) + 1, end, text: text2 }];
    }
    const text = style === "block" && !isEmpty ? blockLines(value).join(`
${" ".repeat(this.column(node.start))}`) : flowText(value);
    return [{ start: node.start - Number(style === "quoted"), end, text }];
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

// src/manifest/expect/pinned-values.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var ROWS_PER_CHUNK = 4096;
var WORDS_PER_LINE = 8;
var DIGESTS_PER_LINE = 4;
var PINNED_KEYS = ["rows", "captured", "digests"];
function pinnedParts(results, columns, rowNames) {
  const { captured, exhausted } = results;
  return [
    ...columns.length > 0 ? [rowsPart(results, columns, rowNames)] : [],
    ...captured ? [capturedPart(captured)] : [],
    ...exhausted ? [digestsPart(exhausted.digests.map((digest) => digest ?? ANY_VALUE))] : []
  ];
}
function rowsPart(results, columns, rowNames) {
  const { count, width, words } = results.outputs;
  const cellsOf = (row) => {
    let at = row * width;
    return columns.map(({ type }) => {
      const first = (at += TYPE_WORDS[type]) - TYPE_WORDS[type];
      if (!isExact(results, first, TYPE_WORDS[type])) return ANY_VALUE;
      return type === "bit" ? String(words[first]) : formatBits(loadBits(words, first, type), type);
    });
  };
  return {
    key: "rows",
    lines: count,
    inline: () => rowNames ? Object.fromEntries(rowNames.map((name, row) => [name, cellsOf(row)])) : Array.from({ length: count }, (_, row) => cellsOf(row)),
    *fileChunks() {
      yield `# ${columns.map(({ name }) => name).join(" ")}
`;
      for (let first = 0; first < count; first += ROWS_PER_CHUNK) {
        const length = Math.min(ROWS_PER_CHUNK, count - first);
        yield Array.from({ length }, (_, row) => `${cellsOf(first + row).join(" ")}
`).join("");
      }
    }
  };
}
function changesOf({ contents, initial }) {
  const changes = [];
  let run;
  contents.outputs.words.forEach((word, index) => {
    const isKnown = isExact(contents, index);
    if (isKnown && word === (initial?.[index] ?? 0)) return void (run = void 0);
    if (!run || run.length === WORDS_PER_LINE) changes.push([`0x${(4 * index).toString(16)}`, run = []]);
    run.push(isKnown ? formatBits(BigInt(word), "b32") : ANY_VALUE);
  });
  return changes;
}
function capturedPart(captured) {
  const spaces = groupBy(captured, ({ space }) => space).map((captures) => {
    const all = captures.map(changesOf);
    const areAlike = all.every((changes) => isDeepStrictEqual2(changes, all[0]));
    return { space: captures[0].space, workgroups: areAlike ? all.slice(0, 1) : all };
  });
  return {
    key: "captured",
    lines: spaces.flatMap(({ workgroups }) => workgroups).reduce((sum, changes) => sum + (changes.length || 1), 0),
    inline: () => Object.fromEntries(
      spaces.map(({ space, workgroups }) => {
        const mappings = workgroups.map((changes) => Object.fromEntries(changes));
        return [space, mappings.length === 1 ? mappings[0] : mappings];
      })
    ),
    *fileChunks() {
      yield "# space, workgroup, byte offset, and the words that changed\n";
      for (const { space, workgroups } of spaces) {
        for (const [workgroup, changes] of workgroups.entries()) {
          const lines = changes.map(([offset, words]) => `${space} ${workgroup} ${offset} ${words.join(" ")}
`);
          yield lines.join("") || `${space} ${workgroup}
`;
        }
      }
    }
  };
}
function digestsPart(digests) {
  return {
    key: "digests",
    // They stand on one line, which must stay short.
    lines: digests.length <= DIGESTS_PER_LINE ? 1 : Infinity,
    // With no prefix, an editor would take some for numbers.
    inline: () => digests.map((digest) => digest === ANY_VALUE ? digest : `0x${digest}`),
    fileChunks: () => [`# a digest for each block
${digests.join("\n")}
`]
  };
}
function pinnedFileName(stem, key) {
  return `${stem}${key === "rows" ? "" : `.${key}`}.txt`;
}

// src/manifest/expect/pin-entries.ts
var PinnedEntries = class {
  constructor(probe, target) {
    this.probe = probe;
    this.target = target;
    this.entries = entriesOf(probe.place.value.expect);
  }
  probe;
  target;
  entries;
  /** Whether an entry applies to the case and, unless it was written by hand, has every part of its results. */
  cover(point, { outputs, captured, exhausted }) {
    const index = applyingExpectation(this.probe.expectations, point, this.target);
    if (index < 0 || !this.witnesses(index)) return index >= 0;
    const pinned = this.probe.expectations[index];
    const needsDigests = exhausted && keysFor(this.entries[index]).includes("digests");
    return (outputs.width === 0 || pinned.rowsOf !== void 0) && (!needsDigests || pinned.digests !== void 0) && (captured ?? []).every(({ space }) => pinned.captured?.some((one) => one.space === space));
  }
  /** Notes that the GPU met the case's expectation. Returns whether that is news. */
  confirm(point) {
    const index = applyingExpectation(this.probe.expectations, point, this.target);
    const witnesses = this.witnesses(index);
    if (!witnesses || witnesses.includes(this.target)) return false;
    this.entries[index] = { ...this.entries[index], measured_on: [...witnesses, this.target].sort() };
    return true;
  }
  pin(point, store) {
    const { probe, target, entries } = this;
    const index = applyingExpectation(probe.expectations, point, target);
    const old = entries[index] ?? {};
    const others = this.witnesses(index)?.filter((witness) => witness !== target);
    if (others?.length === 0) {
      const stored = store(keysFor(old), { targeted: "targets" in old, old });
      entries[index] = { ...only(old, ["targets", "when", "mask", "ulps", "measured_on"]), ...stored };
      return;
    }
    if (others) entries[index] = { ...old, measured_on: others };
    const targeted = probe.expectations.some((expectation) => coversPoint(expectation, point));
    entries.push({
      ...targeted && { targets: [target] },
      ...Object.keys(point).length > 0 && { when: mapValues(point, String) },
      ...only(old, ["mask", "ulps"]),
      measured_on: [target],
      ...store(keysFor(old), { targeted, old: {} })
    });
  }
  /** The GPUs behind an entry that was pinned, and is for one case. */
  witnesses(index) {
    const { expectations, cases } = this.probe;
    const pinned = this.entries[index]?.measured_on;
    return pinned && cases.filter(({ sweep }) => coversPoint(expectations[index], sweep)).length === 1 ? pinned : void 0;
  }
};
function keysFor(entry) {
  return PINNED_KEYS.filter((key) => key !== "digests" || !("mask" in entry || "ulps" in entry));
}
function withEntries({ text, file, root }, changes) {
  const editor = new YamlEditor(text);
  const edited = applyEdits(
    text,
    [...changes].flatMap(([{ place }, { entries }]) => editsOf(editor, place.node, entries))
  );
  if (Buffer.byteLength(edited) > LIMITS.manifestBytes) {
    throw new OracleError({
      file,
      message: `pinning would take the manifest past ${formatBytes(LIMITS.manifestBytes)}`
    });
  }
  const byValue = new Map([...changes].map(([{ place }, { entries }]) => [place.value, entries]));
  const probes = root.value.probes.map((probe) => ({
    ...probe,
    ...byValue.has(probe) && { expect: byValue.get(probe) }
  }));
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
    return isDeepStrictEqual3(new YamlTree(text, "", new Problems()).root.value, intended);
  } catch (error) {
    if (error instanceof OracleError) return false;
    throw error;
  }
}
function editsOf(editor, probe, entries) {
  const old = probe.entries?.get("expect");
  const isShort = !Array.isArray(old?.value) || old.value.every(isRow);
  const isKept = isDeepStrictEqual3(entriesOf(old?.value), entries.slice(0, 1));
  if (old?.key && isShort && isKept && probe.style === "block" && old.start > probe.start) {
    return [editor.wrapInList(old, old.key, old.items || isNamedRows(old.value) ? "- rows:" : "-", entries.slice(1))];
  }
  return editor.set(probe, "expect", entries);
}
function entriesOf(expect) {
  if (expect === void 0) return [];
  if (isNamedRows(expect)) return [{ rows: expect }];
  const entries = Array.isArray(expect) ? [...expect] : [expect];
  return entries.every(isRow) ? [{ rows: entries }] : entries;
}
function only(entry, keys) {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => keys.includes(key)));
}

// src/jobs/pin.ts
var MOST_INLINE_LINES = 64;
var BYTES_PER_WORD = "0x00000000 ".length;
var MOST_TEXT_BYTES = 256 * 2 ** 20;
async function pinnedTexts(source, manifestPath, run) {
  refuseUnpinnable(run.index.setup);
  const { pinned, files } = await planPins(source, manifestPath, run);
  const texts = /* @__PURE__ */ new Map();
  let bytes = 0;
  for (const [file, chunks] of files) {
    let text = "";
    for (const chunk of await chunks()) {
      if ((bytes += chunk.length) > MOST_TEXT_BYTES)
        throw new OracleError(
          `these results are over ${formatBytes(MOST_TEXT_BYTES)} as text: pin them with run --update`
        );
      text += chunk;
    }
    texts.set(file, text);
  }
  return { pinned, files: texts };
}
async function planPins(source, manifest, run) {
  const { setup } = run.index;
  const { probes, tree, bytes } = await loadProbes(source, manifest, { trustBody: true });
  const measured = new Set(run.index.cases.filter(({ status }) => status === "measured").map(({ name }) => name));
  const changes = /* @__PURE__ */ new Map();
  const files = /* @__PURE__ */ new Map();
  let pinned = 0;
  for (const probe of probes.filter(({ cases }) => cases.some(({ name }) => measured.has(name)))) {
    const entries = new PinnedEntries(probe, setup.device.target);
    for (const testCase of casesOf([probe]).filter(({ name }) => measured.has(name))) {
      const report = await run.report(testCase.name);
      refuseStale(testCase, report, setup);
      const { sweep } = testCase;
      const unmet = checkExpectations(testCase.expectations, report.target, { ...report, sameAs: void 0 })?.unmet;
      if (unmet === 0 && entries.cover(sweep, report)) {
        if (!entries.confirm(sweep)) continue;
      } else entries.pin(sweep, storeOf(probe, testCase, report, { run, manifest, files }));
      changes.set(probe, entries);
      pinned++;
    }
  }
  if (pinned > 0) {
    const text = inOriginalForm(withEntries(tree, changes), bytes, tree.file);
    files.set(manifest, () => Promise.resolve([text]));
  }
  return { pinned, files };
}
function whyNotPinned(setup) {
  const kind = kindOf(setup);
  const { targetOverride } = setup.device;
  const origin = { emulator: "the emulator", "stand-in": "the stand-in driver", model: "a model" };
  if (kind !== "hardware") return `only a GPU's results are pinned, and these come from ${origin[kind]}`;
  return targetOverride ? `results are pinned by target, which ${targetOverride} hides: measure without it` : void 0;
}
function refuseUnpinnable(setup, file) {
  const message = whyNotPinned(setup);
  if (message) throw new OracleError({ file, message });
}
function refuseStale(testCase, report, setup) {
  const { rows, inputColumns, outputColumns, outputWords } = testCase;
  const asked = [
    definitionOf(testCase, parseTarget(setup.device.target)),
    inputRegisters(inputColumns),
    outputRegisters(outputWords, outputColumns),
    rows.kind === "exhaustive" ? rows.ranges : void 0
  ];
  const answered = [
    report.definition,
    inputRegisters(report.inputColumns),
    report.outputRegisters,
    report.exhausted?.ranges
  ];
  if (isDeepStrictEqual4(asked, answered) && isSameTable(tableOf(rows), report.inputs)) return;
  throw new OracleError({
    ...testCase.location,
    message: `${testCase.name} has changed since this run: measure it again`
  });
}
function storeOf({ cases, outputs: columns }, { name, location, rowNames }, report, { run, manifest, files }) {
  const { dir, name: manifestName } = path.posix.parse(manifest);
  return (keys, { targeted, old }) => {
    const stored = {};
    for (const [index, part] of pinnedParts(report, columns, rowNames).entries()) {
      const { key } = part;
      if (!keys.includes(key)) continue;
      if (!(`${key}_file` in old) && part.lines * cases.length <= MOST_INLINE_LINES) {
        stored[key] = part.inline();
        continue;
      }
      if (key === "rows" && report.outputs.words.length * BYTES_PER_WORD > LIMITS.rowsFileBytes) {
        const message = `${name} has too many results for a file of ${formatBytes(LIMITS.rowsFileBytes)}`;
        throw new OracleError({ ...location, message });
      }
      const relative = pinnedFileName(`${manifestName}.expected/${name}${targeted ? `.${report.target}` : ""}`, key);
      files.set(path.posix.join(dir, relative), rereading(run, name, columns, index));
      stored[`${key}_file`] = relative;
    }
    return stored;
  };
}
function rereading(run, name, columns, part) {
  return async () => pinnedParts(await run.report(name), columns)[part].fileChunks();
}
function inOriginalForm(text, bytes, file) {
  if (!isUtf8(bytes))
    throw new OracleError({ file, message: "save the manifest as UTF-8, so that pinning keeps its text" });
  const original = Buffer.from(bytes).toString();
  return (original.startsWith("\uFEFF") ? "\uFEFF" : "") + (original.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}

// src/action/pins.ts
var MAX_EDIT_LINES = 2e3;
var MAX_PINNED_WORDS = 2 ** 20;
function linesOf(text, sign) {
  const lines = text.split("\n").map((line) => sign + line);
  return lines.at(-1) === sign ? lines.slice(0, -1) : [...lines, "\\ No newline at end of file"];
}
function wholeHunk(before, after) {
  const [removed, added] = [linesOf(before, "-"), linesOf(after, "+")];
  const count = (lines) => lines.length - Number(lines.at(-1)?.startsWith("\\") ?? false);
  return { oldStart: 1, oldLines: count(removed), newStart: 1, newLines: count(added), lines: removed.concat(added) };
}
function patchOf(file, before, after) {
  const options = { context: 3, maxEditLength: MAX_EDIT_LINES };
  const shortest = before === void 0 ? void 0 : structuredPatch("", "", before, after, "", "", options);
  return formatPatch({
    isGit: true,
    isCreate: before === void 0,
    oldFileName: before === void 0 ? "/dev/null" : `a/${file}`,
    newFileName: `b/${file}`,
    oldHeader: void 0,
    newHeader: void 0,
    hunks: shortest?.hunks ?? [wholeHunk(before ?? "", after)]
  });
}
function newsOf({ cases }) {
  const news = cases.filter(
    ({ status, expectations }) => status === "new" || status === "changed" || expectations?.unmet
  );
  return news.map(({ name }) => name);
}
function cutTo(run, isKept) {
  return { ...run, index: { ...run.index, cases: run.index.cases.filter(isKept) } };
}
function runsToPin(runs, { devices, disagreements = [] }) {
  const isPinnable = ({ index: { setup } }) => whyNotPinned(setup) === void 0;
  const targetOf = ({ index }) => index.setup.device.target;
  const news = new Set(devices.flatMap(({ comparison }, at) => isPinnable(runs[at]) ? newsOf(comparison) : []));
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name));
  const pinnable = runs.filter(isPinnable);
  const hasTwins = new Set(pinnable.map(targetOf)).size < pinnable.length;
  const isPinned = ({ name, status }) => status === "measured" && news.has(name) && !(hasTwins && disputed.has(name));
  return pinnable.map((run) => cutTo(run, isPinned)).filter(({ index }) => index.cases.length > 0);
}
function withinBudget(runs, cases) {
  const wanted = new Set(runs.flatMap(({ index }) => index.cases.map(({ name }) => name)));
  const fitting = /* @__PURE__ */ new Set();
  let words = 0;
  for (const { name, rows, outputWords } of cases) {
    const size = rows.count * outputWords;
    if (!wanted.has(name) || words + size > MAX_PINNED_WORDS) continue;
    fitting.add(name);
    words += size;
  }
  return runs.map((run) => cutTo(run, ({ name }) => fitting.has(name)));
}
async function makePatch(files, manifest, runs) {
  const edited = /* @__PURE__ */ new Map();
  const asEdited = {
    display: (file) => files.display(file),
    read(file, maxBytes) {
      const text = edited.get(file);
      return text === void 0 ? files.read(file, maxBytes) : Promise.resolve(Buffer.from(text));
    }
  };
  for (const run of runs)
    for (const [file, text] of (await pinnedTexts(asEdited, manifest, run)).files) edited.set(file, text);
  const patches = [];
  for (const [file, after] of edited) {
    const bytes = await files.read(file, LIMITS.rowsFileBytes).catch((error) => {
      if (!(error instanceof OracleError)) throw error;
    });
    const before = bytes ? Buffer.from(bytes).toString() : void 0;
    if (before !== after) patches.push(patchOf(file, before, after));
  }
  return patches.join("");
}
async function writePatch(step, subject, folder, runs, findings) {
  const wanted = runsToPin(runs, findings);
  if (wanted.length === 0 || !step.inputs.upload) return 0;
  try {
    const files = await filesOf(step, subject.commit);
    const chosen = withinBudget(wanted, await loadManifest(files, step.inputs.manifest));
    const patch = await makePatch(files, step.inputs.manifest, chosen);
    if (!patch) return 0;
    await writeFile(path2.join(folder, PATCH_FILE), patch);
    return new Set(chosen.flatMap(({ index }) => index.cases.map(({ name }) => name))).size;
  } catch (error) {
    if (isRateLimited(error)) throw error;
    annotate("notice", `There is no patch to pin the results: ${explainFailure(error)}`);
    return 0;
  }
}

export {
  writePatch
};
