import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
} from "./chunk-XFQFXSEP.js";
import "./chunk-OO57A7XX.js";
import "./chunk-5XSUFRHW.js";
import "./chunk-CTRFZ2RZ.js";
export {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
};
