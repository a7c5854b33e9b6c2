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


/***/ })

};
