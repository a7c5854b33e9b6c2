import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/device.ts
var RUNTIMES = {
  hsa: { kind: "hardware", needsLock: true, needsRestart: true },
  hip: { kind: "hardware", needsLock: true, needsRestart: true },
  emulator: { kind: "emulator", needsLock: false, needsRestart: false }
};
var MODEL_RUNTIMES = ["model", "vulkan"];
var RUNTIME_NAMES = Object.keys(RUNTIMES);
var ASSEMBLER_NAMES = ["comgr", "clang"];
function deviceKey({ target, chipId, name }) {
  const chip = chipId === null ? name.toLowerCase().replace(/[^a-z0-9]+/g, "") : chipId.toString(16).padStart(4, "0");
  return `${target}-${chip}`;
}
function modelSetup(runtime, name, target) {
  const device = { name, target, chipId: null, runtimeVersion: "", driverVersion: null, targetOverride: null };
  return { runtime, kind: "model", device, assembler: { name: "none", version: "" } };
}
function kindOf({ runtime, kind, device }) {
  const declared = Object.hasOwn(RUNTIMES, runtime) ? RUNTIMES[runtime].kind : "model";
  if (declared !== "hardware") return declared;
  return device.name.includes("Stand-in GPU") ? "stand-in" : kind;
}

export {
  RUNTIMES,
  MODEL_RUNTIMES,
  RUNTIME_NAMES,
  ASSEMBLER_NAMES,
  deviceKey,
  modelSetup,
  kindOf
};
