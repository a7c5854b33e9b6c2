import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
} from "./chunk-ZK7H6E4B.js";
import "./chunk-A67NP6LN.js";
import "./chunk-KLSUTWMP.js";
import "./chunk-LVUXLX23.js";
import "./chunk-TIG7XETR.js";
import "./chunk-JBXUDAEH.js";
import "./chunk-CWSQD7AC.js";
import "./chunk-76JBHXAR.js";
import "./chunk-BAPUFJYW.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
};
