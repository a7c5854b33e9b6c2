import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  descriptorOf,
  encodingOf,
  endingsAmong,
  locate,
  readCodeObject,
  textOf,
  withModes
} from "./chunk-HX2WYOY7.js";
import "./chunk-RTUKNFJY.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-P3XORCCD.js";
import "./chunk-OO57A7XX.js";
import "./chunk-VFVFGY6Q.js";
import "./chunk-ACHU2KBK.js";
import "./chunk-IQONMQLR.js";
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
