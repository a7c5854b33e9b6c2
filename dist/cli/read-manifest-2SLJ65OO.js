import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readManifest
} from "./chunk-WPTAY7ME.js";
import "./chunk-NFE2J3QC.js";
import "./chunk-NQ4JPS5J.js";
import "./chunk-SWRILOSV.js";
import "./chunk-FP6LGB4K.js";
import "./chunk-Z3ZQVOHH.js";
import "./chunk-PQZC4HIU.js";
import "./chunk-C6PH5IIR.js";
import "./chunk-F2SZZUM7.js";
import "./chunk-P3XORCCD.js";
import "./chunk-FYHIUKB2.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-34KIYZV5.js";
import "./chunk-JZ4GULAR.js";
import "./chunk-L57RTLKV.js";
import "./chunk-HWT6WZSN.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  readManifest
};
