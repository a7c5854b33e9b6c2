export const id = 352;
export const ids = [352,332];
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

/***/ 8045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fp: () => (/* binding */ Mistake),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   Zw: () => (/* binding */ Problems),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2913);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);



/** Past this many, more messages only bury the first. */
const MOST_PROBLEMS = 100;
/** Failed steps that add no new message still take time. */
const MOST_FAILURES = 2000;
/** Thrown by code that knows what is wrong with the input but not where it stands. */
class Mistake extends Error {
}
/** Gathers what is wrong with an input, so that the user hears of all of it at once. */
class Problems {
    found = new Map();
    failures = 0;
    stopped = false;
    add(location, message) {
        const problem = { ...location, message };
        this.found.set(JSON.stringify([problem.file, problem.line, message]), problem);
        if (this.found.size >= MOST_PROBLEMS)
            this.stop();
    }
    /** Records a caught `Mistake` or `OracleError`; `locate` places those that have no place of their own. */
    record(error, locate) {
        if (this.stopped)
            throw error;
        if (error instanceof Mistake)
            this.add(locate(), error.message);
        else if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF))
            throw error;
        else
            for (const { message, ...place } of error.problems)
                this.add(place.file ? place : locate(), message);
        if (++this.failures >= MOST_FAILURES)
            this.stop();
    }
    throwIfAny() {
        if (this.found.size > 0)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(this.sorted());
    }
    stop() {
        this.stopped = true;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF([...this.sorted(), { message: `stopped after ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(this.found.size, 'error')}` }]);
    }
    sorted() {
        const problems = [...this.found.values()];
        const files = [...new Set(problems.map(({ file }) => file))];
        return problems.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0));
    }
}
/** The user's text for a message: on one line, and short. */
function quote(text) {
    return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
/** The known name that a mistyped one was probably meant to be. */
function nearest(name, known) {
    if (known.length === 0)
        return undefined;
    const typed = name.slice(0, 200).toLowerCase();
    const candidate = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, known);
    if ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, candidate.toLowerCase()) <= Math.max(1, typed.length / 2))
        return candidate;
    return known.find((other) => other.length > 2 && (typed.startsWith(other) || other.startsWith(typed)));
}
/** Ends a message about an unknown name with the nearest known one, or else with the first few of them. */
function suggest(name, known) {
    if (known.length === 0)
        return '';
    const meant = nearest(name, known);
    if (meant)
        return `: did you mean "${meant}"?`;
    return `: choose from ${known.slice(0, 24).join(', ')}${known.length > 24 ? ', ...' : ''}`;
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
