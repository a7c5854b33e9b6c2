import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  descriptorOf,
  encodingOf,
  endingsAmong,
  locate,
  readCodeObject,
  textOf,
  withModes
} from "./chunk-G5NF7NPZ.js";
import "./chunk-IHJ66U6K.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-67G4YMP7.js";
import "./chunk-FHYMQC4K.js";
import "./chunk-2F4A4QGQ.js";
import "./chunk-YLP2NUSS.js";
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
