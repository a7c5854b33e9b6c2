export const id = 564;
export const ids = [564,137];
export const modules = {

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

/***/ 7467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ collectFindings)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2913);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_group_by_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6118);
/* harmony import */ var _values_device_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8386);
/* harmony import */ var _changed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9813);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1044);
/* harmony import */ var _fold_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(806);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2855);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7259);









/** Everything below the overview, in the order that views show it. */
function collectFindings(input) {
    const { devices, disagreements = [], errors = [] } = input;
    const labels = (0,_values_device_names_js__WEBPACK_IMPORTED_MODULE_1__/* .deviceLabels */ .C6)(devices.map(({ comparison }) => comparison.after));
    const sides = [input.base?.label ?? 'baseline', input.head.label];
    const manifest = (0,_common_group_by_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$)(errors, ({ file }) => file ?? '').map((problems) => {
        const listings = [{ language: 'text', text: problems.map(_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatProblem */ .Vw).join('\n') }];
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .finding */ .gk)('error', { probe: problems[0].file ?? 'manifest' }, { summary: [`${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .h)(problems.length, 'error')}.`], listings });
    });
    return (0,_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .foldDevices */ .X)([
        ...manifest,
        ...devices.flatMap((device, i) => deviceFindings(device, labels[i], sides)),
        ...(0,_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .foldCases */ .T)(disagreements.map(_changed_js__WEBPACK_IMPORTED_MODULE_2__/* .disagreementFinding */ .i)),
    ]);
}
function deviceFindings({ comparison, surprises }, label, sides) {
    const surprising = surprises?.cases.filter(({ result }) => result?.reason === 'model') ?? [];
    const findings = [
        ...comparison.cases.flatMap((entry) => [...(0,_status_js__WEBPACK_IMPORTED_MODULE_6__/* .statusFindings */ .l)(entry), (0,_changed_js__WEBPACK_IMPORTED_MODULE_2__/* .changeFinding */ .s)(entry, sides) ?? []].flat()),
        ...newFindings(comparison),
        ...surprising.flatMap((entry) => (0,_changed_js__WEBPACK_IMPORTED_MODULE_2__/* .changeFinding */ .s)(entry, ['emulator', label]) ?? []),
    ];
    return (0,_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .foldCases */ .T)(findings).map((one) => ({ ...one, devices: [label] }));
}
function newFindings({ cases, results }) {
    const notes = new Map(cases.map(({ name, note }) => [name, note]));
    return results.map(_results_js__WEBPACK_IMPORTED_MODULE_5__/* .resultsFinding */ .I).map((one) => {
        const reasons = new Set(one.cases.flatMap((name) => notes.get(name) ?? []));
        return { ...one, notes: [...one.notes, ...[...reasons].map((reason) => [`Nothing to compare with: ${reason}.`])] };
    });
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

/***/ 4762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ overviewOf)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2913);
/* harmony import */ var _common_group_by_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6118);
/* harmony import */ var _compare_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2559);
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5137);
/* harmony import */ var _values_device_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8386);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1044);






const COLUMNS = ['Changed', 'New', 'Removed', 'Failed', 'Unmet', 'Skipped', 'Same'];
function overviewOf(input) {
    const comparisons = input.devices.map(({ comparison }) => comparison);
    const labels = (0,_values_device_names_js__WEBPACK_IMPORTED_MODULE_1__/* .deviceLabels */ .C6)(comparisons.map(({ after }) => after));
    const counts = comparisons.map((comparison) => (0,_compare_comparison_js__WEBPACK_IMPORTED_MODULE_3__/* .countCases */ .z)([comparison]));
    const countIn = (device, header) => counts[device][header.toLowerCase()];
    const headers = COLUMNS.filter((header) => !['Unmet', 'Skipped'].includes(header) || counts.some((_, i) => countIn(i, header) > 0));
    return {
        verdict: verdictOf(input, comparisons),
        commits: commitsOf(input),
        cautions: [
            (0,_values_device_names_js__WEBPACK_IMPORTED_MODULE_1__/* .notHardwareWarning */ .Sx)(comparisons.flatMap(({ before, after }) => (before ? [before, after] : after))),
            input.missing?.length ? `Never reported: ${input.missing.join('; ')}.` : undefined,
            ...comparisons.flatMap((comparison, i) => cautionsOf(comparison, labels[i])),
        ].filter((caution) => caution !== undefined),
        headers,
        devices: input.devices.map(({ comparison, artifactUrls = [] }, i) => ({
            title: (0,_values_device_names_js__WEBPACK_IMPORTED_MODULE_1__/* .deviceTitle */ .Lg)(comparison.after),
            counts: headers.map((header) => (countIn(i, header) > 0 ? (0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .formatCount */ .B)(countIn(i, header)) : '')),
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
    const counts = (0,_compare_comparison_js__WEBPACK_IMPORTED_MODULE_3__/* .countCases */ .z)(comparisons);
    const overTime = comparisons.every(({ before, after }) => !before || (0,_compare_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .relationOf */ .Ke)(before, after) === 'history');
    const changed = overTime ? 'changed' : 'different';
    const parts = [
        [counts.changed, counts.drifted > 0 ? `changed (${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .formatCount */ .B)(counts.drifted)} drifted)` : changed],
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
            return `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .formatCount */ .B)(count)} ${word}`;
        return word === 'new' ? (0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(count, 'new case') : `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(count, 'case')} ${word}`;
    });
    const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name)).size;
    return [
        errors.length > 0 && `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(errors.length, 'error')} in the manifest`,
        cases.length > 0 ? cases.join(', ') : errors.length === 0 && 'nothing was measured',
        counts.unmet > 0 && `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .formatCount */ .B)(counts.unmet)} with unmet expectations`,
        disputed > 0 && `GPUs disagree on ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .formatCount */ .B)(disputed)}`,
        (missing.length > 0 || comparisons.some(({ after }) => after.stopped !== undefined)) && 'incomplete',
    ]
        .filter(Boolean)
        .join('; ');
}
function commitsOf({ head, base }) {
    if (!head.commit && !base?.commit)
        return [];
    const short = (commit) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(/^[0-9a-f]{8,}$/.test(commit) ? commit.slice(0, 7) : commit);
    const against = base && [(0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(base.label), ...(base.commit ? [' at ', short(base.commit)] : [])];
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([[head.commit ? short(head.commit) : (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(head.label)], ...(against ? [against] : [])], ' against ');
}
function cautionsOf({ before, after }, label) {
    const override = after.setup?.device.targetOverride;
    return [
        after.stopped !== undefined ? `The run on ${label} is incomplete: ${after.stopped}` : undefined,
        override ? `The target of ${label} is overridden (${override}), so the silicon may be of another.` : undefined,
        before && (0,_compare_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .relationOf */ .Ke)(before, after) !== 'history'
            ? `Before: ${(0,_values_device_names_js__WEBPACK_IMPORTED_MODULE_1__/* .deviceTitle */ .Lg)(before)}. After: ${(0,_values_device_names_js__WEBPACK_IMPORTED_MODULE_1__/* .deviceTitle */ .Lg)(after)}. They are not one device, so a difference is not drift.`
            : undefined,
    ];
}
/** A sentence that holds for every device is told once, with no names. */
function perDevice(sentences, labels) {
    const told = sentences.flatMap((sentence, i) => (sentence ? [{ sentence, label: labels[i] }] : []));
    return (0,_common_group_by_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(told, ({ sentence }) => sentence).map((group) => {
        const names = (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(group.map(({ label }) => label), 8);
        return group.length === labels.length ? group[0].sentence : `${names}: ${group[0].sentence}`;
    });
}
function modelNote({ surprises }) {
    if (!surprises)
        return undefined;
    const compared = surprises.cases.flatMap(({ result }) => result ?? []);
    const differing = compared.filter(({ reason }) => reason === 'model').length;
    return `The emulator models ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(compared.length, 'measured case')}, and is surprised by ${differing === 0 ? 'none' : (0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .formatCount */ .B)(differing)}.`;
}
function approximateNote({ cases }) {
    const words = cases.reduce((sum, { result }) => sum + (result?.inexact.approximate ?? 0), 0);
    return words > 0 ? `Left out of the comparison as approximate: ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(words, 'word')}.` : undefined;
}
function agreementNote({ disagreements }, comparisons) {
    const measured = comparisons.flatMap(({ cases, after }) => cases
        .filter(({ status }) => ['same', 'changed', 'new'].includes(status))
        .map(({ name }) => `${after.setup?.kind} ${name}`));
    const shared = (0,_common_group_by_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(measured, (key) => key).filter((devices) => devices.length > 1).length;
    return disagreements?.length === 0 && shared > 0
        ? [`The GPUs agree with each other on the ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(shared, 'case')} that they share.`]
        : [];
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

/***/ 1564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/report/findings/collect.ts
var collect = __webpack_require__(7467);
// EXTERNAL MODULE: ./src/report/findings/finding.ts
var finding = __webpack_require__(1044);
// EXTERNAL MODULE: ./src/report/findings/grid.ts
var grid = __webpack_require__(2129);
// EXTERNAL MODULE: ./src/report/findings/overview.ts
var findings_overview = __webpack_require__(4762);
// EXTERNAL MODULE: ./src/report/json/to-json.ts
var to_json = __webpack_require__(139);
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
    const overview = (0,findings_overview/* overviewOf */.b)(input);
    const findings = (0,collect/* collectFindings */.F)(input);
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
        heading: finding/* HEADINGS */.Ac[one.kind],
        title: (0,finding/* titleOf */.Gg)(one),
        names: [one.probe, ...one.cases],
        gpus: one.among ?? one.devices,
        summary: [(0,finding/* scopeOf */.Od)(one), ...one.summary],
        notes: one.notes,
        listings: one.listings.map(({ language, text }) => ({
            language,
            text: (0,plain_text/* firstLines */.UV)(text, MAX_LISTING_LINES, 1000).join('\n'),
        })),
        tables: one.tables.map((table) => {
            const { headers, lines, cut } = (0,grid/* gridOf */.y)(table, Math.ceil(cellsEach / cellsPerLine(table.excerpt)));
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


/***/ })

};
