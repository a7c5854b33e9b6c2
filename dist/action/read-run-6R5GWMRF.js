import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readCase,
  readRun,
  runFolderAt
} from "./chunk-6R4S74V4.js";
import "./chunk-AKRLRSPW.js";
import "./chunk-635JPXH5.js";
import "./chunk-6PYWYFD6.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  readCase,
  readRun,
  runFolderAt
};
