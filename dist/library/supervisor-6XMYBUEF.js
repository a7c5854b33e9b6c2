import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
} from "./chunk-SGZBDJBM.js";
import "./chunk-OO57A7XX.js";
import "./chunk-XSM4ZALR.js";
import "./chunk-BAPUFJYW.js";
import "./chunk-IQONMQLR.js";
import "./chunk-CTRFZ2RZ.js";
export {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
};
