import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  descriptorOf,
  encodingOf,
  endingsAmong,
  locate,
  readCodeObject,
  textOf,
  withModes
} from "./chunk-A2Q3PQIF.js";
import "./chunk-VIMAYUTW.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-OO57A7XX.js";
import "./chunk-YMYTXD6G.js";
import "./chunk-T4ZUPUM6.js";
import "./chunk-CTRFZ2RZ.js";
export {
  descriptorOf,
  encodingOf,
  endingsAmong,
  locate,
  readCodeObject,
  textOf,
  withModes
};
