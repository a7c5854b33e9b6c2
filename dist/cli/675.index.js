export const id = 675;
export const ids = [675,511,332];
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

/***/ 675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAndPrint: () => (/* binding */ runAndPrint)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/common/package-files.ts + 1 modules
var package_files = __webpack_require__(6426);
// EXTERNAL MODULE: ./src/probe/folder-source.ts
var folder_source = __webpack_require__(1344);
// EXTERNAL MODULE: ./src/jobs/read-manifest.ts
var read_manifest = __webpack_require__(8746);
// EXTERNAL MODULE: ./src/measure/measure-cases.ts + 1 modules
var measure_cases = __webpack_require__(5430);
// EXTERNAL MODULE: ./src/measure/settings.ts
var settings = __webpack_require__(6391);
// EXTERNAL MODULE: ./src/probe/selection.ts
var selection = __webpack_require__(6744);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/report/run.ts
var run = __webpack_require__(4227);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/file-errors.ts
var file_errors = __webpack_require__(495);
// EXTERNAL MODULE: ./src/report/json/to-json.ts
var to_json = __webpack_require__(139);
;// CONCATENATED MODULE: ./src/report/run-folder.ts




const LONGEST_PAUSE_MS = 2000;
const DESKTOP_LITTER = ['.DS_Store', 'Thumbs.db', 'desktop.ini'];
/**
 * A run is written beside its folder and swapped in by renaming, so the folder never holds parts of two runs.
 * Returns the folder's real path.
 */
function claimFolder(name) {
    external_node_fs_default().mkdirSync(external_node_path_default().dirname(external_node_path_default().resolve(name)), { recursive: true });
    const folder = external_node_fs_default().existsSync(name) ? external_node_fs_default().realpathSync(name) : external_node_path_default().resolve(name);
    clearLeftovers(folder);
    if (!external_node_fs_default().existsSync(folder))
        return folder;
    const refuse = (message) => new errors/* OracleError */.lF({ file: name, message });
    const stats = external_node_fs_default().statSync(folder);
    if (!stats.isDirectory())
        throw refuse('is a file, and a run needs a folder');
    const [stranger] = strangersIn(folder);
    if (stranger)
        throw refuse(`holds "${stranger}", which is no part of an earlier run: name a new or empty folder`);
    if (folder === external_node_fs_default().realpathSync('.') || stats.dev !== external_node_fs_default().statSync(external_node_path_default().dirname(folder)).dev)
        throw refuse(`is the current folder or a mount point, and a run replaces its folder: name one inside it, such as ${external_node_path_default().join(name, 'run')}`);
    return folder;
}
function makeStagingFolder(folder) {
    const staging = `${hiddenPrefix(folder)}${process.pid}-${process.hrtime.bigint()}.new`;
    external_node_fs_default().mkdirSync(staging);
    return staging;
}
function swapIn(staging, folder) {
    if (!external_node_fs_default().existsSync(folder))
        return rename(staging, folder);
    const earlier = staging.replace(/new$/, 'old');
    // Someone may have put files there while the run was measured.
    const strangers = strangersIn(folder);
    rename(folder, earlier);
    try {
        rename(staging, folder);
    }
    catch (error) {
        rename(earlier, folder);
        throw error;
    }
    for (const name of strangers)
        external_node_fs_default().renameSync(external_node_path_default().join(earlier, name), external_node_path_default().join(folder, name));
    removeFolder(earlier);
}
/** On Windows a virus scanner holds new files open for a moment, and their folder cannot be renamed meanwhile. */
function rename(from, to, pause = 10) {
    try {
        external_node_fs_default().renameSync(from, to);
    }
    catch (error) {
        if (pause > LONGEST_PAUSE_MS || !['EPERM', 'EBUSY'].includes(error.code ?? ''))
            throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
        rename(from, to, 2 * pause);
    }
}
function removeFolder(folder) {
    external_node_fs_default().rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
function hiddenPrefix(folder) {
    return external_node_path_default().join(external_node_path_default().dirname(folder), `.${external_node_path_default().basename(folder)}.hw-oracle-`);
}
/** Removes what killed writers left, and puts back a run whose writer died between the two renames. */
function clearLeftovers(folder) {
    const prefix = hiddenPrefix(folder);
    for (const name of external_node_fs_default().readdirSync(external_node_path_default().dirname(folder))) {
        const leftover = external_node_path_default().join(external_node_path_default().dirname(folder), name);
        const match = leftover.startsWith(prefix) && /^(\d+)-\d+\.(new|old)$/.exec(leftover.slice(prefix.length));
        if (!match || isAlive(Number(match[1])))
            continue;
        if (match[2] === 'old' && !external_node_fs_default().existsSync(folder))
            external_node_fs_default().renameSync(leftover, folder);
        else
            removeFolder(leftover);
    }
}
function isAlive(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
function strangersIn(folder) {
    const known = new Set([...DESKTOP_LITTER, ...filesOfRun(folder)]);
    return external_node_fs_default().readdirSync(folder).filter((name) => !known.has(name));
}
function filesOfRun(folder) {
    try {
        const text = new TextDecoder().decode(external_node_fs_default().readFileSync(external_node_path_default().join(folder, run/* INDEX_FILE */.K$)));
        const index = JSON.parse(text);
        if (index.hardware_executed === undefined)
            return [];
        return [run/* INDEX_FILE */.K$, run/* PAGE_FILE */.xu, ...index.cases.map(({ name }) => (0,run/* reportFileName */.cq)(name))];
    }
    catch {
        // With no index of ours, nothing in the folder is ours to replace.
        return [];
    }
}

// EXTERNAL MODULE: ./src/report/write-file.ts
var write_file = __webpack_require__(1332);
// EXTERNAL MODULE: ./src/report/write-report.ts + 1 modules
var write_report = __webpack_require__(9876);
;// CONCATENATED MODULE: ./src/report/write-run.ts









/** Call it before measuring: it refuses a folder that holds anything but an earlier run. */
async function createRunWriter(name) {
    let folder = await attempt(name, () => claimFolder(name));
    const staging = await attempt(name, () => makeStagingFolder(folder));
    let whole = false;
    return {
        add(caseName, report) {
            if (!(0,run/* isCaseName */.e3)(caseName))
                throw new errors/* OracleError */.lF(`"${caseName}" cannot name a report's file: rename the probe`);
            try {
                (0,write_file/* writeChunks */.a)(external_node_path_default().join(staging, (0,run/* reportFileName */.cq)(caseName)), (0,write_report/* borrowedChunks */.p)(report));
            }
            catch (error) {
                throw (0,file_errors/* fileError */.z)(external_node_path_default().join(name, (0,run/* reportFileName */.cq)(caseName)), 'write', error);
            }
        },
        finish: (index) => attempt(name, () => {
            (0,write_file/* writeChunks */.a)(external_node_path_default().join(staging, run/* INDEX_FILE */.K$), [(0,to_json/* indexText */.oX)(index)]);
            whole = true;
            try {
                swapIn(staging, folder);
            }
            catch (error) {
                if (!(0,external_node_fs_.existsSync)(staging))
                    throw error;
                throw new errors/* OracleError */.lF(`${(0,file_errors/* fileError */.z)(name, 'write', error).message}. Until the next run, the results are in ${staging}`);
            }
            return { index, report: async (caseName) => (await __webpack_require__.e(/* import() */ 676).then(__webpack_require__.bind(__webpack_require__, 676))).readCase(folder, index, caseName) };
        }),
        spareEarlierRun: () => attempt(name, () => (0,external_node_fs_.existsSync)(external_node_path_default().join(folder, run/* INDEX_FILE */.K$)) ? (folder = claimFolder(`${folder}.partial`)) : undefined),
        discard: () => attempt(name, () => (whole ? undefined : removeFolder(staging))),
    };
}
function attempt(folder, write) {
    try {
        return Promise.resolve(write());
    }
    catch (error) {
        return Promise.reject((0,file_errors/* fileError */.z)(folder, 'write', error));
    }
}

// EXTERNAL MODULE: ./src/jobs/sessions.ts
var sessions = __webpack_require__(5807);
;// CONCATENATED MODULE: ./src/jobs/run-cases.ts







/** A word that is approximate, or that varied between repeats, neither meets nor misses an expectation. */
function judge(testCase, { outputs, approximate, unstable }, target) {
    const ignored = approximate?.map((mask, row) => mask | (unstable?.[row] ?? 0)) ?? unstable;
    return testCase.checkExpectations?.(target, outputs, ignored);
}
async function record(session, cases, writer, limits, options) {
    const { setup, notes } = session.opened;
    const { commit, shard, only, signal } = options;
    const time = new Date().toISOString();
    const entries = [];
    const onOutcome = (testCase, outcome) => {
        const measured = outcome.status === 'measured' ? outcome : undefined;
        if (measured) {
            const report = (0,report_report/* createReport */.LU)(testCase, measured, setup);
            writer.add(testCase.name, report);
            options.onReport?.(report);
        }
        entries.push((0,run/* caseEntry */.f0)(testCase, outcome, measured && judge(testCase, measured, setup.device.target)));
        options.onProgress?.(entries.length, cases.length);
    };
    options.onStart?.(setup, notes);
    const stopped = await (0,measure_cases/* measureCases */.S)(session, cases, {
        limits,
        signal,
        onOutcome,
        onNote: (note) => options.onNote?.(note),
    });
    const beside = stopped && signal?.aborted && (await writer.spareEarlierRun());
    if (beside)
        options.onNote?.(`The earlier run is kept. What was measured before the cancellation is in ${beside}`);
    return writer.finish({ setup, commit, time, shard, only: only?.length ? only : undefined, stopped, cases: entries });
}
/** Measures the chosen cases into a run's folder. */
async function runCases(all, options, lend = (0,sessions/* ownSession */.x)()) {
    const cases = (0,selection/* selectCases */._)(all, options);
    const [request, limits] = [(0,settings/* deviceRequest */.q)(options), (0,settings/* ownerLimits */.U)()];
    const writer = await createRunWriter(options.out);
    try {
        return await lend(request, (session) => record(session, cases, writer, limits, options));
    }
    finally {
        await writer.discard();
    }
}

;// CONCATENATED MODULE: ./src/jobs/run-manifest.ts






/** Absent outside a repository, and where git is not installed. */
async function checkedOutCommit(manifest) {
    const flags = ['-C', (0,folder_source/* locateManifest */.Q)(manifest).root, 'rev-parse', '--verify', 'HEAD'];
    try {
        // Windows looks for a program in its current folder first, so that is not the checkout.
        return (await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('git', flags, { cwd: (0,package_files/* packageFile */.n)('.'), windowsHide: true })).stdout.trim();
    }
    catch {
        return undefined;
    }
}
/** Measures a manifest on disk. */
async function runManifest(manifest, options, lend) {
    const [commit, cases] = await Promise.all([checkedOutCommit(manifest), (0,read_manifest.readManifest)(manifest, options.trustBody)]);
    return runCases(cases, { commit, ...options }, lend);
}

// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(5611);
// EXTERNAL MODULE: ./src/cli/output.ts + 2 modules
var output = __webpack_require__(9332);
;// CONCATENATED MODULE: ./src/cli/progress.ts
const QUIET_MS = 700;
/** A bar on a terminal's stderr, once a run has proved to be long. */
async function startProgress() {
    if (!process.stderr.isTTY)
        return undefined;
    const { default: bars } = await __webpack_require__.e(/* import() */ 502).then(__webpack_require__.t.bind(__webpack_require__, 8502, 23));
    const start = performance.now();
    let bar;
    return {
        update(done, total) {
            if (!bar && performance.now() - start > QUIET_MS) {
                bar = new bars.SingleBar({ format: '{bar} {value} of {total} cases', clearOnComplete: true }, bars.Presets.shades_classic);
                bar.start(total, done);
            }
            bar?.update(done);
        },
        stop: () => bar?.stop(),
    };
}

;// CONCATENATED MODULE: ./src/cli/run-and-print.ts






function exitCode({ stopped, cases }, update = false) {
    const failed = cases.some(({ status }) => status === 'failed');
    const unmet = cases.some((entry) => entry.status === 'measured' && entry.expectations?.unmet);
    if (failed || (unmet && !update))
        return output/* EXIT */.dc.differences;
    return stopped ? output/* EXIT */.dc.broken : output/* EXIT */.dc.fine;
}
async function runAndPrint(manifest, flags, worker) {
    let summary;
    // The views load while this process would only wait for the worker to load AMD's libraries.
    const lend = (request, use) => {
        const views = Promise.all(/* import() */[__webpack_require__.e(812), __webpack_require__.e(12)]).then(__webpack_require__.bind(__webpack_require__, 4012));
        return (0,sessions/* ownSession */.x)(worker)(request, async (session) => {
            summary = (await views).createRunSummary();
            return use(session);
        });
    };
    const progress = await startProgress();
    const onStart = ({ kind }, notes) => {
        if (flags.update && kind !== 'hardware')
            throw new errors/* OracleError */.lF(`--update pins only results from hardware, and this is the ${kind}`);
        notes.forEach(output/* tell */.qz);
    };
    const listeners = {
        onStart,
        onNote: output/* tell */.qz,
        onReport: (report) => summary.add(report),
        onProgress: progress?.update,
    };
    const { index } = await (0,interruption/* untilInterrupted */.t)((signal) => runManifest(manifest, { ...flags, ...listeners, signal }, lend)).finally(progress?.stop);
    (0,output/* print */.yy)(summary.render(index));
    process.exitCode = exitCode(index, flags.update);
    if (flags.update && !index.stopped) {
        const { pinExpectations } = await Promise.all(/* import() */[__webpack_require__.e(676), __webpack_require__.e(691)]).then(__webpack_require__.bind(__webpack_require__, 4691));
        const { pinned } = await pinExpectations(manifest, flags.out);
        (0,output/* tell */.qz)(`Pinned new results for ${pinned} of ${index.cases.length} cases.`);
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

/***/ 4227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K$: () => (/* binding */ INDEX_FILE),
/* harmony export */   cq: () => (/* binding */ reportFileName),
/* harmony export */   e3: () => (/* binding */ isCaseName),
/* harmony export */   f0: () => (/* binding */ caseEntry),
/* harmony export */   xu: () => (/* binding */ PAGE_FILE)
/* harmony export */ });
const INDEX_FILE = 'run.json';
/** Where a run's folder may keep the page from `renderHtml`. */
const PAGE_FILE = 'report.html';
function caseEntry(testCase, outcome, expectations) {
    const { name, probe, location } = testCase;
    if (outcome.status !== 'measured')
        return { name, probe, location, warnings: [], ...outcome };
    return { name, probe, location, warnings: outcome.warnings, status: 'measured', expectations };
}
function reportFileName(caseName) {
    return `${caseName}.json`;
}
/** Whether the case's report is a file of its own in the run's folder, on any system. */
function isCaseName(name) {
    return /^(?!\.)[^\p{Cc}/\\:*?"<>|]{1,250}$/u.test(name) && reportFileName(name.toLowerCase()) !== INDEX_FILE;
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
