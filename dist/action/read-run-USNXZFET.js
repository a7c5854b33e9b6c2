import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
} from "./chunk-NRUV5RAB.js";
import "./chunk-SPNEZ6RT.js";
import "./chunk-TTKYDTN6.js";
import "./chunk-PSGTVMUA.js";
import "./chunk-WWMNA5VZ.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-FUN4INQE.js";
import "./chunk-CWSQD7AC.js";
import "./chunk-RUR6Y3ST.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
};
