import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  viewOf
} from "./chunk-WBYNSUIX.js";
import "./chunk-KTJ5ZJ7M.js";
import "./chunk-QHN3FLLU.js";
import "./chunk-55C6VSKI.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-H7AIAGS3.js";
import "./chunk-5ARGSR4J.js";
import "./chunk-LVUXLX23.js";
import "./chunk-YMYTXD6G.js";
import "./chunk-NSH6YMAF.js";
import "./chunk-T4ZUPUM6.js";
import "./chunk-CTRFZ2RZ.js";
export {
  viewOf
};
