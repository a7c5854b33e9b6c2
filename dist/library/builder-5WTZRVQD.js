import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Builder,
  prepareCases
} from "./chunk-TXER3HRV.js";
import "./chunk-U3Q6KTTS.js";
import "./chunk-55C6VSKI.js";
import "./chunk-A2Q3PQIF.js";
import "./chunk-VIMAYUTW.js";
import "./chunk-DI7IK6TE.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-XFQFXSEP.js";
import "./chunk-OO57A7XX.js";
import "./chunk-5XSUFRHW.js";
import "./chunk-YMYTXD6G.js";
import "./chunk-YST7YHJM.js";
import "./chunk-NSH6YMAF.js";
import "./chunk-T4ZUPUM6.js";
import "./chunk-CTRFZ2RZ.js";
export {
  Builder,
  prepareCases
};
