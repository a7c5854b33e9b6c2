export const id = 728;
export const ids = [728,511];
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

/***/ 9102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DEFAULT_MAX_DIFFERENCES: () => (/* binding */ DEFAULT_MAX_DIFFERENCES),
  comparePaths: () => (/* binding */ comparePaths)
});

// UNUSED EXPORTS: compare

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/report/read-report.ts + 2 modules
var read_report = __webpack_require__(6158);
// EXTERNAL MODULE: ./src/report/values/plain-text.ts
var plain_text = __webpack_require__(489);
// EXTERNAL MODULE: ./src/report/compare/changes.ts
var changes = __webpack_require__(2559);
// EXTERNAL MODULE: ./src/report/values/body-text.ts
var body_text = __webpack_require__(2361);
// EXTERNAL MODULE: ./src/report/values/view-columns.ts
var view_columns = __webpack_require__(8602);
// EXTERNAL MODULE: ./src/report/compare/differences.ts
var differences = __webpack_require__(8246);
// EXTERNAL MODULE: ./src/report/compare/excerpt.ts
var excerpt = __webpack_require__(883);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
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
var tables = __webpack_require__(6265);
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

;// CONCATENATED MODULE: ./src/report/compare/compare-files.ts









/** Two reports, as a comparison of one case. Unless changes are allowed, they must answer the very same question. */
async function compareFiles(beforePath, afterPath, allowChanges, rowsEach) {
    const before = await (0,read_report/* readReport */.t)(beforePath);
    const after = await (0,read_report/* readReport */.t)(afterPath);
    const mismatches = allowChanges ? [] : findMismatches(before, after);
    if (mismatches.length > 0)
        throw new errors/* OracleError */.lF(`${beforePath} and ${afterPath} differ in ${mismatches.join(', ')}: pass --allow-changes to compare them anyway`);
    const result = compareReports(before, after, new excerpt/* Excerpter */.V(rowsEach));
    const { name = external_node_path_default().basename(afterPath, '.json'), probe = name } = after;
    return {
        before: { target: before.target, setup: before.setup },
        after: { target: after.target, setup: after.setup },
        cases: [{ name, probe, status: result.reason ? 'changed' : 'same', result }],
        results: [],
    };
}
function findMismatches(before, after) {
    const settings = (0,changes/* definitionChanges */.x6)(before, after)
        .filter(({ field }) => !(0,changes/* isLabel */.J2)(field))
        .map((change) => /^(body|extra_sha256)$/.test(change.field)
        ? change.field
        : (0,plain_text/* oneLine */.TN)(`${change.field} (${change.before} and ${change.after})`));
    const [a, b] = [before.inputs, after.inputs];
    if (a.count !== b.count)
        return [...settings, `rows (${a.count} and ${b.count} of them)`];
    for (let row = (0,tables/* isSameTable */.j9)(a, b) ? a.count : 0; row < a.count; row++)
        if (!isSameRow(a, row, b, row))
            return [...settings, `rows[${row}].input (row ${row + 1})`];
    return settings;
}

// EXTERNAL MODULE: ./src/report/compare/comparison.ts
var comparison = __webpack_require__(5137);
// EXTERNAL MODULE: ./src/report/compare/probe-results.ts + 2 modules
var probe_results = __webpack_require__(9630);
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
    const fresh = new probe_results/* ResultsCollector */.y(excerpter);
    const cases = [];
    for (const entry of after.index.cases) {
        const { name } = entry;
        const was = earlier.get(name);
        earlier.delete(name);
        const own = (0,comparison/* describe */.q)(entry);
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

// EXTERNAL MODULE: ./src/report/json/comparison-json.ts
var comparison_json = __webpack_require__(6067);
// EXTERNAL MODULE: ./src/report/read-run.ts
var read_run = __webpack_require__(676);
;// CONCATENATED MODULE: ./src/jobs/compare.ts





const DEFAULT_MAX_DIFFERENCES = 20;
/** Compares two report files, or two runs' folders, bit for bit. */
async function compare(before, after, options = {}) {
    const { allowChanges = false, maxDifferences = DEFAULT_MAX_DIFFERENCES } = options;
    if (!(maxDifferences >= 0) || Math.floor(maxDifferences) !== maxDifferences)
        throw new OracleError(`maxDifferences must be a whole number from 0 up, not ${maxDifferences}`);
    return comparisonJson(await comparePaths(before, after, allowChanges, maxDifferences), maxDifferences);
}
/** `rowsEach` is how many rows to keep for each table, in place of the default bound. */
async function comparePaths(before, after, allowChanges, rowsEach) {
    const [earlier, later] = [(0,read_run.runFolderAt)(before), (0,read_run.runFolderAt)(after)];
    if (earlier === undefined && later === undefined)
        return compareFiles(before, after, allowChanges, rowsEach);
    if (earlier === undefined || later === undefined)
        throw new errors/* OracleError */.lF(`${earlier ?? later} is a run and ${earlier ? after : before} is a file: compare two runs or two reports`);
    return (await compareRuns(await (0,read_run.readRun)(earlier), await (0,read_run.readRun)(later), rowsEach));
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

/***/ 3743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ isFloatName),
/* harmony export */   Ey: () => (/* binding */ FLOAT_FORMATS),
/* harmony export */   LS: () => (/* binding */ signBit),
/* harmony export */   Mw: () => (/* binding */ parseFloatBits),
/* harmony export */   Tn: () => (/* binding */ infinity),
/* harmony export */   YC: () => (/* binding */ roundRatio),
/* harmony export */   rA: () => (/* binding */ exactRatio)
/* harmony export */ });
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8045);

const FLOAT_FORMATS = {
    f16: { exponentBits: 5, fractionBits: 10 },
    bf16: { exponentBits: 8, fractionBits: 7 },
    f32: { exponentBits: 8, fractionBits: 23 },
    f64: { exponentBits: 11, fractionBits: 52 },
};
const DECIMAL = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/;
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/;
/** Far outside every format, yet cheap to compute with. */
const WIDEST_EXPONENT = 10_000;
function signBit({ exponentBits, fractionBits }) {
    return 1n << BigInt(exponentBits + fractionBits);
}
function infinity(format) {
    return signBit(format) - (1n << BigInt(format.fractionBits));
}
const quietNan = (format) => infinity(format) | (1n << BigInt(format.fractionBits - 1));
const NAMED = new Map([
    ['inf', infinity],
    ['infinity', infinity],
    ['.inf', infinity],
    ['nan', quietNan],
    ['qnan', quietNan],
    ['.nan', quietNan],
    ['snan', (format) => infinity(format) | 1n],
    ['max', (format) => infinity(format) - 1n],
    ['min_normal', ({ fractionBits }) => 1n << BigInt(fractionBits)],
    ['max_denormal', ({ fractionBits }) => (1n << BigInt(fractionBits)) - 1n],
    ['min_denormal', () => 1n],
]);
function isFloatName(text) {
    return NAMED.has(text.toLowerCase().replace(/^[+-]/, ''));
}
/** The bits of a named, decimal or C-style hexadecimal float, rounded once to nearest even. Undefined for other text. */
function parseFloatBits(text, format) {
    const sign = text.startsWith('-') ? signBit(format) : 0n;
    const magnitude = text.toLowerCase().replace(/^[+-]/, '');
    const named = NAMED.get(magnitude);
    if (named)
        return sign | named(format);
    const ratio = exactRatio(magnitude);
    if (!ratio)
        return undefined;
    if (ratio[0] === 0n)
        return sign;
    const bits = roundRatio(ratio, format);
    if (bits >= infinity(format))
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} would round to infinity: write inf or max`);
    if (bits === 0n)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} would round to zero: write 0 or min_denormal`);
    return sign | bits;
}
/** The value of unsigned, lower-case text. */
function exactRatio(text) {
    const decimal = DECIMAL.exec(text);
    const match = decimal ?? HEXADECIMAL.exec(text);
    if (!match)
        return undefined;
    const [, whole, fraction = '', exponent = '0'] = match;
    const digits = BigInt(`${decimal ? '' : '0x'}${whole}${fraction}`);
    if (digits === 0n)
        return [0n, 1n];
    const power = Number(exponent) - fraction.length * (decimal ? 1 : 4);
    const scale = (decimal ? 10n : 2n) ** BigInt(Math.min(Math.abs(power), WIDEST_EXPONENT));
    return power < 0 ? [digits, scale] : [digits * scale, 1n];
}
/** The bits of a positive value, rounded to nearest even. */
function roundRatio(ratio, { exponentBits, fractionBits }) {
    const lowestExponent = 2 - 2 ** (exponentBits - 1);
    const exponent = Math.max(floorLog2(ratio), lowestExponent);
    const [numerator, denominator] = timesPowerOfTwo(ratio, fractionBits - exponent);
    const significand = numerator / denominator;
    const twiceRest = 2n * (numerator % denominator);
    const up = twiceRest > denominator || (twiceRest === denominator && significand % 2n === 1n);
    // The significand's leading bit, and any carry out of it, adds to the exponent field.
    return (BigInt(exponent - lowestExponent) << BigInt(fractionBits)) + significand + (up ? 1n : 0n);
}
function floorLog2(ratio) {
    const estimate = ratio[0].toString(2).length - ratio[1].toString(2).length;
    const [numerator, denominator] = timesPowerOfTwo(ratio, -estimate);
    return numerator >= denominator ? estimate : estimate - 1;
}
function timesPowerOfTwo([numerator, denominator], power) {
    return power < 0 ? [numerator, denominator << BigInt(-power)] : [numerator << BigInt(power), denominator];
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

/***/ 805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ wordDifferences)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _values_cause_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(246);


/** The first differing words of a two-sided excerpt, row by row. */
function wordDifferences(excerpt, limit) {
    if (!excerpt?.causes)
        return [];
    const { causes, rows, inputs, sides, outputColumns } = excerpt;
    const registers = outputColumns.flatMap(({ register, type }) => [register, register + 1].slice(0, _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type]));
    const found = [];
    for (let at = 0; at < causes.length && found.length < limit; at++) {
        if (causes[at] === 0)
            continue;
        const line = Math.floor(at / registers.length);
        found.push({
            row: rows[line] + 1,
            input: [...inputs.words.subarray(line * inputs.width, (line + 1) * inputs.width)],
            register: `v${registers[at % registers.length]}`,
            before: sides[0].outputs.words[at],
            after: sides[1].outputs.words[at],
            cause: _values_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .CAUSE_NAMES */ .F[causes[at]],
        });
    }
    return found;
}


/***/ }),

/***/ 6067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   comparisonJson: () => (/* binding */ comparisonJson),
/* harmony export */   comparisonText: () => (/* binding */ comparisonText)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5137);
/* harmony import */ var _compare_word_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(805);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8850);
/* harmony import */ var _to_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(139);




function comparisonJson(comparison, maxDifferences) {
    return {
        schema_version: _report_js__WEBPACK_IMPORTED_MODULE_1__/* .SCHEMA_VERSION */ .f$,
        identical: (0,_compare_comparison_js__WEBPACK_IMPORTED_MODULE_3__.isIdentical)(comparison),
        before: sideFields(comparison.before),
        after: sideFields(comparison.after),
        counts: (0,_compare_comparison_js__WEBPACK_IMPORTED_MODULE_3__/* .countCases */ .z)([comparison]),
        cases: comparison.cases.map(({ name, probe, status, note, failure, expectations, result }) => {
            return { name, probe, status, note, failure, expectations, ...(result && wordFields(result, maxDifferences)) };
        }),
    };
}
function comparisonText(comparison, maxDifferences) {
    return `${(0,_to_json_js__WEBPACK_IMPORTED_MODULE_2__/* .inertJson */ .nl)(JSON.stringify(comparisonJson(comparison, maxDifferences), null, 2))}\n`;
}
function sideFields({ target, setup, ...run }) {
    return { assembly_target: target, ...(setup ? (0,_to_json_js__WEBPACK_IMPORTED_MODULE_2__/* .setupFields */ .$w)(setup) : { hardware_executed: null }), ...run };
}
function wordFields(result, maxDifferences) {
    return {
        reason: result.reason,
        definition_changes: result.edits,
        setup_changes: result.setupChanges,
        rows: result.rows,
        words: { paired: result.words, differing: result.differing, ...result.inexact },
        causes: Object.fromEntries(result.causes.map(({ cause, words }) => [cause, words])),
        differences: (0,_compare_word_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .wordDifferences */ .N)(result.differences, maxDifferences),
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


/***/ })

};
