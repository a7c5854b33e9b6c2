import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  descriptorOf,
  encodingOf,
  endingsAmong,
  locate,
  readCodeObject,
  textOf,
  withModes
} from "./chunk-WQZLFX7O.js";
import "./chunk-WWMNA5VZ.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-CWSQD7AC.js";
import "./chunk-RUR6Y3ST.js";
import "./chunk-67G4YMP7.js";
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
