import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CLOSING,
  indexText,
  openObject,
  reportFields
} from "./chunk-WBAUIHJ3.js";
import {
  tryLock
} from "./chunk-RZ6NJ43L.js";
import {
  INDEX_FILE,
  PAGE_FILE,
  isCaseName,
  reportFileName
} from "./chunk-I3GQZJWF.js";
import {
  BASE_INPUT_WORDS
} from "./chunk-7N7GJXID.js";
import {
  MARK_NAMES,
  hasMark,
  isExact
} from "./chunk-AKXTBTJJ.js";
import {
  OracleError,
  fileError
} from "./chunk-CTRFZ2RZ.js";

// src/common/files.ts
import fs from "node:fs";
import path from "node:path";
function isSameFile(first, second) {
  const [a, b] = [first, second].map((file) => fs.existsSync(file) ? fs.statSync(file, { bigint: true }) : void 0);
  if (!a || !b || !(a.isFile() || a.isDirectory())) return false;
  return a.ino === 0n ? fs.realpathSync.native(first) === fs.realpathSync.native(second) : a.ino === b.ino && a.dev === b.dev;
}
function refuseToOverwrite(output, inputs) {
  if (output === void 0 || !fs.existsSync(output)) return;
  const real = fs.realpathSync(output);
  const inRun = (input) => /\.json$/i.test(real) && isSameFile(path.dirname(real), input);
  const lost = inputs.find((input) => input !== void 0 && (isSameFile(output, input) || inRun(input)));
  if (lost !== void 0)
    throw new OracleError({
      file: output,
      message: `writing here would overwrite the input ${lost}: choose another --out`
    });
}
function writeChunks(file, chunks) {
  const descriptor = fs.openSync(file, "w");
  try {
    for (const chunk of chunks) fs.writeFileSync(descriptor, chunk);
  } finally {
    fs.closeSync(descriptor);
  }
}

// src/report/write-run.ts
import { existsSync } from "node:fs";
import path3 from "node:path";

// src/report/run-folder.ts
import fs2 from "node:fs";
import path2 from "node:path";
import { setTimeout } from "node:timers/promises";
var LONGEST_PAUSE_MS = 2e3;
var RETRY_MS = 20;
var DESKTOP_LITTER = [".DS_Store", "Thumbs.db", "desktop.ini"];
async function claimFolder(name) {
  fs2.mkdirSync(path2.dirname(path2.resolve(name)), { recursive: true });
  const folder = realPath(path2.resolve(name));
  const refuse = (message) => new OracleError({ file: name, message });
  const stats = fs2.statSync(folder, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw refuse("is a file, and a run needs a folder");
  if (stats && (folder === fs2.realpathSync(".") || stats.dev !== fs2.statSync(path2.dirname(folder)).dev))
    throw refuse(
      `is the current folder or a mount point, and a run replaces its folder: name one inside it, such as ${path2.join(name, "run")}`
    );
  await alone(folder, () => {
    clearLeftovers(folder);
    const [stranger] = fs2.existsSync(folder) ? strangersIn(folder) : [];
    if (stranger) throw refuse(`holds "${stranger}", which is no part of an earlier run: name a new or empty folder`);
  });
  return folder;
}
function realPath(folder) {
  const parent = fs2.realpathSync(path2.dirname(folder));
  const named = path2.join(parent, path2.basename(folder));
  if (!fs2.lstatSync(named, { throwIfNoEntry: false })?.isSymbolicLink()) return named;
  return realPath(path2.resolve(parent, fs2.readlinkSync(named)));
}
async function alone(folder, change) {
  const release = tryLock(`${hiddenPrefix(folder)}turn`);
  if (!release) {
    await setTimeout(RETRY_MS);
    return alone(folder, change);
  }
  try {
    change();
  } finally {
    release();
  }
}
function makeStagingFolder(folder) {
  const staging = `${hiddenPrefix(folder)}${process.pid}-${process.hrtime.bigint()}.new`;
  fs2.mkdirSync(staging);
  return staging;
}
async function swapIn(staging, folder) {
  const earlier = staging.replace(/new$/, "old");
  await alone(folder, () => {
    if (!fs2.existsSync(folder)) return rename(staging, folder);
    rename(folder, earlier);
    try {
      rename(staging, folder);
    } catch (error) {
      rename(earlier, folder);
      throw error;
    }
    for (const name of strangersIn(earlier)) {
      const taken = fs2.existsSync(path2.join(folder, name));
      fs2.renameSync(path2.join(earlier, name), path2.join(folder, taken ? `${name}.kept` : name));
    }
  });
  removeFolder(earlier);
}
function rename(from, to, pause = 10) {
  try {
    fs2.renameSync(from, to);
  } catch (error) {
    if (pause > LONGEST_PAUSE_MS || !["EPERM", "EBUSY"].includes(error.code ?? ""))
      throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    rename(from, to, 2 * pause);
  }
}
function removeFolder(folder) {
  fs2.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
function hiddenPrefix(folder) {
  return path2.join(path2.dirname(folder), `.${path2.basename(folder)}.hw-oracle-`);
}
function clearLeftovers(folder) {
  const prefix = hiddenPrefix(folder);
  for (const name of fs2.readdirSync(path2.dirname(folder))) {
    const leftover = path2.join(path2.dirname(folder), name);
    const match = leftover.startsWith(prefix) && /^(\d+)-\d+\.(new|old)$/.exec(leftover.slice(prefix.length));
    if (!match || isAlive(Number(match[1]))) continue;
    if (match[2] === "old" && !fs2.existsSync(folder)) fs2.renameSync(leftover, folder);
    else removeFolder(leftover);
  }
}
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}
function strangersIn(folder) {
  const known = /* @__PURE__ */ new Set([...DESKTOP_LITTER, ...filesOfRun(folder)]);
  return fs2.readdirSync(folder).filter((name) => !known.has(name));
}
function filesOfRun(folder) {
  try {
    const text = new TextDecoder().decode(fs2.readFileSync(path2.join(folder, INDEX_FILE)));
    const index = JSON.parse(text);
    if (index.hardware_executed === void 0) return [];
    return [INDEX_FILE, PAGE_FILE, ...index.cases.map(({ name }) => reportFileName(name))];
  } catch {
    return [];
  }
}

// src/report/write-report.ts
import { setImmediate } from "node:timers/promises";

// src/report/json/row-encoder.ts
function mostRowBytes({ inputs, outputs }) {
  return 128 + 11 * inputs.width + (11 + 3 * MARK_NAMES.length) * outputs.width;
}
var COMMA = 44;
function literal(text) {
  const words = new Uint32Array(Math.ceil(text.length / 4));
  Buffer.from(words.buffer).write(text, "latin1");
  return { words, length: text.length };
}
var PAIRS = Array.from({ length: 100 }, (_, pair) => String(pair).padStart(2, "0"));
var DIGITS = literal(PAIRS.map((upper) => upper + PAIRS.join(upper)).join("")).words;
var INPUT = literal('\n    {"input":[');
var MORE_INPUT = literal('],"more_input":[');
var OUTPUT = literal('],"output":[');
var MARK_KEYS = MARK_NAMES.map((name) => literal(`],"${name}":[`));
var [END] = literal("]},").words;
function putOpening(view, at, { width, words }, row, inputWords) {
  const input = row * width;
  at = putWords(view, putLiteral(view, at, INPUT), words, input, input + inputWords);
  if (width > inputWords)
    at = putWords(view, putLiteral(view, at, MORE_INPUT), words, input + inputWords, input + width);
  return putLiteral(view, at, OUTPUT);
}
var Openings = class _Openings {
  constructor(inputs, inputWords) {
    this.inputs = inputs;
    this.inputWords = inputWords;
    this.stride = _Openings.strideFor(inputs.width);
    this.texts = new Float64Array(inputs.count * this.stride);
    this.lengths = new Uint16Array(inputs.count);
  }
  inputs;
  inputWords;
  /** Copied eight bytes at a time. No ASCII text reads as a NaN, whose bits might change. */
  texts;
  lengths;
  stride;
  made = 0;
  static bytesFor({ count, width }) {
    return count * 8 * _Openings.strideFor(width);
  }
  static strideFor(width) {
    return Math.ceil(
      (INPUT.length + (width > BASE_INPUT_WORDS ? MORE_INPUT.length : 0) + OUTPUT.length + 11 * width) / 8
    );
  }
  /** Makes up to so many more, and says whether any are left. None may be left before the first `putRows`. */
  make(rows) {
    const { inputs, inputWords, lengths, stride } = this;
    const view = new DataView(this.texts.buffer);
    const end = Math.min(this.made + rows, inputs.count);
    for (let row = this.made, at = 8 * stride * row; row < end; row++, at += 8 * stride)
      lengths[row] = putOpening(view, at, inputs, row, inputWords) - at;
    return (this.made = end) < inputs.count;
  }
  /**
   * The plain `putRows` again, since one loop for both makes a sweep slower. It takes no report, since V8 would start
   * over whenever a report's shape changes.
   */
  putRows(view, at, words, width, marked, first, end) {
    const { texts, lengths, stride } = this;
    for (let row = first, from = first * stride; row < end; row++) {
      for (let to = at, last = from + stride; from < last; to += 8) view.setFloat64(to, texts[from++], true);
      at = putWords(view, at + lengths[row], words, row * width, (row + 1) * width);
      if (marked) at = putMarks(view, at, marked, row);
      view.setUint32(at, END, true);
      at += 3;
    }
    return at;
  }
};
function putRows(view, at, report, inputWords, first, end) {
  const { inputs, marks } = report;
  const { width, words } = report.outputs;
  for (let row = first; row < end; row++) {
    at = putWords(view, putOpening(view, at, inputs, row, inputWords), words, row * width, (row + 1) * width);
    if (marks) at = putMarks(view, at, report, row);
    view.setUint32(at, END, true);
    at += 3;
  }
  return at;
}
function putLiteral(view, at, { words, length }) {
  for (let i = 0; i < words.length; i++) view.setUint32(at + 4 * i, words[i], true);
  return at + length;
}
function putWords(view, at, words, from, to) {
  for (let i = from; i < to; i++) {
    const word = words[i];
    const upper = word / 1e4 >>> 0;
    const top = upper / 1e4 | 0;
    const middle = upper - top * 1e4;
    const low = word - Math.imul(upper, 1e4) | 0;
    const leading = top > 0 ? top : upper > 0 ? middle : low;
    const length = 4 - (leading - 10 >>> 31) - (leading - 100 >>> 31) - (leading - 1e3 >>> 31);
    view.setUint32(at, DIGITS[leading] >>> 32 - 8 * length, true);
    view.setUint32(at += length, DIGITS[middle], true);
    view.setUint32(at += top > 0 ? 4 : 0, DIGITS[low], true);
    view.setUint8(at += upper > 0 ? 4 : 0, COMMA);
    at++;
  }
  return to > from ? at - 1 : at;
}
var markedIndex = new Uint32Array(1);
function putMarks(view, at, results, row) {
  const { width } = results.outputs;
  if (isExact(results, row * width, width)) return at;
  for (let mark = 0; mark < MARK_NAMES.length; mark++) {
    for (let word = 0, start = at; word < width; word++) {
      if (!hasMark(results, row * width + word, MARK_NAMES[mark])) continue;
      if (at === start) at = putLiteral(view, at, MARK_KEYS[mark]);
      else view.setUint8(at++, COMMA);
      markedIndex[0] = word;
      at = putWords(view, at, markedIndex, 0, 1);
    }
  }
  return at;
}

// src/report/write-report.ts
var CHUNK_BYTES = 1 << 18;
var MOST_OPENING_BYTES = 32 << 20;
var ROWS_PER_STEP = 1024;
var OPENINGS_PER_TURN = 256;
var ReportEncoder = class {
  buffer = Buffer.alloc(0);
  latest;
  openings;
  /** For inputs that the next reports will share: gets on with their text, in steps between which other work is done. */
  async anticipate(inputs) {
    if (Openings.bytesFor(inputs) > MOST_OPENING_BYTES) return;
    const openings = this.openings = new Openings(inputs, BASE_INPUT_WORDS);
    do
      await setImmediate();
    while (openings === this.openings && openings.make(OPENINGS_PER_TURN));
  }
  *chunks(report) {
    const { count, width } = report.inputs;
    const fields = reportFields(report);
    const head = openObject(fields, "rows");
    const rowBytes = mostRowBytes(report);
    const inputWords = fields.schema_version === 1 ? BASE_INPUT_WORDS : width;
    const openings = this.openingsOf(report.inputs, inputWords);
    const size = Buffer.byteLength(head) + Math.min(CHUNK_BYTES + ROWS_PER_STEP * rowBytes, count * rowBytes) + CLOSING.length;
    if (this.buffer.length < size) this.buffer = Buffer.allocUnsafeSlow(size + (size >> 3));
    const { buffer } = this;
    const { outputs } = report;
    const marked = report.marks && report;
    const view = new DataView(buffer.buffer);
    let at = buffer.write(head);
    for (let row = 0; row < count; row += ROWS_PER_STEP) {
      if (at >= CHUNK_BYTES) {
        yield buffer.subarray(0, at);
        at = 0;
      }
      const end = Math.min(row + ROWS_PER_STEP, count);
      at = openings ? openings.putRows(view, at, outputs.words, outputs.width, marked, row, end) : putRows(view, at, report, inputWords, row, end);
    }
    if (count > 0) at--;
    yield buffer.subarray(0, at + buffer.write(CLOSING, at));
  }
  /** Unless they were anticipated, only from the second report in turn that has these inputs. */
  openingsOf(inputs, inputWords) {
    if (this.openings?.inputs !== inputs || this.openings.inputWords !== inputWords) {
      const isWorthIt = this.latest?.deref() === inputs && Openings.bytesFor(inputs) <= MOST_OPENING_BYTES;
      this.openings = isWorthIt ? new Openings(inputs, inputWords) : void 0;
      this.latest = new WeakRef(inputs);
    }
    this.openings?.make(inputs.count);
    return this.openings;
  }
};

// src/report/write-run.ts
async function createRunWriter(name) {
  let folder = await attempt(name, () => claimFolder(name));
  const staging = await attempt(name, () => makeStagingFolder(folder));
  const encoder = new ReportEncoder();
  let whole = false;
  return {
    anticipate: (inputs) => void encoder.anticipate(inputs),
    add(caseName, report) {
      if (!isCaseName(caseName)) throw new OracleError(`"${caseName}" cannot name a report's file: rename the probe`);
      try {
        writeChunks(staging + path3.sep + reportFileName(caseName), encoder.chunks(report));
      } catch (error) {
        throw fileError(path3.join(name, reportFileName(caseName)), "write", error);
      }
    },
    finish: (index) => attempt(name, async () => {
      writeChunks(path3.join(staging, INDEX_FILE), [indexText(index)]);
      whole = true;
      try {
        await swapIn(staging, folder);
      } catch (error) {
        if (!existsSync(staging)) throw error;
        throw new OracleError(
          `${fileError(name, "write", error).message}. Until the next run, the results are in ${staging}`,
          "machine"
        );
      }
      return { index, report: async (caseName) => (await import("./read-run-NX7ZGWPK.js")).readCase(folder, index, caseName) };
    }),
    hasEarlierRun: () => existsSync(path3.join(folder, INDEX_FILE)),
    moveBeside: () => attempt(name, async () => folder = await claimBeside(folder)),
    discard: () => attempt(name, () => whole ? void 0 : removeFolder(staging))
  };
}
async function claimBeside(folder, number = 1) {
  try {
    return await claimFolder(`${folder}.partial${number > 1 ? `-${number}` : ""}`);
  } catch (error) {
    if (error instanceof OracleError) return claimBeside(folder, number + 1);
    throw error;
  }
}
async function attempt(folder, write) {
  try {
    return await write();
  } catch (error) {
    throw fileError(folder, "write", error);
  }
}

export {
  refuseToOverwrite,
  putWords,
  createRunWriter
};
