import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  comparisonJson,
  renderJson,
  wordDifference
} from "./chunk-NFCH6SIJ.js";
import "./chunk-DE2QSJMM.js";
import "./chunk-KTJ5ZJ7M.js";
import "./chunk-J4M2CK5R.js";
import "./chunk-O2LPQZXB.js";
import "./chunk-I43UP3DS.js";
import "./chunk-55C6VSKI.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-P3XORCCD.js";
import "./chunk-P2J3XMRF.js";
import "./chunk-34PUEZLF.js";
import "./chunk-7BKGWJ63.js";
import "./chunk-LVUXLX23.js";
import "./chunk-VFVFGY6Q.js";
import "./chunk-USM2K37I.js";
import "./chunk-FOLOZMAO.js";
import "./chunk-ACHU2KBK.js";
import "./chunk-BAPUFJYW.js";
import "./chunk-IQONMQLR.js";
import "./chunk-CTRFZ2RZ.js";
export {
  comparisonJson,
  renderJson,
  wordDifference
};
