import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/body.ts
var LABEL_PREFIX = "@@";
var EXTRA_OFFSET_SYMBOL = "extra_offset";

// src/body/registers.ts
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
  return text.includes("[") && COMPUTED_REGISTER.test(text);
}
var SPECIAL = String.raw`(?:src_)?(?:(vcc|exec)(_lo|_hi|z)?|(m0|scc|lds_direct))`;
var NAMED_REGISTER = new RegExp(
  String.raw`(?<![\w.@$])(?:(v|s|a|ttmp)(?:(\d+)|\[(\d+)(?::(\d+))?\])|${SPECIAL})(?!\w)`,
  "g"
);
var LONGEST_RANGE = 32;
function registerNamesIn(text) {
  const names = [];
  for (const [, kind, single, first = single, last = first, pair, half, other] of text.matchAll(NAMED_REGISTER)) {
    if (other) names.push(other === "lds_direct" ? "m0" : other);
    else if (pair) names.push(...half?.startsWith("_") ? [pair + half] : [`${pair}_lo`, `${pair}_hi`]);
    else {
      const count = Math.min(Number(last) - Number(first) + 1, LONGEST_RANGE);
      for (let word = 0; word < count; word++) names.push(kind + (Number(first) + word));
    }
  }
  return names;
}
function isVectorRegister(register) {
  return /^[va]\d/.test(register);
}
function laneMask(name, waveSize) {
  return waveSize === 32 ? [`${name}_lo`] : [`${name}_lo`, `${name}_hi`];
}
var LABELS = new RegExp(`^(${LABEL_PREFIX}\\S+\\s*:\\s*)+`);
function withoutLabels(assembly) {
  return assembly.startsWith(LABEL_PREFIX) ? assembly.replace(LABELS, "") : assembly;
}
function isRaw(assembly) {
  return withoutLabels(assembly).startsWith(".long");
}
var latest;
function writtenInstructions(body) {
  if (latest?.body !== body) latest = { body, instructions: placeStatements(body) };
  return latest.instructions;
}
function placeStatements({ statements, file, trusted }) {
  if (trusted) return [{ location: { file } }];
  return statements.map(({ assembly, line }) => ({
    text: isRaw(assembly) || hasComputedRegister(assembly) ? void 0 : withoutLabels(assembly).toLowerCase(),
    location: { file, line },
    isDestination: assembly.startsWith(LABEL_PREFIX)
  }));
}

// src/body/effects.ts
var UNITS = [
  [/^v_/, "vector"],
  [
    /^s_(buffer_|scratch_)?(load|store|atomic)|^s_(dcache|gl1_inv|atc_probe|mem(real)?time|(buffer_)?prefetch)/,
    "scalar-memory"
  ],
  [/^s_/, "scalar"],
  [/^l?ds_/, "lds"],
  [/^exp/, "export"]
];
var OPERAND = /(?:[^\s,([]|[([](?:[^()[\]]|[([][^()[\]]*[)\]])*[)\]]|[([]|(?<=[-+*/%&^~!<>:])\s|\s(?=[-+*/%&^<>]+\s|[:([]))+/g;
var MODIFIER = /^(\w+ ?:|(no)?(glc|slc|dlc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high|row_(half_)?mirror)$)/;
function operandSpans(text) {
  const after = text.indexOf(" ");
  if (after < 0) return [];
  return [...text.slice(after + 1).matchAll(OPERAND)].map((found) => ({ start: after + 1 + found.index, text: found[0] })).filter((operand) => !MODIFIER.test(operand.text));
}
var DPP = /^v_.*(_dpp |[ ,](quad_perm|row_\w+|wave_(shl|shr|rol|ror)|dpp8)\b)/;
function usesDpp(text) {
  return DPP.test(text);
}
function isAtomic(mnemonic) {
  return mnemonic.includes("_atomic_");
}
var MASKS = [
  [/^v_cmp/, "compare"],
  [/^v_cndmask/, "select"],
  [/^v_(addc|subb|subbrev)_|^v_\w+_co_ci_/, "carry-in"],
  [/^v_(\w+_co_|div_scale_|mad_[iu]64_)/, "carry-out"]
];
var RETURNS = /\b(glc|sc0|th:TH_ATOMIC_\w*(RETURN|RT))\b/i;
var SCALAR_WITHOUT_RESULT = /^s_(cmpk?_|bitcmp|set|rfe|cbranch|wait|barrier|sleep|alloc|(buffer_|scratch_)?(store|prefetch)|dcache|atc|ttrace)/;
var LDS_WITH_RESULT = /^l?ds_(read|load|b?permute|swizzle|append|consume|ordered|param|direct|bvh)|_rtn_/;
var KEEPS_PART = /mac_|dot\d(c|acc)_|swap|permlanex?16|writelane|accum|mix(lo|hi)|smfmac|swmmac|_d16|_bvh|cvt_(sr|scale|pk_[fb]f?p?8)|^(t?buffer|image|s)_.*atomic|^s_(cmov|bitset|addk|mulk|subvector)/;
var NARROW_RESULT = /^v_(?!pk_|cvt_pk|pack_|cmp|sad_)(?:(?!_[bfiu](?:32|64))\w)*_(?:bf|[bfiu])16(_|$)/;
var IMPLICIT = [
  [/^v_(?!readlane|writelane|s_)|^(?![sv]_)|^s_cbranch_exec/, "exec", ""],
  [/^v_cmpx_/, "", "exec"],
  [/^s_\w+_(save|wr)exec|^s_subvector/, "exec", "exec scc"],
  [/^v_div_fmas_|^s_cbranch_vcc/, "vcc", ""],
  [/^[sv]_\w+_b?f(16|32|64)|^s_getreg/, "mode", ""],
  [/^s_(setreg|round_mode|denorm_mode|setvskip)/, "mode", "mode"],
  [/^s_set_gpr_idx/, "mode m0", "mode m0"],
  [
    /^[sv]_(movrel|swaprel|interp|sendmsg|ttracedata$)|addtid|_load_lds_|^l?ds_(gws|append|consume|ordered|param|direct)/,
    "m0",
    ""
  ],
  [/^s_(cselect|cmov|cbranch_scc|addc|subb|\w+_co_ci)/, "scc", ""],
  [
    /^s_(cmpk?|bitcmp[01]|n?and|[xn]?or|xnor|(and|or)n[12]|not|wqm|quadmask|bcnt[01]|[la]sh[lr]\d?|bfe|abs|absdiff)_/,
    "",
    "scc"
  ],
  [/^s_((add|sub)[ckb]?(_co|_co_ci)?|min|max)_[iu]32|^s_barrier_(signal_isfirst|leave)|^s_alloc/, "", "scc"]
];
function resultCount(mnemonic, unit) {
  if (unit === "memory") return Number(!/_(store|inv|wb)|_load_lds_/.test(mnemonic));
  if (unit === "lds") return mnemonic.includes("bvh") ? 2 : Number(LDS_WITH_RESULT.test(mnemonic));
  if (unit === "vector") return /^v_(permlane\d\d_)?swap/.test(mnemonic) ? 2 : Number(!mnemonic.startsWith("v_cmp"));
  return Number(unit !== "export" && !SCALAR_WITHOUT_RESULT.test(mnemonic));
}
function formOf(written, waveSize) {
  const mnemonic = written.replace(/^v_dual_/, "v_").replace(/(_e32|_e64)?(_dpp|_sdwa)?$/, "");
  const unit = UNITS.find(([pattern]) => pattern.test(mnemonic))?.[1] ?? "memory";
  const rows = IMPLICIT.filter(([pattern]) => pattern.test(mnemonic));
  const width = /exec_b64/.test(mnemonic) ? 64 : waveSize;
  const implicit = (column) => rows.flatMap((row) => row[column].split(" ")).flatMap((name) => name === "vcc" || name === "exec" ? laneMask(name, width) : name || []);
  return {
    mnemonic,
    unit,
    results: resultCount(mnemonic, unit),
    keepsPart: KEEPS_PART.test(mnemonic) || NARROW_RESULT.test(mnemonic) || /_(sdwa|dpp)$/.test(written),
    masks: MASKS.find(([pattern]) => pattern.test(mnemonic))?.[1],
    reads: implicit(1),
    writes: implicit(2)
  };
}
function masksOf({ masks, mnemonic }, operands) {
  const isLong = operands > (masks === "compare" ? 2 : 3);
  if (masks === "compare") return isLong ? { result: 0 } : mnemonic.startsWith("v_cmpx") ? {} : { result: "left out" };
  if (masks === "select") return { source: isLong ? 3 : "left out" };
  if (masks === "carry-in") return isLong ? { result: 1, source: 4 } : { result: "left out", source: "left out" };
  return masks ? { result: isLong ? 1 : "left out" } : {};
}
function asPair(mask) {
  return mask.replace(/^(vcc|exec)_lo$/, "$1").replace(/^s\[?(\d+)\]?$/, (_, low) => `s[${low}:${Number(low) + 1}]`);
}
var MOST_REMEMBERED = 5e4;
function remembering(compute) {
  const remembered = { 32: /* @__PURE__ */ new Map(), 64: /* @__PURE__ */ new Map() };
  return (text, waveSize) => {
    const known = remembered[waveSize];
    let value = known.get(text);
    if (value === void 0) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(text, value = compute(text, waveSize));
    }
    return value;
  };
}
var knownForm = remembering(formOf);
var knownRegisters = remembering(registerNamesIn);
var PLAIN = /^\w+ (?:(?:[vs]?\d[\w.]*|[vs]\[\d+:\d+\]|vcc(?:_lo)?)(?:, |$))+$/;
function singleEffects(text, waveSize) {
  const [written] = text.split(" ", 1);
  const form = knownForm(written, waveSize);
  const { mnemonic, unit } = form;
  const isPlain = PLAIN.test(text);
  const operands = isPlain ? text.slice(written.length + 1).split(", ") : operandSpans(text).map((span) => span.text);
  const [reads, writes] = [form.reads.slice(), form.writes.slice()];
  const effects = { text, mnemonic, unit, operands, reads, writes, readsAsMask: [], maskOperands: [] };
  const toLds = !isPlain && unit === "memory" && / lds\b/.test(text);
  const results = isAtomic(mnemonic) ? Number(RETURNS.test(text)) : toLds ? 0 : form.results;
  const keeps = form.keepsPart || !isPlain && (/\b(dst_sel|tfe|d16)\b/.test(text) || usesDpp(text));
  const { result, source } = masksOf(form, operands.length);
  operands.forEach((operand, position) => {
    const isMask = position === source || position === result;
    const registers = knownRegisters(isMask && waveSize === 64 ? asPair(operand) : operand, waveSize);
    if (position < results || position === result) writes.push(...registers);
    if (position !== result && (position >= results || keeps)) reads.push(...registers);
    if (position === source) effects.readsAsMask = registers;
    if (isMask) effects.maskOperands.push(position);
  });
  if (result === "left out") writes.push(...laneMask("vcc", waveSize));
  if (source === "left out") reads.push(...laneMask("vcc", waveSize));
  if (source === "left out" || mnemonic.startsWith("v_div_fmas")) effects.readsAsMask = laneMask("vcc", waveSize);
  if (toLds || text.endsWith(" gds")) reads.push("m0");
  return effects;
}
function pairEffects(text, waveSize) {
  const [first, second] = text.split("::").map((half) => singleEffects(half.trim(), waveSize));
  const both = (key) => [...first[key], ...second[key]];
  return { ...first, text, reads: both("reads"), writes: both("writes"), readsAsMask: both("readsAsMask") };
}
var effectsOf = remembering(
  (text, waveSize) => (text.includes("::") ? pairEffects : singleEffects)(text, waveSize)
);

export {
  LABEL_PREFIX,
  EXTRA_OFFSET_SYMBOL,
  registersIn,
  hasComputedRegister,
  registerNamesIn,
  isVectorRegister,
  laneMask,
  withoutLabels,
  isRaw,
  writtenInstructions,
  usesDpp,
  isAtomic,
  effectsOf
};
