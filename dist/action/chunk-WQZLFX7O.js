import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  kindOfResource
} from "./chunk-WWMNA5VZ.js";
import {
  MODE_MAXIMUM,
  modesOf
} from "./chunk-GS4SZ76S.js";
import {
  LABEL_PREFIX,
  effectsOf,
  hasComputedRegister,
  isAtomic,
  isRaw,
  isVectorRegister,
  registerNamesIn,
  usesDpp,
  withoutLabels,
  writtenInstructions
} from "./chunk-IMV2HJ3Y.js";
import {
  LIMITS,
  USUAL_OUTPUT_WORDS,
  hasScalarInput,
  inputWidth
} from "./chunk-CWSQD7AC.js";
import {
  counted,
  formatBytes
} from "./chunk-RUR6Y3ST.js";

// src/toolchain/elf.ts
var SECTION_HEADER_BYTES = 64;
var SYMBOL_BYTES = 24;
function readElf(object) {
  const file = Buffer.from(object.buffer, object.byteOffset, object.length);
  const u64 = (at) => Number(file.readBigUInt64LE(at));
  const text = (at) => file.toString("latin1", at, file.indexOf(0, at));
  const headers = Array.from({ length: file.readUInt16LE(60) }, (_, index) => {
    const at = u64(40) + index * SECTION_HEADER_BYTES;
    return { name: file.readUInt32LE(at), address: u64(at + 16), offset: u64(at + 24), size: u64(at + 32) };
  });
  const names = headers[file.readUInt16LE(62)].offset;
  const sections = new Map(headers.map(({ name, ...section }) => [text(names + name), section]));
  const elf = { machine: file.readUInt8(48), sections, symbols: /* @__PURE__ */ new Map(), undefinedSymbols: [] };
  const [table, strings] = [sections.get(".dynsym"), sections.get(".dynstr")];
  if (!table || !strings) return elf;
  for (let at = table.offset + SYMBOL_BYTES; at < table.offset + table.size; at += SYMBOL_BYTES) {
    const name = text(strings.offset + file.readUInt32LE(at));
    const index = file.readUInt16LE(at + 6);
    if (index === 0) elf.undefinedSymbols.push(name);
    else if (index < headers.length) elf.symbols.set(name, headers[index].offset + u64(at + 8) - headers[index].address);
  }
  return elf;
}

// src/kernel/kernel-descriptor.ts
var DESCRIPTOR_BYTES = 64;
var COMPUTE_PGM_RSRC1 = 48;
var KERNEL_CODE_PROPERTIES = 56;
var ENABLE_WAVEFRONT_SIZE32 = 1 << 10;
var MODE_SHIFTS = {
  round32: 12,
  round16: 14,
  denorm32: 16,
  denorm16: 18,
  dx10_clamp: 21,
  ieee: 23,
  fp16_overflow: 26
};
function view(descriptor) {
  return new DataView(descriptor.buffer, descriptor.byteOffset, DESCRIPTOR_BYTES);
}
function writeModes(descriptor, target, modes) {
  let word = view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true);
  for (const name of modesOf(target.name)) {
    word = word & ~(MODE_MAXIMUM[name] << MODE_SHIFTS[name]) | modes[name] << MODE_SHIFTS[name];
  }
  view(descriptor).setUint32(COMPUTE_PGM_RSRC1, word, true);
}
function readWaveSize(descriptor) {
  return view(descriptor).getUint16(KERNEL_CODE_PROPERTIES, true) & ENABLE_WAVEFRONT_SIZE32 ? 32 : 64;
}

// src/model/workgroups.ts
var USUAL_VECTOR_REGISTERS = 128;
function roundUp(value, multiple) {
  return Math.ceil(value / multiple) * multiple;
}
function largestWorkgroup(waveSize, vectorRegisters = USUAL_VECTOR_REGISTERS) {
  return (waveSize === 32 ? 1024 : 512) * USUAL_VECTOR_REGISTERS / vectorRegisters;
}
function partition(rowCount, waveSize, { inputColumns, vectorRegisters } = {}) {
  if (hasScalarInput(inputColumns))
    return { paddedRows: rowCount * waveSize, capacity: waveSize, rowsPerWorkgroup: 1, workgroups: rowCount };
  const paddedRows = roundUp(rowCount, waveSize);
  const largest = largestWorkgroup(waveSize, vectorRegisters);
  const capacity = Math.min(paddedRows, largest);
  return { paddedRows, capacity, rowsPerWorkgroup: capacity, workgroups: Math.ceil(paddedRows / largest) };
}

// src/kernel/layout.ts
var LEADING_INPUT_WORDS = 4;
var INPUT_BYTES_PER_LANE = 4 * LEADING_INPUT_WORDS;
var OUTPUT_BYTES_PER_LANE = 4 * USUAL_OUTPUT_WORDS;
var CANARY_BYTES = 1024;
var BUFFER_ALIGNMENT = 256;
var STAMP = 1459940608;
function slotLayout(testCase, target, vectorRegisters) {
  const { inputColumns, outputWords = 0, resources = [], capture = [], ldsBytes = 0 } = testCase;
  const { capacity, rowsPerWorkgroup } = partition(testCase.rows.count, testCase.waveSize, {
    inputColumns,
    vectorRegisters
  });
  const buffers = [];
  const next = () => roundUp((buffers.at(-1)?.[1] ?? 0) + CANARY_BYTES, BUFFER_ALIGNMENT);
  const place = (bytes) => {
    const start = next();
    buffers.push([start, start + roundUp(bytes, 4)]);
    return start;
  };
  const memories = target ? resources.map((resource) => kindOfResource(resource).memory(resource, target)) : [];
  const reach = Math.max(testCase.extra.length, ...memories.map((memory2) => "end" in memory2 ? memory2.end : 0));
  const array = capacity * 4;
  const input = next();
  const extra = input + capacity * INPUT_BYTES_PER_LANE;
  const furtherInputs = extra + roundUp(reach, 4);
  const furtherEnd = furtherInputs + (inputWidth(inputColumns) - LEADING_INPUT_WORDS) * array;
  const liveLanes = testCase.padding === "inactive" ? furtherEnd : void 0;
  place(furtherEnd + (liveLanes ? array : 0) - input);
  const output = place(capacity * OUTPUT_BYTES_PER_LANE);
  const stamps = place(array * (1 + Math.max(0, outputWords - USUAL_OUTPUT_WORDS)));
  const spaces = [{ name: "extra", start: extra, bytes: testCase.extra.length }];
  if (capture.includes("lds")) spaces.push({ name: "lds", start: place(roundUp(ldsBytes, 256)), bytes: ldsBytes });
  memories.forEach((memory2, at) => {
    if (memory2.space === "own")
      spaces.push({ name: `s${resources[at].register}`, start: place(memory2.bytes), bytes: memory2.bytes });
  });
  const offsets = { input, extra, furtherInputs, liveLanes, output, stamps };
  return { capacity, rowsPerWorkgroup, outputWords, ...offsets, spaces, buffers, stride: next() };
}
function whyTooMuchCaptured(testCase, layout, target) {
  const { capture = [], resources, rows } = testCase;
  let bytes = 0;
  for (const space of layout.spaces.filter(({ name }) => capture.includes(name))) {
    const image = resources.find(({ register }) => space.name === `s${register}`);
    const memory2 = image && kindOfResource(image).memory(image, target);
    bytes += memory2?.space === "own" ? memory2.unpad(new Uint8Array(space.bytes)).length : space.bytes;
  }
  const workgroups = Math.ceil(rows.count / layout.rowsPerWorkgroup);
  if (bytes * workgroups <= LIMITS.capturedBytes) return void 0;
  const amount = `${formatBytes(bytes)} from ${counted(workgroups, "workgroup")}`;
  return `this captures ${amount}, over the limit of ${formatBytes(LIMITS.capturedBytes)} a case`;
}
function inputStripe({ input, furtherInputs, capacity }, word) {
  return word < LEADING_INPUT_WORDS ? { start: input + 4 * word, step: INPUT_BYTES_PER_LANE } : { start: furtherInputs + (word - LEADING_INPUT_WORDS) * capacity * 4, step: 4 };
}
function outputStripe({ output, stamps, capacity }, word) {
  return word < USUAL_OUTPUT_WORDS ? { start: output + 4 * word, step: OUTPUT_BYTES_PER_LANE } : { start: stamps + (1 + word - USUAL_OUTPUT_WORDS) * capacity * 4, step: 4 };
}

// src/kernel/metadata.ts
function kernelName(index) {
  return `hw_oracle_${index}`;
}
var ESCAPES = Array.from({ length: 256 }, (_, byte) => `\\${byte >> 6}${byte >> 3 & 7}${byte & 7}`);

// src/body/hazards.ts
var CDNA2_ON = ["cdna2", "cdna3", "cdna4"];
var CDNA3_ON = ["cdna3", "cdna4"];
var GFX9 = ["gcn5", "cdna1", ...CDNA2_ON];
var GFX11 = ["rdna3", "rdna3.5"];
var COUNTERS = { sa_sdst: 1, va_vcc: 2, vm_vsrc: 28, va_sdst: 3584, va_vdst: 61440 };
function isCounterWait({ mnemonic }) {
  return mnemonic === "s_waitcnt_depctr" || mnemonic === "s_wait_alu";
}
function drains(instruction, counter) {
  if (!isCounterWait(instruction)) return false;
  const mask = Number(instruction.operands[0]);
  return Number.isNaN(mask) ? instruction.text.includes(`${counter}(0)`) : (mask & COUNTERS[counter]) === 0;
}
function draining(counter, mnemonic = "s_waitcnt_depctr") {
  return { endedBy: (instruction) => drains(instruction, counter), wait: () => `${mnemonic} depctr_${counter}(0)` };
}
var NONE = [];
var ANY = ["any"];
var named = (pattern) => ({ mnemonic }) => pattern.test(mnemonic);
var runsOn = (...units) => ({ unit }) => units.includes(unit);
var whenever = (test) => (instruction) => test(instruction) ? ANY : NONE;
var always = () => true;
function select(list) {
  return (test, wanted = always) => (instruction) => test(instruction) ? list(instruction).filter(wanted) : NONE;
}
var readBy = select(({ reads }) => reads);
var writtenBy = select(({ writes }) => writes);
var usedBy = select(({ reads, writes }) => [...reads, ...writes]);
var isVcc = (register) => register.startsWith("vcc");
var isExec = (register) => register.startsWith("exec");
var isSgpr = (register) => /^(s|ttmp)\d/.test(register);
var isSgprOrVcc = (register) => isSgpr(register) || isVcc(register);
var isScalar = (register) => isSgprOrVcc(register) || isExec(register) || register === "m0";
var vector = runsOn("vector");
var scalar = runsOn("scalar");
var memory = runsOn("memory");
var anyLanes = runsOn("vector", "memory", "lds", "export");
var dpp = ({ text }) => usesDpp(text);
var transcendental = named(/^v_(exp|log|rcp|rsq|sqrt|sin|cos)_/);
var laneAccess = named(/^v_(readlane|writelane|readfirstlane)_/);
var permlane = named(/^v_permlane/);
var matrix = named(/^v_(mfma|smfmac|accvgpr)_/);
var wmma = named(/^v_s?wmmac?_/);
var realVector = (instruction) => vector(instruction) && instruction.mnemonic !== "v_nop";
var writesPart = ({ text, unit }) => unit === "vector" && /dst_sel ?: ?[BW]|op_sel ?:|^v_cvt_\w+_(fp|bf)[48]|^v_(pk_|dot|\w+_mix)/i.test(text);
var writtenByVector = (wanted) => (instruction) => {
  if (!vector(instruction)) return NONE;
  const hidden = instruction.mnemonic.startsWith("v_cmpx") && instruction.maskOperands.length === 0;
  return [...instruction.writes, ...hidden ? ["vcc_lo", "vcc_hi"] : NONE].filter(wanted);
};
function replayedAccesses(on, unit) {
  const overwritesOwn = ({ reads, writes }) => writes.some((register) => reads.includes(register));
  return {
    on,
    between: "two memory accesses that may be replayed together",
    endangers: (access) => {
      if (access.unit !== unit) return NONE;
      const marks = [access.writes.length > 0 ? "load" : [], overwritesOwn(access) ? "any" : []].flat();
      return [...access.writes, ...access.reads.map((register) => `source ${register}`), ...marks];
    },
    touches: (access) => {
      if (access.unit !== unit) return NONE;
      const afterNoLoad = access.writes.length === 0 || isAtomic(access.mnemonic) || overwritesOwn(access);
      return [
        "any",
        ...access.reads,
        ...access.writes.map((register) => `source ${register}`),
        ...afterNoLoad ? ["load"] : NONE
      ];
    },
    endedBy: (instruction) => instruction.unit !== unit,
    wait: () => "s_nop 0"
  };
}
function wideStore(on, waitStates) {
  return {
    on,
    between: "a store of more than 64 bits and a change to its data",
    endangers: readBy(
      named(/^(?![sv]_|ds_).*(store.*(x[34]|xyzw?|b96|b128)$|cmpswap_x2|image_store)/),
      isVectorRegister
    ),
    touches: writtenBy(vector),
    waitStates
  };
}
var GFX9_HAZARDS = [
  {
    on: GFX9,
    between: "a vector instruction that writes a scalar register and a memory access that reads it",
    endangers: writtenByVector(isScalar),
    touches: readBy(
      (instruction) => memory(instruction) || vector(instruction) && /(vcc|exec)z/.test(instruction.text)
    ),
    waitStates: 5
  },
  {
    on: GFX9,
    between: "a write to EXEC by a vector instruction and DPP",
    endangers: writtenBy(vector, isExec),
    touches: readBy(dpp),
    waitStates: 5
  },
  {
    on: GFX9,
    between: "a write to a register and its use under DPP",
    endangers: writtenBy(always, isVectorRegister),
    touches: usedBy(dpp),
    waitStates: 2
  },
  {
    on: GFX9,
    between: "a write to VCC by a vector instruction and v_div_fmas",
    endangers: writtenByVector(isVcc),
    touches: readBy(named(/^v_div_fmas/)),
    waitStates: 4
  },
  {
    on: GFX9,
    between: "a write to VCC by a vector instruction and its use as a number",
    endangers: writtenByVector(isVcc),
    touches: readBy((instruction) => vector(instruction) && !instruction.readsAsMask.some(isVcc)),
    waitStates: 1
  },
  {
    on: GFX9,
    between: "a vector instruction that writes a scalar register and its use to choose a lane",
    endangers: writtenByVector(isScalar),
    touches: readBy(named(/^v_(read|write)lane/)),
    waitStates: 4
  },
  {
    on: GFX9,
    between: "s_setreg and the next use of a hardware register",
    endangers: whenever(named(/^s_set(reg|vskip)/)),
    touches: whenever(named(/^s_([gs]etreg|rfe)/)),
    waitStates: 2
  },
  {
    on: GFX9,
    between: "a write to M0 and its use as an index",
    endangers: writtenBy(scalar, (register) => register === "m0"),
    touches: readBy(({ operands }) => !operands.includes("m0")),
    waitStates: 1
  },
  wideStore(["gcn5", "cdna1", "cdna2"], 1),
  wideStore(CDNA3_ON, 2),
  replayedAccesses(GFX9, "memory"),
  replayedAccesses([...GFX9, "rdna1"], "scalar-memory")
];
var CDNA_HAZARDS = [
  // The true figures depend on each matrix's shape. These are the largest.
  {
    on: ["cdna1", ...CDNA2_ON],
    between: "a matrix instruction and what follows it",
    endangers: whenever(matrix),
    touches: whenever(anyLanes),
    waitStates: 20
  },
  {
    on: ["cdna1", ...CDNA2_ON],
    between: "a vector instruction and a matrix instruction",
    endangers: whenever(vector),
    touches: whenever(matrix),
    waitStates: 4
  },
  {
    on: CDNA2_ON,
    between: "a dot product and the next use of its register",
    endangers: writtenBy(named(/^v_dot/)),
    touches: usedBy(anyLanes),
    waitStates: 3
  },
  {
    on: CDNA3_ON,
    between: "a transcendental and a use of its result",
    endangers: writtenBy(transcendental),
    touches: readBy(vector),
    waitStates: 1
  },
  {
    on: CDNA3_ON,
    between: "a write to part of a register and its next use",
    endangers: writtenBy(writesPart),
    touches: usedBy(vector),
    waitStates: 1
  },
  {
    on: CDNA3_ON,
    between: "a vector instruction that writes a scalar register and one that reads it",
    endangers: writtenByVector(isScalar),
    touches: (instruction) => readBy(vector, (register) => !isExec(register) || instruction.text.includes("exec"))(instruction),
    waitStates: 2
  },
  {
    on: CDNA3_ON,
    between: "v_cmpx and an access to another lane",
    endangers: whenever((instruction) => vector(instruction) && instruction.writes.some(isExec)),
    touches: whenever((instruction) => laneAccess(instruction) || permlane(instruction)),
    waitStates: 4
  },
  {
    on: CDNA3_ON,
    between: "a write to a register and a read of one of its lanes",
    endangers: writtenBy(vector, isVectorRegister),
    touches: readBy(laneAccess),
    waitStates: 1
  },
  {
    on: ["cdna4"],
    between: "a write to a register and v_permlane",
    endangers: writtenBy(vector, isVectorRegister),
    touches: readBy(permlane),
    waitStates: 2
  }
];
var GFX10_HAZARDS = [
  {
    on: ["rdna1"],
    between: "a memory access and a change to a scalar register that it reads",
    endangers: (access) => runsOn("memory", "lds")(access) ? ["m0", "exec_hi", ...access.reads.filter(isScalar)] : NONE,
    touches: writtenBy(runsOn("scalar", "scalar-memory")),
    ...draining("vm_vsrc"),
    endedBy: (instruction) => vector(instruction) || drains(instruction, "vm_vsrc")
  },
  {
    on: ["rdna1"],
    between: "a scalar load and a vector instruction that overwrites its address",
    endangers: readBy(runsOn("scalar-memory")),
    touches: writtenBy(vector),
    endedBy: ({ text }) => /^s_mov_b|^s_waitcnt .*lgkmcnt\(0\)/.test(text),
    wait: () => "s_mov_b32 null, 0"
  },
  {
    on: ["rdna1"],
    between: "a read of EXEC and v_cmpx",
    endangers: whenever((instruction) => !vector(instruction) && instruction.reads.some(isExec)),
    touches: whenever((instruction) => vector(instruction) && instruction.writes.some(isExec)),
    ...draining("sa_sdst")
  },
  {
    on: ["rdna1"],
    between: "accesses to the LDS and to memory with a branch between them",
    endangers: ({ unit, mnemonic }, { isAtRisk }) => {
      if (/^s_(c?branch|setpc|swappc|call)/.test(mnemonic))
        return ["lds", "memory"].filter(isAtRisk).map((kind) => `${kind}, branch`);
      return unit === "lds" || unit === "memory" ? [unit] : NONE;
    },
    touches: ({ unit, text }) => {
      if (unit === "memory") return / lds\b/.test(text) ? ["lds, branch", "memory, branch"] : ["lds, branch"];
      return unit === "lds" ? ["memory, branch"] : NONE;
    },
    endedBy: ({ text }) => /^s_waitcnt_vscnt null, ?(0|0x0)$/.test(text),
    wait: () => "s_waitcnt_vscnt null, 0"
  },
  {
    on: ["rdna1"],
    between: "an image instruction and a buffer instruction",
    endangers: whenever(named(/^image_/)),
    touches: whenever(named(/^t?buffer_/)),
    waitStates: 1
  },
  {
    on: ["rdna1", "rdna2"],
    between: "a float atomic and s_denorm_mode",
    endangers: whenever(named(/_atomic_f/)),
    touches: whenever(named(/^s_denorm_mode/)),
    waitStates: 3
  },
  {
    on: ["rdna1", ...GFX11, "rdna4"],
    between: "v_cmpx and v_permlane",
    endangers: whenever(named(/^v_cmpx/)),
    touches: whenever(permlane),
    endedBy: realVector,
    // The hardware drops a v_nop too early for it to count.
    wait: ({ operands }) => `v_mov_b32 ${registerNamesIn(operands[1])[0]}, ${registerNamesIn(operands[1])[0]}`
  }
];
function maskOverwritten(writer, wanted, counter) {
  return {
    on: GFX11,
    onlyIn: 64,
    between: "a write to a register that serves as a lane mask and what follows",
    endangers: (instruction, { isReadAsMask }) => writtenBy(writer, wanted)(instruction).some(isReadAsMask) ? ANY : NONE,
    touches: whenever((instruction) => !isCounterWait(instruction)),
    ...draining(counter)
  };
}
function scalarForwarded(writer, wanted, reader, counter) {
  return {
    on: ["rdna4"],
    between: "a write to a scalar register and its next use",
    endangers: (instruction) => {
      const written = writtenBy(writer, wanted)(instruction);
      return written.length === 0 ? NONE : [...written, ...written.some(isVcc) ? ["vcc_lo", "vcc_hi"] : NONE, "any"];
    },
    touches: (instruction) => /^s_(setpc|swappc|call)/.test(instruction.mnemonic) ? ANY : readBy(reader)(instruction),
    ...draining(counter, "s_wait_alu")
  };
}
var vectorResultsLanded = (instruction) => runsOn("memory", "lds", "export")(instruction) || drains(instruction, "va_vdst");
var GFX11_AND_12_HAZARDS = [
  {
    on: ["rdna3"],
    between: "a transcendental and a use of its result",
    endangers: writtenBy(transcendental),
    touches: readBy(vector),
    vectorInstructions: 6,
    ...draining("va_vdst"),
    endedBy: vectorResultsLanded
  },
  {
    on: GFX11,
    onlyIn: 64,
    between: "a change to EXEC and a vector instruction with sources from before and after it",
    endangers: whenever((instruction) => scalar(instruction) && instruction.writes.some(isExec)),
    touches: whenever((instruction) => new Set(readBy(vector, isVectorRegister)(instruction)).size > 1),
    vectorInstructions: 9,
    ...draining("va_vdst"),
    endedBy: vectorResultsLanded
  },
  maskOverwritten(scalar, isSgprOrVcc, "sa_sdst"),
  maskOverwritten(vector, isSgpr, "va_sdst"),
  maskOverwritten(vector, isVcc, "va_vcc"),
  {
    on: [...GFX11, "rdna4"],
    between: "a matrix instruction and another that reads its result",
    endangers: writtenBy(wmma),
    touches: readBy(wmma),
    endedBy: vector,
    wait: () => "v_nop"
  },
  scalarForwarded(scalar, isSgprOrVcc, runsOn("scalar", "vector"), "sa_sdst"),
  scalarForwarded(vector, isSgpr, vector, "va_sdst"),
  scalarForwarded(vector, isVcc, vector, "va_vcc")
];
var HAZARDS = [...GFX9_HAZARDS, ...CDNA_HAZARDS, ...GFX10_HAZARDS, ...GFX11_AND_12_HAZARDS];

// src/body/waits.ts
var LONGEST_NOP = 8;
var MOST_WARNINGS = 20;
var JUMP = /^s_(c?branch|call|setpc|swappc|subvector)/;
var PLAIN_DESTINATION = new RegExp(`^[^@+-]*${LABEL_PREFIX}[\\w.]+$`);
var Risks = class {
  constructor(hazard, isReadAsMask) {
    this.hazard = hazard;
    this.context = { isReadAsMask, isAtRisk: (key) => this.left(key) > 0 };
  }
  hazard;
  /** Counts what the rule counts: wait states or vector instructions. */
  clock = 0;
  ends = /* @__PURE__ */ new Map();
  /** The most that is left of each risk at any branch. A destination is taken to be that of every branch. */
  leftAtBranches = /* @__PURE__ */ new Map();
  context;
  /** How much longer an instruction has to wait. */
  delayOf(instruction) {
    if (this.ends.size === 0) return 0;
    return this.hazard.touches(instruction).reduce((most, key) => Math.max(most, this.left(key)), 0);
  }
  pass(instruction) {
    const { waitStates, vectorInstructions } = this.hazard;
    if (this.ends.size > 0) {
      if (this.hazard.endedBy?.(instruction)) this.ends.clear();
      this.clock += waitStates ? waitStatesOf(instruction) : Number(instruction.unit === "vector");
    }
    const end = this.clock + (waitStates ?? vectorInstructions ?? Infinity);
    for (const key of this.hazard.endangers(instruction, this.context)) this.ends.set(key, end);
  }
  leave() {
    for (const key of this.ends.keys()) {
      if (this.left(key) === 0) this.ends.delete(key);
      else this.leftAtBranches.set(key, Math.max(this.left(key), this.leftAtBranches.get(key) ?? 0));
    }
  }
  arrive() {
    for (const [key, left] of this.leftAtBranches) this.ends.set(key, this.clock + Math.max(left, this.left(key)));
  }
  restart() {
    this.ends.clear();
  }
  left(key) {
    return Math.max(0, (this.ends.get(key) ?? 0) - this.clock);
  }
};
function waitStatesOf({ mnemonic, operands }) {
  return mnemonic === "s_nop" ? (Number(operands[0]) || 0) % LONGEST_NOP + 1 : 1;
}
function neededWaits(instructions, target, waveSize) {
  const hazards = HAZARDS.filter(({ on, onlyIn = waveSize }) => on.includes(target.architecture) && onlyIn === waveSize);
  const code = instructions.map(({ text }) => text ? effectsOf(text, waveSize) : void 0);
  const distinct = [...new Set(code)].filter((instruction) => instruction !== void 0);
  const masks = new Set(distinct.flatMap(({ readsAsMask }) => readsAsMask));
  const risks = hazards.filter((hazard) => distinct.some((instruction) => hazard.touches(instruction).length > 0)).map((hazard) => new Risks(hazard, (register) => masks.has(register)));
  if (risks.length === 0) return [];
  const waits = [];
  const execute = (instruction, index, waiting) => {
    while (waiting) {
      const delays = risks.map((risk) => risk.delayOf(instruction));
      const delay = Math.max(...delays);
      if (delay === 0) break;
      const { hazard } = risks[delays.indexOf(delay)];
      const text = hazard.wait?.(instruction) ?? `s_nop ${Math.min(delay, LONGEST_NOP) - 1}`;
      execute(effectsOf(text, waveSize), index, true);
      waits.push({ index, text, between: hazard.between });
    }
    for (const risk of risks) risk.pass(instruction);
  };
  for (const waiting of distinct.some(({ mnemonic }) => JUMP.test(mnemonic)) ? [false, true] : [true]) {
    for (const risk of risks) risk.restart();
    for (const [index, instruction] of code.entries()) {
      if (instructions[index].isDestination) for (const risk of risks) risk.arrive();
      if (instruction) execute(instruction, index, waiting);
      if (!waiting && instruction && JUMP.test(instruction.mnemonic)) for (const risk of risks) risk.leave();
    }
  }
  return waits;
}
function whyRigid({ statements, trusted }) {
  if (trusted) return "is trusted";
  for (const { assembly } of statements) {
    const text = withoutLabels(assembly);
    if (isRaw(text)) return "has raw words";
    if (hasComputedRegister(text)) return "computes a register's number";
    if (/^s_((get|set|swap)pc|call)/.test(text)) return "computes addresses in its own code";
    const usesLabel = text.includes(LABEL_PREFIX);
    if (JUMP.test(text) ? !PLAIN_DESTINATION.test(text) : usesLabel)
      return usesLabel ? "computes with a label" : "branches by a number";
  }
  return void 0;
}
function missing({ text, between }, { location }, target, reason) {
  const need = `${target.name} needs "${text}" before this, between ${between}`;
  return { ...location, message: `${need}. It is not inserted, since ${reason}` };
}
function inClauses(instructions) {
  const covered = /* @__PURE__ */ new Set();
  let left = 0;
  for (const [index, { text }] of instructions.entries()) {
    if (!text) continue;
    if (left-- > 0) covered.add(index);
    if (text.startsWith("s_clause ")) left = (Number.isNaN(Number(text.slice(9))) ? 63 : Number(text.slice(9)) & 63) + 1;
  }
  return covered;
}
function planWaits({ body, waveSize, hazards }, target) {
  const plan = { waits: [], warnings: [] };
  if (body.statements.length < 2 || whyRigid(body)) return plan;
  const instructions = writtenInstructions(body);
  const clauses = inClauses(instructions);
  for (const wait of neededWaits([...instructions, { text: "s_nop 0" }], target, waveSize)) {
    const { index, text } = wait;
    if (index === instructions.length) {
      if (hazards === "wait") plan.waits.push({ statement: index, line: body.text.split("\n").length, text });
      continue;
    }
    const reason = hazards === "keep" ? "hazards is set to keep" : clauses.has(index) && "it would break a clause";
    if (!reason) plan.waits.push({ statement: index, line: body.statements[index].textLine, text });
    else if (plan.warnings.length < MOST_WARNINGS)
      plan.warnings.push(missing(wait, instructions[index], target, reason));
  }
  return plan;
}

// src/kernel/source.ts
var OFFSETS_SECTION = ".hw_oracle_offsets";
function markedStatements({ body }) {
  return body.trusted ? 1 : body.statements.length;
}

// src/kernel/code-object.ts
var BUGGY_BRANCH = 63;
var LONGEST_BRANCH = 32767;
function endingsAmong(instructions) {
  return instructions.flatMap(({ text = "", offset }) => {
    const endsWave = /^s_endpgm\b/.test(text);
    return endsWave || /^s_sendmsg .*MSG_DEALLOC_VGPRS/i.test(text) ? { offset, endsWave } : [];
  });
}
function textOf({ bytes, text }) {
  return bytes.subarray(text.offset, text.offset + text.size);
}
function descriptorOf({ bytes }, { descriptor }) {
  return bytes.subarray(descriptor, descriptor + DESCRIPTOR_BYTES);
}
function readCodeObject(bytes, specs, target) {
  const { machine, sections, symbols, undefinedSymbols } = readElf(bytes);
  if (machine !== target.elfMachine) throw new Error(`the assembler built for another target than ${target.name}`);
  if (undefinedSymbols.length > 0) throw new Error(`undefined symbol: ${undefinedSymbols.join(", ")}`);
  const [text, table] = [sections.get(".text"), sections.get(OFFSETS_SECTION)];
  if (!text || !table) throw new Error("the code object is incomplete");
  const offsets = new Uint32Array(new Uint8Array(bytes.subarray(table.offset, table.offset + table.size)).buffer);
  const object = { bytes, waveSize: specs[0].waveSize, text, kernels: [] };
  let next = 0;
  for (const [index, spec] of specs.entries()) {
    const name = kernelName(index);
    const descriptor = symbols.get(`${name}.kd`);
    if (descriptor === void 0) throw new Error("the code object has no kernel descriptor");
    const { body, ldsBytes, layout, waits } = spec;
    const entry = offsets[next++];
    const readMarks = () => [...offsets.subarray(next, next += 1 + markedStatements(spec))];
    const running = readMarks();
    const copies = waits.length > 0 ? { marks: readMarks(), runningMarks: running } : { marks: running };
    const written = body.trusted ? [] : body.statements.map(({ assembly }) => withoutLabels(assembly));
    const endings = endingsAmong(written.map((text2, at) => ({ text: text2, offset: running[at + 1] - 4 })));
    const kernel = { name, descriptor, entry, ...copies, endings, ldsBytes, layout };
    if (readWaveSize(descriptorOf(object, kernel)) !== spec.waveSize)
      throw new Error("the kernel has the wrong wave size");
    object.kernels.push(kernel);
  }
  return object;
}
function replaceEndings(object, { marks, runningMarks = marks, endings }) {
  const text = new DataView(object.bytes.buffer, object.bytes.byteOffset + object.text.offset, object.text.size);
  const end = runningMarks[runningMarks.length - 1];
  for (const { offset, endsWave } of endings) {
    const words = (end - offset) / 4 - 1;
    if (words > LONGEST_BRANCH) continue;
    text.setUint32(offset, text.getUint32(endsWave ? end + 4 : end, true), true);
    if (endsWave) text.setUint16(offset, words === BUGGY_BRANCH ? words + 1 : words, true);
  }
}
function withModes(object, target, modes) {
  const copy = { ...object, bytes: new Uint8Array(object.bytes) };
  for (const kernel of copy.kernels) {
    writeModes(descriptorOf(copy, kernel), target, modes);
    replaceEndings(copy, kernel);
  }
  return copy;
}
function encodingOf(object, { marks }) {
  const bytes = new Uint8Array(textOf(object).subarray(marks[0], marks.at(-1)));
  return [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)];
}
function locate(body, { marks, runningMarks }, offset) {
  const statement = (runningMarks && offset < marks[0] ? runningMarks : marks).findIndex((end) => offset < end) - 1;
  return statement < 0 || body.trusted ? { file: body.file } : { file: body.file, line: body.statements[statement].line };
}

export {
  USUAL_VECTOR_REGISTERS,
  roundUp,
  largestWorkgroup,
  partition,
  LEADING_INPUT_WORDS,
  INPUT_BYTES_PER_LANE,
  OUTPUT_BYTES_PER_LANE,
  STAMP,
  slotLayout,
  whyTooMuchCaptured,
  inputStripe,
  outputStripe,
  planWaits,
  endingsAmong,
  textOf,
  descriptorOf,
  readCodeObject,
  withModes,
  encodingOf,
  locate
};
