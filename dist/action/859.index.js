export const id = 859;
export const ids = [859];
export const modules = {

/***/ 53869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ NO_DEVICE),
/* harmony export */   OV: () => (/* binding */ deviceOf),
/* harmony export */   dI: () => (/* binding */ PARTS)
/* harmony export */ });
/* harmony import */ var _runtime_device_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65276);

/** The parts of a measuring job's artifact, beside the page. Each folder is a run. */
const PARTS = {
    run: 'run',
    /** Only where the job measured the base commit itself. */
    baseline: 'baseline',
    emulator: 'emulator',
    /** The only part, where the job could measure nothing. */
    error: 'error.txt',
};
/** Stands for the device in the name of an artifact that holds only an error. */
const NO_DEVICE = 'failed';
/** Runs are each other's baselines or shards only if this is the same. */
function deviceOf({ index: { setup } }) {
    return `${setup.kind}-${(0,_runtime_device_js__WEBPACK_IMPORTED_MODULE_0__/* .deviceKey */ .c)(setup.device)}`;
}


/***/ }),

/***/ 86875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Xn: () => (/* binding */ findBaseline),
  Em: () => (/* binding */ isOwnBase),
  s8: () => (/* binding */ measuredBaseline)
});

// EXTERNAL MODULE: ./src/github/baseline-search.ts
var baseline_search = __webpack_require__(17069);
// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(43154);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/report/merge-runs.ts
var merge_runs = __webpack_require__(86349);
// EXTERNAL MODULE: ./src/action/artifact-layout.ts
var artifact_layout = __webpack_require__(53869);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/github/commit-source.ts + 2 modules
var commit_source = __webpack_require__(51068);
// EXTERNAL MODULE: ./src/probe/folder-source.ts
var folder_source = __webpack_require__(61344);
// EXTERNAL MODULE: ./src/report/read-run.ts + 7 modules
var read_run = __webpack_require__(86711);
// EXTERNAL MODULE: ./src/report/run.ts
var report_run = __webpack_require__(54227);
// EXTERNAL MODULE: ./src/action/sources.ts
var sources = __webpack_require__(34544);
;// CONCATENATED MODULE: ./src/action/committed-baseline.ts









function workspaceFiles() {
    const list = (folder) => {
        const inside = external_node_path_default().join((0,sources/* workspace */.Gl)(), folder);
        return Promise.resolve((0,external_node_fs_.statSync)(inside, { throwIfNoEntry: false })?.isDirectory() ? (0,external_node_fs_.readdirSync)(inside) : []);
    };
    return { ...(0,folder_source/* folderSource */.W)((0,sources/* workspace */.Gl)()), list };
}
/** Fetches the reports only if the index is the device's. */
async function fetchRun(step, files, folder, device) {
    const copy = step.scratchFolder();
    const fetch = async (name) => (0,external_node_fs_.writeFileSync)(external_node_path_default().join(copy, name), await files.read(external_node_path_default().posix.join(folder, name), step.maxArtifactBytes));
    await fetch(report_run/* INDEX_FILE */.K$);
    const run = await (0,read_run.readRun)(copy);
    if ((0,artifact_layout/* deviceOf */.OV)(run) !== device)
        return undefined;
    for (const { name, status } of run.index.cases)
        if (status === 'measured')
            await fetch((0,report_run/* reportFileName */.cq)(name));
    return run;
}
/**
 * The device's run in a folder that is a run, or that holds one for each device. It is read from the base commit, so
 * that a pull request cannot choose its own baseline.
 */
async function committedRun(step, baseCommit, parent, device) {
    const files = (0,sources/* readsWorkspace */.tr)(step) && !step.settings.plan ? workspaceFiles() : new commit_source/* CommitSource */.L(step.github, baseCommit);
    const inside = (await files.list(parent)).map((name) => external_node_path_default().posix.join(parent, name));
    for (const folder of [parent, ...inside]) {
        if (!(await files.list(folder)).includes(report_run/* INDEX_FILE */.K$))
            continue;
        const run = await fetchRun(step, files, folder, device);
        if (run)
            return { run, folder };
    }
    (0,log/* annotate */.f)('warning', `The baseline folder ${parent} holds no run of ${device}.`);
    return undefined;
}

// EXTERNAL MODULE: ./src/action/fetch-run.ts
var fetch_run = __webpack_require__(67354);
;// CONCATENATED MODULE: ./src/action/baseline.ts







function baseline_short(commit) {
    return commit.slice(0, 7);
}
/** The default branch is compared with its own past. */
function isOwnBase({ commit, base }) {
    return commit === base.commit;
}
function measuredBaseline(run, { base }) {
    return { run, sentence: `Baseline: the merge base, ${baseline_short(base.commit)}, measured in this run.` };
}
function publishedSentence(subject, commit) {
    const { base } = subject;
    if (isOwnBase(subject))
        return `Baseline: the last published results, of ${baseline_short(commit)}.`;
    if (commit === base.commit)
        return `Baseline: the published results of the merge base, ${baseline_short(commit)}.`;
    return (`Baseline: the published results of ${baseline_short(commit)}, the nearest measured ancestor of the merge base, ` +
        `${baseline_short(base.commit)}. What ${base.branch} changed between them shows here too.`);
}
async function download(step, { artifacts, commit, runId }) {
    try {
        const shards = [];
        for (const artifact of artifacts) {
            const folder = await (0,fetch_run/* fetchParts */.ZR)(step, artifact, step.scratchFolder(), [artifact_layout/* PARTS */.dI.run]);
            shards.push(await (0,fetch_run/* readDevicePart */.ax)(folder, artifact_layout/* PARTS */.dI.run, artifact, commit));
        }
        const run = (0,merge_runs/* mergeShards */.O)(shards);
        return run.index.stopped === undefined ? run : undefined;
    }
    catch (error) {
        (0,log/* annotate */.f)('warning', `The baseline of run ${runId} is not used: ${(0,client/* explainFailure */.SP)(error)}`);
        return undefined;
    }
}
async function published(step, subject, device, runner) {
    const { job, settings } = step;
    const candidates = (0,baseline_search/* publishedBaselines */.X)(step.github, {
        commit: subject.base.commit,
        // Another branch may have left the default branch long ago.
        ancestors: subject.base.branch === job.defaultBranch,
        beforeRun: isOwnBase(subject) ? job.runId : undefined,
        workflow: settings.baselineWorkflow ?? job.workflow,
        defaultBranch: job.defaultBranch,
        key: settings.key,
        device,
        runner,
    });
    for await (const candidate of candidates) {
        const run = await download(step, candidate);
        if (run)
            return { run, sentence: publishedSentence(subject, candidate.commit) };
    }
    return undefined;
}
async function committed(step, subject, device, folder) {
    const found = await committedRun(step, subject.base.commit, folder, device);
    return found && { run: found.run, sentence: `Baseline: the reports committed in ${found.folder}.` };
}
/** The results that already exist for a run's device, where the `baseline` input says to look. */
async function findBaseline(step, subject, run, runner) {
    const { baseline } = step.settings;
    try {
        if (typeof baseline === 'object')
            return await committed(step, subject, (0,artifact_layout/* deviceOf */.OV)(run), baseline.folder);
        return baseline === 'auto' && !step.isOffline ? await published(step, subject, (0,artifact_layout/* deviceOf */.OV)(run), runner) : undefined;
    }
    catch (error) {
        (0,log/* annotate */.f)('warning', `The search for a baseline failed: ${(0,client/* explainFailure */.SP)(error)}`);
        return undefined;
    }
}


/***/ }),

/***/ 67354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ whyUnusable),
/* harmony export */   ZR: () => (/* binding */ fetchParts),
/* harmony export */   ax: () => (/* binding */ readDevicePart),
/* harmony export */   on: () => (/* binding */ readPart)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63592);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43154);
/* harmony import */ var _report_read_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86711);
/* harmony import */ var _artifact_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53869);






/** Unpacks the named parts of an artifact into a folder of its name, and gives that folder. */
async function fetchParts(step, artifact, parent, parts) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0___default().join(parent, artifact.name);
    const isWanted = (file) => parts.includes(file.split('/')[0]);
    await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .downloadArtifact */ .bk)(step.github, artifact, folder, step.maxArtifactBytes, isWanted);
    return folder;
}
/** An artifact is untrusted: its run must be of the expected commit, and of the shard that its name claims. */
async function readPart(folder, part, artifact, commit) {
    const run = await (0,_report_read_run_js__WEBPACK_IMPORTED_MODULE_4__.readRun)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, part));
    const { index, count } = run.index.shard ?? { index: 1, count: 1 };
    if (run.index.commit !== commit)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(`its "${part}" is not of commit ${commit.slice(0, 7)}`);
    if (index !== artifact.shard.index || count !== artifact.shard.count)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(`its "${part}" is not the shard that its name says`);
    return run;
}
/** As `readPart`, for a run that must also come from the device that the name claims. */
async function readDevicePart(folder, part, artifact, commit) {
    const run = await readPart(folder, part, artifact, commit);
    if ((0,_artifact_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .deviceOf */ .OV)(run) !== artifact.device)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(`its "${part}" is not from the device that its name says`);
    return run;
}
/** Why a download or its files are of no use, without this machine's folders. */
function whyUnusable(step, error) {
    return (0,_github_client_js__WEBPACK_IMPORTED_MODULE_3__/* .explainFailure */ .SP)(error).replaceAll(step.results + (node_path__WEBPACK_IMPORTED_MODULE_0___default().sep), '');
}


/***/ }),

/***/ 46126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ compareDevice),
  W: () => (/* binding */ findingsOf)
});

// EXTERNAL MODULE: ./src/report/compare/changes.ts
var changes = __webpack_require__(42559);
// EXTERNAL MODULE: ./src/report/values/body-text.ts
var body_text = __webpack_require__(22361);
// EXTERNAL MODULE: ./src/report/values/view-columns.ts
var view_columns = __webpack_require__(88602);
// EXTERNAL MODULE: ./src/report/compare/differences.ts
var differences = __webpack_require__(18246);
// EXTERNAL MODULE: ./src/report/compare/excerpt.ts
var excerpt = __webpack_require__(50883);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/report/compare/pair-rows.ts

const UNPAIRED = -1;
const DIGIT_BITS = 11;
/**
 * For each row of `after`, the row of `before` with the same input, or -1. A row pairs with the one in its own place
 * if it can, and other duplicates pair in order. The narrower table counts as filled with zeros.
 */
function pairRows(before, after) {
    const partners = new Int32Array(after.count).fill(UNPAIRED);
    for (let row = Math.min(before.count, after.count) - 1; row >= 0; row--)
        if (isSameRow(before, row, after, row))
            partners[row] = row;
    // Sorting and merging reads memory in order, where a hash table would miss the cache at every step.
    // The seed keeps a file from being made to collide; the pairing does not depend on it.
    const seed = (0,external_node_crypto_.randomInt)(2 ** 30);
    const [was, is] = [before, after].map((table) => sortedByHash(hashMoved(table, partners, seed)));
    merge(before, was, after, is, partners);
    return partners;
}
function isSameRow(a, rowA, b, rowB) {
    for (let word = Math.max(a.width, b.width) - 1; word >= 0; word--) {
        const wordA = word < a.width ? a.words[rowA * a.width + word] : 0;
        if (wordA !== (word < b.width ? b.words[rowB * b.width + word] : 0))
            return false;
    }
    return true;
}
function merge(before, was, after, is, partners) {
    const { rows, hashes } = was;
    for (let i = 0, first = 0; i < is.rows.length; i++) {
        const hash = is.hashes[i];
        while (first < rows.length && (hashes[first] < hash || rows[first] === UNPAIRED))
            first++;
        for (let at = first; at < rows.length && hashes[at] === hash; at++) {
            if (rows[at] === UNPAIRED || !isSameRow(before, rows[at], after, is.rows[i]))
                continue;
            partners[is.rows[i]] = rows[at];
            rows[at] = UNPAIRED;
            break;
        }
    }
}
/** The rows that did not pair in place. Zero words add nothing to a hash, so that the width does not matter. */
function hashMoved({ count, width, words }, partners, seed) {
    const [rows, hashes] = [new Int32Array(count), new Int32Array(count)];
    let found = 0;
    for (let row = 0; row < count; row++) {
        if (row < partners.length && partners[row] === row)
            continue;
        let hash = seed;
        for (let word = 0, at = row * width; word < width; word++, at++) {
            if (words[at] === 0)
                continue;
            hash = Math.imul((hash + word) ^ words[at], 0x85ebca6b);
            hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
            hash ^= hash >>> 16;
        }
        rows[found] = row;
        hashes[found++] = hash >>> 1;
    }
    return { rows: rows.subarray(0, found), hashes: hashes.subarray(0, found) };
}
/** A radix sort, which keeps duplicates in order. */
function sortedByHash(from) {
    let to = { rows: new Int32Array(from.rows.length), hashes: new Int32Array(from.rows.length) };
    for (let shift = 0; shift < 31; shift += DIGIT_BITS) {
        sortByDigit(from, to, shift);
        [from, to] = [to, from];
    }
    return from;
}
function sortByDigit({ rows, hashes }, to, shift) {
    const mask = (1 << DIGIT_BITS) - 1;
    const starts = new Int32Array(mask + 2);
    for (let i = 0; i < hashes.length; i++)
        starts[((hashes[i] >> shift) & mask) + 1]++;
    for (let digit = 1; digit <= mask; digit++)
        starts[digit] += starts[digit - 1];
    for (let i = 0; i < hashes.length; i++) {
        const at = starts[(hashes[i] >> shift) & mask]++;
        to.rows[at] = rows[i];
        to.hashes[at] = hashes[i];
    }
}

// EXTERNAL MODULE: ./src/report/compare/tables.ts
var tables = __webpack_require__(46265);
;// CONCATENATED MODULE: ./src/report/compare/compare-reports.ts







const UNEXPLAINED = { history: 'drift', devices: 'device', model: 'model' };
function compareReports(before, after, excerpter = new excerpt/* Excerpter */.V()) {
    const shared = after.outputRegisters.filter((register) => before.outputRegisters.includes(register));
    const registers = {
        compared: shared.length,
        added: after.outputRegisters.filter((register) => !shared.includes(register)),
        removed: before.outputRegisters.filter((register) => !shared.includes(register)),
    };
    const { sides, places, partners, rows } = align(before, after, shared);
    const found = new differences/* Differences */.Z((0,view_columns/* outputColumnsOf */.Wz)(after, shared), rows.compared).add(...sides);
    const tally = found.tally();
    const edits = (0,changes/* definitionChanges */.x6)(before, after);
    const explanations = edits.filter(changes/* canExplain */.Se);
    const positionMatters = rows.added + rows.removed + rows.moved > 0 && !(0,body_text/* isLaneIndependent */.Jx)(after.definition.body);
    const resized = rows.added + rows.removed + registers.added.length + registers.removed.length > 0;
    let reason = resized || tally.differing > 0 ? 'definition' : undefined;
    if (tally.differing > 0 && explanations.length === 0 && !positionMatters)
        reason = UNEXPLAINED[(0,changes/* relationOf */.Ke)(before, after)];
    return {
        ...tally,
        reason,
        edits,
        setupChanges: (0,changes/* setupChanges */.Jz)(before, after, explanations.length === 0 && !positionMatters),
        rows,
        registers,
        positionMatters,
        inexact: (0,tables/* countInexact */.sw)(sides),
        differences: tally.differing > 0 ? excerpter.differences(after, sides, found, places, shared) : undefined,
        addedRows: partners && rows.added > 0 ? excerpter.results(after, (row) => partners[row] < 0) : undefined,
        addedOutputs: registers.added.length > 0 ? excerpter.results(after, undefined, registers.added) : undefined,
        digest: reason ? (0,tables/* digestOf */.ol)(after.outputRegisters, [after.inputs, after.outputs, sides[0].outputs]) : '',
    };
}
/** Cuts both reports down to the rows and registers that they share, in the order of `after`. */
function align(before, after, registers) {
    const { count } = after.inputs;
    if ((0,tables/* isSameTable */.j9)(before.inputs, after.inputs) && String(before.outputRegisters) === String(after.outputRegisters))
        return { sides: [before, after], rows: { compared: count, added: 0, removed: 0, moved: 0 } };
    const partners = pairRows(before.inputs, after.inputs);
    const places = (0,tables/* rowsWhere */.Hu)(count, (row) => partners[row] >= 0);
    const pick = (report, rows) => (0,tables/* pickResults */.y3)(report, rows, registers.map((register) => report.outputRegisters.indexOf(register)));
    const compared = places.length;
    const moved = places.reduce((sum, row) => sum + Number(partners[row] !== row), 0);
    return {
        sides: [
            pick(before, places.map((row) => partners[row])),
            pick(after, places),
        ],
        rows: { compared, added: count - compared, removed: before.inputs.count - compared, moved },
        places,
        partners,
    };
}

// EXTERNAL MODULE: ./src/report/compare/comparison.ts
var comparison = __webpack_require__(55137);
// EXTERNAL MODULE: ./src/report/compare/agreement.ts
var agreement = __webpack_require__(63306);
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
        this.agreement = new agreement/* Agreement */.t(Math.max(2, Math.min(fitting, MAX_GROUPS)));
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

;// CONCATENATED MODULE: ./src/report/compare/compare-runs.ts





/**
 * Reads one pair of reports at a time. With no baseline, every measured case is new. With an emulated run as `before`,
 * the changed cases are where the other surprises the model. `rowsEach` replaces the default bound on excerpts.
 */
async function compareRuns(before, after, rowsEach) {
    const sides = { before: before && sideOf(before.index), after: sideOf(after.index) };
    const againstModel = sides.before !== undefined && (0,changes/* relationOf */.Ke)(sides.before, sides.after) === 'model';
    const earlier = new Map(before?.index.cases.map((entry) => [entry.name, entry]));
    const excerpter = new excerpt/* Excerpter */.V(rowsEach);
    const fresh = new ResultsCollector(excerpter);
    const cases = [];
    for (const entry of after.index.cases) {
        const { name } = entry;
        const was = earlier.get(name);
        earlier.delete(name);
        const own = (0,comparison/* describe */.q0)(entry);
        const unmodelled = againstModel ? whyUnmodelled(after.index, entry, was) : undefined;
        if (unmodelled) {
            cases.push({ ...own, status: 'skipped', failure: undefined, note: unmodelled });
        }
        else if (entry.status !== 'measured') {
            cases.push(own);
        }
        else if (before && was?.status === 'measured') {
            const result = compareReports(await before.report(name), await after.report(name), excerpter);
            cases.push({ ...own, status: result.reason ? 'changed' : 'same', result });
        }
        else {
            fresh.add(name, await after.report(name));
            cases.push({ ...own, note: before && whyNoBaseline(before.index, was) });
        }
    }
    return { ...sides, cases: [...cases, ...absentCases([...earlier.values()], after.index)], results: fresh.finish() };
}
function absentCases(entries, index) {
    const gap = gapIn(index);
    const probes = new Set(index.cases.map(({ probe }) => probe));
    return entries.map(({ name, probe }) => {
        if (gap)
            return { name, probe, status: 'skipped', note: `not in this run, which ${gap}` };
        return { name, probe, status: 'removed', note: probes.has(probe) ? "the probe's sweep has changed." : undefined };
    });
}
function sideOf({ setup, commit, time, shard, only, stopped }) {
    return { target: setup.device.target, setup, commit, time, shard, only, stopped };
}
/** Against a GPU, a case that the emulator does not model is no failure. The GPU's own failure still is one. */
function whyUnmodelled({ setup }, entry, was) {
    const emulated = setup.kind === 'emulator' ? entry : entry.status === 'measured' ? was : undefined;
    if (emulated?.status !== 'failed' || emulated.failure.kind !== 'unsupported')
        return undefined;
    return `the emulator has no answer: ${emulated.failure.message}`;
}
function whyNoBaseline(index, was) {
    if (was)
        return was.status === 'failed' ? 'it failed in the baseline' : 'the baseline skipped it';
    const gap = gapIn(index);
    return gap && `not in the baseline, which ${gap}`;
}
/** Why the run may lack cases that its manifest has. */
function gapIn({ shard, only, stopped }) {
    if (stopped !== undefined)
        return 'is incomplete';
    if (shard && shard.count > 1)
        return `is shard ${shard.index}/${shard.count}`;
    return only?.length ? 'has only chosen probes' : undefined;
}

;// CONCATENATED MODULE: ./src/action/findings.ts

const NO_BASELINE = 'There is no baseline, so every case counts as new.';
/** The cases of other shards are not this shard's to account for. */
function cutToShard(baseline, { index: { shard, cases } }) {
    if (!shard || shard.count === 1)
        return baseline;
    const names = new Set(cases.map(({ name }) => name));
    return {
        ...baseline,
        index: { ...baseline.index, cases: baseline.index.cases.filter(({ name }) => names.has(name)) },
    };
}
async function compareDevice(run, baseline, emulated) {
    return {
        comparison: await compareRuns(baseline && cutToShard(baseline.run, run), run),
        baseline: baseline?.sentence ?? NO_BASELINE,
        surprises: emulated && (await compareRuns(emulated, run)),
    };
}
/** All that the comment, the summary and the page tell. */
function findingsOf(subject, found) {
    const { devices = [], notices = [] } = found;
    const baselines = devices.flatMap(({ comparison }) => comparison.before ?? []);
    const [commit, ...others] = new Set(baselines.map((baseline) => baseline.commit));
    const narrowed = subject.narrowedTo ? [`The label asked for ${subject.narrowedTo.join(' and ')} only.`] : [];
    return {
        ...found,
        head: { commit: subject.commit, label: subject.pull === undefined ? 'this run' : 'this pull request' },
        base: baselines.length > 0 ? { label: subject.base.branch, commit: others.length ? undefined : commit } : undefined,
        devices,
        notices: [...narrowed, ...notices],
    };
}


/***/ }),

/***/ 96096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mk: () => (/* binding */ publish),
  fS: () => (/* binding */ summarise),
  Se: () => (/* binding */ upload),
  xv: () => (/* binding */ writePage)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/github/artifacts.ts + 1 modules
var artifacts = __webpack_require__(63592);
// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(43154);
;// CONCATENATED MODULE: ./src/github/comment.ts

const MAX_COMMENT_LENGTH = 65_536;
const MARKER = /^<!-- hw-oracle key=(\S+) order=(\d+) attempt=(\d+) -->/;
function markerOf({ key, order, attempt }) {
    return `<!-- hw-oracle key=${key} order=${order} attempt=${attempt} -->\n`;
}
/** How long the text of a comment with this stamp may be. */
function roomInComment(stamp) {
    return MAX_COMMENT_LENGTH - markerOf(stamp).length;
}
function newestFirst(a, b) {
    return b.order - a.order || b.attempt - a.attempt;
}
/** A personal token's user. An app's token, such as the job's own, has none. */
async function tokenUser({ api }) {
    try {
        return (await api.rest.users.getAuthenticated()).data.id;
    }
    catch (error) {
        if ((0,client/* statusOf */.c2)(error) === 403)
            return undefined;
        throw error;
    }
}
/** Anyone can type the marker, so it counts only from an app or from the token's own user. */
async function findOwnComments(github, pull, key) {
    const { api, repository } = github;
    const query = { ...repository, issue_number: pull, per_page: 100 };
    const comments = await api.paginate(api.rest.issues.listComments, query);
    const marked = comments.flatMap(({ id, body, user, html_url: url }) => {
        const match = MARKER.exec(body ?? '');
        return user && match?.[1] === key ? [{ id, url, user, key, order: +match[2], attempt: +match[3] }] : [];
    });
    const self = marked.some(({ user }) => user.type !== 'Bot') ? await tokenUser(github) : undefined;
    return marked.filter(({ user }) => user.type === 'Bot' || user.id === self).sort(newestFirst);
}
/** Two runs can each find no comment, and a retried request can post twice: the newest request's comment stays. */
async function create(github, pull, key, body) {
    const { api, repository } = github;
    const { data: created } = await api.rest.issues.createComment({ ...repository, issue_number: pull, body });
    const [kept, ...duplicates] = await findOwnComments(github, pull, key);
    for (const { id } of duplicates) {
        await api.rest.issues.deleteComment({ ...repository, comment_id: id }).catch((error) => {
            if ((0,client/* statusOf */.c2)(error) !== 404)
                throw error;
        });
    }
    return { action: 'created', url: duplicates.length > 0 ? kept.url : created.html_url };
}
/** Keeps one comment for each key on a pull request, unless it already answers a newer request. */
async function postComment(github, pull, stamp, text, mayCreate) {
    const body = markerOf(stamp) + text;
    const own = (await findOwnComments(github, pull, stamp.key)).at(0);
    if (!own)
        return mayCreate ? create(github, pull, stamp.key, body) : { action: 'withheld' };
    if (newestFirst(own, stamp) < 0)
        return { action: 'superseded', url: own.url };
    await github.api.rest.issues.updateComment({ ...github.repository, comment_id: own.id, body });
    return { action: 'updated', url: own.url };
}

// EXTERNAL MODULE: ./src/github/commit-status.ts
var commit_status = __webpack_require__(37593);
// EXTERNAL MODULE: ./src/github/job.ts
var job = __webpack_require__(63644);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/common/counts.ts
var common_counts = __webpack_require__(92913);
// EXTERNAL MODULE: ./src/common/group-by.ts
var group_by = __webpack_require__(96118);
// EXTERNAL MODULE: ./src/report/compare/changes.ts
var changes = __webpack_require__(42559);
// EXTERNAL MODULE: ./src/report/compare/comparison.ts
var compare_comparison = __webpack_require__(55137);
// EXTERNAL MODULE: ./src/report/values/device-names.ts
var device_names = __webpack_require__(38386);
;// CONCATENATED MODULE: ./src/report/findings/finding.ts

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
    const count = cases.length > 1 ? ` (${(0,common_counts/* counted */.h)(cases.length, 'case')})` : '';
    return `${count}${devices.length > 0 ? ` on ${listed(devices, 8)}` : ''}: `;
}
function code(text) {
    return { code: String(text) };
}
function plain(phrase) {
    return phrase.map((part) => (typeof part === 'string' ? part : part.code)).join('');
}
function listed(items, most) {
    const more = items.length > most ? ` and ${(0,common_counts/* formatCount */.B)(items.length - most)} more` : '';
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
            return `${(0,common_counts/* formatCount */.B)(words)} by ${cause}`;
        if (cause === 'sign of zero')
            return `${(0,common_counts/* counted */.h)(words, 'sign')} of zero`;
        return cause === 'other' ? `${(0,common_counts/* formatCount */.B)(words)} other` : (0,common_counts/* counted */.h)(words, cause);
    });
    return ` (${listed(texts, MAX_CAUSES)})`;
}
function shareText({ differing, words }) {
    return `${(0,common_counts/* formatCount */.B)(differing)} of ${(0,common_counts/* counted */.h)(words, 'word')}`;
}
function tallyText(tally) {
    return `${shareText(tally)} ${tally.differing === 1 ? 'differs' : 'differ'}${causesText(tally)}.`;
}
function inexactNotes({ approximate, unstable }) {
    const notes = [];
    if (unstable > 0)
        notes.push([`Unstable between repeats, and never compared: ${(0,common_counts/* counted */.h)(unstable, 'word')}.`]);
    if (approximate > 0)
        notes.push([`Only approximated by the emulator, and never compared: ${(0,common_counts/* counted */.h)(approximate, 'word')}.`]);
    return notes;
}

;// CONCATENATED MODULE: ./src/report/findings/overview.ts






const COLUMNS = ['Changed', 'New', 'Removed', 'Failed', 'Unmet', 'Skipped', 'Same'];
function overviewOf(input) {
    const comparisons = input.devices.map(({ comparison }) => comparison);
    const labels = (0,device_names/* deviceLabels */.C6)(comparisons.map(({ after }) => after));
    const counts = comparisons.map((comparison) => (0,compare_comparison/* countCases */.zp)([comparison]));
    const countIn = (device, header) => counts[device][header.toLowerCase()];
    const headers = COLUMNS.filter((header) => !['Unmet', 'Skipped'].includes(header) || counts.some((_, i) => countIn(i, header) > 0));
    return {
        verdict: verdictOf(input, comparisons),
        commits: commitsOf(input),
        cautions: [
            (0,device_names/* notHardwareWarning */.Sx)(comparisons.flatMap(({ before, after }) => (before ? [before, after] : after))),
            input.missing?.length ? `Never reported: ${input.missing.join('; ')}.` : undefined,
            ...comparisons.flatMap((comparison, i) => cautionsOf(comparison, labels[i])),
        ].filter((caution) => caution !== undefined),
        headers,
        devices: input.devices.map(({ comparison, artifactUrls = [] }, i) => ({
            title: (0,device_names/* deviceTitle */.Lg)(comparison.after),
            counts: headers.map((header) => (countIn(i, header) > 0 ? (0,common_counts/* formatCount */.B)(countIn(i, header)) : '')),
            urls: artifactUrls,
        })),
        notes: [
            ...perDevice(input.devices.map(({ baseline }) => baseline), labels),
            ...perDevice(input.devices.map(modelNote), labels),
            ...perDevice(comparisons.map(approximateNote), labels),
            ...agreementNote(input, comparisons),
            ...(input.notices ?? []),
        ],
    };
}
function verdictOf({ errors = [], missing = [], disagreements = [] }, comparisons) {
    const counts = (0,compare_comparison/* countCases */.zp)(comparisons);
    const overTime = comparisons.every(({ before, after }) => !before || (0,changes/* relationOf */.Ke)(before, after) === 'history');
    const changed = overTime ? 'changed' : 'different';
    const parts = [
        [counts.changed, counts.drifted > 0 ? `changed (${(0,common_counts/* formatCount */.B)(counts.drifted)} drifted)` : changed],
        [counts.failed, 'failed'],
        [counts.new, 'new'],
        [counts.removed, 'removed'],
        [counts.skipped, 'skipped'],
        [counts.same, 'the same'],
    ];
    const cases = parts
        .filter(([count]) => count > 0)
        .map(([count, word], i) => {
        if (i > 0)
            return `${(0,common_counts/* formatCount */.B)(count)} ${word}`;
        return word === 'new' ? (0,common_counts/* counted */.h)(count, 'new case') : `${(0,common_counts/* counted */.h)(count, 'case')} ${word}`;
    });
    const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name)).size;
    return [
        errors.length > 0 && `${(0,common_counts/* counted */.h)(errors.length, 'error')} in the manifest`,
        cases.length > 0 ? cases.join(', ') : errors.length === 0 && 'nothing was measured',
        counts.unmet > 0 && `${(0,common_counts/* formatCount */.B)(counts.unmet)} with unmet expectations`,
        disputed > 0 && `GPUs disagree on ${(0,common_counts/* formatCount */.B)(disputed)}`,
        (missing.length > 0 || comparisons.some(({ after }) => after.stopped !== undefined)) && 'incomplete',
    ]
        .filter(Boolean)
        .join('; ');
}
function commitsOf({ head, base }) {
    if (!head.commit && !base?.commit)
        return [];
    const short = (commit) => code(/^[0-9a-f]{8,}$/.test(commit) ? commit.slice(0, 7) : commit);
    const against = base && [code(base.label), ...(base.commit ? [' at ', short(base.commit)] : [])];
    return joined([[head.commit ? short(head.commit) : code(head.label)], ...(against ? [against] : [])], ' against ');
}
function cautionsOf({ before, after }, label) {
    const override = after.setup?.device.targetOverride;
    return [
        after.stopped !== undefined ? `The run on ${label} is incomplete: ${after.stopped}` : undefined,
        override ? `The target of ${label} is overridden (${override}), so the silicon may be of another.` : undefined,
        before && (0,changes/* relationOf */.Ke)(before, after) !== 'history'
            ? `Before: ${(0,device_names/* deviceTitle */.Lg)(before)}. After: ${(0,device_names/* deviceTitle */.Lg)(after)}. They are not one device, so a difference is not drift.`
            : undefined,
    ];
}
/** A sentence that holds for every device is told once, with no names. */
function perDevice(sentences, labels) {
    const told = sentences.flatMap((sentence, i) => (sentence ? [{ sentence, label: labels[i] }] : []));
    return (0,group_by/* groupBy */.$)(told, ({ sentence }) => sentence).map((group) => {
        const names = listed(group.map(({ label }) => label), 8);
        return group.length === labels.length ? group[0].sentence : `${names}: ${group[0].sentence}`;
    });
}
function modelNote({ surprises }) {
    if (!surprises)
        return undefined;
    const compared = surprises.cases.flatMap(({ result }) => result ?? []);
    const differing = compared.filter(({ reason }) => reason === 'model').length;
    return `The emulator models ${(0,common_counts/* counted */.h)(compared.length, 'measured case')}, and is surprised by ${differing === 0 ? 'none' : (0,common_counts/* formatCount */.B)(differing)}.`;
}
function approximateNote({ cases }) {
    const words = cases.reduce((sum, { result }) => sum + (result?.inexact.approximate ?? 0), 0);
    return words > 0 ? `Left out of the comparison as approximate: ${(0,common_counts/* counted */.h)(words, 'word')}.` : undefined;
}
function agreementNote({ disagreements }, comparisons) {
    const measured = comparisons.flatMap(({ cases, after }) => cases
        .filter(({ status }) => ['same', 'changed', 'new'].includes(status))
        .map(({ name }) => `${after.setup?.kind} ${name}`));
    const shared = (0,group_by/* groupBy */.$)(measured, (key) => key).filter((devices) => devices.length > 1).length;
    return disagreements?.length === 0 && shared > 0
        ? [`The GPUs agree with each other on the ${(0,common_counts/* counted */.h)(shared, 'case')} that they share.`]
        : [];
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 3 modules
var patch_create = __webpack_require__(76563);
;// CONCATENATED MODULE: ./src/report/findings/changed.ts




const VERDICTS = {
    definition: '',
    drift: 'the results drifted: nothing in the probe accounts for it. ',
    device: 'the devices differ. ',
    model: '',
};
/** For a case that both sides measured; undefined if there is nothing to tell. `labels` name the two sides. */
function changeFinding(entry, labels) {
    const { result } = entry;
    if (!result)
        return undefined;
    const { reason, differing, words, inexact } = result;
    const edits = editPhrases(result);
    if (!reason && edits.length === 0 && inexact.unstable === 0)
        return undefined;
    const compared = words - inexact.approximate - inexact.unstable;
    const agreement = compared === 0 ? 'No word could be compared.' : `No difference in ${(0,common_counts/* counted */.h)(compared, 'compared word')}.`;
    const verdict = VERDICTS[reason ?? 'definition'];
    const cause = verdict ? [verdict] : edits.length > 0 ? [...joined(edits, ', '), '. '] : [];
    const notes = [...reasonNotes(result, edits), ...inexactNotes(inexact)];
    return finding(reason === 'model' ? 'surprise' : reason ? 'changed' : 'remark', entry, {
        summary: [...cause, differing > 0 ? tallyText(result) : agreement],
        notes,
        listings: result.edits.filter(({ field }) => field === 'body').map(bodyDiff),
        tables: tablesOf(result, labels),
        digest: result.digest,
    });
}
function disagreementFinding(disagreement) {
    const { groups, askedOtherwise, excerpt, digest, differing } = disagreement;
    const labels = groups.map((devices) => listed(devices, 8));
    const others = `Not compared, since the report has another definition or other rows: ${listed(askedOtherwise, 8)}.`;
    return finding('disagreement', disagreement, {
        summary: [differing > 0 ? `${labels.join(' against ')}. ${tallyText(disagreement)}` : others],
        notes: differing > 0 && askedOtherwise.length > 0 ? [[others]] : [],
        among: [...groups.flat(), ...askedOtherwise],
        tables: [{ excerpt, labels }],
        digest,
    });
}
function editPhrases({ edits, rows, registers }) {
    const fields = new Set(edits.map(({ field }) => field));
    const phrases = edits.flatMap((change) => {
        if (change.field === 'body')
            return [[(0,changes/* canExplain */.Se)(change) ? 'body edited' : "body's comments or spacing edited"]];
        if (change.field === 'extra_sha256')
            return fields.has('extra_bytes') ? [] : [['extra bytes edited']];
        if (change.field === 'output_registers' || (change.field === 'sweep' && edits.length > 1))
            return [];
        if ((0,changes/* isLabel */.J2)(change.field))
            return fields.has('output_registers') ? [] : [[`${change.field.replace('_', ' ')} edited`]];
        return [changePhrase(change)];
    });
    const counts = [
        [rows.added, 'row', 'added'],
        [rows.removed, 'row', 'removed'],
        [rows.added + rows.removed === 0 ? rows.moved : 0, 'row', 'reordered'],
        [registers.added.length, 'output word', 'added'],
        [registers.removed.length, 'output word', 'removed'],
    ];
    return [
        ...phrases,
        ...counts.filter(([count]) => count > 0).map(([count, noun, verb]) => [`${(0,common_counts/* counted */.h)(count, noun)} ${verb}`]),
    ];
}
function changePhrase({ field, before, after }) {
    const name = code(field.replace(/^(floating_point_modes|device)\./, ''));
    if (typeof before === 'number' && typeof after === 'number')
        return [name, ` ${before} -> ${after}`];
    return [name, ' ', code(before ?? 'none'), ' -> ', code(after ?? 'none')];
}
function reasonNotes({ reason, differing, positionMatters, setupChanges }, edits) {
    if (differing === 0)
        return [];
    const notes = [];
    if (reason !== 'definition' && edits.length > 0)
        notes.push(['Edits that cannot change these words: ', ...joined(edits, ', '), '.']);
    if (positionMatters)
        notes.push([
            "This body's results may depend on a row's lane or on its neighbours, so the new rows or their order can account for this.",
        ]);
    if (reason === 'model')
        return notes;
    if (setupChanges.length > 0)
        notes.push(['The set-up differs: ', ...joined(setupChanges.map(changePhrase), ', '), '.']);
    else if (reason === 'drift')
        notes.push([
            'No recorded part of the set-up differs. If the body races, ',
            code('repeat'),
            ' marks the words that vary.',
        ]);
    return notes;
}
function tablesOf({ differences, addedRows, addedOutputs }, labels) {
    return [
        differences && { excerpt: differences, labels },
        addedRows && { caption: 'Added rows', excerpt: addedRows },
        addedOutputs && { caption: 'Added outputs', excerpt: addedOutputs },
    ].filter((table) => table !== undefined);
}
/** Bounds the time that two long, unrelated bodies take. */
const MAX_EDIT_LENGTH = 200;
function bodyDiff({ before, after }) {
    const options = { context: 2, maxEditLength: MAX_EDIT_LENGTH };
    const patch = (0,patch_create/* structuredPatch */.YB)('', '', String(before), String(after), '', '', options);
    if (!patch)
        return { language: 'asm', text: String(after) };
    return { language: 'diff', text: patch.hunks.map(({ lines }) => lines.join('\n')).join('\n ...\n') };
}

;// CONCATENATED MODULE: ./src/report/findings/fold.ts



const MAX_CASES_NAMED = 6;
const MAX_SEPARATE = 2;
const MAX_VARIANTS = 16;
/** Tells once what several of a probe's cases have in common. */
function foldCases(findings) {
    const alike = (0,group_by/* groupBy */.$)(findings, contentKey).map((group) => ({
        ...group[0],
        cases: [...new Set(group.flatMap(({ cases }) => cases))],
    }));
    const byProbe = (0,group_by/* groupBy */.$)(alike, (one, i) => one.tables.length > 0 && one.kind !== 'new' ? `${one.kind} ${one.probe}` : String(i));
    return byProbe.flatMap((group) => (group.length > MAX_SEPARATE ? [digestSweep(group)] : group.map(nameCases)));
}
/** Tells once what several devices have in common, and puts the findings in the order of their kinds. */
function foldDevices(findings) {
    const kinds = Object.keys(HEADINGS);
    return (0,group_by/* groupBy */.$)(findings, (one) => contentKey(one) + JSON.stringify(one.cases))
        .map((group) => ({ ...group[0], devices: group.flatMap(({ devices }) => devices) }))
        .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}
function contentKey({ kind, probe, summary, notes, listings, tables, digest }) {
    return JSON.stringify([kind, probe, summary, notes, listings, tables.map(({ labels }) => labels), digest]);
}
function nameCases(one) {
    if (one.cases.length < 2 || ['new', 'warning', 'skipped'].includes(one.kind))
        return one;
    return { ...one, notes: [...one.notes, ['In ', code(listed(one.cases, MAX_CASES_NAMED)), '.']] };
}
/** A sweep whose cases differ in many ways gets a line for each way. Short views show only its first tables. */
function digestSweep(group) {
    const names = (one) => (one.cases.length > 1 ? listed(one.cases, 2) : titleOf(one));
    const variants = group.slice(0, MAX_VARIANTS).map((one) => [code(names(one)), ': ', ...one.summary]);
    if (group.length > MAX_VARIANTS)
        variants.push([`And ${(0,common_counts/* counted */.h)(group.length - MAX_VARIANTS, 'more way')}.`]);
    const distinct = (items) => (0,group_by/* groupBy */.$)(items, (item) => JSON.stringify(item)).map(([first]) => first);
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

;// CONCATENATED MODULE: ./src/report/findings/results.ts



/** A probe's results: its table, or which of its sweep's axes change which results. */
function resultsFinding(results) {
    const { cases, description, swept, unexamined } = results;
    const notes = [...axisNotes(results), ...inexactNotes(results.inexact), settingsNote(results)];
    if (description)
        notes.unshift([description]);
    if (unexamined > 0)
        notes.push([`All this leaves out ${(0,common_counts/* counted */.h)(unexamined, 'case')} with yet other results.`]);
    const outcomes = swept
        ? `, with ${unexamined > 0 ? 'more than ' : ''}${swept.outcomes} distinct outcomes`
        : cases.length > 1
            ? ', the same in every case'
            : '';
    return finding('new', results, {
        cases,
        summary: [`${(0,common_counts/* counted */.h)(results.rowCount, 'row')}${outcomes}.`],
        notes,
        listings: [{ language: 'asm', text: results.definition.body }],
        tables: results_tablesOf(results),
        digest: results.digest,
    });
}
function axisNotes({ axes }) {
    const notes = axes.flatMap(({ name, effect }) => {
        if (!effect)
            return [[code(name), ': no two of these cases differ in it alone.']];
        return effect.differing > 0 ? [[code(name), ` changes ${shareText(effect)}${causesText(effect)}.`]] : [];
    });
    const idle = axes.filter(({ effect }) => effect?.differing === 0).map(({ name }) => [code(name)]);
    if (idle.length > 0)
        notes.push([...joined(idle, ', '), idle.length === 1 ? ' changes nothing.' : ' change nothing.']);
    return notes;
}
function settingsNote({ definition, varying }) {
    const modes = Object.entries(definition.modes).filter(([name]) => !varying.includes(name));
    const wave = varying.includes('wave_size') ? '' : ` in wave${definition.waveSize}`;
    return ['Under ', modes.length > 0 ? code((0,changes/* pointText */.EK)(modes)) : 'the swept modes', `${wave}.`];
}
function results_tablesOf({ swept, steady, unexamined }) {
    if (!swept)
        return [{ excerpt: steady }];
    const { excerpt, labels, outcomes } = swept;
    const part = labels.length < outcomes ? `, in the first ${labels.length} outcomes` : '';
    return [
        { caption: `What the sweep changes${part}`, excerpt, labels },
        { caption: `The same in every case${unexamined > 0 ? ' examined' : ''}`, excerpt: steady, minor: true },
    ];
}

;// CONCATENATED MODULE: ./src/report/findings/status.ts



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
    const found = warnings.map((warning) => finding('warning', entry, { summary: problemPhrase(warning) }));
    if (failure) {
        const listings = [{ language: 'text', text: (0,common_errors/* formatProblem */.Vw)(failure) }];
        found.push(finding('failed', entry, { summary: [FAILURES[failure.kind]], listings }));
    }
    if (expectations?.unmet)
        found.push(finding('unmet', entry, unmetParts(expectations)));
    if (status === 'skipped')
        found.push(finding('skipped', entry, { summary: [note ?? ''] }));
    if (status === 'removed')
        found.push(finding('removed', entry, { summary: [note ?? 'no longer in the manifest.'] }));
    return found;
}
function problemPhrase({ file, line, message }) {
    return file === undefined ? [message] : [code(line === undefined ? file : `${file}:${line}`), ` ${message}`];
}
function unmetParts({ checked, unmet, examples }) {
    const notes = examples.slice(0, MAX_EXAMPLES).map(({ row, column, expected, actual }) => {
        return [`Row ${row}, `, code(column), ': expected ', code(expected), ', got ', code(actual), '.'];
    });
    return {
        summary: [`${(0,common_counts/* formatCount */.B)(unmet)} of ${(0,common_counts/* formatCount */.B)(checked)} pinned values ${unmet === 1 ? 'is' : 'are'} not met.`],
        notes,
    };
}

;// CONCATENATED MODULE: ./src/report/findings/collect.ts









/** Everything below the overview, in the order that views show it. */
function collectFindings(input) {
    const { devices, disagreements = [], errors = [] } = input;
    const labels = (0,device_names/* deviceLabels */.C6)(devices.map(({ comparison }) => comparison.after));
    const sides = [input.base?.label ?? 'baseline', input.head.label];
    const manifest = (0,group_by/* groupBy */.$)(errors, ({ file }) => file ?? '').map((problems) => {
        const listings = [{ language: 'text', text: problems.map(common_errors/* formatProblem */.Vw).join('\n') }];
        return finding('error', { probe: problems[0].file ?? 'manifest' }, { summary: [`${(0,common_counts/* counted */.h)(problems.length, 'error')}.`], listings });
    });
    return foldDevices([
        ...manifest,
        ...devices.flatMap((device, i) => deviceFindings(device, labels[i], sides)),
        ...foldCases(disagreements.map(disagreementFinding)),
    ]);
}
function deviceFindings({ comparison, surprises }, label, sides) {
    const surprising = surprises?.cases.filter(({ result }) => result?.reason === 'model') ?? [];
    const findings = [
        ...comparison.cases.flatMap((entry) => [...statusFindings(entry), changeFinding(entry, sides) ?? []].flat()),
        ...newFindings(comparison),
        ...surprising.flatMap((entry) => changeFinding(entry, ['emulator', label]) ?? []),
    ];
    return foldCases(findings).map((one) => ({ ...one, devices: [label] }));
}
function newFindings({ cases, results }) {
    const notes = new Map(cases.map(({ name, note }) => [name, note]));
    return results.map(resultsFinding).map((one) => {
        const reasons = new Set(one.cases.flatMap((name) => notes.get(name) ?? []));
        return { ...one, notes: [...one.notes, ...[...reasons].map((reason) => [`Nothing to compare with: ${reason}.`])] };
    });
}

// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/report/values/cause.ts
var values_cause = __webpack_require__(30246);
// EXTERNAL MODULE: ./src/report/values/decode.ts
var decode = __webpack_require__(35679);
;// CONCATENATED MODULE: ./src/report/findings/grid.ts




/** How far to look for a rare cause to show. */
const SPOTS_SEARCHED = 4096;
function gridOf({ excerpt, labels = [] }, limit) {
    const { inputColumns, outputColumns, inputs, rows, sides, total } = excerpt;
    const start = (line) => [
        String(rows[line] + 1),
        ...inputColumns.map(({ type, word }) => (0,decode/* decode */.D)(type, inputs.words, line * inputs.width + word)),
    ];
    const headers = ['Row', ...inputColumns.map(({ name }) => name)];
    const cut = (shown, noun) => shown < total ? `${(0,common_counts/* formatCount */.B)(shown)} of ${(0,common_counts/* formatCount */.B)(total)} ${noun}` : undefined;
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
        values_cause/* CAUSE_NAMES */.F[cause],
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
    const decoded = (0,decode/* decode */.D)(type, outputs.words, line * outputs.width + word);
    const bits = (2 ** columns/* TYPE_WORDS */.FV[type] - 1) << word;
    const mark = (unstable?.[line] ?? 0) & bits ? 'unstable' : (approximate?.[line] ?? 0) & bits ? 'approximate' : '';
    return mark ? { ...decoded, value: `${decoded.value} (${mark})`.trim() } : decoded;
}
function spotsOf({ causes = new Uint8Array(), outputColumns, rows }, limit) {
    const spots = [];
    const width = causes.length / rows.length;
    for (let line = 0; line < rows.length && spots.length < limit; line++) {
        for (const column of outputColumns) {
            const at = line * width + column.word;
            const cause = causes[at] || causes[at + columns/* TYPE_WORDS */.FV[column.type] - 1];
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
    const seen = new Uint32Array(values_cause/* CAUSE_NAMES */.F.length);
    const ranked = spots.map((spot, order) => ({ spot, order, rank: seen[spot.cause]++ }));
    const chosen = ranked.sort((a, b) => a.rank - b.rank).slice(0, limit);
    return chosen.sort((a, b) => a.order - b.order).map(({ spot }) => spot);
}

// EXTERNAL MODULE: ./src/report/json/to-json.ts
var to_json = __webpack_require__(40139);
// EXTERNAL MODULE: ./src/report/values/plain-text.ts
var plain_text = __webpack_require__(489);
;// CONCATENATED MODULE: ./src/report/html/page-script.ts
/**
 * Runs in the page, on a list of `PageSection`. It builds elements and never parses HTML, so no text can become markup.
 * Sections and lines are added a page at a time, which keeps it quick however many there are.
 */
const PAGE_SCRIPT = String.raw `
const LINES_AT_ONCE = 100
const SECTIONS_AT_ONCE = 40
const sections = JSON.parse(document.getElementById('data').textContent)
const form = document.forms[0]
const main = document.querySelector('main')

function make(tag, children, className) {
  const element = document.createElement(tag)
  if (className) element.className = className
  element.append(...[children].flat())
  return element
}

const phrase = (parts) => parts.map((part) => (typeof part === 'string' ? part : make('code', part.code)))
const binary = (hex) => [...hex].map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).join(' ')

/** Marks each run of characters that differs from the other text. */
function marked(text, other) {
  const flags = [...text].map((character, i) => (character === other[i] ? '=' : '!')).join('')
  return [...flags.matchAll(/=+|!+/g)].map(({ 0: run, index }) => {
    const piece = text.slice(index, index + run.length)
    return run[0] === '!' ? make('mark', piece) : piece
  })
}

/** A decoded cell is [hex, value]. A side's bits are marked against the first side that differs from it. */
function cell(content, sides) {
  if (typeof content === 'string') return make('td', content)
  const value = make('span', ' ' + content[1], 'value')
  const rival = sides.includes(content) && sides.find(([hex]) => hex !== content[0])
  if (!rival) return make('td', [make('code', content[0]), value])
  const width = Math.max(content[0].length, rival[0].length)
  const [own, other] = [content, rival].map(([hex]) => hex.padStart(width, '0'))
  return make('td', [make('code', marked(own, other)), value, make('code', marked(binary(own), binary(other)), 'bits')])
}

/** Adds the first of the items, and returns the button that adds more. */
function paged(items, size, add) {
  let shown = 0
  const button = make('button', '')
  button.onclick = () => {
    items.slice(shown, shown + size).forEach((item, i) => add(item, shown + i))
    shown = Math.min(items.length, shown + size)
    button.textContent = 'Show more (' + (items.length - shown).toLocaleString('en') + ' left)'
    button.hidden = shown === items.length
  }
  button.onclick()
  return button
}

function table({ caption, headers, lines, sides, cut }) {
  const body = make('tbody', [])
  const more = paged(lines, LINES_AT_ONCE, (line) => {
    const compared = sides > 1 ? line.slice(-1 - sides, -1) : []
    body.append(make('tr', line.map((content) => cell(content, compared))))
  })
  const head = make('thead', make('tr', headers.map((header) => make('th', header))))
  return [
    caption ? make('p', caption + ':') : '',
    make('div', make('table', [head, body]), 'scroll'),
    more,
    cut ? make('p', 'This page holds ' + cut + '. The rest are in the reports.', 'count') : '',
  ]
}

function listing({ language, text }) {
  const style = (line) => language === 'diff' && { '+': 'added', '-': 'removed' }[line[0]]
  return make('pre', text.split('\n').map((line) => make('span', line + '\n', style(line))))
}

function section({ title, summary, notes, listings, tables }) {
  return make('section', [
    make('p', [make('strong', title), ...phrase(summary)]),
    make('ul', notes.map((note) => make('li', phrase(note)))),
    ...listings.map(listing),
    ...tables.flatMap(table),
  ])
}

function narrowed(one, name, cause, gpu) {
  const has = (text) => text.toLowerCase().includes(name)
  if (!one.names.some(has) || (gpu && !one.gpus.includes(gpu))) return []
  const named = one.tables.filter(({ cases }) => !cases || cases.some(has))
  const tables = (named.length > 0 ? named : one.tables)
    .map((some) => (cause ? { ...some, lines: some.lines.filter((line) => some.sides > 1 && line.at(-1) === cause) } : some))
    .filter(({ lines }) => lines.length > 0)
  return cause && tables.length === 0 ? [] : [{ ...one, tables }]
}

function show() {
  const { name, cause, gpu } = form.elements
  const found = sections.flatMap((one) => narrowed(one, name.value.trim().toLowerCase(), cause.value, gpu.value))
  const differences = found.flatMap(({ tables }) => tables).reduce((sum, { sides, lines }) => sum + (sides > 1 ? lines.length : 0), 0)
  form.querySelector('output').textContent = 'Sections: ' + found.length + '. Differences: ' + differences.toLocaleString('en') + '.'
  const list = make('div', [])
  const more = paged(found, SECTIONS_AT_ONCE, (one, i) => {
    if (one.heading !== found[i - 1]?.heading) list.append(make('h2', one.heading))
    list.append(section(one))
  })
  main.replaceChildren(list, more)
}

const showBits = () => main.classList.toggle('with-bits', form.elements.bits.checked)
form.oninput = (event) => (event.target.name === 'bits' ? showBits() : show())
form.onsubmit = (event) => event.preventDefault()
showBits()
show()
`;

;// CONCATENATED MODULE: ./src/report/html/page-style.ts
const PAGE_STYLE = `
:root { color-scheme: light dark; --faint: #8882; --line: #8885; --dim: color-mix(in srgb, CanvasText 65%, Canvas) }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 84rem; margin: 0 auto; padding: 1.5rem 1.5rem 4rem }
h1 { font-size: 1.4rem; margin: 0 }
h2 { font-size: 1.1rem; margin: 2rem 0 0.5rem; border-bottom: 1px solid var(--line) }
p, ul { margin: 0.4rem 0 }
code, pre { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace }
p code, li code, pre { background: var(--faint); border-radius: 4px; padding: 0.1em 0.3em }
pre { padding: 0.5rem 0.75rem; overflow: auto; max-height: 20rem }
.added { color: #2da44e }
.removed { color: #e5534b }
.caution { border-left: 4px solid #d4a72c; background: #d4a72c22; padding: 0.4rem 0.75rem }
form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0.5rem 1.25rem; align-items: center;
  margin-top: 1rem; padding: 0.6rem 0; background: Canvas; border-bottom: 1px solid var(--line) }
input, select, button { font: inherit; padding: 0.15rem 0.4rem }
section { margin: 1rem 0 1.5rem; overflow-wrap: anywhere }
.scroll { overflow-x: auto; margin: 0.5rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { border: 1px solid var(--line); padding: 0.15rem 0.6rem; text-align: left; white-space: nowrap; vertical-align: top }
th { background: var(--faint) }
.value, .count { color: var(--dim) }
.bits { display: none; font-size: 12px }
.with-bits .bits { display: block }
mark { background: #ffd33d; color: #000; border-radius: 2px }
`;

;// CONCATENATED MODULE: ./src/report/html/page.ts









/** Shared among the page's tables. */
const MAX_CELLS = 1_500_000;
const MAX_LISTING_LINES = 2000;
/** One self-contained page, to filter by case, cause and GPU. */
function renderHtml(input) {
    const overview = overviewOf(input);
    const findings = collectFindings(input);
    const cellsEach = fairShare(findings.flatMap(({ tables }) => tables.map(({ excerpt }) => excerpt.total * cellsPerLine(excerpt))));
    const sections = findings.map((one) => sectionOf(one, cellsEach));
    const causes = new Set();
    for (const { sides, lines } of sections.flatMap(({ tables }) => tables))
        if (sides > 1)
            for (const line of lines)
                causes.add(String(line.at(-1)));
    return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allowed(PAGE_STYLE)}; script-src ${allowed(PAGE_SCRIPT)}">
<title>hw-oracle: ${overview.verdict}</title>
<style>${PAGE_STYLE}</style>
<header>${header(overview)}</header>
<form>
<label>Case <input name="name" type="search" placeholder="part of a name"></label>
<label>Cause ${page_select('cause', causes)}</label>
<label>GPU ${page_select('gpu', new Set(sections.flatMap(({ gpus }) => gpus)))}</label>
<label><input name="bits" type="checkbox" checked> Bits</label>
<output class="count"></output>
</form>
<main><noscript>The tables need JavaScript.</noscript></main>
<script id="data" type="application/json">${(0,to_json/* inertJson */.nl)(JSON.stringify(sections)).replaceAll('<', '\\u003c')}</script>
<script>${PAGE_SCRIPT}</script>
</html>
`;
}
function cellsPerLine({ inputColumns, outputColumns, sides, causes }) {
    return 1 + inputColumns.length + (causes ? sides.length + 2 : outputColumns.length);
}
/** The most cells that each table may have, such that the small ones stay whole. */
function fairShare(sizes) {
    let room = MAX_CELLS;
    for (const [i, size] of sizes.sort((a, b) => a - b).entries()) {
        const share = Math.floor(room / (sizes.length - i));
        if (size > share)
            return share;
        room -= size;
    }
    return MAX_CELLS;
}
function sectionOf(one, cellsEach) {
    return {
        heading: HEADINGS[one.kind],
        title: titleOf(one),
        names: [one.probe, ...one.cases],
        gpus: one.among ?? one.devices,
        summary: [scopeOf(one), ...one.summary],
        notes: one.notes,
        listings: one.listings.map(({ language, text }) => ({
            language,
            text: (0,plain_text/* firstLines */.UV)(text, MAX_LISTING_LINES, 1000).join('\n'),
        })),
        tables: one.tables.map((table) => {
            const { headers, lines, cut } = gridOf(table, Math.ceil(cellsEach / cellsPerLine(table.excerpt)));
            const cells = lines.map((line) => line.map((cell) => (typeof cell === 'string' ? cell : [cell.hex, cell.value])));
            return {
                caption: table.caption,
                cases: table.cases,
                headers,
                lines: cells,
                sides: table.excerpt.sides.length,
                cut,
            };
        }),
    };
}
function header({ verdict, commits, cautions, headers, devices, notes }) {
    const row = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${page_escape(cell)}</${tag}>`).join('')}</tr>`;
    const rows = devices.map(({ title, counts }) => row('td', [title, ...counts]));
    return [
        `<h1>hw-oracle: ${verdict}</h1>`,
        `<p>${commits.map((part) => (typeof part === 'string' ? page_escape(part) : `<code>${page_escape(part.code)}</code>`)).join('')}</p>`,
        ...cautions.map((caution) => `<p class="caution">${page_escape(caution)}</p>`),
        `<div class="scroll"><table>${row('th', ['GPU', ...headers])}${rows.join('')}</table></div>`,
        ...notes.map((note) => `<p>${page_escape(note)}</p>`),
    ].join('\n');
}
function page_select(name, values) {
    const options = [...values]
        .sort(new Intl.Collator('en', { numeric: true }).compare)
        .map((value) => `<option value="${page_escape(value)}">${page_escape(value)}</option>`);
    return `<select name="${name}"><option value="">any</option>${options.join('')}</select>`;
}
function page_escape(text) {
    return (0,plain_text/* oneLine */.TN)(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function allowed(source) {
    return `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(source).digest('base64')}'`;
}

// EXTERNAL MODULE: ./src/common/inert.ts
var inert = __webpack_require__(73437);
// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
;// CONCATENATED MODULE: ./src/report/markdown/section.ts





/** A longer table or listing shows its start, and folds the rest away. */
const MAX_OPEN_LINES = 16;
const MAX_OPEN_MINOR_LINES = 4;
const PREVIEW_LINES = 8;
const MAX_TABLES = 3;
/** Of a comment on GitHub, in characters. */
const [PAGE_WIDTH, CELL_PADDING] = [104, 4];
/** One finding, with at most `limit` lines in each table. With 0 it has no tables, and of listings only messages. */
function section(one, limit) {
    const tables = limit === 0 ? [] : one.tables.filter(({ excerpt }) => excerpt.total > 0);
    const hidden = tables.length - MAX_TABLES;
    return (0,markdown_escape/* paragraphs */.qN)([
        `**${(0,markdown_escape/* text */.Qq)((0,plain_text/* oneLine */.TN)(titleOf(one), 200).trim() || '?')}**${(0,markdown_escape/* phrase */.MZ)([scopeOf(one), ...one.summary])}`,
        one.notes.map((note) => `- ${(0,markdown_escape/* lineStart */.PT)((0,markdown_escape/* phrase */.MZ)(note))}`).join('\n'),
        ...one.listings.map((listing) => listingBlock(listing, limit)),
        ...tables.slice(0, MAX_TABLES).map((some) => tableBlock(some, limit)),
        hidden > 0 ? `<sub>Not shown: ${(0,common_counts/* counted */.h)(hidden, 'more table')}.</sub>` : '',
    ]);
}
function listingBlock({ language, text }, limit) {
    if (language === 'text')
        return (0,markdown_escape/* fence */.EU)((0,plain_text/* firstLines */.UV)(text, Math.max(limit, PREVIEW_LINES), 500), language);
    if (limit === 0)
        return '';
    const lines = (0,plain_text/* firstLines */.UV)(text, Math.max(limit, MAX_OPEN_LINES));
    const block = (0,markdown_escape/* fence */.EU)(lines, language);
    return lines.length > MAX_OPEN_LINES + 1 ? folded(language === 'diff' ? 'The edit' : 'The body', block) : block;
}
function tableBlock(some, limit) {
    const caption = some.caption ? `${(0,markdown_escape/* lineStart */.PT)((0,markdown_escape/* text */.Qq)(some.caption))}:` : '';
    const whole = briefGridOf(some, limit);
    if (whole.lines.length <= (some.minor ? MAX_OPEN_MINOR_LINES : MAX_OPEN_LINES))
        return (0,markdown_escape/* paragraphs */.qN)([caption, gridTable(whole), whole.cut ? `<sub>Showing ${whole.cut}.</sub>` : '']);
    const all = whole.cut ?? `all ${(0,common_counts/* formatCount */.B)(whole.lines.length)} ${some.labels ? 'differences' : 'rows'}`;
    const preview = some.minor ? '' : gridTable(briefGridOf(some, PREVIEW_LINES));
    return (0,markdown_escape/* paragraphs */.qN)([caption, preview, folded(`Show ${all}`, gridTable(whole))]);
}
function gridTable({ headers, lines }) {
    const lengthOf = (cell) => typeof cell === 'string' ? cell.length : cell.hex.length + cell.value.length + 1;
    const width = headers.reduce((sum, _, column) => sum + CELL_PADDING + Math.max(...lines.map((line) => lengthOf(line[column]))), 0);
    // Left to itself, a narrow page breaks some cells and not others.
    const gap = width > PAGE_WIDTH ? '<br>' : ' ';
    const cellText = (cell) => typeof cell === 'string' ? (0,markdown_escape/* text */.Qq)((0,plain_text/* oneLine */.TN)(cell, 80)) : `\`${cell.hex}\`${cell.value && gap}${cell.value}`;
    return (0,markdown_escape/* table */.tp)(headers.map((header) => (0,markdown_escape/* text */.Qq)((0,plain_text/* oneLine */.TN)(header, 160))), lines.map((line) => line.map(cellText)), (column) => column === 0);
}
/** `summary` is our own text. */
function folded(summary, markdown) {
    return `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`;
}

;// CONCATENATED MODULE: ./src/report/markdown/comment.ts









/** GitHub's limit on a comment, in characters. */
const comment_MAX_COMMENT_LENGTH = 65_536;
/** Lines in each table, from the most that is worth reading here. */
const SHORTEST_TABLE = 4;
const TABLE_LIMITS = [256, 128, 64, 32, 16, 8, SHORTEST_TABLE];
const MAX_OVERVIEW_LINES = 64;
/**
 * The pull request's comment or the job's summary. `maxLength` is counted in UTF-8 bytes, so it bounds characters too.
 * To fit, all tables shrink together; then whole sections go, evenly from each kind and device.
 */
function renderComment(input, maxLength) {
    const overview = overviewOf(input);
    const findings = collectFindings(input);
    const top = fitTop(overview, maxLength / 2);
    const url = overview.devices.flatMap(({ urls }) => urls).at(0);
    const attempt = (kept, limit) => fitted(blocks(top, kept, limit, cutNote(findings, kept, limit, url)), maxLength);
    for (const limit of TABLE_LIMITS) {
        const whole = attempt(findings, limit);
        if (whole)
            return whole;
    }
    const ranked = byImportance(findings);
    const firstOf = (count) => {
        const kept = new Set(ranked.slice(0, count));
        return findings.filter((one) => kept.has(one));
    };
    // Sections with short tables are worth more than twice as many with none, unless not even one fits.
    const limit = attempt(firstOf(1), SHORTEST_TABLE) ? SHORTEST_TABLE : 0;
    const count = mostThatFit(findings.length, (count) => attempt(firstOf(count), limit) !== undefined);
    return attempt(firstOf(count), limit) ?? bareVerdict(overview, maxLength);
}
function* blocks(top, findings, limit, note) {
    yield top;
    for (const [i, one] of findings.entries()) {
        if (one.kind !== findings[i - 1]?.kind)
            yield `#### ${HEADINGS[one.kind]}`;
        yield section(one, limit);
    }
    if (note)
        yield note;
}
/** Stops rendering as soon as the text is too long. */
function fitted(parts, maxLength) {
    const kept = [];
    let length = -1;
    for (const part of parts) {
        kept.push((0,inert/* inert */.t)(part));
        length += Buffer.byteLength(kept[kept.length - 1]) + 2;
        if (length > maxLength)
            return undefined;
    }
    return `${kept.join('\n\n')}\n`;
}
function mostThatFit(most, fits) {
    let least = 0;
    while (least < most) {
        const middle = Math.ceil((least + most) / 2);
        if (fits(middle))
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}
/** The first finding of each kind and device, then the second of each, and so on. */
function byImportance(findings) {
    return (0,group_by/* groupBy */.$)(findings, ({ kind, devices }) => `${kind} ${devices.join()}`)
        .flatMap((group) => group.map((one, rank) => ({ one, rank })))
        .sort((a, b) => a.rank - b.rank)
        .map(({ one }) => one);
}
function cutNote(all, kept, limit, url) {
    const shown = new Set(kept);
    const dropped = (0,group_by/* groupBy */.$)(all.filter((one) => !shown.has(one)), ({ kind }) => kind).map((group) => {
        const names = listed(group.map((one) => (0,plain_text/* oneLine */.TN)(titleOf(one), 40)), 3);
        return `${(0,common_counts/* counted */.h)(group.length, 'section')} under "${HEADINGS[group[0].kind]}" (${names})`;
    });
    const shortened = kept.some(({ tables }) => tables.some(({ excerpt }) => excerpt.total > limit));
    const cuts = shortened ? [...dropped, limit === 0 ? 'all tables' : `each table's lines past ${limit}`] : dropped;
    if (cuts.length === 0)
        return undefined;
    const where = url ? (0,markdown_escape/* link */.nf)('the reports', url) : 'the reports';
    return `---\n\n**Cut to fit:** ${cuts.map(markdown_escape/* text */.Qq).join('; ')}. Everything is in ${where}.`;
}
function bareVerdict({ verdict, cautions }, maxLength) {
    const lines = [`### hw-oracle: ${verdict}`, ...cautions.slice(0, 1).map((caution) => (0,markdown_escape/* lineStart */.PT)((0,markdown_escape/* text */.Qq)(caution)))];
    return fitted(lines, maxLength) ?? lines[0].slice(0, maxLength);
}
function fitTop(overview, room) {
    const lines = mostThatFit(MAX_OVERVIEW_LINES, (count) => Buffer.byteLength(topOf(overview, count)) <= room);
    return topOf(overview, Math.max(lines, 1));
}
function topOf({ verdict, commits, cautions, headers, devices, notes }, most) {
    const first = (lines) => {
        const shown = lines.slice(0, most).map((line) => (0,markdown_escape/* lineStart */.PT)((0,markdown_escape/* text */.Qq)(line)));
        return lines.length > most ? [...shown, `And ${(0,common_counts/* counted */.h)(lines.length - most, 'more note')}.`] : shown;
    };
    const linked = devices.some(({ urls }) => urls.length > 0);
    const rows = devices.slice(0, most).map(({ title, counts, urls }) => {
        const links = urls.slice(0, most).map((url, i) => (0,markdown_escape/* link */.nf)(urls.length > 1 ? `reports ${i + 1}` : 'reports', url));
        return [(0,markdown_escape/* text */.Qq)(title), ...counts, ...(linked ? [links.join(', ')] : [])];
    });
    return (0,markdown_escape/* paragraphs */.qN)([
        `### hw-oracle: ${verdict}\n${(0,markdown_escape/* phrase */.MZ)(commits)}`.trim(),
        cautions.length > 0 ? `> [!WARNING]\n> ${first(cautions).join('\n>\n> ')}` : '',
        rows.length > 0
            ? (0,markdown_escape/* table */.tp)(['GPU', ...headers, ...(linked ? [''] : [])], rows, (column) => column > 0 && column <= headers.length)
            : '',
        devices.length > most ? `And ${(0,common_counts/* counted */.h)(devices.length - most, 'more GPU')}.` : '',
        ...first(notes),
    ]);
}

// EXTERNAL MODULE: ./src/report/run.ts
var run = __webpack_require__(54227);
// EXTERNAL MODULE: ./src/action/annotations.ts
var annotations = __webpack_require__(47376);
// EXTERNAL MODULE: ./src/action/baseline.ts + 1 modules
var baseline = __webpack_require__(86875);
// EXTERNAL MODULE: ./src/action/outputs.ts
var outputs = __webpack_require__(18948);
// EXTERNAL MODULE: ./src/action/verdict.ts
var action_verdict = __webpack_require__(28263);
;// CONCATENATED MODULE: ./src/action/publish.ts

















const LOGGED = {
    created: 'Posted the comment.',
    updated: 'Updated the comment.',
    superseded: 'The comment already answers a newer request, and is left as it is.',
    withheld: 'Nothing changed, so no comment is started.',
};
async function writePage(folder, findings) {
    await (0,promises_.writeFile)(external_node_path_default().join(folder, run/* PAGE_FILE */.xu), renderHtml(findings));
}
/** Gives the artifact's address. A failure fails the step, but the results are still told. */
async function upload(step, name, folder) {
    if (!step.settings.upload)
        return undefined;
    step.signal.throwIfAborted();
    try {
        const id = await (0,artifacts/* uploadFolder */.yi)(name, folder, step.settings.retentionDays);
        const url = (0,job/* artifactUrl */.Wk)(step.job, id);
        (0,outputs/* setOutputs */.n0)({ 'artifact-name': name, 'artifact-id': id, 'artifact-url': url });
        return url;
    }
    catch (error) {
        (0,action_verdict/* failStep */.vy)((0,common_errors/* messageOf */.bD)(error));
        return undefined;
    }
}
/** What needs no request. */
function summarise(findings) {
    const kinds = findings.devices.map(({ comparison }) => comparison.after.setup?.kind);
    (0,outputs/* writeSummary */.Sy)(renderComment(findings, outputs/* MAX_SUMMARY_BYTES */.Q0));
    (0,outputs/* setOutputs */.n0)({ ...(0,action_verdict/* tally */.N4)(findings), 'hardware-executed': kinds.length > 0 && kinds.every((it) => it === 'hardware') });
    (0,annotations/* annotateFindings */.d)(findings);
}
async function comment(step, { pull, order }, findings) {
    const { settings, job } = step;
    if (pull === undefined || settings.comment === 'false')
        return undefined;
    const stamp = { key: settings.key, order, attempt: job.attempt };
    const text = renderComment(findings, roomInComment(stamp));
    const mayCreate = settings.comment === 'true' || (0,action_verdict/* conditionsOf */.yb)(findings).length > 0;
    try {
        const posted = await postComment(step.github, pull, stamp, text, mayCreate);
        (0,log/* log */.R)(LOGGED[posted.action]);
        (0,outputs/* setOutputs */.n0)({ 'comment-url': posted.url });
        return posted;
    }
    catch (error) {
        if ((0,client/* isForbidden */.US)(error))
            (0,log/* annotate */.f)('notice', 'The token cannot comment, so the results are in the job summary only.');
        else
            (0,action_verdict/* failStep */.vy)(`The results are in the job summary only: ${(0,client/* explainFailure */.SP)(error)}`);
        return undefined;
    }
}
/** Tells the findings everywhere, and fails the step as `fail-on` says. */
async function publish(step, subject, findings) {
    const { mode, failOn, key } = step.settings;
    const { verdict } = overviewOf(findings);
    // What is merged has been accepted: its changes do not fail the default branch.
    const failures = (0,action_verdict/* conditionsOf */.yb)(findings).filter((it) => failOn.includes(it) && !(it === 'changes' && (0,baseline/* isOwnBase */.Em)(subject)));
    summarise(findings);
    (0,log/* log */.R)(`hw-oracle: ${verdict}`);
    if (failures.length > 0)
        (0,action_verdict/* failStep */.vy)(`"fail-on" has ${failures.join(' and ')}: ${verdict}`);
    step.signal.throwIfAborted();
    if (mode === 'measure')
        return;
    if ((await comment(step, subject, findings))?.action === 'superseded')
        return;
    const isEmulated = findings.devices.some(({ comparison }) => comparison.after.setup?.kind !== 'hardware');
    const description = isEmulated ? `Not hardware: ${verdict}` : verdict;
    const state = failures.length > 0 || findings.devices.length === 0 ? 'failure' : 'success';
    await (0,commit_status/* showStatus */.w)(step.github, step.job, { commit: subject.commit, key, state, description });
}


/***/ }),

/***/ 51665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ findSubject)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(43154);
// EXTERNAL MODULE: ./src/github/labels.ts
var github_labels = __webpack_require__(17448);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
;// CONCATENATED MODULE: ./src/github/timeline.ts

/** How long GitHub may take to create a run for a label. */
const MAX_DELAY_MS = 60_000;
/** The entries of one click, and the run that they start, are stamped this far apart at most. */
const SKEW_MS = 2_000;
function timeOf(event) {
    return Date.parse(event.created_at ?? '');
}
/** Whether something other than the label set at `since` could have started the run, or changed its commit. */
function isDisturbed(events, run, since) {
    return events.some((event) => {
        if (timeOf(event) > timeOf(run))
            return false;
        if (event.event === 'head_ref_force_pushed')
            return timeOf(event) >= since;
        return event.actor?.id === run.actor.id && timeOf(event) > since + SKEW_MS;
    });
}
/**
 * The labels that explain a run: still on the pull request, and set by the run's actor just before it was created.
 * The run alone proves nothing, since a fork can make its workflow fire on whatever a maintainer does.
 */
async function labelsBehind({ api, repository }, pull, run, label) {
    const query = { ...repository, issue_number: pull, per_page: 100 };
    const events = (await api.paginate(api.rest.issues.listEventsForTimeline, query));
    const lastChange = new Map(events.flatMap((event) => (event.label ? [[event.label.name, event]] : [])));
    const others = events.filter((event) => event.event !== 'labeled' || !(0,github_labels/* parseLabel */.Q_)(event.label?.name ?? '', label));
    return [...lastChange].flatMap(([name, event]) => {
        const delay = timeOf(run) - timeOf(event);
        const fresh = event.event === 'labeled' && delay >= -SKEW_MS && delay <= MAX_DELAY_MS;
        const explains = fresh && event.actor?.id === run.actor.id && !isDisturbed(others, run, timeOf(event));
        return (explains && (0,github_labels/* parseLabel */.Q_)(name, label)) || [];
    });
}

;// CONCATENATED MODULE: ./src/github/authorise.ts




/** Only someone with write access can cause these. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'merge_group'];
function isPullRequestEvent(job) {
    return job.event === 'pull_request' || job.event === 'pull_request_target';
}
function isFork({ head, base }) {
    return head.repo?.id !== base.repo.id;
}
function needsLabel(pull, { requireLabel }) {
    return requireLabel === 'true' || (requireLabel === 'forks' && isFork(pull));
}
function requestFor(pull, commit, order, labels) {
    return { commit, pull: pull.number, base: { branch: pull.base.ref, commit: pull.base.sha }, order, labels };
}
/** What a pull request event asks for by its payload alone, whoever sent it. */
function readPullRequestEvent(job, policy) {
    const { action, label, pull_request: pull } = job.payload;
    if (action === 'labeled') {
        const asked = label && (0,github_labels/* parseLabel */.Q_)(label.name, policy.label);
        if (asked)
            return requestFor(pull, pull.head.sha, job.runId, [asked]);
        return { refused: `the label that was set is not "${policy.label}"` };
    }
    // Leaves the label to the workflow that it is meant for.
    if (!needsLabel(pull, policy))
        return requestFor(pull, pull.head.sha, job.runId, []);
    // A label that is still on says nothing about what a stranger has pushed since.
    const standing = isFork(pull) ? [] : pull.labels.flatMap(({ name }) => (0,github_labels/* parseLabel */.Q_)(name, policy.label) ?? []);
    if (standing.length > 0)
        return requestFor(pull, pull.head.sha, job.runId, standing);
    return { refused: `this commit has not been labelled "${policy.label}"` };
}
function lacksRole(login, policy) {
    return { refused: `${login} set the label, but lacks the ${policy.labelRole} role` };
}
async function fromPullRequest(github, job, policy) {
    const request = readPullRequestEvent(job, policy);
    const { action, sender, pull_request: pull } = job.payload;
    if ('refused' in request || action !== 'labeled' || !needsLabel(pull, policy))
        return request;
    return (await (0,github_labels/* hasRole */.hf)(github, sender.login, policy.labelRole)) ? request : lacksRole(sender.login, policy);
}
async function fromWorkflowRun(github, job, policy) {
    const { workflow_run: run } = job.payload;
    if (run.event !== 'pull_request')
        return { refused: `the requesting run came from "${run.event}", not from a label` };
    const source = run.head_repository;
    if (!source)
        return { refused: "the pull request's repository is gone" };
    const head = `${source.owner.login}:${run.head_branch}`;
    const { data: pulls } = await github.api.rest.pulls.list({ ...github.repository, head, state: 'open', per_page: 100 });
    for (const pull of pulls.filter((candidate) => candidate.head.repo?.id === source.id)) {
        const labels = await labelsBehind(github, pull.number, run, policy.label);
        const request = requestFor(pull, run.head_sha, run.id, labels);
        if (!needsLabel(pull, policy))
            return request;
        if (labels.length === 0)
            continue;
        return (await (0,github_labels/* hasRole */.hf)(github, run.actor.login, policy.labelRole)) ? request : lacksRole(run.actor.login, policy);
    }
    return {
        refused: `no open pull request has a label "${policy.label}" that ${run.actor.login} set just before this run. ` +
            'To measure, set the label again (take it off first if it is on)',
    };
}
/** Decides whether the job's event may have a commit measured. Changes nothing. */
async function authorise(github, job, policy) {
    if (isPullRequestEvent(job))
        return fromPullRequest(github, job, policy);
    if (job.event === 'workflow_run')
        return fromWorkflowRun(github, job, policy);
    if (!TRUSTED_EVENTS.includes(job.event))
        return { refused: `"${job.event}" events never start a measurement` };
    return { commit: job.commit, base: { branch: job.defaultBranch }, order: job.runId, labels: [] };
}
/** Takes the request's labels off. Under `workflow_run` that is what uses them up, so there it has to succeed. */
async function useUpLabels(github, job, { pull, labels }) {
    const mustSucceed = job.event === 'workflow_run';
    if (pull === undefined)
        return undefined;
    for (const { name } of labels) {
        try {
            const taken = await (0,github_labels/* takeLabel */.YR)(github, pull, name);
            if (!taken && mustSucceed)
                return { refused: `another run has used the label "${name}"` };
        }
        catch (error) {
            if (mustSucceed || !(0,client/* isForbidden */.US)(error))
                throw error;
            (0,log/* annotate */.f)('notice', `The token is read-only, so "${name}" stays on. To measure again, take it off and set it.`);
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/github/baseline-search.ts
var baseline_search = __webpack_require__(17069);
// EXTERNAL MODULE: ./src/action/outputs.ts
var outputs = __webpack_require__(18948);
// EXTERNAL MODULE: ./src/action/sources.ts
var sources = __webpack_require__(34544);
;// CONCATENATED MODULE: ./src/action/subject.ts






function decline(reason) {
    (0,log/* annotate */.f)('notice', `Nothing is measured: ${reason}.`);
    return undefined;
}
function narrowing({ labels }) {
    const targets = labels.flatMap(({ target }) => target ?? []);
    return targets.length > 0 && targets.length === labels.length ? targets : undefined;
}
async function baseOf({ github, job }, { pull, commit, base }) {
    const onDefaultBranch = pull === undefined && job.ref === `refs/heads/${job.defaultBranch}`;
    const tip = base.commit ?? base.branch;
    return { branch: base.branch, commit: onDefaultBranch ? commit : await (0,baseline_search/* mergeBase */.w)(github, tip, commit) };
}
async function requestedSubject(step) {
    const { github, job, settings } = step;
    if (job.event === 'workflow_run' && ['measure', 'report'].includes(settings.mode))
        throw new errors/* OracleError */.lF('Under workflow_run a label is good for one job: pass this step the "plan" of "mode: plan"');
    const request = await authorise(github, job, settings);
    if ('refused' in request)
        return decline(request.refused);
    const narrowedTo = narrowing(request);
    const [target] = settings.target;
    if (target && narrowedTo?.includes(target) === false)
        return decline(`the label asks for ${narrowedTo.join(', ')}`);
    const base = await baseOf(step, request);
    // A measuring job holds only a read token. The report's job takes the label off.
    const refusal = settings.mode === 'measure' ? undefined : await useUpLabels(github, job, request);
    if (refusal)
        return decline(refusal.refused);
    return { commit: request.commit, pull: request.pull, order: request.order, base, narrowedTo };
}
/** With no request, only the payload can say whether the event is one to measure. */
function offlineSubject({ job, settings }) {
    const request = isPullRequestEvent(job) ? readPullRequestEvent(job, settings) : undefined;
    if (request && 'refused' in request)
        return decline(request.refused);
    const commit = (0,sources/* workspaceCommit */.ph)() ?? job.commit;
    return { commit, pull: request?.pull, order: job.runId, base: { branch: job.defaultBranch, commit } };
}
/** What this step is to measure, by its plan or its event. Absent, with a notice, where that is nothing. */
async function findSubject(step) {
    const subject = step.settings.plan?.subject ?? (step.isOffline ? offlineSubject(step) : await requestedSubject(step));
    // A plan approves only once it is made.
    const approved = subject !== undefined && step.settings.mode !== 'plan';
    (0,outputs/* setOutputs */.n0)({ approved, commit: subject?.commit, 'pull-request': subject?.pull });
    return subject;
}


/***/ }),

/***/ 63592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bk: () => (/* binding */ downloadArtifact),
  wn: () => (/* binding */ listArtifacts),
  yi: () => (/* binding */ uploadFolder)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/github/artifact-name.ts
var artifact_name = __webpack_require__(73197);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(12776);
;// CONCATENATED MODULE: ./src/github/unpack.ts






const MAX_FILES = 100_000;
/** Left free for whoever owns the machine. */
const SPARE_DISK_BYTES = 256 * 2 ** 20;
const BLOCK_BYTES = 4096;
async function sizeCheckFor(destination, maxBytes) {
    const { bavail, bsize } = await (0,promises_.statfs)(external_node_path_default().dirname(destination));
    return (bytes, files = 1) => {
        if (bytes > maxBytes)
            throw new errors/* OracleError */.lF(`it holds more than ${(0,limits/* formatBytes */.z)(maxBytes)}, the limit that "max-artifact-size" sets`);
        if (bytes + files * BLOCK_BYTES + SPARE_DISK_BYTES > bavail * bsize)
            throw new errors/* OracleError */.lF('it would fill the disk');
    };
}
/**
 * Writes nothing until the archive's stated sizes are within the limit. The zip reader stops an entry that outgrows
 * its stated size, and refuses names that are absolute or climb. A link comes out as a plain file.
 */
async function unpack(archive, folder, maxBytes, wanted) {
    const { openPromise } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    const zip = await openPromise(archive, { autoClose: false, strictFileNames: true });
    try {
        if (zip.entryCount > MAX_FILES)
            throw new errors/* OracleError */.lF(`it holds more than ${MAX_FILES} files`);
        const entries = [];
        for await (const entry of zip.eachEntry()) {
            if (!entry.fileName.endsWith('/') && wanted(entry.fileName))
                entries.push(entry);
        }
        const checkSize = await sizeCheckFor(folder, maxBytes);
        checkSize(entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0), entries.reduce((sum, { fileName }) => sum + fileName.split('/').length, 0));
        for (const entry of entries) {
            const file = external_node_path_default().join(folder, entry.fileName);
            await (0,promises_.mkdir)(external_node_path_default().dirname(file), { recursive: true });
            await (0,external_node_stream_promises_.pipeline)(await zip.openReadStreamPromise(entry), (0,external_node_fs_.createWriteStream)(file, { flags: 'wx' }));
        }
    }
    finally {
        zip.close();
    }
}

;// CONCATENATED MODULE: ./src/github/artifacts.ts








/** A run's measurements under one key that have not expired, newest first. */
async function listArtifacts({ api, repository }, runId, key) {
    const query = { ...repository, run_id: runId, per_page: 100 };
    const all = await api.paginate(api.rest.actions.listWorkflowRunArtifacts, query);
    return all
        .flatMap(({ id, name, digest, expired }) => {
        const fields = (0,artifact_name/* parseArtifactName */.TZ)(name);
        return fields?.key === key && !expired ? [{ ...fields, id, name, digest }] : [];
    })
        .sort((a, b) => b.attempt - a.attempt || b.id - a.id);
}
/** Gives the artifact's id. */
async function uploadFolder(name, folder, retentionDays) {
    const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(252)]).then(__webpack_require__.bind(__webpack_require__, 91252));
    const entries = await (0,promises_.readdir)(folder, { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile()).map((entry) => external_node_path_default().join(entry.parentPath, entry.name));
    try {
        const { id } = await new DefaultArtifactClient().uploadArtifact(name, files, folder, { retentionDays });
        return Number(id);
    }
    catch (error) {
        const cause = /\(409\)/.test((0,errors/* messageOf */.bD)(error))
            ? 'another step of this run has taken that name. Give each step its own "name" or "key"'
            : (0,errors/* messageOf */.bD)(error);
        throw new errors/* OracleError */.lF(`Could not upload the artifact ${name}: ${cause}`);
    }
}
/** Gives the archive's digest. */
async function saveArchive({ api, repository }, id, file, maxBytes) {
    const query = { ...repository, artifact_id: id, archive_format: 'zip' };
    const { data } = await api.rest.actions.downloadArtifact({ ...query, request: { parseSuccessResponseBody: false } });
    const checkSize = await sizeCheckFor(file, maxBytes);
    const hash = (0,external_node_crypto_.createHash)('sha256');
    async function* counted() {
        let bytes = 0;
        for await (const chunk of data) {
            bytes += chunk.length;
            checkSize(bytes);
            hash.update(chunk);
            yield chunk;
        }
    }
    await (0,external_node_stream_promises_.pipeline)(counted, (0,external_node_fs_.createWriteStream)(file));
    return `sha256:${hash.digest('hex')}`;
}
/**
 * Unpacks the wanted files of an artifact into a new folder. The artifact client's own download is not used: it
 * unpacks as it goes, before either the digest or the size is known.
 */
async function downloadArtifact(github, artifact, folder, maxBytes, wanted) {
    const archive = `${folder}.zip`;
    try {
        const digest = await saveArchive(github, artifact.id, archive, maxBytes);
        if (digest !== artifact.digest)
            throw new errors/* OracleError */.lF('its digest is not the one that GitHub recorded');
        await unpack(archive, folder, maxBytes, wanted);
    }
    finally {
        await (0,promises_.rm)(archive, { force: true });
    }
}


/***/ }),

/***/ 17069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ publishedBaselines),
/* harmony export */   w: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63592);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43154);


/**
 * A fork's branch can be named like the default branch, and a `workflow_run` run that measured a fork carries the
 * default branch's name and commit. Only these events measure what the default branch really held.
 */
const TRUSTED_EVENTS = ['push', 'schedule'];
/** Each costs a request. */
const MAX_RUNS_SEARCHED = 8;
async function mergeBase({ api, repository }, base, head) {
    const query = { ...repository, basehead: `${base}...${head}`, per_page: 1 };
    return (await api.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha;
}
/** Newest first. */
async function trustedRuns({ api, repository }, query, commit) {
    const filter = { ...repository, workflow_id: query.workflow, branch: query.defaultBranch, head_sha: commit };
    try {
        const pages = await Promise.all(TRUSTED_EVENTS.map((event) => api.rest.actions.listWorkflowRuns({ ...filter, event, per_page: 100 })));
        return pages
            .flatMap(({ data }) => data.workflow_runs)
            .filter((run) => run.head_repository.id === run.repository.id && run.id < (query.beforeRun ?? Infinity))
            .sort((a, b) => b.id - a.id);
    }
    catch (error) {
        // The workflow has never run on the default branch.
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) === 404)
            return [];
        throw error;
    }
}
/** Nearest first. The history is asked for only when the commit's own runs will not do. */
async function* candidateRuns(github, query) {
    yield* (await trustedRuns(github, query, query.commit)).slice(0, MAX_RUNS_SEARCHED / 2);
    if (!query.ancestors)
        return;
    const [{ data: history }, runs] = await Promise.all([
        github.api.rest.repos.listCommits({ ...github.repository, sha: query.commit, per_page: 100 }),
        trustedRuns(github, query),
    ]);
    yield* history.flatMap(({ sha }) => (sha === query.commit ? [] : runs.filter((run) => run.head_sha === sha)));
}
function allShardsOf({ runner, shard: { count } }, artifacts) {
    const own = artifacts.filter((artifact) => artifact.runner === runner && artifact.shard.count === count);
    const shards = Array.from({ length: count }, (_, at) => own.find(({ shard }) => shard.index === at + 1));
    return shards.every((artifact) => artifact !== undefined) ? shards : undefined;
}
/** The default branch's measurements for a device, best first. */
async function* publishedBaselines(github, query) {
    let searched = 0;
    for await (const run of candidateRuns(github, query)) {
        const ofDevice = (await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_0__/* .listArtifacts */ .wn)(github, run.id, query.key)).filter(({ device }) => device === query.device);
        const preferred = [...ofDevice.filter(({ runner }) => runner === query.runner), ...ofDevice];
        const artifacts = preferred.map((artifact) => allShardsOf(artifact, ofDevice)).find(Boolean);
        if (artifacts)
            yield { commit: run.head_sha, runId: run.id, artifacts };
        if (++searched === MAX_RUNS_SEARCHED)
            return;
    }
}


/***/ }),

/***/ 37593:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ showStatus)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43154);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63644);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53385);



const MAX_DESCRIPTION_LENGTH = 140;
/** A `workflow_run` run is not among a pull request's checks, so its verdict gets there as a commit status. */
async function showStatus({ api, repository }, job, status) {
    if (job.event !== 'workflow_run')
        return;
    try {
        await api.rest.repos.createCommitStatus({
            ...repository,
            sha: status.commit,
            context: status.key,
            state: status.state,
            description: status.description.slice(0, MAX_DESCRIPTION_LENGTH),
            target_url: (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .runUrl */ .Vp)(job),
        });
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_2__/* .annotate */ .f)('notice', `The verdict is not shown among the pull request's checks: ${(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .explainFailure */ .SP)(error)}`);
    }
}


/***/ }),

/***/ 20216:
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

/***/ 63306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Agreement)
/* harmony export */ });
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46265);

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
    if ((0,_tables_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTable */ .j9)(a.outputs, b.outputs))
        return true;
    if (isExact(a) && isExact(b))
        return false;
    const { width } = a.outputs;
    return a.outputs.words.every((word, at) => {
        const row = Math.floor(at / width);
        return word === b.outputs.words[at] || ((((0,_tables_js__WEBPACK_IMPORTED_MODULE_0__/* .inexactMask */ .$V)(a, row) | (0,_tables_js__WEBPACK_IMPORTED_MODULE_0__/* .inexactMask */ .$V)(b, row)) >> (at % width)) & 1) === 1;
    });
}
/** Without this, two that disagree could both join a third whose word is unstable. */
function pooled(group, member) {
    if (isExact(group))
        return group;
    const { width } = group.outputs;
    const words = group.outputs.words.map((word, at) => ((0,_tables_js__WEBPACK_IMPORTED_MODULE_0__/* .inexactMask */ .$V)(group, Math.floor(at / width)) >> (at % width)) & 1 ? member.outputs.words[at] : word);
    const narrowed = (masks) => masks?.map((mask, row) => mask & (0,_tables_js__WEBPACK_IMPORTED_MODULE_0__/* .inexactMask */ .$V)(member, row));
    return {
        outputs: { ...group.outputs, words },
        approximate: narrowed(group.approximate),
        unstable: narrowed(group.unstable),
    };
}


/***/ }),

/***/ 42559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ pointText),
/* harmony export */   J2: () => (/* binding */ isLabel),
/* harmony export */   Jz: () => (/* binding */ setupChanges),
/* harmony export */   Ke: () => (/* binding */ relationOf),
/* harmony export */   Se: () => (/* binding */ canExplain),
/* harmony export */   x6: () => (/* binding */ definitionChanges)
/* harmony export */ });
/* harmony import */ var _probe_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69638);
/* harmony import */ var _runtime_device_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65276);
/* harmony import */ var _values_body_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22361);
/* harmony import */ var _values_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35679);




function relationOf(before, after) {
    const [kindBefore, kindAfter] = [before, after].map(({ setup }) => setup?.kind ?? 'hardware');
    if (kindBefore !== kindAfter)
        return [kindBefore, kindAfter].includes('emulator') ? 'model' : 'devices';
    if (before.setup && after.setup)
        return (0,_runtime_device_js__WEBPACK_IMPORTED_MODULE_2__/* .deviceKey */ .c)(before.setup.device) === (0,_runtime_device_js__WEBPACK_IMPORTED_MODULE_2__/* .deviceKey */ .c)(after.setup.device) ? 'history' : 'devices';
    return before.target === after.target ? 'history' : 'devices';
}
/** How the question differs, apart from its rows. What only one side records is not a change. */
function definitionChanges(before, after) {
    const [was, is] = [before, after].map((report) => definitionFields(report, before.target === after.target));
    return changesBetween(was, is);
}
/** Whether the change could make a row's result differ. */
function canExplain({ field, before, after }) {
    if (field === 'body')
        return (0,_values_body_text_js__WEBPACK_IMPORTED_MODULE_3__/* .statementsOf */ .GX)(String(before)).join('\n') !== (0,_values_body_text_js__WEBPACK_IMPORTED_MODULE_3__/* .statementsOf */ .GX)(String(after)).join('\n');
    return field !== 'output_registers' && !isLabel(field);
}
/** Column names and types change only how words are shown. */
function isLabel(field) {
    return field.endsWith('_columns');
}
function setupChanges(before, after, sameBody) {
    return changesBetween(setupFields(before, sameBody), setupFields(after, sameBody));
}
function changesBetween(before, after) {
    return Object.keys(after).flatMap((field) => {
        const [was, is] = [before[field], after[field]];
        return was === undefined || is === undefined || was === is ? [] : [{ field, before: was, after: is }];
    });
}
function definitionFields(report, sameTarget) {
    const { definition } = report;
    const descriptors = definition.descriptors.toSorted((a, b) => a.register - b.register);
    const ofDescriptors = descriptors.flatMap(({ register, offset, stride, records, format, oobSelect, dstSel }) => {
        // Each family numbers its formats in its own way.
        const fields = {
            offset,
            stride,
            records,
            format: sameTarget ? format : undefined,
            oob_select: oobSelect,
            dst_sel: dstSel,
        };
        return Object.entries(fields).map(([name, value]) => [`descriptors.s${register}.${name}`, value]);
    });
    return {
        body: definition.body,
        ...Object.fromEntries(_probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_NAMES */ .Jc.map((name) => [`floating_point_modes.${name}`, definition.modes[name]])),
        wave_size: definition.waveSize,
        lds_bytes: definition.ldsBytes,
        memory: definition.memory,
        extra_bytes: definition.extraBytes,
        extra_sha256: definition.extraSha256,
        descriptors: descriptors.map(({ register }) => `s${register}`).join(', ') || null,
        ...Object.fromEntries(ofDescriptors),
        sweep: pointText(Object.entries(definition.sweep).sort()) || undefined,
        repeat: definition.repeat,
        output_registers: report.outputRegisters.map((register) => `v${register}`).join(', '),
        input_columns: columnsText(report.inputColumns),
        output_columns: columnsText(report.outputColumns),
    };
}
function pointText(point) {
    return point.map(([axis, value]) => `${axis}=${value}`).join(' ');
}
function columnsText(columns) {
    return columns?.map(({ name, type }) => `${name}: ${type}`).join(', ');
}
function setupFields({ target, setup, encoding }, withEncoding) {
    return {
        assembly_target: target,
        runtime: setup?.runtime,
        'device.name': setup?.device.name,
        'device.chip_id': setup?.device.chipId,
        'device.runtime_version': setup?.device.runtimeVersion,
        'device.driver_version': setup?.device.driverVersion,
        'device.target_override': setup?.device.targetOverride,
        assembler: setup && `${setup.assembler.name} ${setup.assembler.version}`,
        encoding: withEncoding ? encoding?.map(_values_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .hexWord */ .k).join(' ') : undefined,
    };
}


/***/ }),

/***/ 18246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ Differences)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _values_cause_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30246);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46265);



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

/***/ 50883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ Excerpter)
/* harmony export */ });
/* harmony import */ var _values_view_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88602);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46265);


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

/***/ 46265:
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
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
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

/***/ 40139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ reportFields),
/* harmony export */   MA: () => (/* binding */ openObject),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   oX: () => (/* binding */ indexText),
/* harmony export */   qc: () => (/* binding */ CLOSING)
/* harmony export */ });
/* unused harmony export setupFields */
/* harmony import */ var _measure_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20216);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88850);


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

/***/ 86349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ mergeShards)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _runtime_device_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65276);


/** Joins one device's shards. If some are absent the run counts as stopped, so their cases are not taken for removed. */
function mergeShards(shards) {
    const [first] = shards;
    if (shards.some(({ index }) => identity(index) !== identity(first.index)))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF('these runs are not shards of one: their devices, commits or shard counts differ');
    const sources = new Map(shards.flatMap((run) => run.index.cases.map((entry) => [entry.name, { run, entry }])));
    const cases = [...sources.values()].map(({ entry }) => entry);
    // The manifest's order, which sharding scattered.
    const byName = new Intl.Collator('en', { numeric: true }).compare;
    if (shards.length > 1)
        cases.sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0) || byName(a.name, b.name));
    const missing = missingShards(shards).map((index) => `${index}/${first.index.shard?.count}`);
    const reasons = new Set(shards.flatMap(({ index }) => index.stopped ?? []));
    if (missing.length > 0)
        reasons.add(`shard ${missing.join(', ')} never reported`);
    const only = shards.find(({ index }) => index.only?.length)?.index.only;
    return {
        index: { ...first.index, shard: undefined, only, stopped: [...reasons].join('; ') || undefined, cases },
        report: (name) => (sources.get(name)?.run ?? first).report(name),
    };
}
function missingShards(shards) {
    const present = new Set(shards.map(({ index }) => index.shard?.index ?? 1));
    const count = shards[0].index.shard?.count ?? 1;
    return Array.from({ length: count }, (_, i) => i + 1).filter((index) => !present.has(index));
}
function identity({ setup, commit, shard }) {
    return JSON.stringify([(0,_runtime_device_js__WEBPACK_IMPORTED_MODULE_1__/* .deviceKey */ .c)(setup.device), setup.kind, commit, shard?.count ?? 1]);
}


/***/ }),

/***/ 86711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readCase: () => (/* binding */ readCase),
  readRun: () => (/* binding */ readRun),
  runFolderAt: () => (/* binding */ runFolderAt)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/file-errors.ts
var file_errors = __webpack_require__(10495);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(12776);
// EXTERNAL MODULE: ./src/runtime/device.ts
var device = __webpack_require__(65276);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(88850);
;// CONCATENATED MODULE: ./src/report/json/json-stream.ts



const WINDOW_BYTES = 1 << 18;
/** Lets a scanner load four bytes at once, even at the window's end. */
const SLACK = 4;
const MAX_DEPTH = 32;
const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');
function isSpace(byte) {
    return byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;
}
/** Walks a JSON file of any size through a window, leaving each small value to `JSON.parse`. */
class JsonStream {
    path;
    file;
    /** The window. A zero byte follows its last, so a scanner needs no check for the end. */
    bytes;
    at = 0;
    end = 0;
    offset = 0;
    /** 0 for a pipe. */
    size;
    constructor(path, file) {
        this.path = path;
        this.file = file;
        this.size = external_node_fs_default().fstatSync(file).size;
        this.bytes = Buffer.allocUnsafe(Math.min(this.size || WINDOW_BYTES, WINDOW_BYTES) + SLACK);
        this.refill();
        const start = this.bytes.toString('hex', 0, Math.min(3, this.end));
        if (/^(fffe|feff)/.test(start))
            throw this.error("is UTF-16, as PowerShell's > writes: save it as UTF-8, or redirect in cmd.exe");
        if (start === 'efbbbf')
            this.at = 3;
    }
    /** The next character that is not white space, or '' at the end of the file. */
    peek() {
        do {
            while (isSpace(this.bytes[this.at]))
                this.at++;
        } while (this.at === this.end && this.refill());
        return this.at === this.end ? '' : String.fromCharCode(this.bytes[this.at]);
    }
    accept(character) {
        if (this.peek() !== character)
            return false;
        this.at += character.length;
        return true;
    }
    /** '' expects the end of the file. */
    expect(character, wanted = `"${character}"`) {
        if (this.accept(character))
            return;
        throw this.error(this.peek() === '' ? 'ends too early' : `is not valid JSON: expected ${wanted}`);
    }
    /** Calls `readValue` with the stream at each field's value. */
    fields(readValue) {
        this.expect('{');
        if (this.accept('}'))
            return;
        do {
            if (this.peek() !== '"')
                this.expect('"', "a field's name in quotes");
            const key = this.value('a name', 1024);
            this.expect(':');
            readValue(key);
        } while (this.accept(','));
        this.expect('}', '"," or "}"');
    }
    value(field, maxBytes) {
        if (this.peek() === '')
            throw this.error('ends too early');
        const start = this.position;
        const text = this.valueText(field, maxBytes);
        try {
            return JSON.parse(text);
        }
        catch (error) {
            throw this.error(`${field} is not valid JSON: ${(0,errors/* messageOf */.bD)(error).replace(/ in JSON at .*/s, '')}`, start);
        }
    }
    get position() {
        return this.offset + this.at;
    }
    error(message, position = this.position) {
        return new errors/* OracleError */.lF({ file: this.path, line: this.size > 0 ? this.lineAt(position) : undefined, message });
    }
    /** Finds the value's end by its quotes and brackets alone. */
    valueText(field, maxBytes) {
        const pieces = [];
        const start = this.position;
        let [depth, quoted, escaped, done] = [0, false, false, false];
        do {
            const from = this.at;
            for (; !done && this.at < this.end; this.at++) {
                const byte = this.bytes[this.at];
                if (quoted) {
                    quoted = escaped || byte !== QUOTE;
                    escaped = !escaped && byte === BACKSLASH;
                    done = !quoted && depth === 0;
                }
                else if (depth === 0 && (byte === COMMA || byte === CLOSE_ARRAY || byte === CLOSE_OBJECT || isSpace(byte))) {
                    done = true;
                    break;
                }
                else if (byte === QUOTE)
                    quoted = true;
                else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT)
                    done = --depth === 0;
                else if ((byte === OPEN_ARRAY || byte === OPEN_OBJECT) && ++depth > MAX_DEPTH)
                    throw this.error(`${field} is nested too deeply: the limit is ${MAX_DEPTH} levels`);
            }
            if (this.position - start > maxBytes)
                throw this.error(`${field} is too large`, start);
            pieces.push(Buffer.from(this.bytes.subarray(from, this.at)));
        } while (!done && this.refill());
        if (quoted || depth > 0)
            throw this.error('ends too early');
        return Buffer.concat(pieces).toString();
    }
    refill() {
        this.offset += this.end;
        this.end = external_node_fs_default().readSync(this.file, this.bytes, 0, this.bytes.length - SLACK, null);
        this.bytes[this.end] = 0;
        this.at = 0;
        return this.end > 0;
    }
    /** Lines are counted only for an error, by reading the file again. */
    lineAt(position) {
        const buffer = Buffer.allocUnsafe(WINDOW_BYTES);
        let line = 1;
        for (let from = 0; from < position; from += WINDOW_BYTES) {
            const length = external_node_fs_default().readSync(this.file, buffer, 0, Math.min(WINDOW_BYTES, position - from), from);
            for (let i = 0; i < length; i++)
                if (buffer[i] === 0x0a)
                    line++;
        }
        return line;
    }
}
async function streamJson(path, read) {
    let file;
    try {
        file = await external_node_fs_default().promises.open(path);
        return read(new JsonStream(path, file.fd));
    }
    catch (error) {
        throw (0,file_errors/* fileError */.z)(path, 'read', error);
    }
    finally {
        await file?.close();
    }
}

;// CONCATENATED MODULE: ./src/report/json/read-document.ts



const MAX_FIELDS = 1000;
const MAX_FIELD_BYTES = 8 << 20;
/** Reads an untrusted report or index: a JSON object of small fields and one long list, in any order. */
function readDocument(path, kind) {
    return streamJson(path, (stream) => {
        if (stream.peek() !== '{') {
            stream.value('the file', MAX_FIELD_BYTES);
            throw stream.error(`is not ${kind.name}: expected a JSON object`, 0);
        }
        const fields = new Map();
        const positions = new Map();
        let list;
        let room = MAX_FIELD_BYTES;
        stream.fields((key) => {
            const start = stream.position;
            if (positions.has(key))
                throw stream.error(`${key} is given twice`);
            if (positions.set(key, start).size > MAX_FIELDS)
                throw stream.error('has too many fields');
            if (key === kind.listName && stream.accept('[')) {
                list = kind.readList(stream);
                stream.expect(']', '"," or "]"');
            }
            else {
                fields.set(key, stream.value(key, room));
                room -= stream.position - start;
            }
            if (key === 'schema_version')
                refuseNewer(stream, fields.get(key));
        });
        stream.expect('', 'the end of the file');
        const checked = check(kind.schema, Object.fromEntries(fields), (message, [key]) => {
            const position = positions.get(key);
            return position === undefined ? new errors/* OracleError */.lF({ file: path, message }) : stream.error(message, position);
        });
        if (list === undefined)
            throw new errors/* OracleError */.lF({ file: path, message: `${kind.listName} must be a list` });
        return [checked, list];
    });
}
function refuseNewer(stream, version) {
    if (typeof version !== 'number' || version <= report/* SCHEMA_VERSION */.f$)
        return;
    throw stream.error(`schema_version is ${version}, and this hw-oracle reads version ${report/* SCHEMA_VERSION */.f$}: it comes from a newer release, so upgrade`);
}
/** Throws the first of the value's problems, named by its field. */
function check(schema, value, fail) {
    const result = schema.safeParse(value, { error: describeIssue });
    if (result.success)
        return result.data;
    const [{ path, message }] = result.error.issues;
    const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
    throw fail(`${field.replace(/^\./, '')} ${message}`, path);
}
const TYPE_NAMES = { int: 'a whole number', array: 'a list', object: 'an object' };
function describeIssue(issue) {
    if (issue.input === undefined)
        return 'is missing';
    switch (issue.code) {
        case 'invalid_type':
            return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
        case 'invalid_value':
            return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
        case 'too_big':
            return `must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}`;
        case 'too_small':
            return `must be at least ${issue.minimum}${issue.origin === 'number' ? '' : ' long'}`;
        default:
            return 'is not valid';
    }
}

// EXTERNAL MODULE: ./src/measure/outcome.ts
var outcome = __webpack_require__(20216);
;// CONCATENATED MODULE: ./src/report/json/read-setup.ts


function readSetup(file, target, fields) {
    const { runtime, hardware_executed: hardware, device, assembler } = fields;
    const claimed = {
        runtime,
        kind: hardware ? 'hardware' : 'stand-in',
        device: {
            name: device.name,
            target,
            chipId: device.chip_id,
            runtimeVersion: device.runtime_version,
            driverVersion: device.driver_version,
            targetOverride: device.target_override,
        },
        assembler,
    };
    const kind = (0,outcome/* kindOf */.I)(claimed);
    if (hardware && kind !== 'hardware')
        throw new errors/* OracleError */.lF({ file, message: `hardware_executed is true, but the results come from the ${kind}` });
    return { ...claimed, kind };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/modes.ts
var modes = __webpack_require__(69638);
// EXTERNAL MODULE: ./src/report/run.ts
var run = __webpack_require__(54227);
;// CONCATENATED MODULE: ./src/report/json/schemas.ts







const whole = (least, most = Number.MAX_SAFE_INTEGER) => schemas/* int */.Whr().check(api/* _gte */.qm(least), api/* _lte */.Zm(most));
const matching = (pattern, error) => schemas/* string */.YjP().check(api/* _regex */.Fk(pattern, error));
const word = whole(0, 0xffffffff);
const target = matching(/^gfx[0-9a-z]{3,5}[\w:+-]{0,40}$/, 'must be a target, such as gfx1030');
const column = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), type: schemas/* enum */.k5n(Object.keys(columns/* TYPE_WORDS */.FV)) });
const setup = schemas/* object */.Ikc({
    runtime: schemas/* enum */.k5n(device/* RUNTIME_NAMES */.s),
    hardware_executed: schemas/* boolean */.zMY(),
    device: schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        chip_id: schemas/* nullable */.mee(word),
        runtime_version: schemas/* string */.YjP(),
        driver_version: schemas/* nullable */.mee(schemas/* string */.YjP()),
        target_override: schemas/* nullable */.mee(schemas/* string */.YjP()),
    }),
    assembler: schemas/* object */.Ikc({ name: schemas/* enum */.k5n(['comgr', 'clang']), version: schemas/* string */.YjP() }),
});
const descriptor = schemas/* object */.Ikc({
    register: word,
    offset: word,
    stride: word,
    records: word,
    format: word,
    oob_select: word,
    dst_sel: word,
});
const reportSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz(report/* SCHEMA_VERSION */.f$),
    case: schemas/* optional */.lqM(schemas/* string */.YjP()),
    probe: schemas/* optional */.lqM(schemas/* string */.YjP()),
    description: schemas/* optional */.lqM(schemas/* string */.YjP()),
    assembly_target: target,
    ...schemas/* partial */.OH3(setup).shape,
    wave_size: schemas/* literal */.euz([32, 64]),
    floating_point_modes: schemas/* object */.Ikc(Object.fromEntries(modes/* MODE_NAMES */.Jc.map((name) => [name, schemas/* nullish */.cl6(whole(0, modes/* MODE_MAXIMUM */.vu[name]))]))),
    lds_bytes: whole(0, 65536),
    memory: schemas/* enum */.k5n(['fine', 'coarse']),
    body: schemas/* string */.YjP(),
    encoding: schemas/* optional */.lqM(schemas/* array */.YOg(word)),
    extra_bytes: whole(0),
    extra_sha256: matching(/^[0-9a-f]{64}$/i, 'must be 64 hex digits'),
    descriptors: schemas/* optional */.lqM(schemas/* array */.YOg(descriptor).check(api/* _maxLength */.Eb(32))),
    sweep: schemas/* optional */.lqM(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]))
        .check(schemas/* refine */.YPB((sweep) => Object.keys(sweep).length <= 64, 'has too many axes'))),
    repeat: schemas/* optional */.lqM(whole(1)),
    input_columns: schemas/* optional */.lqM(schemas/* array */.YOg(column).check(api/* _maxLength */.Eb(columns/* MAX_INPUT_WORDS */.yA))),
    output_columns: schemas/* optional */.lqM(schemas/* array */.YOg(column).check(api/* _maxLength */.Eb(columns/* MAX_OUTPUT_WORDS */.Jg))),
    output_registers: schemas/* array */.YOg(matching(/^v(0|[1-9]\d{0,2})$/, 'must be a register, such as v10')).check(api/* _minLength */.m9(1), api/* _maxLength */.Eb(columns/* MAX_OUTPUT_WORDS */.Jg), schemas/* refine */.YPB((registers) => new Set(registers).size === registers.length, 'names a register twice')),
});
const indexSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz(report/* SCHEMA_VERSION */.f$),
    assembly_target: target,
    ...setup.shape,
    commit: schemas/* optional */.lqM(schemas/* string */.YjP()),
    time: schemas/* string */.YjP(),
    shard: schemas/* optional */.lqM(schemas/* object */.Ikc({ index: whole(1), count: whole(1, 65536) })
        .check(schemas/* refine */.YPB(({ index, count }) => index <= count, 'has an index past its count'))),
    only: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    stopped: schemas/* optional */.lqM(schemas/* string */.YjP()),
});
const problem = schemas/* object */.Ikc({ message: schemas/* string */.YjP(), file: schemas/* optional */.lqM(schemas/* string */.YjP()), line: schemas/* optional */.lqM(whole(0)) });
const entry = {
    name: schemas/* string */.YjP().check(schemas/* refine */.YPB(run/* isCaseName */.e3, "cannot name a file in the run's folder")),
    probe: schemas/* string */.YjP(),
    location: schemas/* object */.Ikc({ file: schemas/* string */.YjP(), line: schemas/* optional */.lqM(whole(0)) }),
    warnings: schemas/* array */.YOg(problem),
};
const expectations = schemas/* object */.Ikc({
    checked: whole(0),
    unmet: whole(0),
    examples: schemas/* array */.YOg(schemas/* object */.Ikc({ row: whole(0), column: schemas/* string */.YjP(), expected: schemas/* string */.YjP(), actual: schemas/* string */.YjP() })),
});
const entrySchema = schemas/* discriminatedUnion */.gMt('status', [
    schemas/* object */.Ikc({ ...entry, status: schemas/* literal */.euz('measured'), expectations: schemas/* optional */.lqM(expectations) }),
    schemas/* object */.Ikc({ ...entry, status: schemas/* literal */.euz('skipped'), reason: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ ...entry, status: schemas/* literal */.euz('failed'), failure: schemas/* extend */.X$i(problem, { kind: schemas/* enum */.k5n(outcome/* FAILURE_KINDS */.B) }) }),
], 'must be "measured", "skipped" or "failed"');

;// CONCATENATED MODULE: ./src/report/json/row-decoder.ts



/** A row's fields, with how many words each may hold. */
const ROW_FIELDS = [
    { name: 'input', most: report/* BASE_INPUT_WORDS */.pO },
    { name: 'more_input', most: columns/* MAX_INPUT_WORDS */.yA - report/* BASE_INPUT_WORDS */.pO },
    { name: 'output', most: columns/* MAX_OUTPUT_WORDS */.Jg },
    { name: 'approximate', most: columns/* MAX_OUTPUT_WORDS */.Jg },
    { name: 'unstable', most: columns/* MAX_OUTPUT_WORDS */.Jg },
];
/** Room in `RawRow.words` for each field. */
const SLOT = 16;
/** One row's numbers, field after field in the order of `ROW_FIELDS`. */
class RawRow {
    words = new Uint32Array(ROW_FIELDS.length * SLOT);
    lengths = new Uint8Array(ROW_FIELDS.length);
}
const MAX_WORD = 0xffffffff;
const row_decoder_QUOTE = 0x22;
const row_decoder_COMMA = 0x2c;
const ZERO = 0x30;
const COLON = 0x3a;
const row_decoder_OPEN_ARRAY = 0x5b;
const row_decoder_CLOSE_ARRAY = 0x5d;
const row_decoder_OPEN_OBJECT = 0x7b;
const row_decoder_CLOSE_OBJECT = 0x7d;
const KEYS = ROW_FIELDS.map(({ name }) => Uint8Array.from(Buffer.from(`${name}"`)));
const FIELD_BY_INITIAL = new Int8Array(256).fill(-1);
KEYS.forEach((key, field) => (FIELD_BY_INITIAL[key[0]] = field));
/**
 * The fast path: a row of known fields and plain decimal words, with any white space. Returns where it ends, or -1
 * for anything else, which includes a row that the window cuts short.
 */
function scanRow(bytes, view, at, { words, lengths }) {
    for (let field = 0; field < lengths.length; field++)
        lengths[field] = 0;
    at = skipSpace(bytes, at);
    if (bytes[at] !== row_decoder_OPEN_OBJECT)
        return -1;
    do {
        at = skipSpace(bytes, at + 1);
        if (bytes[at++] !== row_decoder_QUOTE)
            return -1;
        const field = FIELD_BY_INITIAL[bytes[at]];
        if (field < 0 || lengths[field] > 0)
            return -1;
        const key = KEYS[field];
        for (let i = 0; i < key.length; i++)
            if (bytes[at++] !== key[i])
                return -1;
        at = skipSpace(bytes, at);
        if (bytes[at] !== COLON)
            return -1;
        at = skipSpace(bytes, at + 1);
        if (bytes[at] !== row_decoder_OPEN_ARRAY)
            return -1;
        let length = 0;
        do {
            at = skipSpace(bytes, at + 1);
            const start = at;
            let word = 0;
            for (let four; areDigits((four = view.getInt32(at, true))); at += 4)
                word = (Math.imul(word, 10_000) + row_decoder_valueOf(four)) | 0;
            for (let digit; (digit = bytes[at] - ZERO) >>> 0 <= 9; at++)
                word = (Math.imul(word, 10) + digit) | 0;
            if (!isWord(bytes[start] - ZERO, at - start, word) || length === SLOT)
                return -1;
            words[field * SLOT + length++] = word;
            at = skipSpace(bytes, at);
        } while (bytes[at] === row_decoder_COMMA);
        if (bytes[at] !== row_decoder_CLOSE_ARRAY)
            return -1;
        lengths[field] = length;
        at = skipSpace(bytes, at + 1);
    } while (bytes[at] === row_decoder_COMMA);
    return bytes[at] === row_decoder_CLOSE_OBJECT ? at + 1 : -1;
}
/** Of four characters in a little-endian word. */
function areDigits(four) {
    return (four & 0xf0f0f0f0) === 0x30303030 && (((four + 0x06060606) | 0) & 0xf0f0f0f0) === 0x30303030;
}
function row_decoder_valueOf(four) {
    const pairs = (Math.imul(four & 0x0f0f0f0f, (10 << 8) + 1) >>> 8) & 0x00ff00ff;
    return Math.imul(pairs, (100 << 16) + 1) >>> 16;
}
/** `wrapped` is the number modulo 2^32. With ten digits and a 4 first, one that is too large wraps to a positive. */
function isWord(firstDigit, digits, wrapped) {
    if (digits === 10)
        return firstDigit > 0 && (firstDigit < 4 || (firstDigit === 4 && wrapped < 0));
    return digits === 1 || (digits > 1 && digits < 10 && firstDigit > 0);
}
function skipSpace(bytes, at) {
    while (bytes[at] <= 0x20 && isSpace(bytes[at]))
        at++;
    return at;
}
/** The plain path, from any parsed JSON. Returns what is wrong with the row, to follow its name. */
function copyRow(value, { words, lengths }) {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
        return ' must be an object';
    for (const [field, { name, most }] of ROW_FIELDS.entries()) {
        const list = value[name] ?? [];
        if (!Array.isArray(list) || list.length > most)
            return `.${name} must be a list of at most ${most} words`;
        const bad = list.findIndex((word) => !Number.isInteger(word) || word < 0 || word > MAX_WORD);
        if (bad >= 0)
            return `.${name}[${bad}] must be a whole number from 0 to ${MAX_WORD}`;
        words.set(list, field * SLOT);
        lengths[field] = list.length;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/report/json/read-rows.ts



const MAX_ROW_BYTES = 1 << 20;
const SHORTEST_ROW = '{"input":[],"output":[]}'.length;
const read_rows_COMMA = 0x2c;
const [INPUT, MORE_INPUT, OUTPUT, APPROXIMATE, UNSTABLE] = ROW_FIELDS.keys();
function readRows(stream) {
    const store = new RowStore(stream.size);
    const row = new RawRow();
    const view = new DataView(stream.bytes.buffer, stream.bytes.byteOffset, stream.bytes.length);
    if (stream.peek() === ']')
        return store.finish();
    for (;;) {
        const start = stream.position;
        const end = scanRow(stream.bytes, view, stream.at, row);
        if (end >= 0)
            stream.at = end;
        const problem = (end < 0 && copyRow(stream.value(`rows[${store.count}]`, MAX_ROW_BYTES), row)) || store.add(row);
        if (problem)
            throw stream.error(`rows[${store.count}]${problem}`, Math.max(start, stream.position - 1));
        if (stream.bytes[stream.at] === read_rows_COMMA)
            stream.at++;
        else if (!stream.accept(','))
            return store.finish();
    }
}
class RowStore {
    fileSize;
    count = 0;
    capacity = 0;
    moreWords = 0;
    outputWords = 0;
    inputs = new Uint32Array();
    outputs = new Uint32Array();
    marks = ROW_FIELDS.map(() => undefined);
    constructor(fileSize) {
        this.fileSize = fileSize;
    }
    /** Returns what is wrong with the row, to follow its name. */
    add(row) {
        const { words, lengths } = row;
        if (this.count === 0)
            [this.moreWords, this.outputWords] = [lengths[MORE_INPUT], lengths[OUTPUT]];
        const { count, moreWords, outputWords } = this;
        if (lengths[INPUT] !== report/* BASE_INPUT_WORDS */.pO)
            return `.input must be a list of ${report/* BASE_INPUT_WORDS */.pO} words`;
        if (moreWords > ROW_FIELDS[MORE_INPUT].most)
            return '.more_input has too many words';
        if (lengths[MORE_INPUT] !== moreWords)
            return `.more_input must have ${moreWords} words, as in the first row`;
        if (lengths[OUTPUT] === 0)
            return '.output must have a word for each of output_registers';
        if (lengths[OUTPUT] !== outputWords)
            return `.output has ${lengths[OUTPUT]} words, but the first row's has ${outputWords}`;
        if (count === limits/* LIMITS */.b.rowsPerCase)
            return ` is past the limit of ${limits/* LIMITS */.b.rowsPerCase} rows`;
        if (count === this.capacity)
            this.grow();
        const { inputs, outputs } = this;
        let input = count * (report/* BASE_INPUT_WORDS */.pO + moreWords);
        for (let i = 0; i < report/* BASE_INPUT_WORDS */.pO; i++)
            inputs[input++] = words[INPUT * SLOT + i];
        for (let i = 0; i < moreWords; i++)
            inputs[input++] = words[MORE_INPUT * SLOT + i];
        for (let i = 0; i < outputWords; i++)
            outputs[count * outputWords + i] = words[OUTPUT * SLOT + i];
        if (lengths[APPROXIMATE] > 0 || lengths[UNSTABLE] > 0) {
            const problem = this.mark(row, APPROXIMATE) ?? this.mark(row, UNSTABLE);
            if (problem)
                return problem;
        }
        this.count++;
        return undefined;
    }
    finish() {
        const { count } = this;
        const table = (words, width) => ({
            count,
            width,
            words: words.subarray(0, count * width),
        });
        return {
            inputs: table(this.inputs, report/* BASE_INPUT_WORDS */.pO + this.moreWords),
            outputs: table(this.outputs, this.outputWords),
            approximate: this.marks[APPROXIMATE]?.subarray(0, count),
            unstable: this.marks[UNSTABLE]?.subarray(0, count),
        };
    }
    mark({ words, lengths }, field) {
        for (let i = 0; i < lengths[field]; i++) {
            const word = words[field * SLOT + i];
            if (word >= this.outputWords)
                return `.${ROW_FIELDS[field].name}[${i}] must be an index into output`;
            const masks = (this.marks[field] ??= new Uint16Array(this.capacity));
            masks[this.count] |= 1 << word;
        }
        return undefined;
    }
    /** A file's size bounds its rows, and pages that stay untouched cost nothing, so only a pipe grows twice. */
    grow() {
        const inputWords = report/* BASE_INPUT_WORDS */.pO + this.moreWords;
        const bound = Math.ceil(this.fileSize / (SHORTEST_ROW + 2 * (inputWords + this.outputWords - 1)));
        this.capacity = Math.min(Math.max(bound, 2 * this.capacity, 1), limits/* LIMITS */.b.rowsPerCase);
        this.inputs = filled(new Uint32Array(this.capacity * inputWords), this.inputs);
        this.outputs = filled(new Uint32Array(this.capacity * this.outputWords), this.outputs);
        this.marks.forEach((masks, field) => (this.marks[field] = masks && filled(new Uint16Array(this.capacity), masks)));
    }
}
function filled(array, start) {
    array.set(start);
    return array;
}

;// CONCATENATED MODULE: ./src/report/read-report.ts







/** Reads one of our reports or the Python tool's, in any JSON layout. The file is untrusted. */
async function readReport(path) {
    const kind = { name: 'a report', schema: reportSchema, listName: 'rows', readList: readRows };
    const [fields, rows] = await readDocument(path, kind);
    const problem = findContradiction(fields, rows);
    if (problem)
        throw new errors/* OracleError */.lF({ file: path, message: problem });
    return {
        name: fields.case,
        probe: fields.probe,
        description: fields.description,
        target: fields.assembly_target,
        setup: setupOf(path, fields),
        definition: definitionOf(fields),
        encoding: fields.encoding,
        inputColumns: fields.input_columns,
        outputColumns: fields.output_columns,
        outputRegisters: fields.output_registers.map((name) => Number(name.slice(1))),
        ...rows,
        // With no rows, only the other fields tell the widths.
        inputs: { ...rows.inputs, width: Math.max(rows.inputs.width, (0,columns/* wordsOf */.Z9)(fields.input_columns)) },
        outputs: { ...rows.outputs, width: fields.output_registers.length },
    };
}
function findContradiction(fields, { inputs, outputs }) {
    const registers = fields.output_registers.length;
    const missing = (0,modes/* modesOf */.Uw)(fields.assembly_target).find((name) => typeof fields.floating_point_modes[name] !== 'number');
    if (missing)
        return `floating_point_modes.${missing} is missing`;
    if ((0,columns/* wordsOf */.Z9)(fields.output_columns) > registers)
        return 'output_columns take more words than output_registers names';
    if (outputs.count === 0)
        return undefined;
    if (outputs.width !== registers)
        return `rows[0].output has ${outputs.width} words, but output_registers names ${registers}`;
    if ((0,columns/* wordsOf */.Z9)(fields.input_columns) > inputs.width)
        return 'input_columns take more words than the rows have';
    return undefined;
}
function setupOf(file, fields) {
    const { runtime, hardware_executed, device, assembler } = fields;
    if (runtime && hardware_executed !== undefined && device && assembler)
        return readSetup(file, fields.assembly_target, { runtime, hardware_executed, device, assembler });
    const parts = Object.entries({ runtime, hardware_executed, device, assembler });
    const absent = parts.filter(([, value]) => value === undefined).map(([name]) => name);
    if (absent.length === parts.length)
        return undefined;
    throw new errors/* OracleError */.lF({ file, message: `${absent[0]} is missing` });
}
function definitionOf(fields) {
    const body = fields.body.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
    return {
        body: body.endsWith('\n') ? body : `${body}\n`,
        modes: Object.fromEntries((0,modes/* modesOf */.Uw)(fields.assembly_target).map((name) => [name, fields.floating_point_modes[name]])),
        waveSize: fields.wave_size,
        ldsBytes: fields.lds_bytes,
        memory: fields.memory,
        extraBytes: fields.extra_bytes,
        extraSha256: fields.extra_sha256.toLowerCase(),
        descriptors: (fields.descriptors ?? []).map(({ oob_select, dst_sel, ...rest }) => {
            return { ...rest, oobSelect: oob_select, dstSel: dst_sel };
        }),
        sweep: fields.sweep ?? {},
        repeat: fields.repeat ?? 1,
    };
}

;// CONCATENATED MODULE: ./src/report/read-run.ts











const MAX_INDEX_BYTES = 256 << 20;
/** The run that a user's path names, by its folder or its index; undefined for any other file. */
function runFolderAt(name) {
    try {
        if (external_node_fs_default().statSync(name).isDirectory())
            return name;
    }
    catch (error) {
        throw (0,file_errors/* fileError */.z)(name, 'read', error);
    }
    return external_node_path_default().basename(name) === run/* INDEX_FILE */.K$ ? external_node_path_default().dirname(name) : undefined;
}
/** Reads a run's index. The folder is untrusted, and each report is read and checked when it is asked for. */
async function readRun(folder) {
    if (!external_node_fs_default().existsSync(external_node_path_default().join(folder, run/* INDEX_FILE */.K$)))
        throw new errors/* OracleError */.lF({ file: folder, message: `is not a run: it has no ${run/* INDEX_FILE */.K$}` });
    const file = plainFile(folder, run/* INDEX_FILE */.K$);
    const kind = { name: "a run's index", schema: indexSchema, listName: 'cases', readList: readEntries };
    const [fields, cases] = await readDocument(file, kind);
    const { commit, time, shard, only, stopped } = fields;
    const index = { setup: readSetup(file, fields.assembly_target, fields), commit, time, shard, only, stopped, cases };
    return { index, report: (name) => readCase(folder, index, name) };
}
async function readCase(folder, { setup }, name) {
    const file = plainFile(folder, (0,run/* reportFileName */.cq)(name));
    const report = await readReport(file);
    if (report.setup?.kind !== setup.kind || (0,device/* deviceKey */.c)(report.setup.device) !== (0,device/* deviceKey */.c)(setup.device))
        throw new errors/* OracleError */.lF({ file, message: `does not come from the device that ${run/* INDEX_FILE */.K$} names` });
    return report;
}
function readEntries(stream) {
    const entries = new Map();
    if (stream.peek() === ']')
        return [];
    do {
        const field = `cases[${entries.size}]`;
        if (entries.size === limits/* LIMITS */.b.cases)
            throw stream.error(`${field} is past the limit of ${limits/* LIMITS */.b.cases} cases`);
        const value = stream.value(field, MAX_INDEX_BYTES - stream.position);
        const entry = check(entrySchema, value, (message, keys) => stream.error(field + (keys.length ? '.' : '') + message));
        if (entries.has(entry.name))
            throw stream.error(`${field}.name is given twice`);
        entries.set(entry.name, entry);
    } while (stream.accept(','));
    return [...entries.values()];
}
/** A link could lead out of the folder, and a pipe would never end. */
function plainFile(folder, name) {
    const file = external_node_path_default().join(folder, name);
    const stats = external_node_fs_default().lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isFile())
        return file;
    throw new errors/* OracleError */.lF({ file, message: stats ? 'is not a plain file' : `is missing, though ${run/* INDEX_FILE */.K$} lists it` });
}


/***/ }),

/***/ 88850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ createReport),
/* harmony export */   f$: () => (/* binding */ SCHEMA_VERSION),
/* harmony export */   pO: () => (/* binding */ BASE_INPUT_WORDS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49);
/* harmony import */ var _probe_modes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69638);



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

/***/ 54227:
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

/***/ 22361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   Jx: () => (/* binding */ isLaneIndependent),
/* harmony export */   PW: () => (/* binding */ guessTypes)
/* harmony export */ });
// A report holds its body only as text, which may not even parse. Whatever these functions cannot read, they leave unknown.
const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:;|\/\/|#)[^\n]*/g;
/** The body's lines, less comments and spacing. */
function statementsOf(body) {
    const lines = body.replace(COMMENT, ' ').split('\n');
    return lines.map((line) => line.replace(/\s+/g, ' ').replace(/ ?, ?/g, ',').trim()).filter((line) => line !== '');
}
const WAIT = /^s_(nop|waitcnt\w*|wait_\w+|delay_alu)\b/;
const ACROSS_LANES = /lane|mbcnt|movrel|cmpx|mma|mfma|interp|dpp/;
const OWN_LANE_NAME = /^(v([4-9]|[1-9]\d+)(\.[lh])?|abs|neg|sext|clamp|mul|div|null|op_sel(_hi)?|neg_(lo|hi)|(dst|src[01])_sel|dst_unused|(byte|word)_\d|dword|unused_\w+)$/;
/** True only where the text shows that a row's results cannot depend on its lane or on the other rows. */
function isLaneIndependent(body) {
    return statementsOf(body.toLowerCase()).every((statement) => {
        const [mnemonic] = statement.split(' ', 1);
        if (!mnemonic.startsWith('v_'))
            return WAIT.test(statement);
        if (!/^\w+$/.test(mnemonic) || ACROSS_LANES.test(mnemonic))
            return false;
        let operands = statement.slice(mnemonic.length).replace(/\bv\[(\d+)(:\d+)?\]/g, 'v$1');
        // As a condition, VCC gives each lane only its own bit.
        if (mnemonic.startsWith('v_cmp_'))
            operands = operands.replace(/^ vcc(_lo)?,/, '');
        if (mnemonic.startsWith('v_cndmask_'))
            operands = operands.replace(/^((?:[^,]*,){3})vcc(_lo)?$/, '$1');
        return (operands.match(/(?<![\w.])[a-z_.$][\w.$]*/g) ?? []).every((name) => OWN_LANE_NAME.test(name));
    });
}
/** From the mnemonics, for display only. */
function guessTypes(body) {
    const read = new Map();
    const written = new Map();
    for (const statement of statementsOf(body.toLowerCase()).flatMap((line) => line.split('::'))) {
        const [, mnemonic, operands] = /^ ?(?:[\w.$]+ ?: ?)?((?:v|ds)_\w{1,64}) (.*)/.exec(statement) ?? [];
        if (!mnemonic || (mnemonic.startsWith('ds_') && !mnemonic.includes('_rtn')))
            continue;
        const [destination, ...sources] = operands.split(',').map((operand) => Number(/\bv\[?(\d+)/.exec(operand)?.[1]));
        sources.forEach((register, position) => {
            if (!written.has(register) && (read.get(register) ?? 'b32') === 'b32')
                read.set(register, sourceType(mnemonic, position));
        });
        const copied = mnemonic.includes('_mov_b32') ? written.get(sources[0]) : undefined;
        if (!mnemonic.startsWith('v_cmp'))
            written.set(destination, copied ?? resultType(mnemonic));
    }
    return { read, written };
}
function typesIn(mnemonic) {
    return (mnemonic.match(/(?<=_)(bf16|[fiu](16|32|64))(?=_|$)/g) ?? []);
}
function packed(type) {
    return type.endsWith('16') ? `${type}x2` : type;
}
function resultType(mnemonic) {
    const [type = 'b32'] = typesIn(mnemonic);
    if (/_pk\w*_(u8|[fb]f?8|fp8)_|_pack_/.test(mnemonic))
        return mnemonic.includes('_pack_') ? 'f16x2' : 'b32';
    return /_pk|mixhi/.test(mnemonic) ? packed(type) : type;
}
function sourceType(mnemonic, position) {
    const types = typesIn(mnemonic);
    if (/^ds_|_mix|ubyte|[iu][48]($|_e)|[fb]f?8|fp8/.test(mnemonic))
        return 'b32';
    if (position === 1 && /ldexp|class|trig_preop/.test(mnemonic))
        return mnemonic.includes('ldexp_f16') ? 'i16' : 'i32';
    if (position === 0 && /sh[lr]rev/.test(mnemonic))
        return 'b32';
    if (position >= 2 && /_dot|_mad_/.test(mnemonic))
        return types[0] ?? 'b32';
    const type = types.at(-1) ?? 'b32';
    return /^v_(pk_|dot2)/.test(mnemonic) ? packed(type) : type;
}


/***/ }),

/***/ 30246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ CAUSE_NAMES),
/* harmony export */   t: () => (/* binding */ classifierOf)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _float_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63562);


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

/***/ 35679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode),
/* harmony export */   k: () => (/* binding */ hexWord)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _float_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63562);


function hexWord(word) {
    return word.toString(16).padStart(8, '0');
}
/** The value at `words[at]`. A 16-bit value shows its whole word when the high half is not zero. */
function decode(type, words, at) {
    const word = words[at];
    if (_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] === 2)
        return { hex: hexWord(words[at + 1]) + hexWord(word), value: wide(type, words[at + 1], word) };
    const hex = hexWord(word);
    if (type.endsWith('x2'))
        return { hex, value: `(${half(type, word & 0xffff)}, ${half(type, word >>> 16)})` };
    if (type.endsWith('16'))
        return { hex: word > 0xffff ? hex : hex.slice(4), value: half(type, word & 0xffff) };
    const layout = _float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOAT_LAYOUTS */ .j[type];
    if (layout)
        return { hex, value: float(layout, word, 0) };
    return { hex, value: type === 'b32' ? '' : String(type === 'i32' ? word | 0 : word) };
}
function half(type, bits) {
    const layout = _float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOAT_LAYOUTS */ .j[type];
    return layout ? float(layout, bits, 0) : String(type.startsWith('i') ? (bits << 16) >> 16 : bits);
}
function wide(type, high, low) {
    const layout = _float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOAT_LAYOUTS */ .j[type];
    if (layout)
        return float(layout, high, low);
    const bits = (BigInt(high) << 32n) | BigInt(low);
    return String(type === 'i64' ? BigInt.asIntN(64, bits) : bits);
}
function float(layout, top, low) {
    const sign = top >= layout.sign ? '-' : '';
    const magnitude = top % layout.sign;
    if ((0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, magnitude, low))
        return sign + (magnitude & (layout.smallestNormal / 2) ? 'nan' : 'snan');
    if (magnitude === layout.infinity)
        return `${sign}inf`;
    const exponent = Math.floor(magnitude / layout.smallestNormal);
    const one = layout.smallestNormal * layout.step;
    const fraction = (magnitude % layout.smallestNormal) * layout.step + low;
    const ulp = 2 ** (Math.max(exponent, 1) - layout.bias) / one;
    const value = (exponent > 0 ? one + fraction : fraction) * ulp;
    return sign + (layout.step > 1 ? String(value) : shortest(value, ulp, exponent > 1 && fraction === 0));
}
/** The fewest digits, from two, that still name this float. Below a power of two, the neighbour is half as far. */
function shortest(value, ulp, isPowerOfTwo) {
    if (Number.isInteger(value) && value < 1e10)
        return String(value);
    // With many digits to spare, a short form shows up as trailing zeros.
    for (let digits = value / ulp >= 2 ** 23 ? 6 : 2;; digits++) {
        const near = Number(value.toPrecision(digits));
        if (Math.abs(near - value) >= ulp / (isPowerOfTwo && near < value ? 4 : 2))
            continue;
        return near < 1e-4 || near >= 1e10 ? near.toExponential().replace('+', '') : String(near);
    }
}


/***/ }),

/***/ 38386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ deviceLabels),
/* harmony export */   Lg: () => (/* binding */ deviceTitle),
/* harmony export */   Sx: () => (/* binding */ notHardwareWarning)
/* harmony export */ });
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(489);

const MARKS = { hardware: '', 'stand-in': 'stand-in', emulator: 'emulated' };
const WARNINGS = {
    'stand-in': "these results come from the stand-in driver, which runs kernels in software under AMD's runtime",
    emulator: 'these results are emulated',
};
/** Such as `Radeon RX 6700 XT (gfx1031), HSA`. Says so if it is not hardware. */
function deviceTitle({ target, setup }) {
    if (!setup)
        return `an unrecorded device (${target})`;
    const runtime = setup.runtime === 'emulator' ? '' : `, ${setup.runtime.toUpperCase()}`;
    return `${nameOf(setup)} (${target})${runtime}${setup.kind === 'hardware' ? '' : ', not hardware'}`;
}
/** The shortest labels that tell these devices apart, each marked if it is not hardware. */
function deviceLabels(sources) {
    const marked = (name, { setup }) => `${setup ? MARKS[setup.kind] : ''} ${name}`.trim();
    const short = sources.map((source) => marked(source.target, source));
    const long = sources.map((source) => marked(`${source.setup ? nameOf(source.setup) : ''} ${source.target}`.trim(), source));
    const count = (labels, label) => labels.filter((other) => other === label).length;
    return sources.map((_, i) => {
        if (count(short, short[i]) === 1)
            return short[i];
        return count(long, long[i]) === 1 ? long[i] : `${long[i]} (${count(long.slice(0, i + 1), long[i])})`;
    });
}
/** The sentence that every view and export carries when results did not come from a GPU. */
function notHardwareWarning(sources) {
    const kinds = new Set(sources.map(({ setup }) => setup?.kind ?? 'hardware'));
    const [only] = kinds;
    if (kinds.size > 1)
        return 'Not all hardware: no GPU produced the results marked emulated or stand-in.';
    return kinds.size === 0 || only === 'hardware' ? undefined : `Not hardware: ${WARNINGS[only]}. No GPU produced them.`;
}
function nameOf({ device }) {
    return (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(device.name, 64).trim();
}


/***/ }),

/***/ 63562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isNan),
/* harmony export */   j: () => (/* binding */ FLOAT_LAYOUTS)
/* harmony export */ });
/* harmony import */ var _probe_floats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73743);

function layout({ exponentBits, fractionBits }) {
    const lowBits = fractionBits > 32 ? 32 : 0;
    const smallestNormal = 2 ** (fractionBits - lowBits);
    const sign = smallestNormal * 2 ** exponentBits;
    return {
        sign,
        infinity: sign - smallestNormal,
        smallestNormal,
        bias: 2 ** (exponentBits - 1) - 1,
        step: 2 ** lowBits,
    };
}
const [f16, bf16, f32, f64] = ['f16', 'bf16', 'f32', 'f64'].map((name) => layout(_probe_floats_js__WEBPACK_IMPORTED_MODULE_0__/* .FLOAT_FORMATS */ .Ey[name]));
/** Of a packed type, the layout of each half. */
const FLOAT_LAYOUTS = { f16, bf16, f32, f64, f16x2: f16, bf16x2: bf16 };
function isNan({ infinity }, magnitude, low) {
    return magnitude > infinity || (magnitude === infinity && low !== 0);
}


/***/ }),

/***/ 88602:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VP: () => (/* binding */ inputColumnsOf),
/* harmony export */   Wz: () => (/* binding */ outputColumnsOf)
/* harmony export */ });
/* unused harmony export allInputColumns */
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _body_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22361);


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


/***/ })

};
