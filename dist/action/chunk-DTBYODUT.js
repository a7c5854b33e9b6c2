import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  laneDependence
} from "./chunk-JKMDYWNP.js";
import {
  UNTYPED_INPUTS
} from "./chunk-FUN4INQE.js";
import {
  homeOf,
  inputRegisters,
  maskOperand,
  outputRegisters,
  wordsOf
} from "./chunk-CWSQD7AC.js";

// src/measure/exhaust/row-access.ts
var SpareRegisters = class {
  constructor(taken, waveSize) {
    this.taken = taken;
    this.waveSize = waveSize;
  }
  taken;
  waveSize;
  vector() {
    return `v${this.claim("v", 1)}`;
  }
  scalar() {
    return `s${this.claim("s", 1)}`;
  }
  pair(kind = "v") {
    const first = this.claim(kind, 2);
    return { both: `${kind}[${first}:${first + 1}]`, low: `${kind}${first}`, high: `${kind}${first + 1}` };
  }
  /** Room for a bit of each lane. */
  mask() {
    return this.waveSize === 32 ? this.scalar() : this.pair("s").both;
  }
  /** The first few of each kind hold a lane's position. Past the last, the build refuses the register by name. */
  claim(kind, count) {
    for (let first = kind === "v" ? 4 : 8; ; first += count) {
      const names = Array.from({ length: count }, (_, word) => `${kind}${first + word}`);
      if (names.some((name) => this.taken.has(name))) continue;
      for (const name of names) this.taken.add(name);
      return first;
    }
  }
};
function putIn(register, from, spare, waveSize) {
  const home = homeOf(register);
  if (home.kind === "vector") return [`v_mov_b32 ${register}, ${from}`];
  if (home.kind === "lane-bit") return [`v_cmp_ne_u32_e64 ${maskOperand(home.mask, waveSize)}, 0, ${from}`];
  const move = register === "scc" ? `s_bitcmp1_b32 ${spare}, 0` : `s_mov_b32 ${register}, ${spare}`;
  return [`v_readfirstlane_b32 ${spare}, ${from}`, move];
}
function clear(register) {
  if (register === "scc") return "s_cmp_lg_u32 0, 0";
  return `${homeOf(register).kind === "vector" ? "v" : "s"}_mov_b32 ${register}, 0`;
}
function takeOut(register, to, spare, waveSize) {
  const home = homeOf(register);
  if (home.kind === "lane-bit") return [`v_cndmask_b32_e64 ${to}, 0, 1, ${maskOperand(home.mask, waveSize)}`];
  if (register === "scc") return [`s_cselect_b32 ${spare}, 1, 0`, `v_mov_b32 ${to}, ${spare}`];
  return [`v_mov_b32 ${to}, ${register}`];
}
function inputsOf({ inputColumns = UNTYPED_INPUTS }) {
  return inputRegisters(inputColumns).slice(0, wordsOf(inputColumns));
}
function outputsOf({ outputWords, outputColumns }) {
  return outputRegisters(outputWords, outputColumns);
}
function bodiesOf({ body, sameAs }) {
  return sameAs ? [body, sameAs.body] : [body];
}
function whyNotExhaustible(testCase) {
  const { waveSize, location, rows } = testCase;
  if (rows.kind !== "exhaustive") return void 0;
  const refuse = (cause, place = location) => ({
    file: place.file,
    line: place.line,
    message: `exhaust runs many rows in each lane, so it cannot be used here: ${cause}`
  });
  if (testCase.hazards === "keep") return refuse('its loop needs waits, which "hazards: keep" leaves out');
  const [inputs, outputs] = [inputsOf(testCase), outputsOf(testCase)];
  const steering = [...inputs, ...outputs].find((register) => /^(exec|mode)/.test(register));
  if (steering) return refuse(`no column can be in ${steering.slice(0, 4)}`);
  const before = inputs.flatMap(
    (register) => homeOf(register).kind === "scalar" ? register === "scc" ? [] : [`s_mov_b32 ${register}, 1`] : putIn(register, "v255", "", waveSize)
  );
  const after = outputs.flatMap((register) => takeOut(register, "v255", "s101", waveSize));
  const added = (lines) => lines.map((assembly) => ({ line: location.line ?? 1, textLine: 1, assembly }));
  for (const body of bodiesOf(testCase)) {
    const own = laneDependence({ ...body, statements: [...added(before), ...body.statements] }, waveSize);
    if (own) return refuse(own.message, own);
    if (laneDependence({ ...body, statements: [...added(before), ...body.statements, ...added(after)] }, waveSize))
      return refuse(
        "an output depends on the lane or on the wave's other rows. For a lane's own bit of a mask, use the type bit"
      );
  }
  return void 0;
}

export {
  SpareRegisters,
  putIn,
  clear,
  takeOut,
  inputsOf,
  outputsOf,
  bodiesOf,
  whyNotExhaustible
};
