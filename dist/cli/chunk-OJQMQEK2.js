import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DEFAULT_SETTINGS
} from "./chunk-5JIZUZ3Y.js";

// src/model/case.ts
function createCase(parts) {
  const { name, body } = parts;
  const empty = { sweep: {}, extra: new Uint8Array(), resources: [], expectations: [] };
  return { probe: name, location: { file: body.file }, ...DEFAULT_SETTINGS, ...empty, ...parts };
}
function pointText(point) {
  return point.map(([axis, value]) => `${axis}=${value}`).join(" ");
}

export {
  createCase,
  pointText
};
