export const id = 167;
export const ids = [167,137];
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

/***/ 5167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderText: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var _common_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6118);
/* harmony import */ var _common_inert_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3437);
/* harmony import */ var _findings_collect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7467);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1044);
/* harmony import */ var _findings_overview_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4762);
/* harmony import */ var _values_plain_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(489);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2704);







/** What the comment tells, for a terminal, with at most `limit` lines in each table. */
function renderText(input, limit) {
    const { verdict, commits, cautions, devices, notes } = (0,_findings_overview_js__WEBPACK_IMPORTED_MODULE_2__/* .overviewOf */ .b)(input);
    const top = [
        `hw-oracle: ${verdict}`,
        (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(commits),
        ...devices.map(({ title }) => `On ${title}`),
        ...cautions,
        ...notes,
    ];
    const findings = (0,_findings_collect_js__WEBPACK_IMPORTED_MODULE_0__/* .collectFindings */ .F)(input).map((one) => (devices.length === 1 ? { ...one, devices: [] } : one));
    const sections = (0,_common_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(findings, ({ kind }) => kind).flatMap((group) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .kindLines */ .Us)(group, limit));
    return (0,_common_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inert */ .t)([...top.filter(Boolean).map((line) => (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(line)), ...sections].join('\n'));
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


/***/ })

};
