import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UNTYPED_INPUTS,
  bitsOf,
  layoutOf,
  storeValue
} from "./chunk-SWRILOSV.js";
import {
  refuseUtf16
} from "./chunk-FP6LGB4K.js";
import {
  isFloatName
} from "./chunk-3DN3X7BZ.js";
import {
  Mistake,
  Problems,
  quote
} from "./chunk-JZ4GULAR.js";
import {
  TYPE_WORDS,
  inputWidth
} from "./chunk-HWT6WZSN.js";
import {
  LIMITS
} from "./chunk-HHUUROBL.js";
import {
  counted,
  formatCount
} from "./chunk-VQ4WO3QG.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";

// src/manifest/rows/cells.ts
var ANY_VALUE = "any";
var UNQUOTED_COMMA = /,(?![^",]+"(?:,|$))/;
function splitCells(line) {
  const content = withoutComment(line).trim();
  const cells = content.split(separatorOf(content)).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  while (cells.at(-1) === "") cells.pop();
  return cells;
}
function withoutComment(line) {
  const content = line.replace(/(?:#(?!N\/A\b|[A-Z/0]+[!?])|\/\/)[^]*/, "");
  const [before, ...after] = content.split(";");
  const followsRow = before.trim() === "" || /\s$/.test(before) && looksLikeValue(before.trim());
  const isCell = (piece) => !/\s/.test(piece) && looksLikeValue(piece);
  return followsRow && !after.some((piece) => isCell(piece.trim())) ? before : content;
}
function separatorOf(content) {
  if (content.includes(";")) return ";";
  const spaced = content.split(",").some((cell) => /\s/.test(cell.trim()));
  return spaced ? /\s+/ : UNQUOTED_COMMA;
}
function checkCellCount(cells, columns) {
  const count = cells.length;
  if (count === columns.length) return;
  const names = columns === UNTYPED_INPUTS ? "" : ` (${columns.map(({ name }) => name).join(", ")})`;
  const noun = columns === UNTYPED_INPUTS ? "word" : "value";
  const hint = cells.some((cell) => /\d,\d/.test(String(cell))) ? ": use one kind of separator, and no decimal comma" : "";
  throw new Mistake(`this row has ${counted(count, noun)}, but needs ${columns.length}${names}${hint}`);
}
function isHeading(cells, columns) {
  const [given, names] = [cells, columns.map(({ name }) => name)].map((list) => list.map((one) => one.toLowerCase()));
  const fitsColumns = cells.length === columns.length;
  if (fitsColumns && names.every((name) => given.includes(name))) {
    if (given.every((cell, index) => cell === names[index])) return true;
    throw new Mistake(`the header ${quote(cells.join(" "))} must have the columns in their order: ${names.join(" ")}`);
  }
  const words = cells.flatMap((cell) => cell.split(/[\s,]+/));
  if (looksLikeValue(words[0]) || words.length === columns.length && words.length <= 2) return false;
  const values = words.filter(looksLikeValue).length;
  const prose = words.filter((word) => new RegExp("^\\p{L}{3,}:?$", "u").test(word) && !looksLikeValue(word)).length;
  return values === 0 || prose > values || prose > 0 && !fitsColumns && values < columns.length - 1;
}
function looksLikeValue(word) {
  return /^[[({'"]*[+-]?\.?\d|^(?:[\da-f]{4,}|ff+)$/i.test(word) || isFloatName(word) || word === ANY_VALUE;
}

// src/manifest/rows/plain-reader.ts
var TAB = 9;
var CR = 13;
var SPACE = 32;
var COMMA = 44;
var SEMICOLON = 59;
var ZERO = 48;
var LOWER_X = 120;
var LOWER_CASE_BIT = 32;
var NO_DIGIT = 16;
var DIGITS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const digit = parseInt(String.fromCharCode(byte), 16);
  return Number.isNaN(digit) ? NO_DIGIT : digit;
});
var PlainRowReader = class {
  constructor(bytes, columns, table) {
    this.bytes = bytes;
    this.table = table;
    this.words = new Uint8Array(columns.map(({ type }) => TYPE_WORDS[type]));
    this.largestRaw = new Uint32Array(columns.map(({ type }) => 2 ** Math.min(32, bitsOf(type)) - 1));
    this.largestDecimal = this.largestRaw.map((largest, index) => {
      const { float, elements, signed } = layoutOf(columns[index].type);
      return float || elements === 2 ? 0 : largest >>> Number(signed);
    });
  }
  bytes;
  table;
  words;
  largestRaw;
  /** Zero where no other decimal digits are the value's bits. */
  largestDecimal;
  /** Stores the line from `start` to its line break at `end` at the table's word `first`, or returns false. */
  read(start, end, first) {
    const { bytes, words, table, largestRaw, largestDecimal } = this;
    const digits = DIGITS;
    if (end >= bytes.length) return false;
    let at = start;
    let word = first;
    let separator = SPACE;
    while (bytes[at] === SPACE) at++;
    for (let column = 0; ; word += words[column++]) {
      const from = at;
      if (bytes[at] === ZERO && (bytes[at + 1] | LOWER_CASE_BIT) === LOWER_X) {
        let bits = 0;
        for (let digit = digits[bytes[at += 2]]; digit < NO_DIGIT; digit = digits[bytes[++at]])
          bits = bits << 4 | digit;
        if (at === from + 2 || at > from + 10 || bits >>> 0 > largestRaw[column]) return false;
        table[word] = bits;
      } else {
        let value = 0;
        for (let digit = digits[bytes[at]]; digit < 10; digit = digits[bytes[++at]]) value = value * 10 + digit;
        if (at === from || value > largestDecimal[column] || bytes[from] === ZERO && at > from + 1) return false;
        table[word] = value;
      }
      const valueEnd = at;
      let next = bytes[at];
      while (next === SPACE || next === TAB) next = bytes[++at];
      if (column === words.length - 1) return at === end || next === CR && at === end - 1;
      if (next === COMMA || next === SEMICOLON) while (bytes[++at] === SPACE) ;
      else next = SPACE;
      if (at === valueEnd || column > 0 && next !== separator) return false;
      separator = next;
    }
  }
};

// src/manifest/rows/rows-file.ts
var [LF, CR2, HASH, ZERO2, NINE] = Buffer.from("\n\r#09");
var MOST_HEADINGS = 8;
var LONGEST_LINE = 64 * 1024;
function parseRowsFile(bytes, file, columns = UNTYPED_INPUTS) {
  const width = inputWidth(columns);
  const lines = new RowLines(bytes, file);
  const words = new Uint32Array(lines.mostRows * width);
  const plain = new PlainRowReader(lines.bytes, columns, words);
  const count = lines.read(columns, {
    plain: (row, start, end) => plain.read(start, end, row * width),
    cells: (row, cells) => columns.reduce((at, { type }, index) => storeValue(words, at, cells[index], type), row * width)
  });
  return { count, width, words: words.subarray(0, count * width) };
}
var RowLines = class {
  constructor(bytes, file) {
    this.file = file;
    refuseUtf16(bytes, file);
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.lineEnd = this.bytes.includes(LF) ? LF : CR2;
    this.mostRows = this.countFilledLines();
  }
  file;
  bytes;
  mostRows;
  lineEnd;
  /** Hands each row to the sink, and returns their number. */
  read(columns, sink) {
    const { bytes, file } = this;
    const problems = new Problems();
    const headings = [];
    let row = 0;
    for (let start = 0, line = 1, end; start < bytes.length; start = end + 1, line++) {
      end = this.endOfLine(start);
      if (sink.plain?.(row, start, end)) row++;
      else if (end > start) {
        try {
          const cells = splitCells(this.text(start, end, line));
          if (cells.length === 0) continue;
          if (row === 0 && headings.length < MOST_HEADINGS && isHeading(cells, columns)) headings.push(line);
          else takeCells(sink, row++, cells, columns);
        } catch (error) {
          problems.record(error, () => ({ file, line }));
        }
      }
    }
    if (row === 0 && headings.length > 0) problems.add({ file, line: headings[0] }, "this file has text but no rows");
    problems.throwIfAny();
    if (row > LIMITS.rowsPerCase) throw this.tooManyRows();
    return row;
  }
  text(start, end, line) {
    if (end - start <= LONGEST_LINE) return this.bytes.toString("utf8", start, end);
    throw new OracleError({ file: this.file, line, message: "this line is too long for a row: write one row a line" });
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
      if (first >= ZERO2 && first <= NINE) surelyRows++;
      else if (first === LF || first === HASH || first === CR2 && bytes[start + 1] === LF) continue;
      if (surelyRows > LIMITS.rowsPerCase || ++filled > LIMITS.rowsPerCase + MOST_HEADINGS) throw this.tooManyRows();
    }
    return filled;
  }
  tooManyRows() {
    const message = `this file is over the limit of ${formatCount(LIMITS.rowsPerCase)} rows`;
    return new OracleError({ file: this.file, message });
  }
};
function takeCells(sink, row, cells, columns) {
  checkCellCount(cells, columns);
  sink.cells(row, cells);
}

export {
  ANY_VALUE,
  splitCells,
  checkCellCount,
  PlainRowReader,
  parseRowsFile,
  RowLines
};
