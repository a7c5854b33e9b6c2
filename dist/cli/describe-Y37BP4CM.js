import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  printable
} from "./chunk-TT6T4WMC.js";
import "./chunk-LQK3ML4U.js";

// src/host/doctor/describe.ts
var [STATUS_WIDTH, LINK_WIDTH] = [9, 11];
function checkLines({ link, status, summary, details = [], fix }) {
  const head = (status === "failed" ? "FAILED" : status).padEnd(STATUS_WIDTH) + link.padEnd(LINK_WIDTH);
  const indent = " ".repeat(head.length);
  return [head + summary, ...details.map((line) => `${indent}  ${line}`), ...fix ? [`${indent}Fix: ${fix}`] : []];
}
function verdict({ ready, runtime, checks }) {
  if (!ready) return "Not ready. Start with the first failure: later ones may follow from it.";
  const hasRun = checks.find(({ link }) => link === "kernel")?.status === "ok";
  return hasRun ? `Ready to measure with ${runtime}.` : "Nothing is broken, but no kernel was run.";
}
function describeDiagnosis(diagnosis) {
  const { version, system, checks } = diagnosis;
  const heading = `hw-oracle ${version} on ${system.name}, Node ${system.node}`;
  return printable([heading, "", ...checks.flatMap(checkLines), "", verdict(diagnosis)].join("\n"));
}
export {
  describeDiagnosis
};
