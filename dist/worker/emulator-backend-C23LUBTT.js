import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DispatchError,
  MODE_MAXIMUM,
  MODE_NAMES,
  descriptorOf,
  encodeArguments,
  slotBuffers,
  textOf
} from "./chunk-67P4GGWW.js";

// src/emulator/dispatch.ts
var EmulationError = class extends Error {
  constructor(kind, message, offset) {
    super(message);
    this.kind = kind;
    this.offset = offset;
  }
  kind;
  offset;
};

// src/emulator/emulate.ts
import { createHash } from "node:crypto";

// src/emulator/fault.ts
var Fault = class extends Error {
  constructor(kind, reason) {
    super(reason);
    this.kind = kind;
  }
  kind;
};
function notModelled(reason) {
  throw new Fault("not-modelled", reason);
}
var VERDICTS = {
  "not-modelled": "is not modelled",
  "memory-fault": "would fault",
  "illegal-instruction": "would stop the GPU",
  "endless-loop": "is in an endless loop"
};
function located(error, offset, subject) {
  if (!(error instanceof Fault)) return error;
  return new EmulationError(error.kind, `${subject} ${VERDICTS[error.kind]}: ${error.message}`, offset);
}

// src/emulator/architectures.ts
var GFX9_RULES = {
  spellings: {
    v_add_u32: "v_add_nc_u32",
    v_sub_u32: "v_sub_nc_u32",
    v_subrev_u32: "v_subrev_nc_u32",
    v_add_i32: "v_add_nc_i32",
    v_sub_i32: "v_sub_nc_i32",
    v_addc_co_u32: "v_add_co_ci_u32",
    v_subb_co_u32: "v_sub_co_ci_u32",
    v_subbrev_co_u32: "v_subrev_co_ci_u32"
  },
  unsure: /^v_(?!(add|sub|subrev|mul|min|max)_f16$).*16|^v_sat|^v_.*legacy|^(ds|global|flat)_.*(_d16|addtid|atomic_.*f)|^ds_.*_f\d/,
  workgroupId: "sgpr",
  routesOperands: false,
  halves: "cleared",
  cmpxWritesMask: true,
  counters: "shared",
  permuteLanes: 64,
  multiplier: "by-mode",
  divScaleQuiets: [],
  hasLdsMisalignedBug: false
};
var RDNA2_RULES = {
  workgroupId: "sgpr",
  routesOperands: true,
  halves: "kept",
  cmpxWritesMask: false,
  counters: "stores-apart",
  permuteLanes: 32,
  multiplier: "by-mode",
  divScaleQuiets: [],
  hasLdsMisalignedBug: false
};
var RDNA3_RULES = { ...RDNA2_RULES, halves: "named", divScaleQuiets: [32] };
var RULES = {
  gcn5: GFX9_RULES,
  cdna1: GFX9_RULES,
  cdna2: GFX9_RULES,
  cdna3: GFX9_RULES,
  cdna4: GFX9_RULES,
  rdna1: { ...RDNA2_RULES, hasLdsMisalignedBug: true },
  rdna2: RDNA2_RULES,
  rdna3: RDNA3_RULES,
  "rdna3.5": RDNA3_RULES,
  rdna4: {
    ...RDNA3_RULES,
    unsure: /^v_(mullit|cube)|dx9|addtid|^(global|flat)_atomic_.*f|^ds_.*_f\d|^s_[gs]etreg|^ds_(append|consume)/,
    workgroupId: "ttmp9",
    counters: "by-unit",
    permuteLanes: 64,
    multiplier: "not-modelled",
    divScaleQuiets: [32, 64]
  }
};
var GFX9 = ["gcn5", "cdna1", "cdna2", "cdna3", "cdna4"];
var GFX10 = ["rdna1", "rdna2"];
var GFX11 = ["rdna3", "rdna3.5"];
var GFX12 = ["rdna4"];
var RDNA = [...GFX10, ...GFX11, ...GFX12];
var GFX9_TO_GFX12 = [...GFX9, ...RDNA];
function rulesOf({ architecture }) {
  return RULES[architecture] ?? notModelled(`the emulator does not know ${architecture}`);
}

// src/emulator/compile/context.ts
var TOKEN = /(,\s*)?((?:[^\s,([]|\([^)]*\)|\[[^\]]*\])+)/g;
var ENCODING_SUFFIX = /(_e32|_e64)?(_sdwa|_dpp)?$/;
var Context = class {
  constructor(text, placement) {
    this.text = text;
    this.placement = placement;
    const [name, ...tokens] = text.matchAll(TOKEN);
    this.mnemonic = name[2].replace(ENCODING_SUFFIX, "");
    this.isSdwa = name[2].endsWith("_sdwa");
    tokens.forEach(([, comma, token], index) => {
      if (index === 0 || comma) this.operands.push(token);
      else this.modifiers.set(token.split(":", 1)[0], token.slice(token.indexOf(":") + 1));
    });
  }
  text;
  placement;
  /** With no encoding suffix. */
  mnemonic;
  isSdwa;
  operands = [];
  modifiers = /* @__PURE__ */ new Map();
  get rules() {
    return rulesOf(this.placement.target);
  }
  get generation() {
    return this.placement.target.generation;
  }
  get operandsLeft() {
    return this.operands.length;
  }
  operand() {
    return this.operands.shift() ?? notModelled("it has fewer operands than expected");
  }
  integerOperand() {
    return toInteger(this.operand());
  }
  /** The text after the colon in `name:value`. */
  modifier(name) {
    const value = this.modifiers.get(name);
    this.modifiers.delete(name);
    return value;
  }
  flag(name) {
    return this.modifier(name) !== void 0;
  }
  integer(name) {
    const value = this.modifier(name);
    return value === void 0 ? void 0 : toInteger(value);
  }
  /** Such as `op_sel:[1,0]`. */
  list(name) {
    return this.modifier(name)?.slice(1, -1).split(",").map(toInteger);
  }
  /** For an instruction that is read from its whole text, or whose operands cannot change a result. */
  takeAll() {
    this.operands.length = 0;
    this.modifiers.clear();
  }
  refuseLeftovers() {
    const [leftover] = [...this.operands, ...this.modifiers.keys()];
    if (leftover) notModelled(`the emulator does not know what ${leftover} does here`);
  }
};
function toInteger(text) {
  const [, minus, digits] = /^(-?)(\d+|0x[\da-f]+)$/i.exec(text) ?? notModelled(`${text} is not a number`);
  return minus ? -Number(digits) : Number(digits);
}

// src/emulator/machine/registers.ts
var VCC = 106;
var TTMP = 108;
var M0 = 124;
var EXEC = 126;
var SCC = 128;
var NULL = 130;
var SCALAR_SLOTS = 132;
var GENERAL_SCALARS = VCC;
var NAMED_SCALARS = /* @__PURE__ */ new Map([
  ["vcc", VCC],
  ["vcc_lo", VCC],
  ["vcc_hi", VCC + 1],
  ["m0", M0],
  ["exec", EXEC],
  ["exec_lo", EXEC],
  ["exec_hi", EXEC + 1],
  ["src_scc", SCC],
  ["null", NULL]
]);
function vectorSlot(register) {
  return SCALAR_SLOTS + register;
}
function slotName(slot) {
  if (slot >= SCALAR_SLOTS) return `v${slot - SCALAR_SLOTS}`;
  return [...NAMED_SCALARS].find(([, named]) => named === slot)?.[0] ?? `s${slot}`;
}

// src/emulator/float/format.ts
var scratch = new DataView(new ArrayBuffer(8));
var SMALLEST_EXPONENT = -1074;
var POWERS = new Float64Array(1024 - SMALLEST_EXPONENT);
POWERS[0] = Number.MIN_VALUE;
for (let index = 1; index < POWERS.length; index++) POWERS[index] = POWERS[index - 1] * 2;
function powerOfTwo(exponent) {
  return POWERS[exponent - SMALLEST_EXPONENT] ?? (exponent < 0 ? 0 : Infinity);
}
function exponentOf(value) {
  scratch.setFloat64(0, value);
  const field = scratch.getUint16(0) >>> 4 & 2047;
  return field ? field - 1023 : exponentOf(value * powerOfTwo(64)) - 64;
}
function significandOf(value) {
  return value / powerOfTwo(exponentOf(value));
}
function hasMinus(value) {
  return value < 0 || Object.is(value, -0);
}
function limits(bits, precision) {
  const bias = (1 << bits - precision - 1) - 1;
  const largest = (2 - powerOfTwo(1 - precision)) * powerOfTwo(bias);
  return { bits, precision, bias, smallestNormal: powerOfTwo(1 - bias), largest };
}
function narrowSign(bits) {
  const sign = powerOfTwo(bits - 1);
  return {
    isNegative: (pattern) => pattern >= sign,
    withSign: (pattern, negative) => (pattern & sign - 1) + (negative ? sign : 0),
    fromBigInt: Number
  };
}
var F16_FORMAT = {
  ...limits(16, 11),
  ...narrowSign(16),
  defaultNan: 65024,
  decode(bits) {
    const field = bits >>> 10 & 31;
    const fraction = bits & 1023;
    const sign = bits & 32768 ? -1 : 1;
    if (field === 31) return fraction ? NaN : sign * Infinity;
    return sign * (field ? fraction + 1024 : fraction * 2) * powerOfTwo(field - 25);
  },
  encode(value) {
    const sign = hasMinus(value) ? 32768 : 0;
    const size = Math.abs(value);
    if (size === Infinity) return sign | 31744;
    const exponent = size < this.smallestNormal ? -14 : exponentOf(size);
    return sign | (exponent + 14 << 10) + size * powerOfTwo(10 - exponent);
  }
};
var F32_FORMAT = {
  ...limits(32, 24),
  ...narrowSign(32),
  defaultNan: 4290772992,
  decode(bits) {
    scratch.setUint32(0, bits);
    return scratch.getFloat32(0);
  },
  encode(value) {
    scratch.setFloat32(0, value);
    return scratch.getUint32(0);
  }
};
var F64_FORMAT = {
  ...limits(64, 53),
  defaultNan: 0xfff8000000000000n,
  decode(bits) {
    scratch.setBigUint64(0, bits);
    return scratch.getFloat64(0);
  },
  encode(value) {
    scratch.setFloat64(0, value);
    return scratch.getBigUint64(0);
  },
  isNegative: (bits) => bits >> 63n === 1n,
  withSign: (bits, negative) => BigInt.asUintN(63, bits) | (negative ? 1n << 63n : 0n),
  fromBigInt: (bits) => bits
};
function negate(format2, bits) {
  return format2.withSign(bits, !format2.isNegative(bits));
}
function exponentField(format2, value) {
  if (!Number.isFinite(value)) return 2 * format2.bias + 1;
  return Math.abs(value) < format2.smallestNormal ? 0 : exponentOf(value) + format2.bias;
}

// src/emulator/float/round.ts
var Direction = { nearestEven: 0, up: 1, down: 2, towardZero: 3 };
var KEEP_INPUTS = 1;
var KEEP_RESULTS = 2;
var ROUND_TO_NEAREST = {
  ieee: 1,
  dx10_clamp: 0,
  denorm32: 3,
  denorm16: 3,
  round32: 0,
  round16: 0,
  fp16_overflow: 0
};
function directionOf(format2, modes) {
  return format2 === F32_FORMAT ? modes.round32 : modes.round16;
}
function keepsDenormals(format2, modes, which) {
  return ((format2 === F32_FORMAT ? modes.denorm32 : modes.denorm16) & which) !== 0;
}
function flush(format2, value) {
  return Math.abs(value) < format2.smallestNormal ? value * 0 : value;
}
function round(format2, modes, value, error = 0, scale2 = 0) {
  if (value === 0 || !Number.isFinite(value)) return value;
  const sign = Math.sign(value);
  const excess = Math.sign(error) * sign;
  const own = exponentOf(value);
  const significand = Math.abs(value) / powerOfTwo(own);
  const exponent = own + scale2 - (significand === 1 && excess < 0 ? 1 : 0);
  const keeps = keepsDenormals(format2, modes, KEEP_RESULTS);
  const lowest = keeps ? 1 - format2.bias : -format2.bias;
  const unit = Math.max(exponent, lowest) - (format2.precision - 1);
  const units = significand * powerOfTwo(Math.max(own + scale2 - unit, -3));
  const rounded = roundUnits(units, excess, directionOf(format2, modes), sign);
  if (!keeps && exponent < 1 - format2.bias) {
    return rounded === powerOfTwo(format2.precision) ? sign * format2.smallestNormal : sign * 0;
  }
  const size = rounded * powerOfTwo(unit);
  return sign * (size > format2.largest ? overflow(format2, modes, sign) : size);
}
function roundToInteger(value, direction) {
  if (value === 0 || !Number.isFinite(value)) return value;
  return Math.sign(value) * roundUnits(Math.abs(value), 0, direction, Math.sign(value));
}
function roundUnits(units, excess, direction, sign) {
  const whole = Math.floor(units);
  const rest = units - whole;
  if (direction === Direction.nearestEven) {
    if (rest !== 0.5) return rest > 0.5 ? whole + 1 : whole;
    return excess > 0 || excess === 0 && whole % 2 === 1 ? whole + 1 : whole;
  }
  if (isAwayFromZero(direction, sign)) return rest > 0 || excess > 0 ? whole + 1 : whole;
  return rest === 0 && excess < 0 ? whole - 1 : whole;
}
function isAwayFromZero(direction, sign) {
  return direction === (sign > 0 ? Direction.up : Direction.down);
}
function overflow(format2, modes, sign) {
  if (format2 === F16_FORMAT && modes.fp16_overflow) return format2.largest;
  const direction = directionOf(format2, modes);
  return direction === Direction.nearestEven || isAwayFromZero(direction, sign) ? Infinity : format2.largest;
}

// src/emulator/compile/operands.ts
var REGISTER = /^(v|s|ttmp)\[?(\d+)(?::\d+\])?$/;
var INLINE_INTEGER = /^-?\d+$/;
var EMPTY_MASK_FLAGS = /* @__PURE__ */ new Map([
  ["src_vccz", VCC],
  ["src_execz", EXEC]
]);
function isVector(text) {
  return REGISTER.exec(text)?.[1] === "v";
}
function isConstant(text) {
  return /^-?\d/.test(text);
}
function isInlineFloat(text) {
  return /^-?\d\.\d+$/.test(text);
}
function vectorRegister(text) {
  const match = REGISTER.exec(text);
  return match?.[1] === "v" ? Number(match[2]) : notModelled(`${text} is not a vector register`);
}
function scalarSlot(text) {
  const match = REGISTER.exec(text);
  if (match && match[1] !== "v") return Number(match[2]) + (match[1] === "ttmp" ? TTMP : 0);
  return NAMED_SCALARS.get(text) ?? notModelled(`the emulator does not know the operand ${text}`);
}
function readWord(text, format2 = F32_FORMAT) {
  if (isConstant(text)) {
    const word = Number(isInlineFloat(text) ? inlineFloat(text, format2) : toInteger(text)) >>> 0;
    return () => word;
  }
  if (isVector(text)) {
    const register = vectorRegister(text);
    return (wave, lane) => wave.vector(register, lane);
  }
  const mask = EMPTY_MASK_FLAGS.get(text);
  if (mask !== void 0) return (wave) => Number(wave.maskIsEmpty(mask));
  const slot = scalarSlot(text);
  return (wave) => wave.scalar(slot);
}
function readBig(text, type) {
  if (type.bits === 32) {
    const read3 = readWord(text);
    return (wave, lane) => type.wrap(BigInt(read3(wave, lane)));
  }
  if (isConstant(text)) {
    const value = type.wrap(wideConstant(text, type));
    return () => value;
  }
  if (isVector(text)) {
    const first2 = vectorRegister(text);
    return (wave, lane) => type.wrap(joinWords(type.bits / 32, (word) => wave.vector(first2 + word, lane)));
  }
  const first = scalarSlot(text);
  return (wave) => type.wrap(joinWords(type.bits / 32, (word) => wave.scalar(first + word)));
}
function scalarAddress(text) {
  const slot = scalarSlot(text);
  return (wave) => wave.scalar(slot) + wave.scalar(slot + 1) * 2 ** 32;
}
function joinWords(count2, wordAt) {
  let value = 0n;
  for (let index = count2 - 1; index >= 0; index--) value = value << 32n | BigInt(wordAt(index));
  return value;
}
function wordOf(value, index) {
  return Number(BigInt.asUintN(32, value >> BigInt(32 * index)));
}
function setScalars(wave, first, bits, value) {
  for (let word = 0; word < bits / 32; word++) wave.setScalar(first + word, wordOf(value, word));
}
function wideConstant(text, type) {
  if (isInlineFloat(text)) return BigInt(inlineFloat(text, F64_FORMAT));
  if (INLINE_INTEGER.test(text)) return BigInt(text);
  const literal = BigInt(text);
  if (literal >> 32n) return literal;
  if (type.format) return literal << 32n;
  return type.signed ? BigInt.asIntN(32, literal) : literal;
}
var F64_INVERSE_TWO_PI = 0x3fc45f306dc9c882n;
function inlineFloat(text, format2) {
  if (format2 === F64_FORMAT && text.startsWith("0.159")) return F64_INVERSE_TWO_PI;
  return format2.encode(round(format2, ROUND_TO_NEAREST, Number(text)));
}

// src/emulator/compile/sdwa.ts
function fieldOf(context, modifier) {
  const name = context.modifier(modifier) ?? "DWORD";
  if (name === "DWORD") return { shift: 0, width: 32 };
  const [, unit, index] = /^(BYTE|WORD)_(\d)$/.exec(name) ?? notModelled(`the emulator does not know ${name}`);
  const width = unit === "BYTE" ? 8 : 16;
  return { shift: Number(index) * width, width };
}
function sdwaSource(context, position, signExtended, read3) {
  const { shift, width } = fieldOf(context, `src${position}_sel`);
  const spare = 32 - width;
  if (signExtended) return (wave, lane) => read3(wave, lane) << spare - shift >> spare >>> 0;
  return (wave, lane) => read3(wave, lane) << spare - shift >>> spare;
}
function sdwaDestination(context, register) {
  const { shift, width } = fieldOf(context, "dst_sel");
  const spare = 32 - width;
  const field = -1 >>> spare << shift;
  const unused = context.modifier("dst_unused");
  switch (unused) {
    case "UNUSED_PAD":
      return (wave, lane, word) => wave.setVector(register, lane, word << shift & field);
    case "UNUSED_SEXT":
      return (wave, lane, word) => wave.setVector(register, lane, word << spare >> spare << shift);
    case "UNUSED_PRESERVE":
      return (wave, lane, word) => wave.setVector(register, lane, word << shift, field);
    default:
      return notModelled(`the emulator does not know dst_unused:${unused}`);
  }
}

// src/emulator/compile/types.ts
function narrow(bits, signed) {
  const spare = 32 - bits;
  return { bits, signed, wrap: signed ? (value) => value << spare >> spare : (value) => value << spare >>> spare };
}
function big(bits, signed) {
  return { bits, signed, wrap: (value) => signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value) };
}
var U8 = narrow(8, false);
var I8 = narrow(8, true);
var U16 = narrow(16, false);
var I16 = narrow(16, true);
var U24 = narrow(24, false);
var I24 = narrow(24, true);
var U32 = narrow(32, false);
var I32 = narrow(32, true);
var U64 = big(64, false);
var I64 = big(64, true);
var F16 = { ...U16, format: F16_FORMAT };
var F32 = { ...U32, format: F32_FORMAT };
var F64 = { ...U64, format: F64_FORMAT };
var FLOATS = [F16, F32, F64];
function pairOf(half) {
  return { ...U32, format: half.format, layout: "pair" };
}
function suffixOf({ format: format2, signed, bits }) {
  return `${format2 ? "f" : signed ? "i" : "u"}${bits}`;
}
function saturate({ bits, signed }, value) {
  const limit = 2 ** (signed ? bits - 1 : bits);
  return Math.max(signed ? -limit : 0, Math.min(limit - 1, value));
}

// src/emulator/compile/results.ts
function compileOutputModifiers(context, { result, clamp }) {
  const scale2 = Math.log2((context.integer("mul") ?? 1) / (context.integer("div") ?? 1));
  if (scale2 && context.rules.multiplier === "not-modelled")
    notModelled("the emulator knows output multipliers only up to gfx11");
  if (result?.format) return floatModifiers(result, result.format, scale2, context.flag("clamp"));
  if (!clamp || !context.flag("clamp") || clamp === "no-effect" || !result) return void 0;
  return (value) => typeof value === "bigint" ? saturateBig(result, value) : saturate(result, value);
}
function floatModifiers({ layout }, format2, scale2, clamps) {
  if (!clamps && !scale2) return void 0;
  if (layout === "pair") {
    if (scale2) notModelled("it multiplies a packed result");
    const half = (bits, modes) => Number(clamped(format2, modes, bits & 65535));
    return (bits, modes) => half(Number(bits), modes) | half(Number(bits) >>> 16, modes) << 16;
  }
  if (!clamps) return (bits, modes) => scaled(format2, modes, bits, scale2);
  return (bits, modes) => clamped(format2, modes, scaled(format2, modes, bits, scale2));
}
function scaled(format2, modes, bits, scale2) {
  if (scale2 === 0 || modes.ieee || keepsDenormals(format2, modes, KEEP_RESULTS)) return bits;
  const value = flush(format2, format2.decode(bits));
  return Number.isNaN(value) ? bits : format2.encode(round(format2, modes, value + 0, 0, scale2));
}
function clamped(format2, modes, bits) {
  const value = format2.decode(bits);
  if (Number.isNaN(value)) return modes.dx10_clamp ? format2.encode(0) : bits;
  return format2.encode(Math.min(1, Math.max(0, value)));
}
function saturateBig(type, value) {
  if (type.wrap(value) === value) return value;
  const limit = 1n << BigInt(type.signed ? type.bits - 1 : type.bits);
  return value < 0n ? -limit : limit - 1n;
}
function compileDestination(context, register, type, high) {
  if (high && type.bits !== 16) notModelled("op_sel picks a half of a result that has none");
  if (type.bits > 32) {
    return (wave, lane, value) => {
      for (let word = 0; word < type.bits / 32; word++)
        wave.setVector(register + word, lane, wordOf(BigInt(value), word));
    };
  }
  const own = type.bits === 16 ? 65535 : -1;
  if (context.isSdwa) {
    const write3 = sdwaDestination(context, register);
    return (wave, lane, value) => write3(wave, lane, Number(value) & own);
  }
  const shift = high ? 16 : 0;
  const field = context.rules.halves === "cleared" ? -1 : own << shift;
  return (wave, lane, value) => wave.setVector(register, lane, (Number(value) & own) << shift, field);
}

// src/emulator/compile/dpp.ts
var ROW_CONTROLS = {
  row_shl: (position, amount) => position + amount,
  row_shr: (position, amount) => position - amount,
  row_ror: (position, amount) => position - amount & 15,
  row_share: (_, amount) => amount,
  row_xmask: (position, amount) => position ^ amount,
  row_mirror: (position) => 15 - position,
  row_half_mirror: (position) => position ^ 7
};
var NO_LANE = -1;
function compileDpp(context) {
  const eight = context.list("dpp8");
  const sourceOf = eight ? (lane) => lane & ~7 | eight[lane & 7] : rowPattern(context);
  if (!sourceOf) return void 0;
  if (!context.rules.routesOperands) notModelled(`DPP on ${context.placement.target.name}`);
  const sources = Array.from({ length: context.placement.lanes }, (_, lane) => sourceOf(lane));
  const fetchesInactive = context.flag("fi");
  const readsZero = eight !== void 0 || context.flag("bound_ctrl");
  const rows = context.integer("row_mask") ?? 15;
  const banks = context.integer("bank_mask") ?? 15;
  const hasSource = (wave, lane) => sources[lane] !== NO_LANE && (fetchesInactive || wave.isActive(sources[lane]));
  const isEnabled = (lane) => (rows >> (lane >> 4) & banks >> (lane >> 2 & 3) & 1) === 1;
  return {
    route: (read3) => (wave, lane) => hasSource(wave, lane) ? read3(wave, sources[lane]) : 0,
    lanes: (wave) => wave.activeLanes().filter((lane) => isEnabled(lane) && (readsZero || hasSource(wave, lane)))
  };
}
function rowPattern(context) {
  const quad = context.list("quad_perm");
  if (quad) return (lane) => lane & ~3 | quad[lane & 3];
  for (const [name, control] of Object.entries(ROW_CONTROLS)) {
    const amount = context.modifier(name);
    if (amount === void 0) continue;
    return (lane) => {
      const position = control(lane & 15, Number(amount));
      return position < 0 || position > 15 ? NO_LANE : lane & ~15 | position;
    };
  }
  return void 0;
}

// src/emulator/float/fused.ts
function fusedMultiplyAdd(format2, modes, a, b, c, scale2 = 0) {
  if (!Number.isFinite(a) || !Number.isFinite(b)) return a * b + c;
  if (!Number.isFinite(c)) return c;
  if (format2 === F64_FORMAT && a !== 0 && b !== 0) return fuseWide(modes, a, b, c, scale2);
  const product2 = a * b;
  const sum2 = product2 + c;
  if (sum2 === 0) return hasMinus(product2) === hasMinus(c) ? c : cancelled(format2, modes);
  const part2 = sum2 - product2;
  return round(format2, modes, sum2, product2 - (sum2 - part2) + (c - part2), scale2);
}
function add(format2, modes, a, b) {
  return fusedMultiplyAdd(format2, modes, a, 1, b);
}
function multiply(format2, modes, a, b) {
  return fusedMultiplyAdd(format2, modes, a, b, hasMinus(a) === hasMinus(b) ? 0 : -0);
}
function cancelled(format2, modes) {
  return directionOf(format2, modes) === Direction.down ? -0 : 0;
}
function toExact(value) {
  if (value === 0) return { integer: 0n, exponent: 0 };
  return { integer: BigInt(significandOf(value) * powerOfTwo(52)), exponent: exponentOf(value) - 52 };
}
function fuseWide(modes, a, b, c, scale2) {
  const [x, y, addend] = [a, b, c].map(toExact);
  const product2 = { integer: x.integer * y.integer, exponent: x.exponent + y.exponent };
  const exponent = Math.min(product2.exponent, addend.exponent);
  const aligned2 = (term) => term.integer << BigInt(term.exponent - exponent);
  const sum2 = aligned2(product2) + aligned2(addend);
  return sum2 === 0n ? cancelled(F64_FORMAT, modes) : roundExact(F64_FORMAT, modes, sum2, exponent + scale2);
}
function roundExact(format2, modes, integer, exponent) {
  const cut = BigInt(Math.max(0, integer.toString(16).length * 4 - 128));
  const kept = integer >> cut;
  const short = kept << cut === integer ? kept : kept | 1n;
  const nearest = Number(short);
  return round(format2, modes, nearest, Number(short - BigInt(nearest)), exponent + Number(cut));
}

// src/emulator/float/values.ts
function valueOf(format2, modes, bits) {
  const value = format2.decode(bits);
  return keepsDenormals(format2, modes, KEEP_INPUTS) ? value : flush(format2, value);
}
function calculate(format2, modes, operands, compute) {
  const values = operands.map((bits) => valueOf(format2, modes, bits));
  const nan = values.findIndex(Number.isNaN);
  if (nan >= 0) return propagated(format2, modes, operands[nan]);
  const result = compute(...values);
  return Number.isNaN(result) ? format2.defaultNan : format2.encode(result);
}
function convert(from, to, modes, bits) {
  if (isNan(from, bits))
    return convertNan(from, to, to.bits < from.bits ? quieted(from, bits) : propagated(from, modes, bits));
  return to.encode(round(to, modes, valueOf(from, modes, bits)));
}
function multiplyAdd(format2, modes, operands, scale2 = 0) {
  const [a, b] = [valueOf(format2, modes, operands[0]), valueOf(format2, modes, operands[1])];
  if (Number.isNaN(a * b) && !Number.isNaN(a) && !Number.isNaN(b)) return format2.defaultNan;
  return calculate(format2, modes, operands, (x, y, z) => fusedMultiplyAdd(format2, modes, x, y, z, scale2));
}
function extreme(which, format2, modes, a, b) {
  const x = valueOf(format2, modes, a);
  const y = valueOf(format2, modes, b);
  if (!Number.isNaN(x) && !Number.isNaN(y)) return format2.encode(Math[which](x, y));
  const signalling = modes.ieee ? [a, b].find((bits) => isSignalling(format2, bits)) : void 0;
  if (signalling !== void 0) return quieted(format2, signalling);
  const other = Number.isNaN(x) ? y : x;
  return Number.isNaN(other) ? a : format2.encode(other);
}
function quietBit(format2) {
  return 1n << BigInt(format2.precision - 2);
}
function isNan(format2, bits) {
  return Number.isNaN(format2.decode(bits));
}
function isSignalling(format2, bits) {
  return isNan(format2, bits) && (BigInt(bits) & quietBit(format2)) === 0n;
}
function quieted(format2, nan) {
  return format2.fromBigInt(BigInt(nan) | quietBit(format2));
}
function propagated(format2, modes, nan) {
  return modes.ieee ? quieted(format2, nan) : nan;
}
function convertNan(from, to, nan) {
  const payload = BigInt.asUintN(from.precision - 1, BigInt(nan)) << BigInt(to.precision - from.precision);
  const bits = BigInt(to.encode(from.isNegative(nan) ? -Infinity : Infinity)) | payload;
  return to.fromBigInt(bits);
}

// src/emulator/compile/sources.ts
var DECORATED = /^(neg\(|-(?!\d))?(\||abs\()?(sext\()?(.+?)(?:\.([lh]))?[|)]*$/;
function undecorate(text) {
  const [, negated, absolute2, signExtended, operand, half] = DECORATED.exec(text) ?? [];
  return { operand, negated: !!negated, absolute: !!absolute2, signExtended: !!signExtended, high: half === "h" };
}
function compileSource(context, text, source) {
  const { type, selection, route = (read4) => read4 } = source;
  const decorated = undecorate(text);
  const high = selection.high || decorated.high;
  if (high && type.bits !== 16 && !type.layout) notModelled("op_sel picks a half of an operand that has none");
  if (type.bits > 32) {
    if (source.route) notModelled("DPP on a 64-bit operand");
    return withSignModifiers(readBig(decorated.operand, type), type.format, decorated);
  }
  const isMixedHalf = type.layout === "mixed" && selection.highForHigh;
  let read3 = route(readWord(decorated.operand, isMixedHalf ? F16_FORMAT : type.format));
  if (context.isSdwa) read3 = sdwaSource(context, source.position, decorated.signExtended, read3);
  if (type.layout === "pair") return withSignModifiers(pair(read3, type, selection), void 0, decorated);
  if (isMixedHalf) return withSignModifiers(widenedHalf(read3, high), type.format, decorated);
  if (high && type.layout) notModelled("op_sel picks a half of an f32 operand");
  const negated = decorated.negated || !!selection.negateLow;
  return withSignModifiers(narrowed(read3, type, high), type.format, { ...decorated, negated });
}
function narrowed(read3, type, high) {
  if (type.bits === 32 && !type.signed) return read3;
  const shift = high ? 16 : 0;
  return (wave, lane) => type.wrap(read3(wave, lane) >>> shift);
}
function halfOf(word, high) {
  return high ? word >>> 16 : word & 65535;
}
function pair(read3, type, selection) {
  const { high, highForHigh = true, negateLow, negateHigh } = selection;
  if ((negateLow || negateHigh) && !type.format) notModelled("it negates an integer operand");
  const signs = (negateLow ? 32768 : 0) | (negateHigh ? 2147483648 : 0);
  return (wave, lane) => {
    const word = read3(wave, lane);
    return ((halfOf(word, high) | halfOf(word, highForHigh) << 16) ^ signs) >>> 0;
  };
}
function widenedHalf(read3, high) {
  return (wave, lane) => {
    const half = halfOf(read3(wave, lane), high);
    if (isNan(F16_FORMAT, half)) return convertNan(F16_FORMAT, F32_FORMAT, half);
    return F32_FORMAT.encode(valueOf(F16_FORMAT, wave.modes, half));
  };
}
function withSignModifiers(read3, format2, { negated, absolute: absolute2 }) {
  if (!negated && !absolute2) return read3;
  if (!format2) notModelled("it has a float modifier on an operand that is not one float");
  if (absolute2) return (wave, lane) => format2.withSign(read3(wave, lane), negated);
  return (wave, lane) => negate(format2, read3(wave, lane));
}

// src/emulator/compile/vector-operands.ts
function takeOperands(context, operation2) {
  const types = operation2.packed ? operation2.sources.map((half) => pairOf(half)) : operation2.sources;
  const { selections, highResult } = takeSelections(context, types, operation2);
  const destination = undecorate(operation2.result ? context.operand() : "null");
  const high = highResult || destination.high || !!operation2.writesHigh;
  const maskSlots = takeMaskDestinations(context, operation2);
  const dpp = compileDpp(context);
  if (types[0].layout === "pair" && !dpp && context.rules.halves === "kept") refuseMisprintedLiteral(context, operation2);
  const sources = types.map((type, position) => {
    const isAccumulator = operation2.accumulates && position === types.length - 1;
    const text = isAccumulator ? destination.operand : context.operand();
    if (operation2.accumulates && type.layout === "pair" && isInlineFloat(text))
      notModelled("generations differ on what a constant puts in the high half");
    const selection = isAccumulator ? { high } : selections[position];
    return compileSource(context, text, { type, position, selection, route: position === 0 ? dpp?.route : void 0 });
  });
  const result = operation2.packed ? types[0] : operation2.result;
  const write3 = result && compileDestination(context, vectorRegister(destination.operand), result, high);
  return { sources, write: write3, maskSlots, dpp };
}
function refuseMisprintedLiteral({ text, placement }, { accumulates }) {
  const hasLiteral = placement.next - placement.offset > (accumulates && !text.includes("_e64") ? 4 : 8);
  if (hasLiteral !== text.includes("0x")) notModelled("this version of LLVM misprints its constant");
}
function takeMaskDestinations(context, { writesMask }) {
  if (writesMask === "operand") return [scalarSlot(context.operand())];
  if (writesMask === "exec") return context.rules.cmpxWritesMask ? [scalarSlot(context.operand()), EXEC] : [EXEC];
  return [];
}
function takeSelections(context, types, operation2) {
  const high = context.list("op_sel") ?? [];
  const hasLayout = types.some(({ layout }) => layout);
  const [highForHigh, negateLow, negateHigh] = ["op_sel_hi", "neg_lo", "neg_hi"].map(
    (name) => hasLayout ? context.list(name)?.map(Boolean) : void 0
  );
  const selections = types.map((type, position) => {
    const selection = {
      high: high[position] === 1,
      highForHigh: highForHigh?.[position],
      negateLow: negateLow?.[position],
      negateHigh: negateHigh?.[position]
    };
    const isPlain = selection.highForHigh !== false && !selection.negateHigh;
    if (!type.layout && !isPlain) notModelled("it has a packed modifier on an operand that is not packed");
    return selection;
  });
  return { selections, highResult: !operation2.packed && high[types.length] === 1 };
}

// src/emulator/compile/vector.ts
function compileLaneOperation(context, operation2) {
  const { evaluate, commit } = stage(context, operation2);
  return (wave) => {
    evaluate(wave);
    commit(wave);
  };
}
function stage(context, operation2) {
  const { sources, write: write3, maskSlots, dpp } = takeOperands(context, operation2);
  const evaluate = bind(context, operation2, sources);
  const values = (operation2.result?.bits ?? 0) > 32 ? [] : new Int32Array(64);
  const approximate = new Uint8Array(64);
  const bits = new Uint8Array(64);
  const { rules } = context;
  let lanes = [];
  return {
    evaluate(wave) {
      const modes = operation2.flushes ? { ...wave.modes, denorm32: 0 } : wave.modes;
      const lane = { modes, rules, index: 0, bit: false, approximate: false };
      lanes = dpp ? dpp.lanes(wave) : wave.activeLanes();
      for (const index of lanes) {
        lane.index = index;
        lane.approximate = wave.approximate = false;
        values[index] = evaluate(wave, lane);
        approximate[index] = wave.approximate || lane.approximate ? 1 : 0;
        bits[index] = lane.bit ? 1 : 0;
      }
    },
    commit(wave) {
      for (const slot of maskSlots) writeMask(wave, slot, lanes, bits, approximate);
      if (!write3) return;
      for (const index of lanes) {
        wave.approximate = approximate[index] === 1;
        write3(wave, index, values[index]);
      }
    }
  };
}
function writeMask(wave, slot, lanes, bits, approximate) {
  for (let half = 0; half < wave.lanes / 32; half++) {
    const gather2 = (flags) => lanes.reduce((word, lane) => lane >> 5 === half && flags[lane] ? word | 1 << lane : word, 0);
    wave.setScalar(slot + half, gather2(bits), gather2(approximate));
  }
}
function bind(context, operation2, [a, b, c]) {
  const mask = operation2.readsMask && context.operandsLeft ? scalarSlot(context.operand()) : VCC;
  if (operation2.selects) return (wave, { index }) => (wave.maskBit(mask, index) ? b : a)(wave, index);
  const compute = finished(context, operation2);
  const evaluate = [
    (wave, lane) => compute(a(wave, lane.index), lane),
    (wave, lane) => compute(a(wave, lane.index), b(wave, lane.index), lane),
    (wave, lane) => compute(a(wave, lane.index), b(wave, lane.index), c(wave, lane.index), lane)
  ][operation2.sources.length - 1];
  if (!operation2.readsMask) return evaluate;
  return (wave, lane) => {
    lane.bit = wave.maskBit(mask, lane.index);
    return evaluate(wave, lane);
  };
}
function finished(context, operation2) {
  const plain = operation2.withSigns?.((context.list("neg_lo") ?? []).map(Boolean)) ?? operation2.compute;
  const finish = compileOutputModifiers(context, operation2);
  const compute = finish ? (...values) => finish(plain(...values), values.at(-1).modes) : plain;
  return operation2.packed ? onBothHalves(compute, operation2.sources) : compute;
}
function onBothHalves(compute, types) {
  return (...values) => {
    const half = (shift) => {
      const halves = types.map((type, position) => type.wrap(values[position] >>> shift));
      return Number(compute(...halves, values[types.length])) & 65535;
    };
    return half(0) | half(16) << 16;
  };
}

// src/emulator/machine/pending-loads.ts
var Queue = { vector: 0, lds: 1, scalar: 2 };
var PendingLoads = class {
  issued = new Int32Array(3);
  arrived = new Int32Array(3);
  queues = new Uint8Array(vectorSlot(256));
  tickets = new Int32Array(vectorSlot(256));
  reset() {
    this.arrived.set(this.issued);
  }
  /** Counts one memory instruction, which loads `count` registers from slot `first`. */
  issue(queue, first = 0, count2 = 0) {
    const ticket = ++this.issued[queue];
    for (let slot = first; slot < first + count2; slot++) {
      if (queue === Queue.scalar || queue !== this.queues[slot]) this.check(slot);
      this.queues[slot] = queue;
      this.tickets[slot] = ticket;
    }
  }
  wait(queue, outstanding) {
    if (queue === Queue.scalar && outstanding > 0) return;
    this.arrived[queue] = Math.max(this.arrived[queue], this.issued[queue] - outstanding);
  }
  check(slot) {
    if (this.tickets[slot] > this.arrived[this.queues[slot]]) usedEarly(slot);
  }
};
function usedEarly(slot) {
  return notModelled(`${slotName(slot)} is used before a wait covers its load, so a GPU gives it no defined value`);
}

// src/emulator/compile/access.ts
function words(count2) {
  return { count: count2, size: 4, type: U32 };
}
function part(name, half) {
  const type = { u8: U8, i8: I8, u16: U16, i16: I16 }[name];
  return { count: 1, size: type.bits === 8 ? 1 : 2, type, half };
}
function consecutive(space, count2, start) {
  return {
    space,
    locate(wave, lane, addresses) {
      const address = start(wave, lane);
      for (let element = 0; element < count2; element++) addresses[element] = address + 4 * element;
    }
  };
}
function takeCachePolicy(context) {
  for (const name of ["glc", "slc", "dlc", "sc0", "sc1", "nt", "scope"]) context.flag(name);
}
function queueOf(space) {
  return space === "lds" ? Queue.lds : Queue.vector;
}
function countStore(wave, space) {
  if (space === "lds" || wave.setup.rules.counters === "shared") wave.loads.issue(queueOf(space));
}
function load(first, { count: count2, size, type, half }, addressing) {
  const { space } = addressing;
  const shift = half === "high" ? 16 : 0;
  const field = half ? 65535 << shift : -1;
  const addresses = new Float64Array(count2);
  return (wave) => {
    for (const lane of wave.activeLanes()) {
      wave.approximate = false;
      addressing.locate(wave, lane, addresses);
      const approximateAddress = wave.approximate;
      for (let element = 0; element < count2; element++) {
        wave.approximate = approximateAddress;
        const value = type.wrap(wave.memory.load(space, addresses[element], size, wave));
        wave.deliver(first + element, lane, value << shift, field);
      }
    }
    wave.loads.issue(queueOf(space), vectorSlot(first), count2);
  };
}
function store(registers, { count: count2, size, half }, addressing) {
  const { space } = addressing;
  const shift = half === "high" ? 16 : 0;
  const addresses = new Float64Array(count2);
  return (wave) => {
    for (const lane of wave.activeLanes()) {
      locateWrite(wave, lane, addressing, addresses);
      for (let element = 0; element < count2; element++) {
        wave.approximate = false;
        wave.memory.store(space, addresses[element], size, wave.vector(registers[element], lane) >>> shift, wave);
      }
    }
    countStore(wave, space);
  };
}
function registerRange(first, count2) {
  return Array.from({ length: count2 }, (_, index) => first + index);
}
function atomic({ count: count2, update, data, returns }, addressing) {
  const { space } = addressing;
  const addresses = new Float64Array(count2);
  return (wave) => {
    for (const lane of wave.activeLanes()) {
      locateWrite(wave, lane, addressing, addresses);
      if (addresses[0] % (4 * count2) > 0) notModelled("its address is not a multiple of its size");
      const old = joinWords(count2, (word) => wave.memory.load(space, addresses[word], 4, wave));
      const approximateOld = wave.approximate;
      const [first, second = 0n] = data.map(
        (register) => joinWords(count2, (word) => wave.vector(register + word, lane))
      );
      const value = update(old, first, second, wave.modes);
      for (let word = 0; word < count2; word++) wave.memory.store(space, addresses[word], 4, wordOf(value, word), wave);
      wave.approximate = approximateOld;
      if (returns !== void 0)
        for (let word = 0; word < count2; word++) wave.deliver(returns + word, lane, wordOf(old, word));
    }
    if (returns === void 0) countStore(wave, space);
    else wave.loads.issue(queueOf(space), vectorSlot(returns), count2);
  };
}
function locateWrite(wave, lane, addressing, addresses) {
  wave.approximate = false;
  addressing.locate(wave, lane, addresses);
  wave.steer();
}

// src/emulator/instructions/table.ts
function each(items, build) {
  return Object.fromEntries(items.flatMap((item) => Object.entries(build(item))));
}
function spell(pattern, stems) {
  return stems.replace(/\S+/g, (stem) => pattern.replace("*", stem));
}

// src/emulator/instructions/memory/atomics.ts
function updatesOf(bits) {
  const signed = big(bits, true);
  const format2 = bits === 32 ? F32_FORMAT : F64_FORMAT;
  const floatExtreme = (which) => (old, data, _, modes) => BigInt(extreme(which, format2, { ...modes, ieee: 1 }, format2.fromBigInt(data), format2.fromBigInt(old)));
  return {
    swap: (_, data) => data,
    add: (old, data) => old + data,
    sub: (old, data) => old - data,
    rsub: (old, data) => data - old,
    csub: (old, data) => old < data ? 0n : old - data,
    inc: (old, data) => old >= data ? 0n : old + 1n,
    dec: (old, data) => old === 0n || old > data ? data : old - 1n,
    and: (old, data) => old & data,
    or: (old, data) => old | data,
    xor: (old, data) => old ^ data,
    mskor: (old, mask, data) => old & ~mask | data,
    wrap: (old, data, second) => old >= data ? old - data : old + second,
    umin: (old, data) => data < old ? data : old,
    umax: (old, data) => data > old ? data : old,
    smin: (old, data) => signed.wrap(data) < signed.wrap(old) ? data : old,
    smax: (old, data) => signed.wrap(data) > signed.wrap(old) ? data : old,
    fmin: floatExtreme("min"),
    fmax: floatExtreme("max"),
    cmpswap: (old, data, expected) => old === expected ? data : old,
    fcmpswap(old, data, expected, modes) {
      const [found, wanted] = [old, expected].map((value) => valueOf(format2, modes, format2.fromBigInt(value)));
      return found === wanted ? data : old;
    },
    fadd(old, data, _, given) {
      const modes = { ...given, ieee: 1, round32: Direction.nearestEven };
      const operands = [old, data].map((value) => format2.fromBigInt(value));
      return BigInt(calculate(format2, modes, operands, (a, b) => add(format2, modes, a, b)));
    }
  };
}

// src/emulator/instructions/memory/global.ts
var WHOLE_WORDS = {
  "dword b32": words(1),
  "dwordx2 b64": words(2),
  "dwordx3 b96": words(3),
  "dwordx4 b128": words(4)
};
var LOADS = {
  ...WHOLE_WORDS,
  "ubyte u8": part("u8"),
  "sbyte i8": part("i8"),
  "ushort u16": part("u16"),
  "sshort i16": part("i16"),
  "ubyte_d16 d16_u8": part("u8", "low"),
  "sbyte_d16 d16_i8": part("i8", "low"),
  "short_d16 d16_b16": part("u16", "low"),
  "ubyte_d16_hi d16_hi_u8": part("u8", "high"),
  "sbyte_d16_hi d16_hi_i8": part("i8", "high"),
  "short_d16_hi d16_hi_b16": part("u16", "high")
};
var STORES = {
  ...WHOLE_WORDS,
  "byte b8": part("u8"),
  "short b16": part("u16"),
  "byte_d16_hi d16_hi_b8": part("u8", "high"),
  "short_d16_hi d16_hi_b16": part("u16", "high")
};
var ATOMICS = {
  swap: "swap_b",
  cmpswap: "cmpswap_b",
  add: "add_u",
  sub: "sub_u",
  smin: "min_i",
  umin: "min_u",
  smax: "max_i",
  umax: "max_u",
  and: "and_b",
  or: "or_b",
  xor: "xor_b",
  inc: "inc_u",
  dec: "dec_u",
  fcmpswap: "cmpswap_f",
  fmin: "min_f",
  fmax: "max_f"
};
function flatAddressing(context, address, count2) {
  const register = vectorRegister(address);
  const scalar2 = context.operandsLeft ? context.operand() : "off";
  const base = scalar2 === "off" ? (wave, lane) => wave.vector(register + 1, lane) * 2 ** 32 : scalarAddress(scalar2);
  const offset = context.integer("offset") ?? 0;
  return consecutive("global", count2, (wave, lane) => base(wave, lane) + wave.vector(register, lane) + offset);
}
function byLane(context) {
  const base = scalarAddress(context.operand());
  const offset = context.integer("offset") ?? 0;
  takeCachePolicy(context);
  return consecutive("global", 1, (wave, lane) => base(wave, lane) + offset + 4 * lane);
}
var takeFlatOperands = (context, shape, use) => {
  takeCachePolicy(context);
  const first = context.operand();
  const [data, address] = use === "load" ? [first, context.operand()] : [context.operand(), first];
  return [vectorRegister(data), flatAddressing(context, address, shape.count)];
};
function loadFrom(kind, shape) {
  return (context) => {
    const [register, addressing] = kind.takeOperands(context, shape, "load");
    return load(register, shape, addressing);
  };
}
function storeTo(kind, shape) {
  return (context) => {
    const [register, addressing] = kind.takeOperands(context, shape, "store");
    return store(registerRange(register, shape.count), shape, addressing);
  };
}
function modify(kind, count2, update, compares2 = false) {
  return (context) => {
    const returning = context.flag("glc") || context.flag("sc0") || context.modifier("th") === "TH_ATOMIC_RETURN";
    const separate = returning && kind.prefix !== "buffer" ? vectorRegister(context.operand()) : void 0;
    const [register, addressing] = kind.takeOperands(context, words(count2), "atomic");
    const data = compares2 ? [register, register + count2] : [register];
    return atomic({ count: count2, update, data, returns: returning ? separate ?? register : void 0 }, addressing);
  };
}
function atomicsOf(kind, bits) {
  const updates = updatesOf(bits);
  return each(Object.keys(ATOMICS), (name) => {
    const isDropped = bits === 64 && name.startsWith("f");
    const stems = `${name}${bits === 64 ? "_x2" : ""}${isDropped ? "" : ` ${ATOMICS[name]}${bits}`}`;
    return {
      [spell(`${kind.prefix}_atomic_*`, stems)]: modify(kind, bits / 32, updates[name], name.endsWith("cmpswap"))
    };
  });
}
function memoryInstructions(kind) {
  const { csub, fadd } = updatesOf(32);
  return {
    ...each(Object.entries(LOADS), ([stems, shape]) => ({
      [spell(`${kind.prefix}_load_*`, stems)]: loadFrom(kind, shape)
    })),
    ...each(Object.entries(STORES), ([stems, shape]) => ({
      [spell(`${kind.prefix}_store_*`, stems)]: storeTo(kind, shape)
    })),
    ...each([32, 64], (bits) => atomicsOf(kind, bits)),
    [`${kind.prefix}_atomic_add_f32`]: modify(kind, 1, fadd),
    ...kind.prefix !== "flat" && { [spell(`${kind.prefix}_atomic_*`, "csub csub_u32")]: modify(kind, 1, csub) }
  };
}
var GLOBAL_MEMORY = {
  title: "Global and flat memory",
  file: "instructions/memory/global.ts",
  on: GFX9_TO_GFX12,
  note: "A flat address must be a global one. Atomics act as they do in coarse memory.",
  instructions: {
    ...each(["global", "flat"], (prefix) => memoryInstructions({ prefix, takeOperands: takeFlatOperands })),
    "global_load_dword_addtid global_load_addtid_b32": (context) => load(vectorRegister(context.operand()), words(1), byLane(context)),
    "global_store_dword_addtid global_store_addtid_b32": (context) => store([vectorRegister(context.operand())], words(1), byLane(context))
  }
};

// src/emulator/instructions/memory/lds.ts
var oneAddress = (context, { count: count2, size }) => {
  const base = readWord(context.operand());
  const offset = context.integer("offset") ?? 0;
  const alignment = count2 > 1 && context.rules.hasLdsMisalignedBug ? size * (count2 === 3 ? 4 : count2) : 1;
  return consecutive("lds", count2, (wave, lane) => aligned(base(wave, lane) + offset >>> 0, alignment));
};
function twoAddresses(stride) {
  return (context, { count: count2 }) => {
    const base = readWord(context.operand());
    const perValue = count2 / 2;
    const offsets = ["offset0", "offset1"].flatMap((name) => {
      const first = (context.integer(name) ?? 0) * stride * perValue;
      return registerRange(first, perValue).map((word) => 4 * word);
    });
    return {
      space: "lds",
      locate(wave, lane, addresses) {
        const address = aligned(base(wave, lane), 4);
        offsets.forEach((offset, word) => addresses[word] = address + offset >>> 0);
      }
    };
  };
}
var byLane2 = (context) => {
  const offset = context.integer("offset") ?? 0;
  return consecutive("lds", 1, (wave, lane) => aligned((wave.scalar(M0) & 65535) + offset + 4 * lane, 4));
};
function aligned(address, alignment) {
  return address % alignment ? notModelled(`LDS address ${address} is not a multiple of ${alignment}`) : address;
}
function read(shape, address = oneAddress) {
  return (context) => load(vectorRegister(context.operand()), shape, address(context, shape));
}
function takeData(context, { count: count2 }) {
  const operands = context.operandsLeft;
  return Array.from(
    { length: operands },
    () => registerRange(vectorRegister(context.operand()), count2 / operands)
  ).flat();
}
function write(shape, address = oneAddress) {
  return (context) => {
    const addressing = address(context, shape);
    return store(takeData(context, shape), shape, addressing);
  };
}
function modify2(count2, update, returning) {
  return (context) => {
    const returns = returning ? vectorRegister(context.operand()) : void 0;
    const addressing = oneAddress(context, words(count2));
    const data = Array.from({ length: context.operandsLeft }, () => vectorRegister(context.operand()));
    return atomic({ count: count2, update, data, returns }, addressing);
  };
}
function exchangeTwo(shape, address) {
  return (context) => {
    const first = vectorRegister(context.operand());
    const addressing = address(context, shape);
    const data = takeData(context, shape);
    const addresses = new Float64Array(shape.count);
    return (wave) => {
      for (const lane of wave.activeLanes()) {
        wave.approximate = false;
        addressing.locate(wave, lane, addresses);
        wave.steer();
        const values = data.map((register) => wave.vector(register, lane));
        const old = addresses.map((at) => wave.memory.load("lds", at, 4, wave));
        values.forEach((value, word) => wave.memory.store("lds", addresses[word], 4, value, wave));
        old.forEach((value, word) => wave.deliver(first + word, lane, value));
      }
      wave.loads.issue(Queue.lds, vectorSlot(first), shape.count);
    };
  };
}
function count(direction) {
  return (context) => {
    const register = vectorRegister(context.operand());
    const offset = context.integer("offset") ?? 0;
    return (wave) => {
      const address = aligned((wave.scalar(M0) & 65535) + offset, 4);
      wave.steer();
      const old = wave.memory.load("lds", address, 4, wave);
      wave.memory.store("lds", address, 4, old + direction * wave.activeLanes().length, wave);
      for (const lane of wave.activeLanes()) wave.deliver(register, lane, old);
      wave.loads.issue(Queue.lds, vectorSlot(register), 1);
    };
  };
}
function ofEachWidth(bits) {
  const size = bits / 32;
  const updates = updatesOf(bits);
  const comparingFirst = (update) => (old, expected, data, modes) => update(old, data, expected, modes);
  const named = {
    ...Object.fromEntries(["add", "sub", "rsub", "inc", "dec"].map((name) => [`${name}_u`, updates[name]])),
    ...Object.fromEntries(["and", "or", "xor", "mskor"].map((name) => [`${name}_b`, updates[name]])),
    min_u: updates.umin,
    max_u: updates.umax,
    min_i: updates.smin,
    max_i: updates.smax,
    min_f: updates.fmin,
    max_f: updates.fmax,
    cmpst_b: comparingFirst(updates.cmpswap),
    cmpst_f: comparingFirst(updates.fcmpswap),
    cmpstore_b: updates.cmpswap,
    cmpstore_f: updates.fcmpswap,
    ...bits === 32 && { add_f: updates.fadd }
  };
  return {
    ...each(Object.entries(named), ([name, update]) => ({
      [`ds_${name}${bits}`]: modify2(size, update, false),
      [`ds_${name.replace("_", "_rtn_")}${bits}`]: modify2(size, update, true)
    })),
    [spell(`ds_*_rtn_b${bits}`, "wrxchg storexchg")]: modify2(size, updates.swap, true),
    ...each([1, 64], (stride) => {
      const [before, after] = stride === 1 ? ["2", "_2addr"] : ["2st64", "_2addr_stride64"];
      const form = [words(2 * size), twoAddresses(stride)];
      return {
        [spell(`ds_*_b${bits}`, `read${before} load${after}`)]: read(...form),
        [spell(`ds_*_b${bits}`, `write${before} store${after}`)]: write(...form),
        [spell(`ds_*_rtn_b${bits}`, `wrxchg${before} storexchg${after}`)]: exchangeTwo(...form)
      };
    })
  };
}
var reads = (suffix) => spell(`ds_*_${suffix}`, "read load");
var writes = (suffix) => spell(`ds_*_${suffix}`, "write store");
var LDS = {
  title: "LDS",
  file: "instructions/memory/lds.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    ...each([1, 2, 3, 4], (size) => ({
      [reads(`b${32 * size}`)]: read(words(size)),
      [writes(`b${32 * size}`)]: write(words(size))
    })),
    ...each(["u8", "i8", "u16", "i16"], (name) => ({ [reads(name)]: read(part(name)) })),
    ...each(["u8", "i8", "u16"], (name) => ({
      [reads(`${name}_d16`)]: read(part(name, "low")),
      [reads(`${name}_d16_hi`)]: read(part(name, "high"))
    })),
    ...each([8, 16], (bits) => ({
      [writes(`b${bits}`)]: write(part(`u${bits}`)),
      [writes(`b${bits}_d16_hi`)]: write(part(`u${bits}`, "high"))
    })),
    [reads("addtid_b32")]: read(words(1), byLane2),
    [writes("addtid_b32")]: write(words(1), byLane2),
    ...each([32, 64], ofEachWidth),
    ds_wrap_rtn_b32: modify2(1, updatesOf(32).wrap, true),
    ds_append: count(1),
    ds_consume: count(-1)
  }
};

// src/emulator/compile/scalar.ts
var U322 = big(32, false);
var I322 = big(32, true);
var nonZero = (_, stored) => stored !== 0n;
var outOfRange = (exact, stored) => exact !== stored;
function scalar(result, sources, compute, scc) {
  return (context) => {
    const destination = result ? context.operand() : "null";
    const slot = scalarSlot(destination);
    const [a, b, c] = sources.map((source) => {
      if (source === "scc") return readBig("src_scc", U322);
      if (source === "destination") return readBig(destination, result ?? U322);
      if (typeof source === "object") return readBig(context.operand(), source);
      const value = big(16, source === "signed16").wrap(BigInt(context.integerOperand()));
      return () => value;
    });
    const type = result ?? U322;
    return (wave) => {
      const x = a(wave, 0);
      const y = sources.length > 1 ? b(wave, 0) : 0n;
      const exact = BigInt(compute(x, y, sources.length > 2 ? c(wave, 0) : 0n));
      const stored = type.wrap(exact);
      setScalars(wave, slot, type.bits, stored);
      if (scc) wave.setScalar(SCC, Number(scc(exact, stored, x, y)));
    };
  };
}
function move(type) {
  return (context) => {
    const slot = scalarSlot(context.operand());
    const source = context.operand();
    if (type.bits === 32 || source === "0") {
      const read4 = readWord(source);
      return (wave) => {
        for (let word = 0; word < type.bits / 32; word++) wave.setScalar(slot + word, read4(wave, 0));
      };
    }
    const read3 = readBig(source, type);
    return (wave) => setScalars(wave, slot, type.bits, read3(wave, 0));
  };
}
function updateExec(type, combine, saves) {
  return (context) => {
    const slot = scalarSlot(context.operand());
    const [source, exec] = [context.operand(), "exec"].map((text) => readBig(text, type));
    return (wave) => {
      const old = exec(wave, 0);
      const mask = type.wrap(combine(source(wave, 0), old));
      setScalars(wave, slot, type.bits, saves === "old" ? old : mask);
      setScalars(wave, EXEC, type.bits, mask);
      wave.setScalar(SCC, Number(mask !== 0n));
    };
  };
}
function moveRelative(words2, displace) {
  return (context) => {
    const destination = scalarSlot(context.operand());
    const text = context.operand();
    const constant = isConstant(text) ? readBig(text, big(32 * words2, false)) : void 0;
    const source = constant ? 0 : scalarSlot(text);
    return (wave) => {
      const [from, to] = displace(wave.scalar(M0));
      wave.steer();
      const slots = [source + from, destination + to];
      if (from && slots[0] + words2 > GENERAL_SCALARS || to && slots[1] + words2 > GENERAL_SCALARS || (from | to) % words2)
        notModelled("M0 leads past the scalar registers, or to an odd pair");
      if (constant) return setScalars(wave, slots[1], 32 * words2, constant(wave, 0));
      for (let word = 0; word < words2; word++) wave.setScalar(slots[1] + word, wave.scalar(slots[0] + word));
    };
  };
}

// src/emulator/instructions/bits.ts
function countOnes(word) {
  const pairs = word - (word >>> 1 & 1431655765);
  const nibbles = (pairs & 858993459) + (pairs >>> 2 & 858993459);
  return Math.imul(nibbles + (nibbles >>> 4) & 252645135, 16843009) >>> 24;
}
function digitsOf(value, width) {
  return BigInt.asUintN(width, BigInt(value)).toString(2).padStart(width, "0");
}
function reverseBits(value, width) {
  return BigInt(`0b${[...digitsOf(value, width)].reverse().join("")}`);
}
function leadingZeros(value, width) {
  return digitsOf(value, width).indexOf("1");
}
function trailingZeros(value, width) {
  return leadingZeros(reverseBits(value, width), width);
}
function leadingSigns(value, width) {
  const digits = digitsOf(value, width);
  return digits.indexOf(digits[0] === "0" ? "1" : "0");
}
function fieldsOf(word, bits, signed = false) {
  return Array.from({ length: 32 / bits }, (_, index) => {
    const atTop = word << 32 - bits * (index + 1);
    return signed ? atTop >> 32 - bits : atTop >>> 32 - bits;
  });
}

// src/emulator/instructions/scalar/alu.ts
var LOGIC = {
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  nand: (a, b) => ~(a & b),
  nor: (a, b) => ~(a | b),
  xnor: (a, b) => ~(a ^ b),
  "andn2 and_not1": (a, b) => a & ~b,
  "orn2 or_not1": (a, b) => a | ~b
};
var EXEC_LOGIC = {
  ...LOGIC,
  "andn1 and_not0": (a, b) => ~a & b,
  "orn1 or_not0": (a, b) => ~a | b
};
var COMPARISONS = {
  eq: (a, b) => a === b,
  lg: (a, b) => a !== b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b
};
var absolute = (value) => value < 0n ? -value : value;
var ones = (value, bits) => digitsOf(value, bits).replaceAll("0", "").length;
var pack = (low, high) => low & 0xffffn | high << 16n;
function regroup(value, bits, group, rewrite) {
  return BigInt(`0b${digitsOf(value, bits).replace(group, rewrite)}`);
}
function bitField(type) {
  const extract = (a, field) => {
    const width = Number(field >> 16n & 127n);
    return big(width, type.signed).wrap(a >> (field & BigInt(type.bits - 1)));
  };
  return scalar(type, [type, U322], extract, nonZero);
}
function ofEachWidth2(type) {
  const { bits } = type;
  const signed = big(bits, true);
  const place = (index) => index & BigInt(bits - 1);
  const anyOfFour = (digits) => digits.includes("1") ? "1" : "0";
  return {
    ...each(Object.entries(LOGIC), ([stems, combine]) => ({
      [spell(`s_*_b${bits}`, stems)]: scalar(type, [type, type], combine, nonZero)
    })),
    ...each(Object.entries(EXEC_LOGIC), ([stems, combine]) => ({
      [spell(`s_*_saveexec_b${bits}`, stems)]: updateExec(type, combine, "old")
    })),
    ...each(["andn1 and_not0", "andn2 and_not1"], (stems) => ({
      [spell(`s_*_wrexec_b${bits}`, stems)]: updateExec(type, EXEC_LOGIC[stems], "new")
    })),
    [`s_mov_b${bits}`]: move(type),
    [`s_cmov_b${bits}`]: scalar(type, [type, "destination", "scc"], (a, old, scc) => scc ? a : old),
    [`s_cselect_b${bits}`]: scalar(type, [type, type, "scc"], (a, b, scc) => scc ? a : b),
    [`s_movrels_b${bits}`]: moveRelative(bits / 32, (m0) => [m0, 0]),
    [`s_movreld_b${bits}`]: moveRelative(bits / 32, (m0) => [0, m0]),
    [`s_not_b${bits}`]: scalar(type, [type], (a) => ~a, nonZero),
    [`s_lshl_b${bits}`]: scalar(type, [type, U322], (a, b) => a << place(b), nonZero),
    [`s_lshr_b${bits}`]: scalar(type, [type, U322], (a, b) => a >> place(b), nonZero),
    [`s_ashr_i${bits}`]: scalar(type, [signed, U322], (a, b) => a >> place(b), nonZero),
    [`s_bfm_b${bits}`]: scalar(type, [U322, U322], (a, b) => (1n << place(a)) - 1n << place(b)),
    [`s_bfe_u${bits}`]: bitField(type),
    [`s_bfe_i${bits}`]: bitField(signed),
    [`s_brev_b${bits}`]: scalar(type, [type], (a) => reverseBits(a, bits)),
    [`s_bcnt0_i32_b${bits}`]: scalar(U322, [type], (a) => ones(~a, bits), nonZero),
    [`s_bcnt1_i32_b${bits}`]: scalar(U322, [type], (a) => ones(a, bits), nonZero),
    [`s_ff0_i32_b${bits}`]: scalar(U322, [type], (a) => trailingZeros(~a, bits)),
    [`s_ff1_i32_b${bits} s_ctz_i32_b${bits}`]: scalar(U322, [type], (a) => trailingZeros(a, bits)),
    [`s_flbit_i32_b${bits} s_clz_i32_u${bits}`]: scalar(U322, [type], (a) => leadingZeros(a, bits)),
    [`s_bitset0_b${bits}`]: scalar(type, [U322, "destination"], (a, old) => old & ~(1n << place(a))),
    [`s_bitset1_b${bits}`]: scalar(type, [U322, "destination"], (a, old) => old | 1n << place(a)),
    [`s_bitcmp0_b${bits}`]: scalar(void 0, [type, U322], (a, b) => ~a >> place(b) & 1n, nonZero),
    [`s_bitcmp1_b${bits}`]: scalar(void 0, [type, U322], (a, b) => a >> place(b) & 1n, nonZero),
    [`s_quadmask_b${bits}`]: scalar(type, [type], (a) => regroup(a, bits, /..../g, anyOfFour), nonZero),
    [`s_wqm_b${bits}`]: scalar(
      type,
      [type],
      (a) => regroup(a, bits, /..../g, (four) => anyOfFour(four).repeat(4)),
      nonZero
    )
  };
}
function ofEachSign(type) {
  const suffix = type.signed ? "i32" : "u32";
  const immediate = type.signed ? "signed16" : "unsigned16";
  const renamed = (stem) => `s_${stem}_${suffix} s_${stem}_co_${suffix}`;
  return {
    [renamed("add")]: scalar(type, [type, type], (a, b) => a + b, outOfRange),
    [renamed("sub")]: scalar(type, [type, type], (a, b) => a - b, outOfRange),
    [`s_mul_hi_${suffix}`]: scalar(type, [type, type], (a, b) => a * b >> 32n),
    [`s_min_${suffix}`]: scalar(
      type,
      [type, type],
      (a, b) => a < b ? a : b,
      (_, __, a, b) => a < b
    ),
    [`s_max_${suffix}`]: scalar(
      type,
      [type, type],
      (a, b) => a > b ? a : b,
      (_, __, a, b) => a >= b
    ),
    ...each(Object.entries(COMPARISONS), ([name, holds]) => ({
      [`s_cmp_${name}_${suffix}`]: scalar(void 0, [type, type], holds, nonZero),
      [`s_cmpk_${name}_${suffix}`]: scalar(void 0, [type, immediate], holds, nonZero)
    }))
  };
}
var SCALAR_ALU = {
  title: "Scalar ALU",
  file: "instructions/scalar/alu.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    ...each([U322, U64], ofEachWidth2),
    ...each([U322, I322], ofEachSign),
    ...each([1n, 2n, 3n, 4n], (shift) => ({
      [`s_lshl${shift}_add_u32`]: scalar(U322, [U322, U322], (a, b) => (a << shift) + b, outOfRange)
    })),
    "s_addc_u32 s_add_co_ci_u32": scalar(U322, [U322, U322, "scc"], (a, b, carry) => a + b + carry, outOfRange),
    "s_subb_u32 s_sub_co_ci_u32": scalar(U322, [U322, U322, "scc"], (a, b, borrow) => a - b - borrow, outOfRange),
    s_mul_i32: scalar(I322, [I322, I322], (a, b) => a * b),
    s_abs_i32: scalar(I322, [I322], absolute, nonZero),
    s_absdiff_i32: scalar(I322, [I322, I322], (a, b) => absolute(I322.wrap(a - b)), nonZero),
    s_movk_i32: scalar(I322, ["signed16"], (a) => a),
    s_cmovk_i32: scalar(I322, ["signed16", "destination", "scc"], (a, old, scc) => scc ? a : old),
    "s_addk_i32 s_addk_co_i32": scalar(I322, ["destination", "signed16"], (a, b) => a + b, outOfRange),
    s_mulk_i32: scalar(I322, ["destination", "signed16"], (a, b) => a * b),
    s_cmp_eq_u64: scalar(void 0, [U64, U64], COMPARISONS.eq, nonZero),
    s_cmp_lg_u64: scalar(void 0, [U64, U64], COMPARISONS.lg, nonZero),
    s_sext_i32_i8: scalar(I322, [U322], (a) => BigInt.asIntN(8, a)),
    s_sext_i32_i16: scalar(I322, [U322], (a) => BigInt.asIntN(16, a)),
    "s_flbit_i32 s_cls_i32": scalar(I322, [I322], (a) => leadingSigns(a, 32)),
    "s_flbit_i32_i64 s_cls_i32_i64": scalar(I322, [I64], (a) => leadingSigns(a, 64)),
    s_bitreplicate_b64_b32: scalar(U64, [U322], (a) => regroup(a, 32, /./g, (digit) => digit + digit)),
    s_pack_ll_b32_b16: scalar(U322, [U322, U322], pack),
    s_pack_lh_b32_b16: scalar(U322, [U322, U322], (a, b) => pack(a, b >> 16n)),
    s_pack_hl_b32_b16: scalar(U322, [U322, U322], (a, b) => pack(a >> 16n, b)),
    s_pack_hh_b32_b16: scalar(U322, [U322, U322], (a, b) => pack(a >> 16n, b >> 16n)),
    s_movrelsd_2_b32: moveRelative(1, (m0) => [m0 & 1023, m0 >>> 16 & 1023])
  }
};

// src/emulator/instructions/scalar/control.ts
function always(execute) {
  return (context) => {
    context.takeAll();
    return execute;
  };
}
var noEffect = always(() => void 0);
function stops(reason) {
  return always(() => {
    throw new Fault("illegal-instruction", reason);
  });
}
var jump = (context) => {
  const target = context.placement.next + 4 * I16.wrap(context.integerOperand());
  return (wave) => {
    wave.pc = target;
    wave.forcedJumps++;
  };
};
function jumpIf(condition) {
  return (context) => {
    const take = jump(context);
    return (wave) => {
      if (condition(wave)) take(wave);
      wave.forcedJumps = 0;
      wave.steer();
    };
  };
}
var jumpToAddress = (context) => {
  const read3 = readBig(context.operand(), U64);
  return (wave) => {
    wave.pc = Number(read3(wave, 0)) - context.placement.codeAddress;
    wave.forcedJumps = 0;
    wave.steer();
  };
};
var saveAddress = (context) => {
  const slot = scalarSlot(context.operand());
  const address = BigInt(context.placement.codeAddress + context.placement.next);
  return (wave) => setScalars(wave, slot, 64, address);
};
function call(transfer) {
  return (context) => {
    const save = saveAddress(context);
    const go = transfer(context);
    return (wave) => {
      go(wave);
      save(wave);
    };
  };
}
var COUNTERS = {
  vmcnt: [Queue.vector],
  lgkmcnt: [Queue.lds, Queue.scalar],
  vscnt: [],
  expcnt: []
};
var GFX12_COUNTERS = {
  loadcnt: [Queue.vector],
  dscnt: [Queue.lds],
  kmcnt: [Queue.scalar],
  storecnt: [],
  samplecnt: [],
  bvhcnt: [],
  expcnt: []
};
function waitFor(limits2) {
  return (wave) => {
    for (const [queues, outstanding] of limits2) for (const queue of queues) wave.loads.wait(queue, outstanding);
  };
}
function waitForNamedCounters(context) {
  context.takeAll();
  const named = [...context.text.matchAll(/(vmcnt|lgkmcnt|expcnt)\((\d+)\)/g)];
  if (named.length === 0 || context.rules.counters === "by-unit")
    notModelled("the emulator cannot tell what it waits for");
  return waitFor(named.map(([, counter, outstanding]) => [COUNTERS[counter], Number(outstanding)]));
}
function waitForCounter(queues) {
  return (context) => {
    if (context.operandsLeft === 2 && context.operand() !== "null") notModelled("its count is in a register");
    return waitFor([[queues, context.integerOperand()]]);
  };
}
function waitForLdsAnd(queues) {
  return (context) => {
    const counts = context.integerOperand();
    return waitFor([
      [[Queue.lds], counts & 63],
      [queues, counts >> 8 & 63]
    ]);
  };
}
var barrier = (wave) => {
  wave.status = "at-barrier";
};
function onWorkgroupBarrier(execute) {
  return (context) => I16.wrap(context.integerOperand()) === -1 ? execute : notModelled("it names another barrier");
}
var CONTROL = {
  title: "Control flow, waits and hints",
  file: "instructions/scalar/control.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    s_branch: jump,
    s_cbranch_scc0: jumpIf((wave) => wave.scalar(SCC) === 0),
    s_cbranch_scc1: jumpIf((wave) => wave.scalar(SCC) === 1),
    s_cbranch_vccz: jumpIf((wave) => wave.maskIsEmpty(VCC)),
    s_cbranch_vccnz: jumpIf((wave) => !wave.maskIsEmpty(VCC)),
    s_cbranch_execz: jumpIf((wave) => wave.maskIsEmpty(EXEC)),
    s_cbranch_execnz: jumpIf((wave) => !wave.maskIsEmpty(EXEC)),
    s_getpc_b64: saveAddress,
    s_setpc_b64: jumpToAddress,
    s_call_b64: call(jump),
    s_swappc_b64: call(jumpToAddress),
    s_endpgm: always((wave) => {
      wave.status = "ended";
    }),
    s_barrier: always(barrier),
    s_barrier_signal: onWorkgroupBarrier(() => void 0),
    s_barrier_wait: onWorkgroupBarrier(barrier),
    s_waitcnt: waitForNamedCounters,
    s_wait_idle: always(waitFor([[Object.values(Queue), 0]])),
    ...each(Object.entries(COUNTERS), ([name, queues]) => ({ [`s_waitcnt_${name}`]: waitForCounter(queues) })),
    ...each(Object.entries(GFX12_COUNTERS), ([name, queues]) => ({ [`s_wait_${name}`]: waitForCounter(queues) })),
    s_wait_loadcnt_dscnt: waitForLdsAnd([Queue.vector]),
    s_wait_storecnt_dscnt: waitForLdsAnd([]),
    s_trap: stops("it traps"),
    s_code_end: stops("it marks the end of the code"),
    "s_nop v_nop ds_nop s_sleep s_wakeup s_setprio s_clause s_delay_alu s_waitcnt_depctr s_wait_alu s_version": noEffect,
    "s_inst_prefetch s_set_inst_prefetch_distance s_incperflevel s_decperflevel v_pipeflush": noEffect,
    "s_icache_inv s_dcache_inv s_gl1_inv buffer_gl0_inv buffer_gl1_inv": noEffect
  }
};

// src/emulator/instructions/scalar/mode-register.ts
var POSITIONS = {
  round32: 0,
  round16: 2,
  denorm32: 4,
  denorm16: 6,
  dx10_clamp: 8,
  ieee: 9,
  fp16_overflow: 23
};
function toRegister(modes) {
  return MODE_NAMES.reduce((word, name) => word | modes[name] << POSITIONS[name], 0);
}
function setField(wave, { shift, mask }, value) {
  const word = toRegister(wave.modes) & ~mask | value << shift & mask;
  const modes = { ...wave.modes };
  for (const name of MODE_NAMES) modes[name] = word >>> POSITIONS[name] & MODE_MAXIMUM[name];
  if (toRegister(modes) !== word) notModelled("it sets a bit that is not a float mode");
  wave.modes = modes;
  wave.steer();
}
function takeField(context) {
  const [, shift = 0, width = 32] = /^hwreg\(HW_REG_MODE(?:, (\d+), (\d+))?\)$/.exec(context.operand()) ?? notModelled("the only hardware register that the emulator knows is MODE");
  return { shift: Number(shift), mask: -1 >>> 32 - Number(width) << Number(shift) };
}
function set(take) {
  return (context) => {
    const field = take(context);
    const read3 = readWord(context.operand());
    return (wave) => setField(wave, field, read3(wave, 0));
  };
}
var get = (context) => {
  const slot = scalarSlot(context.operand());
  const { shift, mask } = takeField(context);
  return (wave) => wave.setScalar(slot, (toRegister(wave.modes) & mask) >>> shift);
};
var MODE_REGISTER = {
  title: "Float modes",
  file: "instructions/scalar/mode-register.ts",
  on: GFX9_TO_GFX12,
  note: "The only hardware register is `HW_REG_MODE`.",
  instructions: {
    "s_setreg_b32 s_setreg_imm32_b32": set(takeField),
    s_getreg_b32: get,
    s_round_mode: set(() => ({ shift: POSITIONS.round32, mask: 15 })),
    s_denorm_mode: set(() => ({ shift: POSITIONS.denorm32, mask: 240 }))
  }
};

// src/emulator/compile/lane-operation.ts
function operation(result, sources, compute, traits = {}) {
  return { result, sources, compute, ...traits };
}

// src/emulator/instructions/vector/integer.ts
var SATURATES = { clamp: "saturates" };
var IN_RANGE = { clamp: "no-effect" };
function binary(type, compute, traits) {
  return operation(type, [type, type], (a, b) => compute(a, b), traits);
}
function ternary(type, compute, traits) {
  return operation(type, [type, type, type], (a, b, c) => compute(a, b, c), traits);
}
function integerBasics(type) {
  return {
    add: binary(type, (a, b) => a + b, SATURATES),
    sub: binary(type, (a, b) => a - b, SATURATES),
    min: binary(type, Math.min, IN_RANGE),
    max: binary(type, Math.max, IN_RANGE),
    mad: ternary(type, (a, b, c) => a * b + c, SATURATES)
  };
}
var MULTIPLY_LOW_16 = binary(U16, Math.imul, IN_RANGE);
function middleOf(a, b, c) {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
}
function ofEachType(type) {
  const suffix = suffixOf(type);
  const { add: add2, sub, min, max, mad } = integerBasics(type);
  return {
    [`v_add_nc_${suffix}`]: add2,
    [`v_sub_nc_${suffix}`]: sub,
    [`v_min_${suffix}`]: min,
    [`v_max_${suffix}`]: max,
    [`v_min3_${suffix}`]: ternary(type, Math.min, IN_RANGE),
    [`v_max3_${suffix}`]: ternary(type, Math.max, IN_RANGE),
    [`v_med3_${suffix}`]: ternary(type, middleOf, IN_RANGE),
    ...type.bits === 16 && { [`v_mad_${suffix}`]: mad },
    ...type.bits === 32 && {
      [`v_minmax_${suffix}`]: ternary(type, (a, b, c) => Math.max(Math.min(a, b), c)),
      [`v_maxmin_${suffix}`]: ternary(type, (a, b, c) => Math.min(Math.max(a, b), c))
    }
  };
}
function multipliesOf([half, short, word, wide]) {
  const sign = word.signed ? "i" : "u";
  const multiplyAddWide = (a, b, c, lane) => {
    const sum2 = BigInt(a) * BigInt(b) + c;
    lane.bit = (sum2 >> 64n & 1n) === 1n;
    return sum2;
  };
  return {
    [`v_mul_${sign}32_${sign}24`]: operation(word, [short, short], (a, b) => a * b, SATURATES),
    [`v_mul_hi_${sign}32_${sign}24`]: operation(word, [short, short], (a, b) => Math.floor(a * b / 2 ** 32)),
    [`v_mul_lo_${sign}32`]: binary(word, Math.imul),
    [`v_mul_hi_${sign}32`]: binary(word, (a, b) => Number(BigInt(a) * BigInt(b) >> 32n)),
    [`v_mad_${sign}32_${sign}16`]: operation(word, [half, half, word], (a, b, c) => a * b + c, SATURATES),
    [`v_mad_${sign}32_${sign}24`]: operation(word, [short, short, word], (a, b, c) => a * b + c, SATURATES),
    [`v_mad_${sign}64_${sign}32 v_mad_co_${sign}64_${sign}32`]: operation(wide, [word, word, wide], multiplyAddWide, {
      ...SATURATES,
      writesMask: "operand"
    })
  };
}
function withCarry(compute, readsMask) {
  const carried = (a, b, lane) => {
    const exact = compute(a, b, Number(readsMask && lane.bit));
    lane.bit = exact !== exact >>> 0;
    return exact;
  };
  return operation(U32, [U32, U32], carried, { ...SATURATES, writesMask: "operand", readsMask });
}
var WITH_CARRY = {
  add: (a, b, carry) => a + b + carry,
  sub: (a, b, borrow) => a - b - borrow,
  subrev: (a, b, borrow) => b - a - borrow
};
var INTEGER = {
  title: "Integer arithmetic",
  file: "instructions/vector/integer.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    ...each([U16, I16, U32, I32], ofEachType),
    ...each([[U16, U24, U32, U64], [I16, I24, I32, I64]], multipliesOf),
    ...each(Object.entries(WITH_CARRY), ([name, compute]) => ({
      [`v_${name}_co_u32`]: withCarry(compute, false),
      [`v_${name}_co_ci_u32`]: withCarry(compute, true)
    })),
    v_subrev_nc_u32: binary(U32, (a, b) => b - a, SATURATES),
    v_mul_lo_u16: MULTIPLY_LOW_16,
    v_add3_u32: ternary(U32, (a, b, c) => a + b + c),
    v_xad_u32: ternary(U32, (a, b, c) => (a ^ b) + c),
    v_lshl_add_u32: ternary(U32, (a, b, c) => (a << b) + c),
    v_add_lshl_u32: ternary(U32, (a, b, c) => a + b << c)
  }
};

// src/emulator/instructions/vector/bitwise.ts
function shiftsOf(unsigned, signed) {
  const { bits } = unsigned;
  const traits = { clamp: "no-effect" };
  return {
    [`lshlrev_b${bits}`]: binary(unsigned, (amount, a) => a << (amount & bits - 1), traits),
    [`lshrrev_b${bits}`]: binary(unsigned, (amount, a) => a >>> (amount & bits - 1), traits),
    [`ashrrev_i${bits}`]: binary(signed, (amount, a) => a >> (amount & bits - 1), traits)
  };
}
function extractSigned(value, offset, width) {
  const spare = 32 - (width & 31);
  return spare === 32 ? 0 : value >> offset << spare >> spare;
}
function funnel(high, low, amount) {
  return amount === 0 ? low : high << 32 - amount | low >>> amount;
}
function permute(high, low, selectors) {
  const byteAt = (index) => (index < 4 ? low : high) >>> 8 * (index & 3) & 255;
  const select2 = (selector) => {
    if (selector < 8) return byteAt(selector);
    if (selector < 12) return byteAt(2 * (selector - 8) + 1) & 128 ? 255 : 0;
    return selector === 12 ? 0 : 255;
  };
  return [0, 8, 16, 24].reduce((word, shift) => word | select2(selectors >>> shift & 255) << shift, 0);
}
function lanesBelow(lane, first) {
  return lane - first >= 32 ? -1 : (1 << Math.max(0, lane - first)) - 1;
}
function select(result, source) {
  return operation(result, [source, source], (a, b, lane) => lane.bit ? b : a, { readsMask: true, selects: true });
}
var unary = (compute) => operation(U32, [U32], (a) => compute(a));
var BITWISE = {
  title: "Bit operations",
  file: "instructions/vector/bitwise.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    ...each([U16, U32], (type) => ({
      [`v_and_b${type.bits}`]: binary(type, (a, b) => a & b),
      [`v_or_b${type.bits}`]: binary(type, (a, b) => a | b),
      [`v_xor_b${type.bits}`]: binary(type, (a, b) => a ^ b),
      [`v_not_b${type.bits}`]: operation(type, [type], (a) => ~a)
    })),
    ...each(Object.entries({ ...shiftsOf(U16, I16), ...shiftsOf(U32, I32) }), ([name, shift]) => ({
      [`v_${name}`]: shift
    })),
    v_lshlrev_b64: operation(U64, [U32, U64], (amount, a) => a << BigInt(amount & 63)),
    v_lshrrev_b64: operation(U64, [U32, U64], (amount, a) => a >> BigInt(amount & 63)),
    v_ashrrev_i64: operation(I64, [U32, I64], (amount, a) => a >> BigInt(amount & 63)),
    v_cndmask_b32: select(U32, F32),
    v_cndmask_b16: select(U16, F16),
    v_xnor_b32: binary(U32, (a, b) => ~(a ^ b)),
    v_or3_b32: ternary(U32, (a, b, c) => a | b | c),
    v_xor3_b32: ternary(U32, (a, b, c) => a ^ b ^ c),
    v_and_or_b32: ternary(U32, (a, b, c) => a & b | c),
    v_lshl_or_b32: ternary(U32, (a, b, c) => a << b | c),
    v_bfe_u32: ternary(U32, (a, offset, width) => a >>> offset & (1 << width) - 1),
    v_bfe_i32: ternary(I32, extractSigned),
    v_bfi_b32: ternary(U32, (mask, a, b) => mask & a | ~mask & b),
    v_bfm_b32: binary(U32, (width, offset) => (1 << width) - 1 << offset),
    v_alignbit_b32: ternary(U32, (high, low, amount) => funnel(high, low, amount & 31)),
    v_alignbyte_b32: ternary(U32, (high, low, amount) => funnel(high, low, 8 * (amount & 3))),
    v_perm_b32: ternary(U32, permute),
    v_bfrev_b32: unary((a) => Number(reverseBits(a, 32))),
    "v_ffbh_u32 v_clz_i32_u32": unary((a) => leadingZeros(a, 32)),
    "v_ffbl_b32 v_ctz_i32_b32": unary((a) => trailingZeros(a, 32)),
    "v_ffbh_i32 v_cls_i32": unary((a) => leadingSigns(a, 32)),
    v_bcnt_u32_b32: binary(U32, (a, b) => countOnes(a) + b),
    v_mbcnt_lo_u32_b32: operation(U32, [U32, U32], (mask, b, { index }) => countOnes(mask & lanesBelow(index, 0)) + b),
    v_mbcnt_hi_u32_b32: operation(U32, [U32, U32], (mask, b, { index }) => countOnes(mask & lanesBelow(index, 32)) + b)
  }
};

// src/emulator/instructions/vector/byte-sums.ts
function sumOfDifferences(bits, masked = false) {
  return (a, reference) => {
    const fields = fieldsOf(a, bits);
    const add2 = (sum2, field, index) => masked && field === 0 ? sum2 : sum2 + Math.abs(fields[index] - field);
    return fieldsOf(reference, bits).reduce(add2, 0);
  };
}
var BYTES = sumOfDifferences(8);
var MASKED_BYTES = sumOfDifferences(8, true);
function accumulate(distance, weight = 1) {
  return ternary(U32, (a, b, c) => distance(a, b) * weight + c, { clamp: "saturates" });
}
function sliding(distance, bits) {
  const sums = big(4 * bits, false);
  return operation(
    sums,
    [U64, U32, sums],
    (a, reference, c) => [0n, 1n, 2n, 3n].reduce((result, index) => {
      const shift = index * BigInt(bits);
      const sum2 = BigInt(distance(wordOf(a >> 8n * index, 0), reference)) + (c >> shift);
      return result | BigInt.asUintN(bits, sum2) << shift;
    }, 0n)
  );
}
function averageBytes(a, b, roundUp) {
  const [left, right, up] = [a, b, roundUp].map((word) => fieldsOf(word, 8));
  return left.reduce((word, byte, index) => word | byte + right[index] + (up[index] & 1) >> 1 << 8 * index, 0);
}
var BYTE_SUMS = {
  title: "Sums of differences and averages",
  file: "instructions/vector/byte-sums.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    v_sad_u8: accumulate(BYTES),
    v_sad_hi_u8: accumulate(BYTES, 65536),
    v_sad_u16: accumulate(sumOfDifferences(16)),
    v_sad_u32: accumulate(sumOfDifferences(32)),
    v_msad_u8: accumulate(MASKED_BYTES),
    v_qsad_pk_u16_u8: sliding(BYTES, 16),
    v_mqsad_pk_u16_u8: sliding(MASKED_BYTES, 16),
    v_mqsad_u32_u8: sliding(MASKED_BYTES, 32),
    v_lerp_u8: ternary(U32, averageBytes)
  }
};

// src/emulator/instructions/vector/compares.ts
var ORDERED = {
  lt: (a, b) => a < b,
  eq: (a, b) => a === b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b
};
var INTEGER_RELATIONS = {
  ...ORDERED,
  ne: (a, b) => a !== b,
  f: () => false,
  t: () => true
};
var NEGATABLE = { ...ORDERED, lg: (a, b) => a < b || a > b };
var FLOAT_RELATIONS = {
  ...NEGATABLE,
  ...Object.fromEntries(
    Object.entries(NEGATABLE).map(([name, holds]) => [`n${name}`, (a, b) => !holds(a, b)])
  ),
  o: (a, b) => a <= b || a > b,
  u: (a, b) => !(a <= b || a > b),
  f: () => false,
  "tru t": () => true
};
function compares(stems, sources, holds) {
  const into = (writesMask) => (
    // On a compare, clamp only asks for an exception.
    operation(void 0, sources, (a, b, lane) => Number(lane.bit = holds(a, b, lane)), {
      writesMask,
      clamp: "no-effect"
    })
  );
  const suffix = suffixOf(sources[0]);
  return { [spell(`v_cmp_*_${suffix}`, stems)]: into("operand"), [spell(`v_cmpx_*_${suffix}`, stems)]: into("exec") };
}
function classOf({ format: format2 }, bits) {
  const size = Math.abs(format2.decode(bits));
  if (Number.isNaN(size)) return isSignalling(format2, bits) ? 0 : 1;
  const rank = [Number.MIN_VALUE, format2.smallestNormal, Infinity].filter((bound) => size >= bound).length;
  return format2.isNegative(bits) ? 5 - rank : 6 + rank;
}
function floatCompares(type) {
  const { format: format2 } = type;
  return {
    ...each(
      Object.entries(FLOAT_RELATIONS),
      ([stems, holds]) => compares(stems, [type, type], (a, b, { modes }) => holds(valueOf(format2, modes, a), valueOf(format2, modes, b)))
    ),
    ...compares("class", [type, U32], (a, classes) => (Number(classes) >>> classOf(type, a) & 1) === 1)
  };
}
function integerCompares(type) {
  const relations = Object.entries(INTEGER_RELATIONS).filter(([name]) => type.bits > 16 || name.length > 1);
  return each(relations, ([name, holds]) => compares(name, [type, type], holds));
}
var COMPARES = {
  title: "Compares and classes",
  file: "instructions/vector/compares.ts",
  on: GFX9_TO_GFX12,
  instructions: { ...each(FLOATS, floatCompares), ...each([U16, I16, U32, I32, U64, I64], integerCompares) }
};

// src/emulator/instructions/vector/conversions.ts
var IN_RANGE2 = { clamp: "no-effect" };
function toInteger2(to, from, whole) {
  return (bits, modes) => saturate(to, whole(valueOf(from.format, modes, bits), modes)) || 0;
}
var truncated = (to, from) => toInteger2(to, from, Math.trunc);
function normalised(to, from) {
  const one2 = saturate(to, Infinity);
  return toInteger2(to, from, (value) => roundToInteger(Math.max(-1, value) * one2, Direction.nearestEven));
}
function signedNan(whole) {
  return (bits, modes) => {
    const value = valueOf(F32.format, modes, Number(bits));
    const infinity = F32.format.isNegative(Number(bits)) ? -Infinity : Infinity;
    return saturate(I32, Number.isNaN(value) ? infinity : whole(value));
  };
}
function one(to, from, conversion) {
  return operation(to, [from], (a, { modes }) => conversion(a, modes), IN_RANGE2);
}
function two(from, conversion, to = U32) {
  return operation(
    to,
    [from, from],
    (a, b, { modes }) => conversion(a, modes) & 65535 | conversion(b, modes) << 16,
    IN_RANGE2
  );
}
function toFloat(to, from, select2 = (value) => value) {
  return operation(to, [from], (a, { modes }) => to.format.encode(round(to.format, modes, select2(a))));
}
function betweenFloats([to, from]) {
  const conversion = operation(to, [from], (a, { modes }) => convert(from.format, to.format, modes, a));
  return { [`v_cvt_${suffixOf(to)}_${suffixOf(from)}`]: conversion };
}
function bothWays(float, integer) {
  return {
    [`v_cvt_${suffixOf(float)}_${suffixOf(integer)}`]: toFloat(float, integer),
    [`v_cvt_${suffixOf(integer)}_${suffixOf(float)}`]: one(integer, float, truncated(integer, float))
  };
}
function ofEachSign2([half, word]) {
  const [short, long] = [suffixOf(half), suffixOf(word)];
  return {
    ...bothWays(F16, half),
    ...bothWays(F32, word),
    ...bothWays(F64, word),
    [`v_cvt_${long}_${short}`]: one(word, half, Number),
    [`v_cvt_norm_${short}_f16`]: one(half, F16, normalised(half, F16)),
    [`v_cvt_pk_${short}_${long}`]: two(word, (value) => saturate(half, Number(value))),
    [`v_cvt_pk_${short}_f32`]: two(F32, truncated(half, F32)),
    ...each([F16, F32], (from) => ({
      [`v_cvt_pknorm_${short}_${suffixOf(from)} v_cvt_pk_norm_${short}_${suffixOf(from)}`]: two(
        from,
        normalised(half, from)
      )
    }))
  };
}
var toByte = toInteger2(U8, F32, (value, modes) => roundToInteger(value, modes.round32));
function insertByte(a, position, word, modes) {
  const shift = 8 * (position & 3);
  return word & ~(255 << shift) | toByte(a, modes) << shift;
}
var towardZero = (bits, modes) => convert(F32.format, F16.format, { ...modes, round16: Direction.towardZero }, Number(bits));
var saturateHalves = (a) => saturate(U8, I16.wrap(a)) | saturate(U8, a >> 16) << 8;
var saturateToBytes = (context) => compileLaneOperation(context, operation(context.rules.halves === "named" ? U16 : U32, [U32], saturateHalves));
var CONVERSIONS = {
  title: "Conversions",
  file: "instructions/vector/conversions.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    ...each(
      [
        [F16, F32],
        [F32, F16],
        [F32, F64],
        [F64, F32]
      ],
      betweenFloats
    ),
    ...each(
      [
        [U16, U32],
        [I16, I32]
      ],
      ofEachSign2
    ),
    ...each([0, 1, 2, 3], (byte) => ({
      [`v_cvt_f32_ubyte${byte}`]: toFloat(F32, U32, (a) => a >>> 8 * byte & 255)
    })),
    v_cvt_off_f32_i4: toFloat(F32, U32, (a) => (a << 28 >> 28) / 16),
    "v_cvt_flr_i32_f32 v_cvt_floor_i32_f32": one(I32, F32, signedNan(Math.floor)),
    "v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32": one(I32, F32, signedNan(Math.round)),
    "v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32": two(F32, towardZero, pairOf(F16)),
    v_pack_b32_f16: two(
      F16,
      (bits, modes) => calculate(F16.format, modes, [Number(bits)], (value) => value),
      pairOf(F16)
    ),
    v_cvt_pk_u8_f32: operation(U32, [F32, U32, U32], (a, b, c, { modes }) => insertByte(a, b, c, modes), IN_RANGE2),
    v_sat_pk_u8_i16: saturateToBytes
  }
};

// src/emulator/instructions/vector/cross-lane.ts
function gather(register, fetch, unit) {
  return (wave) => {
    const fetched = wave.activeLanes().map((lane) => {
      wave.approximate = false;
      return { lane, word: fetch(wave, lane), approximate: wave.approximate };
    });
    for (const { lane, word, approximate } of fetched) {
      wave.approximate = approximate;
      if (word !== void 0) wave[unit === "lds" ? "deliver" : "setVector"](register, lane, word);
    }
    if (unit === "lds") wave.loads.issue(Queue.lds, vectorSlot(register), 1);
  };
}
function fromActive(wave, register, lane) {
  return wave.isActive(lane) ? wave.vector(register, lane) : 0;
}
function takeRegisters(context, count2) {
  return Array.from({ length: count2 }, () => vectorRegister(context.operand()));
}
function takeLaneSelect(context) {
  const read3 = readWord(context.operand());
  return (wave) => read3(wave, 0) & wave.lanes - 1;
}
function readLane(takeLane) {
  return (context) => {
    const slot = scalarSlot(context.operand());
    const read3 = readWord(context.operand());
    const lane = takeLane(context);
    return (wave) => wave.setScalar(slot, read3(wave, lane(wave)));
  };
}
var writeLane = (context) => {
  const register = vectorRegister(context.operand());
  const read3 = readWord(context.operand());
  const select2 = takeLaneSelect(context);
  return (wave) => {
    const lane = select2(wave);
    wave.steer();
    wave.setVector(register, lane, read3(wave, 0));
  };
};
function permuteRows(across) {
  return (context) => {
    const [destination, source] = takeRegisters(context, 2);
    const selectors = [readWord(context.operand()), readWord(context.operand())];
    const [fetchesInactive, readsZero] = context.list("op_sel") ?? [];
    const fetch = (wave, lane) => {
      const selector = selectors[lane >> 3 & 1](wave, 0) >>> 4 * (lane & 7) & 15;
      wave.steer();
      const from = lane & ~15 ^ across | selector;
      if (fetchesInactive || wave.isActive(from)) return wave.vector(source, from);
      return readsZero ? 0 : void 0;
    };
    return gather(destination, fetch, "alu");
  };
}
var swapHalves = (context) => {
  const [destination, source] = takeRegisters(context, 2);
  return gather(destination, (wave, lane) => wave.lanes === 64 ? wave.vector(source, lane ^ 32) : void 0, "alu");
};
function takePermute(context) {
  const [destination, address, data] = takeRegisters(context, 3);
  const offset = context.integer("offset") ?? 0;
  const span = Math.min(context.rules.permuteLanes, context.placement.lanes);
  const partner = (wave, lane) => lane & -span | wave.vector(address, lane) + offset >>> 2 & span - 1;
  return { destination, data, partner };
}
var pull = (context) => {
  const { destination, data, partner } = takePermute(context);
  return gather(destination, (wave, lane) => fromActive(wave, data, partner(wave, lane)), "lds");
};
var push = (context) => {
  const { destination, data, partner } = takePermute(context);
  const fetch = (wave, lane) => {
    const sender = wave.activeLanes().findLast((other) => partner(wave, other) === lane);
    return sender === void 0 ? 0 : wave.vector(data, sender);
  };
  return gather(destination, fetch, "lds");
};
var SWIZZLES = {
  QUAD_PERM: (parts) => (lane) => lane & ~3 | Number(parts[lane & 3]),
  SWAP: ([size]) => (lane) => lane ^ Number(size),
  REVERSE: ([size]) => (lane) => lane ^ Number(size) - 1,
  BROADCAST: ([size, chosen]) => (lane) => lane & -Number(size) | Number(chosen),
  BITMASK_PERM: ([quoted]) => {
    const where = (letters) => [...quoted.slice(1, -1)].reduce((mask, letter) => 2 * mask + Number(letters.includes(letter)), 0);
    const [kept, flipped] = [where("pi"), where("1i")];
    return (lane) => lane & kept ^ flipped;
  }
};
function numberedSwizzle(offset) {
  if (offset === 0) return () => 0;
  if (offset >>> 12 !== 12) notModelled("the emulator does not know this swizzle");
  const fixed = offset & 31;
  const distance = (offset >> 5 & 31) * (offset & 1024 ? -1 : 1);
  return (lane) => lane & fixed | lane + distance & ~fixed & 31;
}
var swizzle = (context) => {
  const [destination, source] = takeRegisters(context, 2);
  const offset = context.modifier("offset") ?? "0";
  const [name, ...parts] = /^swizzle\((.*)\)$/.exec(offset)?.[1].split(",") ?? [""];
  const pattern = SWIZZLES[name]?.(parts) ?? numberedSwizzle(toInteger(offset));
  return gather(destination, (wave, lane) => fromActive(wave, source, lane & 32 | pattern(lane & 31)), "lds");
};
var CROSS_LANE = {
  title: "Cross-lane",
  file: "instructions/vector/cross-lane.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    v_readlane_b32: readLane(takeLaneSelect),
    v_readfirstlane_b32: readLane(() => (wave) => wave.activeLanes()[0] ?? 0),
    v_writelane_b32: writeLane,
    v_permlane16_b32: permuteRows(0),
    v_permlanex16_b32: permuteRows(16),
    v_permlane64_b32: swapHalves,
    ds_bpermute_b32: pull,
    ds_permute_b32: push,
    ds_swizzle_b32: swizzle
  }
};

// src/emulator/instructions/vector/division.ts
function planScaling({ type: { format: format2 }, step, gap }, isDenominator, values) {
  const [denominator, numerator] = values.map((value) => exponentField(format2, value));
  const isTiny = numerator - denominator <= -gap;
  if (numerator - denominator >= gap) return [isDenominator ? step : 0, true];
  if (denominator === 0) return [step, false];
  if (denominator >= 2 * format2.bias - 1) return [isTiny && !isDenominator ? 0 : -step, isTiny];
  if (isTiny) return [isDenominator ? 0 : step, true];
  return [numerator <= format2.precision ? step : 0, false];
}
function scale(scaling, operands, lane) {
  const { format: format2 } = scaling.type;
  const { modes } = lane;
  const [value, denominator, numerator] = operands.map((bits) => valueOf(format2, modes, bits));
  const [exponent, scalesBack] = planScaling(scaling, value === denominator, [denominator, numerator]);
  lane.bit = scalesBack;
  if (denominator === 0 || numerator === 0) return format2.defaultNan;
  const quiets = lane.rules.divScaleQuiets.includes(format2.bits);
  if (Number.isNaN(value)) return quiets ? propagated(format2, modes, operands[0]) : operands[0];
  return format2.encode(round(format2, modes, value, 0, exponent));
}
function scaleBack({ type: { format: format2 }, step }, operands, { modes, bit }) {
  const exponent = exponentField(format2, format2.decode(operands[2])) > format2.bias ? step : -step;
  const keeping = { ...modes, denorm32: modes.denorm32 | KEEP_INPUTS, denorm16: modes.denorm16 | KEEP_INPUTS };
  return multiplyAdd(format2, keeping, operands, bit ? exponent : 0);
}
function fixUp(format2, modes, quotient, denominator, numerator) {
  const isSpecial = [denominator, numerator].some((value) => value === 0 || !Number.isFinite(value));
  if (isSpecial) return numerator / denominator;
  const sign = Math.sign(numerator) * Math.sign(denominator);
  const difference = exponentField(format2, numerator) - exponentField(format2, denominator);
  const underflows = format2 !== F16.format && difference <= -(format2.bias + format2.precision);
  if (underflows) return round(format2, modes, sign, 0, -4 * format2.bias);
  const size = Math.abs(format2.decode(quotient));
  return sign * (Number.isFinite(size) ? size : overflow(format2, modes, sign));
}
function scalers(scaling) {
  const { type } = scaling;
  return {
    [`v_div_scale_${suffixOf(type)}`]: operation(
      type,
      [type, type, type],
      (a, b, c, lane) => scale(scaling, [a, b, c], lane),
      { writesMask: "operand" }
    ),
    [`v_div_fmas_${suffixOf(type)}`]: operation(
      type,
      [type, type, type],
      (a, b, c, lane) => scaleBack(scaling, [a, b, c], lane),
      { readsMask: true }
    )
  };
}
function fixer(type) {
  const { format: format2 } = type;
  const fix = (quotient, denominator, numerator, { modes }) => calculate(format2, { ...modes, ieee: 1 }, [numerator, denominator], (n, d) => fixUp(format2, modes, quotient, d, n));
  return { [`v_div_fixup_${suffixOf(type)}`]: operation(type, [type, type, type], fix) };
}
var TWO_OVER_PI_BITS = 1201n;
var twoOverPi;
function computeTwoOverPi() {
  const one2 = 1n << TWO_OVER_PI_BITS + 64n;
  const arctanOfInverse = (x) => {
    let sum2 = 0n;
    for (let power = one2 / x, n = 1n; power; power /= -x * x, n += 2n) sum2 += power / n;
    return sum2;
  };
  const pi = 16n * arctanOfInverse(5n) - 4n * arctanOfInverse(239n);
  return (2n * one2 << TWO_OVER_PI_BITS) / pi;
}
function segmentOfTwoOverPi(a, segment, { modes }) {
  const { format: format2 } = F64;
  const exponent = exponentField(format2, format2.decode(a));
  const end = 53 * ((segment & 31) + 1) + Math.max(0, exponent - 1077);
  twoOverPi ??= computeTwoOverPi();
  const digits = BigInt.asUintN(53, twoOverPi << BigInt(end) >> TWO_OVER_PI_BITS);
  const truncating = { ...modes, round16: Direction.towardZero };
  return format2.encode(roundExact(format2, truncating, digits, (exponent >= 1968 ? 128 : 0) - end));
}
var DIVISION = {
  title: "Division and range-reduction helpers",
  file: "instructions/vector/division.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    ...each(
      [
        { type: F32, step: 64, gap: 96 },
        { type: F64, step: 128, gap: 768 }
      ],
      scalers
    ),
    ...each(FLOATS, fixer),
    v_trig_preop_f64: operation(F64, [F64, U32], segmentOfTwoOverPi)
  }
};

// src/emulator/instructions/vector/float-arithmetic.ts
var ACCUMULATES = { accumulates: true };
function floatBasics(type) {
  const { format: format2 } = type;
  return {
    add: operation(type, [type, type], (a, b, lane) => sum(type, lane, a, b)),
    mul: operation(
      type,
      [type, type],
      (a, b, { modes }) => calculate(format2, modes, [a, b], (x, y) => multiply(format2, modes, x, y))
    ),
    fma: operation(type, [type, type, type], (a, b, c, { modes }) => multiplyAdd(format2, modes, [a, b, c])),
    min: operation(type, [type, type], (a, b, { modes }) => extreme("min", format2, modes, a, b)),
    max: operation(type, [type, type], (a, b, { modes }) => extreme("max", format2, modes, a, b))
  };
}
function sum({ format: format2 }, { modes }, a, b) {
  return calculate(format2, modes, [a, b], (x, y) => add(format2, modes, x, y));
}
function exactly(type, compute) {
  const { format: format2 } = type;
  return operation(
    type,
    [type],
    (a, { modes }) => calculate(format2, modes, [a], (x) => round(format2, modes, compute(x)))
  );
}
var isOrdinary = (value) => value !== 0 && Number.isFinite(value);
var TO_INTEGER = {
  trunc: Direction.towardZero,
  ceil: Direction.up,
  floor: Direction.down,
  rndne: Direction.nearestEven
};
function ofEachWidth3(type) {
  const { format: format2 } = type;
  const suffix = suffixOf(type);
  const exponent = type === F16 ? I16 : I32;
  const belowOne = 1 - 2 ** -format2.precision;
  return {
    ...each(Object.entries(floatBasics(type)), ([name, basic]) => ({ [`v_${name}_${suffix}`]: basic })),
    ...each(Object.entries(TO_INTEGER), ([name, direction]) => ({
      [`v_${name}_${suffix}`]: exactly(type, (x) => roundToInteger(x, direction))
    })),
    [`v_fract_${suffix}`]: operation(
      type,
      [type],
      (a, { modes }) => calculate(format2, modes, [a], (x) => Math.min(belowOne, Math.abs(add(format2, modes, x, -Math.floor(x)))))
    ),
    [`v_ldexp_${suffix}`]: operation(
      type,
      [type, exponent],
      (a, scale2, { modes }) => calculate(format2, modes, [a], (x) => round(format2, modes, x, 0, scale2))
    ),
    [`v_frexp_mant_${suffix}`]: exactly(type, (x) => isOrdinary(x) ? significandOf(x) / 2 : x),
    [`v_frexp_exp_${suffixOf(exponent)}_${suffix}`]: operation(exponent, [type], (a, { modes }) => {
      const x = valueOf(format2, modes, a);
      return isOrdinary(x) ? exponentOf(x) + 1 : 0;
    })
  };
}
function ofNarrowWidths(type) {
  const { format: format2 } = type;
  const suffix = suffixOf(type);
  const { fma } = floatBasics(type);
  const chain = (first, second) => operation(
    type,
    [type, type, type],
    (a, b, c, { modes }) => extreme(second, format2, modes, extreme(first, format2, modes, a, b), c)
  );
  const min3 = chain("min", "min");
  const median = (a, b, c, lane) => {
    const [x, y, z] = [a, b, c].map((bits) => valueOf(format2, lane.modes, bits));
    return [x, y, z].some(Number.isNaN) ? min3.compute(a, b, c, lane) : format2.encode(middleOf(x, y, z));
  };
  return {
    [`v_sub_${suffix}`]: operation(type, [type, type], (a, b, lane) => sum(type, lane, a, negate(format2, b))),
    [`v_subrev_${suffix}`]: operation(type, [type, type], (a, b, lane) => sum(type, lane, b, negate(format2, a))),
    [`v_fmac_${suffix}`]: { ...fma, ...ACCUMULATES },
    [`v_fmaak_${suffix} v_fmamk_${suffix}`]: fma,
    [`v_min3_${suffix}`]: min3,
    [`v_max3_${suffix}`]: chain("max", "max"),
    [`v_minmax_${suffix}`]: chain("min", "max"),
    [`v_maxmin_${suffix}`]: chain("max", "min"),
    [`v_med3_${suffix}`]: operation(type, [type, type, type], median)
  };
}
var FLOAT_ARITHMETIC = {
  title: "Float arithmetic",
  file: "instructions/vector/float-arithmetic.ts",
  on: GFX9_TO_GFX12,
  instructions: { ...each(FLOATS, ofEachWidth3), ...each([F16, F32], ofNarrowWidths) }
};

// src/emulator/instructions/vector/dot-products.ts
function integerDot(bits, result, signed = [result.signed, result.signed]) {
  const factor = bits === 16 ? pairOf(U16) : U32;
  const dot = (a, b, c) => {
    const right = fieldsOf(b, bits, signed[1]);
    return fieldsOf(a, bits, signed[0]).reduce((sum2, left, index) => sum2 + left * right[index], c);
  };
  return operation(result, [factor, factor, result], dot, { clamp: "saturates" });
}
function mixedSignDot(bits) {
  return { ...integerDot(bits, I32), withSigns: (signed) => integerDot(bits, I32, signed).compute };
}
var HALF = { type: F16, decode: (bits) => F16.format.decode(bits) };
var BFLOAT = { type: U16, decode: (bits) => flush(F32.format, F32.format.decode(bits << 16)) };
function addsExactly([a, b, c]) {
  const isPlain = (value) => Number.isFinite(value) && flush(F32.format, Math.fround(value)) === value;
  const isExactSum = (x, y) => isPlain(x + y) && x + y - x === y && x + y - y === x;
  return [a, b, c].every(isPlain) && isExactSum(a, b) && isExactSum(a, c) && isExactSum(b, c) && isExactSum(a + b, c);
}
function floatDot({ format: format2 }, half, [a, b], c, lane) {
  const right = fieldsOf(b, 16).map(half.decode);
  const terms = [...fieldsOf(a, 16).map((bits, index) => half.decode(bits) * right[index]), c];
  const sum2 = terms[0] + terms[1] + terms[2];
  lane.approximate = lane.rules.halves === "named" || !addsExactly(terms);
  if (Number.isNaN(sum2)) return format2.defaultNan;
  return format2.encode(round(format2, { ...ROUND_TO_NEAREST, denorm32: 0 }, sum2));
}
function dotInto(result, half) {
  const factor = pairOf(half.type);
  return operation(
    result,
    [factor, factor, result],
    (a, b, c, lane) => floatDot(result, half, [a, b], result.format.decode(c), lane)
  );
}
var DOT_INTO_BFLOAT = operation(
  U16,
  [pairOf(U16), pairOf(U16), U16],
  (a, b, c, lane) => floatDot(F32, BFLOAT, [a, b], BFLOAT.decode(c), lane) >>> 16
);
var DOT_PRODUCTS = {
  title: "Dot products",
  file: "instructions/vector/dot-products.ts",
  on: [...GFX10, ...GFX11],
  note: "The float ones are approximate, except on gfx10 where no step needs rounding.",
  instructions: {
    ...each([4, 8, 16], (bits) => ({
      [`v_dot${32 / bits}_u32_u${bits}`]: integerDot(bits, U32),
      [`v_dot${32 / bits}_i32_i${bits}`]: integerDot(bits, I32)
    })),
    v_dot4c_i32_i8: { ...integerDot(8, I32), ...ACCUMULATES },
    v_dot4_i32_iu8: mixedSignDot(8),
    v_dot8_i32_iu4: mixedSignDot(4),
    v_dot2_f32_f16: dotInto(F32, HALF),
    "v_dot2c_f32_f16 v_dot2acc_f32_f16": { ...dotInto(F32, HALF), ...ACCUMULATES },
    v_dot2_f16_f16: dotInto(F16, HALF),
    v_dot2_f32_bf16: dotInto(F32, BFLOAT),
    v_dot2_bf16_bf16: DOT_INTO_BFLOAT
  }
};

// src/emulator/instructions/vector/graphics.ts
var format = F32_FORMAT;
function ternary2(compute) {
  return operation(F32, [F32, F32, F32], (a, b, c, { modes }) => compute(a, b, c, modes));
}
function flushing(compute) {
  return { ...ternary2(compute), flushes: true };
}
function zeroRule(a, b, modes) {
  return valueOf(format, modes, a) === 0 || valueOf(format, modes, b) === 0 ? [0, 0] : [a, b];
}
function product(factors, modes) {
  return calculate(format, modes, factors, (x, y) => multiply(format, modes, x, y));
}
function unfused(factors, c, modes) {
  return calculate(format, modes, [product(factors, modes), c], (x, y) => add(format, modes, x, y));
}
var MAD = flushing((a, b, c, modes) => unfused([a, b], c, modes));
var MAD_LEGACY = flushing((a, b, c, modes) => unfused(zeroRule(a, b, modes), c, modes));
var FMA_LEGACY = flushing((a, b, c, modes) => multiplyAdd(format, modes, [...zeroRule(a, b, modes), c]));
var multiplyForLighting = (a, b, c, modes) => {
  const isLit = valueOf(format, modes, b) > -format.largest && valueOf(format, modes, c) > 0;
  return isLit ? product(zeroRule(a, b, modes), modes) : format.encode(-format.largest);
};
function faceOf(x, y, z) {
  const size = (bits) => Math.abs(flush(format, format.decode(bits)));
  const axis = size(z) >= size(x) && size(z) >= size(y) ? "z" : size(y) >= size(x) ? "y" : "x";
  const major = { x, y, z }[axis];
  return { axis, major, negative: size(major) > 0 && format.isNegative(major) };
}
function cube(select2) {
  return flushing((x, y, z, modes) => {
    const bits = select2(faceOf(x, y, z), x, y, z, modes);
    return isNan(format, bits) ? propagated(format, modes, bits) : bits;
  });
}
var negateIf = (condition, bits) => condition ? negate(format, bits) : bits;
function doubled(bits, modes) {
  return calculate(format, modes, [bits], (value) => fusedMultiplyAdd(format, modes, value, 2, 0));
}
var GRAPHICS = {
  title: "Legacy multiplies and cube maps",
  file: "instructions/vector/graphics.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    "v_mul_legacy_f32 v_mul_dx9_zero_f32": operation(
      F32,
      [F32, F32],
      (a, b, { modes }) => product(zeroRule(a, b, modes), modes)
    ),
    "v_fma_legacy_f32 v_fma_dx9_zero_f32": FMA_LEGACY,
    "v_fmac_legacy_f32 v_fmac_dx9_zero_f32": { ...FMA_LEGACY, ...ACCUMULATES },
    "v_mad_f32 v_madak_f32 v_madmk_f32": MAD,
    v_mac_f32: { ...MAD, ...ACCUMULATES },
    v_mad_legacy_f32: MAD_LEGACY,
    v_mac_legacy_f32: { ...MAD_LEGACY, ...ACCUMULATES },
    v_mullit_f32: ternary2(multiplyForLighting),
    v_cubeid_f32: cube(({ axis, negative }) => format.encode(2 * "xyz".indexOf(axis) + Number(negative))),
    v_cubesc_f32: cube(
      ({ axis, negative }, x, _, z) => ({ x: negateIf(!negative, z), y: x, z: negateIf(negative, x) })[axis]
    ),
    v_cubetc_f32: cube(({ axis, negative }, _, y, z) => axis === "y" ? negateIf(negative, z) : negate(format, y)),
    v_cubema_f32: cube(({ major }, _x, _y, _z, modes) => doubled(major, modes))
  }
};

// src/emulator/instructions/vector/moves.ts
var MOVE = operation(U32, [U32], (a) => a);
var move2 = (context) => {
  const uniform = /^v_mov_b32(?:_e32)? (\w+), ([-.\w]+)$/.exec(context.text);
  if (!uniform || isVector(uniform[2])) return compileLaneOperation(context, MOVE);
  const register = vectorRegister(context.operand());
  const read3 = readWord(context.operand());
  return (wave) => wave.fillVector(register, read3(wave, 0));
};
var swap = (context) => {
  const [first, second] = [context.operand(), context.operand()].map(vectorRegister);
  return (wave) => {
    for (const lane of wave.activeLanes()) {
      wave.approximate = false;
      const word = wave.vector(first, lane);
      const wasApproximate = wave.approximate;
      wave.approximate = false;
      wave.setVector(first, lane, wave.vector(second, lane));
      wave.approximate = wasApproximate;
      wave.setVector(second, lane, word);
    }
  };
};
function relative(plain, displace) {
  return (context) => {
    context.takeAll();
    const compiled = /* @__PURE__ */ new Map();
    const compileFor = (m0) => {
      const distances = displace(m0);
      const text = context.text.replace(/\bv(\d+)/g, (_, register) => `v${Number(register) + (distances.shift() ?? 0)}`);
      if (distances.some(Boolean)) notModelled("its source is not a vector register");
      const displaced = new Context(text, context.placement);
      const execute = plain(displaced);
      displaced.refuseLeftovers();
      compiled.set(m0, execute);
      return execute;
    };
    return (wave) => {
      const m0 = wave.scalar(M0);
      wave.steer();
      const execute = compiled.get(m0) ?? compileFor(m0);
      execute(wave);
    };
  };
}
var byHalves = (m0) => [m0 >>> 16 & 1023, m0 & 1023];
var MOVES = {
  title: "Vector moves",
  file: "instructions/vector/moves.ts",
  on: GFX9_TO_GFX12,
  instructions: {
    v_mov_b32: move2,
    v_mov_b16: operation(U16, [U16], (a) => a),
    v_swap_b32: swap,
    v_movrels_b32: relative(move2, (m0) => [0, m0]),
    v_movreld_b32: relative(move2, (m0) => [m0, 0]),
    v_movrelsd_b32: relative(move2, (m0) => [m0, m0]),
    v_movrelsd_2_b32: relative(move2, byHalves),
    v_swaprel_b32: relative(swap, byHalves)
  }
};

// src/emulator/instructions/vector/packed.ts
var MIXED = { ...F32, layout: "mixed" };
function packed(operations, suffix = "") {
  return each(Object.entries(operations), ([name, half]) => ({ [`v_pk_${name}${suffix}`]: { ...half, packed: true } }));
}
function mixToHalf(a, b, c, lane) {
  const { modes } = lane;
  const viaSingle = convert(F32.format, F16.format, modes, multiplyAdd(F32.format, modes, [a, b, c]));
  if (isNan(F16.format, viaSingle)) return viaSingle;
  const [x, y, z] = [a, b, c].map((bits) => valueOf(F32.format, modes, bits));
  const direct = F16.format.encode(fusedMultiplyAdd(F16.format, modes, x, y, z));
  lane.approximate = direct !== viaSingle;
  return direct;
}
var PACKED = {
  title: "Packed and mixed precision",
  file: "instructions/vector/packed.ts",
  on: RDNA,
  note: "`v_fma_mixlo_f16` and `v_fma_mixhi_f16` are approximate where rounding once and rounding twice differ.",
  instructions: {
    ...each([U16, I16], (type) => packed(integerBasics(type), `_${suffixOf(type)}`)),
    ...packed({ ...shiftsOf(U16, I16), mul_lo_u16: MULTIPLY_LOW_16 }),
    ...packed({ ...floatBasics(F16), fmac: { ...floatBasics(F16).fma, ...ACCUMULATES } }, "_f16"),
    v_fma_mix_f32: operation(
      F32,
      [MIXED, MIXED, MIXED],
      (a, b, c, { modes }) => multiplyAdd(F32.format, modes, [a, b, c])
    ),
    v_fma_mixlo_f16: operation(F16, [MIXED, MIXED, MIXED], mixToHalf),
    v_fma_mixhi_f16: operation(F16, [MIXED, MIXED, MIXED], mixToHalf, { writesHigh: true })
  }
};

// src/emulator/instructions/vector/transcendental.ts
function sine(turns, quarters) {
  const nearest = Math.round(4 * (turns % 1));
  const angle = 2 * Math.PI * (turns % 1 - nearest / 4);
  const quadrant = nearest + quarters & 3;
  const size = quadrant & 1 ? Math.cos(angle) : Math.sin(angle);
  return quadrant & 2 ? 0 - size : size + 0;
}
var finite = (value) => Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, value));
var ROOTS = { rcp: (x) => 1 / x, rsq: (x) => 1 / Math.sqrt(x), sqrt: Math.sqrt };
var POWERS2 = { exp: (x) => x === Infinity ? x : finite(2 ** x), log: Math.log2 };
var CIRCULAR = { sin: (x) => x === 0 ? x : sine(x, 0), cos: (x) => sine(x, 1) };
function approximately(type, real, traits) {
  const { format: format2 } = type;
  return operation(
    type,
    [type],
    (a, lane) => {
      const modes = { ...lane.modes, round32: Direction.nearestEven, round16: Direction.nearestEven };
      return calculate(format2, modes, [a], (x) => {
        const result = real(x);
        lane.approximate = x !== 0 && Number.isFinite(x) && !Number.isNaN(result);
        return round(format2, modes, result);
      });
    },
    traits
  );
}
function family(type, reals, traits) {
  return each(Object.entries(reals), ([name, real]) => ({
    [`v_${name}_${suffixOf(type)}`]: approximately(type, real, traits)
  }));
}
var TRANSCENDENTAL = {
  title: "Transcendental",
  file: "instructions/vector/transcendental.ts",
  on: GFX9_TO_GFX12,
  note: "Approximate, except for zeros, infinities, NaNs and invalid inputs.",
  instructions: {
    ...family(F16, { ...ROOTS, ...POWERS2, ...CIRCULAR }),
    ...family(F32, { ...ROOTS, ...POWERS2, rcp_iflag: ROOTS.rcp, cos: CIRCULAR.cos }, { flushes: true }),
    ...family(F32, { sin: CIRCULAR.sin }),
    ...family(F64, ROOTS)
  }
};

// src/emulator/machine/memory.ts
var JUNK = 3134243038;
var OUT_OF_RANGE = Infinity;
var NO_BLOCK = toBlock({ address: 0, bytes: new Uint8Array(), approximate: new Uint8Array() });
var LARGEST_LDS_GRANULE = 1024;
var WorkgroupMemory = class {
  /** An approximate value chose a branch, a lane or a store's address, so every later store is approximate. */
  steered = false;
  /** Counts the stores that changed something. */
  changes = 0;
  lds;
  blocks = [];
  /** Most accesses follow one to the same block. */
  latest = NO_BLOCK;
  constructor(ldsBytes) {
    const words2 = Math.ceil(ldsBytes / 4);
    this.lds = toBlock({ address: 0, bytes: new Uint8Array(words2 * 4), approximate: new Uint8Array(words2) });
  }
  reset(regions) {
    this.steered = false;
    this.blocks = regions.map(toBlock);
    this.latest = NO_BLOCK;
    new Uint32Array(this.lds.bytes.buffer).fill(JUNK);
    this.lds.approximate.fill(0);
  }
  load(space, address, size, doubt) {
    const block = this.find(space, address, size);
    if (!block) return 0;
    const at = address - block.address >>> 0;
    if (block.approximate[at >>> 2] || block.approximate[at + size - 1 >>> 2]) doubt.approximate = true;
    return read2(block.view, at, size);
  }
  store(space, address, size, word, doubt) {
    const block = this.find(space, address, size);
    if (!block) return;
    const at = address - block.address >>> 0;
    if (write2(block.view, at, size, word)) this.changes++;
    if (doubt.approximate || this.steered) block.approximate.fill(1, at >>> 2, (at + size - 1 >>> 2) + 1);
    else if (size === 4 && (at & 3) === 0) block.approximate[at >>> 2] = 0;
  }
  find(space, address, size) {
    if (address === OUT_OF_RANGE) return void 0;
    if (space === "lds") return this.findInLds(address, size);
    if (address >= this.latest.address && address + size <= this.latest.end) return this.latest;
    return this.latest = this.search(address, size);
  }
  search(address, size) {
    const found = this.blocks.find((block) => address >= block.address && address + size <= block.end);
    if (!found) throw new Fault("memory-fault", `address 0x${address.toString(16)} is outside the kernel's buffers`);
    return found;
  }
  findInLds(address, size) {
    const { end } = this.lds;
    if (address + size <= end) return this.lds;
    if (address >= Math.ceil(end / LARGEST_LDS_GRANULE) * LARGEST_LDS_GRANULE) return void 0;
    return notModelled(`LDS address ${address} is just past the workgroup's ${end} bytes, where GPUs differ`);
  }
};
function toBlock({ address, bytes, approximate }) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return { address, bytes, approximate, view, end: address + bytes.byteLength };
}
function read2(view, at, size) {
  if (size === 4) return view.getUint32(at, true);
  return size === 2 ? view.getUint16(at, true) : view.getUint8(at);
}
function write2(view, at, size, word) {
  const changes = (read2(view, at, size) ^ word) << 32 - 8 * size !== 0;
  if (size === 4) view.setInt32(at, word, true);
  else if (size === 2) view.setInt16(at, word, true);
  else view.setInt8(at, word);
  return changes;
}

// src/emulator/resources/buffer-resource.ts
function readBufferResource(wave, slot) {
  const [low, high, records, flags] = [0, 1, 2, 3].map((word) => wave.scalar(slot + word));
  const isRdna3 = wave.setup.target.generation === 11;
  if (flags >>> 30) notModelled("its resource is not a buffer");
  if (isRdna3 && high >>> 30 === 2) notModelled("its resource has a reserved swizzle");
  return {
    base: low + (high & 65535) * 2 ** 32,
    stride: high >>> 16 & 16383,
    records,
    swizzleBytes: (isRdna3 ? [0, 4, 8, 16] : [0, 0, 4, 4])[high >>> 30],
    indexStride: 8 << (flags >>> 21 & 3),
    addsLane: (flags >>> 23 & 1) === 1,
    oobSelect: flags >>> 28 & 3,
    hasFormat: (flags >>> 12 & (isRdna3 ? 63 : 127)) !== 0
  };
}
function isInRange(resource, { index, offset, scalarOffset, size }, generation) {
  const { records, stride, oobSelect, swizzleBytes } = resource;
  if (!resource.hasFormat && !resource.addsLane) return false;
  if (oobSelect === 0) return index < records && offset + (generation === 10 ? 1 : size) <= stride;
  if (oobSelect === 1) return index < records;
  if (oobSelect === 2) return records !== 0;
  const left = records - scalarOffset;
  return swizzleBytes && stride ? index < left && offset + size <= stride : offset + size <= left;
}
function offsetInBuffer({ stride, swizzleBytes, indexStride }, { index, offset }) {
  if (!swizzleBytes || !stride) return Math.imul(index, stride) + offset >>> 0;
  const [outerIndex, innerIndex] = [Math.floor(index / indexStride), index % indexStride];
  const inElement = offset % swizzleBytes;
  return (outerIndex * stride + offset - inElement) * indexStride + innerIndex * swizzleBytes + inElement >>> 0;
}
function bufferAddressing(context, { count: count2, size }, whole) {
  const [hasIndex, hasOffset] = [context.flag("idxen"), context.flag("offen")];
  const address = context.operand();
  const register = hasIndex || hasOffset ? vectorRegister(address) : 0;
  const slot = scalarSlot(context.operand());
  const readScalarOffset = readWord(context.operand());
  const fixedOffset = context.integer("offset") ?? 0;
  const checked = whole ? size * count2 : size;
  return {
    space: "global",
    locate(wave, lane, addresses) {
      const resource = readBufferResource(wave, slot);
      if (resource.addsLane ? hasIndex : resource.swizzleBytes && !hasIndex)
        notModelled("its index has two sources, or none to swizzle");
      const index = hasIndex ? wave.vector(register, lane) : Number(resource.addsLane) * lane;
      const start = (hasOffset ? wave.vector(register + Number(hasIndex), lane) : 0) + fixedOffset;
      const scalarOffset = readScalarOffset(wave, lane);
      for (let element = 0; element < count2; element++) {
        const access = { index, offset: start + 4 * element >>> 0, scalarOffset, size: checked };
        const inRange = whole && element > 0 ? addresses[0] !== OUT_OF_RANGE : isInRange(resource, access, wave.setup.target.generation);
        addresses[element] = inRange ? resource.base + scalarOffset + offsetInBuffer(resource, access) : OUT_OF_RANGE;
      }
    }
  };
}

// src/emulator/resources/scalar-memory.ts
var toWord = (address) => 4 * Math.floor(address / 4);
var pointer = (text) => {
  const base = scalarAddress(text);
  return (wave, offset) => toWord(base(wave, 0) + offset);
};
var buffer = (text) => {
  const slot = scalarSlot(text);
  return (wave, offset) => {
    const { base, stride, records } = readBufferResource(wave, slot);
    return offset >= 0 && toWord(offset) < (stride || 1) * records ? toWord(base) + toWord(offset) : OUT_OF_RANGE;
  };
};
function takeOffset(context) {
  const text = context.operand();
  const fixed = (context.integer("offset") ?? 0) + (isConstant(text) ? toInteger(text) : 0);
  const read3 = readWord(isConstant(text) ? "null" : text);
  return (wave) => fixed + read3(wave, 0);
}
function loadScalars(count2, base) {
  return (context) => {
    const first = scalarSlot(context.operand());
    const locate = base(context.operand());
    const offset = takeOffset(context);
    takeCachePolicy(context);
    return (wave) => {
      const addresses = Array.from({ length: count2 }, (_, word) => locate(wave, offset(wave) + 4 * word));
      const approximateAddress = wave.approximate;
      addresses.forEach((address, word) => {
        wave.approximate = approximateAddress;
        wave.setScalar(first + word, wave.memory.load("global", address, 4, wave));
      });
      wave.loads.issue(Queue.scalar, first, count2);
    };
  };
}
var SCALAR_MEMORY = {
  title: "Scalar memory",
  file: "resources/scalar-memory.ts",
  on: GFX9_TO_GFX12,
  instructions: each([1, 2, 4, 8, 16], (count2) => {
    const stems = `${count2 === 1 ? "dword" : `dwordx${count2}`} b${32 * count2}`;
    return {
      [spell("s_load_*", stems)]: loadScalars(count2, pointer),
      [spell("s_buffer_load_*", stems)]: loadScalars(count2, buffer)
    };
  })
};

// src/emulator/resources/buffers.ts
var BUFFERS = {
  title: "Untyped buffers",
  file: "resources/buffers.ts",
  on: [...GFX10, ...GFX11],
  instructions: memoryInstructions({
    prefix: "buffer",
    takeOperands(context, shape, use) {
      takeCachePolicy(context);
      return [vectorRegister(context.operand()), bufferAddressing(context, shape, use === "atomic")];
    }
  })
};

// src/emulator/resources/index.ts
var RESOURCE_GROUPS = [SCALAR_MEMORY, BUFFERS];

// src/emulator/instruction-set.ts
var GROUPS = [
  SCALAR_ALU,
  CONTROL,
  MODE_REGISTER,
  MOVES,
  INTEGER,
  BITWISE,
  BYTE_SUMS,
  FLOAT_ARITHMETIC,
  COMPARES,
  CONVERSIONS,
  DIVISION,
  TRANSCENDENTAL,
  GRAPHICS,
  PACKED,
  DOT_PRODUCTS,
  CROSS_LANE,
  LDS,
  GLOBAL_MEMORY,
  ...RESOURCE_GROUPS.map((group) => ({ file: "instructions/scalar-memory.ts", on: GFX9_TO_GFX12, ...group }))
];
var byMnemonic;
function semanticsOf({ mnemonic, rules, isSdwa, placement: { target } }) {
  byMnemonic ??= new Map(
    GROUPS.flatMap(
      ({ on: on2, instructions }) => Object.entries(instructions).flatMap(
        ([names, semantics2]) => names.split(" ").map((name) => [name, { on: on2, semantics: semantics2 }])
      )
    )
  );
  const { on, semantics } = byMnemonic.get(rules.spellings?.[mnemonic] ?? mnemonic) ?? notModelled("the emulator does not know this instruction");
  if (!on.includes(target.architecture) || rules.unsure?.test(mnemonic) || isSdwa && !rules.routesOperands)
    notModelled(`the emulator does not know it on ${target.name}`);
  return semantics;
}
function compileInstruction(context) {
  if (context.mnemonic.startsWith("v_dual_")) return compileDual(context);
  const semantics = semanticsOf(context);
  const execute = typeof semantics === "function" ? semantics(context) : compileLaneOperation(context, semantics);
  context.refuseLeftovers();
  return execute;
}
function compileDual({ text, placement }) {
  if (placement.lanes === 64) notModelled("dual issue needs wave32");
  const halves = text.split(" :: ").map((half) => stageHalf(new Context(half.replace("v_dual_", "v_"), placement)));
  return (wave) => {
    for (const { evaluate } of halves) evaluate(wave);
    for (const { commit } of halves) commit(wave);
  };
}
function stageHalf(context) {
  const semantics = context.mnemonic === "v_mov_b32" ? MOVE : semanticsOf(context);
  if (typeof semantics === "function") notModelled("the emulator does not know it in dual issue");
  const staged = stage(context, semantics);
  context.refuseLeftovers();
  return staged;
}

// src/emulator/compiled-code.ts
var CompiledCode = class {
  constructor(code, setup) {
    this.code = code;
    this.setup = setup;
  }
  code;
  setup;
  /** How many instructions have been reached. */
  length = 0;
  /** By word. */
  compiled = [];
  at(offset) {
    return this.compiled[offset / 4] ?? this.compile(offset);
  }
  /** For a message. */
  nameAt(offset) {
    const text = this.code.decode(offset)?.text;
    return text === void 0 ? "this instruction" : `\`${text}\``;
  }
  compile(offset) {
    const instruction = offset >= 0 && offset % 4 === 0 ? this.code.decode(offset) : void 0;
    if (!instruction) throw new Fault("illegal-instruction", "it leads out of the code");
    const next = offset + instruction.bytes;
    const vectorInstructions = instruction.text?.match(/(^|:: )v_/g)?.length ?? 0;
    const compiled = { execute: this.executeFor(instruction.text, offset, next), next, vectorInstructions };
    this.compiled[offset / 4] = compiled;
    this.length++;
    return compiled;
  }
  /** A refusal becomes a execute that throws, so that it is blamed on this instruction and not on the one before. */
  executeFor(text, offset, next) {
    try {
      if (text === void 0) notModelled("LLVM's disassembler cannot decode it");
      if (hidesOpSel(text, this.code.bytes.subarray(offset, next)))
        notModelled("it has op_sel bits that LLVM's disassembler does not print");
      const { target, lanes } = this.setup;
      return compileInstruction(new Context(text, { target, lanes, offset, next, codeAddress: this.code.address }));
    } catch (error) {
      return () => {
        throw error;
      };
    }
  }
};
var VOP3_PREFIX = 53;
var HAS_CARRY_OUT = /^v_(\w+_co_|div_scale|mad_[iu]64)/;
function hidesOpSel(text, [, second, , top]) {
  const hasOpSelBits = top >> 2 === VOP3_PREFIX && (second & 120) !== 0;
  return hasOpSelBits && text.startsWith("v_") && !HAS_CARRY_OUT.test(text) && !/op_sel|\.h\b/.test(text);
}
var cache = /* @__PURE__ */ new WeakMap();
function compiledCodeFor(code, setup) {
  const byWaveSize = cache.get(code) ?? /* @__PURE__ */ new Map();
  const compiled = byWaveSize.get(setup.lanes) ?? new CompiledCode(code, setup);
  cache.set(code, byWaveSize.set(setup.lanes, compiled));
  return compiled;
}

// src/emulator/machine/kernel-setup.ts
var LDS_BYTES = 0;
var RESOURCES_1 = 48;
var RESOURCES_2 = 52;
var PROPERTIES = 56;
var WAVE32 = 1 << 10;
function readKernelSetup(descriptor, target) {
  const view = new DataView(descriptor.buffer, descriptor.byteOffset, descriptor.byteLength);
  const resources = view.getUint32(RESOURCES_1, true);
  const field = (first, width) => resources >>> first & (1 << width) - 1;
  const lanes = view.getUint16(PROPERTIES, true) & WAVE32 ? 32 : 64;
  const flag = (name, bit) => target.absentModes.includes(name) ? 1 : field(bit, 1);
  const rules = rulesOf(target);
  const userScalars = view.getUint32(RESOURCES_2, true) >>> 1 & 31;
  return {
    target,
    rules,
    lanes,
    vectorRegisters: Math.min(256, (field(0, 6) + 1) * (lanes === 32 || target.hasAccumulators ? 8 : 4)),
    ldsBytes: view.getUint32(LDS_BYTES, true),
    workgroupIdSlot: rules.workgroupId === "ttmp9" ? TTMP + 9 : userScalars,
    modes: {
      round32: field(12, 2),
      round16: field(14, 2),
      denorm32: field(16, 2),
      denorm16: field(18, 2),
      dx10_clamp: flag("dx10_clamp", 21),
      ieee: flag("ieee", 23),
      fp16_overflow: field(26, 1)
    }
  };
}

// src/emulator/machine/wave.ts
var Wave = class {
  constructor(setup, memory) {
    this.setup = setup;
    this.memory = memory;
    this.lanes = setup.lanes;
    this.allLanes = [...Array(setup.lanes).keys()];
    this.modes = setup.modes;
    this.vectors = new Uint32Array(setup.vectorRegisters * setup.lanes);
    this.approximateVectors = new Uint8Array(this.vectors.length);
  }
  setup;
  memory;
  pc = 0;
  status = "running";
  approximate = false;
  modes;
  /** Branches taken since the last one that could have gone another way. */
  forcedJumps = 0;
  /** Over every workgroup that it has run. */
  vectorInstructions = 0;
  lanes;
  loads = new PendingLoads();
  scalars = new Uint32Array(SCALAR_SLOTS);
  vectors;
  /** Bit for bit, so that a lane mask is approximate only in some lanes. */
  approximateScalars = new Uint32Array(SCALAR_SLOTS);
  approximateVectors;
  hasApproximateVectors = false;
  allLanes;
  active;
  reset(pc) {
    this.pc = pc;
    this.status = "running";
    this.approximate = false;
    this.modes = this.setup.modes;
    this.forcedJumps = 0;
    this.loads.reset();
    this.scalars.fill(JUNK, 0, NULL);
    this.vectors.fill(JUNK);
    this.approximateScalars.fill(0);
    if (this.hasApproximateVectors) this.approximateVectors.fill(0);
    this.hasApproximateVectors = false;
    this.setScalar(SCC, 1);
    this.setScalar(EXEC, -1);
    this.setScalar(EXEC + 1, this.lanes === 64 ? -1 : 0);
  }
  scalar(slot) {
    this.loads.check(slot);
    if (this.approximateScalars[slot]) this.approximate = true;
    return this.scalars[slot];
  }
  setScalar(slot, word, approximateBits = this.approximate ? -1 : 0) {
    if (slot >= NULL) return;
    this.loads.check(slot);
    this.scalars[slot] = word;
    this.approximateScalars[slot] = approximateBits;
    if (slot === EXEC || slot === EXEC + 1) {
      this.active = void 0;
      if (approximateBits) this.memory.steered = true;
    }
  }
  /** One lane's bit of the mask that starts at `slot`. */
  maskBit(slot, lane) {
    const half = slot + (lane >> 5);
    this.loads.check(half);
    if (this.approximateScalars[half] >>> lane & 1) this.approximate = true;
    return (this.scalars[half] >>> lane & 1) === 1;
  }
  maskIsEmpty(slot) {
    return this.scalar(slot) === 0 && (this.lanes === 32 || this.scalar(slot + 1) === 0);
  }
  isActive(lane) {
    return (this.scalars[EXEC + (lane >> 5)] >>> lane & 1) === 1;
  }
  activeLanes() {
    if (this.active) return this.active;
    const isFull = this.scalars[EXEC] === 4294967295 && (this.lanes === 32 || this.scalars[EXEC + 1] === 4294967295);
    return this.active = isFull ? this.allLanes : this.allLanes.filter((lane) => this.isActive(lane));
  }
  vector(register, lane) {
    const index = this.indexOf(register) + lane;
    this.loads.check(vectorSlot(register));
    if (this.approximateVectors[index]) this.approximate = true;
    return this.vectors[index];
  }
  /** Writes the bits of `field`, and keeps the others. */
  setVector(register, lane, word, field = -1) {
    this.loads.check(vectorSlot(register));
    this.deliver(register, lane, word, field);
  }
  /** As `setVector`, for a load: it may follow an earlier load into the same register. */
  deliver(register, lane, word, field = -1) {
    const index = this.indexOf(register) + lane;
    this.vectors[index] = this.vectors[index] & ~field | word & field;
    if (this.approximate) this.hasApproximateVectors = true;
    if (this.approximate || field === -1) this.approximateVectors[index] = this.approximate ? 1 : 0;
  }
  /** Sets every active lane to one word. */
  fillVector(register, word) {
    const lanes = this.activeLanes();
    if (lanes.length < this.lanes || this.approximate || this.hasApproximateVectors) {
      for (const lane of lanes) this.setVector(register, lane, word);
      return;
    }
    const first = this.indexOf(register);
    this.loads.check(vectorSlot(register));
    for (let index = first; index < first + lanes.length; index++) this.vectors[index] = word;
  }
  /** Call when the values just read choose a path or a place to write: if they are approximate, so is all that follows. */
  steer() {
    if (this.approximate) this.memory.steered = true;
  }
  indexOf(register) {
    if (register >= this.setup.vectorRegisters) notModelled(`v${register} is past the kernel's registers`);
    return register * this.lanes;
  }
};

// src/emulator/emulate.ts
var JUMPS_PER_TURN = 256;
function emulate(dispatch) {
  const deadline = performance.now() + dispatch.timeoutMs;
  const setup = setupOf(dispatch);
  const code = compiledCodeFor(dispatch.code, setup);
  const memory = new WorkgroupMemory(setup.ldsBytes);
  const waves = Array.from({ length: Math.ceil(dispatch.workgroupSize / setup.lanes) }, () => new Wave(setup, memory));
  for (let workgroup = 0; workgroup < dispatch.workgroups; workgroup++) {
    memory.reset(dispatch.regionsOf(workgroup));
    waves.forEach((wave, index) => launch(wave, index, workgroup, dispatch));
    runWorkgroup(waves, code, deadline);
  }
  return { vectorInstructions: waves.reduce((sum2, wave) => sum2 + wave.vectorInstructions, 0) };
}
function setupOf({ descriptor, target, entry }) {
  try {
    return readKernelSetup(descriptor, target);
  } catch (error) {
    throw located(error, entry, "this kernel");
  }
}
function launch(wave, index, workgroup, dispatch) {
  wave.reset(dispatch.entry);
  wave.setScalar(0, dispatch.kernargAddress % 2 ** 32);
  wave.setScalar(1, Math.floor(dispatch.kernargAddress / 2 ** 32));
  wave.setScalar(wave.setup.workgroupIdSlot, workgroup);
  for (let lane = 0; lane < wave.lanes; lane++) wave.setVector(0, lane, index * wave.lanes + lane);
}
function runWorkgroup(waves, code, deadline) {
  const watch = new LoopWatch(waves, deadline);
  for (; ; ) {
    for (const wave of waves) takeTurn(wave, code);
    const looping = waves.find(({ status }) => status === "running");
    const waiting = waves.filter(({ status }) => status === "at-barrier");
    if (!looping && waiting.length === 0) return;
    try {
      watch.check();
    } catch (error) {
      const { pc } = looping ?? waiting[0];
      throw located(error, pc, code.nameAt(pc));
    }
    if (!looping) for (const wave of waiting) wave.status = "running";
  }
}
function takeTurn(wave, code) {
  let offset = wave.pc;
  try {
    for (let jumps = 0; wave.status === "running" && jumps < JUMPS_PER_TURN; ) {
      const { execute, next, vectorInstructions } = code.at(wave.pc);
      offset = wave.pc;
      wave.pc = next;
      wave.approximate = false;
      wave.vectorInstructions += vectorInstructions;
      execute(wave);
      if (wave.pc <= offset) jumps++;
      if (wave.forcedJumps > code.length) throw new Fault("endless-loop", "no branch leads out of it");
    }
  } catch (error) {
    throw located(error, offset, code.nameAt(offset));
  }
}
var TURNS_PER_SAMPLE = 4;
var LoopWatch = class {
  constructor(waves, deadline) {
    this.waves = waves;
    this.deadline = deadline;
  }
  waves;
  deadline;
  turns = 0;
  states = /* @__PURE__ */ new Set();
  /** Call after each turn in which every wave has run. */
  check() {
    if (++this.turns % TURNS_PER_SAMPLE) return;
    const state = this.state();
    if (this.states.has(state)) throw new Fault("endless-loop", "the loop repeats with nothing changing");
    this.states.add(state);
    if (performance.now() > this.deadline) throw new Fault("endless-loop", "the loop was still running at the time-out");
  }
  state() {
    const hash = createHash("sha1");
    for (const { pc, status, modes, memory, scalars, vectors } of this.waves) {
      hash.update(JSON.stringify([pc, status, modes, memory.changes]));
      hash.update(scalars).update(vectors);
    }
    return hash.digest("base64");
  }
};

// src/emulator/emulator-backend.ts
var CODE_ADDRESS = 138538465099776;
var ARGUMENT_ADDRESS = 139088220913664;
var MEMORY_ADDRESS = 139637976727552;
var FAILURE_KINDS = {
  "not-modelled": "unsupported",
  "memory-fault": "fault",
  "illegal-instruction": "fault",
  "endless-loop": "timeout"
};
function emulatorBackend(target, assembler) {
  let memory = new Uint8Array();
  return {
    stage(bytes) {
      if (memory.length < bytes) memory = new Uint8Array(bytes);
      return memory.subarray(0, bytes);
    },
    load(object) {
      const text = textOf(object);
      const code = { address: CODE_ADDRESS, bytes: text, decode: assembler.decoder(text, object.waveSize) };
      return {
        dispatch({ kernel, layout, workgroups, lanes, timeoutMs }) {
          const approximate = new Uint8Array(workgroups * layout.stride / 4);
          const bytes = encodeArguments(BigInt(MEMORY_ADDRESS), layout, lanes, kernel.ldsBytes);
          const kernelArguments = { address: ARGUMENT_ADDRESS, bytes, approximate: new Uint8Array(bytes.length / 4) };
          const region = (start, end) => ({
            address: MEMORY_ADDRESS + start,
            bytes: memory.subarray(start, end),
            approximate: approximate.subarray(start / 4, end / 4)
          });
          const regionsOf = (workgroup) => {
            const slot = workgroup * layout.stride;
            return [...slotBuffers(layout).map(([start, end]) => region(slot + start, slot + end)), kernelArguments];
          };
          try {
            emulate({
              target,
              code,
              entry: kernel.entry,
              descriptor: descriptorOf(object, kernel),
              kernargAddress: ARGUMENT_ADDRESS,
              workgroups,
              workgroupSize: lanes,
              regionsOf,
              timeoutMs
            });
          } catch (error) {
            if (error instanceof EmulationError)
              throw new DispatchError(FAILURE_KINDS[error.kind], error.message, error.offset);
            throw error;
          }
          return approximate.includes(1) ? approximate : void 0;
        },
        unload: () => void 0
      };
    }
  };
}
export {
  emulatorBackend
};
