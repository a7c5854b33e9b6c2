import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Builder,
  prepareCases
} from "./chunk-C3SGZXQ4.js";
import "./chunk-X5MOR5KB.js";
import "./chunk-55C6VSKI.js";
import "./chunk-HX2WYOY7.js";
import "./chunk-RTUKNFJY.js";
import "./chunk-QIRXZH2I.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-P3XORCCD.js";
import "./chunk-SGZBDJBM.js";
import "./chunk-OO57A7XX.js";
import "./chunk-XSM4ZALR.js";
import "./chunk-VFVFGY6Q.js";
import "./chunk-USM2K37I.js";
import "./chunk-FOLOZMAO.js";
import "./chunk-ACHU2KBK.js";
import "./chunk-BAPUFJYW.js";
import "./chunk-IQONMQLR.js";
import "./chunk-CTRFZ2RZ.js";
export {
  Builder,
  prepareCases
};
