export const id = 676;
export const ids = [676];
export const modules = {

/***/ 1024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fM: () => (/* binding */ streamJson),
/* harmony export */   xC: () => (/* binding */ isSpace)
/* harmony export */ });
/* unused harmony export JsonStream */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(495);



const WINDOW_BYTES = 1 << 18;
/** Lets a scanner load four bytes at once, even at the window's end. */
const SLACK = 4;
const MAX_DEPTH = 32;
const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');
function isSpace(byte) {
    return byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;
}
/** Walks a JSON file of any size through a window, leaving each small value to `JSON.parse`. */
class JsonStream {
    path;
    file;
    /** The window. A zero byte follows its last, so a scanner needs no check for the end. */
    bytes;
    at = 0;
    end = 0;
    offset = 0;
    /** 0 for a pipe. */
    size;
    constructor(path, file) {
        this.path = path;
        this.file = file;
        this.size = node_fs__WEBPACK_IMPORTED_MODULE_0___default().fstatSync(file).size;
        this.bytes = Buffer.allocUnsafe(Math.min(this.size || WINDOW_BYTES, WINDOW_BYTES) + SLACK);
        this.refill();
        const start = this.bytes.toString('hex', 0, Math.min(3, this.end));
        if (/^(fffe|feff)/.test(start))
            throw this.error("is UTF-16, as PowerShell's > writes: save it as UTF-8, or redirect in cmd.exe");
        if (start === 'efbbbf')
            this.at = 3;
    }
    /** The next character that is not white space, or '' at the end of the file. */
    peek() {
        do {
            while (isSpace(this.bytes[this.at]))
                this.at++;
        } while (this.at === this.end && this.refill());
        return this.at === this.end ? '' : String.fromCharCode(this.bytes[this.at]);
    }
    accept(character) {
        if (this.peek() !== character)
            return false;
        this.at += character.length;
        return true;
    }
    /** '' expects the end of the file. */
    expect(character, wanted = `"${character}"`) {
        if (this.accept(character))
            return;
        throw this.error(this.peek() === '' ? 'ends too early' : `is not valid JSON: expected ${wanted}`);
    }
    /** Calls `readValue` with the stream at each field's value. */
    fields(readValue) {
        this.expect('{');
        if (this.accept('}'))
            return;
        do {
            if (this.peek() !== '"')
                this.expect('"', "a field's name in quotes");
            const key = this.value('a name', 1024);
            this.expect(':');
            readValue(key);
        } while (this.accept(','));
        this.expect('}', '"," or "}"');
    }
    value(field, maxBytes) {
        if (this.peek() === '')
            throw this.error('ends too early');
        const start = this.position;
        const text = this.valueText(field, maxBytes);
        try {
            return JSON.parse(text);
        }
        catch (error) {
            throw this.error(`${field} is not valid JSON: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/ in JSON at .*/s, '')}`, start);
        }
    }
    get position() {
        return this.offset + this.at;
    }
    error(message, position = this.position) {
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF({ file: this.path, line: this.size > 0 ? this.lineAt(position) : undefined, message });
    }
    /** Finds the value's end by its quotes and brackets alone. */
    valueText(field, maxBytes) {
        const pieces = [];
        const start = this.position;
        let [depth, quoted, escaped, done] = [0, false, false, false];
        do {
            const from = this.at;
            for (; !done && this.at < this.end; this.at++) {
                const byte = this.bytes[this.at];
                if (quoted) {
                    quoted = escaped || byte !== QUOTE;
                    escaped = !escaped && byte === BACKSLASH;
                    done = !quoted && depth === 0;
                }
                else if (depth === 0 && (byte === COMMA || byte === CLOSE_ARRAY || byte === CLOSE_OBJECT || isSpace(byte))) {
                    done = true;
                    break;
                }
                else if (byte === QUOTE)
                    quoted = true;
                else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT)
                    done = --depth === 0;
                else if ((byte === OPEN_ARRAY || byte === OPEN_OBJECT) && ++depth > MAX_DEPTH)
                    throw this.error(`${field} is nested too deeply: the limit is ${MAX_DEPTH} levels`);
            }
            if (this.position - start > maxBytes)
                throw this.error(`${field} is too large`, start);
            pieces.push(Buffer.from(this.bytes.subarray(from, this.at)));
        } while (!done && this.refill());
        if (quoted || depth > 0)
            throw this.error('ends too early');
        return Buffer.concat(pieces).toString();
    }
    refill() {
        this.offset += this.end;
        this.end = node_fs__WEBPACK_IMPORTED_MODULE_0___default().readSync(this.file, this.bytes, 0, this.bytes.length - SLACK, null);
        this.bytes[this.end] = 0;
        this.at = 0;
        return this.end > 0;
    }
    /** Lines are counted only for an error, by reading the file again. */
    lineAt(position) {
        const buffer = Buffer.allocUnsafe(WINDOW_BYTES);
        let line = 1;
        for (let from = 0; from < position; from += WINDOW_BYTES) {
            const length = node_fs__WEBPACK_IMPORTED_MODULE_0___default().readSync(this.file, buffer, 0, Math.min(WINDOW_BYTES, position - from), from);
            for (let i = 0; i < length; i++)
                if (buffer[i] === 0x0a)
                    line++;
        }
        return line;
    }
}
async function streamJson(path, read) {
    let file;
    try {
        file = await node_fs__WEBPACK_IMPORTED_MODULE_0___default().promises.open(path);
        return read(new JsonStream(path, file.fd));
    }
    catch (error) {
        throw (0,_common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .z)(path, 'read', error);
    }
    finally {
        await file?.close();
    }
}


/***/ }),

/***/ 9187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDocument),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8850);
/* harmony import */ var _json_stream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1024);



const MAX_FIELDS = 1000;
const MAX_FIELD_BYTES = 8 << 20;
/** Reads an untrusted report or index: a JSON object of small fields and one long list, in any order. */
function readDocument(path, kind) {
    return (0,_json_stream_js__WEBPACK_IMPORTED_MODULE_2__/* .streamJson */ .fM)(path, (stream) => {
        if (stream.peek() !== '{') {
            stream.value('the file', MAX_FIELD_BYTES);
            throw stream.error(`is not ${kind.name}: expected a JSON object`, 0);
        }
        const fields = new Map();
        const positions = new Map();
        let list;
        let room = MAX_FIELD_BYTES;
        stream.fields((key) => {
            const start = stream.position;
            if (positions.has(key))
                throw stream.error(`${key} is given twice`);
            if (positions.set(key, start).size > MAX_FIELDS)
                throw stream.error('has too many fields');
            if (key === kind.listName && stream.accept('[')) {
                list = kind.readList(stream);
                stream.expect(']', '"," or "]"');
            }
            else {
                fields.set(key, stream.value(key, room));
                room -= stream.position - start;
            }
            if (key === 'schema_version')
                refuseNewer(stream, fields.get(key));
        });
        stream.expect('', 'the end of the file');
        const checked = check(kind.schema, Object.fromEntries(fields), (message, [key]) => {
            const position = positions.get(key);
            return position === undefined ? new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file: path, message }) : stream.error(message, position);
        });
        if (list === undefined)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file: path, message: `${kind.listName} must be a list` });
        return [checked, list];
    });
}
function refuseNewer(stream, version) {
    if (typeof version !== 'number' || version <= _report_js__WEBPACK_IMPORTED_MODULE_1__/* .SCHEMA_VERSION */ .f$)
        return;
    throw stream.error(`schema_version is ${version}, and this hw-oracle reads version ${_report_js__WEBPACK_IMPORTED_MODULE_1__/* .SCHEMA_VERSION */ .f$}: it comes from a newer release, so upgrade`);
}
/** Throws the first of the value's problems, named by its field. */
function check(schema, value, fail) {
    const result = schema.safeParse(value, { error: describeIssue });
    if (result.success)
        return result.data;
    const [{ path, message }] = result.error.issues;
    const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
    throw fail(`${field.replace(/^\./, '')} ${message}`, path);
}
const TYPE_NAMES = { int: 'a whole number', array: 'a list', object: 'an object' };
function describeIssue(issue) {
    if (issue.input === undefined)
        return 'is missing';
    switch (issue.code) {
        case 'invalid_type':
            return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
        case 'invalid_value':
            return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
        case 'too_big':
            return `must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}`;
        case 'too_small':
            return `must be at least ${issue.minimum}${issue.origin === 'number' ? '' : ' long'}`;
        default:
            return 'is not valid';
    }
}


/***/ }),

/***/ 9873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readSetup)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _measure_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(216);


function readSetup(file, target, fields) {
    const { runtime, hardware_executed: hardware, device, assembler } = fields;
    const claimed = {
        runtime,
        kind: hardware ? 'hardware' : 'stand-in',
        device: {
            name: device.name,
            target,
            chipId: device.chip_id,
            runtimeVersion: device.runtime_version,
            driverVersion: device.driver_version,
            targetOverride: device.target_override,
        },
        assembler,
    };
    const kind = (0,_measure_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(claimed);
    if (hardware && kind !== 'hardware')
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file, message: `hardware_executed is true, but the results come from the ${kind}` });
    return { ...claimed, kind };
}


/***/ }),

/***/ 2597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   Qh: () => (/* binding */ reportSchema),
/* harmony export */   me: () => (/* binding */ indexSchema)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3759);
/* harmony import */ var _measure_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(216);
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _probe_modes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9638);
/* harmony import */ var _runtime_device_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5276);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8850);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4227);







const whole = (least, most = Number.MAX_SAFE_INTEGER) => zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._gte */ .qm(least), zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._lte */ .Zm(most));
const matching = (pattern, error) => zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(pattern, error));
const word = whole(0, 0xffffffff);
const target = matching(/^gfx[0-9a-z]{3,5}[\w:+-]{0,40}$/, 'must be a target, such as gfx1030');
const column = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), type: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(Object.keys(_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV)) });
const setup = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    runtime: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_runtime_device_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNTIME_NAMES */ .s),
    hardware_executed: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    device: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        chip_id: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(word),
        runtime_version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        driver_version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        target_override: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    }),
    assembler: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['comgr', 'clang']), version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
});
const descriptor = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    register: word,
    offset: word,
    stride: word,
    records: word,
    format: word,
    oob_select: word,
    dst_sel: word,
});
const reportSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schema_version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(_report_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_VERSION */ .f$),
    case: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    probe: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    description: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    assembly_target: target,
    ...zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .partial */ .OH3(setup).shape,
    wave_size: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz([32, 64]),
    floating_point_modes: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc(Object.fromEntries(_probe_modes_js__WEBPACK_IMPORTED_MODULE_1__/* .MODE_NAMES */ .Jc.map((name) => [name, zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(whole(0, _probe_modes_js__WEBPACK_IMPORTED_MODULE_1__/* .MODE_MAXIMUM */ .vu[name]))]))),
    lds_bytes: whole(0, 65536),
    memory: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fine', 'coarse']),
    body: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    encoding: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(word)),
    extra_bytes: whole(0),
    extra_sha256: matching(/^[0-9a-f]{64}$/i, 'must be 64 hex digits'),
    descriptors: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(descriptor).check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._maxLength */ .Eb(32))),
    sweep: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()]))
        .check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .refine */ .YPB((sweep) => Object.keys(sweep).length <= 64, 'has too many axes'))),
    repeat: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(whole(1)),
    input_columns: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(column).check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._maxLength */ .Eb(_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_INPUT_WORDS */ .yA))),
    output_columns: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(column).check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._maxLength */ .Eb(_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_OUTPUT_WORDS */ .Jg))),
    output_registers: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(matching(/^v(0|[1-9]\d{0,2})$/, 'must be a register, such as v10')).check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._minLength */ .m9(1), zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._maxLength */ .Eb(_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_OUTPUT_WORDS */ .Jg), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .refine */ .YPB((registers) => new Set(registers).size === registers.length, 'names a register twice')),
});
const indexSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schema_version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(_report_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_VERSION */ .f$),
    assembly_target: target,
    ...setup.shape,
    commit: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    time: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    shard: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ index: whole(1), count: whole(1, 65536) })
        .check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .refine */ .YPB(({ index, count }) => index <= count, 'has an index past its count'))),
    only: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())),
    stopped: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
});
const problem = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ message: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), file: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), line: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(whole(0)) });
const entry = {
    name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .refine */ .YPB(_run_js__WEBPACK_IMPORTED_MODULE_6__/* .isCaseName */ .e3, "cannot name a file in the run's folder")),
    probe: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    location: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ file: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), line: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(whole(0)) }),
    warnings: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(problem),
};
const expectations = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    checked: whole(0),
    unmet: whole(0),
    examples: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ row: whole(0), column: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), expected: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), actual: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
});
const entrySchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt('status', [
    zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ ...entry, status: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('measured'), expectations: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(expectations) }),
    zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ ...entry, status: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('skipped'), reason: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ ...entry, status: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('failed'), failure: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .extend */ .X$i(problem, { kind: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_measure_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .FAILURE_KINDS */ .B) }) }),
], 'must be "measured", "skipped" or "failed"');


/***/ }),

/***/ 6158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ readReport)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/probe/columns.ts
var columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/modes.ts
var modes = __webpack_require__(9638);
// EXTERNAL MODULE: ./src/report/json/read-document.ts
var read_document = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/report/json/json-stream.ts
var json_stream = __webpack_require__(1024);
;// CONCATENATED MODULE: ./src/report/json/row-decoder.ts



/** A row's fields, with how many words each may hold. */
const ROW_FIELDS = [
    { name: 'input', most: report/* BASE_INPUT_WORDS */.pO },
    { name: 'more_input', most: columns/* MAX_INPUT_WORDS */.yA - report/* BASE_INPUT_WORDS */.pO },
    { name: 'output', most: columns/* MAX_OUTPUT_WORDS */.Jg },
    { name: 'approximate', most: columns/* MAX_OUTPUT_WORDS */.Jg },
    { name: 'unstable', most: columns/* MAX_OUTPUT_WORDS */.Jg },
];
/** Room in `RawRow.words` for each field. */
const SLOT = 16;
/** One row's numbers, field after field in the order of `ROW_FIELDS`. */
class RawRow {
    words = new Uint32Array(ROW_FIELDS.length * SLOT);
    lengths = new Uint8Array(ROW_FIELDS.length);
}
const MAX_WORD = 0xffffffff;
const QUOTE = 0x22;
const COMMA = 0x2c;
const ZERO = 0x30;
const COLON = 0x3a;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const KEYS = ROW_FIELDS.map(({ name }) => Uint8Array.from(Buffer.from(`${name}"`)));
const FIELD_BY_INITIAL = new Int8Array(256).fill(-1);
KEYS.forEach((key, field) => (FIELD_BY_INITIAL[key[0]] = field));
/**
 * The fast path: a row of known fields and plain decimal words, with any white space. Returns where it ends, or -1
 * for anything else, which includes a row that the window cuts short.
 */
function scanRow(bytes, view, at, { words, lengths }) {
    for (let field = 0; field < lengths.length; field++)
        lengths[field] = 0;
    at = skipSpace(bytes, at);
    if (bytes[at] !== OPEN_OBJECT)
        return -1;
    do {
        at = skipSpace(bytes, at + 1);
        if (bytes[at++] !== QUOTE)
            return -1;
        const field = FIELD_BY_INITIAL[bytes[at]];
        if (field < 0 || lengths[field] > 0)
            return -1;
        const key = KEYS[field];
        for (let i = 0; i < key.length; i++)
            if (bytes[at++] !== key[i])
                return -1;
        at = skipSpace(bytes, at);
        if (bytes[at] !== COLON)
            return -1;
        at = skipSpace(bytes, at + 1);
        if (bytes[at] !== OPEN_ARRAY)
            return -1;
        let length = 0;
        do {
            at = skipSpace(bytes, at + 1);
            const start = at;
            let word = 0;
            for (let four; areDigits((four = view.getInt32(at, true))); at += 4)
                word = (Math.imul(word, 10_000) + row_decoder_valueOf(four)) | 0;
            for (let digit; (digit = bytes[at] - ZERO) >>> 0 <= 9; at++)
                word = (Math.imul(word, 10) + digit) | 0;
            if (!isWord(bytes[start] - ZERO, at - start, word) || length === SLOT)
                return -1;
            words[field * SLOT + length++] = word;
            at = skipSpace(bytes, at);
        } while (bytes[at] === COMMA);
        if (bytes[at] !== CLOSE_ARRAY)
            return -1;
        lengths[field] = length;
        at = skipSpace(bytes, at + 1);
    } while (bytes[at] === COMMA);
    return bytes[at] === CLOSE_OBJECT ? at + 1 : -1;
}
/** Of four characters in a little-endian word. */
function areDigits(four) {
    return (four & 0xf0f0f0f0) === 0x30303030 && (((four + 0x06060606) | 0) & 0xf0f0f0f0) === 0x30303030;
}
function row_decoder_valueOf(four) {
    const pairs = (Math.imul(four & 0x0f0f0f0f, (10 << 8) + 1) >>> 8) & 0x00ff00ff;
    return Math.imul(pairs, (100 << 16) + 1) >>> 16;
}
/** `wrapped` is the number modulo 2^32. With ten digits and a 4 first, one that is too large wraps to a positive. */
function isWord(firstDigit, digits, wrapped) {
    if (digits === 10)
        return firstDigit > 0 && (firstDigit < 4 || (firstDigit === 4 && wrapped < 0));
    return digits === 1 || (digits > 1 && digits < 10 && firstDigit > 0);
}
function skipSpace(bytes, at) {
    while (bytes[at] <= 0x20 && (0,json_stream/* isSpace */.xC)(bytes[at]))
        at++;
    return at;
}
/** The plain path, from any parsed JSON. Returns what is wrong with the row, to follow its name. */
function copyRow(value, { words, lengths }) {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
        return ' must be an object';
    for (const [field, { name, most }] of ROW_FIELDS.entries()) {
        const list = value[name] ?? [];
        if (!Array.isArray(list) || list.length > most)
            return `.${name} must be a list of at most ${most} words`;
        const bad = list.findIndex((word) => !Number.isInteger(word) || word < 0 || word > MAX_WORD);
        if (bad >= 0)
            return `.${name}[${bad}] must be a whole number from 0 to ${MAX_WORD}`;
        words.set(list, field * SLOT);
        lengths[field] = list.length;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/report/json/read-rows.ts



const MAX_ROW_BYTES = 1 << 20;
const SHORTEST_ROW = '{"input":[],"output":[]}'.length;
const read_rows_COMMA = 0x2c;
const [INPUT, MORE_INPUT, OUTPUT, APPROXIMATE, UNSTABLE] = ROW_FIELDS.keys();
function readRows(stream) {
    const store = new RowStore(stream.size);
    const row = new RawRow();
    const view = new DataView(stream.bytes.buffer, stream.bytes.byteOffset, stream.bytes.length);
    if (stream.peek() === ']')
        return store.finish();
    for (;;) {
        const start = stream.position;
        const end = scanRow(stream.bytes, view, stream.at, row);
        if (end >= 0)
            stream.at = end;
        const problem = (end < 0 && copyRow(stream.value(`rows[${store.count}]`, MAX_ROW_BYTES), row)) || store.add(row);
        if (problem)
            throw stream.error(`rows[${store.count}]${problem}`, Math.max(start, stream.position - 1));
        if (stream.bytes[stream.at] === read_rows_COMMA)
            stream.at++;
        else if (!stream.accept(','))
            return store.finish();
    }
}
class RowStore {
    fileSize;
    count = 0;
    capacity = 0;
    moreWords = 0;
    outputWords = 0;
    inputs = new Uint32Array();
    outputs = new Uint32Array();
    marks = ROW_FIELDS.map(() => undefined);
    constructor(fileSize) {
        this.fileSize = fileSize;
    }
    /** Returns what is wrong with the row, to follow its name. */
    add(row) {
        const { words, lengths } = row;
        if (this.count === 0)
            [this.moreWords, this.outputWords] = [lengths[MORE_INPUT], lengths[OUTPUT]];
        const { count, moreWords, outputWords } = this;
        if (lengths[INPUT] !== report/* BASE_INPUT_WORDS */.pO)
            return `.input must be a list of ${report/* BASE_INPUT_WORDS */.pO} words`;
        if (moreWords > ROW_FIELDS[MORE_INPUT].most)
            return '.more_input has too many words';
        if (lengths[MORE_INPUT] !== moreWords)
            return `.more_input must have ${moreWords} words, as in the first row`;
        if (lengths[OUTPUT] === 0)
            return '.output must have a word for each of output_registers';
        if (lengths[OUTPUT] !== outputWords)
            return `.output has ${lengths[OUTPUT]} words, but the first row's has ${outputWords}`;
        if (count === limits/* LIMITS */.b.rowsPerCase)
            return ` is past the limit of ${limits/* LIMITS */.b.rowsPerCase} rows`;
        if (count === this.capacity)
            this.grow();
        const { inputs, outputs } = this;
        let input = count * (report/* BASE_INPUT_WORDS */.pO + moreWords);
        for (let i = 0; i < report/* BASE_INPUT_WORDS */.pO; i++)
            inputs[input++] = words[INPUT * SLOT + i];
        for (let i = 0; i < moreWords; i++)
            inputs[input++] = words[MORE_INPUT * SLOT + i];
        for (let i = 0; i < outputWords; i++)
            outputs[count * outputWords + i] = words[OUTPUT * SLOT + i];
        if (lengths[APPROXIMATE] > 0 || lengths[UNSTABLE] > 0) {
            const problem = this.mark(row, APPROXIMATE) ?? this.mark(row, UNSTABLE);
            if (problem)
                return problem;
        }
        this.count++;
        return undefined;
    }
    finish() {
        const { count } = this;
        const table = (words, width) => ({
            count,
            width,
            words: words.subarray(0, count * width),
        });
        return {
            inputs: table(this.inputs, report/* BASE_INPUT_WORDS */.pO + this.moreWords),
            outputs: table(this.outputs, this.outputWords),
            approximate: this.marks[APPROXIMATE]?.subarray(0, count),
            unstable: this.marks[UNSTABLE]?.subarray(0, count),
        };
    }
    mark({ words, lengths }, field) {
        for (let i = 0; i < lengths[field]; i++) {
            const word = words[field * SLOT + i];
            if (word >= this.outputWords)
                return `.${ROW_FIELDS[field].name}[${i}] must be an index into output`;
            const masks = (this.marks[field] ??= new Uint16Array(this.capacity));
            masks[this.count] |= 1 << word;
        }
        return undefined;
    }
    /** A file's size bounds its rows, and pages that stay untouched cost nothing, so only a pipe grows twice. */
    grow() {
        const inputWords = report/* BASE_INPUT_WORDS */.pO + this.moreWords;
        const bound = Math.ceil(this.fileSize / (SHORTEST_ROW + 2 * (inputWords + this.outputWords - 1)));
        this.capacity = Math.min(Math.max(bound, 2 * this.capacity, 1), limits/* LIMITS */.b.rowsPerCase);
        this.inputs = filled(new Uint32Array(this.capacity * inputWords), this.inputs);
        this.outputs = filled(new Uint32Array(this.capacity * this.outputWords), this.outputs);
        this.marks.forEach((masks, field) => (this.marks[field] = masks && filled(new Uint16Array(this.capacity), masks)));
    }
}
function filled(array, start) {
    array.set(start);
    return array;
}

// EXTERNAL MODULE: ./src/report/json/read-setup.ts
var read_setup = __webpack_require__(9873);
// EXTERNAL MODULE: ./src/report/json/schemas.ts
var schemas = __webpack_require__(2597);
;// CONCATENATED MODULE: ./src/report/read-report.ts







/** Reads one of our reports or the Python tool's, in any JSON layout. The file is untrusted. */
async function readReport(path) {
    const kind = { name: 'a report', schema: schemas/* reportSchema */.Qh, listName: 'rows', readList: readRows };
    const [fields, rows] = await (0,read_document/* readDocument */.u)(path, kind);
    const problem = findContradiction(fields, rows);
    if (problem)
        throw new errors/* OracleError */.lF({ file: path, message: problem });
    return {
        name: fields.case,
        probe: fields.probe,
        description: fields.description,
        target: fields.assembly_target,
        setup: setupOf(path, fields),
        definition: definitionOf(fields),
        encoding: fields.encoding,
        inputColumns: fields.input_columns,
        outputColumns: fields.output_columns,
        outputRegisters: fields.output_registers.map((name) => Number(name.slice(1))),
        ...rows,
        // With no rows, only the other fields tell the widths.
        inputs: { ...rows.inputs, width: Math.max(rows.inputs.width, (0,columns/* wordsOf */.Z9)(fields.input_columns)) },
        outputs: { ...rows.outputs, width: fields.output_registers.length },
    };
}
function findContradiction(fields, { inputs, outputs }) {
    const registers = fields.output_registers.length;
    const missing = (0,modes/* modesOf */.Uw)(fields.assembly_target).find((name) => typeof fields.floating_point_modes[name] !== 'number');
    if (missing)
        return `floating_point_modes.${missing} is missing`;
    if ((0,columns/* wordsOf */.Z9)(fields.output_columns) > registers)
        return 'output_columns take more words than output_registers names';
    if (outputs.count === 0)
        return undefined;
    if (outputs.width !== registers)
        return `rows[0].output has ${outputs.width} words, but output_registers names ${registers}`;
    if ((0,columns/* wordsOf */.Z9)(fields.input_columns) > inputs.width)
        return 'input_columns take more words than the rows have';
    return undefined;
}
function setupOf(file, fields) {
    const { runtime, hardware_executed, device, assembler } = fields;
    if (runtime && hardware_executed !== undefined && device && assembler)
        return (0,read_setup/* readSetup */.W)(file, fields.assembly_target, { runtime, hardware_executed, device, assembler });
    const parts = Object.entries({ runtime, hardware_executed, device, assembler });
    const absent = parts.filter(([, value]) => value === undefined).map(([name]) => name);
    if (absent.length === parts.length)
        return undefined;
    throw new errors/* OracleError */.lF({ file, message: `${absent[0]} is missing` });
}
function definitionOf(fields) {
    const body = fields.body.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
    return {
        body: body.endsWith('\n') ? body : `${body}\n`,
        modes: Object.fromEntries((0,modes/* modesOf */.Uw)(fields.assembly_target).map((name) => [name, fields.floating_point_modes[name]])),
        waveSize: fields.wave_size,
        ldsBytes: fields.lds_bytes,
        memory: fields.memory,
        extraBytes: fields.extra_bytes,
        extraSha256: fields.extra_sha256.toLowerCase(),
        descriptors: (fields.descriptors ?? []).map(({ oob_select, dst_sel, ...rest }) => {
            return { ...rest, oobSelect: oob_select, dstSel: dst_sel };
        }),
        sweep: fields.sweep ?? {},
        repeat: fields.repeat ?? 1,
    };
}


/***/ }),

/***/ 676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCase: () => (/* binding */ readCase),
/* harmony export */   readRun: () => (/* binding */ readRun),
/* harmony export */   runFolderAt: () => (/* binding */ runFolderAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1922);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(495);
/* harmony import */ var _probe_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2776);
/* harmony import */ var _runtime_device_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5276);
/* harmony import */ var _json_read_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9187);
/* harmony import */ var _json_read_setup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9873);
/* harmony import */ var _json_schemas_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2597);
/* harmony import */ var _read_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6158);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4227);











const MAX_INDEX_BYTES = 256 << 20;
/** The run that a user's path names, by its folder or its index; undefined for any other file. */
function runFolderAt(name) {
    try {
        if (node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(name).isDirectory())
            return name;
    }
    catch (error) {
        throw (0,_common_file_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .z)(name, 'read', error);
    }
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(name) === _run_js__WEBPACK_IMPORTED_MODULE_9__/* .INDEX_FILE */ .K$ ? node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(name) : undefined;
}
/** Reads a run's index. The folder is untrusted, and each report is read and checked when it is asked for. */
async function readRun(folder) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, _run_js__WEBPACK_IMPORTED_MODULE_9__/* .INDEX_FILE */ .K$)))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OracleError */ .lF({ file: folder, message: `is not a run: it has no ${_run_js__WEBPACK_IMPORTED_MODULE_9__/* .INDEX_FILE */ .K$}` });
    const file = plainFile(folder, _run_js__WEBPACK_IMPORTED_MODULE_9__/* .INDEX_FILE */ .K$);
    const kind = { name: "a run's index", schema: _json_schemas_js__WEBPACK_IMPORTED_MODULE_7__/* .indexSchema */ .me, listName: 'cases', readList: readEntries };
    const [fields, cases] = await (0,_json_read_document_js__WEBPACK_IMPORTED_MODULE_5__/* .readDocument */ .u)(file, kind);
    const { commit, time, shard, only, stopped } = fields;
    const index = { setup: (0,_json_read_setup_js__WEBPACK_IMPORTED_MODULE_6__/* .readSetup */ .W)(file, fields.assembly_target, fields), commit, time, shard, only, stopped, cases };
    return { index, report: (name) => readCase(folder, index, name) };
}
async function readCase(folder, { setup }, name) {
    const file = plainFile(folder, (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .reportFileName */ .cq)(name));
    const report = await (0,_read_report_js__WEBPACK_IMPORTED_MODULE_8__/* .readReport */ .t)(file);
    if (report.setup?.kind !== setup.kind || (0,_runtime_device_js__WEBPACK_IMPORTED_MODULE_10__/* .deviceKey */ .c)(report.setup.device) !== (0,_runtime_device_js__WEBPACK_IMPORTED_MODULE_10__/* .deviceKey */ .c)(setup.device))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OracleError */ .lF({ file, message: `does not come from the device that ${_run_js__WEBPACK_IMPORTED_MODULE_9__/* .INDEX_FILE */ .K$} names` });
    return report;
}
function readEntries(stream) {
    const entries = new Map();
    if (stream.peek() === ']')
        return [];
    do {
        const field = `cases[${entries.size}]`;
        if (entries.size === _probe_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.cases)
            throw stream.error(`${field} is past the limit of ${_probe_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.cases} cases`);
        const value = stream.value(field, MAX_INDEX_BYTES - stream.position);
        const entry = (0,_json_read_document_js__WEBPACK_IMPORTED_MODULE_5__/* .check */ .z)(_json_schemas_js__WEBPACK_IMPORTED_MODULE_7__/* .entrySchema */ .Oo, value, (message, keys) => stream.error(field + (keys.length ? '.' : '') + message));
        if (entries.has(entry.name))
            throw stream.error(`${field}.name is given twice`);
        entries.set(entry.name, entry);
    } while (stream.accept(','));
    return [...entries.values()];
}
/** A link could lead out of the folder, and a pipe would never end. */
function plainFile(folder, name) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name);
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isFile())
        return file;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OracleError */ .lF({ file, message: stats ? 'is not a plain file' : `is missing, though ${_run_js__WEBPACK_IMPORTED_MODULE_9__/* .INDEX_FILE */ .K$} lists it` });
}


/***/ })

};
