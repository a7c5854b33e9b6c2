import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
} from "./chunk-M5XW2NFS.js";
import "./chunk-I3GQZJWF.js";
import "./chunk-WZ4FJGOW.js";
import "./chunk-H7AIAGS3.js";
import "./chunk-5ARGSR4J.js";
import "./chunk-LVUXLX23.js";
import "./chunk-YMYTXD6G.js";
import "./chunk-YST7YHJM.js";
import "./chunk-NSH6YMAF.js";
import "./chunk-T4ZUPUM6.js";
import "./chunk-CTRFZ2RZ.js";
export {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
};
