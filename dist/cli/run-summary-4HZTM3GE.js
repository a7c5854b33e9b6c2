import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Excerpter,
  ResultsCollector
} from "./chunk-26XU5IM2.js";
import "./chunk-4OIV3RBP.js";
import "./chunk-PQZC4HIU.js";
import {
  foldCases,
  resultsFinding,
  statusFindings
} from "./chunk-7YZL6KMG.js";
import {
  findingLines,
  kindLines
} from "./chunk-XAXGDQQG.js";
import "./chunk-2OY5HQVP.js";
import "./chunk-VZ34VGL6.js";
import "./chunk-MBMVC5AO.js";
import "./chunk-F2SZZUM7.js";
import "./chunk-P3XORCCD.js";
import {
  deviceTitle,
  notHardwareWarning
} from "./chunk-2NZ6EWXN.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-OJQMQEK2.js";
import "./chunk-XHNFBWMR.js";
import "./chunk-M3NB5HCS.js";
import {
  inert,
  oneLine
} from "./chunk-TT6T4WMC.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-JZ4GULAR.js";
import "./chunk-HWT6WZSN.js";
import "./chunk-HHUUROBL.js";
import {
  counted,
  formatCount
} from "./chunk-VQ4WO3QG.js";
import "./chunk-BVUPRSOX.js";
import {
  describe
} from "./chunk-LJMRR7UU.js";
import "./chunk-LQK3ML4U.js";

// src/views/text/run-summary.ts
var MAX_PROBES = 24;
var MAX_FINDINGS = 20;
var TABLE_LINES = 96;
var [LEAST_LINES, MOST_LINES] = [6, 64];
var ROWS_KEPT = 1024;
var KINDS = ["skipped", "warning", "unmet", "failed"];
function createRunSummary() {
  const collector = new ResultsCollector(new Excerpter(ROWS_KEPT));
  const probes = /* @__PURE__ */ new Map();
  return {
    add(report) {
      const { name = "", probe = name } = report;
      if (!probes.has(probe)) probes.set(probe, probes.size < MAX_PROBES);
      if (probes.get(probe)) collector.add(name, report);
    },
    render(index) {
      const results = collector.finish().slice(0, MAX_PROBES).map(resultsFinding);
      const unshown = probes.size - new Set(results.map(({ probe }) => probe)).size;
      return inert(
        [
          ...deviceLines(index),
          ...resultLines(results),
          ...unshown > 0 ? ["", `... and ${counted(unshown, "more probe")}, in the reports`] : [],
          ...statusLines(index.cases),
          "",
          totalLine(index)
        ].join("\n")
      );
    }
  };
}
function deviceLines({ setup }) {
  const { target, targetOverride } = setup.device;
  return [
    `${deviceTitle({ target, setup })}; assembled by ${setup.assembler.name} ${setup.assembler.version}`,
    notHardwareWarning([{ target, setup }]),
    targetOverride ? `The target is overridden (${targetOverride}), so the silicon may be of another.` : void 0
  ].flatMap((line) => line === void 0 ? [] : oneLine(line));
}
function resultLines(results) {
  const limit = Math.max(LEAST_LINES, Math.min(Math.floor(TABLE_LINES / results.length), MOST_LINES));
  return results.flatMap((one) => ["", ...findingLines({ ...one, listings: [] }, limit)]);
}
function statusLines(cases) {
  const findings = foldCases(cases.map(describe).flatMap(statusFindings));
  return KINDS.flatMap((kind) => {
    const group = findings.filter((one) => one.kind === kind);
    return group.length > 0 ? kindLines(group, 0, MAX_FINDINGS) : [];
  });
}
function totalLine({ cases, stopped, setup }) {
  const count = (status) => cases.filter((entry) => entry.status === status).length;
  const pinned = cases.flatMap((entry) => entry.status === "measured" && entry.expectations || []);
  const [checked, unmet] = ["checked", "unmet"].map((key) => pinned.reduce((sum, one) => sum + one[key], 0));
  const verb = { hardware: "measured", "stand-in": "run on the stand-in", emulator: "emulated" }[setup.kind];
  const parts = [
    `${counted(count("measured"), "case")} ${verb}`,
    count("failed") > 0 && `${formatCount(count("failed"))} failed`,
    count("skipped") > 0 && `${formatCount(count("skipped"))} skipped`,
    checked > 0 && `${formatCount(checked - unmet)} of ${counted(checked, "pinned value")} met`
  ];
  return oneLine(`${parts.filter(Boolean).join(", ")}.${stopped === void 0 ? "" : ` Stopped early: ${stopped}`}`);
}
export {
  createRunSummary
};
