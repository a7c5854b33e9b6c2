export const id = 912;
export const ids = [912];
export const modules = {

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

/***/ 1912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pairText: () => (/* binding */ pairText)
/* harmony export */ });
/* harmony import */ var _compare_word_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(805);
/* harmony import */ var _findings_changed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9813);
/* harmony import */ var _values_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5679);
/* harmony import */ var _values_device_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8386);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2704);





/** Two reports: the Python tool's `lines`, and `remarks` on why the words differ. */
function pairText({ before, after, cases: [entry] }, limit) {
    const warning = (0,_values_device_names_js__WEBPACK_IMPORTED_MODULE_3__/* .notHardwareWarning */ .Sx)([before, after]);
    const finding = (0,_findings_changed_js__WEBPACK_IMPORTED_MODULE_1__/* .changeFinding */ .s)(entry, []);
    return {
        lines: [...(entry.result ? wordLines(entry.result, limit) : []), ...(warning ? [warning] : [])],
        remarks: finding ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .findingLines */ .hq)(finding, 0) : [],
    };
}
/** Scripts parse these, so no plurals are corrected and no digits grouped. */
function wordLines({ rows, registers, differing, differences, inexact }, limit) {
    const shown = (0,_compare_word_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .wordDifferences */ .N)(differences, limit);
    const ignored = inexact.approximate + inexact.unstable;
    return [
        `Compared ${rows.compared} rows x ${registers.compared} registers: ${differing} differing words`,
        ...shown.map(({ row, register, before, after }) => `row ${row}, ${register}: 0x${(0,_values_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .hexWord */ .k)(before)} -> 0x${(0,_values_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .hexWord */ .k)(after)}`),
        ...(shown.length < differing ? [`... ${differing - shown.length} more differing words`] : []),
        ...(ignored > 0 ? [`Not compared: ${inexact.approximate} approximate and ${inexact.unstable} unstable words`] : []),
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


/***/ })

};
