import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readCase,
  readRun,
  runFolderAt
} from "./chunk-GF6PHWWA.js";
import "./chunk-FP4BIOYB.js";
import "./chunk-OZJEVRIV.js";
export {
  readCase,
  readRun,
  runFolderAt
};
