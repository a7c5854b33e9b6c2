import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
} from "./chunk-REGSXP7F.js";
import "./chunk-G7SZOERC.js";
import "./chunk-TTKYDTN6.js";
import "./chunk-LVUXLX23.js";
import "./chunk-WWMNA5VZ.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-KJSV7BQO.js";
import "./chunk-CWSQD7AC.js";
import "./chunk-KTUMB2HX.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
};
