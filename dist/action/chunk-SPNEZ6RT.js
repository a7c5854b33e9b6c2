import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  $ZodArray,
  $ZodBoolean,
  $ZodCustom,
  $ZodDefault,
  $ZodDiscriminatedUnion,
  $ZodEnum,
  $ZodLazy,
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
  _gte,
  _int,
  _lte,
  _maxLength,
  _never,
  _number,
  _overwrite,
  _refine,
  _regex,
  _string,
  _toLowerCase,
  _unknown,
  clone,
  extend,
  installLazyProp,
  mergeDefs,
  meta,
  normalizeParams,
  own,
  parse,
  parseAsync,
  partial,
  safeParse,
  safeParseAsync,
  shallowClone
} from "./chunk-TTKYDTN6.js";
import {
  MARK_NAMES,
  addMark,
  hasMark,
  usesMark
} from "./chunk-PSGTVMUA.js";
import {
  comparableFields,
  isVersion1Record,
  kindOfResource
} from "./chunk-WWMNA5VZ.js";
import {
  MODE_MAXIMUM,
  MODE_NAMES,
  modesOf,
  parseTarget
} from "./chunk-GS4SZ76S.js";
import {
  MOST_BLOCKS,
  MOST_EXHAUSTIVE_ROWS,
  SETTINGS,
  SETTING_NAMES,
  pointText,
  rowsIn
} from "./chunk-FUN4INQE.js";
import {
  outputRegisters
} from "./chunk-CWSQD7AC.js";
import {
  keyedBy
} from "./chunk-RUR6Y3ST.js";

// src/report/run.ts
var INDEX_FILE = "run.json";
var PAGE_FILE = "report.html";
function caseEntry(testCase, outcome, expectations) {
  const { name, probe, location } = testCase;
  if (outcome.status !== "measured") return { name, probe, location, warnings: [], ...outcome };
  return { name, probe, location, warnings: outcome.warnings, status: "measured", expectations };
}
function reportFileName(caseName) {
  return `${caseName}.json`;
}
function isCaseName(name) {
  return /^(?!\.)[^\p{Cc}/\\:*?"<>|]{1,250}$/u.test(name) && reportFileName(name.toLowerCase()) !== INDEX_FILE;
}
async function* blocksOf(run, name) {
  yield* run.blocks?.(name) ?? [await run.report(name)];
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
// @__NO_SIDE_EFFECTS__
function catchall(inst, catchall2) {
  return inst.clone(mergeDefs(inst._zod.def, { catchall: catchall2 }));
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
var ZodMiniLazy = /* @__PURE__ */ $constructor("ZodMiniLazy", (inst, def) => {
  $ZodLazy.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _lazy(getter) {
  return new ZodMiniLazy({
    type: "lazy",
    getter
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

// src/report/definition.ts
import { createHash } from "node:crypto";
var whole = (least, most = Number.MAX_SAFE_INTEGER) => int().check(_gte(least), _lte(most));
var matching = (pattern, error) => string().check(_regex(pattern, error));
var word = whole(0, 4294967295);
var space = matching(/^(extra|lds|s\d{1,3})$/, "must be extra, lds or a scalar register");
function settingPart(name) {
  const { report, domain, default: usual } = SETTINGS[name];
  const schema = domain.kind === "choice" ? literal(domain.choices) : domain.kind === "whole" ? whole(domain.least, domain.most) : number();
  return {
    field: report?.field ?? name,
    of: (testCase) => testCase[name],
    usual: report?.presence === "unusual" ? usual : void 0,
    schema: report?.presence === "required" ? schema : _default(schema, usual)
  };
}
var { repeat, ...settings } = Object.fromEntries(
  SETTING_NAMES.filter((name) => SETTINGS[name].report).map((name) => [name, settingPart(name)])
);
var hashes = /* @__PURE__ */ new WeakMap();
function sha256Of(bytes) {
  const hash = hashes.get(bytes) ?? createHash("sha256").update(bytes).digest("hex");
  hashes.set(bytes, hash);
  return hash;
}
function resourceRecord(resource2, target) {
  return kindOfResource(resource2).record(resource2, target, sha256Of);
}
var BUFFER_FIELDS = ["offset", "stride", "records", "format", "oob_select", "dst_sel"];
var resource = catchall(
  object({ register: word, kind: string() }),
  union([string(), number(), array(number())])
);
var plainBuffer = object({ register: word, ...Object.fromEntries(BUFFER_FIELDS.map((field) => [field, word])) });
var PARTS = {
  body: {
    field: "body",
    of: ({ body }) => body.text,
    schema: string().check(
      _overwrite(
        (text) => text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n").replace(/(?<!\n)$/, "\n")
      )
    )
  },
  modes: {
    field: "floating_point_modes",
    of: ({ modes }, target) => keyedBy(modesOf(target.name), (name) => modes[name]),
    schema: object(Object.fromEntries(MODE_NAMES.map((name) => [name, nullish(whole(0, MODE_MAXIMUM[name]))]))),
    comparable: (modes) => Object.fromEntries(MODE_NAMES.map((name) => [`floating_point_modes.${name}`, modes[name]]))
  },
  ...settings,
  extraBytes: { field: "extra_bytes", of: ({ extra }) => extra.length, schema: whole(0) },
  extraSha256: {
    field: "extra_sha256",
    of: ({ extra }) => sha256Of(extra),
    schema: matching(/^[0-9a-f]{64}$/i, "must be 64 hex digits").check(_toLowerCase())
  },
  descriptors: {
    field: "descriptors",
    of: ({ resources }, target) => resources.map((resource2) => resourceRecord(resource2, target)),
    schema: _default(array(union([resource, plainBuffer])).check(_maxLength(32)), []),
    comparable(records, sameTarget) {
      const sorted = records.toSorted((a, b) => a.register - b.register);
      const fields = sorted.flatMap((record2) => Object.entries(comparableFields(record2, sameTarget)));
      return {
        descriptors: sorted.map(({ register }) => `s${register}`).join(", ") || null,
        ...Object.fromEntries(
          fields.map(([name, value]) => [`descriptors.${name}`, Array.isArray(value) ? value.join(", ") : value])
        )
      };
    }
  },
  sweep: {
    field: "sweep",
    of: ({ sweep }) => sweep,
    schema: _default(
      record(string(), union([string(), number()])).check(refine((sweep) => Object.keys(sweep).length <= 64, "has too many axes")),
      {}
    ),
    comparable: (sweep) => ({ sweep: pointText(Object.entries(sweep).sort()) || void 0 })
  },
  repeat,
  capture: {
    field: "capture",
    of: ({ capture: capture2 = [] }) => capture2,
    schema: _default(array(space).check(_maxLength(32)), []),
    usual: [],
    comparable: (spaces) => ({ capture: spaces.join(", ") || null })
  }
};
var ENTRIES = Object.entries(PARTS).map(([name, part]) => ({ name, part }));
function isUsual(value, { usual }) {
  return value === usual || typeof usual === "object" && JSON.stringify(value) === JSON.stringify(usual);
}
function assemble(valueOf) {
  const definition = {};
  for (const { name, part } of ENTRIES) definition[name] = valueOf(part);
  return definition;
}
function definitionOf(testCase, target) {
  return assemble((part) => part.of(testCase, target));
}
function definitionFields(definition) {
  const fields = {};
  for (const { name, part } of ENTRIES) if (!isUsual(definition[name], part)) fields[part.field] = definition[name];
  return fields;
}
function isPastVersion1(definition) {
  return definition.descriptors.some((record2) => !isVersion1Record(record2)) || ENTRIES.some(({ name, part }) => part.usual !== void 0 && !isUsual(definition[name], part));
}
var DEFINITION_SHAPE = Object.fromEntries(ENTRIES.map(({ part }) => [part.field, part.schema]));
function readDefinition(fields, target) {
  const definition = assemble(({ field }) => fields[field]);
  return { ...definition, modes: Object.fromEntries(modesOf(target).map((name) => [name, definition.modes[name]])) };
}
function comparableDefinition(definition, sameTarget) {
  const parts = ENTRIES.map(
    ({ name, part }) => part.comparable?.(definition[name], sameTarget) ?? { [part.field]: definition[name] }
  );
  return Object.assign({}, ...parts);
}

// src/report/report.ts
var SCHEMA_VERSION = 2;
var VERSION_1_WORDS = 16;
var BASE_INPUT_WORDS = 4;
function createReport(testCase, measured, setup) {
  const { target } = setup.device;
  return {
    name: testCase.name,
    probe: testCase.probe,
    description: testCase.description,
    target,
    setup,
    definition: definitionOf(testCase, parseTarget(target)),
    family: testCase.family,
    encoding: measured.encoding,
    insertedWaits: measured.insertedWaits,
    workgroupRows: measured.workgroupRows,
    inputColumns: testCase.inputColumns,
    outputColumns: testCase.outputColumns,
    outputRegisters: outputRegisters(testCase.outputWords, testCase.outputColumns),
    inputs: measured.inputs,
    rowNames: testCase.rowNames,
    ...measured.results
  };
}
function setupVersion(setup) {
  return setup?.kind === "model" ? 2 : 1;
}
function reportVersion(report) {
  const { inputs, outputs, inputColumns = [], outputColumns = [] } = report;
  const isNewer = isPastVersion1(report.definition) || [...inputColumns, ...outputColumns].some(({ type, register }) => type === "bit" || register !== void 0) || Math.max(inputs.width, outputs.width) > VERSION_1_WORDS || outputs.width === 0 || (report.captured ?? report.exhausted ?? report.sameAs) !== void 0;
  return isNewer ? 2 : setupVersion(report.setup);
}

// src/report/json/further-results.ts
var words = array(word);
var bits = matching(/^0x[0-9a-f]{1,16}$/, "must be raw bits with 0x");
var count = whole(0, MOST_EXHAUSTIVE_ROWS);
var markLists = Object.fromEntries(MARK_NAMES.map((mark) => [mark, optional(words)]));
var capture = object({ space, workgroup: word, words, initial: optional(words), ...markLists }).check(
  refine(
    ({ words: words2, initial = words2 }) => initial.length === words2.length,
    "has an initial of another length than its words"
  ),
  refine(
    (one) => MARK_NAMES.every((mark) => !one[mark]?.some((at) => at >= one.words.length)),
    "marks a word that it lacks"
  )
);
var exhausted = object({
  rows: count,
  block_rows: whole(1, MOST_EXHAUSTIVE_ROWS),
  ranges: array(object({ from: bits, step: bits, count: whole(1, MOST_EXHAUSTIVE_ROWS) })),
  digests: array(nullable(matching(/^[0-9a-f]{16}$/, "must be 16 hex digits"))).check(_maxLength(MOST_BLOCKS))
}).check(
  refine(({ rows, ranges }) => rowsIn(ranges) === rows, "has ranges that do not make its rows"),
  refine(
    ({ rows, block_rows, digests }) => digests.length === Math.ceil(rows / block_rows),
    "must have a digest for each block"
  )
);
var sameAs = object({
  body: string(),
  masks: words,
  nans_alike: boolean(),
  rows: count,
  differing_rows: count,
  undecided_rows: count,
  examples: array(object({ row: count, input: words, output: words, other: words })).check(_maxLength(1e3))
});
var FURTHER_RESULTS = partial2(object({ captured: array(capture), exhausted, same_as: sameAs }));
function captureFields({ space: space2, workgroup, contents, initial }, isFirst) {
  const words2 = Array.from(contents.outputs.words);
  const marks = MARK_NAMES.filter((mark) => usesMark(contents, mark)).map(
    (mark) => [mark, [...words2.keys()].filter((at) => hasMark(contents, at, mark))]
  );
  return {
    space: space2,
    workgroup,
    words: words2,
    initial: isFirst && initial ? Array.from(initial) : void 0,
    ...Object.fromEntries(marks)
  };
}
function furtherFields({ captured, exhausted: exhausted2, sameAs: sameAs2 }) {
  return {
    captured: captured?.map((one, index) => captureFields(one, captured[index - 1]?.space !== one.space)),
    exhausted: exhausted2 && {
      rows: exhausted2.rows,
      block_rows: exhausted2.blockRows,
      ranges: exhausted2.ranges.map(({ first, step, count: count2 }) => ({ from: rawBits(first), step: rawBits(step), count: count2 })),
      digests: exhausted2.digests
    },
    same_as: sameAs2 && {
      body: sameAs2.body,
      masks: sameAs2.masks,
      nans_alike: sameAs2.nansAlike,
      rows: sameAs2.rows,
      differing_rows: sameAs2.differingRows,
      undecided_rows: sameAs2.undecidedRows,
      examples: sameAs2.examples
    }
  };
}
function rawBits(value) {
  return `0x${BigInt.asUintN(64, value).toString(16)}`;
}
function readCaptures(entries) {
  const initials = /* @__PURE__ */ new Map();
  return entries.map((entry) => {
    const { space: space2, workgroup, words: words2 } = entry;
    if (entry.initial) initials.set(space2, Uint32Array.from(entry.initial));
    const contents = { outputs: { count: words2.length, width: 1, words: Uint32Array.from(words2) } };
    for (const mark of MARK_NAMES) for (const at of entry[mark] ?? []) addMark(contents, at, mark);
    return { space: space2, workgroup, contents, initial: initials.get(space2) };
  });
}
function readFurtherResults({ captured, exhausted: exhausted2, same_as: same }) {
  return {
    captured: captured && readCaptures(captured),
    exhausted: exhausted2 && {
      rows: exhausted2.rows,
      blockRows: exhausted2.block_rows,
      ranges: exhausted2.ranges.map(({ from, step, count: count2 }) => ({ first: BigInt(from), step: BigInt(step), count: count2 })),
      digests: exhausted2.digests
    },
    sameAs: same && {
      body: same.body,
      masks: same.masks,
      nansAlike: same.nans_alike,
      rows: same.rows,
      differingRows: same.differing_rows,
      undecidedRows: same.undecided_rows,
      examples: same.examples
    }
  };
}

export {
  INDEX_FILE,
  PAGE_FILE,
  caseEntry,
  reportFileName,
  isCaseName,
  blocksOf,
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
  ZodMiniOptional,
  optional,
  nullable,
  pipe,
  _lazy,
  refine,
  meta2 as meta,
  whole,
  matching,
  word,
  resourceRecord,
  definitionOf,
  definitionFields,
  DEFINITION_SHAPE,
  readDefinition,
  comparableDefinition,
  SCHEMA_VERSION,
  BASE_INPUT_WORDS,
  createReport,
  setupVersion,
  reportVersion,
  FURTHER_RESULTS,
  furtherFields,
  readFurtherResults
};
