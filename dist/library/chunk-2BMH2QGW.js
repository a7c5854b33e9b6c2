import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  _default,
  _gte,
  _lte,
  _maxLength,
  _overwrite,
  _regex,
  _toLowerCase,
  array,
  catchall,
  int,
  literal,
  nullish,
  number,
  object,
  record,
  refine,
  string,
  union
} from "./chunk-5ARGSR4J.js";
import {
  MODE_MAXIMUM,
  MODE_NAMES,
  comparableFields,
  isVersion1Record,
  kindOfResource,
  modesOf
} from "./chunk-FHYMQC4K.js";
import {
  SETTINGS,
  SETTING_NAMES,
  pointText
} from "./chunk-FDDPARTA.js";
import {
  keyedBy
} from "./chunk-YLP2NUSS.js";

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
    of: ({ capture = [] }) => capture,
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

export {
  whole,
  matching,
  word,
  space,
  resourceRecord,
  definitionOf,
  definitionFields,
  isPastVersion1,
  DEFINITION_SHAPE,
  readDefinition,
  comparableDefinition
};
