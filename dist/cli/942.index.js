export const id = 942;
export const ids = [942];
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

/***/ 5611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ untilInterrupted)
/* harmony export */ });
/** Runs a job that Ctrl-C, or a runner's cancellation, asks to wind up. */
async function untilInterrupted(job) {
    const controller = new AbortController();
    const abort = () => controller.abort();
    const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
    for (const signal of signals)
        process.on(signal, abort);
    try {
        return await job(controller.signal);
    }
    finally {
        for (const signal of signals)
            process.off(signal, abort);
    }
}


/***/ }),

/***/ 5717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  probeFiles: () => (/* binding */ probeFiles)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/measure/measure-cases.ts + 1 modules
var measure_cases = __webpack_require__(5430);
// EXTERNAL MODULE: ./src/measure/settings.ts
var settings = __webpack_require__(6391);
// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/probe/modes.ts
var probe_modes = __webpack_require__(9638);
;// CONCATENATED MODULE: ./src/jobs/probe-case.ts







const NAME = 'probe';
function checkSettings({ modes, wave, lds, memory, extra, outputs, timeout }, rows) {
    const between = (name, value, least, most) => !(Number.isInteger(value) && value >= least && value <= most) &&
        `${name} must be a whole number from ${least} to ${most}`;
    const mistakes = [
        ...probe_modes/* MODE_NAMES */.Jc.map((name) => between(`the mode ${name}`, modes?.[name], 0, probe_modes/* MODE_MAXIMUM */.vu[name])),
        between('lds', lds, 0, limits/* LIMITS */.b.ldsBytes),
        between('outputs', outputs, 1, columns/* MAX_OUTPUT_WORDS */.Jg),
        ![32, 64].includes(wave) && 'wave must be 32 or 64',
        !['fine', 'coarse'].includes(memory) && 'memory must be fine or coarse',
        !(timeout > 0 && timeout <= limits/* LIMITS */.b.timeoutSeconds) &&
            `timeout must be above 0 and at most ${limits/* LIMITS */.b.timeoutSeconds}`,
        !(extra instanceof Uint8Array) && 'extra must be a Uint8Array',
        extra.length > limits/* LIMITS */.b.extraBytes && `the extra bytes are over the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.extraBytes)}`,
        rows.count > limits/* LIMITS */.b.rowsPerCase && `the rows are over the limit of ${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.rowsPerCase)}`,
    ].filter((mistake) => mistake !== false);
    if (mistakes.length > 0)
        throw new errors/* OracleError */.lF(mistakes.map((message) => ({ message })));
}
/** The case for a body that is in no manifest. */
function singleCase(body, rows, settings) {
    const { modes, wave = 32, lds = 4096, memory = 'fine', extra = new Uint8Array(), outputs = columns/* MAX_OUTPUT_WORDS */.Jg, timeout = 10, } = settings;
    checkSettings({ modes, wave, lds, memory, extra, outputs, timeout }, rows);
    return {
        name: NAME,
        probe: NAME,
        location: { file: body.file },
        sweep: {},
        body,
        modes: Object.fromEntries(probe_modes/* MODE_NAMES */.Jc.map((name) => [name, modes[name]])),
        waveSize: wave,
        ldsBytes: lds,
        memory,
        // A copy, since the worker is not sent again an array that it has seen, and the caller may change this one.
        extra: new Uint8Array(extra),
        descriptors: [],
        rowCount: rows.count,
        rows: () => rows,
        outputWords: outputs,
        timeoutSeconds: timeout,
        repeat: 1,
    };
}
function probeCase(testCase, options, lend) {
    const [request, limits] = [(0,settings/* deviceRequest */.q)(options), (0,settings/* ownerLimits */.U)()];
    const { signal, onNote } = options;
    return lend(request, async (session) => {
        const outcomes = [];
        for (const note of session.opened.notes)
            onNote?.(note);
        await (0,measure_cases/* measureCases */.S)(session, [testCase], {
            limits,
            signal,
            onNote,
            onOutcome: (_, outcome) => void outcomes.push(outcome),
        });
        return { setup: session.opened.setup, outcome: outcomes[0] };
    });
}

// EXTERNAL MODULE: ./src/jobs/sessions.ts
var sessions = __webpack_require__(5807);
// EXTERNAL MODULE: ./src/kernel/layout.ts
var layout = __webpack_require__(923);
// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(9800);
// EXTERNAL MODULE: ./src/probe/body.ts + 4 modules
var probe_body = __webpack_require__(3959);
// EXTERNAL MODULE: ./src/probe/read-file.ts
var read_file = __webpack_require__(1891);
// EXTERNAL MODULE: ./src/probe/rows-file.ts
var rows_file = __webpack_require__(420);
// EXTERNAL MODULE: ./src/probe/text.ts
var probe_text = __webpack_require__(7427);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/report/write-report.ts + 1 modules
var write_report = __webpack_require__(9876);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(5611);
// EXTERNAL MODULE: ./src/cli/output.ts + 2 modules
var output = __webpack_require__(9332);
;// CONCATENATED MODULE: ./src/cli/probe-files.ts















const ROWS_PER_CHUNK = 8192;
function requiredModes({ ieee, denorm32, denorm16, dx10Clamp, round32, round16, fp16Overflow }) {
    const modes = { ieee, denorm32, denorm16, dx10_clamp: dx10Clamp, round32, round16, fp16_overflow: fp16Overflow };
    const missing = probe_modes/* MODE_NAMES */.Jc.filter((name) => modes[name] === undefined).map((name) => `--${name.replace('_', '-')}`);
    if (missing.length > 0)
        throw new errors/* OracleError */.lF(`All seven float modes are required, and these are missing: ${missing.join(', ')}`);
    return modes;
}
function readCase(bodyFile, rowsFile, flags) {
    const modes = requiredModes(flags);
    const body = (0,probe_body/* parseBody */.O)((0,probe_text/* decodeText */.g7)((0,read_file/* readFileWithin */.o)(bodyFile, limits/* LIMITS */.b.bodyBytes), bodyFile), { file: bodyFile }, { trusted: flags.trustBody });
    return singleCase(body, (0,rows_file/* parseRowsFile */.n)((0,read_file/* readFileWithin */.o)(rowsFile, limits/* LIMITS */.b.rowsFileBytes), rowsFile), {
        modes,
        wave: flags.wave64 ? 64 : 32,
        lds: flags.lds,
        memory: flags.coarse ? 'coarse' : 'fine',
        extra: flags.extra === undefined ? undefined : (0,read_file/* readFileWithin */.o)(flags.extra, limits/* LIMITS */.b.extraBytes),
        outputs: flags.outs,
        timeout: flags.timeout,
    });
}
function printValidation({ rowCount, waveSize, modes, ldsBytes, memory, extra }, json = false) {
    const { paddedRows, workgroups } = (0,layout/* partition */.jB)(rowCount, waveSize);
    if (!json)
        return (0,output/* print */.yy)(`Valid, and not executed: rows ${rowCount}, padded rows ${paddedRows}, dispatches ${workgroups}, wave${waveSize}`);
    const summary = {
        validation_only: true,
        rows: rowCount,
        padded_rows: paddedRows,
        dispatches: workgroups,
        wave_size: waveSize,
        floating_point_modes: modes,
        lds_bytes: ldsBytes,
        memory,
        extra_bytes: extra.length,
    };
    (0,output/* print */.yy)(JSON.stringify(summary, null, 2));
}
function* hexLines({ words, width }) {
    for (let first = 0; first < words.length; first += ROWS_PER_CHUNK * width) {
        const part = words.slice(first, first + ROWS_PER_CHUNK * width);
        const digits = Buffer.from(Buffer.from(part.buffer).swap32().toString('hex'));
        const text = Buffer.alloc(part.length * 9, ' ');
        for (let at = 0; at < digits.length; at++)
            text[at + (at >> 3)] = digits[at];
        for (let end = width * 9; end <= text.length; end += width * 9)
            text[end - 1] = 0x0a;
        yield text;
    }
}
function tellCaveats({ kind, device }, { warnings, approximate }) {
    warnings.forEach(output/* warn */.R8);
    if (kind !== 'hardware')
        (0,output/* tell */.qz)(`Not hardware: these words are from the ${kind === 'emulator' ? 'emulator' : 'stand-in GPU'} (${device.target}).`);
    if (approximate)
        (0,output/* tell */.qz)('Some of them are only approximate. --json marks which.');
    if (device.targetOverride)
        (0,output/* tell */.qz)(`The target is overridden: ${device.targetOverride}.`);
}
async function printOutcome(testCase, { setup, outcome }, json = false) {
    if (outcome.status === 'skipped')
        throw new errors/* OracleError */.lF(`Nothing was measured: ${outcome.reason}`);
    if (outcome.status === 'failed') {
        (0,output/* tell */.qz)((0,errors/* formatProblem */.Vw)(outcome.failure));
        process.exitCode = outcome.failure.kind === 'assembly' ? output/* EXIT */.dc.broken : output/* EXIT */.dc.differences;
        return;
    }
    tellCaveats(setup, outcome);
    await (0,output/* printChunks */.kc)(json ? (0,write_report/* reportChunks */.v)((0,report/* createReport */.LU)(testCase, outcome, setup)) : hexLines(outcome.outputs));
}
async function probeFiles(bodyFile, rowsFile, flags) {
    if (flags.validateOnly)
        return printValidation(readCase(bodyFile, rowsFile, flags), flags.json);
    await (0,worker_process.withWorker)(async (worker) => {
        const testCase = readCase(bodyFile, rowsFile, flags);
        // A report names its device even when it has no rows.
        if (testCase.rowCount === 0 && !flags.json)
            return (0,output/* warn */.R8)({ file: rowsFile, message: 'there are no rows' });
        const result = await (0,interruption/* untilInterrupted */.t)((signal) => probeCase(testCase, { ...flags, signal, onNote: output/* tell */.qz }, (0,sessions/* ownSession */.x)(worker)));
        await printOutcome(testCase, result, flags.json);
    });
}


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

/***/ 5807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ ownSession)
/* harmony export */ });
/* unused harmony export keptSession */
/* harmony import */ var _measure_session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(624);
/* harmony import */ var _measure_worker_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3268);


/** A session for one job. A worker that was started early hides its start-up behind the reading of the input. */
function ownSession(worker) {
    return async (request, use) => {
        const session = await _measure_session_js__WEBPACK_IMPORTED_MODULE_0__/* .Session */ .N.open(request, worker);
        try {
            return await use(session);
        }
        finally {
            await session.close();
        }
    };
}
/** One session for many jobs, taken in turn, for as long as the options and the variables stay the same. */
function keptSession() {
    let kept;
    let queue = Promise.resolve();
    return (request, use) => {
        const environment = workerEnvironment();
        const key = JSON.stringify([request, environment]);
        const turn = async () => {
            if (kept?.key !== key || kept.session.closed) {
                await kept?.session.close();
                kept = { key, session: await Session.open(request) };
            }
            return use(kept.session);
        };
        return (queue = queue.then(turn, turn));
    };
}


/***/ }),

/***/ 5430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ measureCases)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/measure/measure-case.ts
var measure_case = __webpack_require__(8833);
;// CONCATENATED MODULE: ./src/measure/scheduler.ts

/** Windows resets a GPU that is busy for 2 s, which the runtime then reports as a fault. */
const WATCHDOG_MS = 1900;
const MOST_QUEUED = 128;
function isHang({ kind, message }, elapsedMs) {
    if (kind === 'timeout')
        return true;
    return kind === 'fault' && (/GPU Hang/i.test(message) || (process.platform === 'win32' && elapsedMs > WATCHDOG_MS));
}
/** Decides what runs next: which cases are queued together, and what may still run after a failure. */
class Scheduler {
    session;
    limits;
    hung = new Map();
    onGpu;
    stopped;
    constructor(session, limits) {
        this.session = session;
        this.limits = limits;
        this.onGpu = session.opened.setup.kind !== 'emulator';
    }
    /** In the cases' order, until the run is stopped. */
    async *outcomes(cases) {
        for await (const batch of this.session.prepare(cases)) {
            for (let next = 0; next < batch.length;) {
                const jobs = this.leadingJobs(batch.slice(next, next + MOST_QUEUED));
                for await (const outcome of jobs.length > 0 ? this.measure(jobs) : [this.notRun(batch[next])]) {
                    next++;
                    yield outcome;
                }
                if (this.stopped)
                    return;
            }
        }
    }
    /** The first case if it is to run, with those that can be queued behind it. */
    leadingJobs(candidates) {
        const jobs = [];
        for (const [testCase, built] of candidates) {
            if ('status' in built || this.hung.has(testCase.probe))
                break;
            const queueable = this.onGpu && (0,measure_case/* isBrief */.X)(testCase);
            const timeoutMs = Math.min(testCase.timeoutSeconds, this.limits.maxTimeoutSeconds) * 1000;
            if (queueable || jobs.length === 0)
                jobs.push({ testCase, built, timeoutMs });
            if (!queueable)
                break;
        }
        return jobs;
    }
    notRun([{ probe }, prepared]) {
        return 'status' in prepared ? prepared : { status: 'skipped', reason: `${this.hung.get(probe)} hung` };
    }
    async *measure(jobs) {
        let [index, start] = [0, performance.now()];
        for await (const outcome of this.session.measure(jobs)) {
            const { testCase } = jobs[index++];
            if (outcome.status === 'failed') {
                if (isHang(outcome.failure, performance.now() - start))
                    this.hung.set(testCase.probe, testCase.name);
                if (this.onGpu)
                    this.stopped = await this.reasonToStop(testCase);
            }
            start = performance.now();
            yield outcome;
        }
    }
    async reasonToStop({ name }) {
        if (this.hung.size >= this.limits.maxHangs)
            return `the GPU hung as often as this machine allows in a run (${this.hung.size})`;
        const trouble = await this.session.checkHealth();
        return trouble && `after ${name} the GPU failed its known-answer check: ${trouble}`;
    }
}

;// CONCATENATED MODULE: ./src/measure/measure-cases.ts



async function lock({ opened }, { onNote, signal }) {
    if (opened.pciAddress === undefined)
        return undefined;
    const { lockGpu } = await Promise.all(/* import() */[__webpack_require__.e(648), __webpack_require__.e(396)]).then(__webpack_require__.bind(__webpack_require__, 4396));
    return lockGpu(opened.pciAddress, () => onNote?.(`Waiting for another job to finish with ${opened.setup.device.name}.`), signal);
}
/**
 * Gives every case an outcome. A case's fault costs only that case. Where the run cannot go on, the rest are skipped,
 * and this returns the reason.
 */
async function measureCases(session, cases, options) {
    const { signal } = options;
    const cancel = () => void session.close();
    const scheduler = new Scheduler(session, options.limits);
    const stream = scheduler.outcomes(cases);
    let done = 0;
    let unlock;
    // Once there are results to keep, a broken set-up stops the run instead of failing it.
    const next = () => stream.next().then(({ value }) => value, (error) => {
        if (done === 0)
            throw error;
        scheduler.stopped = (0,errors/* messageOf */.bD)(error);
        return undefined;
    });
    signal?.addEventListener('abort', cancel);
    try {
        signal?.throwIfAborted();
        unlock = await lock(session, options);
        for (let outcome = await next(); outcome && !signal?.aborted;) {
            const testCase = cases[done++];
            const following = next();
            // One turn of the loop lets the next request leave, so that the worker is busy while this outcome is written.
            await (0,promises_.setImmediate)();
            await options.onOutcome(testCase, outcome);
            outcome = await following;
        }
    }
    catch (error) {
        await session.close();
        if (!signal?.aborted)
            throw error;
    }
    finally {
        signal?.removeEventListener('abort', cancel);
        await unlock?.();
    }
    const stopped = signal?.aborted && done < cases.length ? 'the run was cancelled' : scheduler.stopped;
    for (const testCase of cases.slice(done))
        await options.onOutcome(testCase, { status: 'skipped', reason: stopped });
    return stopped;
}


/***/ }),

/***/ 216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ FAILURE_KINDS),
/* harmony export */   I: () => (/* binding */ kindOf)
/* harmony export */ });
/** The stand-in driver's reserved name is never hardware, whatever else is claimed. */
function kindOf({ runtime, kind, device }) {
    if (runtime === 'emulator')
        return 'emulator';
    return device.name.includes('Stand-in GPU') ? 'stand-in' : kind;
}
const FAILURE_KINDS = ['assembly', 'fault', 'timeout', 'unsupported'];


/***/ }),

/***/ 1891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ readFileWithin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(495);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2776);




/** A file that the user named, wherever it lies. Its size is checked first. */
function readFileWithin(file, maxBytes) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size <= maxBytes)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    }
    catch (error) {
        throw (0,_common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .z)(file, 'read', error);
    }
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF({ file, message: `this file is over the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z)(maxBytes)}` });
}


/***/ }),

/***/ 139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ setupFields),
/* harmony export */   E8: () => (/* binding */ reportFields),
/* harmony export */   MA: () => (/* binding */ openObject),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   oX: () => (/* binding */ indexText),
/* harmony export */   qc: () => (/* binding */ CLOSING)
/* harmony export */ });
/* harmony import */ var _measure_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(216);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8850);


function setupFields(setup) {
    const { device, assembler } = setup;
    return {
        runtime: setup.runtime,
        hardware_executed: (0,_measure_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(setup) === 'hardware',
        device: {
            name: device.name,
            chip_id: device.chipId,
            runtime_version: device.runtimeVersion,
            driver_version: device.driverVersion,
            target_override: device.targetOverride,
        },
        assembler: { name: assembler.name, version: assembler.version },
    };
}
/** All of a report's fields but its rows. */
function reportFields(report) {
    const { definition, setup } = report;
    return {
        schema_version: _report_js__WEBPACK_IMPORTED_MODULE_0__/* .SCHEMA_VERSION */ .f$,
        case: report.name,
        probe: report.probe,
        description: report.description,
        assembly_target: report.target,
        ...(setup && setupFields(setup)),
        fidelity: setup?.runtime === 'emulator' ? (report.approximate ? 'approximate' : 'exact') : undefined,
        wave_size: definition.waveSize,
        floating_point_modes: definition.modes,
        lds_bytes: definition.ldsBytes,
        memory: definition.memory,
        body: definition.body,
        encoding: report.encoding,
        extra_bytes: definition.extraBytes,
        extra_sha256: definition.extraSha256,
        descriptors: definition.descriptors.map(({ register, offset, stride, records, format, oobSelect, dstSel }) => {
            return { register, offset, stride, records, format, oob_select: oobSelect, dst_sel: dstSel };
        }),
        sweep: definition.sweep,
        repeat: definition.repeat,
        input_columns: report.inputColumns?.map(({ name, type }) => ({ name, type })),
        output_columns: report.outputColumns?.map(({ name, type }) => ({ name, type })),
        output_registers: report.outputRegisters.map((register) => `v${register}`),
    };
}
function indexText({ setup, commit, time, shard, only, stopped, cases }) {
    const fields = { schema_version: _report_js__WEBPACK_IMPORTED_MODULE_0__/* .SCHEMA_VERSION */ .f$, assembly_target: setup.device.target, ...setupFields(setup) };
    const opening = openObject({ ...fields, commit, time, shard, only, stopped }, 'cases');
    return opening + cases.map((entry) => `\n    ${JSON.stringify(entryFields(entry))}`).join(',') + CLOSING;
}
function entryFields({ name, probe, status, ...rest }) {
    return { name, probe, status, ...rest };
}
/** The same value, spelt so that printing it gives no command to a terminal or to a runner that reads the log. */
function inertJson(json) {
    return json.replace(/#(?=#\[)|[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
/** An object with a field a line, up to the `[` of its last field. */
function openObject(fields, listName) {
    const lines = Object.entries(fields)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
    return `{\n${inertJson(lines.join(''))}  "${listName}": [`;
}
const CLOSING = '\n  ]\n}\n';


/***/ }),

/***/ 8850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ createReport),
/* harmony export */   f$: () => (/* binding */ SCHEMA_VERSION),
/* harmony export */   pO: () => (/* binding */ BASE_INPUT_WORDS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49);
/* harmony import */ var _probe_modes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9638);



/** Of both a report and a run's index. */
const SCHEMA_VERSION = 1;
/** A row's `input` always has this many words; any more are its `more_input`. */
const BASE_INPUT_WORDS = 4;
function createReport(testCase, measured, setup) {
    const { target } = setup.device;
    return {
        name: testCase.name,
        probe: testCase.probe,
        description: testCase.description,
        target,
        setup,
        definition: {
            body: testCase.body.text,
            modes: Object.fromEntries((0,_probe_modes_js__WEBPACK_IMPORTED_MODULE_2__/* .modesOf */ .Uw)(target).map((name) => [name, testCase.modes[name]])),
            waveSize: testCase.waveSize,
            ldsBytes: testCase.ldsBytes,
            memory: testCase.memory,
            extraBytes: testCase.extra.length,
            extraSha256: sha256(testCase.extra),
            descriptors: testCase.descriptors,
            sweep: testCase.sweep,
            repeat: testCase.repeat,
        },
        encoding: measured.encoding,
        inputColumns: testCase.inputColumns,
        outputColumns: testCase.outputColumns,
        outputRegisters: Array.from({ length: measured.outputs.width }, (_, word) => (0,_probe_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .outputRegister */ .FC)(word)),
        inputs: measured.inputs,
        outputs: measured.outputs,
        approximate: measured.approximate,
        unstable: measured.unstable,
    };
}
function sha256(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex');
}


/***/ }),

/***/ 9876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ borrowedChunks),
  v: () => (/* binding */ reportChunks)
});

// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
;// CONCATENATED MODULE: ./src/report/json/row-encoder.ts

/** More than the longest row's text: 16 words in, 16 out, and every mark. */
const MAX_ROW_BYTES = 640;
const COMMA = 0x2c;
const ZERO = 0x30;
/** The four ASCII digits of each number below 10,000, as one little-endian word. */
const DIGITS = new Uint32Array(10_000);
for (let n = 0, a = 0; a < 10; a++)
    for (let b = 0; b < 10; b++)
        for (let c = 0; c < 10; c++)
            for (let d = 0; d < 10; d++)
                DIGITS[n++] = ZERO * 0x01010101 + (a | (b << 8) | (c << 16) | (d << 24));
function literal(text) {
    const words = new Uint32Array(Math.ceil(text.length / 4));
    Buffer.from(words.buffer).write(text, 'latin1');
    return { words, length: text.length };
}
const INPUT = literal('\n    {"input":[');
const MORE_INPUT = literal('],"more_input":[');
const OUTPUT = literal('],"output":[');
const APPROXIMATE = literal('],"approximate":[');
const UNSTABLE = literal('],"unstable":[');
const END = literal(']}');
/** Writes a row's line of JSON at `at`, and returns where it ends. */
function putRow(view, at, report, row) {
    const { inputs, outputs, approximate, unstable } = report;
    const input = row * inputs.width;
    if (row > 0)
        view.setUint8(at++, COMMA);
    at = putWords(view, putLiteral(view, at, INPUT), inputs.words, input, input + report_report/* BASE_INPUT_WORDS */.pO);
    if (inputs.width > report_report/* BASE_INPUT_WORDS */.pO)
        at = putWords(view, putLiteral(view, at, MORE_INPUT), inputs.words, input + report_report/* BASE_INPUT_WORDS */.pO, input + inputs.width);
    at = putWords(view, putLiteral(view, at, OUTPUT), outputs.words, row * outputs.width, (row + 1) * outputs.width);
    if (approximate?.[row])
        at = putSetBits(view, putLiteral(view, at, APPROXIMATE), approximate[row]);
    if (unstable?.[row])
        at = putSetBits(view, putLiteral(view, at, UNSTABLE), unstable[row]);
    return putLiteral(view, at, END);
}
function putLiteral(view, at, { words, length }) {
    for (let i = 0; i < words.length; i++)
        view.setUint32(at + 4 * i, words[i], true);
    return at + length;
}
function putWords(view, at, words, from, to) {
    for (let i = from; i < to; i++) {
        const word = words[i];
        const upper = (word / 10_000) >>> 0;
        if (upper === 0) {
            at = putLeadingDigits(view, at, word | 0);
        }
        else {
            const top = (upper / 10_000) | 0;
            at = putLeadingDigits(view, at, top || upper);
            if (top > 0)
                at = putFourDigits(view, at, upper - top * 10_000);
            at = putFourDigits(view, at, (word - Math.imul(upper, 10_000)) | 0);
        }
        view.setUint8(at++, COMMA);
    }
    return at - 1;
}
function putLeadingDigits(view, at, value) {
    const length = value < 100 ? (value < 10 ? 1 : 2) : value < 1000 ? 3 : 4;
    view.setUint32(at, DIGITS[value] >>> (32 - 8 * length), true);
    return at + length;
}
function putFourDigits(view, at, value) {
    view.setUint32(at, DIGITS[value], true);
    return at + 4;
}
function putSetBits(view, at, mask) {
    for (let bit = 0; mask >>> bit !== 0; bit++) {
        if (((mask >>> bit) & 1) === 0)
            continue;
        at = putLeadingDigits(view, at, bit);
        view.setUint8(at++, COMMA);
    }
    return at - 1;
}

// EXTERNAL MODULE: ./src/report/json/to-json.ts
var to_json = __webpack_require__(139);
;// CONCATENATED MODULE: ./src/report/write-report.ts


const CHUNK_BYTES = 1 << 20;
/** The report's JSON, one row a line. Each chunk is the caller's to keep. */
function* reportChunks(report) {
    for (const chunk of borrowedChunks(report))
        yield Buffer.from(chunk);
}
/** The same, but each chunk is overwritten by the next. Fresh memory would cost as much as filling it. */
function* borrowedChunks(report) {
    const { count } = report.inputs;
    const opening = (0,to_json/* openObject */.MA)((0,to_json/* reportFields */.E8)(report), 'rows');
    const full = Buffer.byteLength(opening) + Math.min(CHUNK_BYTES, count * MAX_ROW_BYTES);
    const buffer = Buffer.allocUnsafe(full + MAX_ROW_BYTES + to_json/* CLOSING */.qc.length);
    const view = new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
    let at = buffer.write(opening);
    for (let row = 0; row < count;) {
        ;
        [row, at] = fill(view, at, full, report, row);
        if (row === count)
            break;
        yield buffer.subarray(0, at);
        at = 0;
    }
    yield buffer.subarray(0, at + buffer.write(to_json/* CLOSING */.qc, at));
}
function fill(view, at, full, report, row) {
    while (row < report.inputs.count && at <= full)
        at = putRow(view, at, report, row++);
    return [row, at];
}


/***/ })

};
