export const id = 812;
export const ids = [812,137];
export const modules = {

/***/ 2559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ pointText),
/* harmony export */   J2: () => (/* binding */ isLabel),
/* harmony export */   Jz: () => (/* binding */ setupChanges),
/* harmony export */   Ke: () => (/* binding */ relationOf),
/* harmony export */   Se: () => (/* binding */ canExplain),
/* harmony export */   x6: () => (/* binding */ definitionChanges)
/* harmony export */ });
/* harmony import */ var _probe_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9638);
/* harmony import */ var _runtime_device_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5276);
/* harmony import */ var _values_body_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2361);
/* harmony import */ var _values_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5679);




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

/***/ 2361:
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

/***/ 5679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode),
/* harmony export */   k: () => (/* binding */ hexWord)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _float_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3562);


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

/***/ 3562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isNan),
/* harmony export */   j: () => (/* binding */ FLOAT_LAYOUTS)
/* harmony export */ });
/* harmony import */ var _probe_floats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3743);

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
