import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  laneDependence,
  registersOf,
  tableOf,
  tableRows
} from "./chunk-YLDSQ3OZ.js";
import "./chunk-YL5B2QUF.js";
import {
  LABEL_PREFIX
} from "./chunk-IMV2HJ3Y.js";
import {
  isExact
} from "./chunk-AKXTBTJJ.js";
import {
  HASH,
  UNTYPED_INPUTS,
  bitsOf,
  blockDigest,
  blockRowsFor,
  boxesOf,
  formatDigest,
  infinity,
  layoutOf,
  rangeValue,
  rowsAt,
  rowsIn,
  stridesOf
} from "./chunk-4LDZACXJ.js";
import {
  createCase
} from "./chunk-FDDPARTA.js";
import {
  counted
} from "./chunk-2F4A4QGQ.js";
import {
  TYPE_WORDS,
  hasScalarInput,
  homeOf,
  inputRegisters,
  inputWidth,
  maskOperand,
  outputRegisters,
  registersBehind,
  wordsOf
} from "./chunk-YLP2NUSS.js";
import {
  formatProblem
} from "./chunk-CTRFZ2RZ.js";

// src/measure/exhaust/folding.ts
var DISPATCH_MS = 100;
var FIRST_ROWS = 4096;
var MOST_GROWTH = 4;
var MOST_WAVES = 1024;
var RowFolder = class {
  constructor(loop, columns, ranges, run) {
    this.loop = loop;
    this.columns = columns;
    this.ranges = ranges;
    this.run = run;
    this.strides = stridesOf(ranges);
  }
  loop;
  columns;
  ranges;
  run;
  rowsPerDispatch = FIRST_ROWS;
  strides;
  /** The rows from `first` up to `end`, in parts of `partRows`. `onRows` is told of each dispatch. */
  async fold(first, end, partRows, onRows) {
    const folds = Array.from({ length: Math.ceil((end - first) / partRows) }, (_, part) => {
      const start = first + part * partRows;
      return {
        first: start,
        end: Math.min(end, start + partRows),
        sums: [0, 0],
        isExact: { sums: true, count: true },
        differingRows: 0
      };
    });
    for (let at = first; at < end; ) {
      const until = Math.min(end, at + this.rowsPerDispatch);
      const touched = folds.slice(Math.floor((at - first) / partRows), Math.ceil((until - first) / partRows));
      const milliseconds = await this.dispatch(this.tiles(touched, at, until));
      if (until - at === this.rowsPerDispatch || milliseconds > DISPATCH_MS) {
        const growth = 2 ** Math.round(Math.log2(Math.min(MOST_GROWTH, DISPATCH_MS / milliseconds)));
        this.rowsPerDispatch = Math.max(this.loop.rowsPerWave, this.rowsPerDispatch * growth);
      }
      onRows?.(until - at);
      at = until;
    }
    return folds;
  }
  /** The lanes of a wave loop together, so tiles of one shape share waves, and the last is filled up with repeats. */
  tiles(folds, first, end) {
    const { rowsPerWave } = this.loop;
    const square = 2 ** Math.floor(Math.log2(this.rowsPerDispatch) / 2);
    const lanes = Math.min(Math.max(square, rowsPerWave), MOST_WAVES * rowsPerWave);
    const byShape = /* @__PURE__ */ new Map();
    for (const fold of folds) {
      for (const box of boxesOf(this.ranges, Math.max(first, fold.first), Math.min(end, fold.end))) {
        for (const { starts, counts } of this.split(box, this.rowsPerDispatch / lanes)) {
          const shape = this.loop.looped.map((column) => counts[column]);
          const [key, tile] = [shape.join(), { fold, words: this.firstWords(starts, fold).concat(shape) }];
          if (!byShape.get(key)?.push(tile)) byShape.set(key, [tile]);
        }
      }
    }
    return [...byShape.values()].flatMap((tiles) => {
      const repeats = (rowsPerWave - tiles.length % rowsPerWave) % rowsPerWave;
      return tiles.concat(Array(repeats).fill({ words: tiles[0].words }));
    });
  }
  /** Into boxes of at most `depth` rows, as long as can be in the innermost loop. */
  split(box, depth) {
    let boxes = [box];
    let room = depth;
    for (const column of this.loop.looped) {
      const [start, count] = [box.starts[column], box.counts[column]];
      const length = Math.min(count, room);
      room = Math.floor(room / length);
      boxes = boxes.flatMap(
        ({ starts, counts }) => Array.from({ length: Math.ceil(count / length) }, (_, piece) => ({
          starts: starts.with(column, start + piece * length),
          counts: counts.with(column, Math.min(length, count - piece * length))
        }))
      );
    }
    return boxes;
  }
  /** A box's first inputs, and the hash's key for that row. */
  firstWords(starts, { first }) {
    const words = [];
    let index = 0;
    for (const [column, { type }] of this.columns.entries()) {
      const value = rangeValue(this.ranges[column], starts[column], type);
      words.push(Number(value & 0xffffffffn));
      if (TYPE_WORDS[type] === 2) words.push(Number(value >> 32n));
      index += starts[column] * this.strides[column];
    }
    words.push(Math.imul(index - first + 1, HASH.keyStep));
    return words;
  }
  async dispatch(tiles) {
    const width = inputWidth(this.loop.testCase.inputColumns);
    const rows = { count: tiles.length, width, words: new Uint32Array(tiles.length * width) };
    tiles.forEach(({ words }, row) => rows.words.set(words, row * width));
    const { results, milliseconds } = await this.run(rows);
    const { outputs } = results;
    tiles.forEach(({ fold }, row) => {
      if (!fold) return;
      const at = row * outputs.width;
      for (const half of [0, 1]) fold.sums[half] = fold.sums[half] + outputs.words[at + half] >>> 0;
      fold.isExact.sums &&= isExact(results, at, 2);
      if (outputs.width === 2) return;
      fold.differingRows += outputs.words[at + 2];
      fold.isExact.count &&= isExact(results, at + 2);
    });
    return milliseconds;
  }
};

// src/measure/exhaust/row-access.ts
var SpareRegisters = class {
  constructor(taken, waveSize) {
    this.taken = taken;
    this.waveSize = waveSize;
  }
  taken;
  waveSize;
  vector() {
    return `v${this.claim("v", 1)}`;
  }
  scalar() {
    return `s${this.claim("s", 1)}`;
  }
  pair(kind = "v") {
    const first = this.claim(kind, 2);
    return { both: `${kind}[${first}:${first + 1}]`, low: `${kind}${first}`, high: `${kind}${first + 1}` };
  }
  /** Room for a bit of each lane. */
  mask() {
    return this.waveSize === 32 ? this.scalar() : this.pair("s").both;
  }
  /** The first few of each kind hold a lane's position. Past the last, the build refuses the register by name. */
  claim(kind, count) {
    for (let first = kind === "v" ? 4 : 8; ; first += count) {
      const names = Array.from({ length: count }, (_, word) => `${kind}${first + word}`);
      if (names.some((name) => this.taken.has(name))) continue;
      for (const name of names) this.taken.add(name);
      return first;
    }
  }
};
function putIn(register, from, spare, waveSize) {
  const home = homeOf(register);
  if (home.kind === "vector") return [`v_mov_b32 ${register}, ${from}`];
  if (home.kind === "lane-bit") return [`v_cmp_ne_u32_e64 ${maskOperand(home.mask, waveSize)}, 0, ${from}`];
  const move = register === "scc" ? `s_bitcmp1_b32 ${spare}, 0` : `s_mov_b32 ${register}, ${spare}`;
  return [`v_readfirstlane_b32 ${spare}, ${from}`, move];
}
function clear(register) {
  if (register === "scc") return "s_cmp_lg_u32 0, 0";
  return `${homeOf(register).kind === "vector" ? "v" : "s"}_mov_b32 ${register}, 0`;
}
function takeOut(register, to, spare, waveSize) {
  const home = homeOf(register);
  if (home.kind === "lane-bit") return [`v_cndmask_b32_e64 ${to}, 0, 1, ${maskOperand(home.mask, waveSize)}`];
  if (register === "scc") return [`s_cselect_b32 ${spare}, 1, 0`, `v_mov_b32 ${to}, ${spare}`];
  return [`v_mov_b32 ${to}, ${register}`];
}
function inputsOf({ inputColumns = UNTYPED_INPUTS }) {
  return inputRegisters(inputColumns).slice(0, wordsOf(inputColumns));
}
function outputsOf({ outputWords, outputColumns }) {
  return outputRegisters(outputWords, outputColumns);
}
function bodiesOf({ body, sameAs }) {
  return sameAs ? [body, sameAs.body] : [body];
}
function whyNotExhaustible(testCase) {
  const { waveSize, location, rows } = testCase;
  if (rows.kind !== "exhaustive") return void 0;
  const refuse = (cause, place = location) => ({
    file: place.file,
    line: place.line,
    message: `exhaust runs many rows in each lane, so it cannot be used here: ${cause}`
  });
  if (testCase.hazards === "keep") return refuse('its loop needs waits, which "hazards: keep" leaves out');
  const [inputs, outputs] = [inputsOf(testCase), outputsOf(testCase)];
  const steering = [...inputs, ...outputs].find((register) => /^(exec|mode)/.test(register));
  if (steering) return refuse(`no column can be in ${steering.slice(0, 4)}`);
  const before = inputs.flatMap(
    (register) => homeOf(register).kind === "scalar" ? register === "scc" ? [] : [`s_mov_b32 ${register}, 1`] : putIn(register, "v255", "", waveSize)
  );
  const after = outputs.flatMap((register) => takeOut(register, "v255", "s101", waveSize));
  const added = (lines) => lines.map((assembly) => ({ line: location.line ?? 1, textLine: 1, assembly }));
  for (const body of bodiesOf(testCase)) {
    const own = laneDependence({ ...body, statements: [...added(before), ...body.statements] }, waveSize);
    if (own) return refuse(own.message, own);
    if (laneDependence({ ...body, statements: [...added(before), ...body.statements, ...added(after)] }, waveSize))
      return refuse(
        "an output depends on the lane or on the wave's other rows. For a lane's own bit of a mask, use the type bit"
      );
  }
  return void 0;
}

// src/measure/exhaust/same-as.ts
var MOST_EXAMPLES = 8;
function comparedFields({ sameAs, outputColumns = [], outputWords }) {
  const fields = [];
  const masks = Array.from({ length: outputWords }, (_, word2) => sameAs?.masks[word2] ?? -1);
  const claim = (word2, bits, float) => {
    fields.push({ word: word2, mask: masks[word2] & bits, float });
    masks[word2] &= ~bits;
  };
  let word = 0;
  for (const { type } of sameAs?.nansAlike ? outputColumns : []) {
    const { float, elements, elementBits } = layoutOf(type);
    for (let element = 0; float && element < elements; element++) {
      const isWide = elementBits === 64;
      const [shift, width] = [element * elementBits, Math.min(elementBits, 32) - 1];
      const top = Number(infinity(float) >> (isWide ? 32n : 0n));
      const field = { word: word + Number(isWide), shift, width, isWide, infinity: top };
      claim(word, 2 ** (width + 1) - 1 << shift, field);
      if (isWide) claim(word + 1, -1, field);
    }
    word += TYPE_WORDS[type];
  }
  return [...fields, ...masks.map((mask, word2) => ({ word: word2, mask }))].filter(({ mask }) => mask !== 0);
}
function isNan(words, at, { word, shift, width, isWide, infinity: infinity2 }) {
  const magnitude = words[at + word] >>> shift & 2 ** width - 1;
  return (magnitude | Number(isWide && words[at + word - 1] !== 0)) > infinity2;
}
function judgeRow(fields, own, other, at) {
  let verdict = "same";
  const [a, b] = [own.outputs.words, other.outputs.words];
  for (const { word, mask, float } of fields) {
    const [first, words] = float?.isWide ? [at + float.word - 1, 2] : [at + word, 1];
    if (!isExact(own, first, words) || !isExact(other, first, words)) verdict = "undecided";
    else if ((a[at + word] ^ b[at + word]) & mask && !(float && isNan(a, at, float) && isNan(b, at, float)))
      return "differs";
  }
  return verdict;
}
function byInputs({ words, width }, columns = UNTYPED_INPUTS) {
  const order = columns.flatMap(({ type }, column) => {
    const word = wordsOf(columns.slice(0, column));
    return TYPE_WORDS[type] === 2 ? [word + 1, word] : [word];
  });
  return (a, b) => {
    for (const word of order)
      if (words[a * width + word] !== words[b * width + word]) return words[a * width + word] - words[b * width + word];
    return a - b;
  };
}
function compareBodies(testCase, inputs, [own, other], order = (a, b) => a - b) {
  const fields = comparedFields(testCase);
  const lowest = [];
  let [differingRows, undecidedRows] = [0, 0];
  for (let row = 0; row < inputs.count; row++) {
    const verdict = judgeRow(fields, own, other, row * own.outputs.width);
    if (verdict === "undecided") undecidedRows++;
    if (verdict !== "differs") continue;
    differingRows++;
    if (lowest.length === MOST_EXAMPLES && order(row, lowest[MOST_EXAMPLES - 1]) > 0) continue;
    lowest.push(row);
    lowest.sort(order).splice(MOST_EXAMPLES);
  }
  const wordsAt = ({ words, width }, row) => [
    ...words.subarray(row * width, (row + 1) * width)
  ];
  const examples = lowest.map((row) => ({
    row: row + 1,
    input: wordsAt(inputs, row),
    output: wordsAt(own.outputs, row),
    other: wordsAt(other.outputs, row)
  }));
  return { differingRows, undecidedRows, examples };
}

// src/measure/exhaust/loop.ts
var MODE = "hwreg(HW_REG_MODE)";
var hex = (value) => `0x${BigInt.asUintN(32, BigInt(value)).toString(16)}`;
function loopedColumns(ranges) {
  const [blockRows, strides] = [blockRowsFor(rowsIn(ranges)), stridesOf(ranges)];
  const extent = (column) => Math.min(ranges[column].count, blockRows / strides[column]);
  const varying = [...ranges.keys()].filter((column) => ranges[column].count > 1);
  return varying.length > 0 ? varying.sort((a, b) => extent(b) - extent(a)) : [0];
}
var LoopWriter = class {
  constructor(testCase) {
    this.testCase = testCase;
    const { waveSize } = testCase;
    this.uses = bodiesOf(testCase).map((body) => registersOf(body, waveSize));
    this.spoilt = /* @__PURE__ */ new Set(["scc", ...this.uses.flatMap(({ writes }) => [...writes])]);
    const columns = registersBehind([...inputsOf(testCase), ...outputsOf(testCase)], waveSize);
    this.spare = new SpareRegisters(/* @__PURE__ */ new Set([...columns, ...this.uses.flatMap(({ named }) => [...named])]), waveSize);
    [this.carry, this.scalar] = [this.spare.mask(), this.spare.scalar()];
    this.saved = { exec: this.spare.mask(), mode: this.spare.scalar() };
    if (this.spoilt.has("exec_lo")) this.opening.push(this.moveMask(this.saved.exec, maskOperand("exec", waveSize)));
    if (this.spoilt.has("mode")) this.opening.push(`s_getreg_b32 ${this.saved.mode}, ${MODE}`);
    this.current = inputsOf(testCase).map(
      (register) => homeOf(register).kind === "vector" && !this.spoilt.has(register) ? register : this.spare.vector()
    );
  }
  testCase;
  statements = [];
  spare;
  uses;
  /** What has to be put back before a body that needs it. The loops themselves change SCC. */
  spoilt;
  constants = /* @__PURE__ */ new Map();
  opening = [];
  carry;
  scalar;
  saved;
  /** For each input word, the vector register that holds its value for the row in hand. */
  current;
  emit(...lines) {
    this.statements.push(...this.asStatements(lines));
  }
  finish() {
    const statements = [...this.asStatements(this.opening), ...this.statements];
    const text = statements.map(({ assembly }) => `${assembly.replaceAll(LABEL_PREFIX, "")}
`).join("");
    return { ...this.testCase.body, text, statements };
  }
  /** gfx9 allows a three-operand instruction no literal. */
  constant(value) {
    const text = hex(value);
    if (!this.constants.has(text)) {
      this.constants.set(text, this.spare.scalar());
      this.opening.push(`s_mov_b32 ${this.constants.get(text)}, ${text}`);
    }
    return this.constants.get(text);
  }
  add(to, operand) {
    this.emit(`v_add3_u32 ${to}, ${to}, ${operand}, 0`);
  }
  /** Moves a column on to its next value. */
  step([low, high], { first, step, count }, type) {
    const [lowStep, bits] = [this.constant(step), bitsOf(type)];
    this.add(low, lowStep);
    if (bits < 32 && first + BigInt(count - 1) * step >= 2 ** bits)
      this.emit(`v_and_b32 ${low}, ${hex(2 ** bits - 1)}, ${low}`);
    if (bits <= 32) return;
    const carried = this.spare.vector();
    this.emit(
      `v_cmp_lt_u32_e64 ${this.carry}, ${low}, ${lowStep}`,
      `v_cndmask_b32_e64 ${carried}, 0, 1, ${this.carry}`,
      `v_add3_u32 ${high}, ${high}, ${carried}, ${this.constant(step >> 32n)}`
    );
  }
  /** Runs one of the bodies on the row in hand. Returns the vector registers that then hold its outputs. */
  run(which, { keep = false } = {}) {
    const { testCase, spoilt, scalar, saved } = this;
    const { waveSize } = testCase;
    const outputs = outputsOf(testCase);
    this.restore(this.uses[which], outputs);
    const prefix = `${LABEL_PREFIX}body${which}_`;
    const end = `${LABEL_PREFIX}end${which}`;
    for (const statement of bodiesOf(testCase)[which].statements) {
      const assembly = statement.assembly.replaceAll(LABEL_PREFIX, prefix).replace(/\bs_endpgm\b.*/, `s_branch ${end}`);
      this.statements.push({ ...statement, assembly });
    }
    this.emit(`${end}:`);
    if (spoilt.has("exec_lo")) this.emit(this.moveMask(maskOperand("exec", waveSize), saved.exec));
    if (spoilt.has("mode")) this.emit(`s_setreg_b32 ${MODE}, ${saved.mode}`);
    return outputs.map((register) => {
      if (homeOf(register).kind === "vector" && !keep) return register;
      const copy = this.spare.vector();
      this.emit(...takeOut(register, copy, scalar, waveSize));
      return copy;
    });
  }
  /** Adds a row's hash to the two sums, as `blockDigest` does. */
  hash(key, words, sums) {
    const [products, mixed] = [[this.spare.pair(), this.spare.pair()], this.spare.vector()];
    let [left, right, turn] = [key, words[0], 0];
    for (const [index, word] of words.entries()) {
      if (index > 0) this.emit(`v_xor_b32 ${mixed}, ${mixed}, ${word}`);
      for (let round = 0; round < HASH.rounds; round++) {
        const product = products[turn++ % 2];
        this.emit(
          `v_mad_u64_u32 ${product.both}, ${this.carry}, ${right}, ${this.constant(HASH.multiplier)}, 0`,
          `v_xor_b32 ${mixed}, ${product.high}, ${left}`
        );
        [left, right] = [product.low, mixed];
      }
    }
    this.add(sums[0], left);
    this.add(sums[1], right);
  }
  /** Counts the row if the two bodies' outputs differ, as `judgeRow` decides it. */
  countDifference(first, second, count) {
    const [any, bits, own, other, rest] = Array.from({ length: 5 }, () => this.spare.vector());
    const magnitude = (to, words, { word, shift, width, isWide }) => {
      this.emit(`v_bfe_u32 ${to}, ${words[word]}, ${shift}, ${width}`);
      if (isWide) this.emit(`v_min_u32 ${rest}, 1, ${words[word - 1]}`, `v_or_b32 ${to}, ${to}, ${rest}`);
    };
    this.emit(`v_mov_b32 ${any}, 0`);
    for (const { word, mask, float } of comparedFields(this.testCase)) {
      this.emit(`v_xor_b32 ${bits}, ${first[word]}, ${second[word]}`, `v_and_b32 ${bits}, ${hex(mask)}, ${bits}`);
      if (float) {
        magnitude(own, first, float);
        magnitude(other, second, float);
        this.emit(
          `v_min_u32 ${own}, ${own}, ${other}`,
          `v_cmp_gt_u32_e64 ${this.carry}, ${own}, ${this.constant(float.infinity)}`,
          `v_cndmask_b32_e64 ${bits}, ${bits}, 0, ${this.carry}`
        );
      }
      this.emit(`v_or_b32 ${any}, ${any}, ${bits}`);
    }
    this.emit(`v_min_u32 ${any}, 1, ${any}`);
    this.add(count, any);
  }
  /** Gives each register whose first value can matter the value that it has in an ordinary row. */
  restore({ needs, writes }, outputs) {
    const { waveSize } = this.testCase;
    const inputs = inputsOf(this.testCase);
    const wanted = /* @__PURE__ */ new Set([
      ...needs,
      ...registersBehind(outputs, waveSize).filter((register) => !writes.has(register))
    ]);
    const loaded = registersBehind(inputs, waveSize);
    const stale = [...wanted].filter((register) => this.spoilt.has(register) && !loaded.includes(register));
    this.emit(...stale.filter((register) => !/^(exec|mode)/.test(register)).map(clear));
    for (const [word, register] of inputs.entries())
      if (this.current[word] !== register) this.emit(...putIn(register, this.current[word], this.scalar, waveSize));
    if ([...stale, ...inputs].some((register) => register.startsWith("vcc_"))) this.emit("s_mov_b64 vcc, vcc");
  }
  moveMask(to, from) {
    return `s_mov_b${this.testCase.waveSize} ${to}, ${from}`;
  }
  asStatements(lines) {
    const line = this.testCase.body.statements[0]?.line ?? 1;
    return lines.map((assembly) => ({ line, textLine: 1, assembly }));
  }
};
function loopOver(testCase, columns, ranges) {
  const writer = new LoopWriter(testCase);
  const { spare } = writer;
  const [looped, strides] = [loopedColumns(ranges), stridesOf(ranges)];
  const isScalar = hasScalarInput(testCase.inputColumns);
  const current = columns.map(({ type }, column) => {
    const word = wordsOf(columns.slice(0, column));
    return writer.current.slice(word, word + TYPE_WORDS[type]);
  });
  const starts = current.map((words, column) => looped.includes(column) ? words.map(() => spare.vector()) : words);
  const levels = looped.map((column, depth) => ({
    column,
    label: `${LABEL_PREFIX}loop${depth}`,
    key: spare.vector(),
    count: spare.scalar(),
    left: spare.scalar()
  }));
  const counts = levels.map(({ count }) => isScalar ? count : spare.vector());
  const firstKey = spare.vector();
  const totals = Array.from({ length: testCase.sameAs ? 3 : 2 }, () => spare.vector());
  if (!isScalar) writer.emit(...levels.map(({ count }, depth) => `v_readfirstlane_b32 ${count}, ${counts[depth]}`));
  for (const [depth, { column, label, key, count, left }] of [...levels.entries()].reverse()) {
    writer.emit(
      ...current[column].map((register, word) => `v_mov_b32 ${register}, ${starts[column][word]}`),
      `v_mov_b32 ${key}, ${levels[depth + 1]?.key ?? firstKey}`,
      `s_mov_b32 ${left}, ${count}`,
      `${label}:`
    );
  }
  const outputs = writer.run(0, { keep: testCase.sameAs !== void 0 });
  writer.hash(levels[0].key, outputs, totals);
  if (testCase.sameAs) writer.countDifference(outputs, writer.run(1), totals[2]);
  for (const { column, label, key, left } of levels) {
    writer.step(current[column], ranges[column], columns[column].type);
    writer.add(key, writer.constant(Math.imul(strides[column] % 2 ** 32, HASH.keyStep)));
    writer.emit(`s_sub_i32 ${left}, ${left}, 1`, `s_cmp_gt_i32 ${left}, 0`, `s_cbranch_scc1 ${label}`);
  }
  const placed = (registers) => registers.map((register) => ({ name: register, type: "b32", register }));
  const { name, probe, location, modes, waveSize, timeoutSeconds, repeat } = testCase;
  return {
    testCase: createCase({
      ...{ name, probe, location, modes, waveSize, timeoutSeconds, repeat },
      body: writer.finish(),
      ldsBytes: 0,
      rows: testCase.rows,
      inputColumns: placed([...starts.flat(), firstKey, ...counts]),
      outputColumns: placed(totals),
      outputWords: totals.length
    }),
    looped,
    rowsPerWave: isScalar ? 1 : waveSize
  };
}

// src/measure/exhaust/derived.ts
var Unfinished = class extends Error {
  constructor(outcome) {
    super(outcome.status);
    this.outcome = outcome;
  }
  outcome;
};
var LISTED_ROWS = 16384;
var PARTS_WHEN_NARROWING = 64;
var CHECKED_ROWS = 1024;
var DerivedCase = class {
  constructor(testCase, measuring) {
    this.testCase = testCase;
    this.measuring = measuring;
  }
  testCase;
  measuring;
  async measure(derived, onDispatch) {
    this.measuring.signal?.throwIfAborted();
    const outcome = await this.measuring.measure(derived, onDispatch);
    if (outcome.status !== "measured") throw new Unfinished(outcome);
    return outcome;
  }
  /** Each body's outcome. */
  async onRows(inputs, bodies = bodiesOf(this.testCase)) {
    const outcomes = [];
    for (const body of bodies) {
      const capture = body === this.testCase.body ? this.testCase.capture : void 0;
      outcomes.push(await this.measure({ ...this.testCase, body, capture, sameAs: void 0, rows: tableRows(inputs) }));
    }
    return outcomes;
  }
  fail(kind, problem) {
    throw new Unfinished({ status: "failed", failure: { kind, ...this.testCase.location, ...problem } });
  }
};
var Exhaustion = class {
  constructor(testCase, derived, measuring, columns, ranges) {
    this.testCase = testCase;
    this.derived = derived;
    this.measuring = measuring;
    this.columns = columns;
    this.ranges = ranges;
    this.rows = rowsIn(ranges);
    const loop = loopOver(testCase, columns, ranges);
    this.folder = new RowFolder(loop, columns, ranges, async (rows) => {
      this.keepToTime();
      let milliseconds = 0;
      const { results } = await derived.measure(
        { ...loop.testCase, rows: tableRows(rows) },
        (time) => milliseconds += time
      );
      return { results, milliseconds };
    });
  }
  testCase;
  derived;
  measuring;
  columns;
  ranges;
  rows;
  folder;
  start = performance.now();
  async run() {
    const { rows, ranges } = this;
    if (this.measuring.kind === "hardware") await this.checkLoop();
    const blockRows = blockRowsFor(rows);
    let done = 0;
    const folds = await this.folder.fold(
      0,
      rows,
      blockRows,
      (more) => this.measuring.onProgress?.(done += more, rows)
    );
    const digests = folds.map(({ sums, isExact: isExact2 }) => isExact2.sums ? formatDigest(...sums) : null);
    const differing = { differingRows: 0, undecidedRows: 0, examples: [] };
    for (const fold of folds) await this.tally(fold, differing);
    return { exhausted: { rows, blockRows, ranges, digests }, differing };
  }
  keepToTime() {
    const { maxSeconds = Infinity } = this.measuring;
    if (performance.now() - this.start <= maxSeconds * 1e3) return;
    this.derived.fail("unsupported", {
      message: `${counted(this.rows, "row")} take longer than the ${maxSeconds} s that this machine allows (HW_ORACLE_MAX_EXHAUST): narrow the ranges`
    });
  }
  inputs(first, end) {
    return rowsAt(
      this.columns,
      this.ranges,
      Array.from({ length: end - first }, (_, row) => first + row)
    );
  }
  /** A digest cannot be checked by eye, so a GPU first shows that the loop agrees with ordinary rows. */
  async checkLoop() {
    const end = Math.min(this.rows, CHECKED_ROWS);
    const [{ results }] = await this.derived.onRows(this.inputs(0, end), [this.testCase.body]);
    const [{ sums, isExact: isExact2 }] = await this.folder.fold(0, end, end);
    if (results.marks || !isExact2.sums || formatDigest(...sums) === blockDigest(results.outputs)) return;
    this.derived.fail("fault", {
      message: "in a loop, the first rows gave other results than they gave as ordinary rows"
    });
  }
  /** Adds a block's rows to the total, and its lowest differing ones to the examples while there is room. */
  async tally(fold, total) {
    if (fold.isExact.count) {
      total.differingRows += fold.differingRows;
      return this.findExamples(fold, total.examples);
    }
    for (let first = fold.first; first < fold.end; first += LISTED_ROWS) {
      const found = await this.compare(first, Math.min(fold.end, first + LISTED_ROWS), total.examples);
      total.differingRows += found.differingRows;
      total.undecidedRows += found.undecidedRows;
    }
  }
  async findExamples({ first, end, differingRows }, examples) {
    if (differingRows === 0 || examples.length === MOST_EXAMPLES) return;
    if (end - first <= LISTED_ROWS) return void await this.compare(first, end, examples);
    const partRows = Math.max(LISTED_ROWS, Math.ceil((end - first) / PARTS_WHEN_NARROWING));
    for (const part of await this.folder.fold(first, end, partRows)) await this.findExamples(part, examples);
  }
  async compare(first, end, examples) {
    this.keepToTime();
    const inputs = this.inputs(first, end);
    const outcomes = await this.derived.onRows(inputs);
    const found = compareBodies(
      this.testCase,
      inputs,
      outcomes.map(({ results }) => results)
    );
    for (const example of found.examples.slice(0, MOST_EXAMPLES - examples.length))
      examples.push({ ...example, row: first + example.row });
    return found;
  }
};
async function measureWhole(testCase, measuring) {
  const { rows, sameAs } = testCase;
  const derived = new DerivedCase(testCase, measuring);
  const inputs = tableOf(rows);
  const obstacle = whyNotExhaustible(testCase);
  if (obstacle) derived.fail("assembly", obstacle);
  const outcomes = await derived.onRows(inputs);
  const all = rows.kind === "exhaustive" ? await new Exhaustion(testCase, derived, measuring, rows.columns, rows.ranges).run() : void 0;
  const results = { ...outcomes[0].results, exhausted: all?.exhausted };
  if (sameAs) {
    const sides = outcomes.map((outcome) => outcome.results);
    const differing = all?.differing ?? compareBodies(testCase, inputs, sides, byInputs(inputs, testCase.inputColumns));
    results.sameAs = { ...sameAs, body: sameAs.body.text, rows: all?.exhausted.rows ?? inputs.count, ...differing };
  }
  const warnings = new Map(outcomes.flatMap((outcome) => outcome.warnings).map((one) => [formatProblem(one), one]));
  return { ...outcomes[0], results, warnings: [...warnings.values()] };
}
async function measureDerived(testCase, measuring) {
  try {
    return await measureWhole(testCase, measuring);
  } catch (error) {
    if (error instanceof Unfinished) return error.outcome;
    throw error;
  }
}
export {
  measureDerived
};
