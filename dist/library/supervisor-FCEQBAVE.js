import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
} from "./chunk-Z2GZFWYS.js";
import "./chunk-67G4YMP7.js";
import "./chunk-5XSUFRHW.js";
import "./chunk-CTRFZ2RZ.js";
export {
  Supervisor,
  TOOL_DEADLINE_MS,
  supervise
};
