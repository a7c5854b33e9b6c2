import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/body/reading.ts
var COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:;|\/\/|#)[^\n]*/g;
function statementsOf(body) {
  const lines = body.replace(COMMENT, " ").split("\n");
  return lines.map((line) => line.replace(/\s+/g, " ").replace(/ ?, ?/g, ",").trim()).filter((line) => line !== "");
}
var WAIT = /^s_(nop|waitcnt\w*|wait_\w+|delay_alu)\b/;
var ACROSS_LANES = /lane|mbcnt|movrel|cmpx|mma|mfma|interp|dpp/;
var OWN_LANE_NAME = /^(v([4-9]|[1-9]\d+)(\.[lh])?|abs|neg|sext|clamp|mul|div|null|op_sel(_hi)?|neg_(lo|hi)|(dst|src[01])_sel|dst_unused|(byte|word)_\d|dword|unused_\w+)$/;
function isLaneIndependent(body) {
  return statementsOf(body.toLowerCase()).every((statement) => {
    const [mnemonic] = statement.split(" ", 1);
    if (!mnemonic.startsWith("v_")) return WAIT.test(statement);
    if (!/^\w+$/.test(mnemonic) || ACROSS_LANES.test(mnemonic)) return false;
    let operands = statement.slice(mnemonic.length).replace(/\bv\[(\d+)(:\d+)?\]/g, "v$1");
    if (mnemonic.startsWith("v_cmp_")) operands = operands.replace(/^ vcc(_lo)?,/, "");
    if (mnemonic.startsWith("v_cndmask_")) operands = operands.replace(/^((?:[^,]*,){3})vcc(_lo)?$/, "$1");
    return (operands.match(/(?<![\w.])[a-z_.$][\w.$]*/g) ?? []).every((name) => OWN_LANE_NAME.test(name));
  });
}
function guessTypes(body) {
  const read = /* @__PURE__ */ new Map();
  const written = /* @__PURE__ */ new Map();
  for (const statement of statementsOf(body.toLowerCase()).flatMap((line) => line.split("::"))) {
    const [, mnemonic, operands] = /^ ?(?:[\w.$]+ ?: ?)?((?:v|ds)_\w{1,64}) (.*)/.exec(statement) ?? [];
    if (!mnemonic || mnemonic.startsWith("ds_") && !mnemonic.includes("_rtn")) continue;
    const [destination, ...sources] = operands.split(",").map((operand) => Number(/\bv\[?(\d+)/.exec(operand)?.[1]));
    sources.forEach((register, position) => {
      if (!written.has(register) && (read.get(register) ?? "b32") === "b32")
        read.set(register, sourceType(mnemonic, position));
    });
    const copied = mnemonic.includes("_mov_b32") ? written.get(sources[0]) : void 0;
    if (!mnemonic.startsWith("v_cmp")) written.set(destination, copied ?? resultType(mnemonic));
  }
  return { read, written };
}
function typesIn(mnemonic) {
  return mnemonic.match(/(?<=_)(bf16|[fiu](16|32|64))(?=_|$)/g) ?? [];
}
function packed(type) {
  return type.endsWith("16") ? `${type}x2` : type;
}
function resultType(mnemonic) {
  const [type = "b32"] = typesIn(mnemonic);
  if (/_pk\w*_(u8|[fb]f?8|fp8)_|_pack_/.test(mnemonic)) return mnemonic.includes("_pack_") ? "f16x2" : "b32";
  return /_pk|mixhi/.test(mnemonic) ? packed(type) : type;
}
function sourceType(mnemonic, position) {
  const types = typesIn(mnemonic);
  if (/^ds_|_mix|ubyte|[iu][48]($|_e)|[fb]f?8|fp8/.test(mnemonic)) return "b32";
  if (position === 1 && /ldexp|class|trig_preop/.test(mnemonic)) return mnemonic.includes("ldexp_f16") ? "i16" : "i32";
  if (position === 0 && /sh[lr]rev/.test(mnemonic)) return "b32";
  if (position >= 2 && /_dot|_mad_/.test(mnemonic)) return types[0] ?? "b32";
  const type = types.at(-1) ?? "b32";
  return /^v_(pk_|dot2)/.test(mnemonic) ? packed(type) : type;
}

export {
  statementsOf,
  isLaneIndependent,
  guessTypes
};
