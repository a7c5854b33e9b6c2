export const id = 126;
export const ids = [126];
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

/***/ 9878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LG: () => (/* binding */ ANY_VALUE),
/* harmony export */   UL: () => (/* binding */ splitCells),
/* harmony export */   Vq: () => (/* binding */ isHeading),
/* harmony export */   yP: () => (/* binding */ checkCellCount)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2913);
/* harmony import */ var _floats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3743);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8045);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3526);




/** Stands for an expected value that is not checked. */
const ANY_VALUE = 'any';
const UNQUOTED_COMMA = /,(?![^",]+"(?:,|$))/;
/** The cells of one line of a rows file; none for a blank line or a comment. */
function splitCells(line) {
    const content = withoutComment(line).trim();
    const cells = content.split(separatorOf(content)).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    while (cells.at(-1) === '')
        cells.pop();
    return cells;
}
function withoutComment(line) {
    // A spreadsheet's `#N/A` or `#DIV/0!` stands in a row, which must not vanish.
    const content = line.replace(/(?:#(?!N\/A\b|[A-Z/0]+[!?])|\/\/)[^]*/, '');
    const [before, ...after] = content.split(';');
    const followsRow = before.trim() === '' || (/\s$/.test(before) && looksLikeValue(before.trim()));
    const isCell = (piece) => !/\s/.test(piece) && looksLikeValue(piece);
    return followsRow && !after.some((piece) => isCell(piece.trim())) ? before : content;
}
/** A line has one kind of separator, so that the comma of `1,5 2 3` stays in its cell and is noticed. */
function separatorOf(content) {
    if (content.includes(';'))
        return ';';
    const spaced = content.split(',').some((cell) => /\s/.test(cell.trim()));
    return spaced ? /\s+/ : UNQUOTED_COMMA;
}
function checkCellCount(cells, columns) {
    const count = cells.length;
    if (count === columns.length)
        return;
    const names = columns === _values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNTYPED_INPUTS */ .qf ? '' : ` (${columns.map(({ name }) => name).join(', ')})`;
    const noun = columns === _values_js__WEBPACK_IMPORTED_MODULE_2__/* .UNTYPED_INPUTS */ .qf ? 'word' : 'value';
    const hint = cells.some((cell) => /\d,\d/.test(String(cell)))
        ? ': use one kind of separator, and no decimal comma'
        : '';
    throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .Mistake */ .Fp(`this row has ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .h)(count, noun)}, but needs ${columns.length}${names}${hint}`);
}
/** Whether a line above the first row is a title or a header. A mistyped row must not pass for one. */
function isHeading(cells, columns) {
    const [given, names] = [cells, columns.map(({ name }) => name)].map((list) => list.map((one) => one.toLowerCase()));
    const fitsColumns = cells.length === columns.length;
    if (fitsColumns && names.every((name) => given.includes(name))) {
        if (given.every((cell, index) => cell === names[index]))
            return true;
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .Mistake */ .Fp(`the header ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(cells.join(' '))} must have the columns in their order: ${names.join(' ')}`);
    }
    const words = cells.flatMap((cell) => cell.split(/[\s,]+/));
    if (looksLikeValue(words[0]) || (words.length === columns.length && words.length <= 2))
        return false;
    const values = words.filter(looksLikeValue).length;
    const prose = words.filter((word) => /^\p{L}{3,}:?$/u.test(word) && !looksLikeValue(word)).length;
    return values === 0 || prose > values || (prose > 0 && !fitsColumns && values < columns.length - 1);
}
function looksLikeValue(word) {
    return /^[[({'"]*[+-]?\.?\d|^(?:[\da-f]{4,}|ff+)$/i.test(word) || (0,_floats_js__WEBPACK_IMPORTED_MODULE_0__/* .isFloatName */ .AK)(word) || word === ANY_VALUE;
}


/***/ }),

/***/ 420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ RowLines),
/* harmony export */   n: () => (/* binding */ parseRowsFile)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2913);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2776);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8045);
/* harmony import */ var _row_cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9878);
/* harmony import */ var _rows_plain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2572);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7427);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3526);









const [LF, CR, HASH, ZERO, NINE] = Buffer.from('\n\r#09');
const MOST_HEADINGS = 8;
const LONGEST_LINE = 64 * 1024;
/** Reads a row a line, of four words or else of the given columns' values. */
function parseRowsFile(bytes, file, columns = _values_js__WEBPACK_IMPORTED_MODULE_7__/* .UNTYPED_INPUTS */ .qf) {
    const width = (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .inputWidth */ ["do"])(columns);
    const lines = new RowLines(bytes, file);
    const words = new Uint32Array(lines.mostRows * width);
    const plain = new _rows_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .PlainRowReader */ .e(lines.bytes, columns, words);
    const count = lines.read(columns, {
        plain: (row, start, end) => plain.read(start, end, row * width),
        cells: (row, cells) => columns.reduce((at, { type }, index) => (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .storeValue */ .hz)(words, at, cells[index], type), row * width),
    });
    return { count, width, words: words.subarray(0, count * width) };
}
/** The lines of a file of rows. */
class RowLines {
    file;
    bytes;
    mostRows;
    lineEnd;
    constructor(bytes, file) {
        this.file = file;
        (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .refuseUtf16 */ .hQ)(bytes, file);
        this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
        this.lineEnd = this.bytes.includes(LF) ? LF : CR;
        this.mostRows = this.countFilledLines();
    }
    /** Hands each row to the sink, and returns their number. */
    read(columns, sink) {
        const { bytes, file } = this;
        const problems = new _mistakes_js__WEBPACK_IMPORTED_MODULE_3__/* .Problems */ .Zw();
        const headings = [];
        let row = 0;
        for (let start = 0, line = 1, end; start < bytes.length; start = end + 1, line++) {
            end = this.endOfLine(start);
            if (sink.plain?.(row, start, end))
                row++;
            else if (end > start) {
                try {
                    const cells = (0,_row_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .splitCells */ .UL)(this.text(start, end, line));
                    if (cells.length === 0)
                        continue;
                    if (row === 0 && headings.length < MOST_HEADINGS && (0,_row_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .isHeading */ .Vq)(cells, columns))
                        headings.push(line);
                    else
                        takeCells(sink, row++, cells, columns);
                }
                catch (error) {
                    problems.record(error, () => ({ file, line }));
                }
            }
        }
        if (row === 0 && headings.length > 0)
            problems.add({ file, line: headings[0] }, 'this file has text but no rows');
        problems.throwIfAny();
        if (row > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.rowsPerCase)
            throw this.tooManyRows();
        return row;
    }
    text(start, end, line) {
        if (end - start <= LONGEST_LINE)
            return this.bytes.toString('utf8', start, end);
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file: this.file, line, message: 'this line is too long for a row: write one row a line' });
    }
    endOfLine(start) {
        const end = this.bytes.indexOf(this.lineEnd, start);
        return end < 0 ? this.bytes.length : end;
    }
    countFilledLines() {
        const { bytes } = this;
        let filled = 0;
        let surelyRows = 0;
        for (let start = 0; start < bytes.length; start = this.endOfLine(start) + 1) {
            const first = bytes[start];
            if (first >= ZERO && first <= NINE)
                surelyRows++;
            else if (first === LF || first === HASH || (first === CR && bytes[start + 1] === LF))
                continue;
            if (surelyRows > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.rowsPerCase || ++filled > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.rowsPerCase + MOST_HEADINGS)
                throw this.tooManyRows();
        }
        return filled;
    }
    tooManyRows() {
        const message = `this file is over the limit of ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_8__/* .formatCount */ .B)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.rowsPerCase)} rows`;
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file: this.file, message });
    }
}
function takeCells(sink, row, cells, columns) {
    (0,_row_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .checkCellCount */ .yP)(cells, columns);
    sink.cells(row, cells);
}


/***/ }),

/***/ 2572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ PlainRowReader)
/* harmony export */ });
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3526);


const TAB = 0x09;
const CR = 0x0d;
const SPACE = 0x20;
const COMMA = 0x2c;
const SEMICOLON = 0x3b;
const ZERO = 0x30;
const LOWER_X = 0x78;
const LOWER_CASE_BIT = 0x20;
const NO_DIGIT = 16;
const DIGITS = Uint8Array.from({ length: 256 }, (_, byte) => {
    const digit = parseInt(String.fromCharCode(byte), 16);
    return Number.isNaN(digit) ? NO_DIGIT : digit;
});
/**
 * Reads the common kind of row, of `0x` words and decimal integers, with no strings made on the way. It declines
 * every other line, mistakes too, which the general reader then takes. It is one function for the sake of speed.
 */
class PlainRowReader {
    bytes;
    table;
    words;
    largestRaw;
    /** Zero where no other decimal digits are the value's bits. */
    largestDecimal;
    constructor(bytes, columns, table) {
        this.bytes = bytes;
        this.table = table;
        this.words = new Uint8Array(columns.map(({ type }) => _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type]));
        this.largestRaw = new Uint32Array(columns.map(({ type }) => 2 ** Math.min(32, (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .bitsOf */ .e4)(type)) - 1));
        this.largestDecimal = this.largestRaw.map((largest, index) => {
            const { float, elements, signed } = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .layoutOf */ .aH)(columns[index].type);
            return float || elements === 2 ? 0 : largest >>> Number(signed);
        });
    }
    /** Stores the line from `start` to its line break at `end` at the table's word `first`, or returns false. */
    read(start, end, first) {
        const { bytes, words, table, largestRaw, largestDecimal } = this;
        const digits = DIGITS;
        // The line break ends every loop below, and a last line may have none.
        if (end >= bytes.length)
            return false;
        let at = start;
        let word = first;
        let separator = SPACE;
        while (bytes[at] === SPACE)
            at++;
        for (let column = 0;; word += words[column++]) {
            const from = at;
            if (bytes[at] === ZERO && (bytes[at + 1] | LOWER_CASE_BIT) === LOWER_X) {
                let bits = 0;
                for (let digit = digits[bytes[(at += 2)]]; digit < NO_DIGIT; digit = digits[bytes[++at]])
                    bits = (bits << 4) | digit;
                if (at === from + 2 || at > from + 10 || bits >>> 0 > largestRaw[column])
                    return false;
                table[word] = bits;
            }
            else {
                let value = 0;
                for (let digit = digits[bytes[at]]; digit < 10; digit = digits[bytes[++at]])
                    value = value * 10 + digit;
                if (at === from || value > largestDecimal[column] || (bytes[from] === ZERO && at > from + 1))
                    return false;
                table[word] = value;
            }
            const valueEnd = at;
            let next = bytes[at];
            while (next === SPACE || next === TAB)
                next = bytes[++at];
            if (column === words.length - 1)
                return at === end || (next === CR && at === end - 1);
            if (next === COMMA || next === SEMICOLON)
                while (bytes[++at] === SPACE)
                    ;
            else
                next = SPACE;
            if (at === valueEnd || (column > 0 && next !== separator))
                return false;
            separator = next;
        }
    }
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


/***/ }),

/***/ 3526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ parseValue),
/* harmony export */   Ie: () => (/* binding */ cellText),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   cY: () => (/* binding */ formatBits),
/* harmony export */   e4: () => (/* binding */ bitsOf),
/* harmony export */   eZ: () => (/* binding */ RAW_BITS),
/* harmony export */   fp: () => (/* binding */ loadBits),
/* harmony export */   hz: () => (/* binding */ storeValue),
/* harmony export */   m9: () => (/* binding */ storeBits),
/* harmony export */   qf: () => (/* binding */ UNTYPED_INPUTS),
/* harmony export */   ss: () => (/* binding */ parseRawBits)
/* harmony export */ });
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _floats_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3743);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8045);



const LAYOUTS = Object.fromEntries(Object.keys(_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV).map((type) => {
    const [element, pair] = type.split('x');
    const float = _floats_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOAT_FORMATS */ .Ey[element];
    return [type, { elements: pair ? 2 : 1, elementBits: Number(element.slice(-2)), signed: type[0] === 'i', float }];
}));
/** The columns of a row where none are declared. */
const UNTYPED_INPUTS = ['v4', 'v5', 'v6', 'v7'].map((name) => ({ name, type: 'b32' }));
const RAW_BITS = /^0x[\da-f]+$/i;
/** The commonest values, which need no bigint. */
const SHORT_RAW_BITS = /^0x[\da-f]{1,8}$/i;
const SHORT_DECIMAL = /^(?:0|[1-9]\d{0,9})$/;
/** Enough for the exact decimal form of any f64. */
const LONGEST_VALUE = 1100;
function layoutOf(type) {
    return LAYOUTS[type];
}
function bitsOf(type) {
    return LAYOUTS[type].elements * LAYOUTS[type].elementBits;
}
/** Stores a value's bits at `at`, and returns where the next column starts. */
function storeBits(words, at, bits, type) {
    words[at] = Number(bits & 0xffffffffn);
    if (_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] === 2)
        words[at + 1] = Number(bits >> 32n);
    return at + _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type];
}
function loadBits(words, at, type) {
    return BigInt(words[at]) | (_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] === 2 ? BigInt(words[at + 1]) << 32n : 0n);
}
/** As raw bits, with all the digits of the column's words. */
function formatBits(bits, type) {
    return `0x${bits.toString(16).padStart(8 * _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type], '0')}`;
}
/** The text of a value in the manifest, where a packed pair may be a list. */
function cellText(cell, type) {
    if (typeof cell === 'string')
        return cell;
    const isPair = LAYOUTS[type].elements === 2;
    if (isPair && Array.isArray(cell) && cell.length === 2 && cell.every((half) => typeof half === 'string')) {
        return cell.join(':');
    }
    throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .Mistake */ .Fp(`a value of type ${type} must be ${isPair ? '[low, high]' : 'a number'} or raw bits`);
}
/** Parses a value into its place in a row, and returns where the next column starts. */
function storeValue(words, at, text, type) {
    const isRaw = SHORT_RAW_BITS.test(text) && bitsOf(type) === 32;
    if (isRaw || (type === 'b32' && SHORT_DECIMAL.test(text) && Number(text) < 2 ** 32)) {
        words[at] = Number(text);
        return at + 1;
    }
    return storeBits(words, at, parseValue(text, type), type);
}
/** `0x` always gives raw bits; anything else is a number of the column's type. A packed pair is `low:high`. */
function parseValue(text, type) {
    if (text.length > LONGEST_VALUE)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} is too long for a value`);
    if (RAW_BITS.test(text))
        return parseRawBits(text, bitsOf(type));
    if (LAYOUTS[type].elements === 1)
        return parseElement(text, type);
    const halves = text.split(':');
    if (text === '0')
        return 0n;
    if (halves.length !== 2) {
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} is not a pair: write a ${type} value as low:high, or as raw bits with 0x`);
    }
    const [low, high] = halves.map((half) => (RAW_BITS.test(half) ? parseRawBits(half, 16) : parseElement(half, type)));
    return low | (high << 16n);
}
function parseRawBits(text, bits) {
    const value = BigInt(text);
    if (value >> BigInt(bits))
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} does not fit in ${bits} bits`);
    return value;
}
function parseElement(text, type) {
    const { float } = LAYOUTS[type];
    if (isUnprefixedHex(text)) {
        const decimal = /^\d+$/.test(text) ? `, or ${BigInt(text)} for the decimal number` : '';
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} looks like hexadecimal with no prefix: write 0x${text}${decimal}`);
    }
    const bits = float ? (0,_floats_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFloatBits */ .Mw)(text, float) : parseInteger(text, type);
    if (bits === undefined)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .Mistake */ .Fp(explainNonValue(text, type));
    return bits;
}
/** `3f800000`, and what is both a hex dump's word and a decimal number: `00004000`, `3e800000`, f16's `7e01`. */
function isUnprefixedHex(text) {
    if (!/^[\da-f]{1,16}$/i.test(text))
        return false;
    if (/^\d+$/.test(text))
        return /^0\d{7}$|^0\d{15}$/.test(text) && Number(text) > 9;
    if (/^\d+e\d+$/i.test(text))
        return text.length >= 8 || (text.length === 4 && /^\de0|^\d\de/i.test(text));
    return true;
}
function parseInteger(text, type) {
    if (!/^[+-]?\d+$/.test(text))
        return undefined;
    const { elementBits, signed } = LAYOUTS[type];
    const value = BigInt(text);
    const count = 1n << BigInt(elementBits);
    const lowest = signed ? -count / 2n : 0n;
    if (value >= lowest && value < lowest + count)
        return BigInt.asUintN(elementBits, value);
    const range = `${type === 'b32' ? 'a word' : type} holds ${lowest} to ${lowest + count - 1n}`;
    const fix = value < 0n && !signed ? ': write its bits with 0x, or give the column a signed type' : '';
    throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} is out of range, since ${range}${fix}`);
}
function explainNonValue(text, type) {
    const { float } = LAYOUTS[type];
    if (text === '')
        return 'a value is missing';
    if (/^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i.test(text)) {
        return `${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} has a decimal comma or a thousands separator: write 1.5 or 1500`;
    }
    if (float)
        return `${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} is not a value of type ${type}: write a number, inf, nan, snan, or raw bits with 0x`;
    if (!(0,_floats_js__WEBPACK_IMPORTED_MODULE_1__/* .isFloatName */ .AK)(text) && Number.isNaN(Number(text.replace(/^0[bo]/i, '?')))) {
        return `${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} is not a whole number: write decimal digits, or hexadecimal with 0x`;
    }
    const column = type === 'b32' ? 'an untyped column' : `a column of type ${type}`;
    return `${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} is a float in ${column}: write its bits with 0x, or give the column a float type`;
}


/***/ })

};
