export const id = 51;
export const ids = [51,511];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ fileError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

/** Names the user's path rather than a temporary one, and drops the name of the system call. */
function fileError(file, verb, error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF)
        return error;
    const cause = /^E[A-Z]+: ([^,]+)/.exec((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[1] ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file, message: `cannot ${verb}: ${cause}` });
}


/***/ }),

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

/***/ 6744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ selectCases),
/* harmony export */   k: () => (/* binding */ runsOn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8045);



function selectCases(cases, { only = [], shard }) {
    const unmatched = only.filter((pattern) => !cases.some((testCase) => isNamed(testCase, pattern)));
    if (unmatched.length > 0) {
        const ids = [...new Set(cases.map(({ probe }) => probe))];
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(unmatched.map((pattern) => ({ message: `no probe or case matches ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(pattern)}${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .ZA)(pattern, ids)}` })));
    }
    const named = only.length === 0 ? cases : cases.filter((testCase) => only.some((pattern) => isNamed(testCase, pattern)));
    if (!shard)
        return named;
    const { index, count } = shard;
    if (!Number.isInteger(index) || !Number.isInteger(count) || index < 1 || index > count) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(`there is no shard ${index}/${count}: shards count from 1, as in 1/2 and 2/2`);
    }
    return named.filter(({ name }) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(name).digest().readUInt32BE() % count === index - 1);
}
function runsOn({ targets }, target) {
    const [name] = target.toLowerCase().split(':');
    return targets?.some((pattern) => matches(pattern, name)) ?? true;
}
function isNamed({ probe, name }, pattern) {
    return matches(pattern, probe) || matches(pattern, name);
}
function matches(pattern, text) {
    const [first, ...rest] = pattern.split('*');
    const last = rest.pop();
    if (last === undefined)
        return text === first;
    let at = first.length;
    for (const part of rest) {
        const found = text.indexOf(part, at);
        if (found < 0)
            return false;
        at = found + part.length;
    }
    return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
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

/***/ 2755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  exportTables: () => (/* binding */ exportTables),
  openExportable: () => (/* binding */ openExportable)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/group-by.ts
var group_by = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/probe/selection.ts
var selection = __webpack_require__(6744);
// EXTERNAL MODULE: ./src/report/findings/finding.ts
var finding = __webpack_require__(1044);
// EXTERNAL MODULE: ./src/report/read-report.ts + 2 modules
var read_report = __webpack_require__(6158);
// EXTERNAL MODULE: ./src/report/read-run.ts
var read_run = __webpack_require__(676);
// EXTERNAL MODULE: ./src/report/values/decode.ts
var decode = __webpack_require__(5679);
// EXTERNAL MODULE: ./src/report/export/languages.ts
var languages = __webpack_require__(4062);
// EXTERNAL MODULE: ./src/probe/columns.ts
var probe_columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/modes.ts
var modes = __webpack_require__(9638);
// EXTERNAL MODULE: ./src/report/compare/changes.ts
var changes = __webpack_require__(2559);
// EXTERNAL MODULE: ./src/report/values/device-names.ts
var device_names = __webpack_require__(8386);
// EXTERNAL MODULE: ./src/report/values/plain-text.ts
var plain_text = __webpack_require__(489);
// EXTERNAL MODULE: ./src/report/values/view-columns.ts
var view_columns = __webpack_require__(8602);
;// CONCATENATED MODULE: ./src/report/export/plan.ts







const MARKS = ['approximate', 'unstable'];
const SETTINGS = [
    ...modes/* MODE_NAMES */.Jc,
    'modes',
    'wave',
    'lds',
    'memory',
    'stride',
    'records',
    'format',
    'oob_select',
];
async function planTable({ probe, cases, remarks }) {
    const first = await cases[0]();
    const definitions = [];
    const found = new Set();
    let rowCount = 0;
    for (const [i, load] of cases.entries()) {
        const report = i === 0 ? first : await load();
        if (shapeOf(report) !== shapeOf(first))
            throw new errors/* OracleError */.lF(`the cases of "${probe}" differ in body or columns, so they make no one table`);
        definitions.push(report.definition);
        for (const mark of MARKS)
            if (report[mark])
                found.add(mark);
        rowCount += report.inputs.count;
    }
    const settings = definitions.map(({ sweep, modes }) => ({ ...sweep, ...modes }));
    const axes = Object.keys(settings[0]).filter((axis) => settings.some((point) => point[axis] !== settings[0][axis]));
    const isNumeric = (axis) => settings.every((point) => point[axis] === Number(point[axis]) >>> 0);
    const numeric = axes.map(isNumeric);
    const inputs = stored(first.inputColumns ? (0,view_columns/* inputColumnsOf */.VP)(first) : (0,view_columns/* allInputColumns */.b0)(first));
    const outputs = stored((0,view_columns/* outputColumnsOf */.Wz)(first));
    const marks = MARKS.filter((mark) => found.has(mark));
    const fieldsOf = (prefix, columns) => columns.map(({ name, type }) => ({
        name: `${prefix}${/[a-z0-9]/i.test(name) ? name : 'column'}`,
        type: probe_columns/* TYPE_WORDS */.FV[type] === 2 ? 'u64' : 'u32',
    }));
    const fields = [
        ...axes.map((axis, i) => ({
            name: SETTINGS.includes(axis) ? axis : `sweep_${axis}`,
            type: numeric[i] ? 'u32' : 'text',
        })),
        ...fieldsOf('in_', inputs),
        ...fieldsOf('out_', outputs),
        ...marks.map((name) => ({ name, type: 'u32' })),
    ];
    const names = identifiers(fields.map(({ name }) => name));
    return {
        heading: headingOf(probe, first, axes, [...marks.map(markRemark), ...remarks], definitions),
        fields: fields.map(({ type }, i) => ({ name: names[i], type })),
        rowCount,
        points: settings.map((point) => axes.map((axis, i) => (numeric[i] ? point[axis] : String(point[axis]).replace(/^-|[^\w.-]/g, '_')))),
        inputs,
        outputs,
        marks,
    };
}
/** Lower case, ASCII and distinct. */
function identifiers(names) {
    const taken = new Set();
    return names.map((name) => {
        const base = name
            .toLowerCase()
            .replace(/[^a-z0-9]+/g, '_')
            .replace(/^_|_$/g, '')
            .replace(/^(?![a-z])/, 'probe');
        let candidate = base;
        // Underscores are left out of the test, since type names lose them.
        for (let n = 2; taken.has(candidate.replaceAll('_', '')); n++)
            candidate = `${base}_${n}`;
        taken.add(candidate.replaceAll('_', ''));
        return candidate;
    });
}
function shapeOf({ definition, inputs, inputColumns, outputColumns, outputRegisters }) {
    return JSON.stringify([definition.body, inputs.width, inputColumns, outputColumns, outputRegisters]);
}
/** A guessed type is for display only: it must not join two words into one field. */
function stored(columns) {
    return columns.flatMap((column) => {
        if (column.declared || probe_columns/* TYPE_WORDS */.FV[column.type] === 1)
            return column;
        return [0, 1].map((i) => ({
            ...column,
            name: `v${column.register + i}`,
            type: 'b32',
            word: column.word + i,
        }));
    });
}
function markRemark(mark) {
    const meaning = mark === 'approximate' ? 'the emulator only approximates' : 'varied between repeats';
    return `"${mark}" has a bit for each output word that ${meaning}: do not pin those words.`;
}
function headingOf(probe, report, axes, remarks, definitions) {
    const { setup, definition, description, inputColumns = [], outputColumns = [] } = report;
    const steady = (text) => definitions.every((one) => text(one) === text(definition)) ? [text(definition)] : [];
    const settings = [
        ...steady(({ waveSize }) => `wave${waveSize}`),
        ...steady(({ ldsBytes }) => `${ldsBytes} bytes of LDS`),
        ...steady(({ memory }) => `${memory} memory`),
        ...(definition.extraBytes > 0
            ? steady(({ extraBytes, extraSha256 }) => `${extraBytes} extra bytes (SHA-256 ${extraSha256})`)
            : []),
    ];
    const lines = [
        ['Probe', description ? `${probe}: ${description}` : probe],
        ['GPU', (0,device_names/* deviceTitle */.Lg)(report)],
        ['Warning', (0,device_names/* notHardwareWarning */.Sx)([report])],
        [
            'Warning',
            setup?.device.targetOverride ? `The target is overridden (${setup.device.targetOverride}).` : undefined,
        ],
        [
            'Driver',
            setup
                ? `${setup.device.driverVersion ?? 'none recorded'}; ${setup.runtime} ${setup.device.runtimeVersion}`
                : 'not recorded',
        ],
        ['Assembler', setup && `${setup.assembler.name} ${setup.assembler.version}`],
        ['Modes', (0,changes/* pointText */.EK)(Object.entries(definition.modes).filter(([name]) => !axes.includes(name)))],
        ['Swept', axes.length > 0 ? axes.join(', ') : (0,changes/* pointText */.EK)(Object.entries(definition.sweep))],
        ['Settings', settings.join(', ')],
        ['Types', [...inputColumns, ...outputColumns].map(({ name, type }) => `${name} ${type}`).join(', ')],
        ...remarks.map((remark) => ['Note', remark]),
    ];
    return [
        ...lines.flatMap(([label, text]) => (text ? [[label, (0,plain_text/* oneLine */.TN)(text)]] : [])),
        ...(0,plain_text/* firstLines */.UV)(definition.body, Infinity, Infinity).map((line) => ['Body', line]),
    ];
}

;// CONCATENATED MODULE: ./src/report/export/export-tables.ts










const ROWS_PER_CHUNK = 4096;
/** A report file, or the chosen probes of a run. */
async function openExportable(name, only = []) {
    const folder = (0,read_run.runFolderAt)(name);
    if (folder === undefined) {
        if (only.length > 0)
            throw new errors/* OracleError */.lF({ file: name, message: 'is one report, and --only chooses among the cases of a run' });
        const report = await (0,read_report/* readReport */.t)(name);
        const probe = report.name ?? external_node_path_default().basename(name, '.json');
        return { sources: [{ probe, cases: [() => Promise.resolve(report)], remarks: [] }], gaps: [], failed: false };
    }
    const run = await (0,read_run.readRun)(folder);
    const { cases, stopped, shard } = run.index;
    const names = new Set((0,selection/* selectCases */._)(cases, { only }).map(({ name }) => name));
    const chosen = cases.filter(({ name }) => names.has(name));
    const partial = [
        ...(stopped === undefined ? [] : [`The run is incomplete: ${stopped}`]),
        ...(shard && shard.count > 1 ? [`The run is only shard ${shard.index}/${shard.count}.`] : []),
    ];
    const probes = (0,group_by/* groupBy */.$)(chosen, ({ probe }) => probe).map((entries) => {
        const absent = entries
            .filter(({ status }) => status !== 'measured')
            .map(({ name, status }) => `${name} (${status})`);
        return {
            probe: entries[0].probe,
            cases: entries.filter(({ status }) => status === 'measured').map((entry) => () => run.report(entry.name)),
            remarks: [...partial, ...(absent.length > 0 ? [`Left out: ${(0,finding/* listed */.KE)(absent, 8)}.`] : [])],
        };
    });
    const sources = probes.filter((probe) => probe.cases.length > 0);
    if (sources.length === 0)
        throw new errors/* OracleError */.lF({ file: name, message: 'has no measured case to export' });
    const failed = stopped !== undefined || chosen.some(({ status }) => status === 'failed');
    return { sources, gaps: [...new Set(probes.flatMap(({ remarks }) => remarks))], failed };
}
/** A table for each probe, headed by how it was measured. Every report is checked before the first chunk. */
async function* exportTables(sources, format) {
    if (format === 'csv' && sources.length > 1)
        throw new errors/* OracleError */.lF(`a CSV file holds one table: choose one of ${(0,finding/* listed */.KE)(sources.map(({ probe }) => probe), 8)} with --only`);
    const language = languages/* LANGUAGES */.Y[format];
    const names = identifiers(sources.map(({ probe }) => probe));
    const plans = [];
    for (const source of sources)
        plans.push(await planTable(source));
    yield language.preamble;
    for (const [table, plan] of plans.entries()) {
        yield language.open(names[table], plan);
        for (const [i, load] of sources[table].cases.entries())
            yield* rowChunks(language, names[table], plan, plan.points[i], await load());
        yield language.close;
    }
}
function* rowChunks(language, name, plan, point, report) {
    const axes = point.map((value) => (typeof value === 'number' ? String(value) : language.text(value)));
    let chunk = '';
    for (let row = 0; row < report.inputs.count; row++) {
        const [inputs, outputs] = [decodeRow(report.inputs, row, plan.inputs), decodeRow(report.outputs, row, plan.outputs)];
        const words = [...inputs, ...outputs].map(({ hex }) => `0x${hex}`);
        const marks = plan.marks.map((mark) => `0x${(report[mark]?.[row] ?? 0).toString(16)}`);
        chunk += language.row(name, plan.fields, [...axes, ...words, ...marks], remarkOf(inputs, outputs));
        if ((row + 1) % ROWS_PER_CHUNK > 0)
            continue;
        yield chunk;
        chunk = '';
    }
    yield chunk;
}
function decodeRow({ words, width }, row, columns) {
    return columns.map(({ type, word }) => (0,decode/* decode */.D)(type, words, row * width + word));
}
/** Raw words keep their place as `_`, but for those at the end. */
function remarkOf(inputs, outputs) {
    const [from, to] = [inputs, outputs].map((values) => values
        .map(({ value }) => value || '_')
        .join(', ')
        .replace(/(^_|, _)+$/, ''));
    return to ? `${from} -> ${to}`.trim() : from;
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


/***/ }),

/***/ 4227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K$: () => (/* binding */ INDEX_FILE),
/* harmony export */   cq: () => (/* binding */ reportFileName),
/* harmony export */   e3: () => (/* binding */ isCaseName),
/* harmony export */   f0: () => (/* binding */ caseEntry),
/* harmony export */   xu: () => (/* binding */ PAGE_FILE)
/* harmony export */ });
const INDEX_FILE = 'run.json';
/** Where a run's folder may keep the page from `renderHtml`. */
const PAGE_FILE = 'report.html';
function caseEntry(testCase, outcome, expectations) {
    const { name, probe, location } = testCase;
    if (outcome.status !== 'measured')
        return { name, probe, location, warnings: [], ...outcome };
    return { name, probe, location, warnings: outcome.warnings, status: 'measured', expectations };
}
function reportFileName(caseName) {
    return `${caseName}.json`;
}
/** Whether the case's report is a file of its own in the run's folder, on any system. */
function isCaseName(name) {
    return /^(?!\.)[^\p{Cc}/\\:*?"<>|]{1,250}$/u.test(name) && reportFileName(name.toLowerCase()) !== INDEX_FILE;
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
