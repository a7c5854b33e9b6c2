import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  deviceLabels
} from "./chunk-2NZ6EWXN.js";
import {
  relationOf
} from "./chunk-BFHENWJ2.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-SHGUBRKE.js";
import "./chunk-OJQMQEK2.js";
import "./chunk-XHNFBWMR.js";
import "./chunk-M3NB5HCS.js";
import "./chunk-TT6T4WMC.js";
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
import "./chunk-LQK3ML4U.js";

// src/views/comment-input.ts
function viewOf(comparison) {
  const { before, after } = comparison;
  const labels = relationOf(before, after) === "history" ? ["before", "after"] : deviceLabels([before, after]);
  return {
    base: { label: labels[0], commit: before.commit },
    head: { label: labels[1], commit: after.commit },
    devices: [{ comparison }]
  };
}
export {
  viewOf
};
