export const id = 636;
export const ids = [636,800];
export const modules = {

/***/ 8563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nb: () => (/* binding */ descriptorOf),
  P$: () => (/* binding */ encodingOf),
  x5: () => (/* binding */ locate),
  b6: () => (/* binding */ textOf),
  xr: () => (/* binding */ withModes)
});

// UNUSED EXPORTS: readCodeObject

// EXTERNAL MODULE: ./src/kernel/descriptor.ts
var kernel_descriptor = __webpack_require__(9300);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/common/package-files.ts + 1 modules
var package_files = __webpack_require__(6426);
// EXTERNAL MODULE: ./src/kernel/layout.ts
var layout = __webpack_require__(923);
;// CONCATENATED MODULE: ./src/kernel/source.ts




/** A table of offsets into the text. For each kernel: its entry, its body's start, then each statement's end. */
const source_OFFSETS_SECTION = '.hw_oracle_offsets';
let template;
function source_kernelName(index) {
    return `hw_oracle_${index}`;
}
/** Labels cannot go between a trusted body's lines, which may be a macro's, so it counts as one statement. */
function source_markedStatements({ body }) {
    return body.trusted ? 1 : body.statements.length;
}
/** HIP finds kernels by this note. */
function metadata(specs, target) {
    const kernels = specs.map(({ waveSize, ldsBytes }, index) => ({
        '.name': source_kernelName(index),
        '.symbol': `${source_kernelName(index)}.kd`,
        '.args': [{ '.offset': 0, '.size': ARGUMENT_BYTES, '.value_kind': 'by_value' }],
        '.kernarg_segment_size': ARGUMENT_BYTES,
        '.kernarg_segment_align': 16,
        '.group_segment_fixed_size': ldsBytes,
        '.private_segment_fixed_size': 0,
        '.wavefront_size': waveSize,
        '.sgpr_count': 64,
        '.vgpr_count': 128,
        '.max_flat_workgroup_size': largestWorkgroup(waveSize),
    }));
    return JSON.stringify({
        'amdhsa.version': [1, 1],
        'amdhsa.target': `amdgcn-amd-amdhsa--${target.name}`,
        'amdhsa.kernels': kernels,
    });
}
/** One assembly file for kernels of one wave size. */
function renderSource(specs, target) {
    template ??= readFileSync(packageFile('templates/kernel.s'), 'utf8').split(/\r?\n/);
    const lines = [
        `.amdgcn_target "amdgcn-amd-amdhsa--${target.name}"`,
        `.set hw_oracle_generation, ${target.generation}`,
        `.set hw_oracle_wave, ${specs[0].waveSize}`,
        `.set hw_oracle_accumulators, ${Number(target.hasAccumulators)}`,
        ...template,
    ];
    const origins = new Map();
    const offsets = [];
    const mark = () => {
        const label = `.Lhw_oracle_mark_${offsets.length}`;
        lines.push(`${label}:`);
        offsets.push(`.long ${label} - .Lhw_oracle_start`);
    };
    specs.forEach(({ body, prelude, ldsBytes }, kernel) => {
        const name = source_kernelName(kernel);
        offsets.push(`.long ${name} - .Lhw_oracle_start`);
        lines.push(`hw_oracle_open ${name}`, ...prelude);
        mark();
        for (const statement of body.statements) {
            lines.push(body.trusted ? statement.assembly : statement.assembly.replaceAll(LABEL_PREFIX, `.Lbody${kernel}_`));
            origins.set(lines.length, { kernel, statement });
            if (!body.trusted)
                mark();
        }
        if (body.trusted)
            mark();
        lines.push(`hw_oracle_close ${name}, ${ldsBytes}`);
    });
    const note = ['.amdgpu_metadata', metadata(specs, target), '.end_amdgpu_metadata'];
    const text = [lines, 'hw_oracle_end', `.section ${source_OFFSETS_SECTION}`, offsets, note, ''].flat().join('\n');
    return { text, origins };
}

// EXTERNAL MODULE: ./src/kernel/target.ts
var target = __webpack_require__(4524);
;// CONCATENATED MODULE: ./src/kernel/code-object.ts




function textOf({ bytes, text }) {
    return bytes.subarray(text.offset, text.offset + text.size);
}
function descriptorOf({ bytes }, { descriptor }) {
    return bytes.subarray(descriptor, descriptor + kernel_descriptor/* DESCRIPTOR_BYTES */.u);
}
/** Finds the kernels in a linked file, and throws unless it is just what was asked for. */
function readCodeObject(bytes, specs, target) {
    const { machine, sections, symbols, undefinedSymbols } = readElf(bytes);
    if (machine !== ELF_MACHINES[target.name])
        throw new Error(`the assembler built for another target than ${target.name}`);
    if (undefinedSymbols.length > 0)
        throw new Error(`undefined symbol: ${undefinedSymbols.join(', ')}`);
    const [text, table] = [sections.get('.text'), sections.get(OFFSETS_SECTION)];
    if (!text || !table)
        throw new Error('the code object is incomplete');
    const offsets = new Uint32Array(new Uint8Array(bytes.subarray(table.offset, table.offset + table.size)).buffer);
    const object = { bytes, waveSize: specs[0].waveSize, text, kernels: [] };
    let next = 0;
    for (const [index, spec] of specs.entries()) {
        const name = kernelName(index);
        const descriptor = symbols.get(`${name}.kd`);
        if (descriptor === undefined)
            throw new Error('the code object has no kernel descriptor');
        const [entry, ...marks] = offsets.subarray(next, (next += 2 + markedStatements(spec)));
        const kernel = { name, descriptor, entry, marks, ldsBytes: spec.ldsBytes };
        if (readWaveSize(descriptorOf(object, kernel)) !== spec.waveSize)
            throw new Error('the kernel has the wrong wave size');
        object.kernels.push(kernel);
    }
    return object;
}
/** A copy in which every kernel starts under these modes. */
function withModes(object, target, modes) {
    const copy = { ...object, bytes: new Uint8Array(object.bytes) };
    for (const kernel of copy.kernels)
        (0,kernel_descriptor/* writeModes */.Ih)(descriptorOf(copy, kernel), target, modes);
    return copy;
}
function encodingOf(object, { marks }) {
    const bytes = new Uint8Array(textOf(object).subarray(marks[0], marks.at(-1)));
    return [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)];
}
/** The line of the body that an offset into the text belongs to, or else just the body's file. */
function locate(body, { marks }, offset) {
    const statement = marks.findIndex((end) => offset < end) - 1;
    return statement < 0 || body.trusted
        ? { file: body.file }
        : { file: body.file, line: body.statements[statement].line };
}


/***/ }),

/***/ 9300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ readMode),
/* harmony export */   Ih: () => (/* binding */ writeModes),
/* harmony export */   u: () => (/* binding */ DESCRIPTOR_BYTES)
/* harmony export */ });
/* unused harmony export readWaveSize */
/* harmony import */ var _probe_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9638);

const DESCRIPTOR_BYTES = 64;
const COMPUTE_PGM_RSRC1 = 48;
const KERNEL_CODE_PROPERTIES = 56;
const ENABLE_WAVEFRONT_SIZE32 = (/* unused pure expression or super */ null && (1 << 10));
const MODE_SHIFTS = {
    round32: 12,
    round16: 14,
    denorm32: 16,
    denorm16: 18,
    dx10_clamp: 21,
    ieee: 23,
    fp16_overflow: 26,
};
function view(descriptor) {
    return new DataView(descriptor.buffer, descriptor.byteOffset, DESCRIPTOR_BYTES);
}
function writeModes(descriptor, target, modes) {
    let word = view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true);
    for (const name of (0,_probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .modesOf */ .Uw)(target.name)) {
        word = (word & ~(_probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_MAXIMUM */ .vu[name] << MODE_SHIFTS[name])) | (modes[name] << MODE_SHIFTS[name]);
    }
    view(descriptor).setUint32(COMPUTE_PGM_RSRC1, word, true);
}
function readMode(descriptor, name) {
    return (view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true) >>> MODE_SHIFTS[name]) & _probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_MAXIMUM */ .vu[name];
}
function readWaveSize(descriptor) {
    return view(descriptor).getUint16(KERNEL_CODE_PROPERTIES, true) & ENABLE_WAVEFRONT_SIZE32 ? 32 : 64;
}


/***/ }),

/***/ 923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bq: () => (/* binding */ slotLayout),
/* harmony export */   jB: () => (/* binding */ partition),
/* harmony export */   qx: () => (/* binding */ ARGUMENT_BYTES),
/* harmony export */   yd: () => (/* binding */ roundUp)
/* harmony export */ });
/* unused harmony exports OUTPUT_BYTES_PER_LANE, largestWorkgroup, slotBuffers, STAMP, encodeArguments */
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);

const INPUT_BYTES_PER_LANE = 16;
const OUTPUT_BYTES_PER_LANE = 64;
const ARGUMENT_BYTES = 32;
const GUARD_BYTES = 1024;
const BUFFER_ALIGNMENT = 256;
function roundUp(value, multiple) {
    return Math.ceil(value / multiple) * multiple;
}
/** With 128 vector registers a lane, no more lanes than this fit in a workgroup. */
function largestWorkgroup(waveSize) {
    return waveSize === 32 ? 1024 : 512;
}
function partition(rowCount, waveSize) {
    const paddedRows = roundUp(rowCount, waveSize);
    const largest = largestWorkgroup(waveSize);
    return { paddedRows, capacity: Math.min(paddedRows, largest), workgroups: Math.ceil(paddedRows / largest) };
}
function slotLayout(testCase) {
    const { capacity } = partition(testCase.rowCount, testCase.waveSize);
    const afterGuard = (end) => roundUp(end + GUARD_BYTES, BUFFER_ALIGNMENT);
    const input = afterGuard(0);
    const extra = input + capacity * INPUT_BYTES_PER_LANE;
    const furtherInputs = extra + roundUp(testCase.extra.length, 4);
    const inputEnd = furtherInputs + ((0,_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .inputWidth */ ["do"])(testCase.inputColumns) - 4) * capacity * 4;
    const output = afterGuard(inputEnd);
    const stamps = afterGuard(output + capacity * OUTPUT_BYTES_PER_LANE);
    return { capacity, input, extra, furtherInputs, inputEnd, output, stamps, stride: afterGuard(stamps + capacity * 4) };
}
/** The bytes that a body may touch, as pairs of start and end. */
function slotBuffers({ input, inputEnd, output, stamps, capacity }) {
    return [
        [input, inputEnd],
        [output, output + capacity * OUTPUT_BYTES_PER_LANE],
        [stamps, stamps + capacity * 4],
    ];
}
/** What each lane stores once its results are stored. */
const STAMP = 0x5704ed00;
/** What the template loads into `s[48:55]`. */
function encodeArguments(firstSlot, layout, lanes, ldsBytes) {
    const { input, output, stamps, stride } = layout;
    const words = Uint32Array.of(0, 0, stride, output - input, stamps - input, STAMP, ldsBytes, lanes);
    new BigUint64Array(words.buffer)[0] = firstSlot + BigInt(input);
    return new Uint8Array(words.buffer);
}


/***/ }),

/***/ 4524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TT: () => (/* binding */ isSupported),
/* harmony export */   hu: () => (/* binding */ parseTarget),
/* harmony export */   ji: () => (/* binding */ bareTargetName)
/* harmony export */ });
/* unused harmony export ELF_MACHINES */
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

/** The targets that the template is written for, with each one's `EF_AMDGPU_MACH` in a code object's ELF header. */
// prettier-ignore
const ELF_MACHINES = {
    gfx900: 0x2c, gfx902: 0x2d, gfx904: 0x2e, gfx906: 0x2f, gfx908: 0x30, gfx909: 0x31, gfx90a: 0x3f, gfx90c: 0x32,
    gfx940: 0x40, gfx941: 0x4b, gfx942: 0x4c, gfx950: 0x4f,
    gfx1010: 0x33, gfx1011: 0x34, gfx1012: 0x35, gfx1013: 0x42,
    gfx1030: 0x36, gfx1031: 0x37, gfx1032: 0x38, gfx1033: 0x39, gfx1034: 0x3e, gfx1035: 0x3d, gfx1036: 0x45,
    gfx1100: 0x41, gfx1101: 0x46, gfx1102: 0x47, gfx1103: 0x44,
    gfx1150: 0x43, gfx1151: 0x4a, gfx1152: 0x55, gfx1153: 0x58,
    gfx1200: 0x48, gfx1201: 0x4e,
};
/** Drops features, as in `gfx90a:xnack-`. */
function bareTargetName(text) {
    return text.toLowerCase().split(':')[0];
}
function isSupported(target) {
    return Object.hasOwn(ELF_MACHINES, target);
}
function parseTarget(text) {
    const name = bareTargetName(text);
    if (!isSupported(name)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF(`"${text}" is not a supported target. These are: ${Object.keys(ELF_MACHINES).join(', ')}`);
    }
    const generation = Number(name.slice(3, -2));
    return { name, generation, hasAccumulators: /^gfx9(0a|[45].)$/.test(name) };
}


/***/ }),

/***/ 3322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ withLog),
/* harmony export */   p: () => (/* binding */ dispatchFailure)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _kernel_code_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8563);
/* harmony import */ var _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2536);
/* harmony import */ var _worker_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9800);




/** The runtimes print a fault and abort. Around the one sentence that matters they dump the process's memory map. */
function reportedFault(log) {
    const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log)?.[0];
    return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, '');
}
/** Why a dispatch gave no results. `log` is what the worker's libraries printed meanwhile. */
function dispatchFailure(error, log, { body, location }, kernel) {
    // A runtime can print a fault and then stall instead of aborting, so the log outranks a time-out.
    const fault = reportedFault(log);
    if (fault)
        return { kind: 'fault', ...location, message: fault };
    if (error instanceof _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_2__/* .DispatchError */ .V) {
        const place = (0,_kernel_code_object_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(body, kernel, error.offset ?? -1);
        return { kind: error.kind, ...(place.line === undefined ? location : place), message: error.message };
    }
    const kind = error instanceof _worker_process_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkerLost */ .p && error.overdue ? 'timeout' : 'fault';
    return { kind, ...location, message: withLog((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), log) };
}
function withLog(message, log) {
    return log ? `${message}: ${log}` : message;
}


/***/ }),

/***/ 3268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ workerEnvironment)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const ALLOWED = /^(PATH|(LD|HSA|HIP|ROCR|ROCM|AMD|HW_ORACLE)_.*)$/;
const ALLOWED_ON_WINDOWS = /^(SYSTEMROOT|SYSTEMDRIVE|WINDIR|PROGRAMDATA|PROGRAMFILES|LOCALAPPDATA|USERPROFILE)$/;
/** XNACK would let a kernel reach all of the worker's memory. */
const REFUSED = /^HSA_XNACK$|TOKEN|SECRET|PASSWORD/;
const PATH_VALUED = /^(HW_ORACLE_(HSA|HIP|COMGR)|ROCM_PATH|HIP_PATH)$/;
/** All that the worker, and so a pull request's kernel, gets of this process's variables. */
function workerEnvironment(variables = process.env, platform = process.platform) {
    const windows = platform === 'win32';
    const environment = { AMD_COMGR_CACHE: '0' };
    for (const [spelling, value] of Object.entries(variables)) {
        const name = windows ? spelling.toUpperCase() : spelling;
        if (!value || REFUSED.test(name) || !(ALLOWED.test(name) || (windows && ALLOWED_ON_WINDOWS.test(name))))
            continue;
        // The worker has a current folder of its own. A bare library name is left to the system's search.
        const relative = PATH_VALUED.test(name) && (name.endsWith('_PATH') || node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(value) !== value);
        environment[name] = relative ? node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(value) : value;
    }
    // On Linux HIP indexes the list that ROCr has already filtered. Windows has no ROCr.
    if (windows && environment.ROCR_VISIBLE_DEVICES)
        environment.HIP_VISIBLE_DEVICES ??= environment.ROCR_VISIBLE_DEVICES;
    return environment;
}


/***/ }),

/***/ 9800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ WorkerLost),
/* harmony export */   q: () => (/* binding */ WorkerProcess),
/* harmony export */   withWorker: () => (/* binding */ withWorker)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1922);
/* harmony import */ var _common_package_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6426);
/* harmony import */ var _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2536);
/* harmony import */ var _worker_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3268);








/** The worker died, or was killed at a call's deadline. */
class WorkerLost extends Error {
    overdue;
    constructor(message, overdue) {
        super(message);
        this.overdue = overdue;
    }
}
/** A process stuck in the GPU's driver can outlast even SIGKILL. */
const EXIT_WAIT_MS = 2000;
const LONGEST_LOG = 1000;
function spawnWorker(folder, log) {
    const fromSource = import.meta.url.endsWith('.ts');
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.fork)((0,_common_package_files_js__WEBPACK_IMPORTED_MODULE_5__/* .packageFile */ .n)(fromSource ? 'src/measure/worker/main.ts' : 'dist/worker/index.js'), [folder], {
        execArgv: fromSource ? ['--import', 'tsx'] : [],
        cwd: fromSource ? (0,_common_package_files_js__WEBPACK_IMPORTED_MODULE_5__/* .packageFile */ .n)('.') : folder,
        env: (0,_worker_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .workerEnvironment */ .C)(),
        serialization: 'advanced',
        // A file, not a pipe: what a library printed is there to read the moment that the process dies.
        stdio: ['ignore', log, log, 'ipc'],
    });
}
/** The process in which every native call happens. It answers calls in turn, and while idle keeps no program alive. */
class WorkerProcess {
    folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_3___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'hw-oracle-'));
    logFile = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(this.folder, 'log');
    child;
    exited;
    logRead = 0;
    closed = false;
    lost;
    waiting = [];
    timer;
    constructor() {
        const log = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(this.logFile, 'a');
        this.child = spawnWorker(this.folder, log);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(log);
        this.child.on('message', (reply) => {
            this.waiting.shift()?.settle(reply);
            this.watchDeadline();
        });
        this.exited = new Promise((resolve) => {
            const end = (cause) => {
                this.lose(new WorkerLost(cause, false));
                resolve();
            };
            this.child.on('error', (error) => end(`the worker did not start (${error.message})`));
            // Unlike `exit`, this comes after the last reply, so the oldest call that is still waiting is the one at fault.
            this.child.on('close', (code, signal) => end(`the worker ended with ${signal ?? `exit code ${code}`}`));
        });
        this.child.unref();
        this.child.channel?.unref();
    }
    get alive() {
        return this.lost === undefined;
    }
    async call(deadlineMs, operation, ...values) {
        if (this.lost)
            throw this.lost;
        const reply = await new Promise((settle) => {
            if (this.waiting.push({ deadlineMs, settle }) === 1)
                this.watchDeadline();
            // A failed send means that the worker is dying, and its end says why.
            this.child.send({ operation, values }, () => undefined);
        });
        if (reply instanceof WorkerLost)
            throw reply;
        if ('problems' in reply)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .OracleError */ .lF(reply.problems);
        if ('error' in reply)
            throw new Error(reply.error);
        if ('result' in reply)
            return reply.result;
        throw new _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_6__/* .DispatchError */ .V(reply.dispatchError.kind, reply.dispatchError.message, reply.dispatchError.offset);
    }
    /** The start of what the libraries have printed since this was last asked. */
    readLog() {
        if (this.closed)
            return '';
        const log = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(this.logFile);
        const text = log.toString('utf8', this.logRead, this.logRead + LONGEST_LOG);
        this.logRead = log.length;
        return text.trim();
    }
    /** Killing is the normal end: the driver frees everything, and a hung queue cannot delay it. */
    async close() {
        this.closed = true;
        this.lose(new WorkerLost('the worker was stopped', false));
        let timer;
        await Promise.race([this.exited, new Promise((resolve) => (timer = setTimeout(resolve, EXIT_WAIT_MS)))]);
        clearTimeout(timer);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(this.folder, { recursive: true, force: true, maxRetries: 3 });
    }
    lose(cause) {
        this.lost ??= cause;
        this.child.kill('SIGKILL');
        for (const { settle } of this.waiting.splice(0))
            settle(this.lost);
        this.watchDeadline();
    }
    /** A call's time starts when it is the oldest. */
    watchDeadline() {
        clearTimeout(this.timer);
        const oldest = this.waiting.at(0);
        if (!oldest)
            return;
        const expire = () => {
            if (this.waiting[0] === oldest)
                this.lose(new WorkerLost(`the worker gave no answer within ${oldest.deadlineMs / 1000} s`, true));
        };
        // After a long stall of this process, a reply that has already come still gets its turn first.
        this.timer = setTimeout(() => setImmediate(expire), oldest.deadlineMs);
    }
}
/** For one job that needs the libraries but no session. */
async function withWorker(use) {
    const worker = new WorkerProcess();
    try {
        return await use(worker);
    }
    finally {
        await worker.close();
    }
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

/***/ 2536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ DispatchError),
/* harmony export */   i: () => (/* binding */ timedOut)
/* harmony export */ });
/** A dispatch gave no usable results, through its body's doing. */
class DispatchError extends Error {
    kind;
    offset;
    constructor(kind, message, 
    /** Of the instruction at fault, into the text, where it is known. */
    offset) {
        super(message);
        this.kind = kind;
        this.offset = offset;
    }
}
function timedOut(timeoutMs) {
    return new DispatchError('timeout', `the kernel did not finish within ${timeoutMs / 1000} s`);
}


/***/ })

};
