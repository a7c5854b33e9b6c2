import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Builder,
  prepareCases
} from "./chunk-4WYJJTMB.js";
import "./chunk-FP6LGB4K.js";
import "./chunk-JTXOREQY.js";
import "./chunk-WWMNA5VZ.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-P7MTXBJK.js";
import "./chunk-KJSV7BQO.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-CWSQD7AC.js";
import "./chunk-KTUMB2HX.js";
import "./chunk-AWDY2SXG.js";
import "./chunk-OO57A7XX.js";
import "./chunk-MRENHMUB.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  Builder,
  prepareCases
};
