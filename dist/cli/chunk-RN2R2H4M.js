import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BUFFER
} from "./chunk-34KIYZV5.js";

// src/model/resources/resource.ts
var KINDS = { buffer: BUFFER };
function kindOfResource({ kind }) {
  return KINDS[kind];
}
function comparableFields({ register, ...fields }, sameTarget) {
  const kind = Object.entries(KINDS).find(([name]) => name === (fields.kind ?? "buffer"))?.[1];
  const entries = Object.entries(kind?.comparable(fields, sameTarget) ?? fields);
  return Object.fromEntries(entries.map(([name, value]) => [`s${register}.${name}`, value]));
}

export {
  kindOfResource,
  comparableFields
};
