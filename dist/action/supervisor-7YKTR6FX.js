import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
} from "./chunk-AWDY2SXG.js";
import "./chunk-OO57A7XX.js";
import "./chunk-MRENHMUB.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
};
