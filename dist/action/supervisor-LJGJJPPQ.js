import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
} from "./chunk-PCRALJIO.js";
import "./chunk-67G4YMP7.js";
import "./chunk-MRENHMUB.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
};
