import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readCase,
  readRun,
  runFolderAt
} from "./chunk-CQ65NCXC.js";
import "./chunk-ACSMWEYU.js";
import "./chunk-TRWTW3ZZ.js";
import "./chunk-PQZC4HIU.js";
import "./chunk-F2SZZUM7.js";
import "./chunk-SHGUBRKE.js";
import "./chunk-OJQMQEK2.js";
import "./chunk-635JPXH5.js";
import "./chunk-FYHIUKB2.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-RN2R2H4M.js";
import "./chunk-NLSMZUUM.js";
import "./chunk-34KIYZV5.js";
import "./chunk-L57RTLKV.js";
import "./chunk-HWT6WZSN.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  readCase,
  readRun,
  runFolderAt
};
