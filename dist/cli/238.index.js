export const id = 238;
export const ids = [238];
export const modules = {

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

/***/ 8045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fp: () => (/* binding */ Mistake),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   Zw: () => (/* binding */ Problems),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2913);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);



/** Past this many, more messages only bury the first. */
const MOST_PROBLEMS = 100;
/** Failed steps that add no new message still take time. */
const MOST_FAILURES = 2000;
/** Thrown by code that knows what is wrong with the input but not where it stands. */
class Mistake extends Error {
}
/** Gathers what is wrong with an input, so that the user hears of all of it at once. */
class Problems {
    found = new Map();
    failures = 0;
    stopped = false;
    add(location, message) {
        const problem = { ...location, message };
        this.found.set(JSON.stringify([problem.file, problem.line, message]), problem);
        if (this.found.size >= MOST_PROBLEMS)
            this.stop();
    }
    /** Records a caught `Mistake` or `OracleError`; `locate` places those that have no place of their own. */
    record(error, locate) {
        if (this.stopped)
            throw error;
        if (error instanceof Mistake)
            this.add(locate(), error.message);
        else if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF))
            throw error;
        else
            for (const { message, ...place } of error.problems)
                this.add(place.file ? place : locate(), message);
        if (++this.failures >= MOST_FAILURES)
            this.stop();
    }
    throwIfAny() {
        if (this.found.size > 0)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(this.sorted());
    }
    stop() {
        this.stopped = true;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF([...this.sorted(), { message: `stopped after ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(this.found.size, 'error')}` }]);
    }
    sorted() {
        const problems = [...this.found.values()];
        const files = [...new Set(problems.map(({ file }) => file))];
        return problems.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0));
    }
}
/** The user's text for a message: on one line, and short. */
function quote(text) {
    return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
/** The known name that a mistyped one was probably meant to be. */
function nearest(name, known) {
    if (known.length === 0)
        return undefined;
    const typed = name.slice(0, 200).toLowerCase();
    const candidate = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, known);
    if ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, candidate.toLowerCase()) <= Math.max(1, typed.length / 2))
        return candidate;
    return known.find((other) => other.length > 2 && (typed.startsWith(other) || other.startsWith(typed)));
}
/** Ends a message about an unknown name with the nearest known one, or else with the first few of them. */
function suggest(name, known) {
    if (known.length === 0)
        return '';
    const meant = nearest(name, known);
    if (meant)
        return `: did you mean "${meant}"?`;
    return `: choose from ${known.slice(0, 24).join(', ')}${known.length > 24 ? ', ...' : ''}`;
}


/***/ }),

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
