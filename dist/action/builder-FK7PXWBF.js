import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Builder,
  prepareCases
} from "./chunk-IVTWP7Q5.js";
import "./chunk-FP6LGB4K.js";
import "./chunk-OPMALBDN.js";
import "./chunk-TIG7XETR.js";
import "./chunk-NQC6D6Z5.js";
import "./chunk-JBXUDAEH.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-P3XORCCD.js";
import "./chunk-CWSQD7AC.js";
import "./chunk-76JBHXAR.js";
import "./chunk-UI6MEWOI.js";
import "./chunk-BAPUFJYW.js";
import "./chunk-OO57A7XX.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-XSM4ZALR.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  Builder,
  prepareCases
};
