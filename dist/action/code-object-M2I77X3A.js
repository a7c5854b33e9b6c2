import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  descriptorOf,
  encodingOf,
  endingsAmong,
  locate,
  readCodeObject,
  textOf,
  withModes
} from "./chunk-OPMALBDN.js";
import "./chunk-TIG7XETR.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-P3XORCCD.js";
import "./chunk-CWSQD7AC.js";
import "./chunk-76JBHXAR.js";
import "./chunk-OO57A7XX.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  descriptorOf,
  encodingOf,
  endingsAmong,
  locate,
  readCodeObject,
  textOf,
  withModes
};
