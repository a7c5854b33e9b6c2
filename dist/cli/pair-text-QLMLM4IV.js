import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  wordDifferences
} from "./chunk-76IS66IC.js";
import {
  changeFinding
} from "./chunk-6P6QWSJD.js";
import {
  findingLines
} from "./chunk-XAXGDQQG.js";
import "./chunk-2OY5HQVP.js";
import "./chunk-VZ34VGL6.js";
import "./chunk-MBMVC5AO.js";
import "./chunk-F2SZZUM7.js";
import {
  notHardwareWarning
} from "./chunk-2NZ6EWXN.js";
import "./chunk-BFHENWJ2.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-SHGUBRKE.js";
import "./chunk-OJQMQEK2.js";
import {
  hexWord
} from "./chunk-XHNFBWMR.js";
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

// src/views/text/pair-text.ts
function pairText({ before, after, cases: [entry] }, limit) {
  const warning = notHardwareWarning([before, after]);
  const finding = changeFinding(entry, []);
  return {
    lines: [...entry.result ? wordLines(entry.result, limit) : [], ...warning ? [warning] : []],
    remarks: finding ? findingLines(finding, 0) : []
  };
}
function wordLines({ rows, registers, differing, differences, inexact }, limit) {
  const shown = wordDifferences(differences, limit);
  const ignored = inexact.approximate + inexact.unstable;
  return [
    `Compared ${rows.compared} rows x ${registers.compared} registers: ${differing} differing words`,
    ...shown.map(
      ({ row, register, before, after }) => `row ${row}, ${register}: 0x${hexWord(before)} -> 0x${hexWord(after)}`
    ),
    ...shown.length < differing ? [`... ${differing - shown.length} more differing words`] : [],
    ...ignored > 0 ? [`Not compared: ${inexact.approximate} approximate and ${inexact.unstable} unstable words`] : []
  ];
}
export {
  pairText
};
