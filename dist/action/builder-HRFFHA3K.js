import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Builder,
  prepareCases
} from "./chunk-IYJU35U5.js";
import "./chunk-FP6LGB4K.js";
import "./chunk-WQZLFX7O.js";
import "./chunk-WWMNA5VZ.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-JKMDYWNP.js";
import "./chunk-FUN4INQE.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-CWSQD7AC.js";
import "./chunk-RUR6Y3ST.js";
import "./chunk-PCRALJIO.js";
import "./chunk-67G4YMP7.js";
import "./chunk-MRENHMUB.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  Builder,
  prepareCases
};
