import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BASE_INPUT_WORDS,
  DEFINITION_SHAPE,
  FURTHER_RESULTS,
  INDEX_FILE,
  SCHEMA_VERSION,
  _enum,
  array,
  boolean,
  discriminatedUnion,
  extend,
  isCaseName,
  literal,
  matching,
  nullable,
  object,
  optional,
  partial,
  readDefinition,
  readFurtherResults,
  record,
  refine,
  reportFileName,
  string,
  whole,
  word
} from "./chunk-SPNEZ6RT.js";
import {
  ASSEMBLER_NAMES,
  MODEL_RUNTIMES,
  RUNTIME_NAMES,
  _maxLength,
  deviceKey,
  kindOf,
  modelSetup
} from "./chunk-TTKYDTN6.js";
import {
  MARK_NAMES,
  addMark,
  emptyResults,
  placeResults
} from "./chunk-PSGTVMUA.js";
import {
  modesOf
} from "./chunk-GS4SZ76S.js";
import {
  UNTYPED_INPUTS
} from "./chunk-FUN4INQE.js";
import {
  LIMITS,
  MAX_INPUT_WORDS,
  MAX_OUTPUT_WORDS,
  REGISTER_NAME,
  TYPE_WORDS,
  inputWidth,
  wordsOf
} from "./chunk-CWSQD7AC.js";
import {
  OracleError,
  fileError,
  messageOf
} from "./chunk-BVUPRSOX.js";

// src/report/read-run.ts
import fs2 from "node:fs";
import path from "node:path";

// src/report/json/json-stream.ts
import fs from "node:fs";
var WINDOW_BYTES = 1 << 18;
var SLACK = 4;
var MAX_DEPTH = 32;
var [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');
function isSpace(byte) {
  return byte === 32 || byte === 10 || byte === 13 || byte === 9;
}
var JsonStream = class {
  constructor(path2, file) {
    this.path = path2;
    this.file = file;
    this.size = fs.fstatSync(file).size;
    this.bytes = Buffer.allocUnsafe(Math.min(this.size || WINDOW_BYTES, WINDOW_BYTES) + SLACK);
    this.refill();
    const start = this.bytes.toString("hex", 0, Math.min(3, this.end));
    if (/^(fffe|feff)/.test(start))
      throw this.error("is UTF-16, as PowerShell's > writes: save it as UTF-8, or redirect in cmd.exe");
    if (start === "efbbbf") this.at = 3;
  }
  path;
  file;
  /** The window. A zero byte follows its last, so a scanner needs no check for the end. */
  bytes;
  at = 0;
  end = 0;
  offset = 0;
  /** 0 for a pipe. */
  size;
  /** The next character that is not white space, or '' at the end of the file. */
  peek() {
    do {
      while (isSpace(this.bytes[this.at])) this.at++;
    } while (this.at === this.end && this.refill());
    return this.at === this.end ? "" : String.fromCharCode(this.bytes[this.at]);
  }
  accept(character) {
    if (this.peek() !== character) return false;
    this.at += character.length;
    return true;
  }
  /** '' expects the end of the file. */
  expect(character, wanted = `"${character}"`) {
    if (this.accept(character)) return;
    throw this.error(this.peek() === "" ? "ends too early" : `is not valid JSON: expected ${wanted}`);
  }
  /** Gives each field's name, with the stream at its value. */
  *fields() {
    this.expect("{");
    if (this.accept("}")) return;
    do {
      if (this.peek() !== '"') this.expect('"', "a field's name in quotes");
      const key = this.value("a name", 1024);
      this.expect(":");
      yield key;
    } while (this.accept(","));
    this.expect("}", '"," or "}"');
  }
  /** The last bytes of a plain file. */
  ending(bytes) {
    const buffer = Buffer.alloc(Math.min(bytes, this.size));
    fs.readSync(this.file, buffer, 0, buffer.length, this.size - buffer.length);
    return buffer.toString("latin1");
  }
  value(field, maxBytes) {
    if (this.peek() === "") throw this.error("ends too early");
    const start = this.position;
    const text = this.valueText(field, maxBytes);
    try {
      return JSON.parse(text);
    } catch (error) {
      throw this.error(`${field} is not valid JSON: ${messageOf(error).replace(/ in JSON at .*/s, "")}`, start);
    }
  }
  get position() {
    return this.offset + this.at;
  }
  error(message, position = this.position) {
    return new OracleError({ file: this.path, line: this.size > 0 ? this.lineAt(position) : void 0, message });
  }
  /** Finds the value's end by its quotes and brackets alone. */
  valueText(field, maxBytes) {
    const pieces = [];
    const start = this.position;
    let [depth, quoted, escaped, done] = [0, false, false, false];
    do {
      const from = this.at;
      for (; !done && this.at < this.end; this.at++) {
        const byte = this.bytes[this.at];
        if (quoted) {
          quoted = escaped || byte !== QUOTE;
          escaped = !escaped && byte === BACKSLASH;
          done = !quoted && depth === 0;
        } else if (depth === 0 && (byte === COMMA || byte === CLOSE_ARRAY || byte === CLOSE_OBJECT || isSpace(byte))) {
          done = true;
          break;
        } else if (byte === QUOTE) quoted = true;
        else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) done = --depth === 0;
        else if ((byte === OPEN_ARRAY || byte === OPEN_OBJECT) && ++depth > MAX_DEPTH)
          throw this.error(`${field} is nested too deeply: the limit is ${MAX_DEPTH} levels`);
      }
      if (this.position - start > maxBytes) throw this.error(`${field} is too large`, start);
      pieces.push(Buffer.from(this.bytes.subarray(from, this.at)));
    } while (!done && this.refill());
    if (quoted || depth > 0) throw this.error("ends too early");
    return Buffer.concat(pieces).toString();
  }
  refill() {
    this.offset += this.end;
    this.end = fs.readSync(this.file, this.bytes, 0, this.bytes.length - SLACK, null);
    this.bytes[this.end] = 0;
    this.at = 0;
    return this.end > 0;
  }
  /** Lines are counted only for an error, by reading the file again. */
  lineAt(position) {
    const buffer = Buffer.allocUnsafe(WINDOW_BYTES);
    let line = 1;
    for (let from = 0; from < position; from += WINDOW_BYTES) {
      const length = fs.readSync(this.file, buffer, 0, Math.min(WINDOW_BYTES, position - from), from);
      for (let i = 0; i < length; i++) if (buffer[i] === 10) line++;
    }
    return line;
  }
};
async function* streamJson(path2, read) {
  let file;
  try {
    file = await fs.promises.open(path2);
    yield* read(new JsonStream(path2, file.fd));
  } catch (error) {
    throw fileError(path2, "read", error);
  } finally {
    await file?.close();
  }
}

// src/report/json/read-document.ts
var MAX_FIELDS = 1e3;
var MAX_FIELD_BYTES = 8 << 20;
var MAX_CAPTURED_BYTES = 96 << 20;
async function readDocument(path2, kind) {
  const parts = [];
  for await (const part of readDocumentParts(path2, { ...kind, splitList: void 0 })) parts.push(part);
  return parts[0];
}
function readDocumentParts(path2, kind) {
  return streamJson(path2, function* (stream) {
    if (stream.peek() !== "{") {
      stream.value("the file", MAX_FIELD_BYTES);
      throw stream.error(`is not ${kind.name}: expected a JSON object`, 0);
    }
    const fields = /* @__PURE__ */ new Map();
    const positions = /* @__PURE__ */ new Map();
    const checked = () => check(kind.schema, Object.fromEntries(fields), (message, [key]) => {
      const position = positions.get(key);
      return position === void 0 ? new OracleError({ file: path2, message }) : stream.error(message, position);
    });
    let list;
    let parts;
    let room = MAX_FIELD_BYTES;
    for (const key of stream.fields()) {
      const start = stream.position;
      if (parts) throw stream.error(`${key} must come before ${kind.listName}`);
      if (positions.has(key)) throw stream.error(`${key} is given twice`);
      if (positions.set(key, start).size > MAX_FIELDS) throw stream.error("has too many fields");
      if (key === kind.listName && stream.accept("[")) {
        parts = kind.splitList?.(stream);
        if (parts) {
          const known2 = checked();
          for (const part of parts) yield [known2, part];
        } else list = kind.readList(stream);
        stream.expect("]", '"," or "]"');
      } else if (key === "captured") fields.set(key, stream.value(key, MAX_CAPTURED_BYTES));
      else {
        fields.set(key, stream.value(key, room));
        room -= stream.position - start;
      }
      if (key === "schema_version") refuseNewer(stream, fields.get(key));
    }
    stream.expect("", "the end of the file");
    if (parts) return;
    const known = checked();
    if (list === void 0) throw new OracleError({ file: path2, message: `${kind.listName} must be a list` });
    yield [known, list];
  });
}
function refuseNewer(stream, version2) {
  if (typeof version2 !== "number" || version2 <= SCHEMA_VERSION) return;
  throw stream.error(
    `schema_version is ${version2}, and this hw-oracle reads up to version ${SCHEMA_VERSION}: it comes from a newer release, so upgrade`
  );
}
function check(schema, value, fail) {
  const result = schema.safeParse(value, { error: describeIssue });
  if (result.success) return result.data;
  const [{ path: path2, message }] = result.error.issues;
  const field = path2.map((key) => typeof key === "number" ? `[${key}]` : `.${String(key)}`).join("");
  throw fail(`${field.replace(/^\./, "")} ${message}`, path2);
}
var TYPE_NAMES = { int: "a whole number", array: "a list", object: "an object" };
function describeIssue(issue) {
  if (issue.input === void 0) return "is missing";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
    case "invalid_value":
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}`;
    case "too_big":
      return `must be at most ${issue.maximum}${issue.origin === "number" ? "" : " long"}`;
    case "too_small":
      return `must be at least ${issue.minimum}${issue.origin === "number" ? "" : " long"}`;
    default:
      return "is not valid";
  }
}

// src/model/outcome.ts
var FAILURE_KINDS = ["assembly", "fault", "timeout", "unsupported"];

// src/report/json/schemas.ts
var target = matching(/^gfx[0-9a-z]{3,5}[\w:+-]{0,40}$/, "must be a target, such as gfx1030");
var version = literal([1, SCHEMA_VERSION]);
var column = object({
  name: string(),
  type: _enum(Object.keys(TYPE_WORDS)),
  register: optional(matching(/^([vs]\d{1,3}|m0|scc|vcc|exec|mode)$/, "must be a register, such as s8"))
});
var setup = object({
  runtime: _enum([...RUNTIME_NAMES, ...MODEL_RUNTIMES]),
  hardware_executed: boolean(),
  device: object({
    name: string(),
    chip_id: nullable(word),
    runtime_version: string(),
    driver_version: nullable(string()),
    target_override: nullable(string())
  }),
  assembler: object({ name: _enum([...ASSEMBLER_NAMES, "none"]), version: string() })
});
var reportSchema = object({
  schema_version: version,
  case: optional(string()),
  probe: optional(string()),
  description: optional(string()),
  assembly_target: target,
  ...partial(setup).shape,
  ...DEFINITION_SHAPE,
  body_template: optional(string()),
  params: optional(record(string(), string())),
  encoding: optional(array(word)),
  inserted_waits: optional(array(object({ line: whole(0), text: string() }))),
  workgroup_rows: optional(whole(1, 1024)),
  row_names: optional(array(string())),
  ...FURTHER_RESULTS.shape,
  input_columns: optional(array(column).check(_maxLength(MAX_INPUT_WORDS))),
  output_columns: optional(array(column).check(_maxLength(MAX_OUTPUT_WORDS))),
  output_registers: array(matching(REGISTER_NAME, "must be a register, such as v10")).check(
    _maxLength(MAX_OUTPUT_WORDS),
    refine((registers) => new Set(registers).size === registers.length, "names a register twice")
  )
});
var indexSchema = object({
  schema_version: version,
  assembly_target: target,
  ...setup.shape,
  commit: optional(string()),
  time: string(),
  shard: optional(
    object({ index: whole(1), count: whole(1, 65536) }).check(refine(({ index, count }) => index <= count, "has an index past its count"))
  ),
  only: optional(array(string())),
  stopped: optional(string())
});
var problem = object({ message: string(), file: optional(string()), line: optional(whole(0)) });
var entry = {
  name: string().check(refine(isCaseName, "cannot name a file in the run's folder")),
  probe: string(),
  location: object({ file: string(), line: optional(whole(0)) }),
  warnings: array(problem)
};
var expectations = object({
  checked: whole(0),
  unmet: whole(0),
  examples: array(
    object({
      row: whole(0),
      rowName: optional(string()),
      column: string(),
      expected: string(),
      actual: string()
    })
  )
});
var entrySchema = discriminatedUnion(
  "status",
  [
    object({ ...entry, status: literal("measured"), expectations: optional(expectations) }),
    object({ ...entry, status: literal("skipped"), reason: string() }),
    object({ ...entry, status: literal("failed"), failure: extend(problem, { kind: _enum(FAILURE_KINDS) }) })
  ],
  'must be "measured", "skipped" or "failed"'
);

// src/report/json/row-decoder.ts
var ROW_FIELDS = [
  { name: "input", most: MAX_INPUT_WORDS },
  { name: "more_input", most: MAX_INPUT_WORDS - BASE_INPUT_WORDS },
  { name: "output", most: MAX_OUTPUT_WORDS },
  ...MARK_NAMES.map((name) => ({ name, most: MAX_OUTPUT_WORDS }))
];
var SLOT = MAX_OUTPUT_WORDS;
var RawRow = class {
  words = new Uint32Array(ROW_FIELDS.length * SLOT);
  lengths = new Uint8Array(ROW_FIELDS.length);
};
var MAX_WORD = 4294967295;
var QUOTE2 = 34;
var COMMA2 = 44;
var ZERO = 48;
var COLON = 58;
var OPEN_ARRAY2 = 91;
var CLOSE_ARRAY2 = 93;
var OPEN_OBJECT2 = 123;
var CLOSE_OBJECT2 = 125;
var KEYS = ROW_FIELDS.map(({ name }) => Uint8Array.from(Buffer.from(`${name}"`)));
var FIELD_BY_INITIAL = new Int8Array(256).fill(-1);
for (const [field, key] of [...KEYS.entries()].reverse()) FIELD_BY_INITIAL[key[0]] = field;
function scanRow(bytes, view, at, { words, lengths }) {
  for (let field = 0; field < lengths.length; field++) lengths[field] = 0;
  at = skipSpace(bytes, at);
  if (bytes[at] !== OPEN_OBJECT2) return -1;
  do {
    at = skipSpace(bytes, at + 1);
    if (bytes[at++] !== QUOTE2) return -1;
    const field = FIELD_BY_INITIAL[bytes[at]];
    if (field < 0 || lengths[field] > 0) return -1;
    const key = KEYS[field];
    for (let i = 0; i < key.length; i++) if (bytes[at++] !== key[i]) return -1;
    at = skipSpace(bytes, at);
    if (bytes[at] !== COLON) return -1;
    at = skipSpace(bytes, at + 1);
    if (bytes[at] !== OPEN_ARRAY2) return -1;
    let length = 0;
    do {
      at = skipSpace(bytes, at + 1);
      const start = at;
      let word2 = 0;
      for (let four; areDigits(four = view.getInt32(at, true)); at += 4)
        word2 = Math.imul(word2, 1e4) + valueOf(four) | 0;
      for (let digit; (digit = bytes[at] - ZERO) >>> 0 <= 9; at++) word2 = Math.imul(word2, 10) + digit | 0;
      if (!isWord(bytes[start] - ZERO, at - start, word2) || length === SLOT) return -1;
      words[field * SLOT + length++] = word2;
      at = skipSpace(bytes, at);
    } while (bytes[at] === COMMA2);
    if (bytes[at] !== CLOSE_ARRAY2) return -1;
    lengths[field] = length;
    at = skipSpace(bytes, at + 1);
  } while (bytes[at] === COMMA2);
  return bytes[at] === CLOSE_OBJECT2 ? at + 1 : -1;
}
function areDigits(four) {
  return (four & 4042322160) === 808464432 && ((four + 101058054 | 0) & 4042322160) === 808464432;
}
function valueOf(four) {
  const pairs = Math.imul(four & 252645135, (10 << 8) + 1) >>> 8 & 16711935;
  return Math.imul(pairs, (100 << 16) + 1) >>> 16;
}
function isWord(firstDigit, digits, wrapped) {
  if (digits === 10) return firstDigit > 0 && (firstDigit < 4 || firstDigit === 4 && wrapped < 0);
  return digits === 1 || digits > 1 && digits < 10 && firstDigit > 0;
}
function skipSpace(bytes, at) {
  while (bytes[at] <= 32 && isSpace(bytes[at])) at++;
  return at;
}
function copyRow(value, { words, lengths }) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return " must be an object";
  for (const [field, { name, most }] of ROW_FIELDS.entries()) {
    const list = value[name] ?? [];
    if (!Array.isArray(list) || list.length > most) return `.${name} must be a list of at most ${most} words`;
    const bad = list.findIndex((word2) => !Number.isInteger(word2) || word2 < 0 || word2 > MAX_WORD);
    if (bad >= 0) return `.${name}[${bad}] must be a whole number from 0 to ${MAX_WORD}`;
    words.set(list, field * SLOT);
    lengths[field] = list.length;
  }
  return void 0;
}

// src/report/json/read-rows.ts
var MAX_ROW_BYTES = 1 << 20;
var SHORTEST_ROW = '{"input":[],"output":[]}'.length;
var COMMA3 = 44;
var [INPUT, MORE_INPUT, OUTPUT, FIRST_MARK] = ROW_FIELDS.keys();
function* readRows(stream, blockRows = Infinity) {
  const store = new RowStore(stream.size, blockRows);
  for (let more = stream.peek() !== "]"; ; ) {
    more &&= fill(store, stream, blockRows);
    yield store.take();
    if (!more) return;
  }
}
function fill(store, stream, blockRows) {
  const row = new RawRow();
  const view = new DataView(stream.bytes.buffer, stream.bytes.byteOffset, stream.bytes.length);
  for (let taken = 0; taken < blockRows; taken++) {
    const start = stream.position;
    const end = scanRow(stream.bytes, view, stream.at, row);
    if (end >= 0) stream.at = end;
    const problem2 = end < 0 && copyRow(stream.value(`rows[${store.total}]`, MAX_ROW_BYTES), row) || store.add(row);
    if (problem2) throw stream.error(`rows[${store.total}]${problem2}`, Math.max(start, stream.position - 1));
    if (stream.bytes[stream.at] === COMMA3) stream.at++;
    else if (!stream.accept(",")) return false;
  }
  return true;
}
var RowStore = class {
  constructor(fileSize, blockRows) {
    this.fileSize = fileSize;
    this.blockRows = blockRows;
  }
  fileSize;
  blockRows;
  /** In this block and the earlier ones. */
  total = 0;
  count = 0;
  capacity = 0;
  firstWords = BASE_INPUT_WORDS;
  moreWords = 0;
  outputWords = 0;
  inputs = new Uint32Array();
  results = emptyResults(0, 0);
  /** Returns what is wrong with the row, to follow its name. */
  add(row) {
    const { words, lengths } = row;
    if (this.total === 0) {
      this.firstWords = Math.max(BASE_INPUT_WORDS, lengths[INPUT]);
      [this.moreWords, this.outputWords] = [lengths[MORE_INPUT], lengths[OUTPUT]];
      if (this.firstWords + this.moreWords > MAX_INPUT_WORDS) return " has too many input words";
    }
    const { count, firstWords, moreWords, outputWords } = this;
    if (lengths[INPUT] !== firstWords) return `.input must be a list of ${firstWords} words`;
    if (lengths[MORE_INPUT] !== moreWords) return `.more_input must have ${moreWords} words, as in the first row`;
    if (lengths[OUTPUT] !== outputWords) {
      return lengths[OUTPUT] === 0 ? ".output must have a word for each of output_registers" : `.output has ${lengths[OUTPUT]} words, but the first row's has ${outputWords}`;
    }
    if (this.total === LIMITS.rowsPerCase) return ` is past the limit of ${LIMITS.rowsPerCase} rows`;
    if (count === this.capacity) this.grow();
    const { inputs } = this;
    const outputs = this.results.outputs.words;
    let input = count * (firstWords + moreWords);
    for (let i = 0; i < firstWords; i++) inputs[input++] = words[INPUT * SLOT + i];
    for (let i = 0; i < moreWords; i++) inputs[input++] = words[MORE_INPUT * SLOT + i];
    for (let i = 0; i < outputWords; i++) outputs[count * outputWords + i] = words[OUTPUT * SLOT + i];
    for (let field = FIRST_MARK; field < lengths.length; field++) {
      for (let i = 0; i < lengths[field]; i++) {
        const word2 = words[field * SLOT + i];
        if (word2 >= outputWords) return `.${ROW_FIELDS[field].name}[${i}] must be an index into output`;
        addMark(this.results, count * outputWords + word2, MARK_NAMES[field - FIRST_MARK]);
      }
    }
    this.count++;
    this.total++;
    return void 0;
  }
  /** Hands over the rows so far, and starts a new block. */
  take() {
    const { count, inputs, outputWords } = this;
    const { outputs, marks } = this.results;
    const table = (words, width) => ({
      count,
      width,
      words: words.subarray(0, count * width)
    });
    [this.count, this.capacity, this.inputs, this.results] = [0, 0, new Uint32Array(), emptyResults(0, 0)];
    return [
      table(inputs, this.firstWords + this.moreWords),
      { outputs: table(outputs.words, outputWords), marks: marks?.subarray(0, count * outputWords) }
    ];
  }
  /** A file's size bounds its rows, and pages that stay untouched cost nothing, so only a pipe grows twice. */
  grow() {
    const inputWords = this.firstWords + this.moreWords;
    const bound = Math.ceil(this.fileSize / (SHORTEST_ROW + 2 * (inputWords + this.outputWords - 1)));
    this.capacity = Math.min(Math.max(bound, 2 * this.capacity, 1), LIMITS.rowsPerCase, this.blockRows);
    const [inputs, results] = [
      new Uint32Array(this.capacity * inputWords),
      emptyResults(this.capacity, this.outputWords)
    ];
    inputs.set(this.inputs);
    placeResults(results, this.results, 0);
    [this.inputs, this.results] = [inputs, results];
  }
};

// src/report/read-report.ts
var SPLIT_FROM_BYTES = 32 << 20;
var BLOCK_ROWS = 65536;
var LAST_ROW = /\n {4}\{"input":\[[^\n]*\}\r?\n {2}\]\r?\n\}\r?\n$/;
var REPORT = {
  name: "a report",
  schema: reportSchema,
  listName: "rows",
  readList: (stream) => [...readRows(stream)][0],
  splitList: (stream) => stream.size >= SPLIT_FROM_BYTES && LAST_ROW.test(stream.ending(4096)) ? readRows(stream, BLOCK_ROWS) : void 0
};
async function readReport(file) {
  const [fields, rows] = await readDocument(file, REPORT);
  if (fields.row_names && fields.row_names.length !== rows[0].count)
    throw new OracleError({ file, message: "row_names must have a name for each row" });
  return reportOf(file, fields, rows, 0);
}
async function* readReportBlocks(file) {
  let firstRow = 0;
  for await (const [fields, rows] of readDocumentParts(file, REPORT)) {
    yield reportOf(file, fields, rows, firstRow);
    firstRow += rows[0].count;
  }
}
function reportOf(file, fields, [inputs, results], firstRow) {
  const setup2 = setupOf(file, fields);
  const report = {
    name: fields.case,
    probe: fields.probe,
    description: fields.description,
    target: fields.assembly_target,
    setup: setup2,
    runtime: setup2 ? void 0 : fields.runtime,
    definition: readDefinition(fields, fields.assembly_target),
    family: fields.params && { template: fields.body_template ?? "", params: fields.params },
    encoding: fields.encoding,
    insertedWaits: fields.inserted_waits,
    workgroupRows: fields.workgroup_rows,
    inputColumns: fields.input_columns,
    outputColumns: fields.output_columns,
    outputRegisters: fields.output_registers,
    rowNames: fields.row_names?.slice(firstRow, firstRow + inputs.count),
    ...readFurtherResults(fields),
    marks: results.marks,
    // With no rows, only the other fields tell the widths.
    inputs: inputs.count > 0 ? inputs : { ...inputs, width: inputWidth(fields.input_columns) },
    outputs: inputs.count > 0 ? results.outputs : { ...results.outputs, width: fields.output_registers.length }
  };
  const problem2 = findContradiction(report);
  if (problem2) throw new OracleError({ file, message: problem2 });
  return report;
}
function findContradiction(report) {
  const { target: target2, definition, inputs, outputs, inputColumns, outputColumns, exhausted, sameAs } = report;
  const registers = report.outputRegisters.length;
  const missing = modesOf(target2).find((name) => typeof definition.modes[name] !== "number");
  if (missing) return `floating_point_modes.${missing} is missing`;
  if (registers === 0 && !report.captured) return "output_registers must name a register, since nothing is captured";
  if (wordsOf(outputColumns) > registers) return "output_columns take more words than output_registers names";
  if (outputs.width !== registers)
    return `rows[0].output has ${outputs.width} words, but output_registers names ${registers}`;
  if (wordsOf(inputColumns) > inputs.width) return "input_columns take more words than the rows have";
  if (exhausted && exhausted.ranges.length !== (inputColumns ?? UNTYPED_INPUTS).length)
    return "exhausted must have a range for each input column";
  const isMisfit = sameAs?.examples.some(
    ({ input, output, other }) => input.length !== inputs.width || output.length !== registers || other.length !== registers
  );
  return isMisfit ? "same_as has an example of another width than the rows'" : void 0;
}
function setupOf(file, fields) {
  const { runtime, hardware_executed, device, assembler, assembly_target: target2 } = fields;
  if (runtime && hardware_executed !== void 0 && device && assembler)
    return readSetup(file, target2, { runtime, hardware_executed, device, assembler });
  const parts = Object.entries({ runtime, hardware_executed, device, assembler });
  const absent = parts.filter(([, value]) => value === void 0).map(([name]) => name);
  if (hardware_executed === void 0 && !device && !assembler) {
    if (runtime === "vulkan") return modelSetup(runtime, "Vulkan recompiler", target2);
    if (runtime === void 0 || runtime === "hsa" || runtime === "hip") return void 0;
  }
  throw new OracleError({ file, message: `${absent[0]} is missing` });
}
function readSetup(file, target2, fields) {
  const { runtime, hardware_executed: hardware, device, assembler } = fields;
  const claimed = {
    runtime,
    kind: hardware ? "hardware" : "stand-in",
    device: {
      name: device.name,
      target: target2,
      chipId: device.chip_id,
      runtimeVersion: device.runtime_version,
      driverVersion: device.driver_version,
      targetOverride: device.target_override
    },
    assembler
  };
  const kind = kindOf(claimed);
  if (hardware && kind !== "hardware")
    throw new OracleError({ file, message: `hardware_executed is true, but the results come from the ${kind}` });
  return { ...claimed, kind };
}

// src/report/read-run.ts
var MAX_INDEX_BYTES = 256 << 20;
function runFolderAt(name) {
  try {
    if (fs2.statSync(name).isDirectory()) return name;
  } catch (error) {
    throw fileError(name, "read", error);
  }
  return path.basename(name) === INDEX_FILE ? path.dirname(name) : void 0;
}
async function readRun(folder) {
  if (!fs2.existsSync(path.join(folder, INDEX_FILE)))
    throw new OracleError({ file: folder, message: `is not a run: it has no ${INDEX_FILE}` });
  const file = plainFile(folder, INDEX_FILE);
  const kind = { name: "a run's index", schema: indexSchema, listName: "cases", readList: readEntries };
  const [fields, cases] = await readDocument(file, kind);
  const { commit, time, shard, only, stopped } = fields;
  const index = { setup: readSetup(file, fields.assembly_target, fields), commit, time, shard, only, stopped, cases };
  return {
    index,
    report: (name) => readCase(folder, index, name),
    blocks: (name) => readCaseBlocks(folder, index, name)
  };
}
async function readCase(folder, index, name) {
  const file = plainFile(folder, reportFileName(name));
  return ofRun(index, file, await readReport(file));
}
async function* readCaseBlocks(folder, index, name) {
  const file = plainFile(folder, reportFileName(name));
  for await (const block of readReportBlocks(file)) yield ofRun(index, file, block);
}
function ofRun({ setup: setup2 }, file, report) {
  if (report.setup?.kind === setup2.kind && deviceKey(report.setup.device) === deviceKey(setup2.device)) return report;
  throw new OracleError({ file, message: `does not come from the device that ${INDEX_FILE} names` });
}
function readEntries(stream) {
  const entries = /* @__PURE__ */ new Map();
  if (stream.peek() === "]") return [];
  do {
    const field = `cases[${entries.size}]`;
    if (entries.size === LIMITS.cases) throw stream.error(`${field} is past the limit of ${LIMITS.cases} cases`);
    const value = stream.value(field, MAX_INDEX_BYTES - stream.position);
    const entry2 = check(entrySchema, value, (message, keys) => stream.error(field + (keys.length ? "." : "") + message));
    if (entries.has(entry2.name)) throw stream.error(`${field}.name is given twice`);
    entries.set(entry2.name, entry2);
  } while (stream.accept(","));
  return [...entries.values()];
}
function plainFile(folder, name) {
  const file = path.join(folder, name);
  const stats = fs2.lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isFile()) return file;
  throw new OracleError({ file, message: stats ? "is not a plain file" : `is missing, though ${INDEX_FILE} lists it` });
}

export {
  runFolderAt,
  readRun,
  readCase,
  readCaseBlocks
};
