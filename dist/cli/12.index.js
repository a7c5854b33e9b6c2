export const id = 12;
export const ids = [12];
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

/***/ 4012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createRunSummary: () => (/* binding */ createRunSummary)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2913);
/* harmony import */ var _common_inert_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3437);
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5137);
/* harmony import */ var _compare_excerpt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(883);
/* harmony import */ var _compare_probe_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9630);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1044);
/* harmony import */ var _findings_fold_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(806);
/* harmony import */ var _findings_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2855);
/* harmony import */ var _findings_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7259);
/* harmony import */ var _values_device_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8386);
/* harmony import */ var _values_plain_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(489);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2704);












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
    const collector = new _compare_probe_results_js__WEBPACK_IMPORTED_MODULE_1__/* .ResultsCollector */ .y(new _compare_excerpt_js__WEBPACK_IMPORTED_MODULE_0__/* .Excerpter */ .V(ROWS_KEPT));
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
            const results = collector.finish().slice(0, MAX_PROBES).map(_findings_results_js__WEBPACK_IMPORTED_MODULE_4__/* .resultsFinding */ .I);
            const unshown = probes.size - new Set(results.map(({ probe }) => probe)).size;
            return (0,_common_inert_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .t)([
                ...deviceLines(index),
                ...resultLines(results),
                ...(unshown > 0 ? ['', `... and ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(unshown, 'more probe')}, in the reports`] : []),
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
        `${(0,_values_device_names_js__WEBPACK_IMPORTED_MODULE_6__/* .deviceTitle */ .Lg)({ target, setup })}; assembled by ${setup.assembler.name} ${setup.assembler.version}`,
        (0,_values_device_names_js__WEBPACK_IMPORTED_MODULE_6__/* .notHardwareWarning */ .Sx)([{ target, setup }]),
        targetOverride ? `The target is overridden (${targetOverride}), so the silicon may be of another.` : undefined,
    ].flatMap((line) => (line === undefined ? [] : (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(line)));
}
function resultLines(results) {
    const limit = Math.max(LEAST_LINES, Math.min(Math.floor(TABLE_LINES / results.length), MOST_LINES));
    // The user has the manifest at hand, so the bodies are left out.
    return results.flatMap((one) => ['', ...(0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .findingLines */ .hq)({ ...one, listings: [] }, limit)]);
}
function statusLines(cases) {
    const findings = (0,_findings_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .foldCases */ .T)(cases.map(_compare_comparison_js__WEBPACK_IMPORTED_MODULE_11__/* .describe */ .q).flatMap(_findings_status_js__WEBPACK_IMPORTED_MODULE_5__/* .statusFindings */ .l));
    return KINDS.flatMap((kind) => {
        const group = findings.filter((one) => one.kind === kind);
        return group.length > 0 ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .kindLines */ .Us)(group, 0, MAX_FINDINGS) : [];
    });
}
function totalLine({ cases, stopped, setup }) {
    const count = (status) => cases.filter((entry) => entry.status === status).length;
    const pinned = cases.flatMap((entry) => (entry.status === 'measured' && entry.expectations) || []);
    const [checked, unmet] = ['checked', 'unmet'].map((key) => pinned.reduce((sum, one) => sum + one[key], 0));
    const verb = { hardware: 'measured', 'stand-in': 'run on the stand-in', emulator: 'emulated' }[setup.kind];
    const parts = [
        `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(count('measured'), 'case')} ${verb}`,
        count('failed') > 0 && `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_9__/* .formatCount */ .B)(count('failed'))} failed`,
        count('skipped') > 0 && `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_9__/* .formatCount */ .B)(count('skipped'))} skipped`,
        checked > 0 && `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_9__/* .formatCount */ .B)(checked - unmet)} of ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(checked, 'pinned value')} met`,
    ];
    return (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(`${parts.filter(Boolean).join(', ')}.${stopped === undefined ? '' : ` Stopped early: ${stopped}`}`);
}


/***/ }),

/***/ 8386:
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


/***/ })

};
