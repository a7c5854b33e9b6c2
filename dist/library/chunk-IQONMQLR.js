import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  OracleError
} from "./chunk-CTRFZ2RZ.js";

// src/model/modes.ts
var MODE_MAXIMUM = {
  ieee: 1,
  denorm32: 3,
  denorm16: 3,
  dx10_clamp: 1,
  round32: 3,
  round16: 3,
  fp16_overflow: 1
};
var MODE_NAMES = Object.keys(MODE_MAXIMUM);

// src/model/architectures.ts
var GFX9 = {
  generation: 9,
  waveSizes: [64],
  absentModes: [],
  hasAccumulators: false,
  counters: "combined",
  hasSplitBarrier: false,
  hasCodeEnd: false,
  workgroupIdIn: "sgpr",
  waitsForScalarWrites: false,
  padsUserRegisters: false,
  scalarRegisters: 102,
  ldsBlockBytes: 512
};
var RDNA = {
  waveSizes: [32, 64],
  absentModes: [],
  hasAccumulators: false,
  counters: "stores-apart",
  hasSplitBarrier: false,
  hasCodeEnd: true,
  workgroupIdIn: "sgpr",
  waitsForScalarWrites: false,
  padsUserRegisters: false,
  scalarRegisters: 106,
  ldsBlockBytes: 1024
};
var ARCHITECTURES = {
  gcn5: { ...GFX9, targets: { gfx900: 44, gfx902: 45, gfx904: 46, gfx906: 47, gfx909: 49, gfx90c: 50 } },
  cdna1: { ...GFX9, targets: { gfx908: 48 } },
  cdna2: { ...GFX9, hasAccumulators: true, targets: { gfx90a: 63 } },
  cdna3: { ...GFX9, hasAccumulators: true, targets: { gfx940: 64, gfx941: 75, gfx942: 76 } },
  cdna4: { ...GFX9, hasAccumulators: true, ldsBlockBytes: 1280, targets: { gfx950: 79 } },
  rdna1: {
    ...RDNA,
    generation: 10,
    ldsBlockBytes: 512,
    targets: { gfx1010: 51, gfx1011: 52, gfx1012: 53, gfx1013: 66 }
  },
  rdna2: {
    ...RDNA,
    generation: 10,
    targets: { gfx1030: 54, gfx1031: 55, gfx1032: 56, gfx1033: 57, gfx1034: 62, gfx1035: 61, gfx1036: 69 }
  },
  rdna3: {
    ...RDNA,
    generation: 11,
    padsUserRegisters: true,
    targets: { gfx1100: 65, gfx1101: 70, gfx1102: 71, gfx1103: 68 }
  },
  "rdna3.5": { ...RDNA, generation: 11, targets: { gfx1150: 67, gfx1151: 74, gfx1152: 85, gfx1153: 88 } },
  rdna4: {
    ...RDNA,
    generation: 12,
    targets: { gfx1200: 72, gfx1201: 78 },
    absentModes: ["ieee", "dx10_clamp"],
    counters: "separate",
    hasSplitBarrier: true,
    workgroupIdIn: "ttmp9",
    waitsForScalarWrites: true
  }
};

// src/model/target.ts
var TARGETS = Object.entries(ARCHITECTURES).flatMap(
  ([family, { targets, ...facts }]) => Object.entries(targets).map(([name, elfMachine]) => ({
    ...facts,
    name,
    architecture: family,
    elfMachine
  }))
);
var BY_NAME = new Map(TARGETS.map((target) => [target.name, target]));
function bareTargetName(text) {
  return text.toLowerCase().split(":")[0];
}
function findTarget(text) {
  return BY_NAME.get(text) ?? BY_NAME.get(bareTargetName(text));
}
function parseTarget(text) {
  const target = findTarget(text);
  if (target) return target;
  throw new OracleError(`"${text}" is not a supported target. These are: ${TARGETS.map(({ name }) => name).join(", ")}`);
}
function modesOf(name) {
  const target = findTarget(name) ?? TARGETS.find(({ generation }) => name.startsWith(`gfx${generation}`));
  return MODE_NAMES.filter((mode) => !target?.absentModes.includes(mode));
}

export {
  MODE_MAXIMUM,
  MODE_NAMES,
  findTarget,
  parseTarget,
  modesOf
};
