import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/backends/backend.ts
var DispatchError = class extends Error {
  constructor(kind, message, offset) {
    super(message);
    this.kind = kind;
    this.offset = offset;
  }
  kind;
  offset;
};
function timedOut(timeoutMs) {
  return new DispatchError("timeout", `the kernel did not finish within ${timeoutMs / 1e3} s`);
}

// src/common/errors.ts
function formatProblem({ file, line, message }) {
  if (file === void 0) return message;
  return line === void 0 ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}
var OracleError = class extends Error {
  constructor(problems, code = "invalid", attempts = []) {
    const list = typeof problems === "string" ? [{ message: problems }] : [problems].flat();
    super(list.map(formatProblem).join("\n"));
    this.code = code;
    this.attempts = attempts;
    this.problems = list;
  }
  code;
  attempts;
  name = "OracleError";
  problems;
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/kernel/layout.ts
var OUTPUT_BYTES_PER_LANE = 64;
var ARGUMENT_BYTES = 32;
function roundUp(value, multiple) {
  return Math.ceil(value / multiple) * multiple;
}
function largestWorkgroup(waveSize) {
  return waveSize === 32 ? 1024 : 512;
}
function slotBuffers({ input, inputEnd, output, stamps, capacity }) {
  return [
    [input, inputEnd],
    [output, output + capacity * OUTPUT_BYTES_PER_LANE],
    [stamps, stamps + capacity * 4]
  ];
}
var STAMP = 1459940608;
function encodeArguments(firstSlot, layout, lanes, ldsBytes) {
  const { input, output, stamps, stride } = layout;
  const words = Uint32Array.of(0, 0, stride, output - input, stamps - input, STAMP, ldsBytes, lanes);
  new BigUint64Array(words.buffer)[0] = firstSlot + BigInt(input);
  return new Uint8Array(words.buffer);
}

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
  hazardWait: "s_nop",
  hasSplitBarrier: false,
  hasCodeEnd: false,
  workgroupIdIn: "sgpr"
};
var RDNA = {
  waveSizes: [32, 64],
  absentModes: [],
  hasAccumulators: false,
  counters: "stores-apart",
  hazardWait: "s_waitcnt_depctr",
  hasSplitBarrier: false,
  hasCodeEnd: true,
  workgroupIdIn: "sgpr"
};
var ARCHITECTURES = {
  gcn5: { ...GFX9, targets: { gfx900: 44, gfx902: 45, gfx904: 46, gfx906: 47, gfx909: 49, gfx90c: 50 } },
  cdna1: { ...GFX9, targets: { gfx908: 48 } },
  cdna2: { ...GFX9, hasAccumulators: true, targets: { gfx90a: 63 } },
  cdna3: { ...GFX9, hasAccumulators: true, targets: { gfx940: 64, gfx941: 75, gfx942: 76 } },
  cdna4: { ...GFX9, hasAccumulators: true, targets: { gfx950: 79 } },
  rdna1: { ...RDNA, generation: 10, targets: { gfx1010: 51, gfx1011: 52, gfx1012: 53, gfx1013: 66 } },
  rdna2: {
    ...RDNA,
    generation: 10,
    targets: { gfx1030: 54, gfx1031: 55, gfx1032: 56, gfx1033: 57, gfx1034: 62, gfx1035: 61, gfx1036: 69 }
  },
  rdna3: { ...RDNA, generation: 11, targets: { gfx1100: 65, gfx1101: 70, gfx1102: 71, gfx1103: 68 } },
  "rdna3.5": { ...RDNA, generation: 11, targets: { gfx1150: 67, gfx1151: 74, gfx1152: 85, gfx1153: 88 } },
  rdna4: {
    ...RDNA,
    generation: 12,
    targets: { gfx1200: 72, gfx1201: 78 },
    absentModes: ["ieee", "dx10_clamp"],
    counters: "separate",
    hasSplitBarrier: true,
    workgroupIdIn: "ttmp9"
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
var INTEGRATED_TARGETS = /^gfx(902|909|90c|1013|1033|1035|1036|1037|1103|115.)$/;
function bareTargetName(text) {
  return text.toLowerCase().split(":")[0];
}
function findTarget(text) {
  const wanted = bareTargetName(text);
  return TARGETS.find(({ name }) => name === wanted);
}
function isIntegrated(target) {
  return INTEGRATED_TARGETS.test(target);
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

// src/kernel/source.ts
import { readFileSync as readFileSync2 } from "node:fs";

// src/common/package.ts
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
var root = path.dirname(path.dirname(path.dirname(fileURLToPath(import.meta.url))));
function packageFile(relativePath) {
  return path.join(root, relativePath);
}
function packageVersion() {
  return JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version;
}

// src/model/body.ts
var LABEL_PREFIX = "@@";

// src/kernel/source.ts
var OFFSETS_SECTION = ".hw_oracle_offsets";
var template;
function kernelName(index) {
  return `hw_oracle_${index}`;
}
function markedStatements({ body }) {
  return body.trusted ? 1 : body.statements.length;
}
function templateFacts(target) {
  return {
    separate_counters: target.counters === "separate",
    store_counter: target.counters === "stores-apart",
    split_barrier: target.hasSplitBarrier,
    id_in_ttmp: target.workgroupIdIn === "ttmp9",
    wait_states: target.hazardWait === "s_nop",
    code_end: target.hasCodeEnd,
    wave32: target.waveSizes.includes(32),
    accumulators: target.hasAccumulators
  };
}
function metadata(specs, target) {
  const kernels = specs.map(({ waveSize, ldsBytes }, index) => ({
    ".name": kernelName(index),
    ".symbol": `${kernelName(index)}.kd`,
    ".args": [{ ".offset": 0, ".size": ARGUMENT_BYTES, ".value_kind": "by_value" }],
    ".kernarg_segment_size": ARGUMENT_BYTES,
    ".kernarg_segment_align": 16,
    ".group_segment_fixed_size": ldsBytes,
    ".private_segment_fixed_size": 0,
    ".wavefront_size": waveSize,
    ".sgpr_count": 64,
    ".vgpr_count": 128,
    ".max_flat_workgroup_size": largestWorkgroup(waveSize)
  }));
  return JSON.stringify({
    "amdhsa.version": [1, 1],
    "amdhsa.target": `amdgcn-amd-amdhsa--${target.name}`,
    "amdhsa.kernels": kernels
  });
}
function renderSource(specs, target) {
  template ??= readFileSync2(packageFile("templates/kernel.s"), "utf8").split(/\r?\n/);
  const lines = [
    `.amdgcn_target "amdgcn-amd-amdhsa--${target.name}"`,
    `.set hw_oracle_wave, ${specs[0].waveSize}`,
    ...Object.entries(templateFacts(target)).map(([name, value]) => `.set hw_oracle_${name}, ${Number(value)}`),
    ...template
  ];
  const origins = /* @__PURE__ */ new Map();
  const offsets = [];
  const mark = () => {
    const label = `.Lhw_oracle_mark_${offsets.length}`;
    lines.push(`${label}:`);
    offsets.push(`.long ${label} - .Lhw_oracle_start`);
  };
  specs.forEach(({ body, prelude, ldsBytes }, kernel) => {
    const name = kernelName(kernel);
    offsets.push(`.long ${name} - .Lhw_oracle_start`);
    lines.push(`hw_oracle_open ${name}`, ...prelude);
    mark();
    for (const statement of body.statements) {
      lines.push(body.trusted ? statement.assembly : statement.assembly.replaceAll(LABEL_PREFIX, `.Lbody${kernel}_`));
      origins.set(lines.length, { kernel, statement });
      if (!body.trusted) mark();
    }
    if (body.trusted) mark();
    lines.push(`hw_oracle_close ${name}, ${ldsBytes}`);
  });
  const note = [".amdgpu_metadata", metadata(specs, target), ".end_amdgpu_metadata"];
  const text = [lines, "hw_oracle_end", `.section ${OFFSETS_SECTION}`, offsets, note, ""].flat().join("\n");
  return { text, origins };
}

// src/kernel/code-object.ts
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
    const [entry, ...marks] = offsets.subarray(next, next += 2 + markedStatements(spec));
    const kernel = { name, descriptor, entry, marks, ldsBytes: spec.ldsBytes };
    if (readWaveSize(descriptorOf(object, kernel)) !== spec.waveSize)
      throw new Error("the kernel has the wrong wave size");
    object.kernels.push(kernel);
  }
  return object;
}
function withModes(object, target, modes) {
  const copy = { ...object, bytes: new Uint8Array(object.bytes) };
  for (const kernel of copy.kernels) writeModes(descriptorOf(copy, kernel), target, modes);
  return copy;
}
function locate(body, { marks }, offset) {
  const statement = marks.findIndex((end) => offset < end) - 1;
  return statement < 0 || body.trusted ? { file: body.file } : { file: body.file, line: body.statements[statement].line };
}

export {
  DispatchError,
  timedOut,
  OracleError,
  messageOf,
  MODE_MAXIMUM,
  MODE_NAMES,
  bareTargetName,
  isIntegrated,
  parseTarget,
  packageFile,
  packageVersion,
  OUTPUT_BYTES_PER_LANE,
  ARGUMENT_BYTES,
  roundUp,
  slotBuffers,
  STAMP,
  encodeArguments,
  LABEL_PREFIX,
  renderSource,
  textOf,
  descriptorOf,
  readCodeObject,
  withModes,
  locate
};
