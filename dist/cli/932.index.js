export const id = 932;
export const ids = [932,511];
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

/***/ 2755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  exportTables: () => (/* binding */ exportTables),
  openExportable: () => (/* binding */ openExportable)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/group-by.ts
var group_by = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/probe/selection.ts
var selection = __webpack_require__(6744);
// EXTERNAL MODULE: ./src/report/findings/finding.ts
var finding = __webpack_require__(1044);
// EXTERNAL MODULE: ./src/report/read-report.ts + 2 modules
var read_report = __webpack_require__(6158);
// EXTERNAL MODULE: ./src/report/read-run.ts
var read_run = __webpack_require__(676);
// EXTERNAL MODULE: ./src/report/values/decode.ts
var decode = __webpack_require__(5679);
// EXTERNAL MODULE: ./src/report/export/languages.ts
var languages = __webpack_require__(4062);
// EXTERNAL MODULE: ./src/probe/columns.ts
var probe_columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/modes.ts
var modes = __webpack_require__(9638);
// EXTERNAL MODULE: ./src/report/compare/changes.ts
var changes = __webpack_require__(2559);
// EXTERNAL MODULE: ./src/report/values/device-names.ts
var device_names = __webpack_require__(8386);
// EXTERNAL MODULE: ./src/report/values/plain-text.ts
var plain_text = __webpack_require__(489);
// EXTERNAL MODULE: ./src/report/values/view-columns.ts
var view_columns = __webpack_require__(8602);
;// CONCATENATED MODULE: ./src/report/export/plan.ts







const MARKS = ['approximate', 'unstable'];
const SETTINGS = [
    ...modes/* MODE_NAMES */.Jc,
    'modes',
    'wave',
    'lds',
    'memory',
    'stride',
    'records',
    'format',
    'oob_select',
];
async function planTable({ probe, cases, remarks }) {
    const first = await cases[0]();
    const definitions = [];
    const found = new Set();
    let rowCount = 0;
    for (const [i, load] of cases.entries()) {
        const report = i === 0 ? first : await load();
        if (shapeOf(report) !== shapeOf(first))
            throw new errors/* OracleError */.lF(`the cases of "${probe}" differ in body or columns, so they make no one table`);
        definitions.push(report.definition);
        for (const mark of MARKS)
            if (report[mark])
                found.add(mark);
        rowCount += report.inputs.count;
    }
    const settings = definitions.map(({ sweep, modes }) => ({ ...sweep, ...modes }));
    const axes = Object.keys(settings[0]).filter((axis) => settings.some((point) => point[axis] !== settings[0][axis]));
    const isNumeric = (axis) => settings.every((point) => point[axis] === Number(point[axis]) >>> 0);
    const numeric = axes.map(isNumeric);
    const inputs = stored(first.inputColumns ? (0,view_columns/* inputColumnsOf */.VP)(first) : (0,view_columns/* allInputColumns */.b0)(first));
    const outputs = stored((0,view_columns/* outputColumnsOf */.Wz)(first));
    const marks = MARKS.filter((mark) => found.has(mark));
    const fieldsOf = (prefix, columns) => columns.map(({ name, type }) => ({
        name: `${prefix}${/[a-z0-9]/i.test(name) ? name : 'column'}`,
        type: probe_columns/* TYPE_WORDS */.FV[type] === 2 ? 'u64' : 'u32',
    }));
    const fields = [
        ...axes.map((axis, i) => ({
            name: SETTINGS.includes(axis) ? axis : `sweep_${axis}`,
            type: numeric[i] ? 'u32' : 'text',
        })),
        ...fieldsOf('in_', inputs),
        ...fieldsOf('out_', outputs),
        ...marks.map((name) => ({ name, type: 'u32' })),
    ];
    const names = identifiers(fields.map(({ name }) => name));
    return {
        heading: headingOf(probe, first, axes, [...marks.map(markRemark), ...remarks], definitions),
        fields: fields.map(({ type }, i) => ({ name: names[i], type })),
        rowCount,
        points: settings.map((point) => axes.map((axis, i) => (numeric[i] ? point[axis] : String(point[axis]).replace(/^-|[^\w.-]/g, '_')))),
        inputs,
        outputs,
        marks,
    };
}
/** Lower case, ASCII and distinct. */
function identifiers(names) {
    const taken = new Set();
    return names.map((name) => {
        const base = name
            .toLowerCase()
            .replace(/[^a-z0-9]+/g, '_')
            .replace(/^_|_$/g, '')
            .replace(/^(?![a-z])/, 'probe');
        let candidate = base;
        // Underscores are left out of the test, since type names lose them.
        for (let n = 2; taken.has(candidate.replaceAll('_', '')); n++)
            candidate = `${base}_${n}`;
        taken.add(candidate.replaceAll('_', ''));
        return candidate;
    });
}
function shapeOf({ definition, inputs, inputColumns, outputColumns, outputRegisters }) {
    return JSON.stringify([definition.body, inputs.width, inputColumns, outputColumns, outputRegisters]);
}
/** A guessed type is for display only: it must not join two words into one field. */
function stored(columns) {
    return columns.flatMap((column) => {
        if (column.declared || probe_columns/* TYPE_WORDS */.FV[column.type] === 1)
            return column;
        return [0, 1].map((i) => ({
            ...column,
            name: `v${column.register + i}`,
            type: 'b32',
            word: column.word + i,
        }));
    });
}
function markRemark(mark) {
    const meaning = mark === 'approximate' ? 'the emulator only approximates' : 'varied between repeats';
    return `"${mark}" has a bit for each output word that ${meaning}: do not pin those words.`;
}
function headingOf(probe, report, axes, remarks, definitions) {
    const { setup, definition, description, inputColumns = [], outputColumns = [] } = report;
    const steady = (text) => definitions.every((one) => text(one) === text(definition)) ? [text(definition)] : [];
    const settings = [
        ...steady(({ waveSize }) => `wave${waveSize}`),
        ...steady(({ ldsBytes }) => `${ldsBytes} bytes of LDS`),
        ...steady(({ memory }) => `${memory} memory`),
        ...(definition.extraBytes > 0
            ? steady(({ extraBytes, extraSha256 }) => `${extraBytes} extra bytes (SHA-256 ${extraSha256})`)
            : []),
    ];
    const lines = [
        ['Probe', description ? `${probe}: ${description}` : probe],
        ['GPU', (0,device_names/* deviceTitle */.Lg)(report)],
        ['Warning', (0,device_names/* notHardwareWarning */.Sx)([report])],
        [
            'Warning',
            setup?.device.targetOverride ? `The target is overridden (${setup.device.targetOverride}).` : undefined,
        ],
        [
            'Driver',
            setup
                ? `${setup.device.driverVersion ?? 'none recorded'}; ${setup.runtime} ${setup.device.runtimeVersion}`
                : 'not recorded',
        ],
        ['Assembler', setup && `${setup.assembler.name} ${setup.assembler.version}`],
        ['Modes', (0,changes/* pointText */.EK)(Object.entries(definition.modes).filter(([name]) => !axes.includes(name)))],
        ['Swept', axes.length > 0 ? axes.join(', ') : (0,changes/* pointText */.EK)(Object.entries(definition.sweep))],
        ['Settings', settings.join(', ')],
        ['Types', [...inputColumns, ...outputColumns].map(({ name, type }) => `${name} ${type}`).join(', ')],
        ...remarks.map((remark) => ['Note', remark]),
    ];
    return [
        ...lines.flatMap(([label, text]) => (text ? [[label, (0,plain_text/* oneLine */.TN)(text)]] : [])),
        ...(0,plain_text/* firstLines */.UV)(definition.body, Infinity, Infinity).map((line) => ['Body', line]),
    ];
}

;// CONCATENATED MODULE: ./src/report/export/export-tables.ts










const ROWS_PER_CHUNK = 4096;
/** A report file, or the chosen probes of a run. */
async function openExportable(name, only = []) {
    const folder = (0,read_run.runFolderAt)(name);
    if (folder === undefined) {
        if (only.length > 0)
            throw new errors/* OracleError */.lF({ file: name, message: 'is one report, and --only chooses among the cases of a run' });
        const report = await (0,read_report/* readReport */.t)(name);
        const probe = report.name ?? external_node_path_default().basename(name, '.json');
        return { sources: [{ probe, cases: [() => Promise.resolve(report)], remarks: [] }], gaps: [], failed: false };
    }
    const run = await (0,read_run.readRun)(folder);
    const { cases, stopped, shard } = run.index;
    const names = new Set((0,selection/* selectCases */._)(cases, { only }).map(({ name }) => name));
    const chosen = cases.filter(({ name }) => names.has(name));
    const partial = [
        ...(stopped === undefined ? [] : [`The run is incomplete: ${stopped}`]),
        ...(shard && shard.count > 1 ? [`The run is only shard ${shard.index}/${shard.count}.`] : []),
    ];
    const probes = (0,group_by/* groupBy */.$)(chosen, ({ probe }) => probe).map((entries) => {
        const absent = entries
            .filter(({ status }) => status !== 'measured')
            .map(({ name, status }) => `${name} (${status})`);
        return {
            probe: entries[0].probe,
            cases: entries.filter(({ status }) => status === 'measured').map((entry) => () => run.report(entry.name)),
            remarks: [...partial, ...(absent.length > 0 ? [`Left out: ${(0,finding/* listed */.KE)(absent, 8)}.`] : [])],
        };
    });
    const sources = probes.filter((probe) => probe.cases.length > 0);
    if (sources.length === 0)
        throw new errors/* OracleError */.lF({ file: name, message: 'has no measured case to export' });
    const failed = stopped !== undefined || chosen.some(({ status }) => status === 'failed');
    return { sources, gaps: [...new Set(probes.flatMap(({ remarks }) => remarks))], failed };
}
/** A table for each probe, headed by how it was measured. Every report is checked before the first chunk. */
async function* exportTables(sources, format) {
    if (format === 'csv' && sources.length > 1)
        throw new errors/* OracleError */.lF(`a CSV file holds one table: choose one of ${(0,finding/* listed */.KE)(sources.map(({ probe }) => probe), 8)} with --only`);
    const language = languages/* LANGUAGES */.Y[format];
    const names = identifiers(sources.map(({ probe }) => probe));
    const plans = [];
    for (const source of sources)
        plans.push(await planTable(source));
    yield language.preamble;
    for (const [table, plan] of plans.entries()) {
        yield language.open(names[table], plan);
        for (const [i, load] of sources[table].cases.entries())
            yield* rowChunks(language, names[table], plan, plan.points[i], await load());
        yield language.close;
    }
}
function* rowChunks(language, name, plan, point, report) {
    const axes = point.map((value) => (typeof value === 'number' ? String(value) : language.text(value)));
    let chunk = '';
    for (let row = 0; row < report.inputs.count; row++) {
        const [inputs, outputs] = [decodeRow(report.inputs, row, plan.inputs), decodeRow(report.outputs, row, plan.outputs)];
        const words = [...inputs, ...outputs].map(({ hex }) => `0x${hex}`);
        const marks = plan.marks.map((mark) => `0x${(report[mark]?.[row] ?? 0).toString(16)}`);
        chunk += language.row(name, plan.fields, [...axes, ...words, ...marks], remarkOf(inputs, outputs));
        if ((row + 1) % ROWS_PER_CHUNK > 0)
            continue;
        yield chunk;
        chunk = '';
    }
    yield chunk;
}
function decodeRow({ words, width }, row, columns) {
    return columns.map(({ type, word }) => (0,decode/* decode */.D)(type, words, row * width + word));
}
/** Raw words keep their place as `_`, but for those at the end. */
function remarkOf(inputs, outputs) {
    const [from, to] = [inputs, outputs].map((values) => values
        .map(({ value }) => value || '_')
        .join(', ')
        .replace(/(^_|, _)+$/, ''));
    return to ? `${from} -> ${to}`.trim() : from;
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


/***/ })

};
