import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Builder,
  prepareCases
} from "./chunk-RYMLEUJM.js";
import "./chunk-Y2CJ5CBA.js";
import "./chunk-55C6VSKI.js";
import "./chunk-G5NF7NPZ.js";
import "./chunk-IHJ66U6K.js";
import "./chunk-YLDSQ3OZ.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-Z2GZFWYS.js";
import "./chunk-67G4YMP7.js";
import "./chunk-5XSUFRHW.js";
import "./chunk-FHYMQC4K.js";
import "./chunk-4LDZACXJ.js";
import "./chunk-FDDPARTA.js";
import "./chunk-2F4A4QGQ.js";
import "./chunk-YLP2NUSS.js";
import "./chunk-CTRFZ2RZ.js";
export {
  Builder,
  prepareCases
};
