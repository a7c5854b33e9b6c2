import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  viewOf
} from "./chunk-GOQYS5GZ.js";
import "./chunk-KTJ5ZJ7M.js";
import "./chunk-O2LPQZXB.js";
import "./chunk-55C6VSKI.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-P3XORCCD.js";
import "./chunk-34PUEZLF.js";
import "./chunk-7BKGWJ63.js";
import "./chunk-LVUXLX23.js";
import "./chunk-VFVFGY6Q.js";
import "./chunk-FOLOZMAO.js";
import "./chunk-ACHU2KBK.js";
import "./chunk-BAPUFJYW.js";
import "./chunk-IQONMQLR.js";
import "./chunk-CTRFZ2RZ.js";
export {
  viewOf
};
