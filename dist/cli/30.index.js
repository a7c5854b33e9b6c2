export const id = 30;
export const ids = [30];
export const modules = {

/***/ 3959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ parseBody)
});

// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
;// CONCATENATED MODULE: ./src/probe/body-words.ts
// The words that a body may use. Any other name would be a symbol to the assembler: ours, or a silent relocation.
function oneOf(alternatives) {
    return new RegExp(`^(?:${alternatives.trim().split(/\s+/).join('|')})$`);
}
const MNEMONIC = /^(?:(?:s|v|ds|lds|t?buffer|global|flat|scratch|image)_\w+|exp|export)$/i;
const BRANCH = /^s_(?:branch|cbranch_\w+|call_\w+|subvector_loop_\w+)$/i;
const REGISTER = oneOf(String.raw `
  (?:v|s|a|acc|ttmp)\d+(?:\.[lh])?  (?:vcc|exec|flat_scratch|xnack_mask|tba|tma)(?:_lo|_hi)?  m0  null  pc
  (?:src_)?(?:scc|vccz|execz|lds_direct|pops_exiting_wave_id|(?:shared|private)_(?:base|limit))
`);
/** Flags, and the operands of exports and interpolation. */
const KEYWORD = oneOf(String.raw `
  (?:no)?(?:glc|slc|dlc|scc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high)
  (?:no)?(?:done|compr|vm|row_en)  off  row_mirror  row_half_mirror
  (?:mrt|pos|param|dual_src_blend)\d+  mrtz  prim  p0  p10  p20  attr\d+\.[xyzw]  UC_VERSION_\w+
`);
/** A modifier's value or a function's argument, such as `WORD_1`, `HW_REG_MODE` or `2D_ARRAY`. */
const CONSTANT = /^(?:[A-Z]|[123]D)[A-Z\d_a-z]*$/;
/** Functions that take an ordinary operand, where the others take constants. */
const OPERAND_FUNCTION = oneOf('abs neg sext lit');
const INTEGER = /^(?:\d+|0x[\da-f]+|0b[01]+)$/i;
const FLOAT = /^(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|0x[\da-f]*(?:\.[\da-f]*)?p[+-]?\d+)$/i;
const PUNCTUATION = new Set(', : ( ) [ ] + - * / % | & ^ ~ ! << >>'.split(' '));

// EXTERNAL MODULE: ./src/probe/case.ts
var probe_case = __webpack_require__(3588);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/probe/mistakes.ts
var mistakes = __webpack_require__(8045);
;// CONCATENATED MODULE: ./src/probe/body-instruction.ts




const CLOSER = { '(': ')', '[': ']' };
/** Writes one instruction or `.long` again from its tokens, or throws a `Mistake`. */
function regenerateInstruction([head, ...operands], labels) {
    const isData = head.text.toLowerCase() === '.long';
    if (!isData)
        checkMnemonic(head.text);
    checkPunctuation(operands);
    if (isData)
        checkData(operands);
    const texts = operands.map(({ text, spaced }, index) => {
        const operand = /^[\w.]/.test(text) ? regenerateWord(head.text, operands, index, labels) : text;
        return spaced || index === 0 ? ` ${operand}` : operand;
    });
    return head.text.toLowerCase() + texts.join('');
}
function checkMnemonic(text) {
    if (MNEMONIC.test(text))
        return;
    checkCharacters(text);
    if (!text.startsWith('.'))
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not an instruction`);
    throw new mistakes/* Mistake */.Fp(`the directive ${(0,mistakes/* quote */.hD)(text)} is not allowed: a body holds only labels, instructions and .long`);
}
function checkCharacters(text) {
    if (/^[\w.][\w.+-]*$/.test(text) || PUNCTUATION.has(text))
        return;
    throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not allowed in a body, outside comments`);
}
function checkPunctuation(operands) {
    const open = [];
    for (const [index, { text }] of operands.entries()) {
        if (text === '(' || text === '[')
            open.push(text);
        else if (text === ')' || text === ']') {
            if (CLOSER[open.pop() ?? ''] !== text)
                throw new mistakes/* Mistake */.Fp(`this "${text}" closes nothing`);
        }
        else if (text === '/' || text === '%')
            checkDivisor(operands.slice(index + 1).map((token) => token.text));
        else if (text === '::')
            checkSecondHalf(operands, index);
        else if (!isSwizzlePattern(operands, index))
            checkCharacters(text);
        if (open.length > limits/* LIMITS */.b.bracketNesting) {
            throw new mistakes/* Mistake */.Fp(`brackets are nested more than ${limits/* LIMITS */.b.bracketNesting} deep`);
        }
    }
    if (open.length > 0)
        throw new mistakes/* Mistake */.Fp(`a "${open[0]}" is never closed`);
}
/** Dividing the lowest 64-bit number by -1 kills the assembler, so a divisor has to show that it is not -1. */
function checkDivisor(rest) {
    const [first, second] = rest;
    if (first === '-' && INTEGER.test(second ?? '') && Number(second) > 1 && Number(second) < 2 ** 53)
        return;
    if (isPositive(first === '(' ? rest.slice(1, rest.indexOf(')')) : [first ?? '']))
        return;
    throw new mistakes/* Mistake */.Fp('a divisor must be a number other than 0 and -1, or a bracketed sum or product such as (4 * 16)');
}
/** Whether positive numbers are only added, multiplied and shifted left, and cannot overflow. */
function isPositive(texts) {
    let bound = 1;
    for (const [index, text] of texts.entries()) {
        if (['+', '*', '<<'].includes(text))
            continue;
        if (!INTEGER.test(text) || Number(text) === 0)
            return false;
        bound *= texts.slice(0, index).findLast((before) => before !== '+') === '<<' ? 2 ** Number(text) : Number(text) + 1;
    }
    return bound < 2 ** 62;
}
/** Straight after the mnemonic, `::` would make a label of it. */
function checkSecondHalf(operands, index) {
    if (index === 0 || !/^v_dual_\w+$/.test(operands[index + 1]?.text ?? '')) {
        throw new mistakes/* Mistake */.Fp('"::" must stand between two v_dual_ instructions');
    }
}
/** The one string in the instruction set, as in `swizzle(BITMASK_PERM, "01pip")`. */
function isSwizzlePattern(operands, index) {
    const [mode, comma, pattern] = [-2, -1, 0].map((distance) => operands[index + distance]?.text);
    return mode === 'BITMASK_PERM' && comma === ',' && /^"[01pi]{5}"$/.test(pattern);
}
function checkData(operands) {
    const other = operands.find(({ text }) => !INTEGER.test(text) && !PUNCTUATION.has(text));
    if (other || operands.length === 0) {
        throw new mistakes/* Mistake */.Fp(`.long takes whole numbers, such as 0x7e000000${other ? `, not ${(0,mistakes/* quote */.hD)(other.text)}` : ''}`);
    }
}
function regenerateWord(mnemonic, operands, index, labels) {
    const { text } = operands[index];
    if (INTEGER.test(text) || FLOAT.test(text) || REGISTER.test(text))
        return text;
    if (text === probe_case/* EXTRA_OFFSET_SYMBOL */.W || isSyntax(operands, index))
        return text;
    const isBranch = BRANCH.test(mnemonic);
    if (!isBranch && KEYWORD.test(text))
        return text;
    if (!isBranch && CONSTANT.test(text) && takesConstant(operands, index))
        return text;
    const label = labels.use(text);
    if (label)
        return label;
    if (isBranch)
        throw new mistakes/* Mistake */.Fp(`the label ${(0,mistakes/* quote */.hD)(text)} is not defined${(0,mistakes/* suggest */.ZA)(text, labels.names)}`);
    throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not a register, a number, a modifier or a label of this body`);
}
/** A word that the next token makes part of the syntax: `offset:`, `hwreg(`, `v[`, or a VOPD pair's second half. */
function isSyntax(operands, index) {
    const { text } = operands[index];
    const next = operands[index + 1]?.text;
    if (operands[index - 1]?.text === '::')
        return true;
    if (next === '[')
        return /^(?:v|s|a|acc|ttmp)$/.test(text);
    return (next === ':' || next === '(') && /^(?!hw_oracle)[a-z]\w*$/.test(text);
}
/** After `modifier:`, and inside `modifier:[...]` or `function(...)`. */
function takesConstant(operands, index) {
    if (operands[index - 1]?.text === ':')
        return true;
    const opener = operands.findLastIndex(({ text }, at) => at < index && '([])'.includes(text));
    const before = operands[opener - 1]?.text ?? '';
    if (operands[opener]?.text === '[')
        return before === ':';
    return operands[opener]?.text === '(' && /^[a-z]/.test(before) && !OPERAND_FUNCTION.test(before);
}

;// CONCATENATED MODULE: ./src/probe/body-labels.ts



const NAME = /^(?:[a-z_]|\.[a-z_])[\w.]*$/i;
const NUMERIC = /^\d{1,9}$/;
const NUMERIC_USE = /^(\d{1,9})([bf])$/;
/** A body's own labels. A numeric label may be defined many times, so each definition gets a name of its own. */
class Labels {
    total = new Map();
    passed = new Map();
    constructor(definitions) {
        for (const name of definitions)
            this.total.set(name, (this.total.get(name) ?? 0) + 1);
    }
    get names() {
        return [...this.total.keys()];
    }
    /** Call `define` and `use` in the order of the text. */
    define(name) {
        const earlier = this.passed.get(name) ?? 0;
        this.passed.set(name, earlier + 1);
        if (NUMERIC.test(name))
            return `${probe_case/* LABEL_PREFIX */.A}${name}_${earlier}`;
        if (!NAME.test(name) || REGISTER.test(name) || name === probe_case/* EXTRA_OFFSET_SYMBOL */.W) {
            throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(name)} cannot be the name of a label`);
        }
        if (earlier > 0)
            throw new mistakes/* Mistake */.Fp(`the label ${(0,mistakes/* quote */.hD)(name)} is defined twice`);
        return probe_case/* LABEL_PREFIX */.A + name;
    }
    /** Undefined where the word is none of the body's labels. */
    use(word) {
        const numeric = NUMERIC_USE.exec(word);
        if (!numeric)
            return NAME.test(word) && this.total.has(word) ? probe_case/* LABEL_PREFIX */.A + word : undefined;
        const [, name, direction] = numeric;
        const index = (this.passed.get(name) ?? 0) - (direction === 'b' ? 1 : 0);
        if (index < 0 || index >= (this.total.get(name) ?? 0)) {
            throw new mistakes/* Mistake */.Fp(`"${word}" needs a label "${name}:" ${direction === 'b' ? 'before' : 'after'} it`);
        }
        return `${probe_case/* LABEL_PREFIX */.A}${name}_${index}`;
    }
}

;// CONCATENATED MODULE: ./src/probe/body-tokens.ts
const SKIPPED = String.raw `[^\S\n]+|(?:;|#|//)[^\n]*|/\*[^]*?\*/`;
const SIGNED_EXPONENT = String.raw `(?:0x[\da-f.]+p|(?:\d+(?:\.\d*)?|\.\d+)e)[+-]\d[\w.]*`;
const TOKEN = String.raw `${SIGNED_EXPONENT}|[\w.]+|"[01pi]{5}"|::|<<|>>|/\*[^]*|[^]`;
const SCANNER = new RegExp(`(${SKIPPED})|${TOKEN}`, 'giu');
/** Splits a body into its statements' tokens, dropping comments. Any other character becomes a token of its own. */
function tokenize(text) {
    const lines = [];
    let line = 0;
    let current;
    let spaced = false;
    for (const [match, skipped] of text.matchAll(SCANNER)) {
        if (match === '\n') {
            current = undefined;
            line++;
        }
        else if (skipped) {
            if (skipped.startsWith('/*'))
                line += skipped.split('\n').length - 1;
        }
        else {
            if (!current)
                lines.push((current = { line, tokens: [] }));
            current.tokens.push({ text: match, spaced });
        }
        spaced = Boolean(skipped);
    }
    return lines;
}

// EXTERNAL MODULE: ./src/probe/text.ts
var probe_text = __webpack_require__(7427);
;// CONCATENATED MODULE: ./src/probe/body.ts








/**
 * Parses a body by an allow-list grammar. Only the statements reach the assembler, and they are written anew from the
 * tokens, so nothing that the grammar did not see can hide in them. `location.line` is that of the text's first line.
 */
function parseBody(source, location, { trusted = false, oneLine } = {}) {
    const { file, line: firstLine = 1 } = location;
    if (Buffer.byteLength(source) > limits/* LIMITS */.b.bodyBytes) {
        throw new errors/* OracleError */.lF({ ...location, message: `the body is over the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.bodyBytes)}` });
    }
    const text = (0,probe_text/* withUnixLineEnds */.ry)(source.replace(/^\uFEFF/, '')).replace(/(?<!\n)$/, '\n');
    const lineOf = (index) => firstLine + (oneLine ? 0 : index);
    const statements = trusted ? ownLines(text, lineOf) : parseStatements(text, file, lineOf);
    return { text, file, statements, trusted };
}
function ownLines(text, lineOf) {
    const lines = text.split('\n').slice(0, -1);
    return lines.map((assembly, index) => ({ line: lineOf(index), assembly }));
}
function parseStatements(text, file, lineOf) {
    refuseControlCharacters(text, file, lineOf);
    const lines = tokenize(text).map(({ line, tokens }) => ({ line: lineOf(line), ...splitLabels(tokens) }));
    const labels = new Labels(lines.flatMap(({ names }) => names));
    const problems = new mistakes/* Problems */.Zw();
    const statements = [];
    for (const { line, names, instruction } of lines) {
        try {
            checkExtent(instruction);
            const parts = names.map((name) => `${labels.define(name)}:`);
            if (instruction.length > 0)
                parts.push(regenerateInstruction(instruction, labels));
            // A statement has one label at most.
            const last = parts.splice(instruction.length > 0 ? -2 : -1).join(' ');
            for (const assembly of [...parts, last])
                statements.push({ line, assembly });
        }
        catch (error) {
            problems.record(error, () => ({ file, line }));
        }
    }
    problems.throwIfAny();
    return statements;
}
function refuseControlCharacters(text, file, lineOf) {
    const found = /[^\P{Cc}\n\t]/u.exec(text);
    if (!found)
        return;
    const line = lineOf(text.slice(0, found.index).split('\n').length - 1);
    const code = found[0].charCodeAt(0).toString(16).padStart(4, '0').toUpperCase();
    throw new errors/* OracleError */.lF({ file, line, message: `the control character U+${code} is not allowed in a body` });
}
function splitLabels(tokens) {
    const names = [];
    while (tokens[2 * names.length + 1]?.text === ':')
        names.push(tokens[2 * names.length].text);
    return { names, instruction: tokens.slice(2 * names.length) };
}
function checkExtent(tokens) {
    if (tokens.at(-1)?.text.startsWith('/*'))
        throw new mistakes/* Mistake */.Fp('this /* comment is never closed');
    const length = tokens.reduce((sum, { text, spaced }) => sum + text.length + Number(spaced), 0);
    if (length > limits/* LIMITS */.b.statementLength) {
        throw new mistakes/* Mistake */.Fp(`this statement is over the limit of ${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.statementLength)} characters`);
    }
}


/***/ }),

/***/ 3588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LABEL_PREFIX),
/* harmony export */   W: () => (/* binding */ EXTRA_OFFSET_SYMBOL)
/* harmony export */ });
/** Stands before each of a body's own label names in a statement, so that many bodies can share a code object. */
const LABEL_PREFIX = '@@';
/** The assembler symbol for the distance from `s[4:5]` to the extra bytes. */
const EXTRA_OFFSET_SYMBOL = 'extra_offset';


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

/***/ 7427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   hQ: () => (/* binding */ refuseUtf16),
/* harmony export */   ry: () => (/* binding */ withUnixLineEnds)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

const decoder = new TextDecoder();
/** Windows PowerShell's `>` writes UTF-16, which read as UTF-8 would give only a puzzling error. */
function refuseUtf16(bytes, file) {
    const [first, second] = bytes;
    const marked = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
    if (marked || (bytes.length > 1 && (first === 0) !== (second === 0))) {
        const message = 'this file is UTF-16: save it as UTF-8 (in PowerShell, use "| Out-File -Encoding utf8" for ">")';
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file, message });
    }
}
function withUnixLineEnds(text) {
    return text.replace(/\r\n?/g, '\n');
}
/** UTF-8 text with no BOM and with LF line ends. */
function decodeText(bytes, file) {
    refuseUtf16(bytes, file);
    return withUnixLineEnds(decoder.decode(bytes));
}


/***/ })

};
