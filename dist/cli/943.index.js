export const id = 943;
export const ids = [943,332];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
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
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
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
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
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
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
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
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ fileError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

/** Names the user's path rather than a temporary one, and drops the name of the system call. */
function fileError(file, verb, error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF)
        return error;
    const cause = /^E[A-Z]+: ([^,]+)/.exec((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[1] ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file, message: `cannot ${verb}: ${cause}` });
}


/***/ }),

/***/ 6118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    items.forEach((item, i) => {
        const key = keyOf(item, i);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    });
    return [...groups.values()];
}


/***/ }),

/***/ 9958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkCases: () => (/* binding */ checkCases)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/group-by.ts
var group_by = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/kernel/code-object.ts + 1 modules
var code_object = __webpack_require__(8563);
// EXTERNAL MODULE: ./src/kernel/descriptor.ts
var descriptor = __webpack_require__(9300);
// EXTERNAL MODULE: ./src/kernel/register-bounds.ts
var register_bounds = __webpack_require__(3360);
// EXTERNAL MODULE: ./src/kernel/target.ts
var target = __webpack_require__(4524);
// EXTERNAL MODULE: ./src/kernel/traps.ts + 1 modules
var traps = __webpack_require__(256);
// EXTERNAL MODULE: ./src/measure/builder.ts + 1 modules
var builder = __webpack_require__(4125);
// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(9800);
// EXTERNAL MODULE: ./src/probe/modes.ts
var modes = __webpack_require__(9638);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/file-errors.ts
var file_errors = __webpack_require__(495);
// EXTERNAL MODULE: ./src/report/write-file.ts
var write_file = __webpack_require__(1332);
;// CONCATENATED MODULE: ./src/jobs/check-folder.ts





function disassembly({ name, waveSize }, target, object, listing) {
    const code = Buffer.from((0,code_object/* textOf */.b6)(object));
    const lines = listing.map(({ text, offset, location }, index) => {
        const end = listing[index + 1]?.offset ?? object.kernels[0].marks.at(-1);
        const words = Buffer.from(code.subarray(offset, end)).swap32().toString('hex').match(/.{8}/g) ?? [];
        const assembly = text ?? `.long ${words.map((word) => `0x${word}`).join(', ')}`;
        return `${assembly.padEnd(72)} ; ${words.join(' ')}${location.line ? `, line ${location.line}` : ''}`;
    });
    return [`; ${name}, for ${target} in wave${waveSize}`, ...lines, ''].join('\n');
}
function openCheckFolder(folder) {
    const attempt = (write) => {
        try {
            write();
        }
        catch (error) {
            throw (0,file_errors/* fileError */.z)(folder, 'write', error);
        }
    };
    attempt(() => (0,external_node_fs_.mkdirSync)(folder, { recursive: true }));
    return {
        add: (testCase, target, object, listing) => attempt(() => {
            (0,external_node_fs_.mkdirSync)(external_node_path_default().join(folder, target), { recursive: true });
            (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, target, `${testCase.name}.hsaco`), object.bytes);
            (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, target, `${testCase.name}.s`), disassembly(testCase, target, object, listing));
        }),
        finish: (summary) => (0,write_file.writeWhole)(external_node_path_default().join(folder, 'check.json'), [Buffer.from(`${JSON.stringify(summary, null, 2)}\n`)]),
    };
}

;// CONCATENATED MODULE: ./src/jobs/check-cases.ts











const DEADLINE_MS = 60_000;
function unassembled({ name }, target, outcome) {
    if (outcome.status === 'skipped')
        return { name, target, status: 'skipped', problem: { message: outcome.reason } };
    const { file, line, message } = outcome.failure;
    return { name, target, status: 'failed', problem: { file, line, message } };
}
function noteRawWords(readings, target, listing) {
    const raw = listing.filter((instruction) => instruction.raw);
    for (const instructions of (0,group_by/* groupBy */.$)(raw, ({ location }) => location.line)) {
        const key = JSON.stringify(instructions[0].location);
        const reading = readings.get(key) ?? { place: instructions[0].location, texts: new Map() };
        reading.texts.set(target, instructions.map(({ text }) => text ?? 'nothing that LLVM knows').join('; '));
        readings.set(key, reading);
    }
}
/** Disassemblers differ in how they spell masks and modifiers, so only the operation and its vectors are compared. */
function ambiguousRawWords(readings) {
    const essence = (text) => JSON.stringify([text.match(/(^|; )\w+/g), (0,register_bounds/* registersIn */.cc)(text).filter(({ kind }) => kind === 'v')]);
    return [...readings.values()]
        .filter(({ texts }) => new Set([...texts.values()].map(essence)).size > 1)
        .map(({ place, texts }) => ({
        ...place,
        message: `this .long decodes differently: ${[...texts].map(([target, text]) => `on ${target} as ${text}`).join(', ')}`,
    }));
}
function inspect({ testCase, built, listing }, target, { summary, readings, folder }) {
    const checked = { name: testCase.name, target: target.name };
    const object = (0,code_object/* withModes */.xr)({ ...built.object, kernels: [built.kernel] }, target, testCase.modes);
    const wrong = (0,modes/* modesOf */.Uw)(target.name).find((mode) => (0,descriptor/* readMode */.Em)((0,code_object/* descriptorOf */.nb)(object, built.kernel), mode) !== testCase.modes[mode]);
    if (wrong)
        return {
            ...checked,
            status: 'failed',
            problem: { ...testCase.location, message: `the kernel lacks its ${wrong} mode` },
        };
    summary.warnings.push(...built.warnings, ...(0,traps/* findTraps */._n)(testCase, listing));
    noteRawWords(readings, target.name, listing);
    folder?.add(testCase, target.name, object, listing);
    return { ...checked, status: 'assembled' };
}
async function listAll(worker, pairs) {
    const listings = new Map();
    const bodies = new Map(pairs.map(([{ body }, built]) => [built, body]));
    for (const group of (0,group_by/* groupBy */.$)([...bodies], ([{ object }]) => object)) {
        const kernels = group.map(([{ kernel }, body]) => ({ body, kernel }));
        const listed = await worker.call(DEADLINE_MS, 'disassemble', group[0][0].object, kernels);
        group.forEach(([built], index) => listings.set(built, listed[index]));
    }
    return listings;
}
async function checkTarget(cases, target, options, findings) {
    let worker = new worker_process/* WorkerProcess */.q();
    const open = () => worker.call(DEADLINE_MS, 'useAssembler', target.name, options.assembler);
    const supply = async () => {
        if (worker.alive)
            return worker;
        await worker.close();
        worker = new worker_process/* WorkerProcess */.q();
        await open();
        return worker;
    };
    try {
        findings.summary.targets.push({ target: target.name, assembler: await open() });
        // A code object that is kept holds its own case's kernel alone.
        for await (const batch of (0,builder/* prepareCases */.Z)(cases, target, supply, { separately: findings.folder !== undefined })) {
            const listings = await listAll(await supply(), batch.filter((pair) => !('status' in pair[1])));
            for (const [testCase, built] of batch) {
                const checked = 'status' in built
                    ? unassembled(testCase, target.name, built)
                    : inspect({ testCase, built, listing: listings.get(built) ?? [] }, target, findings);
                findings.summary.cases.push(checked);
            }
        }
    }
    finally {
        await worker.close();
    }
}
/** Assembles every case for each target, and looks for traps. No GPU is touched. */
async function checkCases(cases, options) {
    const targets = [...new Set(options.targets.map((text) => (0,target/* parseTarget */.hu)(text).name))].map(target/* parseTarget */.hu);
    if (targets.length === 0)
        throw new errors/* OracleError */.lF('Name at least one target to check for, such as gfx1030');
    const summary = { hardware_executed: false, targets: [], cases: [], warnings: [] };
    const findings = {
        summary,
        readings: new Map(),
        folder: options.out === undefined ? undefined : openCheckFolder(options.out),
    };
    for (const target of targets)
        await checkTarget(cases, target, options, findings);
    const warnings = [...summary.warnings, ...ambiguousRawWords(findings.readings)];
    summary.warnings = [...new Map(warnings.map((warning) => [(0,errors/* formatProblem */.Vw)(warning), warning])).values()];
    await findings.folder?.finish(summary);
    return summary;
}


/***/ }),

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

/***/ 1332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ writeChunks),
/* harmony export */   writeWhole: () => (/* binding */ writeWhole)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(495);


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


/***/ })

};
