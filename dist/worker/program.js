"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/backends/backend.ts
function timedOut(timeoutMs) {
  return new DispatchError("timeout", `the kernel did not finish within ${timeoutMs / 1e3} s`);
}
var DispatchError, WATCHDOG_MS;
var init_backend = __esm({
  "src/backends/backend.ts"() {
    "use strict";
    DispatchError = class extends Error {
      constructor(kind, message, offset) {
        super(message);
        this.kind = kind;
        this.offset = offset;
      }
      kind;
      offset;
    };
    WATCHDOG_MS = 1900;
  }
});

// src/common/errors.ts
function formatProblem({ file, line, message }) {
  if (file === void 0) return message;
  return line === void 0 ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
var OracleError;
var init_errors = __esm({
  "src/common/errors.ts"() {
    "use strict";
    OracleError = class extends Error {
      constructor(problems, code = "invalid", attempts = []) {
        const list2 = typeof problems === "string" ? [{ message: problems }] : [problems].flat();
        super(list2.map(formatProblem).join("\n"));
        this.code = code;
        this.attempts = attempts;
        this.problems = list2;
      }
      code;
      attempts;
      name = "OracleError";
      problems;
    };
  }
});

// src/common/system.ts
function variable(name) {
  return process.env[name] || void 0;
}
function systemText(file) {
  try {
    return (0, import_node_fs2.readFileSync)(file, "utf8").trim();
  } catch {
    return "";
  }
}
function childProcesses() {
  return (0, import_node_module.createRequire)(__filename)("node:child_process");
}
function clock() {
  return process.uptime() * 1e3;
}
var import_node_fs2, import_node_module;
var init_system = __esm({
  "src/common/system.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_node_module = require("node:module");
  }
});

// src/model/architectures.ts
var GFX9, RDNA, ARCHITECTURES;
var init_architectures = __esm({
  "src/model/architectures.ts"() {
    "use strict";
    GFX9 = {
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
    RDNA = {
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
    ARCHITECTURES = {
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
  }
});

// src/model/modes.ts
var MODE_MAXIMUM, MODE_NAMES;
var init_modes = __esm({
  "src/model/modes.ts"() {
    "use strict";
    MODE_MAXIMUM = {
      ieee: 1,
      denorm32: 3,
      denorm16: 3,
      dx10_clamp: 1,
      round32: 3,
      round16: 3,
      fp16_overflow: 1
    };
    MODE_NAMES = Object.keys(MODE_MAXIMUM);
  }
});

// src/model/target.ts
function bareTargetName(text) {
  return text.toLowerCase().split(":")[0];
}
function findTarget(text) {
  return BY_NAME.get(text) ?? BY_NAME.get(bareTargetName(text));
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
var TARGETS, BY_NAME, INTEGRATED_TARGETS;
var init_target = __esm({
  "src/model/target.ts"() {
    "use strict";
    init_errors();
    init_architectures();
    init_modes();
    TARGETS = Object.entries(ARCHITECTURES).flatMap(
      ([family, { targets, ...facts }]) => Object.entries(targets).map(([name, elfMachine]) => ({
        ...facts,
        name,
        architecture: family,
        elfMachine
      }))
    );
    BY_NAME = new Map(TARGETS.map((target) => [target.name, target]));
    INTEGRATED_TARGETS = /^gfx(902|909|90c|1013|1033|1035|1036|1037|1103|115.)$/;
  }
});

// src/common/package.ts
function packageFile(relativePath) {
  return import_node_path.default.join(root, relativePath);
}
function packageVersion() {
  return JSON.parse((0, import_node_fs4.readFileSync)(packageFile("package.json"), "utf8")).version;
}
var import_node_fs4, import_node_path, root;
var init_package = __esm({
  "src/common/package.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    import_node_path = __toESM(require("node:path"), 1);
    root = import_node_path.default.dirname(import_node_path.default.dirname(import_node_path.default.dirname(__filename)));
  }
});

// src/common/wording.ts
var init_wording = __esm({
  "src/common/wording.ts"() {
    "use strict";
  }
});

// src/model/columns.ts
var USUAL_OUTPUT_WORDS;
var init_columns = __esm({
  "src/model/columns.ts"() {
    "use strict";
    USUAL_OUTPUT_WORDS = 16;
  }
});

// src/model/limits.ts
var KIB, MIB, GIB, LIMITS;
var init_limits = __esm({
  "src/model/limits.ts"() {
    "use strict";
    KIB = 1024;
    MIB = 1024 * KIB;
    GIB = 1024 * MIB;
    LIMITS = {
      manifestBytes: 4 * MIB,
      expandedManifestBytes: 16 * MIB,
      manifestNesting: 32,
      idLength: 64,
      caseNameLength: 180,
      rowNameLength: 100,
      casesPerProbe: 4096,
      cases: 5e4,
      rowsPerCase: 2 ** 24,
      totalRows: 2 ** 28,
      rowsFileBytes: GIB,
      pinnedFileBytes: 32 * MIB,
      totalFileBytes: 2 * GIB,
      bodyBytes: 256 * KIB,
      totalBodyBytes: 16 * MIB,
      statementLength: 1024,
      bracketNesting: 16,
      extraBytes: 16 * MIB,
      totalExtraBytes: 512 * MIB,
      copiedExtraBytes: 64 * GIB,
      capturedBytes: 4 * MIB,
      ldsBytes: 64 * KIB,
      timeoutSeconds: 600,
      repeat: 1e3
    };
  }
});

// src/model/resources/descriptor-fields.ts
function styleOf({ architecture }) {
  return STYLES[architecture];
}
function bufferWords(swizzle2, flags) {
  const last = `${SELECTS} INDEX_STRIDE:21-22 ADD_TID_ENABLE:23 TYPE:30-31 ${flags}`;
  return ["BASE_ADDRESS_LO:0-31", `BASE_ADDRESS_HI:0-15 STRIDE:16-29 ${swizzle2}`, "NUM_RECORDS:0-31", last];
}
function imageWords(one3, two2, three, ...rest) {
  const common = `${SELECTS} SW_MODE:20-24 TYPE:28-31`;
  return ["BASE_ADDRESS_LO:0-31", `BASE_ADDRESS_HI:0-7 ${one3}`, two2, `${common} ${three}`, ...rest, ""];
}
function samplerWords(zero, one3, two2, three) {
  return [
    `CLAMP_X:0-2 CLAMP_Y:3-5 CLAMP_Z:6-8 MAX_ANISO_RATIO:9-11 DEPTH_COMPARE_FUNC:12-14 FORCE_UNNORMALIZED:15 ANISO_THRESHOLD:16-18 MC_COORD_TRUNC:19 FORCE_DEGAMMA:20 ANISO_BIAS:21-26 TRUNC_COORD:27 DI\
SABLE_CUBE_WRAP:28 FILTER_MODE:29-30 ${zero}`,
    `PERF_Z:28-31 ${one3}`,
    `LOD_BIAS:0-13 LOD_BIAS_SEC:14-19 XY_MAG_FILTER:20-21 XY_MIN_FILTER:22-23 Z_FILTER:24-25 MIP_FILTER:26-27 ${two2}`,
    `BORDER_COLOR_TYPE:30-31 ${three}`
  ];
}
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
function layoutOf(kind, style) {
  const words2 = WORDS[kind][style];
  let layout = layouts.get(words2);
  if (layout) return layout;
  layouts.set(words2, layout = /* @__PURE__ */ new Map());
  for (const [word, text] of words2.entries()) {
    for (const [, name, low, high = low] of text.matchAll(/(\w+?)(?:_LO|_HI)?:(\d+)(?:-(\d+))?/g)) {
      const piece = { word, shift: Number(low), size: 2 ** (Number(high) - Number(low) + 1) };
      layout.set(name, [...layout.get(name) ?? [], piece]);
    }
  }
  return layout;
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
  const words2 = WORDS[kind][styleOf(target)].map(() => 0);
  for (const [name, pieces] of layoutOf(kind, styleOf(target))) {
    let rest = fields[name] ?? 0;
    for (const { word, shift, size } of pieces) {
      words2[word] += rest % size * 2 ** shift;
      rest = Math.floor(rest / size);
    }
  }
  return words2;
}
function unpackDescriptor(kind, target, words2) {
  const fields = {};
  for (const [name, pieces] of layoutOf(kind, styleOf(target))) {
    fields[name] = pieces.reduceRight(
      (high, { word, shift, size }) => high * size + (words2[word] >>> shift) % size,
      0
    );
  }
  return fields;
}
function selectFields(dstSel) {
  return Object.fromEntries(COMPONENTS.map((name, index) => [`DST_SEL_${name}`, SELECTORS.indexOf(dstSel[index])]));
}
function selectsOf(fields) {
  return COMPONENTS.map((name) => SELECTORS[fields[`DST_SEL_${name}`]]).join("");
}
function selectsInBits(bits) {
  return COMPONENTS.map((_, index) => SELECTORS[bits >>> 3 * index & 7]).join("");
}
var STYLES, SELECTS, OLD_SWIZZLE, LEVELS, LODS, COMPRESSION, GFX10_SAMPLER, WORDS, layouts, largestIn, SELECTORS, COMPONENTS;
var init_descriptor_fields = __esm({
  "src/model/resources/descriptor-fields.ts"() {
    "use strict";
    STYLES = {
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
    SELECTS = "DST_SEL_X:0-2 DST_SEL_Y:3-5 DST_SEL_Z:6-8 DST_SEL_W:9-11";
    OLD_SWIZZLE = "CACHE_SWIZZLE:30 SWIZZLE_ENABLE:31";
    LEVELS = "BASE_LEVEL:12-15 LAST_LEVEL:16-19";
    LODS = "MIN_LOD:0-11 MAX_LOD:12-23 PERF_MIP:24-27";
    COMPRESSION = "ITERATE_256:10 MAX_UNCOMPRESSED_BLOCK_SIZE:15-16 MAX_COMPRESSED_BLOCK_SIZE:17-18 META_PIPE_ALIGNED:19 WRITE_COMPRESS_ENABLE:20 COMPRESSION_EN:21 ALPHA_IS_ON_MSB:22 COLOR_TRANSFORM:2\
3";
    GFX10_SAMPLER = samplerWords(
      "SKIP_DEGAMMA:31",
      LODS,
      "MIP_POINT_PRECLAMP:28 ANISO_OVERRIDE:29 BLEND_ZERO_PRT:30",
      "BORDER_COLOR_PTR:0-11"
    );
    WORDS = {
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
    layouts = /* @__PURE__ */ new Map();
    largestIn = (pieces) => pieces.reduce((product2, { size }) => product2 * size, 1) - 1;
    SELECTORS = "01??xyzw";
    COMPONENTS = ["X", "Y", "Z", "W"];
  }
});

// src/model/resources/formats.ts
function named(table) {
  return table.flatMap(([layout, encodings]) => encodings.split(" ").map((encoding) => `${layout}_${encoding}`));
}
function describeFormat(name) {
  const [, layout = "", encoding] = /^(.*\d)_(\D+)$/.exec(name) ?? [];
  const widths = (layout.match(/\d+/g) ?? []).map(Number).reverse();
  const bytes = widths.reduce((sum2, width) => sum2 + width, 0) / 8;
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
var INTEGERS, ANY, WIDE, AGREED_FORMATS, LAST_FORMATS, BUFFER_FORMATS, GFX11_BUFFER_FORMATS, IMAGE_ONLY, IMAGE_FORMATS, GFX10_NUMBERING, GFX11_NUMBERING, NUMBERINGS, GFX9_LAYOUTS, GFX9_ENCODINGS;
var init_formats = __esm({
  "src/model/resources/formats.ts"() {
    "use strict";
    init_descriptor_fields();
    INTEGERS = "UNORM SNORM USCALED SSCALED UINT SINT";
    ANY = `${INTEGERS} FLOAT`;
    WIDE = "UINT SINT FLOAT";
    AGREED_FORMATS = ["INVALID", ...named([["8", INTEGERS], ["16", ANY], ["8_8", INTEGERS], ["32", WIDE], ["16_16", ANY]])];
    LAST_FORMATS = named([
      ["2_10_10_10", INTEGERS],
      ["8_8_8_8", INTEGERS],
      ["32_32", WIDE],
      ["16_16_16_16", ANY],
      ["32_32_32", WIDE],
      ["32_32_32_32", WIDE]
    ]);
    BUFFER_FORMATS = [
      ...AGREED_FORMATS,
      ...named([["10_11_11", ANY], ["11_11_10", ANY], ["10_10_10_2", INTEGERS]]),
      ...LAST_FORMATS
    ];
    GFX11_BUFFER_FORMATS = [
      ...AGREED_FORMATS,
      ...named([["10_11_11", "FLOAT"], ["11_11_10", "FLOAT"], ["10_10_10_2", "UNORM SNORM UINT SINT"]]),
      ...LAST_FORMATS
    ];
    IMAGE_ONLY = [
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
    IMAGE_FORMATS = [...BUFFER_FORMATS, ...IMAGE_ONLY].filter(
      (name) => /^(?!32_32_32_[A-Z]|6E4|INVALID)./.test(name)
    );
    GFX10_NUMBERING = [...BUFFER_FORMATS, ...Array(128 - BUFFER_FORMATS.length).fill(""), ...IMAGE_ONLY];
    GFX11_NUMBERING = [...GFX11_BUFFER_FORMATS, ...IMAGE_ONLY.filter((name) => name !== "6E4_FLOAT")];
    NUMBERINGS = {
      gfx10: GFX10_NUMBERING,
      "gfx10.3": GFX10_NUMBERING,
      gfx11: GFX11_NUMBERING,
      gfx12: GFX11_NUMBERING
    };
    GFX9_LAYOUTS = {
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
    GFX9_ENCODINGS = { UNORM: 0, SNORM: 1, USCALED: 2, SSCALED: 3, UINT: 4, SINT: 5, FLOAT: 7, SRGB: 9 };
  }
});

// src/model/resources/kind.ts
function recordOf({ register, kind, fields, bitfields }, words2) {
  return { register, kind, ...fields, ...bitfields, words: words2 };
}
var SELECT_KEYS, FORMAT_KEYS;
var init_kind = __esm({
  "src/model/resources/kind.ts"() {
    "use strict";
    SELECT_KEYS = { DST_SEL_X: "dst_sel", DST_SEL_Y: "dst_sel", DST_SEL_Z: "dst_sel", DST_SEL_W: "dst_sel" };
    FORMAT_KEYS = { FORMAT: "format", DATA_FORMAT: "format", NUM_FORMAT: "format" };
  }
});

// src/model/resources/buffer.ts
function bufferExtent({ fields, bitfields }) {
  const { records, swizzle: swizzle2, index_stride: group, oob_select: check } = fields;
  const stride = fields.stride * STRIDE_SCALES[bitfields.STRIDE_SCALE ?? 0];
  if (swizzle2 && stride) return Math.ceil(records / group) * group * Math.ceil(stride / swizzle2) * swizzle2;
  if (check !== 3) return records * stride;
  return swizzle2 ? Math.ceil(records / swizzle2) * swizzle2 * group : records;
}
function gfx9Check({ stride, add_tid: addsLane }) {
  if (addsLane) return 2;
  return stride ? 1 : 3;
}
function formatOf({ format: format2, add_tid: addsLane }, target) {
  const style = styleOf(target);
  if (typeof format2 === "number") {
    const exists = style === "gfx10" || style === "gfx10.3" || style !== "gfx9" && format2 < 64;
    return exists ? { FORMAT: format2 } : void 0;
  }
  return style === "gfx9" && addsLane ? { ...formatFields(format2, target), DATA_FORMAT: 0 } : formatFields(format2, target);
}
function isPlain({ fields, bitfields }, target) {
  const isLinear = Object.entries(LINEAR).every(([key, value]) => fields[key] === value);
  const hasNumber = typeof fields.format === "number" || AGREED_FORMATS.includes(fields.format);
  return isLinear && hasNumber && Object.keys(bitfields).length === 0 && styleOf(target) !== "gfx9";
}
var LINEAR, BUFFER_DEFAULTS, SWIZZLE_BYTES, STRIDE_SCALES, BUFFER;
var init_buffer = __esm({
  "src/model/resources/buffer.ts"() {
    "use strict";
    init_limits();
    init_descriptor_fields();
    init_formats();
    init_kind();
    LINEAR = { swizzle: 0, index_stride: 8, add_tid: 0 };
    BUFFER_DEFAULTS = { offset: 0, dst_sel: "xyzw", ...LINEAR };
    SWIZZLE_BYTES = {
      gfx9: [0, 4],
      gfx10: [0, 4],
      "gfx10.3": [0, 4],
      gfx11: [0, 4, void 0, 16],
      gfx12: [0, 4, void 0, 16]
    };
    STRIDE_SCALES = [1, 4, 8, 32];
    BUFFER = {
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
      memory(buffer2) {
        const { offset } = buffer2.fields;
        const end = offset + bufferExtent(buffer2);
        return { space: "extra", offset, end: end <= LIMITS.extraBytes ? end : offset };
      },
      record(buffer2, target) {
        const words2 = BUFFER.words(buffer2, target);
        if (!isPlain(buffer2, target)) return recordOf(buffer2, words2);
        const { offset, stride, records, oob_select } = buffer2.fields;
        const format2 = formatOf(buffer2.fields, target)?.FORMAT ?? 0;
        return { register: buffer2.register, offset, stride, records, format: format2, oob_select, dst_sel: words2[3] & 4095 };
      },
      comparable(fields, sameTarget) {
        const { format: format2, dst_sel: selects } = fields;
        return {
          kind: "buffer",
          ...LINEAR,
          ...fields,
          // Each family numbers the later formats in its own way.
          format: typeof format2 === "number" ? AGREED_FORMATS[format2] ?? (sameTarget ? format2 : void 0) : format2,
          dst_sel: typeof selects === "number" ? selectsInBits(selects) : selects
        };
      }
    };
  }
});

// src/model/resources/image-layout.ts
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
  return levelSizes(shape).reduce((sum2, { width, height, slices }) => sum2 + width * height * slices, 0) * shape.texelBytes;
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
var ROW_ALIGNMENT, GFX12_ROW_ALIGNMENT, align;
var init_image_layout = __esm({
  "src/model/resources/image-layout.ts"() {
    "use strict";
    ROW_ALIGNMENT = 256;
    GFX12_ROW_ALIGNMENT = 128;
    align = (bytes, multiple) => Math.ceil(bytes / multiple) * multiple;
  }
});

// src/model/resources/image.ts
function usualSelects(format2) {
  const { length } = describeFormat(format2).widths;
  return "xyzw".slice(0, length) + "0001".slice(length);
}
function whyNoImages({ name, architecture }) {
  return WITHOUT_IMAGES.includes(architecture) ? `${name} has no image instructions` : void 0;
}
function shapeOf({ format: format2, dim, width, height, depth, layers, levels }) {
  const { bytes } = describeFormat(format2);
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
var DIMS, FIRST_IMAGE_TYPE, IMAGE_DEFAULTS, BORDER_SWIZZLES, WITHOUT_IMAGES, IMAGE;
var init_image = __esm({
  "src/model/resources/image.ts"() {
    "use strict";
    init_descriptor_fields();
    init_formats();
    init_image_layout();
    init_kind();
    DIMS = ["1d", "2d", "3d", "cube", "1d_array", "2d_array"];
    FIRST_IMAGE_TYPE = 8;
    IMAGE_DEFAULTS = { height: 1, depth: 1, layers: 1, levels: 1, base_level: 0, base_layer: 0 };
    BORDER_SWIZZLES = ["xyzw", "xwyz", "wzyx", "wxyz", "zyxw", "yxwz"];
    WITHOUT_IMAGES = ["cdna3", "cdna4"];
    IMAGE = {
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
      whyUnsupported({ fields: { format: format2 }, bitfields }, target) {
        const missing2 = formatFields(format2, target) ? void 0 : `${target.name} has no image format ${format2}`;
        return whyNoImages(target) ?? missing2 ?? whyFieldsUnsupported("image", target, bitfields);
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
  }
});

// src/model/resources/sampler.ts
var FILTERS, DEPTH_FILTERS, MIP_FILTERS, CLAMPS, BORDERS, COMPARES, LOD_STEPS, HIGHEST_LOD, BIAS_STEPS, SAMPLER_DEFAULTS, SAMPLER;
var init_sampler = __esm({
  "src/model/resources/sampler.ts"() {
    "use strict";
    init_descriptor_fields();
    init_image();
    init_kind();
    FILTERS = ["point", "bilinear", "aniso_point", "aniso_bilinear"];
    DEPTH_FILTERS = ["none", "point", "linear"];
    MIP_FILTERS = [...DEPTH_FILTERS, "point_aniso_adj"];
    CLAMPS = [
      "wrap",
      "mirror",
      "last_texel",
      "mirror_once_last_texel",
      "half_border",
      "mirror_once_half_border",
      "border",
      "mirror_once_border"
    ];
    BORDERS = ["transparent_black", "opaque_black", "opaque_white"];
    COMPARES = ["never", "less", "equal", "less_equal", "greater", "not_equal", "greater_equal", "always"];
    LOD_STEPS = 256;
    HIGHEST_LOD = 16 - 1 / LOD_STEPS;
    BIAS_STEPS = 2 ** 14;
    SAMPLER_DEFAULTS = {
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
    SAMPLER = {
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
  }
});

// src/model/resources/resource.ts
function kindOfResource({ kind }) {
  return KINDS[kind];
}
var KINDS;
var init_resource = __esm({
  "src/model/resources/resource.ts"() {
    "use strict";
    init_target();
    init_buffer();
    init_descriptor_fields();
    init_formats();
    init_image();
    init_sampler();
    KINDS = {
      buffer: BUFFER,
      image: IMAGE,
      sampler: SAMPLER
    };
  }
});

// src/model/registers.ts
var init_registers = __esm({
  "src/model/registers.ts"() {
    "use strict";
    init_columns();
  }
});

// src/model/workgroups.ts
function roundUp(value, multiple) {
  return Math.ceil(value / multiple) * multiple;
}
function largestWorkgroup(waveSize, vectorRegisters = USUAL_VECTOR_REGISTERS) {
  return (waveSize === 32 ? 1024 : 512) * USUAL_VECTOR_REGISTERS / vectorRegisters;
}
var USUAL_VECTOR_REGISTERS;
var init_workgroups = __esm({
  "src/model/workgroups.ts"() {
    "use strict";
    init_registers();
    USUAL_VECTOR_REGISTERS = 128;
  }
});

// src/kernel/layout.ts
function inputStripe({ input, furtherInputs, capacity }, word) {
  return word < LEADING_INPUT_WORDS ? { start: input + 4 * word, step: INPUT_BYTES_PER_LANE } : { start: furtherInputs + (word - LEADING_INPUT_WORDS) * capacity * 4, step: 4 };
}
function outputStripe({ output, stamps, capacity }, word) {
  return word < USUAL_OUTPUT_WORDS ? { start: output + 4 * word, step: OUTPUT_BYTES_PER_LANE } : { start: stamps + (1 + word - USUAL_OUTPUT_WORDS) * capacity * 4, step: 4 };
}
function encodeArguments(firstSlot, layout, lanes, ldsBytes) {
  const { input, output, stamps, stride } = layout;
  const bytes = Buffer.allocUnsafe(ARGUMENT_BYTES);
  bytes.writeBigUInt64LE(firstSlot + BigInt(input));
  [stride, output - input, stamps - input, STAMP, ldsBytes, lanes].forEach(
    (word, at) => bytes.writeUInt32LE(word, 8 + 4 * at)
  );
  return bytes;
}
var LEADING_INPUT_WORDS, INPUT_BYTES_PER_LANE, OUTPUT_BYTES_PER_LANE, ARGUMENT_BYTES, STAMP;
var init_layout = __esm({
  "src/kernel/layout.ts"() {
    "use strict";
    init_wording();
    init_columns();
    init_limits();
    init_resource();
    init_workgroups();
    LEADING_INPUT_WORDS = 4;
    INPUT_BYTES_PER_LANE = 4 * LEADING_INPUT_WORDS;
    OUTPUT_BYTES_PER_LANE = 4 * USUAL_OUTPUT_WORDS;
    ARGUMENT_BYTES = 32;
    STAMP = 1459940608;
  }
});

// src/model/body.ts
var LABEL_PREFIX, EXTRA_OFFSET_SYMBOL;
var init_body = __esm({
  "src/model/body.ts"() {
    "use strict";
    LABEL_PREFIX = "@@";
    EXTRA_OFFSET_SYMBOL = "extra_offset";
  }
});

// src/body/registers.ts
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
function registerNamesIn(text) {
  const names = [];
  for (const [, kind, single, first = single, last = first, pair2, half, other] of text.matchAll(NAMED_REGISTER)) {
    if (other) names.push(other === "lds_direct" ? "m0" : other);
    else if (pair2) names.push(...half?.startsWith("_") ? [pair2 + half] : [`${pair2}_lo`, `${pair2}_hi`]);
    else {
      const count2 = Math.min(Number(last) - Number(first) + 1, LONGEST_RANGE);
      for (let word = 0; word < count2; word++) names.push(kind + (Number(first) + word));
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
function withoutLabels(assembly) {
  return assembly.startsWith(LABEL_PREFIX) ? assembly.replace(LABELS, "") : assembly;
}
function isRaw(assembly) {
  return withoutLabels(assembly).startsWith(".long");
}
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
var REGISTER, COMPUTED_REGISTER, SPECIAL, NAMED_REGISTER, LONGEST_RANGE, LABELS, latest;
var init_registers2 = __esm({
  "src/body/registers.ts"() {
    "use strict";
    init_body();
    REGISTER = /(?<![\w.@$])(v|s|a|acc)(?:(\d+)|\[(\d+)(?::(\d+))?\])(?!\w)/g;
    COMPUTED_REGISTER = /(?<![\w.@$])(v|s|a|acc)\s*\[(?!(0|[1-9]\d*)(:(0|[1-9]\d*))?\])/;
    SPECIAL = String.raw`(?:src_)?(?:(vcc|exec)(_lo|_hi|z)?|(m0|scc|lds_direct))`;
    NAMED_REGISTER = new RegExp(
      String.raw`(?<![\w.@$])(?:(v|s|a|ttmp)(?:(\d+)|\[(\d+)(?::(\d+))?\])|${SPECIAL})(?!\w)`,
      "g"
    );
    LONGEST_RANGE = 32;
    LABELS = new RegExp(`^(${LABEL_PREFIX}\\S+\\s*:\\s*)+`);
  }
});

// src/body/effects.ts
function operandSpans(text) {
  const after = text.indexOf(" ");
  if (after < 0) return [];
  return [...text.slice(after + 1).matchAll(OPERAND)].map((found) => ({ start: after + 1 + found.index, text: found[0] })).filter((operand) => !MODIFIER.test(operand.text));
}
function usesDpp(text) {
  return DPP.test(text);
}
function isAtomic(mnemonic) {
  return mnemonic.includes("_atomic_");
}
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
function singleEffects(text, waveSize) {
  const [written] = text.split(" ", 1);
  const form = knownForm(written, waveSize);
  const { mnemonic, unit } = form;
  const isPlain2 = PLAIN.test(text);
  const operands = isPlain2 ? text.slice(written.length + 1).split(", ") : operandSpans(text).map((span) => span.text);
  const [reads2, writes2] = [form.reads.slice(), form.writes.slice()];
  const effects = { text, mnemonic, unit, operands, reads: reads2, writes: writes2, readsAsMask: [], maskOperands: [] };
  const toLds = !isPlain2 && unit === "memory" && / lds\b/.test(text);
  const results = isAtomic(mnemonic) ? Number(RETURNS.test(text)) : toLds ? 0 : form.results;
  const keeps = form.keepsPart || !isPlain2 && (/\b(dst_sel|tfe|d16)\b/.test(text) || usesDpp(text));
  const { result, source } = masksOf(form, operands.length);
  operands.forEach((operand, position) => {
    const isMask = position === source || position === result;
    const registers = knownRegisters(isMask && waveSize === 64 ? asPair(operand) : operand, waveSize);
    if (position < results || position === result) writes2.push(...registers);
    if (position !== result && (position >= results || keeps)) reads2.push(...registers);
    if (position === source) effects.readsAsMask = registers;
    if (isMask) effects.maskOperands.push(position);
  });
  if (result === "left out") writes2.push(...laneMask("vcc", waveSize));
  if (source === "left out") reads2.push(...laneMask("vcc", waveSize));
  if (source === "left out" || mnemonic.startsWith("v_div_fmas")) effects.readsAsMask = laneMask("vcc", waveSize);
  if (toLds || text.endsWith(" gds")) reads2.push("m0");
  return effects;
}
function pairEffects(text, waveSize) {
  const [first, second] = text.split("::").map((half) => singleEffects(half.trim(), waveSize));
  const both = (key) => [...first[key], ...second[key]];
  return { ...first, text, reads: both("reads"), writes: both("writes"), readsAsMask: both("readsAsMask") };
}
var UNITS, OPERAND, MODIFIER, DPP, MASKS, RETURNS, SCALAR_WITHOUT_RESULT, LDS_WITH_RESULT, KEEPS_PART, NARROW_RESULT, IMPLICIT, MOST_REMEMBERED, knownForm, knownRegisters, PLAIN, effectsOf;
var init_effects = __esm({
  "src/body/effects.ts"() {
    "use strict";
    init_registers2();
    UNITS = [
      [/^v_/, "vector"],
      [
        /^s_(buffer_|scratch_)?(load|store|atomic)|^s_(dcache|gl1_inv|atc_probe|mem(real)?time|(buffer_)?prefetch)/,
        "scalar-memory"
      ],
      [/^s_/, "scalar"],
      [/^l?ds_/, "lds"],
      [/^exp/, "export"]
    ];
    OPERAND = /(?:[^\s,([]|[([](?:[^()[\]]|[([][^()[\]]*[)\]])*[)\]]|[([]|(?<=[-+*/%&^~!<>:])\s|\s(?=[-+*/%&^<>]+\s|[:([]))+/g;
    MODIFIER = /^(\w+ ?:|(no)?(glc|slc|dlc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high|row_(half_)?mirror)$)/;
    DPP = /^v_.*(_dpp |[ ,](quad_perm|row_\w+|wave_(shl|shr|rol|ror)|dpp8)\b)/;
    MASKS = [
      [/^v_cmp/, "compare"],
      [/^v_cndmask/, "select"],
      [/^v_(addc|subb|subbrev)_|^v_\w+_co_ci_/, "carry-in"],
      [/^v_(\w+_co_|div_scale_|mad_[iu]64_)/, "carry-out"]
    ];
    RETURNS = /\b(glc|sc0|th:TH_ATOMIC_\w*(RETURN|RT))\b/i;
    SCALAR_WITHOUT_RESULT = /^s_(cmpk?_|bitcmp|set|rfe|cbranch|wait|barrier|sleep|alloc|(buffer_|scratch_)?(store|prefetch)|dcache|atc|ttrace)/;
    LDS_WITH_RESULT = /^l?ds_(read|load|b?permute|swizzle|append|consume|ordered|param|direct|bvh)|_rtn_/;
    KEEPS_PART = /mac_|dot\d(c|acc)_|swap|permlanex?16|writelane|accum|mix(lo|hi)|smfmac|swmmac|_d16|_bvh|cvt_(sr|scale|pk_[fb]f?p?8)|^(t?buffer|image|s)_.*atomic|^s_(cmov|bitset|addk|mulk|subvector)/;
    NARROW_RESULT = /^v_(?!pk_|cvt_pk|pack_|cmp|sad_)(?:(?!_[bfiu](?:32|64))\w)*_(?:bf|[bfiu])16(_|$)/;
    IMPLICIT = [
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
    MOST_REMEMBERED = 5e4;
    knownForm = remembering(formOf);
    knownRegisters = remembering(registerNamesIn);
    PLAIN = /^\w+ (?:(?:[vs]?\d[\w.]*|[vs]\[\d+:\d+\]|vcc(?:_lo)?)(?:, |$))+$/;
    effectsOf = remembering(
      (text, waveSize) => (text.includes("::") ? pairEffects : singleEffects)(text, waveSize)
    );
  }
});

// src/body/hazards.ts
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
function select(list2) {
  return (test, wanted = always) => (instruction) => test(instruction) ? list2(instruction).filter(wanted) : NONE;
}
function replayedAccesses(on, unit) {
  const overwritesOwn = ({ reads: reads2, writes: writes2 }) => writes2.some((register) => reads2.includes(register));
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
      named2(/^(?![sv]_|ds_).*(store.*(x[34]|xyzw?|b96|b128)$|cmpswap_x2|image_store)/),
      isVectorRegister
    ),
    touches: writtenBy(vector),
    waitStates
  };
}
function maskOverwritten(writer, wanted, counter) {
  return {
    on: GFX11,
    onlyIn: 64,
    between: "a write to a register that serves as a lane mask and what follows",
    endangers: (instruction, { isReadAsMask }) => writtenBy(writer, wanted)(instruction).some(isReadAsMask) ? ANY2 : NONE,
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
    touches: (instruction) => /^s_(setpc|swappc|call)/.test(instruction.mnemonic) ? ANY2 : readBy(reader)(instruction),
    ...draining(counter, "s_wait_alu")
  };
}
var CDNA2_ON, CDNA3_ON, GFX92, GFX11, COUNTERS, NONE, ANY2, named2, runsOn, whenever, always, readBy, writtenBy, usedBy, isVcc, isExec, isSgpr, isSgprOrVcc, isScalar, vector, scalar, memory, anyLanes,
dpp, transcendental, laneAccess, permlane, matrix, wmma, realVector, writesPart, writtenByVector, GFX9_HAZARDS, CDNA_HAZARDS, GFX10_HAZARDS, vectorResultsLanded, GFX11_AND_12_HAZARDS, HAZARDS, FENCES;
var init_hazards = __esm({
  "src/body/hazards.ts"() {
    "use strict";
    init_effects();
    init_registers2();
    CDNA2_ON = ["cdna2", "cdna3", "cdna4"];
    CDNA3_ON = ["cdna3", "cdna4"];
    GFX92 = ["gcn5", "cdna1", ...CDNA2_ON];
    GFX11 = ["rdna3", "rdna3.5"];
    COUNTERS = { sa_sdst: 1, va_vcc: 2, vm_vsrc: 28, va_sdst: 3584, va_vdst: 61440 };
    NONE = [];
    ANY2 = ["any"];
    named2 = (pattern) => ({ mnemonic }) => pattern.test(mnemonic);
    runsOn = (...units) => ({ unit }) => units.includes(unit);
    whenever = (test) => (instruction) => test(instruction) ? ANY2 : NONE;
    always = () => true;
    readBy = select(({ reads: reads2 }) => reads2);
    writtenBy = select(({ writes: writes2 }) => writes2);
    usedBy = select(({ reads: reads2, writes: writes2 }) => [...reads2, ...writes2]);
    isVcc = (register) => register.startsWith("vcc");
    isExec = (register) => register.startsWith("exec");
    isSgpr = (register) => /^(s|ttmp)\d/.test(register);
    isSgprOrVcc = (register) => isSgpr(register) || isVcc(register);
    isScalar = (register) => isSgprOrVcc(register) || isExec(register) || register === "m0";
    vector = runsOn("vector");
    scalar = runsOn("scalar");
    memory = runsOn("memory");
    anyLanes = runsOn("vector", "memory", "lds", "export");
    dpp = ({ text }) => usesDpp(text);
    transcendental = named2(/^v_(exp|log|rcp|rsq|sqrt|sin|cos)_/);
    laneAccess = named2(/^v_(readlane|writelane|readfirstlane)_/);
    permlane = named2(/^v_permlane/);
    matrix = named2(/^v_(mfma|smfmac|accvgpr)_/);
    wmma = named2(/^v_s?wmmac?_/);
    realVector = (instruction) => vector(instruction) && instruction.mnemonic !== "v_nop";
    writesPart = ({ text, unit }) => unit === "vector" && /dst_sel ?: ?[BW]|op_sel ?:|^v_cvt_\w+_(fp|bf)[48]|^v_(pk_|dot|\w+_mix)/i.test(text);
    writtenByVector = (wanted) => (instruction) => {
      if (!vector(instruction)) return NONE;
      const hidden = instruction.mnemonic.startsWith("v_cmpx") && instruction.maskOperands.length === 0;
      return [...instruction.writes, ...hidden ? ["vcc_lo", "vcc_hi"] : NONE].filter(wanted);
    };
    GFX9_HAZARDS = [
      {
        on: GFX92,
        between: "a vector instruction that writes a scalar register and a memory access that reads it",
        endangers: writtenByVector(isScalar),
        touches: readBy(
          (instruction) => memory(instruction) || vector(instruction) && /(vcc|exec)z/.test(instruction.text)
        ),
        waitStates: 5
      },
      {
        on: GFX92,
        between: "a write to EXEC by a vector instruction and DPP",
        endangers: writtenBy(vector, isExec),
        touches: readBy(dpp),
        waitStates: 5
      },
      {
        on: GFX92,
        between: "a write to a register and its use under DPP",
        endangers: writtenBy(always, isVectorRegister),
        touches: usedBy(dpp),
        waitStates: 2
      },
      {
        on: GFX92,
        between: "a write to VCC by a vector instruction and v_div_fmas",
        endangers: writtenByVector(isVcc),
        touches: readBy(named2(/^v_div_fmas/)),
        waitStates: 4
      },
      {
        on: GFX92,
        between: "a write to VCC by a vector instruction and its use as a number",
        endangers: writtenByVector(isVcc),
        touches: readBy((instruction) => vector(instruction) && !instruction.readsAsMask.some(isVcc)),
        waitStates: 1
      },
      {
        on: GFX92,
        between: "a vector instruction that writes a scalar register and its use to choose a lane",
        endangers: writtenByVector(isScalar),
        touches: readBy(named2(/^v_(read|write)lane/)),
        waitStates: 4
      },
      {
        on: GFX92,
        between: "s_setreg and the next use of a hardware register",
        endangers: whenever(named2(/^s_set(reg|vskip)/)),
        touches: whenever(named2(/^s_([gs]etreg|rfe)/)),
        waitStates: 2
      },
      {
        on: GFX92,
        between: "a write to M0 and its use as an index",
        endangers: writtenBy(scalar, (register) => register === "m0"),
        touches: readBy(({ operands }) => !operands.includes("m0")),
        waitStates: 1
      },
      wideStore(["gcn5", "cdna1", "cdna2"], 1),
      wideStore(CDNA3_ON, 2),
      replayedAccesses(GFX92, "memory"),
      replayedAccesses([...GFX92, "rdna1"], "scalar-memory")
    ];
    CDNA_HAZARDS = [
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
        endangers: writtenBy(named2(/^v_dot/)),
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
    GFX10_HAZARDS = [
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
        endangers: whenever(named2(/^image_/)),
        touches: whenever(named2(/^t?buffer_/)),
        waitStates: 1
      },
      {
        on: ["rdna1", "rdna2"],
        between: "a float atomic and s_denorm_mode",
        endangers: whenever(named2(/_atomic_f/)),
        touches: whenever(named2(/^s_denorm_mode/)),
        waitStates: 3
      },
      {
        on: ["rdna1", ...GFX11, "rdna4"],
        between: "v_cmpx and v_permlane",
        endangers: whenever(named2(/^v_cmpx/)),
        touches: whenever(permlane),
        endedBy: realVector,
        // The hardware drops a v_nop too early for it to count.
        wait: ({ operands }) => `v_mov_b32 ${registerNamesIn(operands[1])[0]}, ${registerNamesIn(operands[1])[0]}`
      }
    ];
    vectorResultsLanded = (instruction) => runsOn("memory", "lds", "export")(instruction) || drains(instruction, "va_vdst");
    GFX11_AND_12_HAZARDS = [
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
    HAZARDS = [...GFX9_HAZARDS, ...CDNA_HAZARDS, ...GFX10_HAZARDS, ...GFX11_AND_12_HAZARDS];
    FENCES = {
      gcn5: ["s_nop 4"],
      cdna1: ["s_nop 7", "s_nop 7", "s_nop 7"],
      cdna2: ["s_nop 7", "s_nop 7", "s_nop 7"],
      cdna3: ["s_nop 7", "s_nop 7", "s_nop 7"],
      cdna4: ["s_nop 7", "s_nop 7", "s_nop 7"],
      rdna1: ["s_mov_b32 null, 0", "s_waitcnt_depctr 0xffe2", "s_waitcnt_vscnt null, 0"],
      rdna2: [],
      rdna3: ["s_waitcnt_depctr 0x01e0"],
      "rdna3.5": ["s_waitcnt_depctr 0x01e0"],
      rdna4: ["s_wait_alu 0xf1fc"]
    };
  }
});

// src/body/waits.ts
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
function missing({ text, between: between2 }, { location }, target, reason) {
  const need = `${target.name} needs "${text}" before this, between ${between2}`;
  return { ...location, message: `${need}. It is not inserted, since ${reason}` };
}
function missingWaits(instructions, target, waveSize, reason) {
  const waits = neededWaits(instructions, target, waveSize);
  const warnings = waits.slice(0, MOST_WARNINGS).map((wait2) => missing(wait2, instructions[wait2.index], target, reason));
  const unknown = instructions.length > 1 && fenceOf(target).length > 0 && instructions.find(({ text }) => text === void 0);
  const message = `this does not decode, so ${target.name} may need a wait around it that is not inserted`;
  return unknown ? [...warnings, { ...unknown.location, message }] : warnings;
}
function fenceOf(target) {
  return FENCES[target.architecture];
}
var LONGEST_NOP, MOST_WARNINGS, JUMP, PLAIN_DESTINATION, Risks;
var init_waits = __esm({
  "src/body/waits.ts"() {
    "use strict";
    init_body();
    init_effects();
    init_hazards();
    init_registers2();
    LONGEST_NOP = 8;
    MOST_WARNINGS = 20;
    JUMP = /^s_(c?branch|call|setpc|swappc|subvector)/;
    PLAIN_DESTINATION = new RegExp(`^[^@+-]*${LABEL_PREFIX}[\\w.]+$`);
    Risks = class {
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
  }
});

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports2) {
    "use strict";
    exports2.__esModule = true;
    exports2.distance = exports2.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports2.distance = distance2;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports2.closest = closest2;
  }
});

// src/common/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  items.forEach((item, i) => {
    const key = keyOf(item, i);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return [...groups.values()];
}
var init_collections = __esm({
  "src/common/collections.ts"() {
    "use strict";
  }
});

// src/toolchain/elf.ts
function isElf(bytes) {
  return Buffer.from(bytes.subarray(0, 4)).toString("latin1") === "\x7FELF";
}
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
var SECTION_HEADER_BYTES, SYMBOL_BYTES;
var init_elf = __esm({
  "src/toolchain/elf.ts"() {
    "use strict";
    SECTION_HEADER_BYTES = 64;
    SYMBOL_BYTES = 24;
  }
});

// src/kernel/kernel-descriptor.ts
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
var DESCRIPTOR_BYTES, COMPUTE_PGM_RSRC1, KERNEL_CODE_PROPERTIES, ENABLE_WAVEFRONT_SIZE32, MODE_SHIFTS;
var init_kernel_descriptor = __esm({
  "src/kernel/kernel-descriptor.ts"() {
    "use strict";
    init_modes();
    init_target();
    DESCRIPTOR_BYTES = 64;
    COMPUTE_PGM_RSRC1 = 48;
    KERNEL_CODE_PROPERTIES = 56;
    ENABLE_WAVEFRONT_SIZE32 = 1 << 10;
    MODE_SHIFTS = {
      round32: 12,
      round16: 14,
      denorm32: 16,
      denorm16: 18,
      dx10_clamp: 21,
      ieee: 23,
      fp16_overflow: 26
    };
  }
});

// src/kernel/source.ts
function kernelName(index) {
  return `hw_oracle_${index}`;
}
function markedStatements({ body }) {
  return body.trusted ? 1 : body.statements.length;
}
function preamble(target, waveSize) {
  template ??= (0, import_node_fs9.readFileSync)(packageFile("templates/kernel.s"), "utf8").split(/\r?\n/).filter((line) => line !== "" && !line.startsWith(";"));
  const facts = {
    wave: waveSize,
    separate_counters: target.counters === "separate",
    store_counter: target.counters === "stores-apart",
    split_barrier: target.hasSplitBarrier,
    id_in_ttmp: target.workgroupIdIn === "ttmp9",
    scalar_waits: target.waitsForScalarWrites,
    code_end: target.hasCodeEnd,
    wave32: target.waveSizes.includes(32),
    accumulators: target.hasAccumulators,
    scalar_registers: target.scalarRegisters,
    user_registers: waveSize === 32 && target.padsUserRegisters ? 15 : 2
  };
  return [
    `.amdgcn_target "amdgcn-amd-amdhsa--${target.name}"`,
    ...Object.entries(facts).map(([name, value]) => `.set hw_oracle_${name}, ${Number(value)}`),
    ...[".macro hw_oracle_fence", ...fenceOf(target), ".endm"],
    ...template,
    ".text",
    `${TEXT_START}:`
  ];
}
function metadata(specs, target) {
  const kernels = specs.map(({ waveSize, ldsBytes, frame }, index) => ({
    ".name": kernelName(index),
    ".symbol": `${kernelName(index)}.kd`,
    ".args": [{ ".offset": 0, ".size": ARGUMENT_BYTES, ".value_kind": "by_value" }],
    ".kernarg_segment_size": ARGUMENT_BYTES,
    ".kernarg_segment_align": 16,
    ".group_segment_fixed_size": ldsBytes,
    ".private_segment_fixed_size": 0,
    ".wavefront_size": waveSize,
    ".sgpr_count": target.scalarRegisters,
    ".vgpr_count": frame.vectorRegisters,
    ".max_flat_workgroup_size": largestWorkgroup(waveSize, frame.vectorRegisters)
  }));
  return JSON.stringify({
    "amdhsa.version": [1, 1],
    "amdhsa.target": `amdgcn-amd-amdhsa--${target.name}`,
    "amdhsa.kernels": kernels
  });
}
function renderSource(specs, target) {
  const lines = preamble(target, specs[0].waveSize);
  const origins = /* @__PURE__ */ new Map();
  const labels = specs.map((_, kernel) => [kernelName(kernel)]);
  function writeBody(kernel, copy) {
    const { body, waits } = specs[kernel];
    const mark = () => {
      const label = `.Lhw_oracle_mark_${kernel}_${labels[kernel].length}`;
      labels[kernel].push(label);
      lines.push(`${label}:`);
    };
    const named3 = (text2) => text2.replaceAll(LABEL_PREFIX, `.L${copy}${kernel}_`);
    let nextWait = copy === "running" ? 0 : waits.length;
    mark();
    body.statements.forEach((statement, index) => {
      let { assembly } = statement;
      if (waits[nextWait]?.statement === index) {
        const instruction = withoutLabels(assembly);
        lines.push(named3(assembly.slice(0, assembly.length - instruction.length)));
        while (waits[nextWait]?.statement === index) lines.push(waits[nextWait++].text);
        assembly = instruction;
      }
      lines.push(body.trusted ? assembly : named3(assembly));
      if (copy === "running") origins.set(lines.length, { kernel, statement });
      if (!body.trusted) mark();
    });
    if (body.trusted) mark();
    for (const { text: text2 } of waits.slice(nextWait)) lines.push(text2);
  }
  for (const kernels of groupBy([...specs.keys()], (kernel) => specs[kernel].frame)) {
    const { frame } = specs[kernels[0]];
    const [start, finish2] = [`.Lhw_oracle_start_${kernels[0]}`, `.Lhw_oracle_finish_${kernels[0]}`];
    lines.push(`${start}:`, ...frame.start);
    for (const kernel of kernels) {
      const { layout, ldsBytes, waits } = specs[kernel];
      const name = kernelName(kernel);
      lines.push(`hw_oracle_open ${name}`, `s_call_b64 ${frame.link}, ${start}`, ...frame.arrival);
      lines.push(`.set ${EXTRA_OFFSET_SYMBOL}, ${layout.extra - layout.input}`);
      writeBody(kernel, "running");
      lines.push("s_nop 0", `s_branch ${finish2}`);
      if (waits.length > 0) writeBody(kernel, "own");
      lines.push(`hw_oracle_describe ${name}, ${ldsBytes}, ${frame.vectorRegisters}`);
    }
    lines.push(`${finish2}:`, ...frame.finish);
  }
  const offsets = labels.flat().map((label) => `.long ${label} - ${TEXT_START}`);
  const note = [".amdgpu_metadata", metadata(specs, target), ".end_amdgpu_metadata"];
  const text = [lines, "hw_oracle_end", `.section ${OFFSETS_SECTION}`, offsets, note, ""].flat().join("\n");
  return { text, origins };
}
var import_node_fs9, OFFSETS_SECTION, TEXT_START, template;
var init_source = __esm({
  "src/kernel/source.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    init_registers2();
    init_waits();
    init_collections();
    init_package();
    init_body();
    init_workgroups();
    init_layout();
    OFFSETS_SECTION = ".hw_oracle_offsets";
    TEXT_START = ".Lhw_oracle_text";
  }
});

// src/kernel/code-object.ts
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
    const words2 = (end - offset) / 4 - 1;
    if (words2 > LONGEST_BRANCH) continue;
    text.setUint32(offset, text.getUint32(endsWave ? end + 4 : end, true), true);
    if (endsWave) text.setUint16(offset, words2 === BUGGY_BRANCH ? words2 + 1 : words2, true);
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
var BUGGY_BRANCH, LONGEST_BRANCH;
var init_code_object = __esm({
  "src/kernel/code-object.ts"() {
    "use strict";
    init_registers2();
    init_elf();
    init_kernel_descriptor();
    init_source();
    BUGGY_BRANCH = 63;
    LONGEST_BRANCH = 32767;
  }
});

// src/emulator/dispatch.ts
var EmulationError;
var init_dispatch = __esm({
  "src/emulator/dispatch.ts"() {
    "use strict";
    EmulationError = class extends Error {
      constructor(kind, message, offset) {
        super(message);
        this.kind = kind;
        this.offset = offset;
      }
      kind;
      offset;
    };
  }
});

// src/emulator/fault.ts
function notModelled(reason) {
  throw new Fault("not-modelled", reason);
}
function located(error, offset, subject) {
  if (!(error instanceof Fault)) return error;
  return new EmulationError(error.kind, `${subject} ${VERDICTS[error.kind]}: ${error.message}`, offset);
}
var Fault, VERDICTS;
var init_fault = __esm({
  "src/emulator/fault.ts"() {
    "use strict";
    init_dispatch();
    Fault = class extends Error {
      constructor(kind, reason) {
        super(reason);
        this.kind = kind;
      }
      kind;
    };
    VERDICTS = {
      "not-modelled": "is not modelled",
      "memory-fault": "would fault",
      "illegal-instruction": "would stop the GPU",
      "endless-loop": "is in an endless loop"
    };
  }
});

// src/emulator/architectures.ts
function rulesOf({ architecture }) {
  return RULES[architecture] ?? notModelled(`the emulator does not know ${architecture}`);
}
var GFX9_RULES, GFX10_RULES, GFX11_RULES, ON_ALL_RDNA, RULES, GFX93, GFX10, GFX112, GFX12, RDNA2, GFX9_TO_GFX12;
var init_architectures2 = __esm({
  "src/emulator/architectures.ts"() {
    "use strict";
    init_fault();
    GFX9_RULES = {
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
      unsure: /^v_(?!(add|sub|subrev|mul|min|max)_f16$).*16|^v_.*legacy|addtid/,
      routesOperands: false,
      halves: "cleared",
      cmpxWritesMask: true,
      permuteLanes: 64,
      multiplier: "by-mode",
      divScaleQuiets: [],
      errata: [],
      measured: []
    };
    GFX10_RULES = {
      routesOperands: true,
      halves: "kept",
      cmpxWritesMask: false,
      permuteLanes: 32,
      multiplier: "by-mode",
      divScaleQuiets: []
    };
    GFX11_RULES = { ...GFX10_RULES, halves: "named", divScaleQuiets: [32] };
    ON_ALL_RDNA = ["nans", "division"];
    RULES = {
      gcn5: GFX9_RULES,
      cdna1: GFX9_RULES,
      cdna2: GFX9_RULES,
      cdna3: GFX9_RULES,
      cdna4: GFX9_RULES,
      rdna1: {
        ...GFX10_RULES,
        errata: ["branch-of-3f", "flat-offset", "lds-misaligned", "prefetch-hangs", "dpp-on-shifts"],
        measured: ON_ALL_RDNA
      },
      rdna2: { ...GFX10_RULES, errata: ["dpp-on-shifts"], measured: [...ON_ALL_RDNA, "lds-floats", "division-nans"] },
      rdna3: {
        ...GFX11_RULES,
        errata: ["mad-forwarding", "dpp-on-packed-fmac"],
        measured: [...ON_ALL_RDNA, "float-specials"]
      },
      "rdna3.5": { ...GFX11_RULES, errata: ["dpp-on-packed-fmac"], measured: ON_ALL_RDNA },
      rdna4: {
        ...GFX11_RULES,
        unsure: /addtid|^ds_(append|consume)/,
        permuteLanes: 64,
        multiplier: "always",
        divScaleQuiets: [32, 64],
        errata: ["dpp-on-packed-fmac"],
        measured: [...ON_ALL_RDNA, "float-specials"]
      }
    };
    GFX93 = ["gcn5", "cdna1", "cdna2", "cdna3", "cdna4"];
    GFX10 = ["rdna1", "rdna2"];
    GFX112 = ["rdna3", "rdna3.5"];
    GFX12 = ["rdna4"];
    RDNA2 = [...GFX10, ...GFX112, ...GFX12];
    GFX9_TO_GFX12 = [...GFX93, ...RDNA2];
  }
});

// src/emulator/compile/encoding.ts
function formOf2([first]) {
  return first >>> 31 ? FORMS[first >>> 26] : "short";
}
function sourceCodes(words2) {
  const [first, second] = words2;
  const form = formOf2(words2);
  if (form !== "short") return form ? [0, 9, 18].map((shift) => second >>> shift & 511) : [];
  return (first & 511) === SDWA ? [second & 255, first >>> 9 & 255] : [first & 511];
}
function encodedConstant(words2, position) {
  const code = sourceCodes(words2).at(position) ?? 0;
  if (code === LITERAL) return `0x${words2[words2.length - 1].toString(16)}`;
  if (code >= ZERO && code < MINUS_ONE + 16) return String(code < MINUS_ONE ? code - ZERO : MINUS_ONE - 1 - code);
  return FLOATS[code - FIRST_FLOAT];
}
function opSelOf(words2) {
  return formOf2(words2) === "long" ? words2[0] >>> OP_SEL_SHIFT & 15 : 0;
}
function isPromoted([first]) {
  const opcode = first >>> 16 & 1023;
  return opcode < 320 || opcode >= 384 && opcode < 512;
}
function registerFields([first]) {
  const fields = [];
  if (first >>> 25 !== VOPC) fields.push([0, 17]);
  if (first & 256) fields.push([0, 0]);
  if (DPP2.includes(first & 511)) fields.push([1, 0]);
  if (first >>> 25 !== VOP1) fields.push([0, 9]);
  return fields;
}
function decodeNearby(words2, rules, decoderFor) {
  const near = words2.slice();
  const substitute = SUBSTITUTES.find(({ mask, bits }) => (words2[0] & mask) >>> 0 === bits);
  if (substitute) near[0] ^= substitute.bits ^ substitute.byBits;
  const form = rules.halves === "named" ? formOf2(words2) : void 0;
  const fields = form === "short" ? registerFields(words2) : [];
  for (const [word, shift] of fields) near[word] &= ~(128 << shift);
  if (form === "long") near[0] &= ~(15 << OP_SEL_SHIFT);
  if (near.every((word, index) => word === words2[index])) return void 0;
  const { text = "", bytes = 0 } = decoderFor(new Uint8Array(near.buffer))(0) ?? {};
  if (substitute ? !text.startsWith(substitute.by) : !/^v_\w+16/.test(text)) return void 0;
  const named3 = substitute ? text.replace(substitute.by, substitute.name) : text;
  const registers = fields.map(([word, shift]) => `v${words2[word] >>> shift & 255}`);
  return { text: named3.replace(/\bv\d+(\.l)?/g, (printed) => registers.shift() ?? printed), bytes };
}
var FORMS, ZERO, MINUS_ONE, FIRST_FLOAT, SDWA, DPP2, LITERAL, FLOATS, OP_SEL_SHIFT, VOPC, VOP1, SUBSTITUTES;
var init_encoding = __esm({
  "src/emulator/compile/encoding.ts"() {
    "use strict";
    FORMS = { 52: "long", 53: "long", 51: "packed" };
    ZERO = 128;
    MINUS_ONE = 193;
    FIRST_FLOAT = 240;
    SDWA = 249;
    DPP2 = [233, 234, 250];
    LITERAL = 255;
    FLOATS = ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"];
    OP_SEL_SHIFT = 11;
    [VOPC, VOP1] = [62, 63];
    SUBSTITUTES = [
      { name: "v_pk_fmac_f16_dpp", mask: 4261412864, bits: 2013265920, by: "v_add_f32_dpp", byBits: 100663296 },
      { name: "v_mov_b16_e64", mask: 4294901760, bits: 3583770624, by: "v_not_b16_e64", byBits: 3588816896 },
      { name: "v_swap_b16", mask: 4261543424, bits: 2113981440, by: "v_not_b16_e32", byBits: 2113982976 }
    ];
  }
});

// src/emulator/compile/context.ts
function toInteger(text) {
  const [, minus, digits] = /^(-?)(\d+|0x[\da-f]+)$/i.exec(text) ?? notModelled(`${text} is not a number`);
  return minus ? -Number(digits) : Number(digits);
}
var TOKEN2, LLVM_REMARK, ENCODING_SUFFIX, Context;
var init_context = __esm({
  "src/emulator/compile/context.ts"() {
    "use strict";
    init_architectures2();
    init_fault();
    init_encoding();
    TOKEN2 = /(,\s*)?((?:[^\s,([]|\([^)]*\)|\[[^\]]*\])+)/g;
    LLVM_REMARK = /\/\*.*?\*\/|\blit\((\w+)\)/g;
    ENCODING_SUFFIX = /(_e32|_e64)?(_sdwa|_dpp)?$/;
    Context = class {
      constructor(text, placement) {
        this.text = text;
        this.placement = placement;
        const [name, ...tokens] = text.replace(LLVM_REMARK, "$1").matchAll(TOKEN2);
        this.mnemonic = name[2].replace(ENCODING_SUFFIX, "");
        this.isSdwa = name[2].endsWith("_sdwa");
        this.opSel = this.mnemonic.startsWith("v_") ? opSelOf(placement.words) : 0;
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
      opSel;
      operands = [];
      modifiers = /* @__PURE__ */ new Map();
      get rules() {
        return rulesOf(this.placement.target);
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
      /** A long instruction's `op_sel` bits, which LLVM does not always print. */
      takeOpSel() {
        const bits = this.opSel;
        this.opSel = 0;
        this.modifiers.delete("op_sel");
        return bits;
      }
      /** For an instruction that is read from its whole text, or whose operands cannot change a result. */
      takeAll() {
        this.operands.length = 0;
        this.modifiers.clear();
        this.opSel = 0;
      }
      refuseLeftovers() {
        const [leftover] = [...this.operands, ...this.modifiers.keys(), this.opSel && "op_sel"];
        if (leftover) notModelled(`the emulator does not know what ${leftover} does here`);
      }
    };
  }
});

// src/emulator/machine/registers.ts
function vectorSlot(register) {
  return SCALAR_SLOTS + register;
}
function slotName(slot) {
  if (slot >= SCALAR_SLOTS) return `v${slot - SCALAR_SLOTS}`;
  return [...NAMED_SCALARS].find(([, named3]) => named3 === slot)?.[0] ?? `s${slot}`;
}
var VCC, TTMP, M0, EXEC, SCC, NULL, SCALAR_SLOTS, GENERAL_SCALARS, NAMED_SCALARS;
var init_registers3 = __esm({
  "src/emulator/machine/registers.ts"() {
    "use strict";
    VCC = 106;
    TTMP = 108;
    M0 = 124;
    EXEC = 126;
    SCC = 128;
    NULL = 130;
    SCALAR_SLOTS = 132;
    GENERAL_SCALARS = VCC;
    NAMED_SCALARS = /* @__PURE__ */ new Map([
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
  }
});

// src/emulator/float/format.ts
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
function negate(format2, bits) {
  return format2.withSign(bits, !format2.isNegative(bits));
}
function exponentField(format2, value) {
  if (!Number.isFinite(value)) return 2 * format2.bias + 1;
  return Math.abs(value) < format2.smallestNormal ? 0 : exponentOf(value) + format2.bias;
}
var scratch, SMALLEST_EXPONENT, POWERS, F16_FORMAT, F32_FORMAT, F64_FORMAT;
var init_format = __esm({
  "src/emulator/float/format.ts"() {
    "use strict";
    scratch = new DataView(new ArrayBuffer(8));
    SMALLEST_EXPONENT = -1074;
    POWERS = new Float64Array(1024 - SMALLEST_EXPONENT);
    POWERS[0] = Number.MIN_VALUE;
    for (let index = 1; index < POWERS.length; index++) POWERS[index] = POWERS[index - 1] * 2;
    F16_FORMAT = {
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
    F32_FORMAT = {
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
    F64_FORMAT = {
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
  }
});

// src/emulator/float/round.ts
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
  const excess2 = Math.sign(error) * sign;
  const own = exponentOf(value);
  const significand = Math.abs(value) / powerOfTwo(own);
  const exponent = own + scale2 - (significand === 1 && excess2 < 0 ? 1 : 0);
  const keeps = keepsDenormals(format2, modes, KEEP_RESULTS);
  const lowest = keeps ? 1 - format2.bias : -format2.bias;
  const unit = Math.max(exponent, lowest) - (format2.precision - 1);
  const units = significand * powerOfTwo(Math.max(own + scale2 - unit, -3));
  const rounded = roundUnits(units, excess2, directionOf(format2, modes), sign);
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
function roundUnits(units, excess2, direction, sign) {
  const whole = Math.floor(units);
  const rest = units - whole;
  if (direction === Direction.nearestEven) {
    if (rest !== 0.5) return rest > 0.5 ? whole + 1 : whole;
    return excess2 > 0 || excess2 === 0 && whole % 2 === 1 ? whole + 1 : whole;
  }
  if (isAwayFromZero(direction, sign)) return rest > 0 || excess2 > 0 ? whole + 1 : whole;
  return rest === 0 && excess2 < 0 ? whole - 1 : whole;
}
function isAwayFromZero(direction, sign) {
  return direction === (sign > 0 ? Direction.up : Direction.down);
}
function overflow(format2, modes, sign) {
  if (format2 === F16_FORMAT && modes.fp16_overflow) return format2.largest;
  const direction = directionOf(format2, modes);
  return direction === Direction.nearestEven || isAwayFromZero(direction, sign) ? Infinity : format2.largest;
}
var Direction, KEEP_INPUTS, KEEP_RESULTS, ROUND_TO_NEAREST;
var init_round = __esm({
  "src/emulator/float/round.ts"() {
    "use strict";
    init_format();
    Direction = { nearestEven: 0, up: 1, down: 2, towardZero: 3 };
    KEEP_INPUTS = 1;
    KEEP_RESULTS = 2;
    ROUND_TO_NEAREST = {
      ieee: 1,
      dx10_clamp: 0,
      denorm32: 3,
      denorm16: 3,
      round32: 0,
      round16: 0,
      fp16_overflow: 0
    };
  }
});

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
  const nearest2 = Number(short);
  return round(format2, modes, nearest2, Number(short - BigInt(nearest2)), exponent + Number(cut));
}
var init_fused = __esm({
  "src/emulator/float/fused.ts"() {
    "use strict";
    init_format();
    init_round();
  }
});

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
function isDenormal(format2, bits) {
  const size = Math.abs(format2.decode(bits));
  return size > 0 && size < format2.smallestNormal;
}
var init_values = __esm({
  "src/emulator/float/values.ts"() {
    "use strict";
    init_fused();
    init_round();
  }
});

// src/emulator/compile/corners.ts
function anySource(test) {
  return ({ sources }, operation2) => operation2.sources.some(({ format: format2 }, at) => format2 && test(format2, sources[at]));
}
function unlessMeasured(evidence, ...corners) {
  return (values, operation2, lane) => !lane.rules.measured.includes(evidence) && corners.some((isIn) => isIn(values, operation2, lane));
}
function withCorners(operation2, ...corners) {
  return { ...operation2, corners: [...operation2.corners ?? [], ...corners] };
}
var NAN_SOURCE, DENORMAL_SOURCE, SIGNALLING_SOURCE, SIGNALLING_OUTSIDE_IEEE, NAN_RESULT, UNFLUSHED_RESULT;
var init_corners = __esm({
  "src/emulator/compile/corners.ts"() {
    "use strict";
    init_round();
    init_values();
    NAN_SOURCE = anySource(isNan);
    DENORMAL_SOURCE = anySource(isDenormal);
    SIGNALLING_SOURCE = anySource(isSignalling);
    SIGNALLING_OUTSIDE_IEEE = (values, operation2, lane) => !lane.modes.ieee && SIGNALLING_SOURCE(values, operation2, lane);
    NAN_RESULT = ({ result }, { result: type }) => !!type?.format && isNan(type.format, result);
    UNFLUSHED_RESULT = ({ result }, { result: type }, { modes }) => !!type?.format && !keepsDenormals(type.format, modes, KEEP_RESULTS) && isDenormal(type.format, result);
  }
});

// src/emulator/compile/operands.ts
function isVector(text) {
  return REGISTER3.exec(text)?.[1] === "v";
}
function isConstant(text) {
  return /^-?\d/.test(text);
}
function isInlineFloat(text) {
  return /^-?\d\.\d+$/.test(text);
}
function vectorRegister(text) {
  const match = REGISTER3.exec(text);
  return match?.[1] === "v" ? Number(match[2]) : notModelled(`${text} is not a vector register`);
}
function scalarSlot(text) {
  const match = REGISTER3.exec(text);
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
function inlineFloat(text, format2) {
  if (format2 === F64_FORMAT && text.startsWith("0.159")) return F64_INVERSE_TWO_PI;
  return format2.encode(round(format2, ROUND_TO_NEAREST, Number(text)));
}
var REGISTER3, INLINE_INTEGER, EMPTY_MASK_FLAGS, F64_INVERSE_TWO_PI;
var init_operands = __esm({
  "src/emulator/compile/operands.ts"() {
    "use strict";
    init_fault();
    init_format();
    init_round();
    init_registers3();
    init_context();
    REGISTER3 = /^(v|s|ttmp)\[?(\d+)(?::\d+\])?$/;
    INLINE_INTEGER = /^-?\d+$/;
    EMPTY_MASK_FLAGS = /* @__PURE__ */ new Map([
      ["src_vccz", VCC],
      ["src_execz", EXEC]
    ]);
    F64_INVERSE_TWO_PI = 0x3fc45f306dc9c882n;
  }
});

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
function sdwaDestination(context, register, type) {
  const { shift, width } = fieldOf(context, "dst_sel");
  const spare = 32 - width;
  const field = -1 >>> spare << shift;
  const unused = context.modifier("dst_unused") ?? "";
  if (!["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"].includes(unused))
    notModelled(`the emulator does not know dst_unused:${unused}`);
  const extendsSign = unused === "UNUSED_SEXT";
  const clampsInteger = !type.format && / clamp\b/.test(context.text);
  return (wave, lane, value) => {
    const word = Number(value) & (type.bits === 16 ? 65535 : -1);
    if (width > type.bits && (wave.vector(register, lane) >>> 16 || (type.signed || extendsSign) && word >>> 15))
      wave.approximate = true;
    if (clampsInteger && width < type.bits && word >>> width - Number(type.signed)) wave.approximate = true;
    const placed = extendsSign ? word << spare >> spare << shift : word << shift & field;
    wave.setVector(register, lane, placed, unused === "UNUSED_PRESERVE" ? field : -1);
  };
}
var init_sdwa = __esm({
  "src/emulator/compile/sdwa.ts"() {
    "use strict";
    init_fault();
  }
});

// src/emulator/compile/types.ts
function narrow(bits, signed2) {
  const spare = 32 - bits;
  return { bits, signed: signed2, wrap: signed2 ? (value) => value << spare >> spare : (value) => value << spare >>> spare };
}
function big(bits, signed2) {
  return { bits, signed: signed2, wrap: (value) => signed2 ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value) };
}
function pairOf(half) {
  return { ...U32, format: half.format, layout: "pair" };
}
function suffixOf({ format: format2, signed: signed2, bits }) {
  return `${format2 ? "f" : signed2 ? "i" : "u"}${bits}`;
}
function saturate({ bits, signed: signed2 }, value) {
  const limit = 2 ** (signed2 ? bits - 1 : bits);
  return Math.max(signed2 ? -limit : 0, Math.min(limit - 1, value));
}
var U8, I8, U16, I16, U24, I24, U32, I32, U64, I64, F16, F32, F64, FLOATS2;
var init_types = __esm({
  "src/emulator/compile/types.ts"() {
    "use strict";
    init_format();
    U8 = narrow(8, false);
    I8 = narrow(8, true);
    U16 = narrow(16, false);
    I16 = narrow(16, true);
    U24 = narrow(24, false);
    I24 = narrow(24, true);
    U32 = narrow(32, false);
    I32 = narrow(32, true);
    U64 = big(64, false);
    I64 = big(64, true);
    F16 = { ...U16, format: F16_FORMAT };
    F32 = { ...U32, format: F32_FORMAT };
    F64 = { ...U64, format: F64_FORMAT };
    FLOATS2 = [F16, F32, F64];
  }
});

// src/emulator/compile/results.ts
function compileOutputModifiers(context, { result, clamp: clamp3 }) {
  const scale2 = Math.log2((context.integer("mul") ?? 1) / (context.integer("div") ?? 1));
  if (result?.format) return floatModifiers(result, result.format, scale2, context.flag("clamp"));
  if (!clamp3 || !context.flag("clamp") || clamp3 === "no-effect" || !result) return void 0;
  return (value, lane) => {
    const saturated = typeof value === "bigint" ? saturateBig(result, value) : saturate(result, value);
    lane.approximate ||= clamp3 === "may-saturate" && saturated !== value;
    return saturated;
  };
}
function floatModifiers({ layout }, format2, scale2, clamps) {
  if (!clamps && !scale2) return void 0;
  if (layout === "pair") {
    if (scale2) notModelled("it multiplies a packed result");
    return (bits, lane) => {
      const [low, high] = [0, 16].map((shift) => Number(clamped(format2, lane.modes, Number(bits) >>> shift & 65535)));
      lane.approximate ||= (low | high << 16) !== (Number(bits) | 0);
      return low | high << 16;
    };
  }
  if (!clamps) return (bits, lane) => scaled(format2, lane, bits, scale2);
  return (bits, lane) => clamped(format2, lane.modes, scale2 ? scaled(format2, lane, bits, scale2) : bits);
}
function scaled(format2, lane, bits, scale2) {
  const { modes, waveModes, rules } = lane;
  const isByMode = rules.multiplier === "by-mode";
  if (isByMode && (modes.ieee || keepsDenormals(format2, modes, KEEP_RESULTS))) return bits;
  const value = flush(format2, format2.decode(bits));
  if (Number.isNaN(value)) return bits;
  const result = round(format2, { ...modes, denorm32: 0, denorm16: 0 }, value + 0, 0, scale2);
  if (keepsDenormals(format2, waveModes, KEEP_RESULTS))
    lane.approximate ||= isByMode || Math.abs(value) === format2.smallestNormal;
  if (format2.bits === 16 && modes.fp16_overflow && scale2 < 0) lane.approximate ||= Math.abs(value) === format2.largest;
  if (!rules.measured.includes("nans")) lane.approximate ||= result === 0 || Math.abs(result) >= format2.largest;
  return format2.encode(result);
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
  if (context.isSdwa) return sdwaDestination(context, register, type);
  const shift = high ? 16 : 0;
  const field = context.rules.halves === "cleared" ? -1 : own << shift;
  return (wave, lane, value) => wave.setVector(register, lane, (Number(value) & own) << shift, field);
}
var init_results = __esm({
  "src/emulator/compile/results.ts"() {
    "use strict";
    init_fault();
    init_round();
    init_operands();
    init_sdwa();
    init_types();
  }
});

// src/emulator/compile/sources.ts
function undecorate(text) {
  const [, negated, absolute2, signExtended, operand, half] = DECORATED.exec(text) ?? [];
  return { operand, negated: !!negated, absolute: !!absolute2, signExtended: !!signExtended, high: half === "h" };
}
function compileSource(context, text, use) {
  const decorated = undecorate(text);
  const high = use.selection.high || decorated.high;
  if (!isConstant(decorated.operand)) return readSource(context, { ...decorated, high }, use);
  const encoded = context.mnemonic.startsWith("v_") ? encodedConstant(context.placement.words, use.position) : void 0;
  const operand = encoded ?? decorated.operand;
  const read3 = readSource(context, { ...decorated, operand, high }, use);
  return isOpenConstant(context, operand, high, use) ? approximately(read3) : read3;
}
function isOpenConstant(context, constant, high, { type, position }) {
  if (constant.startsWith("0x") || constant === "0") return false;
  if (type.layout === "pair") return fillsBothHalves(context) && !isInlineFloat(constant);
  if (high || type.bits === 16 && new RegExp(`src${position}_sel:(BYTE|WORD_1)`).test(context.text)) return true;
  return type.bits === 16 && isInlineFloat(constant) && (!type.format || context.mnemonic.endsWith("_b16"));
}
function fillsBothHalves({ mnemonic, rules }) {
  return mnemonic === "v_pk_fmac_f16" && rules.halves === "named";
}
function approximately(read3) {
  return (wave, lane) => {
    wave.approximate = true;
    return read3(wave, lane);
  };
}
function readSource(context, decorated, { type, position, selection, route }) {
  const { operand, high } = decorated;
  if (high && type.bits !== 16 && !type.layout) notModelled("op_sel picks a half of an operand that has none");
  if (type.bits > 32) {
    if (route) notModelled("DPP on a 64-bit operand");
    return withSignModifiers(readBig(operand, type), type.format, decorated);
  }
  const isMixedHalf = type.layout === "mixed" && selection.highForHigh;
  let read3 = readWord(operand, isMixedHalf ? F16_FORMAT : type.format);
  if (route) read3 = route(read3);
  if (context.isSdwa) read3 = sdwaSource(context, position, decorated.signExtended, read3);
  if (type.layout === "pair") {
    const halves = isInlineFloat(operand) && fillsBothHalves(context) ? { high: false, highForHigh: false } : selection;
    return withSignModifiers(pair(read3, type, halves), void 0, decorated);
  }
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
    wave.approximate ||= !(wave.modes.denorm16 & KEEP_INPUTS) && isDenormal(F16_FORMAT, half);
    return F32_FORMAT.encode(valueOf(F16_FORMAT, wave.modes, half));
  };
}
function withSignModifiers(read3, format2, { negated, absolute: absolute2 }) {
  if (!negated && !absolute2) return read3;
  if (!format2) notModelled("it has a float modifier on an operand that is not one float");
  if (absolute2) return (wave, lane) => format2.withSign(read3(wave, lane), negated);
  return (wave, lane) => negate(format2, read3(wave, lane));
}
var DECORATED;
var init_sources = __esm({
  "src/emulator/compile/sources.ts"() {
    "use strict";
    init_fault();
    init_format();
    init_round();
    init_values();
    init_encoding();
    init_operands();
    init_sdwa();
    DECORATED = /^(neg\(|-(?!\d))?(\||abs\()?(sext\()?(.+?)(?:\.([lh]))?[|)]*$/;
  }
});

// src/emulator/compile/dpp.ts
function compileDpp(context) {
  const eight = context.list("dpp8");
  const sourceOf = eight ? (lane) => lane & ~7 | eight[lane & 7] : rowPattern(context);
  if (!sourceOf) return void 0;
  refuseErrata(context);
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
function refuseErrata({ mnemonic, rules, placement }) {
  if (!rules.routesOperands) notModelled(`DPP on ${placement.target.name}`);
  if (/^v_subrev_.*_u/.test(mnemonic) || /^v_.sh.rev/.test(mnemonic) && rules.errata.includes("dpp-on-shifts"))
    notModelled("against the manual, DPP is reported to permute its second source");
  if (mnemonic === "v_pk_fmac_f16" && rules.errata.includes("dpp-on-packed-fmac"))
    notModelled("against the manual, DPP is reported not to work on it");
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
var ROW_CONTROLS, NO_LANE;
var init_dpp = __esm({
  "src/emulator/compile/dpp.ts"() {
    "use strict";
    init_fault();
    ROW_CONTROLS = {
      row_shl: (position, amount) => position + amount,
      row_shr: (position, amount) => position - amount,
      row_ror: (position, amount) => position - amount & 15,
      row_share: (_, amount) => amount,
      row_xmask: (position, amount) => position ^ amount,
      row_mirror: (position) => 15 - position,
      row_half_mirror: (position) => position ^ 7
    };
    NO_LANE = -1;
  }
});

// src/emulator/compile/vector-operands.ts
function takeOperands(context, operation2) {
  const types = operation2.packed ? operation2.sources.map((half) => pairOf(half)) : operation2.sources;
  const { selections, highResult } = takeSelections(context, types, operation2);
  const destination = undecorate(operation2.result ? withHalf(context, context.operand(), operation2.result) : "null");
  const high = highResult || destination.high || !!operation2.writesHigh;
  const maskSlots = takeMaskDestinations(context, operation2);
  const dpp2 = compileDpp(context);
  const picksHalves = highResult || selections.some(({ high: high2 }) => high2);
  if (dpp2 && picksHalves) notModelled("DPP with op_sel is not defined");
  const sources = types.map((type, position) => {
    const isAccumulator = operation2.accumulates && position === types.length - 1;
    const text = isAccumulator ? destination.operand : withHalf(context, context.operand(), type);
    const selection = isAccumulator ? { high } : selections[position];
    const read3 = compileSource(context, text, {
      type,
      position,
      selection,
      route: position === 0 ? dpp2?.route : void 0
    });
    const isOverwritten = operation2.writesEarly?.(context.rules) && overlap(text, destination.operand);
    return isOverwritten || isWrittenByFirstPass(context, text, maskSlots) ? approximately(read3) : read3;
  });
  const result = operation2.packed ? types[0] : operation2.result;
  const write3 = result && compileDestination(context, vectorRegister(destination.operand), result, high);
  return { sources, write: write3, maskSlots, dpp: dpp2 };
}
function withHalf({ rules, placement }, text, { bits }) {
  if (bits !== 16 || rules.halves !== "named" || formOf2(placement.words) !== "short") return text;
  return text.replace(/\bv(\d+)/, (whole, register) => +register < 128 ? whole : `v${+register - 128}.h`);
}
function isWrittenByFirstPass({ placement: { lanes, target } }, text, maskSlots) {
  const { operand } = undecorate(text);
  if (lanes === 32 || !target.waveSizes.includes(32) || maskSlots.length === 0) return false;
  return /^(s\[?\d|vcc|exec)/.test(operand) && maskSlots.includes(scalarSlot(operand));
}
function overlap(...operands) {
  const [a, b] = operands.map((text) => isVector(text) ? [...text.matchAll(/\d+/g)].map(Number) : [NaN]);
  return a[0] <= b[b.length - 1] && b[0] <= a[a.length - 1];
}
function takeMaskDestinations(context, { writesMask }) {
  if (writesMask === "operand") return [scalarSlot(context.operand())];
  if (writesMask === "exec") return context.rules.cmpxWritesMask ? [scalarSlot(context.operand()), EXEC] : [EXEC];
  return [];
}
function takeSelections(context, types, operation2) {
  const { high, highResult } = takeOpSel(context, operation2);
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
    const isPlain2 = selection.highForHigh !== false && !selection.negateHigh;
    if (!type.layout && !isPlain2) notModelled("it has a packed modifier on an operand that is not packed");
    return selection;
  });
  return { selections, highResult };
}
function takeOpSel(context, { sources, result, writesMask }) {
  const { words: words2 } = context.placement;
  if (formOf2(words2) !== "long") return { high: context.list("op_sel") ?? [], highResult: false };
  const taken = context.takeOpSel();
  const bits = result && writesMask ? 0 : taken;
  const isHonoured = context.rules.halves === "named" || context.rules.halves === "kept" && !isPromoted(words2);
  const isStray = (bits & 7) >> sources.length !== 0 || bits >= 8 && !result;
  if (bits && (!isHonoured || isStray)) notModelled("the emulator does not know what op_sel does here");
  return { high: [bits & 1, bits >> 1 & 1, bits >> 2 & 1], highResult: bits >= 8 };
}
var init_vector_operands = __esm({
  "src/emulator/compile/vector-operands.ts"() {
    "use strict";
    init_fault();
    init_registers3();
    init_dpp();
    init_encoding();
    init_operands();
    init_results();
    init_sources();
    init_types();
  }
});

// src/emulator/compile/vector.ts
function compileLaneOperation(context, operation2) {
  const { evaluate, commit } = stage(context, operation2);
  return (wave) => {
    evaluate(wave);
    commit(wave);
  };
}
function stage(context, operation2) {
  const { sources, write: write3, maskSlots, dpp: dpp2 } = takeOperands(context, operation2);
  const evaluate = bind2(context, operation2, sources);
  const values = (operation2.result?.bits ?? 0) > 32 ? [] : new Int32Array(64);
  const approximate = new Uint8Array(64);
  const bits = new Uint8Array(64);
  const laneOf = laneMaker(context, operation2);
  let lanes = [];
  return {
    evaluate(wave) {
      const lane = laneOf(wave);
      lanes = dpp2 ? dpp2.lanes(wave) : wave.activeLanes();
      for (const index of lanes) {
        lane.index = index;
        lane.approximate = wave.approximate = false;
        values[index] = evaluate(wave, lane);
        approximate[index] = wave.approximate || lane.approximate ? 1 : 0;
        bits[index] = lane.bit ? 1 : 0;
      }
    },
    commit(wave) {
      for (const slot of maskSlots) writeMask(wave, slot, lanes, bits, approximate, !!write3);
      if (!write3) return;
      for (const index of lanes) {
        wave.approximate = approximate[index] === 1;
        write3(wave, index, values[index]);
      }
    }
  };
}
function laneMaker({ rules, text }, { flushes }) {
  const clamps = / clamp\b/.test(text);
  return ({ modes: waveModes }) => {
    const modes = flushes ? { ...waveModes, denorm32: 0 } : waveModes;
    return { modes, waveModes, rules, clamps, index: 0, bit: false, approximate: false };
  };
}
function onScalars(operation2, high = false) {
  return (context) => {
    const destination = operation2.result ? context.operand() : "src_scc";
    const slot = scalarSlot(destination);
    const sources = operation2.sources.map((type, position) => {
      const isAccumulator = operation2.accumulates && position === operation2.sources.length - 1;
      return compileSource(context, isAccumulator ? destination : context.operand(), {
        type,
        position,
        selection: { high }
      });
    });
    const laneOf = laneMaker(context, operation2);
    const evaluate = bind2(context, operation2, sources);
    return (wave) => {
      const lane = laneOf(wave);
      const value = evaluate(wave, lane);
      wave.approximate ||= lane.approximate;
      wave.setScalar(slot, Number(value));
    };
  };
}
function writeMask(wave, slot, lanes, bits, approximate, isCarry) {
  for (let half = 0; half < wave.lanes / 32; half++) {
    let [taking, ones2, doubts] = [0, 0, 0];
    for (const lane of lanes) {
      if (lane >> 5 !== half) continue;
      taking |= 1 << lane;
      ones2 |= bits[lane] << lane;
      doubts |= approximate[lane] << lane;
    }
    wave.setScalar(slot + half, ones2, isCarry ? doubts | wave.scalars[EXEC + half] & ~taking : doubts);
  }
}
function bind2(context, operation2, [a, b, c]) {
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
  const corners = [...operation2.corners ?? [], ...context.rules.measured.includes("nans") ? [] : [NAN_RESULT]];
  const finish2 = compileOutputModifiers(context, operation2);
  const whole = (...values) => {
    const result = plain(...values);
    const lane = values.pop();
    const seen = { sources: values, result };
    lane.approximate ||= corners.some((isIn) => isIn(seen, operation2, lane));
    return finish2 ? finish2(result, lane) : result;
  };
  const compute = finish2 || corners.length > 0 ? whole : plain;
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
var init_vector = __esm({
  "src/emulator/compile/vector.ts"() {
    "use strict";
    init_registers3();
    init_corners();
    init_operands();
    init_results();
    init_sources();
    init_vector_operands();
  }
});

// src/emulator/machine/memory.ts
function toBlock({ address, bytes, approximate }) {
  const view2 = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return { address, bytes, approximate, view: view2, end: address + bytes.byteLength, storedFrom: 2 ** 30, storedTo: 0 };
}
function read(view2, at, size) {
  if (size === 4) return view2.getUint32(at, true);
  return size === 2 ? view2.getUint16(at, true) : view2.getUint8(at);
}
function write(view2, at, size, word) {
  const changes = (read(view2, at, size) ^ word) << 32 - 8 * size !== 0;
  if (size === 4) view2.setInt32(at, word, true);
  else if (size === 2) view2.setInt16(at, word, true);
  else view2.setInt8(at, word);
  return changes;
}
var JUNK, OUT_OF_RANGE, NO_BLOCK, LARGEST_LDS_GRANULE, WorkgroupMemory;
var init_memory = __esm({
  "src/emulator/machine/memory.ts"() {
    "use strict";
    init_fault();
    JUNK = 3134243038;
    OUT_OF_RANGE = Infinity;
    NO_BLOCK = toBlock({ address: 0, bytes: new Uint8Array(), approximate: new Uint8Array() });
    LARGEST_LDS_GRANULE = 1024;
    WorkgroupMemory = class {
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
        return read(block.view, at, size);
      }
      store(space, address, size, word, doubt) {
        const block = this.find(space, address, size);
        if (!block) return;
        const at = address - block.address >>> 0;
        if (at < block.storedFrom) block.storedFrom = at;
        if (at + size > block.storedTo) block.storedTo = at + size;
        if (write(block.view, at, size, word)) this.changes++;
        if (doubt.approximate || this.steered) block.approximate.fill(1, at >>> 2, (at + size - 1 >>> 2) + 1);
        else if (size === 4 && (at & 3) === 0) block.approximate[at >>> 2] = 0;
      }
      /** Marks some bytes as approximate, where a store may have gone. Those that are not in memory are ignored. */
      doubt(space, address, size) {
        for (const block of space === "lds" ? [this.lds] : this.blocks) {
          const [from, to] = [Math.max(address, block.address), Math.min(address + size, block.end)];
          if (from < to) block.approximate.fill(1, from - block.address >>> 2, to - block.address + 3 >>> 2);
        }
      }
      /** False only if this workgroup has certainly not stored to that word of global memory. */
      wasStored(address) {
        return this.blocks.some(
          (block) => address + 4 > block.address + block.storedFrom && address < block.address + block.storedTo && block.storedTo > 0
        );
      }
      /** Call before an access that rests on a guess: a GPU may well not fault on it. */
      requireMapped(space, address, size) {
        if (space === "global" && address !== OUT_OF_RANGE && !this.holding(address, size))
          notModelled(`it may reach address 0x${address.toString(16)}, which is outside the kernel's buffers`);
      }
      holding(address, size) {
        return this.blocks.find((block) => address >= block.address && address + size <= block.end);
      }
      find(space, address, size) {
        if (address === OUT_OF_RANGE) return void 0;
        if (space === "lds") return this.findInLds(address, size);
        if (address >= this.latest.address && address + size <= this.latest.end) return this.latest;
        return this.latest = this.search(address, size);
      }
      search(address, size) {
        const found = this.holding(address, size);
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
  }
});

// src/emulator/machine/pending-loads.ts
function usedEarly(slot) {
  return notModelled(`${slotName(slot)} is used before a wait covers its load, so a GPU gives it no defined value`);
}
var Queue, PendingLoads;
var init_pending_loads = __esm({
  "src/emulator/machine/pending-loads.ts"() {
    "use strict";
    init_fault();
    init_registers3();
    Queue = { vector: 0, lds: 1, scalar: 2 };
    PendingLoads = class {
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
  }
});

// src/emulator/compile/access.ts
function words(count2) {
  return { count: count2, size: 4, type: U32 };
}
function part(name, half) {
  const type = { u8: U8, i8: I8, u16: U16, i16: I16 }[name];
  return { count: 1, size: type.bits === 8 ? 1 : 2, type, half };
}
function alignedDown(addresses, element, alignment) {
  const excess2 = addresses[0] & alignment - 1;
  return excess2 ? addresses[element] - excess2 : void 0;
}
function consecutive({ count: count2, size }, start) {
  return {
    space: "global",
    locate(wave, lane, addresses) {
      const address = start(wave, lane);
      for (let element = 0; element < count2; element++) addresses[element] = address + 4 * element;
      return 0;
    },
    elsewhere: (addresses, element) => alignedDown(addresses, element, size)
  };
}
function takeCachePolicy(context) {
  for (const name of ["glc", "slc", "dlc", "sc0", "sc1", "nt", "scope", "th"]) context.flag(name);
}
function queueOf(space) {
  return space === "lds" ? Queue.lds : Queue.vector;
}
function countStore(wave, space) {
  if (space === "lds" || wave.setup.target.counters === "combined") wave.loads.issue(queueOf(space));
}
function locateLane(wave, lane, addressing, addresses, size) {
  wave.approximate = false;
  let doubts = addressing.locate(wave, lane, addresses);
  for (let element = 0; element < addresses.length; element++) {
    if (wave.approximate || doubts >> element & 1)
      wave.memory.requireMapped(addressing.space, addresses[element], size);
    if (addressing.elsewhere?.(addresses, element) !== void 0) doubts |= 1 << element;
  }
  return doubts;
}
function locateWrite(wave, lane, addressing, addresses, { size, strays }) {
  const doubts = locateLane(wave, lane, addressing, addresses, size);
  wave.steer();
  if (doubts)
    strays.push(...[...addresses.keys()].flatMap((element) => addressing.elsewhere?.(addresses, element) ?? []));
  return doubts;
}
function load(first, { count: count2, size, type, half }, addressing) {
  const { space } = addressing;
  const shift = half === "high" ? 16 : 0;
  const field = half ? 65535 << shift : -1;
  const addresses = new Float64Array(count2);
  return (wave) => {
    if (half && wave.setup.rules.halves === "cleared")
      notModelled("with ECC memory it clears the register's other half");
    for (const lane of wave.activeLanes()) {
      const doubts = locateLane(wave, lane, addressing, addresses, size);
      const approximateAddress = wave.approximate;
      for (let element = 0; element < count2; element++) {
        wave.approximate = approximateAddress || (doubts >> element & 1) === 1;
        const value = type.wrap(wave.memory.load(space, addresses[element], size, wave));
        wave.deliver(first + element, lane, value << shift, field);
      }
    }
    wave.loads.issue(queueOf(space), vectorSlot(first), count2);
  };
}
function storeLanes(wave, space, each2) {
  const { memory: memory3 } = wave;
  let [length, highest, mayOverlap] = [0, 0, false];
  const put = (address, size, word, approximate) => {
    if (address === OUT_OF_RANGE) return;
    wave.approximate = approximate;
    memory3.store(space, address, size, word, wave);
    mayOverlap ||= address < highest;
    highest = address + size;
    puts[length++] = address;
    puts[length++] = size;
    puts[length++] = word;
    puts[length++] = Number(approximate);
  };
  for (const lane of wave.activeLanes()) each2(lane, put);
  for (let at = 0; mayOverlap && at < length; at += 4) {
    const [address, size] = [puts[at], puts[at + 1]];
    const wasReplaced = (memory3.load(space, address, size, wave) ^ puts[at + 2]) << 32 - 8 * size !== 0;
    if (wasReplaced || puts[at + 3]) memory3.doubt(space, address, size);
  }
  countStore(wave, space);
}
function store(registers, { count: count2, size, half }, addressing) {
  const shift = half === "high" ? 16 : 0;
  const addresses = new Float64Array(count2);
  return (wave) => {
    const write3 = { size, strays: [] };
    storeLanes(wave, addressing.space, (lane, put) => {
      const doubts = locateWrite(wave, lane, addressing, addresses, write3);
      for (let element = 0; element < count2; element++) {
        wave.approximate = (doubts >> element & 1) === 1;
        const word = wave.vector(registers[element], lane) >>> shift;
        put(addresses[element], size, word, wave.approximate);
      }
    });
    for (const stray of write3.strays) wave.memory.doubt(addressing.space, stray, size);
  };
}
function registerRange(first, count2) {
  return Array.from({ length: count2 }, (_, index) => first + index);
}
function atomic({ count: count2, update, data, returns }, addressing) {
  const { space } = addressing;
  const takeTurn2 = (wave, lane, strays) => {
    const addresses = new Float64Array(count2);
    const doubts = locateWrite(wave, lane, addressing, addresses, { size: 4, strays });
    if (addresses[0] % (4 * count2) > 0) notModelled("its address is not a multiple of its size");
    wave.approximate ||= doubts !== 0;
    const old = joinWords(count2, (word) => wave.memory.load(space, addresses[word], 4, wave));
    const approximateOld = wave.approximate;
    const operands = data.map((register) => joinWords(count2, (word) => wave.vector(register + word, lane)));
    const value = BigInt.asUintN(32 * count2, update.apply(old, operands[0], operands.at(1) ?? 0n, wave.modes));
    if (update.isOpen?.([old, value, ...operands], wave, space)) wave.approximate = true;
    for (let word = 0; word < count2; word++) wave.memory.store(space, addresses[word], 4, wordOf(value, word), wave);
    return { lane, addresses, operands, old, changed: value !== old || wave.approximate, approximateOld };
  };
  return (wave) => {
    const strays = [];
    const turns = wave.activeLanes().map((lane) => takeTurn2(wave, lane, strays));
    for (const rivals of contested(turns)) {
      for (const turn of rivals) turn.approximateOld = true;
      const isAlike = rivals.every(({ operands }) => operands.every((value, at) => value === rivals[0].operands[at]));
      const values = rivals.flatMap(({ old, operands }) => [old, ...operands]);
      if (!isAlike && !update.commutes?.(values)) strays.push(...rivals[0].addresses);
    }
    for (const stray of strays) wave.memory.doubt(space, stray, 4);
    if (returns === void 0) return countStore(wave, space);
    for (const { lane, old, approximateOld } of turns) {
      wave.approximate = approximateOld;
      for (let word = 0; word < count2; word++) wave.deliver(returns + word, lane, wordOf(old, word));
    }
    wave.loads.issue(queueOf(space), vectorSlot(returns), count2);
  };
}
function contested(turns) {
  const byAddress = /* @__PURE__ */ new Map();
  for (const turn of turns) byAddress.set(turn.addresses[0], [...byAddress.get(turn.addresses[0]) ?? [], turn]);
  byAddress.delete(OUT_OF_RANGE);
  return [...byAddress.values()].filter((rivals) => rivals.length > 1 && rivals.some(({ changed }) => changed));
}
var puts;
var init_access = __esm({
  "src/emulator/compile/access.ts"() {
    "use strict";
    init_fault();
    init_memory();
    init_pending_loads();
    init_registers3();
    init_operands();
    init_types();
    puts = new Float64Array(4 * 64 * 16);
  }
});

// src/emulator/instructions/table.ts
function each(items, build) {
  return Object.fromEntries(items.flatMap((item) => Object.entries(build(item))));
}
function spell2(pattern, stems) {
  return stems.replace(/\S+/g, (stem) => pattern.replace("*", stem));
}
var init_table = __esm({
  "src/emulator/instructions/table.ts"() {
    "use strict";
  }
});

// src/emulator/instructions/memory/atomics.ts
function floatUpdates(format2) {
  const hasSpecial = (values) => values.map((value) => format2.fromBigInt(value)).some((bits) => isNan(format2, bits) || isDenormal(format2, bits));
  const isUnmeasured = (values, { setup, modes }, space) => {
    const isMeasured = space === "lds" && format2 === F32_FORMAT && setup.rules.measured.includes("lds-floats");
    return hasSpecial(values) && !(isMeasured && modes.denorm32 !== KEEP_INPUTS);
  };
  const floatExtreme = (which) => ({
    apply: (old, data, _, modes) => BigInt(extreme(which, format2, { ...modes, ieee: 1 }, format2.fromBigInt(data), format2.fromBigInt(old))),
    commutes: (values) => !hasSpecial(values),
    isOpen: isUnmeasured
  });
  return {
    fmin: floatExtreme("min"),
    fmax: floatExtreme("max"),
    fcmpswap: {
      apply(old, data, expected, modes) {
        const [found, wanted] = [old, expected].map((value) => valueOf(format2, modes, format2.fromBigInt(value)));
        return found === wanted ? data : old;
      },
      isOpen: isUnmeasured
    },
    fadd: {
      apply(old, data, _, given) {
        const modes = { ...given, ieee: 1, round32: Direction.nearestEven };
        const operands = [old, data].map((value) => format2.fromBigInt(value));
        return BigInt(calculate(format2, modes, operands, (a, b) => add(format2, modes, a, b)));
      },
      isOpen([old, value, data]) {
        const sum2 = format2.decode(format2.fromBigInt(old)) + format2.decode(format2.fromBigInt(data));
        return hasSpecial([old, value, data]) || flush(format2, sum2) !== sum2;
      }
    }
  };
}
function updatesOf(bits) {
  const signed2 = big(bits, true);
  return {
    swap: ordered((_, data) => data),
    add: commuting((old, data) => old + data),
    sub: commuting((old, data) => old - data),
    rsub: ordered((old, data) => data - old),
    csub: commuting((old, data) => old < data ? 0n : old - data),
    inc: ordered((old, data) => old >= data ? 0n : old + 1n),
    dec: ordered((old, data) => old === 0n || old > data ? data : old - 1n),
    and: commuting((old, data) => old & data),
    or: commuting((old, data) => old | data),
    xor: commuting((old, data) => old ^ data),
    mskor: ordered((old, mask, data) => old & ~mask | data),
    wrap: ordered((old, data, second) => old >= data ? old - data : old + second),
    umin: commuting((old, data) => data < old ? data : old),
    umax: commuting((old, data) => data > old ? data : old),
    smin: commuting((old, data) => signed2.wrap(data) < signed2.wrap(old) ? data : old),
    smax: commuting((old, data) => signed2.wrap(data) > signed2.wrap(old) ? data : old),
    cmpswap: ordered((old, data, expected) => old === expected ? data : old),
    ...floatUpdates(bits === 32 ? F32_FORMAT : F64_FORMAT)
  };
}
var ordered, commuting;
var init_atomics = __esm({
  "src/emulator/instructions/memory/atomics.ts"() {
    "use strict";
    init_types();
    init_format();
    init_fused();
    init_round();
    init_values();
    ordered = (apply) => ({ apply });
    commuting = (apply) => ({ apply, commutes: () => true });
  }
});

// src/emulator/instructions/memory/global.ts
function flatAddressing(context, address, shape) {
  const register = vectorRegister(address);
  const scalar3 = context.operandsLeft ? context.operand() : "off";
  const base = scalar3 === "off" ? (wave, lane) => wave.vector(register + 1, lane) * 2 ** 32 : scalarAddress(scalar3);
  const offset = context.integer("offset") ?? 0;
  if (offset && context.mnemonic.startsWith("flat_") && context.rules.errata.includes("flat-offset"))
    notModelled("this GPU may ignore a flat instruction's offset");
  return consecutive(shape, (wave, lane) => base(wave, lane) + wave.vector(register, lane) + offset);
}
function byLane(context) {
  const base = scalarAddress(context.operand());
  const offset = context.integer("offset") ?? 0;
  takeCachePolicy(context);
  return consecutive(words(1), (wave, lane) => base(wave, lane) + offset + 4 * lane);
}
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
    const returning = context.flag("glc") || context.flag("sc0") || /RETURN/.test(context.modifier("th") ?? "");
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
    const later = isDropped ? [] : ATOMICS[name].split(" ").map((stem) => `${stem}${bits}`);
    const stems = [bits === 64 ? `${name}_x2` : name, ...later].join(" ");
    return {
      [spell2(`${kind.prefix}_atomic_*`, stems)]: modify(kind, bits / 32, updates[name], name.endsWith("cmpswap"))
    };
  });
}
function memoryInstructions(kind) {
  const { csub, fadd } = updatesOf(32);
  return {
    ...each(Object.entries(LOADS), ([stems, shape]) => ({
      [spell2(`${kind.prefix}_load_*`, stems)]: loadFrom(kind, shape)
    })),
    ...each(Object.entries(STORES), ([stems, shape]) => ({
      [spell2(`${kind.prefix}_store_*`, stems)]: storeTo(kind, shape)
    })),
    ...each([32, 64], (bits) => atomicsOf(kind, bits)),
    [`${kind.prefix}_atomic_add_f32`]: modify(kind, 1, fadd),
    ...kind.prefix !== "flat" && {
      [spell2(`${kind.prefix}_atomic_*`, "csub csub_u32 sub_clamp_u32")]: modify(kind, 1, csub)
    }
  };
}
var WHOLE_WORDS, LOADS, STORES, ATOMICS, takeFlatOperands, GLOBAL_MEMORY;
var init_global = __esm({
  "src/emulator/instructions/memory/global.ts"() {
    "use strict";
    init_architectures2();
    init_access();
    init_operands();
    init_fault();
    init_table();
    init_atomics();
    WHOLE_WORDS = {
      "dword b32": words(1),
      "dwordx2 b64": words(2),
      "dwordx3 b96": words(3),
      "dwordx4 b128": words(4)
    };
    LOADS = {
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
    STORES = {
      ...WHOLE_WORDS,
      "byte b8": part("u8"),
      "short b16": part("u16"),
      "byte_d16_hi d16_hi_b8": part("u8", "high"),
      "short_d16_hi d16_hi_b16": part("u16", "high")
    };
    ATOMICS = {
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
      fmin: "min_f min_num_f",
      fmax: "max_f max_num_f"
    };
    takeFlatOperands = (context, shape, use) => {
      takeCachePolicy(context);
      const first = context.operand();
      const [data, address] = use === "load" ? [first, context.operand()] : [context.operand(), first];
      return [vectorRegister(data), flatAddressing(context, address, shape)];
    };
    GLOBAL_MEMORY = {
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
  }
});

// src/emulator/instructions/memory/lds.ts
function inLds(context, base, offsets, valueBytes) {
  const alignment = valueBytes === 12 ? 16 : valueBytes;
  const mustAlign = valueBytes > 4 && context.rules.errata.includes("lds-misaligned");
  return {
    space: "lds",
    locate(wave, lane, addresses) {
      const address = base(wave, lane);
      let inRange = 0;
      for (let element = 0; element < offsets.length; element++) {
        addresses[element] = address + offsets[element] >>> 0;
        if (addresses[element] < wave.setup.ldsBytes) inRange++;
      }
      if (mustAlign) aligned(addresses[0], alignment);
      return inRange % offsets.length ? -1 : 0;
    },
    elsewhere: (addresses, element) => addresses[element] >= ADDRESS_SPACE ? addresses[element] % ADDRESS_SPACE : alignedDown(addresses, element, alignment)
  };
}
function twoAddresses(stride) {
  return (context, { count: count2 }) => {
    const valueBytes = 2 * count2;
    const offsets = ["offset0", "offset1"].flatMap(
      (name) => wordOffsets((context.integer(name) ?? 0) * stride * valueBytes, count2 / 2)
    );
    return inLds(context, readWord(context.operand()), offsets, valueBytes);
  };
}
function aligned(address, alignment) {
  return address % alignment ? notModelled(`LDS address ${address} is not a multiple of ${alignment}`) : address;
}
function read2(shape, address = oneAddress) {
  return (context) => load(vectorRegister(context.operand()), shape, address(context, shape));
}
function takeData(context, { count: count2 }) {
  const operands = context.operandsLeft;
  return Array.from(
    { length: operands },
    () => registerRange(vectorRegister(context.operand()), count2 / operands)
  ).flat();
}
function write2(shape, address = oneAddress) {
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
    return (wave) => {
      const turns = wave.activeLanes().map((lane) => {
        const addresses = new Float64Array(shape.count);
        wave.approximate = false;
        const straddles = addressing.locate(wave, lane, addresses);
        if (straddles || addresses.some((_, element) => addressing.elsewhere?.(addresses, element) !== void 0))
          notModelled("its address is misaligned, or partly out of range");
        wave.steer();
        return { lane, addresses: [...addresses], approximateAddress: wave.approximate };
      });
      const all = turns.flatMap(({ addresses }) => addresses);
      const shared = new Set(all.filter((at, index) => all.indexOf(at) !== index));
      for (const { lane, addresses, approximateAddress } of turns) {
        wave.approximate = approximateAddress || addresses.some((at) => shared.has(at));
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
  const comparingFirst = (update) => ({
    ...update,
    apply: (old, expected, data, modes) => update.apply(old, data, expected, modes)
  });
  const named3 = {
    ...Object.fromEntries(["add", "sub", "rsub", "inc", "dec"].map((name) => [`${name}_u`, updates[name]])),
    ...Object.fromEntries(["and", "or", "xor", "mskor"].map((name) => [`${name}_b`, updates[name]])),
    min_u: updates.umin,
    max_u: updates.umax,
    min_i: updates.smin,
    max_i: updates.smax,
    "min_f min_num_f": updates.fmin,
    "max_f max_num_f": updates.fmax,
    cmpst_b: comparingFirst(updates.cmpswap),
    cmpst_f: comparingFirst(updates.fcmpswap),
    cmpstore_b: updates.cmpswap,
    cmpstore_f: updates.fcmpswap,
    ...bits === 32 && { add_f: updates.fadd }
  };
  return {
    ...each(Object.entries(named3), ([stems, update]) => ({
      [spell2(`ds_*${bits}`, stems)]: modify2(size, update, false),
      [spell2(`ds_*${bits}`, stems.replace(/_[biuf]\b/g, "_rtn$&"))]: modify2(size, update, true)
    })),
    [spell2(`ds_*_rtn_b${bits}`, "wrxchg storexchg")]: modify2(size, updates.swap, true),
    ...each([1, 64], (stride) => {
      const [before, after] = stride === 1 ? ["2", "_2addr"] : ["2st64", "_2addr_stride64"];
      const form = [words(2 * size), twoAddresses(stride)];
      return {
        [spell2(`ds_*_b${bits}`, `read${before} load${after}`)]: read2(...form),
        [spell2(`ds_*_b${bits}`, `write${before} store${after}`)]: write2(...form),
        [spell2(`ds_*_rtn_b${bits}`, `wrxchg${before} storexchg${after}`)]: exchangeTwo(...form)
      };
    })
  };
}
var ADDRESS_SPACE, wordOffsets, oneAddress, byLane2, reads, writes, LDS;
var init_lds = __esm({
  "src/emulator/instructions/memory/lds.ts"() {
    "use strict";
    init_architectures2();
    init_access();
    init_operands();
    init_fault();
    init_pending_loads();
    init_registers3();
    init_table();
    init_atomics();
    ADDRESS_SPACE = 65536;
    wordOffsets = (first, count2) => registerRange(0, count2).map((word) => first + 4 * word);
    oneAddress = (context, { count: count2, size }) => inLds(context, readWord(context.operand()), wordOffsets(context.integer("offset") ?? 0, count2), count2 * size);
    byLane2 = (context) => inLds(context, (wave, lane) => (wave.scalar(M0) & 65535) + 4 * lane, [context.integer("offset") ?? 0], 4);
    reads = (suffix) => spell2(`ds_*_${suffix}`, "read load");
    writes = (suffix) => spell2(`ds_*_${suffix}`, "write store");
    LDS = {
      title: "LDS",
      file: "instructions/memory/lds.ts",
      on: GFX9_TO_GFX12,
      instructions: {
        ...each([1, 2, 3, 4], (size) => ({
          [reads(`b${32 * size}`)]: read2(words(size)),
          [writes(`b${32 * size}`)]: write2(words(size))
        })),
        ...each(["u8", "i8", "u16", "i16"], (name) => ({ [reads(name)]: read2(part(name)) })),
        ...each(["u8", "i8", "u16"], (name) => ({
          [reads(`${name}_d16`)]: read2(part(name, "low")),
          [reads(`${name}_d16_hi`)]: read2(part(name, "high"))
        })),
        ...each([8, 16], (bits) => ({
          [writes(`b${bits}`)]: write2(part(`u${bits}`)),
          [writes(`b${bits}_d16_hi`)]: write2(part(`u${bits}`, "high"))
        })),
        [reads("addtid_b32")]: read2(words(1), byLane2),
        [writes("addtid_b32")]: write2(words(1), byLane2),
        ...each([32, 64], ofEachWidth),
        ds_wrap_rtn_b32: modify2(1, updatesOf(32).wrap, true),
        ds_sub_clamp_u32: modify2(1, updatesOf(32).csub, false),
        ds_sub_clamp_rtn_u32: modify2(1, updatesOf(32).csub, true),
        ds_append: count(1),
        ds_consume: count(-1)
      }
    };
  }
});

// src/emulator/compile/scalar.ts
function scalar2(result, sources, compute, scc, isSccOpen) {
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
      if (isSccOpen?.(x, y)) wave.approximate = true;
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
    if (slot === EXEC && saves === "old") notModelled("it writes EXEC twice");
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
var U322, I322, nonZero, outOfRange;
var init_scalar = __esm({
  "src/emulator/compile/scalar.ts"() {
    "use strict";
    init_fault();
    init_registers3();
    init_operands();
    init_types();
    U322 = big(32, false);
    I322 = big(32, true);
    nonZero = (_, stored) => stored !== 0n;
    outOfRange = (exact, stored) => exact !== stored;
  }
});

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
function fieldsOf(word, bits, signed2 = false) {
  return Array.from({ length: 32 / bits }, (_, index) => {
    const atTop = word << 32 - bits * (index + 1);
    return signed2 ? atTop >> 32 - bits : atTop >>> 32 - bits;
  });
}
var init_bits = __esm({
  "src/emulator/instructions/bits.ts"() {
    "use strict";
  }
});

// src/emulator/instructions/scalar/alu.ts
function regroup(value, bits, group, rewrite) {
  return BigInt(`0b${digitsOf(value, bits).replace(group, rewrite)}`);
}
function bitField(type) {
  const extract = (a, field) => {
    const width = Number(field >> 16n & 127n);
    return big(width, type.signed).wrap(a >> (field & BigInt(type.bits - 1)));
  };
  return scalar2(type, [type, U322], extract, nonZero);
}
function ofEachWidth2(type) {
  const { bits } = type;
  const signed2 = big(bits, true);
  const place = (index) => index & BigInt(bits - 1);
  const anyOfFour = (digits) => digits.includes("1") ? "1" : "0";
  return {
    ...each(Object.entries(LOGIC), ([stems, combine]) => ({
      [spell2(`s_*_b${bits}`, stems)]: scalar2(type, [type, type], combine, nonZero)
    })),
    ...each(Object.entries(EXEC_LOGIC), ([stems, combine]) => ({
      [spell2(`s_*_saveexec_b${bits}`, stems)]: updateExec(type, combine, "old")
    })),
    ...each(["andn1 and_not0", "andn2 and_not1"], (stems) => ({
      [spell2(`s_*_wrexec_b${bits}`, stems)]: updateExec(type, EXEC_LOGIC[stems], "new")
    })),
    [`s_mov_b${bits}`]: move(type),
    [`s_cmov_b${bits}`]: scalar2(type, [type, "destination", "scc"], (a, old, scc) => scc ? a : old),
    [`s_cselect_b${bits}`]: scalar2(type, [type, type, "scc"], (a, b, scc) => scc ? a : b),
    [`s_movrels_b${bits}`]: moveRelative(bits / 32, (m0) => [m0, 0]),
    [`s_movreld_b${bits}`]: moveRelative(bits / 32, (m0) => [0, m0]),
    [`s_not_b${bits}`]: scalar2(type, [type], (a) => ~a, nonZero),
    [`s_lshl_b${bits}`]: scalar2(type, [type, U322], (a, b) => a << place(b), nonZero),
    [`s_lshr_b${bits}`]: scalar2(type, [type, U322], (a, b) => a >> place(b), nonZero),
    [`s_ashr_i${bits}`]: scalar2(type, [signed2, U322], (a, b) => a >> place(b), nonZero),
    [`s_bfm_b${bits}`]: scalar2(type, [U322, U322], (a, b) => (1n << place(a)) - 1n << place(b)),
    [`s_bfe_u${bits}`]: bitField(type),
    [`s_bfe_i${bits}`]: bitField(signed2),
    [`s_brev_b${bits}`]: scalar2(type, [type], (a) => reverseBits(a, bits)),
    [`s_bcnt0_i32_b${bits}`]: scalar2(U322, [type], (a) => ones(~a, bits), nonZero),
    [`s_bcnt1_i32_b${bits}`]: scalar2(U322, [type], (a) => ones(a, bits), nonZero),
    [`s_ff0_i32_b${bits}`]: scalar2(U322, [type], (a) => trailingZeros(~a, bits)),
    [`s_ff1_i32_b${bits} s_ctz_i32_b${bits}`]: scalar2(U322, [type], (a) => trailingZeros(a, bits)),
    [`s_flbit_i32_b${bits} s_clz_i32_u${bits}`]: scalar2(U322, [type], (a) => leadingZeros(a, bits)),
    [`s_bitset0_b${bits}`]: scalar2(type, [U322, "destination"], (a, old) => old & ~(1n << place(a))),
    [`s_bitset1_b${bits}`]: scalar2(type, [U322, "destination"], (a, old) => old | 1n << place(a)),
    [`s_bitcmp0_b${bits}`]: scalar2(void 0, [type, U322], (a, b) => ~a >> place(b) & 1n, nonZero),
    [`s_bitcmp1_b${bits}`]: scalar2(void 0, [type, U322], (a, b) => a >> place(b) & 1n, nonZero),
    [`s_quadmask_b${bits}`]: scalar2(type, [type], (a) => regroup(a, bits, /..../g, anyOfFour), nonZero),
    [`s_wqm_b${bits}`]: scalar2(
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
    [renamed("add")]: scalar2(type, [type, type], (a, b) => a + b, outOfRange),
    [renamed("sub")]: scalar2(type, [type, type], (a, b) => a - b, outOfRange),
    [`s_mul_hi_${suffix}`]: scalar2(type, [type, type], (a, b) => a * b >> 32n),
    [`s_min_${suffix}`]: scalar2(
      type,
      [type, type],
      (a, b) => a < b ? a : b,
      (_, __, a, b) => a < b
    ),
    [`s_max_${suffix}`]: scalar2(
      type,
      [type, type],
      (a, b) => a > b ? a : b,
      (_, __, a, b) => a >= b,
      // The manuals differ on a tie.
      (a, b) => a === b
    ),
    ...each(Object.entries(COMPARISONS), ([name, holds]) => ({
      [`s_cmp_${name}_${suffix}`]: scalar2(void 0, [type, type], holds, nonZero),
      [`s_cmpk_${name}_${suffix}`]: scalar2(void 0, [type, immediate], holds, nonZero)
    }))
  };
}
var LOGIC, EXEC_LOGIC, COMPARISONS, absolute, ones, pack, SCALAR_ALU;
var init_alu = __esm({
  "src/emulator/instructions/scalar/alu.ts"() {
    "use strict";
    init_architectures2();
    init_scalar();
    init_types();
    init_bits();
    init_table();
    LOGIC = {
      and: (a, b) => a & b,
      or: (a, b) => a | b,
      xor: (a, b) => a ^ b,
      nand: (a, b) => ~(a & b),
      nor: (a, b) => ~(a | b),
      xnor: (a, b) => ~(a ^ b),
      "andn2 and_not1": (a, b) => a & ~b,
      "orn2 or_not1": (a, b) => a | ~b
    };
    EXEC_LOGIC = {
      ...LOGIC,
      "andn1 and_not0": (a, b) => ~a & b,
      "orn1 or_not0": (a, b) => ~a | b
    };
    COMPARISONS = {
      eq: (a, b) => a === b,
      lg: (a, b) => a !== b,
      gt: (a, b) => a > b,
      ge: (a, b) => a >= b,
      lt: (a, b) => a < b,
      le: (a, b) => a <= b
    };
    absolute = (value) => value < 0n ? -value : value;
    ones = (value, bits) => digitsOf(value, bits).replaceAll("0", "").length;
    pack = (low, high) => low & 0xffffn | high << 16n;
    SCALAR_ALU = {
      title: "Scalar ALU",
      file: "instructions/scalar/alu.ts",
      on: GFX9_TO_GFX12,
      instructions: {
        ...each([U322, U64], ofEachWidth2),
        ...each([U322, I322], ofEachSign),
        ...each([1n, 2n, 3n, 4n], (shift) => ({
          [`s_lshl${shift}_add_u32`]: scalar2(U322, [U322, U322], (a, b) => (a << shift) + b, outOfRange)
        })),
        "s_addc_u32 s_add_co_ci_u32": scalar2(U322, [U322, U322, "scc"], (a, b, carry) => a + b + carry, outOfRange),
        "s_subb_u32 s_sub_co_ci_u32": scalar2(U322, [U322, U322, "scc"], (a, b, borrow) => a - b - borrow, outOfRange),
        s_mul_i32: scalar2(I322, [I322, I322], (a, b) => a * b),
        s_add_nc_u64: scalar2(U64, [U64, U64], (a, b) => a + b),
        s_sub_nc_u64: scalar2(U64, [U64, U64], (a, b) => a - b),
        s_mul_u64: scalar2(U64, [U64, U64], (a, b) => a * b),
        s_abs_i32: scalar2(I322, [I322], absolute, nonZero),
        s_absdiff_i32: scalar2(I322, [I322, I322], (a, b) => absolute(I322.wrap(a - b)), nonZero),
        s_movk_i32: scalar2(I322, ["signed16"], (a) => a),
        s_cmovk_i32: scalar2(I322, ["signed16", "destination", "scc"], (a, old, scc) => scc ? a : old),
        "s_addk_i32 s_addk_co_i32": scalar2(I322, ["destination", "signed16"], (a, b) => a + b, outOfRange),
        s_mulk_i32: scalar2(I322, ["destination", "signed16"], (a, b) => a * b),
        s_cmp_eq_u64: scalar2(void 0, [U64, U64], COMPARISONS.eq, nonZero),
        s_cmp_lg_u64: scalar2(void 0, [U64, U64], COMPARISONS.lg, nonZero),
        s_sext_i32_i8: scalar2(I322, [U322], (a) => BigInt.asIntN(8, a)),
        s_sext_i32_i16: scalar2(I322, [U322], (a) => BigInt.asIntN(16, a)),
        "s_flbit_i32 s_cls_i32": scalar2(I322, [I322], (a) => leadingSigns(a, 32)),
        "s_flbit_i32_i64 s_cls_i32_i64": scalar2(I322, [I64], (a) => leadingSigns(a, 64)),
        s_bitreplicate_b64_b32: scalar2(U64, [U322], (a) => regroup(a, 32, /./g, (digit) => digit + digit)),
        s_pack_ll_b32_b16: scalar2(U322, [U322, U322], pack),
        s_pack_lh_b32_b16: scalar2(U322, [U322, U322], (a, b) => pack(a, b >> 16n)),
        s_pack_hl_b32_b16: scalar2(U322, [U322, U322], (a, b) => pack(a >> 16n, b)),
        s_pack_hh_b32_b16: scalar2(U322, [U322, U322], (a, b) => pack(a >> 16n, b >> 16n)),
        s_movrelsd_2_b32: moveRelative(1, (m0) => [m0 & 1023, m0 >>> 16 & 1023])
      }
    };
  }
});

// src/emulator/instructions/scalar/control.ts
function always2(execute) {
  return (context) => {
    context.takeAll();
    return execute;
  };
}
function stops(reason) {
  return always2(() => {
    throw new Fault("illegal-instruction", reason);
  });
}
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
function waitFor(limits2) {
  return (wave) => {
    for (const [queues, outstanding] of limits2) for (const queue of queues) wave.loads.wait(queue, outstanding);
  };
}
function waitForNamedCounters(context) {
  context.takeAll();
  const named3 = [...context.text.matchAll(/(vmcnt|lgkmcnt|expcnt)\((\d+)\)/g)];
  if (named3.length === 0 || context.placement.target.counters === "separate")
    notModelled("the emulator cannot tell what it waits for");
  return waitFor(named3.map(([, counter, outstanding]) => [COUNTERS2[counter], Number(outstanding)]));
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
function onWorkgroupBarrier(execute) {
  return (context) => I16.wrap(context.integerOperand()) === -1 ? execute : notModelled("it names another barrier");
}
var noEffect, prefetch, jump, jumpToAddress, saveAddress, COUNTERS2, GFX12_COUNTERS, barrier, CONTROL;
var init_control = __esm({
  "src/emulator/instructions/scalar/control.ts"() {
    "use strict";
    init_architectures2();
    init_operands();
    init_types();
    init_fault();
    init_pending_loads();
    init_registers3();
    init_table();
    noEffect = always2(() => void 0);
    prefetch = (context) => context.rules.errata.includes("prefetch-hangs") ? notModelled("it can hang this GPU") : noEffect(context);
    jump = (context) => {
      const distance2 = I16.wrap(context.integerOperand());
      if (distance2 === 63 && context.rules.errata.includes("branch-of-3f"))
        notModelled("this GPU mishandles a branch over exactly 63 words");
      const target = context.placement.next + 4 * distance2;
      return (wave) => {
        wave.pc = target;
        wave.forcedJumps++;
      };
    };
    jumpToAddress = (context) => {
      const read3 = readBig(context.operand(), U64);
      return (wave) => {
        wave.pc = Number(read3(wave, 0)) - context.placement.codeAddress;
        wave.forcedJumps = 0;
        wave.steer();
      };
    };
    saveAddress = (context) => {
      const slot = scalarSlot(context.operand());
      const address = BigInt(context.placement.codeAddress + context.placement.next);
      return (wave) => setScalars(wave, slot, 64, address);
    };
    COUNTERS2 = {
      vmcnt: [Queue.vector],
      lgkmcnt: [Queue.lds, Queue.scalar],
      vscnt: [],
      expcnt: []
    };
    GFX12_COUNTERS = {
      loadcnt: [Queue.vector],
      dscnt: [Queue.lds],
      kmcnt: [Queue.scalar],
      storecnt: [],
      samplecnt: [],
      bvhcnt: [],
      expcnt: []
    };
    barrier = (wave) => {
      wave.status = "at-barrier";
    };
    CONTROL = {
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
        s_endpgm: always2((wave) => {
          wave.status = "ended";
        }),
        s_barrier: always2(barrier),
        s_barrier_signal: onWorkgroupBarrier(() => void 0),
        s_barrier_wait: onWorkgroupBarrier(barrier),
        s_waitcnt: waitForNamedCounters,
        s_wait_idle: always2(waitFor([[Object.values(Queue), 0]])),
        ...each(Object.entries(COUNTERS2), ([name, queues]) => ({ [`s_waitcnt_${name}`]: waitForCounter(queues) })),
        ...each(Object.entries(GFX12_COUNTERS), ([name, queues]) => ({ [`s_wait_${name}`]: waitForCounter(queues) })),
        s_wait_loadcnt_dscnt: waitForLdsAnd([Queue.vector]),
        s_wait_storecnt_dscnt: waitForLdsAnd([]),
        s_trap: stops("it traps"),
        s_code_end: stops("it marks the end of the code"),
        "s_nop v_nop ds_nop s_sleep s_wakeup s_setprio s_clause s_delay_alu s_waitcnt_depctr s_wait_alu s_version": noEffect,
        "s_inst_prefetch s_set_inst_prefetch_distance": prefetch,
        "s_incperflevel s_decperflevel v_pipeflush": noEffect,
        "s_icache_inv s_dcache_inv s_gl1_inv buffer_gl0_inv buffer_gl1_inv global_inv global_wb global_wbinv": noEffect
      }
    };
  }
});

// src/emulator/compile/lane-operation.ts
function operation(result, sources, compute, traits = {}) {
  return { result, sources, compute, ...traits };
}
var init_lane_operation = __esm({
  "src/emulator/compile/lane-operation.ts"() {
    "use strict";
  }
});

// src/emulator/instructions/vector/compares.ts
function compares(stems, sources, holds) {
  const into = (writesMask) => (
    // On a compare, clamp only asks for an exception.
    operation(void 0, sources, (a, b, lane) => Number(lane.bit = holds(a, b, lane)), {
      writesMask,
      clamp: "no-effect"
    })
  );
  const suffix = suffixOf(sources[0]);
  return { [spell2(`v_cmp_*_${suffix}`, stems)]: into("operand"), [spell2(`v_cmpx_*_${suffix}`, stems)]: into("exec") };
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
    ...compares(
      "class",
      [type, type.bits === 16 ? U16 : U32],
      (a, classes) => (Number(classes) >>> classOf(type, a) & 1) === 1
    )
  };
}
function integerCompares(type) {
  const relations = Object.entries(INTEGER_RELATIONS).filter(([name]) => type.bits > 16 || name.length > 1);
  return each(relations, ([name, holds]) => compares(name, [type, type], holds));
}
var ORDERED, INTEGER_RELATIONS, NEGATABLE, FLOAT_RELATIONS, COMPARES2;
var init_compares = __esm({
  "src/emulator/instructions/vector/compares.ts"() {
    "use strict";
    init_architectures2();
    init_lane_operation();
    init_types();
    init_values();
    init_table();
    ORDERED = {
      lt: (a, b) => a < b,
      eq: (a, b) => a === b,
      le: (a, b) => a <= b,
      gt: (a, b) => a > b,
      ge: (a, b) => a >= b
    };
    INTEGER_RELATIONS = {
      ...ORDERED,
      ne: (a, b) => a !== b,
      f: () => false,
      t: () => true
    };
    NEGATABLE = { ...ORDERED, lg: (a, b) => a < b || a > b };
    FLOAT_RELATIONS = {
      ...NEGATABLE,
      ...Object.fromEntries(
        Object.entries(NEGATABLE).map(([name, holds]) => [`n${name}`, (a, b) => !holds(a, b)])
      ),
      o: (a, b) => a <= b || a > b,
      u: (a, b) => !(a <= b || a > b),
      f: () => false,
      "tru t": () => true
    };
    COMPARES2 = {
      title: "Compares and classes",
      file: "instructions/vector/compares.ts",
      on: GFX9_TO_GFX12,
      instructions: { ...each(FLOATS2, floatCompares), ...each([U16, I16, U32, I32, U64, I64], integerCompares) }
    };
  }
});

// src/emulator/instructions/vector/conversions.ts
function toInteger2(to, from, whole) {
  return (bits, modes) => saturate(to, whole(valueOf(from.format, modes, bits), modes)) || 0;
}
function normalised(to, from) {
  const one3 = saturate(to, Infinity);
  return toInteger2(to, from, (value) => roundToInteger(Math.max(-1, value) * one3, Direction.nearestEven));
}
function signedNan(whole) {
  return (bits, modes) => {
    const value = valueOf(F32.format, modes, Number(bits));
    const infinity = F32.format.isNegative(Number(bits)) ? -Infinity : Infinity;
    return saturate(I32, Number.isNaN(value) ? infinity : whole(value));
  };
}
function one(to, from, conversion) {
  return operation(to, [from], (a, { modes }) => conversion(a, modes), IN_RANGE);
}
function two(from, conversion, to = U32) {
  return operation(
    to,
    [from, from],
    (a, b, { modes }) => conversion(a, modes) & 65535 | conversion(b, modes) << 16,
    IN_RANGE
  );
}
function toFloat(to, from, select4 = (value) => value) {
  return operation(to, [from], (a, { modes }) => to.format.encode(round(to.format, modes, select4(a))));
}
function betweenFloats([to, from]) {
  const conversion = operation(to, [from], (a, { modes }) => convert(from.format, to.format, modes, a), {
    corners: [UNMEASURED_SIGNALLING]
  });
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
    [`v_cvt_norm_${short}_f16`]: withCorners(one(half, F16, normalised(half, F16)), OPEN_ROUNDING),
    [`v_cvt_pk_${short}_${long}`]: two(word, (value) => saturate(half, Number(value))),
    [`v_cvt_pk_${short}_f32`]: two(F32, truncated(half, F32)),
    ...each([F16, F32], (from) => ({
      [`v_cvt_pknorm_${short}_${suffixOf(from)} v_cvt_pk_norm_${short}_${suffixOf(from)}`]: withCorners(
        two(from, normalised(half, from)),
        OPEN_ROUNDING
      )
    }))
  };
}
function insertByte(a, position, word, modes) {
  const shift = 8 * (position & 3);
  return word & ~(255 << shift) | toByte(a, modes) << shift;
}
var UNMEASURED_SIGNALLING, IN_RANGE, truncated, OPEN_ROUNDING, toByte, towardZero, FLUSHABLE, saturateHalves, saturateToBytes, CONVERSIONS;
var init_conversions = __esm({
  "src/emulator/instructions/vector/conversions.ts"() {
    "use strict";
    init_architectures2();
    init_corners();
    init_lane_operation();
    init_types();
    init_vector();
    init_round();
    init_values();
    init_table();
    UNMEASURED_SIGNALLING = unlessMeasured("float-specials", SIGNALLING_OUTSIDE_IEEE);
    IN_RANGE = { clamp: "no-effect" };
    truncated = (to, from) => toInteger2(to, from, Math.trunc);
    OPEN_ROUNDING = ({ sources }, { sources: [{ format: format2 }] }, { modes }) => sources.some((bits) => {
      const value = format2?.decode(bits) ?? 0;
      if (!(Math.abs(value) < 1) || value === 0) return false;
      const isNearTie = (one3) => Math.abs(Math.abs(value * one3) % 1 - 0.5) < 2 ** -7;
      return modes.round32 + modes.round16 > 0 || format2 === F32.format && Math.abs(value) !== 0.5 && [32767, 65535].some(isNearTie);
    });
    toByte = toInteger2(U8, F32, (value, modes) => roundToInteger(value, modes.round32));
    towardZero = (bits, modes) => convert(F32.format, F16.format, { ...modes, round16: Direction.towardZero }, Number(bits));
    FLUSHABLE = (values, operation2, lane) => lane.modes.denorm16 !== 3 && DENORMAL_SOURCE(values, operation2, lane);
    saturateHalves = (a) => saturate(U8, I16.wrap(a)) | saturate(U8, a >> 16) << 8;
    saturateToBytes = (context) => compileLaneOperation(context, operation(context.rules.halves === "named" ? U16 : U32, [U32], saturateHalves));
    CONVERSIONS = {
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
        "v_cvt_flr_i32_f32 v_cvt_floor_i32_f32": withCorners(
          one(I32, F32, signedNan(Math.floor)),
          unlessMeasured("nans", NAN_SOURCE)
        ),
        "v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32": withCorners(
          one(I32, F32, signedNan(Math.round)),
          unlessMeasured("nans", NAN_SOURCE)
        ),
        "v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32": withCorners(two(F32, towardZero, pairOf(F16)), UNMEASURED_SIGNALLING),
        v_pack_b32_f16: withCorners(
          two(F16, (bits, modes) => calculate(F16.format, modes, [Number(bits)], (value) => value), pairOf(F16)),
          unlessMeasured("float-specials", SIGNALLING_SOURCE, FLUSHABLE)
        ),
        v_cvt_pk_u8_f32: operation(U32, [F32, U32, U32], (a, b, c, { modes }) => insertByte(a, b, c, modes), IN_RANGE),
        v_sat_pk_u8_i16: saturateToBytes
      }
    };
  }
});

// src/emulator/instructions/vector/float-arithmetic.ts
function floatBasics(type) {
  const { format: format2 } = type;
  const traits = { corners: type === F64 ? [SIGNALLING_OUTSIDE_IEEE] : [] };
  return {
    add: operation(type, [type, type], (a, b, lane) => sum(type, lane, a, b), traits),
    mul: operation(
      type,
      [type, type],
      (a, b, { modes }) => calculate(format2, modes, [a, b], (x, y) => multiply(format2, modes, x, y)),
      traits
    ),
    fma: operation(type, [type, type, type], (a, b, c, { modes }) => multiplyAdd(format2, modes, [a, b, c]), traits)
  };
}
function difference(type, lane, a, b) {
  lane.approximate ||= isNan(type.format, b);
  return sum(type, lane, a, negate(type.format, b));
}
function sum({ format: format2 }, { modes }, a, b) {
  return calculate(format2, modes, [a, b], (x, y) => add(format2, modes, x, y));
}
function exactly(type, compute, traits) {
  const { format: format2 } = type;
  return operation(
    type,
    [type],
    (a, { modes }) => calculate(format2, modes, [a], (x) => round(format2, modes, compute(x))),
    traits
  );
}
function ofEachWidth3(type) {
  const { format: format2 } = type;
  const suffix = suffixOf(type);
  const exponent = type === F16 ? I16 : I32;
  const rounding = { corners: type === F32 ? [] : [SIGNALLING_OUTSIDE_IEEE] };
  const belowOne = 1 - 2 ** -format2.precision;
  return {
    ...each(Object.entries(floatBasics(type)), ([name, basic]) => ({ [`v_${name}_${suffix}`]: basic })),
    ...each(Object.entries(TO_INTEGER), ([name, direction]) => ({
      [`v_${name}_${suffix}`]: exactly(type, (x) => roundToInteger(x, direction), rounding)
    })),
    [`v_fract_${suffix}`]: operation(
      type,
      [type],
      (a, { modes }) => calculate(format2, modes, [a], (x) => Math.min(belowOne, Math.abs(add(format2, modes, x, -Math.floor(x))))),
      rounding
    ),
    [`v_ldexp_${suffix}`]: operation(
      type,
      [type, exponent],
      (a, scale2, { modes }) => calculate(format2, modes, [a], (x) => round(format2, modes, x, 0, scale2)),
      { corners: [SIGNALLING_OUTSIDE_IEEE] }
    ),
    [`v_frexp_mant_${suffix}`]: exactly(type, (x) => isOrdinary(x) ? significandOf(x) / 2 : x, {
      corners: [SIGNALLING_SOURCE]
    }),
    [`v_frexp_exp_${suffixOf(exponent)}_${suffix}`]: operation(exponent, [type], (a, { modes }) => {
      const x = valueOf(format2, modes, a);
      return isOrdinary(x) ? exponentOf(x) + 1 : 0;
    })
  };
}
function ofNarrowWidths(type) {
  const suffix = suffixOf(type);
  const { fma } = floatBasics(type);
  return {
    [`v_sub_${suffix}`]: operation(type, [type, type], (a, b, lane) => difference(type, lane, a, b)),
    [`v_subrev_${suffix}`]: operation(type, [type, type], (a, b, lane) => difference(type, lane, b, a)),
    [`v_fmac_${suffix}`]: { ...fma, ...ACCUMULATES },
    [`v_fmaak_${suffix} v_fmamk_${suffix}`]: fma
  };
}
var ACCUMULATES, isOrdinary, TO_INTEGER, FLOAT_ARITHMETIC;
var init_float_arithmetic = __esm({
  "src/emulator/instructions/vector/float-arithmetic.ts"() {
    "use strict";
    init_architectures2();
    init_corners();
    init_lane_operation();
    init_types();
    init_format();
    init_fused();
    init_round();
    init_values();
    init_table();
    ACCUMULATES = { accumulates: true };
    isOrdinary = (value) => value !== 0 && Number.isFinite(value);
    TO_INTEGER = {
      trunc: Direction.towardZero,
      ceil: Direction.up,
      floor: Direction.down,
      rndne: Direction.nearestEven
    };
    FLOAT_ARITHMETIC = {
      title: "Float arithmetic",
      file: "instructions/vector/float-arithmetic.ts",
      on: GFX9_TO_GFX12,
      instructions: { ...each(FLOATS2, ofEachWidth3), ...each([F16, F32], ofNarrowWidths) }
    };
  }
});

// src/emulator/instructions/vector/integer.ts
function binary(type, compute, traits) {
  return operation(type, [type, type], (a, b) => compute(a, b), traits);
}
function ternary(type, compute, traits) {
  return operation(type, [type, type, type], (a, b, c) => compute(a, b, c), traits);
}
function productPlus(result, factor) {
  const compute = (a, b, c, lane) => {
    lane.approximate ||= lane.clamps && saturate(result, a * b) !== a * b;
    return a * b + c;
  };
  return operation(result, [factor, factor, result], compute, MAY_SATURATE);
}
function integerBasics(type) {
  return {
    add: binary(type, (a, b) => a + b, SATURATES),
    sub: binary(type, (a, b) => a - b, SATURATES),
    min: binary(type, Math.min, IN_RANGE2),
    max: binary(type, Math.max, IN_RANGE2),
    mad: productPlus(type, type)
  };
}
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
    [`v_min3_${suffix}`]: ternary(type, Math.min, IN_RANGE2),
    [`v_max3_${suffix}`]: ternary(type, Math.max, IN_RANGE2),
    [`v_med3_${suffix}`]: ternary(type, middleOf, IN_RANGE2),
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
    [`v_mul_${sign}32_${sign}24`]: operation(word, [short, short], (a, b) => a * b, MAY_SATURATE),
    [`v_mul_hi_${sign}32_${sign}24`]: operation(word, [short, short], (a, b) => Math.floor(a * b / 2 ** 32)),
    [`v_mul_hi_${sign}32`]: binary(word, (a, b) => Number(BigInt(a) * BigInt(b) >> 32n)),
    [`v_mad_${sign}32_${sign}16`]: productPlus(word, half),
    [`v_mad_${sign}32_${sign}24`]: productPlus(word, short),
    [`v_mad_${sign}64_${sign}32 v_mad_co_${sign}64_${sign}32`]: operation(wide, [word, word, wide], multiplyAddWide, {
      ...MAY_SATURATE,
      writesMask: "operand",
      writesEarly: ({ errata }) => errata.includes("mad-forwarding")
    })
  };
}
function withCarry(compute, readsMask) {
  const carried = (a, b, lane) => {
    const exact = compute(a, b, Number(readsMask && lane.bit));
    lane.bit = exact !== exact >>> 0;
    return exact;
  };
  return operation(U32, [U32, U32], carried, {
    ...readsMask ? MAY_SATURATE : SATURATES,
    writesMask: "operand",
    readsMask
  });
}
var SATURATES, MAY_SATURATE, IN_RANGE2, MULTIPLY_LOW_16, WITH_CARRY, INTEGER2;
var init_integer = __esm({
  "src/emulator/instructions/vector/integer.ts"() {
    "use strict";
    init_architectures2();
    init_lane_operation();
    init_types();
    init_table();
    SATURATES = { clamp: "saturates" };
    MAY_SATURATE = { clamp: "may-saturate" };
    IN_RANGE2 = { clamp: "no-effect" };
    MULTIPLY_LOW_16 = binary(U16, Math.imul, IN_RANGE2);
    WITH_CARRY = {
      add: (a, b, carry) => a + b + carry,
      sub: (a, b, borrow) => a - b - borrow,
      subrev: (a, b, borrow) => b - a - borrow
    };
    INTEGER2 = {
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
        "v_mul_lo_u32 v_mul_lo_i32": binary(U32, Math.imul),
        v_mul_lo_u16: MULTIPLY_LOW_16,
        v_add3_u32: ternary(U32, (a, b, c) => a + b + c),
        v_xad_u32: ternary(U32, (a, b, c) => (a ^ b) + c),
        v_lshl_add_u32: ternary(U32, (a, b, c) => (a << b) + c),
        v_add_lshl_u32: ternary(U32, (a, b, c) => a + b << c)
      }
    };
  }
});

// src/emulator/instructions/vector/min-max.ts
function ofTwo(type, choose, which) {
  return operation(type, [type, type], (a, b, { modes }) => choose(which, type.format, modes, a, b), CHOOSES);
}
function ofThree(type, choose, first, second) {
  const { format: format2 } = type;
  return operation(
    type,
    [type, type, type],
    (a, b, c, { modes }) => choose(second, format2, modes, choose(first, format2, modes, a, b), c),
    CHOOSES
  );
}
function median(type, choose) {
  const { format: format2 } = type;
  const least = ofThree(type, choose, "min", "min");
  return operation(
    type,
    [type, type, type],
    (a, b, c, lane) => {
      const [x, y, z] = [a, b, c].map((bits) => valueOf(format2, lane.modes, bits));
      return [x, y, z].some(Number.isNaN) ? least.compute(a, b, c, lane) : format2.encode(middleOf(x, y, z));
    },
    { corners: [UNFLUSHED_RESULT, unlessMeasured("nans", AMONG_ZEROS)] }
  );
}
function choosing(choose, stems, ending = "") {
  return each(FLOATS2, (type) => {
    const name = (stem) => `v_${stem}${ending}_${suffixOf(type)}`;
    const pairs = [
      ["min", "max"],
      ["max", "min"]
    ];
    return {
      ...each(pairs, ([which, other]) => {
        const two2 = ofTwo(type, choose, which);
        const packed2 = choose === chooseNan ? withCorners(two2, NAN_RESULT) : two2;
        return {
          [name(stems[which])]: two2,
          ...type === F16 && { [name(`pk_${stems[which]}`)]: { ...packed2, packed: true } },
          ...type !== F64 && {
            [name(`${stems[which]}3`)]: ofThree(type, choose, which, which),
            [name(stems[which] + stems[other])]: ofThree(type, choose, which, other)
          }
        };
      }),
      ...type !== F64 && choose !== chooseNan && { [name("med3")]: median(type, choose) }
    };
  });
}
var chooseNumber, chooseNan, CHOOSES, AMONG_ZEROS, FILE, MIN_MAX, MIN_MAX_2019;
var init_min_max = __esm({
  "src/emulator/instructions/vector/min-max.ts"() {
    "use strict";
    init_architectures2();
    init_corners();
    init_lane_operation();
    init_types();
    init_values();
    init_table();
    init_integer();
    chooseNumber = (which, format2, modes, a, b) => {
      const chosen = extreme(which, format2, { ...modes, ieee: 0 }, a, b);
      return isNan(format2, chosen) ? quieted(format2, chosen) : chosen;
    };
    chooseNan = (which, format2, modes, a, b) => calculate(format2, modes, [a, b], (x, y) => Math[which](x, y));
    CHOOSES = { corners: [UNFLUSHED_RESULT] };
    AMONG_ZEROS = ({ sources, result }, { sources: [{ format: format2 }] }) => format2?.decode(result) === 0 && sources.some((bits) => bits !== result && Math.abs(format2.decode(bits)) < format2.smallestNormal);
    FILE = "instructions/vector/min-max.ts";
    MIN_MAX = {
      title: "Float minimum, maximum and median",
      file: FILE,
      on: [...GFX93, ...GFX10, ...GFX112],
      instructions: choosing(extreme, { min: "min", max: "max" })
    };
    MIN_MAX_2019 = {
      title: "Float minimum, maximum and median of IEEE 754-2019",
      file: FILE,
      on: GFX12,
      instructions: {
        ...choosing(chooseNumber, { min: "min", max: "max" }, "_num"),
        ...choosing(chooseNan, { min: "minimum", max: "maximum" })
      }
    };
  }
});

// src/emulator/instructions/vector/transcendental.ts
function sine(turns, quarters) {
  const nearest2 = Math.round(4 * (turns % 1));
  const angle = 2 * Math.PI * (turns % 1 - nearest2 / 4);
  const quadrant = nearest2 + quarters & 3;
  const size = quadrant & 1 ? Math.cos(angle) : Math.sin(angle);
  return quadrant & 2 ? 0 - size : size + 0;
}
function nearly(type, real, traits) {
  const { format: format2 } = type;
  const corners = type === F64 ? [NAN_RESULT, DENORMAL_SOURCE] : [unlessMeasured("float-specials", SIGNALLING_OUTSIDE_IEEE)];
  return operation(
    type,
    [type],
    (a, lane) => {
      const modes = { ...lane.modes, round32: Direction.nearestEven, round16: Direction.nearestEven };
      return calculate(format2, modes, [a], (x) => {
        const result = real(x);
        lane.approximate ||= x !== 0 && Number.isFinite(x) && !Number.isNaN(result);
        if (x !== 0 || Number.isFinite(result)) return round(format2, modes, result);
        return Math.sign(result) * overflow(format2, modes, Math.sign(result));
      });
    },
    { ...traits, corners }
  );
}
function ofType(type, reals, traits) {
  return each(Object.entries(reals), ([name, real]) => ({
    [`v_${name}_${suffixOf(type)}`]: nearly(type, real, traits)
  }));
}
var finite, ROOTS, POWERS2, CIRCULAR, TRANSCENDENTAL;
var init_transcendental = __esm({
  "src/emulator/instructions/vector/transcendental.ts"() {
    "use strict";
    init_architectures2();
    init_corners();
    init_lane_operation();
    init_types();
    init_round();
    init_values();
    init_table();
    finite = (value) => Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, value));
    ROOTS = { rcp: (x) => 1 / x, rsq: (x) => 1 / Math.sqrt(x), sqrt: Math.sqrt };
    POWERS2 = { exp: (x) => x === Infinity ? x : finite(2 ** x), log: Math.log2 };
    CIRCULAR = { sin: (x) => x === 0 ? x : sine(x, 0), cos: (x) => sine(x, 1) };
    TRANSCENDENTAL = {
      title: "Transcendental",
      file: "instructions/vector/transcendental.ts",
      on: GFX9_TO_GFX12,
      note: "Approximate, except for zeros, infinities, NaNs and invalid inputs.",
      instructions: {
        ...ofType(F16, { ...ROOTS, ...POWERS2, ...CIRCULAR }),
        ...ofType(F32, { ...ROOTS, ...POWERS2, rcp_iflag: ROOTS.rcp, cos: CIRCULAR.cos }, { flushes: true }),
        ...ofType(F32, { sin: CIRCULAR.sin }),
        ...ofType(F64, ROOTS)
      }
    };
  }
});

// src/emulator/instructions/scalar/floats.ts
function twinOf({ instructions }, stem) {
  const [found] = Object.keys(instructions).filter((spellings) => spellings.split(" ").includes(`v_${stem}`));
  return instructions[found];
}
function twins(group, stems, endings = ["_f16", "_f32"], prefix = "s") {
  const names = stems.split(" ").flatMap((stem) => endings.map((ending) => stem + ending));
  return each(names, (name) => ({ [`${prefix}_${name}`]: onScalars(twinOf(group, name)) }));
}
var SCALAR_FLOATS;
var init_floats = __esm({
  "src/emulator/instructions/scalar/floats.ts"() {
    "use strict";
    init_architectures2();
    init_vector();
    init_table();
    init_compares();
    init_conversions();
    init_float_arithmetic();
    init_min_max();
    init_transcendental();
    SCALAR_FLOATS = {
      title: "Scalar floats",
      file: "instructions/scalar/floats.ts",
      on: ["rdna3.5", ...GFX12],
      note: "Each gives what its vector twin gives. A 16-bit result clears the high half.",
      instructions: {
        ...twins(FLOAT_ARITHMETIC, "add sub mul fmac ceil floor trunc rndne"),
        ...twins(FLOAT_ARITHMETIC, "fmaak fmamk", ["_f32"]),
        ...twins(MIN_MAX, "min max"),
        ...twins(MIN_MAX_2019, "min_num max_num minimum maximum"),
        ...twins(COMPARES2, "lt eq le gt lg ge o u nge nlg ngt nle neq nlt".replace(/\w+/g, "cmp_$&")),
        ...twins(CONVERSIONS, "cvt_f32", ["_i32", "_u32", "_f16"]),
        ...twins(CONVERSIONS, "cvt_i32 cvt_u32 cvt_f16 cvt_pk_rtz_f16", ["_f32"]),
        s_cvt_hi_f32_f16: onScalars(twinOf(CONVERSIONS, "cvt_f32_f16"), true),
        ...twins(TRANSCENDENTAL, "exp log rcp rsq sqrt", ["_f16", "_f32"], "v_s")
      }
    };
  }
});

// src/emulator/instructions/scalar/mode-register.ts
function modesIn({ setup }) {
  return MODE_NAMES.filter((name) => !setup.target.absentModes.includes(name));
}
function toRegister(wave, modes = wave.modes) {
  return modesIn(wave).reduce((word, name) => word | modes[name] << POSITIONS[name], 0);
}
function setField(wave, { shift, mask }, value) {
  const word = toRegister(wave) & ~mask | value << shift & mask;
  const modes = { ...wave.modes };
  for (const name of modesIn(wave)) modes[name] = word >>> POSITIONS[name] & MODE_MAXIMUM[name];
  if (toRegister(wave, modes) !== word) notModelled("it sets a bit that is not a float mode");
  wave.modes = modes;
  wave.steer();
}
function takeField(context) {
  const [, shift = 0, width = 32] = /^hwreg\(HW_REG_(?:WAVE_)?MODE(?:, (\d+), (\d+))?\)$/.exec(context.operand()) ?? notModelled("the only hardware register that the emulator knows is MODE");
  return { shift: Number(shift), mask: -1 >>> 32 - Number(width) << Number(shift) };
}
function set(take) {
  return (context) => {
    const field = take(context);
    const read3 = readWord(context.operand());
    return (wave) => setField(wave, field, read3(wave, 0));
  };
}
var POSITIONS, get, MODE_REGISTER;
var init_mode_register = __esm({
  "src/emulator/instructions/scalar/mode-register.ts"() {
    "use strict";
    init_modes();
    init_architectures2();
    init_operands();
    init_fault();
    POSITIONS = {
      round32: 0,
      round16: 2,
      denorm32: 4,
      denorm16: 6,
      dx10_clamp: 8,
      ieee: 9,
      fp16_overflow: 23
    };
    get = (context) => {
      const slot = scalarSlot(context.operand());
      const { shift, mask } = takeField(context);
      return (wave) => wave.setScalar(slot, (toRegister(wave) & mask) >>> shift);
    };
    MODE_REGISTER = {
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
  }
});

// src/emulator/instructions/vector/bitwise.ts
function shiftsOf(unsigned, signed2) {
  const { bits } = unsigned;
  const traits = { clamp: "no-effect" };
  return {
    [`lshlrev_b${bits}`]: binary(unsigned, (amount, a) => a << (amount & bits - 1), traits),
    [`lshrrev_b${bits}`]: binary(unsigned, (amount, a) => a >>> (amount & bits - 1), traits),
    [`ashrrev_i${bits}`]: binary(signed2, (amount, a) => a >> (amount & bits - 1), traits)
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
  const select4 = (selector) => {
    if (selector < 8) return byteAt(selector);
    if (selector < 12) return byteAt(2 * (selector - 8) + 1) & 128 ? 255 : 0;
    return selector === 12 ? 0 : 255;
  };
  return [0, 8, 16, 24].reduce((word, shift) => word | select4(selectors >>> shift & 255) << shift, 0);
}
function lanesBelow(lane, first) {
  return lane - first >= 32 ? -1 : (1 << Math.max(0, lane - first)) - 1;
}
function select2(result, source) {
  return operation(result, [source, source], (a, b, lane) => lane.bit ? b : a, { readsMask: true, selects: true });
}
var unary, BITWISE;
var init_bitwise = __esm({
  "src/emulator/instructions/vector/bitwise.ts"() {
    "use strict";
    init_architectures2();
    init_lane_operation();
    init_types();
    init_bits();
    init_table();
    init_integer();
    unary = (compute) => operation(U32, [U32], (a) => compute(a));
    BITWISE = {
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
        v_cndmask_b32: select2(U32, F32),
        v_cndmask_b16: select2(U16, F16),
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
  }
});

// src/emulator/instructions/vector/byte-sums.ts
function sumOfDifferences(bits, masked = false) {
  return (a, reference) => {
    const fields = fieldsOf(a, bits);
    const add2 = (sum2, field, index) => masked && field === 0 ? sum2 : sum2 + Math.abs(fields[index] - field);
    return fieldsOf(reference, bits).reduce(add2, 0);
  };
}
function accumulate(distance2, weight = 1) {
  return ternary(U32, (a, b, c) => distance2(a, b) * weight + c, { clamp: "may-saturate" });
}
function sliding(distance2, bits) {
  const sums = big(4 * bits, false);
  return operation(
    sums,
    [U64, U32, sums],
    (a, reference, c) => [0n, 1n, 2n, 3n].reduce((result, index) => {
      const shift = index * BigInt(bits);
      const sum2 = BigInt(distance2(wordOf(a >> 8n * index, 0), reference)) + (c >> shift);
      return result | BigInt.asUintN(bits, sum2) << shift;
    }, 0n),
    { writesEarly: () => true }
  );
}
function averageBytes(a, b, roundUp2) {
  const [left, right, up] = [a, b, roundUp2].map((word) => fieldsOf(word, 8));
  return left.reduce((word, byte, index) => word | byte + right[index] + (up[index] & 1) >> 1 << 8 * index, 0);
}
var BYTES, MASKED_BYTES, BYTE_SUMS;
var init_byte_sums = __esm({
  "src/emulator/instructions/vector/byte-sums.ts"() {
    "use strict";
    init_architectures2();
    init_lane_operation();
    init_operands();
    init_types();
    init_bits();
    init_integer();
    BYTES = sumOfDifferences(8);
    MASKED_BYTES = sumOfDifferences(8, true);
    BYTE_SUMS = {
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
  }
});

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
function takeSharedSelector(context) {
  const words2 = [readWord(context.operand()), readWord(context.operand())];
  return (wave, lane) => words2[lane >> 3 & 1](wave, 0) >>> 4 * (lane & 7);
}
function permuteRows(across, takeSelector) {
  return (context) => {
    const [destination, source] = takeRegisters(context, 2);
    const select4 = takeSelector(context);
    const flags = context.takeOpSel();
    if (flags > 3) notModelled("the emulator does not know what op_sel does here");
    const [fetchesInactive, readsZero] = [flags & 1, flags & 2];
    const fetch = (wave, lane) => {
      const from = lane & ~15 ^ across | select4(wave, lane) & 15;
      wave.steer();
      if (fetchesInactive || wave.isActive(from)) return wave.vector(source, from);
      return readsZero ? 0 : void 0;
    };
    return gather(destination, fetch, "alu");
  };
}
function takePermute(context) {
  const [destination, address, data] = takeRegisters(context, 3);
  const offset = context.integer("offset") ?? 0;
  const span = Math.min(context.rules.permuteLanes, context.placement.lanes);
  const partner = (wave, lane) => lane & -span | wave.vector(address, lane) + offset >>> 2 & span - 1;
  return { destination, data, partner };
}
function swizzlePattern(offset) {
  const [low, middle, high] = [offset & 31, offset >> 5 & 31, offset >> 10 & 31];
  if (offset < 32768) return (lane) => (lane & low | middle) ^ high;
  if (offset >> 8 === 128) return (lane) => lane & ~3 | offset >> 2 * (lane & 3) & 3;
  if (offset >> 11 !== 24) notModelled("the emulator does not know this swizzle");
  const distance2 = offset & 1024 ? -middle : middle;
  return (lane) => lane & low | lane + distance2 & ~low & 31;
}
var writeLane, takeOwnSelector, swapHalves, pull, push, swizzle, CROSS_LANE;
var init_cross_lane = __esm({
  "src/emulator/instructions/vector/cross-lane.ts"() {
    "use strict";
    init_architectures2();
    init_operands();
    init_fault();
    init_pending_loads();
    init_registers3();
    writeLane = (context) => {
      const register = vectorRegister(context.operand());
      const read3 = readWord(context.operand());
      const select4 = takeLaneSelect(context);
      return (wave) => {
        const lane = select4(wave);
        wave.steer();
        wave.setVector(register, lane, read3(wave, 0));
      };
    };
    takeOwnSelector = (context) => readWord(context.operand());
    swapHalves = (context) => {
      const [destination, source] = takeRegisters(context, 2);
      const fetch = (wave, lane) => {
        if (wave.lanes === 32) return void 0;
        wave.approximate = !wave.isActive(lane ^ 32);
        return wave.vector(source, lane ^ 32);
      };
      return gather(destination, fetch, "alu");
    };
    pull = (context) => {
      const { destination, data, partner } = takePermute(context);
      return gather(destination, (wave, lane) => fromActive(wave, data, partner(wave, lane)), "lds");
    };
    push = (context) => {
      const { destination, data, partner } = takePermute(context);
      const fetch = (wave, lane) => {
        const sender = wave.activeLanes().findLast((other) => partner(wave, other) === lane);
        return sender === void 0 ? 0 : wave.vector(data, sender);
      };
      return gather(destination, fetch, "lds");
    };
    swizzle = (context) => {
      const [destination, source] = takeRegisters(context, 2);
      context.modifier("offset");
      const pattern = swizzlePattern(context.placement.words[0] & 65535);
      return gather(destination, (wave, lane) => fromActive(wave, source, lane & 32 | pattern(lane & 31)), "lds");
    };
    CROSS_LANE = {
      title: "Cross-lane",
      file: "instructions/vector/cross-lane.ts",
      on: GFX9_TO_GFX12,
      instructions: {
        v_readlane_b32: readLane(takeLaneSelect),
        v_readfirstlane_b32: readLane(() => (wave) => wave.activeLanes()[0] ?? 0),
        v_writelane_b32: writeLane,
        v_permlane16_b32: permuteRows(0, takeSharedSelector),
        v_permlanex16_b32: permuteRows(16, takeSharedSelector),
        v_permlane16_var_b32: permuteRows(0, takeOwnSelector),
        v_permlanex16_var_b32: permuteRows(16, takeOwnSelector),
        v_permlane64_b32: swapHalves,
        ds_bpermute_b32: pull,
        ds_permute_b32: push,
        ds_swizzle_b32: swizzle
      }
    };
  }
});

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
  lane.approximate ||= !lane.rules.measured.includes("division") && (exponent !== 0 || scalesBack);
  if (denominator === 0 || numerator === 0) return format2.defaultNan;
  lane.approximate ||= operands[0] !== operands[1] && operands[0] !== operands[2] && (exponent !== 0 || scalesBack);
  const quiets = lane.rules.divScaleQuiets.includes(format2.bits);
  if (Number.isNaN(value)) return quiets ? propagated(format2, modes, operands[0]) : operands[0];
  return format2.encode(round(format2, modes, value, 0, exponent));
}
function scaleBack({ type: { format: format2 }, step }, operands, lane) {
  const { modes, bit } = lane;
  lane.approximate ||= bit && !lane.rules.measured.includes("division");
  const exponent = exponentField(format2, format2.decode(operands[2])) > format2.bias ? step : -step;
  const keeping = { ...modes, denorm32: modes.denorm32 | KEEP_INPUTS, denorm16: modes.denorm16 | KEEP_INPUTS };
  return multiplyAdd(format2, keeping, operands, bit ? exponent : 0);
}
function fixUp(format2, modes, quotient, denominator, numerator) {
  const isSpecial = [denominator, numerator].some((value) => value === 0 || !Number.isFinite(value));
  if (isSpecial) return numerator / denominator;
  const sign = Math.sign(numerator) * Math.sign(denominator);
  const difference2 = exponentField(format2, numerator) - exponentField(format2, denominator);
  const underflows = format2 !== F16.format && difference2 <= -(format2.bias + format2.precision);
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
      {
        writesMask: "operand",
        corners: [type === F64 ? unlessMeasured("float-specials", SIGNALLING_SOURCE) : UNMEASURED_SCALE_NAN]
      }
    ),
    [`v_div_fmas_${suffixOf(type)}`]: operation(
      type,
      [type, type, type],
      (a, b, c, lane) => scaleBack(scaling, [a, b, c], lane),
      { readsMask: true, corners: [SIGNALLING_OUTSIDE_IEEE] }
    )
  };
}
function fixer(type) {
  const { format: format2 } = type;
  const fix = (quotient, denominator, numerator, { modes }) => calculate(format2, modes, [numerator, denominator], (n, d) => fixUp(format2, modes, quotient, d, n));
  const corners = [
    type === F64 ? SIGNALLING_OUTSIDE_IEEE : unlessMeasured("division-nans", SIGNALLING_OUTSIDE_IEEE),
    unlessMeasured("float-specials", UNFLUSHED_RESULT),
    SATURABLE
  ];
  return { [`v_div_fixup_${suffixOf(type)}`]: operation(type, [type, type, type], fix, { corners }) };
}
function computeTwoOverPi() {
  const one3 = 1n << TWO_OVER_PI_BITS + 64n;
  const arctanOfInverse = (x) => {
    let sum2 = 0n;
    for (let power = one3 / x, n = 1n; power; power /= -x * x, n += 2n) sum2 += power / n;
    return sum2;
  };
  const pi = 16n * arctanOfInverse(5n) - 4n * arctanOfInverse(239n);
  return (2n * one3 << TWO_OVER_PI_BITS) / pi;
}
function segmentOfTwoOverPi(a, segment, lane) {
  const { format: format2 } = F64;
  const exponent = exponentField(format2, format2.decode(a));
  const end = 53 * ((segment & 31) + 1) + Math.max(0, exponent - 1077);
  const scale2 = exponent >= 1968 ? 128 : 0;
  twoOverPi ??= computeTwoOverPi();
  const digits = BigInt.asUintN(53, twoOverPi << BigInt(end) >> TWO_OVER_PI_BITS);
  lane.approximate ||= end > Number(TWO_OVER_PI_BITS) || exponent === 2047 || end - scale2 > 1022;
  const truncating = { ...lane.modes, round16: Direction.towardZero };
  return format2.encode(roundExact(format2, truncating, digits, scale2 - end));
}
var UNMEASURED_SCALE_NAN, SATURABLE, TWO_OVER_PI_BITS, twoOverPi, DIVISION;
var init_division = __esm({
  "src/emulator/instructions/vector/division.ts"() {
    "use strict";
    init_architectures2();
    init_corners();
    init_lane_operation();
    init_types();
    init_format();
    init_fused();
    init_round();
    init_values();
    init_table();
    UNMEASURED_SCALE_NAN = unlessMeasured("float-specials", unlessMeasured("division-nans", SIGNALLING_SOURCE));
    SATURABLE = ({ result }, { result: type }, { modes }) => type === F16 && modes.fp16_overflow === 1 && Math.abs(F16.format.decode(Number(result))) >= F16.format.largest;
    TWO_OVER_PI_BITS = 1201n;
    DIVISION = {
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
        ...each(FLOATS2, fixer),
        v_trig_preop_f64: operation(F64, [F64, U32], segmentOfTwoOverPi)
      }
    };
  }
});

// src/emulator/instructions/vector/dot-products.ts
function integerDot(bits, result, signed2 = [result.signed, result.signed]) {
  const factor = bits === 16 ? pairOf(U16) : U32;
  const dot = (a, b, c) => {
    const right = fieldsOf(b, bits, signed2[1]);
    return fieldsOf(a, bits, signed2[0]).reduce((sum2, left, index) => sum2 + left * right[index], c);
  };
  return operation(result, [factor, factor, result], dot, { clamp: "saturates" });
}
function mixedSignDot(bits) {
  return { ...integerDot(bits, I32), withSigns: (signed2) => integerDot(bits, I32, signed2).compute };
}
function floatDot({ format: format2 }, half, [a, b], c, lane) {
  const right = fieldsOf(b, 16).map(half.decode);
  const terms = [...fieldsOf(a, 16).map((bits, index) => half.decode(bits) * right[index]), c];
  const sum2 = terms[0] + terms[1] + terms[2];
  lane.approximate = true;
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
var HALF2, BFLOAT, DOT_INTO_BFLOAT, DOT_PRODUCTS;
var init_dot_products = __esm({
  "src/emulator/instructions/vector/dot-products.ts"() {
    "use strict";
    init_architectures2();
    init_lane_operation();
    init_types();
    init_round();
    init_bits();
    init_table();
    init_float_arithmetic();
    HALF2 = { type: F16, decode: (bits) => F16.format.decode(bits) };
    BFLOAT = { type: U16, decode: (bits) => flush(F32.format, F32.format.decode(bits << 16)) };
    DOT_INTO_BFLOAT = operation(
      U16,
      [pairOf(U16), pairOf(U16), U16],
      (a, b, c, lane) => floatDot(F32, BFLOAT, [a, b], BFLOAT.decode(c), lane) >>> 16
    );
    DOT_PRODUCTS = {
      title: "Dot products",
      file: "instructions/vector/dot-products.ts",
      on: RDNA2,
      note: "The float ones are always approximate.",
      instructions: {
        ...each([4, 8, 16], (bits) => ({
          [`v_dot${32 / bits}_u32_u${bits}`]: integerDot(bits, U32),
          [`v_dot${32 / bits}_i32_i${bits}`]: integerDot(bits, I32)
        })),
        v_dot4c_i32_i8: { ...integerDot(8, I32), ...ACCUMULATES },
        v_dot4_i32_iu8: mixedSignDot(8),
        v_dot8_i32_iu4: mixedSignDot(4),
        v_dot2_f32_f16: dotInto(F32, HALF2),
        "v_dot2c_f32_f16 v_dot2acc_f32_f16": { ...dotInto(F32, HALF2), ...ACCUMULATES },
        v_dot2_f16_f16: dotInto(F16, HALF2),
        v_dot2_f32_bf16: dotInto(F32, BFLOAT),
        v_dot2_bf16_bf16: DOT_INTO_BFLOAT
      }
    };
  }
});

// src/emulator/instructions/vector/graphics.ts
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
function faceOf(x, y, z) {
  const size = (bits) => Math.abs(flush(format, format.decode(bits)));
  const axis = size(z) >= size(x) && size(z) >= size(y) ? "z" : size(y) >= size(x) ? "y" : "x";
  const major = { x, y, z }[axis];
  return { axis, major, negative: size(major) > 0 && format.isNegative(major) };
}
function cube(select4, ...corners) {
  const chosen = flushing((x, y, z, modes) => {
    const bits = select4(faceOf(x, y, z), x, y, z, modes);
    return isNan(format, bits) ? propagated(format, modes, bits) : bits;
  });
  return withCorners(chosen, unlessMeasured("float-specials", NAN_SOURCE, DENORMAL_SOURCE, ...corners));
}
function doubled(bits, modes) {
  return calculate(format, modes, [bits], (value) => fusedMultiplyAdd(format, modes, value, 2, 0));
}
var format, MAD, MAD_LEGACY, FMA_LEGACY, multiplyForLighting, ZERO_RESULT, negateIf, GRAPHICS;
var init_graphics = __esm({
  "src/emulator/instructions/vector/graphics.ts"() {
    "use strict";
    init_architectures2();
    init_corners();
    init_lane_operation();
    init_types();
    init_format();
    init_fused();
    init_round();
    init_values();
    init_float_arithmetic();
    format = F32_FORMAT;
    MAD = withCorners(
      flushing((a, b, c, modes) => unfused([a, b], c, modes)),
      NAN_RESULT
    );
    MAD_LEGACY = withCorners(
      flushing((a, b, c, modes) => unfused(zeroRule(a, b, modes), c, modes)),
      NAN_RESULT
    );
    FMA_LEGACY = flushing((a, b, c, modes) => multiplyAdd(format, modes, [...zeroRule(a, b, modes), c]));
    multiplyForLighting = (a, b, c, modes) => {
      const isLit = valueOf(format, modes, b) > -format.largest && valueOf(format, modes, c) > 0;
      return isLit ? product(zeroRule(a, b, modes), modes) : format.encode(-format.largest);
    };
    ZERO_RESULT = ({ result }) => format.decode(Number(result)) === 0;
    negateIf = (condition, bits) => condition ? negate(format, bits) : bits;
    GRAPHICS = {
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
        v_mullit_f32: withCorners(ternary2(multiplyForLighting), ZERO_RESULT, NAN_RESULT, DENORMAL_SOURCE),
        v_cubeid_f32: cube(({ axis, negative }) => format.encode(2 * "xyz".indexOf(axis) + Number(negative))),
        v_cubesc_f32: cube(
          ({ axis, negative }, x, _, z) => ({ x: negateIf(!negative, z), y: x, z: negateIf(negative, x) })[axis]
        ),
        v_cubetc_f32: cube(({ axis, negative }, _, y, z) => axis === "y" ? negateIf(negative, z) : negate(format, y)),
        v_cubema_f32: cube(({ major }, _x, _y, _z, modes) => doubled(major, modes), ZERO_RESULT)
      }
    };
  }
});

// src/emulator/instructions/vector/moves.ts
function swap(type) {
  return (context) => {
    const [first, second] = [context.operand(), context.operand()].map((text) => {
      const { operand, high } = undecorate(withHalf(context, text, type));
      const shift = high ? 16 : 0;
      return { register: vectorRegister(operand), shift, field: type.bits === 16 ? 65535 << shift : -1 };
    });
    return (wave) => {
      for (const lane of wave.activeLanes()) {
        const moves = [
          [first, second],
          [second, first]
        ].map(([from, to]) => {
          wave.approximate = false;
          return { to, word: wave.vector(from.register, lane) >>> from.shift, approximate: wave.approximate };
        });
        for (const { to, word, approximate } of moves) {
          wave.approximate = approximate;
          wave.setVector(to.register, lane, word << to.shift, to.field);
        }
      }
    };
  };
}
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
var MOVE, move2, byHalves, MOVES;
var init_moves = __esm({
  "src/emulator/instructions/vector/moves.ts"() {
    "use strict";
    init_architectures2();
    init_context();
    init_lane_operation();
    init_operands();
    init_sources();
    init_types();
    init_vector_operands();
    init_vector();
    init_fault();
    init_registers3();
    MOVE = operation(U32, [U32], (a) => a);
    move2 = (context) => {
      const uniform = /^v_mov_b32(?:_e32)? (\w+), ([-.\w]+)$/.exec(context.text);
      if (!uniform || isVector(uniform[2])) return compileLaneOperation(context, MOVE);
      const register = vectorRegister(context.operand());
      const read3 = readWord(context.operand());
      return (wave) => wave.fillVector(register, read3(wave, 0));
    };
    byHalves = (m0) => [m0 >>> 16 & 1023, m0 & 1023];
    MOVES = {
      title: "Vector moves",
      file: "instructions/vector/moves.ts",
      on: GFX9_TO_GFX12,
      instructions: {
        v_mov_b32: move2,
        v_mov_b16: operation(U16, [U16], (a) => a),
        v_swap_b32: swap(U32),
        v_swap_b16: swap(U16),
        v_movrels_b32: relative(move2, (m0) => [0, m0]),
        v_movreld_b32: relative(move2, (m0) => [m0, 0]),
        v_movrelsd_b32: relative(move2, (m0) => [m0, m0]),
        v_movrelsd_2_b32: relative(move2, byHalves),
        v_swaprel_b32: relative(swap(U32), byHalves)
      }
    };
  }
});

// src/emulator/instructions/vector/packed.ts
function packed(operations2, suffix = "") {
  return each(Object.entries(operations2), ([name, half]) => ({ [`v_pk_${name}${suffix}`]: { ...half, packed: true } }));
}
function mixToHalf(a, b, c, lane) {
  const { modes } = lane;
  const viaSingle = convert(F32.format, F16.format, modes, multiplyAdd(F32.format, modes, [a, b, c]));
  if (isNan(F16.format, viaSingle)) return viaSingle;
  const [x, y, z] = [a, b, c].map((bits) => valueOf(F32.format, modes, bits));
  const [direct, ...others] = [modes, { ...modes, round16: modes.round32 }, { ...modes, denorm16: 3 }].map(
    (under) => F16.format.encode(fusedMultiplyAdd(F16.format, under, x, y, z))
  );
  lane.approximate ||= [viaSingle, ...others].some((other) => other !== direct);
  return direct;
}
var MIXED, MIXES, PACKED;
var init_packed = __esm({
  "src/emulator/instructions/vector/packed.ts"() {
    "use strict";
    init_architectures2();
    init_corners();
    init_lane_operation();
    init_types();
    init_fused();
    init_values();
    init_table();
    init_bitwise();
    init_float_arithmetic();
    init_integer();
    MIXED = { ...F32, layout: "mixed" };
    MIXES = { corners: [SIGNALLING_OUTSIDE_IEEE] };
    PACKED = {
      title: "Packed and mixed precision",
      file: "instructions/vector/packed.ts",
      on: RDNA2,
      note: "`v_fma_mixlo_f16` and `v_fma_mixhi_f16` are approximate where it matters how the sum is rounded.",
      instructions: {
        ...each([U16, I16], (type) => packed(integerBasics(type), `_${suffixOf(type)}`)),
        ...packed({ ...shiftsOf(U16, I16), mul_lo_u16: MULTIPLY_LOW_16 }),
        ...packed({ ...floatBasics(F16), fmac: { ...floatBasics(F16).fma, ...ACCUMULATES } }, "_f16"),
        v_fma_mix_f32: operation(
          F32,
          [MIXED, MIXED, MIXED],
          (a, b, c, { modes }) => multiplyAdd(F32.format, modes, [a, b, c]),
          MIXES
        ),
        v_fma_mixlo_f16: operation(F16, [MIXED, MIXED, MIXED], mixToHalf, MIXES),
        v_fma_mixhi_f16: operation(F16, [MIXED, MIXED, MIXED], mixToHalf, { ...MIXES, writesHigh: true })
      }
    };
  }
});

// src/emulator/resources/descriptors.ts
function takeDescriptor(context, kind, interpret) {
  const slot = scalarSlot(context.operand());
  const words2 = new Uint32Array(kindOfResource({ kind }).registers);
  let meaning;
  return (wave) => {
    for (let index = 0; index < words2.length; index++) {
      const word = wave.scalar(slot + index);
      if (word !== words2[index]) meaning = void 0;
      words2[index] = word;
    }
    return meaning ??= interpret(unpackDescriptor(kind, context.placement.target, words2));
  };
}
function refuseFields(kind, fields, names) {
  const set2 = names.find((name) => fields[name]);
  if (set2) notModelled(`the emulator does not know what ${set2} does in its ${kind} descriptor`);
}
var init_descriptors = __esm({
  "src/emulator/resources/descriptors.ts"() {
    "use strict";
    init_descriptor_fields();
    init_resource();
    init_operands();
    init_fault();
  }
});

// src/emulator/resources/buffer-addressing.ts
function viewOf(fields, target) {
  if (fields.TYPE) notModelled("its descriptor is not that of a buffer");
  refuseFields("buffer", fields, [
    "USER_VM_ENABLE",
    "COMPRESSION_EN",
    "WRITE_COMPRESS_ENABLE",
    "COMPRESSION_ACCESS_MODE"
  ]);
  const addsLane = fields.ADD_TID_ENABLE === 1;
  const strideTop = addsLane ? (fields.DATA_FORMAT ?? 0) << 14 : 0;
  return {
    base: fields.BASE_ADDRESS,
    stride: (fields.STRIDE + strideTop) * STRIDE_SCALES[fields.STRIDE_SCALE ?? 0],
    records: fields.NUM_RECORDS,
    swizzleBytes: SWIZZLE_BYTES[styleOf(target)][fields.SWIZZLE_ENABLE] ?? notModelled("its descriptor has a reserved swizzle"),
    indexStride: 8 << fields.INDEX_STRIDE,
    addsLane,
    oobSelect: fields.OOB_SELECT,
    format: fields.FORMAT ?? fields.DATA_FORMAT,
    selects: selectsOf(fields)
  };
}
function checkOf({ oobSelect, addsLane, stride }, { index }, reading2) {
  if (oobSelect !== void 0) return oobSelect;
  if (addsLane) return index !== void 0 && reading2 & Q.checksStride ? 0 : void 0;
  if (index === void 0) return 3;
  if (stride === 0) return reading2 & Q.checksIndexWithoutStride ? 1 : 3;
  return reading2 & Q.checksStride ? 0 : 1;
}
function interleave({ swizzleBytes, indexStride, stride }, index, offset, reading2) {
  const record = reading2 & Q.cutsStride ? stride - stride % swizzleBytes : stride;
  const inElement = offset % swizzleBytes;
  const outer = Math.floor(index / indexStride) * record + offset - inElement;
  return outer * indexStride + index % indexStride * swizzleBytes + inElement;
}
function addressOf(view2, transfer, request, element, reading2) {
  const { stride, records, addsLane } = view2;
  const { lane, scalarOffset } = request;
  const { size } = transfer;
  if (!view2.format && !addsLane) return OUT_OF_RANGE;
  const hasIndex = request.index !== void 0;
  const index = (request.index ?? 0) + (addsLane && (!hasIndex || reading2 & Q.addsLaneToIndex) ? lane : 0);
  const isSwizzled = view2.swizzleBytes > 0 && (hasIndex || addsLane || reading2 & Q.swizzlesWithoutIndex) && (stride > 0 || reading2 & Q.swizzlesWithoutStride);
  const start = reading2 & Q.offsetWraps ? request.offset >>> 0 : request.offset;
  const wraps = reading2 & Q.offsetWraps && reading2 & Q.addressWraps;
  const further = 4 * element;
  const added = isSwizzled && reading2 & Q.swizzlesScalarOffset ? 0 : scalarOffset;
  let within = index * stride + start + further;
  if (isSwizzled) {
    const after = reading2 & Q.swizzlesEachWord ? 0 : further;
    within = interleave(view2, index, start + further - after + scalarOffset - added, reading2) + after;
  }
  if (wraps && within >= 2 ** 32) within %= 2 ** 32;
  const address = view2.base + added + within;
  const isWhole = transfer.checked !== "each";
  let offset = isWhole ? start : wraps ? start + further >>> 0 : start + further;
  let bytes = reading2 & Q.firstByteSuffices ? 1 : isWhole ? size * transfer.count : size;
  const misalignment = reading2 & Q.aligns ? address % size : 0;
  if (reading2 & Q.aligns && (misalignment || offset % size))
    [offset, bytes] = [offset - Math.max(misalignment, offset % size), 1];
  const check = checkOf(view2, request, reading2);
  let inRange = check === void 0 || records > 0;
  if (check === 0) inRange = index < records && offset + bytes <= stride;
  else if (check === 1) inRange = index < records;
  else if (check === 3) {
    const left = records - (reading2 & Q.scalarOffsetTakesBytes ? scalarOffset : 0);
    if (reading2 & Q.checksAddress) inRange = within - (isWhole ? further : 0) + bytes <= left;
    else if (!isSwizzled || stride === 0) inRange = offset + bytes <= left;
    else inRange = index < (reading2 & Q.scalarOffsetTakesRecords ? left : records) && offset + bytes <= stride;
  }
  return inRange ? address - misalignment : OUT_OF_RANGE;
}
function openQuestions(rules, view2, transfer, request) {
  let { open } = rules;
  const isLoadedWord = transfer.use === "load" && transfer.checked === "each" && transfer.size === 4;
  if (transfer.checked === "part" || !(rules.checksWholeAccess || isLoadedWord)) open |= Q.firstByteSuffices;
  if (view2.swizzleBytes === 0) open &= ~(SWIZZLING | Q.swizzlesScalarOffset | Q.scalarOffsetTakesRecords);
  else if (request.index === void 0 && view2.addsLane) open |= SWIZZLING & ~Q.swizzlesWithoutIndex;
  if (view2.swizzleBytes === 0 && (request.index !== void 0 || view2.addsLane)) open |= Q.checksAddress;
  const { offset, scalarOffset, index = 0 } = request;
  if (((view2.base | view2.stride | offset | scalarOffset) & transfer.size - 1) === 0) open &= ~Q.aligns;
  if (offset + scalarOffset + (index + 64) * view2.stride < NEVER_WRAPS) open &= ~(Q.offsetWraps | Q.addressWraps);
  return view2.addsLane ? open : open & ~Q.addsLaneToIndex;
}
function takeBufferOperands(context) {
  const { target } = context.placement;
  const rules = RULES2[target.architecture] ?? notModelled(`the emulator does not know the buffers of ${target.name}`);
  const [hasIndex, hasOffset] = [context.flag("idxen"), context.flag("offen")];
  const address = context.operand();
  const register = hasIndex || hasOffset ? vectorRegister(address) : 0;
  const readView = takeDescriptor(context, "buffer", (fields) => viewOf(fields, target));
  const readScalarOffset = readWord(context.operand());
  const fixedOffset = context.integer("offset") ?? 0;
  if (fixedOffset < 0 || fixedOffset >= 2 ** 23) notModelled("its offset is negative");
  return {
    view: readView,
    locate(wave, lane, transfer, addresses, onStray) {
      const view2 = readView(wave);
      const request = {
        lane,
        index: hasIndex ? wave.vector(register, lane) : void 0,
        offset: (hasOffset ? wave.vector(register + Number(hasIndex), lane) : 0) + fixedOffset,
        scalarOffset: readScalarOffset(wave, lane)
      };
      const open = openQuestions(rules, view2, transfer, request);
      let doubts = 0;
      for (let element = 0; element < transfer.count; element++) {
        addresses[element] = addressOf(view2, transfer, request, element, rules.likely);
        for (let rest = open; rest; rest &= rest - 1) {
          const other = addressOf(view2, transfer, request, element, rules.likely ^ rest & -rest);
          if (other === addresses[element]) continue;
          doubts |= 1 << element;
          if (other !== OUT_OF_RANGE) onStray?.(other, element);
        }
      }
      return doubts;
    }
  };
}
function bufferAddressing(context, transfer) {
  const operands = takeBufferOperands(context);
  const strays = [];
  return {
    space: "global",
    locate(wave, lane, addresses) {
      strays.length = 0;
      return operands.locate(wave, lane, transfer, addresses, (address, element) => {
        if (transfer.use !== "load") wave.memory.doubt("global", address, transfer.size);
        strays[element] = address;
      });
    },
    elsewhere: (_, element) => strays[element]
  };
}
var Q, SWIZZLING, ALWAYS_OPEN, RDNA2_MEASURED, NEVER_WRAPS, LIKELY, RDNA22, RDNA3, GFX94, RULES2;
var init_buffer_addressing = __esm({
  "src/emulator/resources/buffer-addressing.ts"() {
    "use strict";
    init_buffer();
    init_descriptor_fields();
    init_operands();
    init_fault();
    init_memory();
    init_descriptors();
    Q = {
      /** Is an access in range if its first byte is? */
      firstByteSuffices: 1 << 0,
      /** Does the raw check apply to the address, with the index in it, and not to the offset? */
      checksAddress: 1 << 1,
      /** Does the scalar offset count against a raw buffer's bytes? */
      scalarOffsetTakesBytes: 1 << 2,
      /** And against a swizzled buffer's records? */
      scalarOffsetTakesRecords: 1 << 3,
      /** On gfx9, must an indexed access lie inside its record? */
      checksStride: 1 << 4,
      /** On gfx9, is an indexed access with no stride checked by its index? */
      checksIndexWithoutStride: 1 << 5,
      /** Is the lane's number added to an index from a register? */
      addsLaneToIndex: 1 << 6,
      swizzlesWithoutIndex: 1 << 7,
      swizzlesWithoutStride: 1 << 8,
      /** Or do a wide access's later words follow its first? */
      swizzlesEachWord: 1 << 9,
      swizzlesScalarOffset: 1 << 10,
      /** Is a swizzled buffer's stride cut to whole elements? */
      cutsStride: 1 << 11,
      /** Does the sum of the register's and the instruction's offsets wrap at 32 bits? */
      offsetWraps: 1 << 12,
      /** And every later sum and product, up to the scalar offset? */
      addressWraps: 1 << 13,
      /** Is a misaligned access moved down? The driver chooses. */
      aligns: 1 << 14
    };
    SWIZZLING = Q.swizzlesWithoutIndex | Q.swizzlesWithoutStride | Q.swizzlesEachWord | Q.cutsStride;
    ALWAYS_OPEN = Q.addressWraps | Q.aligns | Q.scalarOffsetTakesRecords;
    RDNA2_MEASURED = SWIZZLING | Q.addsLaneToIndex | Q.offsetWraps;
    NEVER_WRAPS = 2 ** 24;
    LIKELY = Q.swizzlesWithoutStride | Q.offsetWraps | Q.addressWraps;
    RDNA22 = { likely: LIKELY | Q.scalarOffsetTakesBytes, open: ALWAYS_OPEN, checksWholeAccess: false };
    RDNA3 = { ...RDNA22, open: ALWAYS_OPEN | RDNA2_MEASURED, checksWholeAccess: true };
    GFX94 = {
      likely: LIKELY | Q.scalarOffsetTakesBytes | Q.addsLaneToIndex | Q.swizzlesEachWord,
      open: RDNA3.open | Q.firstByteSuffices | Q.checksAddress | Q.scalarOffsetTakesBytes | Q.checksStride | Q.checksIndexWithoutStride,
      checksWholeAccess: false
    };
    RULES2 = {
      gcn5: GFX94,
      cdna1: GFX94,
      cdna2: GFX94,
      cdna3: GFX94,
      cdna4: GFX94,
      rdna1: { ...RDNA22, open: RDNA3.open | Q.checksAddress },
      rdna2: RDNA22,
      rdna3: RDNA3,
      "rdna3.5": RDNA3,
      rdna4: { ...RDNA3, open: RDNA3.open | Q.swizzlesScalarOffset }
    };
  }
});

// src/emulator/resources/texels.ts
function floatComponent(value, approximate = false) {
  return { word: F32_FORMAT.encode(value), approximate };
}
function modelledFormat(name) {
  if (name === void 0 || name === "INVALID")
    notModelled("its format is invalid, or one that the emulator does not know");
  if (!isOnEveryTarget(name) || name.includes("24")) notModelled(`the emulator does not know the format ${name}`);
  return describeFormat(name);
}
function one2(format2) {
  return holdsIntegers(format2) ? { word: 1, approximate: false } : floatComponent(1);
}
function elementsOf({ bytes }) {
  return { count: Math.ceil(bytes / 4), size: Math.min(bytes, 4) };
}
function decodeFloat(code, width, reader) {
  const value = width === 32 ? F32_FORMAT.decode(code) : F16_FORMAT.decode(width === 16 ? code : code << 15 - width);
  const isOdd = Number.isNaN(value) || Object.is(value, -0) || isDenormal2(value, width === 32 ? F32_FORMAT : F16_FORMAT);
  if (reader === "sampler" && width === 32 && isDenormal2(value, F32_FORMAT)) return floatComponent(value * 0, true);
  const approximate = reader === "sampler" ? isOdd : width < 32 && Number.isNaN(value);
  return width === 32 ? { word: code, approximate } : floatComponent(value, approximate);
}
function decodeChannel({ encoding, widths }, channel, code, reader, rules) {
  const width = widths[channel];
  if (encoding === "UINT") return { word: code, approximate: false };
  if (encoding === "SINT") return { word: signed(code, width) >>> 0, approximate: false };
  if (encoding === "USCALED") return floatComponent(code);
  if (encoding === "SSCALED") return floatComponent(signed(code, width));
  if (encoding === "FLOAT") return decodeFloat(code, width, reader);
  const value = encoding === "SNORM" ? signed(code, width) / (2 ** (width - 1) - 1) : code / (2 ** width - 1);
  const isPlain2 = value === 0 || Math.abs(value) === 1;
  if (encoding === "SRGB" && channel < 3)
    return floatComponent(value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4, !isPlain2);
  const isMeasured = encoding === "UNORM" && width === 8 && reader === "image" && rules.knowsUnorm8;
  return floatComponent(Math.max(-1, value), !isPlain2 && !isMeasured);
}
function loadTexel(wave, format2, addressOf2, reader, doubts = 0) {
  const { count: count2, size } = elementsOf(format2);
  const elements = Array.from({ length: count2 }, (_, element) => {
    const doubt = { approximate: (doubts >> element & 1) === 1 };
    const word = wave.memory.load("global", addressOf2(element), size, doubt);
    return { word, approximate: doubt.approximate };
  });
  let position = 0;
  return format2.widths.map((width, channel) => {
    const { word, approximate } = elements[position >> 5];
    const code = (word >>> position) % 2 ** width;
    position += width;
    const component = format2.layout === "5_9_9_9" ? floatComponent(code * powerOfTwo((word >>> 27) - 24)) : decodeChannel(format2, channel, code, reader, conversionRules(wave));
    return approximate ? doubted(component) : component;
  });
}
function select3(selects, format2, channels) {
  return [...selects].map((selector) => {
    if (selector === "?") notModelled("its descriptor has a reserved dst_sel");
    if (selector === "0" || selector === "1") return selector === "1" ? one2(format2) : ZERO2;
    const channel = "xyzw".indexOf(selector);
    return channels[channel] ?? doubted(channels[channel % channels.length]);
  });
}
function toHalf(value, dropped = 0, modes = TRUNCATING) {
  if (Number.isNaN(value)) return { word: 32256 >> dropped, approximate: true };
  const word = F16_FORMAT.encode(round(F16_FORMAT, modes, value)) >> dropped;
  return { word, approximate: F16_FORMAT.decode(word << dropped) !== value || isDenormal2(value, F16_FORMAT) };
}
function toInteger3(word, width, isSigned) {
  const value = isSigned ? word | 0 : word >>> 0;
  const limit = 2 ** (isSigned ? width - 1 : width);
  const kept = clamp(value, isSigned ? -limit : 0, limit - 1);
  return { word: kept, approximate: kept !== value };
}
function toNormalised(value, width, { encoding }, { knowsRounding }) {
  if (Number.isNaN(value)) return doubted(ZERO2);
  const isSigned = encoding.startsWith("S");
  const kept = clamp(value, isSigned ? -1 : 0, 1);
  const size = Math.abs(kept) * (2 ** (isSigned ? width - 1 : width) - 1);
  const isMeasuredWidth = isSigned && (width === 2 || width === 10);
  const isRounded = Math.abs(size % 1 - 0.5) > tieMargin(isSigned ? width : 0) || isMeasuredWidth && Math.abs(kept) === 0.5;
  const isKnown = encoding.endsWith("SCALED") ? value === 0 || knowsRounding && isMeasuredWidth && isRounded && kept === value : Number.isInteger(kept) || knowsRounding && isRounded;
  return { word: Math.sign(kept) * Math.round(size), approximate: !isKnown };
}
function encodeChannel(format2, width, component, rules) {
  if (holdsIntegers(format2)) return toInteger3(component.word, width, format2.encoding === "SINT");
  const value = valueOf2(component);
  if (format2.encoding !== "FLOAT") return toNormalised(value, width, format2, rules);
  if (width === 32) return { word: component.word, approximate: Number.isNaN(value) || isDenormal2(value, F32_FORMAT) };
  if (width === 16) return toHalf(value);
  return F32_FORMAT.isNegative(component.word >>> 0) ? doubted(ZERO2) : toHalf(value, 15 - width);
}
function encodeTexel(wave, format2, selects, components) {
  if (format2.encoding === "SRGB" || format2.layout === "5_9_9_9")
    notModelled(`no manual says how ${format2.name} is stored`);
  const elements = Array.from({ length: elementsOf(format2).count }, () => ({ ...ZERO2 }));
  const isInOrder = "xyzw".startsWith(selects.slice(0, format2.widths.length));
  let position = 0;
  for (const [channel, width] of format2.widths.entries()) {
    const component = components[selects.indexOf("xyzw"[channel])] ?? ZERO2;
    const { word, approximate } = encodeChannel(format2, width, component, conversionRules(wave));
    const element = elements[position >> 5];
    element.word |= (word & 2 ** width - 1) << position;
    element.approximate ||= approximate || component.approximate || !isInOrder;
    position += width;
  }
  return elements;
}
function storeTexels(wave, each2) {
  const strays = [];
  storeLanes(wave, "global", (lane, put) => each2(lane, put, strays));
  for (const { address, size } of strays) wave.memory.doubt("global", address, size);
}
function narrow2(format2, component) {
  const modes = format2.widths[0] === 32 ? TRUNCATING : ROUND_TO_NEAREST;
  const half = holdsIntegers(format2) ? toInteger3(component.word, 16, format2.encoding === "SINT") : toHalf(valueOf2(component), 0, modes);
  return component.approximate ? doubted(half) : half;
}
function deliverComponents(wave, lane, registers, format2, components) {
  const { first, count: count2, halves, keepsSpareHalf } = registers;
  const hasApproximateAddress = wave.approximate;
  for (let index = 0; index < registersTaken(registers); index++) {
    const parts = halves ? components.slice(2 * index, Math.min(2 * index + 2, count2)).map((component) => narrow2(format2, component)) : [components[index]];
    const isHalf = halves !== void 0 && parts.length === 1;
    wave.approximate = hasApproximateAddress || parts.some(({ approximate }) => approximate) || isHalf && !keepsSpareHalf;
    const shift = halves === "high" ? 16 : 0;
    if (isHalf) wave.deliver(first + index, lane, parts[0].word << shift, 65535 << shift);
    else wave.deliver(first + index, lane, halves ? parts[0].word & 65535 | parts[1].word << 16 : parts[0].word);
  }
}
function readComponents(wave, lane, { first, count: count2, halves }, format2) {
  return Array.from({ length: count2 }, (_, index) => {
    wave.approximate = false;
    const word = wave.vector(first + (halves ? index >> 1 : index), lane);
    const approximate = wave.approximate;
    if (!halves) return { word, approximate };
    const half = halves === "high" || index % 2 ? word >>> 16 : word & 65535;
    if (holdsIntegers(format2)) return { word: format2.encoding === "SINT" ? signed(half, 16) : half, approximate };
    const value = F16_FORMAT.decode(half);
    return floatComponent(value, approximate || isDenormal2(value, F16_FORMAT));
  });
}
var RULES3, conversionRules, ZERO2, doubted, valueOf2, holdsIntegers, signed, isDenormal2, clamp, TRUNCATING, tieMargin, registersTaken;
var init_texels = __esm({
  "src/emulator/resources/texels.ts"() {
    "use strict";
    init_formats();
    init_access();
    init_fault();
    init_format();
    init_round();
    RULES3 = {
      rdna2: { knowsUnorm8: true },
      rdna3: { knowsRounding: true, tbufferFill: "zero" },
      rdna4: { knowsRounding: true, tbufferFill: "first" }
    };
    conversionRules = (wave) => RULES3[wave.setup.target.architecture] ?? {};
    ZERO2 = { word: 0, approximate: false };
    doubted = ({ word }) => ({ word, approximate: true });
    valueOf2 = ({ word }) => F32_FORMAT.decode(word);
    holdsIntegers = ({ encoding }) => encoding === "UINT" || encoding === "SINT";
    signed = (code, width) => code << 32 - width >> 32 - width;
    isDenormal2 = (value, { smallestNormal }) => value !== 0 && Math.abs(value) < smallestNormal;
    clamp = (value, lowest, highest) => Math.max(lowest, Math.min(highest, value));
    TRUNCATING = { ...ROUND_TO_NEAREST, round16: Direction.towardZero };
    tieMargin = (width) => width === 2 ? 99e-5 : 0.1;
    registersTaken = ({ count: count2, halves }) => halves ? Math.ceil(count2 / 2) : count2;
  }
});

// src/emulator/resources/buffers.ts
function takeFormat(context) {
  const text = context.modifier("format") ?? "[BUF_FMT_8_UNORM]";
  return modelledFormat(/^\[BUF_FMT_(\w+)\]$/.exec(text)?.[1]);
}
function takeTexel(context, components, use) {
  takeCachePolicy(context);
  const own = hasOwnFormat(context) ? takeFormat(context) : void 0;
  const operands = takeBufferOperands(context);
  const formats = /* @__PURE__ */ new Map();
  const addresses = new Float64Array(4);
  return (wave, lane, strays) => {
    wave.approximate = false;
    const view2 = operands.view(wave);
    if (!view2.format) notModelled("its descriptor has no format, and so is unbound");
    const format2 = own ?? formats.get(view2.format) ?? modelledFormat(formatNumbered(view2.format, wave.setup.target));
    formats.set(view2.format, format2);
    const { count: count2, size } = elementsOf(format2);
    const checked2 = components < format2.widths.length ? "part" : "whole";
    const doubts = operands.locate(
      wave,
      lane,
      { count: count2, size, use, checked: checked2 },
      addresses,
      (address) => strays?.push({ address, size })
    );
    if (doubts || wave.approximate) wave.memory.requireMapped("global", addresses[0], format2.bytes);
    if (addresses[0] % size > 0) notModelled(`its address is not a multiple of ${size}, which can hang a GPU`);
    return { format: format2, selects: own ? "xyzw" : view2.selects, addresses, doubts };
  };
}
function loadTyped(shape) {
  return (context) => {
    const registers = { ...shape, first: vectorRegister(context.operand()) };
    const locate2 = takeTexel(context, shape.count, "load");
    return (wave) => {
      for (const lane of wave.activeLanes()) {
        const { format: format2, selects, addresses, doubts } = locate2(wave, lane);
        const channels = loadTexel(wave, format2, (element) => addresses[element], "buffer", doubts);
        const spare = addresses[0] === OUT_OF_RANGE && !doubts && !hasOwnFormat(context) ? ZERO2 : doubted(ZERO2);
        if (hasOwnFormat(context) || addresses[0] === OUT_OF_RANGE) channels.push(spare, spare, spare);
        deliverComponents(wave, lane, registers, format2, select3(selects, format2, channels));
      }
      wave.loads.issue(Queue.vector, vectorSlot(registers.first), registersTaken(registers));
    };
  };
}
function storeTyped(shape) {
  return (context) => {
    const registers = { ...shape, first: vectorRegister(context.operand()) };
    const locate2 = takeTexel(context, shape.count, "store");
    return (wave) => storeTexels(wave, (lane, put, strays) => {
      const { format: format2, selects, addresses, doubts } = locate2(wave, lane, strays);
      wave.steer();
      const given = readComponents(wave, lane, registers, format2);
      const { tbufferFill } = conversionRules(wave);
      const fill = tbufferFill === "first" ? given[0] : ZERO2;
      const spare = tbufferFill && hasOwnFormat(context) ? fill : doubted(fill);
      const elements = encodeTexel(wave, format2, selects, [...given, spare, spare, spare]);
      for (const [element, { word, approximate }] of elements.entries())
        put(addresses[element], elementsOf(format2).size, word, approximate || (doubts >> element & 1) === 1);
    });
  };
}
var BUFFERS, hasOwnFormat, TYPED_BUFFERS;
var init_buffers = __esm({
  "src/emulator/resources/buffers.ts"() {
    "use strict";
    init_formats();
    init_architectures2();
    init_access();
    init_operands();
    init_fault();
    init_global();
    init_table();
    init_memory();
    init_pending_loads();
    init_registers3();
    init_buffer_addressing();
    init_texels();
    BUFFERS = {
      title: "Untyped buffers",
      file: "resources/buffers.ts",
      on: GFX9_TO_GFX12,
      instructions: memoryInstructions({
        prefix: "buffer",
        takeOperands(context, { count: count2, size }, use) {
          takeCachePolicy(context);
          const register = vectorRegister(context.operand());
          return [register, bufferAddressing(context, { count: count2, size, use, checked: use === "atomic" ? "whole" : "each" })];
        }
      })
    };
    hasOwnFormat = ({ mnemonic }) => mnemonic.startsWith("tbuffer");
    TYPED_BUFFERS = {
      title: "Typed buffers",
      file: "resources/buffers.ts",
      on: RDNA2,
      note: "Most conversions that must round are approximate.",
      instructions: each(Object.entries({ load: loadTyped, store: storeTyped }), ([verb, compile]) => ({
        ...each(
          ["buffer", "tbuffer"],
          (prefix) => each(["x", "xy", "xyz", "xyzw"], (components) => {
            const count2 = components.length;
            return {
              [`${prefix}_${verb}_format_${components}`]: compile({ count: count2 }),
              [spell2(`${prefix}_${verb}_*_${components}`, "format_d16 d16_format")]: compile({
                count: count2,
                halves: "low",
                keepsSpareHalf: count2 === 1
              })
            };
          })
        ),
        [spell2(`buffer_${verb}_*_x`, "format_d16_hi d16_hi_format")]: compile({
          count: 1,
          halves: "high",
          keepsSpareHalf: true
        })
      }))
    };
  }
});

// src/emulator/resources/image-view.ts
function viewOf2(fields, dim, target) {
  if (fields.TYPE !== FIRST_IMAGE_TYPE + DIMS.indexOf(dim)) notModelled(`its descriptor is not that of a ${dim} image`);
  if (fields.SW_MODE) notModelled("its image is tiled");
  refuseFields("image", fields, UNKNOWN_FIELDS);
  const format2 = modelledFormat(formatNumbered(fields.FORMAT, target));
  const style = styleOf(target);
  const hasSlices = AXES[dim].includes("s");
  const shape = {
    texelBytes: format2.bytes,
    width: fields.WIDTH + 1,
    height: fields.HEIGHT + 1,
    slices: hasSlices ? fields.DEPTH + 1 : 1,
    isVolume: dim === "3d",
    levels: fields.MAX_MIP + 1
  };
  const lastColumn = hasSlices ? 0 : fields.DEPTH + (fields.PITCH_MSB ?? 0) * 2 ** 13;
  const pitch = lastColumn >= shape.width ? (lastColumn + 1) * format2.bytes : usualPitch(shape);
  const hasOwnPitch = pitch !== usualPitch(shape);
  const isSound = format2.bytes !== 12 && (statesPitch(style, dim) || lastColumn === 0) && (!hasOwnPitch || pitch % 256 === 0 && shape.levels === 1) && (AXES[dim].includes("y") || shape.height === 1) &&
  fields.BASE_LEVEL <= fields.LAST_LEVEL && fields.LAST_LEVEL < shape.levels && fields.BASE_ARRAY < (shape.isVolume ? 1 : shape.slices);
  if (!isSound) notModelled("the sizes in its image's descriptor do not fit together");
  const { levels, sliceBytes } = layOutImage(shape, style, hasOwnPitch ? pitch : void 0);
  return {
    dim,
    format: format2,
    selects: selectsOf(fields),
    borderSwizzle: BORDER_SWIZZLES[fields.BC_SWIZZLE],
    levels: levels.slice(fields.BASE_LEVEL, fields.LAST_LEVEL + 1).map((level) => ({ ...level, slices: level.slices - fields.BASE_ARRAY })),
    base: fields.BASE_ADDRESS * 256 + fields.BASE_ARRAY * sliceBytes,
    sliceBytes
  };
}
function texelAddress({ base, sliceBytes, format: format2 }, level, x, y, slice) {
  return base + slice * sliceBytes + level.offset + y * level.pitch + x * format2.bytes;
}
function takeImageOperands(context, besides) {
  takeCachePolicy(context);
  const named3 = context.modifier("dim")?.replace("SQ_RSRC_IMG_", "").toLowerCase();
  const dim = DIMS.find((name) => name === named3) ?? notModelled("the emulator does not know multisampled images");
  const mask = context.integer("dmask") ?? notModelled("its dmask picks nothing");
  const registers = [...context.operand().matchAll(/v\[?(\d+)(?::(\d+))?/g)].flatMap(
    ([, first, last = first]) => registerRange(Number(first), Number(last) - Number(first) + 1)
  );
  if (context.flag("a16")) notModelled("the emulator does not know 16-bit addresses");
  const needed = besides === "level-alone" ? 1 : AXES[dim].length + besides;
  if (registers.length < needed) notModelled(`its address needs ${needed} registers`);
  return {
    dim,
    picked: [0, 1, 2, 3].filter((component) => mask >> component & 1),
    registers: registers.slice(0, needed),
    view: takeDescriptor(context, "image", (fields) => viewOf2(fields, dim, context.placement.target))
  };
}
function byAxis(dim, values) {
  const axes = AXES[dim];
  return [values[0], axes.includes("y") ? values[1] : 0, axes.includes("s") ? values[axes.length - 1] : 0];
}
var AXES, UNKNOWN_FIELDS;
var init_image_view = __esm({
  "src/emulator/resources/image-view.ts"() {
    "use strict";
    init_descriptor_fields();
    init_formats();
    init_image_layout();
    init_image();
    init_access();
    init_fault();
    init_descriptors();
    init_texels();
    AXES = {
      "1d": "x",
      "2d": "xy",
      "3d": "xys",
      cube: "xys",
      "1d_array": "xs",
      "2d_array": "xys"
    };
    UNKNOWN_FIELDS = [
      "MIN_LOD",
      "ARRAY_PITCH",
      "CORNER_SAMPLES",
      "PRT_DEFAULT",
      "COMPRESSION_EN",
      "WRITE_COMPRESS_ENABLE"
    ];
  }
});

// src/emulator/resources/images.ts
function locate(wave, lane, operands) {
  wave.approximate = false;
  const view2 = operands.view(wave);
  const words2 = operands.registers.map((register) => wave.vector(register, lane));
  const [x, y, slice] = byAxis(view2.dim, words2);
  const wanted = words2[AXES[view2.dim].length] ?? 0;
  const level = view2.levels[Math.min(wanted, view2.levels.length - 1)];
  if (wanted < view2.levels.length && x < level.width && y < level.height && slice < level.slices)
    return { view: view2, address: texelAddress(view2, level, x, y, slice) };
  const within = (coordinate, size) => Math.max(0, Math.min(coordinate | 0, size - 1));
  const nearest2 = texelAddress(
    view2,
    level,
    within(x, level.width),
    within(y, level.height),
    within(slice, level.slices)
  );
  return { view: view2, address: OUT_OF_RANGE, nearest: nearest2 };
}
function takeOperands2(context, besides) {
  const first = vectorRegister(context.operand());
  const operands = takeImageOperands(context, besides);
  context.flag("unorm");
  return [{ first, count: operands.picked.length, halves: context.flag("d16") ? "low" : void 0 }, operands];
}
function reading(registers, operands, read3) {
  return (wave) => {
    for (const lane of wave.activeLanes()) {
      wave.approximate = false;
      const components = read3(wave, lane);
      deliverComponents(wave, lane, registers, operands.view(wave).format, components);
    }
    wave.loads.issue(Queue.vector, vectorSlot(registers.first), registersTaken(registers));
  };
}
function loadImage(levelWords) {
  return (context) => {
    const [registers, operands] = takeOperands2(context, levelWords);
    return reading(registers, operands, (wave, lane) => {
      const { view: view2, address } = locate(wave, lane, operands);
      const components = select3(
        view2.selects,
        view2.format,
        loadTexel(wave, view2.format, (element) => address + 4 * element, "image")
      );
      return operands.picked.map((index) => address === OUT_OF_RANGE ? doubted(components[index]) : components[index]);
    });
  };
}
function storeImage(levelWords) {
  return (context) => {
    const [registers, operands] = takeOperands2(context, levelWords);
    const { picked } = operands;
    if (registers.halves && picked.at(-1) !== picked.length - 1)
      notModelled("the manuals disagree about this dmask with d16");
    return (wave) => storeTexels(wave, (lane, put, strays) => {
      const { view: view2, address, nearest: nearest2 } = locate(wave, lane, operands);
      wave.steer();
      if (nearest2 !== void 0) strays.push({ address: nearest2, size: view2.format.bytes });
      const given = readComponents(wave, lane, registers, view2.format);
      const components = [0, 1, 2, 3].map((index) => given[picked.indexOf(index)] ?? ZERO2);
      for (const [element, { word, approximate }] of encodeTexel(
        wave,
        view2.format,
        view2.selects,
        components
      ).entries())
        put(address + 4 * element, elementsOf(view2.format).size, word, approximate);
    });
  };
}
function modifyImage(name) {
  return (context) => {
    const returns = context.flag("glc");
    const [{ first, count: given, halves }, operands] = takeOperands2(context, 0);
    const count2 = name === "cmpswap" ? given / 2 : given;
    if (halves || count2 !== 1 && count2 !== 2 || operands.picked.at(-1) !== given - 1)
      notModelled("its dmask is illegal for an atomic");
    const data = name === "cmpswap" ? [first, first + count2] : [first];
    let stray;
    return atomic(
      { count: count2, update: updatesOf(32 * count2)[name], data, returns: returns ? first : void 0 },
      {
        space: "global",
        locate(wave, lane, addresses) {
          const { view: view2, address, nearest: nearest2 } = locate(wave, lane, operands);
          if (!new RegExp(`^32${count2 === 2 ? "_32" : ""}_[US]INT$`).test(view2.format.name) || !view2.selects.startsWith("xy".slice(0, count2)))
            notModelled(`the emulator knows it only on ${32 * count2} bits of integers, in their own order`);
          for (let word = 0; word < count2; word++) addresses[word] = address + 4 * word;
          stray = nearest2;
          return 0;
        },
        elsewhere: (_, word) => stray && stray + 4 * word
      }
    );
  };
}
var sizesOfImage, ATOMICS2, IMAGES;
var init_images = __esm({
  "src/emulator/resources/images.ts"() {
    "use strict";
    init_architectures2();
    init_access();
    init_operands();
    init_fault();
    init_atomics();
    init_table();
    init_memory();
    init_pending_loads();
    init_registers3();
    init_image_view();
    init_texels();
    sizesOfImage = (context) => {
      const [registers, operands] = takeOperands2(context, "level-alone");
      if (registers.halves) notModelled("it has no d16 form");
      return reading(registers, operands, (wave, lane) => {
        const { dim, levels } = operands.view(wave);
        const level = levels.at(wave.vector(operands.registers[0], lane));
        const sizes = level ? [level.width, dim === "1d_array" ? level.slices : level.height, level.slices] : [0, 0, 0];
        const isKnown = [true, AXES[dim].includes("y"), dim === "3d" || dim === "2d_array", true];
        return operands.picked.map((index) => ({
          word: sizes[index] ?? levels.length,
          approximate: !level || !isKnown[index]
        }));
      });
    };
    ATOMICS2 = [
      "swap",
      "cmpswap",
      "add",
      "sub",
      "smin",
      "umin",
      "smax",
      "umax",
      "and",
      "or",
      "xor",
      "inc",
      "dec"
    ];
    IMAGES = {
      title: "Images",
      file: "resources/images.ts",
      on: [...GFX10, ...GFX112],
      note: "For linear images only. Most conversions that must round are approximate.",
      instructions: {
        image_load: loadImage(0),
        image_load_mip: loadImage(1),
        image_store: storeImage(0),
        image_store_mip: storeImage(1),
        image_get_resinfo: sizesOfImage,
        ...each(ATOMICS2, (name) => ({ [`image_atomic_${name}`]: modifyImage(name) }))
      }
    };
  }
});

// src/emulator/resources/sampling.ts
function samplerOf(fields) {
  refuseFields("sampler", fields, UNKNOWN_FIELDS2);
  const named3 = (names, field) => names[fields[field]] ?? notModelled(`the emulator does not know ${field} ${fields[field]} in its sampler descriptor`);
  return {
    mag_filter: named3(FILTERS.slice(0, 2), "XY_MAG_FILTER"),
    min_filter: named3(FILTERS.slice(0, 2), "XY_MIN_FILTER"),
    z_filter: named3(DEPTH_FILTERS, "Z_FILTER"),
    mip_filter: named3(DEPTH_FILTERS, "MIP_FILTER"),
    clamp_x: named3(CLAMPS, "CLAMP_X"),
    clamp_y: named3(CLAMPS, "CLAMP_Y"),
    clamp_z: named3(CLAMPS, "CLAMP_Z"),
    border: named3(BORDERS, "BORDER_COLOR_TYPE"),
    min_lod: fields.MIN_LOD / LOD_STEPS,
    max_lod: fields.MAX_LOD / LOD_STEPS,
    lod_bias: ((fields.LOD_BIAS + BIAS_STEPS / 2) % BIAS_STEPS - BIAS_STEPS / 2) / LOD_STEPS,
    compare: named3(COMPARES, "DEPTH_COMPARE_FUNC"),
    unnormalized: fields.FORCE_UNNORMALIZED,
    truncates: fields.TRUNC_COORD === 1
  };
}
function between(position, indexOf) {
  const fixed = Math.round(position * LOD_STEPS) / LOD_STEPS;
  const low = Math.floor(fixed);
  return [
    { index: indexOf(low), weight: low + 1 - fixed },
    { index: indexOf(low + 1), weight: fixed - low }
  ];
}
function chooseLevels(lookup) {
  const { sampler, view: view2, lod: stated } = lookup;
  const limited = (lod2) => clamp2(lod2 || 0, sampler.min_lod, sampler.max_lod);
  const lod = limited((stated ?? 0) + sampler.lod_bias);
  const last = sampler.mip_filter === "none" ? 0 : view2.levels.length - 1;
  const levelAt = (at) => clamp2(Math.floor(at + 0.5), 0, last);
  const filterAt = (at) => at > 0 ? sampler.min_filter : sampler.mag_filter;
  const others = [limited(stated ?? 0), stated === void 0 ? 0 : lod];
  const limitedLast = Math.min(last, Math.floor(limited((stated ?? 0) + sampler.lod_bias + 0.5)));
  const near = [lod + MARGIN, ROUNDS_HALF_UP.includes(lookup.wave.setup.target.architecture) ? lod : lod - MARGIN];
  const isWild = !(Math.abs(stated ?? 0) <= FARTHEST_LOD) || sampler.min_lod > sampler.max_lod;
  const hasTwoFilters = sampler.min_filter !== sampler.mag_filter;
  lookup.isGuess ||= [...others, ...near].some((other) => levelAt(other) !== levelAt(lod)) || limitedLast !== levelAt(lod) || isWild && last > 0 || hasTwoFilters && (isWild || lod > 0 && lod < MARGIN ||
  [...others, stated ?? 0].some((other) => filterAt(other) !== filterAt(lod))) || lookup.countsTexels && levelAt(lod) > 0;
  const blendsLevels = sampler.mip_filter === "linear" && last > 0;
  return {
    levels: blendsLevels ? between(lod, (whole) => clamp2(whole, 0, last)) : [{ index: levelAt(lod), weight: 1 }],
    blends: filterAt(lod) === "bilinear"
  };
}
function texelIndex(whole, size, mode) {
  if (mode === "wrap") return modulo(whole, size);
  if (mode === "mirror") return Math.min(modulo(whole, 2 * size), modulo(-1 - whole, 2 * size));
  const index = mode.startsWith("mirror_once") && whole < 0 ? -1 - whole : whole;
  if (mode.endsWith("last_texel")) return clamp2(index, 0, size - 1);
  return index >= 0 && index < size ? index : void 0;
}
function tapsAlong(lookup, axis, size, takesTwo) {
  const { sampler, view: view2, countsTexels } = lookup;
  const isCube = view2.dim === "cube";
  const mode = isCube ? "last_texel" : [sampler.clamp_x, sampler.clamp_y, sampler.clamp_z][axis];
  const scaled2 = (lookup.coordinates[axis] - Number(isCube)) * (countsTexels ? 1 : size) + lookup.offsets[axis];
  const isTame = Math.abs(scaled2) <= FARTHEST_TEXEL;
  let position = isTame ? scaled2 : clamp2(scaled2 || 0, -(2 ** 40), 2 ** 40);
  if (mode.endsWith("half_border"))
    position = clamp2(mode === "half_border" ? position : Math.abs(position), 0, size - MARGIN / 4);
  const indexOf = (whole) => texelIndex(whole, size, mode);
  const start = takesTwo ? position - 0.5 : position;
  const reach = takesTwo ? 0.5 : 0;
  const isInside = scaled2 - reach >= 0 && scaled2 + reach < size;
  const isOnEdge = isInside && Number.isInteger(start);
  const first = Math.floor(start);
  const isClear = [start + MARGIN, isOnEdge ? start : start - MARGIN].every(
    (near) => indexOf(Math.floor(near)) === indexOf(first) && (!takesTwo || indexOf(Math.floor(near) + 1) === indexOf(first + 1))
  );
  const isKnownOutside = mode === "last_texel" || mode === "border" || !countsTexels && !mode.endsWith("half_border");
  lookup.isGuess ||= isCube || !isTame || !isClear || !(isInside || isKnownOutside);
  return takesTwo ? between(start, indexOf) : [{ index: indexOf(first), weight: 1 }];
}
function layerOf(lookup, { slices }) {
  const stated = lookup.coordinates[2];
  const whole = Math.round(stated) || 0;
  const index = clamp2(lookup.view.dim === "cube" ? 6 * Math.floor(whole / 8) + whole % 8 : whole, 0, slices - 1) || 0;
  lookup.isGuess ||= index !== stated;
  return [{ index, weight: 1 }];
}
function borderOf({ view: view2, sampler }) {
  const { format: format2, borderSwizzle: borderSwizzle2 } = view2;
  return format2.widths.map((_, channel) => {
    const isAlpha = (borderSwizzle2 ?? notModelled("its image has a reserved BC_SWIZZLE"))[channel] === "w";
    if (sampler.border === "transparent_black" || sampler.border === "opaque_black" && !isAlpha) return ZERO2;
    return holdsIntegers(format2) || format2.encoding.endsWith("SCALED") ? doubted(one2(format2)) : one2(format2);
  });
}
function compared({ view: view2, sampler }, reference, [depth]) {
  const stored = valueOf2(depth);
  const outcome = reference < stored ? 1 : reference === stored ? 2 : 4;
  const isPlain2 = Math.abs(reference) >= F32_FORMAT.smallestNormal || reference === 0;
  const isKnown = view2.format.name === "32_FLOAT" && isPlain2 && !depth.approximate;
  return [floatComponent(COMPARES.indexOf(sampler.compare) & outcome ? 1 : 0, !isKnown)];
}
function fetchTexel(lookup, level, [x, y, slice]) {
  const { wave, view: view2, reference } = lookup;
  const isBorder = x.index === void 0 || y.index === void 0 || slice.index === void 0;
  const address = isBorder ? 0 : texelAddress(view2, level, x.index ?? 0, y.index ?? 0, slice.index ?? 0);
  const channels = isBorder ? borderOf(lookup) : loadTexel(wave, view2.format, (element) => address + 4 * element, "sampler");
  if (reference === void 0) return channels;
  if (holdsIntegers(view2.format)) notModelled("it compares integers");
  return compared(lookup, reference, channels);
}
function tapsIn(lookup, level, takesTwo) {
  const { view: view2, sampler } = lookup;
  const blendsSlices = sampler.z_filter === "none" ? takesTwo : sampler.z_filter === "linear";
  return [
    tapsAlong(lookup, 0, level.width, takesTwo),
    AXES[view2.dim].includes("y") ? tapsAlong(lookup, 1, level.height, takesTwo) : [{ index: 0, weight: 1 }],
    view2.dim === "3d" ? tapsAlong(lookup, 2, level.slices, blendsSlices) : layerOf(lookup, level)
  ];
}
function sample(lookup, picked) {
  const { view: view2 } = lookup;
  const { levels, blends } = chooseLevels(lookup);
  const texels = levels.flatMap(({ index = 0, weight }) => {
    const level = view2.levels[index];
    const [xs, ys, slices] = tapsIn(lookup, level, blends);
    const corners = slices.flatMap((slice) => ys.flatMap((y) => xs.map((x) => [x, y, slice])));
    return corners.map((taps) => ({
      channels: fetchTexel(lookup, level, taps),
      weight: taps.reduce((product2, tap) => product2 * tap.weight, weight)
    }));
  });
  if (texels.length > 1 && holdsIntegers(view2.format)) notModelled("it filters integers");
  const blended = (_, channel) => floatComponent(
    texels.reduce((sum2, { channels: channels2, weight }) => sum2 + (weight && weight * valueOf2(channels2[channel])), 0),
    true
  );
  const channels = texels.length > 1 ? texels[0].channels.map(blended) : texels[0].channels;
  const components = select3(view2.selects, view2.format, channels);
  return picked.map((index) => components[index]);
}
function gather2(lookup, picked) {
  const { view: view2, sampler } = lookup;
  if (picked.length !== 1 || view2.dim === "3d" || !AXES[view2.dim].includes("y"))
    notModelled("a gather takes one component of a 2D image");
  const { levels } = chooseLevels(lookup);
  const { index = 0 } = levels[0];
  lookup.isGuess ||= sampler.truncates || index > 0 || levels.length > 1 && levels[1].weight > 0;
  const level = view2.levels[index];
  const [[left, right], [top, bottom], [slice]] = tapsIn(lookup, level, true);
  return [[left, bottom], [right, bottom], [right, top], [left, top]].map(
    ([x, y]) => select3(view2.selects, view2.format, fetchTexel(lookup, level, [x, y, slice]))[picked[0]]
  );
}
function lookUp(read3, { compares: compares2, statesLod, hasOffsets }) {
  return (context) => {
    const first = vectorRegister(context.operand());
    const operands = takeImageOperands(context, Number(compares2) + Number(statesLod) + Number(hasOffsets));
    const readSampler = takeDescriptor(context, "sampler", samplerOf);
    const isUnnormalized = context.flag("unorm");
    const halves = context.flag("d16") ? "low" : void 0;
    return reading({ first, count: read3 === gather2 ? 4 : operands.picked.length, halves }, operands, (wave, lane) => {
      const [view2, sampler] = [operands.view(wave), readSampler(wave)];
      const words2 = operands.registers.map((register) => wave.vector(register, lane));
      const packed2 = hasOffsets ? words2.shift() ?? 0 : 0;
      const values = words2.map((word) => F32_FORMAT.decode(word));
      const lookup = {
        wave,
        view: view2,
        sampler,
        offsets: [26, 18, 10].map((shift) => packed2 << shift >> 26),
        reference: compares2 ? values.shift() : void 0,
        lod: statesLod ? values.pop() : void 0,
        coordinates: byAxis(view2.dim, values),
        countsTexels: isUnnormalized || sampler.unnormalized === 1,
        isGuess: compares2 && (operands.picked.at(-1) !== 0 || view2.selects[0] !== "x")
      };
      const components = read3(lookup, operands.picked);
      return lookup.isGuess ? components.map(doubted) : components;
    });
  };
}
var MARGIN, FARTHEST_TEXEL, FARTHEST_LOD, ROUNDS_HALF_UP, UNKNOWN_FIELDS2, clamp2, modulo, SAMPLING;
var init_sampling = __esm({
  "src/emulator/resources/sampling.ts"() {
    "use strict";
    init_sampler();
    init_architectures2();
    init_operands();
    init_fault();
    init_format();
    init_table();
    init_descriptors();
    init_image_view();
    init_images();
    init_texels();
    MARGIN = 1 / 128;
    FARTHEST_TEXEL = 2 ** 14;
    FARTHEST_LOD = 16;
    ROUNDS_HALF_UP = ["rdna2"];
    UNKNOWN_FIELDS2 = [
      "MAX_ANISO_RATIO",
      "MC_COORD_TRUNC",
      "FORCE_DEGAMMA",
      "SKIP_DEGAMMA",
      "FILTER_MODE",
      "PERF_MIP",
      "PERF_Z",
      "LOD_BIAS_SEC",
      "MIP_POINT_PRECLAMP"
    ];
    clamp2 = (value, lowest, highest) => Math.max(lowest, Math.min(highest, value));
    modulo = (value, size) => (value % size + size) % size;
    SAMPLING = {
      title: "Sampling and gathering",
      file: "resources/sampling.ts",
      on: [...GFX10, ...GFX112],
      note: "At a stated level only. Filtered results are approximate.",
      instructions: each(
        Object.entries({ sample, gather4: gather2 }),
        ([verb, read3]) => each(["l", "lz", "l_o", "lz_o", "c_l", "c_lz", "c_l_o", "c_lz_o"], (suffix) => ({
          [`image_${verb}_${suffix}`]: lookUp(read3, {
            compares: suffix.startsWith("c"),
            statesLod: !suffix.includes("lz"),
            hasOffsets: suffix.endsWith("o")
          })
        }))
      )
    };
  }
});

// src/emulator/resources/scalar-memory.ts
function takeOffsets(context) {
  const text = context.operand();
  const fixed = (context.integer("offset") ?? 0) + (isConstant(text) ? toInteger(text) : 0);
  return [fixed, readWord(isConstant(text) ? "null" : text)];
}
function loadScalars({ count: count2, size, type }, takeBase) {
  const align2 = (value) => size * Math.floor(value / size);
  return (context) => {
    const first = scalarSlot(context.operand());
    const readBase = takeBase(context.operand());
    const [fixed, readOffset] = takeOffsets(context);
    takeCachePolicy(context);
    const { architecture } = context.placement.target;
    const [checksWhole, alignsEach] = [CHECKS_WHOLE_WORD.includes(architecture), !GFX93.includes(architecture)];
    if (fixed < 0 && takeBase === buffer) notModelled("a negative offset is illegal in a buffer's scalar load");
    return (wave) => {
      const { base, bytes } = readBase(wave);
      const varying = readOffset(wave, 0);
      const start = align2(fixed) + align2(varying);
      if (start < 0) notModelled("its offsets add up to less than 0, which gives no defined value");
      const isMoved = !alignsEach && align2(base + fixed + varying) !== align2(base) + start;
      const hasApproximateAddress = wave.approximate || isMoved;
      for (let element = 0; element < count2; element++) {
        const offset = start + 4 * element;
        const address = offset + size <= bytes ? align2(base) + offset : OUT_OF_RANGE;
        const straddles = offset < bytes && address === OUT_OF_RANGE;
        const mayWrap = offset >= 2 ** 32 || takeBase === buffer && offset + size > bytes % 2 ** 32 && bytes >= 2 ** 32;
        wave.approximate = hasApproximateAddress || straddles && !checksWhole || mayWrap || wave.memory.wasStored(address);
        wave.setScalar(first + element, type.wrap(wave.memory.load("global", address, size, wave)));
      }
      wave.loads.issue(Queue.scalar, first, count2);
    };
  };
}
var CHECKS_WHOLE_WORD, pointer, buffer, SHAPES, SCALAR_MEMORY;
var init_scalar_memory = __esm({
  "src/emulator/resources/scalar-memory.ts"() {
    "use strict";
    init_architectures2();
    init_access();
    init_context();
    init_operands();
    init_fault();
    init_table();
    init_memory();
    init_pending_loads();
    CHECKS_WHOLE_WORD = ["rdna2", "rdna4"];
    pointer = (text) => {
      const address = scalarAddress(text);
      return (wave) => ({ base: address(wave, 0), bytes: Infinity });
    };
    buffer = (text) => {
      const slot = scalarSlot(text);
      return (wave) => {
        const [low, high, records] = [0, 1, 2].map((word) => wave.scalar(slot + word));
        return { base: low + (high & 65535) * 2 ** 32, bytes: (high >>> 16 & 16383 || 1) * records };
      };
    };
    SHAPES = {
      "dword b32": words(1),
      "dwordx2 b64": words(2),
      b96: words(3),
      "dwordx4 b128": words(4),
      "dwordx8 b256": words(8),
      "dwordx16 b512": words(16),
      u8: part("u8"),
      i8: part("i8"),
      u16: part("u16"),
      i16: part("i16")
    };
    SCALAR_MEMORY = {
      title: "Scalar memory",
      file: "resources/scalar-memory.ts",
      on: GFX9_TO_GFX12,
      instructions: each(Object.entries(SHAPES), ([stems, shape]) => ({
        [spell2("s_load_*", stems)]: loadScalars(shape, pointer),
        [spell2("s_buffer_load_*", stems)]: loadScalars(shape, buffer)
      }))
    };
  }
});

// src/emulator/resources/index.ts
var RESOURCE_GROUPS;
var init_resources = __esm({
  "src/emulator/resources/index.ts"() {
    "use strict";
    init_buffers();
    init_images();
    init_sampling();
    init_scalar_memory();
    RESOURCE_GROUPS = [SCALAR_MEMORY, BUFFERS, TYPED_BUFFERS, IMAGES, SAMPLING];
  }
});

// src/emulator/instruction-set.ts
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
var GROUPS, byMnemonic;
var init_instruction_set = __esm({
  "src/emulator/instruction-set.ts"() {
    "use strict";
    init_context();
    init_vector();
    init_fault();
    init_global();
    init_lds();
    init_alu();
    init_control();
    init_floats();
    init_mode_register();
    init_bitwise();
    init_byte_sums();
    init_compares();
    init_conversions();
    init_cross_lane();
    init_division();
    init_dot_products();
    init_float_arithmetic();
    init_graphics();
    init_integer();
    init_min_max();
    init_moves();
    init_packed();
    init_transcendental();
    init_resources();
    GROUPS = [
      SCALAR_ALU,
      SCALAR_FLOATS,
      CONTROL,
      MODE_REGISTER,
      MOVES,
      INTEGER2,
      BITWISE,
      BYTE_SUMS,
      FLOAT_ARITHMETIC,
      MIN_MAX,
      MIN_MAX_2019,
      COMPARES2,
      CONVERSIONS,
      DIVISION,
      TRANSCENDENTAL,
      GRAPHICS,
      PACKED,
      DOT_PRODUCTS,
      CROSS_LANE,
      LDS,
      GLOBAL_MEMORY,
      ...RESOURCE_GROUPS
    ];
  }
});

// src/emulator/compiled-code.ts
function compiledCodeFor(code, setup) {
  const byWaveSize = cache.get(code) ?? /* @__PURE__ */ new Map();
  const compiled = byWaveSize.get(setup.lanes) ?? new CompiledCode(code, setup);
  cache.set(code, byWaveSize.set(setup.lanes, compiled));
  return compiled;
}
var LONGEST_INSTRUCTION, CompiledCode, cache;
var init_compiled_code = __esm({
  "src/emulator/compiled-code.ts"() {
    "use strict";
    init_context();
    init_encoding();
    init_fault();
    init_instruction_set();
    LONGEST_INSTRUCTION = 12;
    CompiledCode = class {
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
        const text = this.decode(offset)?.text;
        return text === void 0 ? "this instruction" : `\`${text.replace(/\/\*.*?\*\//g, "")}\``;
      }
      wordsAt(offset, bytes) {
        return new Uint32Array(Uint8Array.from(this.code.bytes.subarray(offset, offset + bytes)).buffer);
      }
      decode(offset) {
        const { decode, decoderFor } = this.code;
        const instruction = offset >= 0 && offset % 4 === 0 ? decode(offset) : void 0;
        if (!instruction || instruction.text !== void 0) return instruction;
        return decodeNearby(this.wordsAt(offset, LONGEST_INSTRUCTION), this.setup.rules, decoderFor) ?? instruction;
      }
      compile(offset) {
        const instruction = this.decode(offset);
        if (!instruction) throw new Fault("illegal-instruction", "it leads out of the code");
        const next = offset + instruction.bytes;
        const vectorInstructions = instruction.text?.match(/(^|:: )v_/g)?.length ?? 0;
        const compiled = { execute: this.executeFor(instruction.text, offset, next), next, vectorInstructions };
        this.compiled[offset / 4] = compiled;
        this.length++;
        return compiled;
      }
      /** A refusal is thrown only when a wave executes it, so that it is blamed on this instruction and not the one before. */
      executeFor(text, offset, next) {
        try {
          if (text === void 0) notModelled("LLVM's disassembler cannot decode it");
          const { target, lanes } = this.setup;
          const words2 = this.wordsAt(offset, next - offset);
          return compileInstruction(new Context(text, { target, lanes, words: words2, next, codeAddress: this.code.address }));
        } catch (error) {
          return () => {
            throw error;
          };
        }
      }
    };
    cache = /* @__PURE__ */ new WeakMap();
  }
});

// src/emulator/machine/kernel-setup.ts
function readKernelSetup(descriptor, target) {
  const view2 = new DataView(descriptor.buffer, descriptor.byteOffset, descriptor.byteLength);
  const resources = view2.getUint32(RESOURCES_1, true);
  const field = (first, width) => resources >>> first & (1 << width) - 1;
  const lanes = view2.getUint16(PROPERTIES, true) & WAVE32 ? 32 : 64;
  const flag = (name, bit) => target.absentModes.includes(name) ? 1 : field(bit, 1);
  const userScalars = view2.getUint32(RESOURCES_2, true) >>> 1 & 31;
  return {
    target,
    rules: rulesOf(target),
    lanes,
    vectorRegisters: Math.min(256, (field(0, 6) + 1) * (lanes === 32 || target.hasAccumulators ? 8 : 4)),
    ldsBytes: view2.getUint32(LDS_BYTES, true),
    workgroupIdSlot: target.workgroupIdIn === "ttmp9" ? TTMP + 9 : userScalars,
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
var LDS_BYTES, RESOURCES_1, RESOURCES_2, PROPERTIES, WAVE32;
var init_kernel_setup = __esm({
  "src/emulator/machine/kernel-setup.ts"() {
    "use strict";
    init_architectures2();
    init_registers3();
    LDS_BYTES = 0;
    RESOURCES_1 = 48;
    RESOURCES_2 = 52;
    PROPERTIES = 56;
    WAVE32 = 1 << 10;
  }
});

// src/emulator/machine/wave.ts
var Wave;
var init_wave = __esm({
  "src/emulator/machine/wave.ts"() {
    "use strict";
    init_fault();
    init_memory();
    init_pending_loads();
    init_registers3();
    Wave = class {
      constructor(setup, memory3) {
        this.setup = setup;
        this.memory = memory3;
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
        this.approximateScalars.fill(-1, 0, NULL);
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
  }
});

// src/emulator/emulate.ts
function emulate(dispatch) {
  const deadline = clock() + dispatch.timeoutMs;
  const setup = setupOf(dispatch);
  const code = compiledCodeFor(dispatch.code, setup);
  const memory3 = new WorkgroupMemory(setup.ldsBytes);
  const waves = Array.from({ length: Math.ceil(dispatch.workgroupSize / setup.lanes) }, () => new Wave(setup, memory3));
  for (let workgroup = 0; workgroup < dispatch.workgroups; workgroup++) {
    memory3.reset(dispatch.regionsOf(workgroup));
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
var import_node_crypto, JUMPS_PER_TURN, TURNS_PER_SAMPLE, LoopWatch;
var init_emulate = __esm({
  "src/emulator/emulate.ts"() {
    "use strict";
    init_system();
    import_node_crypto = require("node:crypto");
    init_compiled_code();
    init_fault();
    init_kernel_setup();
    init_memory();
    init_wave();
    JUMPS_PER_TURN = 256;
    TURNS_PER_SAMPLE = 4;
    LoopWatch = class {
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
        if (clock() > this.deadline) throw new Fault("endless-loop", "the loop was still running at the time-out");
      }
      state() {
        const hash = (0, import_node_crypto.createHash)("sha1");
        for (const { pc, status, modes, memory: memory3, scalars, vectors } of this.waves) {
          hash.update(JSON.stringify([pc, status, modes, memory3.changes]));
          hash.update(scalars).update(vectors);
        }
        return hash.digest("base64");
      }
    };
  }
});

// src/emulator/emulator-backend.ts
var emulator_backend_exports = {};
__export(emulator_backend_exports, {
  emulatorBackend: () => emulatorBackend
});
function emulatorBackend(target, assembler) {
  let memory3 = new Uint8Array();
  return {
    stage(bytes) {
      if (memory3.length < bytes) memory3 = new Uint8Array(bytes);
      return memory3.subarray(0, bytes);
    },
    load(object) {
      const text = textOf(object);
      const decoderFor = (bytes) => assembler.decoder(bytes, object.waveSize);
      const code = { address: CODE_ADDRESS, bytes: text, decode: decoderFor(text), decoderFor };
      return {
        dispatch({ kernel, workgroups, lanes, timeoutMs }) {
          const { layout } = kernel;
          const approximate = new Uint8Array(workgroups * layout.stride / 4);
          const bytes = encodeArguments(BigInt(MEMORY_ADDRESS), layout, lanes, kernel.ldsBytes);
          const kernelArguments = { address: ARGUMENT_ADDRESS, bytes, approximate: new Uint8Array(bytes.length / 4) };
          const region = (start, end) => ({
            address: MEMORY_ADDRESS + start,
            bytes: memory3.subarray(start, end),
            approximate: approximate.subarray(start / 4, end / 4)
          });
          const regionsOf = (workgroup) => {
            const slot = workgroup * layout.stride;
            return [...layout.buffers.map(([start, end]) => region(slot + start, slot + end)), kernelArguments];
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
var CODE_ADDRESS, ARGUMENT_ADDRESS, MEMORY_ADDRESS, FAILURE_KINDS;
var init_emulator_backend = __esm({
  "src/emulator/emulator-backend.ts"() {
    "use strict";
    init_backend();
    init_code_object();
    init_layout();
    init_dispatch();
    init_emulate();
    CODE_ADDRESS = 138538465099776;
    ARGUMENT_ADDRESS = 139088220913664;
    MEMORY_ADDRESS = 139637976727552;
    FAILURE_KINDS = {
      "not-modelled": "unsupported",
      "memory-fault": "fault",
      "illegal-instruction": "fault",
      "endless-loop": "timeout"
    };
  }
});

// src/measure/worker/program.ts
var program_exports = {};
__export(program_exports, {
  work: () => work
});
module.exports = __toCommonJS(program_exports);
var import_node_fs12 = require("node:fs");
var import_node_path7 = __toESM(require("node:path"), 1);
var import_promises = require("node:timers/promises");
init_backend();
init_errors();

// src/measure/channel.ts
var import_node_fs = require("node:fs");
var import_node_v8 = require("node:v8");
var CHANNEL = 3;
var LENGTH_BYTES = 4;
function framed(message) {
  const [length, clone] = [Buffer.allocUnsafe(LENGTH_BYTES), (0, import_node_v8.serialize)(message)];
  length.writeUInt32LE(clone.length);
  return clone.length < Buffer.poolSize ? [Buffer.concat([length, clone])] : [length, clone];
}
function readWhole(length) {
  const bytes = Buffer.allocUnsafe(length);
  for (let at = 0; at < length; ) {
    const read3 = (0, import_node_fs.readSync)(CHANNEL, bytes, at, length - at, null);
    if (read3 === 0) throw new Error("the supervisor is gone");
    at += read3;
  }
  return bytes;
}
function receive() {
  return (0, import_node_v8.deserialize)(readWhole(readWhole(LENGTH_BYTES).readUInt32LE()));
}
function send(message) {
  for (const bytes of framed(message)) for (let at = 0; at < bytes.length; ) at += (0, import_node_fs.writeSync)(CHANNEL, bytes, at);
}

// src/measure/protocol.ts
function handleResolver() {
  const places = [];
  return (sent) => {
    if (typeof sent !== "object" || sent === null || !("handle" in sent)) return sent;
    const { handle, value } = sent;
    return places[handle] = value ?? places[handle];
  };
}

// src/backends/choose-gpu.ts
init_errors();

// src/model/device.ts
var RUNTIMES = {
  hsa: { kind: "hardware", needsLock: true, needsRestart: true },
  hip: { kind: "hardware", needsLock: true, needsRestart: true },
  emulator: { kind: "emulator", needsLock: false, needsRestart: false }
};
var RUNTIME_NAMES = Object.keys(RUNTIMES);
function deviceKey({ target, chipId, name }) {
  const chip = chipId === null ? name.toLowerCase().replace(/[^a-z0-9]+/g, "") : chipId.toString(16).padStart(4, "0");
  return `${target}-${chip}`;
}
function kindOf({ runtime, kind, device }) {
  const declared = Object.hasOwn(RUNTIMES, runtime) ? RUNTIMES[runtime].kind : "model";
  if (declared !== "hardware") return declared;
  return device.name.includes("Stand-in GPU") ? "stand-in" : kind;
}

// src/backends/kfd-topology.ts
var import_node_fs3 = require("node:fs");
var import_node_os = require("node:os");
init_system();
var NODES = "/sys/devices/virtual/kfd/kfd/topology/nodes";
var HIDING_VARIABLE = /_VISIBLE_DEVICES$|^HSA_OVERRIDE_GFX_VERSION/;
function formatPciAddress(domain, location) {
  const hex = (value, digits) => value.toString(16).padStart(digits, "0");
  return `${hex(domain, 4)}:${hex(location >> 8 & 255, 2)}:${hex(location >> 3 & 31, 2)}.${location & 7}`;
}
function readKfdTopology(nodes = NODES) {
  const gpus = [];
  for (let node = 0; (0, import_node_fs3.existsSync)(`${nodes}/${node}`); node++) {
    const text = systemText(`${nodes}/${node}/properties`);
    const property = (name) => Number(new RegExp(`^${name} (\\d+)`, "m").exec(text)?.[1] ?? 0);
    const version = property("gfx_target_version");
    if (version === 0) continue;
    gpus.push({
      target: `gfx${Math.floor(version / 1e4)}${(Math.floor(version / 100) % 100).toString(16)}${(version % 100).toString(16)}`,
      chipId: property("device_id"),
      pciAddress: formatPciAddress(property("domain"), property("location_id")),
      renderMinor: property("drm_render_minor")
    });
  }
  return gpus;
}
function linuxDriverVersion() {
  const version = systemText("/sys/module/amdgpu/version");
  return version ? `amdgpu ${version}` : `Linux ${(0, import_node_os.release)()}`;
}
function whyUnlisted(gpus) {
  if (gpus.length === 0) return void 0;
  const has = `The driver has ${[...new Set(gpus.map(({ target }) => target))].join(" and ")}`;
  const suspects = Object.keys(process.env).filter((name) => HIDING_VARIABLE.test(name) && process.env[name]);
  if (suspects.length > 0) return `${has}, which ${suspects.join(" or ")} may hide: correct or unset it.`;
  return `${has}, so this runtime is probably older than the GPU: install a newer ROCm, and point ROCM_PATH at it.`;
}

// src/backends/choose-gpu.ts
var NoSuchGpu = class extends OracleError {
  constructor(headline, gpus, advice3) {
    const present = gpus.map(describe);
    super([headline, ...present.map((line) => `  ${line}`), ...advice3 ? [advice3] : []].join("\n"));
    this.headline = headline;
    this.advice = advice3;
    this.present = present;
  }
  headline;
  advice;
  present;
};
function defaultRule(gpus) {
  return new Set(gpus.map(({ integrated }) => integrated)).size > 1 ? "the first discrete GPU" : "the first GPU";
}
function describe({ index, device, integrated }) {
  return `${index}: ${device.name} (${device.target}${integrated ? ", integrated" : ""})`;
}
function matches({ index, device }, selector) {
  if (/^\d{1,2}$/.test(selector)) return index === Number(selector);
  const wanted = selector.toLowerCase();
  return device.target === wanted || device.name.toLowerCase().includes(wanted);
}
function chooseGpu(gpus, selector, target) {
  const refuse = (reason) => {
    const isWanted = (node) => [target, selector?.toLowerCase()].includes(node.target);
    const unlisted = readKfdTopology().filter((node) => !gpus.some(({ pciAddress }) => pciAddress === node.pciAddress));
    throw new NoSuchGpu(`${reason}. This machine has:`, gpus, whyUnlisted(unlisted.filter(isWanted)));
  };
  const selected = selector === void 0 ? gpus : gpus.filter((gpu2) => matches(gpu2, selector));
  if (selected.length === 0) refuse(`No GPU matches the device "${selector}"`);
  const allowed = selected.filter(({ device }) => target === void 0 || device.target === target);
  if (allowed.length === 0)
    refuse(`The target is ${target}, but ${selector === void 0 ? "no GPU here is" : `"${selector}" is not`} one`);
  if (selector !== void 0 && new Set(allowed.map(({ device }) => deviceKey(device))).size > 1) {
    refuse(`The device "${selector}" matches different GPUs: give an index`);
  }
  const gpu = allowed.find(({ integrated }) => !integrated) ?? allowed[0];
  const others = allowed.filter((other) => other !== gpu);
  if (others.length === 0) return { gpu, notes: [] };
  return {
    gpu,
    notes: [
      `Using ${defaultRule(allowed)}, ${describe(gpu)}. The device option can choose ${others.map(describe).join(" or ")}.`
    ]
  };
}

// src/backends/discovery.ts
var import_node_fs7 = require("node:fs");
init_errors();
init_target();

// src/native/libraries.ts
var import_node_fs6 = require("node:fs");
var import_node_path2 = __toESM(require("node:path"), 1);
init_errors();
init_system();

// src/native/binding.ts
var import_node_fs5 = require("node:fs");
init_errors();
init_package();
function bind(library, table) {
  const entries = Object.entries(table).map(([name, [result, ...parameters]]) => {
    let call2;
    const find = () => library.func(name, result, parameters);
    return [name, (...values) => (call2 ??= find())(...values)];
  });
  return Object.fromEntries(entries);
}
function checked(functions, describe2) {
  const entries = Object.entries(functions).map(([name, call2]) => [
    name,
    (...values) => {
      const status = call2(...values);
      if (status !== 0) throw new Error(`${name}: ${describe2(status)}`);
      return status;
    }
  ]);
  return Object.fromEntries(entries);
}
function hasFunction(library, name) {
  try {
    library.symbol(name);
    return true;
  } catch {
    return false;
  }
}
var spareOuts = [];
function out64(call2) {
  const out = spareOuts.pop() ?? new BigUint64Array(1);
  out[0] = 0n;
  call2(out);
  spareOuts.push(out);
  return out[0];
}
function out32(call2) {
  const out = new Uint32Array(1);
  call2(out);
  return out[0];
}
function outText(bytes, call2) {
  const out = Buffer.alloc(bytes);
  call2(out);
  return textAt(out, 0);
}
function textAt(bytes, offset) {
  return bytes.toString("utf8", offset, bytes.indexOf(0, offset));
}
function outTextPointer(call2) {
  const address = out64(call2);
  return address === 0n ? "" : koffi().decode.string(address);
}
function bytesAt(address, length) {
  return new Uint8Array(koffi().view(address, length));
}
function callback([result, ...parameters], body) {
  return koffi().register(body, koffi().pointer(koffi().proto(result, parameters)));
}
var loaded;
function koffi() {
  if (loaded) return loaded;
  const platform = `${process.platform}-${process.arch}`;
  const addon = packageFile(`dist/native/${platform}/koffi.node`);
  if (!(0, import_node_fs5.existsSync)(addon)) throw new OracleError(`AMD's libraries cannot be called on ${platform}`, "machine");
  const module2 = { exports: {} };
  process.dlopen(module2, addon);
  loaded = module2.exports;
  return loaded;
}

// src/native/libraries.ts
var LIBRARIES = {
  hsa: { override: "HW_ORACLE_HSA", linux: ["libhsa-runtime64.so.1"], windows: [] },
  hip: {
    override: "HW_ORACLE_HIP",
    linux: ["libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5"],
    windows: [/^amdhip64_\d+\.dll$/i, /^amdhip64\.dll$/i]
  },
  comgr: {
    override: "HW_ORACLE_COMGR",
    linux: ["libamd_comgr.so.3", "libamd_comgr.so.2"],
    windows: [/^amd_comgr_\d+\.dll$/i, /^amd_comgr\d+\.dll$/i, /^amd_comgr\.dll$/i]
  }
};
function linuxCandidates(names) {
  const under = (root2) => root2 === void 0 ? [] : names.map((name) => import_node_path2.default.join(root2, "lib", name)).filter((file) => (0, import_node_fs6.existsSync)(file));
  return [...under(variable("ROCM_PATH")), ...names, ...under("/opt/rocm")];
}
function newestFirst(a, b) {
  return b.localeCompare(a, "en", { numeric: true });
}
function windowsCandidates(patterns) {
  const sdks = [variable("HIP_PATH"), variable("ROCM_PATH")].flatMap((root2) => root2 ? [import_node_path2.default.join(root2, "bin")] : []);
  const folders = [import_node_path2.default.join(variable("SystemRoot") ?? "C:\\Windows", "System32"), ...sdks];
  return folders.filter((folder) => (0, import_node_fs6.existsSync)(folder)).flatMap((folder) => {
    const names = (0, import_node_fs6.readdirSync)(folder);
    return patterns.flatMap(
      (pattern) => names.filter((name) => pattern.test(name)).sort(newestFirst).map((name) => import_node_path2.default.join(folder, name))
    );
  });
}
function* loadLibraries(name, attempts) {
  const { override, linux, windows } = LIBRARIES[name];
  const chosen = variable(override);
  const files = chosen ? [chosen] : process.platform === "win32" ? windowsCandidates(windows) : linuxCandidates(linux);
  if (files.length === 0)
    attempts.push({ stage: "load", message: `no ${name} library is in System32 or under HIP_PATH` });
  for (const file of files) {
    let handle;
    try {
      handle = koffi().load(file);
    } catch (error) {
      const reason = messageOf(error).replace("Failed to load shared library: ", "");
      const message = `${chosen ? `${override}: ` : ""}${reason.includes(file) ? reason : `${file}: ${reason}`}`;
      attempts.push({ stage: "load", message });
      continue;
    }
    yield { file, handle };
  }
}

// src/backends/hip.ts
init_system();
init_layout();
init_target();
init_backend();

// src/backends/hip-api.ts
var UINT = "uint32_t";
var HIP_FUNCTIONS = {
  hipInit: ["int", UINT],
  hipGetErrorName: ["const char *", "int"],
  hipRuntimeGetVersion: ["int", "void *"],
  hipGetDeviceCount: ["int", "void *"],
  hipGetDeviceProperties: ["int", "void *", "int"],
  hipGetDevicePropertiesR0600: ["int", "void *", "int"],
  hipDeviceGetPCIBusId: ["int", "void *", "int", "int"],
  hipSetDevice: ["int", "int"],
  hipHostMalloc: ["int", "void *", "size_t", UINT],
  hipHostFree: ["int", "void *"],
  hipMalloc: ["int", "void *", "size_t"],
  hipFree: ["int", "void *"],
  hipMemcpy: ["int", "void *", "void *", "size_t", "int"],
  hipModuleLoadData: ["int", "void *", "void *"],
  hipModuleUnload: ["int", "void *"],
  hipModuleGetFunction: ["int", "void *", "void *", "const char *"],
  hipModuleLaunchKernel: ["int", "void *", UINT, UINT, UINT, UINT, UINT, UINT, UINT, "void *", "void *", "void *"],
  hipStreamQuery: ["int", "void *"],
  hipDeviceSynchronize: ["int"]
};
var HIP = {
  hipErrorNotReady: 600,
  hipHostMallocMapped: 2,
  hipHostMallocCoherent: 1073741824,
  hipMemcpyDefault: 4
};
var HIP_STRUCTS = {
  hipDeviceProp_t: { sizeof: 792, name: 0, gcnArchName: 396 },
  hipDeviceProp_tR0600: { sizeof: 1472, name: 0, gcnArchName: 1160 }
};
function bindHip(library) {
  const raw = bind(library, HIP_FUNCTIONS);
  const describe2 = (status) => `${raw.hipGetErrorName(status)} (${status})`;
  return { raw, api: checked(raw, describe2), describe: describe2 };
}

// src/backends/hip.ts
var SPIN_MS = process.platform === "win32" ? 5 : 0;
var WINDOWS_RESET_MS = 2e3;
var sleeper = new Int32Array(new SharedArrayBuffer(4));
function describeDevice({ api }, hasNewLayout, index) {
  const layout = hasNewLayout ? HIP_STRUCTS.hipDeviceProp_tR0600 : HIP_STRUCTS.hipDeviceProp_t;
  const properties = Buffer.alloc(layout.sizeof);
  api[hasNewLayout ? "hipGetDevicePropertiesR0600" : "hipGetDeviceProperties"](properties, index);
  const target = bareTargetName(textAt(properties, layout.gcnArchName));
  const pciAddress = outText(32, (out) => api.hipDeviceGetPCIBusId(out, out.length, index)).toLowerCase();
  const chipId = readKfdTopology().find((node) => node.pciAddress === pciAddress)?.chipId ?? null;
  return { name: textAt(properties, layout.name).trim() || target, target, chipId, pciAddress };
}
function wait(hip, timeoutMs) {
  const start = clock();
  let status;
  while ((status = hip.raw.hipStreamQuery(null)) === HIP.hipErrorNotReady) {
    const waited = clock() - start;
    if (waited > timeoutMs) throw timedOut(timeoutMs);
    if (waited > SPIN_MS) Atomics.wait(sleeper, 0, 0, Math.min(1, Math.max(0.05, waited / 4)));
  }
  status ||= hip.raw.hipDeviceSynchronize();
  if (status === 0) return;
  const wasReset = process.platform === "win32" && clock() - start >= WINDOWS_RESET_MS;
  const likely = wasReset ? `; Windows resets a GPU that is busy for ${WINDOWS_RESET_MS / 1e3} s` : "";
  throw new DispatchError("fault", `the kernel failed with ${hip.describe(status)}${likely}`);
}
function openDevice(hip, index) {
  const { api } = hip;
  api.hipSetDevice(index);
  const argumentBytes = new Uint8Array(new ArrayBuffer(ARGUMENT_BYTES));
  const parameters = BigUint64Array.of(koffi().address(argumentBytes));
  return {
    allocate: (memory3, bytes) => out64(
      (out) => memory3 === "fine" ? api.hipHostMalloc(out, bytes, HIP.hipHostMallocMapped | HIP.hipHostMallocCoherent) : api.hipMalloc(out, bytes)
    ),
    free: (memory3, address) => memory3 === "fine" ? api.hipHostFree(address) : api.hipFree(address),
    copy: (to, from, bytes) => api.hipMemcpy(to, from, bytes, HIP.hipMemcpyDefault),
    load({ bytes }) {
      const module2 = out64((out) => api.hipModuleLoadData(out, bytes));
      return {
        run({ kernel, workgroups, lanes, timeoutMs }, kernelArguments) {
          const entry = out64((out) => api.hipModuleGetFunction(out, module2, kernel.name));
          argumentBytes.set(kernelArguments);
          api.hipModuleLaunchKernel(entry, workgroups, 1, 1, lanes, 1, 1, 0, null, parameters, null);
          wait(hip, timeoutMs);
        },
        unload: () => api.hipModuleUnload(module2)
      };
    }
  };
}
function formatVersion(packed2) {
  return [Math.floor(packed2 / 1e7), Math.floor(packed2 / 1e5) % 100, packed2 % 1e5].join(".");
}
function startHip({ file, handle }) {
  const hip = bindHip(handle);
  const { api } = hip;
  api.hipInit(0);
  const hasNewLayout = hasFunction(handle, "hipGetDevicePropertiesR0600");
  return {
    file,
    version: formatVersion(out32(api.hipRuntimeGetVersion)),
    // hipDriverGetVersion tells only HIP's own version again. Windows' is read for each GPU, from the registry.
    driverVersion: process.platform === "linux" ? linuxDriverVersion() : null,
    gpus: Array.from({ length: out32(api.hipGetDeviceCount) }, (_, index) => describeDevice(hip, hasNewLayout, index)),
    open: (index) => openDevice(hip, index)
  };
}

// src/backends/hsa.ts
init_layout();
init_target();

// src/backends/hsa-api.ts
var HSA_FUNCTIONS = {
  hsa_init: ["int"],
  hsa_status_string: ["int", "int", "void *"],
  hsa_system_get_info: ["int", "int", "void *"],
  hsa_iterate_agents: ["int", "void *", "void *"],
  hsa_agent_get_info: ["int", "uint64_t", "int", "void *"],
  hsa_amd_agent_iterate_memory_pools: ["int", "uint64_t", "void *", "void *"],
  hsa_amd_memory_pool_get_info: ["int", "uint64_t", "int", "void *"],
  hsa_amd_memory_pool_allocate: ["int", "uint64_t", "size_t", "uint32_t", "void *"],
  hsa_amd_memory_pool_free: ["int", "void *"],
  hsa_amd_agents_allow_access: ["int", "uint32_t", "void *", "void *", "void *"],
  hsa_memory_copy: ["int", "void *", "void *", "size_t"],
  hsa_code_object_reader_create_from_memory: ["int", "void *", "size_t", "void *"],
  hsa_code_object_reader_destroy: ["int", "uint64_t"],
  hsa_executable_create_alt: ["int", "int", "int", "void *", "void *"],
  hsa_executable_load_agent_code_object: ["int", "uint64_t", "uint64_t", "uint64_t", "void *", "void *"],
  hsa_executable_freeze: ["int", "uint64_t", "void *"],
  hsa_executable_destroy: ["int", "uint64_t"],
  hsa_executable_get_symbol_by_name: ["int", "uint64_t", "const char *", "void *", "void *"],
  hsa_executable_symbol_get_info: ["int", "uint64_t", "int", "void *"],
  hsa_queue_create: ["int", "uint64_t", "uint32_t", "uint32_t", "void *", "void *", "uint32_t", "uint32_t", "void *"],
  hsa_queue_store_write_index_screlease: ["void", "void *", "uint64_t"],
  hsa_signal_create: ["int", "int64_t", "uint32_t", "void *", "void *"],
  hsa_signal_store_screlease: ["void", "uint64_t", "int64_t"],
  hsa_signal_wait_scacquire: ["int64_t", "uint64_t", "int", "int64_t", "uint64_t", "int"]
};
var HSA = {
  HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY: 3,
  HSA_AMD_SYSTEM_INFO_BUILD_VERSION: 512,
  HSA_AGENT_INFO_NAME: 0,
  HSA_AGENT_INFO_QUEUE_MIN_SIZE: 13,
  HSA_AGENT_INFO_DEVICE: 17,
  HSA_AMD_AGENT_INFO_CHIP_ID: 40960,
  HSA_AMD_AGENT_INFO_BDFID: 40966,
  HSA_AMD_AGENT_INFO_PRODUCT_NAME: 40969,
  HSA_AMD_AGENT_INFO_DOMAIN: 40975,
  HSA_DEVICE_TYPE_CPU: 0,
  HSA_DEVICE_TYPE_GPU: 1,
  HSA_AMD_MEMORY_POOL_INFO_SEGMENT: 0,
  HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS: 1,
  HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED: 5,
  HSA_AMD_SEGMENT_GLOBAL: 0,
  HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT: 1,
  HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED: 2,
  HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED: 4,
  HSA_PROFILE_FULL: 1,
  HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT: 0,
  HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT: 22,
  HSA_QUEUE_TYPE_SINGLE: 1,
  HSA_SIGNAL_CONDITION_LT: 2,
  HSA_WAIT_STATE_BLOCKED: 0,
  HSA_PACKET_TYPE_KERNEL_DISPATCH: 2,
  HSA_PACKET_HEADER_BARRIER: 8,
  HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE: 9,
  HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE: 11,
  HSA_FENCE_SCOPE_SYSTEM: 2
};
var HSA_STRUCTS = {
  hsa_queue_t: { sizeof: 40, base_address: 8, doorbell_signal: 16, size: 24 },
  hsa_kernel_dispatch_packet_t: {
    sizeof: 64,
    header: 0,
    setup: 2,
    workgroup_size_x: 4,
    workgroup_size_y: 6,
    workgroup_size_z: 8,
    grid_size_x: 12,
    grid_size_y: 16,
    grid_size_z: 20,
    group_segment_size: 28,
    kernel_object: 32,
    kernarg_address: 40,
    completion_signal: 56
  }
};
function bindHsa(library) {
  const raw = bind(library, HSA_FUNCTIONS);
  const describe2 = (status) => outTextPointer((out) => raw.hsa_status_string(status, out)) || `status 0x${status.toString(16)}`;
  return { raw, api: checked(raw, describe2) };
}

// src/backends/hsa-queue.ts
init_system();
init_backend();
var QUEUE = HSA_STRUCTS.hsa_queue_t;
var PACKET = HSA_STRUCTS.hsa_kernel_dispatch_packet_t;
var UNKNOWN_SIZE = 4294967295;
var DIMENSIONS = 1;
var HEADER = HSA.HSA_PACKET_TYPE_KERNEL_DISPATCH | 1 << HSA.HSA_PACKET_HEADER_BARRIER | HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE | HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE;
function createQueue({ api, raw }, agent) {
  const slots = out32((out) => api.hsa_agent_get_info(agent, HSA.HSA_AGENT_INFO_QUEUE_MIN_SIZE, out));
  const queue = out64(
    (out) => api.hsa_queue_create(agent, slots, HSA.HSA_QUEUE_TYPE_SINGLE, null, null, UNKNOWN_SIZE, UNKNOWN_SIZE, out)
  );
  const fields = new DataView(bytesAt(queue, QUEUE.sizeof).buffer);
  const size = fields.getUint32(QUEUE.size, true);
  const doorbell = fields.getBigUint64(QUEUE.doorbell_signal, true);
  const ring = bytesAt(fields.getBigUint64(QUEUE.base_address, true), size * PACKET.sizeof);
  const done = out64((out) => api.hsa_signal_create(1, 0, null, out));
  const ticksPerMs = Number(out64((out) => api.hsa_system_get_info(HSA.HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, out))) / 1e3;
  let index = 0;
  function wait2(timeoutMs) {
    const deadline = clock() + timeoutMs;
    for (let left = timeoutMs; left > 0; left = deadline - clock()) {
      const ticks = Math.ceil(left * ticksPerMs);
      if (raw.hsa_signal_wait_scacquire(done, HSA.HSA_SIGNAL_CONDITION_LT, 1, ticks, HSA.HSA_WAIT_STATE_BLOCKED) < 1)
        return;
    }
    throw timedOut(timeoutMs);
  }
  return ({ kernel, workgroups, lanes, timeoutMs }, kernelObject, argumentAddress) => {
    const at = index % size * PACKET.sizeof;
    ring.fill(0, at + PACKET.workgroup_size_x, at + PACKET.sizeof);
    const packet = new DataView(ring.buffer, at, PACKET.sizeof);
    packet.setUint16(PACKET.workgroup_size_x, lanes, true);
    packet.setUint16(PACKET.workgroup_size_y, 1, true);
    packet.setUint16(PACKET.workgroup_size_z, 1, true);
    packet.setUint32(PACKET.grid_size_x, lanes * workgroups, true);
    packet.setUint32(PACKET.grid_size_y, 1, true);
    packet.setUint32(PACKET.grid_size_z, 1, true);
    packet.setUint32(PACKET.group_segment_size, kernel.ldsBytes, true);
    packet.setBigUint64(PACKET.kernel_object, kernelObject, true);
    packet.setBigUint64(PACKET.kernarg_address, argumentAddress, true);
    packet.setBigUint64(PACKET.completion_signal, done, true);
    raw.hsa_signal_store_screlease(done, 1);
    Atomics.store(new Uint32Array(ring.buffer, at + PACKET.header, 1), 0, HEADER | DIMENSIONS << PACKET.setup * 8);
    raw.hsa_queue_store_write_index_screlease(queue, index + 1);
    raw.hsa_signal_store_screlease(doorbell, index++);
    wait2(timeoutMs);
  };
}

// src/backends/hsa.ts
var NAME_BYTES = 64;
function collect(iterate) {
  const handles = [];
  const visit = callback(["int", "uint64_t", "void *"], (handle) => {
    handles.push(BigInt(handle));
    return 0;
  });
  try {
    iterate(visit);
    return handles;
  } finally {
    koffi().unregister(visit);
  }
}
function describeAgent({ api }, agent) {
  const word = (attribute) => out32((out) => api.hsa_agent_get_info(agent, attribute, out));
  const text = (attribute) => outText(NAME_BYTES + 1, (out) => api.hsa_agent_get_info(agent, attribute, out));
  const target = bareTargetName(text(HSA.HSA_AGENT_INFO_NAME));
  return {
    name: text(HSA.HSA_AMD_AGENT_INFO_PRODUCT_NAME).trim() || target,
    target,
    chipId: word(HSA.HSA_AMD_AGENT_INFO_CHIP_ID),
    pciAddress: formatPciAddress(word(HSA.HSA_AMD_AGENT_INFO_DOMAIN), word(HSA.HSA_AMD_AGENT_INFO_BDFID))
  };
}
function findPool({ api }, agents, flag) {
  const info = (pool2, attribute) => out32((out) => api.hsa_amd_memory_pool_get_info(pool2, attribute, out));
  const flags = (pool2) => info(pool2, HSA.HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS);
  const pools = agents.flatMap((agent) => collect((visit) => api.hsa_amd_agent_iterate_memory_pools(agent, visit, null))).filter((pool2) => info(pool2, HSA.HSA_AMD_MEMORY_POOL_INFO_SEGMENT) === HSA.HSA_AMD_SEGMENT_GLOBAL).
  filter((pool2) => info(pool2, HSA.HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED) && flags(pool2) & flag);
  const pool = pools.find((candidate) => flags(candidate) === flag) ?? pools.at(0);
  if (pool === void 0) throw new Error(`HSA has no memory pool with flag ${flag}`);
  return pool;
}
function openAgent(hsa, agent, cpus) {
  const { api } = hsa;
  const agentList = BigUint64Array.of(agent);
  const allocateFrom = (owners, flag, bytes) => {
    const address = out64((out) => api.hsa_amd_memory_pool_allocate(findPool(hsa, owners, flag), bytes, 0, out));
    api.hsa_amd_agents_allow_access(1, agentList, null, address);
    return address;
  };
  const argumentAddress = allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT, ARGUMENT_BYTES);
  const argumentBytes = bytesAt(argumentAddress, ARGUMENT_BYTES);
  const submit = createQueue(hsa, agent);
  return {
    allocate: (memory3, bytes) => memory3 === "fine" ? allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED, bytes) : allocateFrom([agent], HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED,
    bytes),
    free: (_, address) => api.hsa_amd_memory_pool_free(address),
    copy: (to, from, bytes) => api.hsa_memory_copy(to, from, bytes),
    load({ bytes }) {
      const reader = out64((out) => api.hsa_code_object_reader_create_from_memory(bytes, bytes.length, out));
      const executable = out64(
        (out) => api.hsa_executable_create_alt(HSA.HSA_PROFILE_FULL, HSA.HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, null, out)
      );
      api.hsa_executable_load_agent_code_object(executable, agent, reader, null, null);
      api.hsa_executable_freeze(executable, null);
      return {
        run(launch2, kernelArguments) {
          const name = `${launch2.kernel.name}.kd`;
          const symbol = out64((out) => api.hsa_executable_get_symbol_by_name(executable, name, agentList, out));
          const kernelObject = out64(
            (out) => api.hsa_executable_symbol_get_info(symbol, HSA.HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, out)
          );
          argumentBytes.set(kernelArguments);
          submit(launch2, kernelObject, argumentAddress);
        },
        unload() {
          api.hsa_executable_destroy(executable);
          api.hsa_code_object_reader_destroy(reader);
        }
      };
    }
  };
}
function startHsa({ file, handle }) {
  const hsa = bindHsa(handle);
  const { api } = hsa;
  api.hsa_init();
  const agents = collect((visit) => api.hsa_iterate_agents(visit, null));
  const ofType2 = (type) => agents.filter((agent) => out32((out) => api.hsa_agent_get_info(agent, HSA.HSA_AGENT_INFO_DEVICE, out)) === type);
  const gpus = ofType2(HSA.HSA_DEVICE_TYPE_GPU);
  const build = outTextPointer((out) => api.hsa_system_get_info(HSA.HSA_AMD_SYSTEM_INFO_BUILD_VERSION, out));
  return {
    file,
    version: build.replaceAll('"', ""),
    driverVersion: linuxDriverVersion(),
    gpus: gpus.map((agent) => describeAgent(hsa, agent)),
    open: (index) => openAgent(hsa, gpus[index], ofType2(HSA.HSA_DEVICE_TYPE_CPU))
  };
}

// src/backends/windows-adapters.ts
var import_node_path3 = __toESM(require("node:path"), 1);
init_system();
var CONNECTORS = "HKLM\\HARDWARE\\DEVICEMAP\\VIDEO";
var QUERY_DEADLINE_MS = 1e4;
function queryRegistry(key) {
  const reg = import_node_path3.default.join(variable("SystemRoot") ?? "C:\\Windows", "System32", "reg.exe");
  const { error, stdout } = childProcesses().spawnSync(reg, ["query", key], {
    encoding: "utf8",
    timeout: QUERY_DEADLINE_MS,
    windowsHide: true
  });
  return error ? "" : stdout;
}
function textValues(output) {
  return new Map([...output.matchAll(/^ {4}(.+?) {4}REG_SZ {4}(.*)/gm)].map(([, name, value]) => [name, value.trim()]));
}
function adapterKeys(connectors) {
  const keys = /* @__PURE__ */ new Map();
  for (const value of textValues(connectors).values()) {
    const [, key, guid] = /^\\Registry\\Machine\\(.*\\(\{[\w-]+\})\\\d+)$/i.exec(value) ?? [];
    if (guid && !keys.has(guid.toLowerCase())) keys.set(guid.toLowerCase(), `HKLM\\${key}`);
  }
  return [...keys.values()];
}
function amdGpu(values) {
  const name = values.get("DriverDesc") ?? "";
  const chip = /VEN_1002&DEV_([\da-f]{4})/i.exec(values.get("MatchingDeviceId") ?? "")?.[1];
  if (chip === void 0 && !/\bRadeon\b/i.test(name)) return [];
  const chipId = chip === void 0 ? void 0 : parseInt(chip, 16);
  return [{ name, chipId, driver: values.get("DriverVersion") }];
}
function windowsAdapters(query = queryRegistry) {
  return adapterKeys(query(CONNECTORS)).flatMap((key) => amdGpu(textValues(query(key))));
}
function windowsDriverVersion(adapters, name) {
  const named3 = adapters.filter((adapter) => adapter.name === name);
  const versions = [...new Set((named3.length > 0 ? named3 : adapters).flatMap(({ driver }) => driver ?? []))];
  return versions.length === 1 ? versions[0] : null;
}

// src/backends/discovery.ts
var STARTERS = { hsa: startHsa, hip: startHip };
var PACKAGES = { hsa: "libhsa-runtime64-1", hip: "libamdhip64-5" };
function advice(runtime, loaded2) {
  if (process.platform === "win32") {
    return runtime === "hsa" ? "Windows has no HSA: use the hip runtime." : "Install AMD's current graphics driver, which has HIP.";
  }
  if (!loaded2) return `Install ROCm, or your distribution's package (Debian, Ubuntu: apt install ${PACKAGES[runtime]}).`;
  if (!(0, import_node_fs7.existsSync)("/dev/kfd")) return "There is no /dev/kfd: this needs an AMD GPU with the amdgpu driver loaded.";
  const topology = readKfdTopology();
  const closed = ["/dev/kfd", ...topology.map(({ renderMinor }) => `/dev/dri/renderD${renderMinor}`)].filter(
    (file) => !canOpen(file)
  );
  if (closed.length > 0)
    return `This account may not use ${closed.join(" or ")}: it usually has to be in the render group.`;
  return whyUnlisted(topology) ?? "The driver lists no GPU that this process may use.";
}
function canOpen(file) {
  try {
    (0, import_node_fs7.accessSync)(file, import_node_fs7.constants.R_OK | import_node_fs7.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
function startGpuLibrary(runtime) {
  const attempts = [];
  for (const library of loadLibraries(runtime, attempts)) {
    try {
      const started = STARTERS[runtime](library);
      if (started.gpus.length > 0) return started;
      attempts.push({ stage: "start", message: `${library.file} sees no GPU` });
    } catch (error) {
      const cause = messageOf(error).split(":").slice(0, 2).join(":");
      attempts.push({ stage: "start", message: `${library.file} does not start: ${cause}` });
    }
  }
  const loaded2 = attempts.some(({ stage: stage2 }) => stage2 === "start");
  throw new OracleError(
    [
      `The ${runtime} runtime found no AMD GPU:`,
      ...attempts.map(({ message }) => `  ${message}`),
      advice(runtime, loaded2),
      "`hw-oracle doctor` checks each link. To try a probe with no GPU, choose the runtime `emulator`."
    ].join("\n"),
    "machine",
    attempts
  );
}
function targetOverride(gpu, silicon) {
  const overrides = Object.entries(process.env).filter(
    ([name, value]) => name.startsWith("HSA_OVERRIDE_GFX_VERSION") && value
  );
  if (process.platform !== "linux" || overrides.length === 0) return null;
  const settings = overrides.map(([name, value]) => `${name}=${value}`).sort().join(" ");
  return silicon && silicon !== gpu.target ? `${settings} on ${silicon}` : settings;
}
function listGpus({ gpus, version, driverVersion }) {
  const topology = readKfdTopology();
  const adapters = process.platform === "win32" ? windowsAdapters() : void 0;
  return gpus.map((gpu, index) => {
    const { name, target, chipId, pciAddress } = gpu;
    const silicon = topology.find((node) => node.pciAddress === pciAddress)?.target;
    const device = {
      name,
      target,
      chipId,
      runtimeVersion: version,
      driverVersion: adapters ? windowsDriverVersion(adapters, name) : driverVersion,
      targetOverride: targetOverride(gpu, silicon)
    };
    return { index, device, pciAddress, integrated: isIntegrated(silicon ?? target) };
  });
}

// src/backends/gpu.ts
init_errors();
init_layout();
init_workgroups();
var ALLOCATION_STEP = 1 << 20;
function blamingMachine(what, step) {
  try {
    return step();
  } catch (error) {
    throw new OracleError(`The GPU's runtime cannot ${what}: ${messageOf(error)}`, "machine");
  }
}
function reusedMemory(gpu, memory3) {
  let [address, size] = [0n, 0];
  return (bytes) => {
    if (bytes <= size) return address;
    if (size > 0) gpu.free(memory3, address);
    size = 0;
    address = blamingMachine(`allocate ${memory3} memory`, () => gpu.allocate(memory3, roundUp(bytes, ALLOCATION_STEP)));
    size = roundUp(bytes, ALLOCATION_STEP);
    return address;
  };
}
function gpuBackend(gpu) {
  const [fine, coarse] = [reusedMemory(gpu, "fine"), reusedMemory(gpu, "coarse")];
  let view2;
  return {
    stage(bytes) {
      const address = fine(bytes);
      if (view2?.address !== address || view2.bytes.length !== bytes) view2 = { address, bytes: bytesAt(address, bytes) };
      return view2.bytes;
    },
    load(object) {
      const module2 = blamingMachine("load a kernel", () => gpu.load(object));
      return {
        dispatch(launch2) {
          const bytes = launch2.workgroups * launch2.kernel.layout.stride;
          const staged = fine(bytes);
          const address = launch2.memory === "fine" ? staged : coarse(bytes);
          if (address !== staged) gpu.copy(address, staged, bytes);
          module2.run(launch2, encodeArguments(address, launch2.kernel.layout, launch2.lanes, launch2.kernel.ldsBytes));
          if (address !== staged) gpu.copy(staged, address, bytes);
          return void 0;
        },
        unload: () => module2.unload()
      };
    }
  };
}

// src/measure/worker/operations.ts
init_package();

// src/kernel/build.ts
init_registers2();

// src/body/spelling.ts
init_effects();
init_registers2();
var TAKES_MASK = /^v_(cmp|cndmask|addc|subb|div_scale|mad_[iu]64|\w+_co_)/;
function fitted(operand, waveSize) {
  if (waveSize === 32) return operand.replace(/^(vcc|exec)$/, "$1_lo").replace(/^s\[(\d+):(?!\1\])\d+\]$/, "s$1");
  return /_hi$|^s\[?\d*[13579]\]?$/.test(operand) ? void 0 : asPair(operand);
}
function advice2(operand, fit, waveSize) {
  const rule = `in wave${waveSize} a lane mask is ${waveSize === 32 ? "one register" : "a pair of registers"}`;
  if (!fit) return `${rule}, which cannot start at ${operand}`;
  const both = /^(vcc|exec)/.exec(fit)?.[1];
  return `${rule}: write ${fit} for ${operand}${both ? `, or in a manifest \${${both}}, which suits both wave sizes` : ""}`;
}
function withFittedMasks(instruction, waveSize) {
  const spans = operandSpans(instruction);
  const spelling = { text: instruction };
  for (const position of effectsOf(instruction, waveSize).maskOperands.toReversed()) {
    const { start, text: operand } = spans[position] ?? { start: 0, text: "" };
    const fit = fitted(operand, waveSize);
    if (fit === operand) continue;
    if (waveSize === 32 || !fit) return { text: instruction, error: advice2(operand, fit, waveSize) };
    spelling.text = spelling.text.slice(0, start) + fit + spelling.text.slice(start + operand.length);
    spelling.warning = advice2(operand, fit, waveSize);
  }
  return spelling;
}
var RENAMING = ["rdna3", "rdna3.5", "rdna4"];
var RENAMED_ADD = /^v_(add|sub)_i16(?=_e64| )/;
var SIGNED_DOT = /^(v_dot[48]_i32_i)([48])(?=_e64| )/;
var PACKED_CONSTANT = /^v_pk_fmac_f16(?:_e32)? v(\d+),? (\S+?),? v(\d+)$/;
var PACKED_FMAC = 2013265920;
var FIRST_INLINE_FLOAT = 240;
var INLINE_HALVES = [...[0.5, -0.5, 1, -1, 2, -2, 4, -4].entries()].map(([index, value]) => ({
  value,
  bits: [14336, 15360, 16384, 17408][index >> 1] + index % 2 * 32768
}));
function withInlineConstant(instruction) {
  const [, result, constant = "", other] = PACKED_CONSTANT.exec(instruction) ?? [];
  const isFloat = /^(?!0x).*[.e]/i.test(constant);
  const isInverseTwoPi = isFloat ? Math.round(Number(constant) * 2 ** 13) === 1304 : Number(constant) === 12568;
  const found = INLINE_HALVES.findIndex(({ value, bits }) => Number(constant) === (isFloat ? value : bits));
  const index = isInverseTwoPi ? INLINE_HALVES.length : found;
  if (index < 0 || Math.max(Number(result), Number(other)) > 255) return void 0;
  return `.long ${PACKED_FMAC + (Number(result) << 17) + (Number(other) << 9) + FIRST_INLINE_FLOAT + index}`;
}
function spell(instruction, waveSize, { name, architecture }) {
  if (TAKES_MASK.test(instruction)) return withFittedMasks(instruction, waveSize);
  if (!RENAMING.includes(architecture)) return void 0;
  if (RENAMED_ADD.test(instruction)) return { text: instruction.replace(RENAMED_ADD, "v_$1_nc_i16") };
  const raw = withInlineConstant(instruction);
  if (raw) return { text: raw };
  const [dot, stem, bits] = SIGNED_DOT.exec(instruction) ?? [];
  if (!dot) return void 0;
  return {
    text: instruction,
    error: `${name} has no ${dot}: write ${stem}u${bits} with neg_lo:[1,1,0]`,
    isLacking: true
  };
}
function settleSpelling(body, waveSize, target) {
  const warnings = [];
  if (body.trusted) return { body, warnings };
  const statements = [...body.statements];
  for (const [index, statement] of body.statements.entries()) {
    const instruction = withoutLabels(statement.assembly);
    const { text = instruction, warning, error, isLacking = false } = spell(instruction, waveSize, target) ?? {};
    const place = { file: body.file, line: statement.line };
    if (error) return { body, warnings, refusal: { error: { ...place, message: error }, isLacking } };
    if (warning) warnings.push({ ...place, message: warning });
    if (text !== instruction)
      statements[index] = { ...statement, assembly: statement.assembly.slice(0, -instruction.length) + text };
  }
  return { body: { ...body, statements }, warnings };
}
function widthHint(instruction) {
  const [mnemonic] = instruction.split(" ");
  const [, name, half] = /(?<![\w@])(vcc|exec)(_lo)?\b/.exec(instruction) ?? [];
  const widths = new Set(mnemonic.match(/(?<=_[bfiu])\d\d/g));
  if (!name || TAKES_MASK.test(mnemonic) || widths.size !== 1) return void 0;
  if (widths.has("64")) return half && `${name}_lo is 32 bits: write ${name} for all 64`;
  return half ? void 0 : `${name} is 64 bits: write ${name}_lo for the low 32`;
}

// src/kernel/build.ts
init_waits();

// src/body/warnings.ts
init_wording();
init_columns();
init_registers();

// src/body/analysis.ts
init_effects();
init_registers2();

// src/body/warnings.ts
init_effects();

// src/body/load-waits.ts
init_registers2();

// src/body/padding.ts
init_effects();
init_registers2();

// src/common/decode-text.ts
init_errors();
var decoder = new TextDecoder();

// src/body/parse.ts
init_errors();

// src/common/mistakes.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
init_errors();
init_wording();
var Mistake = class extends Error {
};
function quote(text) {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
function nearest(name, known) {
  if (known.length === 0) return void 0;
  const typed = name.slice(0, 200).toLowerCase();
  const candidate = (0, import_fastest_levenshtein.closest)(typed, known);
  if ((0, import_fastest_levenshtein.distance)(typed, candidate.toLowerCase()) <= Math.max(1, typed.length / 2)) return candidate;
  const stem = typed.replace(/(?<=...)s$/, "");
  const sharesStart = (other) => other.length > 2 && (typed.startsWith(other) || other.startsWith(stem));
  return known.find((other) => sharesStart(other.toLowerCase()));
}
function suggest(name, known) {
  if (known.length === 0) return "";
  const meant = nearest(name, known);
  if (meant) return `: did you mean "${meant}"?`;
  return `: choose from ${known.slice(0, 24).join(", ")}${known.length > 24 ? ", ..." : ""}`;
}

// src/body/parse.ts
init_wording();
init_limits();

// src/body/grammar.ts
init_body();
init_limits();

// src/body/vocabulary.ts
function oneOf(alternatives) {
  return new RegExp(`^(?:${alternatives.trim().split(/\s+/).join("|")})$`);
}
var MNEMONIC = /^(?:(?:s|v|ds|lds|t?buffer|global|flat|scratch|image)_\w+|exp|export)$/i;
var BRANCH = /^s_(?:branch|cbranch_\w+|call_\w+|subvector_loop_\w+)$/i;
var REGISTER2 = oneOf(String.raw`
  (?:v|s|a|acc|ttmp)\d+(?:\.[lh])?  (?:vcc|exec|flat_scratch|xnack_mask|tba|tma)(?:_lo|_hi)?  m0  null  pc
  (?:src_)?(?:scc|vccz|execz|lds_direct|pops_exiting_wave_id|(?:shared|private)_(?:base|limit))
`);
var KEYWORD = oneOf(String.raw`
  (?:no)?(?:glc|slc|dlc|scc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high)
  (?:no)?(?:done|compr|vm|row_en)  off  row_mirror  row_half_mirror
  (?:mrt|pos|param|dual_src_blend)\d+  mrtz  prim  p0  p10  p20  attr\d+\.[xyzw]  UC_VERSION_\w+
`);
var CACHE_FLAG = oneOf("(?:no)?(?:glc|slc|dlc|nv)");
var VECTOR_FLAG = oneOf("(?:no)?(?:clamp|high) row_mirror row_half_mirror");
var OPERATOR = /^(?:[-+*/%&^~!]|<<|>>)$/;
var CONSTANT = /^(?:[A-Z]|[123]D)[A-Z\d_a-z]*$/;
var OPERAND_FUNCTION = oneOf("abs neg sext lit");
var INTEGER = /^(?:\d+|0x[\da-f]+|0b[01]+)$/i;
var FLOAT = /^(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|0x[\da-f]*(?:\.[\da-f]*)?p[+-]?\d+)$/i;
var PUNCTUATION = new Set(", : ( ) [ ] + - * / % | & ^ ~ ! << >>".split(" "));

// src/body/grammar.ts
var CLOSER = { "(": ")", "[": "]" };
function regenerateInstruction([head, ...operands], labels) {
  const isData = head.text.toLowerCase() === ".long";
  if (!isData) checkMnemonic(head.text);
  checkPunctuation(operands);
  if (isData) checkData(operands);
  const texts = operands.map(({ text, spaced }, index) => {
    const operand = /^[\w.]/.test(text) ? regenerateWord(head.text, operands, index, labels) : text;
    return spaced || index === 0 ? ` ${operand}` : operand;
  });
  return head.text.toLowerCase() + texts.join("");
}
function checkMnemonic(text) {
  if (MNEMONIC.test(text)) return;
  checkCharacters(text);
  if (!text.startsWith(".")) throw new Mistake(`${quote(text)} is not an instruction`);
  throw new Mistake(`the directive ${quote(text)} is not allowed: a body holds only labels, instructions and .long`);
}
function checkCharacters(text) {
  if (/^[\w.][\w.+-]*$/.test(text) || PUNCTUATION.has(text)) return;
  throw new Mistake(`${quote(text)} is not allowed in a body, outside comments`);
}
function checkPunctuation(operands) {
  const open = [];
  for (const [index, { text }] of operands.entries()) {
    if (text === "(" || text === "[") open.push(text);
    else if (text === ")" || text === "]") {
      if (CLOSER[open.pop() ?? ""] !== text) throw new Mistake(`this "${text}" closes nothing`);
    } else if (text === "/" || text === "%") checkDivisor(operands.slice(index + 1).map((token) => token.text));
    else if (text === "::") checkSecondHalf(operands, index);
    else if (!isSwizzlePattern(operands, index)) checkCharacters(text);
    if (open.length > LIMITS.bracketNesting) {
      throw new Mistake(`brackets are nested more than ${LIMITS.bracketNesting} deep`);
    }
  }
  if (open.length > 0) throw new Mistake(`a "${open[0]}" is never closed`);
}
function checkDivisor(rest) {
  const [first, second] = rest;
  if (first === "-" && INTEGER.test(second ?? "") && Number(second) > 1 && Number(second) < 2 ** 53) return;
  if (isPositive(first === "(" ? rest.slice(1, rest.indexOf(")")) : [first ?? ""])) return;
  throw new Mistake("a divisor must be a number other than 0 and -1, or a bracketed sum or product such as (4 * 16)");
}
function isPositive(texts) {
  let bound = 1;
  for (const [index, text] of texts.entries()) {
    if (["+", "*", "<<"].includes(text)) continue;
    if (!INTEGER.test(text) || Number(text) === 0) return false;
    bound *= texts.slice(0, index).findLast((before) => before !== "+") === "<<" ? 2 ** Number(text) : Number(text) + 1;
  }
  return bound < 2 ** 62;
}
function checkSecondHalf(operands, index) {
  if (index === 0 || !/^v_dual_\w+$/.test(operands[index + 1]?.text ?? "")) {
    throw new Mistake('"::" must stand between two v_dual_ instructions');
  }
}
function isSwizzlePattern(operands, index) {
  const [mode, comma, pattern] = [-2, -1, 0].map((distance2) => operands[index + distance2]?.text);
  return mode === "BITMASK_PERM" && comma === "," && /^"[01pi]{5}"$/.test(pattern);
}
function checkData(operands) {
  const other = operands.find(({ text }) => !INTEGER.test(text) && !PUNCTUATION.has(text));
  if (other || operands.length === 0) {
    throw new Mistake(`.long takes whole numbers, such as 0x7e000000${other ? `, not ${quote(other.text)}` : ""}`);
  }
}
function regenerateWord(mnemonic, operands, index, labels) {
  const { text } = operands[index];
  if (INTEGER.test(text) || FLOAT.test(text) || REGISTER2.test(text)) return text;
  if (text === EXTRA_OFFSET_SYMBOL || isSyntax(operands, index)) return text;
  const isBranch = BRANCH.test(mnemonic);
  if (!isBranch && isKeyword(mnemonic, operands, index)) return text;
  if (!isBranch && CONSTANT.test(text) && takesConstant(operands, index)) return text;
  const label = labels.use(text);
  if (label) return label;
  if (isBranch) throw new Mistake(`the label ${quote(text)} is not defined${suggest(text, labels.names)}`);
  throw new Mistake(`${quote(text)} is not a register, a number, a modifier or a label of this body`);
}
function isKeyword(mnemonic, operands, index) {
  const { text } = operands[index];
  if (!KEYWORD.test(text)) return false;
  if (/^s_version$/i.test(mnemonic)) return true;
  const [before, after] = [operands[index - 1]?.text ?? "", operands[index + 1]?.text ?? ""];
  if (OPERATOR.test(before) || OPERATOR.test(after) || before === "(" || before === ":") return false;
  if (/^s_/i.test(mnemonic)) return CACHE_FLAG.test(text);
  const isPastOperands = operands.slice(0, index - (before === "," ? 1 : 0)).some((token) => token.text === ",");
  return !/^v_(?!interp)/i.test(mnemonic) || VECTOR_FLAG.test(text) && (isPastOperands || before !== ",");
}
function isSyntax(operands, index) {
  const { text } = operands[index];
  const next = operands[index + 1]?.text;
  if (operands[index - 1]?.text === "::") return true;
  if (next === "[") return /^(?:v|s|a|acc|ttmp)$/.test(text);
  return (next === ":" || next === "(") && /^(?!hw_oracle)[a-z]\w*$/.test(text);
}
function takesConstant(operands, index) {
  if (operands[index - 1]?.text === ":") return true;
  const opener = operands.findLastIndex(({ text }, at) => at < index && "([])".includes(text));
  const before = operands[opener - 1]?.text ?? "";
  if (operands[opener]?.text === "[") return before === ":";
  return operands[opener]?.text === "(" && /^[a-z]/.test(before) && !OPERAND_FUNCTION.test(before);
}

// src/body/labels.ts
init_body();
var NAME = /^(?:[a-z_]|\.[a-z_])[\w.]*$/i;
var NUMERIC = /^\d{1,9}$/;
var NUMERIC_USE = /^(\d{1,9})([bf])$/;
var Labels = class {
  total = /* @__PURE__ */ new Map();
  passed = /* @__PURE__ */ new Map();
  constructor(definitions) {
    for (const name of definitions) this.total.set(name, (this.total.get(name) ?? 0) + 1);
  }
  get names() {
    return [...this.total.keys()];
  }
  /** Call `define` and `use` in the order of the text. */
  define(name) {
    const earlier = this.passed.get(name) ?? 0;
    this.passed.set(name, earlier + 1);
    if (NUMERIC.test(name)) return `${LABEL_PREFIX}${name}_${earlier}`;
    if (!NAME.test(name) || REGISTER2.test(name) || name === EXTRA_OFFSET_SYMBOL) {
      throw new Mistake(`${quote(name)} cannot be the name of a label`);
    }
    if (earlier > 0) throw new Mistake(`the label ${quote(name)} is defined twice`);
    return LABEL_PREFIX + name;
  }
  /** Undefined where the word is none of the body's labels. */
  use(word) {
    const numeric = NUMERIC_USE.exec(word);
    if (!numeric) return NAME.test(word) && this.total.has(word) ? LABEL_PREFIX + word : void 0;
    const [, name, direction] = numeric;
    const index = (this.passed.get(name) ?? 0) - (direction === "b" ? 1 : 0);
    if (index < 0 || index >= (this.total.get(name) ?? 0)) {
      throw new Mistake(`"${word}" needs a label "${name}:" ${direction === "b" ? "before" : "after"} it`);
    }
    return `${LABEL_PREFIX}${name}_${index}`;
  }
};

// src/body/tokens.ts
var SKIPPED = String.raw`[^\S\n]+|(?:;|#|//)[^\n]*|/\*[^]*?\*/`;
var SIGNED_EXPONENT = String.raw`(?:0x[\da-f.]+p|(?:\d+(?:\.\d*)?|\.\d+)e)[+-]\d[\w.]*`;
var TOKEN = String.raw`${SIGNED_EXPONENT}|[\w.]+|"[01pi]{5}"|::|<<|>>|/\*[^]*|[^]`;
var SCANNER = new RegExp(`(${SKIPPED})|${TOKEN}`, "giu");
function tokenize(text) {
  const lines = [];
  let line = 0;
  let current;
  let spaced = false;
  for (const [match, skipped] of text.matchAll(SCANNER)) {
    if (match === "\n") {
      current = void 0;
      line++;
    } else if (skipped) {
      if (skipped.startsWith("/*")) line += skipped.split("\n").length - 1;
    } else {
      if (!current) lines.push(current = { line, tokens: [] });
      current.tokens.push({ text: match, spaced });
    }
    spaced = Boolean(skipped);
  }
  return lines;
}

// src/body/parse.ts
function isInstruction(text) {
  const tokens = tokenize(text).at(0)?.tokens ?? [];
  const [head, ...operands] = tokens.map((token) => token.text);
  if (!MNEMONIC.test(head ?? "")) return false;
  if (operands.length === 0) return /^(s_(barrier|endpgm)|v_nop)$/i.test(head);
  try {
    return Boolean(regenerateInstruction(tokens, new Labels(BRANCH.test(head) ? operands.slice(-1) : [])));
  } catch (error) {
    if (error instanceof Mistake) return false;
    throw error;
  }
}

// src/body/warnings.ts
init_registers2();

// src/body/resource-warnings.ts
init_wording();
init_limits();
init_registers();
init_buffer();
init_descriptor_fields();
init_formats();
init_resource();
init_effects();
init_registers2();

// src/body/warnings.ts
var FLOAT_LITERAL = /(?<![\w.])(\d*\.\d*(e[+-]?\d+)?|\d+e[+-]?\d+)(?![\w.])/g;
var INLINE_INVERSE_TWO_PI = 0.15915494309189532;
function truncatedLiterals(body) {
  return writtenInstructions(body).flatMap(({ text = "", location }) => {
    const literals = /^v_\w+_f64(_e\d\d)? /.test(text) ? text.match(FLOAT_LITERAL) ?? [] : [];
    return literals.flatMap((literal) => {
      const value = Float64Array.of(Number(literal));
      if (value[0] === INLINE_INVERSE_TWO_PI) return [];
      new Uint32Array(value.buffer)[0] = 0;
      const message = `an f64 literal keeps only its high 32 bits, so ${literal} becomes ${value[0]}`;
      return value[0] === Number(literal) ? [] : [{ ...location, message }];
    });
  });
}
function hiddenInstructions({ text, file, statements }) {
  if (!text.includes(";")) return [];
  const lines = text.split("\n");
  return statements.flatMap(({ assembly, line, textLine }) => {
    const [, code = "", comment = ""] = /^([^;#]*);([^;#]*)/.exec(lines[textLine - 1].split("//")[0]) ?? [];
    if (!/\w\s*$|[\])|]\s*$/.test(code) || assembly.endsWith(":") || isRaw(assembly) || !isInstruction(comment))
      return [];
    const message = `";" starts a comment, so "${comment.trim()}" does not run: give it a line of its own`;
    return [{ file, line, message }];
  });
}
function textWarnings(body) {
  return [...truncatedLiterals(body), ...hiddenInstructions(body)];
}

// src/kernel/build.ts
init_collections();
init_errors();

// src/toolchain/assembler.ts
var SOURCE_NAME = "k.s";
function assemblerFlags(waveSize) {
  return ["-mcode-object-version=4", ...waveSize === 64 ? ["-mwavefrontsize64"] : []];
}
function hasHalves({ architecture }) {
  return ["rdna3", "rdna3.5", "rdna4"].includes(architecture);
}

// src/toolchain/diagnostics.ts
init_body();
var ERROR_KINDS = [
  [/^invalid instruction/, "unknown"],
  [/not supported|not available on this GPU|not valid for this GPU|^instruction requires/, "lacking"]
];
function diagnostic(statement, cause, isError) {
  const kind = isError ? ERROR_KINDS.find(([pattern]) => pattern.test(cause))?.[1] ?? "mistake" : "warning";
  return { kind, statement, message: `${cause.trim()}: ${statement.assembly.replaceAll(LABEL_PREFIX, "").trim()}` };
}
function readDiagnostics(log, origins) {
  const found = /* @__PURE__ */ new Map();
  const add2 = (kernel, entry) => found.get(kernel)?.push(entry) ?? found.set(kernel, [entry]);
  const inMacro = /<instantiation>:\d+:\d+: error: (.*)/.exec(log)?.[1];
  for (const [, line, severity, text] of log.matchAll(
    new RegExp(`${SOURCE_NAME}:(\\d+):\\d+: (error|warning|note): (.*)`, "g")
  )) {
    const origin = origins.get(Number(line));
    const cause = severity === "note" ? inMacro : text;
    if (!origin || cause === void 0 || cause.startsWith("Can't encode literal as exact")) continue;
    add2(origin.kernel, diagnostic(origin.statement, cause, severity !== "warning"));
  }
  const symbol = /(?:against symbol '|undefined symbol: )(\w+)/.exec(log)?.[1];
  const use = symbol && new RegExp(`(?<![\\w@.])${symbol}(?![\\w.])`);
  const users = use ? [...origins.values()].filter(({ statement }) => use.test(statement.assembly)) : [];
  if (users.length > 0 && users.every(({ kernel }) => kernel === users[0].kernel))
    add2(users[0].kernel, diagnostic(users[0].statement, `"${symbol}" has no value here`, true));
  return found;
}

// src/toolchain/temporary-folder.ts
var import_node_fs8 = require("node:fs");
var import_node_os2 = require("node:os");
var import_node_path4 = __toESM(require("node:path"), 1);
init_errors();
var VARIABLE = process.platform === "win32" ? "TEMP" : "TMPDIR";
var OWN_PREFIX = "hw-oracle-";
var SMALL_BUILD_BYTES = 256 << 10;
var CAUSES = {
  ENOSPC: "is full",
  EDQUOT: "is over this account's quota",
  EFBIG: "cannot hold a file of this size under this account's limits",
  ENOENT: "does not exist",
  ENOTDIR: "is not a folder",
  EROFS: "is read-only",
  EACCES: "cannot be written by this account",
  EPERM: "cannot be written by this account"
};
function temporaryFolderError(error) {
  if (error instanceof OracleError) return error;
  const cause = CAUSES[error.code ?? ""] ?? `cannot be used (${messageOf(error)})`;
  const folder = import_node_path4.default.basename((0, import_node_os2.tmpdir)()).startsWith(OWN_PREFIX) ? import_node_path4.default.dirname((0, import_node_os2.tmpdir)()) : (0, import_node_os2.tmpdir)();
  return new OracleError(
    `The temporary folder ${folder} ${cause}. Mend that, or set ${VARIABLE} to another.`,
    "machine"
  );
}
function withTemporaryFile(name, contents2, use) {
  let folder;
  try {
    try {
      folder = (0, import_node_fs8.mkdtempSync)(import_node_path4.default.join((0, import_node_os2.tmpdir)(), OWN_PREFIX));
      (0, import_node_fs8.writeFileSync)(import_node_path4.default.join(folder, name), contents2);
    } catch (error) {
      throw temporaryFolderError(error);
    }
    return use(folder);
  } finally {
    if (folder) (0, import_node_fs8.rmSync)(folder, { recursive: true, force: true });
  }
}
function requireTemporarySpace(sourceBytes = 0) {
  const noise = new Uint32Array(SMALL_BUILD_BYTES + 3 * sourceBytes >> 2).map(() => Math.random() * 2 ** 32);
  withTemporaryFile("room", new Uint8Array(noise.buffer), () => void 0);
}

// src/kernel/build.ts
init_code_object();

// src/kernel/listing.ts
init_registers2();
init_body();

// src/kernel/kernel-spec.ts
init_registers2();
init_waits();
init_registers();
init_resource();
init_workgroups();

// src/kernel/frame.ts
init_registers();
init_layout();

// src/kernel/kernel-spec.ts
init_layout();

// src/kernel/register-plan.ts
init_registers2();
init_workgroups();

// src/kernel/kernel-spec.ts
function needsListing({ trusted, statements }) {
  return trusted || statements.some(({ assembly }) => isRaw(assembly) || hasComputedRegister(assembly));
}
var MOST_REMEMBERED2 = 256;
function memory2() {
  const values = /* @__PURE__ */ new Map();
  return (key, make) => {
    const value = values.get(key) ?? make();
    if (values.size === MOST_REMEMBERED2 && !values.has(key)) values.clear();
    values.set(key, value);
    return value;
  };
}
var rememberSurroundings = memory2();
var rememberFrame = memory2();

// src/kernel/listing.ts
var HIGH_HALF = /\bv(\d+)\/\*Invalid register[^*]*Lo128[^*]*\*\//g;
function withHalves(text) {
  return text.replace(HIGH_HALF, (_, number) => `v${Number(number) - 128}.h`).replace(/\/\*.*?\*\//g, "");
}
function markDestinations(listing2) {
  const destinations = /* @__PURE__ */ new Set();
  for (const { text = "", offset, bytes } of listing2) {
    const distance2 = /^s_(?:c?branch|call|subvector).*[ ,](-?\w+)$/.exec(text)?.[1];
    if (distance2) destinations.add(offset + bytes + 4 * (Number(distance2) << 16 >> 16));
    if (/^s_(call|swappc)/.test(text)) destinations.add(offset + bytes);
  }
  for (const instruction of listing2) instruction.isDestination ||= destinations.has(instruction.offset);
  return listing2;
}
function list(body, { marks }, decode) {
  const { file, statements, trusted } = body;
  const listing2 = [];
  const rawAt = (statement2) => !trusted && isRaw(statements[statement2].assembly);
  const labelled = new Set(trusted ? [] : marks.filter((_, at) => statements.at(at)?.assembly.startsWith(LABEL_PREFIX)));
  let statement = 0;
  for (let offset = marks[0]; offset < marks[marks.length - 1]; ) {
    while (marks[statement + 1] <= offset) statement++;
    const { text, bytes } = decode(offset, statement);
    const location = trusted ? { file } : { file, line: statements[statement].line };
    listing2.push({ text, bytes, offset, location, raw: rawAt(statement), isDestination: labelled.has(offset) });
    offset += bytes;
    while (text === void 0 && statement < marks.length - 1 && rawAt(statement)) offset = marks[++statement];
  }
  return markDestinations(listing2);
}
function listBody(body, kernel, decode) {
  return list(body, kernel, (offset) => {
    const { text, bytes } = decode(offset) ?? { bytes: 4 };
    return { text: text && withHalves(text), bytes };
  });
}
function listCheaply(body, kernel, decoder3) {
  if (needsListing(body)) return listBody(body, kernel, decoder3());
  return list(body, kernel, (offset, statement) => ({
    text: withoutLabels(body.statements[statement].assembly).toLowerCase(),
    bytes: kernel.marks[statement + 1] - offset
  }));
}

// src/kernel/register-bounds.ts
init_registers2();
var VECTOR_REGISTERS = 256;
function excess(text, { name, scalarRegisters }) {
  const counts = { v: VECTOR_REGISTERS, s: scalarRegisters, a: 0, acc: 0 };
  const register = registersIn(text).find(({ kind, last }) => last >= counts[kind]);
  const range = `v0 to v${VECTOR_REGISTERS - 1} and s0 to s${scalarRegisters - 1}`;
  return register && `${register.kind}${register.last} does not exist: on ${name} a body has ${range}`;
}
function checkWrittenRegisters({ trusted, statements, file }, target) {
  for (const { assembly, line } of trusted ? [] : statements) {
    const message = excess(assembly, target);
    if (message) return { file, line, message };
  }
  return void 0;
}
function checkListing(listing2, { marks }, target) {
  for (const { text, location, offset, bytes } of listing2) {
    if (offset + bytes > marks[marks.length - 1]) return { ...location, message: "the last instruction lacks a word" };
    const message = excess(text ?? "", target);
    if (message) return { ...location, message: `${message} (this decodes as ${text})` };
  }
  return void 0;
}

// src/kernel/build.ts
init_source();
var LONGEST_LOG = 2e3;
var HALF = /\bv\d+\.[lh]\b/;
var SIXTEEN_BITS = /^v_\w+_(bf|[bfiu])16/;
function instructionOf({ statement }) {
  return withoutLabels(statement.assembly).trim();
}
function failureOf({ file }, diagnostics = []) {
  const errors = diagnostics.filter(({ kind }) => kind !== "warning");
  if (errors.length === 0) return void 0;
  const unknown = errors.filter(({ kind }) => kind === "unknown");
  const mistake = errors.find(({ kind }) => kind === "mistake");
  const told = mistake ?? unknown.at(0) ?? errors[0];
  const hint = mistake && widthHint(instructionOf(mistake));
  const isRefused = (pattern) => errors.some((error) => pattern.test(instructionOf(error)));
  return {
    error: { file, line: told.statement.line, message: hint ? `${told.message}. ${hint}` : told.message },
    lacking: mistake ? void 0 : { unknownMnemonics: unknown.map((error) => instructionOf(error).split(" ")[0]) },
    halves: isRefused(HALF) ? "halves" : isRefused(SIXTEEN_BITS) ? "plain" : void 0
  };
}
function finish(assembler, target, object, specs, found) {
  let decode;
  const decoder3 = () => decode ??= assembler.decoder(textOf(object), object.waveSize);
  return object.kernels.map((kernel, index) => {
    const { body } = specs[index];
    const rigid = whyRigid(body);
    const listing2 = rigid === void 0 ? void 0 : listCheaply(body, kernel, decoder3);
    const error = listing2 && checkListing(listing2, kernel, target);
    if (error) return { error };
    const warnings = [
      ...(found.get(index) ?? []).map(({ statement: { line }, message }) => ({ file: body.file, line, message })),
      ...textWarnings(body),
      ...listing2 ? missingWaits(listing2, target, object.waveSize, `the body ${rigid}`) : []
    ];
    return { object, kernel, warnings, listing: listing2 };
  });
}
function fillIn(builds, specs, build) {
  const rest = specs.filter((_, index) => !builds[index]);
  const built = rest.length > 0 ? build(rest) : [];
  let next = 0;
  return builds.map((known) => known ?? built[next++]);
}
function requireWorking(assembler, target, spec) {
  const empty = { ...spec, body: { ...spec.body, statements: [], trusted: false }, waits: [] };
  const { object, log } = assembler.assemble(renderSource([empty], target).text, spec.waveSize);
  if (object) return;
  const cause = log.trim().slice(0, LONGEST_LOG);
  throw new OracleError(
    `${assembler.name} ${assembler.version} cannot build even an empty kernel here:
${cause}`,
    "machine"
  );
}
function buildWith(assembler, target, specs) {
  const source = renderSource(specs, target);
  const assembly = assembler.assemble(source.text, specs[0].waveSize);
  let { log } = assembly;
  if (assembly.object) {
    try {
      return finish(
        assembler,
        target,
        readCodeObject(assembly.object, specs, target),
        specs,
        readDiagnostics(log, source.origins)
      );
    } catch (error) {
      if (error instanceof OracleError) throw error;
      log = messageOf(error);
    }
  }
  requireTemporarySpace(source.text.length);
  const found = readDiagnostics(log, source.origins);
  const failures = specs.map(({ body }, index) => failureOf(body, found.get(index)));
  if (failures.some(Boolean)) return fillIn(failures, specs, (rest) => buildWith(assembler, target, rest));
  if (specs.length === 1) {
    requireWorking(assembler, target, specs[0]);
    return [{ error: { file: specs[0].body.file, message: log.trim().slice(0, LONGEST_LOG) } }];
  }
  const half = specs.length >> 1;
  return [specs.slice(0, half), specs.slice(half)].flatMap((part2) => buildWith(assembler, target, part2));
}
function withoutHalves(failure, chosen, target) {
  if (failure.halves !== "halves") return failure;
  const reason = hasHalves(target) ? `${chosen.name} ${chosen.version} does not know .l and .h: install clang 22 or newer and name no other assembler, or use op_sel` : `${target.name} has no .l and .h\
 registers: use op_sel or SDWA`;
  const error = { ...failure.error, message: `${failure.error.message}. ${reason}` };
  return { error, lacking: { unknownMnemonics: [] } };
}
function retryHalves(chosen, target, specs, builds) {
  const failed = builds.flatMap(
    (build, index) => "error" in build && build.halves ? [{ build, index, syntax: build.halves }] : []
  );
  for (const group of groupBy(failed, ({ syntax }) => syntax)) {
    const other = hasHalves(target) ? chosen.forHalves(group[0].syntax) : void 0;
    if (other === chosen) continue;
    const again = other && buildWith(
      other,
      target,
      group.map(({ index }) => specs[index])
    );
    for (const [at, { build, index }] of group.entries()) {
      const result = builds[index] = again?.[at] ?? withoutHalves(build, chosen, target);
      if (!other || "error" in result || other.version === chosen.version) continue;
      const message = `${other.name} ${other.version} assembled this body, since ${chosen.name} ${chosen.version} does not take its 16-bit operands`;
      result.warnings.push({ file: build.error.file, line: build.error.line, message });
    }
  }
  return builds;
}
function refusalOf({ body, refusal }, target) {
  const error = refusal?.error ?? checkWrittenRegisters(body, target);
  return error && { error, lacking: refusal?.isLacking ? { unknownMnemonics: [] } : void 0 };
}
function buildKernels(assembler, target, specs) {
  const spelt = specs.map(({ body, waveSize }) => settleSpelling(body, waveSize, target));
  const builds = fillIn(
    spelt.map((entry) => refusalOf(entry, target)),
    specs.map((spec, index) => spelt[index].body === spec.body ? spec : { ...spec, body: spelt[index].body }),
    (rest) => retryHalves(assembler, target, rest, buildWith(assembler, target, rest))
  );
  return builds.map(
    (build, index) => "error" in build || spelt[index].warnings.length === 0 ? build : { ...build, warnings: [...spelt[index].warnings, ...build.warnings] }
  );
}

// src/measure/worker/operations.ts
init_code_object();
init_target();

// src/toolchain/open-assembler.ts
init_errors();

// src/toolchain/clang.ts
var import_node_fs11 = require("node:fs");
var import_node_path6 = __toESM(require("node:path"), 1);
init_errors();

// src/toolchain/link-cache.ts
init_elf();
var MOST_KEPT = 32;
var LARGEST_KEPT = 64 << 10;
var LinkCache = class {
  kept = /* @__PURE__ */ new Map();
  link(relocatable, link2) {
    if (!isElf(relocatable)) return link2();
    const { sections } = readElf(relocatable);
    const text = sections.get(".text");
    if (!text || sections.has(".rela.text") || relocatable.length > LARGEST_KEPT) return link2();
    const end = text.offset + text.size;
    const key = Buffer.concat([relocatable.subarray(0, text.offset), relocatable.subarray(end)]).toString("latin1");
    const earlier = this.kept.get(key);
    const place = earlier && readElf(earlier).sections.get(".text");
    if (earlier && place?.size === text.size) {
      const object = new Uint8Array(earlier);
      object.set(relocatable.subarray(text.offset, end), place.offset);
      return { object, log: "" };
    }
    const linked = link2();
    if (this.kept.size >= MOST_KEPT) this.kept.clear();
    if (linked.object) this.kept.set(key, new Uint8Array(linked.object));
    return linked;
  }
};

// src/toolchain/llvm-tools.ts
var import_node_fs10 = require("node:fs");
var import_node_path5 = __toESM(require("node:path"), 1);
init_system();
var EXTENSION = process.platform === "win32" ? ".exe" : "";
function toolFolders() {
  const under = (root2) => root2 === void 0 ? [] : ["llvm/bin", "lib/llvm/bin", "bin"].map((folder) => import_node_path5.default.join(root2, folder));
  const onPath = (variable("PATH") ?? "").split(import_node_path5.default.delimiter);
  const folders = [...under(variable("ROCM_PATH")), ...under(variable("HIP_PATH")), ...onPath, ...under("/opt/rocm")];
  return [...new Set(folders)].filter((folder) => import_node_path5.default.isAbsolute(folder) && (0, import_node_fs10.existsSync)(folder));
}
function* findTools(name) {
  const pattern = new RegExp(`^${name.replace(".", "\\.")}(?:-(\\d+))?${EXTENSION}$`);
  const version = (file) => Number(pattern.exec(file)?.[1] ?? Number.MAX_SAFE_INTEGER);
  for (const folder of toolFolders()) {
    const files = (0, import_node_fs10.readdirSync)(folder).filter((file) => pattern.test(file));
    for (const file of files.sort((a, b) => version(b) - version(a))) yield import_node_path5.default.join(folder, file);
  }
}
function companionTool(clang, major, name) {
  const beside = import_node_path5.default.join(import_node_path5.default.dirname(clang), import_node_path5.default.basename(clang).replace("clang", name));
  if ((0, import_node_fs10.existsSync)(beside)) return beside;
  const all = [...findTools(name)];
  return all.find((file) => file.endsWith(`-${major}${EXTENSION}`)) ?? all.at(0);
}
function runTool(file, flags, folder) {
  const { status, signal, stdout, stderr, error } = childProcesses().spawnSync(file, flags, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 256 * 1024 * 1024,
    windowsHide: true
  });
  if (error) return { succeeded: false, output: "", log: `error: ${error.message}` };
  const log = signal ? `error: ${import_node_path5.default.basename(file)} crashed with ${signal}` : stderr;
  return { succeeded: status === 0, output: stdout, log };
}

// src/toolchain/clang.ts
function withObject({ file, target }, source, flags, next) {
  const all = ["-target", "amdgcn-amd-amdhsa", `-mcpu=${target.name}`, ...flags, "-fno-crash-diagnostics"];
  return withTemporaryFile(SOURCE_NAME, source, (folder) => {
    const assembled = runTool(file, [...all, "-c", SOURCE_NAME, "-o", "k.o"], folder);
    if (!assembled.succeeded) requireTemporarySpace(source.length);
    return next(assembled, folder);
  });
}
function link(linker, folder) {
  const { succeeded, log } = runTool(linker, ["-m", "elf64_amdgpu", "-shared", "k.o", "-o", "k.hsaco"], folder);
  return succeeded ? { object: (0, import_node_fs11.readFileSync)(import_node_path6.default.join(folder, "k.hsaco")), log } : { log };
}
function assemble(clang, linker, source, flags) {
  return withObject(clang, source, flags, (assembled, folder) => {
    if (!assembled.succeeded) return { log: assembled.log };
    const { object, log } = clang.links.link((0, import_node_fs11.readFileSync)(import_node_path6.default.join(folder, "k.o")), () => link(linker, folder));
    return { object, log: `${assembled.log}
${log}` };
  });
}
function listing(clang, code, waveSize) {
  const objdump = companionTool(clang.file, clang.major, "llvm-objdump");
  if (!objdump) {
    throw new OracleError(
      `llvm-objdump is needed to decode instructions. On Debian or Ubuntu: apt install llvm-${clang.major}`,
      "machine"
    );
  }
  return withObject(clang, `.text
.byte ${code.join()}
`, assemblerFlags(waveSize), (_, folder) => {
    const wave = waveSize === 64 ? "+wavefrontsize64,-wavefrontsize32" : "+wavefrontsize32,-wavefrontsize64";
    const halves = hasHalves(clang.target) && Number(clang.major) >= 22 ? ",+real-true16" : "";
    const result = runTool(
      objdump,
      ["-d", "-z", `--mcpu=${clang.target.name}`, `--mattr=${wave}${halves}`, "k.o"],
      folder
    );
    if (!result.succeeded) throw new Error(`${import_node_path6.default.basename(objdump)} failed: ${result.log.split("\n")[0]}`);
    return result.output;
  });
}
function decoder2(clang, code, waveSize) {
  const known = /* @__PURE__ */ new Map();
  return (offset) => {
    if (offset < 0 || offset + 4 > code.length) return void 0;
    if (known.has(offset)) return known.get(offset);
    const start = known.size === 0 ? 0 : offset;
    for (const from of /* @__PURE__ */ new Set([start, offset])) {
      const lines = listing(clang, code.subarray(from), waveSize).matchAll(
        /^\t(.*?)\s*\/\/ (\w+):((?: [0-9A-F]{8})+)/gm
      );
      for (const [, text, address, words2] of lines) {
        known.set(
          from + parseInt(address, 16),
          text.startsWith(".") ? { bytes: 4 } : { text, bytes: words2.length / 9 * 4 }
        );
      }
      if (known.has(offset)) break;
    }
    return known.get(offset) ?? { bytes: 4 };
  };
}
function knowsTarget(clang) {
  const source = `.amdgcn_target "amdgcn-amd-amdhsa--${clang.target.name}"
`;
  return withObject(
    clang,
    source,
    assemblerFlags(64),
    ({ succeeded, log }) => succeeded && !/not a recognized processor/.test(log)
  );
}
function* openClangs(target, attempts) {
  const tried = /* @__PURE__ */ new Set();
  for (const file of findTools("clang")) {
    const [, version, major] = /clang version ((\d+)\S*)/.exec(runTool(file, ["--version"]).output) ?? [];
    if (!version || tried.has(version)) continue;
    tried.add(version);
    const clang = { file, major, target, links: new LinkCache() };
    const linker = companionTool(file, major, "ld.lld");
    const refuse = (reason) => attempts.push({ stage: "start", message: `clang ${version} (${file}) ${reason}` });
    if (!knowsTarget(clang)) refuse(`does not know ${target.name}`);
    else if (!linker) refuse("has no ld.lld");
    else {
      yield {
        name: "clang",
        version,
        assemble: (source, waveSize, flags = []) => assemble(clang, linker, source, [...assemblerFlags(waveSize), ...flags]),
        decoder: (code, waveSize) => decoder2(clang, code, waveSize)
      };
    }
  }
  if (tried.size === 0) attempts.push({ stage: "load", message: "no clang is on PATH or under ROCM_PATH" });
}

// src/toolchain/comgr-api.ts
var COMGR_FUNCTIONS = {
  amd_comgr_get_version: ["void", "void *", "void *"],
  amd_comgr_status_string: ["int", "int", "void *"],
  amd_comgr_get_isa_count: ["int", "void *"],
  amd_comgr_get_isa_name: ["int", "size_t", "void *"],
  amd_comgr_create_data: ["int", "int", "void *"],
  amd_comgr_release_data: ["int", "uint64_t"],
  amd_comgr_set_data: ["int", "uint64_t", "size_t", "void *"],
  amd_comgr_set_data_name: ["int", "uint64_t", "const char *"],
  amd_comgr_get_data: ["int", "uint64_t", "void *", "void *"],
  amd_comgr_create_data_set: ["int", "void *"],
  amd_comgr_destroy_data_set: ["int", "uint64_t"],
  amd_comgr_data_set_add: ["int", "uint64_t", "uint64_t"],
  amd_comgr_action_data_count: ["int", "uint64_t", "int", "void *"],
  amd_comgr_action_data_get_data: ["int", "uint64_t", "int", "size_t", "void *"],
  amd_comgr_create_action_info: ["int", "void *"],
  amd_comgr_destroy_action_info: ["int", "uint64_t"],
  amd_comgr_action_info_set_isa_name: ["int", "uint64_t", "const char *"],
  amd_comgr_action_info_set_option_list: ["int", "uint64_t", "const char **", "size_t"],
  amd_comgr_action_info_set_logging: ["int", "uint64_t", "bool"],
  amd_comgr_do_action: ["int", "int", "uint64_t", "uint64_t", "uint64_t"],
  amd_comgr_create_disassembly_info: ["int", "const char *", "void *", "void *", "void *", "void *"],
  amd_comgr_disassemble_instruction: ["int", "uint64_t", "uint64_t", "void *", "void *"]
};
var COMGR = {
  AMD_COMGR_DATA_KIND_SOURCE: 1,
  AMD_COMGR_DATA_KIND_LOG: 5,
  AMD_COMGR_DATA_KIND_RELOCATABLE: 7,
  AMD_COMGR_DATA_KIND_EXECUTABLE: 8
};
var COMGR_ACTIONS_TO_2_8 = {
  AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: 10,
  AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: 9
};
var COMGR_ACTIONS_FROM_2_9 = {
  AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: 8,
  AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: 7
};
function bindComgr(library) {
  const raw = bind(library, COMGR_FUNCTIONS);
  return { raw, api: checked(raw, (status) => outTextPointer((out) => raw.amd_comgr_status_string(status, out))) };
}

// src/toolchain/comgr.ts
function contents({ api }, set2, kind) {
  const count2 = Number(out64((out) => api.amd_comgr_action_data_count(set2, kind, out)));
  return Array.from({ length: count2 }, (_, index) => {
    const data = out64((out) => api.amd_comgr_action_data_get_data(set2, kind, index, out));
    const size = BigUint64Array.of(out64((out) => api.amd_comgr_get_data(data, out, null)));
    const bytes = Buffer.alloc(Number(size[0]));
    if (bytes.length > 0) api.amd_comgr_get_data(data, size, bytes);
    api.amd_comgr_release_data(data);
    return bytes;
  });
}
function perform(comgr, isa, { action, options, input, outputKind }) {
  const { api, raw } = comgr;
  const data = out64((out) => api.amd_comgr_create_data(input.kind, out));
  const [inputs, results] = [out64(api.amd_comgr_create_data_set), out64(api.amd_comgr_create_data_set)];
  const info = out64(api.amd_comgr_create_action_info);
  try {
    api.amd_comgr_set_data(data, input.bytes.length, input.bytes);
    api.amd_comgr_set_data_name(data, input.name);
    api.amd_comgr_data_set_add(inputs, data);
    api.amd_comgr_action_info_set_isa_name(info, isa);
    if (options.length > 0) api.amd_comgr_action_info_set_option_list(info, options, options.length);
    api.amd_comgr_action_info_set_logging(info, true);
    const status = raw.amd_comgr_do_action(action, info, inputs, results);
    const outputs = contents(comgr, results, outputKind);
    const log = contents(comgr, results, COMGR.AMD_COMGR_DATA_KIND_LOG).join("\n");
    if (status === 0 && outputs.length === 1) return { object: outputs[0], log };
    return { log: `comgr action 0x${action.toString(16)} gave status ${status} and ${outputs.length} outputs
${log}` };
  } finally {
    api.amd_comgr_destroy_action_info(info);
    api.amd_comgr_destroy_data_set(results);
    api.amd_comgr_destroy_data_set(inputs);
    api.amd_comgr_release_data(data);
  }
}
function assembleAndLink({ comgr, isa, links }, actions, source, options) {
  const assembled = perform(comgr, isa, {
    action: actions.AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE,
    options,
    input: { kind: COMGR.AMD_COMGR_DATA_KIND_SOURCE, name: SOURCE_NAME, bytes: Buffer.from(source) },
    outputKind: COMGR.AMD_COMGR_DATA_KIND_RELOCATABLE
  });
  if (!assembled.object) return assembled;
  const relocatable = assembled.object;
  const linked = links.link(
    relocatable,
    () => perform(comgr, isa, {
      action: actions.AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE,
      options: [],
      input: { kind: COMGR.AMD_COMGR_DATA_KIND_RELOCATABLE, name: "k.o", bytes: relocatable },
      outputKind: COMGR.AMD_COMGR_DATA_KIND_EXECUTABLE
    })
  );
  return { object: linked.object, log: `${assembled.log}
${linked.log}` };
}
function knows({ api }, isa) {
  const length = Number(out64(api.amd_comgr_get_isa_count));
  return Array.from({ length }, (_, index) => outTextPointer((out) => api.amd_comgr_get_isa_name(index, out))).includes(
    isa
  );
}
function openComgr(target, attempts) {
  const loadFailures = [];
  const library = loadLibraries("comgr", loadFailures).next().value;
  if (!library) return void attempts.push(...loadFailures);
  const comgr = bindComgr(library.handle);
  const [major, minor] = [new BigUint64Array(1), new BigUint64Array(1)];
  comgr.raw.amd_comgr_get_version(major, minor);
  const version = `${major[0]}.${minor[0]}`;
  const isa = `amdgcn-amd-amdhsa--${target.name}`;
  if (!knows(comgr, isa)) {
    attempts.push({ stage: "start", message: `comgr ${version} (${library.file}) does not know ${target.name}` });
    return void 0;
  }
  const opened = { comgr, isa, links: new LinkCache() };
  let numberings = [COMGR_ACTIONS_TO_2_8, COMGR_ACTIONS_FROM_2_9];
  if (major[0] > 2n || minor[0] >= 9n) numberings.reverse();
  let disassembler;
  return {
    name: "comgr",
    version,
    assemble(source, waveSize, flags = []) {
      const logs = [];
      for (const actions of numberings) {
        const assembly = assembleAndLink(opened, actions, source, [...assemblerFlags(waveSize), ...flags]);
        if (assembly.object || assembly.log.includes(`${SOURCE_NAME}:`)) {
          numberings = [actions];
          return assembly;
        }
        logs.push(assembly.log);
      }
      return { log: logs.join("\n") };
    },
    decoder: (code) => (disassembler ??= comgrDisassembler(comgr, isa))(code)
  };
}
function comgrDisassembler({ api, raw }, isa) {
  let current = new Uint8Array();
  let printed = "";
  const read3 = callback(
    ["uint64_t", "uint64_t", "void *", "uint64_t", "void *"],
    (from, to, size2) => {
      const bytes = current.subarray(from, from + size2);
      if (bytes.length > 0) bytesAt(to, bytes.length).set(bytes);
      return bytes.length;
    }
  );
  const print = callback(["void", "const char *", "void *"], (text) => void (printed = text));
  const annotate = callback(["void", "uint64_t", "void *"], () => void 0);
  const info = out64((out) => api.amd_comgr_create_disassembly_info(isa, read3, print, annotate, out));
  const size = new BigUint64Array(1);
  return (code) => (offset) => {
    if (offset < 0 || offset + 4 > code.length) return void 0;
    current = code;
    if (raw.amd_comgr_disassemble_instruction(info, offset, null, size) !== 0) return { bytes: 4 };
    return { text: printed.split(/\/\/|;/)[0].trim(), bytes: Number(size[0]) };
  };
}

// src/toolchain/open-assembler.ts
var ADVICE = process.platform === "win32" ? "Install AMD's current graphics driver, which has comgr, or put LLVM's clang and ld.lld on PATH." : "Install ROCm, or LLVM 19 or newer (Debian, Ubuntu: apt \
install clang-19 lld-19 llvm-19).";
var HALF_SYNTAXES = {
  plain: { sample: "v_add_f16 v0, v1, v2", feature: "-real-true16" },
  halves: { sample: "v_cvt_f32_f16 v0, v1.h\nv_add_f16_e64 v0.h, v1.h, v2.l", feature: "+real-true16" }
};
function* installed(target, name, attempts) {
  const comgr = name === "clang" ? void 0 : openComgr(target, attempts);
  if (comgr) yield comgr;
  if (name !== "comgr") yield* openClangs(target, attempts);
}
function speaking(assembler, syntax) {
  const { sample: sample2, feature } = HALF_SYNTAXES[syntax];
  const flags = ["-Xclangas", "-target-feature", "-Xclangas", feature];
  const switched = { ...assembler, assemble: (source, size) => assembler.assemble(source, size, flags) };
  return [assembler, switched].find((candidate) => candidate.assemble(`.text
${sample2}
`, 32).object);
}
function openAssembler(target, name) {
  const attempts = [];
  const candidates = installed(target, name, attempts);
  const first = candidates.next().value;
  if (!first) {
    const lines = [`No assembler for ${target.name}:`, ...attempts.map(({ message }) => `  ${message}`), ADVICE];
    throw new OracleError(lines.join("\n"), "machine", attempts);
  }
  let others;
  const found = /* @__PURE__ */ new Map();
  const search = (syntax) => speaking(chosen, syntax) ?? (others ??= [...candidates]).map((other) => speaking(other, syntax)).find(Boolean);
  const chosen = {
    ...first,
    forHalves(syntax) {
      if (!found.has(syntax)) found.set(syntax, search(syntax));
      return found.get(syntax);
    }
  };
  return chosen;
}

// src/measure/worker/executor.ts
init_backend();
init_system();
init_code_object();
init_modes();
init_resource();

// src/measure/worker/slots.ts
init_backend();
init_layout();

// src/model/results.ts
var MARK_NAMES = ["approximate", "unstable", "unknown"];
var BITS = Object.fromEntries(MARK_NAMES.map((name, index) => [name, 1 << index]));
function addMark(results, at, mark) {
  ;
  (results.marks ??= new Uint8Array(results.outputs.words.length))[at] |= BITS[mark];
}

// src/measure/worker/slots.ts
var CANARY = 3397001701;
function wordsOf(memory3) {
  return new Uint32Array(memory3.buffer, memory3.byteOffset, memory3.length / 4);
}
var knownPlaces = /* @__PURE__ */ new WeakMap();
function placesOf(layout) {
  const { buffers, stride, outputWords } = layout;
  const places = knownPlaces.get(layout) ?? {
    gaps: [...buffers, [stride]].map(([end], at) => {
      const start = buffers[at - 1]?.[1] ?? 0;
      return { start, canaries: Buffer.from(new Uint32Array((end - start) / 4).fill(CANARY).buffer) };
    }),
    outputs: Array.from({ length: outputWords }, (_, word) => outputStripe(layout, word))
  };
  knownPlaces.set(layout, places);
  return places;
}
var Slots = class {
  /** `firstRow` is the case's row that `rows` starts with, from 0. */
  constructor(memory3, launch2, rows, firstRow, contents2) {
    this.memory = memory3;
    this.launch = launch2;
    this.rows = rows;
    this.firstRow = firstRow;
    this.contents = contents2;
    this.words = wordsOf(memory3);
    this.layout = launch2.kernel.layout;
    this.places = placesOf(this.layout);
  }
  memory;
  launch;
  rows;
  firstRow;
  contents;
  words;
  layout;
  places;
  /** Writes every byte of each slot, so that nothing of an earlier case is left to read. */
  fill() {
    const { memory: memory3, words: words2, layout } = this;
    const { width } = this.rows;
    memory3.fill(0, 0, layout.stride);
    for (const { start, canaries } of this.places.gaps) memory3.set(canaries, start);
    for (const { name, start } of layout.spaces) memory3.set(this.contents.get(name)?.bytes ?? [], start);
    for (let slot = 1; slot < this.launch.workgroups; slot++) memory3.copyWithin(slot * layout.stride, 0, layout.stride);
    const from = this.rows.words;
    this.eachSlot((slot, first, count2) => {
      if (layout.liveLanes) words2.fill(1, slot + layout.liveLanes / 4, slot + layout.liveLanes / 4 + count2);
      if (width === LEADING_INPUT_WORDS)
        return words2.set(from.subarray(first * width, (first + count2) * width), slot + layout.input / 4);
      for (let word = 0; word < width; word++) {
        const { start, step } = inputStripe(layout, word);
        for (let lane = 0, to = slot + start / 4; lane < count2; lane++, to += step / 4)
          words2[to] = from[(first + lane) * width + word];
      }
    });
  }
  /** Throws unless every canary is whole. */
  checkCanaries() {
    const { memory: memory3, words: words2 } = this;
    this.eachSlot((slot) => {
      for (const { start, canaries } of this.places.gaps) {
        const from = 4 * slot + start;
        if (canaries.compare(memory3, from, from + canaries.length) === 0) continue;
        const offset = start + 4 * words2.subarray(from / 4).findIndex((word) => word !== CANARY);
        throw new DispatchError("fault", `the body stored outside its buffers, at ${this.place(offset)}`);
      }
    });
  }
  /** The first row, from 1, in whose wave a lane never stored its results. */
  unstampedRow() {
    const { words: words2, layout } = this;
    let row;
    this.eachSlot((slot, first, count2) => {
      const stamps = slot + layout.stamps / 4;
      for (let lane = 0; lane < this.launch.lanes && row === void 0; lane++)
        if (words2[stamps + lane] !== STAMP) row = this.firstRow + first + Math.min(lane, count2 - 1) + 1;
    });
    return row;
  }
  /** `approximate` has a flag for each of the memory's words. */
  results(approximate, capture) {
    const outputs = { count: this.rows.count, width: this.layout.outputWords, words: this.gather(this.words) };
    const results = { outputs };
    if (approximate) this.gather(approximate).forEach((flag, at) => flag && addMark(results, at, "approximate"));
    if (capture?.length) results.captured = capture.flatMap((name) => this.capture(name, approximate));
    return results;
  }
  /** Gives the index of each slot's first word, with its first row and its count of rows. */
  eachSlot(visit) {
    const { stride, rowsPerWorkgroup } = this.layout;
    for (let workgroup = 0; workgroup < this.launch.workgroups; workgroup++) {
      const first = workgroup * rowsPerWorkgroup;
      visit(workgroup * stride / 4, first, Math.min(rowsPerWorkgroup, this.rows.count - first));
    }
  }
  /** An offset into a slot, as a distance from the nearest thing that a body has the address of. */
  place(offset) {
    const { buffers, output, spaces } = this.layout;
    const images = spaces.filter(({ name: name2 }) => /^s\d/.test(name2));
    const candidates = [
      { name: "s[4:5]", start: buffers[0][0], end: buffers[0][1] },
      { name: "s[6:7]", start: output, end: buffers[1][1] },
      ...images.map(({ name: name2, start: start2, bytes }) => ({ name: `the image in ${name2}`, start: start2, end: start2 + bytes }))
    ];
    const gap = ({ start: start2, end }) => Math.max(start2 - offset, offset - end);
    const [{ name, start }] = candidates.sort((a, b) => gap(a) - gap(b));
    return `${name} ${offset < start ? "-" : "+"} ${Math.abs(offset - start)}`;
  }
  /** Each row's output words, from the memory or from an array with an element for each of its words. */
  gather(source) {
    const width = this.layout.outputWords;
    const gathered = new Uint32Array(this.rows.count * width);
    const stripes = this.places.outputs;
    this.eachSlot((slot, first, count2) => {
      for (let word = 0; word < width; word++) {
        const step = stripes[word].step / 4;
        let from = slot + stripes[word].start / 4;
        for (let to = first * width + word, end = (first + count2) * width; to < end; to += width, from += step)
          gathered[to] = source[from];
      }
    });
    return gathered;
  }
  capture(name, approximate) {
    const space = this.layout.spaces.find((candidate) => candidate.name === name);
    if (!space) throw new Error(`there is no ${name} to capture`);
    const before = this.contents.get(name);
    const asWords = (bytes) => {
      const unpadded = before?.unpad(bytes) ?? bytes;
      const words2 = new Uint32Array(Math.ceil(unpadded.length / 4));
      new Uint8Array(words2.buffer).set(unpadded);
      return words2;
    };
    const initial = before?.bytes.some(Boolean) ? { initial: asWords(before.bytes) } : {};
    const captures = [];
    this.eachSlot((slot, first) => {
      const start = slot * 4 + space.start;
      const words2 = asWords(this.memory.subarray(start, start + space.bytes));
      const contents2 = { outputs: { count: words2.length, width: 1, words: words2 } };
      const flags = approximate?.subarray(start / 4, Math.ceil((start + space.bytes) / 4));
      if (flags?.includes(1)) {
        const byByte = Uint8Array.from({ length: space.bytes }, (_, at) => flags[at >> 2]);
        asWords(byByte).forEach((flag, at) => flag && addMark(contents2, at, "approximate"));
      }
      const workgroup = (this.firstRow + first) / this.layout.rowsPerWorkgroup;
      captures.push({ space: name, workgroup, contents: contents2, ...initial });
    });
    return captures;
  }
};

// src/measure/worker/executor.ts
var MOST_LOADED = 32;
function neverStored(row, milliseconds, { needsRestart }, platform = process.platform) {
  const mayBeReset = needsRestart && platform === "win32";
  if (mayBeReset && milliseconds > WATCHDOG_MS)
    return new DispatchError("timeout", "Windows reset the GPU, as it does when a kernel keeps it busy for 2 s");
  const cause = `${mayBeReset ? "Windows reset the GPU, as it does after a fault, or " : ""}its wave ended before the body's end`;
  return new DispatchError("fault", `row ${row} never stored its results: ${cause}`);
}
var Executor = class {
  constructor(backend, target, traits) {
    this.backend = backend;
    this.target = target;
    this.traits = traits;
  }
  backend;
  target;
  traits;
  copies = [];
  spoilt = false;
  run(piece, object, rows, extra, resources) {
    if (this.spoilt) throw new Error("an earlier dispatch failed");
    this.spoilt = this.traits.needsRestart;
    const { workgroups, lanes, timeoutMs } = piece;
    const launch2 = { kernel: object.kernels[piece.kernel], workgroups, lanes, memory: piece.memory, timeoutMs };
    const loaded2 = this.load(object, piece.modes);
    const memory3 = this.backend.stage(launch2.workgroups * launch2.kernel.layout.stride);
    const slots = new Slots(memory3, launch2, rows, piece.firstRow, this.contents(extra, resources));
    slots.fill();
    const start = clock();
    const flags = loaded2.dispatch(launch2);
    const milliseconds = clock() - start;
    slots.checkCanaries();
    const row = slots.unstampedRow();
    if (row !== void 0) throw neverStored(row, milliseconds, this.traits);
    this.spoilt = false;
    return { results: slots.results(flags, piece.capture), milliseconds };
  }
  contents(extra, resources) {
    const contents2 = /* @__PURE__ */ new Map([["extra", { bytes: extra, unpad: (bytes) => bytes }]]);
    for (const resource of resources) {
      const memory3 = kindOfResource(resource).memory(resource, this.target);
      if (memory3.space === "own")
        contents2.set(`s${resource.register}`, { bytes: memory3.contents(), unpad: (bytes) => memory3.unpad(bytes) });
    }
    return contents2;
  }
  load(original, wanted) {
    const modes = MODE_NAMES.map((name) => wanted[name]).join("");
    const known = this.copies.find((copy) => copy.original === original && copy.modes === modes);
    if (known) return known.loaded;
    if (this.copies.length === MOST_LOADED) this.copies.shift()?.loaded.unload();
    const patched = withModes(original, this.target, wanted);
    const loaded2 = this.backend.load(patched);
    this.copies.push({ original, modes, patched, loaded: loaded2 });
    return loaded2;
  }
};

// src/measure/worker/operations.ts
var EMULATOR_TARGET = "gfx1030";
var toolchain;
var executor;
function useAssembler(targetName, name) {
  const target = parseTarget(targetName);
  toolchain = { target, assembler: openAssembler(target, name) };
  return { name: toolchain.assembler.name, version: toolchain.assembler.version };
}
async function openEmulator(request) {
  const assembler = useAssembler(request.target ?? EMULATOR_TARGET, request.assembler);
  const { emulatorBackend: emulatorBackend2 } = await Promise.resolve().then(() => (init_emulator_backend(), emulator_backend_exports));
  executor = new Executor(emulatorBackend2(toolchain.target, toolchain.assembler), toolchain.target, RUNTIMES.emulator);
  const device = {
    name: "Emulator",
    target: toolchain.target.name,
    chipId: null,
    runtimeVersion: packageVersion(),
    driverVersion: null,
    targetOverride: null
  };
  return { setup: { runtime: "emulator", kind: RUNTIMES.emulator.kind, device, assembler }, notes: [] };
}
function openGpu(runtime, request) {
  const library = startGpuLibrary(runtime);
  const { gpu, notes } = chooseGpu(listGpus(library), request.device, request.target);
  const { device, pciAddress } = gpu;
  const assembler = useAssembler(device.target, request.assembler);
  executor = new Executor(gpuBackend(library.open(gpu.index)), toolchain.target, RUNTIMES[runtime]);
  const setup = { runtime, kind: RUNTIMES[runtime].kind, device, assembler };
  return { setup: { ...setup, kind: kindOf(setup) }, notes, pciAddress };
}
var operations = {
  listGpus(runtime) {
    const library = startGpuLibrary(runtime);
    return { library: library.file, gpus: listGpus(library) };
  },
  useAssembler,
  /** Also opens the assembler for the device's target. */
  openDevice(request) {
    return request.runtime === "emulator" ? openEmulator(request) : openGpu(request.runtime, request);
  },
  build(specs) {
    return buildKernels(toolchain.assembler, toolchain.target, specs);
  },
  disassemble(object, bodies) {
    const decode = toolchain.assembler.decoder(textOf(object), object.waveSize);
    return bodies.map(({ body, kernel }) => listBody(body, kernel, decode));
  },
  run(piece, object, rows, extra, resources) {
    return executor.run(piece, object, rows, extra, resources);
  }
};

// src/measure/worker/program.ts
var valueOf3 = handleResolver();
async function answer({ operation: operation2, values }) {
  try {
    return { result: await operations[operation2](...values.map(valueOf3)) };
  } catch (error) {
    if (error instanceof OracleError)
      return { oracleError: { problems: error.problems, code: error.code, attempts: error.attempts } };
    if (!(error instanceof DispatchError)) return { error: messageOf(error) };
    return { dispatchError: { kind: error.kind, message: error.message, offset: error.offset } };
  }
}
function leave(folder, scratch2) {
  try {
    process.chdir(import_node_path7.default.dirname(folder));
    for (const own of [folder, scratch2]) (0, import_node_fs12.rmSync)(own, { recursive: true, force: true });
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}
async function work(folder, scratch2, beforeKernel) {
  for (const name of ["TMPDIR", "TMP", "TEMP"]) process.env[name] = scratch2;
  process.chdir(folder);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void 0);
  try {
    for (; ; ) {
      for (const call2 of receive()) {
        if (call2.operation === "run") beforeKernel?.();
        send(await answer(call2));
      }
      await (0, import_promises.setImmediate)();
    }
  } finally {
    leave(folder, scratch2);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  work
});
