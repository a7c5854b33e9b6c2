export const id = 197;
export const ids = [197];
export const modules = {

/***/ 3197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeDevices: () => (/* binding */ describeDevices),
/* harmony export */   listDevices: () => (/* binding */ listDevices)
/* harmony export */ });
/* harmony import */ var _measure_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6391);
/* harmony import */ var _report_text_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2704);
/* harmony import */ var _gpus_physical_gpus_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6508);
/* harmony import */ var _gpus_survey_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4009);




async function listDevices(runtime) {
    const runtimes = (0,_gpus_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .gpuRuntimes */ .gR)((0,_measure_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .deviceRequest */ .q)({ runtime }).runtime);
    const [views, system] = await Promise.all([Promise.all(runtimes.map(_gpus_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .viewOf */ .du)), (0,_gpus_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .systemGpus */ .r0)()]);
    const gpus = (0,_gpus_physical_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .physicalGpus */ .x)(views, system);
    return { schema_version: 1, runtime: runtimes[0], gpus, labels: [...new Set(gpus.flatMap(({ labels }) => labels))] };
}
function row(gpu, markDefault) {
    return [
        `${gpu.index ?? '-'}${gpu.default && markDefault ? ' *' : ''}`,
        gpu.name,
        gpu.target ?? gpu.family ?? 'unknown',
        gpu.integrated === null ? '-' : gpu.integrated ? 'integrated' : 'discrete',
        gpu.pci_address ?? '-',
        gpu.runtimes.join(', ') || 'none',
        gpu.labels.join(', ') || '-',
    ];
}
function caveat(gpu, runtime) {
    const { name, runtimes, target } = gpu;
    if (runtimes.length === 0)
        return `No runtime sees ${name}: \`hw-oracle doctor\` says why.`;
    if (gpu.labels.length === 0)
        return `${name} cannot be measured: ${target} is not a supported target.`;
    if (!runtimes.includes(runtime))
        return `Only ${runtimes[0]} sees ${name}: set HW_ORACLE_RUNTIME=${runtimes[0]}.`;
    if (gpu.target_override)
        return `${name} is a ${target} by an override (${gpu.target_override}). Reports say so.`;
    return undefined;
}
function describeDevices({ runtime, gpus, labels }) {
    if (gpus.length === 0)
        return 'No AMD GPU was found. `hw-oracle doctor` says what is missing.';
    const choosable = gpus.filter(({ runtimes }) => runtimes.includes(runtime));
    const reason = new Set(choosable.map(({ integrated }) => integrated)).size > 1 ? 'the first discrete GPU' : 'the first GPU';
    const config = process.platform === 'win32' ? 'config.cmd' : 'config.sh';
    return [
        ...(0,_report_text_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .aligned */ .b6)([
            ['Device', 'Name', 'Target', 'Kind', 'PCI', 'Runtimes', 'Label'],
            ...gpus.map((gpu) => row(gpu, choosable.length > 1)),
        ]),
        '',
        ...(choosable.length > 1 ? [`* The default, as ${reason}. --device or a job's target chooses another.`] : []),
        ...new Set(gpus.flatMap((gpu) => caveat(gpu, runtime) ?? [])),
        ...(labels.length > 0 ? [`Give the runner's ${config}: --labels ${labels.join(',')}`] : []),
    ].join('\n');
}


/***/ }),

/***/ 6391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ ownerLimits),
/* harmony export */   q: () => (/* binding */ deviceRequest)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2860);
/* harmony import */ var _kernel_assembler_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(963);
/* harmony import */ var _kernel_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4524);
/* harmony import */ var _runtime_device_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5276);





/** Windows crashes after more than five resets in a minute. */
const DEFAULT_MAX_HANGS = 3;
function oneOf(what, value, names) {
    if (!names.includes(value))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF(`${what} is "${value}": it must be one of ${names.join(', ')}`);
    return value;
}
function positiveVariable(name) {
    const text = (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .b)(name);
    if (text !== undefined && !(Number(text) > 0))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF(`${name} is "${text}": it must be a number above 0`);
    return text === undefined ? undefined : Number(text);
}
/** Options first, then the variables, then the defaults. The emulator is never a default. */
function deviceRequest(options) {
    const runtime = options.runtime ?? (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .b)('HW_ORACLE_RUNTIME') ?? (process.platform === 'win32' ? 'hip' : 'hsa');
    const target = options.target ?? (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .b)('HW_ORACLE_TARGET');
    return {
        runtime: oneOf(options.runtime ? 'The runtime' : 'HW_ORACLE_RUNTIME', runtime, _runtime_device_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNTIME_NAMES */ .s),
        assembler: options.assembler && oneOf('The assembler', options.assembler, _kernel_assembler_js__WEBPACK_IMPORTED_MODULE_4__/* .ASSEMBLER_NAMES */ .CT),
        device: options.device,
        target: target && (0,_kernel_target_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTarget */ .hu)(target).name,
    };
}
function ownerLimits() {
    return {
        maxTimeoutSeconds: positiveVariable('HW_ORACLE_MAX_TIMEOUT') ?? Infinity,
        maxHangs: positiveVariable('HW_ORACLE_MAX_HANGS') ?? DEFAULT_MAX_HANGS,
    };
}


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


/***/ })

};
