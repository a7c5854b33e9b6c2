import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
} from "./chunk-6ICK42QE.js";
import "./chunk-I3GQZJWF.js";
import "./chunk-P2J3XMRF.js";
import "./chunk-34PUEZLF.js";
import "./chunk-7BKGWJ63.js";
import "./chunk-LVUXLX23.js";
import "./chunk-VFVFGY6Q.js";
import "./chunk-USM2K37I.js";
import "./chunk-FOLOZMAO.js";
import "./chunk-ACHU2KBK.js";
import "./chunk-BAPUFJYW.js";
import "./chunk-IQONMQLR.js";
import "./chunk-CTRFZ2RZ.js";
export {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
};
