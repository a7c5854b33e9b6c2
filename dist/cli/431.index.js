export const id = 431;
export const ids = [431];
export const modules = {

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
