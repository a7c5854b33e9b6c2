export const id = 420;
export const ids = [420];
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
