export const id = 191;
export const ids = [191];
export const modules = {

/***/ 77691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ packageFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


// This module lies two folders deep both as source (src/common/) and inside each bundle (dist/NAME/).
const root = node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url))));
/** The path of a file that ships with the package, such as `templates/kernel.s`. */
function packageFile(relativePath) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().join(root, relativePath);
}


/***/ }),

/***/ 8563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nb: () => (/* binding */ descriptorOf),
  P$: () => (/* binding */ encodingOf),
  x5: () => (/* binding */ locate),
  b6: () => (/* binding */ textOf),
  xr: () => (/* binding */ withModes)
});

// UNUSED EXPORTS: readCodeObject

// EXTERNAL MODULE: ./src/kernel/descriptor.ts
var kernel_descriptor = __webpack_require__(29300);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/package-files.ts
var package_files = __webpack_require__(77691);
// EXTERNAL MODULE: ./src/kernel/layout.ts
var layout = __webpack_require__(40923);
;// CONCATENATED MODULE: ./src/kernel/source.ts




/** A table of offsets into the text. For each kernel: its entry, its body's start, then each statement's end. */
const source_OFFSETS_SECTION = '.hw_oracle_offsets';
let template;
function source_kernelName(index) {
    return `hw_oracle_${index}`;
}
/** Labels cannot go between a trusted body's lines, which may be a macro's, so it counts as one statement. */
function source_markedStatements({ body }) {
    return body.trusted ? 1 : body.statements.length;
}
/** HIP finds kernels by this note. */
function metadata(specs, target) {
    const kernels = specs.map(({ waveSize, ldsBytes }, index) => ({
        '.name': source_kernelName(index),
        '.symbol': `${source_kernelName(index)}.kd`,
        '.args': [{ '.offset': 0, '.size': ARGUMENT_BYTES, '.value_kind': 'by_value' }],
        '.kernarg_segment_size': ARGUMENT_BYTES,
        '.kernarg_segment_align': 16,
        '.group_segment_fixed_size': ldsBytes,
        '.private_segment_fixed_size': 0,
        '.wavefront_size': waveSize,
        '.sgpr_count': 64,
        '.vgpr_count': 128,
        '.max_flat_workgroup_size': largestWorkgroup(waveSize),
    }));
    return JSON.stringify({
        'amdhsa.version': [1, 1],
        'amdhsa.target': `amdgcn-amd-amdhsa--${target.name}`,
        'amdhsa.kernels': kernels,
    });
}
/** One assembly file for kernels of one wave size. */
function renderSource(specs, target) {
    template ??= readFileSync(packageFile('templates/kernel.s'), 'utf8').split(/\r?\n/);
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
        const name = source_kernelName(kernel);
        offsets.push(`.long ${name} - .Lhw_oracle_start`);
        lines.push(`hw_oracle_open ${name}`, ...prelude);
        mark();
        for (const statement of body.statements) {
            lines.push(body.trusted ? statement.assembly : statement.assembly.replaceAll(LABEL_PREFIX, `.Lbody${kernel}_`));
            origins.set(lines.length, { kernel, statement });
            if (!body.trusted)
                mark();
        }
        if (body.trusted)
            mark();
        lines.push(`hw_oracle_close ${name}, ${ldsBytes}`);
    });
    const note = ['.amdgpu_metadata', metadata(specs, target), '.end_amdgpu_metadata'];
    const text = [lines, 'hw_oracle_end', `.section ${source_OFFSETS_SECTION}`, offsets, note, ''].flat().join('\n');
    return { text, origins };
}

// EXTERNAL MODULE: ./src/kernel/target.ts
var target = __webpack_require__(14524);
;// CONCATENATED MODULE: ./src/kernel/code-object.ts




function textOf({ bytes, text }) {
    return bytes.subarray(text.offset, text.offset + text.size);
}
function descriptorOf({ bytes }, { descriptor }) {
    return bytes.subarray(descriptor, descriptor + kernel_descriptor/* DESCRIPTOR_BYTES */.u);
}
/** Finds the kernels in a linked file, and throws unless it is just what was asked for. */
function readCodeObject(bytes, specs, target) {
    const { machine, sections, symbols, undefinedSymbols } = readElf(bytes);
    if (machine !== ELF_MACHINES[target.name])
        throw new Error(`the assembler built for another target than ${target.name}`);
    if (undefinedSymbols.length > 0)
        throw new Error(`undefined symbol: ${undefinedSymbols.join(', ')}`);
    const [text, table] = [sections.get('.text'), sections.get(OFFSETS_SECTION)];
    if (!text || !table)
        throw new Error('the code object is incomplete');
    const offsets = new Uint32Array(new Uint8Array(bytes.subarray(table.offset, table.offset + table.size)).buffer);
    const object = { bytes, waveSize: specs[0].waveSize, text, kernels: [] };
    let next = 0;
    for (const [index, spec] of specs.entries()) {
        const name = kernelName(index);
        const descriptor = symbols.get(`${name}.kd`);
        if (descriptor === undefined)
            throw new Error('the code object has no kernel descriptor');
        const [entry, ...marks] = offsets.subarray(next, (next += 2 + markedStatements(spec)));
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
        (0,kernel_descriptor/* writeModes */.Ih)(descriptorOf(copy, kernel), target, modes);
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

/***/ 29300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ readMode),
/* harmony export */   Ih: () => (/* binding */ writeModes),
/* harmony export */   u: () => (/* binding */ DESCRIPTOR_BYTES)
/* harmony export */ });
/* unused harmony export readWaveSize */
/* harmony import */ var _probe_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69638);

const DESCRIPTOR_BYTES = 64;
const COMPUTE_PGM_RSRC1 = 48;
const KERNEL_CODE_PROPERTIES = 56;
const ENABLE_WAVEFRONT_SIZE32 = (/* unused pure expression or super */ null && (1 << 10));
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
    for (const name of (0,_probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .modesOf */ .Uw)(target.name)) {
        word = (word & ~(_probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_MAXIMUM */ .vu[name] << MODE_SHIFTS[name])) | (modes[name] << MODE_SHIFTS[name]);
    }
    view(descriptor).setUint32(COMPUTE_PGM_RSRC1, word, true);
}
function readMode(descriptor, name) {
    return (view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true) >>> MODE_SHIFTS[name]) & _probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_MAXIMUM */ .vu[name];
}
function readWaveSize(descriptor) {
    return view(descriptor).getUint16(KERNEL_CODE_PROPERTIES, true) & ENABLE_WAVEFRONT_SIZE32 ? 32 : 64;
}


/***/ }),

/***/ 40923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bq: () => (/* binding */ slotLayout),
/* harmony export */   jB: () => (/* binding */ partition),
/* harmony export */   yd: () => (/* binding */ roundUp)
/* harmony export */ });
/* unused harmony exports OUTPUT_BYTES_PER_LANE, ARGUMENT_BYTES, largestWorkgroup, slotBuffers, STAMP, encodeArguments */
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);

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
    const inputEnd = furtherInputs + ((0,_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .inputWidth */ ["do"])(testCase.inputColumns) - 4) * capacity * 4;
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

/***/ 66837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YH: () => (/* binding */ withoutLabels),
/* harmony export */   Zi: () => (/* binding */ isRaw)
/* harmony export */ });
/* unused harmony export listBody */
/* harmony import */ var _probe_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3588);
/* harmony import */ var _code_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8563);


const LABELS = new RegExp(`^(${_probe_case_js__WEBPACK_IMPORTED_MODULE_1__/* .LABEL_PREFIX */ .A}\\S+\\s*:\\s*)+`);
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
        listing.push({ ...instruction, offset, location: locate(body, kernel, offset), raw: rawAt(statement) });
        offset += instruction.bytes;
        // The length of what does not decode is unknown, so the raw words after it could be operands, not instructions.
        while (instruction.text === undefined && statement < marks.length - 1 && rawAt(statement))
            offset = marks[++statement];
    }
    return listing;
}


/***/ }),

/***/ 63360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xt: () => (/* binding */ hasComputedRegister),
/* harmony export */   cc: () => (/* binding */ registersIn)
/* harmony export */ });
/* unused harmony export checkRegisters */
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66837);

const LAST_REGISTER = { v: 127, s: 47, a: -1, acc: -1 };
const REGISTER = /(?<![\w.@$])(v|s|a|acc)(?:(\d+)|\[(\d+)(?::(\d+))?\])(?!\w)/g;
const COMPUTED_REGISTER = /(?<![\w.@$])(v|s|a|acc)\s*\[(?!(0|[1-9]\d*)(:(0|[1-9]\d*))?\])/;
/** The numbered registers in an instruction's text, in order. */
function registersIn(text) {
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
    const register = registersIn(text).find(({ kind, last }) => last > LAST_REGISTER[kind]);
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


/***/ }),

/***/ 50256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _n: () => (/* binding */ findTraps),
  nf: () => (/* binding */ writtenInstructions)
});

// UNUSED EXPORTS: truncatedLiterals

// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/kernel/register-bounds.ts
var register_bounds = __webpack_require__(63360);
;// CONCATENATED MODULE: ./src/kernel/load-waits.ts

const LOADS = [
    [
        /^(global|flat|t?buffer|scratch)_(load|atomic.*\b(glc|sc0|th:th_atomic_return))|^image_(load|sample|gather|get)/i,
        'vector',
    ],
    [/^ds_(read|load|b?permute|swizzle|\w+_rtn_)/, 'lds'],
    [/^s_(buffer_)?load/, 'scalar'],
];
const WAITS = [
    [/\bvmcnt ?\( ?(\w+)|^s_waitcnt_vmcnt \w+, (\w+)|^s_wait_(?:load|sample)cnt(?:_dscnt)? (\w+)/, ['vector']],
    [/\blgkmcnt ?\( ?(\w+)|^s_waitcnt_lgkmcnt \w+, (\w+)/, ['lds', 'scalar']],
    [/^s_wait_(?:\w+_)?dscnt (\w+)/, ['lds']],
    [/^s_wait_kmcnt (\w+)/, ['scalar']],
    [/^s_waitcnt (0|0x0)$/, ['vector', 'lds', 'scalar']],
];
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
function findUnwaitedLoads(instructions) {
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
        const registers = (0,register_bounds/* registersIn */.cc)(text);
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

// EXTERNAL MODULE: ./src/kernel/listing.ts
var listing = __webpack_require__(66837);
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
        text: (0,listing/* isRaw */.Zi)(assembly) || (0,register_bounds/* hasComputedRegister */.Xt)(assembly) ? undefined : (0,listing/* withoutLabels */.YH)(assembly).toLowerCase(),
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
    const written = text.split('::').flatMap((half) => (0,register_bounds/* registersIn */.cc)(half.includes('v_swap') ? half : half.split(',')[0]));
    return written.flatMap(({ kind, first, last }) => kind === 'v' ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : []);
}
function unwrittenOutputs({ outputWords, location }, instructions) {
    if (instructions.some(({ text }) => text === undefined || WRITES_BY_INDEX.test(text)))
        return [];
    const written = new Set(instructions.flatMap(({ text = '' }) => destinations(text)));
    const unwritten = Array.from({ length: outputWords }, (_, word) => (0,columns/* outputRegister */.FC)(word)).filter((at) => !written.has(at));
    // Asking for every output is how one says "whatever there is".
    if (unwritten.length === 0 || (outputWords === columns/* MAX_OUTPUT_WORDS */.Jg && unwritten.length < outputWords))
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


/***/ }),

/***/ 14125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ prepareCases)
});

// EXTERNAL MODULE: ./src/probe/case.ts
var probe_case = __webpack_require__(3588);
// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/kernel/layout.ts
var kernel_layout = __webpack_require__(40923);
;// CONCATENATED MODULE: ./src/kernel/kernel-spec.ts



/** The hardware hands out LDS in blocks of this size, and all that it hands out must start at zero. */
const LDS_BLOCK_BYTES = 512;
function descriptorWords({ stride, records, format, oobSelect, dstSel }, target) {
    const resourceLevel = target.generation === 10 ? 1 << 24 : 0;
    return [stride << 16, records, dstSel | (format << 12) | resourceLevel | (oobSelect << 28)].map((word) => word >>> 0);
}
/** Why a target cannot run a case at all. */
function whyUnsupported({ waveSize, descriptors }, target) {
    if (target.generation === 9 && waveSize === 32)
        return `${target.name} has no wave32: set wave to 64`;
    if (target.generation === 9 && descriptors.length > 0)
        return `${target.name} has no RDNA buffer descriptors`;
    const tooWide = target.generation >= 11 && descriptors.find(({ format }) => format > 63);
    return tooWide ? `${target.name} has no buffer format ${tooWide.format}` : undefined;
}
function kernelSpec(testCase, target) {
    const layout = (0,kernel_layout/* slotLayout */.bq)(testCase);
    const extraOffset = layout.extra - layout.input;
    const prelude = [`.set ${probe_case/* EXTRA_OFFSET_SYMBOL */.W}, ${extraOffset}`];
    for (const descriptor of testCase.descriptors) {
        const values = [descriptor.register, extraOffset + descriptor.offset, ...descriptorWords(descriptor, target)];
        prelude.push(`hw_oracle_load_descriptor ${values.join(', ')}`);
    }
    for (let word = 4; word < (0,columns/* inputWidth */["do"])(testCase.inputColumns); word++) {
        const offset = layout.furtherInputs - layout.input + (word - 4) * layout.capacity * 4;
        prelude.push(`hw_oracle_load_input ${(0,columns/* inputRegister */.Uk)(word)}, ${offset}`);
    }
    const { body, waveSize, ldsBytes } = testCase;
    return { body, waveSize, ldsBytes: (0,kernel_layout/* roundUp */.yd)(ldsBytes, LDS_BLOCK_BYTES), prelude };
}

// EXTERNAL MODULE: ./src/probe/selection.ts
var selection = __webpack_require__(56744);
// EXTERNAL MODULE: ./src/measure/failure.ts
var failure = __webpack_require__(23322);
// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(69800);
;// CONCATENATED MODULE: ./src/measure/builder.ts




/** Short bodies take 256 bytes each, and a branch reaches 128 KiB. */
const MOST_KERNELS = 256;
const BUILD_DEADLINE_MS = 60_000;
function obstacle(testCase, target) {
    if (!(0,selection/* runsOn */.k)(testCase, target.name))
        return { status: 'skipped', reason: `its targets are ${testCase.targets?.join(', ')}` };
    const message = whyUnsupported(testCase, target);
    return message ? { status: 'failed', failure: { kind: 'unsupported', ...testCase.location, message } } : undefined;
}
/** When a body crashes the assembler, halving finds it. */
async function build(supply, specs) {
    const worker = await supply();
    try {
        const builds = await worker.call(BUILD_DEADLINE_MS, 'build', specs);
        // comgr prints its late errors instead of logging them.
        const late = builds.some((entry) => 'error' in entry && entry.error.line === undefined) && worker.readLog();
        if (!late)
            return builds;
        if (specs.length === 1)
            return [{ error: { file: specs[0].body.file, message: late } }];
    }
    catch (error) {
        if (!(error instanceof worker_process/* WorkerLost */.pS))
            throw error;
        const message = (0,failure/* withLog */.X)(`the assembler crashed: ${error.message}`, worker.readLog());
        if (specs.length === 1)
            return [{ error: { file: specs[0].body.file, message } }];
    }
    const half = specs.length >> 1;
    return [...(await build(supply, specs.slice(0, half))), ...(await build(supply, specs.slice(half)))];
}
function prepared({ location, body }, built) {
    if (!('error' in built))
        return built;
    const place = built.error.line === undefined && body.file === location.file ? location : {};
    return { status: 'failed', failure: { kind: 'assembly', ...built.error, ...place } };
}
/** The next cases, as many as make one build, each with its kernel or with what stops it. */
function takeBatch(cases, first, target) {
    const batch = [];
    const known = new Map();
    for (let kernels = 0; first + batch.length < cases.length;) {
        const testCase = cases[first + batch.length];
        const blocked = obstacle(testCase, target);
        if (blocked) {
            batch.push(blocked);
            continue;
        }
        const spec = kernelSpec(testCase, target);
        const key = [spec.waveSize, spec.ldsBytes, ...spec.prelude].join();
        const ofBody = known.get(spec.body) ?? new Map();
        if (!ofBody.has(key) && kernels++ === MOST_KERNELS)
            break;
        known.set(spec.body, ofBody.set(key, ofBody.get(key) ?? spec));
        batch.push(ofBody.get(key) ?? spec);
    }
    return batch;
}
/** A trusted body may define macros and symbols, so it shares a file with no other. */
function compatibleGroups(specs, separately) {
    if (separately)
        return specs.map((spec) => [spec]);
    const shared = [32, 64].map((size) => specs.filter(({ body, waveSize }) => !body.trusted && waveSize === size));
    return [
        ...shared.filter((group) => group.length > 0),
        ...specs.filter(({ body }) => body.trusted).map((spec) => [spec]),
    ];
}
/** Builds the cases' kernels, many to a code object, and gives them batch by batch in the cases' order. */
async function* prepareCases(cases, target, supply, { separately = false } = {}) {
    for (let first = 0; first < cases.length;) {
        const batch = takeBatch(cases, first, target);
        const builds = new Map();
        for (const group of compatibleGroups([...new Set(batch.filter((entry) => 'body' in entry))], separately)) {
            for (const [index, built] of (await build(supply, group)).entries())
                builds.set(group[index], built);
        }
        yield batch.map((entry) => {
            const testCase = cases[first++];
            return [testCase, 'body' in entry ? prepared(testCase, builds.get(entry)) : entry];
        });
    }
}


/***/ }),

/***/ 23322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ withLog),
/* harmony export */   p: () => (/* binding */ dispatchFailure)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _kernel_code_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8563);
/* harmony import */ var _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62536);
/* harmony import */ var _worker_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69800);




/** The runtimes print a fault and abort. Around the one sentence that matters they dump the process's memory map. */
function reportedFault(log) {
    const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log)?.[0];
    return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, '');
}
/** Why a dispatch gave no results. `log` is what the worker's libraries printed meanwhile. */
function dispatchFailure(error, log, { body, location }, kernel) {
    // A runtime can print a fault and then stall instead of aborting, so the log outranks a time-out.
    const fault = reportedFault(log);
    if (fault)
        return { kind: 'fault', ...location, message: fault };
    if (error instanceof _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_2__/* .DispatchError */ .V) {
        const place = (0,_kernel_code_object_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(body, kernel, error.offset ?? -1);
        return { kind: error.kind, ...(place.line === undefined ? location : place), message: error.message };
    }
    const kind = error instanceof _worker_process_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkerLost */ .pS && error.overdue ? 'timeout' : 'fault';
    return { kind, ...location, message: withLog((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), log) };
}
function withLog(message, log) {
    return log ? `${message}: ${log}` : message;
}


/***/ }),

/***/ 53268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ workerEnvironment)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const ALLOWED = /^(PATH|(LD|HSA|HIP|ROCR|ROCM|AMD|HW_ORACLE)_.*)$/;
const ALLOWED_ON_WINDOWS = /^(SYSTEMROOT|SYSTEMDRIVE|WINDIR|PROGRAMDATA|PROGRAMFILES|LOCALAPPDATA|USERPROFILE)$/;
/** XNACK would let a kernel reach all of the worker's memory. */
const REFUSED = /^HSA_XNACK$|TOKEN|SECRET|PASSWORD/;
const PATH_VALUED = /^(HW_ORACLE_(HSA|HIP|COMGR)|ROCM_PATH|HIP_PATH)$/;
/** All that the worker, and so a pull request's kernel, gets of this process's variables. */
function workerEnvironment(variables = process.env, platform = process.platform) {
    const windows = platform === 'win32';
    const environment = { AMD_COMGR_CACHE: '0' };
    for (const [spelling, value] of Object.entries(variables)) {
        const name = windows ? spelling.toUpperCase() : spelling;
        if (!value || REFUSED.test(name) || !(ALLOWED.test(name) || (windows && ALLOWED_ON_WINDOWS.test(name))))
            continue;
        // The worker has a current folder of its own. A bare library name is left to the system's search.
        const relative = PATH_VALUED.test(name) && (name.endsWith('_PATH') || node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(value) !== value);
        environment[name] = relative ? node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(value) : value;
    }
    // On Linux HIP indexes the list that ROCr has already filtered. Windows has no ROCr.
    if (windows && environment.ROCR_VISIBLE_DEVICES)
        environment.HIP_VISIBLE_DEVICES ??= environment.ROCR_VISIBLE_DEVICES;
    return environment;
}


/***/ }),

/***/ 69800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pS: () => (/* binding */ WorkerLost),
/* harmony export */   qI: () => (/* binding */ WorkerProcess)
/* harmony export */ });
/* unused harmony export withWorker */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71922);
/* harmony import */ var _common_package_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77691);
/* harmony import */ var _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62536);
/* harmony import */ var _worker_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53268);








/** The worker died, or was killed at a call's deadline. */
class WorkerLost extends Error {
    overdue;
    constructor(message, overdue) {
        super(message);
        this.overdue = overdue;
    }
}
/** A process stuck in the GPU's driver can outlast even SIGKILL. */
const EXIT_WAIT_MS = 2000;
const LONGEST_LOG = 1000;
function spawnWorker(folder, log) {
    const fromSource = import.meta.url.endsWith('.ts');
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.fork)((0,_common_package_files_js__WEBPACK_IMPORTED_MODULE_5__/* .packageFile */ .n)(fromSource ? 'src/measure/worker/main.ts' : 'dist/worker/index.js'), [folder], {
        execArgv: fromSource ? ['--import', 'tsx'] : [],
        cwd: fromSource ? (0,_common_package_files_js__WEBPACK_IMPORTED_MODULE_5__/* .packageFile */ .n)('.') : folder,
        env: (0,_worker_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .workerEnvironment */ .C)(),
        serialization: 'advanced',
        // A file, not a pipe: what a library printed is there to read the moment that the process dies.
        stdio: ['ignore', log, log, 'ipc'],
    });
}
/** The process in which every native call happens. It answers calls in turn, and while idle keeps no program alive. */
class WorkerProcess {
    folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_3___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'hw-oracle-'));
    logFile = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(this.folder, 'log');
    child;
    exited;
    logRead = 0;
    closed = false;
    lost;
    waiting = [];
    timer;
    constructor() {
        const log = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(this.logFile, 'a');
        this.child = spawnWorker(this.folder, log);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(log);
        this.child.on('message', (reply) => {
            this.waiting.shift()?.settle(reply);
            this.watchDeadline();
        });
        this.exited = new Promise((resolve) => {
            const end = (cause) => {
                this.lose(new WorkerLost(cause, false));
                resolve();
            };
            this.child.on('error', (error) => end(`the worker did not start (${error.message})`));
            // Unlike `exit`, this comes after the last reply, so the oldest call that is still waiting is the one at fault.
            this.child.on('close', (code, signal) => end(`the worker ended with ${signal ?? `exit code ${code}`}`));
        });
        this.child.unref();
        this.child.channel?.unref();
    }
    get alive() {
        return this.lost === undefined;
    }
    async call(deadlineMs, operation, ...values) {
        if (this.lost)
            throw this.lost;
        const reply = await new Promise((settle) => {
            if (this.waiting.push({ deadlineMs, settle }) === 1)
                this.watchDeadline();
            // A failed send means that the worker is dying, and its end says why.
            this.child.send({ operation, values }, () => undefined);
        });
        if (reply instanceof WorkerLost)
            throw reply;
        if ('problems' in reply)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .OracleError */ .lF(reply.problems);
        if ('error' in reply)
            throw new Error(reply.error);
        if ('result' in reply)
            return reply.result;
        throw new _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_6__/* .DispatchError */ .V(reply.dispatchError.kind, reply.dispatchError.message, reply.dispatchError.offset);
    }
    /** The start of what the libraries have printed since this was last asked. */
    readLog() {
        if (this.closed)
            return '';
        const log = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(this.logFile);
        const text = log.toString('utf8', this.logRead, this.logRead + LONGEST_LOG);
        this.logRead = log.length;
        return text.trim();
    }
    /** Killing is the normal end: the driver frees everything, and a hung queue cannot delay it. */
    async close() {
        this.closed = true;
        this.lose(new WorkerLost('the worker was stopped', false));
        let timer;
        await Promise.race([this.exited, new Promise((resolve) => (timer = setTimeout(resolve, EXIT_WAIT_MS)))]);
        clearTimeout(timer);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(this.folder, { recursive: true, force: true, maxRetries: 3 });
    }
    lose(cause) {
        this.lost ??= cause;
        this.child.kill('SIGKILL');
        for (const { settle } of this.waiting.splice(0))
            settle(this.lost);
        this.watchDeadline();
    }
    /** A call's time starts when it is the oldest. */
    watchDeadline() {
        clearTimeout(this.timer);
        const oldest = this.waiting.at(0);
        if (!oldest)
            return;
        const expire = () => {
            if (this.waiting[0] === oldest)
                this.lose(new WorkerLost(`the worker gave no answer within ${oldest.deadlineMs / 1000} s`, true));
        };
        // After a long stall of this process, a reply that has already come still gets its turn first.
        this.timer = setTimeout(() => setImmediate(expire), oldest.deadlineMs);
    }
}
/** For one job that needs the libraries but no session. */
async function withWorker(use) {
    const worker = new WorkerProcess();
    try {
        return await use(worker);
    }
    finally {
        await worker.close();
    }
}


/***/ }),

/***/ 21332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ writeChunks),
/* harmony export */   f: () => (/* binding */ writeWhole)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10495);


/** Synchronous, since a run writes hundreds of small files and a trip to the thread pool costs more than each. */
function writeChunks(path, chunks) {
    const file = node_fs__WEBPACK_IMPORTED_MODULE_0___default().openSync(path, 'w');
    try {
        for (const chunk of chunks)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(file, chunk);
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().closeSync(file);
    }
}
/** The file appears whole or not at all. A pipe or a device is written to, not replaced. */
async function writeWhole(path, chunks) {
    let temporary;
    try {
        const existing = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(path, { throwIfNoEntry: false });
        if (existing && !existing.isFile())
            return await node_fs__WEBPACK_IMPORTED_MODULE_0___default().promises.writeFile(path, chunks);
        const destination = existing ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(path) : path;
        temporary = `${destination}.${process.pid}.partial`;
        await node_fs__WEBPACK_IMPORTED_MODULE_0___default().promises.writeFile(temporary, chunks);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().renameSync(temporary, destination);
    }
    catch (error) {
        if (temporary)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(temporary, { force: true });
        throw (0,_common_file_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .fileError */ .z)(path, 'write', error);
    }
}


/***/ }),

/***/ 62536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ DispatchError)
/* harmony export */ });
/* unused harmony export timedOut */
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


/***/ })

};
