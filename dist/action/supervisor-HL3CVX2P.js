import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
} from "./chunk-UI6MEWOI.js";
import "./chunk-BAPUFJYW.js";
import "./chunk-OO57A7XX.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-XSM4ZALR.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
};
