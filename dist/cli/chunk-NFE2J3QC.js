import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ANY_VALUE,
  PlainRowReader,
  RowLines,
  checkCellCount,
  parseRowsFile,
  splitCells
} from "./chunk-NQ4JPS5J.js";
import {
  RAW_BITS,
  UNTYPED_INPUTS,
  bitsOf,
  cellText,
  combinations,
  formatBits,
  joinedValues,
  layoutOf,
  listedValues,
  loadBits,
  parseBody,
  parseRawBits,
  parseValue,
  storeBits,
  storeValue,
  tableRows,
  valueAt
} from "./chunk-SWRILOSV.js";
import {
  decodeText
} from "./chunk-FP6LGB4K.js";
import {
  runsOn
} from "./chunk-Z3ZQVOHH.js";
import {
  outputRegisters
} from "./chunk-PQZC4HIU.js";
import {
  isExact
} from "./chunk-F2SZZUM7.js";
import {
  lastAtMost,
  mapValues
} from "./chunk-P3XORCCD.js";
import {
  _enum,
  array,
  int,
  literal,
  meta,
  number,
  optional,
  pipe,
  record,
  strictObject,
  string,
  transform,
  union,
  unknown
} from "./chunk-FYHIUKB2.js";
import {
  settingsFrom
} from "./chunk-5JIZUZ3Y.js";
import {
  _gt,
  _gte,
  _lte,
  _minLength,
  _regex,
  safeParse
} from "./chunk-4ZYO4FAC.js";
import {
  exactRatio,
  infinity,
  parseFloatBits,
  signBit
} from "./chunk-3DN3X7BZ.js";
import {
  BUFFER_FORMATS
} from "./chunk-34KIYZV5.js";
import {
  Mistake,
  Problems,
  nearest,
  quote,
  suggest
} from "./chunk-JZ4GULAR.js";
import {
  MODE_MAXIMUM,
  MODE_NAMES
} from "./chunk-L57RTLKV.js";
import {
  MAX_INPUT_WORDS,
  MAX_OUTPUT_WORDS,
  TYPE_WORDS,
  inputWidth,
  wordsOf
} from "./chunk-HWT6WZSN.js";
import {
  LIMITS,
  formatBytes
} from "./chunk-HHUUROBL.js";
import {
  counted,
  formatCount
} from "./chunk-VQ4WO3QG.js";
import {
  OracleError,
  messageOf
} from "./chunk-BVUPRSOX.js";

// src/manifest/files/folder-source.ts
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
var MANIFEST_NAME = "hw-oracle.yml";
function locateManifest(given) {
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const file = path.resolve(given, isFolder ? MANIFEST_NAME : "");
  const root = workTreeAround(path.dirname(file)) ?? path.dirname(file);
  return { source: sourceShownFrom(root, process.cwd()), manifest: slashed(path.relative(root, file)), root };
}
function workTreeAround(folder) {
  if (existsSync(path.join(folder, ".git"))) return folder;
  const parent = path.dirname(folder);
  return parent === folder ? void 0 : workTreeAround(parent);
}
function slashed(file) {
  return file.replaceAll(path.sep, "/");
}
function sourceShownFrom(root, base) {
  const display = (file) => slashed(path.relative(base, path.resolve(root, file)));
  let realRoot;
  return {
    display,
    // Synchronous calls read hundreds of small files several times faster than the thread pool does.
    read(file, maxBytes) {
      try {
        realRoot ??= realpathSync.native(root);
        return Promise.resolve(readInside(realRoot, file, maxBytes));
      } catch (error) {
        const missing = ["ENOENT", "ENOTDIR"].includes(error.code ?? "");
        const message = missing ? "there is no such file" : messageOf(error);
        return Promise.reject(new OracleError({ file: display(file), message }));
      }
    }
  };
}
function readInside(realRoot, file, maxBytes) {
  const real = realpathSync.native(path.resolve(realRoot, file));
  const inside = path.relative(realRoot, real);
  const parts = inside.toLowerCase().split(path.sep);
  if (parts[0] === ".." || path.isAbsolute(inside)) throw new Mistake("this path leads out of the repository");
  if (parts.includes(".git")) throw new Mistake("files in .git cannot be used");
  const stats = statSync(real);
  if (!stats.isFile()) throw new Mistake("this is not a regular file");
  if (stats.size > maxBytes) throw new Mistake(`this file is over the limit of ${formatBytes(maxBytes)}`);
  return readFileSync(real);
}

// src/model/expectations.ts
var MOST_EXAMPLES = 10;
function checkRows({ rows: expected, columns: columns2 }, results) {
  const { outputs } = results;
  const result = { checked: 0, unmet: 0, examples: [] };
  const miss = (example) => {
    if (++result.unmet <= MOST_EXAMPLES) result.examples.push(example());
  };
  const rows2 = Math.min(expected.count, outputs.count);
  const sizes = columns2.map(({ type }) => TYPE_WORDS[type]);
  const { words, unchecked } = expected;
  for (let row = 0, at = 0; row < rows2; row++) {
    for (let index = 0; index < sizes.length; at += sizes[index++]) {
      const last = at + sizes[index] - 1;
      if (unchecked[at] === 4294967295 || !isExact(results, at, sizes[index])) continue;
      result.checked++;
      if (words[at] === outputs.words[at] && words[last] === outputs.words[last]) continue;
      const column = columns2[index];
      const [pinned, skipped, actual] = [words, unchecked, outputs.words].map((from) => loadBits(from, at, column.type));
      if (isWithin(pinned, actual, column.mask & ~skipped, column)) continue;
      miss(() => ({
        row: row + 1,
        column: column.name,
        expected: describe(pinned, column),
        actual: formatBits(actual, column.type)
      }));
    }
  }
  if (expected.count !== outputs.count) {
    result.checked++;
    miss(() => ({
      row: rows2 + 1,
      column: columns2[0].name,
      expected: counted(expected.count, "row"),
      actual: counted(outputs.count, "row")
    }));
  }
  return result;
}
function describe(bits, { type, mask, ulps }) {
  const masked = mask < 0n ? "" : ` under the mask ${formatBits(mask, type)}`;
  return formatBits(bits, type) + masked + (ulps > 0 ? ` within ${counted(ulps, "ulp")}` : "");
}
function isWithin(pinned, actual, mask, { type, ulps }) {
  const { float, elements, elementBits } = layoutOf(type);
  const [a, b] = [pinned & mask, actual & mask];
  if (!float || ulps === 0) return a === b;
  const element = (bits, index) => BigInt.asUintN(elementBits, bits >> BigInt(index * elementBits));
  const isNear = (index) => areNear(element(a, index), element(b, index), float, ulps);
  return isNear(0) && (elements === 2 ? isNear(1) : (a ^ b) >> BigInt(elementBits) === 0n);
}
function areNear(a, b, format, ulps) {
  const sign = signBit(format);
  if ([a, b].some((bits) => (bits & ~sign) >= infinity(format))) return a === b;
  const [first, second] = [a, b].map((bits) => bits & sign ? sign - bits : bits);
  return first - second <= ulps && second - first <= ulps;
}
function applyingExpectation(expectations, point, target) {
  return expectations.findLastIndex((one) => runsOn(one, target) && coversPoint(one, point));
}
function coversPoint({ when }, point) {
  return when.every(({ name: name2, values }) => values.includes(point[name2]));
}
function checkExpectations(expectations, target, results) {
  if (expectations.length === 0) return void 0;
  const expectation2 = expectations.findLast((one) => runsOn(one, target));
  return expectation2 ? checkRows(expectation2, results) : { checked: 0, unmet: 0, examples: [] };
}

// src/manifest/files/manifest-files.ts
import path2 from "node:path";
var ManifestFiles = class {
  constructor(source, manifestPath) {
    this.source = source;
    this.manifestPath = manifestPath;
  }
  source;
  manifestPath;
  reads = /* @__PURE__ */ new Map();
  parsed = /* @__PURE__ */ new Map();
  bytesLeft = LIMITS.totalFileBytes;
  /** A file that cannot be read is a `Mistake`, so that its message gets the line that names it. */
  async read(written, maxBytes) {
    const resolved = resolvePath(this.manifestPath, written);
    const read = this.reads.get(resolved) ?? this.readOnce(resolved, maxBytes);
    this.reads.set(resolved, read);
    const named2 = await read;
    if (named2.bytes.length > maxBytes)
      throw new Mistake(`${named2.file}: this file is over the limit of ${formatBytes(maxBytes)}`);
    return named2;
  }
  /** Keeps what `parse` made, or its error, under a key. */
  once(key, parse) {
    const id = JSON.stringify(key);
    if (!this.parsed.has(id)) {
      try {
        this.parsed.set(id, parse());
      } catch (error) {
        this.parsed.set(id, error);
      }
    }
    const result = this.parsed.get(id);
    if (result instanceof Error) throw result;
    return result;
  }
  /** Lets go of the files' bytes, whatever still refers to this object. */
  close() {
    this.reads.clear();
    this.parsed.clear();
  }
  async readOnce(resolved, maxBytes) {
    const allowed = Math.min(maxBytes, this.bytesLeft);
    try {
      const bytes = await this.source.read(resolved, allowed);
      this.bytesLeft -= bytes.length;
      return { file: this.source.display(resolved), bytes };
    } catch (error) {
      if (!(error instanceof OracleError)) throw error;
      const total = allowed < maxBytes ? ` (a manifest's files may have ${formatBytes(LIMITS.totalFileBytes)} in all)` : "";
      throw new Mistake(error.message + total);
    }
  }
};
function resolvePath(manifestPath, written) {
  const slashed2 = written.replaceAll("\\", "/");
  if (/^\/|[:\p{Cc}]/u.test(slashed2)) throw new Mistake(`${quote(written)} must be a path relative to the manifest`);
  const resolved = path2.posix.join(path2.posix.dirname(manifestPath), slashed2);
  if (resolved.split("/")[0] === "..") throw new Mistake(`${quote(written)} leads out of the repository`);
  return resolved;
}

// src/manifest/yaml/site.ts
var Site = class _Site {
  constructor(tree, node, problems) {
    this.tree = tree;
    this.node = node;
    this.problems = problems;
  }
  tree;
  node;
  problems;
  get location() {
    return this.tree.locate((this.node.key ?? this.node).start);
  }
  /** The place at a path from here, or the last one on the way that exists. */
  at(...path4) {
    let { node } = this;
    for (const step of path4) {
      const child = typeof step === "number" ? node.items?.[step] : node.entries?.get(String(step));
      if (!child) break;
      node = child;
    }
    return new _Site(this.tree, node, this.problems);
  }
  complain(message) {
    this.problems.add(this.location, message);
  }
  /** Ends the step in hand. */
  refuse(message) {
    throw new OracleError({ ...this.location, message });
  }
  /** The step's result, or undefined once its mistake is recorded here. */
  attempt(step) {
    try {
      return step();
    } catch (error) {
      this.problems.record(error, () => this.location);
      return void 0;
    }
  }
  async attemptAsync(step) {
    try {
      return await step();
    } catch (error) {
      this.problems.record(error, () => this.location);
      return void 0;
    }
  }
  /** Converts each item of the list here. Every item's mistake is recorded before the step in hand ends. */
  each(items, convert) {
    return items.map((item, index) => {
      const site = this.at(index);
      return site.attempt(() => convert(item, site, index));
    }).map(needed);
  }
};
function needed(value2) {
  if (value2 === void 0) throw new OracleError([]);
  return value2;
}

// src/manifest/yaml/section.ts
var Section = class {
  constructor(site, schema, subject) {
    this.site = site;
    const result = safeParse(schema, site.node.value);
    if (result.success) {
      this.fields = result.data;
      return;
    }
    const mistyped = mistypedKeys(site, Object.keys(schema.shape));
    for (const issue of result.error.issues) if (!mistyped.includes(String(issue.path[0]))) report(issue, site, subject);
    for (const [key, field] of Object.entries(schema.shape)) {
      const { success, data } = safeParse(field, site.node.entries?.get(key)?.value);
      if (success && site.node.entries && !mistyped.includes(key)) Object.assign(this.fields, { [key]: data });
      else this.broken.add(key);
    }
  }
  site;
  fields = {};
  broken = /* @__PURE__ */ new Set();
  /** Ends the step in hand where the key's value is wrong, or the key seems mistyped. */
  get(key) {
    needed(this.broken.has(key) ? void 0 : key);
    return this.fields[key];
  }
};
function mistypedKeys({ node: { entries } }, keys) {
  const unknown2 = [...entries?.keys() ?? []].filter((key) => !keys.includes(key));
  return unknown2.flatMap((key) => nearest(key, keys) ?? []).filter((key) => !entries?.has(key));
}
function soleKey(keys, valueOf, site) {
  const given = keys.filter((key) => valueOf(key) !== void 0);
  if (given.length > 1) site.at(given[1]).refuse(`give only one of "${given[0]}" and "${given[1]}"`);
  const choices = keys.map((key) => `"${key}"`);
  return given[0] ?? site.refuse(`${choices.slice(0, -1).join(", ")} or ${choices.at(-1)} is missing`);
}
function parseAt(site, schema, subject) {
  const result = safeParse(schema, site.node.value);
  for (const issue of result.error?.issues ?? []) report(issue, site, subject);
  return needed(result.data);
}
function report(issue, parent, parentSubject) {
  const { path: path4, message } = issue;
  const site = parent.at(...path4);
  const key = path4.findLast((step) => typeof step === "string");
  const owner = key === void 0 ? parentSubject : quote(key);
  const subject = typeof path4.at(-1) === "number" && !owner.startsWith("each ") ? `each entry of ${owner}` : owner;
  const branch = issue.code === "invalid_union" ? issue.errors.find((issues) => !issues.some(isWrongKind)) : void 0;
  if (path4.length > 0 && site.node === parent.at(...path4.slice(0, -1)).node) site.complain(`${subject} is missing`);
  else if (branch) for (const inner of branch) report(inner, site, subject);
  else if (issue.code === "invalid_key") site.complain(`the name ${subject} must be ${issue.issues[0].message}`);
  else if (issue.code !== "unrecognized_keys") site.complain(`${subject} must be ${message}, ${contrast(site)}`);
  else message.split("\n").forEach((line, index) => site.at(issue.keys[index]).complain(line));
}
function isWrongKind(issue) {
  if (issue.path.length > 0) return false;
  if (issue.code === "invalid_union") return issue.errors.every((issues) => issues.some(isWrongKind));
  return issue.code === "invalid_type" || issue.code === "invalid_value";
}
function contrast({ node }) {
  if (typeof node.value === "string") return `not ${quote(node.value)}`;
  if (node.value === null || node.items?.length === 0) return "but it is empty";
  return node.items ? "not a list" : "not a mapping";
}

// src/manifest/generators/value-sets.ts
var LARGEST_SET = 2 ** 32;
function parseValueSet(fields, type, site) {
  if (!Array.isArray(fields)) return parsePart(fields, type);
  return joinedValues(site.each(fields, (part) => parsePart(part, type)));
}
function parsePart(part, type) {
  if (part === "special") return listedValues(specialValues(type));
  if (part === "all")
    return { kind: "range", ...progression([0n, BigInt.asUintN(bitsOf(type), -1n), 1n]), bits: bitsOf(type) };
  if (typeof part === "object" && !Array.isArray(part)) return parseRange(part, type);
  return listedValues([parseValue(cellText(part, type), type)]);
}
function specialValues(type) {
  const { float, elementBits, elements } = layoutOf(type);
  const values = float ? specialFloats(float) : specialIntegers(BigInt(elementBits));
  return elements === 1 ? values : values.flatMap((low) => values.map((high) => low | high << 16n));
}
function specialFloats(format) {
  const names = "0 -0 min_denormal -max_denormal min_normal 1 -1 max -max inf -inf qnan -qnan snan".split(" ");
  return names.map((name2) => (parseFloatBits(name2, format) ?? 0n) | (name2 === "-qnan" ? 2n : 0n));
}
function specialIntegers(bits) {
  const [half, top, ones] = [1n << bits / 2n, 1n << bits - 1n, (1n << bits) - 1n];
  return [
    0n,
    1n,
    2n,
    bits - 1n,
    bits,
    half - 1n,
    half,
    ones / 3n,
    top - 1n,
    top,
    top + 1n,
    ones / 3n * 2n,
    ones - 1n,
    ones
  ];
}
function parseRange(range2, type) {
  const [from, to] = [String(range2.from), String(range2.to)];
  const ends = [from, to].map((text2) => parseValue(text2, type));
  const step = range2.step === void 0 ? void 0 : String(range2.step);
  const { float, elements, signed, elementBits } = layoutOf(type);
  const raw = [from, to].filter((text2) => RAW_BITS.test(text2)).length;
  if (raw < 2 && (elements === 2 || float && raw === 1)) {
    throw new Mistake(
      `write both ends of this range as raw bits with 0x${elements === 1 ? ", or both as numbers" : ""}`
    );
  }
  if (raw < 2 && float) return floatRange([from, to, step], float);
  const [first, last] = raw < 2 && signed ? ends.map((bits) => BigInt.asIntN(elementBits, bits)) : ends;
  const stride = parseValue(step ?? "1", "u64");
  return { kind: "range", ...progression([first, last, stride]), bits: bitsOf(type) };
}
function floatRange([from, to, step], format) {
  if (step === void 0) throw new Mistake("a range of floats needs a step: give one, or write its ends as raw bits");
  const ratios = [from, to, step].map(signedRatio);
  const common = ratios.reduce((product, [, denominator]) => product * denominator, 1n);
  const steps = progression(ratios.map(([numerator, denominator]) => numerator * (common / denominator)));
  return { kind: "float-range", ...steps, denominator: common, format };
}
function signedRatio(text2) {
  const ratio = exactRatio(text2.toLowerCase().replace(/^[+-]/, ""));
  if (!ratio) throw new Mistake(`${quote(text2)} must be a plain number in a range of floats`);
  return text2.startsWith("-") ? [-ratio[0], ratio[1]] : ratio;
}
function progression([first, last, step]) {
  if (step <= 0n) throw new Mistake('"step" must be above zero');
  if (last < first) throw new Mistake('"to" must not be below "from"');
  const count = (last - first) / step + 1n;
  if (count > LARGEST_SET) throw new Mistake(`this makes more than ${formatCount(LARGEST_SET)} values`);
  return { count: Number(count), first, step };
}

// src/manifest/generators/generate.ts
function planGeneratedRows(fields, columns2, site) {
  const generators = site.each(
    [fields].flat(),
    (block, blockSite) => planBlock(typeof block === "string" ? { product: block } : block, columns2, blockSite)
  );
  const count = generators.reduce((sum, generator2) => sum + generator2.count, 0);
  return { kind: "generated", count, columns: columns2, generators };
}
function planBlock(fields, columns2, site) {
  soleKey(["product", "random"], (key) => fields[key], site);
  const { product, random = 0, seed, pick } = fields;
  if (product === void 0)
    return { kind: "random", count: random, seed: seed ?? 0, picks: setsByColumn(pick ?? {}, columns2, site.at("pick")) };
  if (seed !== void 0 || pick) site.at(pick ? "pick" : "seed").refuse('"seed" and "pick" go with "random" only');
  const byName = typeof product === "string" ? Object.fromEntries(columns2.map(({ name: name2 }) => [name2, product])) : product;
  const sets = setsByColumn(byName, columns2, site.at("product"));
  const missing = columns2.find((_, index) => !sets[index]);
  if (missing && columns2 !== UNTYPED_INPUTS) site.at("product").refuse(`the column "${missing.name}" has no values`);
  const filled = sets.map((set) => set ?? listedValues([0n]));
  return { kind: "product", count: combinations(filled), sets: filled };
}
function checkColumnNames(byName, columns2, site) {
  const names = columns2.map(({ name: name2 }) => name2);
  const unknown2 = Object.keys(byName).find((name2) => !names.includes(name2));
  if (unknown2) site.at(unknown2).refuse(`there is no column ${quote(unknown2)}${suggest(unknown2, names)}`);
}
function setsByColumn(byName, columns2, site) {
  checkColumnNames(byName, columns2, site);
  const sets = columns2.map(({ name: name2, type }) => {
    const column = site.at(name2);
    return Object.hasOwn(byName, name2) ? column.attempt(() => parseValueSet(byName[name2], type, column)) : null;
  });
  return sets.map(needed);
}

// src/manifest/rows/probe-rows.ts
function toColumns(types, mostWords = MAX_INPUT_WORDS) {
  const columns2 = Object.entries(types).map(([name2, type]) => ({ name: name2, type }));
  const words = wordsOf(columns2);
  if (words === 0 || words > mostWords)
    throw new Mistake(`these columns take ${words} words, but must take 1 to ${mostWords}`);
  return columns2;
}
async function planRows(probe, columns2, files) {
  const key = soleKey(["rows", "rows_file", "generate"], (name2) => probe.get(name2), probe.site);
  const site = probe.site.at(key);
  return site.attemptAsync(async () => {
    const [generate, path4] = [probe.get("generate"), probe.get("rows_file")];
    if (generate) return checkCount(planGeneratedRows(generate, columns2, site));
    if (!path4) return tableRows(inlineTable(probe.get("rows") ?? [], columns2, site));
    const { bytes, file } = await files.read(path4, LIMITS.rowsFileBytes);
    return checkCount(tableRows(files.once(["rows", file, columns2], () => parseRowsFile(bytes, file, columns2))));
  });
}
function checkCount(plan) {
  if (plan.count === 0) throw new Mistake("this file has no rows");
  if (plan.count <= LIMITS.rowsPerCase) return plan;
  throw new Mistake(
    `this makes ${formatCount(plan.count)} rows, over the limit of ${formatCount(LIMITS.rowsPerCase)} a case`
  );
}
function inlineTable(rows2, columns2, site) {
  const width = inputWidth(columns2);
  const words = new Uint32Array(rows2.length * width);
  site.each(
    rows2,
    (row, _, index) => inlineCells(row, columns2).reduce(
      (at, cell, column) => storeValue(words, at, cell, columns2[column].type),
      index * width
    )
  );
  return { count: rows2.length, width, words };
}
function inlineCells(row, columns2) {
  const cells = typeof row === "string" ? splitCells(row) : row;
  if (!Array.isArray(cells)) throw new Mistake("a row must be a list of values, such as [1, 2, 3, 4]");
  checkCellCount(cells, columns2);
  return cells.map((cell, index) => cellText(cell, columns2[index].type));
}

// src/manifest/schema/parts.ts
var NUMBER = /^(?:\d+(?:\.\d+)?|0x[\da-f]+)$/i;
function described(schema, description, more = {}) {
  return schema.check(meta({ description, ...more }));
}
function optional2(schema, description, more) {
  return described(optional(schema), description, more);
}
function numeric(schema) {
  const toNumber = transform((value2) => typeof value2 === "string" && NUMBER.test(value2) ? Number(value2) : value2);
  return pipe(toNumber, schema);
}
function integer(lowest, highest) {
  const error = highest === lowest + 1 ? `${lowest} or ${highest}` : `a whole number from ${lowest} to ${formatCount(highest)}`;
  return numeric(int({ error }).check(_gte(lowest, { error }), _lte(highest, { error })));
}
function choice(names) {
  return _enum(names, { error: names.length === 2 ? names.join(" or ") : `one of ${names.join(", ")}` });
}
function text(error, pattern = /\S/) {
  return string({ error }).check(_regex(pattern, { error }));
}
function list(item, error) {
  return array(item, { error }).check(_minLength(1, { error }));
}
function oneOrMore(item, error) {
  return union([item, list(item, error)], { error });
}
function either(options, error) {
  return union(options, { error });
}
function named(name2, value2, error) {
  return record(name2, value2, { error });
}
function mapping(shape, error) {
  const unknown2 = (key) => `unknown key ${quote(key)}${suggest(key, Object.keys(shape))}`;
  return strictObject(shape, {
    error: (issue) => issue.code === "unrecognized_keys" ? issue.keys.map(unknown2).join("\n") : error
  });
}

// src/manifest/resources/schema.ts
var bufferValues = {
  offset: integer(0, LIMITS.extraBytes),
  stride: integer(0, 2 ** 14 - 1),
  records: integer(0, 2 ** 32 - 1),
  format: either([integer(0, 127), choice(BUFFER_FORMATS)], "a number from 0 to 127, or a name such as 32_FLOAT"),
  oob_select: integer(0, 3),
  dst_sel: text("four of x, y, z, w, 0 and 1, such as xyzw", /^[xyzw01]{4}$/)
};
var buffer = mapping(
  {
    offset: optional2(bufferValues.offset, "The buffer's base, in bytes from the start of the extra bytes.", {
      default: 0
    }),
    stride: optional2(bufferValues.stride, "Bytes from one record to the next."),
    records: optional2(bufferValues.records, "The descriptor's NUM_RECORDS."),
    format: optional2(bufferValues.format, "The target's number for the format, or a name."),
    oob_select: optional2(bufferValues.oob_select, "Which range check applies."),
    dst_sel: optional2(bufferValues.dst_sel, "What each of the four components reads.", { default: "xyzw" })
  },
  "a mapping of descriptor fields"
);
var BUFFER_FIELDS = Object.keys(bufferValues);

// src/manifest/schema/values.ts
var name = text(
  `letters, digits, "-" and "_", at most ${LIMITS.idLength}, starting with a letter or a digit`,
  new RegExp(`^[A-Za-z0-9][A-Za-z0-9_-]{0,${LIMITS.idLength - 1}}$`)
);
var columnName = text('a letter and then up to 31 letters, digits or "_"', /^[A-Za-z][A-Za-z0-9_]{0,31}$/);
var path3 = text("a path relative to the manifest");
var targets = oneOrMore(
  text(
    "a target such as gfx1030, or a prefix such as gfx11*",
    /^gfx(?:(?:9|1[0-9])[0-9][0-9a-f]|(?:[19][0-9a-f]{0,3})?\*)$/
  ),
  "a target such as gfx1030 or gfx11*, or a list of them"
);
var value = either([string(), number()], "a value");
var rows = list(unknown(), "a list of one or more rows");
var range = mapping(
  {
    from: described(value, "The first value."),
    to: described(value, "The last value, where the steps reach it."),
    step: optional2(value, "The distance between values. 1 by default for integers and raw bits.")
  },
  "a range"
);
var valueSet = oneOrMore(
  either([value, range, array(value)], "a value or a range"),
  "special, all, a value, a range, or a list of those"
);

// src/manifest/schema/manifest.ts
var MANIFEST_VERSION = 1;
var DEFAULTS = { wave: 32, lds: 4096, memory: "fine", timeout: 10, repeat: 1 };
var DENORMALS = "0 flushes inputs and results; 1 keeps inputs; 2 keeps results; 3 keeps both.";
var ROUNDING = "0 to nearest even; 1 up; 2 down; 3 toward zero.";
var MODE_HELP = {
  ieee: "1 quiets and propagates signalling NaNs as IEEE 754 does.",
  denorm32: `f32 denormals: ${DENORMALS}`,
  denorm16: `f16 and f64 denormals: ${DENORMALS}`,
  dx10_clamp: "1 makes the clamp modifier turn NaN into zero.",
  round32: `f32 rounding: ${ROUNDING}`,
  round16: `f16 and f64 rounding: ${ROUNDING}`,
  fp16_overflow: "1 makes an f16 overflow give the largest finite value instead of infinity."
};
var modeValues = mapValues(MODE_MAXIMUM, (maximum) => integer(0, maximum));
var modes = mapping(
  mapValues(modeValues, (mode, key) => optional2(mode, MODE_HELP[key])),
  "a mapping of float modes"
);
var wave = numeric(literal([32, 64], { error: "32 or 64" }));
var lds = integer(0, LIMITS.ldsBytes);
var memory = choice(["fine", "coarse"]);
var columns = named(
  columnName,
  choice(Object.keys(TYPE_WORDS)),
  "a mapping of names to types, such as { a: f32 }"
);
var generator = mapping(
  {
    product: optional2(
      either(
        [choice(["special", "all"]), named(columnName, valueSet, "a mapping")],
        "special, all, or values for each column"
      ),
      "Every combination of the columns' values. The first column changes slowest."
    ),
    random: optional2(integer(1, LIMITS.rowsPerCase), "This many rows of seeded random bits."),
    seed: optional2(integer(0, 2 ** 32 - 1), "The seed for random rows.", { default: 0 }),
    pick: optional2(
      named(columnName, valueSet, "a mapping of columns to values"),
      "Values that random rows draw from, by column."
    )
  },
  "a mapping with product or random"
);
var extraPart = mapping(
  {
    file: optional2(path3, "A file's bytes."),
    zeros: optional2(integer(1, LIMITS.extraBytes), "This many zero bytes."),
    ...mapValues(TYPE_WORDS, (_, type) => optional2(valueSet, `An array of ${type} values, little-endian.`))
  },
  "a mapping such as { u32: [1, 2] } or { file: table.bin }"
);
var AXIS_VALUES = { modes: name, ...modeValues, wave, lds, memory, ...bufferValues };
var axisValues = either([literal("all"), list(value, "a list of one or more values")], "all, or a list of values");
var axisName = text("the name of a sweep axis");
var perColumn = (item, error) => either([item, named(columnName, item, error)], `${error}, or one for each column by name`);
var expectation = mapping(
  {
    targets: optional2(targets, "The targets that this applies to. By default, all."),
    when: optional2(
      named(axisName, oneOrMore(value, "a value or a list of values"), "a mapping of sweep axes to values"),
      "The cases of the sweep that this applies to. By default, all."
    ),
    mask: optional2(perColumn(value, "raw bits"), "The bits to check."),
    ulps: optional2(
      perColumn(integer(0, 2 ** 32 - 1), "a whole number"),
      "How many units in the last place a float may be off."
    ),
    measured_on: optional2(
      list(text("a target"), "a list of targets"),
      'The GPUs that gave these words. "run --update" keeps it.'
    ),
    rows: optional2(rows, 'The outputs of each row. "any" leaves one unchecked.'),
    rows_file: optional2(path3, "The same in a file, a row a line.")
  },
  "a mapping with rows or rows_file"
);
var seconds = `a number of seconds above 0, at most ${LIMITS.timeoutSeconds}`;
var probeSchema = mapping(
  {
    id: described(name, "Names the probe and its reports."),
    description: optional2(string({ error: "text" }), "The question that the probe asks."),
    body: optional2(
      text('assembly, on one line or under "body: |"'),
      "The assembly under test. It reads v4 to v7 and writes v10 to v25."
    ),
    body_file: optional2(path3, "The body, in a file."),
    modes: optional2(
      either([name, modes], "the name of a mode set, or a mapping of float modes"),
      "The float modes: a named set, or a mapping."
    ),
    wave: optional2(wave, "The wave size.", { default: DEFAULTS.wave }),
    lds: optional2(lds, "Bytes of LDS.", { default: DEFAULTS.lds }),
    memory: optional2(memory, "The kind of memory. Global float atomics need coarse.", { default: DEFAULTS.memory }),
    inputs: optional2(columns, "Named, typed input columns. By default, four untyped words."),
    outputs: described(
      either(
        [integer(1, MAX_OUTPUT_WORDS), columns],
        `a count from 1 to ${MAX_OUTPUT_WORDS}, or a mapping of names to types`
      ),
      "How many words from v10 on are reported, or named, typed columns."
    ),
    rows: optional2(rows, "The inputs, a row for each lane."),
    rows_file: optional2(path3, "The rows in a file, a row a line."),
    generate: optional2(
      oneOrMore(
        either([choice(["special", "all"]), generator], "special, all, or a mapping with product or random"),
        "special, all, a mapping with product or random, or a list of those"
      ),
      "Generated rows."
    ),
    extra: optional2(
      oneOrMore(extraPart, "a list of arrays and files"),
      "Extra bytes after the rows: arrays and files, end to end."
    ),
    extra_file: optional2(path3, "The extra bytes, in one file."),
    buffers: optional2(
      named(
        text("the first of four scalar registers: s8, s12 and so on to s44", /^s(?:8|12|16|20|24|28|32|36|40|44)$/),
        buffer,
        "a mapping of registers to descriptors"
      ),
      "Buffer descriptors over the extra bytes, by their first scalar register."
    ),
    sweep: optional2(
      named(axisName, axisValues, "a mapping of axes to values"),
      "Makes a case for each combination of these values."
    ),
    targets: optional2(targets, "Other targets skip the probe."),
    expect: optional2(
      either(
        [
          expectation,
          list(either([value, array(unknown()), expectation], "a row or a mapping"), "a list of one or more rows")
        ],
        "a list of rows, or one or more mappings with rows or rows_file"
      ),
      "Pinned results: a list of rows, or expectations of which the last that applies is checked."
    ),
    timeout: optional2(
      numeric(
        number({ error: seconds }).check(_gt(0, { error: seconds }), _lte(LIMITS.timeoutSeconds, { error: seconds }))
      ),
      "Seconds before a dispatch counts as hung.",
      { default: DEFAULTS.timeout }
    ),
    repeat: optional2(integer(1, LIMITS.repeat), "Runs each case this many times and marks the words that vary.", {
      default: DEFAULTS.repeat
    })
  },
  "a mapping with id, body, modes, outputs and rows"
);
function manifestSchema(probe) {
  return mapping(
    {
      version: described(
        numeric(literal(MANIFEST_VERSION, { error: `${MANIFEST_VERSION}` })),
        "The version of the manifest's format."
      ),
      modes: optional2(
        named(name, modes, "a mapping of names to sets of modes, such as game: { ieee: 0, ... }"),
        "Named sets of float modes."
      ),
      probes: described(array(probe, { error: "a list of probes" }), "The probes.")
    },
    "a mapping with version and probes"
  );
}

// src/manifest/sweeps/sweep.ts
var upTo = (highest) => Array.from({ length: highest + 1 }, (_, value2) => value2);
var ALL_VALUES = {
  ...mapValues(MODE_MAXIMUM, upTo),
  wave: [32, 64],
  memory: ["fine", "coarse"],
  oob_select: upTo(3)
};
function parseSweep(probe, modeSets) {
  const sweep = probe.get("sweep");
  if (!sweep) return [];
  const site = probe.site.at("sweep");
  const known = axisNames(Object.keys(probe.get("buffers") ?? {}).sort());
  const attempts = Object.entries(sweep).map(
    ([name2, values]) => site.at(name2).attempt(() => {
      if (!known.includes(name2)) site.at(name2).refuse(unknownAxis(name2, known));
      return {
        name: name2,
        values: values === "all" ? allValues(name2, site.at(name2), modeSets) : givenValues(name2, values, site.at(name2))
      };
    })
  );
  const axes = attempts.map(needed).sort((a, b) => known.indexOf(a.name) - known.indexOf(b.name));
  if (countPoints(axes) > LIMITS.casesPerProbe) {
    const [count, limit] = [countPoints(axes), LIMITS.casesPerProbe].map(formatCount);
    site.refuse(`this sweep makes ${count} cases, over the limit of ${limit} a probe`);
  }
  return axes;
}
function countPoints(axes) {
  return axes.reduce((product, { values }) => product * values.length, 1);
}
function pointsOf(axes) {
  return axes.reduce(
    (points, { name: name2, values }) => points.flatMap((point) => values.map((value2) => ({ ...point, [name2]: value2 }))),
    [{}]
  );
}
function caseName(id, point) {
  return [id, ...Object.entries(point).map(([axis, value2]) => `${axis}=${value2}`)].join(".");
}
function parseAxisValue(axis, site) {
  const schema = AXIS_VALUES[settingOf(axis)];
  return parseAt(site, schema, `each value of ${quote(axis)}`);
}
function settingOf(axis) {
  return axis.slice(axis.indexOf(".") + 1);
}
function axisNames(registers) {
  const settings = Object.keys(AXIS_VALUES).filter((name2) => registers.length > 0 || !BUFFER_FIELDS.includes(name2));
  return [...settings, ...registers.flatMap((register) => BUFFER_FIELDS.map((field) => `${register}.${field}`))];
}
function unknownAxis(name2, known) {
  if (BUFFER_FIELDS.includes(name2)) return `sweeping "${name2}" needs a descriptor under "buffers"`;
  return `${quote(name2)} cannot be swept${suggest(name2, known)}`;
}
function allValues(axis, site, modeSets) {
  const values = axis === "modes" ? Object.keys(modeSets()) : ALL_VALUES[settingOf(axis)];
  return values?.length ? distinct(values, site) : site.refuse(`"all" has no meaning for "${axis}" here: list its values`);
}
function givenValues(axis, values, site) {
  return distinct(
    site.each(values, (_, valueSite) => parseAxisValue(axis, valueSite)),
    site
  );
}
function distinct(values, site) {
  const seen = /* @__PURE__ */ new Set();
  for (const [index, value2] of values.entries()) {
    const folded = String(value2).toLowerCase();
    if (seen.has(folded)) site.at(index).refuse(`"${value2}" is in this sweep twice`);
    seen.add(folded);
  }
  return values;
}

// src/manifest/expect/read-expectations.ts
function isRow(entry) {
  return typeof entry !== "object" || Array.isArray(entry);
}
async function parseExpectations(fields, shape, site) {
  const entries = [fields].flat();
  if (entries.every(isRow)) return [await parseExpectation({ rows: entries }, shape, site)];
  if (entries.some(isRow)) site.at(entries.findIndex(isRow)).refuse(`this row must be under some entry's "rows"`);
  const attempts = [];
  for (const [index, entry] of entries.entries()) {
    attempts.push(await site.at(index).attemptAsync(() => parseExpectation(entry, shape, site.at(index))));
  }
  return attempts.map(needed);
}
async function parseExpectation(fields, shape, site) {
  const rowsSite = site.at(soleKey(["rows", "rows_file"], (key) => fields[key], site));
  const when = site.attempt(() => parseWhen(fields.when ?? {}, shape.axes, site.at("when")));
  const columns2 = site.attempt(() => checkedColumns(fields, shape.columns, site));
  const rows2 = needed(await rowsSite.attemptAsync(() => readRows(fields, shape, rowsSite)));
  if (rows2.count !== shape.rowCount && !fields.measured_on) {
    rowsSite.refuse(`this expects ${counted(rows2.count, "row")}, but the probe has ${shape.rowCount}`);
  }
  return {
    targets: fields.targets ? [fields.targets].flat() : void 0,
    when: needed(when),
    columns: needed(columns2),
    rows: rows2
  };
}
async function readRows({ rows: rows2, rows_file }, { columns: columns2, files }, site) {
  if (rows2) return inlineExpectedRows(rows2, columns2, site);
  const { bytes, file } = await files.read(needed(rows_file), LIMITS.rowsFileBytes);
  return files.once(["expected", file, columns2], () => parseExpectedFile(bytes, file, columns2));
}
function parseWhen(when, axes, site) {
  const names = axes.map(({ name: name2 }) => name2);
  return Object.entries(when).map(([name2, given]) => {
    const axis = axes[names.indexOf(name2)] ?? site.at(name2).refuse(`the probe does not sweep ${quote(name2)}${suggest(name2, names)}`);
    const values = site.at(name2).each([given].flat(), (_, valueSite) => {
      const value2 = parseAxisValue(name2, valueSite);
      return axis.values.includes(value2) ? value2 : valueSite.refuse(`the sweep has no case with ${name2} ${value2}`);
    });
    return { name: name2, values };
  });
}
function checkedColumns({ mask, ulps }, columns2, site) {
  const masks = byColumn(mask, columns2, site.at("mask"));
  const distances = byColumn(ulps, columns2, site.at("ulps"));
  const isFloat = columns2.map(({ type }) => layoutOf(type).float !== void 0);
  const misplaced = typeof ulps === "object" && distances.some((given, index) => given !== void 0 && !isFloat[index]);
  if (misplaced || ulps !== void 0 && !isFloat.includes(true)) {
    site.at("ulps").refuse('"ulps" needs an output column with a float type, as in outputs: { result: f32 }');
  }
  return columns2.map((column, index) => ({
    ...column,
    mask: parseMask(masks[index], column, site.at("mask", column.name)),
    ulps: isFloat[index] ? distances[index] ?? 0 : 0
  }));
}
function byColumn(given, columns2, site) {
  if (typeof given !== "object") return columns2.map(() => given);
  checkColumnNames(given, columns2, site);
  return columns2.map(({ name: name2 }) => Object.hasOwn(given, name2) ? given[name2] : void 0);
}
function parseMask(given, { type }, site) {
  if (given === void 0) return -1n;
  const text2 = String(given);
  if (!RAW_BITS.test(text2)) site.refuse(`a mask must be raw bits with 0x, not ${quote(text2)}`);
  return needed(site.attempt(() => parseRawBits(text2, 32 * TYPE_WORDS[type])));
}
function inlineExpectedRows(rows2, columns2, site) {
  const expected = allocate(rows2.length, columns2);
  site.each(rows2, (row, _, index) => storeRow(expected, index, inlineCells(row, columns2), columns2));
  return expected;
}
function parseExpectedFile(bytes, file, columns2) {
  const lines = new RowLines(bytes, file);
  const expected = allocate(lines.mostRows, columns2);
  const width = wordsOf(columns2);
  const wholeWords = columns2.map((column) => bitsOf(column.type) === 16 ? { ...column, type: "f32" } : column);
  const plain = new PlainRowReader(lines.bytes, wholeWords, expected.words);
  const count = lines.read(columns2, {
    plain: (row, start, end) => plain.read(start, end, row * width),
    cells: (row, cells) => storeRow(expected, row, cells, columns2)
  });
  return { ...expected, count };
}
function allocate(count, columns2) {
  const length = count * wordsOf(columns2);
  return { count, words: new Uint32Array(length), unchecked: new Uint32Array(length) };
}
function storeRow({ words, unchecked }, row, cells, columns2) {
  return columns2.reduce(
    (at, { type }, index) => {
      const [bits, uncheckedBits] = parseExpected(cells[index], type);
      storeBits(unchecked, at, uncheckedBits, type);
      return storeBits(words, at, bits, type);
    },
    row * wordsOf(columns2)
  );
}
function parseExpected(text2, type) {
  const wholeBits = 32 * TYPE_WORDS[type];
  if (text2 === ANY_VALUE) return [0n, BigInt.asUintN(wholeBits, -1n)];
  if (RAW_BITS.test(text2)) return [parseRawBits(text2, wholeBits), 0n];
  return [parseValue(text2, type), bitsOf(type) === 16 ? 0xffff0000n : 0n];
}

// src/manifest/extra.ts
var NO_BYTES = fixedBytes(new Uint8Array());
async function planExtra(probe, files) {
  const [fields, path4] = [probe.get("extra"), probe.get("extra_file")];
  if (!fields && !path4) return NO_BYTES;
  const site = probe.site.at(soleKey(["extra", "extra_file"], (key) => probe.get(key), probe.site));
  const attempts = [];
  for (const [index, part] of [fields ?? { file: path4 }].flat().entries()) {
    attempts.push(await site.at(index).attemptAsync(() => planPart(part, site.at(index), files)));
  }
  const parts = attempts.map(needed);
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  if (length > LIMITS.extraBytes) site.refuse(`the extra bytes are over the limit of ${formatBytes(LIMITS.extraBytes)}`);
  return parts.length === 1 ? parts[0] : { length, make: () => Buffer.concat(parts.map((part) => part.make())) };
}
function fixedBytes(bytes) {
  return { length: bytes.length, make: () => bytes };
}
async function planPart(part, site, files) {
  const keys = Object.keys(part);
  if (keys.length !== 1) throw new Mistake('each entry of "extra" has one key: file, zeros or a type such as u32');
  const { file, zeros } = part;
  if (file) return fixedBytes((await files.read(file, LIMITS.extraBytes)).bytes);
  if (zeros) return { length: zeros, make: () => new Uint8Array(zeros) };
  const type = keys[0];
  const values = parseValueSet(needed(part[type]), type, site.at(type));
  const size = bitsOf(type) / 8;
  const make = () => {
    const bytes = Buffer.alloc(values.count * size);
    for (let index = 0; index < values.count; index++) {
      if (size === 8) bytes.writeBigUInt64LE(valueAt(values, index), index * size);
      else bytes.writeUIntLE(Number(valueAt(values, index)), index * size, size);
    }
    return bytes;
  };
  return { length: values.count * size, make };
}

// src/manifest/resources/buffers.ts
var SELECTORS = { 0: 0, 1: 1, x: 4, y: 5, z: 6, w: 7 };
function resourcesAt(point, probe, extraBytes) {
  const descriptors = Object.entries(probe.get("buffers") ?? {}).map(([register, own]) => {
    const swept = BUFFER_FIELDS.map((field) => [field, point[`${register}.${field}`] ?? point[field]]);
    const fields = {
      ...own,
      ...Object.fromEntries(swept.filter(([, value2]) => value2 !== void 0))
    };
    return toDescriptor(register, fields, extraBytes, probe.site.at("buffers", register));
  });
  return descriptors.sort((a, b) => a.register - b.register);
}
function toDescriptor(register, fields, extraBytes, site) {
  const { offset = 0, stride, records, format, oob_select: oobSelect, dst_sel: selectors = "xyzw" } = fields;
  if (stride === void 0 || records === void 0 || format === void 0 || oobSelect === void 0) {
    const missing = ["stride", "records", "format", "oob_select"].filter((key) => fields[key] === void 0);
    return site.refuse(`the buffer ${register} lacks ${missing.join(", ")}: state or sweep each`);
  }
  if (offset >= extraBytes) {
    site.refuse(
      `the buffer ${register} starts at byte ${offset} of the extra bytes, but the probe has ${counted(extraBytes, "extra byte")}`
    );
  }
  return {
    kind: "buffer",
    register: Number(register.slice(1)),
    offset,
    stride,
    records,
    format: typeof format === "number" ? format : BUFFER_FORMATS.indexOf(format),
    oobSelect,
    dstSel: [...selectors].reduce((bits, selector, index) => bits | SELECTORS[selector] << 3 * index, 0)
  };
}

// src/manifest/settings.ts
function modesAt(point, probe, modeSets) {
  const own = probe.get("modes");
  const isSwept = "modes" in point;
  const site = isSwept ? probe.site.at("sweep", "modes") : probe.site.at("modes");
  if (isSwept && own) site.refuse(`give only one of the probe's "modes" and a sweep over "modes"`);
  const chosen = isSwept ? String(point.modes) : own;
  const base = typeof chosen === "string" ? namedSet(chosen, modeSets(), site) : chosen;
  const modes2 = Object.fromEntries(MODE_NAMES.map((name2) => [name2, point[name2] ?? base?.[name2]]));
  const missing = MODE_NAMES.filter((name2) => modes2[name2] === void 0);
  if (missing.length === 0) return modes2;
  if (!chosen) site.refuse(`"modes" is missing: state or sweep each of ${missing.join(", ")}`);
  const subject = typeof chosen === "string" ? `the mode set "${chosen}"` : '"modes"';
  return site.refuse(`${subject} lacks ${missing.join(", ")}: all seven modes must be stated or swept`);
}
function namedSet(name2, sets, site) {
  if (Object.hasOwn(sets, name2)) return sets[name2];
  const hint = suggest(name2, Object.keys(sets)) || ': name it under "modes" at the top of the manifest';
  return site.refuse(`there is no mode set ${quote(name2)}${hint}`);
}

// src/manifest/probe.ts
async function loadProbe(section, axes, { files, modeSets, trustBody }) {
  const { site } = section;
  const body = await site.attemptAsync(() => loadBody(section, files, trustBody));
  const inputs = site.at("inputs").attempt(() => inputColumns(section));
  const outputs = site.at("outputs").attempt(() => outputColumns(section));
  const rows2 = await site.attemptAsync(() => planRows(section, needed(inputs), files));
  const extra = await site.attemptAsync(() => planExtra(section, files));
  const points = pointsOf(needed(axes));
  const modes2 = site.attempt(() => points.map((point) => modesAt(point, section, modeSets)));
  const resources = site.attempt(() => points.map((point) => resourcesAt(point, section, needed(extra).length)));
  const expectations = await loadExpectations(section, files, needed(outputs), needed(axes), needed(rows2));
  const parts = {
    body: needed(body),
    rows: needed(rows2),
    extra: needed(extra),
    inputs: needed(inputs),
    outputs: needed(outputs),
    expectations
  };
  const cases = points.map((point, index) => ({
    ...caseAt(point, section, parts),
    modes: needed(modes2)[index],
    resources: needed(resources)[index]
  }));
  return { ...parts, node: site.node, cases };
}
function inputColumns(section) {
  const types = section.get("inputs");
  return types ? toColumns(types) : UNTYPED_INPUTS;
}
function outputColumns(section) {
  const outputs = section.get("outputs");
  if (typeof outputs !== "number") return toColumns(outputs, MAX_OUTPUT_WORDS);
  return outputRegisters(outputs).map((name2) => ({ name: name2, type: "b32" }));
}
async function loadExpectations(section, files, columns2, axes, rows2) {
  const fields = section.get("expect");
  return fields ? parseExpectations(fields, { columns: columns2, axes, rowCount: rows2.count, files }, section.site.at("expect")) : [];
}
function caseAt(point, section, parts) {
  const name2 = caseName(section.get("id"), point);
  if (name2.length > LIMITS.caseNameLength) {
    section.site.at("sweep").refuse(`this sweep makes case names of more than ${LIMITS.caseNameLength} characters`);
  }
  const targets2 = section.get("targets");
  return {
    name: name2,
    probe: section.get("id"),
    description: section.get("description")?.trim(),
    location: section.site.location,
    sweep: point,
    body: parts.body,
    ...settingsFrom(({ key }) => point[key] ?? section.get(key)),
    rows: parts.rows,
    inputColumns: parts.inputs === UNTYPED_INPUTS ? void 0 : parts.inputs,
    outputColumns: typeof section.get("outputs") === "number" ? void 0 : parts.outputs,
    outputWords: wordsOf(parts.outputs),
    targets: targets2 ? [targets2].flat() : void 0,
    expectations: parts.expectations.filter((expectation2) => coversPoint(expectation2, point))
  };
}
async function loadBody(probe, files, trusted) {
  const site = probe.site.at(soleKey(["body", "body_file"], (key) => probe.get(key), probe.site));
  const text2 = probe.get("body");
  if (text2 !== void 0) return inlineBody(text2, site, trusted);
  return site.attemptAsync(async () => {
    const { bytes, file } = await files.read(needed(probe.get("body_file")), LIMITS.bodyBytes);
    return files.once(["body", file], () => parseBody(decodeText(bytes, file), { file }, { trusted }));
  });
}
function inlineBody(text2, site, trusted) {
  const { style, start, end } = site.node.anchored ?? site.node;
  const location = site.tree.locate(start);
  if (style === "literal") return parseBody(text2, location, { trusted });
  if (site.tree.text.slice(start, end).trim().includes("\n"))
    site.refuse('write a body of several lines under "body: |"');
  return parseBody(text2, location, { trusted, oneLine: true });
}

// src/manifest/totals.ts
var WORKGROUP_ROWS = 512;
var runsOf = ({ cases }) => cases.length * cases[0].repeat;
var TOTALS = [
  {
    limit: LIMITS.totalRows,
    what: `${formatCount(LIMITS.totalRows)} rows, over all cases and repeats`,
    of: (probe) => runsOf(probe) * probe.rows.count
  },
  {
    limit: LIMITS.totalBodyBytes,
    what: `${formatBytes(LIMITS.totalBodyBytes)} of bodies`,
    of: ({ body }) => Buffer.byteLength(body.text)
  },
  {
    limit: LIMITS.totalExtraBytes,
    what: `${formatBytes(LIMITS.totalExtraBytes)} of extra bytes`,
    of: ({ extra }) => extra.length
  },
  {
    limit: LIMITS.copiedExtraBytes,
    what: `${formatBytes(LIMITS.copiedExtraBytes)} of extra bytes to copy, once for each ${WORKGROUP_ROWS} rows of each case and repeat`,
    of: (probe) => runsOf(probe) * Math.ceil(probe.rows.count / WORKGROUP_ROWS) * probe.extra.length
  }
];
var Totals = class {
  sums = TOTALS.map(() => 0);
  /** Says which limit is passed with this probe, if any. */
  add(probe) {
    const passed = TOTALS.find((total, index) => (this.sums[index] += total.of(probe)) > total.limit);
    return passed && `with this probe, the manifest is over the limit of ${passed.what}`;
  }
};

// node_modules/js-yaml/dist/js-yaml.mjs
var NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
function defineScalarTag(tagName, options) {
  return {
    tagName,
    nodeKind: "scalar",
    implicit: options.implicit ?? false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    implicitFirstChars: options.implicitFirstChars ?? null,
    resolve: options.resolve,
    checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
    identify: options.identify,
    represent: options.represent ?? ((data) => String(data)),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineSequenceTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "sequence",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addItem: options.addItem,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineMappingTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "mapping",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addPair: options.addPair,
    has: options.has,
    keys: options.keys,
    get: options.get,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
  resolve: (source) => source,
  identify: (data) => typeof data === "string"
});
var NULL_VALUES$1 = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES$1.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: ["n"],
  resolve: (source, isExplicit) => {
    if (source === "null" || isExplicit && source === "") return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var NULL_VALUES = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var TRUE_VALUES$2 = [
  "true",
  "True",
  "TRUE"
];
var FALSE_VALUES$2 = [
  "false",
  "False",
  "FALSE"
];
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "t",
    "T",
    "f",
    "F"
  ],
  resolve: (source) => {
    if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: ["t", "f"],
  resolve: (source) => {
    if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES = [
  "true",
  "True",
  "TRUE",
  "y",
  "Y",
  "yes",
  "Yes",
  "YES",
  "on",
  "On",
  "ON"
];
var FALSE_VALUES = [
  "false",
  "False",
  "FALSE",
  "n",
  "N",
  "no",
  "No",
  "NO",
  "off",
  "Off",
  "OFF"
];
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "y",
    "Y",
    "n",
    "N",
    "t",
    "T",
    "f",
    "F",
    "o",
    "O"
  ],
  resolve: (source) => {
    if (TRUE_VALUES.indexOf(source) !== -1) return true;
    if (FALSE_VALUES.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
  let value2 = source;
  let sign = 1;
  if (value2[0] === "-" || value2[0] === "+") {
    if (value2[0] === "-") sign = -1;
    value2 = value2.slice(1);
  }
  if (value2.startsWith("0b")) return sign * parseInt(value2.slice(2), 2);
  if (value2.startsWith("0o")) return sign * parseInt(value2.slice(2), 8);
  if (value2.startsWith("0x")) return sign * parseInt(value2.slice(2), 16);
  return sign * parseInt(value2, 10);
}
function checkYamlInteger$2(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$2(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger$2,
  checkPattern: checkYamlInteger$2,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
  let value2 = source;
  let sign = 1;
  if (value2[0] === "-" || value2[0] === "+") {
    if (value2[0] === "-") sign = -1;
    value2 = value2.slice(1);
  }
  if (value2.startsWith("0b")) return sign * parseInt(value2.slice(2), 2);
  if (value2.startsWith("0o")) return sign * parseInt(value2.slice(2), 8);
  if (value2.startsWith("0x")) return sign * parseInt(value2.slice(2), 16);
  return sign * parseInt(value2, 10);
}
function checkYamlInteger$1(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$1(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlInteger$1,
  checkPattern: checkYamlInteger$1,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
  let value2 = source.replace(/_/g, "");
  let sign = 1;
  if (value2[0] === "-" || value2[0] === "+") {
    if (value2[0] === "-") sign = -1;
    value2 = value2.slice(1);
  }
  if (value2.startsWith("0b")) return sign * parseInt(value2.slice(2), 2);
  if (value2.startsWith("0x")) return sign * parseInt(value2.slice(2), 16);
  if (value2.includes(":")) {
    let result = 0;
    for (const part of value2.split(":")) result = result * 60 + Number(part);
    return sign * result;
  }
  if (value2 !== "0" && value2[0] === "0") return sign * parseInt(value2, 8);
  return sign * parseInt(value2, 10);
}
function checkYamlInteger(source) {
  return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
  if (!checkYamlInteger(source)) return NOT_RESOLVED;
  const result = parseYamlInteger(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger,
  checkPattern: checkYamlInteger,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
  return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
  if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
  let value2 = source.toLowerCase();
  const sign = value2[0] === "-" ? -1 : 1;
  if ("+-".includes(value2[0])) value2 = value2.slice(1);
  if (value2 === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value2 === ".nan") return NaN;
  const result = sign * parseFloat(value2);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat$2,
  checkPattern: checkYamlFloat$2,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$2
});
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
  return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
    let value2 = source.toLowerCase();
    const sign = value2[0] === "-" ? -1 : 1;
    if ("+-".includes(value2[0])) value2 = value2.slice(1);
    if (value2 === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (value2 === ".nan") return NaN;
    const result2 = sign * parseFloat(value2);
    return Number.isFinite(result2) ? result2 : NOT_RESOLVED;
  }
  if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
  const result = Number(source);
  if (Number.isFinite(result)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlFloat$1,
  checkPattern: checkYamlFloat$1,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$1
});
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
  return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
  if (!checkYamlFloat(source)) return NOT_RESOLVED;
  let value2 = source.toLowerCase().replace(/_/g, "");
  const sign = value2[0] === "-" ? -1 : 1;
  if ("+-".includes(value2[0])) value2 = value2.slice(1);
  if (value2 === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value2 === ".nan") return NaN;
  let result = 0;
  if (value2.includes(":")) {
    for (const part of value2.split(":")) result = result * 60 + Number(part);
    result *= sign;
  } else result = sign * parseFloat(value2);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat,
  checkPattern: checkYamlFloat,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat
});
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
  implicit: true,
  implicitFirstChars: ["<"],
  resolve: (source, isExplicit) => {
    if (source === "<<" || isExplicit && source === "") return "<<";
    return NOT_RESOLVED;
  },
  identify: () => false
});
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
  const input = source.replace(/\s/g, "");
  if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
  const binary = atob(input);
  const result = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
  return result;
}
function representYamlBinary(object) {
  let binary = "";
  for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
  return btoa(binary);
}
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
  resolve: resolveYamlBinary,
  identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
  represent: representYamlBinary
});
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
  const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
  date.setUTCFullYear(year, month, day);
  return date;
}
function checkYamlTimestamp(source) {
  return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
  let match = YAML_DATE_REGEXP.exec(source);
  if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
  if (match === null) return NOT_RESOLVED;
  const year = +match[1];
  const month = +match[2] - 1;
  const day = +match[3];
  if (!match[4]) {
    const date2 = makeUtcDate(year, month, day);
    if (date2.getUTCFullYear() !== year || date2.getUTCMonth() !== month || date2.getUTCDate() !== day) return NOT_RESOLVED;
    return date2;
  }
  const hour = +match[4];
  const minute = +match[5];
  const second = +match[6];
  let fraction = 0;
  if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
  if (match[7]) {
    let value2 = match[7].slice(0, 3);
    while (value2.length < 3) value2 += "0";
    fraction = +value2;
  }
  const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
  if (match[9]) {
    const offsetHour = +match[10];
    const offsetMinute = +(match[11] || 0);
    if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
    const offset = (offsetHour * 60 + offsetMinute) * 6e4;
    date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
  }
  return date;
}
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
  implicit: true,
  implicitFirstChars: [..."0123456789"],
  resolve: resolveYamlTimestamp,
  checkPattern: checkYamlTimestamp,
  identify: (object) => {
    if (!(object instanceof Date)) return false;
    const year = object.getUTCFullYear();
    return year >= 0 && year <= 9999;
  },
  represent: (object) => object.toISOString()
});
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
  create: () => [],
  addItem: (container, item) => {
    container.push(item);
  },
  identify: Array.isArray
});
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
  create: () => ({
    list: [],
    seen: /* @__PURE__ */ new Set()
  }),
  addItem: (carrier, item) => {
    let key;
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve an ordered map item";
      key = item.keys().next().value;
    } else if (isPlainObject(item)) {
      const itemKeys = Object.keys(item);
      if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
      key = itemKeys[0];
    } else return "cannot resolve an ordered map item";
    if (carrier.seen.has(key)) return "duplicate key in ordered map";
    carrier.seen.add(key);
    carrier.list.push(item);
    return "";
  },
  finalize: (carrier) => carrier.list,
  identify: () => false
});
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
  create: () => [],
  addItem: (container, item) => {
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve a pairs item";
      container.push(item.entries().next().value);
      return "";
    }
    if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
    const object = item;
    const keys = Object.keys(object);
    if (keys.length !== 1) return "cannot resolve a pairs item";
    container.push([keys[0], object[keys[0]]]);
    return "";
  },
  identify: () => false
});
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value2) => {
    if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
    const normalizedKey = String(key);
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value: value2,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value2;
    return "";
  },
  has: (container, key) => {
    if (key !== null && typeof key === "object") return false;
    return Object.prototype.hasOwnProperty.call(container, String(key));
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
  create: () => /* @__PURE__ */ new Set(),
  identify: (data) => data instanceof Set,
  represent: (data) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of data) map.set(key, null);
    return map;
  },
  addPair: (container, key, value2) => {
    if (value2 !== null) return "cannot resolve a set item";
    container.add(key);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: () => null
});
function createTagDefinitionMap() {
  return {
    scalar: /* @__PURE__ */ Object.create(null),
    sequence: /* @__PURE__ */ Object.create(null),
    mapping: /* @__PURE__ */ Object.create(null)
  };
}
function createTagDefinitionListMap() {
  return {
    scalar: [],
    sequence: [],
    mapping: []
  };
}
function compileTags(tags) {
  const result = [];
  for (const tag of tags) {
    let index = result.length;
    for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
      const previous = result[previousIndex];
      if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
        index = previousIndex;
        break;
      }
    }
    result[index] = tag;
  }
  return result;
}
var Schema = class Schema2 {
  tags;
  /** @internal */
  implicitScalarTags;
  /**
  * Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
  * the resolvers that may match that key, in schema order; a key absent from
  * the map uses
  * {@link Schema.implicitScalarAnyFirstChar}
  * (resolvers that declared no first-char constraint, so they apply to any
  * first character).
  */
  implicitScalarByFirstChar;
  implicitScalarAnyFirstChar;
  /**
  * The default scalar tag (`!!str`), resolved once so the composer's fallback
  * for unresolved plain scalars avoids a keyed lookup per scalar.
  *
  * @internal
  */
  defaultScalarTag;
  /**
  * The default container tags (`!!seq` / `!!map`), used by the dumper: when a
  * value is identified by its default tag, the tag is implicit and not
  * printed. Undefined if the schema does not define them (then such values
  * can't be dumped).
  *
  * @internal
  */
  defaultSequenceTag;
  /** @internal */
  defaultMappingTag;
  exact;
  prefix;
  constructor(tags) {
    const compiledTags = compileTags(tags);
    const implicitScalarTags = [];
    const exact = createTagDefinitionMap();
    const prefix = createTagDefinitionListMap();
    for (const tag of compiledTags) {
      if (tag.nodeKind === "scalar" && tag.implicit) {
        if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
        implicitScalarTags.push(tag);
      }
      switch (tag.nodeKind) {
        case "scalar":
          if (tag.matchByTagPrefix) prefix.scalar.push(tag);
          else exact.scalar[tag.tagName] = tag;
          break;
        case "sequence":
          if (tag.matchByTagPrefix) prefix.sequence.push(tag);
          else exact.sequence[tag.tagName] = tag;
          break;
        case "mapping":
          if (tag.matchByTagPrefix) prefix.mapping.push(tag);
          else exact.mapping[tag.tagName] = tag;
      }
    }
    const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
    const keys = /* @__PURE__ */ new Set();
    for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
    const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
    for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
    const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
    if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
    this.tags = compiledTags;
    this.implicitScalarTags = implicitScalarTags;
    this.implicitScalarByFirstChar = implicitScalarByFirstChar;
    this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
    this.defaultScalarTag = defaultScalarTag;
    this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
    this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
    this.exact = exact;
    this.prefix = prefix;
  }
  /** @internal */
  lookupScalarTag(tagName) {
    const exactTag = this.exact.scalar[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupSequenceTag(tagName) {
    const exactTag = this.exact.sequence[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupMappingTag(tagName) {
    const exactTag = this.exact.mapping[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  resolveImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag2 of candidates) {
      const value2 = tag2.resolve(source, false, tag2.tagName);
      if (value2 !== NOT_RESOLVED) return {
        value: value2,
        tag: tag2
      };
    }
    const tag = this.defaultScalarTag;
    return {
      value: tag.resolve(source, false, tag.tagName),
      tag
    };
  }
  /** @internal */
  checkImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag of candidates) if (tag.checkPattern(source)) return tag;
    return this.defaultScalarTag;
  }
  /**
  * Creates a new schema with the specified tags added. If a tag already
  * exists, it is replaced by the specified tag.
  *
  * @example
  *
  * ```javascript
  * import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
  *
  * const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
  * ```
  */
  withTags(...tags) {
    let flatTags = [];
    for (const tag of tags) flatTags = flatTags.concat(tag);
    return new Schema2([...this.tags, ...flatTags]);
  }
};
var FAILSAFE_SCHEMA = new Schema([
  strTag,
  seqTag,
  mapTag
]);
var JSON_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullJsonTag,
  boolJsonTag,
  intJsonTag,
  floatJsonTag
]);
var CORE_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullCoreTag,
  boolCoreTag,
  intCoreTag,
  floatCoreTag
]);
var YAML11_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullYaml11Tag,
  boolYaml11Tag,
  intYaml11Tag,
  floatYaml11Tag,
  timestampTag,
  mergeTag,
  binaryTag,
  omapTag,
  pairsTag,
  setTag
]);
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
  ...intYaml11Tag,
  checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
  ...floatYaml11Tag,
  checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => /* @__PURE__ */ new Map(),
  addPair: (container, key, value2) => {
    container.set(key, value2);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: (container, key) => container.get(key),
  identify: (data) => data instanceof Map || isPlainObject(data),
  represent: (data) => {
    if (data instanceof Map) return data;
    const map = /* @__PURE__ */ new Map();
    const obj = data;
    for (const key of Object.keys(obj)) map.set(key, obj[key]);
    return map;
  }
});
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index = 0; index < key.length; index++) {
      if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item = key[index];
      if (Array.isArray(item)) return null;
      if (index > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item === null || item === void 0) item = "";
      else if (typeof item === "object") {
        const cls = Object.prototype.toString.call(item);
        if (cls === "[object Object]") item = "[object Object]";
        else if (cls === "[object Uint8Array]") item = "[Binary]";
      }
      const part = String(item);
      if (part.length > remaining) return result + part.slice(0, remaining) + "...";
      result += part;
    }
    return result;
  }
  if (typeof key === "object" && key !== null) {
    const cls = Object.prototype.toString.call(key);
    if (cls === "[object Object]") return "[object Object]";
    if (cls === "[object Uint8Array]") return null;
  }
  return String(key);
}
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value2) => {
    const normalizedKey = normalizeKey(key);
    if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value: value2,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value2;
    return "";
  },
  has: (container, key) => {
    const normalizedKey = normalizeKey(key);
    return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var DEFAULT_SNIPPET_OPTIONS = {
  maxLength: 79,
  indent: 1,
  linesBefore: 3,
  linesAfter: 2
};
function getLine(buffer2, lineStart, lineEnd, position, maxLineLength) {
  let head = "";
  let tail = "";
  const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
  if (position - lineStart > maxHalfLength) {
    head = " ... ";
    lineStart = position - maxHalfLength + head.length;
  }
  if (lineEnd - position > maxHalfLength) {
    tail = " ...";
    lineEnd = position + maxHalfLength - tail.length;
  }
  return {
    str: head + buffer2.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
    pos: position - lineStart + head.length
  };
}
function padStart(string2, max) {
  return " ".repeat(Math.max(max - string2.length, 0)) + string2;
}
function makeSnippet(mark, options) {
  if (!mark.buffer) return null;
  const opts = {
    ...DEFAULT_SNIPPET_OPTIONS,
    ...options
  };
  const re = /\r?\n|\r|\0/g;
  const lineStarts = [0];
  const lineEnds = [];
  let match;
  let foundLineNo = -1;
  while (match = re.exec(mark.buffer)) {
    lineEnds.push(match.index);
    lineStarts.push(match.index + match[0].length);
    if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
  }
  if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
  let result = "";
  const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
  const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
  for (let i = 1; i <= opts.linesBefore; i++) {
    if (foundLineNo - i < 0) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
    result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line2.str}
${result}`;
  }
  const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
  result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}
`;
  result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^
`;
  for (let i = 1; i <= opts.linesAfter; i++) {
    if (foundLineNo + i >= lineEnds.length) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
    result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line2.str}
`;
  }
  return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
  let where = "";
  if (!exception.mark) return exception.reason;
  if (exception.mark.name) where += `in "${exception.mark.name}" `;
  where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
  if (!compact && exception.mark.snippet) where += `

${exception.mark.snippet}`;
  return `${exception.reason} ${where}`;
}
var YAMLException = class YAMLException2 extends Error {
  reason;
  mark;
  /**
  * Optional `mark` contains source snippet data. Usually, use
  * {@link YAMLException.throwAt} instead of passing it directly.
  */
  constructor(reason, mark) {
    super();
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError(this, false);
    if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
  }
  /**
  * Returns the formatted error, omitting the source snippet in compact mode.
  */
  toString(compact) {
    return `${this.name}: ${formatError(this, compact)}`;
  }
  /**
  * Builds a YAMLException with a source snippet and throws it. `source` is
  * the raw input text; `position` is an offset into it.
  */
  static throwAt(source, position, message, filename = "") {
    let line = 0;
    let lineStart = 0;
    for (let index = 0; index < position; index++) {
      const ch = source.charCodeAt(index);
      if (ch === 10) {
        line++;
        lineStart = index + 1;
      } else if (ch === 13) {
        line++;
        if (source.charCodeAt(index + 1) === 10) index++;
        lineStart = index + 1;
      }
    }
    const mark = {
      name: filename,
      buffer: source,
      position,
      line,
      column: position - lineStart
    };
    mark.snippet = makeSnippet(mark);
    throw new YAMLException2(message, mark);
  }
};
var EVENT_ID = {
  DOCUMENT: 1,
  SEQUENCE: 2,
  MAPPING: 3,
  SCALAR: 4,
  ALIAS: 5,
  POP: 6
};
var SCALAR_STYLE = {
  PLAIN: 1,
  SINGLE_QUOTED: 2,
  DOUBLE_QUOTED: 3,
  LITERAL_BLOCK: 4,
  FOLDED_BLOCK: 5
};
var COLLECTION_STYLE = {
  BLOCK: 1,
  FLOW: 2
};
var CHOMPING_MODE = {
  CLIP: 1,
  STRIP: 2,
  KEEP: 3
};
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
  switch (c) {
    case 48:
      return "\0";
    case 97:
      return "\x07";
    case 98:
      return "\b";
    case 116:
      return "	";
    case 9:
      return "	";
    case 110:
      return "\n";
    case 118:
      return "\v";
    case 102:
      return "\f";
    case 114:
      return "\r";
    case 101:
      return "\x1B";
    case 32:
      return " ";
    case 34:
      return '"';
    case 47:
      return "/";
    case 92:
      return "\\";
    case 78:
      return "\x85";
    case 95:
      return "\xA0";
    case 76:
      return "\u2028";
    case 80:
      return "\u2029";
    default:
      return "";
  }
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
  simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
  simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
  if (c <= 65535) return String.fromCharCode(c);
  return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
  if (c >= 48 && c <= 57) return c - 48;
  return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  return 8;
}
function skipFoldedBreaks(input, position, end) {
  let breaks = 0;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10) {
      breaks++;
      position++;
    } else if (ch === 13) {
      breaks++;
      position++;
      if (input.charCodeAt(position) === 10) position++;
    } else if (ch === 32 || ch === 9) position++;
    else break;
  }
  return {
    position,
    breaks
  };
}
function foldedBreaks(count) {
  if (count === 1) return " ";
  return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 39) {
      result += input.slice(captureStart, position) + "'";
      position += 2;
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 92) {
      result += input.slice(captureStart, position);
      position++;
      const escaped = input.charCodeAt(position);
      if (escaped === 10 || escaped === 13) position = skipFoldedBreaks(input, position, end).position;
      else if (escaped < 256 && simpleEscapeCheck[escaped]) {
        result += simpleEscapeMap[escaped];
        position++;
      } else {
        let hexLength = escapedHexLen$1(escaped);
        let hexResult = 0;
        for (; hexLength > 0; hexLength--) {
          position++;
          const digit = fromHexCode$1(input.charCodeAt(position));
          hexResult = (hexResult << 4) + digit;
        }
        result += charFromCodepoint(hexResult);
        position++;
      }
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
  const textIndent = indent < 0 ? 0 : indent;
  const region = input.slice(start, end).replace(/\r\n?/g, "\n");
  const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
  let result = "";
  let didReadContent = false;
  let emptyLines = 0;
  let atMoreIndented = false;
  for (const line of lines) {
    let column = 0;
    while (column < textIndent && line.charCodeAt(column) === 32) column++;
    if (indent < 0 || column >= line.length) {
      emptyLines++;
      continue;
    }
    const content = line.slice(textIndent);
    const first = content.charCodeAt(0);
    if (folded) {
      if (first === 32 || first === 9) {
        atMoreIndented = true;
        result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
      } else if (atMoreIndented) {
        atMoreIndented = false;
        result += "\n".repeat(emptyLines + 1);
      } else if (emptyLines === 0) {
        if (didReadContent) result += " ";
      } else result += "\n".repeat(emptyLines);
    } else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
    result += content;
    didReadContent = true;
    emptyLines = 0;
  }
  if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
  else if (chomping !== CHOMPING_MODE.STRIP) {
    if (didReadContent) result += "\n";
  }
  return result;
}
function getScalarValue(input, scalar) {
  if (scalar.valueStart === NO_RANGE$3) return "";
  const { valueStart, valueEnd } = scalar;
  if (scalar.fast) return input.slice(valueStart, valueEnd);
  switch (scalar.style) {
    case SCALAR_STYLE.SINGLE_QUOTED:
      return getSingleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.DOUBLE_QUOTED:
      return getDoubleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.LITERAL_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
    case SCALAR_STYLE.FOLDED_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
    default:
      return getPlainValue(input, valueStart, valueEnd);
  }
}
var DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
  "!": "!",
  "!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
  filename: "",
  schema: CORE_SCHEMA,
  json: false,
  maxTotalMergeKeys: 1e4,
  maxAliases: -1
};
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
  filename: "",
  maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
  state.events.push({
    type: EVENT_ID.DOCUMENT,
    explicitStart,
    explicitEnd,
    directives: state.directives
  });
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.SEQUENCE,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.MAPPING,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function insertFlowPairMappingEvent(state, snapshot) {
  state.events.splice(snapshot.eventsLength, 0, {
    type: EVENT_ID.MAPPING,
    start: snapshot.position,
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1,
    style: COLLECTION_STYLE.FLOW
  });
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
  state.events.push({
    type: EVENT_ID.SCALAR,
    valueStart,
    valueEnd,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style,
    chomping,
    indent,
    fast
  });
}
function addAliasEvent(state, anchorStart, anchorEnd) {
  state.events.push({
    type: EVENT_ID.ALIAS,
    anchorStart,
    anchorEnd
  });
}
function addPopEvent(state) {
  state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
  addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
  return {
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1
  };
}
function snapshotState(state) {
  return {
    position: state.position,
    line: state.line,
    lineStart: state.lineStart,
    lineIndent: state.lineIndent,
    firstTabInLine: state.firstTabInLine,
    eventsLength: state.events.length
  };
}
function restoreState(state, snapshot) {
  state.position = snapshot.position;
  state.line = snapshot.line;
  state.lineStart = snapshot.lineStart;
  state.lineIndent = snapshot.lineIndent;
  state.firstTabInLine = snapshot.firstTabInLine;
  state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
  YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
  return c === 10 || c === 13;
}
function isWhiteSpace(c) {
  return c === 9 || c === 32;
}
function isWsOrEol(c) {
  return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
  return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
  return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
  return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
  if (c >= 48 && c <= 57) return c - 48;
  const lc = c | 32;
  if (lc >= 97 && lc <= 102) return lc - 97 + 10;
  return -1;
}
function escapedHexLen(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  if (c === 85) return 8;
  return 0;
}
function isSimpleEscape(c) {
  return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
  if (state.input.charCodeAt(state.position) === 10) state.position++;
  else {
    state.position++;
    if (state.input.charCodeAt(state.position) === 10) state.position++;
  }
  state.line++;
  state.lineStart = state.position;
  state.lineIndent = 0;
  state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
  let lineBreaks = 0;
  let ch = state.input.charCodeAt(state.position);
  let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
  while (ch !== 0) {
    while (isWhiteSpace(ch)) {
      hasSeparation = true;
      if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
      ch = state.input.charCodeAt(++state.position);
    }
    if (allowComments && hasSeparation && ch === 35) do
      ch = state.input.charCodeAt(++state.position);
    while (!isEol(ch) && ch !== 0);
    if (!isEol(ch)) break;
    consumeLineBreak(state);
    lineBreaks++;
    hasSeparation = true;
    ch = state.input.charCodeAt(state.position);
    while (ch === 32) {
      state.lineIndent++;
      ch = state.input.charCodeAt(++state.position);
    }
  }
  return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
  const ch = state.input.charCodeAt(position);
  if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
    const following = state.input.charCodeAt(position + 3);
    return following === 0 || isWsOrEol(following);
  }
  return false;
}
function skipByteOrderMark(state) {
  if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
    state.position++;
    state.lineStart = state.position;
  }
}
function testDocumentBoundary(state) {
  if (state.position !== state.lineStart) return false;
  if (testDocumentSeparator(state)) return true;
  if (state.input.charCodeAt(state.position) !== 65279) return false;
  const snapshot = snapshotState(state);
  skipByteOrderMark(state);
  skipSeparationSpace(state, true);
  const ch = state.input.charCodeAt(state.position);
  const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
  restoreState(state, snapshot);
  return result;
}
function skipUntilLineEnd(state) {
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
  const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
  if (match !== null) {
    state.position = start + match.index + match[0].length - 1;
    throwError(state, "the stream contains non-printable characters");
  }
}
function readTagProperty(state, props, inFlow) {
  if (state.input.charCodeAt(state.position) !== 33) return false;
  if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
  const start = state.position;
  let isVerbatim = false;
  let isNamed = false;
  let tagHandle = "!";
  let ch = state.input.charCodeAt(++state.position);
  if (ch === 60) {
    isVerbatim = true;
    ch = state.input.charCodeAt(++state.position);
  } else if (ch === 33) {
    isNamed = true;
    tagHandle = "!!";
    ch = state.input.charCodeAt(++state.position);
  }
  let suffixStart = state.position;
  let tagName;
  if (isVerbatim) {
    while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
    if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
    tagName = state.input.slice(suffixStart, state.position);
    state.position++;
  } else {
    while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
      if (ch === 33) {
        if (!isNamed) {
          tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
          if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
          isNamed = true;
          suffixStart = state.position + 1;
        } else throwError(state, "tag suffix cannot contain exclamation marks");
      }
      ch = state.input.charCodeAt(++state.position);
    }
    tagName = state.input.slice(suffixStart, state.position);
    if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
  }
  if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
  if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
  props.tagStart = start;
  props.tagEnd = state.position;
  return true;
}
function readAnchorProperty(state, props) {
  if (state.input.charCodeAt(state.position) !== 38) return false;
  if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
  props.anchorStart = start;
  props.anchorEnd = state.position;
  return true;
}
function readAlias(state, props) {
  if (state.input.charCodeAt(state.position) !== 42) return false;
  if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
  addAliasEvent(state, start, state.position);
  return true;
}
function readFlowScalarBreak(state, nodeIndent) {
  skipSeparationSpace(state, false);
  if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 39) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 39) {
      if (state.input.charCodeAt(state.position + 1) === 39) {
        simple = false;
        state.position += 2;
        continue;
      }
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 34) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 34) {
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (ch === 92) {
      simple = false;
      const escapeStart = state.position;
      const escaped = state.input.charCodeAt(++state.position);
      if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
      else if (isSimpleEscape(escaped)) state.position++;
      else {
        let hexLength = escapedHexLen(escaped);
        let codePoint = 0;
        if (hexLength === 0) throwError(state, "unknown escape sequence");
        while (hexLength-- > 0) {
          state.position++;
          const digit = fromHexCode(state.input.charCodeAt(state.position));
          if (digit < 0) throwError(state, "expected hexadecimal character");
          codePoint = codePoint * 16 + digit;
        }
        if (codePoint > 1114111) {
          state.position = escapeStart;
          throwError(state, "expected a valid Unicode code point");
        }
        state.position++;
      }
    } else if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  let chomping = CHOMPING_MODE.CLIP;
  let indent = -1;
  let detectedIndent = false;
  if (ch !== 124 && ch !== 62) return false;
  const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    const current = state.input.charCodeAt(state.position);
    const digit = fromDecimalCode(current);
    if (current === 43 || current === 45) {
      if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
      chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
      state.position++;
    } else if (digit >= 0) {
      if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
      if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
      indent = parentIndent + digit - 1;
      detectedIndent = true;
      state.position++;
    } else break;
  }
  let hadWhitespace = false;
  while (isWhiteSpace(state.input.charCodeAt(state.position))) {
    hadWhitespace = true;
    state.position++;
  }
  if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
  let contentIndent = detectedIndent ? indent : -1;
  let maxLeadingIndent = 0;
  const valueStart = state.position;
  let valueEnd = state.position;
  while (state.input.charCodeAt(state.position) !== 0) {
    const linePosition = state.position;
    let column = 0;
    while (state.input.charCodeAt(linePosition + column) === 32) column++;
    const first = state.input.charCodeAt(linePosition + column);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column > contentIndent) valueEnd = linePosition + column;
      } else if (column > 0) valueEnd = linePosition + column;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column < parentIndent) {
        state.position = linePosition + column;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column >= parentIndent && column < maxLeadingIndent) {
        state.position = linePosition + column;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column < requiredIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    skipUntilLineEnd(state);
    valueEnd = state.position;
    if (isEol(state.input.charCodeAt(state.position))) {
      consumeLineBreak(state);
      valueEnd = state.position;
    }
  }
  checkPrintable(state, valueStart, valueEnd);
  addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
  return true;
}
function canStartPlainScalar(state, nodeContext) {
  const ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
  if (ch === 63 || ch === 45) {
    const following = state.input.charCodeAt(state.position + 1);
    if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
  }
  return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
  if (!canStartPlainScalar(state, nodeContext)) return false;
  const start = state.position;
  let end = state.position;
  let ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  let multiline = false;
  while (ch !== 0) {
    if (testDocumentBoundary(state)) break;
    if (ch === 58) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
    } else if (ch === 35) {
      if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
    } else if (inFlow && isFlowIndicator(ch)) break;
    else if (isEol(ch)) {
      const savedPosition = state.position;
      const savedLine = state.line;
      const savedLineStart = state.lineStart;
      const savedLineIndent = state.lineIndent;
      skipSeparationSpace(state, false);
      if (state.lineIndent >= nodeIndent) {
        multiline = true;
        ch = state.input.charCodeAt(state.position);
        continue;
      }
      state.position = savedPosition;
      state.line = savedLine;
      state.lineStart = savedLineStart;
      state.lineIndent = savedLineIndent;
      break;
    }
    if (!isWhiteSpace(ch)) end = state.position + 1;
    ch = state.input.charCodeAt(++state.position);
  }
  if (end === start) return false;
  checkPrintable(state, start, end);
  addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
  return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
  const startLine = state.line;
  skipSeparationSpace(state, true);
  if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  const isMapping = ch === 123;
  const start = state.position;
  let readNext = true;
  if (ch !== 91 && ch !== 123) return false;
  const terminator = isMapping ? 125 : 93;
  if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    skipFlowSeparationSpace(state, nodeIndent);
    let ch2 = state.input.charCodeAt(state.position);
    if (ch2 === terminator) {
      state.position++;
      addPopEvent(state);
      return true;
    } else if (!readNext) throwError(state, "missed comma between flow collection entries");
    else if (ch2 === 44) throwError(state, "expected the node content, but found ','");
    let isPair = false;
    let isExplicitPair = false;
    if (ch2 === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
      isPair = isExplicitPair = true;
      state.position += 1;
      skipFlowSeparationSpace(state, nodeIndent);
    }
    const entryLine = state.line;
    const entryStart = snapshotState(state);
    const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
    skipFlowSeparationSpace(state, nodeIndent);
    ch2 = state.input.charCodeAt(state.position);
    if ((isMapping || isExplicitPair || state.line === entryLine) && ch2 === 58) {
      isPair = true;
      state.position++;
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) {
        insertFlowPairMappingEvent(state, entryStart);
        if (!keyWasRead) addEmptyScalarEvent(state);
      } else if (!keyWasRead) addEmptyScalarEvent(state);
      if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) addPopEvent(state);
    } else if (isMapping && isPair) {
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
    } else if (isMapping) addEmptyScalarEvent(state);
    else if (isPair) {
      insertFlowPairMappingEvent(state, entryStart);
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
      addPopEvent(state);
    }
    ch2 = state.input.charCodeAt(state.position);
    if (ch2 === 44) {
      readNext = true;
      state.position++;
    } else readNext = false;
  }
  throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
  if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
  addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
  while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
    if (state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const entryLine = state.line;
    state.position++;
    const hadBreak = skipSeparationSpace(state, true) > 0;
    if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
    if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
    else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
    skipSeparationSpace(state, true);
    if (state.lineIndent < nodeIndent || state.position >= state.length) break;
    if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
    if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
  }
  addPopEvent(state);
  return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
  let atExplicitKey = false;
  let detected = false;
  let mappingOpened = false;
  let pendingExplicitKey = false;
  if (state.firstTabInLine !== -1) return false;
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0) {
    if (!atExplicitKey && state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const following = state.input.charCodeAt(state.position + 1);
    const entryLine = state.line;
    if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
      if (!mappingOpened) {
        addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
        mappingOpened = true;
      }
      if (ch === 63) {
        if (atExplicitKey) addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = true;
      } else if (atExplicitKey) atExplicitKey = false;
      else {
        addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = false;
      }
      state.position += 1;
      pendingExplicitKey = true;
    } else {
      if (atExplicitKey) {
        addEmptyScalarEvent(state);
        atExplicitKey = false;
      }
      const beforeKey = snapshotState(state);
      if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
      if (state.line === entryLine) {
        ch = state.input.charCodeAt(state.position);
        while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
        if (ch === 58) {
          ch = state.input.charCodeAt(++state.position);
          if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
          if (!mappingOpened) {
            state.events.splice(beforeKey.eventsLength, 0, {
              type: EVENT_ID.MAPPING,
              start: beforeKey.position,
              anchorStart: props.anchorStart,
              anchorEnd: props.anchorEnd,
              tagStart: props.tagStart,
              tagEnd: props.tagEnd,
              style: COLLECTION_STYLE.BLOCK
            });
            mappingOpened = true;
          }
          detected = true;
          atExplicitKey = false;
          pendingExplicitKey = false;
        } else if (detected) throwError(state, "expected ':' after a mapping key");
        else {
          if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
            restoreState(state, beforeKey);
            return false;
          }
          return true;
        }
      } else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
      else {
        if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
          restoreState(state, beforeKey);
          return false;
        }
        return true;
      }
    }
    if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
    if (!atExplicitKey) {
      if (pendingExplicitKey) {
        addEmptyScalarEvent(state);
        pendingExplicitKey = false;
      }
    }
    skipSeparationSpace(state, true);
    ch = state.input.charCodeAt(state.position);
    if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
    else if (state.lineIndent < nodeIndent) break;
  }
  if (!detected) return false;
  if (atExplicitKey) addEmptyScalarEvent(state);
  if (mappingOpened) addPopEvent(state);
  return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
  if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
  state.depth++;
  let indentStatus = 1;
  let atNewLine = false;
  let hasContent = false;
  let propertyStart = null;
  const props = emptyProperties();
  let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
  let allowBlockCollections = allowBlockScalars;
  const allowBlockStyles = allowBlockScalars;
  if (allowToSeek && skipSeparationSpace(state, true)) {
    atNewLine = true;
    if (state.lineIndent > parentIndent) indentStatus = 1;
    else if (state.lineIndent === parentIndent) indentStatus = 0;
    else indentStatus = -1;
  }
  if (indentStatus === 1) while (true) {
    const ch = state.input.charCodeAt(state.position);
    if (ch !== 33 && ch !== 38) break;
    if (atNewLine && indentStatus !== 1) break;
    if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
      const fallbackState = snapshotState(state);
      const flowIndent = parentIndent + 1;
      if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
        state.depth--;
        return true;
      }
      restoreState(state, fallbackState);
    }
    if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
    const propertyState = snapshotState(state);
    if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
    if (propertyStart === null) propertyStart = propertyState;
    if (skipSeparationSpace(state, true)) {
      atNewLine = true;
      allowBlockCollections = allowBlockStyles;
      if (state.lineIndent > parentIndent) indentStatus = 1;
      else if (state.lineIndent === parentIndent) indentStatus = 0;
      else indentStatus = -1;
    } else allowBlockCollections = false;
  }
  if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
  if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
    const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
    const blockIndent = state.position - state.lineStart;
    if (indentStatus === 1) {
      if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
      else {
        const ch = state.input.charCodeAt(state.position);
        if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
          const fallbackState = snapshotState(state);
          const propertyIndent = propertyStart.position - propertyStart.lineStart;
          restoreState(state, propertyStart);
          if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
          else restoreState(state, fallbackState);
        }
        if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
      }
    } else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
  }
  allowBlockScalars = allowBlockScalars && !hasContent;
  if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
    addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
    hasContent = true;
  }
  state.depth--;
  return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
  if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
  state.position++;
  const nameStart = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
  const name2 = state.input.slice(nameStart, state.position);
  const args = [];
  if (name2.length === 0) throwError(state, "directive name must not be less than one character in length");
  while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
    while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
    if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
    const start = state.position;
    while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
    args.push(state.input.slice(start, state.position));
  }
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  if (name2 === "YAML") {
    if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
    if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
    const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
    if (match === null) throwError(state, "ill-formed argument of the YAML directive");
    if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
    state.directives.push({
      kind: "yaml",
      version: args[0]
    });
  } else if (name2 === "TAG") {
    if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
    const [handle, prefix] = args;
    if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
    if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
    if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
    state.tagHandlers[handle] = prefix;
    state.directives.push({
      kind: "tag",
      handle,
      prefix
    });
  }
  return true;
}
function readDocument(state) {
  state.directives = [];
  state.tagHandlers = /* @__PURE__ */ Object.create(null);
  let hasDirectives = false;
  skipSeparationSpace(state, true);
  while (readDirective(state)) {
    hasDirectives = true;
    skipSeparationSpace(state, true);
  }
  let explicitStart = false;
  let explicitEnd = false;
  let allowCompact = true;
  if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
    explicitStart = true;
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    allowCompact = state.line > markerLine;
  } else if (hasDirectives) throwError(state, "directives end mark is expected");
  const documentEventIndex = state.events.length;
  if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    return;
  }
  addDocumentEvent(state, explicitStart, false);
  if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
  skipSeparationSpace(state, true);
  if (state.position === state.lineStart && testDocumentSeparator(state)) {
    explicitEnd = state.input.charCodeAt(state.position) === 46;
    if (explicitEnd) {
      const markerLine = state.line;
      state.position += 3;
      skipSeparationSpace(state, true);
      if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    }
  }
  const documentEvent = state.events[documentEventIndex];
  if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
  addPopEvent(state);
  if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
  const length = input.length;
  const state = {
    ...DEFAULT_PARSER_OPTIONS,
    ...options,
    input: `${input}\0`,
    length,
    position: 0,
    line: 0,
    lineStart: 0,
    lineIndent: 0,
    firstTabInLine: -1,
    depth: 0,
    directives: [],
    tagHandlers: /* @__PURE__ */ Object.create(null),
    events: []
  };
  const nullpos = input.indexOf("\0");
  if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", state.filename);
  while (state.position < state.length) {
    skipByteOrderMark(state);
    skipSeparationSpace(state, true);
    if (state.position >= state.length) break;
    const documentStart = state.position;
    readDocument(state);
    if (state.position === documentStart)
      throwError(state, "can not read a document");
  }
  return state.events;
}
var DEFAULT_LOAD_OPTIONS = {
  ...DEFAULT_PARSER_OPTIONS,
  ...DEFAULT_CONSTRUCTOR_OPTIONS
};
function hasBit(mask, bit) {
  return (mask & 1 << bit) !== 0;
}
var DEFAULT_SCALAR_STYLE_RULES = {
  applyQuoteFlowKeysOption,
  doubleQuoteForInvisibles,
  doubleQuoteWhitespaceOnly,
  applyForceQuotesOption,
  tryLongOrMultilineAsBlock,
  forbidRootBlockScalarWithIndentIndicator,
  quoteInvalidPlain,
  fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
  if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
  if (!layout.presenterOptions.quoteFlowKeys) return;
  if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
  layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
  if (!layout.presenterOptions.forceQuotes) return;
  if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
  if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
  if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
  const value2 = layout.node.value;
  const multiline = value2.indexOf("\n") !== -1;
  if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
  let position = 0;
  let shouldFold = false;
  while (position <= value2.length) {
    let lineEnd = value2.length;
    const nextLineBreak = value2.indexOf("\n", position);
    if (nextLineBreak !== -1) lineEnd = nextLineBreak;
    const line = value2.slice(position, lineEnd);
    if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
    if (nextLineBreak === -1) break;
    position = nextLineBreak + 1;
  }
  if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
  if (layout.parent !== null) return;
  if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
  if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var DEFAULT_PRESENTER_OPTIONS = {
  indent: 2,
  seqNoIndent: false,
  seqInlineFirst: true,
  lineWidth: 80,
  flowBracketPadding: false,
  flowSkipCommaSpace: false,
  flowSkipColonSpace: false,
  quoteFlowKeys: false,
  quoteStyle: "single",
  forceQuotes: false,
  scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name2) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name2)),
  tagBeforeAnchor: false
};
var DEFAULT_DUMP_OPTIONS = {
  ...DEFAULT_PRESENTER_OPTIONS,
  schema: DUMP_SCHEMA,
  skipInvalid: false,
  noRefs: false,
  flowLevel: -1,
  sortKeys: false,
  transform: () => {
  }
};
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
var EVENT_MAPPING = EVENT_ID.MAPPING;
var EVENT_SCALAR = EVENT_ID.SCALAR;
var EVENT_ALIAS = EVENT_ID.ALIAS;
var EVENT_POP = EVENT_ID.POP;
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;

// src/manifest/yaml/tree.ts
var SCALAR_STYLES = {
  [SCALAR_STYLE.PLAIN]: "plain",
  [SCALAR_STYLE.SINGLE_QUOTED]: "quoted",
  [SCALAR_STYLE.DOUBLE_QUOTED]: "quoted",
  [SCALAR_STYLE.LITERAL_BLOCK]: "literal",
  [SCALAR_STYLE.FOLDED_BLOCK]: "folded"
};
var YamlTree = class {
  constructor(text2, file, problems) {
    this.text = text2;
    this.file = file;
    this.problems = problems;
    for (let at = text2.indexOf("\n"); at >= 0; at = text2.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
    this.events = this.parse();
    if (this.events.length === 0) throw new OracleError({ file, message: "the manifest is empty" });
    this.root = this.node();
    if (this.next + 1 < this.events.length)
      this.refuse(this.offset, 'a manifest is one YAML document: remove the "---" after this');
    this.events = [];
  }
  text;
  file;
  problems;
  root;
  lineStarts = [0];
  anchors = /* @__PURE__ */ new Map();
  events;
  next = 1;
  offset = 0;
  locate(offset) {
    return { file: this.file, line: lastAtMost(this.lineStarts, offset) + 1 };
  }
  refuse(offset, message) {
    throw new OracleError({ ...this.locate(offset), message });
  }
  parse() {
    try {
      return parseEvents(this.text, { maxDepth: LIMITS.manifestNesting });
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const { position = 0, line = 0 } = error.mark ?? {};
      return this.refuse(
        position,
        explainSyntax(error.reason, this.text.slice(this.lineStarts[line], this.lineStarts[line + 1]))
      );
    }
  }
  node() {
    const event = this.events[this.next++];
    if (event.type === EVENT_ID.ALIAS) return this.alias(event);
    if (event.tagStart >= 0)
      this.refuse(event.tagStart, 'a manifest takes no YAML tags: remove this "!", or quote the text');
    const node = event.type === EVENT_ID.SCALAR ? this.scalar(event) : this.collection(event);
    if (event.anchorStart >= 0) this.anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), node);
    return node;
  }
  alias({ anchorStart, anchorEnd }) {
    const name2 = this.text.slice(anchorStart, anchorEnd);
    const anchored = this.anchors.get(name2) ?? this.refuse(anchorStart, `no anchor ${quote(`&${name2}`)} ends before this alias`);
    this.offset = anchorEnd;
    return { ...anchored, start: anchorStart - 1, end: anchorEnd, style: "alias", key: void 0, anchored };
  }
  scalar(event) {
    const { valueStart: start, valueEnd: end } = event;
    if (start < 0) return { value: null, start: this.offset, end: this.offset, style: "plain", size: 1 };
    this.offset = end;
    return {
      value: getScalarValue(this.text, event),
      start,
      end,
      style: SCALAR_STYLES[event.style],
      size: end - start + 1
    };
  }
  collection(event) {
    const { start } = event;
    const children = [];
    let size = 1;
    this.offset = start + 1;
    while (this.events[this.next].type !== EVENT_ID.POP) {
      const child = this.node();
      children.push(child);
      size += child.size;
      if (size > LIMITS.expandedManifestBytes) {
        this.refuse(
          child.start,
          `aliases expand the manifest past the limit of ${formatBytes(LIMITS.expandedManifestBytes)}`
        );
      }
    }
    this.next++;
    const style = event.style === COLLECTION_STYLE.FLOW ? "flow" : "block";
    const end = this.offset;
    if (event.type === EVENT_ID.SEQUENCE)
      return { value: children.map(({ value: value3 }) => value3), start, end, style, size, items: children };
    const entries = this.entries(children);
    const value2 = {};
    for (const [name2, entry] of entries) value2[name2] = entry.value;
    return { value: value2, start, end, style, size, entries };
  }
  entries(keysAndValues) {
    const entries = /* @__PURE__ */ new Map();
    for (let index = 0; index < keysAndValues.length; index += 2) {
      const key = keysAndValues[index];
      const entry = keysAndValues[index + 1];
      entry.key = key;
      if (typeof key.value !== "string" || key.value === "__proto__") this.refuse(key.start, "this cannot be a key");
      if (entries.has(key.value))
        this.problems.add(this.locate(key.start), `the key ${quote(key.value)} is given twice`);
      else entries.set(key.value, entry);
    }
    const merge = entries.get("<<");
    if (!merge) return entries;
    entries.delete("<<");
    const merged = /* @__PURE__ */ new Map();
    for (const other of merge.items ?? [merge]) {
      for (const [name2, entry] of other.entries ?? this.refuse(merge.start, '"<<" merges mappings only')) {
        if (!merged.has(name2)) merged.set(name2, entry);
      }
    }
    return new Map([...merged, ...entries]);
  }
};
function explainSyntax(reason, line) {
  if (reason.includes("maxDepth")) return `the manifest is nested more than ${LIMITS.manifestNesting} deep`;
  if (/^ *\t/.test(line)) return "this line is indented with a tab: YAML needs spaces";
  const hint = /^[\s-]*body:.*:/.test(line) ? '. Write a body that has a colon under "body: |", on lines of its own' : "";
  return `this is not valid YAML: ${reason}${hint}`;
}

// src/manifest/manifest.ts
var topLevelSchema = manifestSchema(unknown());
async function loadManifest(source, manifestPath, options) {
  return casesOf((await loadProbes(source, manifestPath, options)).probes);
}
async function loadProbes(source, manifestPath, { trustBody = false } = {}) {
  const file = source.display(manifestPath);
  const problems = new Problems();
  const tree = new YamlTree(decodeText(await source.read(manifestPath, LIMITS.manifestBytes), file), file, problems);
  const root = new Site(tree, tree.root, problems);
  refuseNewerFormat(root.at("version"));
  const top = new Section(root, topLevelSchema, "the manifest");
  if (!tree.root.entries) problems.throwIfAny();
  const files = new ManifestFiles(source, manifestPath);
  const probes = await loadEach(root.at("probes"), { files, trustBody, modeSets: () => top.get("modes") ?? {} });
  files.close();
  problems.throwIfAny();
  return { probes, tree };
}
function casesOf(probes) {
  return probes.flatMap(({ cases, extra: plan }) => {
    const extra = plan.make();
    return cases.map((testCase) => ({ ...testCase, extra }));
  });
}
function refuseNewerFormat(site) {
  const { value: value2 } = site.node;
  if (typeof value2 === "string" && /^\d{1,9}$/.test(value2) && Number(value2) > MANIFEST_VERSION) {
    site.refuse(`this manifest is of version ${value2}, and this hw-oracle reads version ${MANIFEST_VERSION}: update it`);
  }
}
async function loadEach(list2, context) {
  const probes = [];
  const totals = new Totals();
  for (const { section, axes } of outlineProbes(list2, context)) {
    const probe = await section.site.attemptAsync(() => loadProbe(section, axes, context));
    if (!probe) continue;
    probes.push(probe);
    const excess = totals.add(probe);
    if (excess) {
      section.site.complain(excess);
      break;
    }
  }
  return probes;
}
function outlineProbes(list2, { modeSets }) {
  const ids = /* @__PURE__ */ new Map();
  let cases = 0;
  return (list2.node.items ?? []).map((_, index) => {
    const site = list2.at(index);
    const section = new Section(site, probeSchema, "a probe");
    site.attempt(() => claimId(section.get("id"), site.at("id"), ids));
    const axes = site.attempt(() => parseSweep(section, modeSets));
    cases += countPoints(axes ?? []);
    if (cases > LIMITS.cases)
      site.refuse(`with this probe, the manifest is over the limit of ${formatCount(LIMITS.cases)} cases`);
    return { section, axes };
  });
}
function claimId(id, site, claimed) {
  if (/^(?:run|check)$/i.test(id)) site.refuse(`the id "${id}" is reserved, for ${id.toLowerCase()}.json`);
  if (/^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(id)) site.refuse(`the id "${id}" is reserved on Windows`);
  const earlier = claimed.get(id.toLowerCase());
  if (earlier) {
    const remark = earlier.node.value === id ? "" : ": ids name files, so they must differ by more than case";
    site.refuse(`the id "${id}" is already used on line ${earlier.location.line}${remark}`);
  }
  claimed.set(id.toLowerCase(), site);
}

export {
  locateManifest,
  applyingExpectation,
  coversPoint,
  checkExpectations,
  isRow,
  YamlTree,
  loadManifest,
  loadProbes,
  casesOf
};
