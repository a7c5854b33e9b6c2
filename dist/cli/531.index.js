export const id = 531;
export const ids = [531];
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

/***/ 5717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  probeFiles: () => (/* binding */ probeFiles)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/measure/measure-cases.ts + 1 modules
var measure_cases = __webpack_require__(5430);
// EXTERNAL MODULE: ./src/measure/settings.ts
var settings = __webpack_require__(6391);
// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/probe/modes.ts
var probe_modes = __webpack_require__(9638);
;// CONCATENATED MODULE: ./src/jobs/probe-case.ts







const NAME = 'probe';
function checkSettings({ modes, wave, lds, memory, extra, outputs, timeout }, rows) {
    const between = (name, value, least, most) => !(Number.isInteger(value) && value >= least && value <= most) &&
        `${name} must be a whole number from ${least} to ${most}`;
    const mistakes = [
        ...probe_modes/* MODE_NAMES */.Jc.map((name) => between(`the mode ${name}`, modes?.[name], 0, probe_modes/* MODE_MAXIMUM */.vu[name])),
        between('lds', lds, 0, limits/* LIMITS */.b.ldsBytes),
        between('outputs', outputs, 1, columns/* MAX_OUTPUT_WORDS */.Jg),
        ![32, 64].includes(wave) && 'wave must be 32 or 64',
        !['fine', 'coarse'].includes(memory) && 'memory must be fine or coarse',
        !(timeout > 0 && timeout <= limits/* LIMITS */.b.timeoutSeconds) &&
            `timeout must be above 0 and at most ${limits/* LIMITS */.b.timeoutSeconds}`,
        !(extra instanceof Uint8Array) && 'extra must be a Uint8Array',
        extra.length > limits/* LIMITS */.b.extraBytes && `the extra bytes are over the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.extraBytes)}`,
        rows.count > limits/* LIMITS */.b.rowsPerCase && `the rows are over the limit of ${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.rowsPerCase)}`,
    ].filter((mistake) => mistake !== false);
    if (mistakes.length > 0)
        throw new errors/* OracleError */.lF(mistakes.map((message) => ({ message })));
}
/** The case for a body that is in no manifest. */
function singleCase(body, rows, settings) {
    const { modes, wave = 32, lds = 4096, memory = 'fine', extra = new Uint8Array(), outputs = columns/* MAX_OUTPUT_WORDS */.Jg, timeout = 10, } = settings;
    checkSettings({ modes, wave, lds, memory, extra, outputs, timeout }, rows);
    return {
        name: NAME,
        probe: NAME,
        location: { file: body.file },
        sweep: {},
        body,
        modes: Object.fromEntries(probe_modes/* MODE_NAMES */.Jc.map((name) => [name, modes[name]])),
        waveSize: wave,
        ldsBytes: lds,
        memory,
        // A copy, since the worker is not sent again an array that it has seen, and the caller may change this one.
        extra: new Uint8Array(extra),
        descriptors: [],
        rowCount: rows.count,
        rows: () => rows,
        outputWords: outputs,
        timeoutSeconds: timeout,
        repeat: 1,
    };
}
function probeCase(testCase, options, lend) {
    const [request, limits] = [(0,settings/* deviceRequest */.q)(options), (0,settings/* ownerLimits */.U)()];
    const { signal, onNote } = options;
    return lend(request, async (session) => {
        const outcomes = [];
        for (const note of session.opened.notes)
            onNote?.(note);
        await (0,measure_cases/* measureCases */.S)(session, [testCase], {
            limits,
            signal,
            onNote,
            onOutcome: (_, outcome) => void outcomes.push(outcome),
        });
        return { setup: session.opened.setup, outcome: outcomes[0] };
    });
}

// EXTERNAL MODULE: ./src/jobs/sessions.ts
var sessions = __webpack_require__(5807);
// EXTERNAL MODULE: ./src/kernel/layout.ts
var layout = __webpack_require__(923);
// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(9800);
// EXTERNAL MODULE: ./src/probe/body.ts + 4 modules
var probe_body = __webpack_require__(3959);
// EXTERNAL MODULE: ./src/probe/read-file.ts
var read_file = __webpack_require__(1891);
// EXTERNAL MODULE: ./src/probe/rows-file.ts
var rows_file = __webpack_require__(420);
// EXTERNAL MODULE: ./src/probe/text.ts
var probe_text = __webpack_require__(7427);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/report/write-report.ts + 1 modules
var write_report = __webpack_require__(9876);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(5611);
// EXTERNAL MODULE: ./src/cli/output.ts + 2 modules
var output = __webpack_require__(9332);
;// CONCATENATED MODULE: ./src/cli/probe-files.ts















const ROWS_PER_CHUNK = 8192;
function requiredModes({ ieee, denorm32, denorm16, dx10Clamp, round32, round16, fp16Overflow }) {
    const modes = { ieee, denorm32, denorm16, dx10_clamp: dx10Clamp, round32, round16, fp16_overflow: fp16Overflow };
    const missing = probe_modes/* MODE_NAMES */.Jc.filter((name) => modes[name] === undefined).map((name) => `--${name.replace('_', '-')}`);
    if (missing.length > 0)
        throw new errors/* OracleError */.lF(`All seven float modes are required, and these are missing: ${missing.join(', ')}`);
    return modes;
}
function readCase(bodyFile, rowsFile, flags) {
    const modes = requiredModes(flags);
    const body = (0,probe_body/* parseBody */.O)((0,probe_text/* decodeText */.g7)((0,read_file/* readFileWithin */.o)(bodyFile, limits/* LIMITS */.b.bodyBytes), bodyFile), { file: bodyFile }, { trusted: flags.trustBody });
    return singleCase(body, (0,rows_file/* parseRowsFile */.n)((0,read_file/* readFileWithin */.o)(rowsFile, limits/* LIMITS */.b.rowsFileBytes), rowsFile), {
        modes,
        wave: flags.wave64 ? 64 : 32,
        lds: flags.lds,
        memory: flags.coarse ? 'coarse' : 'fine',
        extra: flags.extra === undefined ? undefined : (0,read_file/* readFileWithin */.o)(flags.extra, limits/* LIMITS */.b.extraBytes),
        outputs: flags.outs,
        timeout: flags.timeout,
    });
}
function printValidation({ rowCount, waveSize, modes, ldsBytes, memory, extra }, json = false) {
    const { paddedRows, workgroups } = (0,layout/* partition */.jB)(rowCount, waveSize);
    if (!json)
        return (0,output/* print */.yy)(`Valid, and not executed: rows ${rowCount}, padded rows ${paddedRows}, dispatches ${workgroups}, wave${waveSize}`);
    const summary = {
        validation_only: true,
        rows: rowCount,
        padded_rows: paddedRows,
        dispatches: workgroups,
        wave_size: waveSize,
        floating_point_modes: modes,
        lds_bytes: ldsBytes,
        memory,
        extra_bytes: extra.length,
    };
    (0,output/* print */.yy)(JSON.stringify(summary, null, 2));
}
function* hexLines({ words, width }) {
    for (let first = 0; first < words.length; first += ROWS_PER_CHUNK * width) {
        const part = words.slice(first, first + ROWS_PER_CHUNK * width);
        const digits = Buffer.from(Buffer.from(part.buffer).swap32().toString('hex'));
        const text = Buffer.alloc(part.length * 9, ' ');
        for (let at = 0; at < digits.length; at++)
            text[at + (at >> 3)] = digits[at];
        for (let end = width * 9; end <= text.length; end += width * 9)
            text[end - 1] = 0x0a;
        yield text;
    }
}
function tellCaveats({ kind, device }, { warnings, approximate }) {
    warnings.forEach(output/* warn */.R8);
    if (kind !== 'hardware')
        (0,output/* tell */.qz)(`Not hardware: these words are from the ${kind === 'emulator' ? 'emulator' : 'stand-in GPU'} (${device.target}).`);
    if (approximate)
        (0,output/* tell */.qz)('Some of them are only approximate. --json marks which.');
    if (device.targetOverride)
        (0,output/* tell */.qz)(`The target is overridden: ${device.targetOverride}.`);
}
async function printOutcome(testCase, { setup, outcome }, json = false) {
    if (outcome.status === 'skipped')
        throw new errors/* OracleError */.lF(`Nothing was measured: ${outcome.reason}`);
    if (outcome.status === 'failed') {
        (0,output/* tell */.qz)((0,errors/* formatProblem */.Vw)(outcome.failure));
        process.exitCode = outcome.failure.kind === 'assembly' ? output/* EXIT */.dc.broken : output/* EXIT */.dc.differences;
        return;
    }
    tellCaveats(setup, outcome);
    await (0,output/* printChunks */.kc)(json ? (0,write_report/* reportChunks */.v)((0,report/* createReport */.LU)(testCase, outcome, setup)) : hexLines(outcome.outputs));
}
async function probeFiles(bodyFile, rowsFile, flags) {
    if (flags.validateOnly)
        return printValidation(readCase(bodyFile, rowsFile, flags), flags.json);
    await (0,worker_process.withWorker)(async (worker) => {
        const testCase = readCase(bodyFile, rowsFile, flags);
        // A report names its device even when it has no rows.
        if (testCase.rowCount === 0 && !flags.json)
            return;
        const result = await (0,interruption/* untilInterrupted */.t)((signal) => probeCase(testCase, { ...flags, signal, onNote: output/* tell */.qz }, (0,sessions/* ownSession */.x)(worker)));
        await printOutcome(testCase, result, flags.json);
    });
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

/***/ 1891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ readFileWithin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(495);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2776);




/** A file that the user named, wherever it lies. Its size is checked first. */
function readFileWithin(file, maxBytes) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size <= maxBytes)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    }
    catch (error) {
        throw (0,_common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .z)(file, 'read', error);
    }
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF({ file, message: `this file is over the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z)(maxBytes)}` });
}


/***/ })

};
