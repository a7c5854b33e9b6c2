export const id = 141;
export const ids = [141,137];
export const modules = {

/***/ 6141:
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

// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/common/inert.ts
var inert = __webpack_require__(3437);
// EXTERNAL MODULE: ./src/report/compare/comparison.ts
var comparison = __webpack_require__(5137);
// EXTERNAL MODULE: ./src/report/compare/excerpt.ts
var excerpt = __webpack_require__(883);
// EXTERNAL MODULE: ./src/report/compare/probe-results.ts + 2 modules
var probe_results = __webpack_require__(9630);
// EXTERNAL MODULE: ./src/report/findings/finding.ts
var finding = __webpack_require__(1044);
// EXTERNAL MODULE: ./src/report/findings/fold.ts
var fold = __webpack_require__(806);
// EXTERNAL MODULE: ./src/report/findings/results.ts
var findings_results = __webpack_require__(2855);
// EXTERNAL MODULE: ./src/report/findings/status.ts
var findings_status = __webpack_require__(7259);
// EXTERNAL MODULE: ./src/report/values/device-names.ts
var device_names = __webpack_require__(8386);
// EXTERNAL MODULE: ./src/report/values/plain-text.ts
var plain_text = __webpack_require__(489);
// EXTERNAL MODULE: ./src/report/text/layout.ts
var layout = __webpack_require__(2704);
;// CONCATENATED MODULE: ./src/report/text/run-summary.ts












const MAX_PROBES = 24;
const MAX_FINDINGS = 20;
/** Shared among the probes' tables. */
const TABLE_LINES = 96;
const [LEAST_LINES, MOST_LINES] = [6, 64];
const ROWS_KEPT = 1024;
/** The worst comes last, where a terminal leaves it in view. */
const KINDS = ['skipped', 'warning', 'unmet', 'failed'];
/**
 * What `hw-oracle run` prints. Nothing is read back:
 *
 *     const summary = createRunSummary()
 *     summary.add(report)                  // each report as it is made, a probe's cases one after another
 *     print(summary.render(run.index))     // once, at the end; no final newline
 *
 * It keeps the arrays of the current probe's reports, so do not reuse those. Probes past the first 24 cost nothing.
 */
function createRunSummary() {
    const collector = new probe_results/* ResultsCollector */.y(new excerpt/* Excerpter */.V(ROWS_KEPT));
    const probes = new Map();
    return {
        add(report) {
            const { name = '', probe = name } = report;
            if (!probes.has(probe))
                probes.set(probe, probes.size < MAX_PROBES);
            if (probes.get(probe))
                collector.add(name, report);
        },
        render(index) {
            const results = collector.finish().slice(0, MAX_PROBES).map(findings_results/* resultsFinding */.I);
            const unshown = probes.size - new Set(results.map(({ probe }) => probe)).size;
            return (0,inert/* inert */.t)([
                ...deviceLines(index),
                ...resultLines(results),
                ...(unshown > 0 ? ['', `... and ${(0,counts/* counted */.h)(unshown, 'more probe')}, in the reports`] : []),
                ...statusLines(index.cases),
                '',
                totalLine(index),
            ].join('\n'));
        },
    };
}
function deviceLines({ setup }) {
    const { target, targetOverride } = setup.device;
    return [
        `${(0,device_names/* deviceTitle */.Lg)({ target, setup })}; assembled by ${setup.assembler.name} ${setup.assembler.version}`,
        (0,device_names/* notHardwareWarning */.Sx)([{ target, setup }]),
        targetOverride ? `The target is overridden (${targetOverride}), so the silicon may be of another.` : undefined,
    ].flatMap((line) => (line === undefined ? [] : (0,plain_text/* oneLine */.TN)(line)));
}
function resultLines(results) {
    const limit = Math.max(LEAST_LINES, Math.min(Math.floor(TABLE_LINES / results.length), MOST_LINES));
    // The user has the manifest at hand, so the bodies are left out.
    return results.flatMap((one) => ['', ...(0,layout/* findingLines */.hq)({ ...one, listings: [] }, limit)]);
}
function statusLines(cases) {
    const findings = (0,fold/* foldCases */.T)(cases.map(comparison/* describe */.q).flatMap(findings_status/* statusFindings */.l));
    return KINDS.flatMap((kind) => {
        const group = findings.filter((one) => one.kind === kind);
        return group.length > 0 ? (0,layout/* kindLines */.Us)(group, 0, MAX_FINDINGS) : [];
    });
}
function totalLine({ cases, stopped, setup }) {
    const count = (status) => cases.filter((entry) => entry.status === status).length;
    const pinned = cases.flatMap((entry) => (entry.status === 'measured' && entry.expectations) || []);
    const [checked, unmet] = ['checked', 'unmet'].map((key) => pinned.reduce((sum, one) => sum + one[key], 0));
    const verb = { hardware: 'measured', 'stand-in': 'run on the stand-in', emulator: 'emulated' }[setup.kind];
    const parts = [
        `${(0,counts/* counted */.h)(count('measured'), 'case')} ${verb}`,
        count('failed') > 0 && `${(0,counts/* formatCount */.B)(count('failed'))} failed`,
        count('skipped') > 0 && `${(0,counts/* formatCount */.B)(count('skipped'))} skipped`,
        checked > 0 && `${(0,counts/* formatCount */.B)(checked - unmet)} of ${(0,counts/* counted */.h)(checked, 'pinned value')} met`,
    ];
    return (0,plain_text/* oneLine */.TN)(`${parts.filter(Boolean).join(', ')}.${stopped === undefined ? '' : ` Stopped early: ${stopped}`}`);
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
                bar = new bars.SingleBar({ format: '{bar} {value} of {total} cases, {eta_formatted} left', clearOnComplete: true }, bars.Presets.shades_classic);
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
    const summary = createRunSummary();
    const progress = await startProgress();
    const onStart = ({ kind }, notes) => {
        if (flags.update && kind !== 'hardware')
            throw new errors/* OracleError */.lF(`--update pins only results from hardware, and this is the ${kind}`);
        notes.forEach(output/* tell */.qz);
    };
    const listeners = { onStart, onNote: output/* tell */.qz, onReport: summary.add.bind(summary), onProgress: progress?.update };
    const { index } = await (0,interruption/* untilInterrupted */.t)((signal) => runManifest(manifest, { ...flags, ...listeners, signal }, (0,sessions/* ownSession */.x)(worker))).finally(progress?.stop);
    (0,output/* print */.yy)(summary.render(index));
    process.exitCode = exitCode(index, flags.update);
    if (flags.update && !index.stopped) {
        const { pinExpectations } = await Promise.all(/* import() */[__webpack_require__.e(676), __webpack_require__.e(691)]).then(__webpack_require__.bind(__webpack_require__, 4691));
        const { pinned } = await pinExpectations(manifest, flags.out);
        (0,output/* tell */.qz)(`Pinned new results for ${pinned} of ${index.cases.length} cases.`);
    }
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

/***/ 5137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isIdentical: () => (/* binding */ isIdentical),
/* harmony export */   q: () => (/* binding */ describe),
/* harmony export */   z: () => (/* binding */ countCases)
/* harmony export */ });
/** The case as its own run tells it, with nothing to compare it with. */
function describe(entry) {
    const { name, probe, location, warnings } = entry;
    const common = { name, probe, location, warnings };
    if (entry.status === 'failed')
        return { ...common, status: 'failed', failure: entry.failure };
    if (entry.status === 'skipped')
        return { ...common, status: 'skipped', note: entry.reason };
    return { ...common, status: 'new', expectations: entry.expectations };
}
/** Over several devices, a case counts once if it is so on any; but as the same, or skipped, only if it is nothing else. */
function countCases(comparisons) {
    const cases = comparisons.flatMap((comparison) => comparison.cases);
    const count = (passes) => new Set(cases.filter(passes).map(({ name }) => name)).size;
    const notable = count(({ status }) => status !== 'same' && status !== 'skipped');
    const unskipped = count(({ status }) => status !== 'skipped');
    return {
        changed: count(({ status }) => status === 'changed'),
        drifted: count(({ result }) => result?.reason === 'drift'),
        new: count(({ status }) => status === 'new'),
        removed: count(({ status }) => status === 'removed'),
        failed: count(({ status }) => status === 'failed'),
        skipped: count(() => true) - unskipped,
        same: unskipped - notable,
        unmet: count(({ expectations }) => expectations?.unmet),
    };
}
/** Something was compared; nothing differs, failed or is unmet; and the later run was not cut short. */
function isIdentical(comparison) {
    const { changed, new: added, removed, failed, unmet, same } = countCases([comparison]);
    const compared = same > 0 || comparison.cases.length === 0;
    return compared && changed + added + removed + failed + unmet === 0 && comparison.after.stopped === undefined;
}


/***/ }),

/***/ 8246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ Differences)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _values_cause_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(246);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6265);



/** Where tables of one shape differ, and why. Approximate and unstable words never do. */
class Differences {
    columns;
    rowCount;
    /** A cause for each word, or 0. */
    causes;
    wordsByCause = new Float64Array(_values_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .CAUSE_NAMES */ .F.length);
    valuesByColumn;
    width;
    constructor(columns, rowCount) {
        this.columns = columns;
        this.rowCount = rowCount;
        this.width = columns.reduce((sum, { type }) => sum + _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type], 0);
        this.causes = new Uint8Array(rowCount * this.width);
        this.valuesByColumn = new Float64Array(columns.length);
    }
    /** A word that already differs in an earlier pair keeps its cause. */
    add(a, b) {
        if (!(0,_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameTable */ .j9)(a.outputs, b.outputs))
            this.columns.forEach((_, column) => this.addColumn(column, a, b));
        return this;
    }
    addColumn(column, a, b) {
        const { causes, width, rowCount } = this;
        const { word, type } = this.columns[column];
        const [wordsA, wordsB, last, classify] = [
            a.outputs.words,
            b.outputs.words,
            _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] - 1,
            (0,_values_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .classifierOf */ .t)(type),
        ];
        for (let row = 0, first = word; row < rowCount; row++, first += width) {
            for (let i = 0; i <= last; i++) {
                if (wordsA[first + i] === wordsB[first + i] || causes[first + i] !== 0)
                    continue;
                if ((((0,_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .inexactMask */ .$V)(a, row) | (0,_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .inexactMask */ .$V)(b, row)) >> (word + i)) & 1)
                    continue;
                if (causes[first] === 0 && causes[first + last] === 0)
                    this.valuesByColumn[column]++;
                causes[first + i] = classify(wordsA, wordsB, first);
                this.wordsByCause[causes[first + i]]++;
            }
        }
    }
    inRow(row) {
        for (let at = row * this.width; at < (row + 1) * this.width; at++)
            if (this.causes[at] !== 0)
                return true;
        return false;
    }
    /** The causes of these rows' words. */
    causesIn(rows) {
        const { width } = this;
        return Uint8Array.from({ length: rows.length * width }, (_, at) => this.causes[rows[Math.floor(at / width)] * width + (at % width)]);
    }
    /** A 64-bit value counts once. */
    get values() {
        return this.valuesByColumn.reduce((sum, values) => sum + values, 0);
    }
    tally() {
        const causes = _values_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .CAUSE_NAMES */ .F.map((cause, i) => ({ cause, words: this.wordsByCause[i] })).filter(({ words }) => words > 0);
        causes.sort((a, b) => Number(a.cause === 'other') - Number(b.cause === 'other') || b.words - a.words);
        return { words: this.causes.length, differing: causes.reduce((sum, { words }) => sum + words, 0), causes };
    }
}


/***/ }),

/***/ 883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ Excerpter)
/* harmony export */ });
/* harmony import */ var _values_view_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8602);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6265);


const MAX_ROWS = 65_536;
const MAX_WORDS = 1 << 23;
const ROWS_WHEN_FULL = 16;
/** Makes a comparison's excerpts, and bounds the memory that they take together. */
class Excerpter {
    rowsEach;
    wordsLeft = MAX_WORDS;
    /** With `rowsEach`, every excerpt may have just that many rows. */
    constructor(rowsEach) {
        this.rowsEach = rowsEach;
    }
    /** The report's own results, for the rows that pass. */
    results(report, passes = () => true, registers = report.outputRegisters) {
        const all = (0,_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsWhere */ .Hu)(report.inputs.count, passes);
        const rows = all.slice(0, this.allow(all.length, report.inputs.width + registers.length));
        const words = registers.map((register) => report.outputRegisters.indexOf(register));
        return { ...frame(report, rows, registers), sides: [(0,_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .pickResults */ .y3)(report, rows, words)], total: all.length };
    }
    /** `places` gives the report's row for each row of the sides, where they hold only some. */
    differences(report, sides, found, places, registers = report.outputRegisters) {
        const limit = this.allow(found.values, report.inputs.width + registers.length * sides.length);
        const rows = (0,_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsWhere */ .Hu)(found.rowCount, (row) => found.inRow(row), limit);
        return {
            ...frame(report, places ? rows.map((row) => places[row]) : rows, registers),
            sides: sides.map((side) => (0,_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .pickResults */ .y3)(side, rows)),
            causes: found.causesIn(rows),
            total: found.values,
        };
    }
    allow(wanted, wordsPerRow) {
        const most = this.rowsEach ?? Math.min(MAX_ROWS, Math.max(Math.floor(this.wordsLeft / wordsPerRow), ROWS_WHEN_FULL));
        const rows = Math.min(wanted, most);
        this.wordsLeft -= rows * wordsPerRow;
        return rows;
    }
}
function frame(report, rows, registers) {
    const inputs = (0,_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .pickTable */ .Kq)(report.inputs, rows);
    return { inputColumns: (0,_values_view_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .inputColumnsOf */ .VP)(report), outputColumns: (0,_values_view_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .outputColumnsOf */ .Wz)(report, registers), rows, inputs };
}


/***/ }),

/***/ 9630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ ResultsCollector)
});

// EXTERNAL MODULE: ./src/report/values/view-columns.ts
var view_columns = __webpack_require__(8602);
// EXTERNAL MODULE: ./src/report/compare/tables.ts
var tables = __webpack_require__(6265);
;// CONCATENATED MODULE: ./src/report/compare/agreement.ts

/** Sorts results of one shape into groups, such that any two in a group agree on every word that both know exactly. */
class Agreement {
    maxGroups;
    /** For each group, what its members together know. */
    groups = [];
    constructor(maxGroups = Infinity) {
        this.maxGroups = maxGroups;
    }
    /** Returns the group's index, or -1 when it would be one too many. */
    add({ outputs, approximate, unstable }) {
        const results = { outputs, approximate, unstable };
        const index = this.groups.findIndex((group) => agree(group, results));
        if (index < 0)
            return this.groups.length < this.maxGroups ? this.groups.push(results) - 1 : -1;
        this.groups[index] = pooled(this.groups[index], results);
        return index;
    }
}
function isExact({ approximate, unstable }) {
    return !approximate && !unstable;
}
function agree(a, b) {
    if ((0,tables/* isSameTable */.j9)(a.outputs, b.outputs))
        return true;
    if (isExact(a) && isExact(b))
        return false;
    const { width } = a.outputs;
    return a.outputs.words.every((word, at) => {
        const row = Math.floor(at / width);
        return word === b.outputs.words[at] || ((((0,tables/* inexactMask */.$V)(a, row) | (0,tables/* inexactMask */.$V)(b, row)) >> (at % width)) & 1) === 1;
    });
}
/** Without this, two that disagree could both join a third whose word is unstable. */
function pooled(group, member) {
    if (isExact(group))
        return group;
    const { width } = group.outputs;
    const words = group.outputs.words.map((word, at) => ((0,tables/* inexactMask */.$V)(group, Math.floor(at / width)) >> (at % width)) & 1 ? member.outputs.words[at] : word);
    const narrowed = (masks) => masks?.map((mask, row) => mask & (0,tables/* inexactMask */.$V)(member, row));
    return {
        outputs: { ...group.outputs, words },
        approximate: narrowed(group.approximate),
        unstable: narrowed(group.unstable),
    };
}

// EXTERNAL MODULE: ./src/report/compare/differences.ts
var differences = __webpack_require__(8246);
// EXTERNAL MODULE: ./src/report/compare/changes.ts
var changes = __webpack_require__(2559);
;// CONCATENATED MODULE: ./src/report/compare/sweep.ts

/** The pairs of groups that changing only this axis leads between. Undefined if no two cases differ in it alone. */
function pairsAlong(axis, cases) {
    const lines = new Map();
    for (const { point, group } of cases) {
        const others = (0,changes/* pointText */.EK)(Object.entries(point)
            .filter(([name]) => name !== axis)
            .sort());
        lines.set(others, (lines.get(others) ?? new Set()).add(group));
    }
    if (lines.size === cases.length)
        return undefined;
    const pairs = new Map();
    for (const line of lines.values()) {
        const [first, ...rest] = [...line].sort((a, b) => a - b);
        for (const other of rest)
            pairs.set(`${first} ${other}`, [first, other]);
    }
    return [...pairs.values()];
}
const MAX_POINTS_NAMED = 3;
/** Names a group by the axes that matter, such as `ieee=1 denorm32=0/2`. */
function nameGroup(group, cases, axes) {
    const members = cases.filter((placed) => placed.group === group);
    const valuesIn = (some, axis) => [
        ...new Set(some.map(({ point }) => point[axis])),
    ];
    const limits = axes
        .map((axis) => ({ axis, values: valuesIn(members, axis) }))
        .filter(({ axis, values }) => values.length < valuesIn(cases, axis).length);
    const inside = cases.filter(({ point }) => limits.every(({ axis, values }) => values.includes(point[axis])));
    if (inside.length === members.length)
        return (0,changes/* pointText */.EK)(limits.map(({ axis, values }) => [axis, values.join('/')]));
    const points = [...new Set(members.map(({ point }) => (0,changes/* pointText */.EK)(axes.map((axis) => [axis, point[axis]]))))];
    const more = points.length > MAX_POINTS_NAMED ? ` or ${points.length - MAX_POINTS_NAMED} more` : '';
    return points.slice(0, MAX_POINTS_NAMED).join(' or ') + more;
}

;// CONCATENATED MODULE: ./src/report/compare/probe-results.ts





const MAX_KEPT_WORDS = 1 << 25;
const MAX_GROUPS = 512;
const MAX_SIDES = 8;
/** Takes a probe's reports one at a time, and keeps only their distinct results. */
class ProbeCollector {
    probe;
    first;
    agreement;
    names = [];
    placed = [];
    varying = new Set();
    constructor(probe, first) {
        this.probe = probe;
        this.first = first;
        const fitting = Math.floor(MAX_KEPT_WORDS / first.outputs.words.length);
        this.agreement = new Agreement(Math.max(2, Math.min(fitting, MAX_GROUPS)));
    }
    /** Returns false, and takes nothing, for a report that is not another point of the same sweep. */
    add(name, report) {
        const { first } = this;
        if (this.names.length > 0) {
            const [axes, firstAxes] = [report, first].map(({ definition }) => Object.keys(definition.sweep).sort().join());
            if (axes === '' || axes !== firstAxes || report.probe !== first.probe)
                return false;
            if (report.outputs.width !== first.outputs.width || !(0,tables/* isSameTable */.j9)(report.inputs, first.inputs))
                return false;
        }
        const [settings, firstSettings] = [report, first].map(settingsOf);
        for (const setting in settings)
            if (settings[setting] !== firstSettings[setting])
                this.varying.add(setting);
        this.names.push(name);
        const group = this.agreement.add(report);
        if (group >= 0)
            this.placed.push({ point: report.definition.sweep, group });
        return true;
    }
    finish(excerpter) {
        const { first, placed, names } = this;
        const { groups } = this.agreement;
        const columns = (0,view_columns/* outputColumnsOf */.Wz)(first);
        const between = (pairs) => pairs.reduce((found, [a, b]) => found.add(groups[a], groups[b]), new differences/* Differences */.Z(columns, first.inputs.count));
        const swept = Object.keys(first.definition.sweep).filter((axis) => placed.some(({ point }) => point[axis] !== placed[0].point[axis]));
        const pairs = swept.map((axis) => pairsAlong(axis, placed));
        const axes = swept.map((name, i) => ({ name, effect: pairs[i] && between(pairs[i]).tally() }));
        const all = between([
            ...groups.map((_, group) => [0, group]),
            ...pairs.flatMap((some) => some ?? []),
        ]);
        const complete = placed.length === swept.reduce((size, axis) => size * new Set(placed.map(({ point }) => point[axis])).size, 1);
        const mattering = axes.filter(({ effect }) => !complete || effect?.differing !== 0).map(({ name }) => name);
        const sides = groups.slice(0, MAX_SIDES);
        return {
            probe: this.probe,
            cases: names,
            description: first.description,
            definition: first.definition,
            varying: [...this.varying],
            rowCount: first.inputs.count,
            inexact: (0,tables/* countInexact */.sw)(groups),
            axes,
            unexamined: names.length - placed.length,
            swept: groups.length > 1
                ? {
                    excerpt: excerpter.differences(first, sides, all),
                    labels: sides.map((_, group) => nameGroup(group, placed, mattering)),
                    outcomes: groups.length,
                }
                : undefined,
            steady: excerpter.results({ ...first, ...groups[0] }, (row) => !all.inRow(row)),
            digest: (0,tables/* digestOf */.ol)([names, placed], [first.inputs, ...groups.map(({ outputs }) => outputs)]),
        };
    }
}
function settingsOf({ definition }) {
    return { ...definition.modes, wave_size: definition.waveSize };
}
/** Turns a stream of reports, with each probe's together, into one entry a probe. */
class ResultsCollector {
    excerpter;
    finished = [];
    current;
    constructor(excerpter) {
        this.excerpter = excerpter;
    }
    add(name, report) {
        if (this.current?.add(name, report))
            return;
        this.finish();
        this.current = new ProbeCollector(report.probe ?? name, report);
        this.current.add(name, report);
    }
    finish() {
        if (this.current)
            this.finished.push(this.current.finish(this.excerpter));
        this.current = undefined;
        return this.finished;
    }
}


/***/ }),

/***/ 6265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ inexactMask),
/* harmony export */   Hu: () => (/* binding */ rowsWhere),
/* harmony export */   Kq: () => (/* binding */ pickTable),
/* harmony export */   j9: () => (/* binding */ isSameTable),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   sw: () => (/* binding */ countInexact),
/* harmony export */   y3: () => (/* binding */ pickResults)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function isSameTable(a, b) {
    return a.count === b.count && a.width === b.width && (a.words === b.words || bytesOf(a).equals(bytesOf(b)));
}
/** Equal for equal tables and labels, so that views can fold what they would show twice. */
function digestOf(labels, tables) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(JSON.stringify(labels));
    for (const table of tables)
        hash.update(`${table.count}x${table.width}`).update(bytesOf(table));
    return hash.digest('hex');
}
function bytesOf({ words, count, width }) {
    return Buffer.from(words.buffer, words.byteOffset, count * width * 4);
}
/** A copy of some rows, and of some or all of their words. */
function pickTable(table, rows, columns = [...Array(table.width).keys()]) {
    const width = columns.length;
    const words = new Uint32Array(rows.length * width);
    for (let i = 0, at = 0; i < rows.length; i++)
        for (let c = 0, from = rows[i] * table.width; c < width; c++)
            words[at++] = table.words[from + columns[c]];
    return { count: rows.length, width, words };
}
function pickResults(results, rows, columns = [...Array(results.outputs.width).keys()]) {
    const pickMasks = (masks) => masks &&
        Uint16Array.from(rows, (row) => columns.reduce((mask, from, to) => mask | (((masks[row] >> from) & 1) << to), 0));
    return {
        outputs: pickTable(results.outputs, rows, columns),
        approximate: pickMasks(results.approximate),
        unstable: pickMasks(results.unstable),
    };
}
/** The first `limit` rows that pass. */
function rowsWhere(count, passes, limit = count) {
    const rows = new Uint32Array(Math.min(count, limit));
    let found = 0;
    for (let row = 0; row < count && found < limit; row++)
        if (passes(row))
            rows[found++] = row;
    return rows.subarray(0, found);
}
/** A bit for each of the row's words that is approximate or unstable. */
function inexactMask({ approximate, unstable }, row) {
    return (approximate?.[row] ?? 0) | (unstable?.[row] ?? 0);
}
/** The words that are marked in any of `sides`. One that has both marks counts as unstable. */
function countInexact(sides) {
    const counts = { approximate: 0, unstable: 0 };
    const marked = sides.filter(({ approximate, unstable }) => approximate ?? unstable);
    for (let row = 0; row < (marked[0]?.outputs.count ?? 0); row++) {
        let [approximate, unstable] = [0, 0];
        for (const side of marked) {
            approximate |= side.approximate?.[row] ?? 0;
            unstable |= side.unstable?.[row] ?? 0;
        }
        counts.approximate += countBits(approximate & ~unstable);
        counts.unstable += countBits(unstable);
    }
    return counts;
}
function countBits(mask) {
    let count = 0;
    for (; mask !== 0; mask &= mask - 1)
        count++;
    return count;
}


/***/ }),

/***/ 1044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ HEADINGS),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Lu: () => (/* binding */ shareText),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   WT: () => (/* binding */ causesText),
/* harmony export */   Wl: () => (/* binding */ tallyText),
/* harmony export */   _f: () => (/* binding */ inexactNotes),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   gk: () => (/* binding */ finding),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2913);

/** The kinds of finding, in the order that views list them, each with its heading. */
const HEADINGS = {
    error: 'Errors in the manifest',
    failed: 'Failed',
    unmet: 'Unmet expectations',
    changed: 'Changed',
    disagreement: 'Where the GPUs disagree',
    new: 'New',
    surprise: 'Where the results surprise the emulator',
    removed: 'Removed',
    warning: 'Warnings',
    remark: 'The same, with remarks',
    skipped: 'Skipped',
};
function finding(kind, about, parts) {
    const cases = about.name === undefined ? [] : [about.name];
    return {
        kind,
        probe: about.probe,
        cases,
        devices: [],
        summary: [],
        notes: [],
        listings: [],
        tables: [],
        digest: '',
        ...parts,
    };
}
function titleOf({ probe, cases }) {
    return cases.length === 1 ? cases[0] : probe;
}
/** What stands between the title and the summary, such as ` (8 cases) on gfx1030: `. */
function scopeOf({ cases, devices }) {
    const count = cases.length > 1 ? ` (${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(cases.length, 'case')})` : '';
    return `${count}${devices.length > 0 ? ` on ${listed(devices, 8)}` : ''}: `;
}
function code(text) {
    return { code: String(text) };
}
function plain(phrase) {
    return phrase.map((part) => (typeof part === 'string' ? part : part.code)).join('');
}
function listed(items, most) {
    const more = items.length > most ? ` and ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B)(items.length - most)} more` : '';
    return items.slice(0, most).join(', ') + more;
}
function joined(phrases, separator) {
    return phrases.flatMap((phrase, i) => (i === 0 ? phrase : [separator, ...phrase]));
}
const MAX_CAUSES = 6;
/** Such as ` (2 flushed denormals, 1 by 1 ulp)`; empty if no cause is known. */
function causesText({ causes }) {
    if (causes.every(({ cause }) => cause === 'other'))
        return '';
    const texts = causes.map(({ cause, words }) => {
        if (cause.endsWith('ulp'))
            return `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B)(words)} by ${cause}`;
        if (cause === 'sign of zero')
            return `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(words, 'sign')} of zero`;
        return cause === 'other' ? `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B)(words)} other` : (0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(words, cause);
    });
    return ` (${listed(texts, MAX_CAUSES)})`;
}
function shareText({ differing, words }) {
    return `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B)(differing)} of ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(words, 'word')}`;
}
function tallyText(tally) {
    return `${shareText(tally)} ${tally.differing === 1 ? 'differs' : 'differ'}${causesText(tally)}.`;
}
function inexactNotes({ approximate, unstable }) {
    const notes = [];
    if (unstable > 0)
        notes.push([`Unstable between repeats, and never compared: ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(unstable, 'word')}.`]);
    if (approximate > 0)
        notes.push([`Only approximated by the emulator, and never compared: ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(approximate, 'word')}.`]);
    return notes;
}


/***/ }),

/***/ 806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ foldCases),
/* harmony export */   X: () => (/* binding */ foldDevices)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2913);
/* harmony import */ var _common_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6118);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1044);



const MAX_CASES_NAMED = 6;
const MAX_SEPARATE = 2;
const MAX_VARIANTS = 16;
/** Tells once what several of a probe's cases have in common. */
function foldCases(findings) {
    const alike = (0,_common_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(findings, contentKey).map((group) => ({
        ...group[0],
        cases: [...new Set(group.flatMap(({ cases }) => cases))],
    }));
    const byProbe = (0,_common_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(alike, (one, i) => one.tables.length > 0 && one.kind !== 'new' ? `${one.kind} ${one.probe}` : String(i));
    return byProbe.flatMap((group) => (group.length > MAX_SEPARATE ? [digestSweep(group)] : group.map(nameCases)));
}
/** Tells once what several devices have in common, and puts the findings in the order of their kinds. */
function foldDevices(findings) {
    const kinds = Object.keys(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .HEADINGS */ .Ac);
    return (0,_common_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(findings, (one) => contentKey(one) + JSON.stringify(one.cases))
        .map((group) => ({ ...group[0], devices: group.flatMap(({ devices }) => devices) }))
        .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}
function contentKey({ kind, probe, summary, notes, listings, tables, digest }) {
    return JSON.stringify([kind, probe, summary, notes, listings, tables.map(({ labels }) => labels), digest]);
}
function nameCases(one) {
    if (one.cases.length < 2 || ['new', 'warning', 'skipped'].includes(one.kind))
        return one;
    return { ...one, notes: [...one.notes, ['In ', (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(one.cases, MAX_CASES_NAMED)), '.']] };
}
/** A sweep whose cases differ in many ways gets a line for each way. Short views show only its first tables. */
function digestSweep(group) {
    const names = (one) => (one.cases.length > 1 ? (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(one.cases, 2) : (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(one));
    const variants = group.slice(0, MAX_VARIANTS).map((one) => [(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(names(one)), ': ', ...one.summary]);
    if (group.length > MAX_VARIANTS)
        variants.push([`And ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(group.length - MAX_VARIANTS, 'more way')}.`]);
    const distinct = (items) => (0,_common_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(items, (item) => JSON.stringify(item)).map(([first]) => first);
    return {
        ...group[0],
        cases: group.flatMap(({ cases }) => cases),
        summary: [`its cases differ in ${group.length} ways.`],
        notes: [...variants, ...distinct(group.flatMap(({ notes }) => notes)).slice(0, MAX_VARIANTS)],
        listings: distinct(group.flatMap(({ listings }) => listings)).slice(0, 1),
        tables: group.flatMap((one) => one.tables.map((table) => ({
            ...table,
            cases: one.cases,
            caption: [names(one), table.caption].filter(Boolean).join(': '),
        }))),
        digest: group.map(({ digest }) => digest).join(),
    };
}


/***/ }),

/***/ 2129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ briefGridOf),
/* harmony export */   y: () => (/* binding */ gridOf)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2913);
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _values_cause_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(246);
/* harmony import */ var _values_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5679);




/** How far to look for a rare cause to show. */
const SPOTS_SEARCHED = 4096;
function gridOf({ excerpt, labels = [] }, limit) {
    const { inputColumns, outputColumns, inputs, rows, sides, total } = excerpt;
    const start = (line) => [
        String(rows[line] + 1),
        ...inputColumns.map(({ type, word }) => (0,_values_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D)(type, inputs.words, line * inputs.width + word)),
    ];
    const headers = ['Row', ...inputColumns.map(({ name }) => name)];
    const cut = (shown, noun) => shown < total ? `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .formatCount */ .B)(shown)} of ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .formatCount */ .B)(total)} ${noun}` : undefined;
    if (!excerpt.causes) {
        const lines = Array.from({ length: Math.min(rows.length, limit) }, (_, line) => [
            ...start(line),
            ...outputColumns.map((column) => resultAt(sides[0], line, column)),
        ]);
        return { headers: [...headers, ...outputColumns.map(({ name }) => name)], lines, cut: cut(lines.length, 'rows') };
    }
    const named = outputColumns.length > 1;
    const lines = varied(spotsOf(excerpt, Math.max(limit, SPOTS_SEARCHED)), limit).map(({ line, column, cause }) => [
        ...start(line),
        ...(named ? [column.name] : []),
        ...sides.map((side) => resultAt(side, line, column)),
        _values_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .CAUSE_NAMES */ .F[cause],
    ]);
    return {
        headers: [...headers, ...(named ? ['Output'] : []), ...labels, 'Cause'],
        lines,
        cut: cut(lines.length, 'differences'),
    };
}
/** Drops the column of causes where it would only say `other`. */
function briefGridOf(table, limit) {
    const grid = gridOf(table, limit);
    if (!table.excerpt.causes || grid.lines.some((line) => line.at(-1) !== 'other'))
        return grid;
    return { ...grid, headers: grid.headers.slice(0, -1), lines: grid.lines.map((line) => line.slice(0, -1)) };
}
function resultAt({ outputs, approximate, unstable }, line, { type, word }) {
    const decoded = (0,_values_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D)(type, outputs.words, line * outputs.width + word);
    const bits = (2 ** _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] - 1) << word;
    const mark = (unstable?.[line] ?? 0) & bits ? 'unstable' : (approximate?.[line] ?? 0) & bits ? 'approximate' : '';
    return mark ? { ...decoded, value: `${decoded.value} (${mark})`.trim() } : decoded;
}
function spotsOf({ causes = new Uint8Array(), outputColumns, rows }, limit) {
    const spots = [];
    const width = causes.length / rows.length;
    for (let line = 0; line < rows.length && spots.length < limit; line++) {
        for (const column of outputColumns) {
            const at = line * width + column.word;
            const cause = causes[at] || causes[at + _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[column.type] - 1];
            if (cause !== 0)
                spots.push({ line, column, cause });
        }
    }
    return spots;
}
/** Takes from each cause in turn, so that a short table shows them all, and keeps the rows' order. */
function varied(spots, limit) {
    if (spots.length <= limit)
        return spots;
    const seen = new Uint32Array(_values_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .CAUSE_NAMES */ .F.length);
    const ranked = spots.map((spot, order) => ({ spot, order, rank: seen[spot.cause]++ }));
    const chosen = ranked.sort((a, b) => a.rank - b.rank).slice(0, limit);
    return chosen.sort((a, b) => a.order - b.order).map(({ spot }) => spot);
}


/***/ }),

/***/ 2855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ resultsFinding)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2913);
/* harmony import */ var _compare_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2559);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1044);



/** A probe's results: its table, or which of its sweep's axes change which results. */
function resultsFinding(results) {
    const { cases, description, swept, unexamined } = results;
    const notes = [...axisNotes(results), ...(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .inexactNotes */ ._f)(results.inexact), settingsNote(results)];
    if (description)
        notes.unshift([description]);
    if (unexamined > 0)
        notes.push([`All this leaves out ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(unexamined, 'case')} with yet other results.`]);
    const outcomes = swept
        ? `, with ${unexamined > 0 ? 'more than ' : ''}${swept.outcomes} distinct outcomes`
        : cases.length > 1
            ? ', the same in every case'
            : '';
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .gk)('new', results, {
        cases,
        summary: [`${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(results.rowCount, 'row')}${outcomes}.`],
        notes,
        listings: [{ language: 'asm', text: results.definition.body }],
        tables: tablesOf(results),
        digest: results.digest,
    });
}
function axisNotes({ axes }) {
    const notes = axes.flatMap(({ name, effect }) => {
        if (!effect)
            return [[(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name), ': no two of these cases differ in it alone.']];
        return effect.differing > 0 ? [[(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name), ` changes ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .shareText */ .Lu)(effect)}${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .causesText */ .WT)(effect)}.`]] : [];
    });
    const idle = axes.filter(({ effect }) => effect?.differing === 0).map(({ name }) => [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)]);
    if (idle.length > 0)
        notes.push([...(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(idle, ', '), idle.length === 1 ? ' changes nothing.' : ' change nothing.']);
    return notes;
}
function settingsNote({ definition, varying }) {
    const modes = Object.entries(definition.modes).filter(([name]) => !varying.includes(name));
    const wave = varying.includes('wave_size') ? '' : ` in wave${definition.waveSize}`;
    return ['Under ', modes.length > 0 ? (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_compare_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .pointText */ .EK)(modes)) : 'the swept modes', `${wave}.`];
}
function tablesOf({ swept, steady, unexamined }) {
    if (!swept)
        return [{ excerpt: steady }];
    const { excerpt, labels, outcomes } = swept;
    const part = labels.length < outcomes ? `, in the first ${labels.length} outcomes` : '';
    return [
        { caption: `What the sweep changes${part}`, excerpt, labels },
        { caption: `The same in every case${unexamined > 0 ? ' examined' : ''}`, excerpt: steady, minor: true },
    ];
}


/***/ }),

/***/ 7259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ statusFindings)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2913);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1044);



const FAILURES = {
    assembly: 'it does not assemble.',
    fault: 'it faulted.',
    timeout: 'it ran out of time.',
    unsupported: 'it is not supported.',
};
const MAX_EXAMPLES = 8;
/** All that there is to tell of a case apart from its words. */
function statusFindings(entry) {
    const { status, failure, expectations, warnings = [], note } = entry;
    const found = warnings.map((warning) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .gk)('warning', entry, { summary: problemPhrase(warning) }));
    if (failure) {
        const listings = [{ language: 'text', text: (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatProblem */ .Vw)(failure) }];
        found.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .gk)('failed', entry, { summary: [FAILURES[failure.kind]], listings }));
    }
    if (expectations?.unmet)
        found.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .gk)('unmet', entry, unmetParts(expectations)));
    if (status === 'skipped')
        found.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .gk)('skipped', entry, { summary: [note ?? ''] }));
    if (status === 'removed')
        found.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .gk)('removed', entry, { summary: [note ?? 'no longer in the manifest.'] }));
    return found;
}
function problemPhrase({ file, line, message }) {
    return file === undefined ? [message] : [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(line === undefined ? file : `${file}:${line}`), ` ${message}`];
}
function unmetParts({ checked, unmet, examples }) {
    const notes = examples.slice(0, MAX_EXAMPLES).map(({ row, column, expected, actual }) => {
        return [`Row ${row}, `, (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(column), ': expected ', (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(expected), ', got ', (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(actual), '.'];
    });
    return {
        summary: [`${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B)(unmet)} of ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B)(checked)} pinned values ${unmet === 1 ? 'is' : 'are'} not met.`],
        notes,
    };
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

/***/ 2704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Us: () => (/* binding */ kindLines),
/* harmony export */   b6: () => (/* binding */ aligned),
/* harmony export */   hq: () => (/* binding */ findingLines)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2913);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1044);
/* harmony import */ var _findings_grid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2129);
/* harmony import */ var _values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(489);




const MAX_LISTING_LINES = 24;
const MAX_MINOR_LINES = 6;
const MAX_TABLES = 3;
function aligned(rows) {
    const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
    return rows.map((row) => row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd());
}
/** A finding as lines of text, with at most `limit` lines in each table. */
function findingLines(one, limit) {
    const tables = limit === 0 ? [] : one.tables.filter(({ excerpt }) => excerpt.total > 0);
    const details = [
        ...one.notes.map((note) => (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(note))),
        ...one.listings.flatMap(({ text }) => (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLines */ .UV)(text, MAX_LISTING_LINES, 500).map((line) => `| ${line}`)),
        ...tables.slice(0, MAX_TABLES).flatMap((table) => ['', ...tableLines(table, limit)]),
        ...(tables.length > MAX_TABLES ? [`... and ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .h)(tables.length - MAX_TABLES, 'more table')}`] : []),
    ];
    return [(0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(one) + (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(one) + (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(one.summary)), ...details.map((line) => `  ${line}`.trimEnd())];
}
/** Findings of one kind, under their heading. */
function kindLines(findings, limit, most = Infinity) {
    const blocks = findings.slice(0, most).map((one) => findingLines(one, limit));
    return [
        '',
        `== ${_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .HEADINGS */ .Ac[findings[0].kind]} ==`,
        ...blocks.flatMap((lines, i) => (blocks[i - 1]?.length > 1 ? ['', ...lines] : lines)),
        ...(findings.length > most ? [`... and ${findings.length - most} more`] : []),
    ];
}
function tableLines(table, limit) {
    const { headers, lines, cut } = (0,_findings_grid_js__WEBPACK_IMPORTED_MODULE_1__/* .briefGridOf */ .g)(table, table.minor ? Math.min(limit, MAX_MINOR_LINES) : limit);
    const cellText = (cell) => typeof cell === 'string' ? (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(cell, 160) : `${cell.hex} ${cell.value}`.trim();
    return [
        ...(table.caption ? [`${(0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(table.caption)}:`] : []),
        ...aligned([headers, ...lines].map((line) => line.map(cellText))),
        ...(cut ? [`... showing ${cut}`] : []),
    ];
}


/***/ }),

/***/ 246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ CAUSE_NAMES),
/* harmony export */   t: () => (/* binding */ classifierOf)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _float_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3562);


/** Further apart than this, two floats are not a matter of rounding. */
const MAX_ULPS = 16;
const NAMED = ['', 'NaN payload', 'NaN sign', 'quiet bit', 'sign of zero', 'flushed denormal', 'overflow', 'other'];
const [NONE, NAN_PAYLOAD, NAN_SIGN, QUIET_BIT, SIGN_OF_ZERO, FLUSHED_DENORMAL, OVERFLOW, OTHER] = NAMED.keys();
/** By the number that a classifier gives, which fits in a byte. 0 is no difference. */
const CAUSE_NAMES = [...NAMED, ...Array.from({ length: MAX_ULPS }, (_, i) => `${i + 1} ulp`)];
/** Returns the function that tells how the values at `a[at]` and `b[at]` differ. */
function classifierOf(type) {
    const layout = _float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOAT_LAYOUTS */ .j[type];
    if (_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] === 2) {
        if (layout)
            return (a, b, at) => floatCause(layout, a[at + 1], a[at], b[at + 1], b[at]);
        return (a, b, at) => (a[at] === b[at] && a[at + 1] === b[at + 1] ? NONE : OTHER);
    }
    if (!layout)
        return (a, b, at) => (a[at] === b[at] ? NONE : OTHER);
    if (type === 'f32')
        return (a, b, at) => floatCause(layout, a[at], 0, b[at], 0);
    const packed = type.endsWith('x2');
    return (a, b, at) => {
        const low = floatCause(layout, a[at] & 0xffff, 0, b[at] & 0xffff, 0);
        const high = floatCause(layout, a[at] >>> 16, 0, b[at] >>> 16, 0);
        if (high === NONE)
            return low;
        return packed && (low === NONE || low === high) ? high : OTHER;
    };
}
function floatCause(layout, topA, lowA, topB, lowB) {
    if (topA === topB && lowA === lowB)
        return NONE;
    const a = topA & (layout.sign - 1);
    const b = topB & (layout.sign - 1);
    if ((0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, a, lowA) || (0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, b, lowB)) {
        if (!(0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, a, lowA) || !(0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, b, lowB))
            return OTHER;
        if (lowA !== lowB)
            return NAN_PAYLOAD;
        if (a === b)
            return NAN_SIGN;
        return (topA ^ topB) === layout.smallestNormal / 2 ? QUIET_BIT : NAN_PAYLOAD;
    }
    const zeroA = a === 0 && lowA === 0;
    const zeroB = b === 0 && lowB === 0;
    if (zeroA && zeroB)
        return SIGN_OF_ZERO;
    if (zeroA || zeroB)
        return Math.max(a, b) < layout.smallestNormal ? FLUSHED_DENORMAL : OTHER;
    if (topA >= layout.sign !== topB >= layout.sign)
        return OTHER;
    const ulps = Math.abs((a - b) * layout.step + (lowA - lowB));
    if (a === layout.infinity || b === layout.infinity)
        return ulps === 1 ? OVERFLOW : OTHER;
    return ulps <= MAX_ULPS ? OTHER + ulps : OTHER;
}


/***/ }),

/***/ 8602:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VP: () => (/* binding */ inputColumnsOf),
/* harmony export */   Wz: () => (/* binding */ outputColumnsOf),
/* harmony export */   b0: () => (/* binding */ allInputColumns)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _body_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2361);


function allInputColumns({ inputs, inputColumns = [], definition }) {
    const registers = Array.from({ length: inputs.width }, (_, word) => (0,_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .inputRegister */ .Uk)(word));
    return layOut(registers, byRegister(inputColumns, registers), (0,_body_text_js__WEBPACK_IMPORTED_MODULE_1__/* .guessTypes */ .PW)(definition.body).read);
}
/** Leaves out the words that only pad a row to four. */
function inputColumnsOf(report) {
    return allInputColumns(report).filter((column) => column.declared || !isAllZero(report.inputs, column));
}
/** The columns of a table that holds `registers`, which are all or some of the report's. */
function outputColumnsOf(report, registers = report.outputRegisters) {
    const declared = byRegister(report.outputColumns ?? [], report.outputRegisters);
    return layOut(registers, declared, (0,_body_text_js__WEBPACK_IMPORTED_MODULE_1__/* .guessTypes */ .PW)(report.definition.body).written);
}
function byRegister(columns, registers) {
    const found = new Map();
    let word = 0;
    for (const column of columns) {
        found.set(registers[word], column);
        word += _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[column.type];
    }
    return found;
}
function layOut(registers, declared, guessed) {
    const columns = [];
    for (let word = 0; word < registers.length;) {
        const register = registers[word];
        const column = declared.get(register);
        let type = column?.type ?? guessed.get(register) ?? 'b32';
        if (_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] === 2 && (column ? word + 1 === registers.length : registers[word + 1] !== register + 1))
            type = 'b32';
        const name = column?.name ?? (_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] === 2 ? `v[${register}:${register + 1}]` : `v${register}`);
        columns.push({ name, type, word, register, declared: column !== undefined });
        word += _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type];
    }
    return columns;
}
function isAllZero({ words, width }, { word, type }) {
    const last = _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] - 1;
    for (let at = word; at < words.length; at += width)
        if (words[at] !== 0 || words[at + last] !== 0)
            return false;
    return true;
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
