export const id = 341;
export const ids = [341];
export const modules = {

/***/ 37341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  measure: () => (/* binding */ measure)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/github/artifact-name.ts
var artifact_name = __webpack_require__(73197);
// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(43154);
// EXTERNAL MODULE: ./src/action/artifact-layout.ts
var artifact_layout = __webpack_require__(53869);
// EXTERNAL MODULE: ./src/action/baseline.ts + 1 modules
var action_baseline = __webpack_require__(86875);
// EXTERNAL MODULE: ./src/action/findings.ts + 5 modules
var action_findings = __webpack_require__(46126);
// EXTERNAL MODULE: ./src/github/commit-source.ts + 2 modules
var commit_source = __webpack_require__(51068);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/kernel/code-object.ts + 1 modules
var code_object = __webpack_require__(8563);
// EXTERNAL MODULE: ./src/kernel/layout.ts
var kernel_layout = __webpack_require__(40923);
// EXTERNAL MODULE: ./src/kernel/traps.ts + 1 modules
var traps = __webpack_require__(50256);
;// CONCATENATED MODULE: ./src/measure/measure-case.ts



const MOST_WORKGROUPS = 64;
const MOST_BYTES = 16 << 20;
const BRIEF_EXTRA_BYTES = 64 << 10;
/** A dispatch is kept about this short, so that a slow body freezes no desktop and trips no watchdog. */
const DISPATCH_MS = 100;
/** How many workgroups of a kernel fit in that time. A kernel's first dispatch is of one. */
const paces = new WeakMap();
async function runRows(testCase, { object, kernel }, inputs, timeoutMs, run) {
    const { rowCount, waveSize, modes, memory, extra, outputWords } = testCase;
    const { paddedRows, capacity } = (0,kernel_layout/* partition */.jB)(rowCount, waveSize);
    const layout = (0,kernel_layout/* slotLayout */.bq)(testCase);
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
    return repeat === 1 && (0,kernel_layout/* partition */.jB)(rowCount, waveSize).workgroups === 1 && extra.length <= BRIEF_EXTRA_BYTES;
}
/** Runs all of a case's rows, as often as it asks. The results are the first time's. */
async function measureCase(testCase, built, timeoutMs, run) {
    const { object, kernel } = built;
    const warnings = [...built.warnings, ...(0,traps/* findTraps */._n)(testCase, (0,traps/* writtenInstructions */.nf)(testCase.body))];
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
    return { status: 'measured', inputs, ...first, encoding: (0,code_object/* encodingOf */.P$)(object, kernel), unstable, warnings };
}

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
            const queueable = this.onGpu && isBrief(testCase);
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
    const { lockGpu } = await Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(396)]).then(__webpack_require__.bind(__webpack_require__, 84396));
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
            await (0,external_node_timers_promises_.setImmediate)();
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

// EXTERNAL MODULE: ./src/common/variables.ts
var variables = __webpack_require__(52860);
;// CONCATENATED MODULE: ./src/kernel/assembler.ts
const ASSEMBLER_NAMES = ['comgr', 'clang'];
/** A lower-case `.s`, since `.S` would run the C preprocessor and allow `#include`. */
const SOURCE_NAME = 'k.s';
function assemblerFlags(waveSize) {
    // HIP 5.2 refuses version 5, and new LLVM defaults to 6.
    return ['-mcode-object-version=4', ...(waveSize === 64 ? ['-mwavefrontsize64'] : [])];
}

// EXTERNAL MODULE: ./src/kernel/target.ts
var kernel_target = __webpack_require__(14524);
// EXTERNAL MODULE: ./src/runtime/device.ts
var device = __webpack_require__(65276);
;// CONCATENATED MODULE: ./src/measure/settings.ts





/** Windows crashes after more than five resets in a minute. */
const DEFAULT_MAX_HANGS = 3;
function oneOf(what, value, names) {
    if (!names.includes(value))
        throw new errors/* OracleError */.lF(`${what} is "${value}": it must be one of ${names.join(', ')}`);
    return value;
}
function positiveVariable(name) {
    const text = (0,variables/* variable */.b)(name);
    if (text !== undefined && !(Number(text) > 0))
        throw new errors/* OracleError */.lF(`${name} is "${text}": it must be a number above 0`);
    return text === undefined ? undefined : Number(text);
}
/** Options first, then the variables, then the defaults. The emulator is never a default. */
function deviceRequest(options) {
    const runtime = options.runtime ?? (0,variables/* variable */.b)('HW_ORACLE_RUNTIME') ?? (process.platform === 'win32' ? 'hip' : 'hsa');
    const target = options.target ?? (0,variables/* variable */.b)('HW_ORACLE_TARGET');
    return {
        runtime: oneOf(options.runtime ? 'The runtime' : 'HW_ORACLE_RUNTIME', runtime, device/* RUNTIME_NAMES */.s),
        assembler: options.assembler && oneOf('The assembler', options.assembler, ASSEMBLER_NAMES),
        device: options.device,
        target: target && (0,kernel_target/* parseTarget */.hu)(target).name,
    };
}
function ownerLimits() {
    return {
        maxTimeoutSeconds: positiveVariable('HW_ORACLE_MAX_TIMEOUT') ?? Infinity,
        maxHangs: positiveVariable('HW_ORACLE_MAX_HANGS') ?? DEFAULT_MAX_HANGS,
    };
}

// EXTERNAL MODULE: ./src/probe/selection.ts
var selection = __webpack_require__(56744);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(88850);
// EXTERNAL MODULE: ./src/report/run.ts
var run = __webpack_require__(54227);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./src/common/file-errors.ts
var file_errors = __webpack_require__(10495);
// EXTERNAL MODULE: ./src/report/json/to-json.ts
var to_json = __webpack_require__(40139);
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
var write_file = __webpack_require__(21332);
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
                (0,write_file/* writeChunks */.a)(external_node_path_default().join(staging, (0,run/* reportFileName */.cq)(caseName)), borrowedChunks(report));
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
            return { index, report: async (caseName) => (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 86711))).readCase(folder, index, caseName) };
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

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/measure/builder.ts + 1 modules
var builder = __webpack_require__(14125);
// EXTERNAL MODULE: ./src/measure/failure.ts
var measure_failure = __webpack_require__(23322);
// EXTERNAL MODULE: ./src/probe/body.ts + 4 modules
var probe_body = __webpack_require__(63959);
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
var worker_process = __webpack_require__(69800);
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
class session_Session {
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
        this.target = (0,kernel_target/* parseTarget */.hu)(opened.setup.device.target);
    }
    /** Takes over a worker that has loaded no library yet. */
    static async open(request, worker = new worker_process/* WorkerProcess */.qI()) {
        // The lock's library loads while the worker loads AMD's.
        const [opened] = await Promise.all([
            openDevice(worker, request),
            request.runtime !== 'emulator' && Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(396)]).then(__webpack_require__.bind(__webpack_require__, 84396)),
        ]);
        return new session_Session(request, opened, worker);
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
        const queued = jobs.map(({ testCase, built, timeoutMs }) => measureCase(testCase, built, timeoutMs, (piece) => worker.call(timeoutMs + GRACE_MS, 'run', abridge(piece))).catch((error) => ({ error })));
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
        this.worker = new worker_process/* WorkerProcess */.qI();
        const { setup, pciAddress } = await openDevice(this.worker, this.request);
        // A GPU that drops off the bus leaves the choice to the next one, whose words must not go under this one's name.
        if (pciAddress !== this.opened.pciAddress || !(0,external_node_util_.isDeepStrictEqual)(setup, this.opened.setup)) {
            await this.worker.close();
            throw new errors/* OracleError */.lF(`${this.opened.setup.device.name} is no longer there`);
        }
        return this.worker;
    }
}

// EXTERNAL MODULE: ./src/measure/worker-environment.ts
var worker_environment = __webpack_require__(53268);
;// CONCATENATED MODULE: ./src/jobs/sessions.ts


/** A session for one job. A worker that was started early hides its start-up behind the reading of the input. */
function ownSession(worker) {
    return async (request, use) => {
        const session = await session_Session.open(request, worker);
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
    const stopped = await measureCases(session, cases, {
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
async function runCases(all, options, lend = ownSession()) {
    const cases = (0,selection/* selectCases */._)(all, options);
    const [request, limits] = [deviceRequest(options), ownerLimits()];
    const writer = await createRunWriter(options.out);
    try {
        return await lend(request, (session) => record(session, cases, writer, limits, options));
    }
    finally {
        await writer.discard();
    }
}

// EXTERNAL MODULE: ./src/probe/manifest.ts + 25 modules
var probe_manifest = __webpack_require__(31210);
// EXTERNAL MODULE: ./src/report/values/device-names.ts
var device_names = __webpack_require__(38386);
;// CONCATENATED MODULE: ./src/action/measuring.ts










function measureInto(step, part, cases, options) {
    const { runtime, assembler, device, shard } = step.settings;
    return runCases(cases, {
        runtime,
        assembler,
        device,
        shard,
        out: external_node_path_default().join(step.results, part),
        signal: step.signal,
        onStart(setup, notes) {
            const title = (0,device_names/* deviceTitle */.Lg)({ target: setup.device.target, setup });
            for (const line of [`Measuring ${options.commit?.slice(0, 7)} on ${title}`, ...notes])
                (0,log/* log */.R)(line);
        },
        onNote: log/* log */.R,
        ...options,
    });
}
/** The results are still worth telling without what this would have added. */
async function optionally(step, failure, attempt) {
    try {
        return await attempt();
    }
    catch (error) {
        (0,log/* annotate */.f)('warning', `${failure}: ${(0,client/* explainFailure */.SP)(error)}`);
        return undefined;
    }
    finally {
        step.signal.throwIfAborted();
    }
}
function measureSubject(step, { commit, narrowedTo }, cases) {
    return measureInto(step, artifact_layout/* PARTS */.dI.run, cases, { commit, target: step.settings.target.at(0) ?? narrowedTo?.[0] });
}
/** Measures the base commit's manifest on the device that `run` came from, unless that GPU was given up on. */
async function measureBase(step, subject, run) {
    const { baseline, manifest } = step.settings;
    if (baseline === 'none' || (0,action_baseline/* isOwnBase */.Em)(subject) || run.index.stopped !== undefined)
        return undefined;
    const { commit } = subject.base;
    return optionally(step, 'The base commit could not be measured', async () => {
        const source = new commit_source/* CommitSource */.L(step.github, commit);
        if (!(await source.has(manifest)))
            return undefined;
        const cases = await (0,probe_manifest/* loadManifest */.eY)(source, manifest);
        const base = await measureInto(step, artifact_layout/* PARTS */.dI.baseline, cases, { commit, target: run.index.setup.device.target });
        if ((0,artifact_layout/* deviceOf */.OV)(base) !== (0,artifact_layout/* deviceOf */.OV)(run))
            throw new errors/* OracleError */.lF('the GPU changed meanwhile');
        return (0,action_baseline/* measuredBaseline */.s8)(base, subject);
    });
}
/** The emulator's answers for the target that `run` came from. */
async function emulate(step, cases, { index: { setup, commit } }) {
    if (!step.settings.compareEmulator || setup.kind === 'emulator')
        return undefined;
    const options = { runtime: 'emulator', device: undefined, target: setup.device.target, commit };
    return optionally(step, 'The emulator did not run', () => measureInto(step, artifact_layout/* PARTS */.dI.emulator, cases, options));
}

// EXTERNAL MODULE: ./src/action/outputs.ts
var outputs = __webpack_require__(18948);
// EXTERNAL MODULE: ./src/action/publish.ts + 14 modules
var publish = __webpack_require__(96096);
// EXTERNAL MODULE: ./src/action/sources.ts
var sources = __webpack_require__(34544);
// EXTERNAL MODULE: ./src/action/subject.ts + 2 modules
var action_subject = __webpack_require__(51665);
;// CONCATENATED MODULE: ./src/action/modes/measure.ts













function runnerName({ settings }) {
    return settings.name ?? settings.target.at(0) ?? 'runner';
}
function artifactName(step, device) {
    const { key, shard = { index: 1, count: 1 } } = step.settings;
    return (0,artifact_name/* formatArtifactName */.FJ)({ key, runner: runnerName(step), shard, device, attempt: step.job.attempt });
}
/** Tells the report's job why there will be no results, so that it need not wait for them. */
async function uploadError(step, message) {
    if (step.settings.mode !== 'measure')
        return;
    const folder = step.scratchFolder();
    await (0,promises_.writeFile)(external_node_path_default().join(folder, artifact_layout/* PARTS */.dI.error), message);
    await (0,publish/* upload */.Se)(step, artifactName(step, artifact_layout/* NO_DEVICE */.FW), folder);
}
async function compareAndUpload(step, subject, cases, run) {
    if (step.signal.aborted)
        (0,publish/* summarise */.fS)((0,action_findings/* findingsOf */.W)(subject, { devices: [await (0,action_findings/* compareDevice */.A)(run)] }));
    step.signal.throwIfAborted();
    const baseline = (await (0,action_baseline/* findBaseline */.Xn)(step, subject, run, runnerName(step))) ?? (await measureBase(step, subject, run));
    const device = await (0,action_findings/* compareDevice */.A)(run, baseline, await emulate(step, cases, run));
    await (0,publish/* writePage */.xv)(step.results, (0,action_findings/* findingsOf */.W)(subject, { devices: [device] }));
    const url = await (0,publish/* upload */.Se)(step, artifactName(step, (0,artifact_layout/* deviceOf */.OV)(run)), step.results);
    return (0,action_findings/* findingsOf */.W)(subject, { devices: [{ ...device, artifactUrls: url ? [url] : [] }] });
}
async function measureManifest(step, subject) {
    const cases = await (0,sources/* readCases */.k0)((0,sources/* sourceOf */.vz)(step, subject.commit), step.settings.manifest);
    if (cases instanceof errors/* OracleError */.lF) {
        await uploadError(step, cases.message);
        return (0,action_findings/* findingsOf */.W)(subject, { errors: cases.problems });
    }
    const run = await measureSubject(step, subject, cases);
    (0,outputs/* setOutputs */.n0)({ 'run-folder': external_node_path_default().join(step.results, artifact_layout/* PARTS */.dI.run) });
    return compareAndUpload(step, subject, cases, run);
}
/** Both `measure` and `all`, which differ only in whether `publish` comments. */
async function measure(step) {
    const subject = await (0,action_subject/* findSubject */.o)(step);
    if (!subject)
        return;
    const findings = await measureManifest(step, subject).catch(async (error) => {
        step.signal.throwIfAborted();
        // The label is gone by now, so whoever set it is owed an answer.
        const cause = (0,client/* explainFailure */.SP)(error);
        await uploadError(step, cause);
        await (0,publish/* publish */.mk)(step, subject, (0,action_findings/* findingsOf */.W)(subject, { notices: [cause] }));
        throw error;
    });
    await (0,publish/* publish */.mk)(step, subject, findings);
}


/***/ })

};
