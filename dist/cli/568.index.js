export const id = 568;
export const ids = [568];
export const modules = {

/***/ 6837:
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

/***/ 3360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xt: () => (/* binding */ hasComputedRegister),
/* harmony export */   cc: () => (/* binding */ registersIn)
/* harmony export */ });
/* unused harmony export checkRegisters */
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6837);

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

/***/ 256:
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
var register_bounds = __webpack_require__(3360);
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
var listing = __webpack_require__(6837);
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

/***/ 4125:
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
var kernel_layout = __webpack_require__(923);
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
var selection = __webpack_require__(6744);
// EXTERNAL MODULE: ./src/measure/failure.ts
var failure = __webpack_require__(3322);
// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(9800);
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
        if (!(error instanceof worker_process/* WorkerLost */.p))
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

/***/ 8833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ measureCase),
/* harmony export */   X: () => (/* binding */ isBrief)
/* harmony export */ });
/* harmony import */ var _kernel_code_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8563);
/* harmony import */ var _kernel_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(923);
/* harmony import */ var _kernel_traps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(256);



const MOST_WORKGROUPS = 64;
const MOST_BYTES = 16 << 20;
const BRIEF_EXTRA_BYTES = 64 << 10;
/** A dispatch is kept about this short, so that a slow body freezes no desktop and trips no watchdog. */
const DISPATCH_MS = 100;
/** How many workgroups of a kernel fit in that time. A kernel's first dispatch is of one. */
const paces = new WeakMap();
async function runRows(testCase, { object, kernel }, inputs, timeoutMs, run) {
    const { rowCount, waveSize, modes, memory, extra, outputWords } = testCase;
    const { paddedRows, capacity } = (0,_kernel_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .partition */ .jB)(rowCount, waveSize);
    const layout = (0,_kernel_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .slotLayout */ .bq)(testCase);
    const outputs = { count: rowCount, width: outputWords, words: new Uint32Array(rowCount * outputWords) };
    let approximate;
    for (let firstRow = 0; firstRow < paddedRows;) {
        const lanes = Math.min(capacity, paddedRows - firstRow);
        const room = [paces.get(kernel) ?? 1, MOST_WORKGROUPS, MOST_BYTES / layout.stride, (paddedRows - firstRow) / lanes];
        const workgroups = Math.max(1, Math.floor(Math.min(...room)));
        const count = Math.min(workgroups * lanes, rowCount - firstRow);
        const { width } = inputs;
        const rows = { count, width, words: inputs.words.subarray(firstRow * width, (firstRow + count) * width) };
        const launch = { kernel, layout, workgroups, lanes, memory, timeoutMs };
        const result = await run({ object, launch, waveSize, modes, firstRow, rows, extra, outputWords });
        paces.set(kernel, (workgroups * Math.min(DISPATCH_MS, timeoutMs / 10)) / result.milliseconds);
        outputs.words.set(result.outputs, firstRow * outputWords);
        if (result.approximate?.some(Boolean))
            (approximate ??= new Uint16Array(rowCount)).set(result.approximate, firstRow);
        firstRow += workgroups * lanes;
    }
    return { outputs, approximate };
}
/** Whether the case is one small dispatch, which can be queued behind others. */
function isBrief({ rowCount, waveSize, repeat, extra }) {
    return repeat === 1 && (0,_kernel_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .partition */ .jB)(rowCount, waveSize).workgroups === 1 && extra.length <= BRIEF_EXTRA_BYTES;
}
/** Runs all of a case's rows, as often as it asks. The results are the first time's. */
async function measureCase(testCase, built, timeoutMs, run) {
    const { object, kernel } = built;
    const warnings = [...built.warnings, ...(0,_kernel_traps_js__WEBPACK_IMPORTED_MODULE_2__/* .findTraps */ ._n)(testCase, (0,_kernel_traps_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenInstructions */ .nf)(testCase.body))];
    const inputs = testCase.rows();
    const first = await runRows(testCase, built, inputs, timeoutMs, run);
    const { count, width, words } = first.outputs;
    let unstable;
    for (let time = 1; time < testCase.repeat; time++) {
        const again = (await runRows(testCase, built, inputs, timeoutMs, run)).outputs.words;
        for (let at = 0; at < words.length; at++) {
            if (again[at] !== words[at])
                (unstable ??= new Uint16Array(count))[Math.floor(at / width)] |= 1 << (at % width);
        }
    }
    return { status: 'measured', inputs, ...first, encoding: (0,_kernel_code_object_js__WEBPACK_IMPORTED_MODULE_0__/* .encodingOf */ .P$)(object, kernel), unstable, warnings };
}


/***/ }),

/***/ 624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Session)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/kernel/target.ts
var target = __webpack_require__(4524);
// EXTERNAL MODULE: ./src/measure/builder.ts + 1 modules
var builder = __webpack_require__(4125);
// EXTERNAL MODULE: ./src/measure/failure.ts
var measure_failure = __webpack_require__(3322);
// EXTERNAL MODULE: ./src/probe/body.ts + 4 modules
var probe_body = __webpack_require__(3959);
;// CONCATENATED MODULE: ./src/measure/known-answer.ts

const ROWS = 128;
const NAME = 'known-answer';
/** Integer and float arithmetic, and a trip through the LDS. */
const BODY = `
  v_mul_lo_u32 v10, v4, v5
  v_add_f32 v11, v6, v7
  v_lshlrev_b32 v8, 2, v0
  ds_write_b32 v8, v4
  ds_read_b32 v12, v8
  s_waitcnt lgkmcnt(0)
`;
function floatBits(value) {
    return new Uint32Array(Float32Array.of(value).buffer)[0];
}
function table(width, row) {
    return { count: ROWS, width, words: Uint32Array.from(Array.from({ length: ROWS }, (_, index) => row(index)).flat()) };
}
const factor = (row) => Math.imul(row + 1, 0x9e3779b9);
/** A case whose results are the same on every working GPU. */
function knownAnswerCase(target) {
    const body = target.generation < 12 ? BODY : BODY.replace('s_waitcnt lgkmcnt(0)', 's_wait_dscnt 0');
    return {
        name: NAME,
        probe: NAME,
        location: { file: NAME },
        sweep: {},
        body: (0,probe_body/* parseBody */.O)(body, { file: NAME }),
        modes: { ieee: 0, denorm32: 3, denorm16: 3, dx10_clamp: 0, round32: 0, round16: 0, fp16_overflow: 0 },
        waveSize: target.generation === 9 ? 64 : 32,
        ldsBytes: ROWS * 4,
        memory: 'fine',
        extra: new Uint8Array(),
        descriptors: [],
        rowCount: ROWS,
        rows: () => table(4, (row) => [factor(row), row + 3, floatBits(row), floatBits(0.5)]),
        outputWords: 3,
        timeoutSeconds: 10,
        repeat: 1,
    };
}
function wrongAnswers({ words }) {
    const expected = table(3, (row) => [Math.imul(factor(row), row + 3), floatBits(row + 0.5), factor(row)]);
    return expected.words.filter((word, at) => word !== words[at]).length;
}

// EXTERNAL MODULE: ./src/measure/measure-case.ts
var measure_case = __webpack_require__(8833);
;// CONCATENATED MODULE: ./src/measure/piece-abridger.ts
function sameRows({ words, width }, other) {
    const { buffer, byteOffset, length } = words;
    return (buffer === other?.words.buffer &&
        byteOffset === other.words.byteOffset &&
        length === other.words.length &&
        width === other.width);
}
/** Leaves out of each piece what one worker already has, such as a sweep's rows. */
function pieceAbridger() {
    const objects = new Map();
    let previous;
    return (piece) => {
        const { object, rows, extra, ...rest } = piece;
        const sent = {
            ...rest,
            object: objects.get(piece.waveSize) === object ? undefined : object,
            rows: sameRows(rows, previous?.rows) ? undefined : rows,
            extra: extra === previous?.extra ? undefined : extra,
        };
        objects.set(piece.waveSize, object);
        previous = piece;
        return sent;
    };
}

// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(9800);
;// CONCATENATED MODULE: ./src/measure/session.ts









const OPEN_DEADLINE_MS = 60_000;
/** The worker times each dispatch itself. This much later, it is taken to be stuck in a library. */
const GRACE_MS = 15_000;
async function openDevice(worker, request) {
    try {
        const opened = await worker.call(OPEN_DEADLINE_MS, 'openDevice', request);
        // What the libraries print as they start is no case's doing.
        worker.readLog();
        return opened;
    }
    catch (error) {
        const cause = (0,measure_failure/* withLog */.X)((0,errors/* messageOf */.bD)(error), worker.readLog());
        await worker.close();
        throw error instanceof errors/* OracleError */.lF
            ? error
            : new errors/* OracleError */.lF(`The ${request.runtime} runtime did not start: ${cause}`);
    }
}
/** An open device. Its worker is replaced whenever it is lost or a GPU has faulted under it. */
class Session {
    request;
    opened;
    worker;
    target;
    abridge = pieceAbridger();
    closed = false;
    constructor(request, opened, worker) {
        this.request = request;
        this.opened = opened;
        this.worker = worker;
        this.target = (0,target/* parseTarget */.hu)(opened.setup.device.target);
    }
    /** Takes over a worker that has loaded no library yet. */
    static async open(request, worker = new worker_process/* WorkerProcess */.q()) {
        // The lock's library loads while the worker loads AMD's.
        const [opened] = await Promise.all([
            openDevice(worker, request),
            request.runtime !== 'emulator' && Promise.all(/* import() */[__webpack_require__.e(648), __webpack_require__.e(396)]).then(__webpack_require__.bind(__webpack_require__, 4396)),
        ]);
        return new Session(request, opened, worker);
    }
    prepare(cases) {
        return (0,builder/* prepareCases */.Z)(cases, this.target, () => this.livingWorker());
    }
    /**
     * Queues all the jobs at once, so that the worker never waits for the next, and ends with the first that fails.
     * Several jobs must each be a single dispatch on a GPU. Those behind a failure never reach it.
     */
    async *measure(jobs) {
        const worker = await this.livingWorker();
        const { abridge } = this;
        const queued = jobs.map(({ testCase, built, timeoutMs }) => (0,measure_case/* measureCase */.H)(testCase, built, timeoutMs, (piece) => worker.call(timeoutMs + GRACE_MS, 'run', abridge(piece))).catch((error) => ({ error })));
        for (const [index, { testCase, built }] of jobs.entries()) {
            const result = await queued[index];
            if (!('error' in result)) {
                yield result;
                continue;
            }
            const failure = (0,measure_failure/* dispatchFailure */.p)(result.error, worker.readLog(), testCase, built.kernel);
            // A faulted GPU context is beyond use, and a stray store may have hit anything in it.
            if (this.request.runtime !== 'emulator')
                await worker.close();
            if (result.error instanceof errors/* OracleError */.lF)
                throw result.error;
            yield { status: 'failed', failure };
            return;
        }
    }
    /** Runs the known-answer kernel, and says what is wrong, if anything is. */
    async checkHealth() {
        try {
            for await (const [[testCase, prepared]] of this.prepare([knownAnswerCase(this.target)])) {
                const timeoutMs = testCase.timeoutSeconds * 1000;
                const outcome = 'status' in prepared
                    ? prepared
                    : (await this.measure([{ testCase, built: prepared, timeoutMs }]).next()).value;
                if (outcome.status !== 'measured')
                    return outcome.status === 'failed' ? outcome.failure.message : outcome.reason;
                const wrong = wrongAnswers(outcome.outputs);
                if (wrong > 0)
                    return `${wrong} of ${outcome.outputs.words.length} words are wrong`;
            }
            return undefined;
        }
        catch (error) {
            return (0,errors/* messageOf */.bD)(error).split('\n')[0];
        }
    }
    /** Also ends a call that is under way. */
    async close() {
        this.closed = true;
        await this.worker.close();
    }
    async livingWorker() {
        if (this.worker.alive)
            return this.worker;
        await this.worker.close();
        if (this.closed)
            throw new errors/* OracleError */.lF('The run was cancelled');
        this.abridge = pieceAbridger();
        this.worker = new worker_process/* WorkerProcess */.q();
        const { setup, pciAddress } = await openDevice(this.worker, this.request);
        // A GPU that drops off the bus leaves the choice to the next one, whose words must not go under this one's name.
        if (pciAddress !== this.opened.pciAddress || !(0,external_node_util_.isDeepStrictEqual)(setup, this.opened.setup)) {
            await this.worker.close();
            throw new errors/* OracleError */.lF(`${this.opened.setup.device.name} is no longer there`);
        }
        return this.worker;
    }
}


/***/ }),

/***/ 6391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ ownerLimits),
/* harmony export */   q: () => (/* binding */ deviceRequest)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2860);
/* harmony import */ var _kernel_assembler_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(963);
/* harmony import */ var _kernel_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4524);
/* harmony import */ var _runtime_device_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5276);





/** Windows crashes after more than five resets in a minute. */
const DEFAULT_MAX_HANGS = 3;
function oneOf(what, value, names) {
    if (!names.includes(value))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF(`${what} is "${value}": it must be one of ${names.join(', ')}`);
    return value;
}
function positiveVariable(name) {
    const text = (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .b)(name);
    if (text !== undefined && !(Number(text) > 0))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF(`${name} is "${text}": it must be a number above 0`);
    return text === undefined ? undefined : Number(text);
}
/** Options first, then the variables, then the defaults. The emulator is never a default. */
function deviceRequest(options) {
    const runtime = options.runtime ?? (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .b)('HW_ORACLE_RUNTIME') ?? (process.platform === 'win32' ? 'hip' : 'hsa');
    const target = options.target ?? (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .b)('HW_ORACLE_TARGET');
    return {
        runtime: oneOf(options.runtime ? 'The runtime' : 'HW_ORACLE_RUNTIME', runtime, _runtime_device_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNTIME_NAMES */ .s),
        assembler: options.assembler && oneOf('The assembler', options.assembler, _kernel_assembler_js__WEBPACK_IMPORTED_MODULE_4__/* .ASSEMBLER_NAMES */ .CT),
        device: options.device,
        target: target && (0,_kernel_target_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTarget */ .hu)(target).name,
    };
}
function ownerLimits() {
    return {
        maxTimeoutSeconds: positiveVariable('HW_ORACLE_MAX_TIMEOUT') ?? Infinity,
        maxHangs: positiveVariable('HW_ORACLE_MAX_HANGS') ?? DEFAULT_MAX_HANGS,
    };
}


/***/ }),

/***/ 3959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ parseBody)
});

// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
;// CONCATENATED MODULE: ./src/probe/body-words.ts
// The words that a body may use. Any other name would be a symbol to the assembler: ours, or a silent relocation.
function oneOf(alternatives) {
    return new RegExp(`^(?:${alternatives.trim().split(/\s+/).join('|')})$`);
}
const MNEMONIC = /^(?:(?:s|v|ds|lds|t?buffer|global|flat|scratch|image)_\w+|exp|export)$/i;
const BRANCH = /^s_(?:branch|cbranch_\w+|call_\w+|subvector_loop_\w+)$/i;
const REGISTER = oneOf(String.raw `
  (?:v|s|a|acc|ttmp)\d+(?:\.[lh])?  (?:vcc|exec|flat_scratch|xnack_mask|tba|tma)(?:_lo|_hi)?  m0  null  pc
  (?:src_)?(?:scc|vccz|execz|lds_direct|pops_exiting_wave_id|(?:shared|private)_(?:base|limit))
`);
/** Flags, and the operands of exports and interpolation. */
const KEYWORD = oneOf(String.raw `
  (?:no)?(?:glc|slc|dlc|scc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high)
  (?:no)?(?:done|compr|vm|row_en)  off  row_mirror  row_half_mirror
  (?:mrt|pos|param|dual_src_blend)\d+  mrtz  prim  p0  p10  p20  attr\d+\.[xyzw]  UC_VERSION_\w+
`);
/** A modifier's value or a function's argument, such as `WORD_1`, `HW_REG_MODE` or `2D_ARRAY`. */
const CONSTANT = /^(?:[A-Z]|[123]D)[A-Z\d_a-z]*$/;
/** Functions that take an ordinary operand, where the others take constants. */
const OPERAND_FUNCTION = oneOf('abs neg sext lit');
const INTEGER = /^(?:\d+|0x[\da-f]+|0b[01]+)$/i;
const FLOAT = /^(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|0x[\da-f]*(?:\.[\da-f]*)?p[+-]?\d+)$/i;
const PUNCTUATION = new Set(', : ( ) [ ] + - * / % | & ^ ~ ! << >>'.split(' '));

// EXTERNAL MODULE: ./src/probe/case.ts
var probe_case = __webpack_require__(3588);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/probe/mistakes.ts
var mistakes = __webpack_require__(8045);
;// CONCATENATED MODULE: ./src/probe/body-instruction.ts




const CLOSER = { '(': ')', '[': ']' };
/** Writes one instruction or `.long` again from its tokens, or throws a `Mistake`. */
function regenerateInstruction([head, ...operands], labels) {
    const isData = head.text.toLowerCase() === '.long';
    if (!isData)
        checkMnemonic(head.text);
    checkPunctuation(operands);
    if (isData)
        checkData(operands);
    const texts = operands.map(({ text, spaced }, index) => {
        const operand = /^[\w.]/.test(text) ? regenerateWord(head.text, operands, index, labels) : text;
        return spaced || index === 0 ? ` ${operand}` : operand;
    });
    return head.text.toLowerCase() + texts.join('');
}
function checkMnemonic(text) {
    if (MNEMONIC.test(text))
        return;
    checkCharacters(text);
    if (!text.startsWith('.'))
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not an instruction`);
    throw new mistakes/* Mistake */.Fp(`the directive ${(0,mistakes/* quote */.hD)(text)} is not allowed: a body holds only labels, instructions and .long`);
}
function checkCharacters(text) {
    if (/^[\w.][\w.+-]*$/.test(text) || PUNCTUATION.has(text))
        return;
    throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not allowed in a body, outside comments`);
}
function checkPunctuation(operands) {
    const open = [];
    for (const [index, { text }] of operands.entries()) {
        if (text === '(' || text === '[')
            open.push(text);
        else if (text === ')' || text === ']') {
            if (CLOSER[open.pop() ?? ''] !== text)
                throw new mistakes/* Mistake */.Fp(`this "${text}" closes nothing`);
        }
        else if (text === '/' || text === '%')
            checkDivisor(operands.slice(index + 1).map((token) => token.text));
        else if (text === '::')
            checkSecondHalf(operands, index);
        else if (!isSwizzlePattern(operands, index))
            checkCharacters(text);
        if (open.length > limits/* LIMITS */.b.bracketNesting) {
            throw new mistakes/* Mistake */.Fp(`brackets are nested more than ${limits/* LIMITS */.b.bracketNesting} deep`);
        }
    }
    if (open.length > 0)
        throw new mistakes/* Mistake */.Fp(`a "${open[0]}" is never closed`);
}
/** Dividing the lowest 64-bit number by -1 kills the assembler, so a divisor has to show that it is not -1. */
function checkDivisor(rest) {
    const [first, second] = rest;
    if (first === '-' && INTEGER.test(second ?? '') && Number(second) > 1 && Number(second) < 2 ** 53)
        return;
    if (isPositive(first === '(' ? rest.slice(1, rest.indexOf(')')) : [first ?? '']))
        return;
    throw new mistakes/* Mistake */.Fp('a divisor must be a number other than 0 and -1, or a bracketed sum or product such as (4 * 16)');
}
/** Whether positive numbers are only added, multiplied and shifted left, and cannot overflow. */
function isPositive(texts) {
    let bound = 1;
    for (const [index, text] of texts.entries()) {
        if (['+', '*', '<<'].includes(text))
            continue;
        if (!INTEGER.test(text) || Number(text) === 0)
            return false;
        bound *= texts.slice(0, index).findLast((before) => before !== '+') === '<<' ? 2 ** Number(text) : Number(text) + 1;
    }
    return bound < 2 ** 62;
}
/** Straight after the mnemonic, `::` would make a label of it. */
function checkSecondHalf(operands, index) {
    if (index === 0 || !/^v_dual_\w+$/.test(operands[index + 1]?.text ?? '')) {
        throw new mistakes/* Mistake */.Fp('"::" must stand between two v_dual_ instructions');
    }
}
/** The one string in the instruction set, as in `swizzle(BITMASK_PERM, "01pip")`. */
function isSwizzlePattern(operands, index) {
    const [mode, comma, pattern] = [-2, -1, 0].map((distance) => operands[index + distance]?.text);
    return mode === 'BITMASK_PERM' && comma === ',' && /^"[01pi]{5}"$/.test(pattern);
}
function checkData(operands) {
    const other = operands.find(({ text }) => !INTEGER.test(text) && !PUNCTUATION.has(text));
    if (other || operands.length === 0) {
        throw new mistakes/* Mistake */.Fp(`.long takes whole numbers, such as 0x7e000000${other ? `, not ${(0,mistakes/* quote */.hD)(other.text)}` : ''}`);
    }
}
function regenerateWord(mnemonic, operands, index, labels) {
    const { text } = operands[index];
    if (INTEGER.test(text) || FLOAT.test(text) || REGISTER.test(text))
        return text;
    if (text === probe_case/* EXTRA_OFFSET_SYMBOL */.W || isSyntax(operands, index))
        return text;
    const isBranch = BRANCH.test(mnemonic);
    if (!isBranch && KEYWORD.test(text))
        return text;
    if (!isBranch && CONSTANT.test(text) && takesConstant(operands, index))
        return text;
    const label = labels.use(text);
    if (label)
        return label;
    if (isBranch)
        throw new mistakes/* Mistake */.Fp(`the label ${(0,mistakes/* quote */.hD)(text)} is not defined${(0,mistakes/* suggest */.ZA)(text, labels.names)}`);
    throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not a register, a number, a modifier or a label of this body`);
}
/** A word that the next token makes part of the syntax: `offset:`, `hwreg(`, `v[`, or a VOPD pair's second half. */
function isSyntax(operands, index) {
    const { text } = operands[index];
    const next = operands[index + 1]?.text;
    if (operands[index - 1]?.text === '::')
        return true;
    if (next === '[')
        return /^(?:v|s|a|acc|ttmp)$/.test(text);
    return (next === ':' || next === '(') && /^(?!hw_oracle)[a-z]\w*$/.test(text);
}
/** After `modifier:`, and inside `modifier:[...]` or `function(...)`. */
function takesConstant(operands, index) {
    if (operands[index - 1]?.text === ':')
        return true;
    const opener = operands.findLastIndex(({ text }, at) => at < index && '([])'.includes(text));
    const before = operands[opener - 1]?.text ?? '';
    if (operands[opener]?.text === '[')
        return before === ':';
    return operands[opener]?.text === '(' && /^[a-z]/.test(before) && !OPERAND_FUNCTION.test(before);
}

;// CONCATENATED MODULE: ./src/probe/body-labels.ts



const NAME = /^(?:[a-z_]|\.[a-z_])[\w.]*$/i;
const NUMERIC = /^\d{1,9}$/;
const NUMERIC_USE = /^(\d{1,9})([bf])$/;
/** A body's own labels. A numeric label may be defined many times, so each definition gets a name of its own. */
class Labels {
    total = new Map();
    passed = new Map();
    constructor(definitions) {
        for (const name of definitions)
            this.total.set(name, (this.total.get(name) ?? 0) + 1);
    }
    get names() {
        return [...this.total.keys()];
    }
    /** Call `define` and `use` in the order of the text. */
    define(name) {
        const earlier = this.passed.get(name) ?? 0;
        this.passed.set(name, earlier + 1);
        if (NUMERIC.test(name))
            return `${probe_case/* LABEL_PREFIX */.A}${name}_${earlier}`;
        if (!NAME.test(name) || REGISTER.test(name) || name === probe_case/* EXTRA_OFFSET_SYMBOL */.W) {
            throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(name)} cannot be the name of a label`);
        }
        if (earlier > 0)
            throw new mistakes/* Mistake */.Fp(`the label ${(0,mistakes/* quote */.hD)(name)} is defined twice`);
        return probe_case/* LABEL_PREFIX */.A + name;
    }
    /** Undefined where the word is none of the body's labels. */
    use(word) {
        const numeric = NUMERIC_USE.exec(word);
        if (!numeric)
            return NAME.test(word) && this.total.has(word) ? probe_case/* LABEL_PREFIX */.A + word : undefined;
        const [, name, direction] = numeric;
        const index = (this.passed.get(name) ?? 0) - (direction === 'b' ? 1 : 0);
        if (index < 0 || index >= (this.total.get(name) ?? 0)) {
            throw new mistakes/* Mistake */.Fp(`"${word}" needs a label "${name}:" ${direction === 'b' ? 'before' : 'after'} it`);
        }
        return `${probe_case/* LABEL_PREFIX */.A}${name}_${index}`;
    }
}

;// CONCATENATED MODULE: ./src/probe/body-tokens.ts
const SKIPPED = String.raw `[^\S\n]+|(?:;|#|//)[^\n]*|/\*[^]*?\*/`;
const SIGNED_EXPONENT = String.raw `(?:0x[\da-f.]+p|(?:\d+(?:\.\d*)?|\.\d+)e)[+-]\d[\w.]*`;
const TOKEN = String.raw `${SIGNED_EXPONENT}|[\w.]+|"[01pi]{5}"|::|<<|>>|/\*[^]*|[^]`;
const SCANNER = new RegExp(`(${SKIPPED})|${TOKEN}`, 'giu');
/** Splits a body into its statements' tokens, dropping comments. Any other character becomes a token of its own. */
function tokenize(text) {
    const lines = [];
    let line = 0;
    let current;
    let spaced = false;
    for (const [match, skipped] of text.matchAll(SCANNER)) {
        if (match === '\n') {
            current = undefined;
            line++;
        }
        else if (skipped) {
            if (skipped.startsWith('/*'))
                line += skipped.split('\n').length - 1;
        }
        else {
            if (!current)
                lines.push((current = { line, tokens: [] }));
            current.tokens.push({ text: match, spaced });
        }
        spaced = Boolean(skipped);
    }
    return lines;
}

// EXTERNAL MODULE: ./src/probe/text.ts
var probe_text = __webpack_require__(7427);
;// CONCATENATED MODULE: ./src/probe/body.ts








/**
 * Parses a body by an allow-list grammar. Only the statements reach the assembler, and they are written anew from the
 * tokens, so nothing that the grammar did not see can hide in them. `location.line` is that of the text's first line.
 */
function parseBody(source, location, { trusted = false, oneLine } = {}) {
    const { file, line: firstLine = 1 } = location;
    if (Buffer.byteLength(source) > limits/* LIMITS */.b.bodyBytes) {
        throw new errors/* OracleError */.lF({ ...location, message: `the body is over the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.bodyBytes)}` });
    }
    const text = (0,probe_text/* withUnixLineEnds */.ry)(source.replace(/^\uFEFF/, '')).replace(/(?<!\n)$/, '\n');
    const lineOf = (index) => firstLine + (oneLine ? 0 : index);
    const statements = trusted ? ownLines(text, lineOf) : parseStatements(text, file, lineOf);
    return { text, file, statements, trusted };
}
function ownLines(text, lineOf) {
    const lines = text.split('\n').slice(0, -1);
    return lines.map((assembly, index) => ({ line: lineOf(index), assembly }));
}
function parseStatements(text, file, lineOf) {
    refuseControlCharacters(text, file, lineOf);
    const lines = tokenize(text).map(({ line, tokens }) => ({ line: lineOf(line), ...splitLabels(tokens) }));
    const labels = new Labels(lines.flatMap(({ names }) => names));
    const problems = new mistakes/* Problems */.Zw();
    const statements = [];
    for (const { line, names, instruction } of lines) {
        try {
            checkExtent(instruction);
            const parts = names.map((name) => `${labels.define(name)}:`);
            if (instruction.length > 0)
                parts.push(regenerateInstruction(instruction, labels));
            // A statement has one label at most.
            const last = parts.splice(instruction.length > 0 ? -2 : -1).join(' ');
            for (const assembly of [...parts, last])
                statements.push({ line, assembly });
        }
        catch (error) {
            problems.record(error, () => ({ file, line }));
        }
    }
    problems.throwIfAny();
    return statements;
}
function refuseControlCharacters(text, file, lineOf) {
    const found = /[^\P{Cc}\n\t]/u.exec(text);
    if (!found)
        return;
    const line = lineOf(text.slice(0, found.index).split('\n').length - 1);
    const code = found[0].charCodeAt(0).toString(16).padStart(4, '0').toUpperCase();
    throw new errors/* OracleError */.lF({ file, line, message: `the control character U+${code} is not allowed in a body` });
}
function splitLabels(tokens) {
    const names = [];
    while (tokens[2 * names.length + 1]?.text === ':')
        names.push(tokens[2 * names.length].text);
    return { names, instruction: tokens.slice(2 * names.length) };
}
function checkExtent(tokens) {
    if (tokens.at(-1)?.text.startsWith('/*'))
        throw new mistakes/* Mistake */.Fp('this /* comment is never closed');
    const length = tokens.reduce((sum, { text, spaced }) => sum + text.length + Number(spaced), 0);
    if (length > limits/* LIMITS */.b.statementLength) {
        throw new mistakes/* Mistake */.Fp(`this statement is over the limit of ${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.statementLength)} characters`);
    }
}


/***/ }),

/***/ 3588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LABEL_PREFIX),
/* harmony export */   W: () => (/* binding */ EXTRA_OFFSET_SYMBOL)
/* harmony export */ });
/** Stands before each of a body's own label names in a statement, so that many bodies can share a code object. */
const LABEL_PREFIX = '@@';
/** The assembler symbol for the distance from `s[4:5]` to the extra bytes. */
const EXTRA_OFFSET_SYMBOL = 'extra_offset';


/***/ }),

/***/ 6744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ selectCases),
/* harmony export */   k: () => (/* binding */ runsOn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8045);



function selectCases(cases, { only = [], shard }) {
    const unmatched = only.filter((pattern) => !cases.some((testCase) => isNamed(testCase, pattern)));
    if (unmatched.length > 0) {
        const ids = [...new Set(cases.map(({ probe }) => probe))];
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(unmatched.map((pattern) => ({ message: `no probe or case matches ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(pattern)}${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .ZA)(pattern, ids)}` })));
    }
    const named = only.length === 0 ? cases : cases.filter((testCase) => only.some((pattern) => isNamed(testCase, pattern)));
    if (!shard)
        return named;
    const { index, count } = shard;
    if (!Number.isInteger(index) || !Number.isInteger(count) || index < 1 || index > count) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(`there is no shard ${index}/${count}: shards count from 1, as in 1/2 and 2/2`);
    }
    return named.filter(({ name }) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(name).digest().readUInt32BE() % count === index - 1);
}
function runsOn({ targets }, target) {
    const [name] = target.toLowerCase().split(':');
    return targets?.some((pattern) => matches(pattern, name)) ?? true;
}
function isNamed({ probe, name }, pattern) {
    return matches(pattern, probe) || matches(pattern, name);
}
function matches(pattern, text) {
    const [first, ...rest] = pattern.split('*');
    const last = rest.pop();
    if (last === undefined)
        return text === first;
    let at = first.length;
    for (const part of rest) {
        const found = text.indexOf(part, at);
        if (found < 0)
            return false;
        at = found + part.length;
    }
    return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}


/***/ }),

/***/ 7427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   hQ: () => (/* binding */ refuseUtf16),
/* harmony export */   ry: () => (/* binding */ withUnixLineEnds)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

const decoder = new TextDecoder();
/** Windows PowerShell's `>` writes UTF-16, which read as UTF-8 would give only a puzzling error. */
function refuseUtf16(bytes, file) {
    const [first, second] = bytes;
    const marked = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
    if (marked || (bytes.length > 1 && (first === 0) !== (second === 0))) {
        const message = 'this file is UTF-16: save it as UTF-8 (in PowerShell, use "| Out-File -Encoding utf8" for ">")';
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file, message });
    }
}
function withUnixLineEnds(text) {
    return text.replace(/\r\n?/g, '\n');
}
/** UTF-8 text with no BOM and with LF line ends. */
function decodeText(bytes, file) {
    refuseUtf16(bytes, file);
    return withUnixLineEnds(decoder.decode(bytes));
}


/***/ })

};
