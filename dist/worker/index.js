import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 922:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   lF: () => (/* binding */ OracleError)
/* harmony export */ });
/* unused harmony export formatProblem */
function formatProblem({ file, line, message }) {
    if (file === undefined)
        return message;
    return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}
/** Invalid input or a missing part of the set-up. Shown with no stack trace; the command line exits with 2. */
class OracleError extends Error {
    name = 'OracleError';
    problems;
    constructor(problems) {
        const list = typeof problems === 'string' ? [{ message: problems }] : [problems].flat();
        super(list.map(formatProblem).join('\n'));
        this.problems = list;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 426:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  n: () => (/* binding */ packageFile)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(760);
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_);
;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: ./src/common/package-files.ts


// This module lies two folders deep both as source (src/common/) and inside each bundle (dist/NAME/).
const root = external_node_path_default().dirname(external_node_path_default().dirname(external_node_path_default().dirname((0,external_node_url_namespaceObject.fileURLToPath)(import.meta.url))));
/** The path of a file that ships with the package, such as `templates/kernel.s`. */
function packageFile(relativePath) {
    return external_node_path_default().join(root, relativePath);
}


/***/ }),

/***/ 42:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  nb: () => (/* binding */ descriptorOf),
  x5: () => (/* binding */ locate),
  jG: () => (/* binding */ readCodeObject),
  b6: () => (/* binding */ textOf),
  xr: () => (/* binding */ withModes)
});

// UNUSED EXPORTS: encodingOf

// EXTERNAL MODULE: ./src/probe/modes.ts
var probe_modes = __nccwpck_require__(638);
;// CONCATENATED MODULE: ./src/kernel/descriptor.ts

const DESCRIPTOR_BYTES = 64;
const COMPUTE_PGM_RSRC1 = 48;
const KERNEL_CODE_PROPERTIES = 56;
const ENABLE_WAVEFRONT_SIZE32 = 1 << 10;
const MODE_SHIFTS = {
    round32: 12,
    round16: 14,
    denorm32: 16,
    denorm16: 18,
    dx10_clamp: 21,
    ieee: 23,
    fp16_overflow: 26,
};
function view(descriptor) {
    return new DataView(descriptor.buffer, descriptor.byteOffset, DESCRIPTOR_BYTES);
}
function writeModes(descriptor, target, modes) {
    let word = view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true);
    for (const name of (0,probe_modes/* modesOf */.Uw)(target.name)) {
        word = (word & ~(probe_modes/* MODE_MAXIMUM */.vu[name] << MODE_SHIFTS[name])) | (modes[name] << MODE_SHIFTS[name]);
    }
    view(descriptor).setUint32(COMPUTE_PGM_RSRC1, word, true);
}
function readMode(descriptor, name) {
    return (view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true) >>> MODE_SHIFTS[name]) & MODE_MAXIMUM[name];
}
function readWaveSize(descriptor) {
    return view(descriptor).getUint16(KERNEL_CODE_PROPERTIES, true) & ENABLE_WAVEFRONT_SIZE32 ? 32 : 64;
}

;// CONCATENATED MODULE: ./src/kernel/elf.ts
const SECTION_HEADER_BYTES = 64;
const SYMBOL_BYTES = 24;
/** Reads the little that is needed of a 64-bit ELF file that our own linker made. */
function readElf(object) {
    const file = Buffer.from(object.buffer, object.byteOffset, object.length);
    const u64 = (at) => Number(file.readBigUInt64LE(at));
    const text = (at) => file.toString('latin1', at, file.indexOf(0, at));
    const headers = Array.from({ length: file.readUInt16LE(60) }, (_, index) => {
        const at = u64(40) + index * SECTION_HEADER_BYTES;
        return { name: file.readUInt32LE(at), address: u64(at + 16), offset: u64(at + 24), size: u64(at + 32) };
    });
    const names = headers[file.readUInt16LE(62)].offset;
    const sections = new Map(headers.map(({ name, ...section }) => [text(names + name), section]));
    const elf = { machine: file.readUInt8(48), sections, symbols: new Map(), undefinedSymbols: [] };
    const [table, strings] = [sections.get('.dynsym'), sections.get('.dynstr')];
    if (!table || !strings)
        return elf;
    for (let at = table.offset + SYMBOL_BYTES; at < table.offset + table.size; at += SYMBOL_BYTES) {
        const name = text(strings.offset + file.readUInt32LE(at));
        const index = file.readUInt16LE(at + 6);
        if (index === 0)
            elf.undefinedSymbols.push(name);
        else if (index < headers.length)
            elf.symbols.set(name, headers[index].offset + u64(at + 8) - headers[index].address);
    }
    return elf;
}

// EXTERNAL MODULE: ./src/kernel/source.ts
var source = __nccwpck_require__(616);
// EXTERNAL MODULE: ./src/kernel/target.ts
var kernel_target = __nccwpck_require__(524);
;// CONCATENATED MODULE: ./src/kernel/code-object.ts




function textOf({ bytes, text }) {
    return bytes.subarray(text.offset, text.offset + text.size);
}
function descriptorOf({ bytes }, { descriptor }) {
    return bytes.subarray(descriptor, descriptor + DESCRIPTOR_BYTES);
}
/** Finds the kernels in a linked file, and throws unless it is just what was asked for. */
function readCodeObject(bytes, specs, target) {
    const { machine, sections, symbols, undefinedSymbols } = readElf(bytes);
    if (machine !== kernel_target/* ELF_MACHINES */.NA[target.name])
        throw new Error(`the assembler built for another target than ${target.name}`);
    if (undefinedSymbols.length > 0)
        throw new Error(`undefined symbol: ${undefinedSymbols.join(', ')}`);
    const [text, table] = [sections.get('.text'), sections.get(source/* OFFSETS_SECTION */.VR)];
    if (!text || !table)
        throw new Error('the code object is incomplete');
    const offsets = new Uint32Array(new Uint8Array(bytes.subarray(table.offset, table.offset + table.size)).buffer);
    const object = { bytes, waveSize: specs[0].waveSize, text, kernels: [] };
    let next = 0;
    for (const [index, spec] of specs.entries()) {
        const name = (0,source/* kernelName */.lj)(index);
        const descriptor = symbols.get(`${name}.kd`);
        if (descriptor === undefined)
            throw new Error('the code object has no kernel descriptor');
        const [entry, ...marks] = offsets.subarray(next, (next += 2 + (0,source/* markedStatements */.JP)(spec)));
        const kernel = { name, descriptor, entry, marks, ldsBytes: spec.ldsBytes };
        if (readWaveSize(descriptorOf(object, kernel)) !== spec.waveSize)
            throw new Error('the kernel has the wrong wave size');
        object.kernels.push(kernel);
    }
    return object;
}
/** A copy in which every kernel starts under these modes. */
function withModes(object, target, modes) {
    const copy = { ...object, bytes: new Uint8Array(object.bytes) };
    for (const kernel of copy.kernels)
        writeModes(descriptorOf(copy, kernel), target, modes);
    return copy;
}
function encodingOf(object, { marks }) {
    const bytes = new Uint8Array(textOf(object).subarray(marks[0], marks.at(-1)));
    return [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)];
}
/** The line of the body that an offset into the text belongs to, or else just the body's file. */
function locate(body, { marks }, offset) {
    const statement = marks.findIndex((end) => offset < end) - 1;
    return statement < 0 || body.trusted
        ? { file: body.file }
        : { file: body.file, line: body.statements[statement].line };
}


/***/ }),

/***/ 923:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ STAMP),
/* harmony export */   MT: () => (/* binding */ slotBuffers),
/* harmony export */   hu: () => (/* binding */ encodeArguments),
/* harmony export */   qx: () => (/* binding */ ARGUMENT_BYTES),
/* harmony export */   r8: () => (/* binding */ OUTPUT_BYTES_PER_LANE),
/* harmony export */   rt: () => (/* binding */ largestWorkgroup),
/* harmony export */   yd: () => (/* binding */ roundUp)
/* harmony export */ });
/* unused harmony exports partition, slotLayout */
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(49);

const INPUT_BYTES_PER_LANE = 16;
const OUTPUT_BYTES_PER_LANE = 64;
const ARGUMENT_BYTES = 32;
const GUARD_BYTES = 1024;
const BUFFER_ALIGNMENT = 256;
function roundUp(value, multiple) {
    return Math.ceil(value / multiple) * multiple;
}
/** With 128 vector registers a lane, no more lanes than this fit in a workgroup. */
function largestWorkgroup(waveSize) {
    return waveSize === 32 ? 1024 : 512;
}
function partition(rowCount, waveSize) {
    const paddedRows = roundUp(rowCount, waveSize);
    const largest = largestWorkgroup(waveSize);
    return { paddedRows, capacity: Math.min(paddedRows, largest), workgroups: Math.ceil(paddedRows / largest) };
}
function slotLayout(testCase) {
    const { capacity } = partition(testCase.rowCount, testCase.waveSize);
    const afterGuard = (end) => roundUp(end + GUARD_BYTES, BUFFER_ALIGNMENT);
    const input = afterGuard(0);
    const extra = input + capacity * INPUT_BYTES_PER_LANE;
    const furtherInputs = extra + roundUp(testCase.extra.length, 4);
    const inputEnd = furtherInputs + (inputWidth(testCase.inputColumns) - 4) * capacity * 4;
    const output = afterGuard(inputEnd);
    const stamps = afterGuard(output + capacity * OUTPUT_BYTES_PER_LANE);
    return { capacity, input, extra, furtherInputs, inputEnd, output, stamps, stride: afterGuard(stamps + capacity * 4) };
}
/** The bytes that a body may touch, as pairs of start and end. */
function slotBuffers({ input, inputEnd, output, stamps, capacity }) {
    return [
        [input, inputEnd],
        [output, output + capacity * OUTPUT_BYTES_PER_LANE],
        [stamps, stamps + capacity * 4],
    ];
}
/** What each lane stores once its results are stored. */
const STAMP = 0x5704ed00;
/** What the template loads into `s[48:55]`. */
function encodeArguments(firstSlot, layout, lanes, ldsBytes) {
    const { input, output, stamps, stride } = layout;
    const words = Uint32Array.of(0, 0, stride, output - input, stamps - input, STAMP, ldsBytes, lanes);
    new BigUint64Array(words.buffer)[0] = firstSlot + BigInt(input);
    return new Uint8Array(words.buffer);
}


/***/ }),

/***/ 616:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   JP: () => (/* binding */ markedStatements),
/* harmony export */   VR: () => (/* binding */ OFFSETS_SECTION),
/* harmony export */   lj: () => (/* binding */ kernelName),
/* harmony export */   uc: () => (/* binding */ renderSource)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(24);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_package_files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(426);
/* harmony import */ var _probe_case_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(588);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(923);




/** A table of offsets into the text. For each kernel: its entry, its body's start, then each statement's end. */
const OFFSETS_SECTION = '.hw_oracle_offsets';
let template;
function kernelName(index) {
    return `hw_oracle_${index}`;
}
/** Labels cannot go between a trusted body's lines, which may be a macro's, so it counts as one statement. */
function markedStatements({ body }) {
    return body.trusted ? 1 : body.statements.length;
}
/** HIP finds kernels by this note. */
function metadata(specs, target) {
    const kernels = specs.map(({ waveSize, ldsBytes }, index) => ({
        '.name': kernelName(index),
        '.symbol': `${kernelName(index)}.kd`,
        '.args': [{ '.offset': 0, '.size': _layout_js__WEBPACK_IMPORTED_MODULE_2__/* .ARGUMENT_BYTES */ .qx, '.value_kind': 'by_value' }],
        '.kernarg_segment_size': _layout_js__WEBPACK_IMPORTED_MODULE_2__/* .ARGUMENT_BYTES */ .qx,
        '.kernarg_segment_align': 16,
        '.group_segment_fixed_size': ldsBytes,
        '.private_segment_fixed_size': 0,
        '.wavefront_size': waveSize,
        '.sgpr_count': 64,
        '.vgpr_count': 128,
        '.max_flat_workgroup_size': (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .largestWorkgroup */ .rt)(waveSize),
    }));
    return JSON.stringify({
        'amdhsa.version': [1, 1],
        'amdhsa.target': `amdgcn-amd-amdhsa--${target.name}`,
        'amdhsa.kernels': kernels,
    });
}
/** One assembly file for kernels of one wave size. */
function renderSource(specs, target) {
    template ??= (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_common_package_files_js__WEBPACK_IMPORTED_MODULE_1__/* .packageFile */ .n)('templates/kernel.s'), 'utf8').split(/\r?\n/);
    const lines = [
        `.amdgcn_target "amdgcn-amd-amdhsa--${target.name}"`,
        `.set hw_oracle_generation, ${target.generation}`,
        `.set hw_oracle_wave, ${specs[0].waveSize}`,
        `.set hw_oracle_accumulators, ${Number(target.hasAccumulators)}`,
        ...template,
    ];
    const origins = new Map();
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
            lines.push(body.trusted ? statement.assembly : statement.assembly.replaceAll(_probe_case_js__WEBPACK_IMPORTED_MODULE_3__/* .LABEL_PREFIX */ .A, `.Lbody${kernel}_`));
            origins.set(lines.length, { kernel, statement });
            if (!body.trusted)
                mark();
        }
        if (body.trusted)
            mark();
        lines.push(`hw_oracle_close ${name}, ${ldsBytes}`);
    });
    const note = ['.amdgpu_metadata', metadata(specs, target), '.end_amdgpu_metadata'];
    const text = [lines, 'hw_oracle_end', `.section ${OFFSETS_SECTION}`, offsets, note, ''].flat().join('\n');
    return { text, origins };
}


/***/ }),

/***/ 524:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   NA: () => (/* binding */ ELF_MACHINES),
/* harmony export */   hu: () => (/* binding */ parseTarget),
/* harmony export */   ji: () => (/* binding */ bareTargetName)
/* harmony export */ });
/* unused harmony export isSupported */
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(922);

/** The targets that the template is written for, with each one's `EF_AMDGPU_MACH` in a code object's ELF header. */
// prettier-ignore
const ELF_MACHINES = {
    gfx900: 0x2c, gfx902: 0x2d, gfx904: 0x2e, gfx906: 0x2f, gfx908: 0x30, gfx909: 0x31, gfx90a: 0x3f, gfx90c: 0x32,
    gfx940: 0x40, gfx941: 0x4b, gfx942: 0x4c, gfx950: 0x4f,
    gfx1010: 0x33, gfx1011: 0x34, gfx1012: 0x35, gfx1013: 0x42,
    gfx1030: 0x36, gfx1031: 0x37, gfx1032: 0x38, gfx1033: 0x39, gfx1034: 0x3e, gfx1035: 0x3d, gfx1036: 0x45,
    gfx1100: 0x41, gfx1101: 0x46, gfx1102: 0x47, gfx1103: 0x44,
    gfx1150: 0x43, gfx1151: 0x4a, gfx1152: 0x55, gfx1153: 0x58,
    gfx1200: 0x48, gfx1201: 0x4e,
};
/** Drops features, as in `gfx90a:xnack-`. */
function bareTargetName(text) {
    return text.toLowerCase().split(':')[0];
}
function isSupported(target) {
    return Object.hasOwn(ELF_MACHINES, target);
}
function parseTarget(text) {
    const name = bareTargetName(text);
    if (!isSupported(name)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF(`"${text}" is not a supported target. These are: ${Object.keys(ELF_MACHINES).join(', ')}`);
    }
    const generation = Number(name.slice(3, -2));
    return { name, generation, hasAccumulators: /^gfx9(0a|[45].)$/.test(name) };
}


/***/ }),

/***/ 588:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LABEL_PREFIX)
/* harmony export */ });
/* unused harmony export EXTRA_OFFSET_SYMBOL */
/** Stands before each of a body's own label names in a statement, so that many bodies can share a code object. */
const LABEL_PREFIX = '@@';
/** The assembler symbol for the distance from `s[4:5]` to the extra bytes. */
const EXTRA_OFFSET_SYMBOL = 'extra_offset';


/***/ }),

/***/ 49:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* unused harmony exports TYPE_WORDS, MAX_INPUT_WORDS, MAX_OUTPUT_WORDS, inputRegister, outputRegister, wordsOf, inputWidth */
/** How many words each column type takes. A 16-bit value lies in the low half of its word. */
const TYPE_WORDS = {
    b32: 1,
    u16: 1,
    i16: 1,
    u32: 1,
    i32: 1,
    u64: 2,
    i64: 2,
    f16: 1,
    bf16: 1,
    f32: 1,
    f64: 2,
    u16x2: 1,
    i16x2: 1,
    f16x2: 1,
    bf16x2: 1,
};
const MAX_INPUT_WORDS = 16;
const MAX_OUTPUT_WORDS = 16;
/** The vector register that holds an input word: v4 to v9, then on from v26, past the outputs. */
function inputRegister(word) {
    return word < 6 ? 4 + word : 20 + word;
}
function outputRegister(word) {
    return 10 + word;
}
function wordsOf(columns = []) {
    return columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
}
/** A row of inputs is never narrower than v4 to v7. */
function inputWidth(columns) {
    return Math.max(4, wordsOf(columns));
}


/***/ }),

/***/ 638:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Jc: () => (/* binding */ MODE_NAMES),
/* harmony export */   Uw: () => (/* binding */ modesOf),
/* harmony export */   vu: () => (/* binding */ MODE_MAXIMUM)
/* harmony export */ });
/** The seven float modes, in the order reports list them, with each one's largest value. */
const MODE_MAXIMUM = {
    ieee: 1,
    denorm32: 3,
    denorm16: 3,
    dx10_clamp: 1,
    round32: 3,
    round16: 3,
    fp16_overflow: 1,
};
const MODE_NAMES = Object.keys(MODE_MAXIMUM);
/** The modes that a target has. On gfx12 the bits of `ieee` and `dx10_clamp` mean something else. */
function modesOf(target) {
    if (!/^gfx12\w\w\b/.test(target))
        return MODE_NAMES;
    return MODE_NAMES.filter((name) => name !== 'ieee' && name !== 'dx10_clamp');
}


/***/ }),

/***/ 536:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ DispatchError),
/* harmony export */   i: () => (/* binding */ timedOut)
/* harmony export */ });
/** A dispatch gave no usable results, through its body's doing. */
class DispatchError extends Error {
    kind;
    offset;
    constructor(kind, message, 
    /** Of the instruction at fault, into the text, where it is known. */
    offset) {
        super(message);
        this.kind = kind;
        this.offset = offset;
    }
}
function timedOut(timeoutMs) {
    return new DispatchError('timeout', `the kernel did not finish within ${timeoutMs / 1000} s`);
}


/***/ }),

/***/ 598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 24:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(24);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(760);
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __nccwpck_require__(922);
// EXTERNAL MODULE: ./src/runtime/runtime.ts
var runtime = __nccwpck_require__(536);
// EXTERNAL MODULE: ./src/common/package-files.ts + 1 modules
var package_files = __nccwpck_require__(426);
;// CONCATENATED MODULE: ./src/common/version.ts


function packageVersion() {
    return JSON.parse((0,external_node_fs_.readFileSync)((0,package_files/* packageFile */.n)('package.json'), 'utf8')).version;
}

// EXTERNAL MODULE: ./src/probe/case.ts
var probe_case = __nccwpck_require__(588);
;// CONCATENATED MODULE: ./src/kernel/assembler.ts
const ASSEMBLER_NAMES = ['comgr', 'clang'];
/** A lower-case `.s`, since `.S` would run the C preprocessor and allow `#include`. */
const SOURCE_NAME = 'k.s';
function assemblerFlags(waveSize) {
    // HIP 5.2 refuses version 5, and new LLVM defaults to 6.
    return ['-mcode-object-version=4', ...(waveSize === 64 ? ['-mwavefrontsize64'] : [])];
}

// EXTERNAL MODULE: ./src/kernel/code-object.ts + 2 modules
var code_object = __nccwpck_require__(42);
;// CONCATENATED MODULE: ./src/kernel/listing.ts


const LABELS = new RegExp(`^(${probe_case/* LABEL_PREFIX */.A}\\S+\\s*:\\s*)+`);
function withoutLabels(assembly) {
    return assembly.replace(LABELS, '');
}
function isRaw(assembly) {
    return withoutLabels(assembly).startsWith('.long');
}
/** The instructions of a kernel's body. */
function listBody(body, kernel, decode) {
    const { marks } = kernel;
    const listing = [];
    const rawAt = (statement) => !body.trusted && isRaw(body.statements[statement].assembly);
    let statement = 0;
    for (let offset = marks[0]; offset < marks[marks.length - 1];) {
        while (marks[statement + 1] <= offset)
            statement++;
        const instruction = decode(offset) ?? { bytes: 4 };
        listing.push({ ...instruction, offset, location: (0,code_object/* locate */.x5)(body, kernel, offset), raw: rawAt(statement) });
        offset += instruction.bytes;
        // The length of what does not decode is unknown, so the raw words after it could be operands, not instructions.
        while (instruction.text === undefined && statement < marks.length - 1 && rawAt(statement))
            offset = marks[++statement];
    }
    return listing;
}

;// CONCATENATED MODULE: ./src/kernel/register-bounds.ts

const LAST_REGISTER = { v: 127, s: 47, a: -1, acc: -1 };
const REGISTER = /(?<![\w.@$])(v|s|a|acc)(?:(\d+)|\[(\d+)(?::(\d+))?\])(?!\w)/g;
const COMPUTED_REGISTER = /(?<![\w.@$])(v|s|a|acc)\s*\[(?!(0|[1-9]\d*)(:(0|[1-9]\d*))?\])/;
/** The numbered registers in an instruction's text, in order. */
function register_bounds_registersIn(text) {
    return [...text.matchAll(REGISTER)].map(([, kind, single, first = single, last = first]) => ({
        kind,
        first: Number(first),
        last: Number(last),
    }));
}
/** Such as `v[100 + 100]`, whose number the text does not show. */
function hasComputedRegister(text) {
    return COMPUTED_REGISTER.test(text);
}
function excess(text) {
    const register = register_bounds_registersIn(text).find(({ kind, last }) => last > LAST_REGISTER[kind]);
    return register && `${register.kind}${register.last} does not exist: a body has v0 to v127 and s0 to s47`;
}
/** The assemblers take `v200` silently. Text shows most registers; raw words and arithmetic need the disassembler. */
function checkRegisters(body, kernel, decoder) {
    if (!body.trusted) {
        for (const { assembly, line } of body.statements) {
            const message = excess(assembly);
            if (message)
                return { file: body.file, line, message };
        }
        if (!body.statements.some(({ assembly }) => isRaw(assembly) || hasComputedRegister(assembly)))
            return undefined;
    }
    for (const { text, location, offset, bytes } of listBody(body, kernel, decoder())) {
        const overruns = offset + bytes > kernel.marks[kernel.marks.length - 1];
        const message = overruns ? 'the last instruction lacks a word' : excess(text ?? '');
        if (message)
            return { ...location, message: overruns ? message : `${message} (this decodes as ${text})` };
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/kernel/source.ts
var kernel_source = __nccwpck_require__(616);
// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __nccwpck_require__(49);
;// CONCATENATED MODULE: ./src/kernel/load-waits.ts

const LOADS = (/* unused pure expression or super */ null && ([
    [
        /^(global|flat|t?buffer|scratch)_(load|atomic.*\b(glc|sc0|th:th_atomic_return))|^image_(load|sample|gather|get)/i,
        'vector',
    ],
    [/^ds_(read|load|b?permute|swizzle|\w+_rtn_)/, 'lds'],
    [/^s_(buffer_)?load/, 'scalar'],
]));
const WAITS = (/* unused pure expression or super */ null && ([
    [/\bvmcnt ?\( ?(\w+)|^s_waitcnt_vmcnt \w+, (\w+)|^s_wait_(?:load|sample)cnt(?:_dscnt)? (\w+)/, ['vector']],
    [/\blgkmcnt ?\( ?(\w+)|^s_waitcnt_lgkmcnt \w+, (\w+)/, ['lds', 'scalar']],
    [/^s_wait_(?:\w+_)?dscnt (\w+)/, ['lds']],
    [/^s_wait_kmcnt (\w+)/, ['scalar']],
    [/^s_waitcnt (0|0x0)$/, ['vector', 'lds', 'scalar']],
]));
/** Loads of one kind return in order, so a wait for n leaves only the latest n. */
function afterWaits(pending, text) {
    return WAITS.reduce((left, [pattern, counters]) => {
        const count = pattern.exec(text)?.slice(1).find(Boolean);
        if (count === undefined)
            return left;
        const counted = left.filter(({ counter }) => counters.includes(counter));
        const finished = counted.slice(0, Math.max(0, counted.length - (Number(count) || 0)));
        return left.filter((load) => !finished.includes(load));
    }, pending);
}
function overlap(a, b) {
    return a.kind === b.kind && a.first <= b.last && b.first <= a.last;
}
/** The counters saturate here, so the hardware itself waits for older loads. */
const MOST_PENDING = 64;
/** Reads the body from top to bottom. Where control may come from elsewhere, it assumes the best. */
function load_waits_findUnwaitedLoads(instructions) {
    const problems = [];
    let pending = [];
    for (const { text, location } of instructions) {
        if (text === undefined || /^s_(branch|setpc|endpgm)/.test(text)) {
            pending = [];
            continue;
        }
        const counter = LOADS.find(([pattern]) => pattern.test(text))?.[1];
        if (!counter && pending.length === 0)
            continue;
        pending = afterWaits(pending, text).slice(-MOST_PENDING);
        const registers = registersIn(text);
        const used = counter ? registers.slice(1) : registers;
        const early = pending.find(({ destination }) => destination && used.some((range) => overlap(range, destination)));
        if (early?.destination) {
            const register = `${early.destination.kind}${early.destination.first}`;
            problems.push({
                ...location,
                message: `${register} is used before its load is waited for: add a wait, such as s_waitcnt`,
            });
            early.destination = undefined;
        }
        if (counter)
            pending.push({ counter, destination: registers[0] });
        else if (text.startsWith('ds_'))
            pending.push({ counter: 'lds' });
    }
    return problems;
}

;// CONCATENATED MODULE: ./src/kernel/traps.ts




const FLOAT_LITERAL = /(?<![\w.])(\d*\.\d*(e[+-]?\d+)?|\d+e[+-]?\d+)(?![\w.])/g;
const INLINE_INVERSE_TWO_PI = 0.15915494309189532;
const FLOAT_ATOMIC = /^(global|flat|buffer)_atomic_(f(min|max|cmpswap)|\w+_b?f(16|32|64))/;
const WRITES_NO_VECTOR_REGISTER = /^(?!.*_rtn_)(ds_(write|store)|(global|flat|buffer|scratch|image)_store|v_cmpx)/;
const WRITES_BY_INDEX = /^(v_movrel(d|sd)|v_swaprel|s_set_gpr_idx_on)/;
/** A body's instructions as they were written, for where no disassembly is at hand. */
function writtenInstructions({ statements, file, trusted }) {
    if (trusted)
        return [{ location: { file } }];
    return statements.map(({ assembly, line }) => ({
        text: isRaw(assembly) || hasComputedRegister(assembly) ? undefined : withoutLabels(assembly).toLowerCase(),
        location: { file, line },
    }));
}
/** LLVM warns of these too, but with no line, and so with no way to tell whose body it means. */
function truncatedLiterals(body) {
    return writtenInstructions(body).flatMap(({ text = '', location }) => {
        const literals = /^v_\w+_f64(_e\d\d)? /.test(text) ? (text.match(FLOAT_LITERAL) ?? []) : [];
        return literals.flatMap((literal) => {
            const value = Float64Array.of(Number(literal));
            if (value[0] === INLINE_INVERSE_TWO_PI)
                return [];
            new Uint32Array(value.buffer)[0] = 0;
            const message = `an f64 literal keeps only its high 32 bits, so ${literal} becomes ${value[0]}`;
            return value[0] === Number(literal) ? [] : [{ ...location, message }];
        });
    });
}
function floatAtomics({ memory }, instructions) {
    if (memory !== 'fine')
        return [];
    return instructions.flatMap(({ text = '', location }) => {
        const message = `${text.split(' ')[0]} may silently do nothing in fine memory: set memory to coarse`;
        return FLOAT_ATOMIC.test(text) ? [{ ...location, message }] : [];
    });
}
function destinations(text) {
    if (WRITES_NO_VECTOR_REGISTER.test(text))
        return [];
    const written = text.split('::').flatMap((half) => registersIn(half.includes('v_swap') ? half : half.split(',')[0]));
    return written.flatMap(({ kind, first, last }) => kind === 'v' ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : []);
}
function unwrittenOutputs({ outputWords, location }, instructions) {
    if (instructions.some(({ text }) => text === undefined || WRITES_BY_INDEX.test(text)))
        return [];
    const written = new Set(instructions.flatMap(({ text = '' }) => destinations(text)));
    const unwritten = Array.from({ length: outputWords }, (_, word) => outputRegister(word)).filter((at) => !written.has(at));
    // Asking for every output is how one says "whatever there is".
    if (unwritten.length === 0 || (outputWords === MAX_OUTPUT_WORDS && unwritten.length < outputWords))
        return [];
    return [{ ...location, message: `the body never writes the output ${unwritten.map((at) => `v${at}`).join(', ')}` }];
}
/** What assembles, runs, and then gives words that mean something other than what their author thinks. */
function findTraps(testCase, instructions) {
    return [
        ...floatAtomics(testCase, instructions),
        ...findUnwaitedLoads(instructions),
        ...unwrittenOutputs(testCase, instructions),
    ];
}

;// CONCATENATED MODULE: ./src/kernel/build.ts







const LONGEST_LOG = 2000;
/** The assembler's messages about the bodies, moved to the users' own files and lines. */
function diagnostics(log, { origins }, specs) {
    const pattern = new RegExp(`${SOURCE_NAME}:(\\d+):\\d+: (error|warning|note): (.*)`, 'g');
    // An error inside a macro is followed by a note on the line that used the macro.
    const inMacro = /<instantiation>:\d+:\d+: error: (.*)/.exec(log)?.[1];
    return [...log.matchAll(pattern)].flatMap(([, line, severity, text]) => {
        const origin = origins.get(Number(line));
        const cause = severity === 'note' ? inMacro : text;
        if (!origin || cause === undefined)
            return [];
        const message = `${cause.trim()}: ${origin.statement.assembly.replaceAll(probe_case/* LABEL_PREFIX */.A, '').trim()}`;
        const problem = { file: specs[origin.kernel].body.file, line: origin.statement.line, message };
        return [{ kernel: origin.kernel, isError: severity !== 'warning', problem }];
    });
}
function finish(assembler, object, specs, found) {
    let decode;
    const decoder = () => (decode ??= assembler.decoder((0,code_object/* textOf */.b6)(object), object.waveSize));
    return object.kernels.map((kernel, index) => {
        const error = checkRegisters(specs[index].body, kernel, decoder);
        const warnings = found.filter((diagnostic) => diagnostic.kernel === index).map(({ problem }) => problem);
        return error ? { error } : { object, kernel, warnings: [...warnings, ...truncatedLiterals(specs[index].body)] };
    });
}
/** Builds kernels of one wave size into as few code objects as it can. A bad body fails alone. */
function buildKernels(assembler, target, specs) {
    if (specs.length === 0)
        return [];
    const source = (0,kernel_source/* renderSource */.uc)(specs, target);
    const assembly = assembler.assemble(source.text, specs[0].waveSize);
    const found = diagnostics(assembly.log, source, specs);
    let cause = assembly.log.trim().slice(0, LONGEST_LOG);
    if (assembly.object) {
        try {
            return finish(assembler, (0,code_object/* readCodeObject */.jG)(assembly.object, specs, target), specs, found);
        }
        catch (error) {
            if (error instanceof common_errors/* OracleError */.lF)
                throw error;
            cause = (0,common_errors/* messageOf */.bD)(error);
        }
    }
    const errors = specs.map((_, index) => found.find(({ kernel, isError }) => isError && kernel === index)?.problem);
    if (errors.some(Boolean)) {
        const rest = buildKernels(assembler, target, specs.filter((_, index) => !errors[index]));
        let next = 0;
        return errors.map((error) => (error ? { error } : rest[next++]));
    }
    if (specs.length === 1)
        return [{ error: { file: specs[0].body.file, message: cause } }];
    // Nothing says which body is at fault, or together they are too long for a branch.
    const half = specs.length >> 1;
    return [specs.slice(0, half), specs.slice(half)].flatMap((part) => buildKernels(assembler, target, part));
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");
;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");
;// CONCATENATED MODULE: ./src/common/variables.ts
/** An environment variable, read now. Empty means unset. */
function variable(name) {
    return process.env[name] || undefined;
}

;// CONCATENATED MODULE: ./src/kernel/llvm-tools.ts




const EXTENSION = process.platform === 'win32' ? '.exe' : '';
function toolFolders() {
    const under = (root) => root === undefined ? [] : ['llvm/bin', 'lib/llvm/bin', 'bin'].map((folder) => external_node_path_default().join(root, folder));
    const onPath = (variable('PATH') ?? '').split((external_node_path_default()).delimiter);
    const folders = [...under(variable('ROCM_PATH')), ...under(variable('HIP_PATH')), ...onPath, ...under('/opt/rocm')];
    // A relative folder would run a program out of the checkout.
    return [...new Set(folders)].filter((folder) => external_node_path_default().isAbsolute(folder) && (0,external_node_fs_.existsSync)(folder));
}
/** Every copy of an LLVM tool, folder by folder: the plain name, then versioned names from the newest. */
function* findTools(name) {
    const pattern = new RegExp(`^${name.replace('.', '\\.')}(?:-(\\d+))?${EXTENSION}$`);
    const version = (file) => Number(pattern.exec(file)?.[1] ?? Number.MAX_SAFE_INTEGER);
    for (const folder of toolFolders()) {
        const files = (0,external_node_fs_.readdirSync)(folder).filter((file) => pattern.test(file));
        for (const file of files.sort((a, b) => version(b) - version(a)))
            yield external_node_path_default().join(folder, file);
    }
}
/** The tool of the same release as a clang: `ld.lld-19` for `clang-19`, wherever it is, or any as a last resort. */
function companionTool(clang, major, name) {
    const beside = external_node_path_default().join(external_node_path_default().dirname(clang), external_node_path_default().basename(clang).replace('clang', name));
    if ((0,external_node_fs_.existsSync)(beside))
        return beside;
    const all = [...findTools(name)];
    return all.find((file) => file.endsWith(`-${major}${EXTENSION}`)) ?? all.at(0);
}
function runTool(file, flags, folder) {
    const { status, signal, stdout, stderr, error } = (0,external_node_child_process_namespaceObject.spawnSync)(file, flags, {
        cwd: folder,
        encoding: 'utf8',
        maxBuffer: 256 * 1024 * 1024,
        windowsHide: true,
    });
    if (error)
        return { succeeded: false, output: '', log: `error: ${error.message}` };
    const log = signal ? `error: ${external_node_path_default().basename(file)} crashed with ${signal}` : stderr;
    return { succeeded: status === 0, output: stdout, log };
}

;// CONCATENATED MODULE: ./src/kernel/clang.ts






/** Assembles to `k.o` in a new folder, which lasts as long as `next` runs. */
function withObject({ file, target }, source, waveSize, next) {
    const folder = (0,external_node_fs_.mkdtempSync)(external_node_path_default().join((0,external_node_os_namespaceObject.tmpdir)(), 'hw-oracle-'));
    try {
        (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, SOURCE_NAME), source);
        const flags = ['-target', 'amdgcn-amd-amdhsa', `-mcpu=${target.name}`, ...assemblerFlags(waveSize)];
        return next(runTool(file, [...flags, '-fno-crash-diagnostics', '-c', SOURCE_NAME, '-o', 'k.o'], folder), folder);
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}
function assemble(clang, linker, source, waveSize) {
    return withObject(clang, source, waveSize, (assembled, folder) => {
        if (!assembled.succeeded)
            return { log: assembled.log };
        // Without -m, a MinGW build of lld links COFF.
        const linked = runTool(linker, ['-m', 'elf64_amdgpu', '-shared', 'k.o', '-o', 'k.hsaco'], folder);
        const log = `${assembled.log}\n${linked.log}`;
        return linked.succeeded ? { object: (0,external_node_fs_.readFileSync)(external_node_path_default().join(folder, 'k.hsaco')), log } : { log };
    });
}
/** llvm-objdump reads only object files, so the bytes are wrapped in one. */
function listing(clang, code, waveSize) {
    const objdump = companionTool(clang.file, clang.major, 'llvm-objdump');
    if (!objdump) {
        throw new common_errors/* OracleError */.lF(`llvm-objdump is needed to decode instructions. On Debian or Ubuntu: apt install llvm-${clang.major}`);
    }
    return withObject(clang, `.text\n.byte ${code.join()}\n`, waveSize, (_, folder) => {
        const wave = waveSize === 64 ? '+wavefrontsize64,-wavefrontsize32' : '+wavefrontsize32,-wavefrontsize64';
        const result = runTool(objdump, ['-d', '-z', `--mcpu=${clang.target.name}`, `--mattr=${wave}`, 'k.o'], folder);
        if (!result.succeeded)
            throw new Error(`${external_node_path_default().basename(objdump)} failed: ${result.log.split('\n')[0]}`);
        return result.output;
    });
}
function decoder(clang, code, waveSize) {
    const known = new Map();
    return (offset) => {
        if (offset < 0 || offset + 4 > code.length)
            return undefined;
        if (known.has(offset))
            return known.get(offset);
        // Starting early covers the code before this instruction too, unless it lies inside another.
        const start = known.size === 0 ? 0 : offset;
        for (const from of new Set([start, offset])) {
            const lines = listing(clang, code.subarray(from), waveSize).matchAll(/^\t(.*?)\s*\/\/ (\w+):((?: [0-9A-F]{8})+)/gm);
            for (const [, text, address, words] of lines) {
                known.set(from + parseInt(address, 16), text.startsWith('.') ? { bytes: 4 } : { text, bytes: (words.length / 9) * 4 });
            }
            if (known.has(offset))
                break;
        }
        return known.get(offset) ?? { bytes: 4 };
    };
}
/** Some releases only warn of a processor that they do not know, and then assemble for another. */
function knowsTarget(clang) {
    const source = `.amdgcn_target "amdgcn-amd-amdhsa--${clang.target.name}"\n`;
    return withObject(clang, source, 64, ({ succeeded, log }) => succeeded && !/not a recognized processor/.test(log));
}
/** The first clang that knows the target and has a linker. Otherwise the reasons go into `failures`. */
function openClang(target, failures) {
    const tried = new Set();
    for (const file of findTools('clang')) {
        const [, version, major] = /clang version ((\d+)\S*)/.exec(runTool(file, ['--version']).output) ?? [];
        if (!version || tried.has(version))
            continue;
        tried.add(version);
        const clang = { file, major, target };
        const linker = companionTool(file, major, 'ld.lld');
        if (!knowsTarget(clang))
            failures.push(`clang ${version} (${file}) does not know ${target.name}`);
        else if (!linker)
            failures.push(`clang ${version} (${file}) has no ld.lld`);
        else {
            return {
                name: 'clang',
                version,
                assemble: (source, waveSize) => assemble(clang, linker, source, waveSize),
                decoder: (code, waveSize) => decoder(clang, code, waveSize),
            };
        }
    }
    if (tried.size === 0)
        failures.push('no clang is on PATH or under ROCM_PATH');
    return undefined;
}

;// CONCATENATED MODULE: ./src/native/koffi.ts



let loaded;
/** koffi's own loader searches node_modules, which an action does not have, so the package carries the addon. */
function koffi() {
    if (loaded)
        return loaded;
    const platform = `${process.platform}-${process.arch}`;
    const addon = (0,package_files/* packageFile */.n)(`dist/native/${platform}/koffi.node`);
    if (!(0,external_node_fs_.existsSync)(addon))
        throw new common_errors/* OracleError */.lF(`AMD's libraries cannot be called on ${platform}`);
    const module = { exports: {} };
    process.dlopen(module, addon);
    loaded = module.exports;
    return loaded;
}

;// CONCATENATED MODULE: ./src/native/binding.ts

/** Looks each function up when it is first called, so that a table can list some that only newer libraries have. */
function bind(library, table) {
    const entries = Object.entries(table).map(([name, [result, ...parameters]]) => {
        let call;
        const find = () => library.func(name, result, parameters);
        return [name, (...values) => (call ??= find())(...values)];
    });
    return Object.fromEntries(entries);
}
/** The same functions, throwing where they return a status other than 0. */
function checked(functions, describe) {
    const entries = Object.entries(functions).map(([name, call]) => [
        name,
        (...values) => {
            const status = call(...values);
            if (status !== 0)
                throw new Error(`${name}: ${describe(status)}`);
            return status;
        },
    ]);
    return Object.fromEntries(entries);
}
function hasFunction(library, name) {
    try {
        library.symbol(name);
        return true;
    }
    catch {
        return false;
    }
}
/** The value that a call leaves in a 64-bit out-parameter: a handle, a pointer or a size. */
function out64(call) {
    const out = new BigUint64Array(1);
    call(out);
    return out[0];
}
function out32(call) {
    const out = new Uint32Array(1);
    call(out);
    return out[0];
}
/** The text that a call leaves in a `char` array. */
function outText(bytes, call) {
    const out = Buffer.alloc(bytes);
    call(out);
    return textAt(out, 0);
}
function textAt(bytes, offset) {
    return bytes.toString('utf8', offset, bytes.indexOf(0, offset));
}
/** The text whose address a call leaves in a `const char **`. */
function outTextPointer(call) {
    const address = out64(call);
    return address === 0n ? '' : koffi().decode.string(address);
}
function bytesAt(address, length) {
    return new Uint8Array(koffi().view(address, length));
}
/** A C function pointer that stays valid until it is given to `koffi().unregister`. */
function callback([result, ...parameters], body) {
    return koffi().register(body, koffi().pointer(koffi().proto(result, parameters)));
}

;// CONCATENATED MODULE: ./src/native/libraries.ts





/** Each library's override, and its file names from newest to oldest. */
const LIBRARIES = {
    hsa: { override: 'HW_ORACLE_HSA', linux: ['libhsa-runtime64.so.1'], windows: [] },
    hip: {
        override: 'HW_ORACLE_HIP',
        linux: ['libamdhip64.so.7', 'libamdhip64.so.6', 'libamdhip64.so.5'],
        windows: [/^amdhip64_\d+\.dll$/i, /^amdhip64\.dll$/i],
    },
    comgr: {
        override: 'HW_ORACLE_COMGR',
        linux: ['libamd_comgr.so.3', 'libamd_comgr.so.2'],
        windows: [/^amd_comgr_\d+\.dll$/i, /^amd_comgr\d+\.dll$/i, /^amd_comgr\.dll$/i],
    },
};
function linuxCandidates(names) {
    const under = (root) => root === undefined ? [] : names.map((name) => external_node_path_default().join(root, 'lib', name)).filter((file) => (0,external_node_fs_.existsSync)(file));
    return [...under(variable('ROCM_PATH')), ...names, ...under('/opt/rocm')];
}
function newestFirst(a, b) {
    return b.localeCompare(a, 'en', { numeric: true });
}
/** Only full paths: Windows would otherwise search the current folder, which may be a pull request's checkout. */
function windowsCandidates(patterns) {
    const sdks = [variable('HIP_PATH'), variable('ROCM_PATH')].flatMap((root) => (root ? [external_node_path_default().join(root, 'bin')] : []));
    const folders = [external_node_path_default().join(variable('SystemRoot') ?? 'C:\\Windows', 'System32'), ...sdks];
    return folders
        .filter((folder) => (0,external_node_fs_.existsSync)(folder))
        .flatMap((folder) => {
        const names = (0,external_node_fs_.readdirSync)(folder);
        return patterns.flatMap((pattern) => names
            .filter((name) => pattern.test(name))
            .sort(newestFirst)
            .map((name) => external_node_path_default().join(folder, name)));
    });
}
/** Loads a library's installed versions one at a time, best first. Why the others did not load goes into `failures`. */
function* loadLibraries(name, failures) {
    const { override, linux, windows } = LIBRARIES[name];
    const chosen = variable(override);
    const files = chosen ? [chosen] : process.platform === 'win32' ? windowsCandidates(windows) : linuxCandidates(linux);
    if (files.length === 0)
        failures.push(`no ${name} library is in System32 or under HIP_PATH`);
    for (const file of files) {
        let handle;
        try {
            handle = koffi().load(file);
        }
        catch (error) {
            const reason = (0,common_errors/* messageOf */.bD)(error).replace('Failed to load shared library: ', '');
            failures.push(`${chosen ? `${override}: ` : ''}${reason.includes(file) ? reason : `${file}: ${reason}`}`);
            continue;
        }
        yield { file, handle };
    }
}

;// CONCATENATED MODULE: ./src/kernel/comgr-api.ts

const COMGR_FUNCTIONS = {
    amd_comgr_get_version: ['void', 'void *', 'void *'],
    amd_comgr_status_string: ['int', 'int', 'void *'],
    amd_comgr_get_isa_count: ['int', 'void *'],
    amd_comgr_get_isa_name: ['int', 'size_t', 'void *'],
    amd_comgr_create_data: ['int', 'int', 'void *'],
    amd_comgr_release_data: ['int', 'uint64_t'],
    amd_comgr_set_data: ['int', 'uint64_t', 'size_t', 'void *'],
    amd_comgr_set_data_name: ['int', 'uint64_t', 'const char *'],
    amd_comgr_get_data: ['int', 'uint64_t', 'void *', 'void *'],
    amd_comgr_create_data_set: ['int', 'void *'],
    amd_comgr_destroy_data_set: ['int', 'uint64_t'],
    amd_comgr_data_set_add: ['int', 'uint64_t', 'uint64_t'],
    amd_comgr_action_data_count: ['int', 'uint64_t', 'int', 'void *'],
    amd_comgr_action_data_get_data: ['int', 'uint64_t', 'int', 'size_t', 'void *'],
    amd_comgr_create_action_info: ['int', 'void *'],
    amd_comgr_destroy_action_info: ['int', 'uint64_t'],
    amd_comgr_action_info_set_isa_name: ['int', 'uint64_t', 'const char *'],
    amd_comgr_action_info_set_option_list: ['int', 'uint64_t', 'const char **', 'size_t'],
    amd_comgr_action_info_set_logging: ['int', 'uint64_t', 'bool'],
    amd_comgr_do_action: ['int', 'int', 'uint64_t', 'uint64_t', 'uint64_t'],
    amd_comgr_create_disassembly_info: ['int', 'const char *', 'void *', 'void *', 'void *', 'void *'],
    amd_comgr_disassemble_instruction: ['int', 'uint64_t', 'uint64_t', 'void *', 'void *'],
};
const COMGR = {
    AMD_COMGR_DATA_KIND_SOURCE: 0x1,
    AMD_COMGR_DATA_KIND_LOG: 0x5,
    AMD_COMGR_DATA_KIND_RELOCATABLE: 0x7,
    AMD_COMGR_DATA_KIND_EXECUTABLE: 0x8,
};
const COMGR_ACTIONS_TO_2_8 = {
    AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: 0xa,
    AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: 0x9,
};
/** Version 2.9 dropped two actions and renumbered the rest. */
const COMGR_ACTIONS_FROM_2_9 = {
    AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: 0x8,
    AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: 0x7,
};
function bindComgr(library) {
    const raw = bind(library, COMGR_FUNCTIONS);
    return { raw, api: checked(raw, (status) => outTextPointer((out) => raw.amd_comgr_status_string(status, out))) };
}

;// CONCATENATED MODULE: ./src/kernel/comgr-decoder.ts

/** comgr has no wave-size setting here: it prints wave64 code with wave32's register names. */
function comgrDisassembler({ api, raw }, isa) {
    let current = new Uint8Array();
    let printed = '';
    const read = callback(['uint64_t', 'uint64_t', 'void *', 'uint64_t', 'void *'], (from, to, size) => {
        const bytes = current.subarray(from, from + size);
        if (bytes.length > 0)
            bytesAt(to, bytes.length).set(bytes);
        return bytes.length;
    });
    const print = callback(['void', 'const char *', 'void *'], (text) => void (printed = text));
    const annotate = callback(['void', 'uint64_t', 'void *'], () => undefined);
    const info = out64((out) => api.amd_comgr_create_disassembly_info(isa, read, print, annotate, out));
    const size = new BigUint64Array(1);
    return (code) => (offset) => {
        if (offset < 0 || offset + 4 > code.length)
            return undefined;
        current = code;
        if (raw.amd_comgr_disassemble_instruction(info, offset, null, size) !== 0)
            return { bytes: 4 };
        return { text: printed.split(/\/\/|;/)[0].trim(), bytes: Number(size[0]) };
    };
}

;// CONCATENATED MODULE: ./src/kernel/comgr.ts





function contents({ api }, set, kind) {
    const count = Number(out64((out) => api.amd_comgr_action_data_count(set, kind, out)));
    return Array.from({ length: count }, (_, index) => {
        const data = out64((out) => api.amd_comgr_action_data_get_data(set, kind, index, out));
        const size = BigUint64Array.of(out64((out) => api.amd_comgr_get_data(data, out, null)));
        const bytes = Buffer.alloc(Number(size[0]));
        if (bytes.length > 0)
            api.amd_comgr_get_data(data, size, bytes);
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
        if (options.length > 0)
            api.amd_comgr_action_info_set_option_list(info, options, options.length);
        api.amd_comgr_action_info_set_logging(info, true);
        const status = raw.amd_comgr_do_action(action, info, inputs, results);
        const outputs = contents(comgr, results, outputKind);
        const log = contents(comgr, results, COMGR.AMD_COMGR_DATA_KIND_LOG).join('\n');
        if (status === 0 && outputs.length === 1)
            return { object: outputs[0], log };
        return { log: `comgr action 0x${action.toString(16)} gave status ${status} and ${outputs.length} outputs\n${log}` };
    }
    finally {
        api.amd_comgr_destroy_action_info(info);
        api.amd_comgr_destroy_data_set(results);
        api.amd_comgr_destroy_data_set(inputs);
        api.amd_comgr_release_data(data);
    }
}
function assembleAndLink(comgr, isa, actions, source, options) {
    const assembled = perform(comgr, isa, {
        action: actions.AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE,
        options,
        input: { kind: COMGR.AMD_COMGR_DATA_KIND_SOURCE, name: SOURCE_NAME, bytes: Buffer.from(source) },
        outputKind: COMGR.AMD_COMGR_DATA_KIND_RELOCATABLE,
    });
    if (!assembled.object)
        return assembled;
    const linked = perform(comgr, isa, {
        action: actions.AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE,
        options: [],
        input: { kind: COMGR.AMD_COMGR_DATA_KIND_RELOCATABLE, name: 'k.o', bytes: assembled.object },
        outputKind: COMGR.AMD_COMGR_DATA_KIND_EXECUTABLE,
    });
    return { object: linked.object, log: `${assembled.log}\n${linked.log}` };
}
function knows({ api }, isa) {
    const length = Number(out64(api.amd_comgr_get_isa_count));
    return Array.from({ length }, (_, index) => outTextPointer((out) => api.amd_comgr_get_isa_name(index, out))).includes(isa);
}
/** The newest installed comgr, if it knows the target. Otherwise the reasons go into `failures`. */
function openComgr(target, failures) {
    // Two copies of LLVM in one process clash, so only the first library that loads is asked.
    const loadFailures = [];
    const library = loadLibraries('comgr', loadFailures).next().value;
    if (!library)
        return void failures.push(...loadFailures);
    const comgr = bindComgr(library.handle);
    const [major, minor] = [new BigUint64Array(1), new BigUint64Array(1)];
    comgr.raw.amd_comgr_get_version(major, minor);
    const version = `${major[0]}.${minor[0]}`;
    const isa = `amdgcn-amd-amdhsa--${target.name}`;
    if (!knows(comgr, isa))
        return void failures.push(`comgr ${version} (${library.file}) does not know ${target.name}`);
    let numberings = [COMGR_ACTIONS_TO_2_8, COMGR_ACTIONS_FROM_2_9];
    if (major[0] > 2n || minor[0] >= 9n)
        numberings.reverse();
    let disassembler;
    return {
        name: 'comgr',
        version,
        assemble(source, waveSize) {
            const logs = [];
            for (const actions of numberings) {
                const assembly = assembleAndLink(comgr, isa, actions, source, assemblerFlags(waveSize));
                // A code object, or a message about our source, shows that this numbering is the library's.
                if (assembly.object || assembly.log.includes(`${SOURCE_NAME}:`)) {
                    numberings = [actions];
                    return assembly;
                }
                logs.push(assembly.log);
            }
            return { log: logs.join('\n') };
        },
        decoder: (code) => (disassembler ??= comgrDisassembler(comgr, isa))(code),
    };
}

;// CONCATENATED MODULE: ./src/kernel/open-assembler.ts




const OPENERS = { comgr: openComgr, clang: openClang };
const ADVICE = process.platform === 'win32'
    ? "Install AMD's current graphics driver, which has comgr, or put LLVM's clang and ld.lld on PATH."
    : 'Install ROCm, or LLVM 19 or newer (Debian, Ubuntu: apt install clang-19 lld-19 llvm-19).';
/** The named assembler, or else the first that knows the target. */
function openAssembler(target, name) {
    const failures = [];
    for (const candidate of name ? [name] : ASSEMBLER_NAMES) {
        const assembler = OPENERS[candidate](target, failures);
        if (assembler)
            return assembler;
    }
    throw new common_errors/* OracleError */.lF([`No assembler for ${target.name}:`, ...failures.map((line) => `  ${line}`), ADVICE].join('\n'));
}

// EXTERNAL MODULE: ./src/kernel/target.ts
var kernel_target = __nccwpck_require__(524);
;// CONCATENATED MODULE: ./src/runtime/device.ts
const RUNTIME_NAMES = (/* unused pure expression or super */ null && (['hsa', 'hip', 'emulator']));
/** The same for the same kind of GPU on any machine, and safe in file and artifact names. */
function deviceKey({ target, chipId, name }) {
    const chip = chipId === null ? name.toLowerCase().replace(/[^a-z0-9]+/g, '') : chipId.toString(16).padStart(4, '0');
    return `${target}-${chip}`;
}

;// CONCATENATED MODULE: ./src/runtime/choose-gpu.ts


function describe({ index, device, integrated }) {
    return `${index}: ${device.name} (${device.target}${integrated ? ', integrated' : ''})`;
}
/** One or two digits are an index; more, as in `6700`, are part of a name. */
function matches({ index, device }, selector) {
    if (/^\d{1,2}$/.test(selector))
        return index === Number(selector);
    const wanted = selector.toLowerCase();
    return device.target === wanted || device.name.toLowerCase().includes(wanted);
}
/** The GPU that `selector` and `target` allow; of several, the first discrete one. */
function chooseGpu(gpus, selector, target) {
    const refuse = (reason) => {
        throw new common_errors/* OracleError */.lF([`${reason}. This machine has:`, ...gpus.map((gpu) => `  ${describe(gpu)}`)].join('\n'));
    };
    const selected = selector === undefined ? gpus : gpus.filter((gpu) => matches(gpu, selector));
    if (selected.length === 0)
        refuse(`No GPU matches the device "${selector}"`);
    const allowed = selected.filter(({ device }) => target === undefined || device.target === target);
    if (allowed.length === 0)
        refuse(`The target is ${target}, but ${selector === undefined ? 'no GPU here is' : `"${selector}" is not`} one`);
    if (selector !== undefined && new Set(allowed.map(({ device }) => deviceKey(device))).size > 1) {
        refuse(`The device "${selector}" matches different GPUs: give an index`);
    }
    const gpu = allowed.find(({ integrated }) => !integrated) ?? allowed[0];
    const others = allowed.filter((other) => other !== gpu);
    if (others.length === 0)
        return { gpu, notes: [] };
    const reason = others.some(({ integrated }) => integrated !== gpu.integrated)
        ? 'the first discrete GPU'
        : 'the first GPU';
    return {
        gpu,
        notes: [`Using ${reason}, ${describe(gpu)}. The device option can choose ${others.map(describe).join(' or ')}.`],
    };
}

// EXTERNAL MODULE: ./src/kernel/layout.ts
var kernel_layout = __nccwpck_require__(923);
;// CONCATENATED MODULE: ./src/runtime/hip-api.ts

const UINT = 'uint32_t';
const HIP_FUNCTIONS = {
    hipInit: ['int', UINT],
    hipGetErrorName: ['const char *', 'int'],
    hipRuntimeGetVersion: ['int', 'void *'],
    hipDriverGetVersion: ['int', 'void *'],
    hipGetDeviceCount: ['int', 'void *'],
    hipGetDeviceProperties: ['int', 'void *', 'int'],
    hipGetDevicePropertiesR0600: ['int', 'void *', 'int'],
    hipDeviceGetPCIBusId: ['int', 'void *', 'int', 'int'],
    hipSetDevice: ['int', 'int'],
    hipHostMalloc: ['int', 'void *', 'size_t', UINT],
    hipHostFree: ['int', 'void *'],
    hipMalloc: ['int', 'void *', 'size_t'],
    hipFree: ['int', 'void *'],
    hipMemcpy: ['int', 'void *', 'void *', 'size_t', 'int'],
    hipModuleLoadData: ['int', 'void *', 'void *'],
    hipModuleUnload: ['int', 'void *'],
    hipModuleGetFunction: ['int', 'void *', 'void *', 'const char *'],
    hipModuleLaunchKernel: ['int', 'void *', UINT, UINT, UINT, UINT, UINT, UINT, UINT, 'void *', 'void *', 'void *'],
    hipStreamQuery: ['int', 'void *'],
    hipDeviceSynchronize: ['int'],
};
const HIP = {
    hipErrorNotReady: 600,
    hipHostMallocMapped: 0x2,
    hipHostMallocCoherent: 0x40000000,
    hipMemcpyDefault: 4,
};
/** Each struct's size, and its members' offsets. HIP 6 brought the second layout, with a function of its own. */
const HIP_STRUCTS = {
    hipDeviceProp_t: { sizeof: 792, name: 0, gcnArchName: 396 },
    hipDeviceProp_tR0600: { sizeof: 1472, name: 0, gcnArchName: 1160 },
};
function bindHip(library) {
    const raw = bind(library, HIP_FUNCTIONS);
    const describe = (status) => `${raw.hipGetErrorName(status)} (${status})`;
    return { raw, api: checked(raw, describe), describe };
}

;// CONCATENATED MODULE: ./src/common/system-files.ts

/** A system file's text, or none where it is missing or closed to this account. */
function systemText(file) {
    try {
        return (0,external_node_fs_.readFileSync)(file, 'utf8').trim();
    }
    catch {
        return '';
    }
}
function systemFolder(folder) {
    return existsSync(folder) ? readdirSync(folder).sort() : [];
}

;// CONCATENATED MODULE: ./src/runtime/kfd-topology.ts


const NODES = '/sys/devices/virtual/kfd/kfd/topology/nodes';
/** `location` packs the bus, five bits of device and three of function. */
function formatPciAddress(domain, location) {
    const hex = (value, digits) => value.toString(16).padStart(digits, '0');
    return `${hex(domain, 4)}:${hex((location >> 8) & 0xff, 2)}:${hex((location >> 3) & 0x1f, 2)}.${location & 7}`;
}
/** Needs no library and no permission. Empty where the driver is not loaded, and on Windows. */
function readKfdTopology() {
    const gpus = [];
    // A container may be refused one GPU's properties and allowed the next one's, so the ids are what is counted.
    for (let node = 0; systemText(`${NODES}/${node}/gpu_id`) !== ''; node++) {
        const text = systemText(`${NODES}/${node}/properties`);
        const property = (name) => Number(new RegExp(`^${name} (\\d+)`, 'm').exec(text)?.[1] ?? 0);
        const version = property('gfx_target_version');
        if (version === 0)
            continue;
        gpus.push({
            target: `gfx${Math.floor(version / 1e4)}${(Math.floor(version / 100) % 100).toString(16)}${(version % 100).toString(16)}`,
            chipId: property('device_id'),
            pciAddress: formatPciAddress(property('domain'), property('location_id')),
            renderMinor: property('drm_render_minor'),
        });
    }
    return gpus;
}
/** Only AMD's separately built module has a version of its own. */
function linuxDriverVersion() {
    const version = systemText('/sys/module/amdgpu/version');
    return version ? `amdgpu ${version}` : `Linux ${(0,external_node_os_namespaceObject.release)()}`;
}

;// CONCATENATED MODULE: ./src/runtime/hip.ts







/**
 * Most kernels end sooner than Windows' shortest sleep. On Linux there is no spinning: ROCm 5's event thread misses a
 * memory fault if it starts to wait while a query is under way.
 */
const SPIN_MS = process.platform === 'win32' ? 5 : 0;
const sleeper = new Int32Array(new SharedArrayBuffer(4));
function describeDevice({ api }, hasNewLayout, index) {
    const layout = hasNewLayout ? HIP_STRUCTS.hipDeviceProp_tR0600 : HIP_STRUCTS.hipDeviceProp_t;
    const properties = Buffer.alloc(layout.sizeof);
    api[hasNewLayout ? 'hipGetDevicePropertiesR0600' : 'hipGetDeviceProperties'](properties, index);
    const target = (0,kernel_target/* bareTargetName */.ji)(textAt(properties, layout.gcnArchName));
    const pciAddress = outText(32, (out) => api.hipDeviceGetPCIBusId(out, out.length, index)).toLowerCase();
    // HIP does not tell the chip id, but on Linux the kernel does.
    const chipId = readKfdTopology().find((node) => node.pciAddress === pciAddress)?.chipId ?? null;
    return { name: textAt(properties, layout.name).trim() || target, target, chipId, pciAddress };
}
/** HIP's own synchronising calls never time out. */
function wait(hip, timeoutMs) {
    const start = performance.now();
    let status;
    while ((status = hip.raw.hipStreamQuery(null)) === HIP.hipErrorNotReady) {
        const waited = performance.now() - start;
        if (waited > timeoutMs)
            throw (0,runtime/* timedOut */.i)(timeoutMs);
        if (waited > SPIN_MS)
            Atomics.wait(sleeper, 0, 0, Math.min(1, Math.max(0.05, waited / 4)));
    }
    // This is what makes the kernel's stores visible to the host.
    status ||= hip.raw.hipDeviceSynchronize();
    if (status !== 0)
        throw new runtime/* DispatchError */.V('fault', `the kernel failed with ${hip.describe(status)}`);
}
function openDevice(hip, index) {
    const { api } = hip;
    api.hipSetDevice(index);
    const argumentBytes = new Uint8Array(new ArrayBuffer(kernel_layout/* ARGUMENT_BYTES */.qx));
    const parameters = BigUint64Array.of(koffi().address(argumentBytes));
    return {
        allocate: (memory, bytes) => out64((out) => memory === 'fine'
            ? api.hipHostMalloc(out, bytes, HIP.hipHostMallocMapped | HIP.hipHostMallocCoherent)
            : api.hipMalloc(out, bytes)),
        free: (memory, address) => (memory === 'fine' ? api.hipHostFree(address) : api.hipFree(address)),
        copy: (to, from, bytes) => api.hipMemcpy(to, from, bytes, HIP.hipMemcpyDefault),
        load({ bytes }) {
            const module = out64((out) => api.hipModuleLoadData(out, bytes));
            return {
                run({ kernel, workgroups, lanes, timeoutMs }, kernelArguments) {
                    const entry = out64((out) => api.hipModuleGetFunction(out, module, kernel.name));
                    argumentBytes.set(kernelArguments);
                    api.hipModuleLaunchKernel(entry, workgroups, 1, 1, lanes, 1, 1, 0, null, parameters, null);
                    wait(hip, timeoutMs);
                },
                unload: () => api.hipModuleUnload(module),
            };
        },
    };
}
/** HIP packs its version as major, two digits of minor, and five of patch. */
function formatVersion(packed) {
    return [Math.floor(packed / 1e7), Math.floor(packed / 1e5) % 100, packed % 1e5].join('.');
}
function startHip({ file, handle }) {
    const hip = bindHip(handle);
    const { api } = hip;
    api.hipInit(0);
    const hasNewLayout = hasFunction(handle, 'hipGetDevicePropertiesR0600');
    return {
        file,
        version: formatVersion(out32(api.hipRuntimeGetVersion)),
        driverVersion: process.platform === 'linux' ? linuxDriverVersion() : formatVersion(out32(api.hipDriverGetVersion)),
        gpus: Array.from({ length: out32(api.hipGetDeviceCount) }, (_, index) => describeDevice(hip, hasNewLayout, index)),
        open: (index) => openDevice(hip, index),
    };
}

;// CONCATENATED MODULE: ./src/runtime/hsa-api.ts

const HSA_FUNCTIONS = {
    hsa_init: ['int'],
    hsa_status_string: ['int', 'int', 'void *'],
    hsa_system_get_info: ['int', 'int', 'void *'],
    hsa_iterate_agents: ['int', 'void *', 'void *'],
    hsa_agent_get_info: ['int', 'uint64_t', 'int', 'void *'],
    hsa_amd_agent_iterate_memory_pools: ['int', 'uint64_t', 'void *', 'void *'],
    hsa_amd_memory_pool_get_info: ['int', 'uint64_t', 'int', 'void *'],
    hsa_amd_memory_pool_allocate: ['int', 'uint64_t', 'size_t', 'uint32_t', 'void *'],
    hsa_amd_memory_pool_free: ['int', 'void *'],
    hsa_amd_agents_allow_access: ['int', 'uint32_t', 'void *', 'void *', 'void *'],
    hsa_memory_copy: ['int', 'void *', 'void *', 'size_t'],
    hsa_code_object_reader_create_from_memory: ['int', 'void *', 'size_t', 'void *'],
    hsa_code_object_reader_destroy: ['int', 'uint64_t'],
    hsa_executable_create_alt: ['int', 'int', 'int', 'void *', 'void *'],
    hsa_executable_load_agent_code_object: ['int', 'uint64_t', 'uint64_t', 'uint64_t', 'void *', 'void *'],
    hsa_executable_freeze: ['int', 'uint64_t', 'void *'],
    hsa_executable_destroy: ['int', 'uint64_t'],
    hsa_executable_get_symbol_by_name: ['int', 'uint64_t', 'const char *', 'void *', 'void *'],
    hsa_executable_symbol_get_info: ['int', 'uint64_t', 'int', 'void *'],
    hsa_queue_create: ['int', 'uint64_t', 'uint32_t', 'uint32_t', 'void *', 'void *', 'uint32_t', 'uint32_t', 'void *'],
    hsa_queue_store_write_index_screlease: ['void', 'void *', 'uint64_t'],
    hsa_signal_create: ['int', 'int64_t', 'uint32_t', 'void *', 'void *'],
    hsa_signal_store_screlease: ['void', 'uint64_t', 'int64_t'],
    hsa_signal_wait_scacquire: ['int64_t', 'uint64_t', 'int', 'int64_t', 'uint64_t', 'int'],
};
const HSA = {
    HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY: 3,
    HSA_AMD_SYSTEM_INFO_BUILD_VERSION: 0x200,
    HSA_AGENT_INFO_NAME: 0,
    HSA_AGENT_INFO_QUEUE_MIN_SIZE: 13,
    HSA_AGENT_INFO_DEVICE: 17,
    HSA_AMD_AGENT_INFO_CHIP_ID: 0xa000,
    HSA_AMD_AGENT_INFO_BDFID: 0xa006,
    HSA_AMD_AGENT_INFO_PRODUCT_NAME: 0xa009,
    HSA_AMD_AGENT_INFO_DOMAIN: 0xa00f,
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
    HSA_FENCE_SCOPE_SYSTEM: 2,
};
/** Each struct's size, and its members' offsets. */
const HSA_STRUCTS = {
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
        completion_signal: 56,
    },
};
function bindHsa(library) {
    const raw = bind(library, HSA_FUNCTIONS);
    const describe = (status) => outTextPointer((out) => raw.hsa_status_string(status, out)) || `status 0x${status.toString(16)}`;
    return { raw, api: checked(raw, describe) };
}

;// CONCATENATED MODULE: ./src/runtime/hsa-queue.ts



const QUEUE = HSA_STRUCTS.hsa_queue_t;
const PACKET = HSA_STRUCTS.hsa_kernel_dispatch_packet_t;
const UNKNOWN_SIZE = 0xffffffff;
const DIMENSIONS = 1;
const HEADER = HSA.HSA_PACKET_TYPE_KERNEL_DISPATCH |
    (1 << HSA.HSA_PACKET_HEADER_BARRIER) |
    (HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE) |
    (HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE);
/** A queue with one packet in flight, so that a fault or a hang is always that packet's. */
function createQueue({ api, raw }, agent) {
    const slots = out32((out) => api.hsa_agent_get_info(agent, HSA.HSA_AGENT_INFO_QUEUE_MIN_SIZE, out));
    // With no error callback the runtime prints the fault and aborts, which the supervisor reports.
    const queue = out64((out) => api.hsa_queue_create(agent, slots, HSA.HSA_QUEUE_TYPE_SINGLE, null, null, UNKNOWN_SIZE, UNKNOWN_SIZE, out));
    const fields = new DataView(bytesAt(queue, QUEUE.sizeof).buffer);
    const size = fields.getUint32(QUEUE.size, true);
    const doorbell = fields.getBigUint64(QUEUE.doorbell_signal, true);
    const ring = bytesAt(fields.getBigUint64(QUEUE.base_address, true), size * PACKET.sizeof);
    const done = out64((out) => api.hsa_signal_create(1, 0, null, out));
    const ticksPerMs = Number(out64((out) => api.hsa_system_get_info(HSA.HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, out))) / 1000;
    let index = 0;
    function wait(timeoutMs) {
        const deadline = performance.now() + timeoutMs;
        // A wait may end early.
        for (let left = timeoutMs; left > 0; left = deadline - performance.now()) {
            const ticks = Math.ceil(left * ticksPerMs);
            if (raw.hsa_signal_wait_scacquire(done, HSA.HSA_SIGNAL_CONDITION_LT, 1, ticks, HSA.HSA_WAIT_STATE_BLOCKED) < 1)
                return;
        }
        throw (0,runtime/* timedOut */.i)(timeoutMs);
    }
    return ({ kernel, workgroups, lanes, timeoutMs }, kernelObject, argumentAddress) => {
        const at = (index % size) * PACKET.sizeof;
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
        // The header goes last: it is what hands the packet to the GPU.
        Atomics.store(new Uint32Array(ring.buffer, at + PACKET.header, 1), 0, HEADER | (DIMENSIONS << (PACKET.setup * 8)));
        raw.hsa_queue_store_write_index_screlease(queue, index + 1);
        raw.hsa_signal_store_screlease(doorbell, index++);
        wait(timeoutMs);
    };
}

;// CONCATENATED MODULE: ./src/runtime/hsa.ts







const NAME_BYTES = 64;
/** The handles that one of HSA's iterating functions visits. */
function collect(iterate) {
    const handles = [];
    const visit = callback(['int', 'uint64_t', 'void *'], (handle) => {
        handles.push(BigInt(handle));
        return 0;
    });
    try {
        iterate(visit);
        return handles;
    }
    finally {
        koffi().unregister(visit);
    }
}
function describeAgent({ api }, agent) {
    const word = (attribute) => out32((out) => api.hsa_agent_get_info(agent, attribute, out));
    const text = (attribute) => outText(NAME_BYTES + 1, (out) => api.hsa_agent_get_info(agent, attribute, out));
    const target = (0,kernel_target/* bareTargetName */.ji)(text(HSA.HSA_AGENT_INFO_NAME));
    return {
        name: text(HSA.HSA_AMD_AGENT_INFO_PRODUCT_NAME).trim() || target,
        target,
        chipId: word(HSA.HSA_AMD_AGENT_INFO_CHIP_ID),
        pciAddress: formatPciAddress(word(HSA.HSA_AMD_AGENT_INFO_DOMAIN), word(HSA.HSA_AMD_AGENT_INFO_BDFID)),
    };
}
/** The agents' first pool with a flag; one that is not also for kernel arguments, which are uncached, where there is one. */
function findPool({ api }, agents, flag) {
    const info = (pool, attribute) => out32((out) => api.hsa_amd_memory_pool_get_info(pool, attribute, out));
    const flags = (pool) => info(pool, HSA.HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS);
    const pools = agents
        .flatMap((agent) => collect((visit) => api.hsa_amd_agent_iterate_memory_pools(agent, visit, null)))
        .filter((pool) => info(pool, HSA.HSA_AMD_MEMORY_POOL_INFO_SEGMENT) === HSA.HSA_AMD_SEGMENT_GLOBAL)
        .filter((pool) => info(pool, HSA.HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED) && flags(pool) & flag);
    const pool = pools.find((candidate) => flags(candidate) === flag) ?? pools.at(0);
    if (pool === undefined)
        throw new Error(`HSA has no memory pool with flag ${flag}`);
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
    const argumentAddress = allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT, kernel_layout/* ARGUMENT_BYTES */.qx);
    const argumentBytes = bytesAt(argumentAddress, kernel_layout/* ARGUMENT_BYTES */.qx);
    const submit = createQueue(hsa, agent);
    return {
        allocate: (memory, bytes) => memory === 'fine'
            ? allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED, bytes)
            : allocateFrom([agent], HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED, bytes),
        free: (_, address) => api.hsa_amd_memory_pool_free(address),
        copy: (to, from, bytes) => api.hsa_memory_copy(to, from, bytes),
        load({ bytes }) {
            const reader = out64((out) => api.hsa_code_object_reader_create_from_memory(bytes, bytes.length, out));
            const executable = out64((out) => api.hsa_executable_create_alt(HSA.HSA_PROFILE_FULL, HSA.HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, null, out));
            api.hsa_executable_load_agent_code_object(executable, agent, reader, null, null);
            api.hsa_executable_freeze(executable, null);
            return {
                run(launch, kernelArguments) {
                    const name = `${launch.kernel.name}.kd`;
                    const symbol = out64((out) => api.hsa_executable_get_symbol_by_name(executable, name, agentList, out));
                    const kernelObject = out64((out) => api.hsa_executable_symbol_get_info(symbol, HSA.HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, out));
                    argumentBytes.set(kernelArguments);
                    submit(launch, kernelObject, argumentAddress);
                },
                unload() {
                    api.hsa_executable_destroy(executable);
                    api.hsa_code_object_reader_destroy(reader);
                },
            };
        },
    };
}
function startHsa({ file, handle }) {
    const hsa = bindHsa(handle);
    const { api } = hsa;
    api.hsa_init();
    const agents = collect((visit) => api.hsa_iterate_agents(visit, null));
    const ofType = (type) => agents.filter((agent) => out32((out) => api.hsa_agent_get_info(agent, HSA.HSA_AGENT_INFO_DEVICE, out)) === type);
    const gpus = ofType(HSA.HSA_DEVICE_TYPE_GPU);
    const build = outTextPointer((out) => api.hsa_system_get_info(HSA.HSA_AMD_SYSTEM_INFO_BUILD_VERSION, out));
    return {
        file,
        version: build.replaceAll('"', ''),
        driverVersion: linuxDriverVersion(),
        gpus: gpus.map((agent) => describeAgent(hsa, agent)),
        open: (index) => openAgent(hsa, gpus[index], ofType(HSA.HSA_DEVICE_TYPE_CPU)),
    };
}

;// CONCATENATED MODULE: ./src/runtime/discovery.ts






const INTEGRATED_TARGETS = /^gfx(902|909|90c|1013|1033|1035|1036|1037|1103|115.)$/;
const STARTERS = { hsa: startHsa, hip: startHip };
const PACKAGES = { hsa: 'libhsa-runtime64-1', hip: 'libamdhip64-5' };
function isIntegrated(target) {
    return INTEGRATED_TARGETS.test(target);
}
function advice(runtime, loaded) {
    if (process.platform === 'win32') {
        return runtime === 'hsa'
            ? 'Windows has no HSA: use the hip runtime.'
            : "Install AMD's current graphics driver, which has HIP.";
    }
    if (!loaded)
        return `Install ROCm, or your distribution's package (Debian, Ubuntu: apt install ${PACKAGES[runtime]}).`;
    if (!(0,external_node_fs_.existsSync)('/dev/kfd'))
        return 'There is no /dev/kfd: this needs an AMD GPU with the amdgpu driver loaded.';
    return 'Check that this account may use /dev/kfd (the render group), and that no *_VISIBLE_DEVICES variable hides the GPU.';
}
/** The newest of a runtime's libraries that sees a GPU: HIP 7 can see none where HIP 6 beside it does. */
function startGpuLibrary(runtime) {
    const failures = [];
    let loaded = false;
    for (const library of loadLibraries(runtime, failures)) {
        loaded = true;
        try {
            const started = STARTERS[runtime](library);
            if (started.gpus.length > 0)
                return started;
            failures.push(`${library.file} sees no GPU`);
        }
        catch (error) {
            failures.push(`${library.file} does not start: ${(0,common_errors/* messageOf */.bD)(error).split(':').slice(0, 2).join(':')}`);
        }
    }
    throw new common_errors/* OracleError */.lF([
        `The ${runtime} runtime found no AMD GPU:`,
        ...failures.map((line) => `  ${line}`),
        advice(runtime, loaded),
        '`hw-oracle doctor` checks each link. To try a probe with no GPU, choose the runtime `emulator`.',
    ].join('\n'));
}
function targetOverride(gpu, silicon) {
    const overrides = Object.entries(process.env).filter(([name, value]) => name.startsWith('HSA_OVERRIDE_GFX_VERSION') && value);
    if (process.platform !== 'linux' || overrides.length === 0)
        return null;
    const settings = overrides
        .map(([name, value]) => `${name}=${value}`)
        .sort()
        .join(' ');
    return silicon && silicon !== gpu.target ? `${settings} on ${silicon}` : settings;
}
function listGpus({ gpus, version, driverVersion }) {
    const topology = readKfdTopology();
    return gpus.map((gpu, index) => {
        const { name, target, chipId, pciAddress } = gpu;
        const silicon = topology.find((node) => node.pciAddress === pciAddress)?.target;
        const device = {
            name,
            target,
            chipId,
            runtimeVersion: version,
            driverVersion,
            targetOverride: targetOverride(gpu, silicon),
        };
        return { index, device, pciAddress, integrated: isIntegrated(silicon ?? target) };
    });
}

;// CONCATENATED MODULE: ./src/runtime/gpu.ts


const ALLOCATION_STEP = 1 << 20;
/** One allocation that is reused for every dispatch, and grows when it must. */
function reusedMemory(gpu, memory) {
    let [address, size] = [0n, 0];
    return (bytes) => {
        if (bytes <= size)
            return address;
        if (size > 0)
            gpu.free(memory, address);
        size = 0;
        address = gpu.allocate(memory, (0,kernel_layout/* roundUp */.yd)(bytes, ALLOCATION_STEP));
        size = (0,kernel_layout/* roundUp */.yd)(bytes, ALLOCATION_STEP);
        return address;
    };
}
/** Fine memory is the host's own. Coarse memory is the device's, so it is copied there and back around a dispatch. */
function gpuRuntime(gpu) {
    const [fine, coarse] = [reusedMemory(gpu, 'fine'), reusedMemory(gpu, 'coarse')];
    return {
        stage: (bytes) => bytesAt(fine(bytes), bytes),
        load(object) {
            const module = gpu.load(object);
            return {
                dispatch(launch) {
                    const bytes = launch.workgroups * launch.layout.stride;
                    const staged = fine(bytes);
                    const address = launch.memory === 'fine' ? staged : coarse(bytes);
                    if (address !== staged)
                        gpu.copy(address, staged, bytes);
                    module.run(launch, (0,kernel_layout/* encodeArguments */.hu)(address, launch.layout, launch.lanes, launch.kernel.ldsBytes));
                    if (address !== staged)
                        gpu.copy(staged, address, bytes);
                    return undefined;
                },
                unload: () => module.unload(),
            };
        },
    };
}

;// CONCATENATED MODULE: ./src/measure/outcome.ts
/** The stand-in driver's reserved name is never hardware, whatever else is claimed. */
function kindOf({ runtime, kind, device }) {
    if (runtime === 'emulator')
        return 'emulator';
    return device.name.includes('Stand-in GPU') ? 'stand-in' : kind;
}
const FAILURE_KINDS = (/* unused pure expression or super */ null && (['assembly', 'fault', 'timeout', 'unsupported']));

// EXTERNAL MODULE: ./src/probe/modes.ts
var probe_modes = __nccwpck_require__(638);
;// CONCATENATED MODULE: ./src/measure/worker/slots.ts


const CANARY = 0xca7a21e5;
const WORDS_PER_OUTPUT = kernel_layout/* OUTPUT_BYTES_PER_LANE */.r8 / 4;
function wordsOf(memory) {
    return new Uint32Array(memory.buffer, memory.byteOffset, memory.length / 4);
}
/** A slot's words outside its buffers, as pairs of start and end. */
function guards(layout) {
    const edges = [0, ...(0,kernel_layout/* slotBuffers */.MT)(layout).flat(), layout.stride].map((bytes) => bytes / 4);
    return [0, 2, 4, 6].map((at) => [edges[at], edges[at + 1]]);
}
/** Writes every byte of each slot, so that nothing of an earlier case is left to read. */
function fillSlots(memory, { layout, workgroups, lanes }, rows, extra) {
    const words = wordsOf(memory.fill(0));
    const { width } = rows;
    for (let workgroup = 0; workgroup < workgroups; workgroup++) {
        const slot = (workgroup * layout.stride) / 4;
        for (const [start, end] of guards(layout))
            words.fill(CANARY, slot + start, slot + end);
        memory.set(extra, slot * 4 + layout.extra);
        const own = rows.words.subarray(workgroup * lanes * width, (workgroup + 1) * lanes * width);
        const [input, further] = [slot + layout.input / 4, slot + layout.furtherInputs / 4];
        if (width === 4)
            words.set(own, input);
        else {
            own.forEach((value, at) => {
                const [lane, word] = [Math.floor(at / width), at % width];
                words[word < 4 ? input + lane * 4 + word : further + (word - 4) * layout.capacity + lane] = value;
            });
        }
    }
}
function checkGuards(words, layout, slot) {
    for (const [start, end] of guards(layout)) {
        for (let at = start; at < end; at++) {
            if (words[slot + at] === CANARY)
                continue;
            const [base, offset] = at * 4 < (layout.inputEnd + layout.output) / 2 ? ['s[4:5]', layout.input] : ['s[6:7]', layout.output];
            const distance = at * 4 - offset;
            throw new runtime/* DispatchError */.V('fault', `the body stored outside its buffers, at ${base} ${distance < 0 ? '-' : '+'} ${Math.abs(distance)}`);
        }
    }
}
/** Throws unless every guard is whole and every lane stored its results. */
function checkSlots(memory, { layout, workgroups, lanes }, firstRow) {
    const words = wordsOf(memory);
    for (let workgroup = 0; workgroup < workgroups; workgroup++) {
        const slot = (workgroup * layout.stride) / 4;
        checkGuards(words, layout, slot);
        const stamps = slot + layout.stamps / 4;
        for (let lane = 0; lane < lanes; lane++) {
            if (words[stamps + lane] === kernel_layout/* STAMP */.Cq)
                continue;
            const row = firstRow + workgroup * lanes + lane + 1;
            throw new runtime/* DispatchError */.V('fault', `row ${row} never stored its results: its wave ended before the body's end`);
        }
    }
}
/** Each row's first output words, from the memory or from an array with an element for each of its words. */
function gather(source, { layout, lanes }, count, width) {
    const gathered = new Uint32Array(count * width);
    for (let first = 0, to = 0; first < count; first += lanes) {
        let from = ((first / lanes) * layout.stride + layout.output) / 4;
        for (let left = Math.min(lanes, count - first); left > 0; left--, from += WORDS_PER_OUTPUT) {
            for (let word = 0; word < width; word++)
                gathered[to++] = source[from + word];
        }
    }
    return gathered;
}
function readOutputs(memory, launch, count, width) {
    return gather(wordsOf(memory), launch, count, width);
}
/** A bit for each flagged output word of each row. */
function readFlags(flags, launch, count, width) {
    const masks = new Uint16Array(count);
    gather(flags, launch, count, width).forEach((flag, at) => (masks[Math.floor(at / width)] |= flag << (at % width)));
    return masks;
}

;// CONCATENATED MODULE: ./src/measure/worker/executor.ts



const MOST_PROGRAMS = 32;
/** Runs pieces on a runtime. It holds one code object for each wave size, loaded once for each set of modes. */
class Executor {
    runtime;
    target;
    onFailure;
    loaded = new Map();
    rows = { count: 0, width: 4, words: new Uint32Array() };
    extra = new Uint8Array();
    spoilt = false;
    /** After a failure on a GPU, the pieces that are already queued must not touch it. */
    constructor(runtime, target, onFailure) {
        this.runtime = runtime;
        this.target = target;
        this.onFailure = onFailure;
    }
    run(piece) {
        if (this.spoilt)
            throw new Error('an earlier dispatch failed');
        try {
            this.rows = piece.rows ?? this.rows;
            this.extra = piece.extra ?? this.extra;
            if (piece.object)
                this.use(piece.object);
            return this.dispatch(piece);
        }
        catch (error) {
            this.spoilt = this.onFailure === 'refuse the rest';
            throw error;
        }
    }
    use(object) {
        for (const { program } of this.loaded.get(object.waveSize)?.programs.values() ?? [])
            program.unload();
        this.loaded.set(object.waveSize, { object, programs: new Map() });
    }
    dispatch({ launch, waveSize, modes, firstRow, outputWords }) {
        const { rows, extra } = this;
        const program = this.program(waveSize, modes);
        const memory = this.runtime.stage(launch.workgroups * launch.layout.stride);
        fillSlots(memory, launch, rows, extra);
        const start = performance.now();
        const flags = program.dispatch(launch);
        const milliseconds = performance.now() - start;
        checkSlots(memory, launch, firstRow);
        return {
            outputs: readOutputs(memory, launch, rows.count, outputWords),
            approximate: flags && readFlags(flags, launch, rows.count, outputWords),
            milliseconds,
        };
    }
    program(waveSize, modes) {
        const { object, programs } = this.loaded.get(waveSize);
        const key = probe_modes/* MODE_NAMES */.Jc.map((name) => modes[name]).join('');
        const known = programs.get(key);
        if (known)
            return known.program;
        if (programs.size === MOST_PROGRAMS) {
            const [[oldest, { program }]] = programs;
            program.unload();
            programs.delete(oldest);
        }
        const patched = (0,code_object/* withModes */.xr)(object, this.target, modes);
        const program = this.runtime.load(patched);
        programs.set(key, { program, patched });
        return program;
    }
}

;// CONCATENATED MODULE: ./src/measure/worker/operations.ts











const EMULATOR_TARGET = 'gfx1030';
let toolchain;
let executor;
function useAssembler(targetName, name) {
    const target = (0,kernel_target/* parseTarget */.hu)(targetName);
    toolchain = { target, assembler: openAssembler(target, name) };
    return { name: toolchain.assembler.name, version: toolchain.assembler.version };
}
async function openEmulator(request) {
    const assembler = useAssembler(request.target ?? EMULATOR_TARGET, request.assembler);
    const { emulatorRuntime } = await __nccwpck_require__.e(/* import() */ 211).then(__nccwpck_require__.bind(__nccwpck_require__, 211));
    executor = new Executor(emulatorRuntime(toolchain.target, toolchain.assembler), toolchain.target, 'go on');
    const device = {
        name: 'Emulator',
        target: toolchain.target.name,
        chipId: null,
        runtimeVersion: packageVersion(),
        driverVersion: null,
        targetOverride: null,
    };
    return { setup: { runtime: 'emulator', kind: 'emulator', device, assembler }, notes: [] };
}
function openGpu(runtime, request) {
    const library = startGpuLibrary(runtime);
    const { gpu, notes } = chooseGpu(listGpus(library), request.device, request.target);
    const { device, pciAddress } = gpu;
    const assembler = useAssembler(device.target, request.assembler);
    executor = new Executor(gpuRuntime(library.open(gpu.index)), toolchain.target, 'refuse the rest');
    const setup = { runtime, kind: 'hardware', device, assembler };
    return { setup: { ...setup, kind: kindOf(setup) }, notes, pciAddress };
}
/** All that the supervisor can ask of the worker. */
const operations = {
    listGpus(runtime) {
        const library = startGpuLibrary(runtime);
        return { library: library.file, gpus: listGpus(library) };
    },
    useAssembler,
    /** Also opens the assembler for the device's target. */
    openDevice(request) {
        return request.runtime === 'emulator' ? openEmulator(request) : openGpu(request.runtime, request);
    },
    build(specs) {
        return buildKernels(toolchain.assembler, toolchain.target, specs);
    },
    disassemble(object, bodies) {
        const decode = toolchain.assembler.decoder((0,code_object/* textOf */.b6)(object), object.waveSize);
        return bodies.map(({ body, kernel }) => listBody(body, kernel, decode));
    },
    run(piece) {
        return executor.run(piece);
    },
};

;// CONCATENATED MODULE: ./src/measure/worker/main.ts





async function answer({ operation, values }) {
    try {
        return { result: await operations[operation](...values) };
    }
    catch (error) {
        if (error instanceof common_errors/* OracleError */.lF)
            return { problems: error.problems };
        if (!(error instanceof runtime/* DispatchError */.V))
            return { error: (0,common_errors/* messageOf */.bD)(error) };
        return { dispatchError: { kind: error.kind, message: error.message, offset: error.offset } };
    }
}
function send(reply) {
    return new Promise((resolve, reject) => process.send?.(reply, (error) => (error ? reject(error) : resolve())));
}
// comgr's temporary files and the runtimes' core dumps all land in the folder that the supervisor removes.
const folder = process.argv[2];
for (const name of ['TMPDIR', 'TMP', 'TEMP'])
    process.env[name] = folder;
process.chdir(folder);
/** With the supervisor gone, nobody else cleans up. The runtimes' exit handlers would wait on a hung GPU. */
function leave() {
    try {
        process.chdir(external_node_path_default().dirname(folder));
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
    finally {
        process.kill(process.pid, 'SIGKILL');
    }
}
// Ctrl-C reaches the whole process group. Dying of it would look like a case's fault, so the supervisor decides.
for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => undefined);
process.on('disconnect', leave);
// A reply has left before the next request starts, so a crash loses no earlier answer.
let turn = Promise.resolve();
process.on('message', (request) => {
    turn = turn
        .then(() => answer(request))
        .then(send)
        .catch(leave);
});

