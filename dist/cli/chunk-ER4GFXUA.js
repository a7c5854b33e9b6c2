import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  roundUp,
  slotLayout,
  withLog
} from "./chunk-2OPI27PU.js";
import {
  runsOn
} from "./chunk-Z3ZQVOHH.js";
import {
  inputRegister,
  outputRegister
} from "./chunk-PQZC4HIU.js";
import {
  EXTRA_OFFSET_SYMBOL,
  LABEL_PREFIX
} from "./chunk-C6PH5IIR.js";
import {
  WorkerLost
} from "./chunk-YTIJ4525.js";
import {
  kindOfResource
} from "./chunk-RN2R2H4M.js";
import {
  MAX_OUTPUT_WORDS,
  inputWidth
} from "./chunk-HWT6WZSN.js";

// src/kernel/listing.ts
var LABELS = new RegExp(`^(${LABEL_PREFIX}\\S+\\s*:\\s*)+`);
function withoutLabels(assembly) {
  return assembly.replace(LABELS, "");
}
function isRaw(assembly) {
  return withoutLabels(assembly).startsWith(".long");
}

// src/kernel/register-bounds.ts
var REGISTER = /(?<![\w.@$])(v|s|a|acc)(?:(\d+)|\[(\d+)(?::(\d+))?\])(?!\w)/g;
var COMPUTED_REGISTER = /(?<![\w.@$])(v|s|a|acc)\s*\[(?!(0|[1-9]\d*)(:(0|[1-9]\d*))?\])/;
function registersIn(text) {
  return [...text.matchAll(REGISTER)].map(([, kind, single, first = single, last = first]) => ({
    kind,
    first: Number(first),
    last: Number(last)
  }));
}
function hasComputedRegister(text) {
  return COMPUTED_REGISTER.test(text);
}

// src/body/load-waits.ts
var LOADS = [
  [
    /^(global|flat|t?buffer|scratch)_(load|atomic.*\b(glc|sc0|th:th_atomic_return))|^image_(load|sample|gather|get)/i,
    "vector"
  ],
  [/^ds_(read|load|b?permute|swizzle|\w+_rtn_)/, "lds"],
  [/^s_(buffer_)?load/, "scalar"]
];
var WAITS = [
  [/\bvmcnt ?\( ?(\w+)|^s_waitcnt_vmcnt \w+, (\w+)|^s_wait_(?:load|sample)cnt(?:_dscnt)? (\w+)/, ["vector"]],
  [/\blgkmcnt ?\( ?(\w+)|^s_waitcnt_lgkmcnt \w+, (\w+)/, ["lds", "scalar"]],
  [/^s_wait_(?:\w+_)?dscnt (\w+)/, ["lds"]],
  [/^s_wait_kmcnt (\w+)/, ["scalar"]],
  [/^s_waitcnt (0|0x0)$/, ["vector", "lds", "scalar"]]
];
function afterWaits(pending, text) {
  return WAITS.reduce((left, [pattern, counters]) => {
    const count = pattern.exec(text)?.slice(1).find(Boolean);
    if (count === void 0) return left;
    const counted = left.filter(({ counter }) => counters.includes(counter));
    const finished = counted.slice(0, Math.max(0, counted.length - (Number(count) || 0)));
    return left.filter((load) => !finished.includes(load));
  }, pending);
}
function overlap(a, b) {
  return a.kind === b.kind && a.first <= b.last && b.first <= a.last;
}
var MOST_PENDING = 64;
function findUnwaitedLoads(instructions) {
  const problems = [];
  let pending = [];
  for (const { text, location } of instructions) {
    if (text === void 0 || /^s_(branch|setpc|endpgm)/.test(text)) {
      pending = [];
      continue;
    }
    const counter = LOADS.find(([pattern]) => pattern.test(text))?.[1];
    if (!counter && pending.length === 0) continue;
    pending = afterWaits(pending, text).slice(-MOST_PENDING);
    const registers = registersIn(text);
    const used = counter ? registers.slice(1) : registers;
    const early = pending.find(({ destination }) => destination && used.some((range) => overlap(range, destination)));
    if (early?.destination) {
      const register = `${early.destination.kind}${early.destination.first}`;
      problems.push({
        ...location,
        message: `${register} is used before its load is waited for: add a wait, such as s_waitcnt`
      });
      early.destination = void 0;
    }
    if (counter) pending.push({ counter, destination: registers[0] });
    else if (text.startsWith("ds_")) pending.push({ counter: "lds" });
  }
  return problems;
}

// src/body/warnings.ts
var FLOAT_ATOMIC = /^(global|flat|buffer)_atomic_(f(min|max|cmpswap)|\w+_b?f(16|32|64))/;
var WRITES_NO_VECTOR_REGISTER = /^(?!.*_rtn_)(ds_(write|store)|(global|flat|buffer|scratch|image)_store|v_cmpx)/;
var WRITES_BY_INDEX = /^(v_movrel(d|sd)|v_swaprel|s_set_gpr_idx_on)/;
function writtenInstructions({ statements, file, trusted }) {
  if (trusted) return [{ location: { file } }];
  return statements.map(({ assembly, line }) => ({
    text: isRaw(assembly) || hasComputedRegister(assembly) ? void 0 : withoutLabels(assembly).toLowerCase(),
    location: { file, line }
  }));
}
function floatAtomics({ memory }, instructions) {
  if (memory !== "fine") return [];
  return instructions.flatMap(({ text = "", location }) => {
    const message = `${text.split(" ")[0]} may silently do nothing in fine memory: set memory to coarse`;
    return FLOAT_ATOMIC.test(text) ? [{ ...location, message }] : [];
  });
}
function destinations(text) {
  if (WRITES_NO_VECTOR_REGISTER.test(text)) return [];
  const written = text.split("::").flatMap((half) => registersIn(half.includes("v_swap") ? half : half.split(",")[0]));
  return written.flatMap(
    ({ kind, first, last }) => kind === "v" ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : []
  );
}
function unwrittenOutputs({ outputWords, location }, instructions) {
  if (instructions.some(({ text }) => text === void 0 || WRITES_BY_INDEX.test(text))) return [];
  const written = new Set(instructions.flatMap(({ text = "" }) => destinations(text)));
  const unwritten = Array.from({ length: outputWords }, (_, word) => outputRegister(word)).filter(
    (at) => !written.has(at)
  );
  if (unwritten.length === 0 || outputWords === MAX_OUTPUT_WORDS && unwritten.length < outputWords) return [];
  return [{ ...location, message: `the body never writes the output ${unwritten.map((at) => `v${at}`).join(", ")}` }];
}
function findTraps(testCase, instructions) {
  return [
    ...floatAtomics(testCase, instructions),
    ...findUnwaitedLoads(instructions),
    ...unwrittenOutputs(testCase, instructions)
  ];
}

// src/kernel/kernel-spec.ts
var LDS_BLOCK_BYTES = 512;
function whyUnsupported({ waveSize, resources }, target) {
  if (!target.waveSizes.includes(waveSize))
    return `${target.name} has no wave${waveSize}: set wave to ${target.waveSizes[0]}`;
  return resources.map((resource) => kindOfResource(resource).whyUnsupported(resource, target)).find(Boolean);
}
function kernelSpec(testCase, target) {
  const layout = slotLayout(testCase);
  const extraOffset = layout.extra - layout.input;
  const prelude = [`.set ${EXTRA_OFFSET_SYMBOL}, ${extraOffset}`];
  for (const resource of testCase.resources) {
    const values = [
      resource.register,
      extraOffset + resource.offset,
      ...kindOfResource(resource).words(resource, target).slice(1)
    ];
    prelude.push(`hw_oracle_load_descriptor ${values.join(", ")}`);
  }
  for (let word = 4; word < inputWidth(testCase.inputColumns); word++) {
    const offset = layout.furtherInputs - layout.input + (word - 4) * layout.capacity * 4;
    prelude.push(`hw_oracle_load_input ${inputRegister(word)}, ${offset}`);
  }
  const { body, waveSize, ldsBytes } = testCase;
  return { body, waveSize, ldsBytes: roundUp(ldsBytes, LDS_BLOCK_BYTES), prelude };
}

// src/measure/builder.ts
var MOST_KERNELS = 256;
var BUILD_DEADLINE_MS = 6e4;
function obstacle(testCase, target) {
  if (!runsOn(testCase, target.name))
    return { status: "skipped", reason: `its targets are ${testCase.targets?.join(", ")}` };
  const message = whyUnsupported(testCase, target);
  return message ? { status: "failed", failure: { kind: "unsupported", ...testCase.location, message } } : void 0;
}
async function build(supply, specs) {
  const worker = await supply();
  try {
    const builds = await worker.call(BUILD_DEADLINE_MS, "build", specs);
    const late = builds.some((entry) => "error" in entry && entry.error.line === void 0) && worker.readLog();
    if (!late) return builds;
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message: late } }];
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error;
    const message = withLog(`the assembler crashed: ${error.message}`, worker.readLog());
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message } }];
  }
  const half = specs.length >> 1;
  return [...await build(supply, specs.slice(0, half)), ...await build(supply, specs.slice(half))];
}
function prepared({ location, body }, built) {
  if (!("error" in built)) return built;
  const place = built.error.line === void 0 && body.file === location.file ? location : {};
  return { status: "failed", failure: { kind: "assembly", ...built.error, ...place } };
}
function takeBatch(cases, first, target) {
  const batch = [];
  const known = /* @__PURE__ */ new Map();
  for (let kernels = 0; first + batch.length < cases.length; ) {
    const testCase = cases[first + batch.length];
    const blocked = obstacle(testCase, target);
    if (blocked) {
      batch.push(blocked);
      continue;
    }
    const spec = kernelSpec(testCase, target);
    const key = [spec.waveSize, spec.ldsBytes, ...spec.prelude].join();
    const ofBody = known.get(spec.body) ?? /* @__PURE__ */ new Map();
    if (!ofBody.has(key) && kernels++ === MOST_KERNELS) break;
    known.set(spec.body, ofBody.set(key, ofBody.get(key) ?? spec));
    batch.push(ofBody.get(key) ?? spec);
  }
  return batch;
}
function compatibleGroups(specs, separately) {
  if (separately) return specs.map((spec) => [spec]);
  const shared = [32, 64].map((size) => specs.filter(({ body, waveSize }) => !body.trusted && waveSize === size));
  return [
    ...shared.filter((group) => group.length > 0),
    ...specs.filter(({ body }) => body.trusted).map((spec) => [spec])
  ];
}
async function* prepareCases(cases, target, supply, { separately = false } = {}) {
  for (let first = 0; first < cases.length; ) {
    const batch = takeBatch(cases, first, target);
    const builds = /* @__PURE__ */ new Map();
    for (const group of compatibleGroups([...new Set(batch.filter((entry) => "body" in entry))], separately)) {
      for (const [index, built] of (await build(supply, group)).entries()) builds.set(group[index], built);
    }
    yield batch.map((entry) => {
      const testCase = cases[first++];
      return [testCase, "body" in entry ? prepared(testCase, builds.get(entry)) : entry];
    });
  }
}

export {
  registersIn,
  writtenInstructions,
  findTraps,
  prepareCases
};
