export const id = 840;
export const ids = [840,137];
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

/***/ 9813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ disagreementFinding),
/* harmony export */   s: () => (/* binding */ changeFinding)
/* harmony export */ });
/* harmony import */ var diff_lib_patch_create_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6563);
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2913);
/* harmony import */ var _compare_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2559);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1044);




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
    const agreement = compared === 0 ? 'No word could be compared.' : `No difference in ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(compared, 'compared word')}.`;
    const verdict = VERDICTS[reason ?? 'definition'];
    const cause = verdict ? [verdict] : edits.length > 0 ? [...(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(edits, ', '), '. '] : [];
    const notes = [...reasonNotes(result, edits), ...(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .inexactNotes */ ._f)(inexact)];
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .gk)(reason === 'model' ? 'surprise' : reason ? 'changed' : 'remark', entry, {
        summary: [...cause, differing > 0 ? (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyText */ .Wl)(result) : agreement],
        notes,
        listings: result.edits.filter(({ field }) => field === 'body').map(bodyDiff),
        tables: tablesOf(result, labels),
        digest: result.digest,
    });
}
function disagreementFinding(disagreement) {
    const { groups, askedOtherwise, excerpt, digest, differing } = disagreement;
    const labels = groups.map((devices) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(devices, 8));
    const others = `Not compared, since the report has another definition or other rows: ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(askedOtherwise, 8)}.`;
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .gk)('disagreement', disagreement, {
        summary: [differing > 0 ? `${labels.join(' against ')}. ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyText */ .Wl)(disagreement)}` : others],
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
            return [[(0,_compare_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .canExplain */ .Se)(change) ? 'body edited' : "body's comments or spacing edited"]];
        if (change.field === 'extra_sha256')
            return fields.has('extra_bytes') ? [] : [['extra bytes edited']];
        if (change.field === 'output_registers' || (change.field === 'sweep' && edits.length > 1))
            return [];
        if ((0,_compare_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .isLabel */ .J2)(change.field))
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
        ...counts.filter(([count]) => count > 0).map(([count, noun, verb]) => [`${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(count, noun)} ${verb}`]),
    ];
}
function changePhrase({ field, before, after }) {
    const name = (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(field.replace(/^(floating_point_modes|device)\./, ''));
    if (typeof before === 'number' && typeof after === 'number')
        return [name, ` ${before} -> ${after}`];
    return [name, ' ', (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(before ?? 'none'), ' -> ', (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(after ?? 'none')];
}
function reasonNotes({ reason, differing, positionMatters, setupChanges }, edits) {
    if (differing === 0)
        return [];
    const notes = [];
    if (reason !== 'definition' && edits.length > 0)
        notes.push(['Edits that cannot change these words: ', ...(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(edits, ', '), '.']);
    if (positionMatters)
        notes.push([
            "This body's results may depend on a row's lane or on its neighbours, so the new rows or their order can account for this.",
        ]);
    if (reason === 'model')
        return notes;
    if (setupChanges.length > 0)
        notes.push(['The set-up differs: ', ...(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(setupChanges.map(changePhrase), ', '), '.']);
    else if (reason === 'drift')
        notes.push([
            'No recorded part of the set-up differs. If the body races, ',
            (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('repeat'),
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
    const patch = (0,diff_lib_patch_create_js__WEBPACK_IMPORTED_MODULE_3__/* .structuredPatch */ .YB)('', '', String(before), String(after), '', '', options);
    if (!patch)
        return { language: 'asm', text: String(after) };
    return { language: 'diff', text: patch.hunks.map(({ lines }) => lines.join('\n')).join('\n ...\n') };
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


/***/ })

};
