export const id = 966;
export const ids = [966,137];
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

/***/ 2966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_LENGTH: () => (/* binding */ MAX_COMMENT_LENGTH),
  renderComment: () => (/* binding */ renderComment)
});

// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/common/group-by.ts
var group_by = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/common/inert.ts
var inert = __webpack_require__(3437);
// EXTERNAL MODULE: ./src/report/findings/collect.ts
var collect = __webpack_require__(7467);
// EXTERNAL MODULE: ./src/report/findings/finding.ts
var finding = __webpack_require__(1044);
// EXTERNAL MODULE: ./src/report/findings/overview.ts
var findings_overview = __webpack_require__(4762);
// EXTERNAL MODULE: ./src/report/values/plain-text.ts
var plain_text = __webpack_require__(489);
;// CONCATENATED MODULE: ./src/report/markdown/escape.ts

/** GitHub finds mentions, references, links and emoji in the rendered text, so a backslash does not stop them. This does. */
const WORD_JOINER = '\u2060';
/** Text that stays text anywhere in a paragraph, a list item or a table's cell. */
function escape_text(raw) {
    return (0,plain_text/* oneLine */.TN)(raw)
        .replace(/@(?=\S)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bgh(?=-\d)/gi, `$&${WORD_JOINER}`)
        .replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&')
        .replace(/[&<]/g, (character) => (character === '&' ? '&amp;' : '&lt;'));
}
/** Backticks only where nothing inside could end them, split a cell or pass for a comment's marker. */
function codeSpan(raw) {
    const line = (0,plain_text/* oneLine */.TN)(raw, 200).trim();
    return /^[^`|\\<]+$/.test(line) ? `\`${line}\`` : `<code>${escape_text(line)}</code>`;
}
function phrase(parts) {
    return parts.map((part) => (typeof part === 'string' ? escape_text(part) : codeSpan(part.code))).join('');
}
/** Keeps escaped text at the start of a block from opening a heading, a list, a quote or a rule. */
function lineStart(markdown) {
    return markdown
        .trimStart()
        .replace(/^[-+=>#]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
/** `lines` are printable, and hold no line ends. */
function fence(lines, language) {
    const body = lines.join('\n').replaceAll('<!--', `<${WORD_JOINER}!--`);
    const marks = '`'.repeat((body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
    return `${marks}${language}\n${body}\n${marks}`;
}
function escape_link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[^\w:/.?=%#+-]/gu, (character) => (character === '&' ? '&amp;' : Buffer.from(character).toString('hex').replace(/../g, '%$&')))})`;
}
function paragraphs(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** The cells are Markdown already. */
function table(headers, rows, rightAligned) {
    const rule = headers.map((_, column) => (rightAligned(column) ? '--:' : '---'));
    return [headers, rule, ...rows]
        .map((cells) => `|${cells.map((cell) => (cell ? ` ${cell} ` : ' ')).join('|')}|`)
        .join('\n');
}

// EXTERNAL MODULE: ./src/report/findings/grid.ts
var grid = __webpack_require__(2129);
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
    return paragraphs([
        `**${escape_text((0,plain_text/* oneLine */.TN)((0,finding/* titleOf */.Gg)(one), 200).trim() || '?')}**${phrase([(0,finding/* scopeOf */.Od)(one), ...one.summary])}`,
        one.notes.map((note) => `- ${lineStart(phrase(note))}`).join('\n'),
        ...one.listings.map((listing) => listingBlock(listing, limit)),
        ...tables.slice(0, MAX_TABLES).map((some) => tableBlock(some, limit)),
        hidden > 0 ? `<sub>Not shown: ${(0,counts/* counted */.h)(hidden, 'more table')}.</sub>` : '',
    ]);
}
function listingBlock({ language, text }, limit) {
    if (language === 'text')
        return fence((0,plain_text/* firstLines */.UV)(text, Math.max(limit, PREVIEW_LINES), 500), language);
    if (limit === 0)
        return '';
    const lines = (0,plain_text/* firstLines */.UV)(text, Math.max(limit, MAX_OPEN_LINES));
    const block = fence(lines, language);
    return lines.length > MAX_OPEN_LINES + 1 ? folded(language === 'diff' ? 'The edit' : 'The body', block) : block;
}
function tableBlock(some, limit) {
    const caption = some.caption ? `${lineStart(escape_text(some.caption))}:` : '';
    const whole = (0,grid/* briefGridOf */.g)(some, limit);
    if (whole.lines.length <= (some.minor ? MAX_OPEN_MINOR_LINES : MAX_OPEN_LINES))
        return paragraphs([caption, gridTable(whole), whole.cut ? `<sub>Showing ${whole.cut}.</sub>` : '']);
    const all = whole.cut ?? `all ${(0,counts/* formatCount */.B)(whole.lines.length)} ${some.labels ? 'differences' : 'rows'}`;
    const preview = some.minor ? '' : gridTable((0,grid/* briefGridOf */.g)(some, PREVIEW_LINES));
    return paragraphs([caption, preview, folded(`Show ${all}`, gridTable(whole))]);
}
function gridTable({ headers, lines }) {
    const lengthOf = (cell) => typeof cell === 'string' ? cell.length : cell.hex.length + cell.value.length + 1;
    const width = headers.reduce((sum, _, column) => sum + CELL_PADDING + Math.max(...lines.map((line) => lengthOf(line[column]))), 0);
    // Left to itself, a narrow page breaks some cells and not others.
    const gap = width > PAGE_WIDTH ? '<br>' : ' ';
    const cellText = (cell) => typeof cell === 'string' ? escape_text((0,plain_text/* oneLine */.TN)(cell, 80)) : `\`${cell.hex}\`${cell.value && gap}${cell.value}`;
    return table(headers.map((header) => escape_text((0,plain_text/* oneLine */.TN)(header, 160))), lines.map((line) => line.map(cellText)), (column) => column === 0);
}
/** `summary` is our own text. */
function folded(summary, markdown) {
    return `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`;
}

;// CONCATENATED MODULE: ./src/report/markdown/comment.ts









/** GitHub's limit on a comment, in characters. */
const MAX_COMMENT_LENGTH = 65_536;
/** Lines in each table, from the most that is worth reading here. */
const SHORTEST_TABLE = 4;
const TABLE_LIMITS = [256, 128, 64, 32, 16, 8, SHORTEST_TABLE];
const MAX_OVERVIEW_LINES = 64;
/**
 * The pull request's comment or the job's summary. `maxLength` is counted in UTF-8 bytes, so it bounds characters too.
 * To fit, all tables shrink together; then whole sections go, evenly from each kind and device.
 */
function renderComment(input, maxLength) {
    const overview = (0,findings_overview/* overviewOf */.b)(input);
    const findings = (0,collect/* collectFindings */.F)(input);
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
            yield `#### ${finding/* HEADINGS */.Ac[one.kind]}`;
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
        const names = (0,finding/* listed */.KE)(group.map((one) => (0,plain_text/* oneLine */.TN)((0,finding/* titleOf */.Gg)(one), 40)), 3);
        return `${(0,counts/* counted */.h)(group.length, 'section')} under "${finding/* HEADINGS */.Ac[group[0].kind]}" (${names})`;
    });
    const shortened = kept.some(({ tables }) => tables.some(({ excerpt }) => excerpt.total > limit));
    const cuts = shortened ? [...dropped, limit === 0 ? 'all tables' : `each table's lines past ${limit}`] : dropped;
    if (cuts.length === 0)
        return undefined;
    const where = url ? escape_link('the reports', url) : 'the reports';
    return `---\n\n**Cut to fit:** ${cuts.map(escape_text).join('; ')}. Everything is in ${where}.`;
}
function bareVerdict({ verdict, cautions }, maxLength) {
    const lines = [`### hw-oracle: ${verdict}`, ...cautions.slice(0, 1).map((caution) => lineStart(escape_text(caution)))];
    return fitted(lines, maxLength) ?? lines[0].slice(0, maxLength);
}
function fitTop(overview, room) {
    const lines = mostThatFit(MAX_OVERVIEW_LINES, (count) => Buffer.byteLength(topOf(overview, count)) <= room);
    return topOf(overview, Math.max(lines, 1));
}
function topOf({ verdict, commits, cautions, headers, devices, notes }, most) {
    const first = (lines) => {
        const shown = lines.slice(0, most).map((line) => lineStart(escape_text(line)));
        return lines.length > most ? [...shown, `And ${(0,counts/* counted */.h)(lines.length - most, 'more note')}.`] : shown;
    };
    const linked = devices.some(({ urls }) => urls.length > 0);
    const rows = devices.slice(0, most).map(({ title, counts, urls }) => {
        const links = urls.slice(0, most).map((url, i) => escape_link(urls.length > 1 ? `reports ${i + 1}` : 'reports', url));
        return [escape_text(title), ...counts, ...(linked ? [links.join(', ')] : [])];
    });
    return paragraphs([
        `### hw-oracle: ${verdict}\n${phrase(commits)}`.trim(),
        cautions.length > 0 ? `> [!WARNING]\n> ${first(cautions).join('\n>\n> ')}` : '',
        rows.length > 0
            ? table(['GPU', ...headers, ...(linked ? [''] : [])], rows, (column) => column > 0 && column <= headers.length)
            : '',
        devices.length > most ? `And ${(0,counts/* counted */.h)(devices.length - most, 'more GPU')}.` : '',
        ...first(notes),
    ]);
}


/***/ })

};
