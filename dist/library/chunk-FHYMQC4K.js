import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS
} from "./chunk-YLP2NUSS.js";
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

// src/model/resources/descriptor-fields.ts
var STYLES = {
  gcn5: "gfx9",
  cdna1: "gfx9",
  cdna2: "gfx9",
  cdna3: "gfx9",
  cdna4: "gfx9",
  rdna1: "gfx10",
  rdna2: "gfx10.3",
  rdna3: "gfx11",
  "rdna3.5": "gfx11",
  rdna4: "gfx12"
};
function styleOf({ architecture }) {
  return STYLES[architecture];
}
var SELECTS = "DST_SEL_X:0-2 DST_SEL_Y:3-5 DST_SEL_Z:6-8 DST_SEL_W:9-11";
function bufferWords(swizzle, flags) {
  const last = `${SELECTS} INDEX_STRIDE:21-22 ADD_TID_ENABLE:23 TYPE:30-31 ${flags}`;
  return ["BASE_ADDRESS_LO:0-31", `BASE_ADDRESS_HI:0-15 STRIDE:16-29 ${swizzle}`, "NUM_RECORDS:0-31", last];
}
function imageWords(one, two, three, ...rest) {
  const common = `${SELECTS} SW_MODE:20-24 TYPE:28-31`;
  return ["BASE_ADDRESS_LO:0-31", `BASE_ADDRESS_HI:0-7 ${one}`, two, `${common} ${three}`, ...rest, ""];
}
function samplerWords(zero, one, two, three) {
  return [
    `CLAMP_X:0-2 CLAMP_Y:3-5 CLAMP_Z:6-8 MAX_ANISO_RATIO:9-11 DEPTH_COMPARE_FUNC:12-14 FORCE_UNNORMALIZED:15 ANISO_THRESHOLD:16-18 MC_COORD_TRUNC:19 FORCE_DEGAMMA:20 ANISO_BIAS:21-26 TRUNC_COORD:27 DISABLE_CUBE_WRAP:28 FILTER_MODE:29-30 ${zero}`,
    `PERF_Z:28-31 ${one}`,
    `LOD_BIAS:0-13 LOD_BIAS_SEC:14-19 XY_MAG_FILTER:20-21 XY_MIN_FILTER:22-23 Z_FILTER:24-25 MIP_FILTER:26-27 ${two}`,
    `BORDER_COLOR_TYPE:30-31 ${three}`
  ];
}
var OLD_SWIZZLE = "CACHE_SWIZZLE:30 SWIZZLE_ENABLE:31";
var LEVELS = "BASE_LEVEL:12-15 LAST_LEVEL:16-19";
var LODS = "MIN_LOD:0-11 MAX_LOD:12-23 PERF_MIP:24-27";
var COMPRESSION = "ITERATE_256:10 MAX_UNCOMPRESSED_BLOCK_SIZE:15-16 MAX_COMPRESSED_BLOCK_SIZE:17-18 META_PIPE_ALIGNED:19 WRITE_COMPRESS_ENABLE:20 COMPRESSION_EN:21 ALPHA_IS_ON_MSB:22 COLOR_TRANSFORM:23";
function gfx10Image(four, five, six) {
  return imageWords(
    "MIN_LOD:8-19 FORMAT:20-28 WIDTH_LO:30-31",
    "WIDTH_HI:0-11 HEIGHT:14-27 RESOURCE_LEVEL:31",
    `${LEVELS} BC_SWIZZLE:25-27`,
    `DEPTH:0-12 BASE_ARRAY:16-28 ${four}`,
    `ARRAY_PITCH:0 MAX_MIP:4-7 MIN_LOD_WARN:8-19 PERF_MOD:20-22 CORNER_SAMPLES:23 LOD_HDW_CNT_EN:25 PRT_DEFAULT:26 ${five}`,
    `COUNTER_BANK_ID:0-7 ${COMPRESSION} ${six}`
  );
}
var GFX10_SAMPLER = samplerWords(
  "SKIP_DEGAMMA:31",
  LODS,
  "MIP_POINT_PRECLAMP:28 ANISO_OVERRIDE:29 BLEND_ZERO_PRT:30",
  "BORDER_COLOR_PTR:0-11"
);
var WORDS = {
  buffer: {
    gfx9: bufferWords(OLD_SWIZZLE, "NUM_FORMAT:12-14 DATA_FORMAT:15-18 USER_VM_ENABLE:19 USER_VM_MODE:20 NV:27"),
    gfx10: bufferWords(OLD_SWIZZLE, "FORMAT:12-18 RESOURCE_LEVEL:24 OOB_SELECT:28-29"),
    "gfx10.3": bufferWords(OLD_SWIZZLE, "FORMAT:12-18 RESOURCE_LEVEL:24 LLC_NOALLOC:26-27 OOB_SELECT:28-29"),
    gfx11: bufferWords("SWIZZLE_ENABLE:30-31", "FORMAT:12-17 LLC_NOALLOC:26-27 OOB_SELECT:28-29"),
    gfx12: bufferWords(
      "SWIZZLE_ENABLE:30-31",
      "FORMAT:12-17 STRIDE_SCALE:18-19 WRITE_COMPRESS_ENABLE:24 COMPRESSION_EN:25 COMPRESSION_ACCESS_MODE:26-27 OOB_SELECT:28-29"
    )
  },
  image: {
    gfx9: imageWords(
      "MIN_LOD:8-19 DATA_FORMAT:20-25 NUM_FORMAT:26-29 NV:30 META_DIRECT:31",
      "WIDTH:0-13 HEIGHT:14-27 PERF_MOD:28-30",
      LEVELS,
      "DEPTH:0-12 PITCH:13-28 BC_SWIZZLE:29-31",
      "BASE_ARRAY:0-12 META_DATA_ADDRESS:17-24 META_LINEAR:25 META_PIPE_ALIGNED:26 META_RB_ALIGNED:27 MAX_MIP:28-31",
      "MIN_LOD_WARN:0-11 COUNTER_BANK_ID:12-19 LOD_HDW_CNT_EN:20 COMPRESSION_EN:21 ALPHA_IS_ON_MSB:22 COLOR_TRANSFORM:23 LOST_ALPHA_BITS:24-27 LOST_COLOR_BITS:28-31"
    ),
    gfx10: gfx10Image("", "", ""),
    "gfx10.3": gfx10Image("PITCH_MSB:13", "BIG_PAGE:31", "LLC_NOALLOC:8-9"),
    gfx11: imageWords(
      "LLC_NOALLOC:13-14 BIG_PAGE:15 MAX_MIP:16-19 FORMAT:20-27 WIDTH_LO:30-31",
      "WIDTH_HI:0-11 HEIGHT:14-27",
      `${LEVELS} BC_SWIZZLE:25-27`,
      "DEPTH:0-12 PITCH_MSB:13 BASE_ARRAY:16-28",
      "ARRAY_PITCH:0 MIN_LOD_WARN:8-19 PERF_MOD:20-22 CORNER_SAMPLES:23 PRT_DEFAULT:26 MIN_LOD_LO:27-31",
      `MIN_LOD_HI:0-6 SAMPLE_PATTERN_OFFSET:11-14 ${COMPRESSION}`
    ),
    gfx12: imageWords(
      "MAX_MIP:12-16 FORMAT:17-24 BASE_LEVEL:25-29 WIDTH_LO:30-31",
      "WIDTH_HI:0-13 HEIGHT:14-29",
      "NO_EDGE_CLAMP:12 LAST_LEVEL:15-19 BC_SWIZZLE:25-27",
      "DEPTH:0-13 PITCH_MSB:14-15 BASE_ARRAY:16-29",
      "UAV3D:4 MIN_LOD_WARN:5-17 PERF_MOD:20-22 CORNER_SAMPLES:23 MIN_LOD_LO:26-31",
      "MIN_LOD_HI:0-6 SAMPLE_PATTERN_OFFSET:11-14 MAX_UNCOMPRESSED_BLOCK_SIZE:15 MAX_COMPRESSED_BLOCK_SIZE:17-18 WRITE_COMPRESS_ENABLE:20 COMPRESSION_EN:21 COMPRESSION_ACCESS_MODE:22-23"
    )
  },
  sampler: {
    gfx9: samplerWords(
      "COMPAT_MODE:31",
      LODS,
      "MIP_POINT_PRECLAMP:28 BLEND_ZERO_PRT:29 FILTER_PREC_FIX:30 ANISO_OVERRIDE:31",
      "BORDER_COLOR_PTR:0-11 SKIP_DEGAMMA:12"
    ),
    gfx10: GFX10_SAMPLER,
    "gfx10.3": GFX10_SAMPLER,
    gfx11: samplerWords("SKIP_DEGAMMA:31", LODS, "ANISO_OVERRIDE:29 BLEND_PRT:30", "BORDER_COLOR_PTR:18-29"),
    gfx12: samplerWords(
      "SKIP_DEGAMMA:31",
      "MIN_LOD:0-12 MAX_LOD:13-25",
      "ANISO_OVERRIDE:29 PERF_MIP_LO:30-31",
      "PERF_MIP_HI:0-1 BORDER_COLOR_PTR:18-29"
    )
  }
};
var layouts = /* @__PURE__ */ new Map();
function layoutOf(kind, style) {
  const words = WORDS[kind][style];
  let layout = layouts.get(words);
  if (layout) return layout;
  layouts.set(words, layout = /* @__PURE__ */ new Map());
  for (const [word, text] of words.entries()) {
    for (const [, name, low, high = low] of text.matchAll(/(\w+?)(?:_LO|_HI)?:(\d+)(?:-(\d+))?/g)) {
      const piece = { word, shift: Number(low), size: 2 ** (Number(high) - Number(low) + 1) };
      layout.set(name, [...layout.get(name) ?? [], piece]);
    }
  }
  return layout;
}
var largestIn = (pieces) => pieces.reduce((product, { size }) => product * size, 1) - 1;
function fieldLimits(kind) {
  const limits = {};
  for (const style of new Set(Object.values(STYLES))) {
    for (const [name, pieces] of layoutOf(kind, style)) limits[name] = Math.max(limits[name] ?? 0, largestIn(pieces));
  }
  return limits;
}
function whyFieldsUnsupported(kind, target, fields) {
  const layout = layoutOf(kind, styleOf(target));
  for (const [name, value] of Object.entries(fields)) {
    const pieces = layout.get(name);
    if (!pieces) return `${target.name} has no ${kind} field ${name}`;
    if (value > largestIn(pieces)) return `on ${target.name} the ${kind} field ${name} is at most ${largestIn(pieces)}`;
  }
  return void 0;
}
function packDescriptor(kind, target, fields) {
  const words = WORDS[kind][styleOf(target)].map(() => 0);
  for (const [name, pieces] of layoutOf(kind, styleOf(target))) {
    let rest = fields[name] ?? 0;
    for (const { word, shift, size } of pieces) {
      words[word] += rest % size * 2 ** shift;
      rest = Math.floor(rest / size);
    }
  }
  return words;
}
var SELECTORS = "01??xyzw";
var COMPONENTS = ["X", "Y", "Z", "W"];
function selectFields(dstSel) {
  return Object.fromEntries(COMPONENTS.map((name, index) => [`DST_SEL_${name}`, SELECTORS.indexOf(dstSel[index])]));
}
function selectsInBits(bits) {
  return COMPONENTS.map((_, index) => SELECTORS[bits >>> 3 * index & 7]).join("");
}

// src/model/resources/formats.ts
var INTEGERS = "UNORM SNORM USCALED SSCALED UINT SINT";
var ANY = `${INTEGERS} FLOAT`;
var WIDE = "UINT SINT FLOAT";
function named(table) {
  return table.flatMap(([layout, encodings]) => encodings.split(" ").map((encoding) => `${layout}_${encoding}`));
}
var AGREED_FORMATS = ["INVALID", ...named([["8", INTEGERS], ["16", ANY], ["8_8", INTEGERS], ["32", WIDE], ["16_16", ANY]])];
var LAST_FORMATS = named([
  ["2_10_10_10", INTEGERS],
  ["8_8_8_8", INTEGERS],
  ["32_32", WIDE],
  ["16_16_16_16", ANY],
  ["32_32_32", WIDE],
  ["32_32_32_32", WIDE]
]);
var BUFFER_FORMATS = [
  ...AGREED_FORMATS,
  ...named([["10_11_11", ANY], ["11_11_10", ANY], ["10_10_10_2", INTEGERS]]),
  ...LAST_FORMATS
];
var GFX11_BUFFER_FORMATS = [
  ...AGREED_FORMATS,
  ...named([["10_11_11", "FLOAT"], ["11_11_10", "FLOAT"], ["10_10_10_2", "UNORM SNORM UINT SINT"]]),
  ...LAST_FORMATS
];
var IMAGE_ONLY = [
  "8_SRGB",
  "8_8_SRGB",
  "8_8_8_8_SRGB",
  "6E4_FLOAT",
  "5_9_9_9_FLOAT",
  "5_6_5_UNORM",
  "1_5_5_5_UNORM",
  "5_5_5_1_UNORM",
  "4_4_4_4_UNORM",
  "4_4_UNORM",
  "",
  "",
  "32_FLOAT_CLAMP",
  "8_24_UNORM",
  "8_24_UINT",
  "24_8_UNORM",
  "24_8_UINT",
  "X24_8_32_UINT",
  "X24_8_32_FLOAT"
];
var IMAGE_FORMATS = [...BUFFER_FORMATS, ...IMAGE_ONLY].filter(
  (name) => /^(?!32_32_32_[A-Z]|6E4|INVALID)./.test(name)
);
var GFX10_NUMBERING = [...BUFFER_FORMATS, ...Array(128 - BUFFER_FORMATS.length).fill(""), ...IMAGE_ONLY];
var GFX11_NUMBERING = [...GFX11_BUFFER_FORMATS, ...IMAGE_ONLY.filter((name) => name !== "6E4_FLOAT")];
var NUMBERINGS = {
  gfx10: GFX10_NUMBERING,
  "gfx10.3": GFX10_NUMBERING,
  gfx11: GFX11_NUMBERING,
  gfx12: GFX11_NUMBERING
};
var GFX9_LAYOUTS = {
  "8": 1,
  "16": 2,
  "8_8": 3,
  "32": 4,
  "16_16": 5,
  "10_11_11": 6,
  "11_11_10": 7,
  "10_10_10_2": 8,
  "2_10_10_10": 9,
  "8_8_8_8": 10,
  "32_32": 11,
  "16_16_16_16": 12,
  "32_32_32": 13,
  "32_32_32_32": 14,
  "5_6_5": 16,
  "1_5_5_5": 17,
  "5_5_5_1": 18,
  "4_4_4_4": 19,
  "8_24": 20,
  "24_8": 21,
  X24_8_32: 22,
  "5_9_9_9": 34,
  "4_4": 57
};
var GFX9_ENCODINGS = { UNORM: 0, SNORM: 1, USCALED: 2, SSCALED: 3, UINT: 4, SINT: 5, FLOAT: 7, SRGB: 9 };
function describeFormat(name) {
  const [, layout = "", encoding] = /^(.*\d)_(\D+)$/.exec(name) ?? [];
  const widths = (layout.match(/\d+/g) ?? []).map(Number).reverse();
  const bytes = widths.reduce((sum, width) => sum + width, 0) / 8;
  if (layout === "5_9_9_9" || layout.startsWith("X")) widths.pop();
  return { name, layout, widths, bytes, encoding };
}
function formatFields(name, target) {
  const numbering = NUMBERINGS[styleOf(target)];
  if (numbering) return numbering.includes(name) ? { FORMAT: numbering.indexOf(name) } : void 0;
  if (name === "INVALID") return {};
  const { layout, encoding } = describeFormat(name);
  if (!(encoding in GFX9_ENCODINGS)) return void 0;
  return { DATA_FORMAT: GFX9_LAYOUTS[layout], NUM_FORMAT: GFX9_ENCODINGS[encoding] };
}
function formatNumbered(number, target) {
  return NUMBERINGS[styleOf(target)]?.[number] || void 0;
}
function isOnEveryTarget(name) {
  return name !== "INVALID" && GFX11_NUMBERING.includes(name) && describeFormat(name).encoding in GFX9_ENCODINGS;
}

// src/model/resources/kind.ts
function recordOf({ register, kind, fields, bitfields }, words) {
  return { register, kind, ...fields, ...bitfields, words };
}
var SELECT_KEYS = { DST_SEL_X: "dst_sel", DST_SEL_Y: "dst_sel", DST_SEL_Z: "dst_sel", DST_SEL_W: "dst_sel" };
var FORMAT_KEYS = { FORMAT: "format", DATA_FORMAT: "format", NUM_FORMAT: "format" };

// src/model/resources/buffer.ts
var LINEAR = { swizzle: 0, index_stride: 8, add_tid: 0 };
var BUFFER_DEFAULTS = { offset: 0, dst_sel: "xyzw", ...LINEAR };
var SWIZZLE_BYTES = {
  gfx9: [0, 4],
  gfx10: [0, 4],
  "gfx10.3": [0, 4],
  gfx11: [0, 4, void 0, 16],
  gfx12: [0, 4, void 0, 16]
};
var STRIDE_SCALES = [1, 4, 8, 32];
function bufferExtent({ fields, bitfields }) {
  const { records, swizzle, index_stride: group, oob_select: check } = fields;
  const stride = fields.stride * STRIDE_SCALES[bitfields.STRIDE_SCALE ?? 0];
  if (swizzle && stride) return Math.ceil(records / group) * group * Math.ceil(stride / swizzle) * swizzle;
  if (check !== 3) return records * stride;
  return swizzle ? Math.ceil(records / swizzle) * swizzle * group : records;
}
function gfx9Check({ stride, add_tid: addsLane }) {
  if (addsLane) return 2;
  return stride ? 1 : 3;
}
function formatOf({ format, add_tid: addsLane }, target) {
  const style = styleOf(target);
  if (typeof format === "number") {
    const exists = style === "gfx10" || style === "gfx10.3" || style !== "gfx9" && format < 64;
    return exists ? { FORMAT: format } : void 0;
  }
  return style === "gfx9" && addsLane ? { ...formatFields(format, target), DATA_FORMAT: 0 } : formatFields(format, target);
}
function isPlain({ fields, bitfields }, target) {
  const isLinear = Object.entries(LINEAR).every(([key, value]) => fields[key] === value);
  const hasNumber = typeof fields.format === "number" || AGREED_FORMATS.includes(fields.format);
  return isLinear && hasNumber && Object.keys(bitfields).length === 0 && styleOf(target) !== "gfx9";
}
var BUFFER = {
  registers: 4,
  keyed: {
    ...SELECT_KEYS,
    ...FORMAT_KEYS,
    BASE_ADDRESS: "offset",
    STRIDE: "stride",
    NUM_RECORDS: "records",
    OOB_SELECT: "oob_select",
    SWIZZLE_ENABLE: "swizzle",
    INDEX_STRIDE: "index_stride",
    ADD_TID_ENABLE: "add_tid"
  },
  unsafe: /^(TYPE|RESOURCE_LEVEL|USER_VM_.*|COMPRESSION_.*|WRITE_COMPRESS_ENABLE)$/,
  isUsual: (name, fields) => fields[name] === BUFFER_DEFAULTS[name],
  whyUnsupported({ fields, bitfields }, target) {
    const { name } = target;
    if (!formatOf(fields, target)) return `${name} has no buffer format ${fields.format}`;
    if (!SWIZZLE_BYTES[styleOf(target)].includes(fields.swizzle))
      return `${name} cannot swizzle in elements of ${fields.swizzle} bytes`;
    if (styleOf(target) === "gfx9" && fields.oob_select !== gfx9Check(fields))
      return `${name} has no choice of range check: for this buffer it has only oob_select ${gfx9Check(fields)}`;
    return whyFieldsUnsupported("buffer", target, bitfields);
  },
  words({ fields, bitfields }, target) {
    return packDescriptor("buffer", target, {
      ...selectFields(fields.dst_sel),
      ...formatOf(fields, target),
      STRIDE: fields.stride,
      NUM_RECORDS: fields.records,
      OOB_SELECT: fields.oob_select,
      SWIZZLE_ENABLE: SWIZZLE_BYTES[styleOf(target)].indexOf(fields.swizzle),
      INDEX_STRIDE: Math.log2(fields.index_stride / 8),
      ADD_TID_ENABLE: fields.add_tid,
      RESOURCE_LEVEL: 1,
      ...bitfields
    });
  },
  memory(buffer) {
    const { offset } = buffer.fields;
    const end = offset + bufferExtent(buffer);
    return { space: "extra", offset, end: end <= LIMITS.extraBytes ? end : offset };
  },
  record(buffer, target) {
    const words = BUFFER.words(buffer, target);
    if (!isPlain(buffer, target)) return recordOf(buffer, words);
    const { offset, stride, records, oob_select } = buffer.fields;
    const format = formatOf(buffer.fields, target)?.FORMAT ?? 0;
    return { register: buffer.register, offset, stride, records, format, oob_select, dst_sel: words[3] & 4095 };
  },
  comparable(fields, sameTarget) {
    const { format, dst_sel: selects } = fields;
    return {
      kind: "buffer",
      ...LINEAR,
      ...fields,
      // Each family numbers the later formats in its own way.
      format: typeof format === "number" ? AGREED_FORMATS[format] ?? (sameTarget ? format : void 0) : format,
      dst_sel: typeof selects === "number" ? selectsInBits(selects) : selects
    };
  }
};

// src/model/resources/image-layout.ts
var ROW_ALIGNMENT = 256;
var GFX12_ROW_ALIGNMENT = 128;
var align = (bytes, multiple) => Math.ceil(bytes / multiple) * multiple;
function usualPitch({ width, texelBytes }) {
  return align(width * texelBytes, ROW_ALIGNMENT);
}
function levelSizes({ width, height, slices, isVolume, levels }) {
  return Array.from({ length: levels }, (_, level) => {
    const halved = (size) => Math.max(1, size >> level);
    return { width: halved(width), height: halved(height), slices: isVolume ? halved(slices) : slices };
  });
}
function layOutImage(shape, style, statedPitch2) {
  const levels = levelSizes(shape).map((size, level) => {
    const [width, rows] = [shape.width, shape.height].map((whole) => Math.ceil(whole / 2 ** level));
    const ownPitch = align(width * shape.texelBytes, style === "gfx12" ? GFX12_ROW_ALIGNMENT : ROW_ALIGNMENT);
    const pitch = statedPitch2 ?? (style === "gfx9" ? usualPitch(shape) : ownPitch);
    return { ...size, pitch, offset: 0, room: align(pitch, ROW_ALIGNMENT) * rows };
  });
  let sliceBytes = 0;
  for (const level of style === "gfx9" ? levels : levels.toReversed()) {
    level.offset = sliceBytes;
    sliceBytes += level.room;
  }
  return { levels, sliceBytes };
}
function texelBytesOf(shape) {
  return levelSizes(shape).reduce((sum, { width, height, slices }) => sum + width * height * slices, 0) * shape.texelBytes;
}
function forEachRow({ levels, sliceBytes }, texelBytes, visit) {
  let unpadded = 0;
  for (const { width, height, slices, offset, pitch } of levels) {
    for (let slice = 0; slice < slices; slice++) {
      for (let row = 0; row < height; row++, unpadded += width * texelBytes)
        visit(unpadded, slice * sliceBytes + offset + row * pitch, width * texelBytes);
    }
  }
}

// src/model/resources/image.ts
var DIMS = ["1d", "2d", "3d", "cube", "1d_array", "2d_array"];
var FIRST_IMAGE_TYPE = 8;
var IMAGE_DEFAULTS = { height: 1, depth: 1, layers: 1, levels: 1, base_level: 0, base_layer: 0 };
function usualSelects(format) {
  const { length } = describeFormat(format).widths;
  return "xyzw".slice(0, length) + "0001".slice(length);
}
var BORDER_SWIZZLES = ["xyzw", "xwyz", "wzyx", "wxyz", "zyxw", "yxwz"];
var WITHOUT_IMAGES = ["cdna3", "cdna4"];
function whyNoImages({ name, architecture }) {
  return WITHOUT_IMAGES.includes(architecture) ? `${name} has no image instructions` : void 0;
}
function shapeOf({ format, dim, width, height, depth, layers, levels }) {
  const { bytes } = describeFormat(format);
  return { texelBytes: bytes, width, height, slices: depth * layers, isVolume: dim === "3d", levels };
}
function statesPitch(style, dim) {
  return style !== "gfx9" && style !== "gfx10" && (dim === "1d" || dim === "2d");
}
function statedPitch(fields, style) {
  return statesPitch(style, fields.dim) && fields.levels === 1 ? usualPitch(shapeOf(fields)) : void 0;
}
function layoutOfImage(fields, style) {
  return layOutImage(shapeOf(fields), style, statedPitch(fields, style));
}
function borderSwizzle(selects) {
  if (selects === "xxxx" || selects === "xxxw" || /^xy.[^x]/.test(selects)) return "xyzw";
  if (selects[3] === "x") return selects[2] === "y" ? "wzyx" : "wxyz";
  return ["xwyz", "yxwz", "zyxw"][selects.indexOf("x")] ?? "xyzw";
}
function pitchFields(fields, style) {
  const shape = shapeOf(fields);
  const pitch = usualPitch(shape);
  const last = pitch / shape.texelBytes - 1;
  if (style === "gfx9") {
    const PITCH = fields.levels > 1 ? layoutOfImage(fields, style).sliceBytes / pitch - 1 : last;
    return { PITCH, ...fields.dim.startsWith("1d") && { HEIGHT: 16383 } };
  }
  if (statedPitch(fields, style) === void 0) return {};
  const low = style === "gfx12" ? 2 ** 14 : 2 ** 13;
  return { DEPTH: last % low, PITCH_MSB: Math.floor(last / low) };
}
var IMAGE = {
  registers: 8,
  keyed: {
    ...SELECT_KEYS,
    ...FORMAT_KEYS,
    TYPE: "dim",
    WIDTH: "width",
    HEIGHT: "height",
    DEPTH: "depth",
    MAX_MIP: "levels",
    BASE_LEVEL: "base_level",
    LAST_LEVEL: "last_level",
    BASE_ARRAY: "base_layer"
  },
  unsafe: /^(BASE_ADDRESS|SW_MODE|PITCH.*|RESOURCE_LEVEL|BIG_PAGE|NO_EDGE_CLAMP|META_.*|COMPRESSION_.*|WRITE_COMPRESS_ENABLE)$/,
  isUsual(name, fields) {
    const dst_sel = usualSelects(String(fields.format));
    const usual = { ...IMAGE_DEFAULTS, last_level: Number(fields.levels) - 1, dst_sel };
    return name.startsWith("texel") || fields[name] === usual[name];
  },
  whyUnsupported({ fields: { format }, bitfields }, target) {
    const missing = formatFields(format, target) ? void 0 : `${target.name} has no image format ${format}`;
    return whyNoImages(target) ?? missing ?? whyFieldsUnsupported("image", target, bitfields);
  },
  words({ fields, bitfields }, target) {
    return packDescriptor("image", target, {
      ...selectFields(fields.dst_sel),
      ...formatFields(fields.format, target),
      TYPE: FIRST_IMAGE_TYPE + DIMS.indexOf(fields.dim),
      WIDTH: fields.width - 1,
      HEIGHT: fields.height - 1,
      DEPTH: fields.depth * fields.layers - 1,
      MAX_MIP: fields.levels - 1,
      BASE_LEVEL: fields.base_level,
      LAST_LEVEL: fields.last_level,
      BASE_ARRAY: fields.base_layer,
      BC_SWIZZLE: BORDER_SWIZZLES.indexOf(borderSwizzle(fields.dst_sel)),
      RESOURCE_LEVEL: 1,
      ...pitchFields(fields, styleOf(target)),
      ...bitfields
    });
  },
  memory({ fields, texels }, target) {
    const shape = shapeOf(fields);
    const layout = layoutOfImage(fields, styleOf(target));
    const bytes = layout.sliceBytes * shape.slices;
    return {
      space: "own",
      bytes,
      contents() {
        const padded = new Uint8Array(bytes);
        if (texels)
          forEachRow(
            layout,
            shape.texelBytes,
            (from, to, length) => padded.set(texels.subarray(from, from + length), to)
          );
        return padded;
      },
      unpad(padded) {
        const unpadded = new Uint8Array(texelBytesOf(shape));
        forEachRow(
          layout,
          shape.texelBytes,
          (to, from, length) => unpadded.set(padded.subarray(from, from + length), to)
        );
        return unpadded;
      }
    };
  },
  record(image, target, sha256Of) {
    const texels = image.texels ?? new Uint8Array(texelBytesOf(shapeOf(image.fields)));
    return {
      ...recordOf(image, IMAGE.words(image, target)),
      texel_bytes: texels.length,
      texels_sha256: sha256Of(texels)
    };
  }
};

// src/model/resources/sampler.ts
var FILTERS = ["point", "bilinear", "aniso_point", "aniso_bilinear"];
var DEPTH_FILTERS = ["none", "point", "linear"];
var MIP_FILTERS = [...DEPTH_FILTERS, "point_aniso_adj"];
var CLAMPS = [
  "wrap",
  "mirror",
  "last_texel",
  "mirror_once_last_texel",
  "half_border",
  "mirror_once_half_border",
  "border",
  "mirror_once_border"
];
var BORDERS = ["transparent_black", "opaque_black", "opaque_white"];
var COMPARES = ["never", "less", "equal", "less_equal", "greater", "not_equal", "greater_equal", "always"];
var LOD_STEPS = 256;
var HIGHEST_LOD = 16 - 1 / LOD_STEPS;
var BIAS_STEPS = 2 ** 14;
var SAMPLER_DEFAULTS = {
  mag_filter: "point",
  min_filter: "point",
  z_filter: "none",
  mip_filter: "none",
  clamp_x: "wrap",
  clamp_y: "wrap",
  clamp_z: "wrap",
  border: "transparent_black",
  min_lod: 0,
  max_lod: HIGHEST_LOD,
  lod_bias: 0,
  compare: "never",
  unnormalized: 0
};
var SAMPLER = {
  registers: 4,
  keyed: {
    XY_MAG_FILTER: "mag_filter",
    XY_MIN_FILTER: "min_filter",
    Z_FILTER: "z_filter",
    MIP_FILTER: "mip_filter",
    CLAMP_X: "clamp_x",
    CLAMP_Y: "clamp_y",
    CLAMP_Z: "clamp_z",
    BORDER_COLOR_TYPE: "border",
    MIN_LOD: "min_lod",
    MAX_LOD: "max_lod",
    LOD_BIAS: "lod_bias",
    DEPTH_COMPARE_FUNC: "compare",
    FORCE_UNNORMALIZED: "unnormalized"
  },
  // It indexes a table whose address only the driver can set.
  unsafe: /^BORDER_COLOR_PTR$/,
  isUsual: (name, fields) => fields[name] === SAMPLER_DEFAULTS[name],
  whyUnsupported: ({ bitfields }, target) => whyNoImages(target) ?? whyFieldsUnsupported("sampler", target, bitfields),
  words({ fields, bitfields }, target) {
    return packDescriptor("sampler", target, {
      XY_MAG_FILTER: FILTERS.indexOf(fields.mag_filter),
      XY_MIN_FILTER: FILTERS.indexOf(fields.min_filter),
      Z_FILTER: DEPTH_FILTERS.indexOf(fields.z_filter),
      MIP_FILTER: MIP_FILTERS.indexOf(fields.mip_filter),
      CLAMP_X: CLAMPS.indexOf(fields.clamp_x),
      CLAMP_Y: CLAMPS.indexOf(fields.clamp_y),
      CLAMP_Z: CLAMPS.indexOf(fields.clamp_z),
      BORDER_COLOR_TYPE: BORDERS.indexOf(fields.border),
      MIN_LOD: fields.min_lod * LOD_STEPS,
      MAX_LOD: fields.max_lod * LOD_STEPS,
      LOD_BIAS: fields.lod_bias * LOD_STEPS + BIAS_STEPS,
      DEPTH_COMPARE_FUNC: COMPARES.indexOf(fields.compare),
      FORCE_UNNORMALIZED: fields.unnormalized,
      ...bitfields
    });
  },
  memory: () => ({ space: "none" }),
  record: (sampler, target) => recordOf(sampler, SAMPLER.words(sampler, target))
};

// src/model/resources/resource.ts
var KINDS = {
  buffer: BUFFER,
  image: IMAGE,
  sampler: SAMPLER
};
function kindOfResource({ kind }) {
  return KINDS[kind];
}
var settable = {};
function settableFields(kind) {
  const { keyed, unsafe } = KINDS[kind];
  return settable[kind] ??= Object.fromEntries(
    Object.entries(fieldLimits(kind)).filter(([name]) => !(name in keyed) && !unsafe.test(name))
  );
}
function kindOfRecord({ kind = "buffer" }) {
  return Object.keys(KINDS).find((name) => name === kind);
}
function shownFields(record, targetName) {
  const kind = KINDS[kindOfRecord(record) ?? "buffer"];
  const fields = { ...kind.comparable?.(record, true) ?? record };
  const target = findTarget(targetName);
  if (target && typeof fields.format === "number")
    fields.format = formatNumbered(fields.format, target) ?? fields.format;
  const shown = Object.entries(fields).filter(
    ([name]) => !/^(register|kind|words)$/.test(name) && !kind.isUsual(name, fields)
  );
  return Object.fromEntries(shown.map(([name, value]) => [name, typeof value === "number" ? value : String(value)]));
}
function comparableFields({ register, ...recorded }, sameTarget) {
  const kind = kindOfRecord(recorded);
  const unset = Object.fromEntries(Object.keys(kind ? settableFields(kind) : {}).map((name) => [name, null]));
  const fields = { ...unset, ...(kind && KINDS[kind].comparable?.(recorded, sameTarget)) ?? recorded };
  const entries = Object.entries(fields).filter(([name]) => name !== "words");
  return Object.fromEntries(entries.map(([name, value]) => [`s${register}.${name}`, value]));
}
function isVersion1Record({ kind }) {
  return kind === void 0;
}

export {
  texelBytesOf,
  AGREED_FORMATS,
  BUFFER_FORMATS,
  IMAGE_FORMATS,
  isOnEveryTarget,
  DIMS,
  IMAGE_DEFAULTS,
  usualSelects,
  shapeOf,
  layoutOfImage,
  MODE_MAXIMUM,
  MODE_NAMES,
  BUFFER_DEFAULTS,
  bufferExtent,
  parseTarget,
  modesOf,
  FILTERS,
  DEPTH_FILTERS,
  MIP_FILTERS,
  CLAMPS,
  BORDERS,
  COMPARES,
  LOD_STEPS,
  HIGHEST_LOD,
  SAMPLER_DEFAULTS,
  kindOfResource,
  settableFields,
  shownFields,
  comparableFields,
  isVersion1Record
};
