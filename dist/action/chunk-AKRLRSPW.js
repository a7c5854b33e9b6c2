import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  $ZodArray,
  $ZodBoolean,
  $ZodCustom,
  $ZodDefault,
  $ZodDiscriminatedUnion,
  $ZodEnum,
  $ZodLiteral,
  $ZodNever,
  $ZodNullable,
  $ZodNumber,
  $ZodNumberFormat,
  $ZodObject,
  $ZodOptional,
  $ZodPipe,
  $ZodRecord,
  $ZodString,
  $ZodTransform,
  $ZodType,
  $ZodUnion,
  $ZodUnknown,
  $constructor,
  _boolean,
  _int,
  _never,
  _number,
  _refine,
  _string,
  _unknown,
  clone,
  extend,
  installLazyProp,
  meta,
  normalizeParams,
  own,
  parse,
  parseAsync,
  partial,
  safeParse,
  safeParseAsync,
  shallowClone
} from "./chunk-6PYWYFD6.js";

// src/common/wording.ts
function formatCount(count) {
  if (count > 1e15) return "more than 10^15";
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, noun) {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

// src/model/limits.ts
var KIB = 1024;
var MIB = 1024 * KIB;
var GIB = 1024 * MIB;
var LIMITS = {
  manifestBytes: 4 * MIB,
  expandedManifestBytes: 16 * MIB,
  manifestNesting: 32,
  idLength: 64,
  caseNameLength: 180,
  casesPerProbe: 4096,
  cases: 5e4,
  rowsPerCase: 2 ** 24,
  totalRows: 2 ** 28,
  rowsFileBytes: GIB,
  totalFileBytes: 2 * GIB,
  bodyBytes: 256 * KIB,
  totalBodyBytes: 16 * MIB,
  statementLength: 1024,
  bracketNesting: 16,
  extraBytes: 16 * MIB,
  totalExtraBytes: 512 * MIB,
  copiedExtraBytes: 64 * GIB,
  ldsBytes: 64 * KIB,
  timeoutSeconds: 600,
  repeat: 1e3
};
function formatBytes(bytes) {
  const units = Object.entries({ GiB: GIB, MiB: MIB, KiB: KIB });
  const exact = units.find(([, size]) => bytes >= size && bytes % size === 0);
  return exact ? `${bytes / exact[1]} ${exact[0]}` : `${formatCount(bytes)} bytes`;
}

// src/model/columns.ts
var TYPE_WORDS = {
  b32: 1,
  u16: 1,
  i16: 1,
  u32: 1,
  i32: 1,
  u64: 2,
  i64: 2,
  f16: 1,
  bf16: 1,
  f32: 1,
  f64: 2,
  u16x2: 1,
  i16x2: 1,
  f16x2: 1,
  bf16x2: 1
};
var MAX_INPUT_WORDS = 16;
var MAX_OUTPUT_WORDS = 16;
function wordsOf(columns = []) {
  return columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
}
function inputWidth(columns) {
  return Math.max(4, wordsOf(columns));
}

// node_modules/zod/v4/mini/schemas.js
var ZodMiniType = /* @__PURE__ */ $constructor("ZodMiniType", (inst, def) => {
  if (!inst._zod)
    throw new Error("Uninitialized schema in ZodMiniType.");
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
}, {
  // `with` is an alias for `check`: the same function object, not a wrapper.
  get with() {
    return this.check;
  },
  set with(value) {
    own(this, "with", value);
  },
  parse(data, params) {
    return parse(this, data, params, { callee: this.parse });
  },
  parseAsync(data, params) {
    return parseAsync(this, data, params, { callee: this.parseAsync });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  check(...checks) {
    const def = this.def;
    return this.clone({
      ...def,
      checks: [
        ...def.checks ?? [],
        ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }, { parent: true });
  },
  clone(_def, params) {
    return clone(this, _def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta3) {
    reg.add(this, meta3);
    return this;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  }
});
var ZodMiniString = /* @__PURE__ */ $constructor("ZodMiniString", (inst, def) => {
  $ZodString.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string(params) {
  return _string(ZodMiniString, params);
}
var ZodMiniNumber = /* @__PURE__ */ $constructor("ZodMiniNumber", (inst, def) => {
  $ZodNumber.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number(params) {
  return _number(ZodMiniNumber, params);
}
var ZodMiniNumberFormat = /* @__PURE__ */ $constructor("ZodMiniNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodMiniNumber.init(inst, def);
});
function int(params) {
  return _int(ZodMiniNumberFormat, params);
}
var ZodMiniBoolean = /* @__PURE__ */ $constructor("ZodMiniBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean(params) {
  return _boolean(ZodMiniBoolean, params);
}
var ZodMiniUnknown = /* @__PURE__ */ $constructor("ZodMiniUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _unknown(ZodMiniUnknown);
}
var ZodMiniNever = /* @__PURE__ */ $constructor("ZodMiniNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function never(params) {
  return _never(ZodMiniNever, params);
}
var ZodMiniArray = /* @__PURE__ */ $constructor("ZodMiniArray", (inst, def) => {
  $ZodArray.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
  return new ZodMiniArray({
    type: "array",
    element,
    ...normalizeParams(params)
  });
}
var ZodMiniObject = /* @__PURE__ */ $constructor("ZodMiniObject", (inst, def) => {
  $ZodObject.init(inst, def);
  ZodMiniType.init(inst, def);
  installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...normalizeParams(params)
  };
  return new ZodMiniObject(def);
}
// @__NO_SIDE_EFFECTS__
function strictObject(shape, params) {
  return new ZodMiniObject({
    type: "object",
    shape,
    catchall: /* @__PURE__ */ never(),
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function extend2(schema, shape) {
  return extend(schema, shape);
}
// @__NO_SIDE_EFFECTS__
function partial2(schema, mask) {
  const def = schema._zod.def;
  if (def.type !== "tuple")
    return partial(ZodMiniOptional, schema, mask);
  if (def.checks?.length)
    throw new Error(".partial() cannot be used on tuple schemas containing refinements");
  return clone(schema, {
    ...def,
    items: def.items.map((item) => new ZodMiniOptional({ type: "optional", innerType: item }))
  });
}
var ZodMiniUnion = /* @__PURE__ */ $constructor("ZodMiniUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
  return new ZodMiniUnion({
    type: "union",
    options,
    ...normalizeParams(params)
  });
}
var ZodMiniDiscriminatedUnion = /* @__PURE__ */ $constructor("ZodMiniDiscriminatedUnion", (inst, def) => {
  $ZodDiscriminatedUnion.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function discriminatedUnion(discriminator, options, params) {
  return new ZodMiniDiscriminatedUnion({
    type: "union",
    options,
    discriminator,
    ...normalizeParams(params)
  });
}
var ZodMiniRecord = /* @__PURE__ */ $constructor("ZodMiniRecord", (inst, def) => {
  $ZodRecord.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodMiniRecord({
      type: "record",
      keyType: /* @__PURE__ */ string(),
      valueType: keyType,
      ...normalizeParams(valueType)
    });
  }
  return new ZodMiniRecord({
    type: "record",
    keyType,
    valueType,
    ...normalizeParams(params)
  });
}
var ZodMiniEnum = /* @__PURE__ */ $constructor("ZodMiniEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodMiniType.init(inst, def);
  inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodMiniEnum({
    type: "enum",
    entries,
    ...normalizeParams(params)
  });
}
var ZodMiniLiteral = /* @__PURE__ */ $constructor("ZodMiniLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
  return new ZodMiniLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...normalizeParams(params)
  });
}
var ZodMiniTransform = /* @__PURE__ */ $constructor("ZodMiniTransform", (inst, def) => {
  $ZodTransform.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function transform(fn) {
  return new ZodMiniTransform({
    type: "transform",
    transform: fn
  });
}
var ZodMiniOptional = /* @__PURE__ */ $constructor("ZodMiniOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
  return new ZodMiniOptional({
    type: "optional",
    innerType
  });
}
var ZodMiniNullable = /* @__PURE__ */ $constructor("ZodMiniNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
  return new ZodMiniNullable({
    type: "nullable",
    innerType
  });
}
// @__NO_SIDE_EFFECTS__
function nullish(innerType) {
  return /* @__PURE__ */ optional(/* @__PURE__ */ nullable(innerType));
}
var ZodMiniDefault = /* @__PURE__ */ $constructor("ZodMiniDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _default(innerType, defaultValue) {
  return new ZodMiniDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
    }
  });
}
var ZodMiniPipe = /* @__PURE__ */ $constructor("ZodMiniPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function pipe(in_, out) {
  return new ZodMiniPipe({
    type: "pipe",
    in: in_,
    out
  });
}
var ZodMiniCustom = /* @__PURE__ */ $constructor("ZodMiniCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function refine(fn, _params = {}) {
  return _refine(ZodMiniCustom, fn, _params);
}
var meta2 = meta;

// src/model/table.ts
function bytesOf({ words, count, width }) {
  return Buffer.from(words.buffer, words.byteOffset, count * width * 4);
}
function isSameTable(a, b) {
  return a.count === b.count && a.width === b.width && (a.words === b.words || bytesOf(a).equals(bytesOf(b)));
}
function pickInto(to, from, width, rows, words) {
  for (let i = 0, at = 0; i < rows.length; i++)
    for (let w = 0, start = rows[i] * width; w < words.length; w++) to[at++] = from[start + words[w]];
  return to;
}
function pickTable(table, rows, words = [...Array(table.width).keys()]) {
  const picked = pickInto(new Uint32Array(rows.length * words.length), table.words, table.width, rows, words);
  return { count: rows.length, width: words.length, words: picked };
}

// src/model/registers.ts
function inputRegister(word) {
  return word < 6 ? 4 + word : 20 + word;
}
function outputRegister(word) {
  return 10 + word;
}
function inputRegisters(columns, width = inputWidth(columns)) {
  return Array.from({ length: width }, (_, word) => `v${inputRegister(word)}`);
}
function outputRegisters(width) {
  return Array.from({ length: width }, (_, word) => `v${outputRegister(word)}`);
}
function vectorNumber(register) {
  return /^v\d+$/.test(register) ? Number(register.slice(1)) : NaN;
}

// src/model/settings.ts
var SETTINGS = {
  waveSize: {
    key: "wave",
    help: "The wave size.",
    domain: { kind: "choice", choices: [32, 64] },
    default: 32,
    sweeps: true,
    report: { field: "wave_size", presence: "required" }
  },
  ldsBytes: {
    key: "lds",
    help: "Bytes of LDS.",
    domain: { kind: "whole", least: 0, most: LIMITS.ldsBytes },
    default: 4096,
    sweeps: true,
    report: { field: "lds_bytes", presence: "required" }
  },
  memory: {
    key: "memory",
    help: "The kind of memory. Global float atomics need coarse.",
    domain: { kind: "choice", choices: ["fine", "coarse"] },
    default: "fine",
    sweeps: true,
    report: { field: "memory", presence: "required" }
  },
  timeoutSeconds: {
    key: "timeout",
    help: "Seconds before a dispatch counts as hung.",
    domain: { kind: "seconds", most: LIMITS.timeoutSeconds },
    default: 10,
    sweeps: false,
    report: null
  },
  repeat: {
    key: "repeat",
    help: "Runs each case this many times and marks the words that vary.",
    domain: { kind: "whole", least: 1, most: LIMITS.repeat },
    default: 1,
    sweeps: false,
    report: { field: "repeat", presence: "optional" }
  }
};
var SETTING_NAMES = Object.keys(SETTINGS);
function settingsFrom(valueOf) {
  const entries = SETTING_NAMES.map((name) => [name, valueOf(SETTINGS[name], name) ?? SETTINGS[name].default]);
  return Object.fromEntries(entries);
}
var DEFAULT_SETTINGS = settingsFrom(() => void 0);

// src/model/resources/buffer.ts
var KINDS = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "FLOAT"];
function formats(layout, kinds) {
  return kinds.map((kind) => `${layout}_${kind}`);
}
var BUFFER_FORMATS = [
  "INVALID",
  ...formats("8", KINDS.slice(0, 6)),
  ...formats("16", KINDS),
  ...formats("8_8", KINDS.slice(0, 6)),
  ...formats("32", KINDS.slice(4)),
  ...formats("16_16", KINDS)
];
var BUFFER = {
  whyUnsupported({ format }, { name, generation }) {
    if (generation === 9) return `${name} has no RDNA buffer descriptors`;
    return generation >= 11 && format > 63 ? `${name} has no buffer format ${format}` : void 0;
  },
  words({ stride, records, format, oobSelect, dstSel }, target) {
    const resourceLevel = target.generation === 10 ? 1 << 24 : 0;
    return [0, stride << 16, records, dstSel | format << 12 | resourceLevel | oobSelect << 28].map(
      (word) => word >>> 0
    );
  },
  record({ register, offset, stride, records, format, oobSelect, dstSel }) {
    return { register, offset, stride, records, format, oob_select: oobSelect, dst_sel: dstSel };
  },
  // Each family numbers its formats in its own way.
  comparable: (fields, sameTarget) => sameTarget ? fields : { ...fields, format: void 0 }
};

// src/model/resources/resource.ts
var KINDS2 = { buffer: BUFFER };
function kindOfResource({ kind }) {
  return KINDS2[kind];
}
function comparableFields({ register, ...fields }, sameTarget) {
  const kind = Object.entries(KINDS2).find(([name]) => name === (fields.kind ?? "buffer"))?.[1];
  const entries = Object.entries(kind?.comparable(fields, sameTarget) ?? fields);
  return Object.fromEntries(entries.map(([name, value]) => [`s${register}.${name}`, value]));
}

// src/model/results.ts
var MARK_NAMES = ["approximate", "unstable"];
var BITS = Object.fromEntries(MARK_NAMES.map((name, index) => [name, 1 << index]));
function addMark(results, at, mark) {
  ;
  (results.marks ??= new Uint8Array(results.outputs.words.length))[at] |= BITS[mark];
}
function hasMark({ marks }, at, mark) {
  return marks !== void 0 && (marks[at] & BITS[mark]) !== 0;
}
function isExact({ marks }, at, words = 1) {
  if (marks) {
    for (let word = at; word < at + words; word++) if (marks[word] !== 0) return false;
  }
  return true;
}
function markOf({ marks }, at, words = 1) {
  let bits = 0;
  if (marks) for (let word = at; word < at + words; word++) bits |= marks[word];
  return bits === 0 ? void 0 : MARK_NAMES[31 - Math.clz32(bits)];
}
function usesMark({ marks }, mark) {
  return marks?.some((bits) => bits & BITS[mark]) ?? false;
}
function countMarks(sides) {
  const counts = MARK_NAMES.map(() => 0);
  const all = sides.flatMap(({ marks }) => marks ? [marks] : []);
  for (let at = 0, end = all[0]?.length ?? 0; at < end; at++) {
    let bits = 0;
    for (let side = 0; side < all.length; side++) bits |= all[side][at];
    if (bits !== 0) counts[31 - Math.clz32(bits)]++;
  }
  return Object.fromEntries(MARK_NAMES.map((name, index) => [name, counts[index]]));
}
function emptyResults(count, width) {
  return { outputs: { count, width, words: new Uint32Array(count * width) } };
}
function placeResults(all, part, firstRow) {
  const at = firstRow * all.outputs.width;
  all.outputs.words.set(part.outputs.words, at);
  if (part.marks) (all.marks ??= new Uint8Array(all.outputs.words.length)).set(part.marks, at);
}
function pickResults({ outputs, marks }, rows, words = [...Array(outputs.width).keys()]) {
  return {
    outputs: pickTable(outputs, rows, words),
    marks: marks && pickInto(new Uint8Array(rows.length * words.length), marks, outputs.width, rows, words)
  };
}
function pooledResults(first, second) {
  if (!first.marks) return first;
  const words = first.outputs.words.map((word, at) => isExact(first, at) ? word : second.outputs.words[at]);
  return {
    outputs: { ...first.outputs, words },
    marks: first.marks.map((bits, at) => isExact(second, at) ? 0 : bits)
  };
}

export {
  formatCount,
  counted,
  LIMITS,
  formatBytes,
  TYPE_WORDS,
  MAX_INPUT_WORDS,
  MAX_OUTPUT_WORDS,
  wordsOf,
  inputWidth,
  inputRegister,
  outputRegister,
  inputRegisters,
  outputRegisters,
  vectorNumber,
  string,
  number,
  int,
  boolean,
  unknown,
  array,
  object,
  strictObject,
  extend2 as extend,
  partial2 as partial,
  union,
  discriminatedUnion,
  record,
  _enum,
  literal,
  transform,
  optional,
  nullable,
  nullish,
  _default,
  pipe,
  refine,
  meta2 as meta,
  SETTINGS,
  SETTING_NAMES,
  settingsFrom,
  DEFAULT_SETTINGS,
  BUFFER_FORMATS,
  kindOfResource,
  comparableFields,
  bytesOf,
  isSameTable,
  pickTable,
  MARK_NAMES,
  addMark,
  hasMark,
  isExact,
  markOf,
  usesMark,
  countMarks,
  emptyResults,
  placeResults,
  pickResults,
  pooledResults
};
