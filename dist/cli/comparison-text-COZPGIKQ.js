import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  collectFindings,
  overviewOf
} from "./chunk-Y676CGOY.js";
import "./chunk-7YZL6KMG.js";
import "./chunk-6P6QWSJD.js";
import {
  kindLines
} from "./chunk-XAXGDQQG.js";
import "./chunk-2OY5HQVP.js";
import {
  plain
} from "./chunk-VZ34VGL6.js";
import "./chunk-MBMVC5AO.js";
import "./chunk-F2SZZUM7.js";
import {
  groupBy
} from "./chunk-P3XORCCD.js";
import "./chunk-2NZ6EWXN.js";
import "./chunk-BFHENWJ2.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-SHGUBRKE.js";
import "./chunk-OJQMQEK2.js";
import "./chunk-XHNFBWMR.js";
import "./chunk-M3NB5HCS.js";
import {
  inert,
  oneLine
} from "./chunk-TT6T4WMC.js";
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

// src/views/text/comparison-text.ts
function renderText(input, limit) {
  const { verdict, commits, cautions, devices, notes } = overviewOf(input);
  const top = [
    `hw-oracle: ${verdict}`,
    plain(commits),
    ...devices.map(({ title }) => `On ${title}`),
    ...cautions,
    ...notes
  ];
  const findings = collectFindings(input).map((one) => devices.length === 1 ? { ...one, devices: [] } : one);
  const sections = groupBy(findings, ({ kind }) => kind).flatMap((group) => kindLines(group, limit));
  return inert([...top.filter(Boolean).map((line) => oneLine(line)), ...sections].join("\n"));
}
export {
  renderText
};
