export const id = 746;
export const ids = [746];
export const modules = {

/***/ 8746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readManifest: () => (/* binding */ readManifest)
/* harmony export */ });
/* harmony import */ var _probe_folder_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1344);
/* harmony import */ var _probe_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8197);


/** The cases of a manifest on disk. */
function readManifest(file, trustBody = false) {
    const { source, manifest } = (0,_probe_folder_source_js__WEBPACK_IMPORTED_MODULE_0__/* .locateManifest */ .Q)(file);
    return (0,_probe_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .loadManifest */ .eY)(source, manifest, { trustBody });
}


/***/ }),

/***/ 7099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ BUFFER_FORMATS)
/* harmony export */ });
const KINDS = ['UNORM', 'SNORM', 'USCALED', 'SSCALED', 'UINT', 'SINT', 'FLOAT'];
function formats(layout, kinds) {
    return kinds.map((kind) => `${layout}_${kind}`);
}
/** Buffer formats by number, as far as gfx10, gfx11 and gfx12 agree. */
const BUFFER_FORMATS = [
    'INVALID',
    ...formats('8', KINDS.slice(0, 6)),
    ...formats('16', KINDS),
    ...formats('8_8', KINDS.slice(0, 6)),
    ...formats('32', KINDS.slice(4)),
    ...formats('16_16', KINDS),
];


/***/ }),

/***/ 4820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ applyingExpectation),
  pG: () => (/* binding */ coversPoint),
  xn: () => (/* binding */ expectationCheck),
  pR: () => (/* binding */ isRow),
  LC: () => (/* binding */ parseExpectations)
});

// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/probe/columns.ts
var probe_columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/floats.ts
var floats = __webpack_require__(3743);
// EXTERNAL MODULE: ./src/probe/values.ts
var values = __webpack_require__(3526);
;// CONCATENATED MODULE: ./src/probe/expectation-check.ts




const MOST_EXAMPLES = 10;
/** Counts a value for each column of each row, but for those pinned as `any` or marked in `ignored`. */
function checkRows(expected, columns, outputs, ignored) {
    const result = { checked: 0, unmet: 0, examples: [] };
    const miss = (example) => {
        if (++result.unmet <= MOST_EXAMPLES)
            result.examples.push(example());
    };
    const rows = Math.min(expected.count, outputs.count);
    const sizes = columns.map(({ type }) => probe_columns/* TYPE_WORDS */.FV[type]);
    const { words, unchecked } = expected;
    for (let row = 0, at = 0; row < rows; row++) {
        for (let index = 0, word = 0; index < sizes.length; at += sizes[index], word += sizes[index], index++) {
            const last = at + sizes[index] - 1;
            if (unchecked[at] === 0xffffffff || (ignored && (ignored[row] >> word) & (2 * sizes[index] - 1)))
                continue;
            result.checked++;
            if (words[at] === outputs.words[at] && words[last] === outputs.words[last])
                continue;
            const column = columns[index];
            const [pinned, skipped, actual] = [words, unchecked, outputs.words].map((from) => (0,values/* loadBits */.fp)(from, at, column.type));
            if (isWithin(pinned, actual, column.mask & ~skipped, column))
                continue;
            miss(() => ({
                row: row + 1,
                column: column.name,
                expected: describe(pinned, column),
                actual: (0,values/* formatBits */.cY)(actual, column.type),
            }));
        }
    }
    if (expected.count !== outputs.count) {
        result.checked++;
        miss(() => ({
            row: rows + 1,
            column: columns[0].name,
            expected: (0,counts/* counted */.h)(expected.count, 'row'),
            actual: (0,counts/* counted */.h)(outputs.count, 'row'),
        }));
    }
    return result;
}
function describe(bits, { type, mask, ulps }) {
    const masked = mask < 0n ? '' : ` under the mask ${(0,values/* formatBits */.cY)(mask, type)}`;
    return (0,values/* formatBits */.cY)(bits, type) + masked + (ulps > 0 ? ` within ${(0,counts/* counted */.h)(ulps, 'ulp')}` : '');
}
function isWithin(pinned, actual, mask, { type, ulps }) {
    const { float, elements, elementBits } = (0,values/* layoutOf */.aH)(type);
    const [a, b] = [pinned & mask, actual & mask];
    if (!float || ulps === 0)
        return a === b;
    const element = (bits, index) => BigInt.asUintN(elementBits, bits >> BigInt(index * elementBits));
    const isNear = (index) => areNear(element(a, index), element(b, index), float, ulps);
    return isNear(0) && (elements === 2 ? isNear(1) : (a ^ b) >> BigInt(elementBits) === 0n);
}
/** An infinity or a NaN is near nothing but itself. */
function areNear(a, b, format, ulps) {
    const sign = (0,floats/* signBit */.LS)(format);
    if ([a, b].some((bits) => (bits & ~sign) >= (0,floats/* infinity */.Tn)(format)))
        return a === b;
    const [first, second] = [a, b].map((bits) => (bits & sign ? sign - bits : bits));
    return first - second <= ulps && second - first <= ulps;
}

// EXTERNAL MODULE: ./src/probe/probe-rows.ts
var probe_rows = __webpack_require__(988);
// EXTERNAL MODULE: ./src/probe/row-cells.ts
var row_cells = __webpack_require__(9878);
// EXTERNAL MODULE: ./src/probe/rows-file.ts
var rows_file = __webpack_require__(420);
// EXTERNAL MODULE: ./src/probe/rows-plain.ts
var rows_plain = __webpack_require__(2572);
;// CONCATENATED MODULE: ./src/probe/expected-rows.ts






function inlineExpectedRows(rows, columns, site) {
    const expected = allocate(rows.length, columns);
    site.each(rows, (row, _, index) => storeRow(expected, index, (0,probe_rows/* inlineCells */.DP)(row, columns), columns));
    return expected;
}
function parseExpectedFile(bytes, file, columns) {
    const lines = new rows_file/* RowLines */.Y(bytes, file);
    const expected = allocate(lines.mostRows, columns);
    const width = (0,probe_columns/* wordsOf */.Z9)(columns);
    // As f32, a 16-bit column takes the raw bits of its whole word, and leaves numbers to `storeRow`.
    const wholeWords = columns.map((column) => ((0,values/* bitsOf */.e4)(column.type) === 16 ? { ...column, type: 'f32' } : column));
    const plain = new rows_plain/* PlainRowReader */.e(lines.bytes, wholeWords, expected.words);
    const count = lines.read(columns, {
        plain: (row, start, end) => plain.read(start, end, row * width),
        cells: (row, cells) => storeRow(expected, row, cells, columns),
    });
    return { ...expected, count };
}
function allocate(count, columns) {
    const length = count * (0,probe_columns/* wordsOf */.Z9)(columns);
    return { count, words: new Uint32Array(length), unchecked: new Uint32Array(length) };
}
function storeRow({ words, unchecked }, row, cells, columns) {
    return columns.reduce((at, { type }, index) => {
        const [bits, uncheckedBits] = parseExpected(cells[index], type);
        (0,values/* storeBits */.m9)(unchecked, at, uncheckedBits, type);
        return (0,values/* storeBits */.m9)(words, at, bits, type);
    }, row * (0,probe_columns/* wordsOf */.Z9)(columns));
}
/** Raw bits pin a column's whole words. A 16-bit number pins the low half only. */
function parseExpected(text, type) {
    const wholeBits = 32 * probe_columns/* TYPE_WORDS */.FV[type];
    if (text === row_cells/* ANY_VALUE */.LG)
        return [0n, BigInt.asUintN(wholeBits, -1n)];
    if (values/* RAW_BITS */.eZ.test(text))
        return [(0,values/* parseRawBits */.ss)(text, wholeBits), 0n];
    return [(0,values/* parseValue */.$x)(text, type), (0,values/* bitsOf */.e4)(type) === 16 ? 0xffff0000n : 0n];
}

// EXTERNAL MODULE: ./src/probe/generate.ts
var generate = __webpack_require__(5935);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/probe/mistakes.ts
var mistakes = __webpack_require__(8045);
// EXTERNAL MODULE: ./src/probe/section.ts
var section = __webpack_require__(7881);
// EXTERNAL MODULE: ./src/probe/selection.ts
var selection = __webpack_require__(6744);
// EXTERNAL MODULE: ./src/probe/site.ts
var probe_site = __webpack_require__(7323);
// EXTERNAL MODULE: ./src/probe/sweep.ts
var sweep = __webpack_require__(4318);
;// CONCATENATED MODULE: ./src/probe/expectations.ts












/** Whether an entry of an `expect` list is a row, as opposed to a whole expectation. */
function isRow(entry) {
    return typeof entry !== 'object' || Array.isArray(entry);
}
async function parseExpectations(fields, shape, site) {
    const entries = [fields].flat();
    if (entries.every(isRow))
        return [await parseExpectation({ rows: entries }, shape, site)];
    if (entries.some(isRow))
        site.at(entries.findIndex(isRow)).refuse('this row must be under some entry\'s "rows"');
    const attempts = [];
    for (const [index, entry] of entries.entries()) {
        attempts.push(await site.at(index).attemptAsync(() => parseExpectation(entry, shape, site.at(index))));
    }
    return attempts.map(probe_site/* needed */.O);
}
/** The index of the last expectation that applies, or -1. */
function applyingExpectation(expectations, point, target) {
    return expectations.findLastIndex((one) => (0,selection/* runsOn */.k)(one, target) && coversPoint(one, point));
}
function expectationCheck(expectations, point) {
    if (!expectations.some((one) => coversPoint(one, point)))
        return undefined;
    return (target, outputs, ignored) => {
        const index = applyingExpectation(expectations, point, target);
        if (index < 0)
            return { checked: 0, unmet: 0, examples: [] };
        return checkRows(expectations[index].rows, expectations[index].columns, outputs, ignored);
    };
}
function coversPoint({ when }, point) {
    return when.every(({ name, values }) => values.includes(point[name]));
}
async function parseExpectation(fields, shape, site) {
    const rowsSite = site.at((0,section/* soleKey */.ze)(['rows', 'rows_file'], (key) => fields[key], site));
    const when = site.attempt(() => parseWhen(fields.when ?? {}, shape.axes, site.at('when')));
    const columns = site.attempt(() => checkedColumns(fields, shape.columns, site));
    const rows = (0,probe_site/* needed */.O)(await rowsSite.attemptAsync(() => readRows(fields, shape, rowsSite)));
    // Pinned rows may lag behind the inputs, or `run --update` could not run to renew them. The check then fails.
    if (rows.count !== shape.rowCount && !fields.measured_on) {
        rowsSite.refuse(`this expects ${(0,counts/* counted */.h)(rows.count, 'row')}, but the probe has ${shape.rowCount}`);
    }
    return {
        targets: fields.targets ? [fields.targets].flat() : undefined,
        when: (0,probe_site/* needed */.O)(when),
        columns: (0,probe_site/* needed */.O)(columns),
        rows,
    };
}
async function readRows({ rows, rows_file }, { columns, files }, site) {
    if (rows)
        return inlineExpectedRows(rows, columns, site);
    const { bytes, file } = await files.read((0,probe_site/* needed */.O)(rows_file), limits/* LIMITS */.b.rowsFileBytes);
    return files.once(['expected', file, columns], () => parseExpectedFile(bytes, file, columns));
}
function parseWhen(when, axes, site) {
    const names = axes.map(({ name }) => name);
    return Object.entries(when).map(([name, given]) => {
        const axis = axes[names.indexOf(name)] ??
            site.at(name).refuse(`the probe does not sweep ${(0,mistakes/* quote */.hD)(name)}${(0,mistakes/* suggest */.ZA)(name, names)}`);
        const values = site.at(name).each([given].flat(), (_, valueSite) => {
            const value = (0,sweep/* parseAxisValue */.US)(name, valueSite);
            return axis.values.includes(value) ? value : valueSite.refuse(`the sweep has no case with ${name} ${value}`);
        });
        return { name, values };
    });
}
function checkedColumns({ mask, ulps }, columns, site) {
    const masks = byColumn(mask, columns, site.at('mask'));
    const distances = byColumn(ulps, columns, site.at('ulps'));
    const isFloat = columns.map(({ type }) => (0,values/* layoutOf */.aH)(type).float !== undefined);
    const misplaced = typeof ulps === 'object' && distances.some((given, index) => given !== undefined && !isFloat[index]);
    if (misplaced || (ulps !== undefined && !isFloat.includes(true))) {
        site.at('ulps').refuse('"ulps" needs an output column with a float type, as in outputs: { result: f32 }');
    }
    return columns.map((column, index) => ({
        ...column,
        mask: parseMask(masks[index], column, site.at('mask', column.name)),
        ulps: isFloat[index] ? (distances[index] ?? 0) : 0,
    }));
}
function byColumn(given, columns, site) {
    if (typeof given !== 'object')
        return columns.map(() => given);
    (0,generate/* checkColumnNames */.r)(given, columns, site);
    return columns.map(({ name }) => (Object.hasOwn(given, name) ? given[name] : undefined));
}
function parseMask(given, { type }, site) {
    if (given === undefined)
        return -1n;
    const text = String(given);
    if (!values/* RAW_BITS */.eZ.test(text))
        site.refuse(`a mask must be raw bits with 0x, not ${(0,mistakes/* quote */.hD)(text)}`);
    return (0,probe_site/* needed */.O)(site.attempt(() => (0,values/* parseRawBits */.ss)(text, 32 * probe_columns/* TYPE_WORDS */.FV[type])));
}


/***/ }),

/***/ 1344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ locateManifest)
/* harmony export */ });
/* unused harmony export folderSource */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1922);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2776);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8045);





const MANIFEST_NAME = 'hw-oracle.yml';
/** The files under a folder. Messages show their paths from that folder. */
function folderSource(root) {
    return sourceShownFrom(root, root);
}
/** Finds a manifest's repository: the git work tree around it, or else its own folder. */
function locateManifest(given) {
    const isFolder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(given) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(given).isDirectory();
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(given, isFolder ? MANIFEST_NAME : '');
    const root = workTreeAround(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file)) ?? node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file);
    return { source: sourceShownFrom(root, process.cwd()), manifest: slashed(node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, file)), root };
}
function workTreeAround(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, '.git')))
        return folder;
    const parent = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(folder);
    return parent === folder ? undefined : workTreeAround(parent);
}
function slashed(file) {
    return file.replaceAll((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep), '/');
}
function sourceShownFrom(root, base) {
    const display = (file) => slashed(node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(base, node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, file)));
    let realRoot;
    return {
        display,
        // Synchronous calls read hundreds of small files several times faster than the thread pool does.
        read(file, maxBytes) {
            try {
                realRoot ??= node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);
                return Promise.resolve(readInside(realRoot, file, maxBytes));
            }
            catch (error) {
                const missing = ['ENOENT', 'ENOTDIR'].includes(error.code ?? '');
                const message = missing ? 'there is no such file' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
                return Promise.reject(new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OracleError */ .lF({ file: display(file), message }));
            }
        },
    };
}
function readInside(realRoot, file, maxBytes) {
    const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(realRoot, file));
    const inside = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(realRoot, real);
    const parts = inside.toLowerCase().split((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep));
    if (parts[0] === '..' || node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(inside))
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .Mistake */ .Fp('this path leads out of the repository');
    // A checkout keeps its token there.
    if (parts.includes('.git'))
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .Mistake */ .Fp('files in .git cannot be used');
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real);
    if (!stats.isFile())
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .Mistake */ .Fp('this is not a regular file');
    if (stats.size > maxBytes)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .Mistake */ .Fp(`this file is over the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z)(maxBytes)}`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(real);
}


/***/ }),

/***/ 5935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ planGeneratedRows),
/* harmony export */   r: () => (/* binding */ checkColumnNames)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8045);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7881);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7323);
/* harmony import */ var _value_sets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5917);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3526);







function planGeneratedRows(fields, columns, site) {
    const blocks = site.each([fields].flat(), (block, blockSite) => planBlock(typeof block === 'string' ? { product: block } : block, columns, blockSite));
    const count = blocks.reduce((sum, block) => sum + block.count, 0);
    return { count, make: () => makeRows(blocks, columns, count) };
}
function makeRows(blocks, columns, count) {
    const width = (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .inputWidth */ ["do"])(columns);
    const words = new Uint32Array(count * width);
    let start = 0;
    for (const block of blocks) {
        let word = start;
        for (const [index, { type }] of columns.entries()) {
            block.fill(index, words.subarray(word), width);
            word += _columns_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPE_WORDS */ .FV[type];
        }
        start += block.count * width;
    }
    return { count, width, words };
}
function planBlock(fields, columns, site) {
    (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .soleKey */ .ze)(['product', 'random'], (key) => fields[key], site);
    const { product, random = 0, seed, pick } = fields;
    if (product === undefined)
        return randomBlock(random, seed ?? 0, columns, setsByColumn(pick ?? {}, columns, site.at('pick')));
    if (seed !== undefined || pick)
        site.at(pick ? 'pick' : 'seed').refuse('"seed" and "pick" go with "random" only');
    const byName = typeof product === 'string' ? Object.fromEntries(columns.map(({ name }) => [name, product])) : product;
    const sets = setsByColumn(byName, columns, site.at('product'));
    const missing = columns.find((_, index) => !sets[index]);
    if (missing && columns !== _values_js__WEBPACK_IMPORTED_MODULE_6__/* .UNTYPED_INPUTS */ .qf)
        site.at('product').refuse(`the column "${missing.name}" has no values`);
    return productBlock(columns, sets.map((set) => set ?? { count: 1, at: () => 0n }));
}
/** Ends the step in hand where a mapping by column has some other name. */
function checkColumnNames(byName, columns, site) {
    const names = columns.map(({ name }) => name);
    const unknown = Object.keys(byName).find((name) => !names.includes(name));
    if (unknown)
        site.at(unknown).refuse(`there is no column ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(unknown)}${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .ZA)(unknown, names)}`);
}
function setsByColumn(byName, columns, site) {
    checkColumnNames(byName, columns, site);
    const sets = columns.map(({ name, type }) => {
        const column = site.at(name);
        return Object.hasOwn(byName, name) ? column.attempt(() => (0,_value_sets_js__WEBPACK_IMPORTED_MODULE_5__/* .parseValueSet */ .r)(byName[name], type, column)) : null;
    });
    return sets.map(_site_js__WEBPACK_IMPORTED_MODULE_4__/* .needed */ .O);
}
function productBlock(columns, sets) {
    const combinations = (some) => some.reduce((product, set) => product * set.count, 1);
    const count = combinations(sets);
    const fill = (column, words, width) => {
        const { type } = columns[column];
        const isWide = _columns_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPE_WORDS */ .FV[type] === 2;
        const run = combinations(sets.slice(column + 1));
        const period = run * sets[column].count;
        for (let row = 0, at = 0; row < count; row++, at += width) {
            if (row < period && row % run === 0)
                (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .storeBits */ .m9)(words, at, sets[column].at(row / run), type);
            else {
                const earlier = at - (row < period ? 1 : period) * width;
                words[at] = words[earlier];
                if (isWide)
                    words[at + 1] = words[earlier + 1];
            }
        }
    };
    return { count, fill };
}
/** Each column has a stream of its own, so that more rows or more columns leave the earlier ones as they were. */
function randomBlock(count, seed, columns, picks) {
    const fill = (column, words, width) => {
        const { type } = columns[column];
        const pick = picks[column];
        const step = pick ? 4 : 4 * _columns_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPE_WORDS */ .FV[type];
        const bytes = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('shake256', { outputLength: count * step })
            .update(`hw-oracle ${seed} ${column}`)
            .digest();
        const stream = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        const mask = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .bitsOf */ .e4)(type) === 16 ? 0xffff : -1;
        for (let row = 0, at = 0; row < count; row++, at += width) {
            const word = stream.getUint32(row * step, true);
            if (pick)
                (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .storeBits */ .m9)(words, at, pick.at(Math.floor((word / 2 ** 32) * pick.count)), type);
            else
                words[at] = word & mask;
            if (step === 8)
                words[at + 1] = stream.getUint32(row * step + 4, true);
        }
    };
    return { count, fill };
}


/***/ }),

/***/ 8197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DS: () => (/* binding */ casesOf),
  eY: () => (/* binding */ loadManifest),
  yX: () => (/* binding */ loadProbes)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/probe/mistakes.ts
var mistakes = __webpack_require__(8045);
;// CONCATENATED MODULE: ./src/probe/manifest-files.ts




/** The files that a manifest names. Each is read once, and parsed once for each way it is used. */
class ManifestFiles {
    source;
    manifestPath;
    reads = new Map();
    parsed = new Map();
    bytesLeft = limits/* LIMITS */.b.totalFileBytes;
    constructor(source, manifestPath) {
        this.source = source;
        this.manifestPath = manifestPath;
    }
    /** A file that cannot be read is a `Mistake`, so that its message gets the line that names it. */
    async read(written, maxBytes) {
        const resolved = resolvePath(this.manifestPath, written);
        const read = this.reads.get(resolved) ?? this.readOnce(resolved, maxBytes);
        this.reads.set(resolved, read);
        const named = await read;
        if (named.bytes.length > maxBytes)
            throw new mistakes/* Mistake */.Fp(`${named.file}: this file is over the limit of ${(0,limits/* formatBytes */.z)(maxBytes)}`);
        return named;
    }
    /** Keeps what `parse` made, or its error, under a key. */
    once(key, parse) {
        const id = JSON.stringify(key);
        if (!this.parsed.has(id)) {
            try {
                this.parsed.set(id, parse());
            }
            catch (error) {
                this.parsed.set(id, error);
            }
        }
        const result = this.parsed.get(id);
        if (result instanceof Error)
            throw result;
        return result;
    }
    /** Lets go of the files' bytes, whatever still refers to this object. */
    close() {
        this.reads.clear();
        this.parsed.clear();
    }
    async readOnce(resolved, maxBytes) {
        const allowed = Math.min(maxBytes, this.bytesLeft);
        try {
            const bytes = await this.source.read(resolved, allowed);
            this.bytesLeft -= bytes.length;
            return { file: this.source.display(resolved), bytes };
        }
        catch (error) {
            if (!(error instanceof errors/* OracleError */.lF))
                throw error;
            const total = allowed < maxBytes ? ` (a manifest's files may have ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.totalFileBytes)} in all)` : '';
            throw new mistakes/* Mistake */.Fp(error.message + total);
        }
    }
}
/** From the repository's root. A backslash separates folders too, as it does where the manifest was written. */
function resolvePath(manifestPath, written) {
    const slashed = written.replaceAll('\\', '/');
    if (/^\/|[:\p{Cc}]/u.test(slashed))
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(written)} must be a path relative to the manifest`);
    const resolved = external_node_path_default().posix.join(external_node_path_default().posix.dirname(manifestPath), slashed);
    if (resolved.split('/')[0] === '..')
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(written)} leads out of the repository`);
    return resolved;
}

// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/expectations.ts + 2 modules
var expectations = __webpack_require__(4820);
// EXTERNAL MODULE: ./src/probe/section.ts
var probe_section = __webpack_require__(7881);
// EXTERNAL MODULE: ./src/probe/site.ts
var probe_site = __webpack_require__(7323);
// EXTERNAL MODULE: ./src/probe/value-sets.ts
var value_sets = __webpack_require__(5917);
// EXTERNAL MODULE: ./src/probe/values.ts
var probe_values = __webpack_require__(3526);
;// CONCATENATED MODULE: ./src/probe/extra.ts






const NO_BYTES = fixedBytes(new Uint8Array());
async function planExtra(probe, files) {
    const [fields, path] = [probe.get('extra'), probe.get('extra_file')];
    if (!fields && !path)
        return NO_BYTES;
    const site = probe.site.at((0,probe_section/* soleKey */.ze)(['extra', 'extra_file'], (key) => probe.get(key), probe.site));
    const attempts = [];
    for (const [index, part] of [fields ?? { file: path }].flat().entries()) {
        attempts.push(await site.at(index).attemptAsync(() => planPart(part, site.at(index), files)));
    }
    const parts = attempts.map(probe_site/* needed */.O);
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    if (length > limits/* LIMITS */.b.extraBytes)
        site.refuse(`the extra bytes are over the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.extraBytes)}`);
    return parts.length === 1 ? parts[0] : { length, make: () => Buffer.concat(parts.map((part) => part.make())) };
}
function fixedBytes(bytes) {
    return { length: bytes.length, make: () => bytes };
}
async function planPart(part, site, files) {
    const keys = Object.keys(part);
    if (keys.length !== 1)
        throw new mistakes/* Mistake */.Fp('each entry of "extra" has one key: file, zeros or a type such as u32');
    const { file, zeros } = part;
    if (file)
        return fixedBytes((await files.read(file, limits/* LIMITS */.b.extraBytes)).bytes);
    if (zeros)
        return { length: zeros, make: () => new Uint8Array(zeros) };
    const type = keys[0];
    const values = (0,value_sets/* parseValueSet */.r)((0,probe_site/* needed */.O)(part[type]), type, site.at(type));
    const size = (0,probe_values/* bitsOf */.e4)(type) / 8;
    const make = () => {
        const bytes = Buffer.alloc(values.count * size);
        for (let index = 0; index < values.count; index++) {
            if (size === 8)
                bytes.writeBigUInt64LE(values.at(index), index * size);
            else
                bytes.writeUIntLE(Number(values.at(index)), index * size, size);
        }
        return bytes;
    };
    return { length: values.count * size, make };
}

// EXTERNAL MODULE: ./src/probe/body.ts + 4 modules
var body = __webpack_require__(3959);
// EXTERNAL MODULE: ./src/probe/text.ts
var probe_text = __webpack_require__(7427);
;// CONCATENATED MODULE: ./src/probe/probe-body.ts





async function loadBody(probe, files, trusted) {
    const site = probe.site.at((0,probe_section/* soleKey */.ze)(['body', 'body_file'], (key) => probe.get(key), probe.site));
    const text = probe.get('body');
    if (text !== undefined)
        return inlineBody(text, site, trusted);
    return site.attemptAsync(async () => {
        const { bytes, file } = await files.read((0,probe_site/* needed */.O)(probe.get('body_file')), limits/* LIMITS */.b.bodyBytes);
        return files.once(['body', file], () => (0,body/* parseBody */.O)((0,probe_text/* decodeText */.g7)(bytes, file), { file }, { trusted }));
    });
}
function inlineBody(text, site, trusted) {
    const { style, start, end } = site.node.anchored ?? site.node;
    const location = site.tree.locate(start);
    if (style === 'literal')
        return (0,body/* parseBody */.O)(text, location, { trusted });
    // YAML would join these lines, and a comment on one would swallow the next.
    if (site.tree.text.slice(start, end).trim().includes('\n'))
        site.refuse('write a body of several lines under "body: |"');
    return (0,body/* parseBody */.O)(text, location, { trusted, oneLine: true });
}

// EXTERNAL MODULE: ./src/probe/probe-rows.ts
var probe_rows = __webpack_require__(988);
// EXTERNAL MODULE: ./src/probe/schema.ts + 1 modules
var schema = __webpack_require__(5218);
// EXTERNAL MODULE: ./src/probe/buffer-formats.ts
var buffer_formats = __webpack_require__(7099);
// EXTERNAL MODULE: ./src/probe/modes.ts
var probe_modes = __webpack_require__(9638);
;// CONCATENATED MODULE: ./src/probe/settings.ts





const SELECTORS = { 0: 0, 1: 1, x: 4, y: 5, z: 6, w: 7 };
/** A swept mode overrides the probe's own. */
function modesAt(point, probe, modeSets) {
    const own = probe.get('modes');
    const isSwept = 'modes' in point;
    const site = isSwept ? probe.site.at('sweep', 'modes') : probe.site.at('modes');
    if (isSwept && own)
        site.refuse('give only one of the probe\'s "modes" and a sweep over "modes"');
    const chosen = isSwept ? String(point.modes) : own;
    const base = typeof chosen === 'string' ? namedSet(chosen, modeSets(), site) : chosen;
    const modes = Object.fromEntries(probe_modes/* MODE_NAMES */.Jc.map((name) => [name, point[name] ?? base?.[name]]));
    const missing = probe_modes/* MODE_NAMES */.Jc.filter((name) => modes[name] === undefined);
    if (missing.length === 0)
        return modes;
    if (!chosen)
        site.refuse(`"modes" is missing: state or sweep each of ${missing.join(', ')}`);
    const subject = typeof chosen === 'string' ? `the mode set "${chosen}"` : '"modes"';
    return site.refuse(`${subject} lacks ${missing.join(', ')}: all seven modes must be stated or swept`);
}
function namedSet(name, sets, site) {
    if (Object.hasOwn(sets, name))
        return sets[name];
    const hint = (0,mistakes/* suggest */.ZA)(name, Object.keys(sets)) || ': name it under "modes" at the top of the manifest';
    return site.refuse(`there is no mode set ${(0,mistakes/* quote */.hD)(name)}${hint}`);
}
/** A swept field overrides every buffer's own, and one that names a buffer overrides that. */
function descriptorsAt(point, probe, extraBytes) {
    const descriptors = Object.entries(probe.get('buffers') ?? {}).map(([register, own]) => {
        const swept = schema/* BUFFER_FIELDS */.p6.map((field) => [field, point[`${register}.${field}`] ?? point[field]]);
        const fields = {
            ...own,
            ...Object.fromEntries(swept.filter(([, value]) => value !== undefined)),
        };
        return toDescriptor(register, fields, extraBytes, probe.site.at('buffers', register));
    });
    return descriptors.sort((a, b) => a.register - b.register);
}
function toDescriptor(register, fields, extraBytes, site) {
    const { offset = 0, stride, records, format, oob_select: oobSelect, dst_sel: selectors = 'xyzw' } = fields;
    if (stride === undefined || records === undefined || format === undefined || oobSelect === undefined) {
        const missing = ['stride', 'records', 'format', 'oob_select'].filter((key) => fields[key] === undefined);
        return site.refuse(`the buffer ${register} lacks ${missing.join(', ')}: state or sweep each`);
    }
    if (offset >= extraBytes) {
        site.refuse(`the buffer ${register} starts at byte ${offset} of the extra bytes, but the probe has ${(0,counts/* counted */.h)(extraBytes, 'extra byte')}`);
    }
    return {
        register: Number(register.slice(1)),
        offset,
        stride,
        records,
        format: typeof format === 'number' ? format : buffer_formats/* BUFFER_FORMATS */.a.indexOf(format),
        oobSelect,
        dstSel: [...selectors].reduce((bits, selector, index) => bits | (SELECTORS[selector] << (3 * index)), 0),
    };
}

// EXTERNAL MODULE: ./src/probe/sweep.ts
var sweep = __webpack_require__(4318);
;// CONCATENATED MODULE: ./src/probe/probe.ts











/** Each part is tried whatever became of the others, so that all of the probe's mistakes are recorded. */
async function loadProbe(section, axes, { files, modeSets, trustBody }) {
    const { site } = section;
    const body = await site.attemptAsync(() => loadBody(section, files, trustBody));
    const inputs = site.at('inputs').attempt(() => inputColumns(section));
    const outputs = site.at('outputs').attempt(() => outputColumns(section));
    const rows = await site.attemptAsync(() => (0,probe_rows/* planRows */.Lq)(section, (0,probe_site/* needed */.O)(inputs), files));
    const extra = await site.attemptAsync(() => planExtra(section, files));
    const points = (0,sweep/* pointsOf */.XE)((0,probe_site/* needed */.O)(axes));
    const modes = site.attempt(() => points.map((point) => modesAt(point, section, modeSets)));
    const descriptors = site.attempt(() => points.map((point) => descriptorsAt(point, section, (0,probe_site/* needed */.O)(extra).length)));
    const expectations = await loadExpectations(section, files, (0,probe_site/* needed */.O)(outputs), (0,probe_site/* needed */.O)(axes), (0,probe_site/* needed */.O)(rows));
    const parts = {
        body: (0,probe_site/* needed */.O)(body),
        rows: (0,probe_site/* needed */.O)(rows),
        extra: (0,probe_site/* needed */.O)(extra),
        inputs: (0,probe_site/* needed */.O)(inputs),
        outputs: (0,probe_site/* needed */.O)(outputs),
        expectations,
    };
    const cases = points.map((point, index) => ({
        ...caseAt(point, section, parts),
        modes: (0,probe_site/* needed */.O)(modes)[index],
        descriptors: (0,probe_site/* needed */.O)(descriptors)[index],
    }));
    return { ...parts, node: site.node, cases };
}
function inputColumns(section) {
    const types = section.get('inputs');
    return types ? (0,probe_rows/* toColumns */.tp)(types) : probe_values/* UNTYPED_INPUTS */.qf;
}
function outputColumns(section) {
    const outputs = section.get('outputs');
    if (typeof outputs !== 'number')
        return (0,probe_rows/* toColumns */.tp)(outputs, columns/* MAX_OUTPUT_WORDS */.Jg);
    return Array.from({ length: outputs }, (_, word) => ({ name: `v${(0,columns/* outputRegister */.FC)(word)}`, type: 'b32' }));
}
async function loadExpectations(section, files, columns, axes, rows) {
    const fields = section.get('expect');
    return fields
        ? (0,expectations/* parseExpectations */.LC)(fields, { columns, axes, rowCount: rows.count, files }, section.site.at('expect'))
        : [];
}
function caseAt(point, section, parts) {
    const name = (0,sweep/* caseName */.cY)(section.get('id'), point);
    if (name.length > limits/* LIMITS */.b.caseNameLength) {
        section.site.at('sweep').refuse(`this sweep makes case names of more than ${limits/* LIMITS */.b.caseNameLength} characters`);
    }
    const targets = section.get('targets');
    return {
        name,
        probe: section.get('id'),
        description: section.get('description')?.trim(),
        location: section.site.location,
        sweep: point,
        body: parts.body,
        waveSize: (point.wave ?? section.get('wave') ?? schema/* DEFAULTS */.zY.wave),
        ldsBytes: (point.lds ?? section.get('lds') ?? schema/* DEFAULTS */.zY.lds),
        memory: (point.memory ?? section.get('memory') ?? schema/* DEFAULTS */.zY.memory),
        rowCount: parts.rows.count,
        inputColumns: parts.inputs === probe_values/* UNTYPED_INPUTS */.qf ? undefined : parts.inputs,
        outputColumns: typeof section.get('outputs') === 'number' ? undefined : parts.outputs,
        outputWords: (0,columns/* wordsOf */.Z9)(parts.outputs),
        targets: targets ? [targets].flat() : undefined,
        timeoutSeconds: section.get('timeout') ?? schema/* DEFAULTS */.zY.timeout,
        repeat: section.get('repeat') ?? schema/* DEFAULTS */.zY.repeat,
        checkExpectations: (0,expectations/* expectationCheck */.xn)(parts.expectations, point),
    };
}

;// CONCATENATED MODULE: ./src/probe/totals.ts


/** The smallest workgroup that rows are split into. Each gets a fresh copy of the extra bytes. */
const WORKGROUP_ROWS = 512;
const runsOf = ({ cases }) => cases.length * cases[0].repeat;
const TOTALS = [
    {
        limit: limits/* LIMITS */.b.totalRows,
        what: `${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.totalRows)} rows, over all cases and repeats`,
        of: (probe) => runsOf(probe) * probe.rows.count,
    },
    {
        limit: limits/* LIMITS */.b.totalBodyBytes,
        what: `${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.totalBodyBytes)} of bodies`,
        of: ({ body }) => Buffer.byteLength(body.text),
    },
    {
        limit: limits/* LIMITS */.b.totalExtraBytes,
        what: `${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.totalExtraBytes)} of extra bytes`,
        of: ({ extra }) => extra.length,
    },
    {
        limit: limits/* LIMITS */.b.copiedExtraBytes,
        what: `${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.copiedExtraBytes)} of extra bytes to copy, once for each ${WORKGROUP_ROWS} rows of each case and repeat`,
        of: (probe) => runsOf(probe) * Math.ceil(probe.rows.count / WORKGROUP_ROWS) * probe.extra.length,
    },
];
/** Adds up a manifest's work. */
class Totals {
    sums = TOTALS.map(() => 0);
    /** Says which limit is passed with this probe, if any. */
    add(probe) {
        const passed = TOTALS.find((total, index) => (this.sums[index] += total.of(probe)) > total.limit);
        return passed && `with this probe, the manifest is over the limit of ${passed.what}`;
    }
}

// EXTERNAL MODULE: ./src/probe/yaml-tree.ts
var yaml_tree = __webpack_require__(1012);
;// CONCATENATED MODULE: ./src/probe/manifest.ts













const topLevelSchema = (0,schema/* manifestSchema */.rc)(schemas/* unknown */.L5J());
/** Reads and checks a manifest and the files that it names. Its error lists every mistake that was found. */
async function loadManifest(source, manifestPath, options) {
    return casesOf((await loadProbes(source, manifestPath, options)).probes);
}
async function loadProbes(source, manifestPath, { trustBody = false } = {}) {
    const file = source.display(manifestPath);
    const problems = new mistakes/* Problems */.Zw();
    const tree = new yaml_tree/* YamlTree */.c((0,probe_text/* decodeText */.g7)(await source.read(manifestPath, limits/* LIMITS */.b.manifestBytes), file), file, problems);
    const root = new probe_site/* Site */._(tree, tree.root, problems);
    refuseNewerFormat(root.at('version'));
    const top = new probe_section/* Section */.wn(root, topLevelSchema, 'the manifest');
    if (!tree.root.entries)
        problems.throwIfAny();
    const files = new ManifestFiles(source, manifestPath);
    const probes = await loadEach(root.at('probes'), { files, trustBody, modeSets: () => top.get('modes') ?? {} });
    files.close();
    problems.throwIfAny();
    return { probes, tree };
}
/** Only the last rows that were asked for are kept: a sweep's cases share them, and other probes' are let go. */
function casesOf(probes) {
    let kept;
    return probes.flatMap(({ cases, rows: plan, extra: extraPlan }) => {
        const extra = extraPlan.make();
        const rows = () => {
            if (kept?.plan !== plan)
                kept = { plan, table: plan.make() };
            return kept.table;
        };
        return cases.map((testCase) => ({ ...testCase, extra, rows }));
    });
}
function refuseNewerFormat(site) {
    const { value } = site.node;
    if (typeof value === 'string' && /^\d{1,9}$/.test(value) && Number(value) > schema/* MANIFEST_VERSION */.hh) {
        site.refuse(`this manifest is of version ${value}, and this hw-oracle reads version ${schema/* MANIFEST_VERSION */.hh}: update it`);
    }
}
async function loadEach(list, context) {
    const probes = [];
    const totals = new Totals();
    for (const { section, axes } of outlineProbes(list, context)) {
        const probe = await section.site.attemptAsync(() => loadProbe(section, axes, context));
        if (!probe)
            continue;
        probes.push(probe);
        const excess = totals.add(probe);
        if (excess) {
            section.site.complain(excess);
            break;
        }
    }
    return probes;
}
/** Checks the probes' keys, and counts their cases before any is made or any file is read. */
function outlineProbes(list, { modeSets }) {
    const ids = new Map();
    let cases = 0;
    return (list.node.items ?? []).map((_, index) => {
        const site = list.at(index);
        const section = new probe_section/* Section */.wn(site, schema/* probeSchema */.ul, 'a probe');
        site.attempt(() => claimId(section.get('id'), site.at('id'), ids));
        const axes = site.attempt(() => (0,sweep/* parseSweep */.uS)(section, modeSets));
        cases += (0,sweep/* countPoints */.VJ)(axes ?? []);
        if (cases > limits/* LIMITS */.b.cases)
            site.refuse(`with this probe, the manifest is over the limit of ${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.cases)} cases`);
        return { section, axes };
    });
}
/** An id names files, on systems that ignore case too. */
function claimId(id, site, claimed) {
    if (/^(?:run|check)$/i.test(id))
        site.refuse(`the id "${id}" is reserved, for ${id.toLowerCase()}.json`);
    if (/^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(id))
        site.refuse(`the id "${id}" is reserved on Windows`);
    const earlier = claimed.get(id.toLowerCase());
    if (earlier) {
        const remark = earlier.node.value === id ? '' : ': ids name files, so they must differ by more than case';
        site.refuse(`the id "${id}" is already used on line ${earlier.location.line}${remark}`);
    }
    claimed.set(id.toLowerCase(), site);
}


/***/ }),

/***/ 988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DP: () => (/* binding */ inlineCells),
/* harmony export */   Lq: () => (/* binding */ planRows),
/* harmony export */   tp: () => (/* binding */ toColumns)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2913);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _generate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5935);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2776);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8045);
/* harmony import */ var _row_cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9878);
/* harmony import */ var _rows_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(420);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7881);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3526);









function toColumns(types, mostWords = _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_INPUT_WORDS */ .yA) {
    const columns = Object.entries(types).map(([name, type]) => ({ name, type }));
    const words = (0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(columns);
    if (words === 0 || words > mostWords)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_3__/* .Mistake */ .Fp(`these columns take ${words} words, but must take 1 to ${mostWords}`);
    return columns;
}
async function planRows(probe, columns, files) {
    const key = (0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .soleKey */ .ze)(['rows', 'rows_file', 'generate'], (name) => probe.get(name), probe.site);
    const site = probe.site.at(key);
    return site.attemptAsync(async () => {
        const [generate, path] = [probe.get('generate'), probe.get('rows_file')];
        if (generate)
            return checkCount((0,_generate_js__WEBPACK_IMPORTED_MODULE_1__/* .planGeneratedRows */ .e)(generate, columns, site));
        if (!path)
            return fixedRows(inlineTable(probe.get('rows') ?? [], columns, site));
        const { bytes, file } = await files.read(path, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.rowsFileBytes);
        return checkCount(fixedRows(files.once(['rows', file, columns], () => (0,_rows_file_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRowsFile */ .n)(bytes, file, columns))));
    });
}
function fixedRows(table) {
    return { count: table.count, make: () => table };
}
function checkCount(plan) {
    if (plan.count === 0)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_3__/* .Mistake */ .Fp('this file has no rows');
    if (plan.count <= _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.rowsPerCase)
        return plan;
    throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_3__/* .Mistake */ .Fp(`this makes ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_8__/* .formatCount */ .B)(plan.count)} rows, over the limit of ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_8__/* .formatCount */ .B)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.rowsPerCase)} a case`);
}
function inlineTable(rows, columns, site) {
    const width = (0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .inputWidth */ ["do"])(columns);
    const words = new Uint32Array(rows.length * width);
    site.each(rows, (row, _, index) => inlineCells(row, columns).reduce((at, cell, column) => (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .storeValue */ .hz)(words, at, cell, columns[column].type), index * width));
    return { count: rows.length, width, words };
}
/** A row of the manifest is a list, or else text as a rows file has it. */
function inlineCells(row, columns) {
    const cells = typeof row === 'string' ? (0,_row_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .splitCells */ .UL)(row) : row;
    if (!Array.isArray(cells))
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_3__/* .Mistake */ .Fp('a row must be a list of values, such as [1, 2, 3, 4]');
    (0,_row_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .checkCellCount */ .yP)(cells, columns);
    return cells.map((cell, index) => (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .cellText */ .Ie)(cell, columns[index].type));
}


/***/ }),

/***/ 4508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   WY: () => (/* binding */ described),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   h9: () => (/* binding */ oneOrMore),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   sH: () => (/* binding */ numeric)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3759);
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2913);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8045);



const NUMBER = /^(?:\d+(?:\.\d+)?|0x[\da-f]+)$/i;
/** Adds what editors show and check, for the JSON Schema. */
function described(schema, description, more = {}) {
    return schema.check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .meta */ .mIj({ description, ...more }));
}
function optional(schema, description, more) {
    return described(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(schema), description, more);
}
/** YAML's scalars arrive as text. */
function numeric(schema) {
    const toNumber = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (typeof value === 'string' && NUMBER.test(value) ? Number(value) : value));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(toNumber, schema);
}
function integer(lowest, highest) {
    const error = highest === lowest + 1 ? `${lowest} or ${highest}` : `a whole number from ${lowest} to ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B)(highest)}`;
    return numeric(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr({ error }).check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._gte */ .qm(lowest, { error }), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._lte */ .Zm(highest, { error })));
}
function choice(names) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(names, { error: names.length === 2 ? names.join(' or ') : `one of ${names.join(', ')}` });
}
function text(error, pattern = /\S/) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP({ error }).check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._regex */ .Fk(pattern, { error }));
}
function list(item, error) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item, { error }).check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._minLength */ .m9(1, { error }));
}
function oneOrMore(item, error) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([item, list(item, error)], { error });
}
function either(options, error) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ(options, { error });
}
/** A mapping with names of the user's choice. */
function named(name, value, error) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(name, value, { error });
}
/** A mapping with fixed keys. Its message for unknown keys has a line for each. */
function mapping(shape, error) {
    const unknown = (key) => `unknown key ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(key)}${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(key, Object.keys(shape))}`;
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape, {
        error: (issue) => (issue.code === 'unrecognized_keys' ? issue.keys.map(unknown).join('\n') : error),
    });
}
function mapValues(record, convert) {
    const entries = Object.entries(record);
    return Object.fromEntries(entries.map(([key, value]) => [key, convert(value, key)]));
}


/***/ }),

/***/ 5218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VX: () => (/* binding */ AXIS_VALUES),
  p6: () => (/* binding */ BUFFER_FIELDS),
  zY: () => (/* binding */ DEFAULTS),
  hh: () => (/* binding */ MANIFEST_VERSION),
  rc: () => (/* binding */ manifestSchema),
  ul: () => (/* binding */ probeSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./src/probe/buffer-formats.ts
var buffer_formats = __webpack_require__(7099);
// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/probe/modes.ts
var modes = __webpack_require__(9638);
// EXTERNAL MODULE: ./src/probe/schema-parts.ts
var schema_parts = __webpack_require__(4508);
;// CONCATENATED MODULE: ./src/probe/schema-values.ts



// The kinds of value that several of the manifest's keys take.
const schema_values_name = (0,schema_parts/* text */.Qq)(`letters, digits, "-" and "_", at most ${limits/* LIMITS */.b.idLength}, starting with a letter or a digit`, new RegExp(`^[A-Za-z0-9][A-Za-z0-9_-]{0,${limits/* LIMITS */.b.idLength - 1}}$`));
const columnName = (0,schema_parts/* text */.Qq)('a letter and then up to 31 letters, digits or "_"', /^[A-Za-z][A-Za-z0-9_]{0,31}$/);
const path = (0,schema_parts/* text */.Qq)('a path relative to the manifest');
const targets = (0,schema_parts/* oneOrMore */.h9)((0,schema_parts/* text */.Qq)('a target such as gfx1030, or a prefix such as gfx11*', /^gfx(?:(?:9|1[0-9])[0-9][0-9a-f]|(?:[19][0-9a-f]{0,3})?\*)$/), 'a target such as gfx1030 or gfx11*, or a list of them');
// Values are checked by their column's type, later. YAML's numbers appear here only for editors.
const value = (0,schema_parts/* either */.gP)([schemas/* string */.YjP(), schemas/* number */.aig()], 'a value');
const rows = (0,schema_parts/* list */.p_)(schemas/* unknown */.L5J(), 'a list of one or more rows');
const range = (0,schema_parts/* mapping */.pq)({
    from: (0,schema_parts/* described */.WY)(value, 'The first value.'),
    to: (0,schema_parts/* described */.WY)(value, 'The last value, where the steps reach it.'),
    step: (0,schema_parts/* optional */.lq)(value, 'The distance between values. 1 by default for integers and raw bits.'),
}, 'a range');
const valueSet = (0,schema_parts/* oneOrMore */.h9)((0,schema_parts/* either */.gP)([value, range, schemas/* array */.YOg(value)], 'a value or a range'), 'special, all, a value, a range, or a list of those');

;// CONCATENATED MODULE: ./src/probe/schema.ts







const MANIFEST_VERSION = 1;
const DEFAULTS = { wave: 32, lds: 4096, memory: 'fine', timeout: 10, repeat: 1 };
const DENORMALS = '0 flushes inputs and results; 1 keeps inputs; 2 keeps results; 3 keeps both.';
const ROUNDING = '0 to nearest even; 1 up; 2 down; 3 toward zero.';
const MODE_HELP = {
    ieee: '1 quiets and propagates signalling NaNs as IEEE 754 does.',
    denorm32: `f32 denormals: ${DENORMALS}`,
    denorm16: `f16 and f64 denormals: ${DENORMALS}`,
    dx10_clamp: '1 makes the clamp modifier turn NaN into zero.',
    round32: `f32 rounding: ${ROUNDING}`,
    round16: `f16 and f64 rounding: ${ROUNDING}`,
    fp16_overflow: '1 makes an f16 overflow give the largest finite value instead of infinity.',
};
const modeValues = (0,schema_parts/* mapValues */.LG)(modes/* MODE_MAXIMUM */.vu, (maximum) => (0,schema_parts/* integer */.nd)(0, maximum));
const schema_modes = (0,schema_parts/* mapping */.pq)((0,schema_parts/* mapValues */.LG)(modeValues, (mode, key) => (0,schema_parts/* optional */.lq)(mode, MODE_HELP[key])), 'a mapping of float modes');
const wave = (0,schema_parts/* numeric */.sH)(schemas/* literal */.euz([32, 64], { error: '32 or 64' }));
const lds = (0,schema_parts/* integer */.nd)(0, limits/* LIMITS */.b.ldsBytes);
const memory = (0,schema_parts/* choice */.Yq)(['fine', 'coarse']);
const schema_columns = (0,schema_parts/* named */.KT)(columnName, (0,schema_parts/* choice */.Yq)(Object.keys(columns/* TYPE_WORDS */.FV)), 'a mapping of names to types, such as { a: f32 }');
const generator = (0,schema_parts/* mapping */.pq)({
    product: (0,schema_parts/* optional */.lq)((0,schema_parts/* either */.gP)([(0,schema_parts/* choice */.Yq)(['special', 'all']), (0,schema_parts/* named */.KT)(columnName, valueSet, 'a mapping')], 'special, all, or values for each column'), "Every combination of the columns' values. The first column changes slowest."),
    random: (0,schema_parts/* optional */.lq)((0,schema_parts/* integer */.nd)(1, limits/* LIMITS */.b.rowsPerCase), 'This many rows of seeded random bits.'),
    seed: (0,schema_parts/* optional */.lq)((0,schema_parts/* integer */.nd)(0, 2 ** 32 - 1), 'The seed for random rows.', { default: 0 }),
    pick: (0,schema_parts/* optional */.lq)((0,schema_parts/* named */.KT)(columnName, valueSet, 'a mapping of columns to values'), 'Values that random rows draw from, by column.'),
}, 'a mapping with product or random');
const extraPart = (0,schema_parts/* mapping */.pq)({
    file: (0,schema_parts/* optional */.lq)(path, "A file's bytes."),
    zeros: (0,schema_parts/* optional */.lq)((0,schema_parts/* integer */.nd)(1, limits/* LIMITS */.b.extraBytes), 'This many zero bytes.'),
    ...(0,schema_parts/* mapValues */.LG)(columns/* TYPE_WORDS */.FV, (_, type) => (0,schema_parts/* optional */.lq)(valueSet, `An array of ${type} values, little-endian.`)),
}, 'a mapping such as { u32: [1, 2] } or { file: table.bin }');
const bufferValues = {
    offset: (0,schema_parts/* integer */.nd)(0, limits/* LIMITS */.b.extraBytes),
    stride: (0,schema_parts/* integer */.nd)(0, 2 ** 14 - 1),
    records: (0,schema_parts/* integer */.nd)(0, 2 ** 32 - 1),
    format: (0,schema_parts/* either */.gP)([(0,schema_parts/* integer */.nd)(0, 127), (0,schema_parts/* choice */.Yq)(buffer_formats/* BUFFER_FORMATS */.a)], 'a number from 0 to 127, or a name such as 32_FLOAT'),
    oob_select: (0,schema_parts/* integer */.nd)(0, 3),
    dst_sel: (0,schema_parts/* text */.Qq)('four of x, y, z, w, 0 and 1, such as xyzw', /^[xyzw01]{4}$/),
};
const buffer = (0,schema_parts/* mapping */.pq)({
    offset: (0,schema_parts/* optional */.lq)(bufferValues.offset, "The buffer's base, in bytes from the start of the extra bytes.", {
        default: 0,
    }),
    stride: (0,schema_parts/* optional */.lq)(bufferValues.stride, 'Bytes from one record to the next.'),
    records: (0,schema_parts/* optional */.lq)(bufferValues.records, "The descriptor's NUM_RECORDS."),
    format: (0,schema_parts/* optional */.lq)(bufferValues.format, "The target's number for the format, or a name."),
    oob_select: (0,schema_parts/* optional */.lq)(bufferValues.oob_select, 'Which range check applies.'),
    dst_sel: (0,schema_parts/* optional */.lq)(bufferValues.dst_sel, 'What each of the four components reads.', { default: 'xyzw' }),
}, 'a mapping of descriptor fields');
const BUFFER_FIELDS = Object.keys(bufferValues);
/** What a sweep can vary, in the order that case names list it. */
const AXIS_VALUES = { modes: schema_values_name, ...modeValues, wave, lds, memory, ...bufferValues };
const axisValues = (0,schema_parts/* either */.gP)([schemas/* literal */.euz('all'), (0,schema_parts/* list */.p_)(value, 'a list of one or more values')], 'all, or a list of values');
const axisName = (0,schema_parts/* text */.Qq)('the name of a sweep axis');
const perColumn = (item, error) => (0,schema_parts/* either */.gP)([item, (0,schema_parts/* named */.KT)(columnName, item, error)], `${error}, or one for each column by name`);
const expectation = (0,schema_parts/* mapping */.pq)({
    targets: (0,schema_parts/* optional */.lq)(targets, 'The targets that this applies to. By default, all.'),
    when: (0,schema_parts/* optional */.lq)((0,schema_parts/* named */.KT)(axisName, (0,schema_parts/* oneOrMore */.h9)(value, 'a value or a list of values'), 'a mapping of sweep axes to values'), 'The cases of the sweep that this applies to. By default, all.'),
    mask: (0,schema_parts/* optional */.lq)(perColumn(value, 'raw bits'), 'The bits to check.'),
    ulps: (0,schema_parts/* optional */.lq)(perColumn((0,schema_parts/* integer */.nd)(0, 2 ** 32 - 1), 'a whole number'), 'How many units in the last place a float may be off.'),
    measured_on: (0,schema_parts/* optional */.lq)((0,schema_parts/* list */.p_)((0,schema_parts/* text */.Qq)('a target'), 'a list of targets'), 'The GPUs that gave these words. "run --update" keeps it.'),
    rows: (0,schema_parts/* optional */.lq)(rows, 'The outputs of each row. "any" leaves one unchecked.'),
    rows_file: (0,schema_parts/* optional */.lq)(path, 'The same in a file, a row a line.'),
}, 'a mapping with rows or rows_file');
const seconds = `a number of seconds above 0, at most ${limits/* LIMITS */.b.timeoutSeconds}`;
const probeSchema = (0,schema_parts/* mapping */.pq)({
    id: (0,schema_parts/* described */.WY)(schema_values_name, 'Names the probe and its reports.'),
    description: (0,schema_parts/* optional */.lq)(schemas/* string */.YjP({ error: 'text' }), 'The question that the probe asks.'),
    body: (0,schema_parts/* optional */.lq)((0,schema_parts/* text */.Qq)('assembly, on one line or under "body: |"'), 'The assembly under test. It reads v4 to v7 and writes v10 to v25.'),
    body_file: (0,schema_parts/* optional */.lq)(path, 'The body, in a file.'),
    modes: (0,schema_parts/* optional */.lq)((0,schema_parts/* either */.gP)([schema_values_name, schema_modes], 'the name of a mode set, or a mapping of float modes'), 'The float modes: a named set, or a mapping.'),
    wave: (0,schema_parts/* optional */.lq)(wave, 'The wave size.', { default: DEFAULTS.wave }),
    lds: (0,schema_parts/* optional */.lq)(lds, 'Bytes of LDS.', { default: DEFAULTS.lds }),
    memory: (0,schema_parts/* optional */.lq)(memory, 'The kind of memory. Global float atomics need coarse.', { default: DEFAULTS.memory }),
    inputs: (0,schema_parts/* optional */.lq)(schema_columns, 'Named, typed input columns. By default, four untyped words.'),
    outputs: (0,schema_parts/* described */.WY)((0,schema_parts/* either */.gP)([(0,schema_parts/* integer */.nd)(1, columns/* MAX_OUTPUT_WORDS */.Jg), schema_columns], `a count from 1 to ${columns/* MAX_OUTPUT_WORDS */.Jg}, or a mapping of names to types`), 'How many words from v10 on are reported, or named, typed columns.'),
    rows: (0,schema_parts/* optional */.lq)(rows, 'The inputs, a row for each lane.'),
    rows_file: (0,schema_parts/* optional */.lq)(path, 'The rows in a file, a row a line.'),
    generate: (0,schema_parts/* optional */.lq)((0,schema_parts/* oneOrMore */.h9)((0,schema_parts/* either */.gP)([(0,schema_parts/* choice */.Yq)(['special', 'all']), generator], 'special, all, or a mapping with product or random'), 'special, all, a mapping with product or random, or a list of those'), 'Generated rows.'),
    extra: (0,schema_parts/* optional */.lq)((0,schema_parts/* oneOrMore */.h9)(extraPart, 'a list of arrays and files'), 'Extra bytes after the rows: arrays and files, end to end.'),
    extra_file: (0,schema_parts/* optional */.lq)(path, 'The extra bytes, in one file.'),
    buffers: (0,schema_parts/* optional */.lq)((0,schema_parts/* named */.KT)((0,schema_parts/* text */.Qq)('the first of four scalar registers: s8, s12 and so on to s44', /^s(?:8|12|16|20|24|28|32|36|40|44)$/), buffer, 'a mapping of registers to descriptors'), 'Buffer descriptors over the extra bytes, by their first scalar register.'),
    sweep: (0,schema_parts/* optional */.lq)((0,schema_parts/* named */.KT)(axisName, axisValues, 'a mapping of axes to values'), 'Makes a case for each combination of these values.'),
    targets: (0,schema_parts/* optional */.lq)(targets, 'Other targets skip the probe.'),
    expect: (0,schema_parts/* optional */.lq)((0,schema_parts/* either */.gP)([
        expectation,
        (0,schema_parts/* list */.p_)((0,schema_parts/* either */.gP)([value, schemas/* array */.YOg(schemas/* unknown */.L5J()), expectation], 'a row or a mapping'), 'a list of one or more rows'),
    ], 'a list of rows, or one or more mappings with rows or rows_file'), 'Pinned results: a list of rows, or expectations of which the last that applies is checked.'),
    timeout: (0,schema_parts/* optional */.lq)((0,schema_parts/* numeric */.sH)(schemas/* number */.aig({ error: seconds })
        .check(api/* _gt */.Tx(0, { error: seconds }), api/* _lte */.Zm(limits/* LIMITS */.b.timeoutSeconds, { error: seconds }))), 'Seconds before a dispatch counts as hung.', { default: DEFAULTS.timeout }),
    repeat: (0,schema_parts/* optional */.lq)((0,schema_parts/* integer */.nd)(1, limits/* LIMITS */.b.repeat), 'Runs each case this many times and marks the words that vary.', {
        default: DEFAULTS.repeat,
    }),
}, 'a mapping with id, body, modes, outputs and rows');
/** The top level, with a given schema for its probes: loading checks each by itself. */
function manifestSchema(probe) {
    return (0,schema_parts/* mapping */.pq)({
        version: (0,schema_parts/* described */.WY)((0,schema_parts/* numeric */.sH)(schemas/* literal */.euz(MANIFEST_VERSION, { error: `${MANIFEST_VERSION}` })), "The version of the manifest's format."),
        modes: (0,schema_parts/* optional */.lq)((0,schema_parts/* named */.KT)(schema_values_name, schema_modes, 'a mapping of names to sets of modes, such as game: { ieee: 0, ... }'), 'Named sets of float modes.'),
        probes: (0,schema_parts/* described */.WY)(schemas/* array */.YOg(probe, { error: 'a list of probes' }), 'The probes.'),
    }, 'a mapping with version and probes');
}


/***/ }),

/***/ 7881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ parseAt),
/* harmony export */   wn: () => (/* binding */ Section),
/* harmony export */   ze: () => (/* binding */ soleKey)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4196);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8045);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7323);



/** A mapping of the manifest, checked against its schema. Its sound keys stay usable, so that their mistakes show too. */
class Section {
    site;
    fields = {};
    broken = new Set();
    constructor(site, schema, subject) {
        this.site = site;
        const result = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xL(schema, site.node.value);
        if (result.success) {
            this.fields = result.data;
            return;
        }
        const mistyped = mistypedKeys(site, Object.keys(schema.shape));
        for (const issue of result.error.issues)
            if (!mistyped.includes(String(issue.path[0])))
                report(issue, site, subject);
        for (const [key, field] of Object.entries(schema.shape)) {
            const { success, data } = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xL(field, site.node.entries?.get(key)?.value);
            if (success && site.node.entries && !mistyped.includes(key))
                Object.assign(this.fields, { [key]: data });
            else
                this.broken.add(key);
        }
    }
    /** Ends the step in hand where the key's value is wrong, or the key seems mistyped. */
    get(key) {
        (0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .needed */ .O)(this.broken.has(key) ? undefined : key);
        return this.fields[key];
    }
}
/** The absent keys that some unknown key was probably meant to be. */
function mistypedKeys({ node: { entries } }, keys) {
    const unknown = [...(entries?.keys() ?? [])].filter((key) => !keys.includes(key));
    return unknown.flatMap((key) => (0,_mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(key, keys) ?? []).filter((key) => !entries?.has(key));
}
/** The one key of several alternatives that is given. */
function soleKey(keys, valueOf, site) {
    const given = keys.filter((key) => valueOf(key) !== undefined);
    if (given.length > 1)
        site.at(given[1]).refuse(`give only one of "${given[0]}" and "${given[1]}"`);
    const choices = keys.map((key) => `"${key}"`);
    return given[0] ?? site.refuse(`${choices.slice(0, -1).join(', ')} or ${choices.at(-1)} is missing`);
}
/** The value at a site, by a schema. Ends the step in hand where it is wrong. */
function parseAt(site, schema, subject) {
    const result = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xL(schema, site.node.value);
    for (const issue of result.error?.issues ?? [])
        report(issue, site, subject);
    return (0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .needed */ .O)(result.data);
}
function report(issue, parent, parentSubject) {
    const { path, message } = issue;
    const site = parent.at(...path);
    const key = path.findLast((step) => typeof step === 'string');
    const owner = key === undefined ? parentSubject : (0,_mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(key);
    const subject = typeof path.at(-1) === 'number' && !owner.startsWith('each ') ? `each entry of ${owner}` : owner;
    const branch = issue.code === 'invalid_union' ? issue.errors.find((issues) => !issues.some(isWrongKind)) : undefined;
    if (path.length > 0 && site.node === parent.at(...path.slice(0, -1)).node)
        site.complain(`${subject} is missing`);
    else if (branch)
        for (const inner of branch)
            report(inner, site, subject);
    else if (issue.code === 'invalid_key')
        site.complain(`the name ${subject} must be ${issue.issues[0].message}`);
    else if (issue.code !== 'unrecognized_keys')
        site.complain(`${subject} must be ${message}, ${contrast(site)}`);
    else
        message.split('\n').forEach((line, index) => site.at(issue.keys[index]).complain(line));
}
/** Whether the value is of another kind than this branch of a union, which the user then did not mean. */
function isWrongKind(issue) {
    if (issue.path.length > 0)
        return false;
    if (issue.code === 'invalid_union')
        return issue.errors.every((issues) => issues.some(isWrongKind));
    return issue.code === 'invalid_type' || issue.code === 'invalid_value';
}
function contrast({ node }) {
    if (typeof node.value === 'string')
        return `not ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(node.value)}`;
    if (node.value === null || node.items?.length === 0)
        return 'but it is empty';
    return node.items ? 'not a list' : 'not a mapping';
}


/***/ }),

/***/ 7323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ needed),
/* harmony export */   _: () => (/* binding */ Site)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

/** A place in the manifest, which is told what is wrong there. */
class Site {
    tree;
    node;
    problems;
    constructor(tree, node, problems) {
        this.tree = tree;
        this.node = node;
        this.problems = problems;
    }
    get location() {
        return this.tree.locate((this.node.key ?? this.node).start);
    }
    /** The place at a path from here, or the last one on the way that exists. */
    at(...path) {
        let { node } = this;
        for (const step of path) {
            const child = typeof step === 'number' ? node.items?.[step] : node.entries?.get(String(step));
            if (!child)
                break;
            node = child;
        }
        return new Site(this.tree, node, this.problems);
    }
    complain(message) {
        this.problems.add(this.location, message);
    }
    /** Ends the step in hand. */
    refuse(message) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ ...this.location, message });
    }
    /** The step's result, or undefined once its mistake is recorded here. */
    attempt(step) {
        try {
            return step();
        }
        catch (error) {
            this.problems.record(error, () => this.location);
            return undefined;
        }
    }
    async attemptAsync(step) {
        try {
            return await step();
        }
        catch (error) {
            this.problems.record(error, () => this.location);
            return undefined;
        }
    }
    /** Converts each item of the list here. Every item's mistake is recorded before the step in hand ends. */
    each(items, convert) {
        return items
            .map((item, index) => {
            const site = this.at(index);
            return site.attempt(() => convert(item, site, index));
        })
            .map(needed);
    }
}
/** Ends the step in hand, with no further message, where what it needs has already been reported as wrong. */
function needed(value) {
    if (value === undefined)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF([]);
    return value;
}


/***/ }),

/***/ 4205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ lastAtMost)
/* harmony export */ });
/** The index of the last number that is at most `value`, in an ascending list that starts with such a number. */
function lastAtMost(ascending, value) {
    let low = 0;
    let high = ascending.length;
    while (high - low > 1) {
        const middle = (low + high) >> 1;
        if (ascending[middle] <= value)
            low = middle;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 4318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   US: () => (/* binding */ parseAxisValue),
/* harmony export */   VJ: () => (/* binding */ countPoints),
/* harmony export */   XE: () => (/* binding */ pointsOf),
/* harmony export */   cY: () => (/* binding */ caseName),
/* harmony export */   uS: () => (/* binding */ parseSweep)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2913);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2776);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8045);
/* harmony import */ var _modes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9638);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4508);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5218);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7881);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7323);








const upTo = (highest) => Array.from({ length: highest + 1 }, (_, value) => value);
const ALL_VALUES = {
    ...(0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(_modes_js__WEBPACK_IMPORTED_MODULE_2__/* .MODE_MAXIMUM */ .vu, upTo),
    wave: [32, 64],
    memory: ['fine', 'coarse'],
    oob_select: upTo(3),
};
/** The axes come in a fixed order, so that reordering the manifest's keys renames no case. */
function parseSweep(probe, modeSets) {
    const sweep = probe.get('sweep');
    if (!sweep)
        return [];
    const site = probe.site.at('sweep');
    const known = axisNames(Object.keys(probe.get('buffers') ?? {}).sort());
    const attempts = Object.entries(sweep).map(([name, values]) => site.at(name).attempt(() => {
        if (!known.includes(name))
            site.at(name).refuse(unknownAxis(name, known));
        return {
            name,
            values: values === 'all' ? allValues(name, site.at(name), modeSets) : listedValues(name, values, site.at(name)),
        };
    }));
    const axes = attempts.map(_site_js__WEBPACK_IMPORTED_MODULE_6__/* .needed */ .O).sort((a, b) => known.indexOf(a.name) - known.indexOf(b.name));
    if (countPoints(axes) > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.casesPerProbe) {
        const [count, limit] = [countPoints(axes), _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.casesPerProbe].map(_common_counts_js__WEBPACK_IMPORTED_MODULE_7__/* .formatCount */ .B);
        site.refuse(`this sweep makes ${count} cases, over the limit of ${limit} a probe`);
    }
    return axes;
}
function countPoints(axes) {
    return axes.reduce((product, { values }) => product * values.length, 1);
}
/** Every combination. The first axis changes slowest. */
function pointsOf(axes) {
    return axes.reduce((points, { name, values }) => points.flatMap((point) => values.map((value) => ({ ...point, [name]: value }))), [{}]);
}
function caseName(id, point) {
    return [id, ...Object.entries(point).map(([axis, value]) => `${axis}=${value}`)].join('.');
}
function parseAxisValue(axis, site) {
    const schema = _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .AXIS_VALUES */ .VX[settingOf(axis)];
    return (0,_section_js__WEBPACK_IMPORTED_MODULE_5__/* .parseAt */ .Ze)(site, schema, `each value of ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(axis)}`);
}
function settingOf(axis) {
    return axis.slice(axis.indexOf('.') + 1);
}
function axisNames(registers) {
    const settings = Object.keys(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .AXIS_VALUES */ .VX).filter((name) => registers.length > 0 || !_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .BUFFER_FIELDS */ .p6.includes(name));
    return [...settings, ...registers.flatMap((register) => _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .BUFFER_FIELDS */ .p6.map((field) => `${register}.${field}`))];
}
function unknownAxis(name, known) {
    if (_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .BUFFER_FIELDS */ .p6.includes(name))
        return `sweeping "${name}" needs a descriptor under "buffers"`;
    return `${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} cannot be swept${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .ZA)(name, known)}`;
}
function allValues(axis, site, modeSets) {
    const values = axis === 'modes' ? Object.keys(modeSets()) : ALL_VALUES[settingOf(axis)];
    return values?.length
        ? distinct(values, site)
        : site.refuse(`"all" has no meaning for "${axis}" here: list its values`);
}
function listedValues(axis, values, site) {
    return distinct(site.each(values, (_, valueSite) => parseAxisValue(axis, valueSite)), site);
}
/** Values become parts of file names, so those that differ only by case count as the same. */
function distinct(values, site) {
    const seen = new Set();
    for (const [index, value] of values.entries()) {
        const folded = String(value).toLowerCase();
        if (seen.has(folded))
            site.at(index).refuse(`"${value}" is in this sweep twice`);
        seen.add(folded);
    }
    return values;
}


/***/ }),

/***/ 5917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ parseValueSet)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2913);
/* harmony import */ var _floats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3743);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8045);
/* harmony import */ var _sorted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4205);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3526);





const LARGEST_SET = 2 ** 32;
function parseValueSet(fields, type, site) {
    if (!Array.isArray(fields))
        return parsePart(fields, type);
    return joined(site.each(fields, (part) => parsePart(part, type)));
}
function parsePart(part, type) {
    if (part === 'special')
        return listed(specialValues(type));
    if (part === 'all')
        return counted(1n << BigInt((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .bitsOf */ .e4)(type)), BigInt);
    if (typeof part === 'object' && !Array.isArray(part))
        return parseRange(part, type);
    return listed([(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseValue */ .$x)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .cellText */ .Ie)(part, type), type)]);
}
function listed(values) {
    return { count: values.length, at: (index) => values[index] };
}
function counted(count, at) {
    if (count > LARGEST_SET)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .Mistake */ .Fp(`this makes more than ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .formatCount */ .B)(LARGEST_SET)} values`);
    return { count: Number(count), at };
}
function joined(sets) {
    let count = 0;
    const starts = sets.map((set) => (count += set.count) - set.count);
    const at = (index) => {
        const part = (0,_sorted_js__WEBPACK_IMPORTED_MODULE_4__/* .lastAtMost */ .f)(starts, index);
        return sets[part].at(index - starts[part]);
    };
    return { count, at };
}
function specialValues(type) {
    const { float, elementBits, elements } = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .layoutOf */ .aH)(type);
    const values = float ? specialFloats(float) : specialIntegers(BigInt(elementBits));
    return elements === 1 ? values : values.flatMap((low) => values.map((high) => low | (high << 16n)));
}
/** The three NaNs differ in their payloads, so that a result shows which of them came through. */
function specialFloats(format) {
    const names = '0 -0 min_denormal -max_denormal min_normal 1 -1 max -max inf -inf qnan -qnan snan'.split(' ');
    return names.map((name) => ((0,_floats_js__WEBPACK_IMPORTED_MODULE_0__/* .parseFloatBits */ .Mw)(name, format) ?? 0n) | (name === '-qnan' ? 2n : 0n));
}
function specialIntegers(bits) {
    const [half, top, ones] = [1n << (bits / 2n), 1n << (bits - 1n), (1n << bits) - 1n];
    return [
        0n,
        1n,
        2n,
        bits - 1n,
        bits,
        half - 1n,
        half,
        ones / 3n,
        top - 1n,
        top,
        top + 1n,
        (ones / 3n) * 2n,
        ones - 1n,
        ones,
    ];
}
function parseRange(range, type) {
    const [from, to] = [String(range.from), String(range.to)];
    const ends = [from, to].map((text) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseValue */ .$x)(text, type));
    const step = range.step === undefined ? undefined : String(range.step);
    const { float, elements, signed, elementBits } = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .layoutOf */ .aH)(type);
    const raw = [from, to].filter((text) => _values_js__WEBPACK_IMPORTED_MODULE_2__/* .RAW_BITS */ .eZ.test(text)).length;
    if (raw < 2 && (elements === 2 || (float && raw === 1))) {
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .Mistake */ .Fp(`write both ends of this range as raw bits with 0x${elements === 1 ? ', or both as numbers' : ''}`);
    }
    if (raw < 2 && float)
        return floatRange([from, to, step], float);
    const [first, last] = raw < 2 && signed ? ends.map((bits) => BigInt.asIntN(elementBits, bits)) : ends;
    const stride = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseValue */ .$x)(step ?? '1', 'u64');
    return progression([first, last, stride], (value) => BigInt.asUintN((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .bitsOf */ .e4)(type), value));
}
/** Steps exactly, and rounds each value once. */
function floatRange([from, to, step], format) {
    if (step === undefined)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .Mistake */ .Fp('a range of floats needs a step: give one, or write its ends as raw bits');
    const ratios = [from, to, step].map(signedRatio);
    const common = ratios.reduce((product, [, denominator]) => product * denominator, 1n);
    return progression(ratios.map(([numerator, denominator]) => numerator * (common / denominator)), (value) => {
        if (value === 0n)
            return 0n;
        return value < 0n ? (0,_floats_js__WEBPACK_IMPORTED_MODULE_0__/* .signBit */ .LS)(format) | (0,_floats_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRatio */ .YC)([-value, common], format) : (0,_floats_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRatio */ .YC)([value, common], format);
    });
}
function signedRatio(text) {
    const ratio = (0,_floats_js__WEBPACK_IMPORTED_MODULE_0__/* .exactRatio */ .rA)(text.toLowerCase().replace(/^[+-]/, ''));
    if (!ratio)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)} must be a plain number in a range of floats`);
    return text.startsWith('-') ? [-ratio[0], ratio[1]] : ratio;
}
function progression([first, last, step], bitsOfValue) {
    if (step <= 0n)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .Mistake */ .Fp('"step" must be above zero');
    if (last < first)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_1__/* .Mistake */ .Fp('"to" must not be below "from"');
    return counted((last - first) / step + 1n, (index) => bitsOfValue(first + BigInt(index) * step));
}


/***/ }),

/***/ 1012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ YamlTree)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3243);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2776);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8045);
/* harmony import */ var _sorted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4205);





const SCALAR_STYLES = {
    [js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN]: 'plain',
    [js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.SINGLE_QUOTED]: 'quoted',
    [js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.DOUBLE_QUOTED]: 'quoted',
    [js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.LITERAL_BLOCK]: 'literal',
    [js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.FOLDED_BLOCK]: 'folded',
};
/** One YAML document, with the place of each value. */
class YamlTree {
    text;
    file;
    problems;
    root;
    lineStarts = [0];
    anchors = new Map();
    events;
    next = 1;
    offset = 0;
    constructor(text, file, problems) {
        this.text = text;
        this.file = file;
        this.problems = problems;
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.lineStarts.push(at + 1);
        this.events = this.parse();
        if (this.events.length === 0)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF({ file, message: 'the manifest is empty' });
        this.root = this.node();
        if (this.next + 1 < this.events.length)
            this.refuse(this.offset, 'a manifest is one YAML document: remove the "---" after this');
        this.events = [];
    }
    locate(offset) {
        return { file: this.file, line: (0,_sorted_js__WEBPACK_IMPORTED_MODULE_4__/* .lastAtMost */ .f)(this.lineStarts, offset) + 1 };
    }
    refuse(offset, message) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF({ ...this.locate(offset), message });
    }
    parse() {
        try {
            return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(this.text, { maxDepth: _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.manifestNesting });
        }
        catch (error) {
            if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
                throw error;
            const { position = 0, line = 0 } = error.mark ?? {};
            return this.refuse(position, explainSyntax(error.reason, this.text.slice(this.lineStarts[line], this.lineStarts[line + 1])));
        }
    }
    node() {
        const event = this.events[this.next++];
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return this.alias(event);
        if (event.tagStart >= 0)
            this.refuse(event.tagStart, 'a manifest takes no YAML tags: remove this "!", or quote the text');
        const node = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR ? this.scalar(event) : this.collection(event);
        if (event.anchorStart >= 0)
            this.anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), node);
        return node;
    }
    alias({ anchorStart, anchorEnd }) {
        const name = this.text.slice(anchorStart, anchorEnd);
        const anchored = this.anchors.get(name) ?? this.refuse(anchorStart, `no anchor ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(`&${name}`)} ends before this alias`);
        this.offset = anchorEnd;
        return { ...anchored, start: anchorStart - 1, end: anchorEnd, style: 'alias', key: undefined, anchored };
    }
    scalar(event) {
        const { valueStart: start, valueEnd: end } = event;
        if (start < 0)
            return { value: null, start: this.offset, end: this.offset, style: 'plain', size: 1 };
        this.offset = end;
        return {
            value: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event),
            start,
            end,
            style: SCALAR_STYLES[event.style],
            size: end - start + 1,
        };
    }
    collection(event) {
        const { start } = event;
        const children = [];
        let size = 1;
        this.offset = start + 1;
        while (this.events[this.next].type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP) {
            const child = this.node();
            children.push(child);
            size += child.size;
            if (size > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.expandedManifestBytes) {
                this.refuse(child.start, `aliases expand the manifest past the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.expandedManifestBytes)}`);
            }
        }
        this.next++;
        const style = event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .COLLECTION_STYLE */ .Rl.FLOW ? 'flow' : 'block';
        const end = this.offset;
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE)
            return { value: children.map(({ value }) => value), start, end, style, size, items: children };
        const entries = this.entries(children);
        const value = {};
        for (const [name, entry] of entries)
            value[name] = entry.value;
        return { value, start, end, style, size, entries };
    }
    entries(keysAndValues) {
        const entries = new Map();
        for (let index = 0; index < keysAndValues.length; index += 2) {
            const key = keysAndValues[index];
            const entry = keysAndValues[index + 1];
            entry.key = key;
            if (typeof key.value !== 'string' || key.value === '__proto__')
                this.refuse(key.start, 'this cannot be a key');
            if (entries.has(key.value))
                this.problems.add(this.locate(key.start), `the key ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(key.value)} is given twice`);
            else
                entries.set(key.value, entry);
        }
        const merge = entries.get('<<');
        if (!merge)
            return entries;
        entries.delete('<<');
        const merged = new Map();
        for (const other of merge.items ?? [merge]) {
            for (const [name, entry] of other.entries ?? this.refuse(merge.start, '"<<" merges mappings only')) {
                if (!merged.has(name))
                    merged.set(name, entry);
            }
        }
        return new Map([...merged, ...entries]);
    }
}
function explainSyntax(reason, line) {
    if (reason.includes('maxDepth'))
        return `the manifest is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.manifestNesting} deep`;
    if (/^ *\t/.test(line))
        return 'this line is indented with a tab: YAML needs spaces';
    const hint = /^[\s-]*body:.*:/.test(line)
        ? '. Write a body that has a colon under "body: |", on lines of its own'
        : '';
    return `this is not valid YAML: ${reason}${hint}`;
}


/***/ })

};
