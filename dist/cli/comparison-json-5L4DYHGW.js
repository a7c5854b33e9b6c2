import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  comparisonJson,
  comparisonText
} from "./chunk-UX44Y7AP.js";
import "./chunk-VVWAVZDI.js";
import "./chunk-76IS66IC.js";
import "./chunk-TRWTW3ZZ.js";
import "./chunk-PQZC4HIU.js";
import "./chunk-MBMVC5AO.js";
import "./chunk-F2SZZUM7.js";
import "./chunk-SHGUBRKE.js";
import "./chunk-OJQMQEK2.js";
import "./chunk-M3NB5HCS.js";
import "./chunk-635JPXH5.js";
import "./chunk-FYHIUKB2.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-RN2R2H4M.js";
import "./chunk-NLSMZUUM.js";
import "./chunk-34KIYZV5.js";
import "./chunk-JZ4GULAR.js";
import "./chunk-L57RTLKV.js";
import "./chunk-HWT6WZSN.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LJMRR7UU.js";
import "./chunk-LQK3ML4U.js";
export {
  comparisonJson,
  comparisonText
};
